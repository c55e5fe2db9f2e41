//! Veterans and third phases come only under their laws, and add to what a monster does.

use hollowdeep_core::{content::*, run::*};
use hollowdeep_tests::{fixture::Fixture, game, id, play::Play, ticks};

const MOVES: &str = "
    [attack.old_trick]
    windup = 20
    cooldown = 30
    range = 100
    shape = { circle = 4 }
    [attack.new_trick]
    windup = 20
    cooldown = 30
    range = 100
    shape = { circle = 4 }
    [vow.scars]
    order = 1
    laws = [{ veterans = 100 }]
    [vow.some_scars]
    order = 2
    laws = [{ veterans = 50 }]
    [vow.last_word]
    order = 3
    laws = ['third_phases']
    [monster.subject]
    health = 200
    radius = 5
    gait = 'rooted'
    attacks = ['old_trick']";

fn under(vow: Option<&str>, drawing: &str, rest: &str) -> Fixture {
    Fixture::new(drawing).toml(MOVES).toml(rest).setup(|setup| setup.vows.extend(vow.map(id)))
}

fn tricks(play: &Play) -> [bool; 2] {
    ["old_trick", "new_trick"]
        .map(|trick| !ticks!(play, Event::WoundUp { attack, .. } if attack == id(trick)).is_empty())
}

const VETERAN: &str = "[veteran.subject]\nattacks = ['new_trick']\nstats = { health = 50 }";
const BOSS: &str = "boss = { enrages_below = 60 }
    [veteran.subject]
    below = 30
    attacks = ['new_trick']
    do = [{ wax = 7 }]";

#[test]
fn a_veteran_keeps_its_moves_and_has_one_more() {
    let seen = [None, Some("scars"), Some("last_word")].map(|vow| {
        let mut play = under(vow, "####### #<.m.># #######", VETERAN).class("pilgrim").start();
        play.wait(120);
        (tricks(&play), play.foe(0).full_health, play.run.view().figures().any(|figure| figure.is_veteran))
    });
    let plain = ([true, false], 200, false);
    assert_eq!(seen, [plain, ([true, true], 300, true), plain]);
}

#[test]
fn a_share_of_them_is_drawn_by_the_seed() {
    let drawing = "########## #<mmmmmmd# #>mmmmmmd# ##########";
    let drawn = |seed| {
        let play = under(Some("some_scars"), drawing, VETERAN).setup(|setup| setup.seed = seed).start();
        let monsters = play.state().actors.iter().filter_map(|actor| actor.monster);
        assert!(
            monsters.clone().all(|it| !it.is_veteran || it.def == id("subject")),
            "a dummy has no veteran"
        );
        monsters.filter(|it| it.is_veteran).count()
    };
    let counts: Vec<_> = (0..20).map(drawn).collect();
    assert!(
        (100..=140).contains(&counts.iter().sum::<usize>()) && counts.iter().any(|&count| count != counts[0])
    );
}

#[test]
fn a_third_phase_begins_once_and_only_under_its_law() {
    let seen = [None, Some("scars"), Some("last_word")].map(|vow| {
        let mut play = under(vow, "##### #<m># #####", BOSS).start();
        play.until(|state| state.actors[1].health <= 60);
        let before = (tricks(&play)[1], play.wax());
        play.wait(60);
        (before, tricks(&play)[1], play.wax(), ticks!(play, Event::Enraged { .. }).len())
    });
    let plain = ((false, 0), false, 0, 1);
    assert_eq!(seen, [plain, plain, ((false, 0), true, 7, 2)]);
}

#[test]
fn entries_that_could_not_work_are_refused() {
    let faults =
        |rest: &str| Content::load(&under(None, "##### #<m># #####", rest).files()).unwrap_err().to_string();
    assert!(faults("[veteran.nobody]").contains("needs a monster with the same id"));
    assert!(faults("[veteran.subject]\nbelow = 20").contains("only a boss has"));
    assert!(faults(&BOSS.replace("below = 30", "below = 70")).contains("under its `enrages_below`"));
    let eight = ["'new_trick'"; 8].join(", ");
    assert!(faults(&format!("[veteran.subject]\nattacks = [{eight}]")).contains("it may have 8"));
    let heavy = "[veteran.subject]\nattacks = ['maul']\n[attack.maul]\nrange = 9\non_hit = [{ damage = 16 }]";
    assert!(faults(heavy).contains("veteran.subject.attacks[0]: a blow with no telegraph"));
}

#[test]
fn every_monster_and_boss_of_the_game_has_one() {
    let bosses = game().monsters.iter().filter(|(_, def)| def.boss.is_some()).map(|(id, _)| id);
    let met = game().worlds.iter().flat_map(|(_, world)| game().monsters_of(world));
    assert_eq!(met.chain(bosses).filter(|id| game().get(id.veteran()).is_none()).collect::<Vec<_>>(), []);
}
