//! Progress toward feats. It is worked out from a run's state, so a resumed run has lost none.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec::Vec,
};

use serde::{Deserialize, Serialize};

use super::{Mode, is_in_earnest};
use crate::{
    content::*,
    geom::TICKS_PER_SECOND,
    id::Id,
    state::{Codex, Ending, State},
};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats {
    /// They stay earned, whatever becomes of their goals.
    pub earned: BTreeSet<Id<FeatDef>>,
    /// Of those that are begun and not earned.
    pub progress: BTreeMap<Id<FeatDef>, u32>,
}

impl FeatDef {
    pub fn goal(&self) -> u32 {
        self.goal.0.max(1) as u32
    }
}

/// Whatever could still turn false holds only once the run has ended, so a feat is never taken back.
fn holds(proviso: Proviso, mode: Mode, run: &State) -> bool {
    match proviso {
        Proviso::Won => run.ending == Some(Ending::Won),
        Proviso::ClimbedOut => run.ending == Some(Ending::Left),
        Proviso::Class(class) => run.setup.class == class,
        Proviso::Rung(rung) => run.setup.rung >= rung.0,
        Proviso::Called => run.setup.calling.is_some(),
        Proviso::World(world) => run.setup.world == world,
        Proviso::Daily => matches!(mode, Mode::Daily(_)),
        Proviso::Without(deed) => run.ending.is_some() && run.deeds.of(deed) == 0,
        Proviso::Minutes(most) => {
            run.ending.is_some() && run.tick < u32::from(most.0) * 60 * TICKS_PER_SECOND
        }
    }
}

/// `known` is the Codex from before this run.
fn worth(content: &Content, measure: FeatMeasure, known: &Codex, run: &State) -> u32 {
    let met = &run.codex;
    let held = |is: fn(&CharmDef) -> bool| run.hero.held().filter(|&(id, _)| is(&content[id])).count() as u32;
    match measure {
        FeatMeasure::Runs => run.ending.is_some().into(),
        FeatMeasure::Deed(deed) => run.deeds.of(deed),
        FeatMeasure::Kills => met.kills(),
        FeatMeasure::Slain(monster) => met.monsters.get(&monster).copied().unwrap_or(0),
        FeatMeasure::Level => run.hero.level.into(),
        FeatMeasure::Depth => run.place.depth.into(),
        FeatMeasure::Blessings => run.hero.blessings.len() as u32,
        FeatMeasure::Vows => run.setup.stone_vows(content).into(),
        FeatMeasure::Picks(school) => run.hero.picks_in(content, school).into(),
        FeatMeasure::Duos => held(|charm| charm.duo.is_some()),
        FeatMeasure::Curses => held(|charm| charm.curse),
        FeatMeasure::Masteries => run.hero.held().filter(|&(_, rank)| rank == TOP_RANK).count() as u32,
        FeatMeasure::WaxSpent => {
            run.ledger.floors.iter().map(|floor| floor.spent).fold(0, u32::saturating_add) / TICKS_PER_SECOND
        }
        FeatMeasure::WaxHeld => run.candle.wax / TICKS_PER_SECOND,
        FeatMeasure::EncountersKnown => known.encounters.union(&met.encounters).count() as u32,
        FeatMeasure::Pages => known.pages.union(&met.pages).count() as u32,
        FeatMeasure::GearKnown => known.gear.union(&met.gear).count() as u32,
        FeatMeasure::CharmsKnown => known.charms.union(&met.charms).count() as u32,
        FeatMeasure::MonstersKnown => {
            let new = met.monsters.keys().filter(|id| !known.monsters.contains_key(id));
            (known.monsters.len() + new.count()) as u32
        }
    }
}

impl Feats {
    pub(crate) fn progress_toward(
        &self,
        content: &Content,
        known: &Codex,
        id: Id<FeatDef>,
        under_way: Option<(Mode, &State)>,
    ) -> u32 {
        let feat = &content[id];
        if self.earned.contains(&id) {
            return feat.goal();
        }
        let before = self.progress.get(&id).copied().unwrap_or(0);
        let counted = under_way.filter(|&(mode, run)| {
            mode.counts()
                && is_in_earnest(run)
                && feat.provisos.iter().all(|&proviso| holds(proviso, mode, run))
        });
        let worth = counted.map_or(0, |(_, run)| worth(content, feat.of, known, run));
        feat.goal().min(if feat.total { before.saturating_add(worth) } else { before.max(worth) })
    }

    pub(crate) fn reached(
        &self,
        content: &Content,
        known: &Codex,
        mode: Mode,
        run: &State,
    ) -> Vec<Id<FeatDef>> {
        let open = content.feats.ids().filter(|id| mode.counts() && !self.earned.contains(id));
        open.filter(|&id| self.progress_toward(content, known, id, Some((mode, run))) == content[id].goal())
            .collect()
    }

    pub(crate) fn earn(
        &mut self,
        content: &Content,
        known: &Codex,
        mode: Mode,
        run: &State,
    ) -> Vec<Id<FeatDef>> {
        let reached = self.reached(content, known, mode, run);
        self.earned.extend(&reached);
        let open = content.feats.ids().filter(|id| !self.earned.contains(id));
        let progress = open.map(|id| (id, self.progress_toward(content, known, id, Some((mode, run)))));
        self.progress = progress.filter(|&(_, progress)| progress > 0).collect();
        reached
    }
}
