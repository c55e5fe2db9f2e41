//! Pictures for the stage: the fog, and shapes traced from the very test that decides a hit.

use godot::{
    classes::{Image, image::Format},
    prelude::*,
};
use hollowdeep_core::{
    content::Layout,
    floor::{Floor, Grid, Mask, Tile, bit},
    geom::{Area, Cell, Form, PIXEL, UNIT, Vec2},
};
use serde_json::json;

use crate::{game::Game, variant::to_dictionary};

/// How many pixels in from the edge a mask counts.
const DEEPEST: u8 = 3;
/// How many cells across a pocket of unseen floor may be.
const WIDEST_POCKET: i32 = 3;

fn units(pixels: f32) -> i32 {
    (pixels * PIXEL as f32).round() as i32
}

fn area_from(shown: &VarDictionary) -> Option<Area> {
    let number = |key: &str| shown.get(key)?.try_to::<f32>().ok();
    let size = |key: &str| number(key).map(units);
    let point = |key: &str| shown.get(key)?.try_to::<Vector2>().ok();
    let form = match shown.get("shape")?.to_string().as_str() {
        "ring" => Form::Ring { inner: size("inner")?, outer: size("outer")? },
        "cone" => Form::Cone { radius: size("radius")?, degrees: number("degrees")? as i32 },
        "line" => Form::Line { length: size("length")?, width: size("width")? },
        _ => return None,
    };
    let (origin, direction) = (point("origin")?, (point("direction")? * UNIT as f32).round());
    Some(Area {
        origin: Vec2::new(units(origin.x), units(origin.y)),
        direction: Vec2::new(direction.x as i32, direction.y as i32),
        form,
    })
}

/// The first and last pixel of a box that holds the area with room to spare.
fn bounds(area: &Area) -> (Vector2i, Vector2i) {
    let (end, reach) = match area.form {
        Form::Ring { outer: radius, .. } | Form::Cone { radius, .. } => (area.origin, radius),
        Form::Line { length, width } => (area.origin + area.direction.times(length), width / 2),
    };
    let pixel = |point: Vec2| Vector2i::new(point.x.div_euclid(PIXEL), point.y.div_euclid(PIXEL));
    let (start, end, room) = (pixel(area.origin), pixel(end), Vector2i::splat(reach / PIXEL + 3));
    (start.coord_min(end) - room, start.coord_max(end) + room)
}

/// From 0 where the area's fill starts to 1 where it ends.
fn sweep(area: &Area, point: Vec2) -> f32 {
    let offset = point - area.origin;
    let distance = Vector2::new(offset.x as f32, offset.y as f32).length();
    match area.form {
        Form::Ring { inner, outer } => (distance - inner as f32) / (outer - inner).max(1) as f32,
        Form::Cone { radius, .. } => distance / radius.max(1) as f32,
        Form::Line { length, .. } => area.direction.dot(offset) as f32 / UNIT as f32 / length.max(1) as f32,
    }
}

fn mask(area: &Area) -> VarDictionary {
    let (corner, last) = bounds(area);
    let size = last - corner + Vector2i::ONE;
    let (width, count) = (size.x as usize, (size.x * size.y) as usize);
    let (mut depths, mut bytes) = (vec![0; count], vec![0; count * 2]);
    let mut covered = Vec::new();
    for row in 1..size.y - 1 {
        for col in 1..size.x - 1 {
            let middle =
                Vec2::new((corner.x + col) * PIXEL + PIXEL / 2, (corner.y + row) * PIXEL + PIXEL / 2);
            if area.covers(middle, 0) {
                let index = (row * size.x + col) as usize;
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
    let mut mask = VarDictionary::new();
    mask.set("corner", corner);
    mask.set(
        "image",
        &Image::create_from_data(size.x, size.y, false, Format::RG8, &bytes.into()).to_variant(),
    );
    mask
}

/// The unknown floor of a row that known cells hem in on all four sides, such as lies behind a pillar.
fn pockets(grid: &Grid, known: &Mask, row: i32) -> u64 {
    let (mut hemmed, mut reachable) = (!known.row(row) & !grid.row(row).solid, 0);
    for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let (mut walking, mut stopped) = (!0, 0);
        for step in 1..=WIDEST_POCKET {
            let shifted = |bits: u64| if across < 0 { bits << step } else { bits >> (across * step) };
            let (seen, open) =
                (shifted(known.row(row + down * step)), shifted(!grid.row(row + down * step).solid));
            stopped |= walking & seen;
            reachable |= walking & seen & open;
            walking &= open & !seen;
        }
        hemmed &= stopped;
    }
    hemmed & reachable
}

/// The known cells, with the floor and pillars of every room that the hero has stood in.
fn with_visited_rooms(floor: &Floor) -> Mask {
    let mut shown = floor.seen.clone();
    let cells = floor.rooms.iter().filter(|room| room.visited).flat_map(|room| room.rect.cells());
    let is_inside = |&cell: &Cell| !matches!(floor.grid.tile(cell), Tile::Wall | Tile::Hidden);
    cells.filter(|&cell| !floor.seen.has(cell)).filter(is_inside).for_each(|cell| shown.insert(cell));
    shown
}

#[godot_api(secondary)]
impl Game {
    /// As `sight`, but small pockets and the shadows within visited rooms count as remembered:
    /// drawn black, they would look like pits.
    #[func]
    fn fog(&mut self) -> PackedByteArray {
        self.read(|this| {
            let Some(run) = this.run() else { return PackedByteArray::new() };
            let (view, grid) = (run.view(), &run.state().floor.grid);
            let rooms = with_visited_rooms(&run.state().floor);
            let levels = (0..grid.rows()).flat_map(|row| {
                let shown = rooms.row(row) | pockets(grid, view.known(), row);
                (0..grid.cols()).map(move |col| {
                    u8::from(shown & bit(col) != 0) + u8::from(view.sees(Cell::new(col, row)))
                })
            });
            levels.collect::<Vec<_>>().into()
        })
    }

    /// A telegraph's `image`, and the pixel of the floor at its `corner`. Red is 0 where a pixel's middle is
    /// safe, and rises by thirds inward from the edge. Green rises the way that the shape fills.
    #[func]
    fn strike_mask(&mut self, uid: u32) -> VarDictionary {
        self.read(|this| {
            let strike = this.view().strikes().iter().find(|strike| strike.uid.0 == uid);
            strike.map(|strike| mask(&strike.area)).unwrap_or_default()
        })
    }

    /// The same for an area in the form that events give it. Anything else gives an empty Dictionary.
    #[func]
    fn area_mask(&mut self, area: VarDictionary) -> VarDictionary {
        self.read(|_| area_from(&area).as_ref().map(mask).unwrap_or_default())
    }

    /// What stays the same for a whole floor: `world`, `omen`, and whether it is an `arena`.
    #[func]
    fn setting(&mut self) -> VarDictionary {
        self.read(|this| {
            let view = this.view();
            let arena = matches!(view.floor_def().layout, Layout::Arena(_));
            to_dictionary(json!({ "world": view.world(), "omen": view.omen(), "arena": arena }))
        })
    }
}
