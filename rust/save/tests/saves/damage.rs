//! Files cut short, with bits flipped, or from a newer version.

use hollowdeep_core::{haven::Entitlement, run::Command};
use hollowdeep_save::*;
use rayon::prelude::*;
use rstest::rstest;

use crate::{simulated_disk::SimulatedDisk, support::*};

/// Every truncation, and a flip in every byte. The quick suite takes all of the header's, and then one in eleven.
pub fn spoilt(file: &[u8]) -> impl ParallelIterator<Item = Vec<u8>> {
    (0..file.len()).into_par_iter().filter(|place| LONG || *place < 96 || place % 11 == 0).flat_map_iter(
        |place| {
            let mut flipped = file.to_vec();
            flipped[place] ^= 1 << (place % 8);
            [file[..place].to_vec(), flipped]
        },
    )
}

#[test]
fn any_damage_to_the_newest_copy_gives_the_one_before_and_keeps_the_bytes() {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    game.flush();
    let before = standing(&game);
    game.apply(STEP).unwrap();
    game.flush();
    let (after, current, previous) =
        (standing(&game), disk.read(CURRENT).unwrap(), disk.read(PREVIOUS).unwrap());
    spoilt(&current).for_each(|damaged| {
        let disk = SimulatedDisk::holding(&[(CURRENT, &damaged), (PREVIOUS, &previous)]);
        let mut game = open(&disk);
        assert!([&before, &after].contains(&&standing(&game)));
        assert_eq!(game.take_notices(), [Notice::FellBack]);
        assert!(disk.holds(&damaged));
    });
}

#[test]
fn with_no_copy_to_fall_back_on_a_damaged_run_spares_the_profile() {
    let (disk, mut game) = with_loot();
    game.apply(Command::Abandon).unwrap();
    game.start(MOSSROOT, WARDEN, 2).unwrap();
    game.flush();
    let file = disk.read(CURRENT).unwrap();
    let profile_ends = seal(FileKind::Save, &[hollowdeep_core::codec::encode(&sections(&disk).0)]).len();
    spoilt(&file).for_each(|damaged| {
        let disk = SimulatedDisk::holding(&[(CURRENT, &damaged)]);
        let mut reopened = open(&disk);
        if damaged.starts_with(&file[..profile_ends]) {
            assert_eq!(reopened.take_notices(), [Notice::RunSetAside]);
            assert_eq!(reopened.profile(), game.profile());
        } else {
            assert_eq!(reopened.take_notices(), [Notice::ProfileSetAside]);
        }
        assert!(reopened.run().is_none() && disk.holds(&damaged));
    });
}

#[test]
fn a_banked_run_is_not_brought_back_from_an_older_copy() {
    let (disk, mut game) = with_loot();
    let live = disk.read(CURRENT).unwrap();
    game.apply(Command::Abandon).unwrap();
    let ended = disk.read(CURRENT).unwrap();
    let reopened = open(&SimulatedDisk::holding(&[(CURRENT, &ended[..ended.len() - 1]), (PREVIOUS, &live)]));
    assert_eq!(reopened.profile(), game.profile());
    assert!(reopened.run().is_none());
}

#[test]
fn any_damage_to_a_recording_or_an_export_is_an_error() {
    let (_, mut game) = with_loot();
    game.apply(Command::Abandon).unwrap();
    let plain = RunFile::from_file(&game.own_replay().unwrap()).unwrap();
    let begun_in_format_1 = RunFile { unfilmed_start: Some(of_format_1("fresh.save")), ..plain.clone() };
    let is_damage = |error| error != FileError::Newer;
    for sound in [plain, begun_in_format_1] {
        assert!(spoilt(&sound.to_file()).all(|file| RunFile::from_file(&file).is_err_and(is_damage)));
    }
    assert!(spoilt(&game.export()).all(|file| game.preview_import(&file).is_err()));
}

#[rstest]
fn a_save_from_a_newer_version_is_left_alone(
    #[values(8, 12)] number_at: usize,
    #[values(CURRENT, PREVIOUS)] name: &str,
) {
    let (disk, game) = with_loot();
    drop(game);
    let mut file = disk.read(name).unwrap();
    file[number_at] += 1;
    let checksum = blake3::hash(&file[..16]);
    file[16..48].copy_from_slice(checksum.as_bytes());
    disk.write(name, &file).unwrap();
    let before = disk.contents();
    assert!(matches!(
        SaveGame::open(RULES.clone(), disk.clone(), Entitlement::Full, 1),
        Err(OpenError::Newer)
    ));
    assert!(disk.contents() == before);
}
