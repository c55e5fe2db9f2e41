//! Traces an area into a picture.

use hollowdeep_core::geom::{Area, Cell, Form, PIXEL, UNIT, Vec2};

use crate::{stage::Mask, wire::Bytes};

/// How many pixels in from the edge a mask counts.
const DEEPEST: u8 = 3;

/// The first pixel and the size of a box that holds the area with room to spare.
fn bounds(area: &Area) -> (Cell, Cell) {
    let (end, reach) = match area.form {
        Form::Ring { outer: radius, .. } | Form::Cone { radius, .. } => (area.origin, radius),
        Form::Line { length, width } => (area.origin + area.direction.times(length), width / 2),
    };
    let room = reach / PIXEL + 3;
    let span = |start: i32, end: i32| {
        let (start, end) = (start.div_euclid(PIXEL), end.div_euclid(PIXEL));
        (start.min(end) - room, (start - end).abs() + 2 * room + 1)
    };
    let ((left, width), (top, height)) = (span(area.origin.x, end.x), span(area.origin.y, end.y));
    (Cell::new(left, top), Cell::new(width, height))
}

/// From 0 where the area's fill starts to 1 where it ends.
fn sweep(area: &Area, point: Vec2) -> f32 {
    let offset = point - area.origin;
    let (x, y) = (offset.x as f32, offset.y as f32);
    let distance = (x * x + y * y).sqrt();
    match area.form {
        Form::Ring { inner, outer } => (distance - inner as f32) / (outer - inner).max(1) as f32,
        Form::Cone { radius, .. } => distance / radius.max(1) as f32,
        Form::Line { length, .. } => area.direction.dot(offset) as f32 / UNIT as f32 / length.max(1) as f32,
    }
}

pub fn trace(area: &Area) -> Mask {
    let (corner, size) = bounds(area);
    let (width, count) = (size.col as usize, (size.col * size.row) as usize);
    let (mut depths, mut bytes) = (vec![0; count], vec![0; count * 2]);
    let mut covered = Vec::new();
    for row in 1..size.row - 1 {
        for col in 1..size.col - 1 {
            let middle =
                Vec2::new((corner.col + col) * PIXEL + PIXEL / 2, (corner.row + row) * PIXEL + PIXEL / 2);
            if area.covers(middle, 0) {
                let index = (row * size.col + col) as usize;
                depths[index] = DEEPEST.min(depths[index - 1].min(depths[index - width]) + 1);
                bytes[index * 2 + 1] = (sweep(area, middle) * 255.0) as u8;
                covered.push(index);
            }
        }
    }
    for &index in covered.iter().rev() {
        depths[index] = depths[index].min(depths[index + 1].min(depths[index + width]) + 1);
        bytes[index * 2] = depths[index] * (u8::MAX / DEEPEST);
    }
    Mask { corner, size, pixels: Bytes(bytes) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORIGIN: Vec2 = Vec2::new(40 * PIXEL + 77, -9 * PIXEL + 200);
    const FORMS: [Form; 4] = [
        Form::Ring { inner: 0, outer: 20 * PIXEL },
        Form::Ring { inner: 12 * PIXEL, outer: 30 * PIXEL },
        Form::Cone { radius: 36 * PIXEL, degrees: 100 },
        Form::Line { length: 70 * PIXEL, width: 14 * PIXEL },
    ];

    /// Red and green at a pixel of the floor, and zeroes outside the mask.
    fn read(mask: &Mask, x: i32, y: i32) -> (u8, u8) {
        let (col, row) = (x - mask.corner.col, y - mask.corner.row);
        if !(0..mask.size.col).contains(&col) || !(0..mask.size.row).contains(&row) {
            return (0, 0);
        }
        let index = (row * mask.size.col + col) as usize * 2;
        (mask.pixels.0[index], mask.pixels.0[index + 1])
    }

    #[test]
    fn a_pixel_is_inked_exactly_where_its_middle_would_be_hit() {
        for form in FORMS {
            for direction in [Vec2::UP, Vec2::RIGHT, Vec2::new(-724, 724), Vec2::new(-945, -394)] {
                let area = Area { origin: ORIGIN, direction, form };
                let mask = trace(&area);
                for (x, y) in (-60..140).flat_map(|x| (-110..90).map(move |y| (x, y))) {
                    let is_hit = area.covers(Vec2::new(x * PIXEL + PIXEL / 2, y * PIXEL + PIXEL / 2), 0);
                    assert_eq!(read(&mask, x, y).0 > 0, is_hit, "{area:?} at {x}, {y}");
                }
            }
        }
    }

    #[test]
    fn red_rises_by_thirds_from_the_edge_and_green_along_the_fill() {
        let mask = trace(&Area { origin: Vec2::ZERO, direction: Vec2::RIGHT, form: FORMS[3] });
        assert_eq!([-8, -7, -6, -5, -4].map(|y| read(&mask, 30, y).0), [0, 85, 170, 255, 255]);
        assert_eq!([0, 34, 69].map(|x| read(&mask, x, 0).1), [1, 125, 253]);
    }
}
