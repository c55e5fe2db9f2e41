//! Writes what was made, but never over a file that someone has changed. `made.txt` tells the two apart.

use std::{collections::BTreeMap, fmt::Write, fs, io::Cursor, path::Path};

use image::{ImageFormat, RgbaImage};

use crate::{
    palette::CLEAR,
    source::{Fault, Result, read_text},
};

const HEADING: &str =
    "# What `hollowdeep make` last wrote, so that it can tell a repainted file. Commit it with them.\n";

/// Files that make sense only together, each with its name.
pub type Product = Vec<(String, Made)>;

pub enum Made {
    Picture(RgbaImage),
    Text(String),
}

/// Names of files.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub written: Vec<String>,
    pub up_to_date: Vec<String>,
    /// Changed by someone since they were made, and so left alone.
    pub repainted: Vec<String>,
}

impl Made {
    /// Of what shows, so that saving a file again in another program changes nothing.
    fn digest(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        match self {
            Self::Text(text) => {
                hasher.update(text.as_bytes());
            }
            Self::Picture(picture) => {
                let shown = picture.pixels().flat_map(|&pixel| if pixel[3] == 0 { CLEAR.0 } else { pixel.0 });
                hasher.update(&picture.width().to_le_bytes()).update(&shown.collect::<Vec<_>>());
            }
        }
        hasher.finalize().to_hex()[..16].into()
    }

    /// The file as the same sort of thing as `self`. `None` if it cannot be read as that.
    fn read_like(&self, file: &Path) -> Option<Self> {
        match self {
            Self::Text(_) => read_text(file).ok().map(Self::Text),
            Self::Picture(_) => image::open(file).ok().map(|picture| Self::Picture(picture.into_rgba8())),
        }
    }

    fn save(&self, file: &Path) -> Result<()> {
        let mut bytes = Vec::new();
        match self {
            Self::Text(text) => bytes.extend(text.as_bytes()),
            Self::Picture(picture) => picture
                .write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png)
                .map_err(|cause| Fault::new(file, cause))?,
        }
        // A half-written file would be taken for someone's painting.
        let draft = file.with_extension("tmp");
        fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, file)).map_err(|cause| {
            fs::remove_file(&draft).ok();
            Fault::new(file, cause)
        })
    }
}

pub fn write(folder: &Path, ledger: &Path, products: &[Product]) -> Result<Report> {
    let old = if ledger.exists() { read_text(ledger)? } else { String::new() };
    let entries = old.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    let last_made: BTreeMap<_, _> = entries.collect();
    let mut digests = BTreeMap::new();
    let mut report = Report::default();
    for product in products {
        let mut stale = Vec::new();
        let mut repainted = Vec::new();
        for (name, made) in product {
            let file = folder.join(name);
            let found = made.read_like(&file).map(|found| found.digest());
            if found == Some(made.digest()) {
                report.up_to_date.push(name.clone());
            } else if !file.exists() || found.is_some_and(|found| last_made.get(&**name) == Some(&&*found)) {
                stale.push((name, made));
            } else {
                repainted.push(name.clone());
            }
        }
        if repainted.is_empty() {
            for (name, made) in stale {
                made.save(&folder.join(name))?;
                report.written.push(name.clone());
            }
            digests.extend(product.iter().map(|(name, made)| (name, made.digest())));
        } else {
            let kept =
                product.iter().filter_map(|(name, _)| Some((name, last_made.get(&**name)?.to_string())));
            digests.extend(kept);
            report.repainted.append(&mut repainted);
        }
    }
    let mut new = HEADING.to_owned();
    for (name, digest) in digests {
        writeln!(new, "{name} {digest}").expect("a string grows");
    }
    if new != old {
        Made::Text(new).save(ledger)?;
    }
    Ok(report)
}
