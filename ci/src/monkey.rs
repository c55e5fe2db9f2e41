//! Lets the monkey of godot/tests/monkey loose on the real game.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::engine::Sandbox;
use crate::project::Project;
use crate::setup::Godot;

/// A slow phone's rate, at which sheets and fades take the fewest frames.
const FPS: &str = "20";
/// Each fault that the monkey can plant, and what its failure must say.
const PLANTED_FAULTS: [(&str, &str); 3] =
    [("dead_end", "no way out"), ("script_error", "the engine logged"), ("lost_save", "the save holds")];

pub fn short(project: &Project, godot: &Godot) -> Result<()> {
    let sandbox = Sandbox::new()?;
    sandbox.run(&mut monkey_command(&sandbox, project, godot, ["0", "2000", "340", ""]))?.check_tests()
}

/// Shows that the monkey can fail, and then sends it everywhere. `HOLLOWDEEP_MONKEY=SEED` plays one leg again.
pub fn long(project: &Project, godot: &Godot) -> Result<()> {
    let sandbox = Sandbox::new()?;
    let run = |words: [&str; 4]| sandbox.run(&mut monkey_command(&sandbox, project, godot, words));
    if let Ok(seed) = std::env::var("HOLLOWDEEP_MONKEY") {
        ensure!(seed.parse::<u32>().is_ok(), "HOLLOWDEEP_MONKEY must be a seed, not `{seed}`");
        return run([seed.as_str(), "1", "1000", ""])?.check_tests();
    }
    for (plant, finding) in PLANTED_FAULTS {
        let log =
            sandbox.run_quietly(&mut monkey_command(&sandbox, project, godot, ["0", "1", "400", plant]))?;
        let is_found =
            log.lines.iter().any(|line| line.starts_with("FAIL  seed 0") && line.contains(finding));
        ensure!(is_found && !log.status.success(), "the monkey missed a planted {plant}");
        println!("a planted {plant} is found");
    }
    // Half are drags, so this many hold 100,000 touches, fingers, Backs, pauses and resizes.
    run(["0", "205000", "1000", "everywhere"])?.check_tests()
}

/// `words` are the first seed, the inputs, the inputs of a leg, and a demand.
fn monkey_command(sandbox: &Sandbox, project: &Project, godot: &Godot, words: [&str; 4]) -> Command {
    let mut command = sandbox.godot(godot, project);
    command.args(["--fixed-fps", FPS, "--script", "res://tests/monkey/run_monkey.gd", "--"]);
    command.args(words.into_iter().filter(|word| !word.is_empty()));
    command
}
