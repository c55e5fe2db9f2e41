//! Works out a letter's bold and large forms, for the faces in which nobody has drawn it.

use std::collections::BTreeSet;

use super::letters::Shape;

type Ink = BTreeSet<(i32, i32)>;

/// Each stroke gains a pixel on its right. Signs stay as they are, since they would clog.
pub fn thickened(sign: char, shape: &Shape) -> Shape {
    if !sign.is_alphanumeric() {
        return shape.clone();
    }
    let has = |x, y| shape.ink.contains(&(x, y));
    let is_gap = |x, y| has(x - 1, y) && !has(x, y) && has(x + 1, y);
    // A slit between two stems would close, so it is widened first.
    let is_slit = |x| shape.ink.iter().any(|&(_, y)| is_gap(x, y) && is_gap(x, y + 1));
    let columns: Vec<_> = (0..shape.width).flat_map(|x| vec![x; 1 + usize::from(is_slit(x))]).collect();
    let ink = with_columns(&shape.ink, &columns).into_iter().flat_map(|(x, y)| [(x, y), (x + 1, y)]);
    Shape { width: columns.len() as i32 + 1, ink: ink.collect() }
}

/// Repeats the rows and columns that cross the fewest strokes, so that strokes keep their weight.
pub fn enlarged(shape: &Shape, from_size: u8, to_size: u8) -> Shape {
    let (from, to) = (i32::from(from_size), i32::from(to_size.max(from_size)));
    let scaled = |length: i32| (length * to + from / 2) / from;
    let columns = stretch(&shape.ink, shape.width, scaled(shape.width));
    let wide = with_columns(&shape.ink, &columns);
    // What is above the baseline grows upwards, and the rest downwards.
    let mut ink = Ink::new();
    for flip in [|y: i32| y, |y: i32| -1 - y] {
        let half: Ink = wide.iter().map(|&(x, y)| (flip(y), x)).filter(|&(out, _)| out >= 0).collect();
        let height = half.last().map_or(0, |&(out, _)| out + 1);
        let tall = with_columns(&half, &stretch(&half, height, scaled(height)));
        ink.extend(tall.into_iter().map(|(out, x)| (x, flip(out))));
    }
    Shape { width: columns.len() as i32, ink }
}

/// The old column that each new one copies.
fn stretch(ink: &Ink, length: i32, wanted: i32) -> Vec<i32> {
    let mut columns: Vec<_> = (0..length).collect();
    // Repeating a column thickens whatever runs along it.
    let along = |x: i32| ink.iter().filter(|&&(at, y)| at == x && ink.contains(&(x, y + 1))).count();
    for added in 0..wanted - length {
        let copies = |x: i32| columns.iter().filter(|&&column| column == x).count();
        // Of equals, take one from each side of the middle in turn.
        let aim = if wanted - length == 1 { 2 } else { [1, 3][added as usize % 2] } * (length - 1);
        let best = (0..length).min_by_key(|&x| (along(x) * 2 + copies(x), (4 * x - aim).abs()));
        columns.extend(best);
    }
    columns.sort_unstable();
    columns
}

fn with_columns(ink: &Ink, columns: &[i32]) -> Ink {
    let column =
        |(old, new): (i32, i32)| ink.range((old, i32::MIN)..=(old, i32::MAX)).map(move |&(_, y)| (new, y));
    columns.iter().copied().zip(0..).flat_map(column).collect()
}
