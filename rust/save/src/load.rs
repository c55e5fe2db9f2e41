//! Reading a folder: the newest profile that is sound, and the newest sound run that belongs with it.
//! Nothing is written here. What must be kept comes back as chores, which precede the next save.

use std::borrow::Cow;

use hollowdeep_core::{
    haven::{Entitlement, Profile},
    run::{Ending, Run},
};

use crate::{
    check,
    disk::Disk,
    envelope::{FileKind, unseal},
    fault::{Notice, OpenError, ReadError, ReplayError},
    migrate,
    playing::Playing,
    rulebook::Rulebook,
    store::{CURRENT, Chore, PREVIOUS, if_there, last_named_chapter},
    stored::{StoredProfile, StoredRun},
};

/// What could be read of one copy.
struct SaveFile {
    name: &'static str,
    bytes: Vec<u8>,
    profile: Option<StoredProfile>,
    run: Option<StoredRun>,
    is_whole: bool,
    /// It is in an older format, so it is kept in case a step has lost something.
    is_old: bool,
}

impl SaveFile {
    fn read(name: &'static str, bytes: Vec<u8>) -> Result<Self, OpenError> {
        let sections = match unseal(FileKind::Save, &bytes) {
            Err(ReadError::Newer) => return Err(OpenError::Newer),
            sections => sections.unwrap_or_default(),
        };
        let section = |place: usize| sections.get(place)?.clone().ok();
        let profile = section(0).and_then(|section| StoredProfile::read(&section).ok());
        let run = section(1).and_then(|section| StoredRun::read(&section).ok());
        let is_whole = profile.as_ref().is_some_and(|profile| match &run {
            Some(run) => profile.has_run && run.chapter == profile.chapter && sections.len() == 2,
            None => !profile.has_run && sections.len() == 1,
        });
        let is_old = matches!(sections.first(), Some(Ok(Cow::Owned(_))));
        Ok(Self { name, bytes, profile, run, is_whole, is_old })
    }
}

pub(crate) struct Loaded {
    pub chapter: u32,
    pub profile: Profile,
    pub playing: Option<Playing>,
    pub notices: Vec<Notice>,
    pub chores: Vec<Chore>,
    /// Both copies are whole and in this chapter, and loading changed nothing.
    pub is_settled: bool,
}

pub(crate) fn load(
    rules: &Rulebook,
    disk: &dyn Disk,
    entitlement: Entitlement,
    seed: u64,
) -> Result<Loaded, OpenError> {
    let mut copies = Vec::new();
    for name in [CURRENT, PREVIOUS] {
        copies.extend(if_there(disk.read(name))?.map(|bytes| SaveFile::read(name, bytes)).transpose()?);
    }
    let mut notices = Vec::new();
    let found = copies.iter().enumerate().find_map(|(age, copy)| Some((age, copy.profile.clone()?)));
    let (profile_age, StoredProfile { chapter, has_run, profile }) = match found {
        Some(found) => found,
        None => {
            notices.extend((!copies.is_empty()).then_some(Notice::ProfileSetAside));
            let profile = Profile::new(rules.content(), seed, entitlement);
            (0, StoredProfile { chapter: last_named_chapter(disk)? + 1, has_run: false, profile })
        }
    };
    let belongs = |run: &mut StoredRun| has_run && run.chapter == chapter;
    let run = copies.iter_mut().enumerate().find_map(|(age, copy)| Some((age, copy.run.take_if(belongs)?)));
    if profile_age > 0 || run.as_ref().is_some_and(|(age, _)| *age > 0) {
        notices.push(Notice::FellBack);
    }
    if has_run && run.is_none() {
        notices.push(Notice::RunSetAside);
    }

    let mut loaded =
        Loaded { chapter, profile, playing: None, notices, chores: Vec::new(), is_settled: false };
    let mut is_changed = loaded.mend_profile(rules);
    if let Some((_, run)) = run {
        is_changed |= loaded.take_up(rules, entitlement, run);
    }
    loaded.notices.dedup();
    let is_current =
        |copy: &SaveFile| copy.is_whole && copy.profile.as_ref().is_some_and(|p| p.chapter == chapter);
    loaded.is_settled = loaded.notices.is_empty() && copies.len() == 2 && copies.iter().all(is_current);
    for copy in copies {
        // A copy with a sound section may be all that holds it, until a new save has been written.
        let is_useless = unseal(FileKind::Save, &copy.bytes).is_err();
        if is_useless {
            loaded.chores.push(Chore::set_aside(copy.name, &copy.bytes));
        } else if is_changed || copy.is_old || !copy.is_whole {
            loaded.chores.push(Chore::keep_copy(copy.bytes));
        }
    }
    Ok(loaded)
}

impl Loaded {
    /// Returns whether anything in it had to change.
    fn mend_profile(&mut self, rules: &Rulebook) -> bool {
        let stored = self.profile.clone();
        migrate::profile(rules, &mut self.profile);
        let is_changed = self.profile != stored;
        self.notices.extend(is_changed.then_some(Notice::Migrated));
        is_changed
    }

    /// Returns whether the file holds something that the next save will not.
    fn take_up(&mut self, rules: &Rulebook, entitlement: Entitlement, mut stored: StoredRun) -> bool {
        stored.haul.iter_mut().for_each(|haul| migrate::haul(rules, haul));
        let diverged = match stored.verify(rules) {
            Ok(run) => {
                self.playing = Some(Playing::from_stored(stored, run));
                return false;
            }
            Err(ReplayError::Diverged(field)) => Some(field),
            _ => None,
        };
        let StoredRun { kind, haul, recording, .. } = stored;
        let (mut state, is_live) = (recording.state.clone(), haul.is_none());
        if migrate::run(rules, &mut state).is_err() {
            self.chapter += 1;
            if is_live && kind.banks() {
                state.ending = Some(Ending::Left);
                self.profile.bank(rules.content(), entitlement, &state);
            }
            self.notices.extend(is_live.then_some(Notice::BroughtHome));
            return true;
        }
        let must_keep = diverged.is_some() || state != recording.state;
        let run = Run::resume(rules.content().clone(), state);
        if check::state(run.state()).is_err() {
            self.notices.push(Notice::RunSetAside);
            return true;
        }
        self.notices.extend(diverged.map(Notice::Diverged).or(is_live.then_some(Notice::Migrated)));
        let mut playing = Playing::from_midway(rules, kind, run);
        playing.haul = haul;
        self.playing = Some(playing);
        must_keep
    }
}
