//! A folder of unpacked Debian packages, whose programs run on its own loader and libraries.

use std::env::consts::ARCH;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

/// Not linked by the engine, but by the extension or the host's GL, and bound to the C library's version.
const COMPANIONS: [&str; 4] = ["libgcc_s.so.1", "libdl.so.2", "libpthread.so.0", "librt.so.1"];

pub struct Sysroot {
    dir: PathBuf,
    libraries: PathBuf,
    loader: &'static str,
}

impl Sysroot {
    pub fn at(dir: &Path) -> Result<Self> {
        let loader = match ARCH {
            "x86_64" => "ld-linux-x86-64.so.2",
            "aarch64" => "ld-linux-aarch64.so.1",
            other => bail!("Debian's Godot is set up for x86-64 and ARM64 only, not {other}"),
        };
        Ok(Self { dir: dir.to_owned(), libraries: dir.join(format!("usr/lib/{ARCH}-linux-gnu")), loader })
    }

    pub fn editor(&self) -> PathBuf {
        self.dir.join("usr/bin/godot")
    }

    pub fn release_template(&self) -> PathBuf {
        self.dir.join("usr/bin/godot-template-release")
    }

    /// Makes the editor start by itself. A wrapper would not do: the editor runs its own path to play a scene.
    pub fn link_editor(&self, sh: &Shell) -> Result<()> {
        self.relink(sh, &self.editor(), &self.libraries.join(self.loader), &self.search_path())?;
        // A library with a search path of its own ignores the program's, and would find the host's.
        for folder in [self.libraries.clone(), self.libraries.join("pulseaudio")] {
            for library in
                sh.read_dir(folder)?.into_iter().filter(|path| path.is_file() && !path.is_symlink())
            {
                let name = library.file_name().unwrap_or_default().to_string_lossy();
                if name.starts_with("libpulse") || name.starts_with("libLLVM") {
                    self.patchelf(sh).arg("--remove-rpath").arg(&library).run()?;
                }
            }
        }
        Ok(())
    }

    /// Puts what an exported `binary` needs in `lib/` beside it, with the licences. GL stays the host's.
    pub fn bundle(&self, sh: &Shell, binary: &Path) -> Result<()> {
        let package = binary.parent().context("the binary has no folder")?;
        let lib = sh.create_dir(package.join("lib"))?;
        let listing = self.load(sh).arg("--list").arg(binary).read()?;
        let companions = COMPANIONS.iter().chain([&self.loader]).map(|name| self.libraries.join(name));
        for library in linked_libraries(&listing).chain(companions) {
            ensure!(library.starts_with(&self.dir), "the export would need the host's {}", library.display());
            sh.copy_file(library, &lib)?;
        }
        self.relink(sh, binary, &Path::new("lib").join(self.loader), "$ORIGIN/lib")?;

        let licences = sh.create_dir(package.join("licences"))?;
        for docs in sh.read_dir(self.dir.join("usr/share/doc"))? {
            if let Some(name) = docs.file_name().filter(|_| docs.join("copyright").is_file()) {
                sh.copy_file(docs.join("copyright"), licences.join(name))?;
            }
        }
        Ok(())
    }

    fn relink(&self, sh: &Shell, binary: &Path, loader: &Path, search_path: &str) -> Result<()> {
        let patchelf = self.patchelf(sh).arg("--set-interpreter").arg(loader);
        // RPATH, unlike RUNPATH, also serves the libraries' own dependencies.
        Ok(patchelf.args(["--force-rpath", "--set-rpath", search_path]).arg(binary).run()?)
    }

    fn patchelf<'a>(&self, sh: &'a Shell) -> Cmd<'a> {
        self.load(sh).arg(self.dir.join("usr/bin/patchelf"))
    }

    fn load<'a>(&self, sh: &'a Shell) -> Cmd<'a> {
        let (loader, search_path) = (self.libraries.join(self.loader), self.search_path());
        cmd!(sh, "{loader} --library-path {search_path}").quiet()
    }

    fn search_path(&self) -> String {
        format!("{0}:{0}/pulseaudio", self.libraries.display())
    }
}

/// The paths in the loader's `--list`.
fn linked_libraries(listing: &str) -> impl Iterator<Item = PathBuf> {
    listing.lines().filter_map(|line| Some(line.split_once(" => ")?.1.rsplit_once(" (0x")?.0.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn library_paths_may_hold_spaces() {
        let listing = "\tlinux-vdso.so.1 (0x00007f49)\n\tlibz.so.1 => /my cache (old)/libz.so.1 (0x00007f50)";
        assert_eq!(linked_libraries(listing).collect::<Vec<_>>(), [Path::new("/my cache (old)/libz.so.1")]);
    }
}
