//! The profile and the run, behind one door, so that ending a run and banking it are one step and one write.

mod progression;

use std::{
    io, mem,
    sync::Arc,
    time::{Duration, Instant},
};

use hollowdeep_core::{
    content::{ClassDef, Content, WorldDef},
    geom::TICKS_PER_SECOND,
    haven::{Deal, Denial, Entitlement, Haul, Profile},
    id::Id,
    run::{Command, Event, Refusal, Run, Setup},
};

use crate::{
    disk::Disk,
    errors::{ImportError, Notice, OpenError, StartError},
    load::load,
    playing::Playing,
    recording::Recording,
    rulebook::Rulebook,
    store::{self, Chore, Store, Work},
    stored::{RunKind, Snapshot},
    transfer::{self, ProfileSummary},
    writer::Writer,
};

const LONGEST_UNSAVED: Duration = Duration::from_secs(1);

pub struct SaveGame {
    rules: Arc<Rulebook>,
    entitlement: Entitlement,
    is_gentle: bool,
    generation: u32,
    profile: Profile,
    /// A run that has ended stays here, banked, until it is put away or the next one starts.
    playing: Option<Playing>,
    /// Taken only between commands, so it is never a state that a panic interrupted.
    last_save: Arc<Snapshot>,
    saved_at: Instant,
    unsaved_ticks: u32,
    notices: Vec<Notice>,
    writer: Option<Writer>,
}

impl SaveGame {
    /// A new profile that is kept in memory alone. `seed` is the profile's.
    pub fn new(content: Arc<Content>, entitlement: Entitlement, seed: u64) -> Self {
        let profile = Profile::new(&content, seed, entitlement);
        Self::holding(Rulebook::new(content), entitlement, 0, profile, None)
    }

    /// Takes up what `disk` holds, and saves to it from then on. `seed` is used only for a new profile.
    pub fn open(
        rules: Arc<Rulebook>,
        disk: Arc<dyn Disk>,
        entitlement: Entitlement,
        seed: u64,
    ) -> Result<Self, OpenError> {
        let loaded = load(&rules, &*disk, entitlement, seed)?;
        let mut game = Self::holding(rules, entitlement, loaded.generation, loaded.profile, loaded.playing);
        let writer = Writer::start(Store { disk, settled: loaded.is_settled.then_some(game.generation) })?;
        let mut work = Work { chores: loaded.chores, ..Work::default() };
        if !loaded.is_settled {
            work.save = Some(game.last_save.clone());
        }
        // A kill may have come between a run's end and its recording.
        if game.haul().is_some() && !game.commands().is_empty() {
            work.to_record.push(game.last_save.clone());
        }
        writer.add(work);
        if !loaded.is_settled {
            writer.flush();
        }
        (game.writer, game.notices) = (Some(writer), loaded.notices);
        Ok(game)
    }

    fn holding(
        rules: Arc<Rulebook>,
        entitlement: Entitlement,
        generation: u32,
        profile: Profile,
        playing: Option<Playing>,
    ) -> Self {
        Self {
            last_save: snapshot(generation, &profile, playing.as_ref()),
            saved_at: Instant::now(),
            unsaved_ticks: 0,
            is_gentle: false,
            notices: Vec::new(),
            writer: None,
            rules,
            entitlement,
            generation,
            profile,
            playing,
        }
    }

    pub fn rules(&self) -> &Arc<Rulebook> {
        &self.rules
    }

    pub fn content(&self) -> &Arc<Content> {
        self.rules.content()
    }

    pub fn entitlement(&self) -> Entitlement {
        self.entitlement
    }

    /// For a purchase or a refund. It is not stored here, and a run under way does not feel it.
    pub fn set_entitlement(&mut self, entitlement: Entitlement) {
        self.entitlement = entitlement;
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn run(&self) -> Option<&Run> {
        self.playing.as_ref().map(|playing| &playing.run)
    }

    pub fn kind(&self) -> Option<RunKind> {
        self.playing.as_ref().map(|playing| playing.kind)
    }

    /// Whether a run has started and not ended.
    pub fn is_running(&self) -> bool {
        self.run().is_some_and(|run| run.ending().is_none())
    }

    /// Every command since the run began, or since an update cut its history off.
    pub fn commands(&self) -> &[Command] {
        self.playing.as_ref().map_or(&[], |playing| &playing.commands)
    }

    pub fn recording(&self) -> Option<Recording> {
        self.playing.as_ref().map(Playing::recording)
    }

    /// What the run banked, once it has ended.
    pub fn haul(&self) -> Option<&Haul> {
        self.playing.as_ref()?.haul.as_ref()
    }

    pub fn start(&mut self, world: Id<WorldDef>, class: Id<ClassDef>, seed: u64) -> Result<(), StartError> {
        let mut profile = self.profile.clone();
        let setup = profile.embark(self.content(), self.entitlement, (world, class), seed)?;
        self.begin(RunKind::Descent, setup, profile)
    }

    /// Starts a run that leaves the profile as it is. The caller decides who may play it.
    pub fn start_trial(&mut self, setup: Setup) -> Result<(), StartError> {
        self.begin(RunKind::Trial, setup, self.profile.clone())
    }

    fn begin(&mut self, kind: RunKind, setup: Setup, profile: Profile) -> Result<(), StartError> {
        if self.is_running() {
            return Err(StartError::RunLive);
        }
        let gentle = if kind == RunKind::Trial { setup.gentle } else { self.is_gentle };
        let run = Run::start(self.content().clone(), Setup { gentle, ..setup })?;
        (self.profile, self.playing) = (profile, Some(Playing::from_start(&self.rules, kind, run)));
        self.generation += 1;
        self.save(Work::default());
        Ok(())
    }

    /// An ending is on the disk, banked, before this returns, unless [`SaveGame::write_failure`] says otherwise.
    pub fn apply(&mut self, command: Command) -> Result<&[Event], Refusal> {
        let playing = self.playing.as_mut().ok_or(Refusal::Over)?;
        playing.apply(&self.rules, command)?;
        let state = playing.run.state();
        if state.ending.is_some() {
            self.generation += 1;
            let conclude = |mode| {
                self.profile.conclude(self.rules.content(), self.entitlement, (mode, state), self.generation)
            };
            playing.haul = Some(playing.kind.mode().map(conclude).unwrap_or_default());
            let ended = snapshot(self.generation, &self.profile, self.playing.as_ref());
            self.save(Work { to_record: vec![ended], ..Work::default() });
            self.flush();
        } else {
            self.unsaved_ticks += 1;
            let is_plain_step = matches!(command, Command::Step(_)) && state.hero.offer.is_empty();
            if !is_plain_step || self.unsaved_ticks >= TICKS_PER_SECOND {
                self.save(Work::default());
            }
        }
        Ok(self.run().map_or(&[], Run::events))
    }

    /// Lets go of a run that has ended, once its end has been seen.
    pub fn put_away_run(&mut self) {
        if self.haul().is_some() {
            self.playing = None;
            self.generation += 1;
            self.save(Work::default());
        }
    }

    pub fn deal(&mut self, deal: Deal) -> Result<(), Denial> {
        self.profile.deal(self.rules.content(), self.entitlement, deal)?;
        self.save(Work::default());
        Ok(())
    }

    pub fn export(&self) -> Vec<u8> {
        transfer::to_file(&self.profile)
    }

    /// What [`SaveGame::import`] would put in the place of the profile.
    pub fn preview_import(&self, file: &[u8]) -> Result<ProfileSummary, ImportError> {
        self.importable(file).map(|profile| ProfileSummary::of(&profile))
    }

    /// The profile that is replaced is backed up before the new one is saved.
    pub fn import(&mut self, file: &[u8]) -> Result<(), ImportError> {
        let (profile, backup) = (self.importable(file)?, Chore::back_up(self.generation, self.export()));
        (self.profile, self.playing) = (profile, None);
        self.generation += 1;
        self.save(Work { chores: vec![backup], ..Work::default() });
        self.flush();
        Ok(())
    }

    fn importable(&self, file: &[u8]) -> Result<Profile, ImportError> {
        if self.is_running() {
            Err(ImportError::RunLive)
        } else {
            Ok(transfer::from_file(&self.rules, file)?)
        }
    }

    /// The profile that the last import replaced, as a file to import.
    pub fn latest_backup(&self) -> io::Result<Option<Vec<u8>>> {
        self.writer.as_ref().map_or(Ok(None), |writer| store::latest_backup(&*writer.disk))
    }

    /// The file of the run that ended in that generation, if it is still kept.
    pub fn stored_recording(&self, generation: u32) -> io::Result<Option<Vec<u8>>> {
        let read = |writer: &Writer| store::if_there(writer.disk.read(&store::recording_name(generation)));
        self.writer.as_ref().map_or(Ok(None), read)
    }

    /// Saves play that is a second old, for when ticks have slowed or stopped. Call it often.
    pub fn save_if_due(&mut self) {
        if self.unsaved_ticks > 0 && self.saved_at.elapsed() >= LONGEST_UNSAVED {
            self.save(Work::default());
        }
    }

    /// Saves, and waits until that is durable or has failed.
    pub fn flush(&mut self) {
        if self.unsaved_ticks > 0 {
            self.save(Work::default());
        }
        if let Some(writer) = &self.writer {
            writer.flush();
        }
    }

    /// Why the last write failed. It is tried again every second until it succeeds.
    pub fn write_failure(&self) -> Option<Arc<io::Error>> {
        self.writer.as_ref()?.failure()
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    /// Goes back to the last save, and leaves a notice. For after a panic, which may have left a change half made.
    pub fn roll_back(&mut self) {
        let Snapshot { generation, profile, run } = &*self.last_save;
        self.generation = *generation;
        self.profile = profile.clone();
        self.playing = run.clone().map(|stored| {
            let run = Run::resume(self.rules.content().clone(), stored.recording.state.clone());
            Playing::from_stored(stored, run)
        });
        self.unsaved_ticks = 0;
        self.notices.push(Notice::RolledBack);
    }

    fn save(&mut self, with: Work) {
        self.last_save = snapshot(self.generation, &self.profile, self.playing.as_ref());
        (self.saved_at, self.unsaved_ticks) = (Instant::now(), 0);
        if let Some(writer) = &self.writer {
            writer.add(Work { save: Some(self.last_save.clone()), ..with });
        }
    }
}

fn snapshot(generation: u32, profile: &Profile, playing: Option<&Playing>) -> Arc<Snapshot> {
    Arc::new(Snapshot {
        generation,
        profile: profile.clone(),
        run: playing.map(|playing| playing.to_stored(generation)),
    })
}
