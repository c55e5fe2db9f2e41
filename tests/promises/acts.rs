//! What a run draws and what an act adds: its omen, its strewn props, its monsters' rivals and its finale.

use std::collections::BTreeSet;

use hollowdeep_core::{
    content::*,
    floor::{self, Floor},
    rng::FloorSeed,
    run::*,
};
use hollowdeep_tests::{cheats, fixture::Fixture, id};

/// The floor of rooms and the last arena lie in an act.
fn deep() -> Fixture {
    Fixture::new("###### #<.d># ######")
        .class("pilgrim")
        .edit("{ layout.rooms", "{ act = 'deep', layout.rooms")
        .edit("\"fixture\", health = 200", "\"fixture\", act = 'deep', health = 200")
        .toml("[act.deep]\nomen = 'gloom'\nstrewn = ['crack']\n[prop.crack]\ninert = true")
        .toml("[omen.gloom]\nhero = { stats = { armour = 7 } }\nmonsters = { stats = { armour = 9 } }")
}

fn second_floor(content: &Content, seed: u64) -> Floor {
    floor::generate(content, id("cellar"), FloorSeed { seed, depth: 2, way: 0 }).unwrap()
}

#[test]
fn an_act_s_omen_holds_beside_the_floor_s_own_but_not_in_shelter_or_an_arena() {
    let mut play = deep().start();
    let armour = |run: &Run| run.view().body().derived.stats.armour.0;
    assert_eq!(armour(&play.run), 0);
    cheats::skip_down(&mut play.run, 0);
    assert_eq!(armour(&play.run), 0);
    play.run.probe().enter_room(1);
    let own = play.wait(1).state().floor.omen.unwrap();
    for mut run in [cheats::resumed(&play.run), play.run.clone()] {
        assert_eq!((armour(&run), run.state().actors[1].derived.stats.armour.0), (7, 9));
        assert!(run.probe().perks(0).ends_with(&[own, id("gloom")].map(PerkId::OmenOnHero)));
        assert!(run.probe().perks(1).ends_with(&[own, id("gloom")].map(PerkId::OmenOnMonsters)));
    }
    play.run.probe().enter_floor(3, 0);
    assert_eq!((armour(&play.run), play.foe(0).derived.stats.armour.0), (0, 0));
}

#[test]
fn its_props_lie_in_each_room_that_is_not_sheltered() {
    let content = deep().content();
    for seed in 0..10 {
        let floor = second_floor(&content, seed);
        let cracks = floor.props.iter().filter(|prop| prop.def == id("crack"));
        assert_eq!(cracks.map(|prop| floor.room_at(prop.cell)).collect::<Vec<_>>(), [1, 2, 3].map(Some));
    }
}

/// Four rats or two dummies, and a den of four rats that `more` may restrict.
fn rivals(more: &str) -> Fixture {
    Fixture::new("#### #<># ####")
        .edit(
            "count = 2 }, { monster = \"dummy\" }",
            "count = 4 }, { monster = 'dummy', count = 2, instead_of = 'rat' }",
        )
        .edit("omens = [", &format!("encounters = [{{ encounter = 'den'{more} }}]\nomens = ["))
        .toml("[encounter.den]\nrows = ['.......', '.r...r.', '...O...', '.r...r.', '.......']")
        .toml("legend.r = { monster = 'rat' }")
}

/// Who the run has drawn, and who is in its den if it has one.
fn cast(content: &Content, seed: u64) -> (String, Option<usize>) {
    let (floor, roster) =
        (second_floor(content, seed), floor::roster(&content[id::<WorldDef>("cellar")], seed));
    assert!(roster.len() == 1 && floor.spawns.iter().all(|spawn| spawn.monster == roster[0].monster));
    let den = floor.rooms.iter().position(|room| room.encounter.is_some());
    let in_den = den.map(|den| floor.spawns.iter().filter(|spawn| spawn.room == Some(den as u8)).count());
    (roster[0].monster.to_string(), in_den)
}

fn casts(fixture: Fixture) -> Vec<(String, Option<usize>)> {
    let content = fixture.content();
    Vec::from_iter(BTreeSet::from_iter((0..12).map(|seed| cast(&content, seed))))
}

#[test]
fn the_rival_that_was_drawn_takes_its_share_of_the_places_in_an_encounter() {
    assert_eq!(casts(rivals("")), [("dummy".into(), Some(2)), ("rat".into(), Some(4))]);
}

#[test]
fn an_encounter_with_a_monster_is_dealt_only_to_a_run_that_has_it() {
    assert_eq!(casts(rivals(", with = 'rat'")), [("dummy".into(), None), ("rat".into(), Some(4))]);
}

#[test]
fn a_pack_and_a_room_keep_to_their_depths() {
    let content = Fixture::new("#### #<># ####")
        .edit("\"rat\", count = 2", "'rat', count = 2, to = 1")
        .edit(
            "[{ room = \"hall\" }]",
            "[{ room = 'hall' }, { room = 'ring', depth = 4 }, { room = 'way_out', depth = 2 }]",
        )
        .content();
    let floors: Vec<_> = (0..12).map(|seed| second_floor(&content, seed)).collect();
    let met = floors.iter().flat_map(|floor| &floor.spawns).map(|spawn| spawn.monster);
    assert_eq!(BTreeSet::from_iter(met), BTreeSet::from([id("dummy")]));
    let rooms = floors.iter().flat_map(|floor| &floor.rooms).map(|room| room.def);
    assert_eq!(BTreeSet::from_iter(rooms), BTreeSet::from(["porch", "hall", "way_out"].map(id)));
}

#[test]
fn a_floor_can_end_in_an_encounter_whose_middle_is_taken() {
    let content = rivals("").edit("kinds = 3 }", "kinds = 3, ends_in_encounter = true }").content();
    for seed in 0..10 {
        let floor = second_floor(&content, seed);
        let den = floor.rooms.iter().find(|room| room.encounter.is_some()).unwrap().rect;
        assert!(den.contains(floor.stairs) && floor.check(&content).is_ok());
        assert!(floor.props.iter().any(|chest| chest.gives == floor.reward && den.contains(chest.cell)));
    }
}

#[test]
fn a_worlds_own_omen_holds_in_its_arenas_too() {
    let fixture = hollowdeep_tests::fixture::Fixture::new("##### #<d># #####");
    let ruled = fixture.clone().edit("[world.cellar]", "[world.cellar]\nomen = 'rule'");
    let ruled =
        ruled.toml("[omen.rule]\nhero = { stats = { health = 7 } }\nmonsters = { stats = { health = 10 } }");
    let healths =
        [fixture, ruled].map(|it| it.start()).map(|play| (play.body().full_health, play.foe(0).full_health));
    assert_eq!(healths, [(100, 1000), (107, 1100)]);
}
