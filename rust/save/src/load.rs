//! Reading a folder: the newest profile that is sound, and the newest sound run that belongs with it.
//! Nothing is written here. What must be kept comes back as chores, which precede the next save.

use std::io;

use hollowdeep_core::{
    codec::Hash,
    haven::{Entitlement, Profile},
    run::{Ending, Run, State},
};

use crate::{
    check,
    disk::LogDisk,
    envelope::{FileKind, unseal},
    errors::{FileError, Notice, OpenError, ReplayError},
    id_repair,
    logged::LoggedRun,
    logger::Logger,
    migration::FORMAT,
    playing::Playing,
    recording::Recording,
    replay::RulesSince,
    rulebook::Rulebook,
    run_file::UNFILMED_FORMAT,
    store::{CURRENT, Chore, PREVIOUS, if_there, is_backed_up, last_named_generation},
    stored::{StoredProfile, StoredRun},
    transfer,
};

/// What could be read of one of the two copies.
struct SaveCopy {
    name: &'static str,
    bytes: Vec<u8>,
    /// `None` if not even its header can be read.
    format: Option<u32>,
    profile: Option<StoredProfile>,
    run: Option<StoredRun>,
    is_whole: bool,
}

/// Damage is fallen back from. What another version could read stops the loading, so that it is left alone.
fn unless_damaged<T>(read: Result<T, FileError>) -> Result<Option<T>, OpenError> {
    match read {
        Ok(value) => Ok(Some(value)),
        Err(FileError::Foreign | FileError::Damaged(_)) => Ok(None),
        Err(FileError::Newer) => Err(OpenError::Newer),
        Err(FileError::Migration(error)) => Err(OpenError::Migration(error)),
    }
}

impl SaveCopy {
    fn read(rules: &Rulebook, name: &'static str, bytes: Vec<u8>) -> Result<Self, OpenError> {
        let Some(envelope) = unless_damaged(unseal(FileKind::Save, &bytes))? else {
            return Ok(Self { name, bytes, format: None, profile: None, run: None, is_whole: false });
        };
        let profile = unless_damaged(envelope.read(rules.migrations, 0))?;
        let run = unless_damaged(envelope.read(rules.migrations, 1))?;
        let is_whole = profile.as_ref().is_some_and(|profile| envelope.is_whole_save(profile, run.as_ref()));
        Ok(Self { name, format: Some(envelope.format), bytes, profile, run, is_whole })
    }

    /// It is as this version would have written it in that generation.
    fn is_current(&self, generation: u32) -> bool {
        self.is_whole
            && self.format == Some(FORMAT)
            && self.profile.as_ref().is_some_and(|profile| profile.generation == generation)
    }
}

pub(crate) struct Loaded {
    pub generation: u32,
    pub profile: Profile,
    pub playing: Option<Playing>,
    pub notices: Vec<Notice>,
    pub chores: Vec<Chore>,
    /// An ended run, as it was stored. A kill may have come between its end and its recording.
    pub to_record: Option<(u32, LoggedRun)>,
    /// Both copies are current, and loading changed nothing.
    pub is_settled: bool,
    /// The files hold something that the next save will not.
    has_dropped_something: bool,
}

pub(crate) fn load(
    rules: &Rulebook,
    disk: &dyn LogDisk,
    entitlement: Entitlement,
    seed: u64,
) -> Result<Loaded, OpenError> {
    let mut copies = Vec::new();
    for name in [CURRENT, PREVIOUS] {
        let Some(bytes) = if_there(disk.read(name))? else { continue };
        copies.push(SaveCopy::read(rules, name, bytes)?);
    }
    let mut notices = Vec::new();
    let profile_age = copies.iter().position(|copy| copy.profile.is_some());
    let stored = match profile_age.and_then(|age| copies[age].profile.clone()) {
        Some(stored) => stored,
        None => {
            if !copies.is_empty() {
                notices.push(Notice::ProfileSetAside);
            }
            let profile = Profile::new(rules.content(), seed, entitlement);
            StoredProfile { generation: last_named_generation(disk)? + 1, has_run: false, profile }
        }
    };
    let run_age = copies.iter().position(|copy| copy.run.as_ref().is_some_and(|run| stored.goes_with(run)));
    if profile_age > Some(0) || run_age > Some(0) {
        notices.push(Notice::FellBack);
    }
    if stored.has_run && run_age.is_none() {
        notices.push(Notice::RunSetAside);
    }

    let mut loaded = Loaded {
        generation: stored.generation,
        profile: stored.profile.clone(),
        playing: None,
        notices,
        chores: Vec::new(),
        to_record: None,
        is_settled: copies.len() == 2 && copies.iter().all(|copy| copy.is_current(stored.generation)),
        has_dropped_something: false,
    };
    loaded.repair_profile(rules);
    if let Some(previous) = copies.get(1).and_then(|copy| copy.profile.as_ref()) {
        loaded.keep_if_other(disk, previous, &stored)?;
    }
    if let Some(age) = run_age
        && let Some(run) = copies[age].run.take()
    {
        let copy = &copies[age];
        let unfilmed_start = (copy.format == Some(UNFILMED_FORMAT)).then(|| Hash::of(&copy.bytes));
        loaded.take_up(rules, (disk, entitlement), run, unfilmed_start);
    }
    loaded.notices.dedup();
    loaded.is_settled &= loaded.notices.is_empty();
    for copy in copies {
        loaded.preserve(copy);
    }
    Ok(loaded)
}

impl Loaded {
    fn repair_profile(&mut self, rules: &Rulebook) {
        let stored = self.profile.clone();
        id_repair::profile(rules, &mut self.profile);
        if self.profile != stored {
            self.notices.push(Notice::Updated);
            self.has_dropped_something = true;
        }
    }

    /// A sync or a restore may leave another profile, or a later one, in the place of the copy before.
    fn keep_if_other(
        &mut self,
        disk: &dyn LogDisk,
        previous: &StoredProfile,
        current: &StoredProfile,
    ) -> io::Result<()> {
        let (before, now) = (&previous.profile, &current.profile);
        let could_lead_to_it = before.seed == now.seed
            && previous.generation <= current.generation
            && before.runs <= now.runs
            && before.records.entered <= now.records.entered;
        if could_lead_to_it {
            return Ok(());
        }
        // Its recordings may be here too, and must not be written over.
        if (self.generation..check::MOST_COUNT / 2).contains(&previous.generation) {
            self.generation = previous.generation + 1;
        }
        self.is_settled = false;
        // An import has backed it up, if a kill came between its two writes.
        let export = transfer::to_file(before);
        if !is_backed_up(disk, &export)? {
            self.chores.push(Chore::back_up(self.generation, export));
            self.notices.push(Notice::OtherProgressKept);
            self.has_dropped_something = true;
        }
        Ok(())
    }

    fn take_up(
        &mut self,
        rules: &Rulebook,
        (disk, entitlement): (&dyn LogDisk, Entitlement),
        mut stored: StoredRun,
        unfilmed_start: Option<Hash>,
    ) {
        if let Some(haul) = &mut stored.haul {
            id_repair::haul(rules, haul);
        }
        let logger = match stored.log {
            Some(mark) => Logger::resume(mark),
            None => Logger::begin(stored.generation, &stored.recording, unfilmed_start),
        };
        let logged = logger.logged(stored.recording.clone());
        let verified = match stored.recording.verify(rules) {
            Ok((run, RulesSince::Same)) if stored.log.is_some() => Ok((run, None)),
            // Earlier commands are kept only if they still play, or they would prove nothing that comes next.
            Ok(_) => {
                let mut history = logged.history(rules.migrations, Some(disk));
                history
                    .verify(rules)
                    .map(|(run, _)| (run, Some(history)))
                    .map_err(|_| ReplayError::OtherRules)
            }
            Err(error) => Err(error),
        };
        if stored.haul.is_some() {
            self.to_record = Some((stored.generation, logged));
        }
        // A new fingerprint is saved at once, so that the whole history is replayed only this once.
        self.is_settled &= matches!(verified, Ok((_, None)));
        match verified {
            Ok((run, None)) => self.playing = Some(Playing::resume(rules, stored, run, logger)),
            Ok((run, history)) => {
                self.playing = Some(Playing::afresh(rules, stored, run, logger, history.as_ref()))
            }
            Err(ReplayError::Diverged(place)) => {
                self.take_up_unproven(rules, entitlement, (stored, logger), Some(place))
            }
            Err(_) => self.take_up_unproven(rules, entitlement, (stored, logger), None),
        }
    }

    /// Goes on from the stored state, fitted to today's content. Its commands are let go, and its film is not.
    fn take_up_unproven(
        &mut self,
        rules: &Rulebook,
        entitlement: Entitlement,
        (stored, logger): (StoredRun, Logger),
        diverged_at: Option<String>,
    ) {
        let is_live = stored.haul.is_none();
        let mut state = stored.recording.state.clone();
        if id_repair::run(rules, &mut state).is_err() {
            self.generation += 1;
            self.has_dropped_something = true;
            if is_live {
                self.bring_home(rules, entitlement, (stored, logger), state);
            }
            return;
        }
        self.has_dropped_something |= diverged_at.is_some() || state != stored.recording.state;
        let run = Run::resume(rules.content().clone(), state);
        if check::state(run.state()).is_err() {
            self.notices.push(Notice::RunSetAside);
            self.has_dropped_something = true;
            return;
        }
        if let Some(place) = diverged_at {
            self.notices.push(Notice::Diverged(place));
        } else if is_live {
            self.notices.push(Notice::Updated);
        }
        self.playing = Some(Playing::afresh(rules, stored, run, logger, None));
    }

    /// Ends a run that has nowhere to go on, as if the hero had climbed out.
    fn bring_home(
        &mut self,
        rules: &Rulebook,
        entitlement: Entitlement,
        (stored, logger): (StoredRun, Logger),
        mut state: State,
    ) {
        self.notices.push(Notice::BroughtHome);
        state.ending = Some(Ending::Left);
        if let Some(mode) = stored.kind.mode() {
            self.profile.conclude(rules.content(), entitlement, (mode, &state), self.generation);
            // Its record names whatever is gone.
            id_repair::profile(rules, &mut self.profile);
        }
        let recording = Recording { first_hash: Hash::of(&state), ..stored.recording };
        self.to_record = Some((self.generation, logger.logged(recording)));
    }

    /// A copy in an older format is kept too, in case a step has lost something.
    fn preserve(&mut self, copy: SaveCopy) {
        match copy.format {
            None => self.chores.push(Chore::set_aside(copy.name, &copy.bytes)),
            Some(FORMAT) if copy.is_whole && !self.has_dropped_something => {}
            // It stays where it is: it may be all that holds a sound section, until a new save has been written.
            Some(_) => self.chores.push(Chore::keep_copy(copy.bytes)),
        }
    }
}
