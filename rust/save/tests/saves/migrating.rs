//! Files of format 1 through the steps: the real ones, more of them, and ones that fail.

use std::sync::Arc;

use hollowdeep_core::{
    haven::{Entitlement, Profile},
    id::Id,
    item::Gear,
    run::{Command, Steer},
};
use hollowdeep_save::*;
use rayon::prelude::*;
use rstest::rstest;
use serde_json::{Value, json};

use crate::{
    damage::spoilt,
    simulated_disk::{SimulatedDisk, Trouble},
    support::*,
};

/// The real steps, and then these, each with the layout that it begins from.
fn with_later_steps(later: &[Migration]) -> Arc<Rulebook> {
    Rulebook::with(RULES.content().clone(), Retired::embedded(), [&MIGRATIONS, later].concat().leak())
}

fn with_one_more(step: fn(&mut Tree) -> StepResult) -> Arc<Rulebook> {
    with_later_steps(&[Migration { layout: PRESENT_LAYOUT, step }])
}

/// Gear gains a field in the middle, and then gives it up to its level, since the last layout must be today's.
fn with_gear_tempered_and_back() -> Arc<Rulebook> {
    let mut tempered: Value = serde_json::from_str(PRESENT_LAYOUT).unwrap();
    tempered["Gear"]["STRUCT"].as_array_mut().unwrap().insert(1, json!({ "temper": "U16" }));
    let fold = |tree: &mut Tree| {
        tree.each("Gear", |gear| {
            gear["level"] = json!(gear["level"].as_u64().unwrap() + gear["temper"].as_u64().unwrap() / 100);
            Ok(())
        })?;
        tree.remove_field("Gear", "temper")
    };
    with_later_steps(&[
        Migration { layout: PRESENT_LAYOUT, step: |tree| tree.add_field("Gear", "temper", 300) },
        Migration { layout: tempered.to_string().leak(), step: fold },
    ])
}

fn gear_of(game: &SaveGame) -> Vec<Gear> {
    let (profile, state) = (game.profile(), game.run().unwrap().state());
    let mut gear: Vec<_> = profile.stash.iter().map(|held| held.gear).collect();
    gear.extend(
        profile.records.history.iter().chain(&profile.records.dailies).flat_map(|record| &record.worn),
    );
    gear.extend(&state.setup.gear);
    gear.extend(state.hero.items().filter_map(|item| item.gear()));
    gear
}

#[test]
fn a_save_goes_through_three_steps_and_a_field_added_to_gear_reaches_every_piece() {
    let file = of_format_1("late.save");
    let plain = open(&SimulatedDisk::holding(&[(CURRENT, &file)]));
    let (disk, rules) = (SimulatedDisk::holding(&[(CURRENT, &file)]), with_gear_tempered_and_back());
    let game = open_under(&rules, &disk);

    let raised: Vec<_> = gear_of(&plain).iter().map(|gear| Gear { level: gear.level + 3, ..*gear }).collect();
    assert!(raised.len() > 200);
    assert_eq!(gear_of(&game), raised);
    let rest = |game: &SaveGame| {
        let (profile, state) = (game.profile().clone(), game.run().unwrap().state().clone());
        (Profile { stash: Vec::new(), records: Default::default(), ..profile }, state.floor, state.deeds)
    };
    assert!(rest(&game) == rest(&plain));
    assert!(disk.holds(&file), "the old file is kept");

    let mut reopened = open_under(&rules, &disk.rebooted(&mut dice(0)));
    assert_eq!((reopened.take_notices(), gear_of(&reopened)), (vec![], raised), "no step is taken twice");
}

/// Of format 1: eight that the game still has, and the three that it has retired.
const OLD_CHARMS: [&str; 11] = [
    "cold_iron",
    "glass_heart",
    "cold_hands",
    "strong_spirits",
    "millstone",
    "headsman",
    "third_knock",
    "moth_wing",
    "barbed_snare",
    "grudge",
    "magpie_eye",
];

#[test]
fn a_run_of_format_1_keeps_more_charms_than_there_are_slots_and_the_heirs_of_retired_ones() {
    // No kept run that is still going has so many, so they are put in before the real step.
    let step = |tree: &mut Tree| {
        tree.edit_field("Hero", "charms", |_| Ok(json!(OLD_CHARMS)))?;
        (MIGRATIONS[0].step)(tree)
    };
    let steps = [&[Migration { step, ..MIGRATIONS[0] }], &MIGRATIONS[1..]].concat().leak();
    let (content, disk) =
        (RULES.content(), SimulatedDisk::holding(&[(CURRENT, &of_format_1("mid-boss.save"))]));
    let mut game = open_under(&Rulebook::with(content.clone(), Retired::embedded(), steps), &disk);

    let kept = OLD_CHARMS[..8].iter().chain(&["trapline", "riposte", "plumb_line"]);
    let kept: Vec<_> = kept.map(|name| Id::of(name)).collect();
    let view = game.run().unwrap().view();
    assert_eq!((&view.hero().charms, view.hero().offers_due), (&kept, 0));
    assert!(view.hero().slotted(content).count() > content.rules().build.slots.0.into());
    assert_eq!(view.candle().wax, (1..=view.depth()).map(|depth| view.grant(depth)).sum::<u32>());

    pace(&mut game, 30);
    game.flush();
    let mut reopened = open(&disk.rebooted(&mut dice(0)));
    assert!(reopened.take_notices().is_empty() && standing(&reopened) == standing(&game));
    assert_eq!(reopened.run().unwrap().view().hero().charms, kept);
}

#[test]
fn a_history_still_knows_its_recording_after_three_steps() {
    let disk = SimulatedDisk::holding(&[(CURRENT, &of_format_1("ended.save"))]);
    drop(open_under(&with_gear_tempered_and_back(), &disk));
    let game = open(&disk);
    let (recording, history) = (game.recording().unwrap(), &game.profile().records.history);
    assert_ne!(recording.hash, recording.first_hash);
    assert!(recording.is_of(history.last().unwrap()));
}

#[test]
fn a_step_reaches_every_command_of_a_long_journal_in_order() {
    let mirror = with_one_more(|tree| {
        tree.each("Steer", |steer| {
            *steer = json!([steer[1], steer[0]]);
            Ok(())
        })
    });
    let (file, twice) = (of_format_1("won.hdrun"), with_one_more(|tree| tree.each("Steer", |_| Ok(()))));
    assert_eq!(replay(&twice, &file).map(|run| run.hash()), replay(&RULES, &file).map(|run| run.hash()));
    assert_eq!(replay(&mirror, &file).unwrap_err(), ReplayError::OtherRules);

    let (short, long) = (Recording::from_file(&file).unwrap().journal.0, 10_000);
    let journal = Recording::from_file(&padded_recording(long)).unwrap().journal.0;
    let (padding, rest) = journal.split_at(long - short.len());
    assert!(rest == short && rest.iter().any(|&(command, _)| command == Command::Step(Steer::STAND)));
    assert!(padding.iter().zip(0..).all(|(&entry, nth)| entry == (Command::Quick(nth % 200), 1)));
}

#[rstest]
#[case::refuses(|_: &mut Tree| Err("planted".into()), "planted")]
#[case::panics(|_: &mut Tree| panic!("planted"), "panicked")]
#[case::forgets_a_field(|tree: &mut Tree| tree.remove_field("Gear", "level"), "`level` is missing")]
#[case::spoils_an_id(|tree: &mut Tree| tree.edit_field("Gear", "base", |_| Ok("Not one".into())), "not an id")]
#[case::passes_a_bound(|tree: &mut Tree| tree.edit_field("Gear", "level", |_| Ok(200.into())), "cannot be right")]
fn a_step_that_fails_refuses_every_kind_of_file_and_touches_nothing(
    #[case] step: fn(&mut Tree) -> StepResult,
    #[case] cause: &str,
) {
    let rules = with_one_more(step);
    let (late, damaged) = (of_format_1("late.save"), b"HDEEPSAV, and no more".to_vec());
    for (current, previous) in [(&late, &late), (&late, &of_format_1("fresh.save")), (&damaged, &late)] {
        let disk = SimulatedDisk::holding(&[(CURRENT, current), (PREVIOUS, previous)]);
        let before = disk.contents();
        let opened = SaveGame::open(rules.clone(), disk.clone(), Entitlement::Full, 1);
        let Err(OpenError::Migration(error)) = opened else { panic!("it was not refused") };
        assert!(error.cause.contains(cause), "{error}");
        assert!(disk.contents() == before);
    }

    let disk = SimulatedDisk::new();
    let mut game = open_under(&rules, &disk);
    let before = (disk.contents(), game.profile().clone());
    let imported = game.import(&of_format_1("late.hollowdeep"));
    assert!(matches!(imported, Err(ImportError::File(FileError::Migration(_)))), "{imported:?}");
    game.flush();
    assert!((disk.contents(), game.profile().clone()) == before);

    let recording = of_format_1("won.hdrun");
    for error in
        [replay(&rules, &recording).err(), Loading::new(&rules, &recording, &Conversions::default()).err()]
    {
        assert!(matches!(error, Some(ReplayError::File(FileError::Migration(_)))), "{error:?}");
    }
}

#[rstest]
#[case::on_the_run_alone(|tree: &mut Tree| tree.each("Hero", |_| Err("planted".into())))]
#[case::on_the_journal_alone(|tree: &mut Tree| tree.each("Command", |_| Err("planted".into())))]
#[case::adding_to_the_journal(|tree: &mut Tree| tree.edit_field("Recording", "journal", |_| Ok(json!([["flask", 1]]))))]
fn a_run_that_a_step_fails_on_is_not_set_aside_and_the_step_is_named(
    #[case] step: fn(&mut Tree) -> StepResult,
) {
    let disk = SimulatedDisk::holding(&[(CURRENT, &of_format_1("mid-floor.save"))]);
    let before = disk.contents();
    let opened = SaveGame::open(with_one_more(step), disk.clone(), Entitlement::Full, 1);
    assert!(matches!(opened, Err(OpenError::Migration(MigrationError { format: FORMAT, .. }))));
    assert!(disk.contents() == before);
}

#[test]
fn damage_to_an_old_file_is_damage_and_is_fallen_back_from() {
    let sound = of_format_1("fresh.save");
    spoilt(&sound).for_each(|damaged| {
        let disk = SimulatedDisk::holding(&[(CURRENT, &damaged), (PREVIOUS, &sound)]);
        assert_eq!(open(&disk).take_notices(), [Notice::FellBack]);
        assert!(disk.holds(&damaged) && disk.holds(&sound));
    });
}

#[rstest]
#[case::cut_short(|section: &mut Vec<u8>| section.truncate(3000), "")]
#[case::running_on(|section: &mut Vec<u8>| section.push(0), "left over")]
#[case::with_a_wrong_hash(|section: &mut Vec<u8>| *section.last_mut().unwrap() ^= 1, "hash cannot be right")]
fn so_is_an_old_section_that_does_not_fit_its_own_format(
    #[case] forge: fn(&mut Vec<u8>),
    #[case] told: &str,
) {
    let mut sections = raw_sections(&of_format_1("won.hdrun"));
    forge(&mut sections[0]);
    let read = Recording::from_file(&seal_as(1, FileKind::Recording, &sections));
    assert!(matches!(&read, Err(FileError::Damaged(cause)) if cause.contains(told)), "{:?}", read.err());
    assert!(matches!(
        StoredFile::read(&seal_as(0, FileKind::Recording, &sections)),
        Err(FileError::Damaged(_))
    ));
}

#[test]
fn both_copies_are_brought_to_the_present_format_as_they_are_opened() {
    let file = of_format_1("fresh.save");
    let disk = SimulatedDisk::holding(&[(CURRENT, &file), (PREVIOUS, &file)]);
    assert_eq!(open(&disk).take_notices(), []);
    for name in [CURRENT, PREVIOUS] {
        assert_eq!(StoredFile::read(&disk.read(name).unwrap()).unwrap().format, FORMAT);
    }
    assert!(disk.holds(&file));
}

#[test]
fn no_power_cut_while_an_old_save_is_taken_up_loses_it() {
    let file = of_format_1("mid-floor.save");
    let holding = || SimulatedDisk::holding(&[(CURRENT, &file), (PREVIOUS, &file)]);
    let expected = standing(&open(&holding()));
    for call in 0.. {
        let disk = holding();
        disk.suffer(Trouble::PowerCut, call);
        drop(SaveGame::open(RULES.clone(), disk.clone(), Entitlement::Full, 1));
        let (was_cut, disk) = (disk.has_suffered(), disk.rebooted(&mut dice(call as u64)));
        assert!(standing(&open(&disk)) == expected && disk.holds(&file), "call {call}");
        if !was_cut {
            return assert!(call > 10);
        }
    }
}
