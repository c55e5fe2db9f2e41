//! What the hero's class, level, gear and charms add up to, worked out when they change and not each tick.

use alloc::vec::Vec;

use crate::{content::*, state::*};

#[derive(Debug, Clone, Copy)]
pub(super) struct HeldPerk {
    pub id: PerkId,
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
}

impl Derived {
    pub(super) fn add_perk(&mut self, perk: &Perk) {
        self.stats += &perk.stats;
        self.has_edges |= !perk.edges.is_empty();
        self.moments.extend(perk.triggers.iter().map(|trigger| trigger.on));
    }
}

fn perks_of(state: &State) -> impl Iterator<Item = PerkId> {
    let (setup, hero) = (&state.setup, &state.hero);
    let worn = hero.worn.iter().flatten().filter_map(|item| item.gear()).flat_map(|gear| {
        let affixes = gear.affixes.iter().flatten().map(|&id| PerkId::Affix(id));
        [PerkId::Gear(gear.base)].into_iter().chain(affixes)
    });
    [PerkId::Class(setup.class)]
        .into_iter()
        .chain(setup.traits.iter().map(|&id| PerkId::Trait(id)))
        .chain(worn)
        .chain(hero.charms.iter().map(|&id| PerkId::Charm(id)))
        .chain(hero.blessings.iter().map(|&id| PerkId::Blessing(id)))
        .chain(setup.vows.iter().map(|&id| PerkId::VowOnHero(id)))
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
        let hold = |id: PerkId| {
            let perk = id.perk(content);
            derived.add_perk(perk);
            let mut own = Derived::default();
            own.add_perk(perk);
            HeldPerk { id, moments: own.moments, has_edges: own.has_edges }
        };
        Self {
            perks: perks_of(state).map(hold).collect(),
            derived,
            weapon_range: content[hero.weapon(content).attack].range.units(),
            full_charge: content[content[state.setup.class].ability].charge.0 as i32 * 100,
        }
    }

    #[inline]
    pub fn weapon_reach(&self, hero: &Actor) -> i32 {
        hero.derived.stats.reach().size(self.weapon_range)
    }
}
