//! What App Store Connect asks of the app: amended in the exported Xcode project, and inspected once built.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use plist::{Dictionary, Value};

use crate::library;
use crate::setup::TEXT_DATA;

/// Of the project and the bundle. The name on the home screen is the project's.
pub const APP: &str = "Hollowdeep";
/// The billing plugin's minimum, and the preset's.
pub const OLDEST_IOS: &str = "15.6";
/// The exporter wraps the library in this.
const FRAMEWORK: &str = "libhollowdeep_bridge.framework";
const BINARY: &str = "Frameworks/libhollowdeep_bridge.framework/libhollowdeep_bridge";
const DECLARED_APIS: [&str; 3] = ["FileTimestamp", "SystemBootTime", "DiskSpace"];
const MINIMUM: &str = "MinimumOSVersion";
const PHONE_WAYS: &str = "UISupportedInterfaceOrientations";
const PAD_WAYS: &str = "UISupportedInterfaceOrientations~ipad";
const FULL_SCREEN: &str = "UIRequiresFullScreen";
const WAYS: [&str; 4] = [
    "UIInterfaceOrientationPortrait",
    "UIInterfaceOrientationPortraitUpsideDown",
    "UIInterfaceOrientationLandscapeLeft",
    "UIInterfaceOrientationLandscapeRight",
];

/// Sets what no option of the exporter reaches. `sources` is the folder beside the `.xcodeproj`.
pub fn amend(sources: &Path) -> Result<()> {
    // The exporter writes the engine's own minimum here, whatever the preset and the library say.
    let framework = sources.join("dylibs/bin/ios").join(FRAMEWORK);
    set(&framework.join("Info.plist"), [(MINIMUM, OLDEST_IOS.into())])?;
    // An iPad may turn and share its screen, and the store allows the second only with all of the first.
    set(&sources.join(format!("{APP}-Info.plist")), [(PAD_WAYS, list(&WAYS)), (FULL_SCREEN, false.into())])
}

/// An app that is only a check of the build may go without billing.
pub fn inspect(app: &Path, needs_billing: bool) -> Result<()> {
    let read = |name: &str| fs::read(app.join(name)).with_context(|| format!("it has no {name}"));
    let holds = |bytes: &[u8], text: &str| bytes.windows(text.len()).any(|window| window == text.as_bytes());
    let built_for = library::check_for_ios(&read(BINARY)?).context(BINARY)?;
    let info = properties(&app.join("Info.plist"))?;
    let framework = properties(&app.join("Frameworks").join(FRAMEWORK).join("Info.plist"))?;
    for (whose, properties) in [("framework's", &framework), ("own", &info)] {
        let claimed = properties.get(MINIMUM).and_then(Value::as_string).unwrap_or("nothing");
        ensure!(
            claimed == built_for,
            "its {whose} {MINIMUM} is {claimed}, but the library is built for {built_for}"
        );
    }
    let pack = read(&format!("{APP}.pck"))?;
    ensure!(pack.starts_with(b"GDPC"), "its pack is damaged");
    ensure!(holds(&pack, TEXT_DATA), "its pack has no {TEXT_DATA}, without which Chinese has no line breaks");
    ensure!(!needs_billing || holds(&read(APP)?, "GodotStoreKit2"), "the billing plugin is not linked in");
    // Xcode may turn this into its binary form, where the names still stand as text.
    let privacy = read("PrivacyInfo.xcprivacy")?;
    for api in DECLARED_APIS {
        let category = format!("NSPrivacyAccessedAPICategory{api}");
        ensure!(holds(&privacy, &category), "its privacy manifest does not declare {category}");
    }
    check_info(&info)
}

fn check_info(info: &Dictionary) -> Result<()> {
    let is = |key: &str, value: Value| info.get(key) == Some(&value);
    ensure!(is(PHONE_WAYS, list(&WAYS[..1])), "an iPhone is not held to portrait");
    ensure!(is("UIDeviceFamily", vec![1.into(), 2.into()].into()), "it is not for both iPhone and iPad");
    ensure!(is(PAD_WAYS, list(&WAYS)), "an iPad cannot turn every way");
    ensure!(is(FULL_SCREEN, false.into()), "it cannot share an iPad's screen");
    ensure!(info.contains_key("UILaunchStoryboardName"), "it has no launch storyboard, which an iPad needs");
    for key in ["UIFileSharingEnabled", "LSSupportsOpeningDocumentsInPlace"] {
        ensure!(is(key, true.into()), "{key} is off, so the Files app cannot reach exports");
    }
    for (key, purpose) in info.iter().filter(|(key, _)| key.ends_with("UsageDescription")) {
        ensure!(purpose.as_string().is_some_and(|text| !text.trim().is_empty()), "its {key} is empty");
    }
    Ok(())
}

fn list(words: &[&str]) -> Value {
    Value::Array(words.iter().map(|&word| word.into()).collect())
}

fn properties(path: &Path) -> Result<Dictionary> {
    let value = Value::from_file(path).with_context(|| format!("cannot read {}", path.display()))?;
    value.into_dictionary().with_context(|| format!("{} holds no dictionary", path.display()))
}

fn set<'a>(path: &Path, values: impl IntoIterator<Item = (&'a str, Value)>) -> Result<()> {
    let mut properties = properties(path)?;
    for (key, value) in values {
        properties.insert(key.into(), value);
    }
    Value::from(properties).to_file_xml(path).with_context(|| format!("cannot write {}", path.display()))
}

/// An app to inspect.
#[cfg(all(test, target_os = "linux"))]
pub mod made {
    use super::*;
    use crate::library::{ENTRY, made};

    pub const FRAMEWORK_INFO: &str = "Frameworks/libhollowdeep_bridge.framework/Info.plist";

    /// Returns the two lists as the exporter writes them: the framework's, and the app's.
    pub fn exported_lists() -> [Value; 2] {
        let info = [
            (MINIMUM, OLDEST_IOS.into()),
            (PHONE_WAYS, list(&WAYS[..1])),
            (PAD_WAYS, list(&WAYS[..1])),
            (FULL_SCREEN, true.into()),
            ("UIDeviceFamily", vec![1.into(), 2.into()].into()),
            ("UILaunchStoryboardName", "Launch Screen".into()),
            ("UIFileSharingEnabled", true.into()),
            ("LSSupportsOpeningDocumentsInPlace", true.into()),
            ("NSCameraUsageDescription", "The game takes no pictures.".into()),
        ];
        [Dictionary::from_iter([(MINIMUM, "14.0")]), Dictionary::from_iter::<[(_, Value); 9]>(info)]
            .map(Value::from)
    }

    /// Exported, amended, and built as by Xcode, which leaves the lists in binary.
    pub fn write(app: &Path) {
        let (sh, sources) = (xshell::Shell::new().unwrap(), tempfile::tempdir().unwrap());
        sh.change_dir(sh.create_dir(app).unwrap());
        let privacy = DECLARED_APIS.map(|api| format!("NSPrivacyAccessedAPICategory{api}")).concat();
        for (name, bytes) in [
            (BINARY, made::mach_o(ENTRY)),
            ("Hollowdeep.pck", "GDPC icudt_godot.dat".into()),
            ("Hollowdeep", "\0GodotStoreKit2\0".into()),
            ("PrivacyInfo.xcprivacy", privacy.into()),
        ] {
            sh.write_file(name, bytes).unwrap();
        }
        let framework = sh.create_dir(sources.path().join("dylibs/bin/ios").join(FRAMEWORK)).unwrap();
        let lists = [framework.join("Info.plist"), sources.path().join("Hollowdeep-Info.plist")];
        for (path, exported) in lists.iter().zip(exported_lists()) {
            exported.to_file_xml(path).unwrap();
        }
        amend(sources.path()).unwrap();
        for (path, built) in lists.iter().zip([FRAMEWORK_INFO, "Info.plist"]) {
            Value::from_file(path).unwrap().to_file_binary(app.join(built)).unwrap();
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use object::macho::{PLATFORM_IOS, PLATFORM_IOSSIMULATOR};
    use rstest::rstest;

    use super::made::FRAMEWORK_INFO;
    use super::*;
    use crate::library::made::{elf, mach_o, mach_o_for, misaligned};
    use crate::library::{ENTRY, PAGE};

    fn assert_refused(reason: &str, spoil: impl FnOnce(&Path)) {
        let app = tempfile::tempdir().unwrap();
        made::write(app.path());
        inspect(app.path(), true).unwrap();
        spoil(app.path());
        let error = format!("{:#}", inspect(app.path(), true).unwrap_err());
        assert!(error.contains(reason), "{error}");
    }

    #[rstest]
    #[case(BINARY, None, "it has no Frameworks")]
    #[case(BINARY, Some(mach_o("other")), "does not export")]
    #[case(BINARY, Some(elf(ENTRY, PAGE)), "it is Elf")]
    #[case(BINARY, Some(misaligned(mach_o(ENTRY))), "string pool is misaligned")]
    #[case(BINARY, Some(mach_o_for(PLATFORM_IOS, [17, 0], ENTRY)), "is 15.6, but the library is built for 17.0")]
    #[case(BINARY, Some(mach_o_for(PLATFORM_IOSSIMULATOR, [15, 6], ENTRY)), "not built for iOS devices")]
    #[case("Hollowdeep.pck", Some(vec![]), "pack is damaged")]
    #[case("Hollowdeep.pck", Some("GDPC".into()), "no icudt_godot.dat")]
    #[case("Hollowdeep", Some(vec![]), "billing plugin")]
    #[case("PrivacyInfo.xcprivacy", Some("NSPrivacyAccessedAPICategoryFileTimestamp".into()), "SystemBootTime")]
    #[case(FRAMEWORK_INFO, Some("text".into()), "Info.plist")]
    fn each_flawed_file_is_named(#[case] file: &str, #[case] spoilt: Option<Vec<u8>>, #[case] reason: &str) {
        assert_refused(reason, |app| {
            spoilt
                .map_or_else(|| fs::remove_file(app.join(file)), |bytes| fs::write(app.join(file), bytes))
                .unwrap()
        });
    }

    #[rstest]
    #[case(MINIMUM, "14.0".into(), "own MinimumOSVersion is 14.0")]
    #[case(PHONE_WAYS, list(&WAYS), "not held to portrait")]
    #[case(FULL_SCREEN, true.into(), "share an iPad's screen")]
    #[case("UIDeviceFamily", vec![1.into()].into(), "both iPhone and iPad")]
    #[case("UIFileSharingEnabled", false.into(), "Files app")]
    #[case("NSMicrophoneUsageDescription", "".into(), "NSMicrophoneUsageDescription is empty")]
    fn each_flawed_property_is_named(#[case] key: &str, #[case] value: Value, #[case] reason: &str) {
        assert_refused(reason, |app| set(&app.join("Info.plist"), [(key, value)]).unwrap());
    }

    #[test]
    fn the_lists_are_refused_as_the_exporter_leaves_them() {
        let [framework, info] = made::exported_lists();
        let mismatch = "framework's MinimumOSVersion is 14.0, but the library is built for 15.6";
        assert_refused(mismatch, |app| framework.to_file_xml(app.join(FRAMEWORK_INFO)).unwrap());
        assert_refused("cannot turn every way", |app| info.to_file_xml(app.join("Info.plist")).unwrap());
    }
}
