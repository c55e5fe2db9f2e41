//! The players. Each takes a pitch in hertz and how many seconds the note is held.

use std::f32::consts::TAU;

use crate::{signal::*, sources::*};

/// A pitch whose vibrato, of this depth, sets in after the note has begun.
pub fn vibrato(pitch: f32, rate: f32, depth: f32) -> impl Fn(f32) -> f32 {
    move |time| pitch * (1.0 + depth * (time * 2.0).min(1.0) * (TAU * rate * time).sin())
}

/// Several players on one note, none quite in tune.
pub fn section(pitch: f32, seconds: f32, depth: f32) -> Signal {
    let player = |(level, tuning, rate)| {
        (0.0, level, oscillate(seconds, vibrato(pitch * tuning, rate, depth), saw_wave))
    };
    mix([(0.55, 0.9962, 4.6), (1.0, 1.0, 5.3), (0.5, 1.0043, 5.9)].map(player))
}

/// A held tone with these levels of its first overtones.
pub fn pipe(pitch: f32, seconds: f32, depth: f32, overtones: &[f32]) -> Signal {
    let wave = |phase: f32, step: f32| {
        let audible =
            overtones.iter().zip(1u8..).filter(|&(&level, nth)| level > 0.0 && step * f32::from(nth) < 0.45);
        audible.map(|(level, nth)| level * (TAU * phase * f32::from(nth)).sin()).sum()
    };
    oscillate(seconds, vibrato(pitch, 5.0, depth), wave)
}

pub fn breathy(tone: Signal, pitch: f32, breath: f32) -> Signal {
    let air = noise(tone.seconds()).band(pitch * 2.0, pitch * 2.0, 3.0).low(4000.0, 4000.0);
    mix([(0.0, 1.0, tone), (0.0, breath, air)]).map(|sample, part| sample * (1.0 - 0.35 * part))
}

pub fn strings(pitch: f32, held: f32) -> Signal {
    section(pitch, held + 0.7, 0.003).low(1500.0, 1900.0).fade(0.6, 0.9)
}

pub fn cello(pitch: f32, held: f32) -> Signal {
    let bowed = oscillate(held + 0.2, vibrato(pitch, 5.2, 0.006), saw_wave).low(2200.0, 1600.0);
    let body = [(1.0, 400.0), (0.6, 1050.0)].map(|(level, at)| (0.0, level, bowed.clone().band(at, at, 1.5)));
    breathy(mix(body.into_iter().chain([(0.0, 0.7, bowed)])), pitch, 0.05).fade(0.12, 0.28)
}

pub fn fiddle(pitch: f32, held: f32) -> Signal {
    let bowed = oscillate(held + 0.07, vibrato(pitch, 6.3, 0.009), saw_wave).low(3800.0, 3000.0);
    breathy(mix([(0.0, 0.7, bowed.clone().band(1300.0, 1300.0, 2.0)), (0.0, 1.0, bowed)]), pitch, 0.12)
        .fade(0.03, 0.1)
}

/// Short, hard strokes of the bow.
pub fn spiccato(pitch: f32, held: f32) -> Signal {
    section(pitch, held + 0.22, 0.0).low(3000.0, 600.0).fall().fade(0.008, 0.02)
}

pub fn choir(pitch: f32, held: f32) -> Signal {
    breathy(section(pitch, held + 0.5, 0.006), pitch, 0.2).vowel(OH, AH).fade(0.35, 0.65)
}

pub fn humming(pitch: f32, held: f32) -> Signal {
    section(pitch, held + 0.8, 0.005).vowel(OO, OH).fade(0.7, 1.0)
}

pub fn horn(pitch: f32, held: f32) -> Signal {
    let lips = section(pitch, held + 0.12, 0.002);
    let blare = lips.clone().low(pitch * 6.0, pitch * 3.0).hump();
    mix([(0.0, 1.0, lips.low(pitch * 2.2, pitch * 1.8)), (0.0, 0.8, blare)]).drive(1.3).fade(0.05, 0.16)
}

pub fn flute(pitch: f32, held: f32) -> Signal {
    breathy(pipe(pitch, held + 0.1, 0.005, &[1.0, 0.3, 0.14, 0.04]), pitch, 0.16).fade(0.07, 0.16)
}

pub fn reed(pitch: f32, held: f32) -> Signal {
    breathy(pipe(pitch, held + 0.1, 0.003, &[1.0, 0.06, 0.6, 0.1, 0.3, 0.04, 0.12]), pitch, 0.07)
        .fade(0.06, 0.16)
}

pub fn harmonium(pitch: f32, held: f32) -> Signal {
    pipe(pitch, held + 0.3, 0.0, &[1.0, 0.7, 0.35, 0.3, 0.12, 0.1]).flutter(2.6, 3.1, 0.15).fade(0.3, 0.45)
}

pub fn organ(pitch: f32, held: f32) -> Signal {
    let rank =
        |tuning: f32| pipe(pitch * tuning, held + 0.1, 0.0, &[1.0, 0.8, 0.45, 0.55, 0.0, 0.3, 0.0, 0.25]);
    mix([(0.0, 1.0, rank(1.0)), (0.0, 0.4, rank(1.003))]).fade(0.025, 0.12)
}

/// A wet finger on the rim of a glass.
pub fn glass(pitch: f32, held: f32) -> Signal {
    pipe(pitch, held + 0.6, 0.002, &[1.0, 0.12, 0.05]).flutter(4.2, 3.4, 0.35).fade(0.16, 0.8)
}

pub fn drone(pitch: f32, held: f32) -> Signal {
    section(pitch, held + 0.4, 0.001).low(520.0, 760.0).high(90.0).fade(0.25, 0.55)
}

/// A bass with a furnace in it.
pub fn growl(pitch: f32, held: f32) -> Signal {
    section(pitch, held + 0.06, 0.0).drive(2.5).low(1700.0, 380.0).high(90.0).fade(0.006, 0.09)
}

pub fn music_box(pitch: f32, _held: f32) -> Signal {
    mix([(0.0, 1.0, ring(GLASS, pitch, 3.2)), (0.0, 0.06, snap(0.012, 3800.0))])
}

pub fn harp(pitch: f32, _held: f32) -> Signal {
    string(pitch, 3.0, 0.36, 0.7).fade(0.004, 0.1)
}

pub fn lute(pitch: f32, _held: f32) -> Signal {
    let course = |tuning: f32| string(pitch * tuning, 1.9, 0.17, 0.45);
    mix([(0.0, 1.0, course(1.0)), (0.004, 0.5, course(1.002)), (0.0, 0.1, ring(WOOD, 210.0, 0.07))])
}

pub fn dulcimer(pitch: f32, _held: f32) -> Signal {
    let course = |tuning: f32| string(pitch * tuning, 1.0, 0.11, 0.16);
    mix([(0.0, 1.0, course(0.998)), (0.002, 0.8, course(1.003))])
}

pub fn piano(pitch: f32, held: f32) -> Signal {
    let wire = |tuning: f32| string(pitch * tuning, (held + 2.5).min(5.0), 0.13, 0.4);
    mix([(0.0, 1.0, wire(1.0)), (0.0, 0.6, wire(1.0012)), (0.0, 0.08, snap(0.04, 500.0))]).low(2600.0, 900.0)
}

pub fn pizzicato(pitch: f32, _held: f32) -> Signal {
    string(pitch, 1.2, 0.14, 0.35).high(110.0).fade(0.005, 0.1)
}

pub fn marimba(pitch: f32, _held: f32) -> Signal {
    let bar = ring(&[(1.0, 1.0, 1.0), (4.0, 0.4, 0.3), (9.9, 0.1, 0.1)], pitch, 0.9);
    mix([(0.0, 1.0, bar), (0.0, 0.1, snap(0.015, 1400.0))])
}

pub fn bell(pitch: f32, _held: f32) -> Signal {
    ring(BELL, pitch, 6.0).fade(0.003, 0.1)
}

pub fn anvil(pitch: f32, _held: f32) -> Signal {
    mix([(0.0, 1.0, ring(IRON, pitch, 0.6)), (0.0, 0.5, snap(0.015, 3500.0))])
}

pub fn drip(pitch: f32, _held: f32) -> Signal {
    mix([(0.0, 1.0, bubble(pitch)), (0.33, 0.3, bubble(pitch)), (0.66, 0.1, bubble(pitch))])
}

pub fn frame_drum(pitch: f32, _held: f32) -> Signal {
    mix([(0.0, 1.0, ring(SKIN, pitch, 0.4)), (0.0, 0.35, snap(0.05, 900.0))])
}

pub fn war_drum(pitch: f32, _held: f32) -> Signal {
    mix([
        (0.0, 1.0, thud(0.35, pitch)),
        (0.0, 0.8, ring(SKIN, pitch * 1.5, 0.6)),
        (0.0, 0.4, snap(0.03, 1600.0)),
    ])
}

pub fn snare(pitch: f32, _held: f32) -> Signal {
    mix([(0.0, 1.0, snap(0.18, 2600.0)), (0.0, 0.6, ring(SKIN, pitch, 0.12))])
}

pub fn shaker(pitch: f32, _held: f32) -> Signal {
    noise(0.07).band(pitch, pitch, 1.5).hump()
}

pub fn gong(pitch: f32, _held: f32) -> Signal {
    let shimmer = scatter(0.12, 14, pitch * 2.0, pitch * 14.0, |pitch| ring(IRON, pitch, 2.6));
    mix([(0.0, 1.0, ring(IRON, pitch, 4.0)), (0.0, 0.9, shimmer), (0.0, 0.4, snap(1.6, 3500.0))])
}

/// Wind, tide or bellows, by its pitch and length.
pub fn breath(pitch: f32, held: f32) -> Signal {
    noise(held * 1.3).band(pitch * 0.7, pitch * 1.5, 2.5).low(2500.0, 2500.0).hump()
}

/// Leads into the next bar.
pub fn riser(pitch: f32, held: f32) -> Signal {
    noise(held).band(pitch, pitch * 5.0, 2.0).swell().fade(held / 2.0, 0.02)
}
