//! Unlocks: what each gives, what it asks for, and what a run did toward them.

use hollowdeep_core::{
    content::*,
    haven::{Entitlement, Haul, Profile, prices},
    id::{Id, Name},
    run::Setup,
};

use crate::{command::Refusal, wire::Wire};

/// How many goals an end screen names.
const MOST_GOALS: usize = 3;

/// But for keepsakes, each has the name of a kind of content.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum PrizeKind {
    School,
    Charm,
    Calling,
    Page,
    Keepsakes,
}

/// What an unlock opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Prize {
    pub kind: PrizeKind,
    /// Keepsakes have none.
    pub id: Option<Name>,
    /// Whose it is, if only one class can use it.
    pub class_id: Option<Id<ClassDef>>,
    /// What is handed over with it.
    pub coin: u32,
}

impl Prize {
    pub fn of(content: &Content, unlock: Id<UnlockDef>) -> Self {
        let named = |kind, id, class_id| Self { kind, id: Some(id), class_id, coin: 0 };
        match content[unlock].gives {
            Opening::School(id) => named(PrizeKind::School, id.name(), None),
            Opening::Charm(id) => named(PrizeKind::Charm, id.name(), content[id].class),
            Opening::Calling(id) => named(PrizeKind::Calling, id.name(), Some(content[id].class)),
            Opening::Page(id) => named(PrizeKind::Page, id.name(), None),
            Opening::Keepsakes => Self {
                kind: PrizeKind::Keepsakes,
                id: None,
                class_id: None,
                coin: prices::of_keepsake(content),
            },
        }
    }

    /// Of the unlocks that are `wanted`, in their order.
    pub fn all(content: &Content, wanted: impl Fn(Id<UnlockDef>) -> bool) -> Vec<Self> {
        content
            .unlocks_in_order()
            .into_iter()
            .filter(|&id| wanted(id))
            .map(|id| Self::of(content, id))
            .collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum TaskKind {
    Play,
    Feat,
    Win,
    Rescue,
}

/// What an unlock asks for, and how much of that is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Task {
    pub kind: TaskKind,
    pub feat: Option<Id<FeatDef>>,
    pub person: Option<Id<PersonDef>>,
    /// Where to win, if it matters, or where the person is held.
    pub world: Option<Id<WorldDef>>,
    /// The floor that they are held on.
    pub depth: u8,
    /// Who must win, if it matters, and on at least which rung.
    pub class_id: Option<Id<ClassDef>>,
    pub rung: u8,
    pub done: u32,
    pub goal: u32,
}

impl Task {
    pub fn of(content: &Content, profile: &Profile, unlock: Id<UnlockDef>) -> Self {
        Self::to_pass(content, profile, content[unlock].by)
    }

    pub fn to_pass(content: &Content, profile: &Profile, milestone: Milestone) -> Self {
        let plain = Self {
            kind: TaskKind::Play,
            feat: None,
            person: None,
            world: None,
            depth: 0,
            class_id: None,
            rung: 0,
            done: profile.has_done(milestone).into(),
            goal: 1,
        };
        match milestone {
            Milestone::Played => plain,
            Milestone::Feat(feat) => Self {
                kind: TaskKind::Feat,
                feat: Some(feat),
                done: profile.progress(content, feat, None),
                goal: content[feat].goal(),
                ..plain
            },
            Milestone::Won { rung, world, class } => {
                Self { kind: TaskKind::Win, world, class_id: class, rung: rung.0, ..plain }
            }
            Milestone::Rescued(person) => Self {
                kind: TaskKind::Rescue,
                person: Some(person),
                world: content[person].captive.map(|captive| captive.world),
                depth: content[person].captive.map_or(0, |captive| captive.depth.0),
                ..plain
            },
        }
    }

    /// What still keeps something shut, if anything does.
    pub fn that_opens(content: &Content, profile: &Profile, opening: Opening) -> Option<Self> {
        let shuts = |&id: &Id<UnlockDef>| content[id].gives == opening && !profile.has_unlocked(content, id);
        content.unlocks.ids().find(shuts).map(|id| Self::of(content, profile, id))
    }
}

/// Something to do next, with all that it would unlock.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Goal {
    pub task: Task,
    pub prizes: Vec<Prize>,
}

impl Goal {
    pub fn nearest(content: &Content, profile: &Profile, entitlement: Entitlement) -> Vec<Self> {
        let mut goals: Vec<Self> = Vec::new();
        for goal in profile.nearest(content, entitlement) {
            let (task, prize) = (Task::of(content, profile, goal.unlock), Prize::of(content, goal.unlock));
            match goals.iter_mut().find(|known| known.task == task) {
                Some(known) => known.prizes.push(prize),
                None => goals.push(Self { task, prizes: vec![prize] }),
            }
        }
        goals.truncate(MOST_GOALS);
        goals
    }
}

/// What a run that has ended did for the long game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Wire)]
pub struct Gains {
    pub prizes: Vec<Prize>,
    pub rescued: Vec<Id<PersonDef>>,
    /// The coin for its class's first win on its rung.
    pub first_clear: Option<u32>,
    /// The rung whose turn has come for its class, and why that cannot be played.
    pub next_rung: Option<u8>,
    pub next_refusal: Option<Refusal>,
}

impl Gains {
    /// `profile` has taken in the run that began with `setup`, and that was a win if `has_won`.
    pub fn of(
        content: &Content,
        (profile, entitlement): (&Profile, Entitlement),
        (setup, has_won): (&Setup, bool),
        haul: &Haul,
    ) -> Self {
        let own = profile.records.bests.iter().filter(|best| best.class == setup.class);
        let wins = own.filter(|best| profile.wins.contains_key(&best.world)).map(|best| u64::from(best.wins));
        let is_first_win = has_won && profile.wins.contains_key(&setup.world) && wins.sum::<u64>() == 1;
        let has_climbed = is_first_win || haul.gains.first_clear.is_some();
        let next_rung =
            Some(profile.open_rung(content, setup.class)).filter(|&next| has_climbed && next > setup.rung);
        Self {
            prizes: haul.gains.unlocks.iter().map(|&id| Prize::of(content, id)).collect(),
            rescued: haul.gains.rescued.clone(),
            first_clear: haul.gains.first_clear,
            next_rung,
            next_refusal: next_rung
                .and_then(|next| Refusal::of(profile.allows_rung(content, entitlement, setup.class, next))),
        }
    }
}

/// Those of `monsters` that can be veterans in this run, or as bosses have a third phase.
pub(crate) fn veterans_among(
    content: &Content,
    setup: &Setup,
    monsters: impl IntoIterator<Item = Id<MonsterDef>>,
) -> Vec<Id<VeteranDef>> {
    let may_be = |&id: &Id<MonsterDef>| match content[id].boss {
        Some(_) => setup.is_under(content, Law::ThirdPhases),
        None => setup.veterans(content).0 > 0,
    };
    let veterans = monsters.into_iter().filter(may_be).map(|id| id.veteran());
    veterans.filter(|&id| content.get(id).is_some()).collect()
}
