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
    balance(project, &["--parts", "bands,ladder,spending,choices,footwork,worth,careful,campaign"])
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
    // It is too large to commit, so it goes on from a file of its own.
    let args =
        ["--parts", "purchases", "--summary", "target/purchases.jsonl", "--report", "target/purchases.html"];
    Ok(cmd!(project.sh, "cargo run --release -p hollowdeep -- balance {args...}").run()?)
}
