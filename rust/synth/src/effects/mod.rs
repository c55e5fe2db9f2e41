//! The effects, each a recipe of layers: (start in seconds, peak level, signal).

mod blows;
mod creatures;
mod hero;
mod interface;
mod warnings;
mod world;

use crate::{
    measure,
    signal::{Signal, master, mix},
    sources::{GLASS, ring, run},
};

/// Every effect is levelled to one of these, by `measure::punch`.
pub const FAINT: f32 = -24.0;
pub const PLAIN: f32 = -19.0;
pub const BOLD: f32 = -15.0;

pub struct SoundEffect {
    pub name: &'static str,
    pub level: f32,
    /// How long its room rings, in seconds.
    room: f32,
    layers: fn() -> Vec<(f32, f32, Signal)>,
}

/// Declares a file's `EFFECTS`, each as `name: level, room => [layers];`.
macro_rules! effects {
    ($($name:ident: $level:expr, $room:literal => [$($layer:expr),+ $(,)?];)+) => {
        pub const EFFECTS: &[SoundEffect] = &[$(
            SoundEffect { name: stringify!($name), level: $level, room: $room, layers: || vec![$($layer),+] }
        ),+];
    };
}
use effects;

pub fn all() -> impl Iterator<Item = &'static SoundEffect> {
    [blows::EFFECTS, creatures::EFFECTS, hero::EFFECTS, interface::EFFECTS, warnings::EFFECTS, world::EFFECTS]
        .into_iter()
        .flatten()
}

impl SoundEffect {
    pub fn render(&self) -> Signal {
        let dry = mix((self.layers)()).high(110.0).low(9000.0, 9000.0);
        let sound = dry.room(self.room, 0.15 + 0.12 * self.room).trimmed().fade(0.001, 0.02);
        master(&[sound], self.level, measure::punch).remove(0)
    }
}

/// Good news is told on glass.
fn chimes(notes: &str, gap: f32, seconds: f32) -> Signal {
    run(notes, gap, |pitch| ring(GLASS, pitch, seconds))
}
