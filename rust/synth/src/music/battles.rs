//! Music for bosses, and the stings that end a run.

use super::{instruments::*, notation::*, score::Score};
use crate::signal::Signal;

/// G harmonic minor, a dance with the hired help. A fiddle over a dulcimer and hand drums.
pub fn mid_boss() -> Vec<Signal> {
    let mut score = Score::new(36, 4, 132.0);
    let (circle, dance, chase) = ("Gm Gm Ab D", "Gm D Gm Eb Gm Cm Ab D", "Cm Gm Ab Eb Cm Gm Adim D");
    let feint = "Gm Ebm Gm Ebm Cm Ab Dsus D";
    score.play(&[0], dulcimer, -2.0, -0.35, figure(circle, "f3", "30230234"));
    score.play(&[0], spiccato, -4.0, 0.1, figure(circle, "f2", "0..0..0."));
    score.play(&[0], frame_drum, -7.0, 0.3, strokes(28, "g3", "X.ox.oxo X.ox.oxo X.ox.oxo X..ox.o.xoxoXxXx"));
    score.play(&[0], war_drum, -6.0, 0.0, strokes(28, "g2", "X..x..x. X..x...."));

    let tune = "g4:.5 d5 d5:.5 eb5:1.5 d5:.5 | bb4:1.5 a4:1.5 f#4 | g4:.5 a4:.5 bb4:.5 d5:.5 g5 f5 | eb5:3 r \
              | g4:.5 d5 d5:.5 eb5:1.5 d5:.5 | g5:1.5 eb5:1.5 c5 \
              | eb5:.5 c5:.5 ab4:.5 c5:.5 eb5 c5 | d5:1.5 a4:1.5 f#4";
    score.play(&[4, 20], fiddle, 0.0, 0.2, melody(4, tune));
    score.play(&[4, 20], dulcimer, -6.0, -0.45, figure(dance, "f3", "30230232"));
    score.play(&[4, 20], spiccato, -5.0, 0.0, figure(dance, "f2", "0..0..03"));
    score.play(&[4], shaker, -16.0, -0.5, strokes(24, "g8", "xoooxoooxoooxoxo"));

    let flight = "g5:1.5 eb5:1.5 c5 | d5:.5 eb5:.5 d5:.5 bb4:.5 g4:2 \
                | ab4:.5 c5:.5 eb5:.5 ab5:.5 g5 f5 | g5:3 bb5 \
                | c6:1.5 g5:1.5 eb5 | bb5:1.5 g5:1.5 d5 | eb5:.5 c5:.5 a4:.5 c5:.5 eb5 a5 | f#5:2 d5:2";
    score.play(&[12], fiddle, 0.0, 0.2, melody(4, flight));
    score.play(&[12], strings, -6.0, -0.3, held(chase, "g3"));
    score.play(&[12], spiccato, -4.0, 0.0, figure(chase, "f2", "03030323"));
    score.play(&[20], horn, -3.0, -0.25, octaves(-1, melody(4, tune)));
    score.play(&[12], snare, -11.0, -0.1, strokes(16, "g3", "..X...X. ..X..oXo"));
    score.play(&[4, 20], gong, -10.0, 0.3, strokes(1, "g3", "X"));

    let taunt = "g4 d5 eb5:1.5 d5:.5 | bb4:2 gb4:2 | g4 d5 eb5:1.5 d5:.5 | gb5:2 eb5:2 \
               | g5:2 eb5:2 | eb5:2 c5:2 | d5:4 | f#5:4";
    score.play(&[28], reed, -2.0, 0.2, melody(4, taunt));
    score.play(&[28], pizzicato, -5.0, -0.3, figure(feint, "f2", "3.23.23."));
    score.play(&[28], strings, -9.0, 0.3, held(feint, "g3"));
    score.play(&[28], frame_drum, -9.0, 0.3, strokes(6, "g3", "X.....o."));
    score.play(&[34], snare, -10.0, -0.1, strokes(2, "g3", "o.o.o.o.o.o.xoxo xoxoxoxoxxxxXXXX"));
    score.play(&[19, 35], riser, -12.0, 0.0, strokes(1, "g4", "X"));
    score.looped(1.7, 0.35)
}

/// D minor, the title's key and its motif at full weight. Organ, choir, brass and war drums.
pub fn boss() -> Vec<Signal> {
    let mut score = Score::new(44, 4, 150.0);
    let (tread, theme, storm) = ("Dm Dm Eb A", "Dm Dm Bb A Dm Gm Eb A", "Gm Dm Eb Bb Gm Bbm Edim A");
    let (eye, climb) = ("Dm Bbm Dm Bbm Gm Ebm Asus A", "Bb C Dm Dm Eb Gm A A");
    score.play(&[0], organ, -2.0, 0.2, figure(tread, "a3", "0212321202123432"));
    score.play(&[0], growl, -5.0, 0.0, figure(tread, "a2", "0.00.00."));
    score.play(&[0], war_drum, -4.0, 0.0, strokes(20, "a2", "X..x..x. X..x.xxo X..x..x. X.xoXoxx"));
    score.play(&[0, 12, 28, 36], gong, -7.0, -0.3, strokes(1, "d3", "X"));

    let tune = "d4:2 a4:2 | bb4:3 a4 | f4:4 | e4:3 r | d4:2 a4:2 | bb4:3 d5 | eb5:2 bb4 g4 | a4:2 c#5:2";
    score.play(&[4, 28], horn, 1.0, -0.2, melody(4, tune));
    score.play(&[4, 28], spiccato, -4.0, 0.4, figure(theme, "a3", "00200320 00200123"));
    score.play(&[4, 28], growl, -6.0, 0.0, figure(theme, "a2", "0.00.00."));
    score.play(&[4, 28], organ, -8.0, -0.4, held(theme, "f3"));
    score.play(&[4], snare, -10.0, 0.15, strokes(16, "a3", "....X.......X... ....X.....o.X.oo"));

    let wail =
        "d5:3 bb4 | a4 d5 f5:2 | g5:3 eb5 | f5:2 d5:2 | g5:2 bb5:2 | f5:2 db5:2 | e5:2 g5 e5 | c#5:2 e5:2";
    score.play(&[12], choir, 1.0, 0.1, melody(4, wail));
    score.play(&[12], organ, -5.0, -0.35, figure(storm, "g3", "0123212301234321"));
    score.play(&[12], horn, -6.0, 0.35, figure(storm, "d3", "0-.2-.3-"));
    score.play(&[12], growl, -6.0, 0.0, figure(storm, "a2", "00000000"));

    let hush = "d5 a5 bb5:1.5 a5:.5 | f5:2 db5:2 | d5 a5 bb5:1.5 a5:.5 | db6:2 bb5:2 \
              | bb5:2 g5:2 | gb5:2 eb5:2 | e5:4 | c#5:4";
    score.play(&[20], music_box, -2.0, 0.3, melody(4, hush));
    score.play(&[20], humming, -4.0, -0.3, held(eye, "a3"));
    score.play(&[20], spiccato, -9.0, 0.0, figure(eye, "a2", "00000000"));
    score.play(&[20], bell, -6.0, -0.1, strokes(4, "d4", "X ."));
    score.play(&[26], snare, -9.0, 0.15, strokes(2, "a3", "o.o.o.o.oooooooo xoxoxoxoxxxxXXXX"));

    score.play(&[28], choir, -1.0, 0.25, octaves(1, melody(4, tune)));
    score.play(&[28], war_drum, -4.0, 0.0, strokes(16, "a2", "X.ox.ox. X.ox.xxo X.ox.ox. XoxoXxXx"));
    score.play(&[28], snare, -9.0, 0.15, strokes(16, "a3", "....X..o....X... ....X..o..o.X.xx"));
    let summit = "d5:2 f5:2 | e5:2 g5:2 | a5:3 bb5 | a5:2 f5:2 | g5:2 bb5:2 | bb5:2 g5:2 | a5:4 | e5:2 c#5:2";
    score.play(&[36], organ, -2.0, 0.2, melody(4, summit));
    score.play(&[36], horn, -1.0, -0.2, octaves(-1, melody(4, summit)));
    score.play(&[36], choir, -5.0, 0.4, held(climb, "c4"));
    score.play(&[36], spiccato, -6.0, -0.4, figure(climb, "a3", "03230323"));
    score.play(&[36], growl, -6.0, 0.0, figure(climb, "a2", "0.00.00."));
    score.play(&[11, 27, 43], riser, -11.0, 0.0, strokes(1, "d5", "X"));
    score.looped(2.6, 0.4)
}

/// The motif's second half, falling past its rest.
pub fn defeat() -> Vec<Signal> {
    let mut score = Score::new(4, 3, 100.0);
    score.play(&[0], cello, 0.0, 0.1, melody(3, "bb4 a4 f4 | eb4 d4:2"));
    score.play(&[0], humming, -4.0, -0.3, held("Bbm Dm", "f3"));
    score.play(&[1], bell, -3.0, 0.2, melody(3, "r d3:2"));
    score.once(3.0, 0.6)
}

/// The motif's first half, climbing out into the major.
pub fn victory() -> Vec<Signal> {
    let mut score = Score::new(5, 3, 138.0);
    score.play(&[0], horn, 0.0, -0.1, melody(3, "d4:.5 a4:.5 bb4:2 | c5 g4 c5 | d5:3"));
    score.play(&[0], choir, -3.0, 0.3, held("Bb C D", "d4"));
    score.play(&[0], harp, -5.0, -0.4, figure("Bb C D", "a2", "023456 023456 345678"));
    score.play(&[0], war_drum, -6.0, 0.0, strokes(3, "a2", "X..... x..oxx X....."));
    score.play(&[2], music_box, -6.0, 0.4, melody(3, "d6:.5 a6:.5 f#6:2"));
    score.once(2.6, 0.5)
}
