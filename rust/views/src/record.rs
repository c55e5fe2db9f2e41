//! The daily descent, seed codes, past runs, vows and feats.

use hollowdeep_core::{
    content::*,
    geom::TICKS_PER_SECOND,
    haven::{Entitlement, Haul, Profile},
    id::Id,
    item::Gear,
    progression::{self, BadCode, Day, Edition, FoundCode, SeedCode},
    run::{Setup, State},
};

use crate::{
    command::Refusal,
    content::Entry,
    item::Card,
    ladder::Prize,
    mirror,
    run::{Outcome, Score, cause_of},
    wire::Wire,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum Mode {
    Descent,
    /// The day's first attempt.
    Daily,
    /// A later one.
    Practice,
    Seeded,
    /// Started from a command line.
    Trial,
}

impl From<Option<progression::Mode>> for Mode {
    fn from(mode: Option<progression::Mode>) -> Self {
        match mode {
            Some(progression::Mode::Descent) => Self::Descent,
            Some(progression::Mode::Daily(_)) => Self::Daily,
            Some(progression::Mode::Practice(_)) => Self::Practice,
            Some(progression::Mode::Seeded) => Self::Seeded,
            None => Self::Trial,
        }
    }
}

fn in_order(content: &Content, vows: impl IntoIterator<Item = Id<VowDef>>) -> Vec<Id<VowDef>> {
    let mut vows: Vec<_> = vows.into_iter().collect();
    vows.sort_by_key(|&vow| content[vow].order);
    vows
}

fn twist_of(content: &Content, setup: &Setup) -> Option<Id<VowDef>> {
    setup.vows.iter().copied().find(|&vow| content[vow].usage == VowUse::Twist)
}

/// What a run is played under.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Terms {
    pub code: String,
    pub mode: Mode,
    /// Sworn besides its rung's.
    pub vows: Vec<Id<VowDef>>,
    pub is_easier: bool,
    pub calling: Option<Id<CallingDef>>,
    pub rung: u8,
    /// The newest first.
    pub rung_vows: Vec<Id<VowDef>>,
    /// Percent more health that the rung gives the monsters.
    pub hardening: i32,
    /// A daily's.
    pub twist: Option<Id<VowDef>>,
}

impl Terms {
    /// `edition` is that of the floors that the run began on.
    pub fn of(content: &Content, setup: &Setup, edition: Edition, mode: Option<progression::Mode>) -> Self {
        let mut rung_vows = content.vows_of_rung(setup.rung);
        rung_vows.retain(|vow| setup.vows.contains(vow));
        rung_vows.reverse();
        let twist = twist_of(content, setup);
        let is_sworn = |vow: &Id<VowDef>| !rung_vows.contains(vow) && Some(*vow) != twist;
        Self {
            code: SeedCode { world: setup.world, seed: setup.seed }.spell_in(content, edition),
            mode: mode.into(),
            vows: in_order(content, setup.vows.iter().copied().filter(is_sworn)),
            is_easier: setup.gentle,
            calling: setup.calling,
            rung: setup.rung,
            rung_vows,
            hardening: setup.hardening(content),
            twist,
        }
    }
}

/// One run that has ended.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Record {
    /// From 1, among all runs recorded.
    pub number: u32,
    pub terms: Terms,
    /// A daily's day, in Unix time.
    pub date: Option<i64>,
    pub world: Id<WorldDef>,
    pub class_id: Id<ClassDef>,
    pub outcome: Outcome,
    /// What killed the hero.
    pub cause: Option<Entry>,
    pub score: Score,
    /// How many the world has.
    pub floors: usize,
    /// What was worn, then the charms.
    pub build: Vec<Card>,
    /// Names its replay.
    pub recording: u32,
}

impl Record {
    fn of(content: &Content, record: &progression::RunRecord) -> Self {
        let &progression::RunRecord { mode, world, class, seed, ending, depth, level, kills, .. } = record;
        let setup = Setup {
            vows: record.vows.clone(),
            gentle: record.gentle,
            rung: record.rung,
            calling: record.calling,
            ..Setup::fresh(world, class, seed)
        };
        let worn = record.worn.iter().map(|&gear| Card::of_gear(content, gear, class));
        Self {
            number: record.number,
            terms: Terms::of(content, &setup, record.edition, Some(mode)),
            date: match mode {
                progression::Mode::Daily(day) | progression::Mode::Practice(day) => Some(day.begins()),
                progression::Mode::Descent | progression::Mode::Seeded => None,
            },
            world,
            class_id: class,
            outcome: ending.into(),
            cause: cause_of(ending),
            score: Score { depth, level, kills, seconds: record.ticks / TICKS_PER_SECOND },
            floors: content[world].floors.len(),
            build: worn.chain(Card::of_picks(content, &record.charms)).collect(),
            recording: record.recording,
        }
    }

    fn newest_first(content: &Content, records: &[progression::RunRecord]) -> Vec<Self> {
        records.iter().rev().map(|record| Self::of(content, record)).collect()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Daily {
    /// When the day began, in Unix time.
    pub date: i64,
    pub seconds_left: i64,
    pub world: Id<WorldDef>,
    pub class_id: Id<ClassDef>,
    /// Gear, then traits.
    pub loadout: Vec<Card>,
    pub twist: Option<Id<VowDef>>,
    /// The next attempt is the first.
    pub counts: bool,
    /// The demo has dailies of its own.
    pub is_demo: bool,
    /// Another of the day's descents has been played: the demo's before buying, or the reverse after a refund.
    pub follows_another: bool,
    /// Of first attempts, the newest first.
    pub history: Vec<Record>,
}

impl Daily {
    pub fn of(content: &Content, profile: &Profile, entitlement: Entitlement, now: i64) -> Option<Self> {
        let day = Day::at(now);
        let (mode, mut setup) = profile.daily(content, entitlement, day)?;
        if !setup.gear.iter().any(|gear| content[gear.base].weapon.is_some()) {
            setup.gear.insert(0, Gear::plain(content, content[setup.class].weapon, 0));
        }
        let worn = setup.gear.iter().map(|&gear| Card::of_gear(content, gear, setup.class));
        Some(Self {
            date: day.begins(),
            seconds_left: (day.ends() - now).max(0),
            world: setup.world,
            class_id: setup.class,
            loadout: worn.chain(setup.traits.iter().map(|&id| Card::of_entry(id))).collect(),
            twist: twist_of(content, &setup),
            counts: mode.counts(),
            is_demo: entitlement == Entitlement::Demo,
            follows_another: mode.counts() && profile.records.daily(day).is_some(),
            history: Record::newest_first(content, &profile.records.dailies),
        })
    }
}

mirror!(CodeFault of BadCode { Empty, Foreign, TooShort, TooLong, Mistyped, UnknownWorld, Several });

/// What some text is, read as a seed code.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct CodeReading {
    pub fault: Option<CodeFault>,
    /// As it is written.
    pub code: String,
    /// The different codes that the text holds, if there are several.
    pub several: Vec<String>,
    pub world: Option<Id<WorldDef>>,
    /// It was made under another edition of that world's floors.
    pub floors_may_differ: bool,
    /// Why that world cannot be played.
    pub refusal: Option<Refusal>,
}

impl CodeReading {
    pub fn of(content: &Content, profile: &Profile, entitlement: Entitlement, text: &str) -> Self {
        match FoundCode::in_text(content, text) {
            Err(fault) => Self {
                fault: Some(fault.into()),
                code: String::new(),
                several: if fault == BadCode::Several { SeedCode::all_in(content, text) } else { Vec::new() },
                world: None,
                floors_may_differ: false,
                refusal: None,
            },
            Ok(found) => Self {
                fault: None,
                code: found.spell(content),
                several: Vec::new(),
                world: Some(found.code.world),
                floors_may_differ: found.floors_may_differ(content),
                refusal: Refusal::of(profile.allows_world(content, entitlement, found.code.world)),
            },
        }
    }
}

mirror!(
    /// A best that a run can better.
    BestKind of progression::BestKind { Depth, Kills, FastestWin, Vows }
);

/// What a run that has ended did for the records.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Honours {
    pub feats: Vec<Id<FeatDef>>,
    pub bests: Vec<BestKind>,
    pub opens_vows: bool,
}

impl From<&Haul> for Honours {
    fn from(haul: &Haul) -> Self {
        let bests = haul.marks.iter().map(|&best| best.into()).collect();
        Self { feats: haul.feats.clone(), bests, opens_vows: haul.opens_vows }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Vows {
    pub is_open: bool,
    pub all: Vec<Id<VowDef>>,
    pub sworn: Vec<Id<VowDef>>,
}

impl Vows {
    pub fn of(content: &Content, profile: &Profile) -> Self {
        Self {
            is_open: profile.has_vows_open(),
            all: content.vows_for(VowUse::Stone),
            sworn: in_order(content, profile.vows.iter().copied()),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Feat {
    pub id: Id<FeatDef>,
    pub progress: u32,
    pub goal: u32,
    /// The demo cannot earn it.
    pub needs_unlock: bool,
    pub prizes: Vec<Prize>,
}

/// How far a class has climbed, in any world.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct ClassClimb {
    pub class_id: Id<ClassDef>,
    /// The highest that it has won.
    pub rung: u8,
}

/// For one class in one world. The easier mode has its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Best {
    pub world: Id<WorldDef>,
    pub class_id: Id<ClassDef>,
    pub is_easier: bool,
    pub runs: u32,
    pub wins: u32,
    pub depth: u8,
    /// How many the world has.
    pub floors: usize,
    pub kills: u32,
    /// In seconds.
    pub fastest_win: Option<u32>,
    /// In a win.
    pub vows: u8,
    /// The highest that has been won.
    pub rung: u8,
}

impl Best {
    fn in_menu_order(content: &Content, bests: &[progression::Best]) -> Vec<Self> {
        let worlds = content.worlds_in_order();
        let place = |best: &progression::Best| {
            let world = worlds.iter().position(|&world| world == best.world)?;
            Some((world, content.get(best.class)?.order, best.gentle))
        };
        let mut bests: Vec<_> = bests.iter().filter(|best| place(best).is_some()).collect();
        bests.sort_by_key(|best| place(best));
        let shown = |best: &progression::Best| Self {
            world: best.world,
            class_id: best.class,
            is_easier: best.gentle,
            runs: best.runs,
            wins: best.wins,
            depth: best.depth,
            floors: content[best.world].floors.len(),
            kills: best.kills,
            fastest_win: best.fastest_win.map(|ticks| ticks / TICKS_PER_SECOND),
            vows: best.vows,
            rung: best.rung,
        };
        bests.into_iter().map(shown).collect()
    }
}

/// The book of deeds.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Book {
    pub feats: Vec<Feat>,
    /// The newest first.
    pub history: Vec<Record>,
    pub bests: Vec<Best>,
    /// Of the classes that have won, in menu order.
    pub climbs: Vec<ClassClimb>,
    pub top_rung: u8,
}

impl Book {
    /// A run that is `under_way` counts toward the feats.
    pub fn of(
        content: &Content,
        profile: &Profile,
        entitlement: Entitlement,
        under_way: Option<(progression::Mode, &State)>,
    ) -> Self {
        let mut feats: Vec<_> = content.feats.iter().collect();
        feats.sort_by_key(|(_, feat)| feat.order);
        let feat = |(id, feat): (_, &FeatDef)| Feat {
            id,
            progress: profile.progress(content, id, under_way),
            goal: feat.goal(),
            needs_unlock: entitlement == Entitlement::Demo && feat.needs_unlock,
            prizes: Prize::all(content, |unlock| content[unlock].by == Milestone::Feat(id)),
        };
        let climb =
            |class_id| Some(ClassClimb { class_id, rung: profile.highest_won(Some(class_id), None)? });
        Self {
            feats: feats.into_iter().map(feat).collect(),
            history: Record::newest_first(content, &profile.records.history),
            bests: Best::in_menu_order(content, &profile.records.bests),
            climbs: content.classes_in_order().into_iter().filter_map(climb).collect(),
            top_rung: content.top_rung(),
        }
    }
}
