//! The Xcode project, its archive and the signed IPA.

use std::env::consts::OS;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::ios_app::{self, APP, OLDEST_IOS};
use super::{Missing, store_kit, variable};
use crate::identity;
use crate::project::Project;
use crate::setup;

pub const TARGET: &str = "aarch64-apple-ios";
pub const LIBRARY: &str = "libhollowdeep_bridge.dylib";
/// The App Store takes nothing built with less.
const OLDEST_XCODE: u32 = 26;
const TEAM: &str = "APPLE_TEAM_ID";
/// The exporter insists on a team, even for a project that will not be signed.
const NO_TEAM: &str = "0000000000";
/// An App Store Connect key, for a machine where nobody is signed in to Xcode.
const API_KEY: [(&str, &str); 3] = [
    ("APPLE_API_KEY_PATH", "-authenticationKeyPath"),
    ("APPLE_API_KEY_ID", "-authenticationKeyID"),
    ("APPLE_API_ISSUER_ID", "-authenticationKeyIssuerID"),
];

pub fn export(project: &Project, signed: bool) -> Result<()> {
    let sh = &project.sh;
    if signed {
        identity::require_own_id(project, "--unsigned")?;
    }
    find_tools(sh, signed).finish(sh, TARGET)?;
    let godot = setup::godot(sh)?;
    store_kit::require_engine(&godot.version)?;
    let plugin = store_kit::find(project)?;
    let template = setup::phone_template(sh, &godot, "ios.zip")?;
    // Rust's strip can leave a library that Apple's loader refuses.
    let env = [("IPHONEOS_DEPLOYMENT_TARGET", OLDEST_IOS)];
    let library = super::build_library(sh, TARGET, LIBRARY, &env, &["-Cstrip=none"])?;

    let staged = super::stage(project, "ios", &library, &template)?;
    let team = variable(sh, TEAM).unwrap_or(NO_TEAM.into());
    let mut options = vec![
        format!("custom_template/release={template:?}"),
        format!("application/app_store_team_id={team:?}"),
    ];
    if let Some(plugin) = &plugin {
        super::copy_folder(sh, plugin, &staged.godot_dir().join(store_kit::PLACE), &[])?;
        options.push("plugins/godot-storekit2=true".into());
    }
    super::set_options(&staged, "iOS", &options)?;
    staged.import(&godot)?;
    // The preset stops at the project. Xcode is run from here, where it has the user's own keychain.
    let xcode = sh.create_dir(staged.root.join("xcode"))?.join(APP);
    super::export(&staged, &godot, "iOS", &xcode.with_extension("ipa"), &[], &[])?;
    ios_app::amend(&xcode)?;

    let app = archive(sh, &xcode)?;
    ios_app::inspect(&app, signed || plugin.is_some())
        .with_context(|| format!("{} is unfit", app.display()))?;
    if signed {
        return crate::export::deliver(project, &sign(sh, &xcode, &team)?);
    }
    let billing = if plugin.is_some() { "" } else { ", with no billing plugin" };
    println!("{} (unsigned{billing})", xcode.with_extension("xcarchive").display());
    Ok(())
}

/// Returns the app. It is never signed here: on a fresh machine that makes a new development certificate
/// each time, and a team may have only a few.
fn archive(sh: &Shell, xcode: &Path) -> Result<PathBuf> {
    let (xcodeproj, archive) = (xcode.with_extension("xcodeproj"), xcode.with_extension("xcarchive"));
    cmd!(sh, "xcodebuild archive -project {xcodeproj} -scheme {APP} -configuration Release")
        .args(["-destination", "generic/platform=iOS", "-archivePath"])
        .arg(&archive)
        .arg("CODE_SIGNING_ALLOWED=NO")
        .run()?;
    Ok(archive.join(format!("Products/Applications/{APP}.app")))
}

/// Returns the IPA, signed with the distribution certificate that Apple keeps for the team.
fn sign(sh: &Shell, xcode: &Path, team: &str) -> Result<PathBuf> {
    let (archive, out) = (xcode.with_extension("xcarchive"), xcode.with_file_name("signed"));
    let plist = xcode.with_file_name("signing.plist");
    sh.write_file(&plist, include_str!("../../app-store.plist").replace("@TEAM@", team))?;
    cmd!(
        sh,
        "xcodebuild -exportArchive -archivePath {archive} -exportOptionsPlist {plist} -exportPath {out}"
    )
    .args(signing_flags(sh))
    .run()?;
    let (ipa, app) = (out.join(APP).with_extension("ipa"), out.join(format!("Payload/{APP}.app")));
    cmd!(sh, "ditto -x -k {ipa} {out}").run()?;
    cmd!(sh, "codesign --verify --deep --strict {app}").run()?;
    ios_app::inspect(&app, true).with_context(|| format!("{} is unfit", ipa.display()))?;
    Ok(ipa)
}

fn find_tools(sh: &Shell, signed: bool) -> Missing {
    let mut missing = Missing::default();
    let answer = |command: xshell::Cmd| command.ignore_stderr().read().unwrap_or_default();
    let has_xcode = xcode_version(&answer(cmd!(sh, "xcodebuild -version"))) >= Some(OLDEST_XCODE);
    missing.unless(has_xcode || OS == "macos", "macOS", "use a Mac, or the GitHub workflow's ios job");
    missing.unless(
        has_xcode,
        &format!("Xcode {OLDEST_XCODE} or later"),
        "install it from the App Store, then: sudo xcode-select --switch /Applications/Xcode.app",
    );
    let has_sdk = !answer(cmd!(sh, "xcrun --sdk iphoneos --show-sdk-path")).is_empty();
    missing.unless(has_sdk, "the iOS SDK", "xcodebuild -downloadPlatform iOS");
    missing.unless(
        !signed || variable(sh, TEAM).is_some(),
        "an Apple developer team",
        &format!("set {TEAM} to its ten characters, or build with --unsigned"),
    );
    missing.unless(
        !signed || store_kit::is_named(sh),
        "the StoreKit plugin, built for this engine",
        &format!("set {} to your built checkout of it", super::billing::OWN_COPY),
    );
    missing
}

fn xcode_version(printed: &str) -> Option<u32> {
    printed.strip_prefix("Xcode ")?.split(['.', '\n']).next()?.parse().ok()
}

fn signing_flags(sh: &Shell) -> Vec<String> {
    let key = API_KEY.iter().filter_map(|&(name, flag)| Some([flag.into(), variable(sh, name)?]));
    key.flatten().chain(["-allowProvisioningUpdates".into()]).collect()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// Apple's tools, as scripts that note how they were called.
    fn with_mock_tools(folder: &Path, codesign_status: u8) -> Shell {
        let sh = Shell::new().unwrap();
        sh.change_dir(folder);
        for (tool, status) in [("xcodebuild", 0), ("ditto", 0), ("codesign", codesign_status)] {
            sh.write_file(tool, format!("#!/bin/sh\necho {tool} \"$@\" >> calls\nexit {status}\n")).unwrap();
            cmd!(sh, "chmod +x {tool}").quiet().run().unwrap();
        }
        sh.set_var("PATH", folder);
        sh
    }

    #[test]
    fn only_the_ipa_is_signed_and_it_is_then_verified_and_inspected() {
        let folder = tempfile::tempdir().unwrap();
        let (sh, xcode) = (with_mock_tools(folder.path(), 0), folder.path().join(APP));
        archive(&sh, &xcode).unwrap();
        assert!(sign(&sh, &xcode, "ABCDE12345").unwrap_err().to_string().contains("ipa is unfit"));
        ios_app::made::write(&folder.path().join("signed/Payload/Hollowdeep.app"));
        sign(&sh, &xcode, "ABCDE12345").unwrap();

        let calls = sh.read_file("calls").unwrap();
        let calls: Vec<_> = calls.lines().collect();
        assert!(calls[0].ends_with("CODE_SIGNING_ALLOWED=NO") && !calls[0].contains("Provisioning"));
        assert!(calls[1].contains("-exportArchive") && calls[1].ends_with("-allowProvisioningUpdates"));
        let refused = sign(&with_mock_tools(folder.path(), 1), &xcode, "ABCDE12345");
        assert!(refused.unwrap_err().to_string().contains("codesign"));
    }

    #[test]
    fn cargo_strips_nothing_for_apples_systems() {
        let config = include_str!("../../../.cargo/config.toml");
        assert!(config.contains("[target.'cfg(target_vendor = \"apple\")']\nrustflags = [\"-Cstrip=none\"]"));
    }

    #[test]
    fn all_that_is_missing_is_listed_at_once() {
        let sh = Shell::new().unwrap();
        for name in [TEAM, crate::phone::billing::OWN_COPY, store_kit::ADDRESS] {
            sh.set_var(name, "");
        }
        let lacks = |signed| find_tools(&sh, signed).0.concat();
        assert!(
            ["macOS", "Xcode 26", "iOS SDK", TEAM, "StoreKit"].iter().all(|what| lacks(true).contains(what))
        );
        assert!(!lacks(false).contains(TEAM) && !lacks(false).contains("StoreKit"));
        assert_eq!(xcode_version("Xcode 26.1\nBuild version 17B55"), Some(26));
    }

    #[test]
    fn the_library_is_built_for_the_presets_oldest_ios() {
        let presets = include_str!("../../../godot/export_presets.cfg");
        assert!(presets.contains(&format!("application/min_ios_version=\"{OLDEST_IOS}\"")));
    }
}
