//! A stone room: four diffusers into a network of eight delays that feed one another.

use crate::{
    filter::FLOOR,
    signal::{RATE, Signal},
};

/// Lengths in samples, all prime so that no two echoes keep step.
const DIFFUSERS: [usize; 4] = [113, 167, 293, 421];
const DELAYS: [usize; 8] = [887, 1093, 1319, 1553, 1801, 2063, 2377, 2707];
const DIFFUSION: f32 = 0.65;
/// How much of the treble survives each trip round.
const BRIGHTNESS: f32 = 0.6;

/// The echo alone, left and right. It falls 60 dB in `seconds`.
pub fn reverberate(dry: &Signal, seconds: f32) -> [Signal; 2] {
    let mut diffusers = DIFFUSERS.map(|length| vec![0.0; length]);
    let mut lines = DELAYS.map(|length| vec![0.0; length]);
    let losses = DELAYS.map(|length| 0.001f32.powf(length as f32 / RATE / seconds));
    let mut dulled = [0.0; 8];
    let mut echo = [Signal::default(), Signal::default()];
    for (now, &sample) in dry.0.iter().enumerate() {
        let mut input = sample + FLOOR;
        for (line, length) in diffusers.iter_mut().zip(DIFFUSERS) {
            let delayed = line[now % length];
            line[now % length] = input + delayed * DIFFUSION;
            input = delayed - line[now % length] * DIFFUSION;
        }
        for nth in 0..8 {
            dulled[nth] += BRIGHTNESS * (lines[nth][now % DELAYS[nth]] * losses[nth] - dulled[nth]);
        }
        let shared = dulled.iter().sum::<f32>() / 4.0;
        for nth in 0..8 {
            let fed = if nth % 3 == 0 { -input } else { input };
            lines[nth][now % DELAYS[nth]] = fed + dulled[(nth + 3) % 8] - shared;
        }
        for (side, channel) in echo.iter_mut().enumerate() {
            channel.0.push((dulled[side] - dulled[side + 2] + dulled[side + 4] - dulled[side + 6]) * 0.4);
        }
    }
    echo
}

/// A loop's two channels in a room, with the echo of its end over its start.
pub fn looped(dry: &[Signal; 2], seconds: f32, wet: f32) -> Vec<Signal> {
    let middle = Signal(dry[0].0.iter().zip(&dry[1].0).map(|(a, b)| (a + b) / 2.0).collect());
    let echo = middle.circular(|sound| reverberate(&sound.high(220.0), seconds));
    let blend = |(dry, echo): (&Signal, Signal)| {
        let sum = Signal(dry.0.iter().zip(echo.0).map(|(dry, echo)| dry + echo * wet).collect());
        sum.circular(|sound| [sound.high(55.0)])
    };
    dry.iter().zip(echo).flat_map(blend).collect()
}
