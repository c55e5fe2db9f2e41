//! Edges: the bonuses and multipliers that count in a blow while their conditions hold.

use super::Sim;
use crate::{content::*, id::Id, state::*};

/// No number of multipliers takes a blow past this percent, which keeps every product in range.
pub(crate) const MOST_MORE: i32 = 1_000_000;

pub(super) struct Edges {
    pub damage: i32,
    /// Percent of the damage: the product of every multiplier.
    pub product: i32,
    pub crit: i32,
}

impl Default for Edges {
    fn default() -> Self {
        Self { damage: 0, product: 100, crit: 0 }
    }
}

impl Sim<'_> {
    /// Calls `visit` with each of `owner`'s edges that is `wanted` and holds, its perk, and how often it counts.
    #[inline]
    fn each_edge(
        &self,
        (owner, other): (usize, Option<usize>),
        wanted: impl Fn(&Edge) -> bool,
        mut visit: impl FnMut(&Edge, (PerkId, u8), i32),
    ) {
        if !self.state.actors[owner].derived.has_edges {
            return;
        }
        let (scene, mut next) = (self.scene(Some(owner), other), 0);
        while let Some(held) = self.next_perk(owner, &mut next, |held| held.has_edges) {
            for edge in &held.0.perk(self.content).edges {
                if wanted(edge) && scene.hold(&edge.conditions) {
                    visit(edge, held, edge.per.map_or(1, |tally| scene.count(tally).min(edge.most.0.into())));
                }
            }
        }
    }

    fn growth(&self, (perk, rank): (PerkId, u8), number: Growing) -> i32 {
        if let PerkId::Charm(id) = perk { self.content[id].growth(number, rank) } else { 1 }
    }

    pub(super) fn edges(&self, owner: usize, target: usize, dealt: Dealt) -> Edges {
        let mut sum = Edges::default();
        let wanted = |edge: &Edge| edge.of.covers(dealt) && (edge.damage.0 | edge.more.0 | edge.crit.0) != 0;
        self.each_edge((owner, Some(target)), wanted, |edge, held, times| {
            let strength = self.affinity(target, || held.0.blame()?.school(self.content));
            let scaled = |bonus: Bonus, number| match bonus.0 {
                0 => 0,
                bonus => percent_of(bonus * times * self.growth(held, number), strength),
            };
            sum.damage += scaled(edge.damage, Growing::Damage);
            sum.crit += scaled(edge.crit, Growing::Crit);
            sum.product =
                percent_of(sum.product, (100 + scaled(edge.more, Growing::More)).max(10)).min(MOST_MORE);
        });
        sum
    }

    pub(super) fn edged_armour(&self, owner: usize, attacker: Option<usize>) -> i32 {
        let mut armour = 0;
        self.each_edge(
            (owner, attacker),
            |edge| edge.armour.0 != 0,
            |edge, held, times| {
                armour += edge.armour.0 * times * self.growth(held, Growing::Armour);
            },
        );
        armour
    }

    /// Percent of its usual strength that a school has against `target`.
    #[inline]
    pub(super) fn affinity(&self, target: usize, school: impl FnOnce() -> Option<Id<SchoolDef>>) -> i32 {
        if !self.state.actors[target].derived.has_affinities {
            return 100;
        }
        self.monster_def(target).map_or(100, |def| def.affinity(self.rules, school()))
    }
}
