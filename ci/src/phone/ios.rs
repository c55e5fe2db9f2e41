//! The Xcode project, its archive and the signed IPA.

use std::env::consts::OS;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::BinaryFormat;
use xshell::{Shell, cmd};

use super::{Missing, billing, variable};
use crate::library;
use crate::project::Project;
use crate::setup;

pub const TARGET: &str = "aarch64-apple-ios";
pub const LIBRARY: &str = "libhollowdeep_bridge.dylib";
const APP: &str = "Hollowdeep";
/// The exporter wraps the library in this.
const FRAMEWORK: &str = "Frameworks/libhollowdeep_bridge.framework/libhollowdeep_bridge";
/// The billing plugin's minimum, and the preset's.
const OLDEST_IOS: &str = "15.6";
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
const DECLARED_APIS: [&str; 3] = ["FileTimestamp", "SystemBootTime", "DiskSpace"];

pub fn export(project: &Project, signed: bool) -> Result<()> {
    let sh = &project.sh;
    find_tools(sh, signed).finish(sh, TARGET)?;
    let godot = setup::godot(sh)?;
    let template = setup::phone_template(sh, &godot, "ios.zip")?;
    let plugin = billing::STORE_KIT.fetch(sh)?;
    let library =
        super::build_library(sh, TARGET, LIBRARY, &[("IPHONEOS_DEPLOYMENT_TARGET", OLDEST_IOS)], &[])?;

    let staged = super::stage(project, "ios", &library)?;
    billing::STORE_KIT.install(sh, &plugin, &staged.godot_dir())?;
    let team = variable(sh, TEAM).unwrap_or(NO_TEAM.into());
    let options = [
        format!("custom_template/release={template:?}"),
        format!("application/app_store_team_id={team:?}"),
        "plugins/godot-storekit2=true".into(),
    ];
    super::set_options(&staged, "iOS", &options)?;
    staged.import(&godot)?;
    // The preset stops at the project. Xcode is run from here, where it has the user's own keychain.
    let xcode = sh.create_dir(staged.root.join("xcode"))?.join(APP);
    super::export(&staged, &godot, "iOS", &xcode.with_extension("ipa"), &[])?;

    let (xcodeproj, archive) = (xcode.with_extension("xcodeproj"), xcode.with_extension("xcarchive"));
    let signing = if signed { signing_flags(sh) } else { vec!["CODE_SIGNING_ALLOWED=NO".into()] };
    cmd!(sh, "xcodebuild archive -project {xcodeproj} -scheme {APP} -configuration Release")
        .args(["-destination", "generic/platform=iOS", "-archivePath"])
        .arg(&archive)
        .args(&signing)
        .run()?;
    let app = archive.join(format!("Products/Applications/{APP}.app"));
    inspect(&app).with_context(|| format!("{} is unfit", app.display()))?;
    if !signed {
        println!("{} (unsigned: no phone will run it)", archive.display());
        return Ok(());
    }

    cmd!(sh, "codesign --verify --deep --strict {app}").run()?;
    let (out, plist) = (&staged.root, staged.root.join("export_options.plist"));
    sh.write_file(&plist, include_str!("../../app-store.plist").replace("@TEAM@", &team))?;
    cmd!(
        sh,
        "xcodebuild -exportArchive -archivePath {archive} -exportOptionsPlist {plist} -exportPath {out}"
    )
    .args(&signing)
    .run()?;
    crate::export::deliver(project, &out.join(APP).with_extension("ipa"))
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
    missing
}

fn xcode_version(printed: &str) -> Option<u32> {
    printed.strip_prefix("Xcode ")?.split(['.', '\n']).next()?.parse().ok()
}

fn signing_flags(sh: &Shell) -> Vec<String> {
    let key = API_KEY.iter().filter_map(|&(name, flag)| Some([flag.into(), variable(sh, name)?]));
    key.flatten().chain(["-allowProvisioningUpdates".into()]).collect()
}

fn inspect(app: &Path) -> Result<()> {
    let read = |name: &str| fs::read(app.join(name)).with_context(|| format!("it has no {name}"));
    // Xcode may turn a property list into its binary form, where the names still stand as text.
    let holds = |bytes: &[u8], text: &str| bytes.windows(text.len()).any(|window| window == text.as_bytes());
    library::check_entry(&read(FRAMEWORK)?, BinaryFormat::MachO).context(FRAMEWORK)?;
    ensure!(read(&format!("{APP}.pck"))?.starts_with(b"GDPC"), "its pack is damaged");
    ensure!(holds(&read(APP)?, "GodotStoreKit2"), "the billing plugin is not linked in");
    let privacy = read("PrivacyInfo.xcprivacy")?;
    for api in DECLARED_APIS {
        let category = format!("NSPrivacyAccessedAPICategory{api}");
        ensure!(holds(&privacy, &category), "its privacy manifest does not declare {category}");
    }
    let info = read("Info.plist")?;
    ensure!(
        holds(&info, "UIInterfaceOrientationPortrait") && !holds(&info, "UIInterfaceOrientationLandscape"),
        "it is not held to portrait"
    );
    Ok(())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::library::{ENTRY, PAGE, made};

    #[rstest]
    #[case(FRAMEWORK, None, "it has no Frameworks")]
    #[case(FRAMEWORK, Some(made::mach_o("other")), "does not export")]
    #[case(FRAMEWORK, Some(made::elf(ENTRY, PAGE)), "it is Elf")]
    #[case("Hollowdeep.pck", Some(vec![]), "pack is damaged")]
    #[case("Hollowdeep", Some(vec![]), "billing plugin")]
    #[case("PrivacyInfo.xcprivacy", Some("NSPrivacyAccessedAPICategoryFileTimestamp".into()), "SystemBootTime")]
    #[case("Info.plist", Some("UIInterfaceOrientationPortrait UIInterfaceOrientationLandscapeLeft".into()), "portrait")]
    fn each_flaw_of_an_app_is_named(
        #[case] file: &str,
        #[case] spoilt: Option<Vec<u8>>,
        #[case] reason: &str,
    ) {
        let (sh, app) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
        sh.change_dir(app.path());
        let privacy = DECLARED_APIS.map(|api| format!("NSPrivacyAccessedAPICategory{api}")).concat();
        for (name, bytes) in [
            (FRAMEWORK, made::mach_o(ENTRY)),
            ("Hollowdeep.pck", "GDPC".into()),
            ("Hollowdeep", "\0GodotStoreKit2\0".into()),
            ("PrivacyInfo.xcprivacy", privacy.into()),
            ("Info.plist", "UIInterfaceOrientationPortrait".into()),
        ] {
            sh.write_file(name, bytes).unwrap();
        }
        inspect(app.path()).unwrap();
        spoilt.map_or_else(|| sh.remove_path(file), |bytes| sh.write_file(file, bytes)).unwrap();
        let error = format!("{:#}", inspect(app.path()).unwrap_err());
        assert!(error.contains(reason), "{error}");
    }

    #[test]
    fn all_that_is_missing_is_listed_at_once() {
        let sh = Shell::new().unwrap();
        sh.set_var(TEAM, "");
        let lacks = |signed| find_tools(&sh, signed).0.concat();
        assert!(["macOS", "Xcode 26", "iOS SDK", TEAM].iter().all(|what| lacks(true).contains(what)));
        assert!(!lacks(false).contains(TEAM));
        assert_eq!(xcode_version("Xcode 26.1\nBuild version 17B55"), Some(26));
    }

    #[test]
    fn the_library_is_built_for_the_presets_oldest_ios() {
        let presets = include_str!("../../../godot/export_presets.cfg");
        assert!(presets.contains(&format!("application/min_ios_version=\"{OLDEST_IOS}\"")));
    }
}
