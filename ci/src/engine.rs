//! Starts the engine: for a person, or unattended with its output kept.

use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;
use xshell::Shell;

use crate::log::Log;
use crate::project::{BuildProfile, COMMAND_VARIABLE, Project};
use crate::setup::{self, Godot, host};

/// An unattended engine that prints nothing for this long has hung.
const SILENCE_LIMIT: Duration = Duration::from_secs(15 * 60);
/// Godot holds back all that Gradle prints, and a first build downloads Gradle and its libraries.
const BUILD_SILENCE_LIMIT: Duration = Duration::from_secs(3 * 60 * 60);

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Desktop,
    Virtual,
    Headless,
}

impl Screen {
    /// A command that runs an engine binary on this screen.
    pub fn command(self, sh: &Shell, engine: &Path) -> Result<Command> {
        let mut command = Command::new(engine);
        match self {
            Self::Desktop => {}
            Self::Headless => _ = command.arg("--headless"),
            Self::Virtual => {
                host::require(sh, &host::XVFB)?;
                command = Command::new("xvfb-run");
                command.args(["--auto-servernum", "--server-args=-screen 0 1440x2560x24"]).arg(engine);
                command.args(["--display-driver", "x11", "--audio-driver", "Dummy"]);
            }
        }
        Ok(command)
    }
}

/// Builds, imports, and hands the terminal to the game or the editor.
pub fn open(
    project: &Project,
    screen: Screen,
    engine_args: &[OsString],
    game_args: &[OsString],
) -> Result<()> {
    let godot = setup::godot(&project.sh)?;
    project.build_bridge(BuildProfile::Debug)?;
    if let Err(error) = project.import(&godot) {
        // The editor is where a broken scene gets mended, and the rest of the game may still run.
        eprintln!("warning: {error:#}");
    }
    ensure!(
        screen != Screen::Desktop || has_display() || engine_args.iter().any(|arg| arg == "--headless"),
        "the game is built, but there is no display to show it on (DISPLAY and WAYLAND_DISPLAY are unset); \
         `cargo xtask play --xvfb` and `cargo xtask play --headless` run without one"
    );
    let mut command = screen.command(&project.sh, &godot.binary)?;
    command.arg("--path").arg(project.godot_dir()).args(engine_args).arg("--").args(game_args);
    // The game reads relative paths from there, and cmd and PowerShell do not set it.
    command.env("PWD", std::env::current_dir()?);
    if engine_args.iter().any(|arg| arg == "--editor") {
        command.env(COMMAND_VARIABLE, project.build_command()?);
    }
    let status = command.status().context("cannot start Godot")?;
    ensure!(status.success(), "Godot ended with {status}");
    Ok(())
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// A throwaway home for unattended runs, which must neither read nor touch a person's saves and settings.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Result<Self> {
        Ok(Self(TempDir::with_prefix("hollowdeep-").context("cannot make a temporary folder")?))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Headless Godot, on the project.
    pub fn godot(&self, godot: &Godot, project: &Project) -> Command {
        let mut command = Command::new(&godot.binary);
        command.args(["--headless", "--path"]).arg(project.godot_dir());
        command
    }

    /// Shows the output as it comes.
    pub fn run(&self, command: &mut Command) -> Result<Log> {
        capture(self.confine(command), SILENCE_LIMIT, |line| println!("{line}"))
    }

    /// As `run`, for an engine that waits on a platform's build.
    pub fn run_patiently(&self, command: &mut Command) -> Result<Log> {
        capture(self.confine(command), BUILD_SILENCE_LIMIT, |line| println!("{line}"))
    }

    pub fn run_quietly(&self, command: &mut Command) -> Result<Log> {
        capture(self.confine(command), SILENCE_LIMIT, |_| ())
    }

    pub fn confine<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        let homes: &[&str] = match std::env::consts::OS {
            "windows" => &["APPDATA"],
            "macos" => &["HOME"],
            _ => &["XDG_DATA_HOME", "XDG_CONFIG_HOME"],
        };
        // With RUST_BACKTRACE set, a debug bridge would take a backtrace in every call. A panic still prints one.
        command.env("RUST_LIB_BACKTRACE", "0");
        command.envs(homes.iter().map(|name| (name, self.path()))).env("GODOT_SILENCE_ROOT_WARNING", "1")
    }
}

fn capture(command: &mut Command, silence_limit: Duration, echo: impl Fn(&str)) -> Result<Log> {
    // One pipe for both streams keeps an error next to the test that caused it.
    let (reader, writer) = std::io::pipe()?;
    let child = command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn();
    let mut child = child.with_context(|| format!("cannot start {}", command.get_program().display()))?;
    // The command holds the pipe's writing end open until given something else.
    command.stdout(Stdio::null()).stderr(Stdio::null());

    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(reader).split(b'\n').map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let mut lines = Vec::new();
    loop {
        match receiver.recv_timeout(silence_limit) {
            Ok(bytes) => {
                let line = Log::plain(&bytes);
                echo(&line);
                lines.push(line);
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(Log { lines, status: child.wait()? }),
            Err(RecvTimeoutError::Timeout) => {
                child.kill()?;
                child.wait()?;
                let last = lines.last().map_or("", String::as_str);
                bail!("Godot printed nothing for {silence_limit:?} and was stopped; its last line: {last}");
            }
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn run(script: &str, limit: Duration) -> Result<Log> {
        capture(Command::new("sh").args(["-c", script]), limit, |_| ())
    }

    #[test]
    fn both_streams_are_kept_in_order() {
        let log = run("echo a; echo b >&2; printf c", SILENCE_LIMIT).unwrap();
        assert_eq!(log.lines, ["a", "b", "c"]);
        log.check().unwrap();
    }

    #[test]
    fn a_bad_exit_fails_a_clean_log() {
        let error = run("echo why; exit 3", SILENCE_LIMIT).unwrap().check().unwrap_err().to_string();
        assert!(error.contains('3') && error.contains("why"), "{error}");
    }

    #[test]
    fn a_silent_process_is_stopped() {
        let error = run("exec sleep 600", Duration::from_millis(50)).unwrap_err();
        assert!(error.to_string().contains("was stopped"));
    }
}
