//! Music for the Hollow and the epilogue, all made from the chandler's lullaby. The motif is its last line,
//! and rests on the second because she never sings the last note.
//!
//! The three pieces in the minor are written in D, and transposed. Quotations are of each world's middle tune.

use super::{instruments::*, instruments_below::*, notation::*, score::Score};
use crate::signal::{Signal, mono};

const ROCKING: &str = "a4:2 f4 | a4:2 f4 | g4 a4 bb4 | a4:3 | g4:2 e4 | g4:2 e4 | f4:1.5 e4:.5 d4 | e4:3";
const RISING: &str = "d5:2 bb4 | c5:2 a4 | bb4:1.5 c5:.5 d5 | c#5:2 a4";
const LAST_LINE: &str = "d4:2 a4 | bb4:2 a4 | f4:3 | e4:3";
const ROCKING_CHORDS: &str = "Dm Bb Gm F C A Dm A";
const LAST_CHORDS: &str = "Dm Gm Dm A";
const CHORDS: &str = "Dm Bb Gm F C A Dm A Bb F Gm A Dm Gm Dm A";

fn lullaby() -> Vec<Note> {
    melody(3, &[ROCKING, RISING, LAST_LINE].join("|"))
}

fn half_speed(notes: Vec<Note>) -> Vec<Note> {
    retimed(notes, |bar| bar * 2.0)
}

/// E♭ minor. The lullaby's first half lies in the tenor, too slow to be taken for a tune. Wax drips on it,
/// and the three worlds seep down, each on its own instrument.
pub fn hollow() -> Vec<Signal> {
    let mut score = Score::new(20, 3, 57.0).transposed(1);
    let cavern = "Dm Bb Dm F Gm Gm F F C Am C Em Dm Gm Asus A";
    score.play(&[0], cello, -4.0, -0.1, half_speed(octaves(-1, melody(3, ROCKING))));
    score.play(&[0], drone, -11.0, 0.0, figure(cavern, "d2", "0"));
    score.play(&[0], waxed_bell, -6.0, 0.3, figure(cavern, "a3", "3.2.4. .2.3.. 3..2.4 ..2.3."));
    score.play(&[4], humming, -10.0, -0.25, held("Gm Gm F F C Am C Em Dm Gm Asus A", "c4"));
    score.play(&[0], drip, -19.0, -0.5, strokes(20, "a4", "...x.. ...... .o.... ...... ....x."));

    score.play(&[2], flute, -4.0, 0.25, melody(6, "d5:2 f5 a5:3 | c6:2 a5 e5:3"));
    score.play(&[7], horn, -4.0, -0.25, melody(6, "c4:3 a3:2 c4 | e4:3 c4:3"));
    score.play(&[7], anvil, -19.0, 0.4, strokes(2, "c5", "..x..o"));
    score.play(&[10], glass, -4.0, 0.25, melody(6, "e5:3 g5:3 | d5:3 b4:2 d5"));
    score.play(&[12], waxed_bell, -5.0, -0.3, figure("Dm Gm Asus A", "a3", "543.2. 5.4.32"));
    score.play(&[0, 12], bell, -11.0, 0.0, melody(3, "d4:3"));

    score.play(&[16], hum, -5.0, 0.1, melody(3, LAST_LINE));
    score.play(&[16], viol, -11.0, 0.0, figure(LAST_CHORDS, "d2", "0"));
    score.play(&[16], waxed_bell, -11.0, -0.3, figure(LAST_CHORDS, "a3", ".2.4.. .3.2.."));
    score.looped(4.0, 0.45)
}

/// F♯ minor. A music box and a clock. The box stops one note short and is wound again, she hums while it
/// keeps her company, and it runs down in the same place.
pub fn the_vigil() -> Vec<Signal> {
    let mut score = Score::new(30, 3, 87.0).transposed(4);
    score.play(&[0], worn_box, -1.0, 0.15, octaves(1, lullaby()));
    score.play(&[0], worn_box, -7.0, -0.2, figure(CHORDS, "f3", "0.2.4. 0.2.3."));
    score.play(&[8], harmonium, -12.0, -0.1, held("Bb F Gm A Dm Gm Dm A A", "e3"));
    score.play(&[8], pizzicato, -11.0, 0.0, figure("Bb F Gm A Dm Gm Dm A", "e2", "0.."));
    score.play(&[0], tick, -14.0, 0.3, strokes(30, "f5", "x.x .x."));
    score.play(&[0], tick, -14.0, 0.3, strokes(30, "c5", ".x. x.x"));
    score.play(&[16, 29], tick, -12.0, -0.2, strokes(1, "d6", "......oxxX..oxxX..oxxX.."));

    score.play(&[17], hum, -1.0, -0.1, melody(3, ROCKING));
    let descant = "r d6 a5 | r d6 bb5 | d6:2 g5 | r c6 f6 | e6:2 c6 | c#6:2 a5 | a5:2 f5 | r a5 c#6";
    score.play(&[17], worn_box, -8.0, 0.3, melody(3, descant));
    score.play(&[17], viol, -9.0, 0.0, figure(ROCKING_CHORDS, "e2", "0-2"));
    score.play(&[17], harmonium, -12.0, -0.1, held(ROCKING_CHORDS, "e3"));

    let running_down = |notes| retimed(notes, |bar| bar * (1.0 + bar / 16.0));
    score.play(&[25], worn_box, -3.0, 0.15, running_down(octaves(1, melody(3, LAST_LINE))));
    score.play(&[25], worn_box, -9.0, -0.2, running_down(figure(LAST_CHORDS, "f3", "024 023 02. 0..")));
    score.play(&[25], harmonium, -10.0, -0.1, running_down(held(LAST_CHORDS, "e3")));
    mono(score.looped(2.6, 0.35))
}

/// B♭ minor, the cradle rocked far too hard: the lullaby in three over drums in two. She calls on each world
/// in turn, the music box is heard behind her, and then she sings it with everything that she has.
pub fn the_chandler() -> Vec<Signal> {
    let mut score = Score::new(56, 6, 330.0).transposed(-4);
    let (cradle, worlds) = ("Dm Dm Eb A", "Dm Dm Am Am F F C C Bb Bb F A");
    score.play(&[0], spiccato, -2.0, 0.25, figure(cradle, "a3", "212212 212321"));
    score.play(&[0], growl, -5.0, 0.0, figure(cradle, "c3", "0.00.0"));
    score.play(&[0], war_drum, -5.0, 0.0, strokes(32, "c#3", "X..x.. X..x.o X..x.. X.oxox"));
    score.play(&[0, 40], gong, -8.0, -0.2, strokes(1, "d3", "X"));

    score.play(&[4], horn, 1.0, -0.15, lullaby());
    score.play(&[4, 40], spiccato, -5.0, 0.3, figure(CHORDS, "a3", "020320 020123"));
    score.play(&[4, 40], growl, -6.0, 0.0, figure(CHORDS, "c3", "0.00.0"));
    score.play(&[12], organ, -8.0, -0.3, held("Bb F Gm A Dm Gm Dm A", "a3"));
    score.play(&[12], frame_drum, -10.0, 0.2, strokes(20, "a3", "..x..x .ox.xx"));

    score.play(&[20], flute, 0.0, 0.2, half_speed(melody(6, "d5:2 f5 a5:3 | c6:2 a5 e5:3")));
    score.play(&[20], marimba, -4.0, -0.3, figure("Dm Dm Am Am", "a3", "023242"));
    score.play(&[24], horn, 0.0, -0.15, half_speed(melody(6, "c5:3 a4:2 c5 | e5:3 c5:3")));
    score.play(&[24], anvil, -10.0, 0.3, strokes(4, "c6", "x..x.o"));
    score.play(&[28], choir, 0.0, 0.1, half_speed(melody(6, "d5:3 f5:3 | c5:3 a4:2 c#5")));
    score.play(&[28], bell, -6.0, -0.2, melody(6, "d4:6 | r:6 | a4:6"));
    score.play(&[20], growl, -6.0, 0.0, figure(worlds, "c3", "000000"));
    score.play(&[20], strings, -8.0, -0.25, held(worlds, "a3"));

    score.play(&[32], worn_box, -2.0, 0.2, octaves(1, melody(3, ROCKING)));
    score.play(&[32], throb, -7.0, 0.0, figure(ROCKING_CHORDS, "c3", "00.00."));
    score.play(&[32], humming, -7.0, -0.2, held(ROCKING_CHORDS, "a3"));
    score.play(&[38], war_drum, -7.0, 0.0, strokes(2, "c#3", "o.oo.o xoxxXX"));

    score.play(&[40], choir, 0.0, 0.15, octaves(1, lullaby()));
    score.play(&[40], horn, -1.0, -0.15, lullaby());
    score.play(&[40], organ, -7.0, -0.3, held(CHORDS, "a3"));
    score.play(&[40], war_drum, -4.0, 0.0, strokes(16, "c#3", "X.oX.o X.oXox X.oX.o XoxXxx"));
    score.play(&[48], bell, -8.0, 0.2, melody(6, "d4:6 | r:6 | g4:6 | r:6 | d4:6"));
    score.looped(2.2, 0.3)
}

/// D major. The lullaby is sung through to its last note. The three worlds lie down, and the box closes.
pub fn epilogue() -> Vec<Signal> {
    let mut score = Score::new(26, 3, 76.0);
    let (rocking, rising, asleep) = ("D Bm G D Em A D A", "Bm F#m G A D Gm D A D", "Bm F#m D A G D G A D");
    let first = "a4:2 f#4 | a4:2 f#4 | g4 a4 b4 | a4:3 | g4:2 e4 | g4:2 e4 | f#4:1.5 e4:.5 d4 | e4:3";
    score.play(&[0], piano, -2.0, 0.15, octaves(1, melody(3, first)));
    score.play(&[0], piano, -7.0, -0.2, figure(rocking, "g2", "0.2.4."));
    score.play(&[0], strings, -13.0, 0.2, held(rocking, "g3"));

    let second =
        "d5:2 b4 | c#5:2 a4 | b4:1.5 c#5:.5 d5 | c#5:2 a4 | d4:2 a4 | bb4:2 a4 | f#4:3 | e4:3 | d4:3";
    score.play(&[8], hum, -1.0, -0.1, melody(3, second));
    score.play(&[8], piano, -4.0, 0.15, octaves(1, melody(3, second)));
    score.play(&[8], harp, -6.0, -0.25, figure(rising, "g2", "023432"));
    score.play(&[8], strings, -8.0, 0.2, held(rising, "f#3"));
    score.play(&[8], drone, -12.0, 0.0, figure(rising, "d2", "0"));
    score.play(&[16], handbell, -7.0, 0.0, melody(3, "d5:3"));

    score.play(&[17], flute, -3.0, 0.2, melody(6, "b4:2 d5 f#5:3 | a5:2 f#5 c#5:3"));
    score.play(&[19], horn, -4.0, -0.2, melody(6, "a4:3 f#4:2 a4 | c#5:3 a4:3"));
    score.play(&[21], glass, -4.0, 0.2, melody(6, "b4:3 d5:3 | a4:3 f#4:2 a4"));
    score.play(&[23], music_box, -4.0, 0.15, melody(3, "g5:2 f#5 | e5:3 | d5:3"));
    score.play(&[17], harp, -8.0, -0.25, figure(asleep, "g2", "0.2.4."));
    score.play(&[17], strings, -10.0, 0.2, held(asleep, "f#3"));
    score.looped(3.2, 0.4)
}
