//! The same seed and commands give the same floors and outcome, until the rules version changes.

use std::{fs, sync::Arc};

use hollowdeep_core::{RULES_VERSION, content::Content};
use hollowdeep_tests::{
    game,
    goldens::{Error, Goldens},
    root,
};

#[test]
fn the_goldens_hold() {
    let folder = root().join("tests/goldens");
    let goldens = Goldens { folder: &folder, content: game(), rules_version: RULES_VERSION };
    goldens.check().unwrap_or_else(|error| panic!("{error}"));
}

#[test]
fn goldens_are_rewritten_only_under_a_new_rules_version() {
    let folder = tempfile::tempdir().unwrap();
    let goldens = |content, rules_version| Goldens { folder: folder.path(), content, rules_version };
    let files = || {
        let paths = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        paths
            .map(|path| (path.clone(), fs::read(path).unwrap()))
            .collect::<std::collections::BTreeMap<_, _>>()
    };
    // A change to fights alone, which no floor shows.
    let edited = hollowdeep_content::files()
        .unwrap()
        .into_iter()
        .map(|(name, text)| (name, text.replace("\nhero_stats = {", "\nhero_stats = { health = 1,")));
    let retuned = Arc::new(Content::load(&edited.collect::<Vec<_>>()).unwrap());

    assert!(goldens(game(), 1).rewrite("band").unwrap());
    let written = files();
    assert!(!goldens(game(), 1).rewrite("random").unwrap(), "another bot moves nothing");
    assert!(
        matches!(goldens(&retuned, 1).rewrite("band"), Err(Error::Changed(what)) if what.contains("hashes"))
    );
    assert!(matches!(goldens(game(), 2).check(), Err(Error::OtherVersion(..))));
    assert!(files() == written);
    assert!(goldens(&retuned, 2).rewrite("band").unwrap());
    assert!(files() != written);
}
