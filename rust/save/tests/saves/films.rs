//! A run can be watched whole, whatever has changed since.

use std::sync::Arc;

use hollowdeep_core::{
    codec,
    haven::Entitlement,
    run::{Command, Setup},
};
use hollowdeep_save::*;
use rayon::prelude::*;
use rstest::rstest;

use crate::{
    simulated_disk::SimulatedDisk,
    support::*,
    thumb::play_by_thumb,
    updates::{Update, first_monster, key},
};

pub fn with_warden_s_health(health: &str) -> Arc<Rulebook> {
    let mut update = Update::new();
    update.set(key("class.warden"), "health", health);
    update.rules().unwrap()
}

/// The easier mode spares one point more, which changes little in a run and nothing outside that mode.
pub fn with_more_spared() -> Arc<Rulebook> {
    let (mut update, spared) = (Update::new(), RULES.content().rules().gentle.spared.0);
    update.replace("rules.toml", &format!("spared = {spared}"), &format!("spared = {}", spared + 1));
    update.rules().unwrap()
}

#[rstest]
fn a_recording_is_watched_after_the_easier_mode_is_tuned(#[values(false, true)] is_gentle: bool) {
    let mut game = open(&SimulatedDisk::new());
    game.set_gentle(is_gentle);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    pace(&mut game, 90);
    game.apply(Command::Abandon).unwrap();
    let file = game.own_replay().unwrap();
    assert_eq!(ticks_shown(watch_under(&with_more_spared(), &file)), [(0, 90)]);
}

#[test]
fn a_run_keeps_its_first_floors_when_the_easier_mode_is_tuned_late_in_it() {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    game.start_trial(Setup { gentle: true, ..Setup::expected(RULES.content(), MOSSROOT, WARDEN, 1) })
        .unwrap();
    play_until(&mut game, |run| run.state().tick == 12_000);
    drop(game);
    let mut game = open_under(&with_more_spared(), &disk);
    play_until(&mut game, |run| run.state().tick == 12_030);
    game.apply(Command::Abandon).unwrap();
    assert_eq!(filmed(&game), [(0, 12_030)]);
}

#[test]
fn a_run_is_watched_whole_after_a_change_of_rules_from_its_record_and_from_its_end_screen() {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    game.set_gentle(true);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    play_until(&mut game, |run| run.state().place.depth == 2);
    game.apply(Command::Abandon).unwrap();
    let (last_tick, record) = (tick(&game), game.profile().records.history[0].clone());
    drop(game);
    let mut update = Update::new();
    update.set(key("rules.game"), "magnet", "33");
    update.set(key("class.warden"), "health", "177");
    let rules = update.rules().unwrap();
    // As if a kill had come before the recording was written.
    let unrecorded = with_file(&disk, &names(&disk, "run-", ".hdrun")[0], None);
    for disk in [&disk, &disk, &unrecorded, &unrecorded] {
        let game = open_under(&rules, disk);
        let file = game.stored_replay(&record).unwrap().unwrap();
        assert!(game.own_replay().as_ref() == Some(&file));
        assert_eq!(ticks_shown(watch_under(&rules, &file)), [(0, last_tick)]);
        assert_eq!(replay(&rules, &file).unwrap_err(), ReplayError::OtherRules);
        let recording = Recording::from_file(&file).unwrap();
        assert_eq!((recording.first_tick(), replay(&RULES, &file).unwrap().hash()), (0, record.hash));
    }
}

#[test]
fn a_run_that_spans_updates_is_watched_whole_and_proved_from_the_last() {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    game.start_trial(Setup { gentle: true, ..Setup::expected(RULES.content(), MOSSROOT, WARDEN, 1) })
        .unwrap();
    for (health, until) in [("177", 6000), ("188", 12_000)] {
        play_until(&mut game, |run| run.state().tick == until);
        drop(game);
        game = open_under(&with_warden_s_health(health), &disk);
        assert_eq!((game.take_notices(), tick(&game)), (vec![Notice::Updated], until));
    }
    play_until(&mut game, |_| false);
    let (file, last) = (game.own_replay().unwrap(), game.run().unwrap().state());
    let playback = watch_under(&RULES, &file);
    assert!(playback.film().floors().iter().map(|&(depth, _)| depth).eq(1..=last.place.depth));
    assert_eq!(ticks_shown(playback), [(0, last.tick)]);
    let [then, now] = [&*RULES, game.rules()].map(|rules| review(rules, &file, &*disk).unwrap());
    assert_eq!((then.is_verified, then.first_tick), (false, 0));
    assert_eq!((now.is_verified, now.first_tick, now.recording.first_tick()), (true, 0, 12_000));
}

#[test]
fn a_retired_id_is_shown_as_its_replacement() {
    let (_, mut game) = with_loot();
    play_until(&mut game, |run| run.state().place.depth == 2);
    let (retired, mut update) = (first_monster("mossroot").id.to_string(), Update::new());
    update.rename(&retired, true);
    let sightings = |rules: &Arc<Rulebook>, id: &str| {
        let (mut playback, mut count) = (watch_under(rules, &game.own_replay().unwrap()), 0);
        while !playback.is_over() {
            playback.step().unwrap();
            count +=
                playback.scene().action.frame.figures.iter().filter(|it| it.id.to_string() == id).count();
        }
        count
    };
    let before = sightings(&RULES, &retired);
    assert!(before > 0);
    assert_eq!(sightings(&update.rules().unwrap(), &format!("{retired}_twin")), before);
}

#[test]
fn a_seek_lands_on_its_tick_in_either_direction() {
    let mut game = SaveGame::new(RULES.content().clone(), Entitlement::Full, 1);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    pace(&mut game, 2010);
    let mut playback = watch_under(&RULES, &game.own_replay().unwrap());
    for (asked, tick) in [(1900, 1900), (12, 12), (0, 0), (9999, 2010)] {
        playback.seek(asked).unwrap();
        assert_eq!(playback.scene().action.status.tick, tick);
    }
}

#[test]
fn a_recording_with_no_film_says_so_and_is_still_a_proof() {
    let file = with_loot().1.recording().unwrap().to_file();
    let loading = Loading::new(&RULES, &file, &Conversions::default()).unwrap();
    assert_eq!(loading.finish().err(), Some(ReplayError::NoFilm));
    assert!(review(&RULES, &file, &*SimulatedDisk::new()).unwrap().is_verified);
    let unproved = review(&with_warden_s_health("177"), &file, &*SimulatedDisk::new());
    assert_eq!(unproved.err(), Some(ReplayError::NoFilm));
}

#[test]
fn a_film_past_the_limit_is_refused_before_anything_is_unpacked() {
    let mut sections = raw_sections(&with_loot().1.own_replay().unwrap());
    // No layout, and 65 reels that each say that they unpack to 1 MiB. None would unpack at all.
    let reel = (0_u32, (1_u8, 0_u32, 0_u32, 1_u32), (1_u32 << 20, b"?".to_vec()));
    sections[1] = codec::encode(&(0_u8, vec![reel; 65]));
    sections[0] = vec![0];
    let refused = RunFile::from_file(&seal(FileKind::Recording, &sections)).unwrap_err();
    assert!(refused.to_string().contains("more than the game allows"), "{refused}");
}

#[test]
fn twelve_minutes_by_a_shaky_thumb_take_200_kb_at_the_median() {
    let setups: Vec<_> = (0..if LONG { 5 } else { 1 }).flat_map(setups).collect();
    let measure = |setup: &Setup| {
        let game = play_by_thumb(RULES.content(), setup);
        let per_twelve_minutes = |bytes: usize| bytes * 21_600 / tick(&game) as usize;
        [game.own_replay().unwrap(), game.recording().unwrap().to_file()]
            .map(|file| per_twelve_minutes(file.len()))
    };
    let mut sizes: Vec<_> = setups.par_iter().map(measure).collect();
    sizes.sort();
    let [file, commands] = sizes[sizes.len() / 2];
    println!(
        "twelve minutes, at the median of {} runs: {file} bytes, {commands} of them commands",
        sizes.len()
    );
    println!("{sizes:?}");
    assert!(file <= 200_000, "{sizes:?}");
}
