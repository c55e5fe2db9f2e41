//! Finds or installs what the tasks need.

pub mod cache;
pub mod conda;
mod debian;
mod emulated;
pub mod gdtoolkit;
pub mod host;
mod official;
mod sysroot;
mod version;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use self::cache::DownloadCache;
use self::emulated::EmulatedEngine;
use self::official::Release;
use self::sysroot::Sysroot;
pub use self::version::Version;

pub const LINUX_TEMPLATE: &str = "linux_release.x86_64";
/// Where Chinese may break a line. The official templates need it in the pack, and have it beside them.
pub const TEXT_DATA: &str = "icudt_godot.dat";

pub struct Godot {
    pub binary: PathBuf,
    pub version: Version,
}

pub struct Template {
    pub binary: PathBuf,
    /// The libraries it must ship with, if it is not self-contained.
    pub sysroot: Option<Sysroot>,
}

impl Godot {
    /// Fails unless the binary runs and its version suits.
    fn at(sh: &Shell, binary: &Path) -> Result<Self> {
        let printed = cmd!(sh, "{binary} --headless --version").ignore_stderr().read()?;
        Ok(Self { binary: binary.to_owned(), version: Version::suitable(&printed)? })
    }
}

/// `$GODOT`, else a suitable one on PATH, else the cache's.
pub fn godot(sh: &Shell) -> Result<Godot> {
    if let Some(chosen) = sh.var_os("GODOT").filter(|value| !value.is_empty()) {
        // A choice that does not work is an error: testing on another engine would mislead.
        let binary = which::which(&chosen).context("no such program");
        return binary.and_then(|binary| Godot::at(sh, &binary)).with_context(|| {
            format!("GODOT={} cannot be used (unset it to have one installed)", chosen.display())
        });
    }
    for binary in ["godot", "godot4"].into_iter().filter_map(|name| which::which(name).ok()) {
        match Godot::at(sh, &binary) {
            Ok(godot) => return Ok(godot),
            Err(error) => eprintln!("Passing over {}: {error:#}", binary.display()),
        }
    }
    let cache = DownloadCache::locate(sh)?;
    let installed = match official_release(sh) {
        Some(release) => release.editor(sh, &cache),
        None => debian::install(sh, &cache).map(|sysroot| sysroot.editor()),
    };
    Godot::at(sh, &installed.context("cannot install Godot (set GODOT to use your own)")?)
}

/// The release template of the same version as `godot`: the user's own, else the cache's.
pub fn linux_template(sh: &Shell, godot: &Godot) -> Result<Template> {
    let wanted = &godot.version;
    let own = own_template(wanted, LINUX_TEMPLATE)?;
    if own.is_file() {
        return Ok(Template { binary: own, sysroot: None });
    }
    let cache = DownloadCache::locate(sh)?;
    if let Some(release) = official_release(sh) {
        return Ok(Template { binary: release.template(sh, &cache, wanted, LINUX_TEMPLATE)?, sysroot: None });
    }
    let sysroot = debian::install(sh, &cache)?;
    let packaged = Godot::at(sh, &sysroot.editor())?.version;
    ensure!(
        packaged == *wanted,
        "Debian's export template is for Godot {packaged}, not {wanted}; install yours from the editor's \
         Manage Export Templates, so that {} exists",
        own.display()
    );
    Ok(Template { binary: sysroot.release_template(), sysroot: Some(sysroot) })
}

/// Debian's release template for ARM64, of the same version as `godot`.
pub fn arm64_engine(sh: &Shell, godot: &Godot) -> Result<EmulatedEngine> {
    ensure!(debian::is_host(), "the ARM64 engine comes from Debian's packages, so run this on Debian");
    host::require(sh, &host::ARM64)?;
    let engine = debian::install_arm64(sh, &DownloadCache::locate(sh)?)?;
    let (packaged, wanted) = (engine.version()?, &godot.version);
    ensure!(
        packaged == *wanted,
        "Debian's ARM64 engine is Godot {packaged}, and cannot play a pack of {wanted}"
    );
    Ok(engine)
}

/// The user's own, else the official one: Debian packages none for phones.
pub fn phone_template(sh: &Shell, godot: &Godot, name: &str) -> Result<PathBuf> {
    let own = own_template(&godot.version, name)?;
    if own.is_file() {
        return Ok(own);
    }
    let release = official_release(sh).unwrap_or_else(|| Release::at(official::RELEASES));
    let fetched = release.template(sh, &DownloadCache::locate(sh)?, &godot.version, name);
    fetched.with_context(|| format!("cannot fetch the template; the editor can install {}", own.display()))
}

/// Where the editor's Manage Export Templates puts it.
fn own_template(version: &Version, name: &str) -> Result<PathBuf> {
    let data = dirs::data_dir().context("there is no home folder")?;
    let engine = if cfg!(target_os = "linux") { "godot" } else { "Godot" };
    Ok(data.join(engine).join("export_templates").join(version.to_string()).join(name))
}

/// `None` where Debian's packages serve instead.
fn official_release(sh: &Shell) -> Option<Release> {
    match sh.var("HOLLOWDEEP_GODOT_RELEASES") {
        Ok(url) if !url.is_empty() => Some(Release::at(&url)),
        _ => (!debian::is_host()).then(|| Release::at(official::RELEASES)),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_godot_that_does_not_suit_is_an_error_and_not_replaced() {
        for (chosen, reason) in [("/no/such/godot", "no such program"), ("echo", "no Godot version")] {
            let sh = Shell::new().unwrap();
            sh.set_var("GODOT", chosen);
            let error = format!("{:#}", godot(&sh).err().unwrap());
            assert!(error.contains(chosen) && error.contains(reason), "{error}");
        }
    }
}
