//! Godot's official downloads, each checked against its release's `SHA512-SUMS.txt` before it is opened.

use std::env::consts::{ARCH, OS};
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha512};
use xshell::Shell;
use zip::ZipArchive;

use super::cache::DownloadCache;
use super::version::Version;
use super::{Godot, TEXT_DATA, host};

pub const RELEASES: &str = "https://github.com/godotengine/godot-builds/releases/download";
const SUMS: &str = "SHA512-SUMS.txt";

pub struct Release {
    /// Holds a folder for each tag.
    url: String,
}

impl Release {
    pub fn at(url: &str) -> Self {
        Self { url: url.trim_end_matches('/').to_owned() }
    }

    pub fn editor(&self, sh: &Shell, cache: &DownloadCache) -> Result<PathBuf> {
        let tag = Version::pinned().tag();
        let (archive, binary) = editor_files(&tag, OS, ARCH)?;
        let works = |dir: &Path| Godot::at(sh, &dir.join(&binary)).map(drop);
        let install = |dir: &Path| self.fetch(sh, &tag, &archive, dir, |zip| Ok(zip.extract(dir)?));
        Ok(cache.ensure(&format!("godot-{tag}"), works, install)?.join(&binary))
    }

    pub fn template(
        &self,
        sh: &Shell,
        cache: &DownloadCache,
        version: &Version,
        name: &str,
    ) -> Result<PathBuf> {
        let tag = version.tag();
        let works = |dir: &Path| Ok(dir.join(name).metadata().map(drop)?);
        let install = |dir: &Path| {
            self.fetch(sh, &tag, &format!("Godot_v{tag}_export_templates.tpz"), dir, |zip| {
                let mut unpack = |name: &str| -> Result<u64> {
                    let entry = zip.by_name(&format!("templates/{name}"));
                    let mut entry = entry.with_context(|| format!("the templates have no {name}"))?;
                    Ok(std::io::copy(&mut entry, &mut File::create(dir.join(name))?)?)
                };
                unpack(name)?;
                unpack(TEXT_DATA)?;
                Ok(())
            })
        };
        Ok(cache.ensure(&format!("template-{tag}-{name}"), works, install)?.join(name))
    }

    fn fetch(
        &self,
        sh: &Shell,
        tag: &str,
        name: &str,
        dir: &Path,
        unpack: impl FnOnce(&mut ZipArchive<File>) -> Result<()>,
    ) -> Result<()> {
        let downloads = tempfile::tempdir_in(dir)?;
        let download = |name: &str| {
            let file = downloads.path().join(name);
            host::download(sh, &format!("{}/{tag}/{name}", self.url), &file).map(|()| file)
        };
        let sums = sh.read_file(download(SUMS)?)?;
        let expected = listed_sum(&sums, name).with_context(|| format!("{SUMS} does not list {name}"))?;
        let archive = download(name)?;
        let mut hasher = Sha512::new();
        std::io::copy(&mut File::open(&archive)?, &mut hasher)?;
        let actual = format!("{:x}", hasher.finalize());
        ensure!(
            actual.eq_ignore_ascii_case(expected),
            "{name} fails its checksum and was discarded: its SHA-512 is {actual}, not {expected}"
        );
        unpack(&mut ZipArchive::new(File::open(&archive)?)?)
    }
}

fn listed_sum<'a>(sums: &'a str, name: &str) -> Option<&'a str> {
    sums.lines().find_map(|line| {
        let (sum, file) = line.split_once(' ')?;
        (file.trim().trim_start_matches('*') == name).then_some(sum)
    })
}

/// The download's name, and the program's path inside it.
fn editor_files(tag: &str, os: &str, arch: &str) -> Result<(String, String)> {
    let stem = |platform| format!("Godot_v{tag}_{platform}");
    let linux = |stem| (format!("{stem}.zip"), stem);
    // Only the console program passes the engine's output on.
    let windows = |stem| (format!("{stem}.exe.zip"), format!("{stem}_console.exe"));
    Ok(match (os, arch) {
        ("linux", "x86_64") => linux(stem("linux.x86_64")),
        ("linux", "aarch64") => linux(stem("linux.arm64")),
        ("macos", _) => (stem("macos.universal.zip"), "Godot.app/Contents/MacOS/Godot".into()),
        ("windows", "x86_64") => windows(stem("win64")),
        ("windows", "aarch64") => windows(stem("windows_arm64")),
        _ => bail!("there is no official Godot for {arch} {os}"),
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::{Cursor, Write};

    use tiny_http::{Response, Server};
    use xshell::cmd;
    use zip::write::{SimpleFileOptions, ZipWriter};

    use super::*;

    const TAG: &str = "4.6.3-stable";

    fn zipped(path: &str, text: &str) -> Vec<u8> {
        zipped_all(&[(path, text)])
    }

    fn zipped_all(files: &[(&str, &str)]) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in files {
            zip.start_file(*path, SimpleFileOptions::default().unix_permissions(0o755)).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    fn sum_line(name: &str, bytes: &[u8]) -> String {
        format!("{:x}  {name}\n", Sha512::digest(bytes))
    }

    /// A release on loopback, with one download.
    fn serve(sums: String, name: &str, bytes: Vec<u8>) -> Release {
        let server = Server::http("127.0.0.1:0").unwrap();
        let release = Release::at(&format!("http://{}/", server.server_addr()));
        let files = [(format!("/{TAG}/{SUMS}"), sums.into_bytes()), (format!("/{TAG}/{name}"), bytes)];
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let response = match files.iter().find(|(url, _)| url == request.url()) {
                    Some((_, bytes)) => Response::from_data(bytes.clone()),
                    None => Response::from_data([]).with_status_code(404),
                };
                request.respond(response).unwrap();
            }
        });
        release
    }

    fn fixture() -> (Shell, DownloadCache, tempfile::TempDir) {
        let (sh, dir) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
        sh.set_var("no_proxy", "127.0.0.1");
        (sh, DownloadCache::at(dir.path().into()).unwrap(), dir)
    }

    #[test]
    fn only_a_download_that_matches_its_checksum_is_unpacked() {
        let (sh, cache, dir) = fixture();
        let (name, binary) = editor_files(TAG, OS, ARCH).unwrap();
        let genuine = zipped(&binary, "#!/bin/sh\necho 4.6.3.stable.official\n");
        let altered = zipped(&binary, "#!/bin/sh\necho 4.6.3.stable.altered\n");
        let other_sum = sum_line(&format!("mono_{name}"), &altered);
        let sums = other_sum.clone() + &sum_line(&name, &genuine);

        for (release, reason) in [
            (serve(sums.clone(), &name, altered.clone()), "fails its checksum"),
            (serve(sums.clone(), &name, genuine[..40].to_vec()), "fails its checksum"),
            (serve(other_sum, &name, altered), "does not list"),
            (serve(sums.clone(), "another.zip", Vec::new()), "cannot download"),
        ] {
            let error = release.editor(&sh, &cache).unwrap_err().to_string();
            assert!(error.contains(reason), "{error}");
            assert!(sh.read_dir(dir.path().join(format!("godot-{TAG}"))).unwrap().is_empty());
        }

        let installed = serve(sums, &name, genuine).editor(&sh, &cache).unwrap();
        assert_eq!(cmd!(sh, "{installed}").read().unwrap(), "4.6.3.stable.official");
    }

    #[test]
    fn the_linux_template_is_taken_from_the_set() {
        let (sh, cache, _dir) = fixture();
        let name = format!("Godot_v{TAG}_export_templates.tpz");
        let set = zipped_all(&[
            ("templates/linux_release.x86_64", "engine"),
            ("templates/icudt_godot.dat", "rules"),
        ]);
        let release = serve(sum_line(&name, &set), &name, set);
        let template = release.template(&sh, &cache, &Version::pinned(), "linux_release.x86_64").unwrap();
        assert_eq!(sh.read_file(template).unwrap(), "engine");
    }
}
