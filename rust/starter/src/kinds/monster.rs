//! Monsters and bosses.

use hollowdeep_core::{
    content::{Content, Key, MonsterDef, WorldDef},
    id::Id,
};

use super::{add_import_options, add_sprite, beside, enlist, home};
use crate::{
    Result,
    blanks::Blanks,
    draft::{Draft, refusal},
};

#[derive(Clone, Copy)]
pub enum Place {
    Middle,
    End,
}

pub fn monster(draft: &mut Draft, id: &str, name: &str, world: Option<&str>) -> Result<Vec<String>> {
    let world = home(draft, world)?;
    let content = &draft.content;
    let fellows = content.get(world).into_iter().flat_map(|world| &world.monsters);
    // A monster that comes alone drops more than one of a swarm.
    let loner = fellows.min_by_key(|pack| pack.count.0).and_then(|pack| content.get(pack.monster));
    let blanks = Blanks::of(id, name).with("world", world).with("loot", loot_of(content, loner)?);
    draft.add_content("monster/monster.toml", &beside(draft, world, id), &blanks)?;
    add_sprite(draft, "monster", "figures", id, &blanks)?;
    enlist(draft, world, "monsters", &format!("{{ monster = \"{id}\", weight = 10 }}"))?;
    Ok(vec![format!("In the sandbox, choose {name} under Raise. It also roams {world} from now on.")])
}

pub fn boss(draft: &mut Draft, id: &str, name: &str, world: Option<&str>) -> Result<Vec<String>> {
    let world = home(draft, world)?;
    add_boss(draft, id, name, &beside(draft, world, id), world, Place::Middle)?;
    Ok(vec![
        format!("In the sandbox, choose {name} under Raise."),
        format!(
            "No run meets it yet. Give a floor in content/{} `layout.arena = \"{id}\"`.",
            draft.file_of(world)
        ),
    ])
}

/// Its arena has the same id. It drops what `model`'s boss in that place drops.
pub fn add_boss(
    draft: &mut Draft,
    id: &str,
    name: &str,
    file: &str,
    model: Id<WorldDef>,
    place: Place,
) -> Result<()> {
    let content = &draft.content;
    let reached = content.reach([Key::from(model)], |key| key.kind != "world" || key == Key::from(model));
    let is_its_boss =
        |&(id, def): &(Id<MonsterDef>, &MonsterDef)| def.boss.is_some() && reached.contains(&id.into());
    let bosses = content.monsters.iter().filter(is_its_boss).map(|(_, def)| def);
    let (peer, way_out, prize) = match place {
        Place::Middle => (bosses.min_by_key(|def| def.health.0), "arena_landing", ", { offer = \"path\" }"),
        Place::End => (bosses.max_by_key(|def| def.health.0), "arena_way_out", ""),
    };
    let blanks = Blanks::of(id, name)
        .with("loot", loot_of(content, peer)?)
        .with_ids("resists", &content.schools_in_order().into_iter().take(1).collect::<Vec<_>>())
        .with("way_out", way_out)
        .with("prize", prize);
    draft.add_content("boss/boss.toml", file, &blanks)?;
    add_sprite(draft, "boss", "figures", id, &blanks)?;
    add_import_options(draft, "boss", id, &blanks)
}

fn loot_of(content: &Content, peer: Option<&MonsterDef>) -> Result<String> {
    let loot =
        peer.and_then(|def| def.loot).or_else(|| content.monsters.iter().find_map(|(_, def)| def.loot));
    loot.map(|id| id.to_string()).ok_or(refusal("no monster has a `loot` table to borrow"))
}
