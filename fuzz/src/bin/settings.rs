//! Any bytes are opened as the settings, and as their copy. Nothing is lost, and what the game
//! then writes must open again with no complaint.

#![no_main]

use std::{mem::discriminant, sync::Arc};

use hollowdeep_fuzz::Memory;
use hollowdeep_save::Disk;
use hollowdeep_storage::{JsonFile, Object};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

const FILE: &str = "settings.json";
const DEFAULTS: &str = r#"{"flashes":true,"game_speed":100,"language":"","seen":{},"taught":[]}"#;
const CHOSEN: &[u8] =
    br#"{"flashes":false,"game_speed":"70","seen":{"codex":3.5},"taught":["bag"],"new":null}"#;

fn open(disk: &Arc<Memory>, defaults: &Object) -> JsonFile {
    JsonFile::open(disk.clone(), FILE, defaults).expect("there is a thread")
}

fuzz_target!(|bytes: &[u8]| {
    let defaults: Object = serde_json::from_str(DEFAULTS).expect("it is an object");
    for (own, copy) in [(bytes, CHOSEN), (b"{", bytes)] {
        let disk = Memory::holding(FILE, own);
        disk.write("settings.json.good", copy).expect("the disk is sound");
        let mut file = open(&disk, &defaults);
        for (key, default) in &defaults {
            assert_eq!(discriminant(&file.values()[key]), discriminant(default), "the kind of {key}");
        }
        file.change(Object::from_iter([("language".into(), "es".into())]));
        file.flush();
        assert!(!file.is_failing(), "it could not be written");
        if file.trouble().is_some() {
            assert!(disk.read("unreadable-1-settings.json").is_ok_and(|kept| kept == own), "it was not kept");
        }
        let reopened = open(&disk, &defaults);
        assert_eq!((reopened.values(), reopened.trouble()), (file.values(), None));
    }
});

// One input in 64 starts again from a sound file, which mutation alone is slow to find.
fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    if seed.is_multiple_of(64) && most >= CHOSEN.len() {
        data[..CHOSEN.len()].copy_from_slice(CHOSEN);
        return CHOSEN.len();
    }
    fuzzer_mutate(data, size, most)
});
