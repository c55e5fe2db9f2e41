//! Perks and stats: what an actor has, and what that adds up to.

use super::{HERO, Outfit, Sim, outfit::HeldPerk};
use crate::{content::*, geom::PIXEL, state::*};

/// Nothing slows a walker below this percent, so that no mix of statuses and terrain pins the hero.
pub(super) const SLOWEST: i32 = 35;

/// For one with no attack, which never needs to come near.
const LONGEST_ARM: i32 = 400 * PIXEL;

const _: () = assert!(Status::ALL.len() <= u32::BITS as usize, "widen `Derived::statuses`");

impl Sim<'_> {
    /// An actor's perks, one by one, so that the state can change between them.
    pub(super) fn nth_perk(&self, actor: usize, nth: usize) -> Option<PerkId> {
        let actor = &self.state.actors[actor];
        let [of_act, of_world] = self.cache.lasting_omens;
        let omens = if actor.sheltered { [None; 3] } else { [self.state.floor.omen, of_act, of_world] };
        let Some(monster) = &actor.monster else {
            let own = &self.cache.outfit.perks;
            return match own.get(nth) {
                Some(held) => Some(held.id),
                None => omens.iter().flatten().nth(nth - own.len()).copied().map(PerkId::OmenOnHero),
            };
        };
        if nth == 0 {
            return Some(PerkId::Monster(monster.def));
        }
        // Counted off by hand: a chain of iterators costs several times as much, in every pulse.
        let mut left = nth;
        let mut is_nth = || {
            left -= 1;
            left == 0
        };
        if monster.is_veteran && is_nth() {
            return Some(PerkId::Veteran(monster.def.veteran()));
        }
        if let Some(elite) = monster.elite.filter(|_| is_nth()) {
            return Some(PerkId::Elite(elite));
        }
        if actor.side != Side::Monster {
            return None;
        }
        if let Some(&omen) = omens.iter().flatten().find(|_| is_nth()) {
            return Some(PerkId::OmenOnMonsters(omen));
        }
        let vow = self.state.setup.vows.get(left - 1).filter(|_| self.content[monster.def].boss.is_none());
        vow.copied().map(PerkId::VowOnMonsters)
    }

    /// An actor's first perk from place `next` on that may be `wanted`, and its rank, with `next` moved past it.
    /// Only the hero has so many that the unwanted are worth passing over.
    #[inline]
    pub(super) fn next_perk(
        &self,
        actor: usize,
        next: &mut usize,
        wanted: impl Fn(&HeldPerk) -> bool,
    ) -> Option<(PerkId, u8)> {
        if actor == HERO {
            let rest = self.cache.outfit.perks.get(*next..).unwrap_or_default();
            *next += rest.iter().take_while(|held| !wanted(held)).count();
            if let Some(held) = self.cache.outfit.perks.get(*next) {
                *next += 1;
                return Some((held.id, held.rank));
            }
        }
        let perk = self.nth_perk(actor, *next);
        *next += 1;
        Some((perk?, 1))
    }

    /// Works out an actor's [`Derived`]. If its full health changes, it keeps the same share of it.
    pub(super) fn refresh(&mut self, index: usize) {
        let (content, actor) = (self.content, &self.state.actors[index]);
        let outfit = &self.cache.outfit;
        let (mut derived, counted) =
            if index == HERO { (outfit.derived, outfit.perks.len()) } else { (Derived::default(), 0) };
        for id in (counted..).map_while(|nth| self.nth_perk(index, nth)) {
            derived.add_perk(id.perk(content));
        }
        for status in Status::ALL.into_iter().filter(|&status| actor.statuses[status as usize] != 0) {
            derived.stats += &content[status.id()].stats;
            derived.statuses |= 1 << status as u32;
        }
        if let Some(terrain) = actor.terrain {
            derived.stats += &content[terrain.id()].stats;
        }
        let (speed, full_health) = match &actor.monster {
            None => {
                let class = &content[self.state.setup.class];
                derived.arm = derived.stats.reach().size(outfit.weapon_range);
                (class.speed, class.health.0 + derived.stats.health.0)
            }
            Some(monster) => self.add_monster_stats(&mut derived, monster, actor.side),
        };
        derived.pace = percent_of(speed.per_tick(), (100 + derived.stats.speed.0).max(SLOWEST));
        let actor = &mut self.state.actors[index];
        let was = core::mem::replace(&mut actor.derived, derived);
        let full_health = full_health.max(1);
        if actor.full_health != full_health && actor.health > 0 {
            let share = i64::from(actor.health) * i64::from(full_health) / i64::from(actor.full_health);
            (actor.health, actor.full_health) = (share.max(1) as i32, full_health);
        }
        // Allies' health follows the hero's stats at once, or a resumed run would differ from an unbroken one.
        if index == HERO && was.stats.ally_power != derived.stats.ally_power {
            for ally in 1..self.state.actors.len() {
                if self.state.actors[ally].side == Side::Hero {
                    self.refresh(ally);
                }
            }
        }
    }

    fn add_monster_stats(&self, derived: &mut Derived, monster: &Monster, side: Side) -> (Speed, i32) {
        let def = &self.content[monster.def];
        if monster.elite.is_some() {
            derived.stats += &self.rules.elite_stats;
        }
        if let Some(boss) = def.boss.as_ref().filter(|_| monster.enraged) {
            derived.stats += &boss.stats;
        }
        derived.radius = def.radius.units();
        derived.space = def.space.map_or(2 * derived.radius, Px::units);
        let shortest = def.attacks.iter().map(|&attack| self.content[attack].range.units()).min();
        derived.arm = shortest.map_or(LONGEST_ARM, |range| derived.stats.reach().range(range));
        derived.closes_in =
            def.boss.is_none() && matches!(def.gait, Gait::Chase | Gait::Flank | Gait::Harry(_));
        derived.is_boss = def.boss.is_some();
        derived.flies = def.flies;
        derived.is_fixed = def.steadfast || def.boss.is_some();
        derived.has_affinities = !def.resists.is_empty() || !def.fears.is_empty();
        derived.is_tough = def.caps_wounds.is_some() || def.shrugs.is_some();
        derived.turn = def.front_guard.as_ref().map(|guard| guard.turn.0);
        let called = if side == Side::Hero { self.state.actors[HERO].derived.stats.ally_power.0 } else { 0 };
        let State { setup, place, .. } = &*self.state;
        let hardened = if side == Side::Hero { 0 } else { setup.hardening_at(self.content, place.depth) };
        let health = percent_of(percent_of(def.health.0, self.floor_def().health.0), 100 + hardened);
        (def.speed, percent_of(health, 100 + derived.stats.health.0 + called))
    }

    /// After a change to the hero's gear, charms, blessings or level.
    pub(super) fn refit_hero(&mut self) {
        self.cache.outfit = Outfit::of(self.content, self.state);
        self.state.hero.charge = self.state.hero.charge.min(self.cache.outfit.full_charge);
        self.refresh(HERO);
    }

    /// Like [`Sim::refit_hero`], for a gain that cannot be taken off again: its health comes filled.
    pub(super) fn grow_hero(&mut self) {
        let body = &self.state.actors[HERO];
        let (health, was_full) = (body.health, body.full_health);
        self.refit_hero();
        let body = &mut self.state.actors[HERO];
        if health > 0 {
            body.health = body.health.max(health + body.full_health - was_full);
        }
    }
}
