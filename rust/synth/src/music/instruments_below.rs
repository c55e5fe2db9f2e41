//! The players of the second acts: lower, duller or wetter kin of those upstairs.

use std::f32::consts::TAU;

use super::instruments::{breathy, pipe, section, vibrato};
use crate::{signal::*, sources::*};

/// A marimba with no ring left in it.
pub fn bones(pitch: f32, _held: f32) -> Signal {
    let bar = ring(&[(1.0, 1.0, 1.0), (3.0, 0.55, 0.4), (6.2, 0.2, 0.2)], pitch, 0.34);
    mix([(0.0, 1.0, bar), (0.0, 0.3, ring(WOOD, 940.0, 0.03))])
}

pub fn bassoon(pitch: f32, held: f32) -> Signal {
    let cane = oscillate(held + 0.1, vibrato(pitch, 4.6, 0.003), saw_wave).low(2000.0, 1700.0);
    let bore = [(1.0, 480.0), (0.45, 1150.0)].map(|(level, at)| (0.0, level, cane.clone().band(at, at, 3.0)));
    breathy(mix(bore), pitch, 0.04).fade(0.05, 0.16)
}

pub fn viol(pitch: f32, held: f32) -> Signal {
    section(pitch, held + 0.25, 0.001).band(520.0, 400.0, 0.9).low(1800.0, 1200.0).fade(0.09, 0.5)
}

pub fn monks(pitch: f32, held: f32) -> Signal {
    let row = |(level, pitch)| (0.0, level, section(pitch, held + 0.35, 0.003));
    mix([(1.0, pitch), (0.5, pitch / 2.0)].map(row)).vowel(AH, OH).fade(0.16, 0.45)
}

/// One high voice, which slides up to its note.
pub fn treble(pitch: f32, held: f32) -> Signal {
    let steady = vibrato(pitch, 5.4, 0.007);
    let voice = oscillate(held + 0.2, |time| steady(time) * (1.0 - 0.035 * (-time * 14.0).exp()), saw_wave);
    let mouth = mix([(0.0, 1.0, voice.clone().low(pitch, pitch)), (0.0, 0.45, voice.vowel(OO, AH))]);
    breathy(mouth, pitch, 0.1).fade(0.13, 0.3)
}

/// A knuckle on the inside of a lid.
pub fn knock(pitch: f32, _held: f32) -> Signal {
    mix([(0.0, 1.0, ring(WOOD, pitch, 0.22)), (0.0, 0.4, snap(0.04, 600.0))]).low(1300.0, 700.0)
}

/// A bass that is squeezed out, where the furnace's was struck.
pub fn throb(pitch: f32, held: f32) -> Signal {
    section(pitch, held + 0.14, 0.0).drive(1.8).band(760.0, 230.0, 2.2).low(1400.0, 600.0).hump()
}

pub fn trombone(pitch: f32, held: f32) -> Signal {
    let steady = vibrato(pitch, 4.4, 0.004);
    let lips = oscillate(held + 0.12, |time| steady(time) * (1.0 - 0.04 * (-time * 18.0).exp()), saw_wave);
    let blare = lips.clone().band(700.0, 1300.0, 2.5).hump();
    mix([(0.0, 1.0, lips.low(800.0, 560.0)), (0.0, 0.9, blare)]).drive(1.8).fade(0.06, 0.18)
}

/// A bow on the edge of a sheet of iron.
pub fn bowed_iron(pitch: f32, held: f32) -> Signal {
    let seconds = held + 0.4;
    let mode = |(ratio, level): (f32, f32)| (0.0, level, sine(seconds, pitch * ratio, pitch * ratio));
    let modes = mix([(1.0, 1.0), (1.005, 0.35), (2.0, 0.4), (2.99, 0.22), (4.07, 0.1)].map(mode));
    breathy(modes, pitch, 0.14).fade(0.22, 0.5)
}

/// A long pipe, slapped on its mouth.
pub fn slapped_pipe(pitch: f32, _held: f32) -> Signal {
    let air = ring(&[(1.0, 1.0, 1.0), (2.0, 0.5, 0.7), (3.0, 0.4, 0.5), (5.0, 0.15, 0.3)], pitch, 0.4);
    mix([(0.0, 1.0, air), (0.0, 0.3, snap(0.03, 800.0))])
}

/// Its pipes are full of water, so that they waver and gargle.
pub fn sunken_organ(pitch: f32, held: f32) -> Signal {
    let rank = |tuning: f32| pipe(pitch * tuning, held + 0.35, 0.004, &[1.0, 0.6, 0.5, 0.3, 0.0, 0.14]);
    mix([(0.0, 1.0, rank(1.0)), (0.0, 0.5, rank(1.006))])
        .low(1100.0, 700.0)
        .flutter(7.5, 5.0, 0.22)
        .fade(0.14, 0.45)
}

pub fn handbell(pitch: f32, _held: f32) -> Signal {
    ring(&[(1.0, 1.0, 1.0), (1.004, 0.4, 1.0), (3.0, 0.3, 0.35), (4.9, 0.08, 0.15)], pitch, 1.7)
}

/// Something large, far off in the water, that sinks a fourth to its note.
pub fn moan(pitch: f32, held: f32) -> Signal {
    let sinking = |time: f32| pitch * (1.0 + 0.335 / (1.0 + (time * 3.0 / held).powi(4)));
    oscillate(held * 1.2, sinking, |phase, _| (TAU * phase + 1.2 * (TAU * phase).sin()).sin()).hump()
}

/// A bell that has been dipped in wax.
pub fn waxed_bell(pitch: f32, _held: f32) -> Signal {
    ring(&[(1.0, 1.0, 1.0), (2.0, 0.4, 0.5), (3.01, 0.15, 0.25)], pitch, 1.3).fade(0.012, 0.2)
}

/// A music box that has been played every night: its spring is uneven, and its teeth beat.
pub fn worn_box(pitch: f32, _held: f32) -> Signal {
    let tooth = ring(&[(1.0, 1.0, 1.0), (1.006, 0.35, 0.9), (2.0, 0.2, 0.5), (5.4, 0.1, 0.08)], pitch, 2.6);
    mix([(0.0, 1.0, tooth), (0.0, 0.05, snap(0.012, 3000.0))])
}

/// A clock's escapement, or the pawl of a key that is wound.
pub fn tick(pitch: f32, _held: f32) -> Signal {
    ring(WOOD, pitch, 0.05).fade(0.002, 0.01)
}

/// One tired woman, with her mouth shut.
pub fn hum(pitch: f32, held: f32) -> Signal {
    let steady = vibrato(pitch, 4.8, 0.006);
    let voice = oscillate(held + 0.2, |time| steady(time) * (1.0 - 0.025 * (-time * 12.0).exp()), saw_wave);
    let nose = voice.clone().band(1000.0, 950.0, 5.0);
    breathy(mix([(0.0, 1.0, voice.low(pitch * 1.3, pitch * 1.1)), (0.0, 0.12, nose)]), pitch, 0.06)
        .fade(0.14, 0.3)
}
