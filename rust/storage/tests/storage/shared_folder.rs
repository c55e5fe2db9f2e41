//! Listing what can be imported.

use std::{
    fs::{self, File},
    time::{Duration, UNIX_EPOCH},
};

use hollowdeep_save::{FileKind, seal};
use hollowdeep_storage::{EXPORT_DRAFT, shared_files};

#[test]
fn files_are_listed_by_their_first_bytes_or_their_extension_newest_first() {
    let folder = tempfile::tempdir().unwrap();
    let (progress, replay) = (seal(FileKind::Progress, &[]), seal(FileKind::Recording, &[]));
    let files: [(&str, &[u8]); 7] = [
        ("b.hollowdeep", &progress),
        ("renamed by mail.bin", &progress),
        ("Empty.HOLLOWDEEP", b""),
        ("a.hdrun", &replay),
        ("notes.txt", b"HDEEP"),
        (".hidden.hollowdeep", &progress),
        (EXPORT_DRAFT, &progress),
    ];
    for ((name, bytes), second) in files.into_iter().zip(1..) {
        let path = folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(second)).unwrap();
    }
    fs::create_dir(folder.path().join("folder.hollowdeep")).unwrap();
    let names = |kind, extension| -> Vec<_> {
        shared_files(folder.path(), kind, extension).unwrap().into_iter().map(|file| file.name).collect()
    };
    assert_eq!(
        names(FileKind::Progress, "hollowdeep"),
        ["Empty.HOLLOWDEEP", "renamed by mail.bin", "b.hollowdeep"]
    );
    assert_eq!(names(FileKind::Recording, "hdrun"), ["a.hdrun"]);
    assert!(shared_files(&folder.path().join("gone"), FileKind::Progress, "hollowdeep").is_err());
}
