//! Watching a recording. But for the first two, these are for a spectator.

use hollowdeep_save::{ReadError, ReplayError, Survey, Surveyed, Watching};
use hollowdeep_views::{event::RunEvent, save::*, wire::Bytes};
use hollowdeep_wire_macros::calls;

use crate::{Answer, CallError, GameHost};

fn fault(error: ReplayError) -> ReplayFault {
    match error {
        ReplayError::Read(ReadError::Foreign) | ReplayError::NoRun => ReplayFault::Foreign,
        ReplayError::Read(ReadError::Newer) => ReplayFault::Newer,
        ReplayError::Read(ReadError::Damaged(_)) | ReplayError::Diverged(_) => ReplayFault::Damaged,
        ReplayError::OtherRules => ReplayFault::OtherRules,
    }
}

fn no_replay() -> CallError {
    CallError::missing("verified replay")
}

#[calls]
impl GameHost {
    /// The file of the run that this game holds.
    pub fn own_replay(&self) -> Answer<Bytes> {
        Ok(Bytes(self.game()?.recording().ok_or_else(|| CallError::missing("run"))?.to_file()))
    }

    /// The file of a finished run, or no bytes if it is no longer to be had.
    pub fn stored_replay(&self, recording: u32) -> Answer<Bytes> {
        Ok(Bytes(self.game()?.stored_recording(recording).ok().flatten().unwrap_or_default()))
    }

    /// For a spectator, as are the other replay calls. `verify_replay` comes next.
    pub fn open_replay(&mut self, file: Bytes) -> Answer<Option<ReplayFault>> {
        match Survey::of(self.game()?.rules(), &file.0) {
            Ok(survey) => self.replay = Some(Surveyed::Partly(survey)),
            Err(error) => return Ok(Some(fault(error))),
        }
        Ok(None)
    }

    /// Plays some more of its commands, unseen, to prove that they lead to its end.
    pub fn verify_replay(&mut self, most_commands: usize) -> Answer<ReplayCheck> {
        let surveyed = match self.replay.take().ok_or_else(|| CallError::missing("replay open"))? {
            Surveyed::Partly(survey) => survey.advance(most_commands),
            whole => Ok(whole),
        };
        match surveyed {
            Ok(surveyed) => self.replay = Some(surveyed),
            Err(error) => {
                return Ok(ReplayCheck { fault: Some(fault(error)), progress: 1.0, is_ready: false });
            }
        }
        let progress =
            if let Some(Surveyed::Partly(survey)) = &self.replay { survey.progress() } else { 1.0 };
        Ok(ReplayCheck { fault: None, progress, is_ready: self.watching().is_some() })
    }

    pub fn replay_outline(&self) -> Answer<ReplayOutline> {
        let watching = self.watching().ok_or_else(no_replay)?;
        let floors = watching.floors().iter().map(|&(depth, tick)| Arrival { depth, tick });
        Ok(ReplayOutline { floors: floors.collect(), last_tick: watching.last_tick() })
    }

    /// Plays the next command. Past the last, nothing happens.
    pub fn replay_step(&mut self) -> Answer<Vec<RunEvent>> {
        if self.watching_mut()?.step().is_empty() {
            return Ok(Vec::new());
        }
        self.events()
    }

    pub fn replay_seek(&mut self, tick: u32) -> Answer<()> {
        self.watching_mut()?.seek(tick);
        Ok(())
    }

    pub fn is_replay_over(&self) -> Answer<bool> {
        Ok(self.watching().ok_or_else(no_replay)?.is_over())
    }

    fn watching_mut(&mut self) -> Answer<&mut Watching> {
        if let Some(Surveyed::Wholly(watching)) = &mut self.replay { Ok(watching) } else { Err(no_replay()) }
    }
}
