//! Saves under content that has changed.

use std::sync::Arc;

use hollowdeep_bots::Outcome;
use hollowdeep_core::{
    codec::Hash,
    content::{Content, Key, WorldDef},
    haven::{Deal, Entitlement, Profile, Stashed},
    id::Id,
    item::Gear,
    progression::Mode,
    rng::Rng,
    run::{Command, Ending, Run, Setup, State},
};
use hollowdeep_save::*;
use rayon::prelude::*;
use rstest::rstest;

use crate::{films::with_more_spared, simulated_disk::SimulatedDisk, support::*};

#[derive(Clone)]
pub struct Update {
    files: Vec<(String, String)>,
    retired: Retired,
}

impl Update {
    pub fn new() -> Self {
        Self { files: FILES.clone(), retired: Retired::embedded() }
    }

    pub fn rules(&self) -> Option<Arc<Rulebook>> {
        Some(Rulebook::with(Arc::new(Content::load(&self.files).ok()?), self.retired.clone(), &MIGRATIONS))
    }

    /// Removes an id and adds its twin, which takes its place in content and, if `is_declared`, in saves.
    pub fn rename(&mut self, id: &str, is_declared: bool) {
        let twin = format!("{id:.18}_twin");
        for (_, text) in &mut self.files {
            for (before, after) in [("\"", "\""), (".", "]"), (".", ".")] {
                *text = text.replace(&format!("{before}{id}{after}"), &format!("{before}{twin}{after}"));
            }
        }
        let named = RULES.content().entries().filter(|(key, _)| is_declared && key.id.to_string() == id);
        self.retired.replaced.extend(named.map(|(key, _)| (key.to_string(), twin.parse().unwrap())));
    }

    /// Changes the first line that sets `field` after an entry's heading.
    pub fn set(&mut self, key: Key, field: &str, value: &str) {
        let heading = format!("[{key}]");
        let text = &mut self.files.iter_mut().find(|(_, text)| text.contains(&heading)).unwrap().1;
        let entry = text.find(&heading).unwrap();
        let start = entry + text[entry..].find(&format!("\n{field} = ")).unwrap() + 1;
        let end = start + text[start..].find('\n').unwrap();
        text.replace_range(start..end, &format!("{field} = {value}"));
    }

    pub fn replace(&mut self, file: &str, from: &str, to: &str) {
        let text = &mut self.files.iter_mut().find(|(name, _)| name == file).unwrap().1;
        assert!(text.contains(from), "{file} has no `{from}`");
        *text = text.replacen(from, to, 1);
    }

    /// Takes an entry out, with the tables under it, and returns its text.
    fn cut(&mut self, key: Key) -> String {
        let mut cut = String::new();
        for (_, text) in &mut self.files {
            let (mut kept, mut is_inside) = (String::new(), false);
            for line in text.split_inclusive('\n') {
                if line.starts_with('[') {
                    let table = line.trim_start_matches('[').strip_prefix(&key.to_string());
                    is_inside = table.is_some_and(|rest| rest.starts_with([']', '.']));
                }
                if is_inside { &mut cut } else { &mut kept }.push_str(line);
            }
            *text = kept;
        }
        cut
    }

    fn add_twin(&mut self, key: Key) {
        let text = self.clone().cut(key).replace(&format!("[{key}"), &format!("[{}.added_twin", key.kind));
        // No two worlds may have one number.
        let text = text.replace("\nnumber = ", "\nnumber = 1");
        self.files.push((format!("{}_pack.toml", key.kind), text));
    }

    fn nudge_number(&mut self, dice: &mut Rng) {
        let file = dice.below(self.files.len() as u32) as usize;
        let text = &mut self.files[file].1;
        let is_number = |&start: &usize| text[start..].starts_with(|letter: char| letter.is_ascii_digit());
        let starts: Vec<_> = text.match_indices("= ").map(|(at, _)| at + 2).filter(is_number).collect();
        let Some(&start) = dice.pick(&starts) else { return };
        let end = start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
        let number: i32 = text[start..end].parse().unwrap();
        text.replace_range(start..end, &dice.between(number * 3 / 4, number * 5 / 4 + 1).to_string());
    }

    /// Aims at the ids that the state holds, since others are little test of migration.
    fn at_random(state: &State, dice: &mut Rng) -> Self {
        let stored = serde_json::to_string(state).unwrap();
        let is_held = |key: &Key| stored.contains(&format!("\"{}\"", key.id));
        let keys = || RULES.content().entries().map(|(key, _)| key);
        let held: Vec<_> =
            keys().filter(is_held).filter(|key| !["status", "terrain"].contains(&key.kind)).collect();
        let unlinked: Vec<_> = keys().filter(|key| ["affix", "charm"].contains(&key.kind)).collect();
        let mut update = Self::new();
        for _ in 0..dice.between(1, 6) {
            let (key, loose) = (*dice.pick(&held).unwrap(), *dice.pick(&unlinked).unwrap());
            match dice.below(8) {
                0..=2 => update.nudge_number(dice),
                3 => update.add_twin(loose),
                4 => drop(update.cut(loose)),
                _ => update
                    .rename(&key.id.to_string(), ["world", "class"].contains(&key.kind) || dice.chance(30)),
            }
        }
        update
    }
}

pub fn key(text: &str) -> Key {
    text.split_once('.').and_then(|(kind, id)| Key::parse(kind, id)).unwrap()
}

/// Returns whether the run was migrated.
fn survives_an_update(trial: u64) -> bool {
    let (mut dice, disk) = (dice(trial), SimulatedDisk::new());
    let mut game = open(&disk);
    game.start_trial(dice.pick(&setups(trial)).unwrap().clone()).unwrap();
    let (commands, ..) = foresee(game.run().unwrap(), None);
    for &command in &commands[..dice.below(commands.len() as u32) as usize] {
        game.apply(command).unwrap();
    }
    game.flush();
    let before = game.run().unwrap().state();
    // Content that its own checks refuse never ships.
    let rules = (0..100).find_map(|_| Update::at_random(before, &mut dice).rules()).unwrap();

    let disk = disk.rebooted(&mut dice);
    let mut updated = open_under(&rules, &disk);
    let (notices, after) = (updated.take_notices(), updated.run().expect("the run resumes").state());
    let is_same = notices.is_empty() && after == before;
    assert!(is_same || notices == [Notice::Updated], "trial {trial}: {notices:?}");
    let whereabouts =
        |state: &State| (state.place, state.tick, state.actors[0].at, state.hero.level, state.floor.stairs);
    assert_eq!(whereabouts(after), whereabouts(before), "trial {trial}");
    let is_kept = |tag| after.hero.items().any(|item| item.tag == tag);
    let lost = before
        .hero
        .items()
        .filter(|item| item.origin == hollowdeep_core::item::ItemOrigin::Found && !is_kept(item.tag));
    assert!(lost.count() == 0 || after.hero.purse.coin > before.hero.purse.coin, "trial {trial}: no refund");

    let mut again = open_under(&rules, &disk.rebooted(&mut dice));
    assert_eq!(again.take_notices(), [], "trial {trial}: the migrated state is the new checkpoint");
    let (_, ended, outcome) = foresee(again.run().unwrap(), None);
    assert_ne!(outcome, Outcome::Stalled, "trial {trial}, on floor {}", ended.state().place.depth);
    !is_same
}

#[test]
fn a_run_outlives_random_changes_to_content_and_can_be_finished() {
    let trials = if LONG { 1000 } else { 8 };
    let migrated = (0..trials).into_par_iter().filter(|&trial| survives_an_update(trial)).count();
    assert!(migrated as u64 > trials / 2);
    println!("{trials} updates, {migrated} migrations");
}

fn fingerprint(rules: &Rulebook) -> Hash {
    let run = Run::start(RULES.content().clone(), Setup::fresh(MOSSROOT, WARDEN, 1)).unwrap();
    rules.fingerprint(run.state())
}

pub fn first_monster(world: &str) -> Key {
    RULES.content()[Id::<WorldDef>::of(world)].monsters[0].monster.into()
}

#[rstest]
#[case::words(false, |update: &mut Update| update.set(first_monster("mossroot"), "lore", "\"Reworded.\""))]
#[case::another_world(false, |update: &mut Update| update.set(first_monster("cinderhall"), "health", "77"))]
#[case::another_class(false, |update: &mut Update| update.set(key("class.emberwright"), "health", "77"))]
#[case::a_price(false, |update: &mut Update| update.set(RULES.content()[WARDEN].weapon.into(), "price", "3"))]
#[case::a_new_world(false, |update: &mut Update| update.add_twin(key("world.drowned_hamlet")))]
#[case::another_class_s_charm(false, |update: &mut Update| update.set(key("charm.boiler_burst"), "school", "\"rot\""))]
#[case::this_class_s_charm(true, |update: &mut Update| update.set(key("charm.riposte"), "school", "\"rot\""))]
#[case::a_monster_here(true, |update: &mut Update| update.set(first_monster("mossroot"), "health", "77"))]
#[case::the_last_boss(true, |update: &mut Update| update.set(key("monster.root_mother"), "health", "777"))]
#[case::this_class(true, |update: &mut Update| update.set(key("class.warden"), "health", "177"))]
#[case::the_rules(true, |update: &mut Update| update.set(key("rules.game"), "magnet", "33"))]
#[case::a_new_affix(true, |update: &mut Update| update.add_twin(RULES.content().affixes.ids().next().unwrap().into()))]
fn the_fingerprint_covers_only_what_the_run_can_reach(#[case] moves: bool, #[case] change: fn(&mut Update)) {
    let mut update = Update::new();
    change(&mut update);
    assert_eq!(fingerprint(&update.rules().unwrap()) != fingerprint(&RULES), moves);
}

#[rstest]
#[case("watch_sword", "per_level", "{ damage = 3 }", true)]
#[case("coal_staff", "per_level", "{ damage = 3 }", false)]
#[case("coal_staff", "salvage", "{ material = \"old_iron\", count = 7 }", true)]
fn another_class_s_weapon_counts_only_as_cargo(
    #[case] weapon: &str,
    #[case] field: &str,
    #[case] value: &str,
    #[case] moves: bool,
) {
    let (mut state, mut update, base) = (opening(), Update::new(), Id::of(weapon));
    state.setup.gear.push(Gear::plain(RULES.content(), base, 0));
    update.set(base.into(), field, value);
    assert_eq!(update.rules().unwrap().fingerprint(&state) != RULES.fingerprint(&state), moves);
}

#[test]
fn a_link_in_a_field_that_no_run_reads_is_not_followed() {
    let (world, mut update) = (Id::<WorldDef>::of("cinderhall"), Update::new());
    assert_eq!(RULES.content()[world].after, Some(MOSSROOT));
    let run = Run::start(RULES.content().clone(), Setup::fresh(world, WARDEN, 1)).unwrap();
    update.set(key("monster.root_mother"), "health", "777");
    assert_eq!(update.rules().unwrap().fingerprint(run.state()), RULES.fingerprint(run.state()));
}

#[test]
fn what_only_the_haven_reads_of_a_carried_plan_is_no_rule_of_the_run() {
    let (mut state, mut update, plan) = (opening(), Update::new(), Id::of("boar_spear"));
    state.hero.purse.plans.insert(plan);
    update.set(plan.into(), "known", "false");
    assert_eq!(update.rules().unwrap().fingerprint(&state), RULES.fingerprint(&state));
}

#[rstest]
fn stashed_gear_that_is_removed_is_replaced_or_refunded(#[values(true, false)] is_replaced: bool) {
    let (disk, content) = (SimulatedDisk::new(), RULES.content());
    let mut game = open(&disk);
    let (base, mut profile) = (content[WARDEN].weapon, game.profile().clone());
    profile.stash.push(Stashed { tag: 0, gear: Gear::plain(content, base, 2) });
    game.import(&seal(FileKind::Progress, &[hollowdeep_core::codec::encode(&profile)])).unwrap();
    game.deal(Deal::Wear { class: WARDEN, tag: 0 }).unwrap();
    drop(game);
    let (old_file, mut update) = (disk.read(CURRENT).unwrap(), Update::new());
    update.rename(&base.to_string(), is_replaced);
    update.retired.refunded.insert(Key::from(base).to_string(), 11);
    let rules = update.rules().unwrap();

    assert_eq!(open_under(&rules, &disk).take_notices(), [Notice::Updated]);
    let game = open_under(&rules, &disk);
    let profile = game.profile();
    let expected = if is_replaced { (1, Some(0), 0) } else { (0, None, 3 * 11) };
    assert_eq!((profile.stash.len(), profile.kit(WARDEN).worn[0], profile.purse.coin), expected);
    assert!(disk.holds(&old_file));
}

#[test]
fn a_run_whose_world_is_gone_is_banked_in_full_and_once() {
    let (disk, game) = with_loot();
    let carried = game.run().unwrap().state().hero.purse.coin;
    drop(game);
    let mut update = Update::new();
    update.rename("mossroot", false);
    let rules = update.rules().unwrap();
    assert!(open_under(&rules, &disk).take_notices().contains(&Notice::BroughtHome));
    let game = open_under(&rules, &disk);
    // It is the profile's first run, which also pays for a keepsake.
    let banked = carried + hollowdeep_core::haven::prices::of_keepsake(rules.content());
    assert_eq!((game.profile().purse.coin, game.profile().runs, game.run().is_none()), (banked, 1, true));
}

#[rstest]
fn a_run_with_nowhere_to_go_on_is_concluded_as_one_that_climbed_out(
    #[values("mossroot", "warden")] gone: &str,
) {
    let (disk, game) = with_loot();
    let (mut climbed_out, last_tick) = (game.profile().clone(), tick(&game));
    let state = State { ending: Some(Ending::Left), ..game.run().unwrap().state().clone() };
    climbed_out.conclude(RULES.content(), Entitlement::Full, (Mode::Descent, &state), 3);
    drop(game);
    let mut update = Update::new();
    update.rename(gone, false);
    let rules = update.rules().unwrap();
    assert!(open_under(&rules, &disk).take_notices().contains(&Notice::BroughtHome));
    let mut game = open_under(&rules, &disk);
    assert_eq!(game.take_notices(), []);
    let Profile { feats, records, .. } = game.profile();
    assert!(!feats.progress.is_empty() && *feats == climbed_out.feats);
    assert_eq!((records.entered, &records.bests), (1, &climbed_out.records.bests));
    let file = game.stored_replay(&climbed_out.records.history[0]).unwrap().unwrap();
    assert_eq!(ticks_shown(watch_under(&rules, &file)), [(0, last_tick)]);
}

#[test]
fn a_recording_made_under_other_rules_says_so_and_outlives_the_update() {
    let (disk, mut game) = with_loot();
    game.apply(Command::Abandon).unwrap();
    let (file, before) = (game.own_replay().unwrap(), game.profile().clone());
    drop(game);
    let mut update = Update::new();
    update.set(key("class.warden"), "health", "177");
    let rules = update.rules().unwrap();
    assert_eq!(replay(&rules, &file).unwrap_err(), ReplayError::OtherRules);
    let game = open_under(&rules, &disk);
    assert!(game.haul().is_some() && *game.profile() == before);
    drop(game);
    assert!(disk.holds(&file));
}

#[test]
fn a_change_that_the_run_has_not_felt_costs_it_nothing() {
    let (disk, game) = with_loot();
    let (before, given) = (standing(&game), commands(&game));
    drop(game);
    let mut update = Update::new();
    update.set(key("monster.root_mother"), "health", "777");
    let rules = update.rules().unwrap();
    let mut game = open_under(&rules, &disk);
    assert_eq!((game.take_notices(), commands(&game)), (vec![], given));
    assert!(standing(&game) == before && replay(&rules, &game.recording().unwrap().to_file()).is_ok());
    let today = rules.fingerprint(game.run().unwrap().state());
    assert_eq!(sections(&disk).1.recording.fingerprint, Some(today));
    let opening = Run::start(rules.content().clone(), game.run().unwrap().state().setup.clone()).unwrap();
    assert_eq!(game.recording().unwrap().fingerprint, Some(rules.fingerprint(opening.state())));
    assert_whole(&game);
}

#[test]
fn a_change_felt_only_before_the_checkpoint_lets_the_earlier_commands_go_so_that_the_rest_are_a_proof() {
    let (disk, mut game) = with_loot();
    play_until(&mut game, |run| run.state().place.depth == 2);
    drop(game);
    let mut update = Update::new();
    update.set(first_monster("mossroot"), "experience", "99");
    let rules = update.rules().unwrap();
    let mut game = open_under(&rules, &disk);
    assert_eq!((game.take_notices(), commands(&game)), (vec![Notice::Updated], vec![]));
    _ = game.apply(STEP);
    assert!(replay(&rules, &game.recording().unwrap().to_file()).is_ok());
}

#[test]
fn the_easier_mode_counts_only_for_a_run_in_it() {
    let tuned = with_more_spared();
    let moves = [false, true].map(|gentle| {
        let mut state = opening();
        state.setup.gentle = gentle;
        tuned.fingerprint(&state) != RULES.fingerprint(&state)
    });
    assert_eq!(moves, [false, true]);
}

#[test]
fn every_retired_id_is_gone_from_content_and_leads_somewhere() {
    let mut retired = Retired::embedded();
    assert_eq!(retired.faults(RULES.content()), Vec::<String>::new());
    let heirs = [("gear.gone", "gone"), ("gear.oldest", "older"), ("gear.older", "watch_sword")];
    retired.replaced.extend(heirs.map(|(line, heir)| (line.into(), heir.parse().unwrap())));
    retired.refunded.extend(["class.warden", "hat.gone", "trait.gone"].map(|line| (line.into(), 1)));
    assert_eq!(
        retired.faults(RULES.content()),
        [
            "`gear.gone` is replaced by nothing that content has",
            "`class.warden` is still in content",
            "`hat.gone` is not a kind and an id",
        ]
    );
}
