//! What is heard in each place when nothing happens: a quiet loop that lies under the music.

mod bed;
mod places;

use crate::music::Piece;

/// What every bed is levelled to, by `measure::loudness`.
pub const LOUDNESS: f32 = -34.0;

pub const BEDS: &[Piece] = &[
    ("haven", places::haven),
    ("haven_dawn", places::haven_dawn),
    ("mossroot", places::mossroot),
    ("feeding_crypt", places::feeding_crypt),
    ("cinderhall", places::cinderhall),
    ("the_arteries", places::the_arteries),
    ("drowned_hamlet", places::drowned_hamlet),
    ("sunken_close", places::sunken_close),
    ("hollow", places::hollow),
    ("the_vigil", places::the_vigil),
];
