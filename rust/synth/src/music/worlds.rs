//! Music for the floors. It is heard for longest, so each piece leaves room and comes to rest.

use super::{instruments::*, notation::*, score::Score};
use crate::signal::Signal;

/// E phrygian. A marimba creeps over plucked bass and dripping water, and a reed has the tune.
pub fn mossroot() -> Vec<Signal> {
    let mut score = Score::new(36, 4, 96.0);
    let (creep, verse, bloom) = ("Em Em F Em", "Em Em F Dm Em C F Em", "Am Em F C Am Dm F B");
    let rot = "Em Cm Em Cm Am Fm F F";
    score.play(&[0], marimba, -3.0, -0.3, figure(creep, "c3", "3.5.45.2 3.5.4.65"));
    score.play(&[0], pizzicato, -7.0, 0.1, figure(creep, "c2", "3.....2."));
    score.play(&[0], drone, -10.0, 0.0, figure(creep, "c3", "0"));

    let tune = "e4 b4 c5:1.5 b4:.5 | g4:2 f4:2 | r a4:.5 c5:.5 b4 a4 | f4:3 r \
              | e4 b4 c5:1.5 b4:.5 | e5:2 c5 g4 | a4:1.5 g4:.5 f4:2 | e4:3 r";
    score.play(&[4], reed, -1.0, 0.2, melody(4, tune));
    score.play(&[4, 20], marimba, -5.0, -0.35, figure(verse, "c3", "3.5.45.2 3.5.4.65"));
    score.play(&[4, 20], pizzicato, -6.0, 0.1, figure(verse, "c2", "3..3..2. 3.....23"));
    score.play(&[4, 20], drone, -12.0, 0.0, figure(verse, "c3", "0"));
    score.play(&[4], frame_drum, -10.0, -0.1, strokes(24, "e3", "X..o..x. X..o.oxo"));

    let spread = "a4:1.5 c5:.5 e5:2 | g5 e5 b4:2 | c5:1.5 d5:.5 f5 a5 | g5:2 e5:2 \
                | e5 a5 g5:.5 e5:.5 c5 | d5:2 f5:2 | e5 c5 a4 c5 | b4:2 d#5:2";
    score.play(&[12], flute, 0.0, 0.3, melody(4, spread));
    score.play(&[12], marimba, -5.0, -0.35, figure(bloom, "f3", "02324232"));
    score.play(&[12], pizzicato, -5.0, 0.1, figure(bloom, "c2", "3..3..2."));
    score.play(&[12], humming, -7.0, -0.2, held(bloom, "g3"));
    score.play(&[12], shaker, -19.0, 0.5, strokes(16, "e8", "o.xoo.x.o.xoo.xo"));

    score.play(&[20], reed, 0.0, 0.2, melody(4, tune));
    let echo = "r:4 | r:2 e6:.5 b5:.5 c6 | a5:4 | r a5:.5 f5:.5 d5:2 \
              | r:4 | r g5 e6:2 | c6:4 | r b5:.5 g5:.5 e5:2";
    score.play(&[20], music_box, -8.0, -0.5, melody(4, echo));

    score.play(&[28], humming, -5.0, 0.2, held(rot, "g3"));
    let alone = "e4 b4 c5:1.5 b4:.5 | g4:2 eb4:2 | e4 b4 c5:1.5 b4:.5 | eb5:2 c5:2 \
               | e5 c5 a4:2 | ab4:2 c5:2 | a4:2 c5 a4 | f4:2 f4 f4";
    score.play(&[28], marimba, -4.0, -0.3, melody(4, alone));
    score.play(&[28], pizzicato, -9.0, 0.1, figure(rot, "c2", "3......."));
    score.play(&[0], drip, -15.0, 0.7, strokes(36, "b5", "...x.... ........ ......o. ........ .x......"));
    score.play(&[0], drip, -17.0, -0.7, strokes(36, "e6", "........ .....x.. ........"));
    score.looped(2.6, 0.5)
}

/// C minor in seven, a machine with a tooth missing. Anvils and bellows keep time under horns.
pub fn cinderhall() -> Vec<Signal> {
    let mut score = Score::new(40, 7, 200.0);
    let (idle, shift, seam) = ("Cm Cm Cm Db", "Cm G Cm Ab Cm Fm Db G", "Ab Eb Fm Cm Ab Fm Db G");
    let cooling = "Cm Abm Cm Abm Fm Db Gsus G";
    score.play(&[0, 36], growl, -5.0, 0.0, figure(idle, "g2", "0.0.03. 0.0.023"));
    score.play(&[0, 36], horn, -10.0, -0.3, held(idle, "g3"));
    score.play(&[0], anvil, -11.0, 0.45, strokes(28, "c6", "..x...o ..x..xo"));
    score.play(&[36], anvil, -11.0, 0.45, strokes(4, "c6", "..x...o ..x..xo"));
    score.play(&[0], anvil, -12.0, -0.5, strokes(40, "g4", "X...... ......."));
    score.play(&[0], breath, -15.0, -0.3, strokes(40, "g5", "X---... x-..x--"));

    let tune = "c4:2 g4:2 ab4:2 g4 | eb4:4 d4:3 | c4:2 eb4:2 g4:2 bb4 | ab4:6 r \
              | c4:2 g4:2 ab4:2 g4 | c5:4 ab4:3 | f4:2 ab4:2 f4:2 db4 | d4:6 r";
    score.play(&[4, 20], horn, 0.0, -0.15, melody(7, tune));
    score.play(&[4, 20], growl, -6.0, 0.0, figure(shift, "g2", "0.0.03. 0.0.023"));
    score.play(&[4], war_drum, -7.0, 0.0, strokes(24, "c3", "X...x.. X...x.o X...x.. X.o.xoo"));
    score.play(&[4], strings, -12.0, 0.4, held(shift, "g3"));

    let work = "eb5:4 c5:2 eb5 | g5:4 eb5:3 | f5:2 ab5:2 g5:2 f5 | eb5:4 c5:3 \
              | c5:2 eb5:2 ab5:3 | ab5:2 g5:2 f5:3 | f5:4 db5:3 | d5:4 b4:3";
    score.play(&[12], choir, 0.0, 0.2, octaves(-1, melody(7, work)));
    score.play(&[12], dulcimer, -6.0, 0.4, melody(7, work));
    score.play(&[12], spiccato, -6.0, -0.4, figure(seam, "f3", "0202321"));
    score.play(&[12], growl, -7.0, 0.0, figure(seam, "g2", "0-.0-0."));

    score.play(&[20], spiccato, -6.0, 0.4, figure(shift, "f3", "3232432"));
    score.play(&[20], choir, -8.0, -0.4, held(shift, "c4"));
    score.play(&[19], riser, -13.0, 0.0, strokes(1, "c5", "X"));
    score.play(&[20, 28], gong, -9.0, 0.2, strokes(1, "c3", "X"));

    let sparks = "c5:2 g5:2 ab5:2 g5 | eb5:4 b4:3 | c5:2 g5:2 ab5:2 g5 | b5:4 ab5:3 \
                | ab5:4 f5:3 | f5:4 db5:3 | c5:7 | b4:7";
    score.play(&[28], dulcimer, -5.0, 0.3, melody(7, sparks));
    score.play(&[28], strings, -6.0, -0.3, held(cooling, "g3"));
    score.play(&[28], drone, -9.0, 0.0, figure(cooling, "f2", "0"));
    score.looped(2.2, 0.4)
}

/// B minor in a rocking six. Sunken bells, a harp like water, a glass harmonica and a drowned hymn.
pub fn drowned_hamlet() -> Vec<Signal> {
    let mut score = Score::new(32, 6, 138.0);
    let (verse, hymn, under) =
        ("Bm F# G Em Bm Gm C F#", "G D Em Bm G Em C#dim F#", "Bm Gm Bm Gm Em Cm F#sus F#");
    let tune = "b4:2 f#5 g5:2 f#5 | d5:3 c#5:3 | b4:2 d5 g5:2 f#5 | e5:5 r \
              | b4:2 f#5 g5:2 f#5 | bb5:3 g5:3 | g5:2 e5 c5:2 e5 | c#5:3 a#4:3";
    score.play(&[0], glass, -2.0, 0.25, melody(6, tune));
    score.play(&[0], harp, -5.0, -0.4, figure(verse, "a2", "023432 0245.3"));
    score.play(&[0, 16], drone, -11.0, 0.0, figure(verse, "e2", "0"));
    score.play(&[0], bell, -8.0, -0.1, strokes(24, "b3", "X . . ."));

    let sung = "b4:3 d5:3 | a4:3 f#4:2 a4 | g4:3 b4:2 e5 | d5:6 \
              | d5:3 g5:2 f#5 | e5:3 b4:3 | c#5:2 e5 g4:3 | f#4:6";
    score.play(&[8], choir, 0.0, 0.1, melody(6, sung));
    score.play(&[8], humming, -6.0, -0.3, held(hymn, "f#3"));
    score.play(&[8], harp, -7.0, 0.45, figure(hymn, "a2", "0.2.4. 0.3.2."));
    score.play(&[8], drone, -10.0, 0.0, figure(hymn, "e2", "0"));

    score.play(&[16], cello, -1.0, -0.2, octaves(-1, melody(6, tune)));
    score.play(&[16], glass, -6.0, 0.4, melody(6, tune));
    score.play(&[16], harp, -5.0, -0.45, figure(verse, "a2", "023456543232"));
    score.play(&[16], humming, -9.0, 0.3, held(verse, "a3"));
    score.play(&[8], frame_drum, -13.0, 0.0, strokes(16, "b2", "Xo.... Xo..o."));

    let peal = "b4:3 f#5:3 | g5:6 | f#5:3 b4:3 | g4:6 | e5:3 b4:3 | c5:6 | b4:6 | r:6";
    score.play(&[24], bell, -4.0, 0.3, melody(6, peal));
    score.play(&[24], humming, -6.0, -0.3, held(under, "f#3"));
    score.play(&[24], drone, -11.0, 0.0, figure(under, "e2", "0"));
    score.play(&[0], breath, -16.0, -0.6, strokes(32, "b4", "X ."));
    score.play(&[0], breath, -18.0, 0.6, strokes(32, "f#5", ". X"));
    score.play(&[0], drip, -19.0, 0.6, strokes(32, "f#5", "...... ....x. ...... ...... .o...."));
    score.looped(5.0, 0.7)
}
