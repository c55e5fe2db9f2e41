//! The desk that parts are mixed on. Whatever rings past the last bar lands on the first.

use std::collections::BTreeMap;

use super::{LOUDNESS, notation::Note};
use crate::{
    measure, reverb,
    signal::{Signal, amplitude, master, samples},
    sources::{NoiseRng, hertz},
};

/// Renders a pitch in hertz, held for so many seconds.
pub type Instrument = fn(f32, f32) -> Signal;

/// The most that a player is late by, in seconds.
const LOOSENESS: f32 = 0.009;

pub struct Score {
    bars: u8,
    bar_seconds: f32,
    semitones: i32,
    dry: [Signal; 2],
    dice: NoiseRng,
}

impl Score {
    pub fn new(bars: u8, beats_in_bar: u8, beats_a_minute: f32) -> Self {
        let bar_seconds = f32::from(beats_in_bar) * 60.0 / beats_a_minute;
        let silence = Signal(vec![0.0; samples(bar_seconds * f32::from(bars))]);
        let dice = NoiseRng::new(beats_a_minute);
        Self { bars, bar_seconds, semitones: 0, dry: [silence.clone(), silence], dice }
    }

    /// Every part sounds this much higher than it is written.
    pub fn transposed(self, semitones: i32) -> Self {
        Self { semitones, ..self }
    }

    /// Plays notes from each of `bars`. The part is measured and set to `level` decibels, so a level
    /// means the same on any instrument; a tune is near 0. `pan` runs from -1, the left, to 1.
    pub fn play(&mut self, bars: &[u8], instrument: Instrument, level: f32, pan: f32, notes: Vec<Note>) {
        let end = notes.iter().map(|note| note.at + note.length).fold(0.0, f32::max);
        let part = self.perform(instrument, &notes);
        let gain = amplitude(level + LOUDNESS - measure::loudness(std::slice::from_ref(&part)));
        for &bar in bars {
            assert!(f32::from(bar) + end < f32::from(self.bars) + 0.01, "a part from bar {bar} overruns");
            let start = samples(f32::from(bar) * self.bar_seconds);
            for (Signal(channel), share) in self.dry.iter_mut().zip([1.0 - pan, 1.0 + pan]) {
                let (length, gain) = (channel.len(), gain * share.sqrt());
                part.0.iter().zip(start..).for_each(|(sample, at)| channel[at % length] += sample * gain);
            }
        }
    }

    fn perform(&mut self, instrument: Instrument, notes: &[Note]) -> Signal {
        let (mut part, mut takes) = (Vec::new(), BTreeMap::new());
        for note in notes {
            let seconds = note.length * self.bar_seconds;
            let Signal(take) = takes.entry((note.key, samples(seconds))).or_insert_with(|| {
                let take = instrument(hertz(note.key + self.semitones), seconds);
                let peak = take.peak();
                take.gain(1.0 / peak)
            });
            let start = samples(note.at * self.bar_seconds + self.dice.between(0.0, LOOSENESS));
            let force = note.force * self.dice.between(0.85, 1.0);
            part.resize(part.len().max(start + take.len()), 0.0);
            part[start..].iter_mut().zip(take).for_each(|(sum, sample)| *sum += *sample * force);
        }
        Signal(part)
    }

    /// The finished loop, in a hall that rings for `seconds`.
    pub fn looped(self, seconds: f32, wet: f32) -> Vec<Signal> {
        master(&reverb::looped(&self.dry, seconds, wet), LOUDNESS, measure::loudness)
    }

    /// The same, to be played once. Leave the last bars empty for the tail.
    pub fn once(self, seconds: f32, wet: f32) -> Vec<Signal> {
        self.looped(seconds, wet).into_iter().map(|channel| channel.fade(0.02, 1.5)).collect()
    }
}
