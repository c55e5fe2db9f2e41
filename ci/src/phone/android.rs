//! The signed APK and Play bundle.

use std::collections::BTreeSet;
use std::env::consts::{EXE_SUFFIX, OS};
use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use object::BinaryFormat;
use xshell::{Shell, cmd};
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{Missing, billing, variable};
use crate::identity;
use crate::library::{self, PAGE};
use crate::project::{Project, with_plugins};
use crate::setup::{self, TEXT_DATA};

pub const TARGET: &str = "aarch64-linux-android";
pub const LIBRARY: &str = "libhollowdeep_bridge.so";
/// The versions that Godot's Gradle template asks for.
const NDK: &str = "29.0.14206865";
const BUILD_TOOLS: &str = "36.1.0";
const PLATFORM: &str = "android-36";
const MIN_SDK: u32 = 24;
const KEYSTORE: &str = "GODOT_ANDROID_KEYSTORE_RELEASE";
const PERMISSIONS: [&str; 2] = ["android.permission.VIBRATE", "com.android.vending.BILLING"];
/// AndroidX declares this under the app's own name. It grants nothing outside the app.
const OWN_PERMISSION: &str = ".DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION";
const EDITOR_PLUGINS: [&str; 2] =
    ["res://addons/GodotGooglePlayBilling/plugin.cfg", "res://addons/permissions/plugin.cfg"];

struct Tools {
    linker: PathBuf,
    aapt2: PathBuf,
    apksigner: PathBuf,
    jarsigner: PathBuf,
}

/// A `trial` is signed with a key made on the spot, and gives only an APK, so no store can be sent it.
pub fn export(project: &Project, trial: bool) -> Result<()> {
    let sh = &project.sh;
    let mut missing = Missing::default();
    let tools = find_tools(sh, &mut missing);
    if !trial {
        identity::require_own_id(project, "--trial")?;
        find_key(sh, &mut missing);
    }
    missing.finish(sh, TARGET)?;
    let godot = setup::godot(sh)?;
    let template = setup::phone_template(sh, &godot, "android_source.zip")?;
    let plugin = billing::PLAY.fetch(sh)?;
    let env = [("CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER", &*tools.linker.to_string_lossy())];
    let pages = format!("-Clink-arg=-Wl,-z,max-page-size={PAGE}");
    let library = super::build_library(sh, TARGET, LIBRARY, &env, &["-Cstrip=symbols", &pages])?;

    let staged = super::stage(project, "android", &library, &template)?;
    let copy = staged.godot_dir();
    billing::PLAY.install(sh, &plugin, &copy)?;
    super::copy_folder(
        sh,
        &project.root.join("ci/android_permissions"),
        &copy.join("addons/permissions"),
        &[],
    )?;
    let settings = copy.join("project.godot");
    sh.write_file(&settings, with_plugins(&sh.read_file(&settings)?, &EDITOR_PLUGINS)?)?;
    staged.import(&godot)?;

    // They leave the staging folder only once both have passed.
    let apk = staged.root.join(if trial { "hollowdeep-trial.apk" } else { "hollowdeep.apk" });
    let bundle = staged.root.join("hollowdeep.aab");
    let key = if trial { throwaway_key(sh, &tools.jarsigner, &staged.root)? } else { Vec::new() };
    for (preset, output) in [("Android", &apk), ("Android bundle", &bundle)] {
        super::set_options(&staged, preset, &[format!("gradle_build/android_source_template={template:?}")])?;
        super::export(&staged, &godot, preset, output, &["--install-android-build-template"], &key)?;
    }
    inspect_apk(sh, &tools, &apk).with_context(|| format!("{} is unfit", apk.display()))?;
    inspect_bundle(sh, &tools, &bundle).with_context(|| format!("{} is unfit", bundle.display()))?;
    crate::export::deliver(project, &apk)?;
    if trial { Ok(sh.remove_path(bundle)?) } else { crate::export::deliver(project, &bundle) }
}

/// Returns the variables that name it to the exporter.
fn throwaway_key(sh: &Shell, jarsigner: &Path, folder: &Path) -> Result<Vec<(String, String)>> {
    let (keytool, store) =
        (jarsigner.with_file_name(format!("keytool{EXE_SUFFIX}")), folder.join("trial.keystore"));
    let word = "throwaway";
    cmd!(sh, "{keytool} -genkeypair -keystore {store} -keyalg RSA -dname CN=Throwaway -alias {word} -storepass {word}")
        .run()?;
    let values = [("PATH", &*store.to_string_lossy()), ("USER", word), ("PASSWORD", word)];
    Ok(values.map(|(suffix, value)| (format!("{KEYSTORE}_{suffix}"), value.to_owned())).into())
}

fn find_tools(sh: &Shell, missing: &mut Missing) -> Tools {
    let folder = |name| PathBuf::from(variable(sh, name).unwrap_or_default());
    let (java, sdk) = (folder("JAVA_HOME"), folder("ANDROID_HOME"));
    let (script, batch) = if OS == "windows" { (".cmd", ".bat") } else { ("", "") };
    let host = if OS == "macos" { "darwin" } else { OS };
    let clang = format!("toolchains/llvm/prebuilt/{host}-x86_64/bin/{TARGET}{MIN_SDK}-clang{script}");
    let tools = Tools {
        linker: sdk.join("ndk").join(NDK).join(clang),
        aapt2: sdk.join(format!("build-tools/{BUILD_TOOLS}/aapt2{EXE_SUFFIX}")),
        apksigner: sdk.join(format!("build-tools/{BUILD_TOOLS}/apksigner{batch}")),
        jarsigner: java.join(format!("bin/jarsigner{EXE_SUFFIX}")),
    };
    let is_there = |path: &Path| path.is_absolute() && path.exists();
    missing.unless(is_there(&tools.jarsigner), "a JDK in JAVA_HOME", "install OpenJDK 17 and set JAVA_HOME");
    missing.unless(
        is_there(&sdk),
        "the Android SDK in ANDROID_HOME",
        "install the command-line tools from https://developer.android.com/studio and set ANDROID_HOME",
    );
    for (path, package) in [
        (&sdk.join(format!("platform-tools/adb{EXE_SUFFIX}")), "platform-tools".to_owned()),
        (&tools.aapt2, format!("build-tools;{BUILD_TOOLS}")),
        (&sdk.join("platforms").join(PLATFORM), format!("platforms;{PLATFORM}")),
        (&tools.linker, format!("ndk;{NDK}")),
    ] {
        missing.unless(is_there(path), &format!("the SDK's {package}"), &format!("sdkmanager \"{package}\""));
    }
    tools
}

fn find_key(sh: &Shell, missing: &mut Missing) {
    let keystore = PathBuf::from(variable(sh, &format!("{KEYSTORE}_PATH")).unwrap_or_default());
    missing.unless(
        keystore.is_absolute() && keystore.exists(),
        &format!("a keystore, by its absolute path, in {KEYSTORE}_PATH"),
        "keytool -genkeypair -keystore upload.keystore -alias upload -keyalg RSA -validity 10000",
    );
    for (suffix, what) in [("USER", "the key's alias"), ("PASSWORD", "the key's password")] {
        let name = format!("{KEYSTORE}_{suffix}");
        missing.unless(variable(sh, &name).is_some(), what, &format!("set {name}"));
    }
}

fn inspect_apk(sh: &Shell, Tools { aapt2, apksigner, .. }: &Tools, apk: &Path) -> Result<()> {
    check_files(&mut ZipArchive::new(File::open(apk)?)?, "")?;
    check_permissions(&cmd!(sh, "{aapt2} dump permissions {apk}").read()?)?;
    Ok(cmd!(sh, "{apksigner} verify {apk}").run()?)
}

fn inspect_bundle(sh: &Shell, Tools { aapt2, jarsigner, .. }: &Tools, bundle: &Path) -> Result<()> {
    let mut zip = ZipArchive::new(File::open(bundle)?)?;
    check_files(&mut zip, "base/")?;
    // aapt2 reads a bundle's manifest only when it is laid out as an APK.
    let as_apk = tempfile::NamedTempFile::with_suffix(".apk")?;
    let mut writer = ZipWriter::new(as_apk.as_file());
    writer.raw_copy_file_rename(zip.by_name("base/manifest/AndroidManifest.xml")?, "AndroidManifest.xml")?;
    writer.raw_copy_file_rename(zip.by_name("base/resources.pb")?, "resources.pb")?;
    writer.finish()?;
    check_permissions(&cmd!(sh, "{aapt2} dump permissions").arg(as_apk.path()).read()?)?;
    // It exits 0 for a file that is not signed at all.
    let verdict = cmd!(sh, "{jarsigner} -J-Duser.language=en -verify {bundle}").read()?;
    ensure!(verdict.contains("jar verified"), "it is not signed: {}", verdict.trim());
    Ok(())
}

/// `module` is the folder of a bundle's main module, and empty for an APK.
fn check_files(zip: &mut ZipArchive<impl Read + Seek>, module: &str) -> Result<()> {
    let names: Vec<_> = zip.file_names().map(str::to_owned).collect();
    let ours = format!("{module}lib/arm64-v8a/{LIBRARY}");
    ensure!(names.contains(&ours), "it has no {ours}");
    let has_client = |name: &String| name.contains("addons/GodotGooglePlayBilling/BillingClient.gd");
    ensure!(names.iter().any(has_client), "it has no billing plugin");
    let has_text_data = names.iter().any(|name| name.ends_with(&format!("assets/{TEXT_DATA}")));
    ensure!(has_text_data, "it has no {TEXT_DATA}, without which Chinese has no line breaks");
    for name in names.iter().filter(|name| name.ends_with(".so")) {
        let (mut entry, mut bytes) = (zip.by_name(name)?, Vec::new());
        // A library that is stored plainly is mapped straight from the APK.
        let is_mapped = module.is_empty() && entry.compression() == CompressionMethod::Stored;
        ensure!(
            !is_mapped || entry.data_start().is_multiple_of(PAGE),
            "{name} does not start on a 16 KB page"
        );
        entry.read_to_end(&mut bytes)?;
        library::check_pages(&bytes).with_context(|| name.clone())?;
        if *name == ours {
            library::check_entry(&bytes, BinaryFormat::Elf).with_context(|| name.clone())?;
        }
    }
    Ok(())
}

fn check_permissions(dump: &str) -> Result<()> {
    let asked = dump.lines().filter(|line| line.starts_with("uses-permission"));
    let asked = asked.filter_map(|line| line.split('\'').nth(1));
    let asked: BTreeSet<_> = asked.filter(|name| !name.ends_with(OWN_PERMISSION)).collect();
    ensure!(asked == PERMISSIONS.into(), "it asks for {asked:?}, not {PERMISSIONS:?}");
    Ok(())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::{Cursor, Write};

    use rstest::rstest;
    use zip::write::SimpleFileOptions;

    use super::*;
    use crate::library::{ENTRY, made};

    struct Package {
        files: Vec<(&'static str, Vec<u8>)>,
        alignment: u16,
    }

    impl Package {
        fn sound() -> Self {
            let files = vec![
                ("lib/arm64-v8a/libhollowdeep_bridge.so", made::elf(ENTRY, PAGE)),
                ("lib/arm64-v8a/libgodot_android.so", made::elf("engine", PAGE)),
                ("assets/addons/GodotGooglePlayBilling/BillingClient.gdc", Vec::new()),
                ("assets/icudt_godot.dat", Vec::new()),
            ];
            Self { files, alignment: PAGE as u16 }
        }

        fn check(&self, module: &str) -> Result<()> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            for (name, bytes) in &self.files {
                zip.start_file(format!("{module}{name}"), stored.with_alignment(self.alignment))?;
                zip.write_all(bytes)?;
            }
            check_files(&mut zip.finish_into_readable()?, module)
        }
    }

    #[rstest]
    #[case("has no lib/arm64-v8a", |apk: &mut Package| drop(apk.files.remove(0)))]
    #[case("does not export", |apk: &mut Package| apk.files[0].1 = made::elf("other", PAGE))]
    #[case("bridge.so: it is aligned to 4096", |apk: &mut Package| apk.files[0].1 = made::elf(ENTRY, 4096))]
    #[case("android.so: it is aligned to 4096", |apk: &mut Package| apk.files[1].1 = made::elf("engine", 4096))]
    #[case("no billing plugin", |apk: &mut Package| drop(apk.files.remove(2)))]
    #[case("no icudt_godot.dat", |apk: &mut Package| drop(apk.files.remove(3)))]
    #[case("does not start on a 16 KB page", |apk: &mut Package| apk.alignment = 4)]
    fn each_flaw_of_a_package_is_named(#[case] reason: &str, #[case] spoil: fn(&mut Package)) {
        let mut package = Package::sound();
        package.check("").unwrap();
        package.check("base/").unwrap();
        spoil(&mut package);
        let error = format!("{:#}", package.check("").unwrap_err());
        assert!(error.contains(reason), "{error}");
    }

    #[test]
    fn permissions_are_exactly_the_two() {
        let dump = "package: org.hollowdeep.game
uses-permission: name='android.permission.VIBRATE'
uses-permission: name='com.android.vending.BILLING'
permission: org.hollowdeep.game.DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION
uses-permission: name='org.hollowdeep.game.DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION'\n";
        check_permissions(dump).unwrap();
        assert!(
            check_permissions(&format!("{dump}uses-permission: name='android.permission.INTERNET'")).is_err()
        );
        assert!(check_permissions(&dump.replace("uses-permission: name='com", "")).is_err());
    }

    #[test]
    fn all_that_is_missing_is_listed_at_once() {
        let (sh, sdk) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
        for name in ["JAVA_HOME", &format!("{KEYSTORE}_PATH"), &format!("{KEYSTORE}_USER")] {
            sh.set_var(name, "");
        }
        sh.set_var("ANDROID_HOME", sdk.path());
        sh.write_file(sdk.path().join("platform-tools/adb"), "").unwrap();
        let mut missing = Missing::default();
        find_tools(&sh, &mut missing);
        find_key(&sh, &mut missing);
        let error = missing.finish(&sh, "no-such-target").unwrap_err().to_string();
        for remedy in ["OpenJDK 17", "sdkmanager \"ndk;", "keytool", "RELEASE_USER", "rustup target add"] {
            assert!(error.contains(remedy), "{remedy}: {error}");
        }
        assert!(!error.contains("platform-tools") && !error.contains("ANDROID_HOME"), "{error}");
    }
}
