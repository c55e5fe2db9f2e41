//! A released format is frozen: what its bytes mean never changes, and its kept files open whole in every
//! later version.

use std::{fs, path::Path, sync::Arc};

use hollowdeep_bots::{Bot, LONGEST_RUN, ScriptedBot};
use hollowdeep_core::{
    codec,
    content::{Content, Key},
    haven::{Entitlement, Profile},
};
use hollowdeep_save::*;
use hollowdeep_tests::{
    game,
    kept::{self, EXPORT, LAYOUT, RECORDING, SAVES, describe::Description, layout::RENEW, layout_text},
    layout,
};
use rstest::rstest;
use serde_reflection::Registry;

/// An update rescales health, and ends a wind-up whose attack has moved.
const UPDATED: [&str; 3] = [" health:", " doing:", "strike:"];
/// A retired id is paid for in coin or an offer, and a retired prop frees its cell.
const REPAIRED: [&str; 3] = [" coin:", "offers due:", "map:"];

struct OldFile {
    format: u32,
    name: &'static str,
    bytes: Vec<u8>,
    description: String,
}

/// Only the present format may be a draft.
fn frozen_formats() -> impl Iterator<Item = u32> {
    (1..=FORMAT).filter(|&format| format < FORMAT || kept::folder(format).exists())
}

fn committed_layout(format: u32) -> String {
    let json = MIGRATIONS.get(format as usize - 1).map_or(PRESENT_LAYOUT, |migration| migration.layout);
    layout_text::of(&serde_json::from_str(json).unwrap())
}

fn in_every_format(name: &'static str) -> impl Iterator<Item = OldFile> {
    frozen_formats().map(move |format| {
        let folder = kept::folder(format);
        let description = fs::read_to_string(folder.join(kept::description_of(name))).unwrap();
        OldFile { format, name, bytes: fs::read(folder.join(name)).unwrap(), description }
    })
}

fn retired_ids(content: &Content, text: &str) -> impl Iterator<Item = Key> {
    let words = text.split([' ', ',', ':', '[', ']', '\n']).filter_map(|word| word.split_once('.'));
    words.filter_map(|(kind, id)| Key::parse(kind, id)).filter(|&key| content.entry(key).is_none())
}

impl OldFile {
    /// The described lines that `found` lacks. One that is described twice must be found twice.
    fn missing_from(&self, mut found: Description) -> Vec<&str> {
        let mut take = |line| found.0.iter().position(|has| has == line).map(|place| found.0.remove(place));
        self.description.lines().filter(|&line| take(line).is_none()).collect()
    }

    /// Before content has had a say, nothing at all may be missing.
    fn assert_stores(&self, found: Description) {
        assert_eq!(self.missing_from(found), [""; 0], "{} of format {}", self.name, self.format);
    }

    /// What `game` lacks, less what docs/saves.md lets an update change.
    fn lost_by(&self, game: &SaveGame, is_updated: bool) -> Vec<&str> {
        let is_retired = |line: &str| retired_ids(game.content(), line).next().is_some();
        let is_repaired = self.description.lines().any(is_retired);
        let among = |facts: [&str; 3], line: &str| facts.iter().any(|fact| line.contains(fact));
        let mut lost = self.missing_from(Description::of_game(game));
        lost.retain(|line| {
            !(is_retired(line) || is_updated && among(UPDATED, line) || is_repaired && among(REPAIRED, line))
        });
        lost
    }

    fn sections(&self) -> (StoredProfile, Option<StoredRun>) {
        let Contents::Save { profile, run } = self.contents() else { panic!("{} is no save", self.name) };
        (*profile, run.map(|run| *run))
    }

    fn contents(&self) -> Contents {
        let file = StoredFile::read(&self.bytes).unwrap();
        assert_eq!(file.format, self.format);
        file.contents
    }

    /// Returns the game, and whether the player was told of an update.
    fn open_whole(&self, content: &Arc<Content>, home: &Path) -> (SaveGame, bool) {
        fs::write(home.join(CURRENT), &self.bytes).unwrap();
        let mut game = open(content, home);
        let notices = game.take_notices();
        assert!(notices.iter().all(|notice| *notice == Notice::Updated), "{}: {notices:?}", self.name);
        assert_eq!(self.lost_by(&game, !notices.is_empty() || !game.is_running()), [""; 0], "{}", self.name);
        let (stored, run) = self.sections();
        assert!(game.profile().purse.coin >= stored.profile.purse.coin);
        assert!(
            game.run().map(|run| run.view().hero().purse.coin)
                >= run.map(|run| run.recording.state.hero.purse.coin)
        );
        (game, !notices.is_empty())
    }
}

fn open(content: &Arc<Content>, home: &Path) -> SaveGame {
    let folder = Arc::new(Folder::claim(home).unwrap());
    SaveGame::open(Rulebook::new(content.clone()), folder, Entitlement::Full, 99).unwrap()
}

/// Finishes the suspended run, or else a new one, and finds it banked after a restart.
fn play_to_an_end(mut game: SaveGame, home: &Path) {
    let (content, runs) = (game.content().clone(), game.profile().runs);
    if !game.is_running() {
        game.start(content.worlds_in_order()[0], content.classes.ids().next().unwrap(), 1).unwrap();
    }
    let mut band = ScriptedBot::band(1);
    while let Some(run) = game.run().filter(|run| run.ending().is_none()) {
        assert!(run.state().tick < LONGEST_RUN, "the run cannot be finished");
        game.apply(band.choose(run.view())).unwrap();
    }
    let profile = game.profile().clone();
    assert_eq!(profile.runs, runs + u32::from(game.kind().unwrap().banks()));
    drop(game);
    let mut reopened = open(&content, home);
    assert_eq!(reopened.take_notices(), []);
    assert!(*reopened.profile() == profile && reopened.haul().is_some());
}

#[test]
fn the_committed_layout_is_that_of_the_stored_types() {
    let (committed, traced) =
        (committed_layout(FORMAT), layout_text::of(&kept::layout::of_stored_types().unwrap()));
    let change = layout_text::first_break(&committed, &traced).unwrap_or("something was added".into());
    assert!(
        committed == traced,
        "{change}: see \"Changing a stored type\" in docs/saves.md, and run `{RENEW}`"
    );
}

#[test]
fn a_frozen_format_is_decoded_by_the_layout_that_it_was_frozen_with() {
    let frozen = |format| fs::read_to_string(kept::folder(format).join(LAYOUT)).unwrap();
    assert_eq!(committed_layout(1), frozen(1));
    for format in frozen_formats() {
        assert_eq!(
            layout_text::first_break(&frozen(format), &committed_layout(format)),
            None,
            "format {format}"
        );
    }
}

macro_rules! planted {
    ($inner:tt, $outer:tt) => {{
        #[allow(dead_code)]
        #[derive(serde::Deserialize)]
        enum Inner $inner
        #[allow(dead_code)]
        #[derive(serde::Deserialize)]
        struct Outer $outer
        assert!(layout!(&(); Outer).unwrap_err().to_string().contains("Inner"), "an unlisted enum is named");
        layout!(&(); Outer, Inner).unwrap()
    }};
}

/// Whether `keep layout` takes `now` in the place of `was`: in a draft, and in a frozen format.
fn renews(was: &Registry, now: &Registry) -> [bool; 2] {
    [false, true].map(|is_frozen| {
        let file = tempfile::NamedTempFile::new().unwrap();
        kept::layout::renew(file.path(), was, false).unwrap();
        let is_renewed = kept::layout::renew(file.path(), now, is_frozen).is_ok();
        let written: Registry = serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
        assert_eq!(&written, if is_renewed { now } else { was });
        is_renewed
    })
}

#[test]
fn each_sort_of_change_shows_in_a_layout_and_only_an_appended_variant_needs_no_new_format() {
    let was = planted!({ A, B(u8) }, { one: u8, two: u8, deep: Vec<Option<[Inner; 2]>> });
    let appended = planted!({ A, B(u8), C }, { one: u8, two: u8, deep: Vec<Option<[Inner; 2]>> });
    assert_ne!(layout_text::of(&was), layout_text::of(&appended));
    assert_eq!(renews(&was, &appended), [true, true]);
    let breaking = [
        planted!({ B(u8), A }, { one: u8, two: u8, deep: Vec<Option<[Inner; 2]>> }),
        planted!({ A, C, B(u8) }, { one: u8, two: u8, deep: Vec<Option<[Inner; 2]>> }),
        planted!({ A, B(i8) }, { one: u8, two: u8, deep: Vec<Option<[Inner; 2]>> }),
        planted!({ A, B(u8) }, { two: u8, one: u8, deep: Vec<Option<[Inner; 2]>> }),
        planted!({ A, B(u8) }, { one: u8, deep: Vec<Option<[Inner; 2]>> }),
        planted!({ A, B(u8) }, { one: u8, two: u8, deep: Vec<Option<[Inner; 2]>>, last: u8 }),
        planted!({ A, B(u8) }, { one: u8, two: u8, deep: Vec<Option<[Inner; 3]>> }),
        Registry::new(),
    ];
    for now in &breaking {
        assert_eq!(renews(&was, now), [true, false], "{}", layout_text::of(now));
    }
}

#[rstest]
fn a_name_may_be_added_anywhere_in_its_set_but_never_dropped(#[values("Status", "Deed")] set: &str) {
    let today = kept::layout::of_stored_types().unwrap();
    let mut fewer = today.clone();
    let Some(serde_reflection::ContainerFormat::Enum(names)) = fewer.get_mut(&format!("{set}.names")) else {
        panic!("it is not listed")
    };
    names.remove(&3);
    *names = (0..).zip(names.values().cloned()).collect();
    assert_eq!([renews(&fewer, &today), renews(&today, &fewer)], [[true, true], [true, false]]);
}

#[rstest]
fn a_kept_save_opens_whole_and_plays_to_an_end(#[values(0, 1, 2, 3, 4, 5)] nth: usize) {
    for kept in in_every_format(SAVES[nth]) {
        let (stored, run) = kept.sections();
        let run = run.as_ref().map(|run| (run.kind, &run.recording.state, run.haul.as_ref()));
        kept.assert_stores(Description::of(&stored.profile, run));
        let home = tempfile::tempdir().unwrap();
        play_to_an_end(kept.open_whole(game(), home.path()).0, home.path());
        let mut files =
            fs::read_dir(home.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
        assert!(kept.format == FORMAT || files.any(|file| file == kept.bytes), "the old file is kept");
    }
}

#[test]
fn a_kept_export_is_imported_whole_and_plays_to_an_end() {
    for kept in in_every_format(EXPORT) {
        let Contents::Progress { profile } = kept.contents() else { panic!("it is no export") };
        kept.assert_stores(Description::of(&profile, None));
        let home = tempfile::tempdir().unwrap();
        let mut game = open(game(), home.path());
        game.import(&kept.bytes).unwrap();
        assert_eq!(kept.lost_by(&game, false), [""; 0]);
        assert!(game.profile().purse.coin >= profile.purse.coin);
        play_to_an_end(game, home.path());
    }
}

#[test]
fn a_kept_recording_is_read_whole_and_is_the_run_that_its_history_names() {
    for (kept, ended) in in_every_format(RECORDING).zip(in_every_format("ended.save")) {
        let recording = Recording::from_file(&kept.bytes).unwrap();
        kept.assert_stores(Description::of_recording(&recording));
        let home = tempfile::tempdir().unwrap();
        drop(ended.open_whole(game(), home.path()));
        let reopened = open(game(), home.path());
        let won = reopened.profile().records.history.last().unwrap();
        assert!(recording.is_of(won) && reopened.recording().unwrap().is_of(won));
        let late = in_every_format("late.save").find(|late| late.format == kept.format).unwrap();
        let history = late.sections().0.profile.records.history;
        assert!(history.iter().all(|record| recording.is_of(record) == (record.number == won.number)));
    }
}

/// Format 1's runs were played under rules version 2. They are watched as films, and a suspended one goes on from
/// its stored state, on the floor that it was on.
#[test]
fn the_runs_of_format_1_are_of_other_rules_and_their_players_are_told_of_the_update() {
    let (rules, of_format_1) = (Rulebook::new(game().clone()), |name| in_every_format(name).next().unwrap());
    assert_eq!(replay(&rules, &of_format_1(RECORDING).bytes).unwrap_err(), ReplayError::OtherRules);
    for kept in ["mid-floor.save", "mid-boss.save", "choice-open.save", "late.save"].map(of_format_1) {
        let (home, stored) = (tempfile::tempdir().unwrap(), kept.sections().1.unwrap().recording);
        let (game, is_updated) = kept.open_whole(game(), home.path());
        let run = game.run().unwrap();
        assert!(is_updated && run.state().floor.grid == stored.state.floor.grid, "{}", kept.name);
        let proof = game.recording().unwrap().to_file();
        assert_eq!(replay(&rules, &proof).map(|run| run.hash()), Ok(run.hash()), "{}", kept.name);
    }
}

#[test]
fn a_run_of_format_1_goes_on_with_every_charm_and_a_candle_that_has_never_burnt() {
    for name in ["mid-floor.save", "mid-boss.save", "choice-open.save", "late.save"] {
        let (kept, home) = (in_every_format(name).next().unwrap(), tempfile::tempdir().unwrap());
        let (stored, game) =
            (kept.sections().1.unwrap().recording.state, kept.open_whole(game(), home.path()).0);
        let view = game.run().unwrap().view();
        assert_eq!(view.hero().charms.len(), stored.hero.charms.len(), "{name}");
        assert_eq!(
            view.candle().wax,
            (1..=view.depth()).map(|depth| view.grant(depth)).sum::<u32>(),
            "{name}"
        );
        assert!(view.content().schools.ids().all(|school| view.hero().has_school(school)), "{name}");
    }
}

#[test]
fn every_charm_and_piece_of_gear_in_a_kept_save_is_still_there_or_has_a_replacement() {
    let text: String = SAVES.into_iter().flat_map(in_every_format).map(|kept| kept.description).collect();
    let gone = retired_ids(game(), &text).filter(|key| ["charm", "gear"].contains(&key.kind));
    let (retired, gone): (_, Vec<_>) = (Retired::embedded(), gone.map(|key| key.to_string()).collect());
    assert!(!gone.is_empty() && gone.iter().all(|id| retired.replaced.contains_key(id)), "{gone:?}");
}

/// A stand-in for a later version: half of the charms, affixes and materials are retired.
#[test]
fn kept_saves_open_whole_under_other_content() {
    let is_retired = |key: &Key| ["charm", "affix", "material"].contains(&key.kind);
    let is_unique = |key: &Key| game().entries().filter(|(other, _)| other.id == key.id).count() == 1;
    let keys = game().entries().map(|(key, _)| key);
    let retired: Vec<_> = keys.filter(is_retired).filter(is_unique).step_by(2).collect();
    let later = |text: &str| {
        let mut text = text.to_owned();
        for Key { id, .. } in &retired {
            for (before, after) in [("\"", "\""), (".", "]"), (".", ".")] {
                text = text.replace(&format!("{before}{id}{after}"), &format!("{before}{id:.22}_2{after}"));
            }
        }
        text
    };
    let files: Vec<_> =
        hollowdeep_content::files().unwrap().into_iter().map(|(name, text)| (name, later(&text))).collect();
    let content = Arc::new(Content::load(&files).unwrap_or_else(|faults| panic!("{faults}")));
    for kept in SAVES[1..].iter().flat_map(|name| in_every_format(name)) {
        assert!(kept.open_whole(&content, tempfile::tempdir().unwrap().path()).1, "{}", kept.name);
    }
}

#[test]
fn a_planted_loss_is_noticed() {
    let kept = in_every_format(EXPORT).next().unwrap();
    let new_game = || SaveGame::new(game().clone(), Entitlement::Full, 1);
    let mut game = new_game();
    game.import(&kept.bytes).unwrap();
    let sound = game.profile().clone();
    let losses: [fn(&mut Profile); 6] = [
        |profile| profile.stash.iter_mut().for_each(|held| held.gear.affixes[0] = None),
        |profile| profile.traits.clear(),
        |profile| profile.vows.clear(),
        |profile| profile.feats.earned.clear(),
        |profile| profile.records.dailies.clear(),
        |profile| profile.records.history.iter_mut().for_each(|record| record.depth += 1),
    ];
    for (nth, lose) in losses.iter().enumerate() {
        let mut profile = sound.clone();
        lose(&mut profile);
        let mut game = new_game();
        game.import(&seal(FileKind::Progress, &[codec::encode(&profile)])).unwrap();
        assert!(!kept.lost_by(&game, true).is_empty(), "loss {nth}");
    }
}

#[test]
fn a_kept_folder_is_never_written_again() {
    let folder = tempfile::tempdir().unwrap();
    assert!(kept::write(folder.path()).unwrap_err().to_string().contains("is frozen"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
