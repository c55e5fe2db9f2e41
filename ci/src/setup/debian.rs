//! Godot from Debian's packages, fetched by a private apt and unpacked into the cache.
//!
//! Only the testing suite has Godot 4.6. Adding it to the system's apt would replace the C library.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::Godot;
use super::cache::DownloadCache;
use super::emulated::EmulatedEngine;
use super::sysroot::Sysroot;

const SUITE: &str = "forky";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";
/// The engine, a GL that suits its C library, and the tool that ties them together.
const PACKAGES: [&str; 7] =
    ["godot", "godot-template-release", "libgl1", "libgl1-mesa-dri", "libglx-mesa0", "libegl1", "patchelf"];

pub fn is_host() -> bool {
    os_release("ID").is_some_and(|id| id == "debian")
}

pub fn install(sh: &Shell, cache: &DownloadCache) -> Result<Sysroot> {
    let works = |dir: &Path| {
        let sysroot = Sysroot::at(dir)?;
        sysroot.release_template().metadata().context("the export template is missing")?;
        Godot::at(sh, &sysroot.editor()).map(drop)
    };
    let install = |dir: &Path| {
        eprintln!("Downloading Debian's Godot (about 200 MB)");
        unpack(sh, dir, None, &PACKAGES)?;
        Sysroot::at(dir)?.link_editor(sh)
    };
    Sysroot::at(&cache.ensure(&format!("godot-debian-{SUITE}"), works, install)?)
}

pub fn install_arm64(sh: &Shell, cache: &DownloadCache) -> Result<EmulatedEngine> {
    let works = |dir: &Path| EmulatedEngine::at(dir).version().map(drop);
    let install = |dir: &Path| {
        eprintln!("Downloading Debian's Godot for ARM64");
        unpack(sh, dir, Some("arm64"), &["godot-template-release"])?;
        // Programs name their loader under /lib, which no package makes.
        Ok(cmd!(sh, "ln -sfn usr/lib {dir}/lib").quiet().run()?)
    };
    Ok(EmulatedEngine::at(&cache.ensure(&format!("godot-debian-{SUITE}-arm64"), works, install)?))
}

/// Unpacks `packages` and all that they depend on into `dir`. No `architecture` means the host's.
fn unpack(sh: &Shell, dir: &Path, architecture: Option<&str>, packages: &[&str]) -> Result<()> {
    let apt = sh.create_dir(dir.join("apt"))?;
    download(sh, &apt, architecture, packages)?;
    eprintln!("Unpacking");
    for package in sh.read_dir(apt.join("cache/archives"))? {
        if package.extension().is_some_and(|extension| extension == "deb") {
            cmd!(sh, "dpkg-deb -x {package} {dir}").quiet().run()?;
        }
    }
    Ok(sh.remove_path(apt)?)
}

fn download(sh: &Shell, apt: &Path, architecture: Option<&str>, packages: &[&str]) -> Result<()> {
    // Without release information apt answers from its sources alone, so its lists need not exist.
    let format = "$(REPO_URI) $(RELEASE) $(COMPONENT)";
    let targets = cmd!(sh, "apt-get indextargets --no-release-info --format {format}").read()?;
    let mirror = mirror(&targets, &os_release("VERSION_CODENAME").unwrap_or_default())
        .context("apt's sources name no mirror of Debian's main archive")?;
    for folder in ["lists/partial", "cache/archives/partial", "empty"] {
        sh.create_dir(apt.join(folder))?;
    }
    sh.write_file(apt.join("sources.list"), format!("deb [signed-by={KEYRING}] {mirror} {SUITE} main\n"))?;
    sh.write_file(apt.join("status"), "")?;
    let config = apt.join("apt.conf");
    let mut settings = include_str!("../../private-apt.conf").replace("@DIR@", &apt.to_string_lossy());
    if let Some(name) = architecture {
        settings += &format!("APT::Architecture {name:?};\nAPT::Architectures {name:?};\n");
    }
    sh.write_file(&config, settings)?;

    cmd!(sh, "apt-get -c {config} -qq update").quiet().run()?;
    Ok(cmd!(sh, "apt-get -c {config} -qq install --download-only {packages...}").quiet().run()?)
}

/// The source of the host's own suite. Other vendors borrow its name, so a path like Debian's wins.
fn mirror<'a>(targets: &'a str, codename: &str) -> Option<&'a str> {
    let sources = targets.lines().filter_map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
        [uri, suite, "main"] if [codename, "stable", "testing", "unstable", "sid"].contains(&suite) => {
            Some((uri, suite))
        }
        _ => None,
    });
    let rank = |(uri, suite): &(&str, &str)| {
        (*suite != codename, !uri.ends_with("/debian/"), uri.matches('/').count())
    };
    sources.min_by_key(rank).map(|(uri, _)| uri)
}

fn os_release(key: &str) -> Option<String> {
    let text = std::fs::read_to_string("/etc/os-release").ok()?;
    let value = text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='))?;
    Some(value.trim_matches('"').to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const OTHERS: &str = "http://mirror.example/debian-security/ bookworm-security main
http://browser.example/deb/ stable main
http://vendor.example/linux/debian/ bookworm stable
";

    #[test]
    fn the_mirror_is_debians_own_archive() {
        let targets = format!(
            "{OTHERS}http://vendor.example/pkgs/debian/ bookworm main\nhttp://mirror.example/debian/ bookworm main"
        );
        assert_eq!(mirror(&targets, "bookworm"), Some("http://mirror.example/debian/"));
    }

    #[test]
    fn a_mirror_may_have_any_path() {
        let targets = format!("{OTHERS}mirror+file:/etc/apt/mirrors/debian.list/ bookworm main");
        assert_eq!(mirror(&targets, "bookworm"), Some("mirror+file:/etc/apt/mirrors/debian.list/"));
        assert_eq!(mirror("", "bookworm"), None);
    }
}
