//! What can be known of a sound without hearing it. Levels are in decibels under full scale.

use crate::signal::{Signal, samples};

fn decibels(power: f32) -> f32 {
    10.0 * power.max(1e-12).log10()
}

fn power(samples: &[f32]) -> f32 {
    (samples.iter().map(|&sample| f64::from(sample * sample)).sum::<f64>() / samples.len().max(1) as f64)
        as f32
}

/// The power of each 50 ms as an ear weighs it: less bass, and up to 4 dB more treble.
fn weighted_blocks(channels: &[Signal]) -> Vec<f32> {
    let block = samples(0.05);
    let mut blocks = vec![0.0; channels[0].0.len().div_ceil(block)];
    for channel in channels {
        let heard = channel.clone().high(100.0);
        let treble = heard.clone().high(1500.0);
        for (sum, (heard, treble)) in blocks.iter_mut().zip(heard.0.chunks(block).zip(treble.0.chunks(block)))
        {
            *sum +=
                (power(heard) + 1.5 * power(treble)) * heard.len() as f32 / (block * channels.len()) as f32;
        }
    }
    blocks
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len().max(1) as f32
}

/// The loudest tenth of a second: how loud an effect seems.
pub fn punch(channels: &[Signal]) -> f32 {
    let mut blocks = weighted_blocks(channels);
    blocks.push(0.0);
    decibels(blocks.windows(2).map(mean).fold(0.0, f32::max))
}

/// The mean level while it sounds: how loud music seems.
pub fn loudness(channels: &[Signal]) -> f32 {
    let mut blocks = weighted_blocks(channels);
    let gate = blocks.iter().copied().fold(0.0, f32::max) / 300.0;
    blocks.retain(|&block| block > gate);
    decibels(mean(&blocks))
}

/// From the quietest three seconds to the loudest.
pub fn range(channels: &[Signal]) -> f32 {
    let levels: Vec<_> = weighted_blocks(channels).windows(60).map(|span| decibels(mean(span))).collect();
    levels.iter().copied().fold(f32::MIN, f32::max) - levels.iter().copied().fold(f32::MAX, f32::min)
}

pub fn peak(channels: &[Signal]) -> f32 {
    decibels(channels.iter().map(Signal::peak).fold(0.0, f32::max).powi(2))
}

/// The share of the energy above 200 Hz, once the channels are summed as a phone's one speaker does.
pub fn phone_share(channels: &[Signal]) -> f32 {
    let at = |index| channels.iter().map(|channel| channel.0[index]).sum::<f32>() / channels.len() as f32;
    let heard = Signal((0..channels[0].0.len()).map(at).collect()).high(200.0);
    power(&heard.0) / mean(&channels.iter().map(|channel| power(&channel.0)).collect::<Vec<_>>()).max(1e-12)
}

/// The mean of the samples.
pub fn offset(channels: &[Signal]) -> f32 {
    decibels(channels.iter().map(|channel| mean(&channel.0).powi(2)).fold(0.0, f32::max))
}

/// The step from silence to the first sample or from the last, whichever is greater.
pub fn edge(channels: &[Signal]) -> f32 {
    let ends = channels.iter().flat_map(|channel| [channel.0.first(), channel.0.last()]).flatten();
    decibels(ends.map(|sample| sample * sample).fold(0.0, f32::max))
}

/// The kink where a loop's end meets its start, over the sharpest within 50 ms. A click is over 1.
pub fn seam_kink(channels: &[Signal]) -> f32 {
    let reach = samples(0.05);
    let ratio = |Signal(all): &Signal| {
        let joined = [&all[all.len() - reach..], &all[..reach]].concat();
        let mut kinks: Vec<_> =
            joined.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).abs()).collect();
        let across = kinks.drain(reach - 2..reach).fold(0.0, f32::max);
        across / kinks.into_iter().fold(1e-9, f32::max)
    };
    channels.iter().map(ratio).fold(0.0, f32::max)
}

/// How far the quieter side of a loop's seam lies under the whole: large if it fades or a tail is cut.
pub fn seam_dip(channels: &[Signal]) -> f32 {
    let reach = samples(0.1);
    let dip = |Signal(all): &Signal| {
        decibels(power(all)) - decibels(power(&all[..reach]).min(power(&all[all.len() - reach..])))
    };
    channels.iter().map(dip).fold(f32::MIN, f32::max)
}
