//! Moments, and the triggers that wait for them.

use super::{HERO, Sim, effects::Cause};
use crate::{content::*, rng::Stream, state::*};

/// Content that could loop is refused when it loads; this is the bound that holds regardless.
const MOST_RAISED: u32 = 4096;
/// Pulses are looked at this often, so their cooldowns round up to it.
const PULSE_TICKS: u32 = 3;

#[derive(Debug, Clone, Copy)]
pub(super) struct Raised {
    moment: Moment,
    owner: usize,
    other: Option<usize>,
}

impl Moment {
    /// Whether it has another party. If it has and they are gone, nobody is the target.
    fn has_party(self) -> bool {
        use Moment::*;
        matches!(self, Strike | Hit | Crit | AllyHit | AllyLost | Kill | Hurt | Block | Dodge)
    }
}

impl Sim<'_> {
    pub(super) fn raise(&mut self, moment: Moment, owner: usize, other: Option<usize>) {
        if self.state.actors[owner].derived.moments.has(moment) {
            self.cache.raised.push_back(Raised { moment, owner, other });
        }
    }

    pub(super) fn run_triggers(&mut self) {
        for _ in 0..MOST_RAISED {
            let Some(raised) = self.cache.raised.pop_front() else { return };
            if self.state.actors[raised.owner].health > 0 || raised.moment == Moment::Death {
                self.answer(raised);
            }
        }
        self.cache.raised.clear();
    }

    /// Pulses need a foe in sight, so that waiting earns nothing.
    pub(super) fn pulse_triggers(&mut self) {
        if self.state.tick.is_multiple_of(PULSE_TICKS) && self.is_fighting() {
            for index in 0..self.state.actors.len() {
                if !matches!(
                    self.state.actors[index].doing,
                    Doing::Asleep | Doing::Lurking | Doing::Rising { .. }
                ) {
                    self.raise(Moment::Pulse, index, None);
                }
            }
        }
    }

    pub(super) fn is_fighting(&self) -> bool {
        self.state.actors.iter().any(|actor| actor.is_awake_foe() && self.cache.sight.has(actor.cell))
    }

    fn answer(&mut self, raised: Raised) {
        let mut next = 0;
        while let Some(perk) = self.next_perk(raised.owner, &mut next, |held| held.moments.has(raised.moment))
        {
            for (trigger, index) in perk.perk(self.content).triggers.iter().zip(0..) {
                if trigger.on == raised.moment && self.is_due(raised, perk, index, trigger) {
                    self.emit(Event::Triggered { by: perk.key() });
                    let mut cause = self.trigger_cause(raised, perk, index);
                    self.run(&trigger.effects, &mut cause);
                }
            }
        }
    }

    /// Passes the cooldown, the conditions, the count and the chance, in that order.
    fn is_due(&mut self, raised: Raised, perk: PerkId, index: u16, trigger: &Trigger) -> bool {
        let (tick, owner) = (self.state.tick, &self.state.actors[raised.owner]);
        let (uid, target) = (owner.uid, owner.target);
        let mut memo = None;
        if trigger.cooldown.0 > 0 || trigger.every.0 > 1 {
            let memos = &mut self.state.memos;
            let found =
                memos.iter().position(|memo| memo.owner == uid && memo.trigger == index && memo.perk == perk);
            memo = Some(found.unwrap_or(memos.len()));
            if found.is_none() {
                memos.push(TriggerMemo { owner: uid, perk, trigger: index, count: 0, ready_at: 0 });
            }
        }
        if memo.is_some_and(|memo| tick < self.state.memos[memo].ready_at)
            || !self.hold(&trigger.conditions, Some(raised.owner), raised.other.or_else(|| self.find(target)))
        {
            return false;
        }
        let mut memo = memo.map(|memo| &mut self.state.memos[memo]);
        if let Some(memo) = &mut memo {
            memo.count = (memo.count + 1) % trigger.every.0;
        }
        let is_due = memo.as_ref().is_none_or(|memo| memo.count == 0)
            && self.state.streams.proc.chance(trigger.chance.0);
        if let Some(memo) = memo.filter(|_| is_due) {
            memo.ready_at = tick + trigger.cooldown.0;
        }
        is_due
    }

    fn trigger_cause(&self, raised: Raised, perk: PerkId, index: u16) -> Cause {
        let mut cause = self.own_cause(raised.owner);
        if raised.moment.has_party() {
            cause.target = raised.other;
        }
        if let Some(other) = raised.other {
            let at = self.state.actors[other].at;
            cause.aim = Some(other);
            cause.direction = (at - cause.from).direction().unwrap_or(cause.direction);
            cause.at = if raised.moment == Moment::Strike { cause.at } else { at };
        }
        let from_the_deep = match perk {
            PerkId::OmenOnHero(omen) => Some(Blame::Omen(omen)),
            PerkId::VowOnHero(vow) => Some(Blame::Vow(vow)),
            _ => None,
        };
        if let Some(blame) = from_the_deep {
            cause.source = self.wild_cause(blame, cause.at).source;
            cause.aim = Some(HERO);
        }
        if let (Moment::Death, Some(monster)) = (raised.moment, &self.state.actors[raised.owner].monster) {
            cause.luck =
                monster.loot_key(u32::from(index) + 2).map(|key| self.state.place.keyed(Stream::Loot, &key));
        }
        cause
    }
}
