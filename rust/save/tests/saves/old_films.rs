//! Runs that were played in format 1, and so have to be filmed when they are first watched.

use std::sync::Arc;

use hollowdeep_core::{haven::Entitlement, run::Command};
use hollowdeep_save::*;

use crate::{
    films::with_warden_s_health,
    simulated_disk::{SimulatedDisk, Trouble},
    support::*,
};

fn load(game: &SaveGame, file: &[u8]) -> Loading {
    Loading::new(game.rules(), file, &game.conversions()).unwrap()
}

fn holding(name: &str) -> Arc<SimulatedDisk> {
    SimulatedDisk::holding(&[(CURRENT, &of_format_1(name))])
}

fn unfilmed_start(game: &SaveGame) -> Option<Vec<u8>> {
    RunFile::from_file(&game.own_replay().unwrap()).unwrap().unfilmed_start
}

#[test]
fn a_run_begun_in_format_1_is_filmed_when_it_is_first_watched_and_only_then() {
    let (old, disk) = (of_format_1("choice-open.save"), holding("choice-open.save"));
    let mut game = open(&disk);
    game.apply(Command::Charm(0)).unwrap();
    pace(&mut game, 30);
    drop(game);
    let disk = disk.rebooted(&mut dice(0));
    let mut game = open_under(&with_warden_s_health("177"), &disk);
    pace(&mut game, 30);
    game.apply(Command::Abandon).unwrap();
    let (file, whole) = (game.own_replay().unwrap(), [(0, tick(&game))]);
    assert!(unfilmed_start(&game) == Some(old.clone()) && names(&disk, "film-", "").is_empty());

    let first = load(&game, &file);
    assert!(!first.is_done() && first.progress() < 1.0);
    let first = first.finish().unwrap();
    let exported = first.to_file().unwrap();
    assert_eq!(ticks_shown(first), whole);
    assert!(disk.holds(&old) && disk.holds(&file));

    let later = open(&disk.rebooted(&mut dice(0)));
    let elsewhere = open(&SimulatedDisk::new());
    for loading in [load(&later, &file), load(&elsewhere, &exported)] {
        assert!(loading.is_done(), "it is converted once");
        assert_eq!(ticks_shown(loading.finish().unwrap()), whole);
    }

    // A stored film is checked to be of that file, whatever its name.
    let name = &names(&disk, "film-", ".hdrun")[0];
    for stored in [&b"damaged"[..], &exported] {
        assert!(!load(&open(&with_file(&disk, name, Some(stored))), &file).is_done());
    }
}

#[test]
#[cfg(feature = "long")]
fn a_run_left_on_its_end_screen_in_format_1_is_watched_whole_after_the_easier_mode_is_tuned() {
    let game = open_under(&crate::films::with_more_spared(), &holding("ended.save"));
    assert_eq!(filmed(&game), [(0, tick(&game))]);
}

#[test]
fn no_power_cut_parts_a_run_from_its_start_in_format_1() {
    for name in ["mid-floor.save", "ended.save"] {
        for call in 0.. {
            let disk = holding(name);
            disk.suffer(Trouble::PowerCut, call);
            drop(SaveGame::open(RULES.clone(), disk.clone(), Entitlement::Full, 1));
            let game = open(&disk.rebooted(&mut dice(call as u64)));
            assert!(unfilmed_start(&game) == Some(of_format_1(name)), "{name}, call {call}");
            if !disk.has_suffered() {
                assert!(call > 10);
                break;
            }
        }
    }
}

#[test]
fn a_recording_of_format_1_is_never_written_over_and_is_the_one_that_is_watched() {
    let won = open(&holding("ended.save")).profile().records.history.last().unwrap().clone();
    let (name, old) = (format!("run-{:010}.hdrun", won.recording), of_format_1("won.hdrun"));
    let disk = with_file(&holding("ended.save"), &name, Some(&old));
    let game = open_under(&with_warden_s_health("177"), &disk);
    assert!(
        game.own_replay().as_ref() == Some(&old) && game.stored_replay(&won).unwrap().as_ref() == Some(&old)
    );
    let loading = load(&game, &old);
    if LONG {
        assert_eq!(ticks_shown(loading.finish().unwrap()), [(0, won.ticks)]);
        let mut playback = load(&game, &old).finish().unwrap();
        playback.seek(won.ticks).unwrap();
        while !playback.is_over() {
            playback.step().unwrap();
        }
        let (shown, ended) = (&playback.scene().action.status, Recording::from_file(&old).unwrap().state);
        assert_eq!(
            (shown.depth, shown.coin, shown.health, shown.full_health),
            (ended.place.depth, ended.hero.purse.coin, ended.actors[0].health, ended.actors[0].full_health)
        );
    } else {
        drop(loading);
        assert_eq!(names(&disk, "film-", ""), [""; 0], "it was called off");
    }
    assert!(disk.read(&name).unwrap() == old);
}

#[test]
fn a_start_that_is_lost_or_does_not_play_leaves_the_rest_to_be_watched() {
    let disk = holding("mid-floor.save");
    let mut game = open(&disk);
    let first_tick = tick(&game);
    pace(&mut game, 30);
    let run = RunFile::from_file(&game.own_replay().unwrap()).unwrap();
    drop(game);
    let swapped = with_file(&disk, &names(&disk, "kept-", "")[0], Some(&of_format_1("mid-boss.save")));
    assert_eq!(filmed(&open(&swapped)), [(first_tick, first_tick + 30)]);

    let unplayable = RunFile { unfilmed_start: Some(of_format_1("fresh.save")), ..run };
    assert_eq!(ticks_shown(watch_under(&RULES, &unplayable.to_file())), [(first_tick, first_tick + 30)]);
    let alone = RunFile { film: Default::default(), ..unplayable }.to_file();
    let refused = Loading::new(&RULES, &alone, &Conversions::default()).unwrap().finish();
    assert!(matches!(refused.err(), Some(ReplayError::Unconverted(_))));
}
