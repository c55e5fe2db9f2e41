//! A format is frozen: its layout never changes, and its kept files open whole in every later version.
//! Nothing here depends on how a run turns out.

use std::{collections::BTreeSet, fs, path::Path, sync::Arc};

use hollowdeep_bots::{Bot, LONGEST_RUN, ScriptedBot};
use hollowdeep_core::{
    RULES_VERSION, codec,
    content::{Content, Key},
    haven::{Entitlement, Profile},
    run::Ending,
};
use hollowdeep_save::*;
use hollowdeep_tests::{
    game,
    kept::{self, EXPORT, LAYOUT, RECORDING, SAVES, describe::Description},
    layout,
};
use rstest::rstest;

/// A migration rescales health, and ends a wind-up whose attack has moved.
const MIGRATED: [&str; 3] = [" health:", " doing:", "strike:"];
/// A retired id is paid for in coin or an offer, and a retired prop frees its cell.
const MENDED: [&str; 3] = [" coin:", "offers due:", "map:"];

struct Kept {
    format: u32,
    name: &'static str,
    bytes: Vec<u8>,
    description: String,
}

fn in_every_format(name: &'static str) -> impl Iterator<Item = Kept> {
    (1..=FORMAT).map(move |format| {
        let folder = kept::folder(format);
        let description = fs::read_to_string(folder.join(kept::description_of(name))).unwrap();
        Kept { format, name, bytes: fs::read(folder.join(name)).unwrap(), description }
    })
}

fn names_a_retired_id(content: &Content, line: &str) -> bool {
    let words = line.split([' ', ',', ':', '[', ']']).filter_map(|word| word.split_once('.'));
    words.filter_map(|(kind, id)| Key::parse(kind, id)).any(|key| content.entry(key).is_none())
}

impl Kept {
    /// The described lines that `found` lacks. One that is described twice must be found twice.
    fn missing_from(&self, mut found: Description) -> Vec<&str> {
        let mut take = |line| found.0.iter().position(|has| has == line).map(|place| found.0.remove(place));
        self.description.lines().filter(|&line| take(line).is_none()).collect()
    }

    /// Before content has had a say, nothing at all may be missing.
    fn assert_stores(&self, found: Description) {
        assert_eq!(self.missing_from(found), [""; 0], "{} of format {}", self.name, self.format);
    }

    /// What `game` lacks, less what docs/saves.md lets a migration change.
    fn lost_by(&self, game: &Game, is_migrated: bool) -> Vec<&str> {
        let is_retired = |line: &str| names_a_retired_id(game.content(), line);
        let is_mended = self.description.lines().any(is_retired);
        let among = |facts: [&str; 3], line: &str| facts.iter().any(|fact| line.contains(fact));
        let mut lost = self.missing_from(Description::of_game(game));
        lost.retain(|line| {
            !(is_retired(line) || is_migrated && among(MIGRATED, line) || is_mended && among(MENDED, line))
        });
        lost
    }

    fn sections(&self) -> (StoredProfile, Option<StoredRun>) {
        let sections = unseal(FileKind::Save, &self.bytes).unwrap();
        let section = |place: usize| sections.get(place).cloned().map(Result::unwrap);
        (codec::decode(&section(0).unwrap()).unwrap(), section(1).map(|run| codec::decode(&run).unwrap()))
    }

    /// Returns the game, and whether it was migrated.
    fn open_whole(&self, content: &Arc<Content>, home: &Path) -> (Game, bool) {
        fs::write(home.join(CURRENT), &self.bytes).unwrap();
        let mut game = open(content, home);
        let notices = game.take_notices();
        assert!(notices.iter().all(|notice| *notice == Notice::Migrated), "{}: {notices:?}", self.name);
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

fn open(content: &Arc<Content>, home: &Path) -> Game {
    let folder = Arc::new(Folder::claim(home).unwrap());
    Game::open(Rulebook::new(content.clone()), folder, Entitlement::Full, 99).unwrap()
}

/// Finishes the suspended run, or else a new one, and finds it banked after a restart.
fn play_to_an_end(mut game: Game, home: &Path) {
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
fn the_stored_layout_is_that_of_its_format() {
    let advice = "see \"Changing a stored type\" in docs/saves.md";
    let frozen = fs::read_to_string(kept::folder(FORMAT).join(LAYOUT))
        .unwrap_or_else(|_| panic!("format {FORMAT} has no kept folder; {advice}"));
    let traced = kept::layout::of_stored_types().unwrap();
    let first = frozen.lines().zip(traced.lines()).enumerate().find(|(_, (was, is))| was != is);
    let first = first.map(|(place, (was, is))| format!("line {}, `{was}`, is now `{is}`", place + 1));
    assert!(
        frozen == traced,
        "format {FORMAT} is frozen, yet {}; {advice}",
        first.unwrap_or("it runs on".into())
    );
}

#[test]
fn each_sort_of_change_shows_in_a_layout() {
    macro_rules! planted {
        ($inner:tt, $outer:tt) => {{
            #[allow(dead_code)]
            #[derive(serde::Deserialize)]
            enum Inner $inner
            #[allow(dead_code)]
            #[derive(serde::Deserialize)]
            struct Outer $outer
            assert!(layout!(Outer).unwrap_err().to_string().contains("Inner"), "an unlisted enum is named");
            layout!(Outer, Inner).unwrap()
        }};
    }
    let layouts = [
        planted!({ A, B(u8) }, { one: u8, two: u8, deep: Vec<Option<[Inner; 2]>> }),
        planted!({ B(u8), A }, { one: u8, two: u8, deep: Vec<Option<[Inner; 2]>> }),
        planted!({ A, B(u8), C }, { one: u8, two: u8, deep: Vec<Option<[Inner; 2]>> }),
        planted!({ A, B(i8) }, { one: u8, two: u8, deep: Vec<Option<[Inner; 2]>> }),
        planted!({ A, B(u8) }, { two: u8, one: u8, deep: Vec<Option<[Inner; 2]>> }),
        planted!({ A, B(u8) }, { one: u8, deep: Vec<Option<[Inner; 2]>> }),
        planted!({ A, B(u8) }, { one: u8, two: u8, deep: Vec<Option<[Inner; 3]>> }),
    ];
    assert_eq!(BTreeSet::from_iter(&layouts).len(), layouts.len());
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
        let section = unseal(FileKind::Progress, &kept.bytes).unwrap().remove(0).unwrap();
        let profile: Profile = codec::decode(&section).unwrap();
        kept.assert_stores(Description::of(&profile, None));
        let home = tempfile::tempdir().unwrap();
        let mut game = open(game(), home.path());
        game.import(&kept.bytes).unwrap();
        assert_eq!(kept.lost_by(&game, false), [""; 0]);
        assert!(game.profile().purse.coin >= profile.purse.coin);
        play_to_an_end(game, home.path());
    }
}

/// Commands mean nothing under other rules, so there a recording is read and says why it cannot be watched.
#[test]
fn a_kept_recording_is_read_whole_and_replays_under_its_own_rules() {
    for kept in in_every_format(RECORDING) {
        let recording = Recording::from_file(&kept.bytes).unwrap();
        kept.assert_stores(Description::of_recording(&recording));
        let rules = Rulebook::new(game().clone());
        let expected = recording.beginning(&rules).map(|_| Some(Ending::Won));
        assert_eq!(replay(&rules, &kept.bytes).map(|run| run.ending()), expected);
        assert!(expected.is_err() || kept.bytes[12..16] == RULES_VERSION.to_le_bytes());
    }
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
    let mut game = Game::new(game().clone(), Entitlement::Full, 1);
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
