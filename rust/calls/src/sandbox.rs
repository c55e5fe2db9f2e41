//! The sandbox's run and the content that it follows. The run is outside the `SaveGame`, so it cannot be
//! saved, filmed or banked.

use std::sync::Arc;

use hollowdeep_content::ContentSource;
use hollowdeep_core::{
    content::Content,
    run::{Command, Ending, Refusal, Run},
};
use hollowdeep_save::Rulebook;

pub(crate) struct Sandbox {
    pub run: Option<Run>,
    pub is_deathless: bool,
    source: ContentSource,
    /// As last read, good or not, or why they could not be.
    files: Option<Result<Vec<(String, String)>, String>>,
    /// The run before its last change, to go back to after a panic.
    before: Option<Run>,
}

impl Sandbox {
    pub fn new(source: ContentSource) -> Self {
        Self { run: None, is_deathless: false, source, files: None, before: None }
    }

    /// The content or its faults, unless every file is as it was. Texts are compared, since two saves may
    /// have one time.
    pub fn read_if_changed(&mut self) -> Option<Result<Arc<Content>, String>> {
        let files = self.source.files().map_err(|error| error.to_string());
        if self.files.as_ref() == Some(&files) {
            return None;
        }
        self.files = Some(files.clone());
        Some(files.and_then(|files| Content::load(&files).map(Arc::new).map_err(|faults| faults.to_string())))
    }

    /// Fits the run to other content. Returns false, and has no run, if that lacks its world, class or floor.
    pub fn carry_over(&mut self, rules: &Rulebook) -> bool {
        let Some(run) = &self.run else { return true };
        let state = rules.repaired(run.state().clone());
        self.set_run(state.map(|state| Run::resume(rules.content().clone(), state)));
        self.run.is_some()
    }

    pub fn set_run(&mut self, run: Option<Run>) {
        (self.before, self.run) = (run.clone(), run);
    }

    pub fn run_to_change(&mut self) -> Option<&mut Run> {
        self.before.clone_from(&self.run);
        self.run.as_mut()
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let is_deathless = self.is_deathless;
        let run = self.run_to_change().ok_or(Refusal::Over)?;
        run.apply(command)?;
        if is_deathless && matches!(run.ending(), Some(Ending::Died(_))) {
            run.probe().revive();
        }
        Ok(())
    }

    pub fn roll_back(&mut self) {
        self.run.clone_from(&self.before);
    }
}
