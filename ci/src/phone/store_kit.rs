//! The StoreKit plugin. It is compiled against the engine's own classes, so it is sound only with the very
//! engine that it was built for, and its makers publish none for ours. A mismatch can link without a word.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use xshell::{Shell, cmd};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::billing::{OWN_COPY, Plugin};
use super::variable;
use crate::project::Project;
use crate::setup::Version;

pub const PLACE: &str = "ios/plugins/godot-storekit2";
/// With `CHECKSUM`, names the zip that an export made of a verified checkout, for a machine that has none.
pub const ADDRESS: &str = "HOLLOWDEEP_STOREKIT_URL";
const CHECKSUM: &str = "HOLLOWDEEP_STOREKIT_SHA256";
const MARKER: &str = "godot-storekit2.gdip";
/// In a checkout.
const BUILT: &str = "bin/godot-storekit2";
/// In the zip: what it was verified to be.
const STAMP: &str = "verified.txt";

struct Pin<'a> {
    commit: &'a str,
    engine: &'a str,
    /// The SHA-256 of the engine's version, and of the headers that lay out the plugin's base classes.
    engine_files: [(&'a str, &'a str); 3],
}

/// Version 0.2.
const PIN: Pin = Pin {
    commit: "b852b991030e6545d23cf744be9a266621e7359a",
    engine: "4.6.3-stable",
    engine_files: [
        ("version.py", "9dc8877f116d3f4974124f248f409670ab80374ed786feea6f97ac78b3323b17"),
        ("core/object/object.h", "ac6c4c24ef0013bd885cc357d9cc459c0e74107a846fd02831e47284fb51cffe"),
        ("core/object/ref_counted.h", "78f731235d9c0e254cac7e28f49727d6475b521c66711391d7773b9027ac6654"),
    ],
};

pub fn require_engine(version: &Version) -> Result<()> {
    ensure!(
        version.tag() == PIN.engine,
        "the iOS export needs exactly Godot {}, which the StoreKit plugin is built for, and this is {}; \
         set GODOT to that release",
        PIN.engine,
        version.tag()
    );
    Ok(())
}

pub fn is_named(sh: &Shell) -> bool {
    [OWN_COPY, ADDRESS].iter().any(|name| variable(sh, name).is_some())
}

/// The folder of the verified plugin, if one is named.
pub fn find(project: &Project) -> Result<Option<PathBuf>> {
    PIN.find(project).context("the StoreKit plugin cannot be used (see docs/release.md)")
}

impl Pin<'_> {
    fn find(&self, project: &Project) -> Result<Option<PathBuf>> {
        let sh = &project.sh;
        if let Some(checkout) = variable(sh, OWN_COPY) {
            let built = self.verify(sh, &std::path::absolute(checkout)?)?;
            let zip = sh.create_dir("dist")?.join("godot-storekit2.zip");
            self.pack(&built, &zip)?;
            println!("{} ({CHECKSUM}={})", zip.display(), sha256(&zip)?);
            return Ok(Some(built));
        }
        let Some(url) = variable(sh, ADDRESS) else { return Ok(None) };
        let sum = variable(sh, CHECKSUM)
            .filter(|sum| sum.len() == 64 && sum.chars().all(|c| c.is_ascii_hexdigit()));
        let sum =
            sum.with_context(|| format!("{ADDRESS} needs the zip's SHA-256 in {CHECKSUM}"))?.to_lowercase();
        let name = format!("godot-storekit2-{sum}");
        let folder =
            Plugin { name: &name, url: &url, sha256: &sum, marker: MARKER, place: PLACE }.fetch_pinned(sh)?;
        let is_verified = fs::read_to_string(folder.join(STAMP)).is_ok_and(|stamp| stamp == self.stamp());
        ensure!(is_verified, "{url} is not a zip that `export ios` made of {}", self.stamp());
        Ok(Some(folder))
    }

    /// Returns the built plugin's folder.
    fn verify(&self, sh: &Shell, checkout: &Path) -> Result<PathBuf> {
        let git = |arguments: &str| cmd!(sh, "git -C {checkout}").args(arguments.split(' ')).quiet().read();
        let commit =
            git("rev-parse HEAD").with_context(|| format!("{} is no checkout", checkout.display()))?;
        ensure!(commit == self.commit, "its commit is {commit}, not {}", self.commit);
        let edits = git("diff --name-only --ignore-submodules=all HEAD")?;
        ensure!(edits.is_empty(), "it has been edited: {edits}");

        let built = checkout.join(BUILT);
        let files = WalkDir::new(built.join("godot-storekit2.release.xcframework")).into_iter().flatten();
        let library =
            files.map(walkdir::DirEntry::into_path).find(|file| file.ends_with("libgodot-storekit2.a"));
        let library = library.filter(|_| built.join(MARKER).is_file());
        let made =
            library.with_context(|| format!("it has not been built into {BUILT}"))?.metadata()?.modified()?;
        for (name, pinned) in self.engine_files {
            let file = checkout.join("godot").join(name);
            ensure!(sha256(&file)? == pinned, "its godot/{name} is not that of Godot {}", self.engine);
            ensure!(file.metadata()?.modified()? <= made, "it was built before godot/{name} last changed");
        }
        Ok(built)
    }

    fn pack(&self, built: &Path, file: &Path) -> Result<()> {
        let (mut zip, options) = (ZipWriter::new(File::create(file)?), SimpleFileOptions::default());
        for entry in WalkDir::new(built).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                zip.start_file_from_path(entry.path().strip_prefix(built)?, options)?;
                std::io::copy(&mut File::open(entry.path())?, &mut zip)?;
            }
        }
        zip.start_file(STAMP, options)?;
        std::io::copy(&mut self.stamp().as_bytes(), &mut zip)?;
        Ok(zip.finish().map(drop)?)
    }

    fn stamp(&self) -> String {
        format!("commit {} for Godot {}", self.commit, self.engine)
    }
}

fn sha256(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(format!("{:x}", Sha256::digest(bytes)))
}

#[cfg(all(test, unix))]
mod tests {
    use std::time::SystemTime;

    use rstest::rstest;

    use super::*;

    const LIBRARY: &str =
        "plugin/bin/godot-storekit2/godot-storekit2.release.xcframework/ios-arm64/libgodot-storekit2.a";

    /// Gives a project that names a built checkout in `plugin/`, and the pin that it meets.
    fn with_checkout(test: impl FnOnce(&Project, Pin)) {
        let folder = tempfile::tempdir().unwrap();
        let project = Project::at(folder.path().to_owned()).unwrap();
        let sh = &project.sh;
        sh.set_var("HOLLOWDEEP_CACHE", folder.path().join("cache"));
        sh.set_var(OWN_COPY, folder.path().join("plugin"));
        sh.write_file("plugin/plugin.mm", "code").unwrap();
        for command in
            ["init -q", "add .", "-c user.name=Test -c user.email=test@example.org commit -qm Start"]
        {
            cmd!(sh, "git -C plugin").args(command.split(' ')).quiet().run().unwrap();
        }
        for (name, _) in PIN.engine_files {
            sh.write_file(format!("plugin/godot/{name}"), "header").unwrap();
        }
        sh.write_file(format!("plugin/{BUILT}/{MARKER}"), "").unwrap();
        sh.write_file(LIBRARY, "library").unwrap();
        let commit = cmd!(sh, "git -C plugin rev-parse HEAD").quiet().read().unwrap();
        let sum = format!("{:x}", Sha256::digest("header"));
        test(
            &project,
            Pin { commit: &commit, engine_files: PIN.engine_files.map(|(name, _)| (name, &*sum)), ..PIN },
        );
    }

    fn assert_refused(pin: &Pin, project: &Project, reason: &str) {
        let error = format!("{:#}", pin.find(project).unwrap_err());
        assert!(error.contains(reason), "{error}");
    }

    #[rstest]
    #[case("plugin/plugin.mm", "has been edited: plugin.mm")]
    #[case("plugin/godot/core/object/ref_counted.h", "ref_counted.h is not that of Godot 4.6.3-stable")]
    fn other_sources_are_refused(#[case] file: &str, #[case] reason: &str) {
        with_checkout(|project, pin| {
            pin.find(project).unwrap().unwrap();
            assert_refused(&PIN, project, &format!("not {}", PIN.commit));
            project.sh.write_file(file, "other").unwrap();
            assert_refused(&pin, project, reason);
        });
    }

    #[test]
    fn a_stale_or_missing_build_is_refused() {
        with_checkout(|project, pin| {
            File::open(project.root.join(LIBRARY)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
            assert_refused(&pin, project, "was built before");
            project.sh.remove_path(LIBRARY).unwrap();
            assert_refused(&pin, project, "has not been built");
        });
    }

    #[test]
    fn the_zip_of_a_verified_checkout_serves_only_by_its_checksum_and_for_its_engine() {
        with_checkout(|project, pin| {
            let (sh, zip) = (&project.sh, project.root.join("dist/godot-storekit2.zip"));
            pin.find(project).unwrap();
            sh.set_var(OWN_COPY, "");
            sh.set_var(ADDRESS, format!("file://{}", zip.display()));
            sh.set_var(CHECKSUM, "");
            assert_refused(&pin, project, "needs the zip's SHA-256");
            sh.set_var(CHECKSUM, "0".repeat(64));
            assert_refused(&pin, project, "its SHA-256 is");
            sh.set_var(CHECKSUM, sha256(&zip).unwrap());
            let folder = pin.find(project).unwrap().unwrap();
            assert!(
                folder.join("godot-storekit2.release.xcframework/ios-arm64/libgodot-storekit2.a").is_file()
            );
            assert_refused(&Pin { engine: "4.7-stable", ..pin }, project, "is not a zip that");
        });
    }

    #[test]
    fn only_the_pinned_engine_exports() {
        require_engine(&Version::pinned()).unwrap();
        for other in ["4.6.4.stable.official", "4.6.3.rc1.official", "4.7.stable.official"] {
            let error = require_engine(&Version::suitable(other).unwrap()).unwrap_err();
            assert!(error.to_string().contains("exactly Godot 4.6.3-stable"), "{error}");
        }
    }
}
