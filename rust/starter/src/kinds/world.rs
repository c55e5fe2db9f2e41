//! A world with its own tiles, rooms and bosses. It borrows its monsters, loot and music from the one that it follows.

use hollowdeep_core::{
    content::{FloorDef, WorldDef},
    id::Id,
};

use super::{
    home,
    monster::{Place, add_boss},
};
use crate::{
    Refusal, Result,
    blanks::Blanks,
    draft::{Draft, refusal},
};

/// Every number that a world has had, retired ones too.
const NUMBERS: &str = "tests/world_numbers.txt";
/// Seed codes have room for no more.
const LAST_NUMBER: u32 = 31;
const FLOORS: u8 = 6;
const PICTURES: [&str; 8] = ["floor", "walls", "terrain", "decor", "patches", "fixtures", "banner", "ending"];

pub fn world(draft: &mut Draft, id: &str, name: &str, after: Option<&str>) -> Result<Vec<String>> {
    let after = match (after, draft.content.worlds_in_order().last()) {
        (None, Some(&last)) => last,
        _ => home(draft, after)?,
    };
    let blanks = Blanks::of(id, name).with("number", take_number(draft, id)?);
    let blanks = with_borrowings(blanks, after, draft.content.get(after).expect("the world was found"))?;
    draft.add_content("world/world.toml", &format!("worlds/{id}/world.toml"), &blanks)?;
    let folder = format!("godot/worlds/{id}");
    draft.claim(&folder)?;
    for picture in PICTURES {
        let guide = format!("world/{picture}_guide.png");
        draft.add_picture(&format!("world/{picture}.png"), &format!("{folder}/{picture}.png"), &guide)?;
    }
    for (template, resource) in [("look", id), ("tile_set", "tile_set"), ("fixtures", "fixtures")] {
        draft.add_text(&format!("world/{template}.tres"), &format!("{folder}/{resource}.tres"), &blanks)?;
    }
    for (suffix, title, place) in [("mid", "Keeper", Place::Middle), ("last", "Lord", Place::End)] {
        let (boss, file) = (format!("{id}_{suffix}"), format!("worlds/{id}/{suffix}_boss.toml"));
        add_boss(draft, &boss, &format!("{title} of {name}"), &file, after, place)?;
    }
    draft.copy(&format!("godot/sound/music/{after}.ogg"), &format!("godot/sound/music/{id}.ogg"))?;
    Ok(vec![
        format!("In the sandbox, choose the world {name} under Go. Players reach it by winning {after}."),
        format!("Set its light, decor and air in {folder}/{id}.tres."),
        format!("Its monsters are {after}'s. Add its own with `hollowdeep new monster ID --world {id}`."),
        format!("Replace godot/sound/music/{id}.ogg, which is a copy of {after}'s."),
    ])
}

fn take_number(draft: &mut Draft, id: &str) -> Result<u32> {
    let record = draft.text_of(NUMBERS)?;
    let lines = record.iter().flat_map(|text| text.trim_start_matches('\u{feff}').lines());
    let mut taken: Vec<u32> = draft.content.worlds.iter().map(|(_, world)| world.number.into()).collect();
    let mut own = None;
    for (number, world) in lines.filter_map(|line| line.trim().split_once(' ')) {
        taken.extend(number.parse::<u32>().ok());
        own = own.or(number.parse().ok().filter(|_| world.trim() == id));
    }
    // A world that was deleted and is started again keeps its line.
    if let Some(number) = own {
        return Ok(number);
    }
    let number = taken.iter().max().map_or(0, |last| last.saturating_add(1));
    if number > LAST_NUMBER {
        return Err(Refusal(format!(
            "a world has had the number {LAST_NUMBER}, and seed codes have room for no more"
        )));
    }
    if let Some(before) = record {
        let end = if before.contains("\r\n") { "\r\n" } else { "\n" };
        let after = format!("{}{end}{number} {id}{end}", before.trim_end());
        draft.edit(NUMBERS, before, after);
    }
    Ok(number)
}

fn with_borrowings(blanks: Blanks, after: Id<WorldDef>, model: &WorldDef) -> Result<Blanks> {
    let packs = model.monsters.iter().map(|pack| {
        let (monster, weight, count, from) = (pack.monster, pack.weight.0, pack.count.0, pack.from.0);
        format!("    {{ monster = \"{monster}\", weight = {weight}, count = {count}, from = {from} }},")
    });
    let mut blanks = blanks
        .with("after", after)
        .with("monsters", packs.collect::<Vec<_>>().join("\n"))
        .with_ids("elites", &model.elites)
        .with(
            "elite_loot",
            model.elite_loot.ok_or(refusal(format!("{after} has no `elite_loot` to borrow")))?,
        )
        .with_ids("traps", &model.traps)
        .with_ids("omens", &model.omens)
        .with_ids("rewards", &model.rewards)
        .with_ids("gear", &model.expected.gear)
        .with("level", model.expected.level.0)
        .with_ids("traits", &model.expected.traits);
    for depth in 1..=FLOORS {
        let floor = model.floor_at(depth).or(model.floors.last()).expect("a world has a floor");
        blanks = blanks.with(&format!("floor_{depth}"), numbers_of(floor));
    }
    Ok(blanks)
}

fn numbers_of(floor: &FloorDef) -> String {
    let (health, damage, level) = (floor.health.0, floor.damage.0, floor.gear_level.0);
    let (fine, rare) = (floor.fine.0, floor.rare.0);
    let wax = floor.wax.map(|wax| format!("wax = {}\n", wax.0)).unwrap_or_default();
    format!("health = {health}\ndamage = {damage}\n{wax}gear_level = {level}\nfine = {fine}\nrare = {rare}")
}
