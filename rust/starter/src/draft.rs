//! The project as it would be with the new thing in it. Nothing is written until `finish`.

use std::{collections::BTreeMap, fmt::Display, fs, path::Path};

use hollowdeep_core::{
    content::{Content, Key, WorldDef},
    id::Id,
};
use toml_edit::Document;

use crate::{
    Picture, Refusal, Result, Started,
    blanks::Blanks,
    changes::{Changes, Edit},
    lists,
};

pub struct Draft<'a> {
    root: &'a Path,
    /// As it was before.
    pub content: Content,
    /// The text of each file in `content/`, by its name there.
    texts: BTreeMap<String, String>,
    changes: Changes,
    pictures: Vec<Picture>,
}

impl<'a> Draft<'a> {
    pub fn of(root: &'a Path) -> Result<Self> {
        let files = hollowdeep_files::read_content(&root.join("content")).map_err(refusal)?;
        let content =
            Content::load(&files).map_err(|faults| Refusal(format!("mend the content first:\n{faults}")))?;
        Ok(Self {
            root,
            content,
            texts: files.into_iter().collect(),
            changes: Changes::default(),
            pictures: Vec::new(),
        })
    }

    /// The file, in `content/`, that holds a world.
    pub fn file_of(&self, world: Id<WorldDef>) -> String {
        self.content.entry(world).expect("the world was found in the content").file.clone()
    }

    /// Refuses a folder that holds anything, since what is there may be art for this id.
    pub fn claim(&self, folder: &str) -> Result<()> {
        if fs::read_dir(self.root.join(folder)).is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(Refusal(format!(
                "{folder}/ is there already. Choose another id, or move it away first"
            )));
        }
        Ok(())
    }

    /// Adds a file of entries to `content/`.
    pub fn add_content(&mut self, template: &str, name: &str, blanks: &Blanks) -> Result<()> {
        let text = self.filled(template, blanks)?;
        let document = Document::parse(&*text).map_err(|error| in_template(template, error))?;
        for (kind, entries) in document.iter() {
            for (id, _) in entries.as_table_like().into_iter().flat_map(|entries| entries.iter()) {
                self.check_free(kind, id)?;
            }
        }
        self.create(format!("content/{name}"), text.clone().into())?;
        self.texts.insert(name.into(), text);
        Ok(())
    }

    pub fn add_text(&mut self, template: &str, path: &str, blanks: &Blanks) -> Result<()> {
        let text = self.filled(template, blanks)?;
        self.create(path.into(), text.into())
    }

    pub fn add_picture(&mut self, template: &str, path: &str, guide: &str) -> Result<()> {
        self.pictures.push(Picture { path: path.into(), guide: format!("templates/{guide}") });
        self.copy(&format!("templates/{template}"), path)
    }

    pub fn copy(&mut self, from: &str, to: &str) -> Result<()> {
        let bytes = self.read(from)?;
        self.create(to.into(), bytes)
    }

    /// Adds to one of a world's lists. False if it has no such list.
    pub fn add_to_world(&mut self, world: Id<WorldDef>, list: &[&str], entry: &str) -> Result<bool> {
        let (name, world) = (self.file_of(world), world.to_string());
        let path = [&["world", &world], list].concat();
        let grown = lists::append(&self.texts[&name], &path, entry).map_err(refusal)?;
        Ok(grown.map(|text| self.edit_content(&name, text)).is_some())
    }

    /// Adds to every list under `key`, in any file of the content.
    pub fn add_to_every(&mut self, key: &str, entry: &str) -> Result<()> {
        for (name, text) in self.texts.clone().into_iter().filter(|(_, text)| text.contains(key)) {
            self.edit_content(&name, lists::append_to_all(&text, key, entry).map_err(refusal)?);
        }
        Ok(())
    }

    /// A text file outside `content/`, if the project has it.
    pub fn text_of(&self, path: &str) -> Result<Option<String>> {
        self.root.join(path).exists().then(|| self.read_text(path)).transpose()
    }

    pub fn edit(&mut self, path: &str, before: String, after: String) {
        if before != after {
            self.changes.edited.entry(path.into()).or_insert(Edit { before, after: String::new() }).after =
                after;
        }
    }

    pub fn finish(self, next_steps: Vec<String>) -> Result<Started> {
        if let Err(faults) = Content::load(&self.texts.into_iter().collect::<Vec<_>>()) {
            return Err(Refusal(format!(
                "nothing was written, as the content would have had faults:\n{faults}"
            )));
        }
        self.changes.write(self.root)?;
        let (created, edited) = (self.changes.created.into_keys(), self.changes.edited.into_keys());
        Ok(Started {
            created: created.collect(),
            edited: edited.collect(),
            pictures: self.pictures,
            next_steps,
        })
    }

    fn check_free(&self, kind: &str, id: &str) -> Result<()> {
        const LONGEST: usize = 24;
        if id.len() > LONGEST {
            let over = id.len() - LONGEST;
            return Err(Refusal(format!(
                "the id is too long by {over}: it also makes {kind}.{id}, and an id has at most {LONGEST} letters"
            )));
        }
        match Key::parse(kind, id).and_then(|key| self.content.entry(key)) {
            Some(entry) => {
                Err(Refusal(format!("{kind}.{id} is taken, in content/{}:{}", entry.file, entry.line)))
            }
            None => Ok(()),
        }
    }

    fn edit_content(&mut self, name: &str, text: String) {
        let before = self.texts.insert(name.into(), text.clone()).expect("the file was read");
        self.edit(&format!("content/{name}"), before, text);
    }

    fn create(&mut self, path: String, bytes: Vec<u8>) -> Result<()> {
        if self.root.join(&path).symlink_metadata().is_ok() {
            return Err(Refusal(format!(
                "{path} is there already. Choose another id, or move it away first"
            )));
        }
        self.changes.created.insert(path, bytes);
        Ok(())
    }

    fn filled(&self, template: &str, blanks: &Blanks) -> Result<String> {
        let text = self.read_text(&format!("templates/{template}"))?.replace("\r\n", "\n");
        blanks.fill(text.trim_start_matches('\u{feff}')).map_err(|cause| in_template(template, cause))
    }

    fn read_text(&self, path: &str) -> Result<String> {
        let not_utf8 = |_| Refusal(format!("{path} is not UTF-8; save it again with that encoding"));
        String::from_utf8(self.read(path)?).map_err(not_utf8)
    }

    fn read(&self, path: &str) -> Result<Vec<u8>> {
        fs::read(self.root.join(path)).map_err(|error| Refusal(format!("cannot read {path}: {error}")))
    }
}

pub fn refusal(cause: impl Display) -> Refusal {
    Refusal(cause.to_string())
}

fn in_template(template: &str, cause: impl Display) -> Refusal {
    Refusal(format!("templates/{template}: {cause}"))
}
