//! Starting a run, commanding it, and the sheets round it.

use hollowdeep_core::{
    content::{CallingDef, ClassDef, WorldDef},
    id::Id,
    progression::SeedCode,
    run::{self, Command},
};
use hollowdeep_save::RunKind;
use hollowdeep_views::{
    command::{Refusal, RunCommand},
    event::RunEvent,
    item::Card,
    run::{Bag, EasierMode, Ending, Stakes, Way, compare_pickup},
    wire::Point,
};
use hollowdeep_wire_macros::calls;

use super::{content::find, start_refusal};
use crate::{Answer, CallError, GameHost};

#[calls]
impl GameHost {
    /// As many of `bits` as a short seed code holds.
    pub fn short_seed(&self, bits: i64) -> Answer<i64> {
        Ok(SeedCode::short_seed(bits as u64) as i64)
    }

    /// Whether the next run begins in the easier mode.
    pub fn set_easier(&mut self, is_easier: bool) -> Answer<()> {
        self.game_mut()?.set_gentle(is_easier);
        Ok(())
    }

    pub fn easier_mode(&self) -> Answer<EasierMode> {
        Ok((&self.content()?.rules().gentle).into())
    }

    pub fn start_run(
        &mut self,
        world: Id<WorldDef>,
        class_id: Id<ClassDef>,
        run_seed: i64,
    ) -> Answer<Option<Refusal>> {
        Ok(start_refusal(self.game_mut()?.start(world, class_id, run_seed as u64)))
    }

    /// The rung and calling of later trials and sandbox runs. A calling holds only for its own class.
    pub fn set_trial_terms(&mut self, rung: u8, calling: Option<Id<CallingDef>>) -> Answer<()> {
        let content = self.content()?;
        if rung > content.top_rung() {
            return Err(CallError::missing(format!("rung {rung}")));
        }
        calling.map(|id| find(content, "calling", id.name())).transpose()?;
        self.trial_terms = (rung, calling);
        Ok(())
    }

    /// Starts a run in any world owned, in the gear that it expects, which banks nothing.
    pub fn start_trial(
        &mut self,
        world: Id<WorldDef>,
        class_id: Id<ClassDef>,
        run_seed: i64,
    ) -> Answer<Option<Refusal>> {
        let (content, owned) = (self.content()?, self.game()?.entitlement());
        let rung = owned.covers(content.rung_numbered(self.trial_terms.0).is_none_or(|id| content[id].demo));
        if let Err(denial) =
            owned.allows_class(content, class_id).and(owned.allows_world(content, world)).and(rung)
        {
            return Ok(Some(denial.into()));
        }
        let setup = self.trial_setup(world, class_id, run_seed)?;
        Ok(start_refusal(self.game_mut()?.start_trial(setup)))
    }

    /// Whether a run has started and not ended.
    pub fn is_running(&self) -> Answer<bool> {
        self.game()?;
        Ok(self.run().is_ok_and(|run| run.ending().is_none()))
    }

    pub fn run_banks(&self) -> Answer<bool> {
        Ok(self.game()?.kind().is_some_and(RunKind::banks))
    }

    /// Whether a run has ended and its end screen has not yet been left.
    pub fn has_ended_run(&self) -> Answer<bool> {
        Ok(self.game()?.haul().is_some())
    }

    pub fn dismiss_ended_run(&mut self) -> Answer<()> {
        self.game_mut()?.put_away_run();
        Ok(())
    }

    /// One tick, with the stick at `tilt`: length 1 is full speed.
    pub fn step(&mut self, tilt: Point) -> Answer<Vec<RunEvent>> {
        self.command(RunCommand::step(tilt))
    }

    /// One that is refused changes nothing, and has no events.
    pub fn command(&mut self, wish: RunCommand) -> Answer<Vec<RunEvent>> {
        let is_refused = match &mut self.sandbox {
            Some(sandbox) => sandbox.apply(wish.into()).is_err(),
            None => self.game_mut()?.apply(wish.into()).is_err(),
        };
        if is_refused {
            return Ok(Vec::new());
        }
        self.events()
    }

    /// Why that command would be refused now.
    pub fn refusal(&self, wish: RunCommand) -> Answer<Option<Refusal>> {
        Ok(Refusal::of(self.view()?.allows(Command::from(wish))))
    }

    /// What the last command, or the start of the run, caused.
    pub fn events(&self) -> Answer<Vec<RunEvent>> {
        Ok(RunEvent::latest(self.run()?))
    }

    pub fn bot_names(&self) -> Answer<Vec<String>> {
        Ok(hollowdeep_bots::NAMES.map(String::from).into())
    }

    /// Hands the run to one of `bot_names`, or to `hands+head`.
    pub fn hire_bot(&mut self, bot: String) -> Answer<()> {
        let seed = self.run()?.state().setup.seed;
        let hired =
            hollowdeep_bots::by_name(&bot, seed).map_err(|_| CallError::missing(format!("bot `{bot}`")))?;
        self.bot = Some(hired);
        Ok(())
    }

    /// What the hired bot would do now.
    pub fn bot_choice(&mut self) -> Answer<RunCommand> {
        let mut bot = self.bot.take().ok_or_else(|| CallError::missing("bot hired"))?;
        let choice = self.view().map(|view| bot.choose(view).into());
        self.bot = Some(bot);
        choice
    }

    pub fn bag(&self) -> Answer<Bag> {
        Ok(Bag::of(self.view()?))
    }

    /// An item that lies on the floor, compared with what is worn in its place.
    pub fn compare_pickup(&self, uid: u32) -> Answer<Card> {
        compare_pickup(self.view()?, uid)
            .ok_or_else(|| CallError::missing(format!("item {uid} on the floor")))
    }

    /// None unless the hero is at the stairs.
    pub fn ways(&self) -> Answer<Vec<Way>> {
        let run = self.run()?;
        Ok(run.view().ways().into_iter().map(|way| Way::of(run, way)).collect())
    }

    /// What climbing out now would keep, or else what abandoning would keep and lose.
    pub fn stakes(&self, climbs_out: bool) -> Answer<Stakes> {
        let (game, state) = (self.game()?, self.run()?.state());
        let ending = if climbs_out { run::Ending::Left } else { run::Ending::Abandoned };
        let haul = self.run_banks()?.then(|| game.profile().haul_on(game.content(), state, ending));
        Ok(Stakes::of(self.view()?, haul))
    }

    pub fn ending(&self) -> Answer<Ending> {
        let (game, run, banks) = (self.game()?, self.run()?, self.run_banks()?);
        let ending =
            game.haul().and_then(|haul| Ending::of(run, (haul, banks), game.profile(), game.entitlement()));
        ending.ok_or_else(|| CallError::missing("run that has ended"))
    }
}
