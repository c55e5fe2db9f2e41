//! Files as people save them, and as damage leaves them.

use std::{fs, sync::Arc};

use hollowdeep_save::{Disk, Folder};
use hollowdeep_storage::{Damage, JsonFile, MOST_JSON_BYTES, Trouble};
use rstest::rstest;
use serde_json::json;

use crate::{COPY, FILE, SimulatedDisk, chosen, chosen_bytes, defaults, object, open};

fn clean() -> String {
    String::from_utf8(chosen_bytes()).unwrap()
}

#[rstest]
#[case::byte_order_mark(format!("\u{feff}{}", clean()))]
#[case::windows_line_ends(clean().replace('\n', "\r\n"))]
#[case::old_mac_line_ends(clean().replace('\n', "\r"))]
#[case::blank_lines(format!("\n  \n{}\n\n", clean()))]
#[case::trailing_commas(clean().replace("\n}", ",\n}").replace("\"bag\"", "\"bag\","))]
#[case::comments(format!("// mis ajustes, ñ\n{} /* end */", clean()))]
#[case::values_in_quotes(clean().replace("70", "\" 70\"").replace("false", "\"False\""))]
fn a_file_as_people_save_it_reads_as_a_clean_one_and_is_left_as_typed(#[case] text: String) {
    let disk = SimulatedDisk::holding(&[(FILE, text.as_bytes())]);
    let file = open(&disk);
    assert_eq!((file.values(), file.trouble()), (&chosen(), None));
    assert_eq!(disk.contents()[FILE], text.as_bytes());
}

#[rstest]
#[case::empty(Vec::new(), Damage::CutShort)]
#[case::zeroed(vec![0; 200], Damage::Malformed { line: 1 })]
#[case::code_fence(format!("```json\n{}\n```", clean()).into(), Damage::Malformed { line: 1 })]
#[case::not_a_number(clean().replace("70", "NaN").into(), Damage::Malformed { line: 3 })]
#[case::a_list(b"[1]".into(), Damage::Malformed { line: 1 })]
#[case::bottomless(format!("{{\"a\":{}", "[".repeat(50_000)).into(), Damage::Malformed { line: 1 })]
#[case::utf16(b"\xff\xfe{\0}\0".into(), Damage::NotUtf8)]
#[case::huge(format!("{{{}}}", " ".repeat(MOST_JSON_BYTES)).into(), Damage::TooLarge)]
#[case::one_value(clean().replace("70", "\"n/a\"").into(), Damage::Values(vec!["game_speed".into()]))]
fn a_damaged_file_gives_way_to_its_copy_and_is_kept(#[case] bytes: Vec<u8>, #[case] damage: Damage) {
    let disk = SimulatedDisk::holding(&[(FILE, &bytes), (COPY, &chosen_bytes())]);
    let file = open(&disk);
    assert_eq!((file.values(), file.trouble()), (&chosen(), Some(&Trouble { damage, has_copy: true })));
    assert_eq!(disk.contents()["unreadable-1-settings.json"], bytes);
    let again = open(&disk);
    assert_eq!((again.values(), again.trouble()), (&chosen(), None), "it is told once");
}

#[test]
fn a_file_cut_short_at_any_byte_loses_nothing() {
    let whole = chosen_bytes();
    for length in 0..whole.len() {
        let disk = SimulatedDisk::holding(&[(FILE, &whole[..length]), (COPY, &whole)]);
        let file = open(&disk);
        assert_eq!(file.values(), &chosen(), "{length}");
        assert_eq!(file.trouble(), Some(&Trouble { damage: Damage::CutShort, has_copy: true }), "{length}");
    }
}

/// People edit the file, so it has no checksum, and 70 can turn into 60 unseen.
#[test]
fn a_flipped_bit_resets_nothing_and_changes_at_most_the_value_that_it_is_in() {
    let whole = chosen_bytes();
    for bit in 0..whole.len() * 8 {
        let mut flipped = whole.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        let disk = SimulatedDisk::holding(&[(FILE, &flipped), (COPY, &whole)]);
        let file = open(&disk);
        let changed = chosen().iter().filter(|&(key, value)| file.values()[key] != *value).count();
        assert!(changed <= usize::from(file.trouble().is_none()), "{bit}");
        assert!(defaults().iter().all(|(key, default)| file.values()[key] != *default), "{bit}");
        assert!(disk.holds(&flipped), "{bit}");

        let file = open(&SimulatedDisk::holding(&[(FILE, &whole), (COPY, &flipped)]));
        assert!(chosen().iter().all(|(key, value)| file.values()[key] == *value), "{bit} of the copy");
    }
}

#[test]
fn with_no_good_copy_the_defaults_stand_in_and_no_damaged_file_replaces_another() {
    let disk = SimulatedDisk::holding(&[(FILE, b"{\"first"), (COPY, b"{\"second")]);
    let file = open(&disk);
    assert_eq!((file.values(), file.trouble().map(|trouble| trouble.has_copy)), (&defaults(), Some(false)));
    disk.write(FILE, b"{\"third").unwrap();
    open(&disk);
    assert!(disk.holds(b"{\"first") && disk.holds(b"{\"second") && disk.holds(b"{\"third"));
}

#[test]
fn a_file_that_was_only_ever_read_has_a_copy_too() {
    let disk = SimulatedDisk::holding(&[(FILE, &chosen_bytes())]);
    open(&disk);
    disk.write(FILE, b"").unwrap();
    assert_eq!(open(&disk).values(), &chosen());
}

#[test]
fn deleting_the_file_starts_afresh() {
    let disk = SimulatedDisk::holding(&[(COPY, &chosen_bytes())]);
    let file = open(&disk);
    assert_eq!((file.values(), file.trouble()), (&defaults(), None));
}

#[test]
fn keys_and_values_of_a_newer_version_outlive_a_change_and_damage() {
    let newer = json!({ "game_speed": 400, "colours": { "blind": ["red", 0.1, null] }, "id": u64::MAX });
    let disk = SimulatedDisk::holding(&[(FILE, newer.to_string().as_bytes())]);
    open(&disk).change(object(json!({ "flashes": false })));
    let mut expected = defaults();
    expected.extend(object(newer));
    expected["flashes"] = false.into();
    assert_eq!(object(serde_json::from_slice(&disk.contents()[FILE]).unwrap()), expected);
    disk.write(FILE, b"{").unwrap();
    assert_eq!(open(&disk).values(), &expected);
}

#[test]
fn a_file_that_indenting_would_take_past_the_limit_can_still_be_changed() {
    let dense = json!({ "list": vec![0; MOST_JSON_BYTES / 3] });
    let disk = SimulatedDisk::holding(&[(FILE, dense.to_string().as_bytes())]);
    open(&disk).change(chosen());
    let file = open(&disk);
    assert_eq!((&file.values()["flashes"], &file.values()["list"]), (&json!(false), &dense["list"]));
}

#[test]
fn what_the_system_will_not_read_is_moved_aside_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join(FILE).join("inside")).unwrap();
    fs::write(folder.path().join(COPY), chosen_bytes()).unwrap();
    let file = JsonFile::open(Arc::new(Folder::unclaimed(folder.path())), FILE, &defaults()).unwrap();
    file.flush();
    assert!(matches!(file.trouble(), Some(Trouble { damage: Damage::Unreadable(_), has_copy: true })));
    assert_eq!((file.values(), file.is_failing()), (&chosen(), false));
    assert!(folder.path().join("unreadable-1-settings.json/inside").is_dir());
}
