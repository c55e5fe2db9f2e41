//! Inks a face's letters, packs them on a page, and writes the BMFont file that Godot imports.

use std::collections::BTreeMap;

use image::RgbaImage;

use super::{
    Face, Font, Kerning,
    letters::{Letters, Shape},
};
use crate::{
    ledger::{Made, Product},
    palette::{Colour, Palette},
};

const WIDTH: i32 = 256;
/// Stays clear, for the letters that have no ink.
const LAST_COLUMN: i32 = WIDTH - 1;

type Pixels = BTreeMap<(i32, i32), Colour>;

struct Inks {
    ink: Colour,
    /// With the first row that takes it.
    shade: Option<(Colour, i32)>,
    outline: Option<Colour>,
    shadow: i32,
}

pub fn make(
    name: &str,
    font: &Font,
    face: &Face,
    letters: &Letters,
    kerning: &[Kerning],
    palette: &Palette,
) -> Result<Product, String> {
    let inks = Inks::of(font, palette)?;
    let mut page = Pixels::new();
    let blank = |sign: char, advance: i32| char_line(sign, [LAST_COLUMN, 0, 0, 0, 0, 0, advance]);
    let space = font.space.unwrap_or(face.space).into();
    let mut chars = vec![blank('\u{a0}', space), blank(' ', space)];
    let (mut x, mut y, mut next_shelf) = (0, 0, 1);
    for (&sign, shape) in letters {
        let advance = shape.width + i32::from(!face.touching.contains(sign));
        let pixels = inks.paint(shape);
        let Some([left, top, width, height]) = bounds(&pixels) else {
            chars.push(blank(sign, advance));
            continue;
        };
        if width > LAST_COLUMN {
            return Err(format!("`{sign}` is wider than the page"));
        }
        if x + width > LAST_COLUMN {
            (x, y) = (0, next_shelf);
        }
        page.extend(
            pixels.iter().map(|(&(across, down), &colour)| ((x + across - left, y + down - top), colour)),
        );
        chars.push(char_line(sign, [x, y, width, height, left, top + i32::from(face.base), advance]));
        x += width + 1;
        next_shelf = next_shelf.max(y + height + 1);
    }
    let mut picture = RgbaImage::new(WIDTH as u32, next_shelf as u32);
    for ((x, y), colour) in page {
        picture.put_pixel(x as u32, y as u32, colour);
    }
    let text =
        heading(name, face, next_shelf) + &counted("chars", &chars) + &counted("kernings", &pairs(kerning));
    Ok(vec![(format!("{name}.png"), Made::Picture(picture)), (format!("{name}.fnt"), Made::Text(text))])
}

impl Inks {
    fn of(font: &Font, palette: &Palette) -> Result<Self, String> {
        let shade = font
            .shade
            .as_ref()
            .map(|shade| palette.colour(&shade.ink).map(|ink| (ink, -i32::from(shade.rows))));
        if font.shadow > 0 && font.outline.is_none() {
            return Err("a `shadow` takes the colour of the `outline`, and there is none".into());
        }
        Ok(Self {
            ink: palette.colour(&font.ink)?,
            shade: shade.transpose()?,
            outline: font.outline.as_deref().map(|name| palette.colour(name)).transpose()?,
            shadow: font.shadow.into(),
        })
    }

    fn paint(&self, shape: &Shape) -> Pixels {
        let mut pixels = Pixels::new();
        if let Some(outline) = self.outline {
            for &(x, y) in &shape.ink {
                for row in y - 1..=y + 1 + self.shadow {
                    pixels.extend((x - 1..=x + 1).map(|column| ((column, row), outline)));
                }
            }
        }
        for &(x, y) in &shape.ink {
            let shade = self.shade.filter(|&(_, first_row)| y >= first_row);
            pixels.insert((x, y), shade.map_or(self.ink, |(ink, _)| ink));
        }
        pixels
    }
}

/// Left, top, width and height.
fn bounds(pixels: &Pixels) -> Option<[i32; 4]> {
    let (left, right) = (pixels.keys().next()?.0, pixels.keys().next_back()?.0);
    let (top, bottom) = (pixels.keys().map(|at| at.1).min()?, pixels.keys().map(|at| at.1).max()?);
    Some([left, top, right - left + 1, bottom - top + 1])
}

fn heading(name: &str, face: &Face, height: i32) -> String {
    let capitalised =
        |word: &str| word.get(..1).map_or_else(String::new, |first| first.to_uppercase() + &word[1..]);
    let title = name.split('_').map(capitalised).collect::<Vec<_>>().join("_");
    let Face { size, line, base, .. } = face;
    format!(
        "info face=\"Hollowdeep {title}\" size={size} bold=0 italic=0 charset=\"\" unicode=1 stretchH=100 \
         smooth=0 aa=1 padding=0,0,0,0 spacing=1,1 outline=0\n\
         common lineHeight={line} base={base} scaleW={WIDTH} scaleH={height} pages=1 packed=0 alphaChnl=0 \
         redChnl=0 greenChnl=0 blueChnl=0\n\
         page id=0 file=\"{name}.png\"\n"
    )
}

fn char_line(sign: char, [x, y, width, height, left, top, advance]: [i32; 7]) -> String {
    let id = u32::from(sign);
    format!(
        "char id={id} x={x} y={y} width={width} height={height} xoffset={left} yoffset={top} \
         xadvance={advance} page=0 chnl=15\n"
    )
}

fn pairs(kerning: &[Kerning]) -> Vec<String> {
    let mut lines = Vec::new();
    for Kerning { first, second, amount } in kerning {
        for first in first.chars().map(u32::from) {
            for second in second.chars().map(u32::from) {
                lines.push(format!("kerning first={first} second={second} amount={amount}\n"));
            }
        }
    }
    lines
}

fn counted(what: &str, lines: &[String]) -> String {
    format!("{what} count={}\n{}", lines.len(), lines.concat())
}
