//! The desk that a bed is laid on: air that never stops, and things that happen in it.

use std::f32::consts::TAU;

use super::LOUDNESS;
use crate::{
    measure, reverb,
    signal::{Signal, amplitude, master, samples},
    sources::NoiseRng,
};

/// How much of the air differs between the ears. That part is lost on a phone's one speaker.
const WIDTH: f32 = 0.45;
/// Nothing in a bed is near, and distance takes the treble. It also leaves the codec less to keep.
const TREBLE: f32 = 4200.0;

pub struct Bed {
    seconds: f32,
    dry: [Signal; 2],
    dice: NoiseRng,
}

impl Bed {
    pub fn new(seconds: f32) -> Self {
        let silence = Signal(vec![0.0; samples(seconds)]);
        Self { seconds, dry: [silence.clone(), silence], dice: NoiseRng::new(seconds) }
    }

    /// Noise round `pitch`, at `level` decibels, which swells by `depth` so many times in the loop.
    pub fn air(&mut self, level: f32, pitch: f32, sharpness: f32, swells: u8, depth: f32) {
        let start = self.dice.between(0.0, 1.0);
        let swell = |part: f32| 1.0 - depth * (0.5 + 0.5 * (TAU * (part * f32::from(swells) + start)).cos());
        let [middle, side] = [(); 2].map(|()| {
            let noise = Signal::from_fn(self.seconds, |_| self.dice.between(-1.0, 1.0));
            let filter = |noise: Signal| [noise.band(pitch, pitch, sharpness).low(pitch * 2.0, pitch * 2.0)];
            let [band] = noise.circular(filter);
            band.map(|sample, part| sample * swell(part))
        });
        let gain = amplitude(level + LOUDNESS - measure::loudness(std::slice::from_ref(&middle)));
        self.add(0.0, &middle, [gain; 2]);
        self.add(0.0, &side, [gain * WIDTH, -gain * WIDTH]);
    }

    /// One sound at a moment, with its loudest tenth of a second at `level`. `pan` runs from -1 to 1.
    pub fn put(&mut self, at: f32, level: f32, pan: f32, sound: Signal) {
        let gain = amplitude(level + LOUDNESS - measure::punch(std::slice::from_ref(&sound)));
        self.add(at, &sound, [1.0 - pan, 1.0 + pan].map(|share| gain * share.sqrt()));
    }

    /// `count` sounds at chance moments and places, up to `level`, each at a pitch between `low` and `high`.
    pub fn strew(&mut self, count: u16, level: f32, low: f32, high: f32, sound: impl Fn(f32) -> Signal) {
        for nth in 0..count {
            let at = (f32::from(nth) + self.dice.between(0.0, 0.9)) / f32::from(count) * self.seconds;
            let (under, pan) = (self.dice.between(0.0, 7.0), self.dice.between(-0.8, 0.8));
            let pitch = self.dice.between(low, high);
            self.put(at, level - under, pan, sound(pitch));
        }
    }

    /// The finished loop, in a room that rings for `seconds`.
    pub fn looped(self, seconds: f32, wet: f32) -> Vec<Signal> {
        let far = |channel: Signal| channel.circular(|sound| [sound.low(TREBLE, TREBLE).low(TREBLE, TREBLE)]);
        let channels: Vec<_> = reverb::looped(&self.dry, seconds, wet).into_iter().flat_map(far).collect();
        master(&channels, LOUDNESS, measure::loudness)
    }

    fn add(&mut self, at: f32, sound: &Signal, gains: [f32; 2]) {
        for (Signal(channel), gain) in self.dry.iter_mut().zip(gains) {
            let length = channel.len();
            sound.0.iter().zip(samples(at)..).for_each(|(sample, at)| channel[at % length] += sample * gain);
        }
    }
}
