//! What a `.hdrun` holds: a film to watch, and the commands that prove the run.

use hollowdeep_core::codec;
use hollowdeep_film::Film;

use crate::{
    disk::LogDisk,
    envelope::{FileKind, seal, unseal},
    errors::{FileError, ReplayError},
    logged::LoggedRun,
    migration::{MIGRATIONS, Migration},
    packing,
    reading::read_section,
    recording::Recording,
    stored::StoredRun,
};

/// The last format that had no films.
pub(crate) const UNFILMED_FORMAT: u32 = 1;

#[derive(Debug, Clone)]
pub struct RunFile {
    pub recording: Recording,
    pub film: Film,
    /// A format 1 save or recording, untouched, that holds the run up to where `film` begins.
    pub unfilmed_start: Option<Vec<u8>>,
}

impl RunFile {
    pub fn to_file(&self) -> Vec<u8> {
        let mut sections = vec![packing::pack(&codec::encode(&self.recording)), self.film.to_bytes()];
        sections.extend(self.unfilmed_start.clone());
        // So that a file which is cut off between sections is known to be.
        sections[0].push(self.unfilmed_start.is_some().into());
        seal(FileKind::Recording, &sections)
    }

    pub fn from_file(file: &[u8]) -> Result<Self, FileError> {
        Self::read(&MIGRATIONS, file)
    }

    pub(crate) fn read(migrations: &[Migration], file: &[u8]) -> Result<Self, FileError> {
        let envelope = unseal(FileKind::Recording, file)?;
        if envelope.format == UNFILMED_FORMAT {
            return Ok(Self::unfilmed(envelope.read_only_section(migrations)?, file));
        }
        let sections: Vec<_> = envelope.sections.into_iter().collect::<Result<_, _>>()?;
        let (packed, film, unfilmed_start) = match sections[..] {
            [[packed @ .., 0], film] => (packed, film, None),
            [[packed @ .., 1], film, start] => (packed, film, Some(start.to_vec())),
            _ => return Err(FileError::damaged("it is cut short or runs on")),
        };
        let film = Film::from_bytes(film)?;
        let recording = read_section(migrations, envelope.format, &packing::unpack(packed)?)?;
        Ok(Self { recording, film, unfilmed_start })
    }

    /// Of a recording, or of the run in a save whose log is in `folder`.
    pub(crate) fn of_any(
        migrations: &[Migration],
        file: &[u8],
        folder: Option<&dyn LogDisk>,
    ) -> Result<Self, ReplayError> {
        if FileKind::of(file)? != FileKind::Save {
            return Ok(Self::read(migrations, file)?);
        }
        let envelope = unseal(FileKind::Save, file)?;
        if envelope.sections.len() < 2 {
            return Err(ReplayError::NoRun);
        }
        let StoredRun { recording, log, .. } = envelope.read(migrations, 1)?;
        let Some(mark) = log else { return Ok(Self::unfilmed(recording, file)) };
        let logged = LoggedRun { since_checkpoint: recording, mark, tail: Vec::new() };
        logged.develop(migrations, folder).map_err(|error| ReplayError::UnreadableLog(error.to_string()))
    }

    fn unfilmed(recording: Recording, file: &[u8]) -> Self {
        Self { recording, film: Film::default(), unfilmed_start: Some(file.into()) }
    }

    pub(crate) fn has_nothing_to_show(&self) -> bool {
        self.film.is_empty() && self.unfilmed_start.is_none()
    }

    /// Whether its file would be no larger than this, and could be read again.
    pub(crate) fn fits(&self, most_bytes: usize) -> bool {
        self.to_file().len() <= most_bytes && Film::from_bytes(&self.film.to_bytes()).is_ok()
    }
}
