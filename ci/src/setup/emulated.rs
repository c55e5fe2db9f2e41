//! Debian's release template for ARM64, run by qemu on the libraries that were unpacked with it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::Version;

/// As qemu's guest sees them.
const LIBRARIES: &str = "LD_LIBRARY_PATH=/usr/lib/aarch64-linux-gnu:/usr/lib/aarch64-linux-gnu/pulseaudio";

pub struct EmulatedEngine(PathBuf);

impl EmulatedEngine {
    pub fn at(root: &Path) -> Self {
        Self(root.to_owned())
    }

    pub fn template(&self) -> PathBuf {
        self.0.join("usr/bin/godot-template-release")
    }

    /// Runs the template, or a copy of it, headless.
    pub fn command(&self, binary: &Path) -> Command {
        let mut command = Command::new("qemu-aarch64");
        command.arg("-L").arg(&self.0).args(["-E", LIBRARIES]).arg(binary).arg("--headless");
        command
    }

    pub fn version(&self) -> Result<Version> {
        let output = self.command(&self.template()).arg("--version").output().context("cannot start qemu")?;
        Version::suitable(&String::from_utf8_lossy(&output.stdout))
            .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())
    }
}
