//! What each effect does, told once for everything that reads effects without running them: the lints, the proofs,
//! the bots, the rating of weapons and the ability's preview.
//!
//! The promise `effects` runs every verb, and fails if it does anything that is not told here.

#![deny(clippy::wildcard_enum_match_arm)]

use super::*;
use crate::id::Id;

/// One effect by itself. What the effects inside it do is told by each of them: see [`Effect::walk`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct EffectTraits<'a> {
    /// To the target.
    pub harm: Option<Harm>,
    pub restores: Option<Restoration>,
    /// On the target.
    pub inflicts: Option<Status>,
    pub moves: Option<Movement>,
    pub spawns: Option<Spawned>,
    pub spills: Option<Terrain>,
    /// Added to the hero's heat.
    pub heat: i32,
    /// The hero's counter that it fills or empties.
    pub counts: Option<Id<KeywordDef>>,
    /// The target's next attack comes sooner.
    pub provokes: bool,
    /// The keyword of the hero's zones that it uses up.
    pub consumes: Option<Id<KeywordDef>>,
    /// How often it jumps on from foe to foe.
    pub jumps: u8,
    /// The most that it scales the damage of what it runs or raises by.
    pub power: Option<Percent>,
    pub gives: Option<Gift>,
    pub sets: Option<Id<Flag>>,
    /// The owner leaves play, dead or not.
    pub kills_owner: bool,
    /// It takes from the hero's candle.
    pub steals: Option<Period>,
    /// The owner's `growth` rises.
    pub grows: bool,
    /// The percent of a monster's full health that it takes.
    pub maims: Option<Share>,
    pub wins: bool,
    pub nested: Option<(Nesting, &'a [Effect])>,
    /// Those that it can raise again and again. A death uses up a monster, so what a death raises is left out.
    pub raises: &'static [(Moment, Party)],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Harm {
    Points(Amount),
    /// Of the hero's weapon, which never hurts the hero's side.
    Weapon(Percent),
    /// Of a whole strike of the hero's weapon.
    Strike(Percent),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Restoration {
    Health(Amount),
    ShareOfHealth(Share),
    Shield(Amount),
    Cure(Status),
    Draughts(Several),
    AbilityCharge(Share),
    Wax(Period),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Movement {
    OfTarget,
    OfOwner(Leap),
    /// The owner, however far off, comes to the place.
    ToThePlace,
}

/// An entry that is put in play, and has effects of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spawned {
    Attack(Id<AttackDef>),
    Shots(Id<ShotDef>, Several),
    Zone(Id<ZoneDef>),
    Monsters(Id<MonsterDef>, Several),
}

/// What the hero gains.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gift {
    Loot(Id<LootDef>),
    Blessing(Id<BlessingDef>),
    Page(Id<PageDef>),
    Experience(Amount),
    CharmOffer,
    RareOffer(RareOffer),
    Map,
    Rank,
    /// Loot from the world's own table.
    Arms,
}

/// How an effect runs those inside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nesting {
    /// All of them, with the owner as the target.
    OnOwner,
    /// One of them.
    OneOf,
    /// All of them or none, at best by this chance.
    Maybe(Share),
    /// All of them, on other foes or at other places: at most so many times.
    Elsewhere(Several),
}

/// The most foes or zones that one effect reaches by `spread`, `consume`, `from_each` or `turn_shape`.
pub const MOST_REACHED: u8 = 8;

/// Whom a moment happens to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Party {
    Target,
    Hero,
    /// The hero, and only if the effect is of the hero's side.
    HeroIfOwn,
}

impl Effect {
    // Inlined, so that a bot pays only for the traits that it reads.
    #[inline(always)]
    pub fn traits(&self) -> EffectTraits<'_> {
        use Moment::*;
        use Party::*;
        let mut does = EffectTraits::default();
        match *self {
            Self::Damage(amount) => {
                does.harm = Some(Harm::Points(amount));
                does.raises = &[(Hurt, Target), (Block, Target)];
            }
            Self::Weapon(percent) => {
                does.harm = Some(Harm::Weapon(percent));
                does.raises = &[(Hurt, Target), (Block, Target), (Hit, Hero), (Crit, Hero)];
            }
            Self::Maim(share) => does.maims = Some(share),
            Self::Heal(amount) => does.restores = Some(Restoration::Health(amount)),
            Self::Mend(share) => does.restores = Some(Restoration::ShareOfHealth(share)),
            Self::Shield(amount) => does.restores = Some(Restoration::Shield(amount)),
            Self::Cure(status) => does.restores = Some(Restoration::Cure(status)),
            Self::Refill(draughts) => does.restores = Some(Restoration::Draughts(draughts)),
            Self::Recharge(share) => does.restores = Some(Restoration::AbilityCharge(share)),
            Self::Steal(ticks) | Self::Melt(ticks) => does.steals = Some(ticks),
            Self::Grow => does.grows = true,
            Self::Wax(ticks) | Self::Reclaim(ticks) => does.restores = Some(Restoration::Wax(ticks)),
            Self::Inflict { status, .. } | Self::Spread { status, .. } => does.inflicts = Some(status),
            Self::Provoke(_) => does.provokes = true,
            Self::Again { power, .. } => {
                does.harm = Some(Harm::Strike(power));
                does.raises = &[(Hurt, Target), (Block, Target), (Hit, Hero), (Crit, Hero)];
            }
            Self::AsHit => does.raises = &[(Hit, HeroIfOwn)],
            Self::Store { keyword, .. } | Self::Use(keyword) => does.counts = Some(keyword),
            Self::Spend(keyword) => {
                does.counts = Some(keyword);
                does.raises = &[(Spend, Hero)];
            }
            Self::Push(_) => {
                does.moves = Some(Movement::OfTarget);
                does.raises = &[(Slam, HeroIfOwn)];
            }
            Self::Pull(_) => does.moves = Some(Movement::OfTarget),
            Self::Dash(leap) | Self::Blink(leap) => does.moves = Some(Movement::OfOwner(leap)),
            Self::Surface => does.moves = Some(Movement::ToThePlace),
            Self::Cast(attack) => does.spawns = Some(Spawned::Attack(attack)),
            Self::Shoot { shot, count, .. } => does.spawns = Some(Spawned::Shots(shot, count)),
            Self::Zone(zone) => does.spawns = Some(Spawned::Zone(zone)),
            Self::Summon { monster, count, power, .. } => {
                does.power = Some(power);
                does.spawns = Some(Spawned::Monsters(monster, count));
                // A new ally can take an old one's place.
                does.raises = &[(AllyLost, HeroIfOwn)];
            }
            Self::Spill { terrain, .. } => does.spills = Some(terrain),
            Self::Heat(Bonus(heat)) => {
                does.heat = heat;
                if heat > 0 {
                    does.raises = &[(Overheat, Hero)];
                }
            }
            Self::Drop(table) => does.gives = Some(Gift::Loot(table)),
            Self::Arms => does.gives = Some(Gift::Arms),
            Self::Bless(blessing) => does.gives = Some(Gift::Blessing(blessing)),
            Self::Page(page) => does.gives = Some(Gift::Page(page)),
            Self::Experience(amount) => does.gives = Some(Gift::Experience(amount)),
            Self::Charm => does.gives = Some(Gift::CharmOffer),
            Self::Offer(offer) => does.gives = Some(Gift::RareOffer(offer)),
            Self::Reveal => does.gives = Some(Gift::Map),
            Self::Flag(flag) => does.sets = Some(flag),
            Self::Rank => does.gives = Some(Gift::Rank),
            Self::Perish | Self::Escape => does.kills_owner = true,
            Self::Win => does.wins = true,
            Self::Own(ref effects) => does.nested = Some((Nesting::OnOwner, effects)),
            Self::OneOf(ref effects) => does.nested = Some((Nesting::OneOf, effects)),
            Self::Per { most, ref effects, .. } => {
                does.power = Some(Percent(100 * i32::from(most.0)));
                does.nested = Some((Nesting::Maybe(certain()), effects));
            }
            Self::Chain { jumps, ref effects, .. } => {
                does.jumps = jumps.0;
                does.nested = Some((Nesting::Elsewhere(jumps), effects));
            }
            Self::Pick { ref effects, .. } => does.nested = Some((Nesting::Elsewhere(one()), effects)),
            Self::Consume { keyword, ref effects, .. } => {
                does.consumes = Some(keyword);
                does.nested = Some((Nesting::Elsewhere(Several(MOST_REACHED)), effects));
            }
            Self::FromEach { most, ref effects, .. } => {
                does.nested = Some((Nesting::Elsewhere(most), effects))
            }
            Self::TurnShape(ref effects) => {
                does.nested = Some((Nesting::Elsewhere(Several(MOST_REACHED)), effects));
            }
            Self::When { chance, ref effects, .. } => does.nested = Some((Nesting::Maybe(chance), effects)),
        }
        does
    }

    /// Visits the traits of every effect in `effects`, nested ones too.
    /// The flag tells whether it has been turned on its owner.
    pub fn walk<'a>(effects: &'a [Effect], visit: &mut impl FnMut(EffectTraits<'a>, bool)) {
        Self::walk_from(effects, false, visit);
    }

    fn walk_from<'a>(effects: &'a [Effect], own: bool, visit: &mut impl FnMut(EffectTraits<'a>, bool)) {
        for effect in effects {
            let does = effect.traits();
            visit(does, own);
            if let Some((nesting, inner)) = does.nested {
                Self::walk_from(inner, own || nesting == Nesting::OnOwner, visit);
            }
        }
    }

    /// Whether any of `effects` is `wanted`, nested ones too.
    pub fn any(effects: &[Effect], wanted: impl Fn(&EffectTraits) -> bool) -> bool {
        let mut found = false;
        Self::walk(effects, &mut |does, _| found |= wanted(&does));
        found
    }
}
