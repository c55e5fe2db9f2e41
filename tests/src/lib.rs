//! What the tests in `promises/` share.

pub mod catalogue;
pub mod cheats;
pub mod fixture;
pub mod forged;
pub mod goldens;
pub mod kept;
pub mod monkey;
pub mod play;
pub mod snapshot;

use std::{
    fs,
    path::Path,
    sync::{Arc, LazyLock},
};

use hollowdeep_core::{
    content::Content,
    id::Id,
    rng::{FloorSeed, Rng, Stream},
};
use walkdir::WalkDir;

/// The game's own content, loaded once.
pub fn game() -> &'static Arc<Content> {
    static GAME: LazyLock<Arc<Content>> =
        LazyLock::new(|| Arc::new(hollowdeep_content::load().unwrap_or_else(|faults| panic!("{faults}"))));
    &GAME
}

/// The repository's root.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is in the workspace")
}

/// Each Rust file under a folder of the repository, as (path within it, text without its unit tests).
pub fn sources(folder: &str) -> Vec<(String, String)> {
    let (folder, mut sources) = (root().join(folder), Vec::new());
    for entry in WalkDir::new(&folder).sort_by_file_name() {
        let path = entry.expect("the repository can be read").into_path();
        if path.extension().is_some_and(|ending| ending == "rs") {
            let name = path.strip_prefix(&folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
            let text = fs::read_to_string(&path).expect("the repository can be read");
            sources.push((name, text.split("#[cfg(test)]").next().unwrap_or_default().into()));
        }
    }
    sources
}

pub fn id<K>(text: &str) -> Id<K> {
    Id::of(text)
}

/// A test's own dice. No run draws from depth 255.
pub fn dice(seed: u64) -> Rng {
    FloorSeed { seed, depth: u8::MAX, way: 0 }.stream(Stream::Ai)
}

/// One of `items`, each as likely.
pub fn any_of<T>(dice: &mut Rng, items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    let index = dice.below(items.len() as u32) as usize;
    (!items.is_empty()).then(|| items.swap_remove(index))
}
