//! The hero's counters: filled, spent and fading.

use hollowdeep_core::run::*;
use hollowdeep_tests::{fixture::Fixture, id, play::Play, ticks};

/// The ability stores two of at most five tokens, and a draught spends them.
fn start(drawing: &str, toml: &str) -> Play {
    let fixture =
        Fixture::new(drawing).class("pilgrim").ability("{ store = { keyword = 'token', stacks = 2 } }").toml(
            "[keyword.token]
         most = 5
         fades = 50
         [keyword.other]
         most = 5
         [charm.purse]
         grows = ['stats']
         stats = { flasks = 9 }
         triggers = [{ on = 'flask', do = [{ spend = 'token' }] }]",
        );
    let mut play = fixture.toml(toml).start();
    play.charm("purse");
    play
}

const EMPTY: &str = "##### #<.># #####";

fn spend(play: &mut Play) -> &mut Play {
    play.tamper(|state| (state.actors[0].health, state.hero.busy_until) = (1, 0)).press(Command::Flask)
}

fn tokens(play: &Play) -> u8 {
    play.hero().stored(id("token"))
}

#[test]
fn a_counter_fills_to_its_most_and_tells_only_of_a_gain() {
    let mut play = start(EMPTY, "");
    assert_eq!([0; 4].map(|_| tokens(play.ability())), [2, 4, 5, 5]);
    assert_eq!(ticks!(play, Event::Stored { .. }).len(), 3);
}

#[test]
fn spending_empties_it_and_sets_off_its_own_triggers_with_the_number_spent() {
    let toml = "[charm.burst]
                triggers = [
                    { on = 'spend', of = 'token', do = [{ pick = { within = 60, do = [{ per = { of = 'spent', do = [{ damage = 10 }] } }] } }] },
                    { on = 'spend', of = 'other', do = [{ own = [{ shield = 9 }] }] },
                    { on = 'spend', if = [{ tally = { of = 'spent', least = 3 } }], do = [{ wax = 1 }] },
                ]";
    let mut play = start("####### #<.d.># #######", toml);
    spend(spend(play.rouse().charm("burst").ability()).ability().ability());
    spend(&mut play);
    assert_eq!(
        (play.hurts_of_foes(), tokens(&play), play.body().shield, play.wax()),
        (vec![vec![20, 40]], 0, 0, 1)
    );
    assert_eq!(ticks!(play, Event::Spent { .. }).len(), 2);
}

#[test]
fn a_mastery_answers_its_own_charms_spending() {
    let mut play =
        start(EMPTY, "[mastery.purse]\ntriggers = [{ on = 'spend', do = [{ own = [{ shield = 9 }] }] }]");
    assert_eq!(spend(play.charm_at("purse", 2).ability()).body().shield, 9);
}

#[test]
fn it_fades_only_in_a_fight() {
    assert_eq!(tokens(start(EMPTY, "").ability().wait(120)), 2);
    let mut play = start("####### #<.d.># #######", "");
    play.ability();
    assert_eq!([49, 1, 50].map(|ticks| tokens(play.wait(ticks))), [2, 1, 0]);
    assert!(play.hero().counters.is_empty());
}
