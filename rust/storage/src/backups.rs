//! The earlier profiles that a save folder holds. Nothing is written or deleted here.

use std::{collections::HashSet, io, sync::Arc, vec};

use hollowdeep_core::{
    codec::{self, Hash},
    haven::Profile,
};
use hollowdeep_save::{Contents, Disk, FileError, FileKind, StoredFile, seal_as, unseal};

/// The most backups on a page.
pub const PAGE: usize = 8;
/// The most files that are read for one. A page is short if the rest were copies or unreadable.
pub const FILES_PER_PAGE: usize = 64;

const REPLACED: &str = "before-import-";
const PREFIXES: [&str; 3] = [REPLACED, "kept-", "unreadable-"];
const SUFFIXES: [&str; 2] = [".hollowdeep", ".save"];

pub struct Backup {
    pub name: String,
    /// In Unix time.
    pub written: Option<i64>,
    /// By an import or a restore. Any other is a save that was set aside.
    pub was_replaced: bool,
    pub profile: Profile,
}

/// Newest first, each profile once. Files are read only as their page is asked for.
pub struct BackupList {
    disk: Arc<dyn Disk>,
    unread: vec::IntoIter<(Option<i64>, String)>,
    listed: HashSet<String>,
    /// Read ahead, so that a next page is seldom offered and then empty.
    next: Option<Backup>,
}

impl BackupList {
    /// `written` gives the Unix time of a file, where it is known.
    pub fn new(disk: Arc<dyn Disk>, written: impl Fn(&str) -> Option<i64>) -> io::Result<Self> {
        let names = disk.list()?.into_iter().filter(|name| is_backup(name));
        let mut files: Vec<_> = names.map(|name| (written(&name), name)).collect();
        // Within a second the names decide, and an import's holds its generation.
        files.sort_by(|one, other| other.cmp(one));
        Ok(Self { disk, unread: files.into_iter(), listed: HashSet::new(), next: None })
    }

    pub fn next_page(&mut self) -> Vec<Backup> {
        let mut page = Vec::from_iter(self.next.take());
        for (written, name) in self.unread.by_ref().take(FILES_PER_PAGE) {
            let Some(profile) = read_profile(&*self.disk, &name) else { continue };
            if !self.listed.insert(Hash::of(&profile).to_string()) {
                continue;
            }
            let backup = Backup { was_replaced: name.starts_with(REPLACED), name, written, profile };
            if page.len() == PAGE {
                self.next = Some(backup);
                break;
            }
            page.push(backup);
        }
        page
    }

    pub fn has_more(&self) -> bool {
        self.next.is_some() || self.unread.len() > 0
    }

    /// The backup of that name as a progress file, to import.
    pub fn progress_file(&self, name: &str) -> Option<Vec<u8>> {
        progress_in(&is_backup(name).then(|| self.disk.read(name))?.ok()?)
    }
}

fn is_backup(name: &str) -> bool {
    PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        && SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
        && !name.contains(['/', '\\'])
}

fn read_profile(disk: &dyn Disk, name: &str) -> Option<Profile> {
    match StoredFile::read(&progress_in(&disk.read(name).ok()?)?).ok()?.contents {
        Contents::Progress { profile } => Some(*profile),
        _ => None,
    }
}

/// The profile in a save or a progress file, as a progress file. It has its own checksum, so it outlasts
/// damage to the run and to most of the header.
fn progress_in(file: &[u8]) -> Option<Vec<u8>> {
    let kind = FileKind::of(file).ok().filter(|&kind| kind == FileKind::Progress).unwrap_or(FileKind::Save);
    if matches!(unseal(kind, file), Err(FileError::Newer)) {
        return None;
    }
    let format = u32::from_le_bytes(*file.get(8..)?.first_chunk()?);
    let mut mended = seal_as(format, kind, &[]);
    mended.extend(file.get(mended.len()..)?);
    let mut profile = unseal(kind, &mended).ok()?.sections.into_iter().next()?.ok()?;
    if kind == FileKind::Save {
        // In every format these come before a save's profile.
        let (_generation, _has_run): (u32, bool) = codec::decode_front(&mut profile).ok()?;
    }
    Some(seal_as(format, FileKind::Progress, &[profile.to_vec()]))
}
