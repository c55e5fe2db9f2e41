//! Reading a folder: the newest profile that is sound, and the newest sound run that belongs with it.
//! Nothing is written here. What must be kept comes back as chores, which precede the next save.

use hollowdeep_core::{
    haven::{Entitlement, Profile},
    run::{Ending, Run},
};

use crate::{
    check,
    disk::Disk,
    envelope::{FileKind, unseal},
    errors::{FileError, Notice, OpenError, ReplayError},
    id_repair,
    migration::FORMAT,
    playing::Playing,
    rulebook::Rulebook,
    store::{CURRENT, Chore, PREVIOUS, if_there, last_named_generation},
    stored::{StoredProfile, StoredRun},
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
    /// Both copies are current, and loading changed nothing.
    pub is_settled: bool,
    /// The files hold something that the next save will not.
    has_dropped_something: bool,
}

pub(crate) fn load(
    rules: &Rulebook,
    disk: &dyn Disk,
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
        profile: stored.profile,
        playing: None,
        notices,
        chores: Vec::new(),
        is_settled: copies.len() == 2 && copies.iter().all(|copy| copy.is_current(stored.generation)),
        has_dropped_something: false,
    };
    loaded.repair_profile(rules);
    if let Some(run) = run_age.and_then(|age| copies[age].run.take()) {
        loaded.take_up(rules, entitlement, run);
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

    fn take_up(&mut self, rules: &Rulebook, entitlement: Entitlement, mut stored: StoredRun) {
        if let Some(haul) = &mut stored.haul {
            id_repair::haul(rules, haul);
        }
        let fingerprint = stored.checkpoint.fingerprint;
        match stored.verify(rules) {
            Ok(run) => {
                // A new fingerprint is saved at once, so that the whole history is replayed only this once.
                self.is_settled &= stored.checkpoint.fingerprint == fingerprint;
                self.playing = Some(Playing::from_stored(stored, run));
            }
            Err(ReplayError::Diverged(place)) => {
                self.take_up_unproven(rules, entitlement, stored, Some(place))
            }
            Err(_) => self.take_up_unproven(rules, entitlement, stored, None),
        }
    }

    /// Goes on from the stored state, fitted to today's content, and lets its history go.
    fn take_up_unproven(
        &mut self,
        rules: &Rulebook,
        entitlement: Entitlement,
        stored: StoredRun,
        diverged_at: Option<String>,
    ) {
        let StoredRun { kind, haul, recording, .. } = stored;
        let is_live = haul.is_none();
        let mut state = recording.state.clone();
        if id_repair::run(rules, &mut state).is_err() {
            self.generation += 1;
            self.has_dropped_something = true;
            if is_live {
                self.notices.push(Notice::BroughtHome);
            }
            if is_live && kind.banks() {
                state.ending = Some(Ending::Left);
                self.profile.bank(rules.content(), entitlement, &state);
            }
            return;
        }
        self.has_dropped_something |= diverged_at.is_some() || state != recording.state;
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
        let mut playing = Playing::from_midway(rules, kind, run);
        playing.haul = haul;
        if !is_live {
            // The history knows an ended run by this.
            playing.first_hash = Some(recording.first_hash);
        }
        self.playing = Some(playing);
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
