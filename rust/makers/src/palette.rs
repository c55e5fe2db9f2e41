//! The colours of `godot/palette.gpl`, by name.

use std::{collections::BTreeMap, path::Path};

use image::Rgba;

use crate::source::{self, read_text};

pub type Colour = Rgba<u8>;
pub const CLEAR: Colour = Rgba([0; 4]);

/// Each ramp's tones, by their numbers.
pub struct Palette(BTreeMap<String, BTreeMap<String, Colour>>);

impl Palette {
    pub fn read(file: &Path) -> source::Result<Self> {
        let mut ramps = BTreeMap::<String, BTreeMap<_, _>>::new();
        for line in read_text(file)?.lines() {
            if let [red, green, blue, ramp, tone] = line.split_whitespace().collect::<Vec<_>>()[..]
                && let (Ok(red), Ok(green), Ok(blue)) = (red.parse(), green.parse(), blue.parse())
            {
                ramps.entry(ramp.into()).or_default().insert(tone.into(), Rgba([red, green, blue, 255]));
            }
        }
        Ok(Self(ramps))
    }

    /// `"earth 2, ember 3 4 5"` is four colours. `clear` is none.
    pub fn colours(&self, text: &str) -> Result<Vec<Colour>, String> {
        let mut colours = Vec::new();
        for run in text.split(',') {
            match run.split_whitespace().collect::<Vec<_>>()[..] {
                ["clear"] => colours.push(CLEAR),
                [ramp, ref tones @ ..] if !tones.is_empty() => {
                    for tone in tones {
                        colours.push(self.tone(ramp, tone)?);
                    }
                }
                _ => {
                    return Err(format!("`{}` is not a ramp and its tones, such as `ember 3 4`", run.trim()));
                }
            }
        }
        Ok(colours)
    }

    pub fn colour(&self, text: &str) -> Result<Colour, String> {
        match self.colours(text)?[..] {
            [colour] => Ok(colour),
            _ => Err(format!("`{text}` must be one colour, such as `stone 8`")),
        }
    }

    fn tone(&self, ramp: &str, tone: &str) -> Result<Colour, String> {
        let no_ramp = || format!("the palette has no `{ramp}`. It has {}", names_in(&self.0));
        let tones = self.0.get(ramp).ok_or_else(no_ramp)?;
        tones
            .get(tone)
            .copied()
            .ok_or_else(|| format!("{ramp} has no tone {tone}. It has {}", names_in(tones)))
    }
}

fn names_in<T>(table: &BTreeMap<String, T>) -> String {
    table.keys().map(String::as_str).collect::<Vec<_>>().join(", ")
}
