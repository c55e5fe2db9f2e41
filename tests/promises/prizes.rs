//! A prize is never a poorer copy of what is worn.

use hollowdeep_core::{
    content::*,
    item::{Gear, Loot, Thing},
    loot::Looter,
};
use hollowdeep_tests::{dice, fixture::Fixture, game, id};

fn prizes(content: &Content, table: &str, worn: Gear, level: u8) -> Vec<Loot<Thing>> {
    let looter = Looter { content, class: id("fighter"), odds: 0, worn: [Some(worn), None, None] };
    let floor_def =
        FloorDef { gear_level: Count(level), ..content[id::<WorldDef>("cellar")].floors[0].clone() };
    let mut prizes = Vec::new();
    (0..40)
        .for_each(|seed| looter.roll(id(table), &floor_def, &mut dice(seed), &mut |loot| prizes.push(loot)));
    prizes.dedup();
    prizes
}

#[test]
fn a_copy_gives_way_to_another_piece_or_else_to_its_salvage_unless_it_is_better() {
    let content = Fixture::new("#### #<># ####")
        .toml("[loot.rack]\nalways = [{ for_class = ['sword', 'axe', 'bow'] }]")
        .toml("[loot.heap]\none_of = [{ prize = { gear = 'sword' } }, { prize = { gear = 'axe' } }]")
        .toml("[loot.one]\nalways = [{ gear = 'sword' }]")
        .content();
    let piece = |base, level| Loot::Item(Thing::Gear(Gear::plain(&content, id(base), level)));
    let sword = Gear::plain(&content, id("sword"), 1);
    assert_eq!(prizes(&content, "rack", sword, 1), [piece("axe", 1)]);
    assert_eq!(prizes(&content, "heap", sword, 0), [piece("axe", 0)]);
    assert_eq!(prizes(&content, "one", sword, 1), [Loot::Material(sword.salvage(&content))]);
    assert_eq!(prizes(&content, "one", sword, 2), [piece("sword", 2)]);
}

#[test]
fn what_takes_a_relics_place_is_no_relic() {
    let content = Fixture::new("#### #<># ####")
        .edit("[gear.axe]", "[gear.axe]\nrelic = true")
        .toml("[loot.rack]\nalways = [{ for_class = ['sword', 'axe'] }]")
        .content();
    let plain_sword = Loot::Item(Thing::Gear(Gear::plain(&content, id("sword"), 0)));
    assert_eq!(prizes(&content, "rack", Gear::plain(&content, id("axe"), 0), 0), [plain_sword]);
}

#[test]
fn no_table_of_the_game_gives_a_poorer_copy() {
    let (content, mut pieces) = (&**game(), 0);
    for (world, class) in content.pairings() {
        let mut worn = [None; 3];
        for gear in hollowdeep_core::run::Setup::expected(content, world, class, 1).gear {
            worn[content[gear.base].slot as usize] = Some(Gear { level: 99, rarity: Rarity::Relic, ..gear });
        }
        let looter = Looter { content, class, odds: 0, worn };
        for (table, seed) in content.loot.ids().flat_map(|table| (0..20).map(move |seed| (table, seed))) {
            looter.roll(table, &content[world].floors[0], &mut dice(seed), &mut |loot| {
                if let Loot::Item(Thing::Gear(gear)) = loot {
                    assert!(
                        worn.iter().flatten().all(|worn| worn.base != gear.base),
                        "{table} gives {}",
                        gear.base
                    );
                    pieces += 1;
                }
            });
        }
    }
    assert!(pieces > 100);
}
