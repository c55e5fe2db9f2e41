//! All that a stored file is read against: the content, its retired ids, and the steps from older formats.

use std::sync::Arc;

use hollowdeep_core::{
    codec::Hash,
    content::Content,
    fingerprint::Fingerprints,
    run::{Run, State},
};
use hollowdeep_film::Recorder;

use crate::{
    id_repair,
    migration::{MIGRATIONS, Migration},
    retired::Retired,
};

pub struct Rulebook {
    content: Arc<Content>,
    fingerprints: Fingerprints,
    pub(crate) retired: Retired,
    pub(crate) migrations: &'static [Migration],
    /// How a run is filmed. A test puts a faulty way here.
    pub shoot: fn(&mut Recorder, &Run),
}

impl Rulebook {
    pub fn new(content: Arc<Content>) -> Arc<Self> {
        Self::with(content, Retired::embedded(), &MIGRATIONS)
    }

    /// As another version of the game might have it.
    pub fn with(content: Arc<Content>, retired: Retired, migrations: &'static [Migration]) -> Arc<Self> {
        Arc::new(Self {
            fingerprints: Fingerprints::new(&content),
            content,
            retired,
            migrations,
            shoot: Recorder::shoot,
        })
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// A state from other content, fitted to this. None if its world, class or floor is gone.
    pub fn repaired(&self, mut state: State) -> Option<State> {
        id_repair::run(self, &mut state).ok().map(|()| state)
    }

    /// Covers the rules version and every entry that play from `state` could read.
    pub fn fingerprint(&self, state: &State) -> Hash {
        self.fingerprints.of_run(&self.content, &state.setup, id_repair::named_by(self, state))
    }
}
