//! Films that were damaged, or made to do harm.

use hollowdeep_core::codec;
use hollowdeep_views::{mask, wire::Wire};

use super::{cast, develop, first_pairing, shoot};
use crate::{
    Film, FilmError, Player,
    columns::Columns,
    datum::Datum,
    decode::Decoder,
    film::{MOST_REEL_BYTES, Reel},
    layout::Node,
};

/// Does with each scene what the game would, and returns whether it met a fault.
fn watch(film: Film) -> bool {
    let Ok(mut player) = Player::new(film, &cast()) else { return true };
    let mut has_failed = false;
    while !player.is_over() {
        has_failed |= player.step(&cast()).is_err();
    }
    let scene = player.scene();
    scene.map(cast().content);
    assert_eq!(scene.ground.rows().len() as i32, scene.ground.size.row);
    for strike in &scene.action.frame.strikes {
        mask::trace(&strike.area.into());
    }
    has_failed
}

#[test]
fn no_change_to_a_column_panics() {
    let film = develop(shoot(first_pairing(), 100, |_| ()));
    let (reel, mut faults) = (&film.reels[0], 0);
    let columns = reel.columns().unwrap();
    for (&column, bytes) in &columns {
        for (place, byte) in [(0, 0xff), (bytes.len() / 2, 0x7f), (bytes.len() - 1, 0x80)] {
            let mut forged = columns.clone();
            forged.get_mut(&column).unwrap()[place] ^= byte;
            let reels = vec![Reel::pack(reel.layout, reel.span, forged)];
            faults += usize::from(watch(Film { reels, ..film.clone() }));
        }
    }
    assert!(faults > 50, "{faults}");
}

#[test]
fn no_cut_or_flipped_byte_of_the_stored_form_panics() {
    let bytes = develop(shoot(first_pairing(), 40, |_| ())).to_bytes();
    for place in (0..bytes.len()).step_by(3) {
        assert!(Film::from_bytes(&bytes[..place]).is_err());
        let mut flipped = bytes.clone();
        flipped[place] ^= 1 << (place % 8);
        if let Ok(film) = Film::from_bytes(&flipped) {
            watch(film);
        }
    }
}

#[test]
fn a_film_that_would_unpack_past_the_limit_is_refused_unopened() {
    let film = develop(shoot(first_pairing(), 1, |_| ()));
    let of_zeroes = |count: usize| Reel::pack(0, film.reels[0].span, Columns::from([(0, vec![0; count])]));
    let stored = |reels: Vec<Reel>| Film::from_bytes(&Film { reels, ..film.clone() }.to_bytes()).map(drop);
    assert_eq!(stored(vec![of_zeroes(MOST_REEL_BYTES - 100); 63]), Ok(()));
    assert_eq!(stored(vec![of_zeroes(MOST_REEL_BYTES - 100); 65]), Err(FilmError::TooLarge));
    assert_eq!(stored(vec![of_zeroes(MOST_REEL_BYTES)]), Err(FilmError::TooLarge));
}

#[test]
fn a_part_that_is_longer_than_it_says_is_not_unpacked() {
    let packed = miniz_oxide::deflate::compress_to_vec(&vec![0; 4 * MOST_REEL_BYTES], 1);
    let lying: crate::film::Packed = codec::decode(&codec::encode(&(100u32, packed))).unwrap();
    assert_eq!(lying.open::<Columns>(), Err(FilmError::Damaged("it does not unpack")));
}

#[test]
fn lists_of_copies_of_lists_run_out_of_work_and_not_of_memory() {
    let layout = Node::of_type(&<Vec<Vec<Vec<bool>>>>::describe());
    // At each level: 8,000 new items, each as the one before but for the first, which is the next level.
    let mut columns = Columns::from([(2, vec![1])]);
    for level in 0..3 {
        columns.insert(level * 3, vec![0xc1, 0x3e]);
        columns.insert(level * 3 + 1, vec![0; 8000]);
        columns.insert(level * 3 + 5, [vec![1], vec![0; 7999]].concat());
    }
    let decoded = Decoder::new(&layout, columns).item(&layout, &mut Datum::blank(&layout), false);
    assert_eq!(decoded, Err(FilmError::TooLarge));
}
