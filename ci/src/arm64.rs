//! The whole game as ARM64 code: the engine, the bridge and the Android pack, under qemu.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use object::BinaryFormat;
use xshell::cmd;

use crate::cross::ARM_LINUX;
use crate::engine::Sandbox;
use crate::phone::android::LIBRARY;
use crate::project::{JSON_MESSAGES, Project, artifact};
use crate::setup::{self, host};
use crate::{export, kills, library, long};

/// In `godot/tests/release`. The first extends the second.
const DRIVERS: [&str; 2] = ["killed_driver.gd", "driver.gd"];
/// The first launch plays a floor before it reports.
const LONGEST_LAUNCH: Duration = Duration::from_secs(30 * 60);
const LIFE: Duration = Duration::from_secs(15);

pub fn play(project: &Project) -> Result<()> {
    let sh = &project.sh;
    let godot = setup::godot(sh)?;
    let engine = setup::arm64_engine(sh, &godot)?;
    ensure!(host::add_rust_target(sh, ARM_LINUX), "Rust lacks a target: rustup target add {ARM_LINUX}");
    eprintln!("Building the extension for {ARM_LINUX}");
    let messages = cmd!(
        sh,
        "nice cargo build -p hollowdeep-bridge --profile emulated --target {ARM_LINUX} {JSON_MESSAGES}"
    )
    .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
    .read()?;
    let built = artifact(&messages, LIBRARY).context("cargo built no library")?;
    library::check_entry(&sh.read_binary_file(&built)?, BinaryFormat::Elf)?;

    let sandbox = Sandbox::new()?;
    let package = sh.create_dir(sandbox.path().join("game"))?;
    let binary = package.join("hollowdeep.arm64");
    sh.copy_file(engine.template(), &binary)?;
    sh.copy_file(built, &package)?;
    export::phone_pack(project, &long::ready_engine(project)?, "Android", &package.join(export::PACK))?;
    for driver in DRIVERS {
        sh.copy_file(project.godot_dir().join("tests/release").join(driver), &package)?;
    }
    let driver = package.join(DRIVERS[0]);
    sh.write_file(package.join("override.cfg"), format!(
        "_custom_features=\"mobile\"\n[application]\nrun/flush_stdout_on_print=true\n[autoload]\nDriver={driver:?}\n"
    ))?;

    eprintln!("Playing");
    let launch = || {
        let mut game = engine.command(&binary);
        sandbox.confine(&mut game).current_dir(&package);
        game
    };
    kills::once(launch, LIFE, LONGEST_LAUNCH)
}
