//! Packs a recording's bytes, nearly all of which are a thumb's steps.
//!
//! It gives back any bytes exactly, so it knows no format and never changes. A step is stored as a 0, the
//! stick's two axes and a count. Each of those packs far better alone, and an axis as its change.

use hollowdeep_core::codec;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use crate::errors::FileError;

/// The longest journal takes 7 MB.
const MOST_UNPACKED_BYTES: usize = 8 << 20;
const EFFORT: u8 = 6;
/// Among the counts, a byte that is no part of a step.
const OTHER: u8 = 0;

pub(crate) fn pack(mut plain: &[u8]) -> Vec<u8> {
    let [mut counts, mut xs, mut ys, mut others] = [const { Vec::new() }; 4];
    let mut stick = (0, 0);
    loop {
        plain = match *plain {
            [0, x, y, count @ 1..=250, ref rest @ ..] => {
                counts.push(count);
                xs.push(x.wrapping_sub(stick.0));
                ys.push(y.wrapping_sub(stick.1));
                stick = (x, y);
                rest
            }
            [byte, ref rest @ ..] => {
                counts.push(OTHER);
                others.push(byte);
                rest
            }
            [] => return codec::encode(&[counts, xs, ys, others].map(|part| compress_to_vec(&part, EFFORT))),
        }
    }
}

pub(crate) fn unpack(packed: &[u8]) -> Result<Vec<u8>, FileError> {
    let parts: [Vec<u8>; 4] = codec::decode(packed).map_err(FileError::damaged)?;
    inflate(parts).ok_or(FileError::damaged("its commands do not unpack"))
}

fn inflate(parts: [Vec<u8>; 4]) -> Option<Vec<u8>> {
    let [counts, xs, ys, others] =
        parts.map(|part| decompress_to_vec_with_limit(&part, MOST_UNPACKED_BYTES).ok().map(Vec::into_iter));
    let (counts, mut xs, mut ys, mut others) = (counts?, xs?, ys?, others?);
    let length = counts.len() + 3 * xs.len();
    let mut plain = (length <= MOST_UNPACKED_BYTES).then(|| Vec::with_capacity(length))?;
    let mut stick = (0_u8, 0_u8);
    for count in counts {
        if count == OTHER {
            plain.push(others.next()?);
        } else {
            stick = (stick.0.wrapping_add(xs.next()?), stick.1.wrapping_add(ys.next()?));
            plain.extend([0, stick.0, stick.1, count]);
        }
    }
    Some(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_come_back_as_they_were() {
        let bytes: Vec<u8> =
            (0..600_u32).map(|nth| [0, 0, 1, 250, 251, 255, 7][(nth * nth / 3 % 7) as usize]).collect();
        for length in 0..bytes.len() {
            assert_eq!(unpack(&pack(&bytes[..length])).unwrap(), bytes[..length]);
        }
    }

    #[test]
    fn bytes_past_the_limit_are_refused() {
        let steps = |count: usize| unpack(&pack(&[0, 1, 1, 1].repeat(count))).is_ok();
        assert_eq!([0, 1].map(|more| steps(MOST_UNPACKED_BYTES / 4 + more)), [true, false]);
    }
}
