//! Sound as files. Music and ambience are Ogg Vorbis. Effects are WAV, which the engine packs as QOA
//! and starts far more cheaply than a Vorbis stream.

use std::{io::Cursor, num::NonZero};

use anyhow::{Context, Result, bail};
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisDecoder, VorbisEncoderBuilder};

use crate::{
    measure,
    signal::{RATE, Signal, amplitude, samples},
};

/// How a Vorbis file is stored.
#[derive(Clone, Copy)]
pub struct Grade {
    rate: u32,
    quality: f32,
    /// Decibels added beforehand, for those that the codec loses.
    make_up: f32,
}

/// About 38 kbit/s. Under this quality, or at a lower rate, a held note's error grows quickly.
pub const MUSIC: Grade = Grade { rate: RATE as u32, quality: -0.1, make_up: 0.0 };
/// About 25 kbit/s. A bed has no treble. At 12 kHz the codec leaves holes in its noise.
pub const AMBIENCE: Grade = Grade { rate: 16_000, quality: -0.1, make_up: 1.1 };

const SEAMS_TRIED: u8 = 24;
const BLOCK: usize = 4096;

pub fn to_wav(sound: &Signal, rate: u32) -> Result<Vec<u8>> {
    let spec =
        WavSpec { channels: 1, sample_rate: rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec)?;
    let stored = if rate == RATE as u32 { sound.0.clone() } else { sound.samples_at(rate) };
    stored
        .iter()
        .try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)).round() as i16))?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}

pub fn to_ogg(channels: &[Signal], grade: Grade) -> Result<Vec<u8>> {
    let stored = |channel: &Signal| looped_at(channel.clone().gain(amplitude(grade.make_up)), grade.rate);
    let channels: Vec<_> = channels.iter().map(stored).collect();
    let rate = NonZero::new(grade.rate).context("no rate")?;
    let count = NonZero::new(channels.len() as u8).context("no channels")?;
    // A fixed serial keeps the bytes the same from one rendering to the next.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
            target_quality: grade.quality,
        })
        .build()?;
    let length = channels[0].len();
    for start in (0..length).step_by(BLOCK) {
        let block: Vec<_> =
            channels.iter().map(|channel| &channel[start..length.min(start + BLOCK)]).collect();
        encoder.encode_audio_block(block)?;
    }
    Ok(encoder.finish()?)
}

/// Its samples at a rate, filtered as if its end led to its start.
fn looped_at(Signal(all): Signal, rate: u32) -> Vec<f32> {
    if rate == RATE as u32 {
        return all;
    }
    let (margin, stored_margin) = (samples(0.01), rate as usize / 100);
    let stored = Signal([&all[all.len() - margin..], &all, &all[..margin]].concat()).samples_at(rate);
    stored[stored_margin..stored.len() - stored_margin].to_vec()
}

/// Vorbis errs differently at a file's two ends, which can leave a step between them. This moves the seam
/// back, a millisecond at a time, to where the decoded ends meet.
pub fn to_looping_ogg(mut channels: Vec<Signal>, grade: Grade) -> Result<Vec<u8>> {
    for _ in 0..SEAMS_TRIED {
        let bytes = to_ogg(&channels, grade)?;
        if measure::seam_kink(&from_ogg(&bytes)?) < 1.0 {
            return Ok(bytes);
        }
        channels.iter_mut().for_each(|channel| channel.0.rotate_right(samples(0.001)));
    }
    bail!("the loop clicks at each of {SEAMS_TRIED} seams")
}

pub fn from_wav(bytes: &[u8]) -> Result<Vec<Signal>> {
    let reader = WavReader::new(bytes)?;
    let spec = reader.spec();
    let (count, full) = (usize::from(spec.channels), 2f32.powi(i32::from(spec.bits_per_sample) - 1));
    let mut channels = vec![Signal::default(); count];
    for (index, sample) in reader.into_samples::<i32>().enumerate() {
        channels[index % count].0.push(sample? as f32 / full);
    }
    Ok(at_our_rate(channels, spec.sample_rate))
}

pub fn from_ogg(bytes: &[u8]) -> Result<Vec<Signal>> {
    let mut decoder = VorbisDecoder::<&[u8]>::new(bytes)?;
    let mut channels = vec![Signal::default(); usize::from(decoder.channels().get())];
    while let Some(block) = decoder.decode_audio_block()? {
        channels
            .iter_mut()
            .zip(block.samples())
            .for_each(|(channel, more)| channel.0.extend_from_slice(more));
    }
    Ok(at_our_rate(channels, decoder.sampling_frequency().get()))
}

/// An artist's file may have any rate. Straight lines between its samples are near enough to measure it.
/// The last line leads to the first sample, as it does in a loop.
fn at_our_rate(channels: Vec<Signal>, rate: u32) -> Vec<Signal> {
    let step = f64::from(rate) / f64::from(RATE);
    let resample = |Signal(old): Signal| {
        let at = |index: usize| {
            let place = index as f64 * step;
            let before = place as usize;
            old[before] + (old[(before + 1) % old.len()] - old[before]) * place.fract() as f32
        };
        Signal((0..(old.len() as f64 / step) as usize).map(at).collect())
    };
    if rate == RATE as u32 { channels } else { channels.into_iter().map(resample).collect() }
}
