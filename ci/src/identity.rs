//! The app's id, name, version, build number and publisher, which several files repeat.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;
use walkdir::WalkDir;

use crate::project::Project;
use crate::publisher::Publisher;

const PRESETS: &str = "godot/export_presets.cfg";
const SETTINGS: &str = "godot/project.godot";
const LOCKS: [&str; 2] = ["Cargo.lock", "fuzz/Cargo.lock"];
const PLACEHOLDER: &str = "org.hollowdeep.game";
/// Google Play's limit.
const LAST_BUILD: u32 = 2_100_000_000;
/// Both stores' limit.
const LONGEST_NAME: usize = 30;
/// Gradle makes a Java package of the id.
const JAVA_WORDS: &str = "abstract assert boolean break byte case catch char class const continue default do \
    double else enum extends false final finally float for goto if implements import instanceof int interface \
    long native new null package private protected public return short static strictfp super switch \
    synchronized this throw throws transient true try void volatile while";

#[derive(clap::Args, Debug, Default, PartialEq)]
pub struct Changes {
    /// Under a domain of yours, such as `com.yourstudio.hollowdeep`. The stores never let it change
    #[arg(long)]
    id: Option<String>,
    /// On the home screen and in the stores
    #[arg(long)]
    name: Option<String>,
    /// Such as `1.0.0`. A new one also raises the build number
    #[arg(long)]
    version: Option<String>,
    /// The build number, which must be higher in each upload
    #[arg(long)]
    build: Option<u32>,
    /// Raise the build number by one
    #[arg(long, conflicts_with = "build")]
    next_build: bool,
    #[command(flatten)]
    publisher: Publisher,
}

#[derive(Debug, PartialEq)]
struct Identity {
    id: String,
    name: String,
    version: String,
    build: u32,
    publisher: Publisher,
}

pub fn run(project: &Project, changes: &Changes) -> Result<()> {
    let old = Identity::read(project)?;
    let new = old.with(changes)?;
    if *changes != Changes::default() {
        // All are worked out before any is written, so a refusal changes nothing.
        for (path, text) in new.files(project, &old)? {
            write(&project.root.join(path), &text)?;
        }
    }
    let id = format!("{}{}", new.id, if is_placeholder(&new.id) { " (a placeholder)" } else { "" });
    for (what, value) in
        [("id", &id), ("name", &new.name), ("version", &new.version), ("build", &new.build.to_string())]
    {
        println!("{what:<17}{value}");
    }
    for (what, value) in new.publisher.flags() {
        println!("{what:<17}{}", value.unwrap_or("(not set)"));
    }
    if new.name != old.name {
        println!("The logo, the credits, the stores' prose and any translated title still say {}.", old.name);
    }
    Ok(())
}

/// For a signed export. `otherwise` is the flag that goes without.
pub fn require_own_id(project: &Project, otherwise: &str) -> Result<()> {
    let presets = project.sh.read_file(PRESETS)?;
    for key in ["package/unique_name=", "application/bundle_identifier="] {
        let id = value(&presets, key)?;
        ensure!(
            !is_placeholder(id),
            "the app's id is the placeholder {id}, and a store would keep it for ever. Set yours with \
             `cargo xtask identity --id com.yourstudio.hollowdeep`, or export with {otherwise}"
        );
    }
    let publisher = Publisher::read(project)?;
    let unset: Vec<_> = publisher.flags().filter(|(_, text)| text.is_none()).map(|(flag, _)| flag).collect();
    ensure!(
        unset.is_empty(),
        "the privacy policy must name its publisher. Give `cargo xtask identity` --{}, or export with {otherwise}",
        unset.join(", --")
    );
    Ok(())
}

impl Identity {
    fn read(project: &Project) -> Result<Self> {
        let (presets, settings) = (project.sh.read_file(PRESETS)?, project.sh.read_file(SETTINGS)?);
        Ok(Self {
            id: value(&presets, "package/unique_name=")?.into(),
            name: value(&settings, "config/name=")?.into(),
            version: value(&settings, "config/version=")?.into(),
            build: value(&presets, "version/code=")?.parse().context("version/code is not a build number")?,
            publisher: Publisher::read(project)?,
        })
    }

    fn with(&self, changes: &Changes) -> Result<Self> {
        changes.id.as_deref().map(check_id).transpose()?;
        changes.name.as_deref().map(check_name).transpose()?;
        changes.version.as_deref().map(check_version).transpose()?;
        let or_old = |new: &Option<String>, old: &String| new.as_ref().unwrap_or(old).clone();
        let version = or_old(&changes.version, &self.version);
        let is_raised = changes.next_build || version != self.version;
        let build = changes.build.unwrap_or(self.build.saturating_add(is_raised.into()));
        ensure!(
            (1..=LAST_BUILD).contains(&build),
            "the build number must be from 1 to {LAST_BUILD}, not {build}"
        );
        if build < self.build {
            eprintln!(
                "warning: the build number was {}, and the stores refuse one below an earlier upload's",
                self.build
            );
        }
        Ok(Self {
            id: or_old(&changes.id, &self.id),
            name: or_old(&changes.name, &self.name),
            version,
            build,
            publisher: self.publisher.with(&changes.publisher)?,
        })
    }

    /// The new text of each file that holds any of it.
    fn files(&self, project: &Project, old: &Self) -> Result<BTreeMap<PathBuf, String>> {
        let quoted = |text: &str| format!("\"{text}\"");
        let mut files = BTreeMap::new();
        for (path, key, value) in [
            (PRESETS, "package/unique_name=", quoted(&self.id)),
            (PRESETS, "application/bundle_identifier=", quoted(&self.id)),
            (PRESETS, "package/name=", quoted(&self.name)),
            (PRESETS, "version/code=", self.build.to_string()),
            (PRESETS, "application/version=", quoted(&self.build.to_string())),
            (SETTINGS, "config/name=", quoted(&self.name)),
            (SETTINGS, "config/version=", quoted(&self.version)),
            ("Cargo.toml", "version = ", quoted(&self.version)),
        ] {
            let text = files.remove(Path::new(path)).map_or_else(|| project.sh.read_file(path), Ok)?;
            let mut text = with_value(&text, key, &value).context(path)?;
            if key == "config/name=" && self.name != old.name {
                text = keeping_saves(&text, &old.name).context(path)?;
            }
            files.insert(path.into(), text);
        }
        files.extend(self.publisher.files(project)?.into_iter().map(|(path, text)| (path.into(), text)));
        let crates_version = value(&project.sh.read_file("Cargo.toml")?, "version = ")?.to_owned();
        for path in LOCKS {
            files.insert(path.into(), relocked(&project.sh.read_file(path)?, &crates_version, &self.version));
        }
        for entry in WalkDir::new(project.root.join("store")) {
            let path = entry?.into_path();
            let is_title = path.ends_with("title.txt") || path.ends_with("name.txt");
            if is_title && project.sh.read_file(&path)?.trim() == old.name {
                files.insert(path, format!("{}\n", self.name));
            }
        }
        Ok(files)
    }
}

/// Google Play refuses `com.example` too.
fn is_placeholder(id: &str) -> bool {
    id == PLACEHOLDER || id.starts_with("com.example.")
}

/// Android takes no hyphen, and Apple no underscore.
fn check_id(id: &str) -> Result<()> {
    let is_part = |part: &str| {
        part.starts_with(|first: char| first.is_ascii_lowercase())
            && part.chars().all(|each| each.is_ascii_lowercase() || each.is_ascii_digit())
    };
    ensure!(
        id.contains('.') && id.split('.').all(is_part) && id.len() <= 150,
        "`{id}` is no id that both stores take. It needs two or more parts with dots between, each a small \
         letter and then small letters or digits, and at most 150 characters: com.yourstudio.hollowdeep"
    );
    for part in id.split('.') {
        ensure!(
            !JAVA_WORDS.split(' ').any(|word| word == part),
            "an id cannot hold `{part}`, a word of Java's"
        );
    }
    ensure!(!id.starts_with("com.example."), "Google Play refuses an id under com.example");
    Ok(())
}

/// The exporters write it into XML and Xcode's project, not always escaped.
fn check_name(name: &str) -> Result<()> {
    ensure!(
        (1..=LONGEST_NAME).contains(&name.chars().count()) && name.trim() == name,
        "the name must have 1 to {LONGEST_NAME} characters, and no space at either end"
    );
    let stray = name.chars().find(|&each| !each.is_alphanumeric() && !" -:.,!".contains(each));
    stray.map_or(Ok(()), |stray| {
        anyhow::bail!("the name may hold letters, digits, spaces and - : . , ! but not {stray:?}")
    })
}

/// Apple takes only numbers, and Cargo only three with no zero before them.
fn check_version(version: &str) -> Result<()> {
    let is_number = |part: &str| part.parse::<u16>().is_ok_and(|number| number.to_string() == part);
    ensure!(
        version.split('.').count() == 3 && version.split('.').all(is_number),
        "the version must be three plain numbers, such as 1.0.0, not `{version}`"
    );
    Ok(())
}

fn value<'a>(text: &'a str, key: &str) -> Result<&'a str> {
    let value = text.lines().find_map(|line| line.strip_prefix(key));
    Ok(value.with_context(|| format!("no line starts with `{key}`"))?.trim_matches('"'))
}

fn with_value(text: &str, key: &str, new: &str) -> Result<String> {
    value(text, key)?;
    let edit = |line: &str| if line.starts_with(key) { format!("{key}{new}\n") } else { format!("{line}\n") };
    Ok(text.lines().map(edit).collect())
}

/// On a desktop the saves' folder is named after the project, so it is held where it was.
fn keeping_saves(settings: &str, old_name: &str) -> Result<String> {
    if settings.contains("config/use_custom_user_dir=true") {
        return Ok(settings.into());
    }
    // Where the editor would put them.
    let (before, after) =
        settings.split_once("config/quit_on_go_back").context("it has no quit_on_go_back")?;
    let kept = format!(
        "config/use_custom_user_dir=true\nconfig/custom_user_dir_name=\"godot/app_userdata/{old_name}\""
    );
    Ok(format!("{before}{kept}\nconfig/quit_on_go_back{after}"))
}

/// A lock file's packages with no source are the checkout's own.
fn relocked(lock: &str, old: &str, new: &str) -> String {
    let (old, new) = (format!("\nversion = \"{old}\""), format!("\nversion = \"{new}\""));
    let edit = |package: &str| {
        if package.contains("\nsource = ") { package.into() } else { package.replace(&old, &new) }
    };
    lock.split_inclusive("\n\n").map(edit).collect()
}

fn write(path: &Path, text: &str) -> Result<()> {
    if std::fs::read_to_string(path)? == text {
        return Ok(());
    }
    let mut staged = NamedTempFile::new_in(path.parent().context("a file has no folder")?)?;
    staged.write_all(text.as_bytes())?;
    staged.as_file().set_permissions(path.metadata()?.permissions())?;
    staged.persist(path).map(drop).with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use rstest::rstest;

    use super::*;
    use crate::publisher::{POLICY, VALUES};

    const TITLES: [&str; 2] = ["store/play/en-US/title.txt", "store/app_store/es-MX/name.txt"];
    const FILES: [&str; 9] =
        [PRESETS, SETTINGS, "Cargo.toml", LOCKS[0], LOCKS[1], TITLES[0], TITLES[1], POLICY, VALUES];

    #[derive(Parser)]
    struct Line {
        #[command(flatten)]
        changes: Changes,
    }

    fn set(project: &Project, words: &[&str]) -> Result<()> {
        run(project, &Line::try_parse_from(["identity"].iter().chain(words))?.changes)
    }

    fn texts(project: &Project) -> [String; 9] {
        FILES.map(|name| project.sh.read_file(name).unwrap())
    }

    fn copy() -> (tempfile::TempDir, Project) {
        let folder = tempfile::tempdir().unwrap();
        let project = Project::at(folder.path().to_owned()).unwrap();
        for (name, text) in FILES.iter().zip(texts(&Project::locate().unwrap())) {
            project.sh.write_file(name, text).unwrap();
        }
        (folder, project)
    }

    #[test]
    fn the_checkouts_files_agree() {
        let project = Project::locate().unwrap();
        let identity = Identity::read(&project).unwrap();
        for (path, text) in identity.files(&project, &identity).unwrap() {
            assert!(project.sh.read_file(&path).unwrap() == text, "{} differs", path.display());
        }
    }

    #[test]
    fn every_place_is_set() {
        let (_folder, project) = copy();
        set(
            &project,
            &["--id", "net.studio9.deep", "--name", "Глубина: II", "--version", "91.2.3", "--build", "40"],
        )
        .unwrap();
        let [presets, settings, manifest, lock, fuzz_lock, play, apple, ..] = texts(&project);
        assert_eq!(presets.matches("=\"net.studio9.deep\"\n").count(), 3);
        assert_eq!(presets.matches("package/name=\"Глубина: II\"\n").count(), 2);
        assert_eq!(presets.matches("version/code=40\n").count(), 2);
        assert!(presets.contains("application/version=\"40\"\n"));
        assert!(settings.contains("config/name=\"Глубина: II\"\nconfig/version=\"91.2.3\"\n"));
        assert_eq!(manifest.matches("91.2.3").count(), 1);
        for lock in [lock, fuzz_lock] {
            assert!(lock.contains("name = \"hollowdeep-core\"\nversion = \"91.2.3\""));
            assert!(!lock.contains("\"91.2.3\"\nsource"));
        }
        assert_eq!([play, apple], ["Глубина: II\n"; 2]);
    }

    #[test]
    fn the_build_rises_with_a_new_version_or_when_asked() {
        let (_folder, project) = copy();
        for (words, build) in [
            ("--build 7", 7),
            ("--version 91.0.0", 8),
            ("--version 91.0.0", 8),
            ("--next-build", 9),
            ("--name A", 9),
        ] {
            set(&project, &words.split(' ').collect::<Vec<_>>()).unwrap();
            assert_eq!(Identity::read(&project).unwrap().build, build, "{words}");
        }
    }

    #[test]
    fn a_desktops_saves_stay_in_the_first_names_folder() {
        let settings = "config/name=\"B\"\nconfig/quit_on_go_back=false\n";
        let renamed = keeping_saves(settings, "A").unwrap();
        assert!(renamed.contains("custom_user_dir_name=\"godot/app_userdata/A\"\n"));
        assert_eq!(keeping_saves(&renamed, "B").unwrap(), renamed);
        let (_folder, project) = copy();
        set(&project, &["--name", "Another"]).unwrap();
        assert!(project.sh.read_file(SETTINGS).unwrap().contains("use_custom_user_dir=true"));
    }

    #[rstest]
    #[case("--id", "hollowdeep", "two or more parts")]
    #[case("--id", "com.my-studio.game", "both stores")]
    #[case("--id", "com.my_studio.game", "both stores")]
    #[case("--id", "com.9studio.game", "both stores")]
    #[case("--id", "com..game", "both stores")]
    #[case("--id", "com.studio.new", "Java")]
    #[case("--id", "com.example.game", "Google Play refuses")]
    #[case("--name", "", "1 to 30")]
    #[case("--name", "Hollowdeep, and a great deal more", "1 to 30")]
    #[case("--name", "A \"B\"", "not '\"'")]
    #[case("--name", "A\nB", "not '\\n'")]
    #[case("--version", "1.0", "three plain numbers")]
    #[case("--version", "1.0.0-beta", "three plain numbers")]
    #[case("--version", "1.02.0", "three plain numbers")]
    #[case("--developer", "A\n\nB", "one line")]
    #[case("--contact", "nobody", "email address")]
    #[case("--privacy-address", "http://example.org/privacy", "https://")]
    #[case("--privacy-address", "https://", "https://")]
    #[case("--build", "0", "from 1 to")]
    #[case("--build", "2100000001", "from 1 to")]
    fn a_bad_value_is_refused_and_nothing_changes(
        #[case] flag: &str,
        #[case] bad: &str,
        #[case] reason: &str,
    ) {
        let (_folder, project) = copy();
        let before = texts(&project);
        let good = if flag == "--name" { ["--version", "91.0.0"] } else { ["--name", "Good"] };
        let error = set(&project, &[good[0], good[1], flag, bad]).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
        assert!(texts(&project) == before);
    }

    #[test]
    fn a_signed_export_refuses_the_placeholder() {
        let (_folder, project) = copy();
        set(&project, &["--id", PLACEHOLDER]).unwrap();
        for refused in
            [crate::phone::android::export(&project, false), crate::phone::ios::export(&project, true)]
        {
            assert!(refused.unwrap_err().to_string().contains("cargo xtask identity --id"));
        }
        set(&project, &["--id", "net.studio.deep"]).unwrap();
        project.sh.write_file(VALUES, r#"{"developer": "Studio"}"#).unwrap();
        let error = require_own_id(&project, "--trial").unwrap_err().to_string();
        assert!(error.contains("` --contact, --privacy-address,"), "{error}");
        set(&project, &["--contact", "a@example.org", "--privacy-address", "https://example.org/p"]).unwrap();
        require_own_id(&project, "--trial").unwrap();
    }

    #[test]
    fn the_policy_ends_with_its_publisher_once() {
        let (_folder, project) = copy();
        project.sh.write_file(POLICY, "# Privacy\n\nProse.\n").unwrap();
        project.sh.write_file(VALUES, "{}").unwrap();
        set(&project, &["--contact", "old@example.org"]).unwrap();
        set(&project, &["--developer", "A \"B\"", "--contact", "new@example.org"]).unwrap();
        let [.., policy, values] = texts(&project);
        assert_eq!(policy, "# Privacy\n\nProse.\n\nDeveloper: A \"B\"\n\nContact: new@example.org\n");
        assert_eq!(serde_json::from_str::<serde_json::Value>(&values).unwrap()["developer"], "A \"B\"");
    }
}
