//! `campaign`: one class, from a fresh profile through the Haven to the credits, and on up the ladder.

pub(crate) mod pace;
mod shopping;

use std::sync::Arc;

use hollowdeep_bots::{by_name, play};
use hollowdeep_core::{
    codec::Hash,
    content::{ClassDef, Content, WorldDef},
    geom::TICKS_PER_SECOND,
    haven::{Deal, Entitlement::Full, Haul, Profile},
    id::Id,
    progression::Mode,
    run::{Run, Setup},
};
use serde::Serialize;

pub use self::pace::{CampaignLeg, Pace};

pub const VERSION: u32 = 2;
/// With no credits by then, it gives up.
pub const MOST_RUNS: u32 = 100;
/// It has `band`'s hands for so many runs, and then `steady`'s.
const LEARNING_RUNS: u32 = 10;

/// One run of a campaign.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct CampaignRun {
    /// From 1.
    pub run: u32,
    pub world: Id<WorldDef>,
    pub rung: u8,
    pub outcome: &'static str,
    /// The ids of the unlocks, people, worlds, first clears and epilogues that it brought.
    pub unlocked: Vec<String>,
    /// It ended in the credits.
    pub credits: bool,
    pub feats: Vec<String>,
    pub depth: u8,
    /// Of running time.
    pub seconds: u32,
    #[serde(skip)]
    pub setup: Setup,
}

/// It never ends: see [`Campaign::to_the_credits`].
pub struct Campaign {
    content: Arc<Content>,
    class: Id<ClassDef>,
    pub profile: Profile,
}

impl Campaign {
    pub fn new(content: &Arc<Content>, class: Id<ClassDef>, seed: u64) -> Self {
        Self { content: content.clone(), class, profile: Profile::new(content, seed, Full) }
    }

    /// In content with no epilogue, until every world is won.
    pub fn to_the_credits(&mut self) -> impl Iterator<Item = CampaignRun> {
        std::iter::from_fn(|| {
            let Self { content, profile, .. } = &*self;
            let is_over = content.worlds.ids().all(|world| profile.wins.contains_key(&world));
            if is_over || profile.runs >= MOST_RUNS { None } else { self.next() }
        })
    }

    /// A world that is yet to be won; or else the rungs that one waits for, in each world in turn; or else the next
    /// rung, in the last world.
    fn destination(&self) -> (Id<WorldDef>, u8) {
        let Self { content, profile, class } = self;
        let (worlds, open_rung) = (content.worlds_in_order(), profile.open_rung(content, *class));
        let Some(&next) = worlds.iter().find(|world| !profile.wins.contains_key(world)) else {
            return (*worlds.last().expect("content has a world"), open_rung);
        };
        let mut to_climb: Vec<_> = profile.worlds_to_climb(content, next).collect();
        if to_climb.is_empty() {
            return (next, 0);
        }
        to_climb.reverse();
        let rung = open_rung.min(content[next].after_rung.0);
        (to_climb[usize::from(rung.saturating_sub(1)) % to_climb.len()], rung)
    }
}

impl Iterator for Campaign {
    type Item = CampaignRun;

    fn next(&mut self) -> Option<CampaignRun> {
        let (world, rung) = self.destination();
        let Self { content, profile, class } = self;
        shopping::shop(content, profile, *class);
        profile.deal(content, Full, Deal::ChooseRung { class: *class, rung }).expect("the rung is open");
        let seed =
            u64::from_le_bytes(*Hash::of(&(profile.seed, profile.runs)).0.first_chunk().expect("32 bytes"));
        let setup = profile.embark(content, Full, (world, *class), seed).expect("the world is open");
        let mut run = Run::start(content.clone(), setup.clone()).expect("the Haven gives only fit setups");
        let hands = if profile.runs < LEARNING_RUNS { "band" } else { "steady" };
        let outcome = play(&mut run, &mut *by_name(hands, seed).expect("a known bot"), None, |_, _| {});
        let haul = profile.conclude(content, Full, (Mode::Descent, run.state()), 0);
        Some(CampaignRun {
            run: profile.runs,
            world,
            rung,
            outcome: outcome.name(),
            unlocked: unlocked(content, &haul, rung),
            credits: !haul.gains.epilogues.is_empty(),
            feats: haul.feats.iter().map(Id::to_string).collect(),
            depth: run.view().depth(),
            seconds: run.view().tick() / TICKS_PER_SECOND,
            setup,
        })
    }
}

fn unlocked(content: &Content, haul: &Haul, rung: u8) -> Vec<String> {
    let gains = &haul.gains;
    let cleared = gains.first_clear.and(content.rung_numbered(rung));
    (gains.unlocks.iter().map(Id::to_string))
        .chain(gains.rescued.iter().map(Id::to_string))
        .chain(haul.opened.iter().map(Id::to_string))
        .chain(cleared.iter().map(Id::to_string))
        .chain(gains.epilogues.iter().map(Id::to_string))
        .collect()
}
