//! The user's folder of installed tools, shared by every checkout.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::Shell;

const FINISHED: &str = ".finished";

pub struct DownloadCache(PathBuf);

impl DownloadCache {
    pub fn locate(sh: &Shell) -> Result<Self> {
        let dir = match sh.var_os("HOLLOWDEEP_CACHE").filter(|value| !value.is_empty()) {
            Some(dir) => std::path::absolute(dir)?,
            None => {
                dirs::cache_dir().context("there is no home folder; set HOLLOWDEEP_CACHE")?.join("hollowdeep")
            }
        };
        Self::at(dir)
    }

    pub fn at(dir: PathBuf) -> Result<Self> {
        fs::create_dir_all(&dir).with_context(|| {
            format!("cannot make {}; set HOLLOWDEEP_CACHE to another folder", dir.display())
        })?;
        Ok(Self(dir))
    }

    /// The folder `name`, installed afresh unless an earlier install finished there and still `works`.
    ///
    /// Tools are built in place, because they record their own path. A mark, written last, tells a
    /// finished install from an interrupted one, and holds that path in case the cache has moved.
    pub fn ensure(
        &self,
        name: &str,
        works: impl Fn(&Path) -> Result<()>,
        install: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let dir = self.0.join(name);
        let (mark, place) = (dir.join(FINISHED), dir.as_os_str().as_encoded_bytes());
        let _lock = lock(&self.0.join(format!("{name}.lock")))?;
        if fs::read(&mark).is_ok_and(|marked| marked == place) {
            match works(&dir) {
                Ok(()) => return Ok(dir),
                Err(error) => eprintln!("{name} no longer works: {error:#}"),
            }
            fs::remove_file(&mark)?;
        }
        eprintln!("Installing {name} into {}", dir.display());
        if dir.exists() {
            fs::remove_dir_all(&dir).with_context(|| format!("cannot clear {}", dir.display()))?;
        }
        fs::create_dir(&dir)?;
        install(&dir)?;
        works(&dir).with_context(|| format!("{name} was installed but does not work"))?;
        fs::write(mark, place)?;
        Ok(dir)
    }
}

/// Held until the file is dropped. The system releases it when a process dies, so it is never stale.
pub fn lock(path: &Path) -> Result<File> {
    let file = File::create(path).with_context(|| format!("cannot open {}", path.display()))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            eprintln!("Waiting for another run to release {}", path.display());
            file.lock()?;
        }
        other => other?,
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;

    fn works(dir: &Path) -> Result<()> {
        Ok(fs::metadata(dir.join("tool")).map(drop)?)
    }

    /// Returns whether it had to install.
    fn ensure(root: &Path) -> bool {
        let mut installed = false;
        let install = |dir: &Path| {
            installed = true;
            assert_eq!(fs::read_dir(dir)?.count(), 0, "an install starts from nothing");
            std::thread::sleep(std::time::Duration::from_millis(20));
            Ok(fs::write(dir.join("tool"), "whole")?)
        };
        let dir = DownloadCache::at(root.into()).unwrap().ensure("kit", works, install).unwrap();
        assert_eq!(fs::read_to_string(dir.join("tool")).unwrap(), "whole");
        installed
    }

    #[test]
    fn an_interrupted_install_is_done_again_and_a_finished_one_is_not() {
        let root = tempfile::tempdir().unwrap();
        let interrupted = |dir: &Path| {
            fs::write(dir.join("tool"), "ha")?;
            anyhow::bail!("interrupted")
        };
        assert!(DownloadCache::at(root.path().into()).unwrap().ensure("kit", works, interrupted).is_err());
        assert!(ensure(root.path()));
        assert!(!ensure(root.path()));
    }

    #[test]
    fn a_damaged_or_moved_install_is_replaced() {
        let root = tempfile::tempdir().unwrap();
        let (here, there) = (root.path().join("here"), root.path().join("there"));
        ensure(&here);
        fs::remove_file(here.join("kit/tool")).unwrap();
        assert!(ensure(&here));
        fs::rename(&here, &there).unwrap();
        assert!(ensure(&there));
    }

    #[test]
    fn an_install_that_does_not_work_is_refused() {
        let root = tempfile::tempdir().unwrap();
        assert!(DownloadCache::at(root.path().into()).unwrap().ensure("kit", works, |_| Ok(())).is_err());
    }

    #[test]
    fn concurrent_runs_install_once() {
        let root = tempfile::tempdir().unwrap();
        let installs = AtomicU32::new(0);
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| installs.fetch_add(ensure(root.path()).into(), Ordering::Relaxed));
            }
        });
        assert_eq!(installs.into_inner(), 1);
    }
}
