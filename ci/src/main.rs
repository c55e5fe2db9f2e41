//! `cargo xtask`: sets the machine up, then plays, checks or exports the game.

mod arm64;
mod balance;
mod bench;
mod boot;
mod credits;
mod cross;
mod editor_form;
mod engine;
mod export;
mod fuzzing;
mod gates;
mod gles;
mod identity;
mod install;
mod kills;
mod kit;
mod library;
mod log;
mod long;
mod monkey;
mod mutants;
mod phone;
mod planting;
mod project;
mod publisher;
mod screens;
mod setup;
mod shots;
mod templates;
mod workplace;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use xshell::cmd;

use crate::engine::Screen;
use crate::project::Project;

/// Sets the machine up, then plays, checks or exports Hollowdeep. See docs/setup.md.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct XtaskCli {
    #[command(subcommand)]
    task: Task,
}

#[derive(Debug, PartialEq, Subcommand)]
enum Task {
    /// Build and start the game
    #[command(override_usage = "cargo xtask play [--xvfb] [ENGINE_ARGS]... [-- GAME_ARGS...]")]
    Play {
        /// Draw on a virtual screen, for a machine that has none
        #[arg(long)]
        xvfb: bool,
        /// For Godot, such as `--resolution 540x1200`. Arguments after `--` are the game's
        #[arg(allow_hyphen_values = true)]
        engine_args: Vec<OsString>,
    },
    /// Build and open the project in Godot's editor
    Edit {
        /// For Godot
        #[arg(allow_hyphen_values = true)]
        engine_args: Vec<OsString>,
    },
    /// Run every lint, the cargo tests and the in-engine tests
    Test,
    /// Run the checks that take minutes, at full size
    Long {
        /// Only checks whose name contains this
        filter: Option<String>,
    },
    /// Judge the balance gates and bands, and renew their committed summary
    Balance {
        /// Check the summary, as CI does, and leave it as it is
        #[arg(long)]
        check: bool,
    },
    /// Run the lints alone
    Lint,
    /// Run the in-engine tests alone
    EngineTest {
        /// Only tests whose `folder/name_test.gd::test_method` contains this
        filter: Option<String>,
        /// Have the engine say more, such as which objects leaked
        #[arg(long)]
        verbose: bool,
    },
    /// Measure release builds. Arguments after `--` are for the harness of `core`
    Bench {
        /// Only benchmarks whose name contains this: core, frames, draws, launch, memory, size
        filter: Option<String>,
    },
    /// Package a release build into dist/. See docs/release.md
    Export {
        #[command(subcommand)]
        platform: Platform,
    },
    /// Compile the bridge for both phones, and run the goldens and saves as ARM64 code
    Cross {
        /// Use conda-forge's Rust even if rustup can add the targets
        #[arg(long)]
        conda: bool,
    },
    /// Play the phone pack as ARM64 code under qemu: through a floor, a kill and a resume
    Arm64,
    /// Draw every screen and shader on OpenGL ES, and compare with the desktop's pictures
    Gles {
        /// Only screens whose name contains this. Not every shader need then be drawn
        filter: Option<String>,
    },
    /// Set the app's id, name, version, build number or publisher everywhere, and print them
    Identity(identity::Changes),
    /// Check that `cargo install --git` of the last commit gives a working `hollowdeep`
    InstallCheck,
    /// Check the GitHub workflow with actionlint
    Actionlint,
    /// Unpack the Linux export outside the checkout and play a whole run in it
    Boot {
        /// The archive [default: the one that `export linux` wrote]
        archive: Option<PathBuf>,
        /// Play this phone pack on the archive's engine and library
        #[arg(long)]
        pack: Option<PathBuf>,
        /// Draw on a virtual screen instead of running headless
        #[arg(long)]
        xvfb: bool,
    },
    /// Picture every screen on each phone and tablet into dist/shots, with contact sheets
    Shots {
        /// Only pictures whose `WIDTHxHEIGHT/name` contains this
        filter: Option<String>,
        /// The code of the language that they speak
        #[arg(long, default_value = "en", conflicts_with = "published")]
        language: String,
        /// Renew the committed pictures of the README and the stores instead. Needs ImageMagick
        #[arg(long, conflicts_with = "filter")]
        published: bool,
    },
    /// Picture 40 waiting fights into dist/waiting-frames, with what is true of each. See docs/layout.md
    WaitingFrames {
        /// Chooses the fights
        seed: u32,
    },
    /// Write the GDScript of the bridge's views and calls into godot/bridge/generated
    Bindings,
    /// Record the sample data that screens run on with no library, into godot/bridge/recording
    Samples,
    /// Gather all text for translators into godot/locale/messages.pot
    Strings,
    /// Rewrite scenes, resources and project.godot as the editor saves them
    Resave {
        /// Only these files and folders, such as `godot/screens`
        paths: Vec<PathBuf>,
    },
    /// Gather the licences of the shipped crates into godot/screens/settings/crates.json
    Credits,
    /// Render the effects and music into godot/sound, keeping any file that was replaced
    Sounds {
        /// Only these, such as `slash` or `haven`
        names: Vec<String>,
    },
    /// Install Godot and the GDScript linters, and print where they are
    Setup,
}

#[derive(Debug, PartialEq, Subcommand)]
enum Platform {
    /// A self-contained archive
    Linux,
    /// A signed APK and Play bundle
    Android {
        /// Make only an APK to try on a phone, with a throwaway key and any id
        #[arg(long)]
        trial: bool,
    },
    /// A signed IPA for the App Store
    Ios {
        /// Stop at an unsigned Xcode archive, which needs no Apple account
        #[arg(long)]
        unsigned: bool,
    },
    /// The data of both phone builds, which needs no SDK
    Packs,
    /// The project, the library and `hollowdeep`, for someone who has only Godot
    Kit,
}

fn main() -> ExitCode {
    let (own, passed_on) = split_at_dashes(std::env::args_os().collect());
    match run(XtaskCli::parse_from(own).task, &passed_on) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Done before clap sees them, which would take `--` for one more of the engine's arguments.
fn split_at_dashes(mut args: Vec<OsString>) -> (Vec<OsString>, Vec<OsString>) {
    let dashes = args.iter().position(|arg| arg == "--").unwrap_or(args.len());
    let passed_on = args.drain(dashes..).skip(1).collect();
    (args, passed_on)
}

fn run(task: Task, passed_on: &[OsString]) -> Result<()> {
    ensure!(
        passed_on.is_empty() || matches!(task, Task::Play { .. } | Task::Bench { .. }),
        "only `play` and `bench` take arguments after `--`"
    );
    let project = Project::locate()?;
    match task {
        Task::Play { xvfb, engine_args } => {
            let screen = if xvfb { Screen::Virtual } else { Screen::Desktop };
            engine::open(&project, screen, &engine_args, passed_on)
        }
        Task::Edit { mut engine_args } => {
            engine_args.insert(0, "--editor".into());
            engine::open(&project, Screen::Desktop, &engine_args, &[])
        }
        Task::Test => gates::test(&project),
        Task::Long { filter } => long::run(&project, &filter.unwrap_or_default()),
        Task::Balance { check: false } => balance::renew(&project),
        Task::Balance { check: true } => balance::check(&project),
        Task::Lint => gates::lint(&project),
        Task::EngineTest { filter, verbose } => {
            gates::engine_test(&project, &filter.unwrap_or_default(), verbose)
        }
        Task::Bench { filter } => bench::run(&project, &filter.unwrap_or_default(), passed_on),
        Task::Export { platform: Platform::Linux } => export::linux(&project),
        Task::Export { platform: Platform::Kit } => kit::export(&project),
        Task::Export { platform: Platform::Packs } => export::packs(&project),
        Task::Export { platform: Platform::Android { trial } } => phone::android::export(&project, trial),
        Task::Export { platform: Platform::Ios { unsigned } } => phone::ios::export(&project, !unsigned),
        Task::Cross { conda } => cross::run(&project, conda),
        Task::Arm64 => arm64::play(&project),
        Task::Gles { filter } => gles::compare(&project, &filter.unwrap_or_default()),
        Task::Identity(changes) => identity::run(&project, &changes),
        Task::InstallCheck => install::check(&project),
        Task::Actionlint => {
            let actionlint = setup::conda::actionlint(&project.sh)?;
            Ok(cmd!(project.sh, "{actionlint} .github/workflows/ci.yml").run()?)
        }
        Task::Boot { archive, pack, xvfb } => {
            let archive = archive.unwrap_or_else(|| export::linux_archive(&project));
            let screen = if xvfb { Screen::Virtual } else { Screen::Headless };
            boot::play(&project, &archive, pack.as_deref(), screen)
        }
        Task::Bindings => Ok(cmd!(project.sh, "cargo run --quiet -p hollowdeep-calls --bin bindings").run()?),
        Task::Samples => screens::record_samples(&project),
        Task::Resave { paths } => editor_form::resave(&project, &paths),
        Task::Credits => credits::write(&project),
        Task::Shots { published: true, .. } => shots::publish(&project),
        Task::Shots { filter, language, .. } => {
            shots::sheets(&project, &language, &filter.unwrap_or_default())
        }
        Task::WaitingFrames { seed } => shots::waiting_frames(&project, seed),
        Task::Strings => Ok(cmd!(project.sh, "cargo run --quiet -p hollowdeep -- strings").run()?),
        Task::Sounds { names } => {
            let folder = project.root.join("godot/sound");
            Ok(cmd!(project.sh, "cargo run --quiet -p hollowdeep-synth -- {folder} {names...}").run()?)
        }
        Task::Setup => {
            let godot = setup::godot(&project.sh)?;
            let linters = setup::gdtoolkit::install(&project.sh)?;
            println!("Godot {}: {}", godot.version, godot.binary.display());
            println!("gdlint and gdformat: {}", linters.display());
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(line: &str) -> Vec<OsString> {
        line.split_whitespace().map(OsString::from).collect()
    }

    #[test]
    fn play_keeps_the_engines_arguments_apart_from_the_games() {
        let (own, game) = split_at_dashes(words("xtask play --xvfb --resolution 540x1200 -- --seed 7 -- x"));
        let task = XtaskCli::try_parse_from(own).unwrap().task;
        assert_eq!(task, Task::Play { xvfb: true, engine_args: words("--resolution 540x1200") });
        assert_eq!(game, words("--seed 7 -- x"));
    }

    #[test]
    fn arguments_that_would_be_dropped_are_refused() {
        assert!(run(Task::Setup, &words("x")).unwrap_err().to_string().contains("after `--`"));
    }
}
