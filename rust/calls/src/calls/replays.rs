//! Playing a recording's film. But for the first two, these are for a spectator.

use hollowdeep_core::progression::RunRecord;
use hollowdeep_save::{FileError, Loading, Playback, ReplayError};
use hollowdeep_views::{event::RunEvent, save::*, wire::Bytes};
use hollowdeep_wire_macros::calls;

use crate::{Answer, CallError, GameHost, host::Replay};

fn fault(error: ReplayError) -> ReplayFault {
    match error {
        ReplayError::File(FileError::Foreign) | ReplayError::NoRun => ReplayFault::Foreign,
        ReplayError::File(FileError::Newer) => ReplayFault::Newer,
        ReplayError::File(FileError::Damaged(_)) => ReplayFault::Damaged,
        ReplayError::File(FileError::Migration(_)) | ReplayError::Unconverted(_) => ReplayFault::Unconverted,
        ReplayError::NoFilm | ReplayError::UnreadableLog(_) => ReplayFault::NoFilm,
        // Only a replay of commands ends so, and watching makes none.
        ReplayError::OtherRules | ReplayError::Diverged(_) => ReplayFault::Failed,
    }
}

fn no_replay() -> CallError {
    CallError::missing("replay ready")
}

#[calls]
impl GameHost {
    /// The file of the run that this game holds.
    pub fn own_replay(&self) -> Answer<Bytes> {
        Ok(Bytes(self.game()?.own_replay().ok_or_else(|| CallError::missing("run"))?))
    }

    /// The file of the run whose record names it so, or no bytes if that run is not here.
    pub fn stored_replay(&self, recording: u32) -> Answer<Bytes> {
        let game = self.game()?;
        let records = &game.profile().records;
        let is_named = |record: &&RunRecord| record.recording == recording;
        let mut named = records.history.iter().chain(&records.dailies).filter(is_named);
        // Runs from two devices may share a name, and then there is no telling which is meant.
        let record = named.next().filter(|first| named.all(|other| other.hash == first.hash));
        Ok(Bytes(record.and_then(|record| game.stored_replay(record).ok()?).unwrap_or_default()))
    }

    /// For a spectator, as are the other replay calls. It is ready at once, unless a part that was played in
    /// format 1 has yet to be filmed: see `check_replay`.
    pub fn open_replay(&mut self, file: Bytes) -> Answer<Option<ReplayFault>> {
        self.replay = None;
        match Loading::new(self.game()?.rules(), &file.0, &self.conversions) {
            Ok(loading) => self.replay = Some(Replay::Loading(loading.into())),
            Err(error) => return Ok(Some(fault(error))),
        }
        Ok(self.check_replay()?.fault)
    }

    /// It never waits. Call it until the replay is ready or has a fault.
    pub fn check_replay(&mut self) -> Answer<ReplayCheck> {
        let replay = match self.replay.take().ok_or_else(|| CallError::missing("replay open"))? {
            Replay::Loading(loading) if loading.is_done() => match loading.finish() {
                Ok(playback) => Replay::Ready(playback.into()),
                Err(error) => {
                    return Ok(ReplayCheck { fault: Some(fault(error)), progress: 1.0, is_ready: false });
                }
            },
            other => other,
        };
        let progress = if let Replay::Loading(loading) = &replay { loading.progress() } else { 1.0 };
        self.replay = Some(replay);
        Ok(ReplayCheck { fault: None, progress, is_ready: self.playback().is_some() })
    }

    /// The replay with all of its film, to export. No bytes if that would be too large for a file.
    pub fn replay_file(&self) -> Answer<Bytes> {
        Ok(Bytes(self.playback().ok_or_else(no_replay)?.to_file().unwrap_or_default()))
    }

    pub fn replay_outline(&self) -> Answer<ReplayOutline> {
        let film = self.playback().ok_or_else(no_replay)?.film();
        let floors = film.floors().into_iter().map(|(depth, tick)| Arrival { depth, tick });
        Ok(ReplayOutline { floors: floors.collect(), last_tick: film.last_tick() })
    }

    /// Goes to the next scene. Past the last, nothing happens. Damaged film is passed over.
    pub fn replay_step(&mut self) -> Answer<Vec<RunEvent>> {
        let playback = self.playback_mut()?;
        _ = playback.step();
        Ok(playback.scene().action.events.clone())
    }

    /// Whether the last step passed over lost film, so that the stage must be laid anew.
    pub fn has_replay_jumped(&self) -> Answer<bool> {
        Ok(self.playback().ok_or_else(no_replay)?.has_jumped())
    }

    /// If the film is damaged there, the scene stays, and the next step goes past the damage.
    pub fn replay_seek(&mut self, tick: u32) -> Answer<()> {
        _ = self.playback_mut()?.seek(tick);
        Ok(())
    }

    pub fn is_replay_over(&self) -> Answer<bool> {
        Ok(self.playback().ok_or_else(no_replay)?.is_over())
    }

    fn playback_mut(&mut self) -> Answer<&mut Playback> {
        if let Some(Replay::Ready(playback)) = &mut self.replay { Ok(playback) } else { Err(no_replay()) }
    }
}
