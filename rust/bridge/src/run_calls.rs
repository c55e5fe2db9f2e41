//! Starting a run and commanding it.

use godot::prelude::*;
use hollowdeep_core::{
    haven::Denial,
    run::{Command, Refusal, Run, Steer},
};

use crate::{
    game::Game,
    save_calls::start_reason,
    variant::{from_variant, to_array, to_reason},
};

impl Game {
    fn carry_out(&mut self, command: Command) -> VarArray {
        self.change(|this| this.game_mut().apply(command).map(to_array).ok()).flatten().unwrap_or_default()
    }
}

fn parse(command: &Variant) -> Result<Command, Refusal> {
    from_variant(command).map_err(|cause| {
        godot_error!("not a command: {cause}");
        Refusal::NoSuchChoice
    })
}

#[godot_api(secondary)]
impl Game {
    /// Returns "", or why the gate stays shut.
    #[func]
    fn start_run(&mut self, world: GString, class: GString, seed: i64) -> GString {
        let ids = world.to_string().parse().ok().zip(class.to_string().parse().ok()).ok_or(Denial::Unknown);
        self.attempt(|game| {
            let (world, class) = ids.map_err(|denial| start_reason(denial.into()))?;
            game.start(world, class, seed as u64).map_err(start_reason)
        })
    }

    /// Whether a run has started and not ended.
    #[func]
    fn is_running(&mut self) -> bool {
        self.read(|this| this.game().is_running())
    }

    /// One tick, with the stick at `tilt` (length 1 is full speed). Returns its events.
    #[func]
    fn step(&mut self, tilt: Vector2) -> VarArray {
        let tilt = (tilt.limit_length(Some(1.0)) * Steer::FULL as f32).round();
        self.carry_out(Command::Step(Steer(tilt.x as i8, tilt.y as i8)))
    }

    /// Carries out `"flask"`, `{"equip": tag}` and the like, and returns the events. A refused one has none.
    #[func]
    fn command(&mut self, command: Variant) -> VarArray {
        parse(&command).map(|command| self.carry_out(command)).unwrap_or_default()
    }

    /// Why that command would be refused now, or "".
    #[func]
    fn refusal(&mut self, command: Variant) -> GString {
        self.read(|this| to_reason(parse(&command).and_then(|command| this.view().allows(command))))
    }

    /// What the last command, or the start of the run, caused.
    #[func]
    fn events(&mut self) -> VarArray {
        self.read(|this| to_array(this.game().run().map(Run::events)))
    }

    /// Hands the run to a bot. Returns "", or the names that there are.
    #[func]
    fn hire_bot(&mut self, name: GString) -> GString {
        self.change(|this| {
            let seed = this.game().run().map_or(0, |run| run.state().setup.seed);
            let hired = hollowdeep_bots::by_name(&name.to_string(), seed).map(|bot| this.bot = Some(bot));
            to_reason(hired.map_err(|unknown| unknown.to_string()))
        })
        .unwrap_or_else(|| to_reason::<()>(Err(Denial::Unknown)))
    }

    /// What the hired bot would do now, in the form that `command` takes.
    #[func]
    fn bot_choice(&mut self) -> Variant {
        self.change(|this| {
            let Some(mut bot) = this.bot.take() else { return Variant::nil() };
            let choice = bot.choose(this.view());
            this.bot = Some(bot);
            crate::variant::to_variant(choice)
        })
        .unwrap_or_default()
    }

    #[func]
    fn run_hash(&mut self) -> GString {
        self.read(|this| GString::from(&this.run().map(|run| run.hash().to_string()).unwrap_or_default()))
    }

    /// The hash that a fresh core reaches from this run's setup and commands alone.
    #[func]
    fn replayed_hash(&mut self) -> GString {
        self.read(|this| {
            let replay = |run: &Run| {
                let mut fresh = Run::start(run.content().clone(), run.state().setup.clone()).ok()?;
                this.game().commands().iter().try_for_each(|&command| fresh.apply(command).map(drop)).ok()?;
                Some(fresh.hash().to_string())
            };
            GString::from(&this.game().run().and_then(replay).unwrap_or_default())
        })
    }
}
