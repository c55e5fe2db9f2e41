//! The balance gates and bands, and the committed summary of their runs. See docs/balance.md.

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;

const SUMMARY: &str = "tests/balance.jsonl";
const REPORT: &str = "target/balance.html";

fn balance(project: &Project, args: &[&str]) -> Result<()> {
    let summary = ["--summary", SUMMARY, "--report", REPORT];
    Ok(cmd!(project.sh, "cargo run --release -p hollowdeep -- balance {summary...} {args...}").run()?)
}

/// Plays what the summary lacks, and writes it there.
pub fn renew(project: &Project) -> Result<()> {
    balance(project, &["--parts", "bands,ladder,spending,choices,footwork,worth,careful"])
}

/// Plays a sample of the summary again, and whatever it lacks, and writes nothing to it.
pub fn check(project: &Project) -> Result<()> {
    let commit = cmd!(project.sh, "git rev-parse HEAD").read()?;
    balance(project, &["--audit", &commit])
}

pub fn world_or_bot(project: &Project) -> Result<()> {
    balance(project, &["--parts", "planner", "--minutes", "28"])
}

pub fn each_purchase(project: &Project) -> Result<()> {
    apart(project, "purchases", "purchases")
}

pub fn long_game(project: &Project) -> Result<()> {
    apart(project, "campaign,rungs,callings,unlocks", "long-game")
}

/// For parts whose summary is too large to commit. They go on from a file of their own.
fn apart(project: &Project, parts: &str, name: &str) -> Result<()> {
    let (summary, report) = (format!("target/{name}.jsonl"), format!("target/{name}.html"));
    let args = ["--parts", parts, "--summary", &summary, "--report", &report];
    Ok(cmd!(project.sh, "cargo run --release -p hollowdeep -- balance {args...}").run()?)
}
