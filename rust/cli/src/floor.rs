//! `hollowdeep floor`.

use hollowdeep_core::{
    content::{Content, WorldDef},
    floor::{self, WALKABLE},
    geom::Cell,
    rng::FloorSeed,
};
use miette::{IntoDiagnostic, Result, ensure, miette};
use serde_json::json;

use crate::output::{Output, Seeds, progress};

#[derive(clap::Args)]
pub struct FloorArgs {
    #[arg(long)]
    world: String,
    #[command(flatten)]
    seeds: Seeds,
    /// From 1 at the top, boss floors counted
    #[arg(long)]
    floor: u8,
    /// Which way down was taken. A boss floor is the same by either
    #[arg(long, default_value_t = 0)]
    way: u8,
}

pub fn run(args: &FloorArgs, content: &Content, output: Output) -> Result<()> {
    let world = content.find::<WorldDef>(&args.world).into_diagnostic()?;
    ensure!(args.way <= 1, "--way is 0 or 1, not {}", args.way);
    let bar = progress(args.seeds.count);
    for seed in bar.wrap_iter(args.seeds.range()?) {
        let floor = floor::generate(content, world, FloorSeed { seed, depth: args.floor, way: args.way })
            .ok_or_else(|| {
                miette!("{world} has floors 1 to {}, not {}", content[world].floors.len(), args.floor)
            })?;
        let pair = |cell: Cell| [cell.col, cell.row];
        let record = json!({
            "seed": seed,
            "rows": floor.glyph_rows(),
            "walkable": WALKABLE,
            "entry": pair(floor.entry),
            "stairs": pair(floor.stairs),
            "omen": floor.omen,
            "reward": floor.reward,
        });
        bar.suspend(|| {
            output.emit(&record, || format!("{world}, seed {seed}, floor {}\n{floor}", args.floor))
        })?;
    }
    bar.finish_and_clear();
    Ok(())
}
