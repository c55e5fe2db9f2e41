//! What the hero's class, level, gear and charms add up to, worked out when they change and not each tick.

use alloc::vec::Vec;

use crate::{content::*, id::Id, state::*};

#[derive(Debug, Clone, Copy)]
pub(super) struct HeldPerk {
    pub id: PerkId,
    pub rank: u8,
    /// Those that it waits for.
    pub moments: MomentSet,
    pub has_edges: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Outfit {
    pub(super) perks: Vec<HeldPerk>,
    /// The hero with no omen, status or terrain.
    pub(super) derived: Derived,
    pub(super) weapon_range: i32,
    pub full_charge: i32,
    pub largest_school: Option<Id<SchoolDef>>,
    /// What a charm or a calling has put in the place of the class's own, and of the weapon's attack.
    ability: Option<Id<AbilityDef>>,
    strike: Option<Id<AttackDef>>,
}

impl Derived {
    pub(super) fn add_perk(&mut self, perk: &Perk) {
        self.stats += &perk.stats;
        self.has_edges |= !perk.edges.is_empty();
        self.moments.extend(perk.triggers.iter().map(|trigger| trigger.on));
    }
}

impl Outfit {
    pub(super) fn of(content: &Content, state: &State) -> Self {
        let (rules, hero) = (content.rules(), &state.hero);
        let (radius, space) = (rules.hero_radius.units(), rules.crowd.hero_space.units());
        let mut derived = Derived { stats: rules.hero_stats, radius, space, ..Derived::default() };
        if let Some(gentle) = state.setup.easy_mode(content) {
            derived.stats += &gentle.stats;
        }
        derived.stats += &rules.level_stats.times(i32::from(hero.level) - 1);
        for gear in hero.worn.iter().flatten().filter_map(|item| item.gear()) {
            derived.stats += &content[gear.base].per_level.times(gear.level.into());
        }
        let hold = |(id, rank): (PerkId, u8)| {
            let perk = id.perk(content);
            derived.add_perk(perk);
            if let PerkId::Charm(charm) = id {
                derived.stats += &perk.stats.times(content[charm].growth(Growing::Stats, rank) - 1);
            }
            let mut own = Derived::default();
            own.add_perk(perk);
            HeldPerk { id, rank, moments: own.moments, has_edges: own.has_edges }
        };
        let calling = state.setup.calling.map(|id| &content[id]);
        let mut outfit = Self {
            perks: hero.perks(content, &state.setup).map(hold).collect(),
            derived,
            weapon_range: 0,
            full_charge: 0,
            largest_school: hero.largest_school(content),
            ability: hero
                .charms
                .iter()
                .rev()
                .find_map(|&charm| content[charm].ability)
                .or_else(|| calling?.ability),
            strike: hero
                .charms
                .iter()
                .rev()
                .find_map(|&charm| content[charm].strike)
                .or_else(|| calling?.strike),
        };
        outfit.weapon_range = content[outfit.strike(content, hero)].range.units();
        outfit.full_charge = content[outfit.ability(content, &state.setup)].charge.0 as i32 * 100;
        outfit
    }

    pub fn ability(&self, content: &Content, setup: &Setup) -> Id<AbilityDef> {
        self.ability.unwrap_or_else(|| content[setup.class].ability)
    }

    /// What a strike of the weapon does.
    pub fn strike(&self, content: &Content, hero: &Hero) -> Id<AttackDef> {
        self.strike.unwrap_or_else(|| hero.weapon(content).attack)
    }

    #[inline]
    pub fn weapon_reach(&self, hero: &Actor) -> i32 {
        hero.derived.stats.reach().size(self.weapon_range)
    }
}
