//! Holds content against the files in `godot/`: which art and sound each id needs, and which are missing.
//! What is inside a picture takes the engine to read, so `godot/addons/workshop/art_audit.gd` judges that, from
//! the same list of needs.

mod folder;
mod missing;
mod needs;
mod sounds;

use hollowdeep_core::content::{Content, Fault, Key};
use toml::de::DeTable;

pub use self::{
    folder::ArtFolder,
    needs::{Need, needs},
};

/// How a fault names a file of `godot/`, since each is named from the content's folder.
pub const FROM_CONTENT: &str = "../godot/";

/// Something that is wrong, before it has a line.
struct Lack {
    place: Place,
    cause: String,
}

enum Place {
    Entry(Key),
    /// The `look` of an entry.
    Look(Key),
    /// A file in `godot/`, and a line of it.
    File(String, usize),
}

/// In file and line order. `files` are those that `content` was loaded from.
pub fn check(content: &Content, files: &[(String, String)], folder: &ArtFolder) -> Vec<Fault> {
    let mut lacks = missing::find(&needs(content), folder);
    let unheard = sounds::find(content, folder, &lacks);
    lacks.extend(unheard);
    let mut faults: Vec<_> = lacks.into_iter().map(|lack| fault_of(lack, content, files)).collect();
    faults.sort();
    faults.dedup();
    faults
}

fn fault_of(Lack { place, cause }: Lack, content: &Content, files: &[(String, String)]) -> Fault {
    let entry = |key| content.entry(key).expect("a need comes from an entry");
    let (file, line, field) = match place {
        Place::Entry(key) => (entry(key).file.clone(), entry(key).line, key.to_string()),
        Place::Look(key) => {
            let entry = entry(key);
            let text = files.iter().find(|(name, _)| *name == entry.file);
            let line = text.and_then(|(_, text)| line_of_look(text, key));
            (entry.file.clone(), line.unwrap_or(entry.line), format!("{key}.look"))
        }
        Place::File(path, line) => (format!("{FROM_CONTENT}{path}"), line as u32, "file".into()),
    };
    Fault { file, line, field, cause }
}

fn line_of_look(text: &str, key: Key) -> Option<u32> {
    let kinds = DeTable::parse(text).ok()?;
    let entry = kinds.get_ref().get(key.kind)?.get_ref().get(key.id.to_string().as_str())?;
    let start = entry.get_ref().get("look")?.span().start;
    Some(text[..start].split('\n').count() as u32)
}

#[cfg(test)]
mod tests;
