//! The most that one run of a world can give, read from content with every roll at its best.

use std::collections::BTreeMap;

use hollowdeep_core::{content::*, haven::Entitlement, id::Id};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Good {
    Coin,
    Material(Id<MaterialDef>),
    Plan(Id<PlanDef>),
    Gear(Id<GearDef>),
}

/// A bound on each good by itself: no run reaches them all at once.
#[derive(Debug, Clone, Default)]
pub struct Yield(pub BTreeMap<Good, u64>);

impl Yield {
    pub fn of(good: Good, count: u64) -> Self {
        Self((count > 0).then_some((good, count)).into_iter().collect())
    }

    pub fn of_stack(stack: Stack) -> Self {
        Self::of(Good::Material(stack.material), stack.count.0.into())
    }

    /// The piece itself, or what it breaks into.
    pub fn of_gear(content: &Content, gear: Id<GearDef>, rarity: Rarity) -> Self {
        let salvage = content[gear].salvage_at(rarity.max(content[gear].least_rarity()));
        Self::all([Self::of(Good::Gear(gear), 1), Self::of_stack(salvage)])
    }

    pub fn count(&self, good: Good) -> u64 {
        self.0.get(&good).copied().unwrap_or(0)
    }

    fn merge(parts: impl IntoIterator<Item = Self>, join: fn(u64, u64) -> u64) -> Self {
        let mut whole = Self::default();
        for (good, count) in parts.into_iter().flat_map(|part| part.0) {
            whole.0.insert(good, join(whole.count(good), count));
        }
        whole
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::merge(parts, u64::saturating_add)
    }

    pub fn best(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::merge(parts, u64::max)
    }

    pub fn times(self, times: impl Into<u64>) -> Self {
        let times = times.into();
        Self::all(self.0.into_iter().map(|(good, count)| Self::of(good, count.saturating_mul(times))))
    }
}

pub fn is_usable(content: &Content, entitlement: Entitlement, gear: Id<GearDef>) -> bool {
    content[gear].weapon.as_ref().is_none_or(|weapon| entitlement.allows_class(content, weapon.class).is_ok())
}

pub fn of_world(content: &Content, entitlement: Entitlement, world: &WorldDef) -> Yield {
    let floors = world.floors_by_depth();
    Yield::all(
        floors.map(|(floor_def, depth)| FloorYield { content, entitlement, world, floor_def, depth }.floor()),
    )
}

struct FloorYield<'a> {
    content: &'a Content,
    entitlement: Entitlement,
    world: &'a WorldDef,
    floor_def: &'a FloorDef,
    depth: u8,
}

impl FloorYield<'_> {
    fn floor(&self) -> Yield {
        let (content, world) = (self.content, self.world);
        let Layout::Rooms(plan) = &self.floor_def.layout else {
            return Yield::best(self.floor_def.arenas().iter().map(|&arena| self.arena(&content[arena])));
        };
        let events = world.events.iter().filter(|event| event.is_met_at(self.depth));
        let event = Yield::best(events.map(|event| self.feature(Feature { prop: event.prop, gives: None })));
        let room = |id| self.room(id, plan.packs.0);
        let between = Yield::best(world.rooms.iter().map(|chance| room(chance.room)));
        let encounters = world.encounters.iter().filter(|chance| chance.is_met_at(self.depth));
        let encounter = Yield::best(encounters.map(|chance| self.encounter(&content[chance.encounter])));
        let has_keeper =
            world.side_rooms.iter().any(|side| matches!(side.door, Door::Gate { prop: None, .. }));
        let elites = plan.elites.0.max(if has_keeper { plan.side_rooms.0 } else { 0 });
        let doors = plan.doors().filter_map(|choice| content[choice].door);
        let doors = doors.map(|door| {
            Yield::all([room(door.room), event.clone().times(u8::from(content[door.room].event))])
        });
        let gifts =
            world.rewards.iter().map(|&id| self.feature(Feature { prop: world.chest, gives: Some(id) }));
        Yield::all([
            room(world.entry),
            room(world.exit),
            between.clone().times((plan.rooms - 2).saturating_sub(plan.most_encounters())),
            Yield::best(doors).times(plan.forks.len() as u8),
            event.clone().times(u8::from(plan.event)),
            Yield::best([between, encounter]).times(plan.most_encounters()),
            Yield::best(world.side_rooms.iter().map(|side| room(side.room))).times(plan.side_rooms.0),
            Yield::best(world.priced_rooms.iter().map(|side| room(side.room))).times(plan.priced_rooms.0),
            plan.by_the_entry.map(|prop| self.feature(Feature { prop, gives: None })).unwrap_or_default(),
            Yield::best(world.set_pieces.iter().map(|&id| self.drawing(&content[id].drawing)))
                .times(plan.set_pieces.0),
            self.elite().times(elites),
            Yield::best(gifts),
        ])
    }

    fn arena(&self, def: &ArenaDef) -> Yield {
        Yield::all(def.rooms.iter().map(|room| self.room(room.room, 0)).chain([self.drawing(&def.drawing)]))
    }

    fn room(&self, id: Id<RoomDef>, packs: u8) -> Yield {
        let def = &self.content[id];
        let met = self.world.monsters.iter().filter(|pack| pack.from.0 <= self.depth);
        let pack = Yield::best(met.map(|pack| self.monster(pack.monster).times(pack.count.0)));
        let feature = def.feature.map(|feature| self.feature(feature)).unwrap_or_default();
        let packs = percent_of(packs.into(), def.packs.0) as u32;
        let elites = self.world.elite_loot.map(|table| self.table(table, Rarity::Common).times(def.elites.0));
        Yield::all([
            self.effects(&def.first_visit),
            self.effects(&def.on_clear),
            elites.unwrap_or_default(),
            feature,
            pack.times(packs),
        ])
    }

    fn encounter(&self, def: &EncounterDef) -> Yield {
        let room = &self.content[def.room.unwrap_or(self.world.exit)];
        Yield::all([
            self.effects(&room.first_visit),
            self.effects(&room.on_clear),
            self.drawing(&def.drawing),
        ])
    }

    /// What being an elite adds.
    fn elite(&self) -> Yield {
        let loot = self.world.elite_loot.map(|table| self.table(table, Rarity::Common)).unwrap_or_default();
        let elites = self.world.elites.iter().map(|&id| self.perk(&self.content[id].perk));
        Yield::best(elites.map(|perk| Yield::all([perk, loot.clone()])))
    }

    fn drawing(&self, drawing: &Drawing) -> Yield {
        Yield::all(drawing.glyphs().filter_map(|(_, glyph)| match drawing.legend_entry(glyph)? {
            LegendEntry::Prop(prop) => Some(self.feature(Feature { prop, gives: None })),
            LegendEntry::Feature(feature) => Some(self.feature(feature)),
            LegendEntry::Monster(monster) => Some(self.monster(monster)),
            LegendEntry::Foe(foe) => {
                Some(Yield::all([self.monster(foe.monster), self.elite().times(u8::from(foe.elite))]))
            }
            LegendEntry::Trap(_) => None,
        }))
    }

    fn feature(&self, feature: Feature) -> Yield {
        let prop = &self.content[feature.prop];
        let lists = [&prop.effects].into_iter().chain(feature.gives.map(|id| &self.content[id].effects));
        let choices = prop.choices.iter().map(|&id| self.effects(&self.content[id].effects));
        let chosen = if prop.sells { Yield::all(choices) } else { Yield::best(choices) };
        Yield::all(lists.filter(|_| !prop.solid).map(|effects| self.effects(effects)).chain([chosen]))
    }

    fn monster(&self, id: Id<MonsterDef>) -> Yield {
        let def = &self.content[id];
        let loot = def.loot.map(|table| self.table(table, Rarity::Common));
        Yield::all(loot.into_iter().chain([self.perk(&def.perk)]))
    }

    /// Each trigger counts once.
    fn perk(&self, perk: &Perk) -> Yield {
        Yield::all(perk.triggers.iter().map(|trigger| self.effects(&trigger.effects)))
    }

    fn effects(&self, effects: &[Effect]) -> Yield {
        Yield::all(effects.iter().map(|effect| self.effect(effect.traits())))
    }

    fn effect(&self, does: EffectTraits) -> Yield {
        let own = match does.gives {
            Some(Gift::Arms) => {
                self.world.arms.map(|table| self.table(table, Rarity::Common)).unwrap_or_default()
            }
            Some(Gift::Loot(table)) => self.table(table, Rarity::Common),
            Some(
                Gift::Blessing(_)
                | Gift::Page(_)
                | Gift::Experience(_)
                | Gift::CharmOffer
                | Gift::RareOffer(_)
                | Gift::Rank
                | Gift::Map,
            )
            | None => Yield::default(),
        };
        let nested = match does.nested {
            Some((Nesting::Maybe(Share(0)), _)) | None => Yield::default(),
            Some((Nesting::OnOwner | Nesting::Maybe(_), inner)) => self.effects(inner),
            Some((Nesting::Elsewhere(times), inner)) => self.effects(inner).times(times.0),
            Some((Nesting::OneOf, inner)) => Yield::best(inner.iter().map(|one| self.effect(one.traits()))),
        };
        Yield::all([own, nested])
    }

    fn table(&self, id: Id<LootDef>, least: Rarity) -> Yield {
        let table = &self.content[id];
        let prize = |prize| self.prize(prize, least.max(table.rarity));
        let drawn = Yield::best(table.one_of.iter().map(|chance| prize(&chance.prize)));
        Yield::all(table.always.iter().map(prize).chain([drawn]))
    }

    fn prize(&self, prize: &Prize, least: Rarity) -> Yield {
        let luckiest = match (self.floor_def.rare.0, self.floor_def.fine.0) {
            (1.., _) => Rarity::Rare,
            (_, 1..) => Rarity::Fine,
            _ => Rarity::Common,
        };
        let gear = |&id: &Id<GearDef>| Yield::of_gear(self.content, id, least.max(luckiest));
        match prize {
            Prize::Nothing | Prize::Consumable(_) => Yield::default(),
            Prize::Coin(Amount(coin)) => Yield::of(Good::Coin, (coin + coin / 2) as u64),
            Prize::Material(stack) => Yield::of_stack(*stack),
            Prize::Plan(plan) => Yield::of(Good::Plan(*plan), 1),
            Prize::Table(inner) => self.table(*inner, least),
            Prize::Gear(id) => gear(id),
            Prize::ForClass(choices) => Yield::best(
                choices.iter().filter(|&&id| is_usable(self.content, self.entitlement, id)).map(gear),
            ),
        }
    }
}
