//! Moments, and the triggers that wait for them.

use super::{HERO, MOST_WORK, Sim, conditions::Scene, effects::Cause};
use crate::{
    content::*,
    geom::{Area, Vec2},
    id::Id,
    rng::Stream,
    state::*,
};

/// Content that could loop is refused when it loads; this is the bound that holds regardless.
const MOST_RAISED: u32 = 4096;
/// The hero's moments are let go while this many are waiting.
const MOST_WAITING: usize = 512;
/// Pulses are looked at this often, so their cooldowns round up to it.
const PULSE_TICKS: u32 = 3;

#[derive(Debug, Clone, Copy)]
pub(super) struct Raised {
    pub moment: Moment,
    pub owner: usize,
    pub other: Option<usize>,
    /// How many triggers it came through, and for a hit what the last of them was of.
    pub depth: u8,
    pub by: Option<Blame>,
    /// Of the zone that was trodden on, or the counter that was spent.
    pub keyword: Option<Id<KeywordDef>>,
    pub spent: u8,
    /// Its place, if that is not at someone's feet.
    pub at: Option<Vec2>,
    pub shape: Option<(Id<AttackDef>, Area)>,
}

impl Raised {
    pub fn new(moment: Moment, owner: usize, other: Option<usize>) -> Self {
        Self { moment, owner, other, depth: 0, by: None, keyword: None, spent: 0, at: None, shape: None }
    }

    /// As the next link of whatever chain `source` is in.
    pub fn after(self, source: &EffectSource) -> Self {
        Self { depth: source.depth, ..self }
    }

    /// The same for a hit, which the charm or gear that dealt it does not answer.
    pub fn by(self, source: &EffectSource) -> Self {
        Self { by: Some(source.blame).filter(|_| source.depth > 0), ..self.after(source) }
    }
}

impl Moment {
    /// Whether it has another party. If it has and they are gone, nobody is the target.
    fn has_party(self) -> bool {
        use Moment::*;
        matches!(
            self,
            Strike
                | Hit
                | Crit
                | AllyHit
                | AllyLost
                | Kill
                | Hurt
                | Block
                | Dodge
                | Slam
                | Spend
                | FriendLost
        )
    }
}

impl Sim<'_> {
    pub(super) fn raise(&mut self, moment: Moment, owner: usize, other: Option<usize>) {
        self.raise_with(Raised::new(moment, owner, other));
    }

    #[inline]
    pub(super) fn raise_with(&mut self, raised: Raised) {
        let is_bounded = raised.depth >= self.rules.build.chain.0
            || raised.owner == HERO && self.cache.raised.len() >= MOST_WAITING;
        if !is_bounded && self.state.actors[raised.owner].derived.moments.has(raised.moment) {
            self.cache.raised.push_back(raised);
        }
    }

    pub(super) fn run_triggers(&mut self) {
        let mut answered = 0;
        while let Some(raised) = self.cache.raised.pop_front() {
            // A death may open the way on, so it is answered however much else has happened.
            let has_time = answered < MOST_RAISED && (raised.owner != HERO || self.cache.work < MOST_WORK);
            if raised.moment == Moment::Death || has_time && self.state.actors[raised.owner].health > 0 {
                answered += 1;
                self.answer(raised);
            }
        }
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
        while let Some((perk, rank)) =
            self.next_perk(raised.owner, &mut next, |held| held.moments.has(raised.moment))
        {
            // Nothing answers its own hit.
            if raised.by.is_some() && raised.by == perk.blame() {
                continue;
            }
            for (trigger, index) in perk.perk(self.content).triggers.iter().zip(0..) {
                let is_awaited = trigger.on == raised.moment
                    && trigger.of.is_none_or(|keyword| raised.keyword == Some(keyword))
                    && trigger.depth.is_none_or(|deepest| raised.depth <= deepest.0);
                if is_awaited && self.is_due(raised, perk, index, trigger) {
                    self.emit(Event::Triggered { by: perk.key() });
                    let mut cause = self.trigger_cause(raised, perk, index);
                    cause.source = EffectSource { rank, depth: raised.depth + 1, ..cause.source };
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
        let holds = || {
            let scene = self.scene(Some(raised.owner), raised.other.or_else(|| self.find(target)));
            trigger.conditions.is_empty() || Scene { spent: raised.spent, ..scene }.hold(&trigger.conditions)
        };
        if memo.is_some_and(|memo| tick < self.state.memos[memo].ready_at) || !holds() {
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
        let mut cause = Cause { spent: raised.spent, shape: raised.shape, ..self.own_cause(raised.owner) };
        cause.source.blame = perk.blame().unwrap_or(cause.source.blame);
        cause.at = raised.at.unwrap_or(cause.at);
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
