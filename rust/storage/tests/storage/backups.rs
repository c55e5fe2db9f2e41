//! Every earlier profile can be found and brought back.

use std::{
    fs,
    path::Path,
    sync::{Arc, LazyLock},
};

use hollowdeep_core::{
    codec,
    haven::{Entitlement, Profile},
};
use hollowdeep_save::{CURRENT, Disk, FORMAT, FileKind, Rulebook, SaveGame, seal, seal_as, unseal};
use hollowdeep_storage::{Backup, BackupList, FILES_PER_PAGE, PAGE};

use crate::SimulatedDisk;

static RULES: LazyLock<Arc<Rulebook>> =
    LazyLock::new(|| Rulebook::new(Arc::new(hollowdeep_content::load().unwrap())));

fn open(disk: &Arc<SimulatedDisk>) -> SaveGame {
    SaveGame::open(RULES.clone(), disk.clone(), Entitlement::Full, 1).unwrap()
}

fn kept(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/kept/format-1").join(name)).unwrap()
}

fn progress_after(runs: u32) -> Vec<u8> {
    let profile = Profile { runs, ..Profile::new(RULES.content(), 1, Entitlement::Full) };
    seal(FileKind::Progress, &[codec::encode(&profile)])
}

fn list(disk: &Arc<SimulatedDisk>) -> BackupList {
    BackupList::new(disk.clone(), |_| None).unwrap()
}

fn runs(page: &[Backup]) -> Vec<u32> {
    page.iter().map(|backup| backup.profile.runs).collect()
}

/// A save of the present format, with 56 runs behind it.
fn veterans_save() -> Vec<u8> {
    let disk = SimulatedDisk::new();
    open(&disk).import(&progress_after(56)).unwrap();
    disk.read(CURRENT).unwrap()
}

#[test]
fn the_profile_before_two_wrong_imports_comes_back_and_so_does_each_that_it_replaces() {
    let disk = SimulatedDisk::holding(&[(CURRENT, &veterans_save())]);
    let mut game = open(&disk);
    game.import(&progress_after(0)).unwrap();
    game.import(&progress_after(1)).unwrap();
    assert_eq!(runs(&list(&disk).next_page()), [0, 56]);
    for (wanted, then_listed) in [(56, [1, 0, 56]), (0, [56, 1, 0]), (1, [0, 56, 1]), (56, [1, 0, 56])] {
        let mut backups = list(&disk);
        let page = backups.next_page();
        let backup = page.iter().find(|backup| backup.profile.runs == wanted).unwrap();
        game.import(&backups.progress_file(&backup.name).unwrap()).unwrap();
        assert_eq!(game.profile(), &backup.profile);
        assert_eq!(runs(&list(&disk).next_page()), then_listed);
    }
}

#[test]
fn a_released_save_that_was_set_aside_is_listed_once() {
    let late = kept("late.save");
    let disk = SimulatedDisk::holding(&[
        ("kept-1.save", &late),
        ("kept-2.save", &late[..late.len() - 1]),
        ("kept-3.save", &kept("fresh.save")),
    ]);
    let mut backups = list(&disk);
    let page = backups.next_page();
    assert_eq!(runs(&page), [0, 56]);
    assert!(!page[1].was_replaced && !backups.has_more());
    let mut game = open(&SimulatedDisk::new());
    game.import(&backups.progress_file("kept-2.save").unwrap()).unwrap();
    assert_eq!(game.profile().runs, 56, "though its run is cut short");
}

#[test]
fn damage_gives_the_true_profile_or_none_and_the_file_stays() {
    let save = veterans_save();
    let header = seal(FileKind::Save, &[]).len();
    let listed = |bytes: &[u8]| {
        let disk = SimulatedDisk::holding(&[("unreadable-0-current.save", bytes)]);
        let page = list(&disk).next_page();
        assert!(disk.holds(bytes));
        runs(&page)
    };
    for place in 0..save.len() {
        let mut flipped = save.clone();
        flipped[place] ^= 0x10;
        let is_needed = (8..12).contains(&place) || place >= header;
        assert_eq!(listed(&flipped), if is_needed { vec![] } else { vec![56] }, "{place}");
        assert_eq!(listed(&save[..place]), [0; 0], "cut at {place}");
    }
}

#[test]
fn other_files_are_passed_over() {
    let save = veterans_save();
    let section = unseal(FileKind::Save, &save).unwrap().sections[0].clone().unwrap().to_vec();
    let disk = SimulatedDisk::holding(&[
        (CURRENT, &save),
        ("kept-newer.save", &seal_as(FORMAT + 1, FileKind::Save, &[section])),
        ("kept-replay.save", &kept("won.hdrun")),
        ("kept-/../outside.save", &save),
        ("unreadable-1-settings.json", b"{"),
    ]);
    let mut backups = list(&disk);
    assert!(backups.next_page().is_empty() && !backups.has_more());
    for name in [CURRENT, "kept-/../outside.save", "kept-gone.save", "kept-newer.save"] {
        assert_eq!(backups.progress_file(name), None, "{name}");
    }
}

#[test]
fn a_long_list_comes_in_pages_by_the_time_of_writing() {
    let (disk, count) = (SimulatedDisk::new(), 3 * PAGE as u32);
    for runs in 0..count {
        disk.write(&format!("kept-{runs}.save"), &progress_after(runs)).unwrap();
    }
    let written = |name: &str| name.trim_matches(|letter: char| !letter.is_ascii_digit()).parse().ok();
    let mut backups = BackupList::new(disk, written).unwrap();
    let mut pages = Vec::new();
    while backups.has_more() {
        pages.push(runs(&backups.next_page()));
    }
    assert_eq!(pages, (0..count).rev().collect::<Vec<_>>().chunks(PAGE).collect::<Vec<_>>());
}

#[test]
fn a_heap_of_unreadable_files_is_read_a_part_at_a_time() {
    let disk = SimulatedDisk::holding(&[("before-import-0.hollowdeep", &progress_after(56))]);
    for number in 0..FILES_PER_PAGE {
        disk.write(&format!("kept-{number}.save"), b"torn").unwrap();
    }
    let mut backups = list(&disk);
    assert!(backups.next_page().is_empty() && backups.has_more());
    assert_eq!(runs(&backups.next_page()), [56]);
}
