//! Which line each of the Haven's people says.

use std::sync::Arc;

use hollowdeep_core::{
    content::*,
    haven::{Entitlement::Full, Profile},
    id::Id,
    run::*,
};
use hollowdeep_tests::{
    fixture::Fixture,
    forged::{self, descend_in},
    game, id,
};

struct Haven(Arc<Content>, Profile);

impl Haven {
    /// Each line is its id, and the rest of its table. The smith says them all.
    fn with(lines: &[(&str, &str)]) -> Self {
        let lines = lines.iter().map(|(id, rest)| format!("[line.{id}]\nwho = 'smith'\n{rest}\n"));
        let toml = format!("[person.smith]\norder = 1\n{}", lines.collect::<String>());
        let content = Fixture::new("##### #<.># #####").toml(&toml).content();
        let profile = Profile::new(&content, 1, Full);
        Self(content, profile)
    }

    fn after(&mut self, change: impl FnOnce(&mut State)) -> &mut Self {
        descend_in(&self.0, &mut self.1, ("cellar", "fighter"), change);
        self
    }

    fn hear(&mut self) -> String {
        self.1.hear(&self.0, id("smith")).map(|line| line.to_string()).unwrap_or_default()
    }
}

fn killed_by(monster: &str) -> impl FnOnce(&mut State) {
    move |run| run.ending = Some(Ending::Died(Blame::Monster(id(monster))))
}

#[test]
fn none_repeats_while_an_unheard_one_fits_and_then_the_oldest_comes_first() {
    let mut haven = Haven::with(&[("low", ""), ("high", "priority = 2"), ("middle", "priority = 1")]);
    let said = [(); 6].map(|()| haven.after(|_| {}).hear());
    assert_eq!(said, ["high", "middle", "low", "high", "middle", "low"]);
}

#[test]
fn between_two_runs_a_person_has_one_line_and_it_is_not_used_up_unless_heard() {
    let mut haven = Haven::with(&[("first", "priority = 1"), ("second", "")]);
    haven.after(|_| {}).after(|_| {});
    assert_eq!([haven.hear(), haven.hear(), haven.after(|_| {}).hear()], ["first", "first", "second"]);
}

#[test]
fn hearing_a_line_again_changes_nothing_even_after_a_run_that_got_nowhere() {
    let mut haven = Haven::with(&[("first", "priority = 1"), ("second", "")]);
    haven.hear();
    let before = haven.after(|run| run.place.depth = 1).1.clone();
    assert_eq!((haven.hear(), haven.1), ("first".into(), before));
}

#[test]
fn a_line_about_the_last_run_fits_only_after_that_run() {
    let mut haven = Haven::with(&[
        ("rat", "if = [{ killed_by = 'rat' }]"),
        ("not_rat", "if = [{ not = { killed_by = 'rat' } }]"),
    ]);
    assert_eq!(haven.hear(), "", "there has been no run");
    haven.after(killed_by("rat"));
    assert_eq!(haven.after(killed_by("dummy")).hear(), "not_rat");
    assert_eq!(haven.after(killed_by("rat")).hear(), "rat");
}

#[test]
fn the_line_of_a_first_waits_until_it_is_heard_and_never_comes_again() {
    let mut haven = Haven::with(&[("page", "if = [{ found = 'note' }]")]);
    let find = |run: &mut State| _ = run.codex.pages.insert(id("note"));
    assert_eq!(haven.after(find).after(|_| {}).hear(), "page");
    assert_eq!(haven.after(find).hear(), "");
}

#[test]
fn cues_of_the_profile_are_asked_as_it_stands() {
    let mut haven =
        Haven::with(&[("rich", "if = [{ coin = 50 }]\nonce = true"), ("unlucky", "if = [{ losses = 2 }]")]);
    assert_eq!(haven.after(|_| {}).hear(), "");
    haven.1.purse.coin = 50;
    assert_eq!([haven.hear(), haven.after(|_| {}).hear()], ["rich", "unlucky"]);
    assert_eq!(haven.after(|run| run.ending = Some(Ending::Left)).hear(), "");
}

#[test]
fn whoever_has_just_been_rescued_speaks_first() {
    let mut profile = forged::fresh();
    for person in game().people.ids() {
        let line = profile.hear(game(), person);
        assert_eq!(line.is_some(), game()[person].captive.is_none(), "{person}");
    }
    forged::rescue(&mut profile, "mossroot", "ratcatcher");
    assert_eq!(profile.greeter(game()), Some(id("ratcatcher")));
    let line = profile.hear(game(), id("ratcatcher")).unwrap();
    assert!(game()[line].cues.contains(&Cue::Rescued(id("ratcatcher"))));
}

#[test]
fn the_games_people_always_have_something_to_say_and_it_fits_a_bubble() {
    for person in game().people.ids() {
        let idle =
            game().lines.iter().filter(|(_, line)| line.who == person && line.cues.is_empty() && !line.once);
        assert!(idle.count() >= 4, "{person}");
    }
    let is_long = |&line: &Id<LineDef>| game().entry(line).unwrap().words.lore.chars().count() > 110;
    assert_eq!(game().lines.ids().filter(is_long).collect::<Vec<_>>(), []);
}
