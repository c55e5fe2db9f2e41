//! House rules as tests. Each checker is also shown a planted violation.

use std::{collections::BTreeSet, fs, hint::black_box, process};

use hollowdeep_core::{content::Key, run::*};
use hollowdeep_tests::{cheats, game, id, kept, monkey::Monkey, root, sources};
use rstest::rstest;
use serde_json::{Value, json};
use serde_reflection::Registry;

/// None of these brings a clock, entropy or an engine with the features that the core asks for.
const CORE_MAY_USE: [&str; 9] =
    ["bincode", "blake3", "rand_core", "rand_pcg", "schemars", "serde", "serde_json", "thiserror", "toml"];

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

fn workspace_packages() -> Vec<Value> {
    let mut cargo = process::Command::new(env!("CARGO"));
    let output =
        cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(root()).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    metadata["packages"].as_array().unwrap().clone()
}

fn forbidden_dependencies(packages: &[Value]) -> Vec<String> {
    let mut found = Vec::new();
    for package in packages {
        let user = package["name"].as_str().unwrap();
        for dependency in package["dependencies"].as_array().unwrap() {
            let name = dependency["name"].as_str().unwrap();
            let in_core = user == "hollowdeep-core" && dependency["kind"].is_null();
            let is_engine = name.starts_with("godot") || name == "hollowdeep-bridge";
            if (in_core && !CORE_MAY_USE.contains(&name)) || (is_engine && user != "hollowdeep-bridge") {
                found.push(format!("{user} uses {name}"));
            }
        }
    }
    found
}

#[test]
fn the_core_uses_only_pure_crates_and_only_the_bridge_knows_godot() {
    let packages = &workspace_packages();
    assert_eq!(forbidden_dependencies(packages), [""; 0]);
    for (user, name) in [("hollowdeep-core", "rand"), ("hollowdeep-bots", "godot")] {
        let mut planted = packages.iter().find(|package| package["name"] == user).unwrap().clone();
        planted["dependencies"].as_array_mut().unwrap().push(json!({ "name": name }));
        assert_eq!(forbidden_dependencies(&[planted]), [format!("{user} uses {name}")]);
    }
}

/// Of the crates that only a designer needs, those that the bridge links by way of any other.
fn tools_in_the_bridge(packages: &[Value]) -> Vec<&'static str> {
    let lock: Value = toml::from_str(&read("Cargo.lock")).unwrap();
    let (mut open, mut linked) = (vec!["hollowdeep-bridge"], BTreeSet::new());
    while let Some(name) = open.pop() {
        if !linked.insert(name) {
            continue;
        }
        // The lock file lists our own crates' test and build dependencies among the rest.
        if let Some(ours) = packages.iter().find(|package| package["name"] == name) {
            // A release asks the bridge for no feature, so only a default could bring in an optional crate.
            let is_bare = name == "hollowdeep-bridge" && ours["features"]["default"].is_null();
            let is_linked = |used: &&Value| used["kind"].is_null() && !(is_bare && used["optional"] == true);
            let normal = ours["dependencies"].as_array().unwrap().iter().filter(is_linked);
            open.extend(normal.map(|used| used["name"].as_str().unwrap()));
            continue;
        }
        for theirs in lock["package"].as_array().unwrap().iter().filter(|package| package["name"] == name) {
            let used = theirs["dependencies"].as_array().into_iter().flatten();
            open.extend(used.filter_map(|used| used.as_str()?.split(' ').next()));
        }
    }
    let tools = [
        "asefile",
        "hollowdeep-balance",
        "hollowdeep-painter",
        "hollowdeep-proofs",
        "hollowdeep-sprites",
        "rayon",
        "rayon-core",
    ];
    tools.into_iter().filter(|tool| linked.contains(tool)).collect()
}

#[test]
fn the_phone_library_links_no_proofs_balance_or_rayon() {
    let mut packages = workspace_packages();
    assert_eq!(tools_in_the_bridge(&packages), [""; 0]);
    let save = packages.iter_mut().find(|package| package["name"] == "hollowdeep-save").unwrap();
    save["dependencies"].as_array_mut().unwrap().push(json!({ "name": "hollowdeep-proofs" }));
    assert_eq!(tools_in_the_bridge(&packages), ["hollowdeep-proofs", "rayon", "rayon-core"]);
}

#[test]
fn only_the_editors_library_reads_aseprite_files() {
    let mut packages = workspace_packages();
    assert_eq!(tools_in_the_bridge(&packages), [""; 0]);
    let bridge = packages.iter_mut().find(|package| package["name"] == "hollowdeep-bridge").unwrap();
    bridge["features"]["default"] = json!(["editor"]);
    assert_eq!(tools_in_the_bridge(&packages), ["asefile", "hollowdeep-painter", "hollowdeep-sprites"]);
}

/// The compiler and clippy do the real work; this keeps them switched on.
#[rstest]
#[case("rust/core/src/lib.rs", "#![no_std]")]
#[case("rust/core/src/lib.rs", "#![forbid(unsafe_code)]")]
#[case("rust/core/src/lib.rs", "#![deny(clippy::float_arithmetic, clippy::disallowed_types)]")]
#[case("rust/core/src/sim/effects.rs", "#![deny(clippy::wildcard_enum_match_arm)]")]
#[case("rust/core/src/content/defs/effect_traits.rs", "#![deny(clippy::wildcard_enum_match_arm)]")]
#[case("rust/core/clippy.toml", "{ path = \"f32\"")]
#[case("rust/core/clippy.toml", "{ path = \"f64\"")]
#[case("rust/core/clippy.toml", "{ path = \"core::sync::atomic::AtomicU32\"")]
fn the_compiler_is_told_to_keep_the_core_pure(#[case] file: &str, #[case] setting: &str) {
    assert!(read(file).lines().any(|line| line.trim().starts_with(setting)));
}

fn checks_overflow(manifest: &str) -> bool {
    let manifest: Value = toml::from_str(manifest).unwrap();
    manifest["profile"]["release"]["overflow-checks"] == true
        && !manifest["profile"].to_string().contains("\"overflow-checks\":false")
}

/// `release_build` sees it happen.
#[test]
fn overflow_is_checked_in_release() {
    let manifest = read("Cargo.toml");
    assert!(checks_overflow(&manifest));
    assert!(!checks_overflow(&manifest.replace("overflow-checks = true", "")));
    assert!(!checks_overflow(&(manifest + "[profile.release.package.x]\noverflow-checks = false")));
}

/// A rule gives the lines of one rustfmt-formatted file that break it.
type Rule = fn(&str) -> Vec<&str>;

fn escapes_no_std(source: &str) -> Vec<&str> {
    let escapes = ["extern crate std", "clippy::float_arithmetic)", "allow(clippy::all"];
    source.lines().filter(|line| escapes.iter().any(|escape| line.contains(escape))).collect()
}

/// `Derived` is rebuilt on resuming, and the fixtures compare it after every command.
fn skips_a_field(source: &str) -> Vec<&str> {
    let fields = source.lines().zip(source.lines().skip(1));
    let skipped = fields.filter(|(above, _)| above.contains("serde(") && above.contains("skip"));
    skipped
        .map(|(_, field)| field)
        .filter(|field| !field.contains(": Derived,") && !field.contains("PhantomData"))
        .collect()
}

fn names_content(source: &str) -> Vec<&str> {
    // These have fixed ids, or ids that are also the names of kinds and fields.
    let exempt = ["status", "terrain", "rules", "haven", "reward"];
    // A keyword may share a status's id.
    let is_status = |key: Key| key.kind == "keyword" && game().statuses.ids().any(|id| id.name() == key.id);
    let is_id = |text: &str| {
        game()
            .entries()
            .any(|(key, _)| !exempt.contains(&key.kind) && text.parse() == Ok(key.id) && !is_status(key))
    };
    // A lint names the world's field `fork`, which is also the id of the room that it holds.
    let has_id = |line: &&str| line.replace("push((\"fork\"", "").split('"').skip(1).step_by(2).any(is_id);
    source.lines().filter(has_id).collect()
}

#[rstest]
#[case::no_std(escapes_no_std, "extern crate std;")]
#[case::no_floats(escapes_no_std, "#[allow(clippy::float_arithmetic)]")]
#[case::skip(skips_a_field, "    #[serde(default, skip)]\n    pub heat: i32,")]
#[case::content_id(names_content, "if monster.def == Id::of(\"cellar_rat\") {")]
fn the_cores_source_keeps_the_rule(#[case] rule: Rule, #[case] planted: &str) {
    assert_eq!(rule(planted).len(), 1, "the planted violation was missed");
    let files = sources("rust/core/src");
    assert!(files.len() > 40);
    for (name, source) in files {
        assert_eq!(rule(&source), [""; 0], "in {name}");
    }
}

/// Serde stores a `usize` as 64 bits, under whatever alias. So every such field must be one that is meant to be.
fn unexplained_wide_fields(layout: &Registry) -> Vec<String> {
    let holds_bits = ["Lcg64Xsh32", "Mask", "Row"];
    let mut found = Vec::new();
    for (name, container) in layout.iter().filter(|(name, _)| !holds_bits.contains(&name.as_str())) {
        let fields = json!(container).to_string().replace(r#"{"seed":"U64"}"#, "");
        if fields.contains("\"U64\"") || fields.contains("\"I64\"") {
            found.push(name.clone());
        }
    }
    found
}

#[test]
fn nothing_stored_is_a_usize() {
    type Index = usize;
    #[derive(serde::Serialize, serde::Deserialize)]
    struct Planted {
        seed: u64,
        places: Vec<Option<Index>>,
    }
    assert_eq!(unexplained_wide_fields(&kept::layout::of_stored_types().unwrap()), [""; 0]);
    assert_eq!(unexplained_wide_fields(&hollowdeep_tests::layout!(&(); Planted).unwrap()), ["Planted"]);
}

/// Of the steps in a stretch of random fighting, how many allocated and how many there were.
fn allocating_steps(besides: fn(&Run)) -> (u32, u32) {
    let (mut allocating, mut steps, mut kills) = (0, 0, 0);
    for (class, seed) in game().classes.ids().zip(0..) {
        let mut monkey = Monkey::new(seed);
        let mut run = monkey.start(id("mossroot"), class, seed);
        cheats::skip_down(&mut run, 0);
        for _ in 0..3000 {
            monkey.cheat(&mut run);
            let command = monkey.command(&run);
            let counted = allocation_counter::measure(|| {
                _ = run.apply(command);
                besides(&run);
            });
            if matches!(command, Command::Step(_)) && run.ending().is_none() {
                (allocating, steps) = (allocating + u32::from(counted.count_total > 0), steps + 1);
            }
        }
        kills += run.state().codex.kills();
    }
    assert!(kills > 40, "only {kills} kills");
    (allocating, steps)
}

/// A list that outgrows its room, or a first entry in the Codex, is the unusual case.
#[test]
fn a_tick_allocates_nothing_in_the_usual_case() {
    let (allocating, steps) = allocating_steps(|_| {});
    assert!(allocating * 100 < steps, "{allocating} of {steps} steps allocated");
    let (allocating, steps) = allocating_steps(|run| _ = black_box(run.events().to_vec()));
    assert!(allocating * 100 >= steps, "a planted allocation was missed");
}

#[test]
fn a_run_clones_cheaply() {
    let mut run = Monkey::new(1).start(id("mossroot"), id("warden"), 1);
    (0..4).for_each(|_| cheats::skip_down(&mut run, 0));
    let counted = allocation_counter::measure(|| _ = black_box(run.clone()));
    assert!((1..32).contains(&counted.count_total) && counted.bytes_total < 32 << 10, "{counted:?}");
}
