//! Playback a recording. But for the first two, these are for a spectator.

use hollowdeep_save::{FileError, Playback, ReplayError, ReplayVerifier, Verification};
use hollowdeep_views::{event::RunEvent, save::*, wire::Bytes};
use hollowdeep_wire_macros::calls;

use crate::{Answer, CallError, GameHost};

fn fault(error: ReplayError) -> ReplayFault {
    match error {
        ReplayError::File(FileError::Foreign) | ReplayError::NoRun => ReplayFault::Foreign,
        ReplayError::File(FileError::Newer) => ReplayFault::Newer,
        ReplayError::File(FileError::Damaged(_)) | ReplayError::Diverged(_) => ReplayFault::Damaged,
        ReplayError::File(FileError::Migration(_)) => ReplayFault::Unconverted,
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
        match ReplayVerifier::new(self.game()?.rules(), &file.0) {
            Ok(verifier) => self.replay = Some(Verification::Unfinished(verifier)),
            Err(error) => return Ok(Some(fault(error))),
        }
        Ok(None)
    }

    /// Plays some more of its commands, unseen, to prove that they lead to its end.
    pub fn verify_replay(&mut self, most_commands: usize) -> Answer<ReplayCheck> {
        let verification = match self.replay.take().ok_or_else(|| CallError::missing("replay open"))? {
            Verification::Unfinished(verifier) => verifier.advance(most_commands),
            whole => Ok(whole),
        };
        match verification {
            Ok(verification) => self.replay = Some(verification),
            Err(error) => {
                return Ok(ReplayCheck { fault: Some(fault(error)), progress: 1.0, is_ready: false });
            }
        }
        let progress = if let Some(Verification::Unfinished(verifier)) = &self.replay {
            verifier.progress()
        } else {
            1.0
        };
        Ok(ReplayCheck { fault: None, progress, is_ready: self.playback().is_some() })
    }

    pub fn replay_outline(&self) -> Answer<ReplayOutline> {
        let playback = self.playback().ok_or_else(no_replay)?;
        let floors = playback.floors().iter().map(|&(depth, tick)| Arrival { depth, tick });
        Ok(ReplayOutline { floors: floors.collect(), last_tick: playback.last_tick() })
    }

    /// Plays the next command. Past the last, nothing happens.
    pub fn replay_step(&mut self) -> Answer<Vec<RunEvent>> {
        if self.playback_mut()?.step().is_empty() {
            return Ok(Vec::new());
        }
        self.events()
    }

    pub fn replay_seek(&mut self, tick: u32) -> Answer<()> {
        self.playback_mut()?.seek(tick);
        Ok(())
    }

    pub fn is_replay_over(&self) -> Answer<bool> {
        Ok(self.playback().ok_or_else(no_replay)?.is_over())
    }

    fn playback_mut(&mut self) -> Answer<&mut Playback> {
        if let Some(Verification::Verified(playback)) = &mut self.replay {
            Ok(playback)
        } else {
            Err(no_replay())
        }
    }
}
