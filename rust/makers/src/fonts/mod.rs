//! Bitmap fonts. A face is letters drawn in text; a font is a face with its colours, outline and shadow.

mod derive;
mod letters;
mod page;

use std::{collections::BTreeMap, path::Path};

use serde::Deserialize;

use self::letters::Letters;
use crate::{
    ledger::Product,
    palette::Palette,
    source::{Fault, Result, check_name, read_toml},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipes {
    #[serde(default)]
    kerning: Vec<Kerning>,
    face: Vec<Face>,
    font: BTreeMap<String, Font>,
}

/// Each of the `first` letters with each of the `second`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Kerning {
    first: String,
    second: String,
    amount: i8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Face {
    name: String,
    size: u8,
    line: u8,
    base: u8,
    space: u8,
    /// These letters have no gap after them.
    #[serde(default)]
    touching: String,
    /// An earlier face, whose letters are thickened where this one lacks them.
    thickens: Option<String>,
    /// The same, but they are stretched to this one's size.
    enlarges: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Font {
    face: String,
    /// Its PNG and `.fnt` are now the source.
    #[serde(default)]
    painted: bool,
    /// In place of its face's.
    space: Option<u8>,
    ink: String,
    shade: Option<Shade>,
    outline: Option<String>,
    /// How far the outline drops below the letter.
    #[serde(default)]
    shadow: u8,
}

/// A second ink, from so many rows above the baseline downwards.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shade {
    ink: String,
    rows: u8,
}

pub fn make(sources: &Path, palette: &Palette) -> Result<Vec<Product>> {
    let file = sources.join("fonts.toml");
    let recipes: Recipes = read_toml(&file)?;
    let mut faces = BTreeMap::<&str, (&Face, Letters)>::new();
    for face in &recipes.face {
        let fault = |cause: String| Fault::new(&file, format!("face `{}`: {cause}", face.name));
        let earlier =
            |name: &str| faces.get(name).ok_or_else(|| fault(format!("no face `{name}` is above it")));
        check_name(&face.name).map_err(fault)?;
        if face.size == 0 {
            return Err(fault("its size cannot be 0".into()));
        }
        let mut all = Letters::new();
        if let Some(name) = &face.thickens {
            all.extend(earlier(name)?.1.iter().map(|(&sign, shape)| (sign, derive::thickened(sign, shape))));
        }
        if let Some(name) = &face.enlarges {
            let (small, shapes) = earlier(name)?;
            all.extend(
                shapes.iter().map(|(&sign, shape)| (sign, derive::enlarged(shape, small.size, face.size))),
            );
        }
        all.extend(letters::read(&sources.join(format!("{}.txt", face.name)))?);
        faces.insert(&face.name, (face, all));
    }
    let mut products = Vec::new();
    for (name, font) in recipes.font.iter().filter(|(_, font)| !font.painted) {
        let fault = |cause: String| Fault::new(&file, format!("[font.{name}]: {cause}"));
        check_name(name).map_err(fault)?;
        let no_face = || fault(format!("there is no face `{}`", font.face));
        let (face, letters) = faces.get(&*font.face).ok_or_else(no_face)?;
        products.push(page::make(name, font, face, letters, &recipes.kerning, palette).map_err(fault)?);
    }
    Ok(products)
}
