//! Things as the interface shows them, in a run and in the Haven alike.

use std::collections::BTreeMap;

use hollowdeep_core::{
    content::{
        self, AffixDef, CharmDef, ClassDef, Content, Key, KeywordDef, MaterialDef, PlanDef, SchoolDef, Stats,
    },
    id::{Id, Name},
    item::{self, Item, Thing},
};

use crate::{content::Entry, mirror, wire::Wire};

mirror!(Rarity of content::Rarity { Common, Fine, Rare, Relic });
mirror!(Slot of content::Slot { Weapon, Armour, Trinket });

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Stack {
    pub material: Id<MaterialDef>,
    pub count: u32,
}

impl From<content::Stack> for Stack {
    fn from(stack: content::Stack) -> Self {
        Self { material: stack.material, count: stack.count.0.into() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Purse {
    pub coin: u32,
    pub materials: BTreeMap<Id<MaterialDef>, u32>,
    pub plans: Vec<Id<PlanDef>>,
}

impl From<&item::Purse> for Purse {
    fn from(purse: &item::Purse) -> Self {
        let plans = purse.plans.iter().copied().collect();
        Self { coin: purse.coin, materials: purse.materials.clone(), plans }
    }
}

/// Anything that is shown in a slot: gear, a consumable, a material, a charm or a trait.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Card {
    /// With `id`, it finds the words and the icon.
    pub kind: Name,
    pub id: Name,
    pub rarity: Rarity,
    pub count: u32,
    /// By the class that it is shown to.
    pub is_usable: bool,
    /// What commands name it by, in a run.
    pub tag: Option<u32>,
    pub gear: Option<Gear>,
    /// Of gear that is not worn and could be.
    pub difference: Option<Difference>,
    /// Of a charm that is held, and otherwise 0.
    pub rank: u8,
    /// Of gear or a charm: one, two for a duo, or none.
    pub schools: Vec<Id<SchoolDef>>,
    /// Of gear: what it is a source of, for charms.
    pub gives: Vec<Id<KeywordDef>>,
}

/// What only gear's card has.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Gear {
    pub slot: Slot,
    pub level: u8,
    pub affixes: Vec<Id<AffixDef>>,
    /// What its level adds.
    pub level_stats: BTreeMap<Name, i32>,
    /// All that it adds.
    pub stats: BTreeMap<Name, i32>,
    /// Whose weapon it is.
    pub class_id: Option<Id<ClassDef>>,
    /// A weapon's damage a second, in tenths.
    pub tenths_per_second: Option<i64>,
    /// Its count is 0 if it would break into nothing.
    pub salvage: Stack,
}

/// What wearing a piece of gear would change.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Difference {
    /// What each stat gains, or loses if it is negative.
    pub stats: BTreeMap<Name, i32>,
    /// The same for a weapon's damage a second.
    pub tenths_per_second: i64,
    /// The gear and affixes that go, of those that do more than add to stats.
    pub rules_lost: Vec<Entry>,
    /// Something is gained and nothing is lost.
    pub is_better: bool,
}

impl From<item::Difference> for Difference {
    fn from(difference: item::Difference) -> Self {
        Self {
            is_better: difference.is_better(),
            stats: bonuses(&difference.stats),
            tenths_per_second: difference.tenths_per_second,
            rules_lost: difference.rules_lost.into_iter().map(Entry::from).collect(),
        }
    }
}

/// The stats that are not zero, by name.
pub fn bonuses(stats: &Stats) -> BTreeMap<Name, i32> {
    stats.each().filter(|&(_, bonus)| bonus != 0).map(|(stat, bonus)| (Name::of(stat), bonus)).collect()
}

impl Card {
    pub fn of_entry(key: impl Into<Key>) -> Self {
        let Entry { kind, id } = key.into().into();
        Self {
            kind,
            id,
            rarity: Rarity::Common,
            count: 1,
            is_usable: true,
            tag: None,
            gear: None,
            difference: None,
            rank: 0,
            schools: Vec::new(),
            gives: Vec::new(),
        }
    }

    /// One for each charm among `picks`, at its rank.
    pub fn of_picks(content: &Content, picks: &[Id<CharmDef>]) -> Vec<Self> {
        let firsts = picks.iter().enumerate().filter(|&(place, id)| !picks[..place].contains(id));
        let card = |(_, &id): (_, &Id<CharmDef>)| Self {
            rank: picks.iter().filter(|&&pick| pick == id).count() as u8,
            schools: crate::build::schools_of(&content[id]),
            ..Self::of_entry(id)
        };
        firsts.map(card).collect()
    }

    pub fn of_gear(content: &Content, gear: item::Gear, class: Id<ClassDef>) -> Self {
        let def = &content[gear.base];
        let details = Gear {
            slot: def.slot.into(),
            level: gear.level,
            affixes: gear.affixes.into_iter().flatten().collect(),
            level_stats: bonuses(&def.per_level.times(gear.level.into())),
            stats: bonuses(&gear.stats(content)),
            class_id: def.weapon.as_ref().map(|weapon| weapon.class),
            tenths_per_second: gear.damage_per_second(content),
            salvage: gear.salvage(content).into(),
        };
        Self {
            rarity: gear.rarity.into(),
            is_usable: def.suits(class),
            gear: Some(details),
            schools: def.school.into_iter().collect(),
            gives: def.perk.gives.clone(),
            ..Self::of_entry(gear.base)
        }
    }

    pub fn of_thing(content: &Content, thing: Thing, class: Id<ClassDef>) -> Self {
        match thing {
            Thing::Gear(gear) => Self::of_gear(content, gear, class),
            Thing::Consumable(id) => Self::of_entry(id),
        }
    }

    pub fn of_item(content: &Content, item: &Item, class: Id<ClassDef>) -> Self {
        let mut card = Self { tag: Some(item.tag), ..Self::of_thing(content, item.thing, class) };
        if let Some(gear) = &mut card.gear {
            gear.salvage = item.salvage(content).map_or(Stack { count: 0, ..gear.salvage }, Stack::from);
        }
        card
    }

    /// Adds what would change if `gear`, which is this card's, took the place of `worn`.
    pub fn against(self, content: &Content, worn: Option<&item::Gear>, gear: &item::Gear) -> Self {
        let difference = self.is_usable.then(|| item::Difference::between(content, worn, gear).into());
        Self { difference, ..self }
    }

    /// Consumables of one kind share a card.
    pub fn stacked(content: &Content, things: &[Thing], class: Id<ClassDef>) -> Vec<Self> {
        let mut cards: Vec<Self> = Vec::new();
        for &thing in things {
            let card = Self::of_thing(content, thing, class);
            match cards
                .iter_mut()
                .find(|like| like.gear.is_none() && (like.kind, like.id) == (card.kind, card.id))
            {
                Some(like) => like.count += 1,
                None => cards.push(card),
            }
        }
        cards
    }
}
