//! Works out the files that an edit changes, and writes them.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Write},
    path::Path,
};

use hollowdeep_core::id::{BadName, Name};
use hollowdeep_files::FolderError;
use serde::Deserialize;
use toml_edit::{DocumentMut, Item, Table, TableLike};

use crate::{Drawing, Folder, Kind, catalogue::lists, folder::File, lines, write};

#[derive(Debug, Clone, Deserialize)]
pub struct Edit {
    pub drawing: Drawing,
    /// What the disk held when it was opened. `None` for a new drawing.
    pub opened: Option<Drawing>,
    /// The world that a new drawing joins.
    pub world: String,
    /// The id of the drawing whose other fields a new one starts with.
    pub copy_of: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum PaintError {
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error(transparent)]
    BadId(#[from] BadName),
    #[error("{0} has been changed on disk since it was opened")]
    ChangedOnDisk(String),
    #[error("there is already a [{0}]")]
    Taken(String),
    #[error("there is no world `{0}`")]
    NoWorld(String),
    #[error("{0} is not valid TOML; mend it in a text editor first")]
    NotToml(String),
    #[error("[{0}] is typed in a form that the painter cannot edit; change it in a text editor")]
    OddForm(String),
    #[error("cannot write {file}: {cause}")]
    Unwritable { file: String, cause: io::Error },
}

/// The new text of each file, by its name.
pub(crate) type Changes = BTreeMap<String, String>;

impl Folder {
    /// Makes the edit in the files as the disk has them now, so whatever else has changed in them is kept.
    /// Returns the names of those that it wrote.
    pub fn save(root: &Path, edit: &Edit) -> Result<Vec<String>, PaintError> {
        let folder = Self::read(root)?;
        let (drawing, key) = (&edit.drawing, edit.drawing.key());
        let found = folder.find(drawing.kind.key(), &drawing.id);
        let on_disk = found.and_then(|(_, entry)| Drawing::read(drawing.kind, &drawing.id, entry));
        let changes = folder.changes(edit)?;
        if edit.opened.is_none() && found.is_some() {
            return Err(PaintError::Taken(key));
        } else if on_disk != edit.opened {
            return Err(PaintError::ChangedOnDisk(key));
        }
        // Every file is staged before any is replaced, so that a refusal leaves no half of an edit.
        let unwritable = |file: &String, cause| PaintError::Unwritable { file: file.clone(), cause };
        let mut staged = Vec::new();
        for (name, text) in &changes {
            let path = root.join(name).canonicalize().unwrap_or_else(|_| root.join(name));
            staged.push((name, stage(&path, text).map_err(|cause| unwritable(name, cause))?, path));
        }
        for (name, file, path) in staged {
            file.persist(path).map_err(|error| unwritable(name, error.error))?;
        }
        Ok(changes.into_keys().collect())
    }

    /// Why a new drawing cannot have this id.
    pub fn refuse_id(&self, kind: Kind, id: &str) -> Result<(), PaintError> {
        id.parse::<Name>()?;
        self.find(kind.key(), id).map_or(Ok(()), |_| Err(PaintError::Taken(format!("{}.{id}", kind.key()))))
    }

    pub(crate) fn changes(&self, edit: &Edit) -> Result<Changes, PaintError> {
        let new = &edit.drawing;
        let mut changes = Changes::new();
        match self.find(new.kind.key(), &new.id) {
            Some((file, _)) => self.change(&mut changes, &file.name, |document| paint(document, new))?,
            None => self.add(&mut changes, edit)?,
        }
        changes.retain(|name, text| !self.files.iter().any(|file| file.name == *name && file.text == *text));
        Ok(changes)
    }

    fn add(&self, changes: &mut Changes, edit: &Edit) -> Result<(), PaintError> {
        let (new, kind) = (&edit.drawing, edit.drawing.kind.key());
        // The id may be in a file that cannot be read.
        if let Some(file) = self.files.iter().find(|file| file.document.is_err()) {
            return Err(PaintError::NotToml(file.name.clone()));
        }
        self.refuse_id(new.kind, &new.id)?;
        let (world_file, world) =
            self.find("world", &edit.world).ok_or_else(|| PaintError::NoWorld(edit.world.clone()))?;
        let original = edit.copy_of.as_ref().and_then(|id| self.find(kind, id));
        self.change(changes, &self.file_for(new.kind, world_file), |document| {
            write::add_entry(document, new, original.map_or(Table::new().into(), |found| found.1.clone()));
            paint(document, new)
        })?;
        if lists(world, new.kind, &new.id) {
            return Ok(());
        }
        self.change(changes, &world_file.name, |document| {
            write::list_in_world(entry(document, "world", &edit.world)?, new);
            Ok(())
        })
    }

    /// The file beside the world's that has drawings of this kind, or else a new one.
    fn file_for(&self, kind: Kind, world: &File) -> String {
        let beside = self.entries(kind.key()).find(|found| found.0.folder() == world.folder());
        beside.map_or_else(|| format!("{}{}s.toml", world.folder(), kind.key()), |found| found.0.name.clone())
    }

    fn change(
        &self,
        changes: &mut Changes,
        name: &str,
        edit: impl FnOnce(&mut DocumentMut) -> Result<(), PaintError>,
    ) -> Result<(), PaintError> {
        let on_disk = self.files.iter().find(|file| file.name == name).map(|file| &file.text);
        let text = changes.get(name).or(on_disk).map_or("", String::as_str);
        let mut document: DocumentMut =
            lines::plain(text).parse().map_err(|_| PaintError::NotToml(name.into()))?;
        let before = document.to_string();
        edit(&mut document)?;
        let text = lines::carry_over(text, &before, &document.to_string());
        lines::plain(&text).parse::<DocumentMut>().map_err(|_| PaintError::OddForm(name.into()))?;
        changes.insert(name.into(), text);
        Ok(())
    }
}

impl Drawing {
    /// Writes it alone to a file that is not there yet.
    pub fn rescue(&self, path: &Path) -> Result<(), PaintError> {
        let mut document = DocumentMut::new();
        write::add_entry(&mut document, self, Table::new().into());
        paint(&mut document, self)?;
        fs::File::create_new(path)
            .and_then(|mut file| file.write_all(document.to_string().as_bytes()))
            .map_err(|cause| PaintError::Unwritable { file: path.display().to_string(), cause })
    }
}

fn entry<'a>(
    document: &'a mut DocumentMut,
    kind: &str,
    id: &str,
) -> Result<&'a mut dyn TableLike, PaintError> {
    let entry = document.get_mut(kind).and_then(|entries| entries.get_mut(id));
    entry.and_then(Item::as_table_like_mut).ok_or_else(|| PaintError::OddForm(format!("{kind}.{id}")))
}

fn paint(document: &mut DocumentMut, new: &Drawing) -> Result<(), PaintError> {
    let read = |document: &DocumentMut| {
        Drawing::read(new.kind, &new.id, document.get(new.kind.key())?.get(&new.id)?)
    };
    let blank = Drawing {
        texts: BTreeMap::new(),
        rows: Vec::new(),
        legend: BTreeMap::new(),
        rooms: Vec::new(),
        ..new.clone()
    };
    let old = read(document).unwrap_or(blank);
    write::drawing(entry(document, new.kind.key(), &new.id)?, &old, new);
    // A field of the wrong type cannot take the edit, which must not then pass for saved.
    let has_marks = |written: &Drawing| {
        new.legend.iter().all(|(letter, mark)| !new.uses(letter) || written.legend.get(letter) == Some(mark))
    };
    read(document)
        .filter(|written| written.rows == new.rows && written.rooms == new.rooms && has_marks(written))
        .map_or_else(|| Err(PaintError::OddForm(new.key())), |_| Ok(()))
}

/// A hidden file beside `path` that holds the text, with the permissions that `path` has or would get.
fn stage(path: &Path, text: &str) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    let permissions = fs::metadata(path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file().sync_all()?;
    Ok(file)
}
