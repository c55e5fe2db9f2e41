//! Calls for the in-engine tests and the galleries. The game makes none of them.

use std::collections::BTreeMap;

use hollowdeep_core::{
    content::{ClassDef, PersonDef, WorldDef},
    id::{Id, Name},
    progression::Mode,
    run::{Ending, Run, Setup},
};
use hollowdeep_views::{fog::sight, wire::Bytes};
use hollowdeep_wire_macros::calls;

use super::content::find;
use crate::{Answer, CallError, GameHost};

#[calls]
impl GameHost {
    /// For tests, as are the other probes: an entry's fields as content has them, defaults filled in.
    pub fn probe_definition(&self, kind: String, id: Name) -> Answer<String> {
        let content = self.content()?;
        let fields = content.rule_data(find(content, &kind, id)?);
        Ok(fields.ok_or_else(|| CallError::missing("such definition"))?.to_string())
    }

    /// How much content there is, by kind.
    pub fn probe_counts(&self) -> Answer<BTreeMap<String, usize>> {
        Ok(self.content()?.counts().into_iter().map(|(kind, count)| (kind.into(), count)).collect())
    }

    /// As `fog`, with nothing counted as remembered that has not been seen.
    pub fn probe_sight(&self) -> Answer<Bytes> {
        Ok(Bytes(sight(self.run()?)))
    }

    /// Its bits, as `start_run` takes them.
    pub fn probe_seed(&self) -> Answer<i64> {
        Ok(self.run()?.state().setup.seed as i64)
    }

    pub fn probe_hash(&self) -> Answer<String> {
        Ok(self.run()?.hash().to_string())
    }

    /// The hash that a fresh core reaches from this run's setup and the commands in its log.
    pub fn probe_replayed_hash(&self) -> Answer<String> {
        let (run, no_replay) = (self.run()?, || CallError::missing("way to replay this run"));
        let mut fresh =
            Run::start(run.content().clone(), run.state().setup.clone()).map_err(|_| no_replay())?;
        for command in self.game()?.recording().ok_or_else(no_replay)?.journal.commands() {
            fresh.apply(command).map_err(|_| no_replay())?;
        }
        Ok(fresh.hash().to_string())
    }

    /// The profile takes in a win that nobody played, with whatever that opens. A release refuses it.
    pub fn probe_win(&mut self, world: Id<WorldDef>, class_id: Id<ClassDef>, rung: u8) -> Answer<()> {
        let game = self.game_mut()?;
        let (content, mut profile) = (game.content().clone(), game.profile().clone());
        let setup = Setup::fresh(world, class_id, 1).on_rung(&content, rung);
        let started = Run::start(content.clone(), setup).ok().filter(|_| cfg!(debug_assertions));
        let mut won = started.ok_or_else(|| CallError::missing("such win"))?.state().clone();
        (won.ending, won.place.depth) = (Some(Ending::Won), content[world].floors.len() as u8);
        profile.conclude(&content, game.entitlement(), (Mode::Descent, &won), 0);
        game.import(&hollowdeep_save::export(&profile))
            .map_err(|_| CallError::missing("way to keep that win"))
    }

    /// The profile gains these people, and `riches` of coin and of each material. A release refuses it.
    pub fn probe_fortune(&mut self, rescued: Vec<Id<PersonDef>>, riches: u32) -> Answer<()> {
        let game = self.game_mut().ok().filter(|_| cfg!(debug_assertions));
        let game = game.ok_or_else(|| CallError::missing("such fortune"))?;
        let mut profile = game.profile().clone();
        profile.story.rescued.extend(rescued);
        profile.purse.add_coin(riches);
        game.content().materials.ids().for_each(|material| profile.purse.add_material(material, riches));
        game.import(&hollowdeep_save::export(&profile))
            .map_err(|_| CallError::missing("way to keep that fortune"))
    }

    /// The device checks of later spectators meet a wrong golden and a damaged save.
    pub fn probe_spoil_device_check(&mut self) -> Answer<()> {
        self.spoils_device_check = true;
        Ok(())
    }

    /// The next `count` tries of any call panic.
    pub fn probe_panics(&mut self, count: u32) -> Answer<()> {
        self.failures.plant(count);
        Ok(())
    }
}
