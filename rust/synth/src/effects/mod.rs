//! The effects, each a recipe of layers: (start in seconds, peak level, signal).

mod blows;
mod bosses;
mod builds;
mod candle;
mod creatures;
mod hero;
mod hollow;
mod interface;
mod monsters;
mod props;
mod steps;
mod warnings;
mod world;

use crate::{
    measure,
    signal::{RATE, Signal, master, mix, samples},
    sources::{GLASS, ring, run},
};

/// Every effect is levelled to one of these, by `measure::punch`.
pub const FAINT: f32 = -24.0;
pub const PLAIN: f32 = -19.0;
pub const BOLD: f32 = -15.0;

/// Rates that an effect may be stored at, if it has little treble to lose.
const BRIGHT: u32 = 16_000;
const MELLOW: u32 = 12_000;
const DULL: u32 = 8_000;
/// In place of a `Cut`'s seconds, it keeps all its tail.
const WHOLE: f32 = f32::INFINITY;

/// Saves room in the pack: the rate that an effect is stored at, and the seconds by which it has faded out.
#[derive(Clone, Copy)]
struct Cut(u32, f32);

pub struct SoundEffect {
    pub name: &'static str,
    pub level: f32,
    /// How long its room rings, in seconds.
    room: f32,
    cut: Option<Cut>,
    layers: fn() -> Vec<(f32, f32, Signal)>,
}

/// Declares a file's `EFFECTS`, each as `name: level, room => [layers];`. A `Cut` may follow the room.
macro_rules! effects {
    ($($name:ident: $level:expr, $room:literal $(, $cut:expr)? => [$($layer:expr),+ $(,)?];)+) => {
        pub const EFFECTS: &[SoundEffect] = &[$(
            SoundEffect {
                name: stringify!($name),
                level: $level,
                room: $room,
                cut: effects!(@cut $($cut)?),
                layers: || vec![$($layer),+],
            }
        ),+];
    };
    (@cut) => { None };
    (@cut $cut:expr) => { Some($cut) };
}
use effects;

pub fn all() -> impl Iterator<Item = &'static SoundEffect> {
    [
        blows::EFFECTS,
        bosses::EFFECTS,
        builds::EFFECTS,
        candle::EFFECTS,
        creatures::EFFECTS,
        hero::EFFECTS,
        hollow::EFFECTS,
        interface::EFFECTS,
        monsters::EFFECTS,
        props::EFFECTS,
        steps::EFFECTS,
        warnings::EFFECTS,
        world::EFFECTS,
    ]
    .into_iter()
    .flatten()
}

impl SoundEffect {
    /// Samples a second in its file.
    pub fn rate(&self) -> u32 {
        self.cut.map_or(RATE as u32, |Cut(rate, _)| rate)
    }

    pub fn render(&self) -> Signal {
        let dry = mix((self.layers)()).high(110.0).low(9000.0, 9000.0);
        let mut sound = dry.room(self.room, 0.15 + 0.12 * self.room).trimmed().fade(0.001, 0.02);
        if let Some(Cut(rate, seconds)) = self.cut {
            sound.0.truncate(samples(seconds));
            let release = if seconds == WHOLE { 0.02 } else { seconds * 0.35 };
            // Before it is levelled, so that the treble which it loses costs no loudness.
            sound = sound.under(rate as f32 * 0.4).fade(0.002, release);
        }
        master(&[sound], self.level, measure::punch).remove(0)
    }
}

/// Good news is told on glass.
fn chimes(notes: &str, gap: f32, seconds: f32) -> Signal {
    run(notes, gap, |pitch| ring(GLASS, pitch, seconds))
}
