//! What a run leaves to the Haven.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Profile, count_up};
use crate::{
    content::*,
    id::Id,
    item::{ItemOrigin, Loot, Purse, Thing},
    progression::BestKind,
    state::{Ending, State},
};

/// What was kept and lost, for the end screen.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haul {
    /// Its plans are the new ones, and its coin includes what the others fetched.
    pub kept: Purse,
    pub lost: Purse,
    pub things_kept: Vec<Thing>,
    pub things_lost: Vec<Thing>,
    /// Read for the first time.
    pub pages: Vec<Id<PageDef>>,
    /// Whose turn has come by this win, whether or not the unlock covers them.
    pub opened: Vec<Id<WorldDef>>,
    /// This is the win that opens vows.
    pub opens_vows: bool,
    /// Earned by this run.
    pub feats: Vec<Id<FeatDef>>,
    /// The bests that it bettered.
    pub marks: Vec<BestKind>,
    pub gains: Gains,
}

/// What a run did for the long game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gains {
    pub unlocks: Vec<Id<UnlockDef>>,
    pub rescued: Vec<Id<PersonDef>>,
    /// To be shown, in this order.
    pub epilogues: Vec<Id<EpilogueDef>>,
    /// It is the first win in its world.
    pub is_first_win: bool,
    /// It is its class's first win on its rung, and paid this much coin besides the haul.
    pub first_clear: Option<u32>,
    /// No class had won on that rung.
    pub is_highest_yet: bool,
}

/// All that a run has won. Whoever leaves alive also takes what lies on the floor, so that a full bag never
/// costs a boss's relic.
fn winnings(run: &State, is_alive: bool) -> (Purse, Vec<Thing>) {
    let (mut purse, mut items) = (run.hero.purse.clone(), Vec::from_iter(run.hero.items().copied()));
    for pickup in run.pickups.iter().filter(|_| is_alive) {
        match pickup.loot {
            Loot::Coin(coin) => purse.add_coin(coin),
            Loot::Material(stack) => purse.add_stack(stack),
            Loot::Plan(plan) => drop(purse.plans.insert(plan)),
            Loot::Item(item) => items.push(item),
        }
    }
    let found = items.into_iter().filter(|item| item.origin == ItemOrigin::Found);
    (purse, found.map(|item| item.thing).collect())
}

impl Profile {
    /// What banking this run would give. One that has not ended counts as abandoned.
    pub fn haul(&self, content: &Content, run: &State) -> Haul {
        self.haul_on(content, run, run.ending.unwrap_or(Ending::Abandoned))
    }

    /// What banking this run would give if it ended so, as it stands.
    pub fn haul_on(&self, content: &Content, run: &State, ending: Ending) -> Haul {
        let alive = ending.alive();
        let (carried, found) = winnings(run, alive);
        let share = if alive { 100 } else { content.haven().death_keeps.0 as u64 };
        // Rounded up, in the player's favour.
        let keep = |count: u32| (u64::from(count) * share).div_ceil(100) as u32;
        let mut haul = Haul::default();
        haul.kept.add_coin(keep(carried.coin));
        haul.lost.add_coin(carried.coin - keep(carried.coin));
        for (&material, &count) in &carried.materials {
            haul.kept.add_material(material, keep(count));
            haul.lost.add_material(material, count - keep(count));
        }
        for &plan in &carried.plans {
            if self.knows(content, plan) {
                haul.kept.add_coin(content.haven().spare_plan.0 as u32);
            } else {
                haul.kept.plans.insert(plan);
            }
        }
        if alive {
            haul.things_kept.extend(found)
        } else {
            haul.things_lost.extend(found)
        }
        haul.pages.extend(run.codex.pages.difference(&self.codex.pages));
        if self.is_advanced_by(content, run, Some(ending)) && !self.wins.contains_key(&run.setup.world) {
            haul.opens_vows = !self.has_vows_open();
            haul.gains.is_first_win = true;
        }
        haul
    }

    /// A daily descent may visit a world before its turn. Winning there opens nothing.
    pub(super) fn is_advanced_by(&self, content: &Content, run: &State, ending: Option<Ending>) -> bool {
        ending == Some(Ending::Won) && self.has_reached(content, run.setup.world)
    }

    /// Takes in what a run carried and met, which is one part of [`Profile::conclude`].
    pub(super) fn bank(&mut self, content: &Content, run: &State) -> Haul {
        let haul = self.haul(content, run);
        self.purse.add_coin(haul.kept.coin);
        for (&material, &count) in &haul.kept.materials {
            self.purse.add_material(material, count);
        }
        self.purse.plans.extend(&haul.kept.plans);
        for &thing in &haul.things_kept {
            match thing {
                Thing::Gear(gear) => self.add_to_stash(gear),
                Thing::Consumable(supply) => self.add_supply(supply),
            }
        }
        for (&monster, &kills) in &run.codex.monsters {
            count_up(self.codex.monsters.entry(monster).or_default(), kills);
        }
        self.codex.gear.extend(&run.codex.gear);
        self.codex.consumables.extend(&run.codex.consumables);
        self.codex.charms.extend(&run.codex.charms);
        self.codex.pages.extend(&run.codex.pages);
        self.codex.encounters.extend(&run.codex.encounters);
        self.codex.props.extend(&run.codex.props);
        if self.is_advanced_by(content, run, run.ending) {
            count_up(self.wins.entry(run.setup.world).or_default(), 1);
        }
        count_up(&mut self.runs, 1);
        haul
    }
}
