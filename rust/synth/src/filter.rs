//! A two-pole state-variable filter, which stays stable while its cutoff moves.

use std::f32::consts::PI;

use crate::signal::RATE;

/// Samples between readings of the cutoff.
const RETUNE_EVERY: u32 = 16;
/// Added to the input so that a dying tail never reaches the slow, subnormal floats.
pub const FLOOR: f32 = 1e-18;

#[derive(Default)]
pub struct Filter {
    damping: f32,
    slope: f32,
    scale: f32,
    memory: [f32; 2],
    age: u32,
}

pub struct Bands {
    pub low: f32,
    pub band: f32,
    pub high: f32,
}

impl Filter {
    pub fn new(sharpness: f32) -> Self {
        Self { damping: 1.0 / sharpness, ..Self::default() }
    }

    pub fn step(&mut self, input: f32, cutoff: impl FnOnce() -> f32) -> Bands {
        if self.age.is_multiple_of(RETUNE_EVERY) {
            self.slope = (PI * (cutoff() / RATE).min(0.45)).tan();
            self.scale = 1.0 / (1.0 + self.slope * (self.slope + self.damping));
        }
        self.age += 1;
        let high =
            (input + FLOOR - (self.slope + self.damping) * self.memory[0] - self.memory[1]) * self.scale;
        let band = self.slope * high + self.memory[0];
        let low = self.slope * band + self.memory[1];
        self.memory = [band + self.slope * high, low + self.slope * band];
        Bands { low, band: band * self.damping, high }
    }
}
