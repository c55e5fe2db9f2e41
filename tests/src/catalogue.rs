//! A catalogue of the live content's floors, so that a diff shows what an edit did to them. It binds nothing, and
//! may be renewed at any time.

use hollowdeep_core::{
    content::{Content, WorldDef},
    floor,
    id::Id,
    rng::FloorSeed,
};

use crate::snapshot::{SnapshotError, Snapshots};

const FOLDER: &str = "catalogue";
const FIRST_FLOORS: u64 = 4;
const WHOLE_SEED: u64 = 101;

/// Every floor that a run of `seed` can come to, by either way down.
pub fn places(world: &WorldDef, seed: u64) -> impl Iterator<Item = FloorSeed> {
    let floors = world.floors_by_depth();
    floors.flat_map(move |(floor, depth)| (0..floor.ways()).map(move |way| FloorSeed { seed, depth, way }))
}

/// A floor's heading, and its picture.
pub fn picture(content: &Content, world: Id<WorldDef>, place: FloorSeed) -> (String, String) {
    let floor = floor::generate(content, world, place).expect("the world has that floor");
    (format!("{world} seed {} floor {} way {}", place.seed, place.depth, place.way), floor.to_string())
}

fn page(content: &Content, world: Id<WorldDef>) -> String {
    let firsts = (1..=FIRST_FLOORS).map(|seed| FloorSeed { seed, depth: 1, way: 0 });
    let pictures =
        firsts.chain(places(&content[world], WHOLE_SEED)).map(|place| picture(content, world, place));
    pictures.map(|(heading, picture)| format!("{heading}\n{picture}\n")).collect()
}

/// The first way in which the catalogue in `tests` is not that of `content`.
pub fn difference(tests: Snapshots, content: &Content) -> Result<Option<String>, SnapshotError> {
    let (listed, worlds) =
        (tests.list(FOLDER)?, content.worlds.ids().map(|id| id.to_string()).collect::<Vec<_>>());
    if listed != worlds {
        return Ok(Some(format!("it has the worlds {listed:?}, and the content has {worlds:?}")));
    }
    for world in content.worlds.ids() {
        if let Some(difference) = tests.difference(&format!("{FOLDER}/{world}.txt"), &page(content, world))? {
            return Ok(Some(difference));
        }
    }
    Ok(None)
}

pub fn renew(tests: Snapshots, content: &Content) -> Result<(), SnapshotError> {
    tests.remove_folder(FOLDER)?;
    for world in content.worlds.ids() {
        tests.write(&format!("{FOLDER}/{world}.txt"), &page(content, world))?;
    }
    Ok(())
}
