//! Tries a threat on a hero who stands still, to tell what it would do. Each of these spoils its run, so it is
//! given a copy.

use alloc::vec::Vec;

use super::{HERO, Probe, Sim, charges};
use crate::{content::*, geom::Vec2, state::*};

/// No shot is followed for more ticks than this.
const LONGEST_FLIGHT: u32 = 120;

/// What a blow does to the hero.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Injury {
    /// Off health and shield, after armour.
    pub damage: i32,
    pub statuses: Vec<Status>,
}

/// Where a shot goes.
pub(crate) struct Flight {
    /// Its place on each tick, from now.
    pub path: Vec<Vec2>,
    pub meets_hero: bool,
}

impl Sim<'_> {
    fn pass_time(&mut self, ticks: u32) {
        self.state.tick += ticks;
        for status in Status::ALL {
            if self.state.actors[HERO].statuses[status as usize] <= self.state.tick {
                self.cure(HERO, status);
            }
        }
    }
}

impl Probe<'_> {
    pub(crate) fn source_of(&self, actor: usize) -> EffectSource {
        self.0.source_of(actor)
    }

    /// The ticks until a strike hits the hero, if they stand in it; or else until it lands.
    pub(crate) fn ticks_until(&self, strike: &Strike) -> u32 {
        let (sim, at) = (&self.0, self.0.state.actors[HERO].at);
        let is_run_at = sim.content[strike.attack].charge && strike.area.covers(at, 0);
        let running = if is_run_at { charges::ticks_to_reach(strike.area, at) } else { 0 };
        strike.lands.saturating_sub(sim.state.tick) + running
    }

    /// What `effects` would do if they reached the hero in `ticks`, and no guard or veil stopped them.
    pub(crate) fn injury(&mut self, source: EffectSource, effects: &[Effect], ticks: u32) -> Injury {
        let sim = &mut self.0;
        sim.pass_time(ticks);
        sim.cure(HERO, Status::Guard);
        sim.cure(HERO, Status::Veil);
        sim.cache.events.clear();
        let cause = sim.cause_at(source, sim.state.actors[HERO].at, Vec2::UP);
        sim.deliver(effects, &cause, HERO);
        let mut injury = Injury::default();
        for event in &sim.cache.events {
            if let Event::Hurt { actor: Uid::HERO, amount, .. } = *event {
                injury.damage += amount;
            }
        }
        Effect::walk(effects, &mut |does, own| injury.statuses.extend(does.inflicts.filter(|_| !own)));
        injury
    }

    /// Flies one shot, with everyone standing where they are.
    pub(crate) fn flight(&mut self, mut shot: Shot) -> Flight {
        let (sim, mut path) = (&mut self.0, Vec::from([shot.at]));
        let def = &sim.content[shot.def];
        for _ in 0..LONGEST_FLIGHT {
            sim.pass_time(1);
            let is_over = sim.fly(&mut shot, def);
            path.push(shot.at);
            if is_over || shot.passed.contains(&Some(Uid::HERO)) {
                break;
            }
        }
        Flight { path, meets_hero: shot.passed.contains(&Some(Uid::HERO)) }
    }
}
