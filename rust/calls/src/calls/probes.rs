//! Calls for the in-engine tests and the galleries. The game makes none of them.

use std::collections::BTreeMap;

use hollowdeep_core::{id::Name, run::Run};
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

    /// The next `count` tries of any call panic.
    pub fn probe_panics(&mut self, count: u32) -> Answer<()> {
        self.failures.plant(count);
        Ok(())
    }
}
