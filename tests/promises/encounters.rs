//! Encounters: what is drawn is what is met, once a run, and no drawing that passes the check traps the hero.

use std::{collections::BTreeSet, sync::Arc};

use hollowdeep_core::{
    content::*,
    floor::{self, Drawn, Floor},
    geom::*,
    rng::{FloorSeed, Rng, Stream},
    run::*,
};
use hollowdeep_tests::{catalogue, game, id};
use rstest::rstest;

use crate::floors::trapping_floors;

const LEGEND: &str = r#"legend.r = { monster = "cellar_rat" }
legend.p = { foe = { monster = "puffcap", wave = 2, elite = true } }
legend.z = { foe = { monster = "puffcap", wave = 4 } }
legend.k = { prop = "cask" }
legend.s = { prop = "shrine" }
legend.t = { trap = "spore_vent" }"#;
const KITCHEN: &str = "##.....## #.......# ..r...r.. ....O.... ..~...k.. #...p...# ##.....##";

/// Rows are parted by spaces.
fn encounter(name: &str, rows: &str) -> String {
    // A world that listed him unused would still be held to his blows.
    let boss = if rows.contains('B') { "legend.B = { monster = \"the_cellarer\" }\n" } else { "" };
    let rows: String = rows.split(' ').map(|row| format!("{row:?},\n")).collect();
    format!("[encounter.{name}]\nname = \"A Room\"\nrows = [\n{rows}]\n{LEGEND}\n{boss}")
}

/// The game's content with `drawn`, and with `listed` as all of each world's encounters. Only with `finales` do its
/// floors say how many they hold, and end in one.
fn load_with(drawn: &str, listed: &str, finales: bool) -> Result<Arc<Content>, Faults> {
    let mut files = hollowdeep_content::files().unwrap();
    for (_, text) in files.iter_mut().filter(|(name, _)| name.ends_with("world.toml")) {
        let start = text.find("\nencounters = [").unwrap();
        text.replace_range(start..start + text[start..].find("\n]").unwrap() + 2, "");
        let is_kept = |line: &&str| {
            finales || !line.starts_with("encounters =") && !line.starts_with("ends_in_encounter")
        };
        *text = text.split_inclusive('\n').filter(is_kept).collect();
        *text = text.replacen("\nrooms = [", &format!("\nencounters = [{listed}]\nrooms = ["), 1);
    }
    files.push(("drawn.toml".into(), drawn.into()));
    Content::load(&files).map(Arc::new)
}

fn load(drawn: &str, listed: &str) -> Result<Arc<Content>, Faults> {
    load_with(drawn, listed, false)
}

fn kitchens(count: usize, more: &str) -> Arc<Content> {
    let names = || (0..count).map(|number| format!("kitchen_{number}"));
    let drawn: String = names().map(|name| encounter(&name, KITCHEN)).collect();
    let listed: String = names().map(|name| format!("{{ encounter = {name:?}{more} }},")).collect();
    load(&drawn, &listed).unwrap()
}

fn mossroot(content: &Content, seed: u64, depth: u8, way: u8) -> Floor {
    floor::generate(content, id("mossroot"), FloorSeed { seed, depth, way }).unwrap()
}

fn met_on(floor: &Floor) -> Vec<String> {
    floor.rooms.iter().filter_map(|room| Some(room.encounter?.to_string())).collect()
}

#[test]
fn the_room_is_as_it_was_drawn_and_nothing_is_added_but_keys() {
    let content = kitchens(1, "");
    for seed in 0..40 {
        let floor = mossroot(&content, seed, 2, 0);
        let (room, index) = floor.rooms.iter().zip(0..).find(|(room, _)| room.encounter.is_some()).unwrap();
        let corner = room.rect.corner;
        let glyphs: String = room.rect.cells().map(|cell| floor.glyph(cell)).collect();
        assert_eq!(glyphs, KITCHEN.replace(' ', "").replace(['r', 'p'], ".").replace('k', "o"));
        let foes = floor.spawns.iter().filter(|spawn| spawn.room == Some(index));
        let foes: Vec<_> = foes.map(|foe| (foe.monster, foe.cell, foe.wave, foe.elite.is_some())).collect();
        let rat = |col| (id("cellar_rat"), corner.offset(col, 2), 0, false);
        assert_eq!(foes, [rat(2), rat(6), (id("puffcap"), corner.offset(4, 5), 1, true)]);
        assert!(floor.traps.iter().all(|trap| !room.rect.contains(trap.cell)));
        let mut props = floor.props.iter().filter(|prop| room.rect.contains(prop.cell));
        assert!(props.all(|prop| prop.def == id("cask") || prop.sets.is_some()));
    }
}

#[test]
fn a_run_meets_each_at_most_once_whichever_ways_it_takes() {
    let content = kitchens(12, ", from = 1");
    let mut firsts = BTreeSet::new();
    for seed in 0..24 {
        let way = |depth: u8| (seed >> depth) as u8 & 1;
        let met: Vec<_> = [1, 2, 4, 5]
            .iter()
            .flat_map(|&depth| met_on(&mossroot(&content, seed, depth, way(depth))))
            .collect();
        assert_eq!((met.len(), BTreeSet::from_iter(&met).len()), (8, 8), "{met:?}");
        firsts.insert(met[0].clone());
    }
    assert!(firsts.len() > 6, "{firsts:?}");
}

#[rstest]
#[case("", [0, 2, 1, 0])]
#[case(", from = 5", [0, 0, 0, 2])]
#[case(", from = 1, to = 1", [2, 0, 0, 0])]
fn it_keeps_to_its_depths(#[case] depths: &str, #[case] counts: [usize; 4]) {
    let content = kitchens(3, depths);
    assert_eq!([1, 2, 4, 5].map(|depth| met_on(&mossroot(&content, 1, depth, 0)).len()), counts);
}

#[test]
fn one_that_no_world_lists_moves_no_floor() {
    let mut files = hollowdeep_content::files().unwrap();
    files.push(("drawn.toml".into(), encounter("kitchen", KITCHEN)));
    let content = Arc::new(Content::load(&files).unwrap());
    for place in catalogue::places(&content[id::<WorldDef>("mossroot")], 3) {
        let [with, without] =
            [&content, game()].map(|content| floor::generate(content, id("mossroot"), place));
        assert_eq!(with, without);
    }
}

#[test]
fn the_room_seals_and_its_second_wave_follows_the_first() {
    let content = kitchens(1, "");
    let mut run = Run::start(content, Setup::fresh(id("mossroot"), id("warden"), 1)).unwrap();
    run.probe().enter_drawing(Drawn::Encounter(id("kitchen_0")), 1);
    let mut seen = Vec::new();
    for _ in 0..3000 {
        run.probe().restore_hero();
        let steer = if run.state().sealed.is_some() { Steer::STAND } else { Steer::along(Vec2::UP) };
        if run.apply(Command::Step(steer)).is_err() {
            break;
        }
        let is_told = |event: &&Event| matches!(event, Event::Sealed | Event::WaveCalled);
        seen.extend(run.events().iter().filter(is_told).cloned());
    }
    assert_eq!(seen, [Event::WaveCalled, Event::Sealed, Event::WaveCalled]);
    assert!(run.state().codex.monsters.contains_key(&id("puffcap")));
}

#[rstest]
#[case::a_wall_in_a_doorway("..#.. ..... ..r.. ..... .....", Some((2, 0)), "row 1, column 3 must be clear")]
#[case::embers_in_a_doorway("..... ..... ..r.^ ..... .....", Some((4, 2)), "row 3, column 5 must be clear")]
#[case::a_cask_in_a_doorway("..... ..... ..r.. ..... .k...", Some((1, 4)), "row 5, column 2 must be clear")]
#[case::walled_in("..... ..O.. .OrO. ..O.. .....", Some((2, 2)), "row 3, column 3 is cut off")]
#[case::an_island("..... ..^.. .^r^. ..^.. .....", Some((2, 2)), "cannot be reached or left unhurt")]
#[case::a_missing_wave("..... .r... ...z. ..... .....", Some((3, 2)), "is of wave 4, and there is no wave 3")]
#[case::a_boss("..... ..... ..B.. ..... .....", Some((2, 2)), "belongs in an arena")]
#[case::no_monster("..... ..... ..... ..... .....", None, "has 0 monsters")]
#[case::too_small("... .r. ...", None, "is 3 by 3 cells: use 5 to 15")]
#[case::stairs("..... ..>.. ..r.. ..... .....", None, "`>` is not a glyph here")]
fn a_flaw_is_told_with_its_cell(#[case] rows: &str, #[case] cell: Option<(i32, i32)>, #[case] cause: &str) {
    let Faults(faults) = load(&encounter("flawed", rows), "").unwrap_err();
    assert!(matches!(&faults[..], [fault] if fault.cause.contains(cause)), "{faults:?}");
    assert_eq!(faults[0].cell(), cell.map(|(col, row)| Cell::new(col, row)));
    if let Some((_, row)) = cell {
        assert_eq!(faults[0].line, 4 + row as u32);
    }
}

#[test]
fn one_that_could_never_be_met_is_a_fault() {
    let faults = load(&encounter("kitchen", KITCHEN), r#"{ encounter = "kitchen", from = 3, to = 3 }"#);
    assert!(faults.unwrap_err().to_string().contains("is never met: no floor from 3 to 3"));
}

/// Crowded with all that could spoil a floor, and mostly clear along its edge.
fn scribble(rng: &mut Rng) -> String {
    let (cols, rows) = (rng.between(5, 15), rng.between(5, 15));
    let mut glyph = |col: i32, row: i32| {
        let is_edge = col % (cols - 1) == 0 || row % (rows - 1) == 0;
        let is_drawn = rng.chance(if is_edge { 6 } else { 25 });
        if is_drawn { *rng.pick(b"###OO^^^~%ktsrr").unwrap() as char } else { '.' }
    };
    let rows: Vec<String> = (0..rows).map(|row| (0..cols).map(|col| glyph(col, row)).collect()).collect();
    rows.join(" ")
}

#[test]
fn no_scribble_that_passes_the_check_traps_the_hero() {
    let mut rng = FloorSeed { seed: 1, depth: 0, way: 0 }.stream(Stream::Map);
    let names = (0..300).map(|number| format!("scribble_{number}"));
    let mut drawn: Vec<_> = names.map(|name| (encounter(&name, &scribble(&mut rng)), name)).collect();
    let text = |drawn: &[(String, String)]| drawn.iter().map(|(text, _)| text.as_str()).collect::<String>();
    let Faults(faults) = load(&text(&drawn), "").unwrap_err();
    drawn.retain(|(_, name)| faults.iter().all(|fault| fault.field.split('.').nth(1) != Some(name)));
    assert!((30..270).contains(&drawn.len()), "{}", drawn.len());
    let listed: String =
        drawn.iter().map(|(_, name)| format!("{{ encounter = {name:?}, from = 1 }},")).collect();
    let seeds = if cfg!(feature = "long") { 2_000 } else { 40 };
    let faults = trapping_floors(&load_with(&text(&drawn), &listed, true).unwrap(), seeds);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
