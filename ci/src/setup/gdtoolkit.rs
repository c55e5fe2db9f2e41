//! `gdlint` and `gdformat`, in a Python environment of their own.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use super::cache::DownloadCache;
use super::host::{self, PYTHON_COMMAND};

/// Exact, since each release formats a little differently.
const VERSION: &str = "4.5.0";
const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

/// Returns the folder that holds the two programs.
pub fn install(sh: &Shell) -> Result<PathBuf> {
    let works = |venv: &Path| {
        let gdlint = venv.join(PROGRAMS).join("gdlint");
        Ok(cmd!(sh, "{gdlint} --version").read().map(drop)?)
    };
    let install = |venv: &Path| {
        host::require(sh, &host::PYTHON)?;
        cmd!(sh, "{PYTHON_COMMAND} -m venv {venv}").run()?;
        let python = venv.join(PROGRAMS).join("python");
        Ok(cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check gdtoolkit=={VERSION}")
            .run()?)
    };
    Ok(DownloadCache::locate(sh)?.ensure(&format!("gdtoolkit-{VERSION}"), works, install)?.join(PROGRAMS))
}
