//! Tools from conda-forge, for a machine that has no other way to them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::cache::DownloadCache;

/// Installs exactly `packages`, and returns the path of `program`, which must answer `--version`.
pub fn install(sh: &Shell, name: &str, packages: &[String], program: &str) -> Result<PathBuf> {
    let program_in = |dir: &Path| dir.join("env/bin").join(program);
    let works = |dir: &Path| Ok(sh.cmd(program_in(dir)).arg("--version").read().map(drop)?);
    let install = |dir: &Path| {
        let conda = ["micromamba", "mamba", "conda"].into_iter().find_map(|name| which::which(name).ok());
        let conda =
            conda.with_context(|| format!("{name} is missing, and so is micromamba to install it"))?;
        let prefix = dir.join("env");
        let create = cmd!(sh, "{conda} create --quiet --yes --no-deps --prefix {prefix}");
        Ok(create.args(["--override-channels", "--channel", "conda-forge"]).args(packages).run()?)
    };
    Ok(program_in(&DownloadCache::locate(sh)?.ensure(name, works, install)?))
}

/// The one on PATH, else the cache's.
pub fn actionlint(sh: &Shell) -> Result<PathBuf> {
    which::which("actionlint").or_else(|_| install(sh, "actionlint", &["actionlint".into()], "actionlint"))
}
