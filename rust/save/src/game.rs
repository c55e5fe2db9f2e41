//! The profile and the run, behind one door, so that ending a run and banking it are one step and one write.

mod progression;
mod replays;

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
    disk::LogDisk,
    errors::{ImportError, Notice, OpenError, StartError},
    load::load,
    logger::Logger,
    playing::Playing,
    rulebook::Rulebook,
    store::{Chore, Store, Work},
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
        disk: Arc<dyn LogDisk>,
        entitlement: Entitlement,
        seed: u64,
    ) -> Result<Self, OpenError> {
        let loaded = load(&rules, &*disk, entitlement, seed)?;
        let store = Store::new(disk, rules.migrations, loaded.is_settled.then_some(loaded.generation));
        let (writer, mut playing) = (Writer::start(store)?, loaded.playing);
        let mut work =
            Work { chores: loaded.chores, to_record: Vec::from_iter(loaded.to_record), ..Work::default() };
        if !loaded.is_settled {
            work.appends.extend(cut_log(&mut playing));
        }
        let mut game = Self::holding(rules, entitlement, loaded.generation, loaded.profile, playing);
        work.save = (!loaded.is_settled).then(|| game.last_save.clone());
        writer.add(work);
        if !loaded.is_settled {
            writer.await_save();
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
        let playing = Playing::start(&self.rules, self.generation + 1, kind, run);
        (self.profile, self.playing) = (profile, Some(playing));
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
            self.save_ending();
        } else {
            self.unsaved_ticks += 1;
            let is_plain_step = matches!(command, Command::Step(_)) && state.hero.offer.is_empty();
            if !is_plain_step || self.unsaved_ticks >= TICKS_PER_SECOND {
                self.save(Work::default());
            }
        }
        Ok(self.run().map_or(&[], Run::events))
    }

    /// Waits for the save, and leaves the recording to be packed behind it.
    fn save_ending(&mut self) {
        self.save(Work::default());
        let Some((writer, playing)) = self.writer.as_ref().zip(self.playing.as_ref()) else { return };
        writer.await_save();
        writer.add(Work { to_record: vec![(self.generation, playing.logged())], ..Work::default() });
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
        let (mut profile, backup) = (self.importable(file)?, Chore::back_up(self.generation, self.export()));
        transfer::keep_latest_daily(&self.profile, &mut profile);
        // So that no later run here is given the name of one of its recordings.
        self.generation = self.generation.max(transfer::last_recording(&profile)) + 1;
        (self.profile, self.playing) = (profile, None);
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
        let logger = self.playing.take().map(|playing| playing.logger);
        self.playing = run.clone().and_then(|stored| {
            let run = Run::resume(self.rules.content().clone(), stored.recording.state.clone());
            let mark = stored.log?;
            let logger = logger.map_or(Logger::resume(mark), |logger| logger.roll_back(mark));
            Some(Playing::resume(&self.rules, stored, run, logger))
        });
        self.unsaved_ticks = 0;
        self.notices.push(Notice::RolledBack);
    }

    fn save(&mut self, mut with: Work) {
        with.appends.extend(cut_log(&mut self.playing));
        self.last_save = snapshot(self.generation, &self.profile, self.playing.as_ref());
        (self.saved_at, self.unsaved_ticks) = (Instant::now(), 0);
        if let Some(writer) = &self.writer {
            writer.add(Work { save: Some(self.last_save.clone()), ..with });
        }
    }
}

/// The log's name, and the record that the next save will count.
fn cut_log(playing: &mut Option<Playing>) -> Option<(String, Vec<u8>)> {
    let logger = &mut playing.as_mut()?.logger;
    let record = logger.cut();
    (!record.is_empty()).then(|| (logger.mark().file_name(), record))
}

fn snapshot(generation: u32, profile: &Profile, playing: Option<&Playing>) -> Arc<Snapshot> {
    Arc::new(Snapshot {
        generation,
        profile: profile.clone(),
        run: playing.map(|playing| playing.to_stored(generation)),
    })
}
