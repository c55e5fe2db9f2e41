//! The stores' billing plugins, fetched into the cache and copied into a staged project.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use xshell::Shell;
use zip::ZipArchive;

use crate::setup::cache::DownloadCache;
use crate::setup::host;

/// Names a folder that holds your own copy of the plugin.
pub const OWN_COPY: &str = "HOLLOWDEEP_BILLING_PLUGIN";

pub struct Plugin<'a> {
    pub name: &'a str,
    pub url: &'a str,
    pub sha256: &'a str,
    /// A file at the top of the plugin's folder.
    pub marker: &'a str,
    /// Where that folder goes in the project.
    pub place: &'a str,
}

pub const PLAY: Plugin = Plugin {
    name: "godot-google-play-billing-3.3.0",
    url: "https://github.com/godot-sdk-integrations/godot-google-play-billing/releases/download/3.3.0/godot-google-play-billing.zip",
    sha256: "20d75623d6f337f08d8283c83098b73678d5f575e39247af5a8eb80588b18568",
    marker: "BillingClient.gd",
    place: "addons/GodotGooglePlayBilling",
};

impl Plugin<'_> {
    /// Returns the plugin's folder.
    pub fn fetch(&self, sh: &Shell) -> Result<PathBuf> {
        if let Some(own) = super::variable(sh, OWN_COPY) {
            return self.folder_in(&std::path::absolute(own)?);
        }
        self.fetch_pinned(sh)
    }

    pub fn fetch_pinned(&self, sh: &Shell) -> Result<PathBuf> {
        let install = |dir: &Path| self.download(sh, dir);
        let dir = DownloadCache::locate(sh)?.ensure(self.name, |dir| self.folder_in(dir).map(drop), install);
        self.folder_in(
            &dir.with_context(|| format!("cannot fetch {} ({OWN_COPY} names your own)", self.name))?,
        )
    }

    pub fn install(&self, sh: &Shell, folder: &Path, project: &Path) -> Result<()> {
        super::copy_folder(sh, folder, &project.join(self.place), &[])
    }

    fn download(&self, sh: &Shell, dir: &Path) -> Result<()> {
        let scratch = tempfile::tempdir()?;
        let archive = scratch.path().join("plugin.zip");
        host::download(sh, self.url, &archive)?;
        let actual = format!("{:x}", Sha256::digest(sh.read_binary_file(&archive)?));
        ensure!(actual == self.sha256, "its SHA-256 is {actual}, not {}", self.sha256);
        Ok(ZipArchive::new(File::open(archive)?)?.extract(dir)?)
    }

    fn folder_in(&self, dir: &Path) -> Result<PathBuf> {
        let mut folders = WalkDir::new(dir).into_iter().flatten().map(walkdir::DirEntry::into_path);
        let found = folders.find(|folder| folder.join(self.marker).is_file());
        found.with_context(|| format!("there is no {} in {}", self.marker, dir.display()))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Write;

    use zip::write::{SimpleFileOptions, ZipWriter};

    use super::*;

    #[test]
    fn only_the_pinned_download_is_installed() {
        let (sh, dir) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
        sh.set_var("HOLLOWDEEP_CACHE", dir.path().join("cache"));
        sh.set_var(OWN_COPY, "");
        let archive = dir.path().join("plugin.zip");
        let mut zip = ZipWriter::new(File::create(&archive).unwrap());
        for name in ["addons/Billing/BillingClient.gd", "addons/Billing/bin/release.aar"] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(b"plugin").unwrap();
        }
        zip.finish().unwrap();
        let url = format!("file://{}", archive.display());
        let sum = format!("{:x}", Sha256::digest(sh.read_binary_file(&archive).unwrap()));

        let error = Plugin { url: &url, ..PLAY }.fetch(&sh).unwrap_err();
        assert!(format!("{error:#}").contains(&format!("its SHA-256 is {sum}")), "{error:#}");
        let plugin = Plugin { url: &url, sha256: &sum, ..PLAY };
        plugin.install(&sh, &plugin.fetch(&sh).unwrap(), dir.path()).unwrap();
        assert!(dir.path().join("addons/GodotGooglePlayBilling/bin/release.aar").is_file());
    }
}
