//! Multipliers, the sorts of damage that they bear on, and the schools that a foe resists or fears.

use hollowdeep_core::{content::Status, run::*};
use hollowdeep_tests::{fixture::Fixture, id, play::*, ticks};
use rstest::rstest;

const HALL: &str = "######### #<..m..># #########";

/// Its subject stands out of the sword's reach, and the ability hits it for 100.
fn fixture(subject: &str, toml: &str) -> Fixture {
    Fixture::new(HALL)
        .ability("{ pick = { within = 60, do = [{ weapon = 1000 }] } }")
        .edit("damage = 2, every = 10", "damage = 100, every = 10, school = 'fire'")
        .toml("[school.fire]\norder = 1\nfootwork = 'herd'")
        .toml(&format!(
            "[monster.subject]\nhealth = 20000\nradius = 5\ngait = 'rooted'\nattacks = []\n{subject}"
        ))
        .toml(toml)
}

fn burn_once(play: &mut Play) -> &mut Play {
    play.tamper(|state| state.actors[1].statuses[Status::Burn as usize] = state.tick + 10).wait(10)
}

#[test]
fn bonuses_add_and_multipliers_multiply_and_the_view_says_by_how_much() {
    let toml = "[charm.a]\nedges = [{ damage = 50 }, { more = 50 }]\n[charm.b]\nedges = [{ more = 100 }]
                [charm.idle]\nedges = [{ if = ['target_great'], more = 100 }]";
    let mut play = fixture("", toml).start();
    play.rouse().charm("keen").charm("a").charm("b").charm("idle").ability();
    assert_eq!(play.hurts_of_foes(), [[750]]);
    assert_eq!(play.run.view().boost(), (vec![id("a"), id("b")], 300));
}

#[rstest]
#[case("'blows'", [200, 200, 100, 200])]
#[case("'all'", [200, 200, 200, 200])]
#[case("'hits'", [200, 100, 100, 100])]
#[case("'allies'", [100, 100, 100, 200])]
#[case("{ status = 'burn' }", [100, 100, 200, 100])]
#[case("{ status = 'poison' }", [100, 100, 100, 100])]
fn an_edge_bears_on_its_own_sort_of_damage(#[case] of: &str, #[case] hit_blow_burn_ally: [i32; 4]) {
    let toml = format!(
        "[charm.a]
         edges = [{{ of = {of}, more = 100 }}]
         triggers = [{{ on = 'ability', do = [{{ pick = {{ within = 60, do = [{{ damage = 100 }}] }} }}] }}]
         [monster.helper]
         health = 10
         radius = 1
         attacks = ['poke']
         [attack.poke]
         range = 99
         cooldown = 999
         on_hit = [{{ damage = 100 }}]
         [charm.call]
         triggers = [{{ on = 'flask', do = [{{ summon = {{ monster = 'helper' }} }}] }}]"
    );
    let mut play = fixture("", &toml).start();
    burn_once(play.rouse().charm("a").charm("call").ability());
    play.tamper(|state| state.actors[0].health = 1).press(Command::Flask).wait(12);
    assert_eq!(play.hurts(play.foe(0).uid), hit_blow_burn_ally);
}

#[test]
fn an_edge_counts_once_for_each_of_its_tally_up_to_its_most() {
    let toml =
        "[keyword.token]\nmost = 9\n[charm.a]\nedges = [{ per = { stored = 'token' }, most = 3, more = 10 }]";
    let mut play = fixture("", toml).start();
    play.rouse().charm("a").ability();
    for count in [2, 5] {
        play.tamper(|state| state.hero.counters = vec![(id("token"), count)]).ability();
    }
    assert_eq!(play.hurts_of_foes(), [[100, 120, 130]]);
}

#[rstest]
#[case("", [200, 200, 100])]
#[case("resists = ['fire']", [170, 119, 70])]
#[case("fears = ['fire']", [230, 299, 130])]
fn a_school_is_weaker_or_stronger_in_its_edges_blows_and_statuses(
    #[case] affinity: &str,
    #[case] hurts: [i32; 3],
) {
    let toml = "[charm.a]
                school = 'fire'
                edges = [{ more = 100 }]
                triggers = [{ on = 'ability', do = [{ pick = { within = 60, do = [{ damage = 100 }] } }] }]";
    let mut play = fixture(affinity, toml).start();
    assert_eq!(burn_once(play.rouse().charm("a").ability()).hurts_of_foes(), [hurts]);
    assert_eq!(play.run.view().boost().1, hurts[0]);
}

#[test]
fn gear_and_allies_belong_to_schools_too() {
    let toml = "[monster.helper]\nschool = 'fire'\nhealth = 10\nradius = 1\nattacks = ['poke']
                [attack.poke]\nrange = 99\ncooldown = 999\non_hit = [{ damage = 100 }]";
    let sword = "[gear.sword]
                 school = 'fire'
                 triggers = [{ on = 'ability', do = [{ pick = { within = 60, do = [{ damage = 10 }] } }, { summon = { monster = 'helper', power = 200 } }] }]";
    let mut play = fixture("resists = ['fire']", toml).edit("[gear.sword]", sword).start();
    play.rouse().ability().wait(12);
    assert_eq!(play.hurts(play.foe(0).uid), [100, 7, 140]);
}

#[test]
fn stride_keeps_a_wind_up_going_on_the_move() {
    let first_shot = |stride| {
        let toml = format!("[charm.a]\nstats = {{ stride = {stride} }}");
        let mut play =
            Fixture::new("########## #<......d# #.......># ##########").class("archer").toml(&toml).start();
        ticks!(play.charm("a").hold(EAST, 30), Event::Struck { actor: Uid::HERO, .. })[0]
    };
    assert_eq!([0, 25, 500].map(first_shot), [24, 12, 6]);
}
