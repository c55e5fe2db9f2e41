//! The profile and the run, behind one door, so that ending a run and banking it are one step.

use std::sync::Arc;

use hollowdeep_core::{
    content::{ClassDef, Content, WorldDef},
    haven::{Deal, Denial, Entitlement, Haul, Profile},
    id::Id,
    run::{Command, Event, Refusal, Run},
};

pub struct Game {
    content: Arc<Content>,
    entitlement: Entitlement,
    profile: Profile,
    /// A run that has ended stays here, banked, until the next one starts.
    run: Option<Run>,
    commands: Vec<Command>,
    haul: Option<Haul>,
}

impl Game {
    pub fn new(content: Arc<Content>, entitlement: Entitlement, seed: u64) -> Self {
        let profile = Profile::new(&content, seed, entitlement);
        Self { content, entitlement, profile, run: None, commands: Vec::new(), haul: None }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn entitlement(&self) -> Entitlement {
        self.entitlement
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// Every command of the run so far.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// What the run banked, once it has ended.
    pub fn haul(&self) -> Option<&Haul> {
        self.haul.as_ref()
    }

    pub fn start(&mut self, world: Id<WorldDef>, class: Id<ClassDef>, seed: u64) -> Result<(), Denial> {
        let setup = self.profile.embark(&self.content, self.entitlement, (world, class), seed)?;
        self.run = Some(Run::start(self.content.clone(), setup).map_err(|_| Denial::Unknown)?);
        (self.commands, self.haul) = (Vec::new(), None);
        Ok(())
    }

    pub fn apply(&mut self, command: Command) -> Result<&[Event], Refusal> {
        let run = self.run.as_mut().ok_or(Refusal::Over)?;
        run.apply(command)?;
        self.commands.push(command);
        if run.ending().is_some() {
            self.haul = Some(self.profile.bank(&self.content, self.entitlement, run.state()));
        }
        Ok(run.events())
    }

    pub fn deal(&mut self, deal: Deal) -> Result<(), Denial> {
        self.profile.deal(&self.content, self.entitlement, deal)
    }
}
