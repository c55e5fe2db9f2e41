//! What sounds are made from: oscillators, noise, and models of things struck, plucked and poured.

use std::f32::consts::TAU;

use crate::signal::{AH, OH, RATE, Signal, glide, mix, samples};

/// A body's resonances: (ratio to the pitch, level, share of the ringing time).
pub type Body = &'static [(f32, f32, f32)];
/// A church bell, with its hum an octave down and its minor third.
pub const BELL: Body = &[
    (0.5, 0.35, 1.0),
    (1.0, 1.0, 0.9),
    (1.004, 0.4, 0.9),
    (1.189, 0.45, 0.6),
    (1.5, 0.25, 0.5),
    (2.0, 0.8, 0.55),
    (2.007, 0.3, 0.5),
    (3.0, 0.4, 0.3),
    (4.15, 0.25, 0.18),
    (5.43, 0.15, 0.1),
];
pub const IRON: Body = &[
    (1.0, 1.0, 1.0),
    (1.47, 0.7, 0.8),
    (2.09, 0.8, 0.7),
    (2.56, 0.5, 0.5),
    (3.91, 0.5, 0.35),
    (5.4, 0.3, 0.2),
];
pub const GLASS: Body =
    &[(1.0, 1.0, 1.0), (1.003, 0.3, 1.0), (2.0, 0.18, 0.6), (3.0, 0.08, 0.4), (5.4, 0.12, 0.12)];
pub const WOOD: Body = &[(1.0, 1.0, 1.0), (1.72, 0.6, 0.6), (2.76, 0.5, 0.4), (4.3, 0.3, 0.25)];
pub const SKIN: Body =
    &[(1.0, 1.0, 1.0), (1.59, 0.7, 0.7), (2.14, 0.6, 0.5), (2.65, 0.5, 0.4), (3.5, 0.4, 0.3)];

/// Seeded chance, so that a recipe always renders the same.
pub struct NoiseRng(u32);

impl NoiseRng {
    pub fn new(seed: f32) -> Self {
        Self(seed.to_bits().wrapping_mul(0x9e37_79b9).rotate_left(13) | 1)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        low + (high - low) * (self.0 >> 8) as f32 / (1 << 24) as f32
    }
}

pub fn noise(seconds: f32) -> Signal {
    let mut dice = NoiseRng::new(seconds);
    Signal::from_fn(seconds, |_| dice.between(-1.0, 1.0))
}

pub fn sine(seconds: f32, from: f32, to: f32) -> Signal {
    let mut phase = 0.0;
    Signal::from_fn(seconds, |time| {
        phase = (phase + glide(from, to, time / seconds) / RATE).fract();
        (TAU * phase).sin()
    })
}

/// Calls `wave` with the phase and its step, at a pitch that may differ at each moment.
pub fn oscillate(seconds: f32, mut pitch: impl FnMut(f32) -> f32, wave: impl Fn(f32, f32) -> f32) -> Signal {
    let mut phase = NoiseRng::new(pitch(0.0)).between(0.0, 1.0);
    Signal::from_fn(seconds, |time| {
        let step = pitch(time) / RATE;
        phase = (phase + step).fract();
        wave(phase, step)
    })
}

/// A sawtooth with its corner rounded, which would otherwise alias.
pub fn saw_wave(phase: f32, step: f32) -> f32 {
    let corner = if phase < step {
        -(1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        (1.0 + (phase - 1.0) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 - corner
}

pub fn saw(seconds: f32, from: f32, to: f32) -> Signal {
    oscillate(seconds, |time| glide(from, to, time / seconds), saw_wave)
}

/// A rough, unsteady buzz, to be given a vowel.
pub fn throat(seconds: f32, from: f32, to: f32) -> Signal {
    let (mut dice, mut wander) = (NoiseRng::new(from), 0.0);
    let pitch = |time: f32| {
        wander += 0.01 * (dice.between(-1.0, 1.0) - wander);
        glide(from, to, time / seconds) * (1.0 + wander * 1.5)
    };
    mix([(0.0, 1.0, oscillate(seconds, pitch, saw_wave)), (0.0, 0.35, noise(seconds))])
}

/// A body, struck.
pub fn ring(body: Body, pitch: f32, seconds: f32) -> Signal {
    let mut sum = vec![0.0; samples(seconds)];
    for &(ratio, level, lasts) in body.iter().filter(|mode| mode.0 * pitch < RATE * 0.45) {
        let (sin, cos) = (TAU * pitch * ratio / RATE).sin_cos();
        let length = samples(seconds * lasts * 1.5);
        let loss = (-8.5 / length as f32).exp();
        let (mut real, mut imaginary) = (level, 0.0);
        for sample in sum.iter_mut().take(length) {
            *sample += imaginary;
            (real, imaginary) =
                ((real * cos - imaginary * sin) * loss, (real * sin + imaginary * cos) * loss);
        }
    }
    Signal(sum).fade(0.001, seconds * 0.2)
}

/// A string plucked at `place` along its length. Its overtones die sooner as `damping` rises.
pub fn string(pitch: f32, seconds: f32, place: f32, damping: f32) -> Signal {
    let overtone = |nth: u8| {
        let nth = f32::from(nth);
        let level = (TAU / 2.0 * nth * place).sin().abs() / nth.powf(1.3);
        let stretched = pitch * nth * (1.0 + 0.00008 * nth * nth);
        (0.0, level, ring(&[(1.0, 1.0, 1.0)], stretched, seconds / (1.0 + damping * (nth - 1.0))))
    };
    mix((1..=16).map(overtone))
}

/// Air rushing past.
pub fn whoosh(seconds: f32, from: f32, to: f32) -> Signal {
    noise(seconds).band(from, to, 2.2).low(7000.0, 7000.0).hump()
}

/// A sharp burst round one frequency.
pub fn snap(seconds: f32, pitch: f32) -> Signal {
    noise(seconds).band(pitch * 1.3, pitch * 0.7, 1.2).fall()
}

/// Weight. It is overdriven so that a phone, which cannot play the pitch, plays its overtones.
pub fn thud(seconds: f32, pitch: f32) -> Signal {
    let body = sine(seconds, pitch * 1.7, pitch * 0.55).fall().drive(3.0);
    mix([(0.0, 0.8, body), (0.0, 1.0, noise(seconds).band(pitch * 5.0, pitch * 2.0, 1.0).fall())])
}

/// `count` grains at chance moments, each at a pitch between `low` and `high`.
pub fn scatter(seconds: f32, count: u16, low: f32, high: f32, grain: impl Fn(f32) -> Signal) -> Signal {
    let mut dice = NoiseRng::new(seconds + low);
    mix((0..count).map(|nth| {
        let at = (f32::from(nth) + dice.between(0.0, 0.9)) / f32::from(count) * seconds;
        (at, dice.between(0.3, 1.0), grain(glide(low, high, dice.between(0.0, 1.0))))
    }))
}

pub fn crackle(seconds: f32, count: u16) -> Signal {
    scatter(seconds, count, 1200.0, 5000.0, |pitch| snap(0.006 + 9.0 / pitch, pitch))
}

pub fn rubble(seconds: f32, count: u16) -> Signal {
    let stone =
        |pitch| mix([(0.0, 1.0, snap(0.04 + 9.0 / pitch, pitch)), (0.0, 0.5, ring(WOOD, pitch, 0.04))]);
    scatter(seconds, count, 260.0, 1500.0, stone)
}

pub fn bubble(pitch: f32) -> Signal {
    sine(0.04 + 25.0 / pitch, pitch, pitch * 1.9).fall()
}

/// A drop of something thicker than water, which lands and does not ring.
pub fn plop(pitch: f32) -> Signal {
    mix([(0.0, 1.0, sine(0.09, pitch * 1.25, pitch * 0.7).fall()), (0.0, 0.3, snap(0.02, pitch * 2.0))])
}

pub fn bubbles(seconds: f32, count: u16) -> Signal {
    scatter(seconds, count, 300.0, 1300.0, bubble)
}

pub fn chain(seconds: f32, count: u16) -> Signal {
    scatter(seconds, count, 1100.0, 2400.0, |pitch| ring(IRON, pitch, 0.07))
}

pub fn coins(seconds: f32, count: u16) -> Signal {
    scatter(seconds, count, 2100.0, 3100.0, |pitch| ring(IRON, pitch, 0.22))
}

/// Wood or a hinge that sticks and slips, so many times a second.
pub fn creak(seconds: f32, from: f32, to: f32, pitch: f32) -> Signal {
    let slips =
        oscillate(seconds, |time| glide(from, to, time / seconds), |phase, step| f32::from(phase < step));
    mix([1.0, 1.63, 2.9]
        .map(|ratio| (0.0, 1.0 / ratio, slips.clone().band(pitch * ratio, pitch * ratio * 1.2, 14.0))))
}

pub fn flame(seconds: f32, from: f32, to: f32) -> Signal {
    let roar = noise(seconds).low(from, to).high(180.0).flutter(23.0, 37.0, 0.45);
    mix([(0.0, 1.0, roar), (0.0, 0.5, crackle(seconds, (seconds * 30.0) as u16))])
}

pub fn roar(seconds: f32, from: f32, to: f32) -> Signal {
    let voice = |ratio: f32| (0.0, 1.0, throat(seconds, from * ratio, to * ratio).vowel(AH, OH));
    mix([1.0, 1.42, 2.03].map(voice)).flutter(34.0, 21.0, 0.55).drive(3.0).hump()
}

pub fn grind(seconds: f32) -> Signal {
    let stone = noise(seconds).band(280.0, 480.0, 2.0).flutter(19.0, 27.0, 0.6);
    mix([(0.0, 1.0, stone), (0.0, 0.5, rubble(seconds, (seconds * 30.0) as u16))]).fade(0.05, 0.15)
}

/// Half a heartbeat. A phone plays little of the thud, and all of the knock on top.
pub fn beat(pitch: f32) -> Signal {
    let knock = ring(SKIN, pitch * 2.8, 0.16).drive(2.0).low(1000.0, 500.0);
    mix([(0.0, 0.8, thud(0.15, pitch).low(900.0, 500.0)), (0.0, 1.0, knock)])
}

/// A rat's.
pub fn squeak(pitch: f32) -> Signal {
    let seconds = 0.03 + 80.0 / pitch;
    let arch = |time: f32| pitch * (1.0 + 0.3 * (TAU * 0.4 * time / seconds).sin());
    oscillate(seconds, arch, |phase, _| (TAU * phase).sin()).flutter(90.0, 140.0, 0.4).hump()
}

/// Small claws on stone.
pub fn scurry(seconds: f32) -> Signal {
    scatter(seconds, (seconds * 34.0) as u16, 1500.0, 3200.0, |pitch| snap(0.008 + 9.0 / pitch, pitch))
}

/// Wood that gives way.
pub fn splinters(seconds: f32, count: u16) -> Signal {
    let bits = scatter(seconds, count, 320.0, 1300.0, |pitch| ring(WOOD, pitch, 0.08));
    mix([(0.0, 1.0, snap(0.06, 2100.0).drive(3.0)), (0.01, 0.9, bits), (0.0, 0.5, crackle(seconds, count))])
}

/// Liquid let loose.
pub fn gush(seconds: f32, from: f32, to: f32) -> Signal {
    let rush = noise(seconds).band(from, to, 1.3).flutter(27.0, 15.0, 0.45);
    mix([(0.0, 1.0, rush), (0.0, 0.6, bubbles(seconds * 0.9, (seconds * 26.0) as u16))])
}

/// Something soft and wet.
pub fn squelch(seconds: f32, from: f32, to: f32) -> Signal {
    noise(seconds).band(from, to, 5.0).flutter(62.0, 33.0, 0.8).hump()
}

pub fn hiss(seconds: f32, from: f32, to: f32) -> Signal {
    noise(seconds).band(from, to, 1.8)
}

/// Notes such as `"d5 a5"`, one every `gap` seconds.
pub fn run(notes: &str, gap: f32, note: impl Fn(f32) -> Signal) -> Signal {
    let named = notes.split_whitespace().enumerate();
    mix(named.map(|(nth, name)| (nth as f32 * gap, 1.0, note(hertz(key(name))))))
}

/// Semitones above C of a name such as `f#` or `Bb`, and the text after it.
pub fn pitch_class(name: &str) -> (i32, &str) {
    let letter = "c d ef g a b".find(&name[..1].to_lowercase()).unwrap_or_else(|| panic!("no note `{name}`"));
    match name[1..].chars().next() {
        Some('#') => (letter as i32 + 1, &name[2..]),
        Some('b') => (letter as i32 - 1, &name[2..]),
        _ => (letter as i32, &name[1..]),
    }
}

/// The MIDI number of a note such as `bb4`.
pub fn key(name: &str) -> i32 {
    let (class, octave) = pitch_class(name);
    class + 12 * (octave.parse::<i32>().unwrap_or_else(|_| panic!("no octave in `{name}`")) + 1)
}

pub fn hertz(key: i32) -> f32 {
    440.0 * 2f32.powf((key - 69) as f32 / 12.0)
}
