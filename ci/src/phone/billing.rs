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

/// Names a folder that holds the unpacked plugin, such as one built from source.
const OWN_COPY: &str = "HOLLOWDEEP_BILLING_PLUGIN";

pub struct Plugin<'a> {
    name: &'a str,
    url: &'a str,
    sha256: Option<&'a str>,
    /// A file at the top of the plugin's folder.
    marker: &'a str,
    /// Where that folder goes in the project.
    place: &'a str,
}

pub const PLAY: Plugin = Plugin {
    name: "godot-google-play-billing-3.3.0",
    url: "https://github.com/godot-sdk-integrations/godot-google-play-billing/releases/download/3.3.0/godot-google-play-billing.zip",
    sha256: Some("20d75623d6f337f08d8283c83098b73678d5f575e39247af5a8eb80588b18568"),
    marker: "BillingClient.gd",
    place: "addons/GodotGooglePlayBilling",
};

pub const STORE_KIT: Plugin = Plugin {
    name: "godot-storekit2-0.2",
    url: "https://github.com/godot-sdk-integrations/godot-storekit2/releases/download/v0.2/godot-storekit2-v0.2-Godot-4.6.2.zip",
    sha256: None,
    marker: "godot-storekit2.gdip",
    place: "ios/plugins/godot-storekit2",
};

impl Plugin<'_> {
    /// Returns the plugin's folder.
    pub fn fetch(&self, sh: &Shell) -> Result<PathBuf> {
        if let Some(own) = super::variable(sh, OWN_COPY) {
            return self.folder_in(&std::path::absolute(own)?);
        }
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
        match self.sha256 {
            Some(pinned) => ensure!(actual == pinned, "its SHA-256 is {actual}, not {pinned}"),
            None => {
                eprintln!("warning: {} has no checksum in {}; this copy's is {actual}", self.name, file!())
            }
        }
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
        let plugin = Plugin { url: &url, sha256: Some(&sum), ..PLAY };
        plugin.install(&sh, &plugin.fetch(&sh).unwrap(), dir.path()).unwrap();
        assert!(dir.path().join("addons/GodotGooglePlayBilling/bin/release.aar").is_file());
    }
}
