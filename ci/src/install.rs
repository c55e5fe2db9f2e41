//! Installs the designer's command as a stranger would, and has it play.

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::cross;
use crate::project::Project;

pub fn check(project: &Project) -> Result<()> {
    let (sh, scratch) = (&project.sh, tempfile::tempdir()?);
    let (clone, root) = (sh.create_dir(scratch.path().join("hollowdeep"))?, scratch.path().join("installed"));
    // The last commit in a repository of its own, since cargo cannot fetch from a shallow checkout.
    let files = cmd!(sh, "git archive HEAD").output()?.stdout;
    cmd!(sh, "tar -x -C {clone}").stdin(files).quiet().run()?;
    let git = || cmd!(sh, "git -C {clone} -c user.name=xtask -c user.email= -c commit.gpgsign=false").quiet();
    git().args(["init", "--quiet"]).run()?;
    git().args(["add", "--all", "--force"]).run()?;
    git().args(["commit", "--quiet", "--no-verify", "--message", "Copy"]).run()?;

    // A new folder each time: cargo takes a git checkout never to change, and would install an earlier one's build.
    let target = scratch.path().join("target");
    let (url, unoptimised) = (format!("file://{}", clone.display()), cross::unoptimised());
    cmd!(sh, "cargo install --git {url} hollowdeep --locked --root {root}")
        .args(["--debug", "--target-dir"])
        .arg(target)
        .args(unoptimised)
        .env("CARGO_INCREMENTAL", "0")
        .run()?;
    sh.remove_path(clone)?;

    let _away = sh.push_dir(&root);
    let installed = root.join("bin/hollowdeep");
    cmd!(sh, "{installed} content check").run()?;
    let run = cross::report(cmd!(sh, "{installed} run --world mossroot --class warden --seed 1 --bot band"))?;
    ensure!(cross::has_ended(&run), "the run did not end: {run}");
    println!("The installed command plays: {run}");
    Ok(())
}
