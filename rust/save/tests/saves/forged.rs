//! Nonsense under a right checksum.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
};

use hollowdeep_bots::{by_name, play};
use hollowdeep_core::{
    codec::{self, Hash},
    content::RareOffer,
    haven::{Deal, Profile},
    progression::Mode,
    run::{Command, Run, State},
};
use hollowdeep_save::*;
use rayon::prelude::*;
use rstest::rstest;
use serde_json::{Value, json};

use crate::{simulated_disk::SimulatedDisk, support::*};

thread_local! {
    static LARGEST_ALLOCATION: Cell<usize> = const { Cell::new(0) };
    /// Bytes held now, and at the most.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

fn hold(bytes: isize) {
    let (now, most) = HELD.get();
    HELD.set((now + bytes, most.max(now + bytes)));
}

/// With the most MiB that this thread held for it.
fn measured<T>(work: impl FnOnce() -> T) -> (T, isize) {
    HELD.set((0, 0));
    (work(), HELD.get().1 >> 20)
}

struct Measured;

#[allow(unsafe_code, reason = "an allocator is an unsafe trait; this one passes every call on")]
unsafe impl GlobalAlloc for Measured {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LARGEST_ALLOCATION.set(LARGEST_ALLOCATION.get().max(layout.size()));
        hold(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        hold(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Measured = Measured;

fn open_file(file: &[u8]) -> SaveGame {
    open(&SimulatedDisk::holding(&[(CURRENT, file)]))
}

#[test]
fn an_absurd_length_anywhere_causes_no_large_allocation() {
    let (profile, run) = sections(&with_loot().0);
    let sound = [codec::encode(&profile), codec::encode(&run)];
    let lengths = [codec::encode(&12_000_000_u64), codec::encode(&u64::MAX)];
    for section in 0..2 {
        (0..sound[section].len()).into_par_iter().step_by(if LONG { 1 } else { 13 }).for_each(|place| {
            for length in &lengths {
                let mut forged = sound.clone();
                forged[section].splice(place..=place, length.iter().copied());
                let file = seal(FileKind::Save, &forged);
                LARGEST_ALLOCATION.set(0);
                open_file(&file);
                assert!(
                    LARGEST_ALLOCATION.get() <= 2 << 20,
                    "{} bytes for byte {place}",
                    LARGEST_ALLOCATION.get()
                );
            }
        });
    }
}

#[test]
fn nor_does_one_in_format_1() {
    let sound = raw_sections(&of_format_1("mid-floor.save"));
    let lengths = [codec::encode(&12_000_000_u64), codec::encode(&u64::MAX)];
    for section in 0..2 {
        (0..sound[section].len()).into_par_iter().step_by(if LONG { 1 } else { 23 }).for_each(|place| {
            for length in &lengths {
                let mut forged = sound.clone();
                forged[section].splice(place..=place, length.iter().copied());
                let (_, mib) = measured(|| StoredFile::read(&seal_as(1, FileKind::Save, &forged)));
                assert!(mib < 4, "{mib} MiB for byte {place}");
            }
        });
    }
}

#[test]
fn the_longest_journal_of_format_1_is_migrated_in_bounded_memory_and_a_longer_one_is_refused() {
    let won = Recording::from_file(&of_format_1("won.hdrun")).unwrap().journal;
    let most = MOST_COMMANDS as usize;
    let file = padded_recording(most - won.count() as usize + won.0.len());
    let (recording, mib) = measured(|| Recording::from_file(&file).unwrap());
    assert_eq!(recording.journal.count(), u64::from(MOST_COMMANDS));
    assert!(mib < 32, "{mib} MiB");
    println!("the longest journal: {mib} MiB");

    let file = padded_recording(most + 1);
    let (refused, mib) = measured(|| Recording::from_file(&file));
    assert!(matches!(refused, Err(FileError::Damaged(_))) && mib < 8, "{mib} MiB");
}

#[test]
fn a_stash_too_large_for_a_tree_is_refused_in_bounded_memory_and_is_not_damage() {
    let with_stash_of = |pieces: usize| {
        let mut section = raw_sections(&of_format_1("fresh.save")).remove(0);
        // The generation, whether there is a run, the seed and an empty purse come before the stash.
        let stash = vec![(0_u32, "a", 0_u32, [None::<&str>; 2], 0_u8); pieces];
        section.splice(6..=6, codec::encode(&stash));
        seal_as(1, FileKind::Save, &[section])
    };
    let (read, mib) = measured(|| StoredFile::read(&with_stash_of(1_000_000)));
    let Err(FileError::Migration(error)) = read else { panic!("{:?}", read.err()) };
    assert!(error.cause.contains("more than 250000 values") && mib < 100, "{error}, {mib} MiB");
    println!("the largest tree: {mib} MiB");
}

#[rstest]
#[case::endless_steps(|run: &mut StoredRun| run.recording.journal.0.push((STEP, u32::MAX)))]
#[case::endless_choices(|run: &mut StoredRun| run.recording.journal.0.push((Command::Flask, u32::MAX)))]
#[case::too_long_a_replay(|run: &mut StoredRun| {
    run.recording.journal.0.push((STEP, MOST_SINCE_CHECKPOINT));
    run.recording.state.tick += MOST_SINCE_CHECKPOINT;
})]
#[case::ticks_with_no_steps(|run: &mut StoredRun| run.recording.state.tick += 1)]
#[case::last_tick(|run: &mut StoredRun| {
    run.recording.origin = RecordingOrigin::Midway(State { tick: u32::MAX, ..opening() }.into());
})]
#[case::endless_log(|run: &mut StoredRun| run.log.as_mut().unwrap().commands = u32::MAX)]
#[case::haul_of_a_live_run(|run: &mut StoredRun| run.haul = Some(Default::default()))]
fn absurd_counts_are_refused_unplayed(#[case] forge: fn(&mut StoredRun)) {
    let (profile, mut run) = sections(&with_loot().0);
    forge(&mut run);
    run.recording.hash = Hash::of(&run.recording.state);
    let file = save_file(&profile, &run);
    assert!(matches!(replay(&RULES, &file), Err(ReplayError::File(FileError::Damaged(_)))));
    assert_eq!(open_file(&file).take_notices(), [Notice::RunSetAside]);
}

#[test]
fn a_replay_that_differs_names_the_field_while_the_game_goes_on_and_keeps_the_file() {
    let (profile, mut run) = sections(&with_loot().0);
    run.recording.state.hero.purse.coin += 1;
    run.recording.hash = Hash::of(&run.recording.state);
    let file = save_file(&profile, &run);
    for file in [&file, &run.recording.to_file()] {
        let error = replay(&RULES, file).unwrap_err().to_string();
        assert!(error.contains("first at state.hero.purse.coin: stored"), "{error}");
    }
    let disk = SimulatedDisk::holding(&[(CURRENT, &file)]);
    let mut game = open(&disk);
    assert!(matches!(game.take_notices()[..], [Notice::Diverged(_)]));
    assert_eq!(game.run().unwrap().hash(), run.recording.hash);
    assert!(disk.holds(&file));
}

/// Each way to spoil one value of a tree, as a JSON pointer and what to put there.
fn forgeries(path: &str, value: &Value, found: &mut Vec<(String, Value)>) {
    let mut put = |values: &[Value]| found.extend(values.iter().map(|value| (path.into(), value.clone())));
    let small = [0, 1, -1, 7, 63, 100, 254, 255, 1100, 65_000].map(Value::from);
    let large = [1_000_000, 8_000_000, -8_000_000, 999_999_999, i32::MAX, i32::MIN].map(Value::from);
    match value {
        Value::Number(_) => put(&[&small[..], &large, &[u32::MAX.into(), u64::MAX.into()]].concat()),
        Value::Bool(flag) => put(&[json!(!flag)]),
        Value::String(_) => {
            put(&[Value::Null, json!("no_such_id"), json!("hero"), json!("wild"), json!("lurking")])
        }
        Value::Null => put(&[json!(0), json!(200), json!("no_such_id"), json!("won")]),
        Value::Array(items) => {
            put(&[json!([]), json!(items.get(1..)), json!([&items[..], items].concat())]);
            for (index, item) in items.iter().enumerate().take(3) {
                forgeries(&format!("{path}/{index}"), item, found);
            }
        }
        Value::Object(fields) => {
            put(&[Value::Null]);
            fields.iter().for_each(|(key, field)| forgeries(&format!("{path}/{key}"), field, found));
        }
    }
}

/// Gives `is_taken` every `stride`th forgery that still decodes, and returns how many it took and refused.
fn try_forgeries<T: serde::Serialize + serde::de::DeserializeOwned>(
    sound: &T,
    stride: usize,
    is_taken: impl Fn(T) -> bool + Sync,
) -> (usize, usize) {
    let (tree, mut found) = (serde_json::to_value(sound).unwrap(), Vec::new());
    forgeries("", &tree, &mut found);
    let attempt = |(path, value): &(String, Value)| {
        let mut tree = tree.clone();
        *tree.pointer_mut(path).unwrap() = value.clone();
        let forged = serde_json::from_value(tree).ok()?;
        Some(catch_unwind(AssertUnwindSafe(|| is_taken(forged))).map_err(|_| format!("{path} = {value}")))
    };
    let outcomes: Vec<_> = found.par_iter().step_by(stride).filter_map(attempt).collect();
    let panics: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.as_ref().err()).collect();
    assert!(panics.is_empty(), "these panic: {panics:#?}");
    let taken = outcomes.iter().filter(|&outcome| *outcome == Ok(true)).count();
    (taken, outcomes.len() - taken)
}

/// The moment of a run with the most sorts of thing in play.
fn busiest(mut run: Run) -> State {
    let bustle = |state: &State| {
        let counts = [
            state.strikes.len(),
            state.shots.len(),
            state.zones.len(),
            state.spills.len(),
            state.pickups.len(),
        ];
        counts.iter().filter(|&&count| count > 0).count() + state.actors.len().min(3)
    };
    let (mut busiest, mut bot) = (run.state().clone(), by_name("band", 1).unwrap());
    play(&mut run, &mut *bot, None, |_, run| {
        if bustle(run.state()) > bustle(&busiest) {
            busiest = run.state().clone();
        }
    });
    busiest
}

#[test]
fn no_state_that_loads_can_panic_the_rules() {
    let load_and_play = |state: State| {
        let (profile, run) = stored(state);
        let Some(mut run) = open_file(&save_file(&profile, &run)).run().cloned() else { return false };
        let last = run.state().actors.last().map_or(0, |actor| actor.uid.0);
        for command in [
            Command::Redraw,
            Command::Replace(0, 0),
            Command::Skip,
            Command::Choose(0),
            Command::Target(last),
        ] {
            _ = run.clone().apply(command);
        }
        let (mut bot, stop_at) = (by_name("random", 1).unwrap(), run.state().tick + 90);
        play(&mut run, &mut *bot, Some(stop_at), |_, run| {
            let view = run.view();
            _ = (
                view.figures().count(),
                view.ability_preview(),
                view.reach(),
                view.underfoot(),
                view.floor_def(),
            );
            _ = (view.props().count(), view.shots().count(), view.zones().count(), view.unvisited().count());
            _ = (
                view.offered_cards(),
                view.held_cards(),
                view.boost(),
                view.still_to_burn(),
                view.is_burning(),
            );
            view.props().for_each(|prop| _ = (view.behind(&prop), view.choices_of(&prop).count()));
            _ = (1..=view.depth()).map(|depth| view.ledger().floor(depth).damage_per_second()).max();
        });
        profile.profile.clone().conclude(
            RULES.content(),
            hollowdeep_core::haven::Entitlement::Full,
            (Mode::Descent, run.state()),
            0,
        );
        true
    };
    let (mut taken, mut refused) = (0, 0);
    for setup in setups(1).into_iter().step_by(if LONG { 1 } else { 5 }) {
        let mut state = busiest(Run::start(RULES.content().clone(), setup).unwrap());
        // Only what is there can be spoilt.
        state.hero.counters.extend(RULES.content().keywords.ids().map(|keyword| (keyword, 1)));
        state.hero.rare_offers.push(RareOffer::Curse);
        state.hero.chosen = state.actors.last().map(|actor| actor.uid);
        let counts = try_forgeries(&state, if LONG { 1 } else { 29 }, load_and_play);
        (taken, refused) = (taken + counts.0, refused + counts.1);
    }
    assert!(taken > 100 && refused > 100);
    println!("forged states: {taken} played on, {refused} refused");
}

#[test]
fn no_profile_that_loads_can_panic_the_haven() {
    let (_, mut game) = with_loot();
    play_until(&mut game, |_| false);
    let mut profile: Profile = game.profile().clone();
    let gear = hollowdeep_core::item::Gear::plain(RULES.content(), RULES.content()[WARDEN].weapon, 1);
    profile.stash.insert(0, hollowdeep_core::haven::Stashed { tag: 0, gear });
    profile.kits.entry(WARDEN).or_default().worn[0] = Some(0);
    let (taken, refused) = try_forgeries(&profile, if LONG { 1 } else { 5 }, |profile| {
        let mut game = open(&SimulatedDisk::new());
        let is_taken = game.import(&seal(FileKind::Progress, &[codec::encode(&profile)])).is_ok();
        game.start(MOSSROOT, WARDEN, 1).unwrap();
        game.apply(Command::Abandon).unwrap();
        for deal in [Deal::Improve(0), Deal::Buy(0), Deal::RaiseOdds(WARDEN), Deal::Salvage(0), Deal::Sell(1)]
        {
            _ = game.deal(deal);
        }
        is_taken
    });
    assert!(taken > 0 && refused > 0);
}
