//! The coder under a reel's columns.

use hollowdeep_core::{
    codec::{self, Hash},
    rng::{FloorSeed, Stream},
};

use crate::{FilmError, columns::Columns, film::MOST_REEL_BYTES, squeeze::Squeezed};

/// Up to 40 columns: empty, of one byte over and over, lopsided, and of noise.
fn any_columns(seed: u64) -> Columns {
    let mut dice = FloorSeed { seed, depth: 0, way: 0 }.stream(Stream::Proc);
    let column = |_| {
        let (number, spread, longest) = (dice.bits() as u16, 1 << dice.below(9), 1 << dice.below(12));
        let (common, length) = ([0, 0xff, 7][dice.below(3) as usize], dice.below(longest));
        (number, (0..length).map(|_| common ^ dice.below(spread) as u8).collect())
    };
    (0..seed % 41).map(column).collect()
}

fn parts(squeezed: &Squeezed) -> (u32, Vec<u8>) {
    codec::decode(&codec::encode(squeezed)).unwrap()
}

fn forged(unpacked_bytes: u32, bytes: &[u8]) -> Squeezed {
    codec::decode(&codec::encode(&(unpacked_bytes, bytes))).unwrap()
}

#[test]
fn any_columns_come_back_as_they_were() {
    let extremes = Columns::from([(0, vec![0; 100_000]), (1, vec![]), (u16::MAX, vec![0xff; 100_000])]);
    for columns in (0..82).map(any_columns).chain([extremes]) {
        assert_eq!(Squeezed::of(&columns).open(), Ok(columns));
    }
}

/// Any change to the guesses would make every stored film noise.
#[test]
fn the_stored_form_never_changes() {
    let long = Columns::from([(9, (0..40_000_u32).map(|nth| (nth * nth / 977 % 13) as u8).collect())]);
    let stored = [any_columns(3), any_columns(40), long].map(|columns| Squeezed::of(&columns));
    assert_eq!(format!("{:.16}", Hash::of(&stored)), "4504a9c312c908ae");
}

#[test]
fn one_that_is_cut_short_or_misstates_its_size_is_refused() {
    let (size, bytes) = parts(&Squeezed::of(&any_columns(12)));
    let cut =
        (0..bytes.len()).step_by(37).chain([bytes.len() - 1]).map(|length| forged(size, &bytes[..length]));
    let sizes = [1, size - 1, size + 1, MOST_REEL_BYTES as u32 + 1, u32::MAX];
    for squeezed in cut.chain(sizes.map(|size| forged(size, &bytes))) {
        assert_eq!(squeezed.open(), Err(FilmError::Damaged("it does not unpack")));
    }
}
