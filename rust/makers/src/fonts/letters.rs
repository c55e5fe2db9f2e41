//! Reads a face's letters, which are drawn side by side in strips:
//!
//! ```text
//! > o   p
//!   ### ###
//!   #.# #.#
//!   ### ###
//!   -------
//!   ... #..
//! ```

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use crate::source::{Fault, Result, read_text};

/// Pixels each way.
const LARGEST: usize = 64;

pub type Letters = BTreeMap<char, Shape>;

#[derive(Clone, Default)]
pub struct Shape {
    pub width: i32,
    /// (x, y), where y is 0 just under the baseline and grows downwards.
    pub ink: BTreeSet<(i32, i32)>,
}

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

pub fn read(file: &Path) -> Result<Letters> {
    let text = read_text(file)?;
    let is_drawn = |(_, line): &Line| !line.is_empty() && !line.starts_with("//");
    let lines: Vec<Line> = (1..).zip(text.lines().map(str::trim)).filter(is_drawn).collect();
    let mut letters = Letters::new();
    for strip in lines.chunk_by(|_, (_, next)| !next.starts_with('>')) {
        for (sign, shape) in read_strip(strip).map_err(|(line, cause)| Fault::at_line(file, line, cause))? {
            if letters.insert(sign, shape).is_some() {
                return Err(Fault::at_line(file, strip[0].0, format!("`{sign}` is drawn twice")));
            }
        }
    }
    Ok(letters)
}

fn read_strip(strip: &[Line]) -> std::result::Result<Vec<(char, Shape)>, (usize, String)> {
    let (first, heading) = strip[0];
    let names = heading.strip_prefix('>').ok_or((first, "a strip starts with `>` and its letters".into()))?;
    let mut letters = Vec::new();
    for name in names.split_whitespace() {
        let not_one =
            format!("`{name}` is not one character. Part letters with spaces, and type accented ones whole");
        letters.push((name.parse::<char>().map_err(|_| (first, not_one))?, Shape::default()));
    }
    let mut rows = strip[1..].to_vec();
    let baseline = rows.iter().position(|(_, row)| row.starts_with('-'));
    let baseline =
        baseline.ok_or((first, "this strip needs a line of `-` for its letters to stand on".into()))?;
    rows.remove(baseline);
    for (index, (line, row)) in rows.into_iter().enumerate() {
        let parts: Vec<_> = row.split_whitespace().collect();
        if parts.len() != letters.len() {
            return Err((line, format!("this row has {} parts, for {} letters", parts.len(), letters.len())));
        }
        for ((sign, shape), part) in letters.iter_mut().zip(parts) {
            if let Some(stray) = part.chars().find(|mark| !"#.".contains(*mark)) {
                return Err((line, format!("`{sign}` has a `{stray}`. Draw with `#` and `.`")));
            }
            if part.len() > LARGEST || index >= LARGEST {
                return Err((line, format!("`{sign}` is over {LARGEST} pixels wide or high")));
            }
            if index > 0 && part.len() as i32 != shape.width {
                return Err((
                    line,
                    format!("`{sign}` is {} wide here, and {} above", part.len(), shape.width),
                ));
            }
            shape.width = part.len() as i32;
            shape
                .ink
                .extend(part.match_indices('#').map(|(x, _)| (x as i32, index as i32 - baseline as i32)));
        }
    }
    Ok(letters)
}
