//! Drop odds, worked out exactly: no level makes anything usable rarer.

use std::collections::BTreeMap;

use hollowdeep_core::{
    content::*,
    id::Id,
    item::{Loot, Thing},
    loot::{LootRolls, Looter},
};
use hollowdeep_tests::{dice, game, id};
use num_rational::BigRational;

/// For each thing, the chance of getting at least one.
type Chances = BTreeMap<Key, BigRational>;
/// What a table's `one_of` gives, and how often.
type Draws<'t> = Vec<(&'t Prize, BigRational)>;

const COIN: Key = Key { kind: "coin", id: hollowdeep_core::id::Name::of("coin") };

fn ratio(part: u64, whole: u64) -> BigRational {
    BigRational::new(part.into(), whole.into())
}

/// From the written weights alone.
fn plain(table: &LootDef) -> Draws<'_> {
    let total: u32 = table.one_of.iter().map(|chance| chance.weight.0).sum();
    table.one_of.iter().map(|chance| (&chance.prize, ratio(chance.weight.0.into(), total.into()))).collect()
}

/// The first face, last face and count of faces of each weight, laid end to end.
fn bands(weights: impl Iterator<Item = u32>) -> Vec<(u32, u32, u64)> {
    let band = |end: &mut u32, weight: u32| {
        *end += weight;
        Some((*end - weight, *end - 1, weight.into()))
    };
    weights.scan(0, band).collect()
}

/// By asking the game's own draw about every band of every die, at both of its ends.
fn drawn<'t>(looter: Looter, table: &'t LootDef) -> Draws<'t> {
    let faces = looter.faces(table);
    let is_usable = |prize: &Prize| matches!(*prize, Prize::Gear(gear) if game()[gear].suits(looter.class));
    let mut usable = bands(table.one_of.iter().filter(|c| is_usable(&c.prize)).map(|c| c.weight.0));
    usable.extend(usable.is_empty().then_some((0, 0, 1)));
    let mut counts = vec![0; table.one_of.len()];
    for plain in bands(table.one_of.iter().map(|chance| chance.weight.0)) {
        for (usable, shift) in usable.iter().flat_map(|band| (0..faces.shift).map(move |shift| (band, shift)))
        {
            let prize = looter.draw(table, LootRolls { plain: plain.0, shift, usable: usable.0 }).unwrap();
            assert_eq!(
                Some(prize),
                looter.draw(table, LootRolls { plain: plain.1, shift, usable: usable.1 })
            );
            let place = table.one_of.iter().position(|chance| std::ptr::eq(&chance.prize, prize)).unwrap();
            counts[place] += plain.2 * usable.2;
        }
    }
    let throws = u64::from(faces.plain) * u64::from(faces.shift) * u64::from(faces.usable);
    assert_eq!(counts.iter().sum::<u64>(), throws);
    table.one_of.iter().zip(counts).map(|(chance, count)| (&chance.prize, ratio(count, throws))).collect()
}

struct Reckoner<F> {
    class: Id<ClassDef>,
    draws: F,
    known: BTreeMap<Id<LootDef>, Chances>,
}

impl<F: Fn(&'static LootDef) -> Draws<'static>> Reckoner<F> {
    fn prize(&mut self, prize: &Prize) -> Chances {
        let certain = |key: Key| Chances::from([(key, ratio(1, 1))]);
        match prize {
            Prize::Nothing => Chances::new(),
            Prize::Coin(_) => certain(COIN),
            Prize::Material(stack) => certain(stack.material.into()),
            Prize::Gear(id) => certain((*id).into()),
            Prize::Consumable(id) => certain((*id).into()),
            Prize::Plan(id) => certain((*id).into()),
            Prize::Table(id) => self.table(*id),
            Prize::ForClass(choices) => {
                let usable: Vec<_> = choices.iter().filter(|&&gear| game()[gear].suits(self.class)).collect();
                usable.iter().map(|&&gear| (gear.into(), ratio(1, usable.len() as u64))).collect()
            }
        }
    }

    fn table(&mut self, id: Id<LootDef>) -> Chances {
        if let Some(known) = self.known.get(&id) {
            return known.clone();
        }
        let (table, mut chances) = (&game()[id], Chances::new());
        for (prize, share) in (self.draws)(table) {
            for (thing, chance) in self.prize(prize) {
                *chances.entry(thing).or_default() += chance * &share;
            }
        }
        for (thing, chance) in table.always.iter().flat_map(|prize| self.prize(prize)) {
            let had = chances.entry(thing).or_default();
            *had = &*had + &chance - &*had * &chance;
        }
        self.known.insert(id, chances.clone());
        chances
    }
}

/// Of every table, which takes in every monster's, elite's and chest's.
fn reckon(class: Id<ClassDef>, draws: impl Fn(&'static LootDef) -> Draws<'static>) -> Tables {
    let mut reckoner = Reckoner { class, draws, known: BTreeMap::new() };
    game().loot.ids().map(|id| (id, reckoner.table(id))).collect()
}

fn at_level(class: Id<ClassDef>, odds: u8) -> Tables {
    reckon(class, |table| drawn(Looter { content: game(), class, odds, worn: [None; 3] }, table))
}

type Tables = BTreeMap<Id<LootDef>, Chances>;

/// The first usable thing that is rarer in `after`, and its table.
fn made_rarer(class: Id<ClassDef>, before: &Tables, after: &Tables) -> Option<(Key, Id<LootDef>)> {
    let is_foreign = |thing: &Key| thing.kind == "gear" && !game()[Id::<GearDef>::new(thing.id)].suits(class);
    before.iter().find_map(|(table, chances)| {
        let mut usable = chances.iter().filter(|(thing, _)| !is_foreign(thing));
        usable.find(|&(thing, chance)| after[table][thing] < *chance).map(|(thing, _)| (*thing, *table))
    })
}

#[test]
fn odds_that_fall_are_caught() {
    let class = id("warden");
    assert!(made_rarer(class, &at_level(class, 1), &at_level(class, 0)).is_some());
}

#[test]
fn no_usable_thing_gets_rarer_and_with_no_odds_at_all_the_table_is_plain() {
    let mut files = hollowdeep_content::files().unwrap();
    files.iter_mut().for_each(|(_, text)| *text = text.replace("\nplain_odds = ", "\nplain_odds = 0 # "));
    let content = &Content::load(&files).unwrap();
    for class in game().classes.ids() {
        let bare = reckon(class, |table| drawn(Looter { content, class, odds: 0, worn: [None; 3] }, table));
        assert_eq!(bare, reckon(class, plain), "{class}");
        let mut below = at_level(class, 0);
        assert_eq!(made_rarer(class, &bare, &below), None, "{class}, level 0");
        for level in 1..=game().rules().odds.len() as u8 {
            let above = at_level(class, level);
            assert_eq!(made_rarer(class, &below, &above), None, "{class}, level {level}");
            let mut monsters = game().monsters.iter().filter_map(|(_, monster)| monster.loot);
            assert!(
                monsters.any(|table| above[&table] != below[&table]),
                "level {level} gives {class} nothing"
            );
            below = above;
        }
    }
}

#[test]
fn rolled_loot_agrees_with_the_reckoning() {
    const ROLLS: u64 = 40_000;
    let looter = Looter { content: game(), class: id("warden"), odds: 3, worn: [None; 3] };
    let world = &game()[id::<WorldDef>("mossroot")];
    let (table, mut dice, mut counts) = (world.elite_loot.unwrap(), dice(1), BTreeMap::<Key, u64>::new());
    for _ in 0..ROLLS {
        looter.roll(table, &world.floors[0], &mut dice, &mut |loot| {
            if let Loot::Item(Thing::Gear(gear)) = loot {
                *counts.entry(gear.base.into()).or_default() += 1;
            }
        });
    }
    assert!(counts.len() > 3);
    for (thing, chance) in at_level(looter.class, 3)[&table].iter().filter(|(thing, _)| thing.kind == "gear")
    {
        let (expected, seen) = (chance * ratio(ROLLS, 1), ratio(counts.get(thing).copied().unwrap_or(0), 1));
        // Within five standard deviations.
        assert!((&seen - &expected).pow(2) <= &expected * ratio(25, 1), "{thing}: {seen} for {expected}");
    }
}
