//! One channel of sound, and the envelopes and filters that shape it.

use std::f32::consts::{PI, TAU};

use crate::{filter::Filter, measure, reverb};

/// Samples a second. Nothing here has energy that a higher rate would keep.
pub const RATE: f32 = 32_000.0;
/// The level that mastering never passes: -2.5 dBFS, which leaves room for a codec's overshoot.
const CEILING: f32 = 0.75;

/// The first three resonances of a mouth, in hertz.
pub type Vowel = [f32; 3];
pub const AH: Vowel = [720.0, 1120.0, 2600.0];
pub const OH: Vowel = [460.0, 820.0, 2700.0];
pub const OO: Vowel = [340.0, 720.0, 2500.0];
pub const EH: Vowel = [520.0, 1750.0, 2500.0];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Signal(pub Vec<f32>);

pub fn samples(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

pub fn amplitude(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}

/// From one frequency to another, evenly in pitch.
pub fn glide(from: f32, to: f32, part: f32) -> f32 {
    if from == to { from } else { from * (to / from).powf(part) }
}

/// Layers of (start in seconds, peak level, signal).
pub fn mix(layers: impl IntoIterator<Item = (f32, f32, Signal)>) -> Signal {
    let mut sum = Vec::new();
    for (at, level, layer) in layers {
        let (start, scale) = (samples(at), level / layer.peak().max(1e-9));
        sum.resize(sum.len().max(start + layer.0.len()), 0.0);
        sum[start..].iter_mut().zip(&layer.0).for_each(|(total, sample)| *total += sample * scale);
    }
    Signal(sum)
}

impl Signal {
    /// Calls `sample` with each moment, in seconds.
    pub fn from_fn(seconds: f32, mut sample: impl FnMut(f32) -> f32) -> Self {
        Self((0..samples(seconds)).map(|index| sample(index as f32 / RATE)).collect())
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 / RATE
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    /// Calls `change` with each sample and how far through it lies, from 0 to 1.
    pub fn map(mut self, mut change: impl FnMut(f32, f32) -> f32) -> Self {
        let length = self.0.len() as f32;
        self.0.iter_mut().enumerate().for_each(|(at, sample)| *sample = change(*sample, at as f32 / length));
        self
    }

    pub fn gain(self, gain: f32) -> Self {
        self.map(|sample, _| sample * gain)
    }

    /// Eases in and out over these many seconds.
    pub fn fade(self, attack: f32, release: f32) -> Self {
        let seconds = self.seconds();
        let ease = |part: f32| if part < 1.0 { part * part * (3.0 - 2.0 * part) } else { 1.0 };
        self.map(|sample, part| {
            sample * ease(part * seconds / attack) * ease((1.0 - part) * seconds / release)
        })
    }

    /// Struck: loud at once, then dying away.
    pub fn fall(self) -> Self {
        self.map(|sample, part| sample * (-4.5 * part).exp() * (1.0 - part)).fade(0.001, 0.001)
    }

    /// Grows to its end, and stops.
    pub fn swell(self) -> Self {
        self.map(|sample, part| sample * (0.15 + 0.85 * part * part)).fade(0.01, 0.04)
    }

    /// Comes and goes, loudest a third of the way in.
    pub fn hump(self) -> Self {
        self.map(|sample, part| sample * (PI * part.powf(0.63)).sin().powi(2))
    }

    /// Pulses at a rate that glides.
    pub fn flutter(self, from: f32, to: f32, depth: f32) -> Self {
        let mut phase = 0.0;
        self.map(|sample, part| {
            phase = (phase + glide(from, to, part) / RATE).fract();
            sample * (1.0 - depth * (0.5 - 0.5 * (TAU * phase).cos()))
        })
    }

    pub fn drive(self, amount: f32) -> Self {
        let scale = amount / self.peak().max(1e-9);
        self.map(|sample, _| (sample * scale).tanh())
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// Its last so many seconds.
    pub fn cropped(mut self, seconds: f32) -> Self {
        Self(self.0.split_off(self.0.len().saturating_sub(samples(seconds))))
    }

    /// Keeps what lies under a cutoff that glides.
    pub fn low(self, from: f32, to: f32) -> Self {
        let mut filter = Filter::new(0.8);
        self.map(|sample, part| filter.step(sample, || glide(from, to, part)).low)
    }

    /// Keeps a band that glides, narrower as `sharpness` rises.
    pub fn band(self, from: f32, to: f32, sharpness: f32) -> Self {
        let mut filter = Filter::new(sharpness);
        self.map(|sample, part| filter.step(sample, || glide(from, to, part)).band)
    }

    pub fn high(self, cutoff: f32) -> Self {
        let mut filter = Filter::new(0.707);
        self.map(|sample, _| filter.step(sample, || cutoff).high)
    }

    /// Keeps what lies under a cutoff, steeply enough that it can be stored at 2.5 times that rate.
    pub fn under(self, cutoff: f32) -> Self {
        Self((0..self.0.len()).map(|index| self.smoothed_at(index as f64, cutoff)).collect())
    }

    /// Its samples at a rate below ours, without what that rate cannot hold.
    pub fn samples_at(&self, rate: u32) -> Vec<f32> {
        let step = f64::from(RATE) / f64::from(rate);
        let count = (self.0.len() as f64 / step).ceil() as usize;
        (0..count).map(|index| self.smoothed_at(index as f64 * step, rate as f32 * 0.45)).collect()
    }

    /// Its value at a place that may lie between samples, through a windowed sinc.
    fn smoothed_at(&self, place: f64, cutoff: f32) -> f32 {
        const REACH: usize = 64;
        let (middle, width) = (place as usize, 2.0 * cutoff / RATE);
        let weighed = |index: usize| {
            let away = (index as f64 - place) as f32;
            let sinc = if away == 0.0 { width } else { (PI * width * away).sin() / (PI * away) };
            self.0[index] * sinc * (0.5 + 0.5 * (PI * away / REACH as f32).cos())
        };
        (middle.saturating_sub(REACH - 1)..self.0.len().min(middle + REACH + 1)).map(weighed).sum()
    }

    /// Speaks through a mouth that moves from one vowel to another.
    pub fn vowel(self, from: Vowel, to: Vowel) -> Self {
        let mut mouth = [5.0, 7.0, 9.0].map(Filter::new);
        self.map(|sample, part| {
            let resonance = |(nth, (filter, level)): (usize, (&mut Filter, f32))| {
                level * filter.step(sample, || glide(from[nth], to[nth], part)).band
            };
            mouth.iter_mut().zip([1.0, 0.7, 0.3]).enumerate().map(resonance).sum()
        })
    }

    /// Sounds it in a room that rings for `seconds`.
    pub fn room(mut self, seconds: f32, wet: f32) -> Self {
        self.0.resize(self.0.len() + samples(seconds * 0.8), 0.0);
        let [echo, _] = reverb::reverberate(&self, seconds);
        self.0.iter_mut().zip(echo.0).for_each(|(sample, echo)| *sample += echo * wet);
        self
    }

    /// Drops the end, from where it has fallen 48 dB under its peak for good.
    pub fn trimmed(mut self) -> Self {
        let floor = self.peak() * amplitude(-48.0);
        self.0.truncate(self.0.iter().rposition(|sample| sample.abs() > floor).map_or(0, |last| last + 1));
        self
    }

    /// Runs a process on a loop as if the loop had been playing before, so that tails wrap round.
    pub fn circular<const N: usize>(&self, process: impl Fn(Self) -> [Self; N]) -> [Self; N] {
        let lead = samples(8.0).min(self.0.len());
        let primed = Self([&self.0[self.0.len() - lead..], &self.0[..]].concat());
        process(primed).map(|output| Self(output.0[lead..].to_vec()))
    }
}

/// Brings channels to `target` by the given measure, rounding off the peaks that would pass the ceiling.
pub fn master(channels: &[Signal], target: f32, loudness: fn(&[Signal]) -> f32) -> Vec<Signal> {
    const KNEE: f32 = CEILING / 2.0;
    let round = |sample: f32| match sample.abs() - KNEE {
        over if over > 0.0 => (KNEE + KNEE * (over / KNEE).tanh()).copysign(sample),
        _ => sample,
    };
    let (mut gain, mut mastered) = (1.0, channels.to_vec());
    // Rounding costs a little loudness, which the next pass makes up.
    for _ in 0..3 {
        gain *= amplitude(target - loudness(&mastered));
        mastered =
            channels.iter().map(|channel| channel.clone().map(|sample, _| round(sample * gain))).collect();
    }
    mastered
}

/// Two channels as one of the same loudness, which packs smaller.
pub fn mono(channels: Vec<Signal>) -> Vec<Signal> {
    let sum = Signal(channels[0].0.iter().zip(&channels[1].0).map(|(left, right)| left + right).collect());
    master(&[sum], measure::loudness(&channels), measure::loudness)
}
