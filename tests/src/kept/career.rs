//! One player's career, played by `band` through the game's own door, and the files caught along the way.

use std::{collections::BTreeMap, error::Error, fs, path::PathBuf, sync::Arc};

use hollowdeep_bots::{Bot, LONGEST_RUN, ScriptedBot};
use hollowdeep_core::{
    content::{ClassDef, Share, Slot},
    haven::{Deal, Entitlement::Full, Profile},
    id::Id,
    progression::{Day, KEPT_RUNS, SeedCode},
    run::{Command, Ending, State},
};
use hollowdeep_save::{CURRENT, Folder, Rulebook, SaveGame};

use super::{EXPORT, RECORDING, SAVES, describe::Description};
use crate::game;

const MOST_RUNS: u64 = 300;
/// The stash has no limit, so this stands for a full one.
const FULL_STASH: usize = 100;
const FIRST_DAY: u16 = 20_000;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;
type HasCome = fn(&Profile, &State) -> bool;

/// Each save is taken the first time that its moment comes.
const MOMENTS: [(&str, HasCome); 5] = [
    ("mid-floor.save", |_, run| {
        let foes = run.actors.iter().filter(|actor| actor.is_awake_foe()).count();
        foes > 1 && !run.hero.bag.is_empty() && !run.shots.is_empty() && !run.pickups.is_empty()
    }),
    ("mid-boss.save", |_, run| {
        !run.strikes.is_empty()
            && run.actors.iter().any(|body| body.derived.is_boss && body.is_below(Share(60)))
    }),
    ("choice-open.save", |_, run| !run.hero.offer.is_empty() && !run.hero.charms.is_empty()),
    ("ended.save", |_, run| run.ending == Some(Ending::Won)),
    ("late.save", |profile, run| {
        is_late(profile) && !run.setup.vows.is_empty() && run.place.depth > 1 && run.ending.is_none()
    }),
];

fn is_late(profile: &Profile) -> bool {
    profile.wins.len() == game().worlds.ids().count()
        && profile.records.history.len() == KEPT_RUNS
        && profile.records.bests.iter().any(|best| best.vows > 0)
        && profile.stash.len() >= FULL_STASH
}

pub struct KeptFile {
    pub bytes: Vec<u8>,
    /// Of the game that wrote it, so it owes nothing to the reader.
    pub description: Vec<String>,
}

struct Career {
    game: SaveGame,
    save: PathBuf,
    files: BTreeMap<&'static str, KeptFile>,
}

pub fn live() -> Fallible<BTreeMap<&'static str, KeptFile>> {
    let home = tempfile::tempdir()?;
    let game = SaveGame::open(Rulebook::new(game().clone()), Arc::new(Folder::claim(home.path())?), Full, 1)?;
    let mut career = Career { game, save: home.path().join(CURRENT), files: BTreeMap::new() };
    career.keep_save("fresh.save")?;
    for nth in 0..MOST_RUNS {
        career.set_out(nth)?;
        career.play(nth)?;
        if SAVES.iter().all(|name| career.files.contains_key(name)) {
            return Ok(career.files);
        }
    }
    Err(format!("{MOST_RUNS} runs gave only {:?}", career.files.keys()).into())
}

impl Career {
    fn keep(&mut self, name: &'static str, bytes: Vec<u8>, description: Description) {
        self.files.insert(name, KeptFile { bytes, description: description.0 });
    }

    fn keep_save(&mut self, name: &'static str) -> Fallible {
        self.game.flush();
        if let Some(failure) = self.game.write_failure() {
            return Err(failure.into());
        }
        self.keep(name, fs::read(&self.save)?, Description::of_game(&self.game));
        if name == "late.save" {
            self.keep(EXPORT, self.game.export(), Description::of(self.game.profile(), None));
        }
        if name == "ended.save" {
            let (file, recording) =
                self.game.own_replay().zip(self.game.recording()).ok_or("there is no run")?;
            self.keep(RECORDING, file, Description::of_recording(&recording));
        }
        Ok(())
    }

    /// Of every ten runs one is a daily, one is practice at it, one is from a code, and one is not gentle.
    fn set_out(&mut self, nth: u64) -> Fallible {
        let (content, wins) = (game(), self.game.profile().wins.clone());
        let class = content.classes.ids().cycle().nth(nth as usize / 3).ok_or("there is no class")?;
        let worlds = content.worlds_in_order();
        let unwon = worlds.iter().copied().find(|world| !wins.contains_key(world));
        let world = unwon.unwrap_or(worlds[nth as usize % worlds.len()]);
        self.shop(class);
        for (vow, place) in content.vows_for(hollowdeep_core::content::VowUse::Stone).into_iter().zip(0_u64..)
        {
            self.game.swear(vow, unwon.is_none() && (nth + place).is_multiple_of(5))?;
        }
        self.game.set_gentle(!nth.is_multiple_of(10));
        Ok(match nth % 10 {
            7 | 8 => self.game.start_daily(Day(FIRST_DAY + nth as u16 / 10)),
            9 => self.game.start_seeded(SeedCode { world, seed: nth }, class),
            _ => self.game.start(world, class, nth),
        }?)
    }

    /// Asks for everything, and takes what the Haven allows.
    fn shop(&mut self, class: Id<ClassDef>) {
        let (content, profile) = (game(), self.game.profile());
        let best_in = |slot| {
            let fitting = profile
                .stash
                .iter()
                .filter(|held| content[held.gear.base].slot == slot && content[held.gear.base].suits(class));
            fitting.max_by_key(|held| (held.gear.level, held.gear.rarity)).map(|held| held.tag)
        };
        let worn = Slot::ALL.into_iter().filter_map(best_in);
        let mut deals: Vec<_> =
            worn.flat_map(|tag| [Deal::Wear { class, tag }, Deal::Improve(tag)]).collect();
        deals.extend(content.traits.ids().filter(|&id| content[id].class == class).map(Deal::Learn));
        deals.push(Deal::Pack { class, supply: profile.supplies.keys().next().copied() });
        deals.extend([Deal::RaiseOdds(class), Deal::Buy(0)]);
        deals.into_iter().for_each(|deal| _ = self.game.deal(deal));
    }

    fn play(&mut self, seed: u64) -> Fallible {
        let mut band = ScriptedBot::band(seed);
        while let Some(run) = self.game.run().filter(|run| run.ending().is_none()) {
            let command =
                if run.state().tick < LONGEST_RUN { band.choose(run.view()) } else { Command::Abandon };
            self.game.apply(command)?;
            for (name, has_come) in MOMENTS {
                let has_come = self.game.run().is_some_and(|run| has_come(self.game.profile(), run.state()));
                if has_come && !self.files.contains_key(name) {
                    self.keep_save(name)?;
                }
            }
        }
        self.game.put_away_run();
        Ok(())
    }
}
