//! The music. Every piece has the one motif: up a fifth from the tonic, a lean on the sixth, and a fall
//! through the third to rest, unresolved, on the second (in D minor: D A B♭ A F E).

mod acts;
mod battles;
mod home;
mod instruments;
mod instruments_below;
mod lullaby;
mod notation;
mod score;
mod worlds;

use crate::signal::Signal;

/// What every piece is levelled to, by `measure::loudness`.
pub const LOUDNESS: f32 = -20.0;

/// A name, and what renders its left and right channels.
pub type Piece = (&'static str, fn() -> Vec<Signal>);

pub const LOOPS: &[Piece] = &[
    ("title", home::title),
    ("haven", home::haven),
    ("haven_dawn", home::haven_dawn),
    ("mossroot", worlds::mossroot),
    ("cinderhall", worlds::cinderhall),
    ("drowned_hamlet", worlds::drowned_hamlet),
    ("feeding_crypt", acts::feeding_crypt),
    ("the_arteries", acts::the_arteries),
    ("sunken_close", acts::sunken_close),
    ("hollow", lullaby::hollow),
    ("the_vigil", lullaby::the_vigil),
    ("mid_boss", battles::mid_boss),
    ("boss", battles::boss),
    ("the_chandler", lullaby::the_chandler),
    ("ending", home::ending),
    ("epilogue", lullaby::epilogue),
];
pub const STINGS: &[Piece] = &[("defeat", battles::defeat), ("victory", battles::victory)];
