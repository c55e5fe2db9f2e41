//! Kills the real game while a bot plays it, and checks where it comes back.

use std::hash::{BuildHasher, RandomState};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::boot;
use crate::engine::Sandbox;
use crate::log::Log;
use crate::project::Project;
use crate::setup::Godot;

/// Boots the main scene, and prints `report TICK SEED STANDING` as the run moves.
const REPORTER: &str = "res://tests/saves/run_reporter.gd";
/// A second between saves, and half of one for the write that was under way.
const MOST_LOST_TICKS: u32 = 45;
const LONGEST_LAUNCH: Duration = Duration::from_secs(120);
const LONGEST_LIFE_MS: u64 = 3000;

struct Sighting {
    tick: u32,
    seed: String,
    /// `sound` if the run's commands replay to it, then `playing` or `ended`.
    standing: String,
}

fn sighting(line: &str) -> Option<Sighting> {
    let mut words = line.strip_prefix("report ")?.split(' ');
    Some(Sighting {
        tick: words.next()?.parse().ok()?,
        seed: words.next()?.into(),
        standing: words.next()?.into(),
    })
}

pub fn check(project: &Project, godot: &Godot, kills: u32) -> Result<()> {
    let (sandbox, dice) = (Sandbox::new()?, RandomState::new());
    let data_dir = sandbox.path().join("data");
    let launch = |flags: &[&str], life_ms: u64| {
        let mut game = sandbox.godot(godot, project);
        game.args(["--script", REPORTER, "--", "--data-dir"]).arg(&data_dir).args(flags);
        live_and_die(sandbox.confine(&mut game), Duration::from_millis(life_ms), LONGEST_LAUNCH)
    };
    let start_run = || launch(&["--autoplay", "band"], LONGEST_LIFE_MS);
    let (mut before, mut most_lost, mut played) = (start_run()?, 0, 0);
    for kill in 1..=kills {
        // With no flags, as a player would open it.
        let after = launch(&[], dice.hash_one(kill) % LONGEST_LIFE_MS)?;
        most_lost = most_lost.max(judge(&before, &after[0]).with_context(|| format!("after kill {kill}"))?);
        played += before[before.len() - 1].tick - before[0].tick;
        before = if after[after.len() - 1].standing == "ended" { start_run()? } else { after };
    }
    ensure!(played > 0, "the bot never played");
    println!("{kills} kills in {played} ticks of play, each resumed; at most {most_lost} ticks lost");
    Ok(())
}

/// Kills a game that prints the same reports as `REPORTER`, and has it come back and play on.
pub fn once(launch: impl Fn() -> Command, life: Duration, longest_launch: Duration) -> Result<()> {
    let before = live_and_die(&mut launch(), life, longest_launch).context("before the kill")?;
    let after = live_and_die(&mut launch(), life, longest_launch).context("after the kill")?;
    let lost = judge(&before, &after[0])?;
    let (killed_at, last) = (before[before.len() - 1].tick, after[after.len() - 1].tick);
    ensure!(last > killed_at, "the run was killed at tick {killed_at}, and then got only to {last}");
    println!("killed at tick {killed_at}, resumed with {lost} ticks lost, and played on to {last}");
    Ok(())
}

/// Returns the ticks lost.
fn judge(before: &[Sighting], resumed: &Sighting) -> Result<u32> {
    let (began, killed_at) = (before[0].tick, before[before.len() - 1].tick);
    let lost = killed_at.saturating_sub(resumed.tick);
    ensure!(resumed.seed == before[0].seed, "another run was started");
    ensure!(resumed.standing == "sound", "the resumed run is not what its commands lead to");
    ensure!(
        resumed.tick >= began && lost <= MOST_LOST_TICKS,
        "the game began at tick {began}, was killed at {killed_at} and came back at {}",
        resumed.tick
    );
    Ok(lost)
}

/// Kills the game `life` after it first shows its run. Returns at least that one sighting.
fn live_and_die(game: &mut Command, life: Duration, longest_launch: Duration) -> Result<Vec<Sighting>> {
    let (reader, writer) = std::io::pipe()?;
    let mut child = game.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The command holds the pipe's writing end open until given something else.
    game.stdout(Stdio::null()).stderr(Stdio::null());
    let (shown, first_sighting) = mpsc::channel();
    let listener = std::thread::spawn(move || {
        let lines = BufReader::new(reader).split(b'\n').map_while(Result::ok).map(|bytes| Log::plain(&bytes));
        lines.inspect(|line| _ = sighting(line).map(|_| shown.send(()))).collect::<Vec<_>>()
    });
    if first_sighting.recv_timeout(longest_launch).is_ok() {
        std::thread::sleep(life);
    }
    let was_alive = child.try_wait()?.is_none();
    child.kill()?;
    child.wait()?;
    let lines = listener.join().ok().context("the game's output was lost")?;
    let sightings: Vec<_> = lines.iter().filter_map(|line| sighting(line)).collect();
    let is_other = |line: &String| sighting(line).is_none() && !boot::is_container_slip(line);
    let rest: Vec<_> = lines.into_iter().filter(is_other).collect();
    rest.iter().filter(|line| line.starts_with("driver: ")).for_each(|line| println!("{line}"));
    ensure!(
        was_alive && !sightings.is_empty(),
        "the game showed no run, or ended by itself:\n{}",
        rest.join("\n")
    );
    Log { lines: rest, status: Default::default() }.check()?;
    Ok(sightings)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[cfg(unix)]
    #[rstest]
    #[case("echo report 190 7 sound; echo report 230 7 playing", None)]
    #[case("echo report 190 7 sound", Some("got only to 190"))]
    #[case("echo report 0 8 sound", Some("another run"))]
    #[case("echo ERROR: boom; echo report 230 7 sound", Some("boom"))]
    #[case("exit", Some("showed no run"))]
    fn a_killed_game_must_come_back_and_play_on(#[case] second_life: &str, #[case] reason: Option<&str>) {
        let home = tempfile::tempdir().unwrap();
        let first_life = "touch save; echo report 100 7 sound; echo report 200 7 playing";
        let launch = || {
            let mut game = Command::new("sh");
            let script = format!("if [ -e save ]; then {second_life}; else {first_life}; fi; exec sleep 60");
            game.args(["-c", &script]).current_dir(home.path());
            game
        };
        match (once(launch, Duration::from_millis(300), LONGEST_LAUNCH), reason) {
            (outcome, None) => outcome.unwrap(),
            (outcome, Some(reason)) => assert!(format!("{:#}", outcome.unwrap_err()).contains(reason)),
        }
    }

    #[rstest]
    #[case("report 170 7 sound", Some(30))]
    #[case("report 150 7 sound", None)]
    #[case("report 170 7 unsound", None)]
    #[case("report 170 8 sound", None)]
    fn only_the_same_run_a_moment_earlier_passes(#[case] resumed: &str, #[case] lost: Option<u32>) {
        let before = ["report 100 7 sound", "report 200 7 playing"].map(|line| sighting(line).unwrap());
        assert_eq!(judge(&before, &sighting(resumed).unwrap()).ok(), lost);
    }
}
