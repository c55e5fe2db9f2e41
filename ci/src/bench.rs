//! The benchmarks. The engine's are scripts in `godot/tests/bench`, played on the Linux export.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use xshell::cmd;

use crate::boot;
use crate::engine::{Sandbox, Screen};
use crate::export::{self, LAUNCHER, LINUX_FOLDER};
use crate::project::Project;

type BenchMeasure = fn(&mut Rig) -> Result<Vec<BenchRow>>;

const CORE: &str = "core";
const MEASURES: &[(&str, BenchMeasure)] = &[
    ("frames", frames),
    ("stairs", stairs),
    ("draws", draws),
    ("launch", launch),
    ("memory", memory),
    ("sheets", sheets),
    ("size", size),
];
/// Each frame counts at its median over so many plays of a fight, each in a new process.
const PLAYS: usize = 3;
const LAUNCHES: usize = 5;
/// How far above the third cycle's a count may go and be flat.
const FLAT_PERCENT: u64 = 1;

struct BenchRow {
    measure: String,
    reach: &'static str,
    measured: String,
    /// `None` for a figure that has no reach.
    is_met: Option<bool>,
}

fn row(measure: impl Into<String>, reach: &'static str, measured: String, is_met: bool) -> BenchRow {
    BenchRow { measure: measure.into(), reach, measured, is_met: (!reach.is_empty()).then_some(is_met) }
}

/// A miss is a figure, not an error.
pub fn run(project: &Project, filter: &str, harness_args: &[OsString]) -> Result<()> {
    let names: Vec<_> = [CORE].into_iter().chain(MEASURES.iter().map(|(name, _)| *name)).collect();
    ensure!(
        names.iter().any(|name| name.contains(filter)),
        "no benchmark has `{filter}` in its name: {}",
        names.join(", ")
    );
    if CORE.contains(filter) {
        cmd!(project.sh, "cargo bench -p hollowdeep-tests --bench core -- {harness_args...}").run()?;
    }
    let mut rig = Rig { project, home: Sandbox::new()?, fights: Vec::new() };
    let mut rows = Vec::new();
    for (name, measure) in MEASURES.iter().filter(|(name, _)| name.contains(filter)) {
        rows.extend(measure(&mut rig).with_context(|| format!("cannot measure {name}"))?);
    }
    if !rows.is_empty() {
        println!("\n| Measure | Reach | Measured | Verdict |\n|---|---|---|---|");
    }
    for BenchRow { measure, reach, measured, is_met } in rows {
        let verdict = is_met.map_or("", |is_met| if is_met { "Met" } else { "Missed" });
        println!("| {measure} | {reach} | {measured} | {verdict} |");
    }
    Ok(())
}

/// The export, unpacked in a home of its own once a benchmark wants it.
struct Rig<'a> {
    project: &'a Project,
    home: Sandbox,
    fights: Vec<Value>,
}

impl Rig<'_> {
    fn package(&self) -> Result<PathBuf> {
        let (home, package) = (self.home.path(), self.home.path().join(LINUX_FOLDER));
        if !package.exists() {
            export::linux(self.project)?;
            let archive = export::linux_archive(self.project);
            cmd!(self.project.sh, "tar -xzf {archive} -C {home}").quiet().run()?;
        }
        Ok(package)
    }

    /// The boss of each. A run is saved at its door.
    fn fights(&mut self) -> Result<Vec<String>> {
        if self.fights.is_empty() {
            let fights = self.play("boss_saves", None, Screen::Headless)?;
            self.fights = fights.as_array().context("the script that saves them listed no fights")?.clone();
            self.fights.iter().for_each(|fight| println!("{fight}"));
        }
        let bosses = self.fights.iter().map(|fight| fight["boss"].as_str().map(String::from));
        bosses.collect::<Option<_>>().context("a fight has no boss")
    }

    /// Starts the game on a copy of that boss's save, and returns what the script measured.
    fn play(&self, script: &str, boss: Option<&str>, screen: Screen) -> Result<Value> {
        let (sh, home, package) = (&self.project.sh, self.home.path(), self.package()?);
        let (data, result) = (home.join("data"), home.join("result.json"));
        sh.remove_path(&data)?;
        sh.remove_path(&result)?;
        if let Some(saves) = boss.map(|boss| home.join(boss)) {
            cmd!(sh, "cp -r {saves} {data}").quiet().run()?;
        }
        let path = self.project.godot_dir().join(format!("tests/bench/{script}.gd"));
        sh.write_file(package.join("override.cfg"), format!("[autoload]\nBench={path:?}\n"))?;

        let mut game = screen.command(sh, &package.join(LAUNCHER))?;
        game.env_remove("LD_LIBRARY_PATH").env("HOLLOWDEEP_BENCH", home);
        if script == "fight" {
            // Mesa's software renderer then takes every call and fills no pixel.
            game.env("LP_NO_RAST", "1");
        }
        if script == "cycles" {
            // Left to itself, glibc keeps up to 20 MB of freed blocks, in which growth would not show.
            game.envs(["MALLOC_MMAP_THRESHOLD_", "MALLOC_TRIM_THRESHOLD_"].map(|name| (name, "65536")));
        }
        // The view of a 1080 x 2400 phone. Should the script not load, nothing else would end the game.
        game.args(["--resolution", "270x600", "--fixed-fps", "60", "--quit-after", "60000"]);
        let mut log = self.home.run_quietly(game.args(["--", "--data-dir"]).arg(data))?;
        log.lines.retain(|line| !boot::is_container_slip(line) && !line.contains(boot::NO_VSYNC));
        // After that slip, a child that comes back to its container finds the connections still there.
        log.lines.retain(|line| !line.contains("_changed' is already connected to given callable '' in"));
        log.check().with_context(|| format!("{script}.gd does not play cleanly"))?;
        let written = sh.read_file(result).with_context(|| format!("{script}.gd did not finish"))?;
        Ok(serde_json::from_str(&written)?)
    }
}

fn numbers(list: &Value) -> Result<Vec<u64>> {
    let numbers = list.as_array().and_then(|list| list.iter().map(Value::as_u64).collect::<Option<Vec<_>>>());
    numbers.filter(|numbers| !numbers.is_empty()).with_context(|| format!("no list of counts: {list}"))
}

/// The least value that so many in a hundred do not exceed.
fn percentile(values: &[u64], percent: usize) -> u64 {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
}

fn milliseconds(microseconds: u64) -> String {
    format!("{:.2} ms", microseconds as f64 / 1e3)
}

fn median_frames(plays: &[Vec<u64>]) -> Result<Vec<u64>> {
    ensure!(plays.iter().all(|play| play.len() == plays[0].len()), "the plays of one fight differ");
    let median = |frame| percentile(&plays.iter().map(|play| play[frame]).collect::<Vec<_>>(), 50);
    Ok((0..plays[0].len()).map(median).collect())
}

fn frames(rig: &mut Rig) -> Result<Vec<BenchRow>> {
    let mut fights = Vec::new();
    for boss in rig.fights()? {
        let play = |_| numbers(&rig.play("fight", Some(&boss), Screen::Headless)?["microseconds"]);
        let times = median_frames(&(0..PLAYS).map(play).collect::<Result<Vec<_>>>()?)?;
        let [p50, p99, worst] = [50, 99, 100].map(|percent| percentile(&times, percent));
        let at = times.iter().position(|&time| time == worst).unwrap_or(0);
        let [p50_ms, p99_ms, worst_ms] = [p50, p99, worst].map(milliseconds);
        println!("{boss}: p50 {p50_ms}, p99 {p99_ms}, worst {worst_ms} (frame {at} of {})", times.len());
        fights.push((boss, p50, p99, worst));
    }
    let (boss, p50, p99, _) = fights.iter().max_by_key(|fight| fight.2).context("there is no fight")?;
    let (worst_boss, .., worst) = fights.iter().max_by_key(|fight| fight.3).context("there is no fight")?;
    Ok(vec![
        row(format!("A frame of the busiest fight (`{boss}`), median"), "", milliseconds(*p50), true),
        row("The same at p99", "1.5 ms", milliseconds(*p99), *p99 <= 1500),
        row(
            format!("The worst frame of any fight (`{worst_boss}`)"),
            "8 ms",
            milliseconds(*worst),
            *worst <= 8000,
        ),
    ])
}

fn stairs(rig: &mut Rig) -> Result<Vec<BenchRow>> {
    let plays = (0..PLAYS).map(|_| rig.play("floors", None, Screen::Headless)).collect::<Result<Vec<_>>>()?;
    let mut worst = Vec::new();
    for floor in 0..plays[0].as_array().map_or(0, Vec::len) {
        let times =
            median_frames(&plays.iter().map(|play| numbers(&play[floor])).collect::<Result<Vec<_>>>()?)?;
        let long: Vec<_> = times.iter().filter(|&&time| time > 2000).collect();
        println!("descent {floor}: frames over 2 ms, in µs: {long:?}");
        worst.push(percentile(&times, 100));
    }
    ensure!(!worst.is_empty(), "no stairs were taken");
    let [median, most] = [50, 100].map(|percent| percentile(&worst, percent));
    let measured = format!("{}; {} in the median descent", milliseconds(most), milliseconds(median));
    Ok(vec![row(format!("The worst frame of {} descents", worst.len()), "8 ms", measured, most <= 8000)])
}

fn draws(rig: &mut Rig) -> Result<Vec<BenchRow>> {
    let mut fights = Vec::new();
    for boss in rig.fights()? {
        let calls = numbers(&rig.play("fight", Some(&boss), Screen::Virtual)?["draw_calls"])?;
        let [median, most] = [50, 100].map(|percent| percentile(&calls, percent));
        ensure!(median > 0, "nothing was drawn");
        println!("{boss}: {median} draw calls in the median frame, {most} at most");
        fights.push((most, median, boss));
    }
    let (most, median, boss) = fights.into_iter().max().context("there is no fight")?;
    let measure = format!("Most draw calls in a frame of any fight (`{boss}`)");
    Ok(vec![row(measure, "60", format!("{most}; median {median}"), most <= 60)])
}

fn launch(rig: &mut Rig) -> Result<Vec<BenchRow>> {
    let boss = rig.fights()?.pop();
    let launch = |_| numbers(&rig.play("launch", boss.as_deref(), Screen::Virtual)?);
    let times = (0..=LAUNCHES).map(launch).collect::<Result<Vec<_>>>()?.concat();
    // The first fills the shader caches, as the session that began the run would have.
    let (first, median) = (times[0], percentile(&times[1..], 50));
    let measured = format!("{:.2} s; the first launch {:.2} s", median as f64 / 1e3, first as f64 / 1e3);
    Ok(vec![row("Launch to a resumed run, median", "0.7 s", measured, median <= 700)])
}

fn is_flat(counts: &[u64]) -> bool {
    counts[2..].iter().all(|count| count * 100 <= counts[2] * (100 + FLAT_PERCENT))
}

fn memory(rig: &mut Rig) -> Result<Vec<BenchRow>> {
    let cycles = rig.play("cycles", None, Screen::Headless)?;
    let count = |(name, measure): (&str, &str)| {
        let counts = numbers(&cycles[name])?;
        println!("{name}: {counts:?}");
        let (most, last) = (percentile(&counts[2..], 100), counts[counts.len() - 1]);
        let measured = format!("{} after the third, {most} at most, {last} at the end", counts[2]);
        let measure = format!("{measure} over {} Haven-to-run cycles", counts.len());
        Ok(match name {
            "kilobytes" => {
                row(measure, "Flat, and under 100 MB", measured, is_flat(&counts) && most < 100_000)
            }
            _ => row(measure, "Flat", measured, is_flat(&counts)),
        })
    };
    [("kilobytes", "Memory (kB)"), ("nodes", "Nodes"), ("objects", "Objects")]
        .into_iter()
        .map(count)
        .collect()
}

fn sheets(rig: &mut Rig) -> Result<Vec<BenchRow>> {
    let home = rig.home.path();
    cmd!(rig.project.sh, "cp -r content {home}").quiet().run()?;
    let costs = rig.play("sheets", None, Screen::Headless)?;
    let measures = [
        ("stash", "stash: its sheet with 1,000 pieces, against 100"),
        ("history", "history: the Deeds with 50 runs, against 5"),
        ("charm", "charms: their page of the Codex"),
        ("line", "lines: entering the Haven and visiting the smith"),
    ];
    let compare = |(thing, measure): (&str, &str)| {
        let [usual, large] = numbers(&costs[thing])?[..] else { bail!("{thing} was not timed twice") };
        let measured = format!("{:.1}× ({})", large as f64 / usual as f64, milliseconds(large));
        Ok(row(format!("Ten times the {measure}"), "12×", measured, large <= 12 * usual))
    };
    measures.into_iter().map(compare).collect()
}

fn size(rig: &mut Rig) -> Result<Vec<BenchRow>> {
    let project = rig.project;
    export::packs(project)?;
    let library = format!("godot/bin/release/{DLL_PREFIX}hollowdeep_bridge{DLL_SUFFIX}");
    let stripped = rig.home.path().join("library");
    cmd!(project.sh, "strip -s -o {stripped} {library}").quiet().run()?;
    let bytes =
        project.root.join("dist/hollowdeep-android.pck").metadata()?.len() + stripped.metadata()?.len();
    let measured = format!("{:.1} MB", bytes as f64 / 1e6);
    Ok(vec![row("Phone pack plus stripped library", "35 MB", measured, bytes <= export::MOST_PHONE_BYTES)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_values_that_were_measured() {
        let values: Vec<_> = (1..=200).rev().collect();
        assert_eq!([50, 99, 100].map(|percent| percentile(&values, percent)), [100, 198, 200]);
    }

    #[test]
    fn a_slow_frame_counts_only_if_most_plays_have_it() {
        assert_eq!(median_frames(&[vec![9, 9], vec![1, 8], vec![2, 1]]).unwrap(), [2, 8]);
        assert!(median_frames(&[vec![1], vec![1, 1]]).is_err());
    }

    #[test]
    fn only_growth_after_the_third_cycle_is_not_flat() {
        assert!(is_flat(&[10, 500, 1000, 1010, 990]));
        assert!(!is_flat(&[1000, 1000, 1000, 1011, 1000]));
    }
}
