//! Music for above ground: the title, the Haven and the ending.

use super::{instruments::*, instruments_below::handbell, notation::*, score::Score};
use crate::signal::Signal;

/// D minor. A music box states the motif, a cello answers over a harp, and a far bell asks again.
pub fn title() -> Vec<Signal> {
    let mut score = Score::new(20, 4, 66.0);
    let (theme, answer, coda) = ("Dm A Bb Gm Dm F Eb A", "Bb F Gm Dm Bb Gm Eb A", "Dm Bbm Gm A");
    let tune = "d5 a5 bb5:1.5 a5:.5 | f5:2 e5:2 | d5 f5 g5:1.5 f5:.5 | d5:3 r \
              | d5 a5 bb5:1.5 a5:.5 | c6:2 a5:2 | g5 bb5 g5 eb5 | e5:2 c#5:2";
    score.play(&[0], music_box, -1.0, 0.1, melody(4, tune));
    score.play(&[0], strings, -8.0, -0.3, held(theme, "f3"));
    score.play(&[0], drone, -11.0, 0.0, figure(theme, "d2", "0"));
    score.play(&[4], harp, -8.0, 0.4, figure("Dm F Eb A", "a2", "0.2.3.4."));
    score.play(&[0, 8, 16], bell, -7.0, -0.2, melody(4, "d4:4"));

    let reply = "f4:2 bb4 d5 | c5:3 a4 | bb4:1.5 a4:.5 g4 d5 | a4:4 \
               | bb4 d5 f5:2 | g5:1.5 f5:.5 d5:2 | eb5:2 bb4 g4 | a4:2 c#5:2";
    score.play(&[8], cello, 1.0, -0.15, melody(4, reply));
    score.play(&[8], harp, -4.0, 0.4, figure(answer, "a2", "02345432 02343232"));
    score.play(&[8], strings, -7.0, -0.4, held(answer, "f3"));
    score.play(&[8], drone, -8.0, 0.0, figure(answer, "d2", "0"));
    score.play(&[12], choir, -5.0, 0.3, held("Bb Gm Eb A", "d4"));
    score.play(&[11], war_drum, -9.0, 0.0, strokes(5, "a2", "....oooo X....... x......o X....... x...o..."));

    score.play(&[16], humming, -5.0, -0.2, held(coda, "a3"));
    score.play(&[16], drone, -11.0, 0.0, figure(coda, "d2", "0"));
    score.play(&[16], music_box, -5.0, 0.5, melody(4, "d6 a5 bb5:1.5 a5:.5 | f5:2 db5:2 | d5:2 g5:2 | e5:4"));
    score.play(&[0], breath, -19.0, 0.3, strokes(20, "d5", "X . x ."));
    score.looped(4.0, 0.6)
}

/// A slow waltz in A dorian, whose raised sixth turns the motif warm. Lute, flute and harmonium by a fire.
pub fn haven() -> Vec<Signal> {
    let mut score = Score::new(32, 3, 80.0);
    let (verse, bridge, rest) = ("Am Em F G Am D Em Am", "C G Dm Am F C Dm E", "F Am Dm Am F Fm Esus E");
    let tune = "a4 e5 f#5:.5 e5:.5 | c5 b4:2 | a4 c5 f5:.5 e5:.5 | d5:3 \
              | a4 e5 g5 | f#5:1.5 e5:.5 d5 | e5 g4 b4 | a4:3";
    score.play(&[0, 16], lute, -5.0, -0.35, figure(verse, "g2", "0.2432 0.2343"));
    score.play(&[0], lute, -1.0, 0.25, melody(3, tune));
    score.play(&[0, 16], harmonium, -13.0, 0.1, held(verse, "g3"));

    let lift = "g5:2 e5 | d5:1.5 e5:.5 g5 | a5:1.5 g5:.5 f5 | e5:3 \
              | c5 f5 a5 | g5:1.5 e5:.5 c5 | d5 f5 e5:.5 d5:.5 | b4:2 r";
    score.play(&[8], flute, 0.0, 0.25, melody(3, lift));
    score.play(&[8], lute, -4.0, -0.35, figure(bridge, "g2", "023432"));
    score.play(&[8], harmonium, -10.0, 0.1, held(bridge, "g3"));

    score.play(&[16], flute, 0.0, 0.25, melody(3, tune));
    let under = "c4:2 e4 | g4:3 | f4:2 a4 | g4 d4 b3 | c4:3 | d4:2 f#4 | g4:2 d4 | e4:3";
    score.play(&[16], cello, -6.0, -0.1, melody(3, under));
    score.play(&[8], frame_drum, -14.0, 0.0, strokes(16, "a2", "X...o. x..oo."));

    let embers = "r a5 c6 | e5:3 | r f5 a5 | e5:2 c5 | a4 e5 f5 | ab5:2 f5 | e5:2 a4 | b4:3";
    score.play(&[24], music_box, -5.0, 0.4, melody(3, embers));
    score.play(&[24], lute, -6.0, -0.35, figure(rest, "g2", "0.2.4."));
    score.play(&[24], harmonium, -9.0, 0.1, held(rest, "g3"));
    score.looped(2.0, 0.4)
}

/// The same waltz in A major, a little quicker. Where the embers were, the flute has the lullaby, and ends it.
pub fn haven_dawn() -> Vec<Signal> {
    let mut score = Score::new(32, 3, 94.0);
    let (verse, bridge, rest) = ("A E F#m Bm A D E A", "D A Em Bm G D Bm E", "A F#m D A F#m D E A");
    let tune = "a4 e5 f#5:.5 e5:.5 | c#5 b4:2 | a4 c#5 f#5:.5 e5:.5 | d5:3 \
              | a4 e5 a5 | f#5:1.5 e5:.5 d5 | e5 g#4 b4 | a4:3";
    score.play(&[0], flute, -2.0, 0.2, melody(3, tune));
    score.play(&[0, 16], lute, -5.0, -0.25, figure(verse, "g2", "0.2432 0.2343"));
    score.play(&[0, 16], harmonium, -13.0, 0.1, held(verse, "g3"));

    let lift = "a5:2 f#5 | e5:1.5 f#5:.5 a5 | b5:1.5 a5:.5 g5 | f#5:3 \
              | d5 g5 b5 | a5:1.5 f#5:.5 d5 | d5 f#5 e5:.5 d5:.5 | b4:2 r";
    score.play(&[8], cello, -1.0, -0.1, octaves(-1, melody(3, lift)));
    score.play(&[8], handbell, -6.0, 0.25, melody(3, lift));
    score.play(&[8], harp, -4.0, -0.25, figure(bridge, "g2", "023432"));
    score.play(&[8], harmonium, -11.0, 0.1, held(bridge, "g3"));

    score.play(&[16], flute, 0.0, 0.2, melody(3, tune));
    let under = "c#4:2 e4 | e4 g#4:2 | f#4:2 a4 | f#4 d4 b3 | c#4:3 | d4:2 f#4 | g#4 e4 d4 | c#4:3";
    score.play(&[16], cello, -5.0, -0.1, melody(3, under));
    score.play(&[8], frame_drum, -14.0, 0.0, strokes(16, "a2", "X...o. x..oo."));
    score.play(&[16], handbell, -9.0, 0.2, melody(3, "a5:3"));

    let lullaby = "e5:2 c#5 | e5:2 c#5 | d5 e5 f#5 | e5:3 | a4:2 e5 | f#5:2 e5 | c#5:2 b4 | a4:3";
    score.play(&[24], flute, -5.0, 0.2, melody(3, lullaby));
    score.play(&[24], harp, -7.0, -0.25, figure(rest, "g2", "0.2.4."));
    score.play(&[24], harmonium, -11.0, 0.1, held(rest, "g3"));
    score.looped(1.8, 0.3)
}

/// D major with the minor's flat sixth still in it. A piano alone, then strings, and the motif comes home.
pub fn ending() -> Vec<Signal> {
    let mut score = Score::new(20, 4, 70.0);
    let (theme, rise, home) = ("Gm D Bm G Gm D Em A", "G A F#m Bm G Bb C D", "Gm D Gm D");
    let tune = "d5 a5 bb5:1.5 a5:.5 | f#5:2 e5:2 | d5 f#5 b5:1.5 a5:.5 | g5:3 r \
              | d5 a5 bb5:1.5 a5:.5 | f#5:2 d5:2 | e5 g5 b4 d5 | c#5:3 r";
    score.play(&[0], piano, -1.0, 0.15, melody(4, tune));
    score.play(&[0], piano, -6.0, -0.25, figure(theme, "g2", "0.2.4.2."));
    score.play(&[4], strings, -11.0, 0.3, held("Gm D Em A", "g3"));

    let song = "b4:2 d5 g5 | e5:3 c#5 | c#5 f#5 a5:2 | f#5:3 d5 \
              | d5 g5 b5:2 | bb5:1.5 a5:.5 f5:2 | g5:2 e5 g5 | a5:2 f#5:2";
    score.play(&[8], cello, -1.0, -0.2, octaves(-1, melody(4, song)));
    score.play(&[8], piano, -3.0, 0.15, melody(4, song));
    score.play(&[8], piano, -6.0, -0.25, figure(rise, "g2", "02343232"));
    score.play(&[8], strings, -6.0, 0.35, held(rise, "a3"));
    score.play(&[8], drone, -11.0, 0.0, figure(rise, "d2", "0"));
    score.play(&[12], choir, -7.0, -0.4, held("G Bb C D", "d4"));

    score.play(&[16], music_box, -4.0, 0.3, melody(4, "d5 a5 bb5:1.5 a5:.5 | f#5:2 e5:2 | g5:2 e5:2 | d5:4"));
    score.play(&[16], strings, -7.0, -0.2, held(home, "g3"));
    score.play(&[16], piano, -8.0, -0.25, figure(home, "g2", "0...2..."));
    score.looped(3.4, 0.5)
}
