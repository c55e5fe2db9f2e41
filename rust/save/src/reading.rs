//! From a file of any format to checked values of today's types. Content has no say here.

use hollowdeep_core::{codec, haven::Profile};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    envelope::{Envelope, FileKind, unseal},
    errors::{FileError, MigrationError},
    migration::{FORMAT, MIGRATIONS, Migration, migrate},
    recording::Recording,
    run_file::RunFile,
    stored::{StoredProfile, StoredRun},
};

/// A type that makes up a whole section.
pub(crate) trait Section: DeserializeOwned {
    /// In the layout of every format.
    const TYPE_NAME: &str;

    /// Whether it holds together, whatever the content.
    fn check(&self) -> Result<(), FileError>;
}

fn decode<T: Section>(bytes: &[u8]) -> Result<T, FileError> {
    let value: T = codec::decode(bytes).map_err(FileError::damaged)?;
    value.check()?;
    Ok(value)
}

pub(crate) fn read_section<T: Section>(
    migrations: &[Migration],
    format: u32,
    stored: &[u8],
) -> Result<T, FileError> {
    match format {
        FORMAT => return decode(stored),
        1..FORMAT => {}
        _ => return Err(FileError::damaged(format!("there is no format {format}"))),
    }
    // The bytes fitted their own layout under a right checksum, so what is wrong now may be a step's doing.
    decode(&migrate(migrations, format, T::TYPE_NAME, stored)?).map_err(|error| match error {
        FileError::Damaged(cause) => MigrationError { format, cause }.into(),
        other => other,
    })
}

impl Envelope<'_> {
    pub(crate) fn read<T: Section>(&self, migrations: &[Migration], place: usize) -> Result<T, FileError> {
        let stored = self.sections.get(place).ok_or(FileError::damaged("it is cut short"))?.clone()?;
        read_section(migrations, self.format, stored)
    }

    /// The value in a file of one section.
    pub(crate) fn read_only_section<T: Section>(&self, migrations: &[Migration]) -> Result<T, FileError> {
        if self.sections.len() > 1 {
            return Err(FileError::damaged("it is cut short or runs on"));
        }
        self.read(migrations, 0)
    }

    /// Whether this save holds its profile, the run that goes with it, and nothing more.
    pub(crate) fn is_whole_save(&self, profile: &StoredProfile, run: Option<&StoredRun>) -> bool {
        match run {
            Some(run) => profile.goes_with(run) && self.sections.len() == 2,
            None => !profile.has_run && self.sections.len() == 1,
        }
    }
}

/// Any file that is whole, as `hollowdeep inspect` prints it.
#[derive(Debug, Serialize)]
pub struct StoredFile {
    /// That it was stored in. Its contents are in the present one.
    pub format: u32,
    pub rules_version: u32,
    #[serde(flatten)]
    pub contents: Contents,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Contents {
    Save {
        #[serde(flatten)]
        profile: Box<StoredProfile>,
        run: Option<Box<StoredRun>>,
    },
    Recording {
        recording: Box<Recording>,
        film: FilmSummary,
    },
    Progress {
        profile: Box<Profile>,
    },
}

#[derive(Debug, Serialize)]
pub struct FilmSummary {
    pub bytes: usize,
    pub first_tick: u32,
    pub last_tick: u32,
    /// Each depth, with its first tick.
    pub floors: Vec<(u8, u32)>,
    /// What came before the film is still in format 1.
    pub has_unfilmed_start: bool,
}

fn whole_recording(RunFile { recording, film, unfilmed_start }: RunFile) -> Contents {
    let film = FilmSummary {
        bytes: film.to_bytes().len(),
        first_tick: film.first_tick(),
        last_tick: film.last_tick(),
        floors: film.floors(),
        has_unfilmed_start: unfilmed_start.is_some(),
    };
    Contents::Recording { recording: Box::new(recording), film }
}

impl StoredFile {
    pub fn read(file: &[u8]) -> Result<Self, FileError> {
        let kind = FileKind::of(file)?;
        let envelope = unseal(kind, file)?;
        let contents = match kind {
            FileKind::Save => whole_save(&envelope)?,
            FileKind::Recording => whole_recording(RunFile::from_file(file)?),
            FileKind::Progress => {
                Contents::Progress { profile: Box::new(envelope.read_only_section(&MIGRATIONS)?) }
            }
        };
        Ok(Self { format: envelope.format, rules_version: envelope.rules_version, contents })
    }
}

fn whole_save(envelope: &Envelope) -> Result<Contents, FileError> {
    let profile: StoredProfile = envelope.read(&MIGRATIONS, 0)?;
    let run: Option<StoredRun> = if profile.has_run { Some(envelope.read(&MIGRATIONS, 1)?) } else { None };
    if !envelope.is_whole_save(&profile, run.as_ref()) {
        return Err(FileError::damaged("its sections do not belong together"));
    }
    Ok(Contents::Save { profile: Box::new(profile), run: run.map(Box::new) })
}
