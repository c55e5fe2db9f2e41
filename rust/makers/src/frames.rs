//! Frames, from a drawing in letters and a line of palette colours for each part.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use image::RgbaImage;
use serde::Deserialize;

use crate::{
    ledger::{Made, Product},
    palette::{CLEAR, Colour, Palette},
    source::{self, Fault, check_name, read_toml},
};

const LARGEST: usize = 512;
const OUTLINE: &str = "#";
const FACE: &str = "abcdefghijklmnopqrstuvwxyz";
const TRIM: &str = "123456789";
const DETAIL: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Frame {
    /// The frame that gives whatever this one leaves out.
    like: Option<String>,
    /// Its PNG is now the source.
    #[serde(default)]
    painted: bool,
    size: Option<[usize; 2]>,
    outline: Option<String>,
    face: Option<String>,
    trim: Option<String>,
    detail: Option<String>,
    rows: Option<String>,
}

type Frames = BTreeMap<String, (PathBuf, Frame)>;

pub fn make(sources: &Path, palette: &Palette) -> source::Result<Vec<Product>> {
    let frames = read_all(sources)?;
    let mut products = Vec::new();
    for (name, (file, frame)) in frames.iter().filter(|(_, (_, frame))| !frame.painted) {
        let picture = check_name(name).and_then(|()| frame.completed(&frames)?.draw(palette));
        let picture = picture.map_err(|cause| Fault::new(file, format!("[{name}]: {cause}")))?;
        products.push(vec![(format!("{name}.png"), Made::Picture(picture))]);
    }
    Ok(products)
}

fn read_all(sources: &Path) -> source::Result<Frames> {
    let mut frames = Frames::new();
    for entry in fs::read_dir(sources).map_err(|cause| Fault::new(sources, cause))? {
        let entry = entry.map_err(|cause| Fault::new(sources, cause))?;
        let (file, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        // Editors and macOS leave copies whose names start with a dot.
        if name.starts_with('.') || !name.ends_with(".toml") {
            continue;
        }
        for (name, frame) in read_toml::<BTreeMap<String, Frame>>(&file)? {
            if let Some((other, _)) = frames.insert(name.clone(), (file.clone(), frame)) {
                return Err(Fault::new(&file, format!("[{name}] is also in {}", other.display())));
            }
        }
    }
    Ok(frames)
}

impl Frame {
    fn completed(&self, frames: &Frames) -> Result<Self, String> {
        let own = self.clone();
        let Some(like) = &self.like else { return Ok(own) };
        let model = frames.get(like).ok_or_else(|| format!("like: there is no frame `{like}`"))?.1.clone();
        if let Some(further) = model.like {
            return Err(format!("like: `{like}` is itself like `{further}`. Name a frame with no `like`"));
        }
        Ok(Self {
            size: own.size.or(model.size),
            outline: own.outline.or(model.outline),
            face: own.face.or(model.face),
            trim: own.trim.or(model.trim),
            detail: own.detail.or(model.detail),
            rows: own.rows.or(model.rows),
            ..own
        })
    }

    fn draw(&self, palette: &Palette) -> Result<RgbaImage, String> {
        let rows = self.coloured_rows(palette)?;
        let drawn = [rows[0].len(), rows.len()];
        let [width, height] = self.size.unwrap_or(drawn);
        if width < drawn[0] || height < drawn[1] || width.max(height) > LARGEST {
            let [columns, rows] = drawn;
            return Err(format!(
                "size must be from the drawing's [{columns}, {rows}] up to {LARGEST} each way"
            ));
        }
        Ok(RgbaImage::from_fn(width as u32, height as u32, |x, y| {
            rows[drawn_place(y as usize, drawn[1], height)][drawn_place(x as usize, drawn[0], width)]
        }))
    }

    /// There is at least one, and they are equally long.
    fn coloured_rows(&self, palette: &Palette) -> Result<Vec<Vec<Colour>>, String> {
        let parts = [
            ("outline", OUTLINE, &self.outline),
            ("face", FACE, &self.face),
            ("trim", TRIM, &self.trim),
            ("detail", DETAIL, &self.detail),
        ];
        let mut key = BTreeMap::from([('.', CLEAR)]);
        for (part, letters, colours) in parts {
            if let Some(colours) = colours {
                key.extend(
                    letters
                        .chars()
                        .zip(palette.colours(colours).map_err(|cause| format!("{part}: {cause}"))?),
                );
            }
        }
        let colour_of = |letter: char| {
            key.get(&letter).copied().ok_or_else(|| {
                match parts.iter().find_map(|(part, letters, _)| Some((part, letters.find(letter)?))) {
                    Some((part, place)) => {
                        format!("`{letter}` is colour {} of `{part}`, which has fewer", place + 1)
                    }
                    None => format!("`{letter}` is not one of . # a-z 1-9 A-Z"),
                }
            })
        };
        let mut rows = Vec::<Vec<_>>::new();
        for (text, number) in self.rows.as_deref().unwrap_or_default().trim().lines().zip(1..) {
            let row: Result<Vec<_>, _> = text.trim().chars().map(colour_of).collect();
            rows.push(row.map_err(|cause| format!("row {number}: {cause}"))?);
            let (length, first) = (rows[number - 1].len(), rows[0].len());
            if length != first {
                return Err(format!("row {number} is {length} long, and row 1 is {first}"));
            }
        }
        if rows.is_empty() { Err("it needs `rows`, or `like`".into()) } else { Ok(rows) }
    }
}

/// The drawing's column or row that shows at `at`. The middle one repeats to fill the size.
fn drawn_place(at: usize, drawn: usize, size: usize) -> usize {
    let middle = drawn / 2;
    if at <= middle { at } else { at.saturating_sub(size - drawn).max(middle) }
}
