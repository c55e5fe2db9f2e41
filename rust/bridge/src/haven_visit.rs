//! The profile as the Haven's sheets list it: cards, with quotes from the core for their deals.

use std::collections::BTreeSet;

use hollowdeep_core::{
    content::{ClassDef, Content, GearDef, Key, Rarity, Slot, Stack, Ware, WorldDef},
    haven::{Deal, Denial, Entitlement, Profile, Stashed},
    id::Id,
    item::{Gear, Thing},
};
use serde_json::{Value, json};

use crate::cards;

/// The Haven as one class sees it.
pub struct Visit<'a> {
    pub content: &'a Content,
    pub profile: &'a Profile,
    pub entitlement: Entitlement,
    pub class: Id<ClassDef>,
}

/// Each world, with everything that can be met or found in it.
pub fn holdings(content: &Content) -> Vec<(Id<WorldDef>, BTreeSet<Key>)> {
    let inside = |key: Key| !["world", "class", "trait", "gear", "consumable", "charm"].contains(&key.kind);
    content
        .worlds_in_order()
        .into_iter()
        .map(|world| (world, content.reach([world.into()], inside)))
        .collect()
}

pub fn denial<T>(result: Result<T, Denial>) -> Value {
    result.err().map_or(json!(""), |denial| json!(denial))
}

fn material_card(stack: Stack) -> Value {
    json!({ "kind": "material", "id": stack.material, "count": stack.count })
}

impl Visit<'_> {
    fn allows(&self, deal: Deal) -> bool {
        self.profile.allows(self.content, self.entitlement, deal).is_ok()
    }

    /// A deal with its denial ("" if allowed), what it takes beside what is held, and what it brings.
    pub fn quote(&self, deal: Deal) -> Value {
        let purse = &self.profile.purse;
        let cost = self.profile.cost(self.content, self.entitlement, deal).unwrap_or_default();
        let coin = (cost.coin.0 > 0).then(|| json!({ "id": "coin", "need": cost.coin, "have": purse.coin }));
        let materials = cost.materials.iter().map(
            |stack| json!({ "id": stack.material, "need": stack.count, "have": purse.count(stack.material) }),
        );
        json!({
            "deal": deal,
            "denial": denial(self.profile.allows(self.content, self.entitlement, deal)),
            "cost": coin.into_iter().chain(materials).collect::<Vec<_>>(),
            "proceeds": self.profile.proceeds(self.content, deal),
        })
    }

    pub fn card(&self, gear: Gear) -> Value {
        cards::thing(self.content, Thing::Gear(gear), self.class)
    }

    fn plain(&self, base: Id<GearDef>) -> Gear {
        Gear::plain(self.content, base, 0)
    }

    /// What a class would carry in a slot: with no weapon chosen, its own.
    pub fn worn(&self, class: Id<ClassDef>, slot: Slot) -> Option<Gear> {
        let chosen = self.profile.kit(class).worn[slot as usize].and_then(|tag| self.profile.stashed(tag));
        chosen.copied().or_else(|| (slot == Slot::Weapon).then(|| self.plain(self.content[class].weapon)))
    }

    /// Gear's card, and that of what it would replace.
    pub fn compared(&self, gear: Gear) -> Value {
        let def = &self.content[gear.base];
        let rival = self.worn(self.class, def.slot).filter(|_| def.suits(self.class));
        json!({ "card": self.card(gear), "rival": rival.map_or(json!({}), |rival| self.card(rival)) })
    }

    pub fn wearers(&self, tag: u32) -> impl Iterator<Item = Id<ClassDef>> {
        self.profile
            .kits
            .iter()
            .filter(move |(_, kit)| kit.worn.contains(&Some(tag)))
            .map(|(&class, _)| class)
    }

    pub fn stashed(&self, &Stashed { tag, gear }: &Stashed) -> Value {
        let mut entry = self.compared(gear);
        entry["tag"] = tag.into();
        entry["wearers"] = json!(self.wearers(tag).collect::<Vec<_>>());
        entry["improved"] = self.card(Gear { level: gear.level.saturating_add(1), ..gear });
        entry["improve"] = self.quote(Deal::Improve(tag));
        entry["salvage"] = self.quote(Deal::Salvage(tag));
        entry["sell"] = self.quote(Deal::Sell(tag));
        let (class, slot) = (self.class, self.content[gear.base].slot);
        entry["wear"] = self.quote(Deal::Wear { class, tag });
        entry["take_off"] = self.quote(Deal::TakeOff { class, slot });
        entry
    }

    pub fn ware(&self, place: u8, ware: Ware) -> Value {
        let mut entry = match ware {
            Ware::Gear(base) => self.compared(self.plain(base)),
            Ware::Plan(id) => {
                let plan = &self.content[id];
                let mut entry = self.compared(self.forged(plan.gear, plan.rarity));
                entry["plan"] = json!(id);
                entry
            }
            Ware::Consumable(id) => {
                json!({ "card": cards::thing(self.content, Thing::Consumable(id), self.class) })
            }
            Ware::Material(stack) => json!({ "card": material_card(stack) }),
        };
        entry["quote"] = self.quote(Deal::Buy(place));
        entry
    }

    /// What a plan makes, before its affixes are rolled.
    pub fn forged(&self, base: Id<GearDef>, rarity: Rarity) -> Gear {
        let plain = self.plain(base);
        Gear { rarity: rarity.max(plain.rarity), ..plain }
    }

    /// Where there is something that this class would want and can have now.
    pub fn affordable(&self) -> Value {
        let (content, profile, class) = (self.content, self.profile, self.class);
        let worn = profile.kit(class).worn;
        let unmade = content.plans.iter().filter(|(_, plan)| {
            let same = |held: &Stashed| held.gear.base == plan.gear && held.gear.rarity >= plan.rarity;
            content[plan.gear].suits(class) && !profile.stash.iter().any(same)
        });
        let improvements = worn.iter().flatten().map(|&tag| Deal::Improve(tag));
        let mut own_traits = content.traits.iter().filter(|(_, def)| def.class == class);
        let mut stashed = profile.stash.iter().map(|held| &content[held.gear.base]);
        json!({
            "smith": unmade.map(|(id, _)| Deal::Forge(id)).chain(improvements).any(|deal| self.allows(deal)),
            "peddler": (0..profile.stock.len() as u8).any(|place| self.allows(Deal::Buy(place))),
            "teacher": own_traits.any(|(id, _)| self.allows(Deal::Learn(id))),
            "bones": self.allows(Deal::RaiseOdds(class)),
            "stash": stashed.any(|def| def.suits(class) && worn[def.slot as usize].is_none()),
        })
    }
}
