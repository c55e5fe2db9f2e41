//! System packages: installed when running as root, and otherwise named with the command to run.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

pub struct Need {
    what: &'static str,
    /// Commands that all succeed when it is there.
    probes: &'static [&'static [&'static str]],
    /// Its packages under each of `MANAGERS`, in that order.
    packages: [&'static str; 4],
}

pub const PYTHON_COMMAND: &str = if cfg!(windows) { "python" } else { "python3" };

pub const PYTHON: Need = Need {
    what: "Python 3 with venv",
    probes: &[&[PYTHON_COMMAND, "-c", "import ensurepip, venv"]],
    packages: ["python3 python3-venv", "python3", "python", "python3"],
};
pub const CURL: Need = Need {
    what: "curl",
    probes: &[&["curl", "--version"]],
    packages: ["curl ca-certificates", "curl", "curl", "curl"],
};
pub const XVFB: Need = Need {
    what: "Xvfb",
    probes: &[&["xvfb-run", "--help"], &["xauth", "-V"]],
    packages: [
        "xvfb xauth libgl1 libgl1-mesa-dri libegl1 libgles2",
        "xorg-x11-server-Xvfb xorg-x11-xauth mesa-dri-drivers",
        "xorg-server-xvfb xorg-xauth mesa",
        "xvfb-run xauth Mesa-dri",
    ],
};
/// The game's own face has no Chinese, so it borrows the system's. This is the one that Android has.
const CHINESE_FONT: Need = Need {
    what: "A font for Chinese",
    probes: &[&["sh", "-c", "fc-list :lang=zh-cn | grep -q ."]],
    packages: [
        "fontconfig fonts-noto-cjk",
        "fontconfig google-noto-sans-cjk-fonts",
        "fontconfig noto-fonts-cjk",
        "fontconfig noto-sans-cjk-fonts",
    ],
};
pub const ARM64: Need = Need {
    what: "qemu-aarch64 with a C toolchain for ARM64",
    probes: &[
        &["qemu-aarch64", "--version"],
        &["sh", "-c", "echo 'int main(){}' | aarch64-linux-gnu-gcc -x c -o /dev/null -"],
    ],
    packages: [
        "qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross",
        "qemu-user gcc-aarch64-linux-gnu",
        "qemu-user aarch64-linux-gnu-gcc",
        "qemu-linux-user cross-aarch64-gcc14",
    ],
};

/// Each manager's commands. The packages follow the last.
const MANAGERS: [(&str, &[&str]); 4] = [
    ("apt-get", &["update", "install -y --no-install-recommends"]),
    ("dnf", &["install -y"]),
    ("pacman", &["-S --needed --noconfirm"]),
    ("zypper", &["install -y"]),
];

pub fn require(sh: &Shell, need: &Need) -> Result<()> {
    let present = || need.probes.iter().all(|probe| succeeds(sh, probe));
    if present() {
        return Ok(());
    }
    let what = need.what;
    let manager = MANAGERS.iter().position(|(program, _)| which::which(program).is_ok());
    let commands = install_commands(need, manager.with_context(|| format!("{what} is missing; install it"))?);
    if cmd!(sh, "id -u").read()? != "0" {
        bail!("{what} is missing, and installing it needs root. Run:\n  {}", with_sudo(&commands));
    }
    for command in commands {
        cmd!(sh, "sh -c {command}").env("DEBIAN_FRONTEND", "noninteractive").run()?;
    }
    ensure!(present(), "{what} was installed but does not work");
    Ok(())
}

/// macOS and Windows come with one.
pub fn require_chinese_font(sh: &Shell) -> Result<()> {
    if cfg!(target_os = "linux") { require(sh, &CHINESE_FONT) } else { Ok(()) }
}

/// A minimal Rust install has neither rustfmt nor clippy.
pub fn require_cargo_tool(sh: &Shell, subcommand: &str, component: &str) -> Result<()> {
    if !succeeds(sh, &["cargo", subcommand, "--version"]) {
        let added = cmd!(sh, "rustup component add {component}").run();
        added.with_context(|| format!("{component} is missing; install it the way you installed Rust"))?;
    }
    Ok(())
}

pub fn has_rust_target(sh: &Shell, target: &str) -> bool {
    let folder = cmd!(sh, "rustc --print target-libdir --target {target}").ignore_stderr().read();
    folder.is_ok_and(|folder| Path::new(&folder).is_dir())
}

/// Returns whether the compiler has the target, by now.
pub fn add_rust_target(sh: &Shell, target: &str) -> bool {
    has_rust_target(sh, target)
        || cmd!(sh, "rustup target add {target}").run().is_ok() && has_rust_target(sh, target)
}

pub fn download(sh: &Shell, url: &str, file: &Path) -> Result<()> {
    require(sh, &CURL)?;
    eprintln!("Downloading {url}");
    let curl = cmd!(sh, "curl --fail --location --retry 3 --progress-bar --output {file} --url {url}");
    curl.quiet().run().with_context(|| format!("cannot download {url}"))
}

fn succeeds(sh: &Shell, command: &[&str]) -> bool {
    sh.cmd(command[0]).args(&command[1..]).quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

fn install_commands(need: &Need, manager: usize) -> Vec<String> {
    let (program, steps) = MANAGERS[manager];
    let mut commands: Vec<_> = steps.iter().map(|step| format!("{program} {step}")).collect();
    if let Some(last) = commands.last_mut() {
        *last = format!("{last} {}", need.packages[manager]);
    }
    commands
}

fn with_sudo(commands: &[String]) -> String {
    format!("sudo {}", commands.join(" && sudo "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_named_command_can_be_pasted() {
        assert_eq!(
            with_sudo(&install_commands(&PYTHON, 0)),
            "sudo apt-get update && sudo apt-get install -y --no-install-recommends python3 python3-venv"
        );
        assert_eq!(with_sudo(&install_commands(&PYTHON, 2)), "sudo pacman -S --needed --noconfirm python");
    }
}
