//! Settings, backups and exports, on disks that fill up and lose power.

mod backups;
mod exports;
mod json_crashes;
mod json_reading;
mod moving;
mod shared_folder;
#[allow(dead_code, reason = "the save's tests use the rest")]
#[path = "../../../save/tests/saves/simulated_disk.rs"]
mod simulated_disk;

use std::sync::Arc;

use hollowdeep_core::rng::{FloorSeed, Rng, Stream};
use hollowdeep_storage::{JsonFile, Object};
use serde_json::{Value, json};

use self::simulated_disk::SimulatedDisk;

const FILE: &str = "settings.json";
const COPY: &str = "settings.json.good";
/// How many ways each power cut is allowed to turn out.
const REBOOTS: usize = 24;

fn object(value: Value) -> Object {
    value.as_object().unwrap().clone()
}

fn defaults() -> Object {
    object(json!({ "flashes": true, "game_speed": 100, "language": "", "seen": {}, "taught": [] }))
}

/// Differs from the defaults in every key.
fn chosen() -> Object {
    object(
        json!({ "flashes": false, "game_speed": 70, "language": "es", "seen": { "codex": 3 }, "taught": ["bag"] }),
    )
}

/// Opens the settings, and waits for whatever that mends.
fn open(disk: &Arc<SimulatedDisk>) -> JsonFile {
    let file = JsonFile::open(disk.clone(), FILE, &defaults()).unwrap();
    file.flush();
    file
}

fn chosen_bytes() -> Vec<u8> {
    serde_json::to_vec_pretty(&chosen()).unwrap()
}

fn dice() -> Rng {
    FloorSeed { seed: 1, depth: 0, way: 0 }.stream(Stream::Proc)
}
