//! The runs that have been, and the best of them.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Day, Edition, Mode, got_anywhere};
use crate::{
    codec::Hash,
    content::*,
    id::Id,
    item::{Gear, Item},
    state::{Ending, Setup, State},
};

pub const KEPT_RUNS: usize = 50;
pub const KEPT_DAILIES: usize = 60;

/// One run that has ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunRecord {
    /// From 1, among all runs recorded.
    pub number: u32,
    pub mode: Mode,
    pub world: Id<WorldDef>,
    pub class: Id<ClassDef>,
    pub seed: u64,
    /// Of its world's floors, when it began.
    pub edition: Edition,
    pub vows: Vec<Id<VowDef>>,
    pub gentle: bool,
    pub ending: Ending,
    pub depth: u8,
    pub ticks: u32,
    pub level: u8,
    pub kills: u32,
    pub worn: Vec<Gear>,
    pub charms: Vec<Id<CharmDef>>,
    /// Names its recording, on the device that played it.
    pub recording: u32,
    /// Of its last state: what tells that recording from another device's of the same name.
    pub hash: Hash,
    pub rung: u8,
    pub calling: Option<Id<CallingDef>>,
}

/// For one class in one world. The easier mode has its own.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub world: Id<WorldDef>,
    pub class: Id<ClassDef>,
    pub gentle: bool,
    pub runs: u32,
    pub wins: u32,
    pub depth: u8,
    pub kills: u32,
    /// In ticks.
    pub fastest_win: Option<u32>,
    /// In a win.
    pub vows: u8,
    /// The highest that has been won.
    pub rung: u8,
}

/// A best that a run can better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BestKind {
    Depth,
    Kills,
    FastestWin,
    Vows,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub entered: u32,
    /// The latest runs of every mode, oldest first.
    pub history: Vec<RunRecord>,
    /// The latest first attempts at daily descents, oldest first.
    pub dailies: Vec<RunRecord>,
    /// Never dropped.
    pub bests: Vec<Best>,
    /// Of the floors that the latest run began on. An update in mid-run does not change its code.
    pub latest_edition: Edition,
}

fn keep_latest(list: &mut Vec<RunRecord>, record: RunRecord, most: usize) {
    list.push(record);
    list.drain(..list.len().saturating_sub(most));
}

impl Records {
    pub fn daily(&self, day: Day) -> Option<&RunRecord> {
        self.dailies.iter().find(|record| record.mode == Mode::Daily(day))
    }

    /// Whether the first attempt at this descent is made. The demo's and the full game's may differ on one day,
    /// and then each has its own.
    pub fn has_attempted(&self, day: Day, descent: &Setup) -> bool {
        let is_of_it = |record: &RunRecord| (record.world, record.class) == (descent.world, descent.class);
        self.dailies.iter().any(|record| record.mode == Mode::Daily(day) && is_of_it(record))
    }

    /// Whether any run that counts has got anywhere.
    pub fn has_played(&self) -> bool {
        self.bests.iter().any(|best| got_anywhere(best.depth, best.kills) || best.wins > 0)
    }

    /// Call it as a run that will be entered begins.
    pub fn begin(&mut self, content: &Content, world: Id<WorldDef>) {
        self.latest_edition = Edition::of(content, world);
    }

    /// Returns the bests that the run bettered.
    pub(crate) fn enter(
        &mut self,
        content: &Content,
        mode: Mode,
        run: &State,
        recording: u32,
    ) -> Vec<BestKind> {
        self.entered = self.entered.saturating_add(1);
        let record = RunRecord {
            number: self.entered,
            mode,
            world: run.setup.world,
            class: run.setup.class,
            seed: run.setup.seed,
            edition: self.latest_edition,
            vows: run.setup.vows.clone(),
            gentle: run.setup.gentle,
            ending: run.ending.unwrap_or(Ending::Abandoned),
            depth: run.place.depth,
            ticks: run.tick,
            level: run.hero.level,
            kills: run.codex.kills(),
            worn: run.hero.worn.iter().flatten().filter_map(Item::gear).copied().collect(),
            charms: run.hero.charms.clone(),
            recording,
            hash: Hash::of(run),
            rung: run.setup.rung,
            calling: run.setup.calling,
        };
        let vows = run.setup.stone_vows(content);
        let marks = if mode.counts() { self.best_for(&record).take_in(&record, vows) } else { Vec::new() };
        if matches!(mode, Mode::Daily(_)) {
            keep_latest(&mut self.dailies, record.clone(), KEPT_DAILIES);
        }
        keep_latest(&mut self.history, record, KEPT_RUNS);
        marks
    }

    fn best_for(&mut self, record: &RunRecord) -> &mut Best {
        let &RunRecord { world, class, gentle, .. } = record;
        let is_own = |best: &Best| (best.world, best.class, best.gentle) == (world, class, gentle);
        let place = self.bests.iter().position(is_own).unwrap_or_else(|| {
            self.bests.push(Best {
                world,
                class,
                gentle,
                runs: 0,
                wins: 0,
                depth: 0,
                kills: 0,
                fastest_win: None,
                vows: 0,
                rung: 0,
            });
            self.bests.len() - 1
        });
        &mut self.bests[place]
    }
}

impl Best {
    /// A first run that gets anywhere, or a first win, has nothing to better, and so sets no mark.
    fn take_in(&mut self, record: &RunRecord, vows: u8) -> Vec<BestKind> {
        let was = self.clone();
        self.runs = self.runs.saturating_add(1);
        self.depth = self.depth.max(record.depth);
        self.kills = self.kills.max(record.kills);
        if record.ending == Ending::Won {
            self.wins = self.wins.saturating_add(1);
            self.fastest_win = Some(self.fastest_win.map_or(record.ticks, |best| best.min(record.ticks)));
            self.vows = self.vows.max(vows);
            self.rung = self.rung.max(record.rung);
        }
        let had_played = got_anywhere(was.depth, was.kills);
        let bettered = [
            (BestKind::Depth, had_played && self.depth > was.depth),
            (BestKind::Kills, had_played && self.kills > was.kills),
            (BestKind::FastestWin, self.fastest_win < was.fastest_win),
            (BestKind::Vows, was.wins > 0 && self.vows > was.vows),
        ];
        bettered.into_iter().filter_map(|(mark, is_bettered)| is_bettered.then_some(mark)).collect()
    }
}
