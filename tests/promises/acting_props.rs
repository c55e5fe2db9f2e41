//! Props that a blow or a bump sets off, and the effects that make use of props.

use std::collections::BTreeSet;

use hollowdeep_core::{content::*, floor::Tile, geom::*, run::*};
use hollowdeep_tests::{cheats, fixture::Fixture, id, play::*, ticks};
use rstest::rstest;

use crate::parsed;

const ARMS: &str = "
    [attack.sweep]
    shape = { circle = 80 }
    on_hit = [{ damage = 1 }]
    [attack.wind]
    shape = { circle = 80 }
    [attack.hymn]
    shape = { circle = 80 }
    hits = 'friends'
    on_hit = [{ heal = 1 }]
    [attack.sling]
    then = [{ shoot = { shot = 'stone' } }]
    [shot.stone]
    speed = 240
    radius = 2
    range = 150
    pierce = 3
    on_hit = [{ damage = 2 }]
    [attack.ram]
    windup = 2
    charge = true
    shape = { line = { length = 120, width = 12 } }
    on_hit = [{ damage = 1 }]
    [attack.blast]
    windup = 5
    shape = { circle = 28 }
    hits = 'all'
    on_hit = [{ damage = 3 }]
    [attack.mark]
    windup = 99
    shape = { circle = 4 }
";
const LANE: &str = "######### #<.d.K..# #......># #########";

/// `K` is a keg, with these fields.
fn yard(drawing: &str, keg: &str) -> Fixture {
    let fixture = Fixture::new(drawing).class("pilgrim").arena("legend.K = { prop = 'keg' }");
    fixture.toml(ARMS).toml(&format!("[prop.keg]\n{keg}"))
}

/// The column of each prop that has been set off or used up, in order.
fn struck(play: &Play) -> Vec<i32> {
    let column = |(_, event): &(u32, Event)| match event {
        Event::PropStruck { cell, .. } => Some(cell.col),
        _ => None,
    };
    play.log.iter().filter_map(column).collect()
}

fn cast(play: &mut Play, attack: &str, actor: usize, wild: Option<Blame>) {
    play.run.probe().cast(id(attack), actor, Vec2::RIGHT, wild);
    play.wait(1).until(|state| state.strikes.is_empty() && state.shots.is_empty()).wait(2);
}

fn bump(play: &mut Play) {
    cheats::put_hero(&mut play.run, Cell::new(4, 1).centre());
    play.hold(EAST, 4);
}

fn omen() -> Option<Blame> {
    Some(Blame::Omen(id("calm")))
}

#[rstest]
#[case::a_bump(bump, &["touch"])]
#[case::the_heros_shape(|play: &mut Play| cast(play, "sweep", 0, None), &["hero"])]
#[case::the_heros_shot(|play: &mut Play| cast(play, "sling", 0, None), &["hero"])]
#[case::a_foe_driven_into_it(|play: &mut Play| _ = play.ability().wait(12), &["hero"])]
#[case::a_monsters_shape(|play: &mut Play| cast(play, "sweep", 1, None), &["monsters"])]
#[case::a_monsters_shot(|play: &mut Play| cast(play, "sling", 1, None), &["monsters"])]
#[case::a_monsters_charge(|play: &mut Play| cast(play, "ram", 1, None), &["monsters"])]
#[case::a_wild_shape(|play: &mut Play| cast(play, "sweep", 1, omen()), &["wild"])]
#[case::a_wild_shot(|play: &mut Play| cast(play, "sling", 1, omen()), &["wild"])]
#[case::a_shape_that_hits_nobody(|play: &mut Play| cast(play, "wind", 0, None), &[])]
#[case::a_shape_for_friends(|play: &mut Play| cast(play, "hymn", 1, None), &[])]
fn a_solid_prop_feels_only_the_jolts_that_it_lists(#[case] jolt: fn(&mut Play), #[case] expected: &[&str]) {
    let jolts = ["touch", "hero", "monsters", "wild"];
    let mut fixture = yard(LANE, "solid = true").ability("{ pick = { within = 60, do = [{ push = 40 }] } }");
    for by in jolts {
        fixture = fixture.toml(&format!("[prop.{by}]\nsolid = true\nstruck = {{ by = ['{by}'] }}"));
    }
    let run = fixture.start().rouse().run.clone();
    let is_felt = |by: &&str| {
        let mut play = Play::new(run.clone());
        jolt(play.tamper(|state| state.floor.props[0].def = id(by)));
        play.state().floor.props[0].spent
    };
    assert_eq!(jolts.into_iter().filter(is_felt).collect::<Vec<_>>(), expected);
}

#[rstest]
#[case("struck = {}", true)]
#[case("inert = true", false)]
fn a_flat_prop_feels_no_blow_and_only_one_that_acts_feels_a_foot(#[case] keg: &str, #[case] is_spent: bool) {
    let mut play = yard("######### #<...K..# #......># #########", keg).start();
    cast(&mut play, "sweep", 0, None);
    cast(&mut play, "sling", 0, None);
    assert!(!play.state().floor.props[0].spent);
    assert_eq!(play.walk_to(7, 1).state().floor.props[0].spent, is_spent);
}

#[test]
fn a_sealed_room_keeps_its_chest_shut_but_its_props_act() {
    let fixture = yard("######### #<.K.X.d# #......># #########", "struck = {}");
    let mut play = fixture.arena("legend.X = { prop = 'chest' }").room("ring", [1, 1], [7, 2]).start();
    let spent: Vec<_> = play.walk_to(5, 1).state().floor.props.iter().map(|prop| prop.spent).collect();
    assert_eq!((play.state().sealed, spent), (Some(0), vec![true, false]));
}

#[rstest]
#[case("######### #<...K..# #......># #########", &[])]
#[case("######### #<...K..# #.d....># #########", &[5])]
fn one_that_waits_for_a_fight_needs_a_foe_awake(#[case] drawing: &str, #[case] expected: &[i32]) {
    let mut play = yard(drawing, "solid = true\nstruck = { in_a_fight = true }").start();
    bump(play.rouse());
    assert_eq!(struck(&play), expected);
}

#[test]
fn what_it_does_points_away_from_the_jolt_and_is_blamed_on_it() {
    let keg = "solid = true\nstruck = { do = [{ shoot = { shot = 'stone' } }] }";
    let mut play = yard("########## #d..<K..d# #.......># ##########", keg).start();
    play.hold(EAST, 4).wait(20);
    assert_eq!((play.hurts(Uid::HERO), play.hurts_of_foes()), (vec![], vec![vec![], vec![2]]));
    assert_eq!(ticks!(play, Event::Hurt { by, .. } if by == Blame::Prop(id("keg"))).len(), 1);
}

#[test]
fn it_hurts_both_sides_and_its_kill_is_a_lure() {
    let fixture = yard(
        "######### #...<Kr.# #......># #########",
        "solid = true\nstruck = { do = [{ cast = 'blast' }] }",
    );
    let mut play = fixture.start();
    play.tamper(|state| state.actors[1].health = 3).hold(EAST, 4).until(|state| state.strikes.is_empty());
    assert_eq!((play.hurts(Uid::HERO), play.state().deeds.of(Deed::Lured)), (vec![3], 1));
}

#[rstest]
#[case("breaks = true", Tile::Floor, 7)]
#[case("", Tile::Block, 4)]
fn it_acts_once_and_only_one_that_breaks_gives_way(
    #[case] keg: &str,
    #[case] tile: Tile,
    #[case] column: i32,
) {
    let drawing = "######### #...<K..# #....#..# #......># #########";
    let mut play = yard(drawing, &format!("solid = true\nstruck = {{}}\n{keg}")).start();
    cast(&mut play, "sling", 0, None);
    play.hold(EAST, 30);
    assert_eq!((play.state().floor.grid.tile(Cell::new(5, 1)), play.body().cell.col), (tile, column));
    assert_eq!(struck(&play), [5]);
}

#[rstest]
#[case::by_what_breaks_too("####### #KK..<# #K...># #######", Tile::Floor)]
#[case::for_good("####### #KS..<# #S...># #######", Tile::Block)]
fn a_hemmed_in_prop_gives_way_only_when_it_can_be_walked_to(#[case] drawing: &str, #[case] tile: Tile) {
    let fixture = yard(drawing, "solid = true\nbreaks = true\nstruck = {}");
    let mut play = fixture.arena("legend.S = { prop = 'stone' }").toml("[prop.stone]\nsolid = true").start();
    cheats::put_hero(&mut play.run, Cell::new(3, 2).centre());
    cast(&mut play, "sweep", 0, None);
    let floor = &play.state().floor;
    assert_eq!((floor.props[0].spent, floor.grid.tile(Cell::new(1, 1))), (true, tile));
}

#[test]
fn one_blast_sets_off_the_next_as_far_as_it_reaches() {
    let keg = "solid = true\nbreaks = true\nstruck = { do = [{ cast = 'blast' }] }";
    let mut play = yard("############ #<K.K.K..K.# #.........># ############", keg).start();
    play.hold(EAST, 2).until(|state| state.strikes.is_empty());
    assert_eq!(struck(&play), [2, 4, 6]);
    assert!(ticks!(play, Event::PropStruck { .. }).is_sorted_by(|one, next| one < next));
}

#[test]
fn props_that_set_each_other_off_at_once_do_so_once_each() {
    let keg = "solid = true\nrearms = 1\nstruck = { do = [{ cast = 'sweep' }] }";
    let mut play = yard("######### #<KKKKK.# #......># #########", keg).start();
    play.hold(EAST, 2);
    let first = ticks!(play, Event::PropStruck { .. })[0];
    assert_eq!(ticks!(play, Event::PropStruck { .. }).iter().filter(|&&tick| tick == first).count(), 5);
}

/// Nothing is tampered with, so the run keeps all that it remembers of its props, and its twin none.
#[test]
fn each_rearms_in_its_own_time_under_a_hero_who_stands_still_and_in_a_resumed_run() {
    let fixture = yard("####### #<KL.># #######", "rearms = 20\nstruck = {}");
    let mut play =
        fixture.arena("legend.L = { prop = 'slow' }").toml("[prop.slow]\nrearms = 31\nstruck = {}").start();
    play.hold(EAST, 12);
    for _ in 0..70 {
        let mut twin = cheats::resumed(&play.run);
        assert_eq!(twin.apply(Command::Step(Steer::STAND)).unwrap(), play.wait(1).run.events());
    }
    for (name, rest, times) in [("keg", 20, 5), ("slow", 31, 3)] {
        let set_off = ticks!(play, Event::PropStruck { prop, .. } if prop == id(name));
        assert_eq!(set_off, (0..times).map(|nth| set_off[0] + nth * rest).collect::<Vec<_>>());
        assert_eq!(ticks!(play, Event::PropRearmed { prop, .. } if prop == id(name)), set_off[1..]);
    }
}

#[test]
fn a_foe_answers_a_prop_at_the_prop_s_place() {
    let mut play = yard("######### #...<K..# #m.....># #########", "solid = true\nstruck = {}")
        .toml("[monster.subject]\nhealth = 9\nradius = 5\ngait = 'rooted'\nattacks = []")
        .toml("triggers = [{ on = 'prop_struck', do = [{ cast = 'mark' }] }]")
        .start();
    assert_eq!(marks(play.rouse().hold(EAST, 4)), [5]);
}

#[test]
fn the_codex_keeps_the_props_that_act_of_each_room_that_is_entered() {
    let fixture = yard("########## #<X....K.# #.......># ##########", "solid = true\nstruck = {}");
    let fixture = fixture.arena("legend.X = { prop = 'chest' }").room("hall", [1, 1], [2, 2]);
    let mut play = fixture.room("hall", [5, 1], [4, 2]).start();
    assert!(play.walk_to(4, 1).state().codex.props.is_empty());
    assert_eq!(play.walk_to(5, 1).state().codex.props, BTreeSet::from([id("keg")]));
}

/// Three kegs in the hero's room, and one outside it.
fn store(ability: &str) -> Fixture {
    let fixture = yard("############ #K.K.<K...K# #.d.......># ############", "inert = true\nrearms = 30");
    fixture.room("hall", [1, 1], [7, 2]).ability(ability)
}

/// The column of each shape on the ground.
fn marks(play: &Play) -> Vec<i32> {
    play.state().strikes.iter().map(|strike| strike.area.origin.cell().col).collect()
}

fn from_each(fields: &str) -> Play {
    let mut play =
        store(&format!("{{ from_each = {{ prop = 'keg', {fields} do = [{{ cast = 'mark' }}] }} }}")).start();
    play.tamper(|state| state.actors.truncate(1));
    play
}

#[rstest]
#[case("", &[6, 3, 1])]
#[case("most = 2,", &[6, 3])]
fn from_each_runs_at_the_props_of_the_room_nearest_first(#[case] fields: &str, #[case] columns: &[i32]) {
    let mut play = from_each(fields);
    assert_eq!(marks(play.ability()), columns);
    assert!(struck(&play).is_empty());
}

#[test]
fn what_it_uses_is_passed_over_until_it_rearms() {
    let mut play = from_each("most = 2, uses = true,");
    let left = |play: &mut Play| play.run.probe().count(parsed("{ props = 'keg' }"), 0, None);
    assert_eq!([left(&mut play), left(play.ability()), left(play.ability())], [3, 1, 0]);
    assert_eq!((marks(play.ability()), struck(&play)), (vec![6, 3, 1], vec![6, 3, 1]));
    assert_eq!([left(play.wait(29)), left(play.wait(1))], [0, 3]);
}

#[test]
fn at_random_it_can_draw_any_and_draws_none_twice() {
    let (mut play, mut pairs) = (from_each("most = 2, random = true,"), BTreeSet::new());
    for _ in 0..24 {
        let drawn = marks(play.tamper(|state| state.strikes.clear()).ability());
        pairs.insert(Vec::from_iter(BTreeSet::from_iter(drawn)));
    }
    assert_eq!(Vec::from_iter(pairs), [[1, 3], [1, 6], [3, 6]]);
}

#[test]
fn a_shape_at_a_prop_is_laid_on_the_one_nearest_its_target_or_else_on_the_target() {
    let lob = "[attack.lob]\nwindup = 99\nshape = { circle = 4 }\nat = { prop = 'keg' }";
    let mut play = store("{ pick = { within = 99, do = [{ cast = 'lob' }] } }").toml(lob).start();
    let spend = |nth: usize| move |state: &mut State| state.floor.props[nth].spent = true;
    play.rouse().tamper(spend(0)).ability().tamper(spend(1)).ability().tamper(spend(2)).ability();
    assert_eq!(marks(&play), [3, 6, 2]);
}

#[test]
fn a_monster_that_is_summoned_at_a_prop_rises_there_whatever_stands_between() {
    let summon = "{ from_each = { prop = 'keg', do = [{ summon = { monster = 'dummy' } }] } }";
    let mut play = yard("############ #<m.O....K.# #...O......# #.........># ############", "inert = true")
        .toml("[monster.subject]\nhealth = 9\nradius = 5\ngait = 'rooted'\nattacks = []")
        .toml(&format!("triggers = [{{ on = 'wake', do = [{summon}] }}]"))
        .room("hall", [1, 1], [10, 3])
        .start();
    assert!(play.wait(2).foe(1).at.within(Cell::new(9, 1).centre(), 25 * PIXEL));
}
