//! The same content, seed and commands give the same floors and outcome, until the rules version changes.

use std::{collections::BTreeMap, fs, path::PathBuf};

use hollowdeep_core::{RULES_VERSION, content::Content};
use hollowdeep_tests::{
    catalogue,
    fixture::{Fixture, worded},
    game,
    goldens::{GoldenError, Goldens, RENEW, Renewal},
    root,
    snapshot::Snapshots,
};
use rstest::rstest;
use tempfile::TempDir;
use walkdir::WalkDir;

#[test]
fn the_goldens_hold() {
    let (folder, live) = (root().join("tests/goldens"), hollowdeep_content::files().unwrap());
    let goldens = Goldens { folder: Snapshots(&folder), live: &live, rules_version: RULES_VERSION };
    goldens.check().unwrap_or_else(|error| panic!("{error}"));
}

#[test]
fn the_catalogue_shows_the_live_floors() {
    if let Some(difference) = catalogue::difference(Snapshots(&root().join("tests")), game()).unwrap() {
        panic!("{difference}\nThe floors have changed. If that is meant, run `{RENEW}`");
    }
}

#[test]
fn a_catalogue_goes_stale_with_its_content_and_is_renewed() {
    let folder = tempfile::tempdir().unwrap();
    let mut files = hollowdeep_content::files().unwrap();
    for (_, text) in &mut files {
        *text = text.replace("packs = 3", "packs = 2");
    }
    let (tests, thinned) = (Snapshots(folder.path()), Content::load(&files).unwrap());
    catalogue::renew(tests, game()).unwrap();
    assert!(catalogue::difference(tests, &thinned).unwrap().is_some());
    catalogue::renew(tests, &thinned).unwrap();
    assert_eq!(catalogue::difference(tests, &thinned).unwrap(), None);
}

/// Goldens of a small fight, recorded under rules version 1.
struct SmallGoldens {
    folder: TempDir,
    live: Vec<(String, String)>,
}

impl SmallGoldens {
    fn record() -> Self {
        let fight = Fixture::new("###########  #<.r.....>#  #.........#  #.........#  ###########");
        let armed = fight.edit("damage = 0, attack = \"wave\"", "damage = 9, attack = \"cut\"");
        let live = armed.room("way_out", [8, 1], [2, 3]).files();
        let small = Self { folder: tempfile::tempdir().unwrap(), live };
        assert_eq!(small.under(1).renew().unwrap(), Renewal::Everything);
        small
    }

    fn under(&self, rules_version: u32) -> Goldens<'_> {
        Goldens { folder: Snapshots(self.folder.path()), live: &self.live, rules_version }
    }

    fn edit(&self, name: &str, old: &str, new: &str) {
        let folder = self.under(1).folder;
        let text = folder.read(name).unwrap();
        assert!(text.contains(old), "{name} has no `{old}`");
        folder.write(name, &text.replacen(old, new, 1)).unwrap();
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = WalkDir::new(self.folder.path()).into_iter().map(|entry| entry.unwrap().into_path());
        paths.filter(|path| path.is_file()).map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    }
}

/// An edit to the frozen content stands in for a change to the code.
#[rstest]
#[case::a_fight("content/base.toml", "\nhero_stats = {", "\nhero_stats = { damage = 50,", "outcomes.txt")]
#[case::a_floor("content/drawn.toml", "#.........#", "#....O....#", "floors.txt")]
fn a_changed_outcome_is_rewritten_only_under_a_new_rules_version(
    #[case] file: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] told_by: &str,
) {
    let small = SmallGoldens::record();
    small.edit(file, old, new);
    let files = small.files();
    let refused = small.under(1).renew();
    assert!(
        matches!(&refused, Err(GoldenError::OutcomeChanged(at)) if at.starts_with(told_by)),
        "{refused:?}"
    );
    assert!(matches!(small.under(2).check(), Err(GoldenError::OtherVersion(..))));
    assert!(small.files() == files);
    assert_eq!(small.under(2).renew().unwrap(), Renewal::Everything);
    small.under(2).check().unwrap();
}

#[test]
fn live_content_may_be_tuned_without_moving_a_golden() {
    let mut small = SmallGoldens::record();
    let tuned = small.live[0].1.replace("\nhero_stats = {", "\nhero_stats = { damage = 50,");
    assert_ne!(tuned, small.live[0].1);
    small.live[0].1 = tuned;
    assert_eq!(small.under(1).renew().unwrap(), Renewal::Nothing);
}

#[test]
fn state_hashes_alone_are_rewritten_while_the_outcomes_hold() {
    let small = SmallGoldens::record();
    let files = small.files();
    small.edit("state_hashes.txt", "tick 0 ", "tick 0 f");
    assert!(matches!(small.under(1).check(), Err(GoldenError::HashesChanged(_))));
    assert_eq!(small.under(1).renew().unwrap(), Renewal::Hashes);
    assert!(small.files() == files);
}

#[test]
fn a_new_class_needs_runs_and_gets_them_only_while_the_outcomes_hold() {
    let mut small = SmallGoldens::record();
    small.live[0].1 += &worded(
        "[class.newcomer]\norder = 9\nhealth = 100\nspeed = 60\nweapon = 'stick'\nability = 'knack'
        [gear.stick]\nslot = 'weapon'\nper_level = {}\nprice = 100\nsalvage = { material = 'iron', count = 1 }
        weapon = { class = 'newcomer', damage = 9, attack = 'cut' }",
    );
    assert!(
        matches!(small.under(1).check(), Err(GoldenError::Uncovered(pairing)) if pairing.contains("newcomer"))
    );
    small.edit("outcomes.txt", "tick 0 ", "tick 00 ");
    assert!(matches!(small.under(1).renew(), Err(GoldenError::OutcomeChanged(_))));
    small.edit("outcomes.txt", "tick 00 ", "tick 0 ");
    assert_eq!(small.under(1).renew().unwrap(), Renewal::Everything);
    small.under(1).check().unwrap();
}

#[test]
fn every_sort_of_command_is_spelt_and_read_back() {
    use hollowdeep_core::run::{Command::*, Steer};
    let step = Step(Steer(-3, 100));
    let commands =
        [step, step, Replace(1, 5), Replace(1, 5), Skip, Redraw, Choose(1), Target(9), Charm(2), Flask];
    let text = hollowdeep_tests::goldens::spell_commands(&commands);
    assert!(text.starts_with(r#"-3,100*2 {"replace":[1,5]}*2 "skip""#), "{text}");
    assert_eq!(hollowdeep_tests::goldens::parse_commands(&text), Some(commands.into()));
}
