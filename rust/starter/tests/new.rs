use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use hollowdeep_art::ArtFolder;
use hollowdeep_core::{
    content::{ClassDef, Content, Key, MonsterDef, WorldDef},
    id::Id,
};
use hollowdeep_starter::{Kind, Request, Started, start};
use tempfile::TempDir;
use walkdir::WalkDir;

const MOSSROOT: &str = "content/worlds/mossroot/world.toml";
const NUMBERS: &str = "tests/world_numbers.txt";

/// The game's content and templates, with one piece of music and no other art.
struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let (checkout, project) =
            (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), Self(TempDir::new().unwrap()));
        for part in ["content", "templates", NUMBERS, "godot/sound/events.json"] {
            for file in files_in(&checkout.join(part)) {
                project.write(file.strip_prefix(&checkout).unwrap(), fs::read(&file).unwrap());
            }
        }
        project.write("godot/sound/music/mossroot.ogg", "music");
        project
    }

    fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let file = self.path(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }

    fn text(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    fn start(&self, request: &Request) -> Started {
        start(self.0.path(), request).unwrap()
    }

    /// Also holds that nothing has changed, and that no folder is left behind.
    fn refusal(&self, request: &Request) -> String {
        let everything = || -> BTreeMap<_, _> {
            let entries = WalkDir::new(self.0.path()).into_iter().map(|entry| entry.unwrap().into_path());
            entries.map(|path| (path.clone(), fs::read(path).ok())).collect()
        };
        let before = everything();
        let refusal = start(self.0.path(), request).unwrap_err().to_string();
        assert!(everything() == before, "something changed after: {refusal}");
        refusal
    }

    /// Also holds that no entry with `id` in its own lacks art or sound.
    fn content_with_art_for(&self, id: &str) -> Content {
        let files = hollowdeep_files::read_content(&self.path("content")).unwrap();
        let content = Content::load(&files).unwrap();
        // The stock effects and icons that a template names, with no pixels.
        let checkout = ArtFolder::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot")).unwrap();
        for need in hollowdeep_art::needs(&content).iter().filter(|need| need.is_look) {
            checkout.sources(need).iter().for_each(|path| self.write(format!("godot/{path}"), ""));
        }
        let faults = hollowdeep_art::check(&content, &files, &ArtFolder::read(&self.path("godot")).unwrap());
        assert!(
            faults.iter().any(|fault| fault.field.starts_with("monster.")),
            "the old monsters have no art here"
        );
        let own: Vec<_> = faults.iter().map(ToString::to_string).filter(|fault| fault.contains(id)).collect();
        assert_eq!(own, [""; 0]);
        content
    }
}

fn files_in(path: &Path) -> impl Iterator<Item = PathBuf> {
    WalkDir::new(path).into_iter().map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file())
}

fn new(kind: Kind, id: &str) -> Request<'_> {
    Request {
        kind,
        id,
        world: Some("mossroot").filter(|_| ![Kind::Charm, Kind::Class].contains(&kind)),
        name: None,
    }
}

#[test]
fn every_kind_is_whole_and_has_its_place() {
    let project = Project::new();
    let last_number = project.text(NUMBERS).lines().filter(|line| !line.starts_with('#')).count() - 1;
    for (kind, id) in [
        (Kind::Monster, "zz_hound"),
        (Kind::Boss, "zz_king"),
        (Kind::Prop, "zz_urn"),
        (Kind::Charm, "zz_token"),
        (Kind::Class, "zz_monk"),
        (Kind::World, "zz_caves"),
    ] {
        let started = project.start(&new(kind, id));
        assert!(!started.pictures.is_empty());
        for picture in started.pictures {
            assert!(
                project.path(&picture.path).is_file() && project.path(&picture.guide).is_file(),
                "{picture:?}"
            );
        }
        for text in started.created.iter().filter_map(|path| fs::read_to_string(project.path(path)).ok()) {
            assert!(!text.contains("uid://") && !text.contains("{{"), "{text}");
        }
    }
    let content = project.content_with_art_for("zz_");
    let hound = content.find::<MonsterDef>("zz_hound").unwrap();
    assert_eq!(content.entry(hound).unwrap().words.name, "Zz Hound");
    assert!(content.get(content.get(hound).unwrap().attacks[0]).unwrap().shape.is_some());
    let mossroot = content.reach([Id::<WorldDef>::of("mossroot").into()], |_| true);
    for (kind, id) in [("monster", "zz_hound"), ("prop", "zz_urn"), ("gear", "zz_monk_blade")] {
        assert!(mossroot.contains(&Key::parse(kind, id).unwrap()), "{id}");
    }
    assert!(!mossroot.contains(&Key::parse("monster", "zz_king").unwrap()), "no boss is displaced");
    assert_eq!(content.classes_in_order().last(), Some(&Id::<ClassDef>::of("zz_monk")));
    let caves = content.get(Id::<WorldDef>::of("zz_caves")).unwrap();
    assert_eq!((usize::from(caves.number), caves.after), (last_number + 1, Some(Id::of("mossroot"))));
    assert!(project.text(NUMBERS).ends_with(&format!("\n{} zz_caves\n", caves.number)));
}

#[test]
fn a_world_gains_one_line_and_a_name_stays_text() {
    let project = Project::new();
    let before = format!("\u{feff}{}", project.text(MOSSROOT).replace('\n', "\r\n"));
    project.write(MOSSROOT, &before);
    let name = r#"The "Señor" \ [b] #1"#;
    let started = project.start(&Request { name: Some(name), ..new(Kind::Monster, "zz_hound") });
    assert_eq!(started.edited, [MOSSROOT]);
    let line = "    { monster = \"zz_hound\", weight = 10 },\r\n";
    assert!(project.text(MOSSROOT).contains(line));
    assert_eq!(project.text(MOSSROOT).replace(line, ""), before);
    let content = project.content_with_art_for("zz_");
    assert_eq!(content.entry(Id::<MonsterDef>::of("zz_hound")).unwrap().words.name, name);
}

#[test]
fn a_retired_number_is_not_given_again() {
    let project = Project::new();
    project.write(NUMBERS, "30 retired");
    project.start(&new(Kind::World, "zz_caves"));
    assert_eq!(project.text(NUMBERS), "30 retired\n31 zz_caves\n");
    assert!(project.refusal(&new(Kind::World, "zz_more")).contains("room for no more"));
}

#[test]
fn a_bad_or_taken_id_is_refused_with_its_cause() {
    let project = Project::new();
    project.write("godot/figures/drawn/drawn.aseprite", "a day's work");
    project.write("godot/icons/charm/zz_monk_vigil.png", "a day's work");
    for (request, cause) in [
        (new(Kind::Monster, "Damp Hound"), "such as `damp_hound`"),
        (new(Kind::Monster, "../up"), "is not an id"),
        (new(Kind::Monster, "_a"), "must start with a letter"),
        (new(Kind::Prop, "com1"), "Windows"),
        (new(Kind::Monster, "a_name_of_twenty_one_"), "too long by 2"),
        (
            new(Kind::Boss, "cellar_rat"),
            "monster.cellar_rat is taken, in content/worlds/mossroot/monsters.toml:",
        ),
        (new(Kind::Monster, "drawn"), "godot/figures/drawn/ is there already"),
        (new(Kind::Class, "zz_monk"), "zz_monk_vigil.png is there already"),
        (Request { world: Some("mosroot"), ..new(Kind::Prop, "urn") }, "mossroot"),
        (Request { world: Some("mossroot"), ..new(Kind::Class, "monk") }, "takes no --world"),
        (Request { name: Some("Two\nlines"), ..new(Kind::Prop, "urn") }, "on one line"),
    ] {
        let refusal = project.refusal(&request);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_failure_leaves_nothing_behind() {
    let project = Project::new();
    project.write("godot/weapons", "a file where a folder must go");
    assert!(project.refusal(&new(Kind::Class, "zz_monk")).contains("cannot write godot/weapons/"));

    // Other files are edited before this one, and must be put back.
    fs::remove_file(project.path("godot/weapons")).unwrap();
    let locked = "content/items/mossroot_loot.toml";
    let mut permissions = fs::metadata(project.path(locked)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(project.path(locked), permissions).unwrap();
    assert!(project.refusal(&new(Kind::Class, "zz_monk")).contains("mossroot_loot.toml: it is read-only"));

    let template = "templates/prop/prop.toml";
    project.write(template, project.text(template).replace("shield = 10", "sheild = 10"));
    assert!(project.refusal(&new(Kind::Prop, "zz_urn")).contains("would have had faults"));
    project.write("content/broken.toml", "[monster.oops]");
    assert!(project.refusal(&new(Kind::Monster, "zz_hound")).contains("mend the content first"));
}
