//! Music for the second acts. Each remembers its world's middle tune, with the major chords turned minor.

use super::{instruments::*, instruments_below::*, notation::*, score::Score};
use crate::signal::Signal;

/// C♯ phrygian in five, a funeral that limps. Bones over a ground bass, a bassoon, the forty brothers, and
/// then one voice, with someone knocking.
pub fn feeding_crypt() -> Vec<Signal> {
    let mut score = Score::new(24, 5, 90.0);
    let (ground, verse) = ("C#m Bm A D", "C#m D C#m A F#m C#m Bm D");
    let (chant, lid) = ("F#m C#m D Am Bm G#", "C#m Am C#m Am F#m D");
    score.play(&[0], viol, -5.0, 0.1, figure(ground, "g2", "0--2-"));
    score.play(&[0], bones, -4.0, -0.35, figure(ground, "g2", "3.5.45..2. 3.5.4.6.5."));
    score.play(&[0], knock, -10.0, 0.0, strokes(18, "g#3", "X..x. X..xo"));

    let tune = "c#4:2 g#4 a4:1.5 g#4:.5 | e4:2 d4:3 | c#4:2 g#4 a4:1.5 g#4:.5 | c#5:3 a4:2 \
              | a4:2 f#4 c#4 f#4 | g#4:3 e4:2 | f#4:2 d4 b3 d4 | d4:4 r";
    score.play(&[4], bassoon, 0.0, 0.2, melody(5, tune));
    score.play(&[4], viol, -7.0, -0.1, figure(verse, "g2", "0--2- 0--0-"));
    score.play(&[4], bones, -7.0, -0.45, figure(verse, "d3", "..3.2...5. ..3.2.4.32"));
    score.play(&[8], humming, -9.0, 0.35, held("F#m C#m Bm D", "f#3"));

    let sung = "f#3:2 a3 c#4:2 | e4:2 c#4 g#3:2 | a3:2 b3 d4 f#4 | e4:3 c4:2 | b3:3 d4:2 | g#3:3 c4:2";
    score.play(&[12], monks, 0.0, -0.15, melody(5, sung));
    score.play(&[12], bassoon, -7.0, 0.35, figure(chant, "d3", "2--4- 4--3-"));
    score.play(&[12], viol, -6.0, 0.0, figure(chant, "f2", "0--0-"));
    score.play(&[12], bones, -7.0, 0.5, figure(chant, "g3", "0232.3.23."));
    score.play(&[12], war_drum, -10.0, 0.0, strokes(6, "c#3", "X.... x..o."));
    score.play(&[0, 12], bell, -9.0, -0.3, melody(5, "c#4:5"));

    let alone = "c#5:2 g#5 a5:1.5 g#5:.5 | e5:3 c5:2 | c#5:2 g#5 a5:1.5 g#5:.5 | e5:4 r \
               | c#5:3 a4:2 | d5:4 r";
    score.play(&[18], treble, -4.0, 0.25, melody(5, alone));
    score.play(&[18], humming, -8.0, -0.3, held(lid, "g3"));
    score.play(&[18], drone, -12.0, 0.0, figure(lid, "f2", "0"));
    score.play(&[18], knock, -9.0, -0.5, strokes(6, "e3", ". ......xxX. . ......xx.. . ......o..."));
    score.looped(3.4, 0.55)
}

/// F minor in eleven, a pulse that drops a beat. A trombone over a throbbing bass, a canon that branches
/// on bowed iron, and the miners' song from inside the wall.
pub fn the_arteries() -> Vec<Signal> {
    let mut score = Score::new(28, 11, 224.0);
    let (pulse, verse) = ("Fm Fm Fm Gb", "Fm C Fm Dbm Bbm Fm Bdim C");
    let (branches, wall) = ("Fm Fm Fm Fm Bbm Bbm Bbm C", "Dbm Abm Bbm Fm Dbm Bbm Gb C");
    score.play(&[0], throb, -4.0, 0.0, figure(pulse, "e2", "00.00.00.3."));
    score.play(&[0], slapped_pipe, -7.0, 0.4, figure(pulse, "e3", "..2..3..2.. ..2..3..432"));
    score.play(&[0], bowed_iron, -11.0, -0.4, melody(11, "r:11 | c5:11 | b4:11 | bb4:11"));
    score.play(&[0], breath, -17.0, -0.5, strokes(28, "c6", "X-----..... ......x----"));

    let tune = "f3:3 c4:3 db4:3 c4:2 | ab3:6 g3:5 | r:3 c4:3 b3:3 c4:2 | e4:6 db4:5 \
              | f4:3 db4:3 c4:3 bb3:2 | ab3:6 c4:5 | b3:3 d4:3 f4:3 d4:2 | e4:3 g3:6 r:2";
    score.play(&[4], trombone, 0.0, -0.15, melody(11, tune));
    score.play(&[4], throb, -6.0, 0.0, figure(verse, "e2", "00.00.00.3. 00.00.00.23"));
    score.play(&[4], slapped_pipe, -8.0, 0.45, figure(verse, "g3", "..2..3..2.. ..2..3..432"));
    score.play(&[8], strings, -10.0, 0.3, held("Bbm Fm Bdim C", "g4"));
    score.play(&[4], war_drum, -10.0, 0.0, strokes(16, "f2", "X........o. X.....x..oo"));

    let subject = "f4:3 c5:3 db5:3 c5:2 | ab4:6 g4:5";
    let answer = "bb4:3 f5:3 gb5:3 f5:2 | db5:6 c5:5";
    for (bar, line) in [(12, subject), (16, answer)] {
        score.play(&[bar], bowed_iron, -2.0, -0.5, melody(11, line));
        score.play(&[bar + 1], trombone, -3.0, 0.1, octaves(-1, melody(11, line)));
    }
    score.play(&[14], bowed_iron, -4.0, 0.5, octaves(1, melody(11, subject)));
    score.play(&[18], bowed_iron, -3.0, 0.5, melody(11, "bb4:3 f5:3 gb5:3 f5:2 | e5:11"));
    score.play(&[19], trombone, -3.0, 0.1, melody(11, "c4:6 g3:5"));
    score.play(&[12], throb, -5.0, 0.0, figure(branches, "e2", "00300300323"));
    score.play(&[12], slapped_pipe, -7.0, -0.3, figure(branches, "e3", "32.42.32.45 32.42.52.43"));
    score.play(&[19], riser, -14.0, 0.0, strokes(1, "f4", "X"));
    score.play(&[20], gong, -10.0, 0.2, strokes(1, "db3", "X"));

    let song = "ab4:6 e4:3 ab4:2 | b4:6 ab4:5 | bb4:3 db5:3 c5:3 bb4:2 | ab4:6 f4:5 \
              | e4:3 ab4:3 db5:5 | db5:3 c5:3 bb4:5 | bb4:6 gb4:5 | g4:6 e4:5";
    score.play(&[20], monks, -4.0, 0.2, octaves(-1, melody(11, song)));
    score.play(&[20], bowed_iron, -11.0, -0.45, held(wall, "g4"));
    score.play(&[20], throb, -8.0, 0.0, figure(wall, "e2", "00....00... 00........."));
    score.play(&[20], anvil, -18.0, 0.6, strokes(8, "f5", ".........x. ."));
    score.looped(2.8, 0.45)
}

/// G♯ minor in a slow three, an evensong under water. Handbells ring changes, the organ has a chorale, one
/// chorister has the hymn, and the great bell has the last word.
pub fn sunken_close() -> Vec<Signal> {
    let mut score = Score::new(24, 3, 54.0);
    let (chorale, hymn) = ("G#m D# G#m D#m C#m G#m A D#", "Em Bm C#m G#m D#m G#m A#dim D#");
    let amen = "G#m Em G#m D#";
    // Rounds on six bells, and the first three changes of a plain hunt.
    let changes = "e5 d#5 c#5 b4 a#4 g#4 | d#5 e5 b4 c#5 g#4 a#4 \
                 | d#5 b4 e5 g#4 c#5 a#4 | b4 d#5 g#4 e5 a#4 c#5";
    score.play(&[0], handbell, -5.0, 0.35, melody(6, changes));
    score.play(&[0], sunken_organ, -8.0, -0.2, held("G#m G#m G#m G#m", "d#3"));

    let tune = "g#3 d#4 e4:.5 d#4:.5 | b3 a#3:2 | b3 d#4 g#4 | f#4:2 d#4 \
              | c#4 e4 g#4:.5 f#4:.5 | d#4:2 b3 | c#4 e4 c#4 | a#3:3";
    score.play(&[4], sunken_organ, -1.0, 0.15, melody(3, tune));
    score.play(&[4], sunken_organ, -7.0, -0.35, held(chorale, "d#3"));
    score.play(&[4], viol, -9.0, 0.0, figure(chorale, "e2", "0-2 0--"));
    score.play(&[8], handbell, -11.0, 0.55, figure("C#m G#m A D#", "g#3", ".5.43. .4.32."));

    let sung = "g4:2 b4 | f#4 d4 f#4 | e4 g#4 c#5 | b4:3 | a#4 d#5 a#4 | b4:2 g#4 | a#4 c#4 e4 | d#4:3";
    score.play(&[12], treble, -2.0, 0.1, melody(3, sung));
    score.play(&[12], handbell, -8.0, -0.45, figure(hymn, "c3", "543210 452301"));
    score.play(&[12], viol, -8.0, 0.0, figure(hymn, "e2", "0"));
    score.play(&[12], sunken_organ, -11.0, 0.4, held(hymn, "f3"));
    score.play(&[16], monks, -7.0, -0.25, melody(3, "f#3:3 | g#3:2 d#3 | e3:2 c#3 | g3:3"));

    score.play(&[20], bell, -4.0, 0.2, melody(3, "g#3:2 d#4 | e4:3 | d#4:2 b3 | a#3:3"));
    score.play(&[20], humming, -8.0, -0.3, held(amen, "f3"));
    score.play(&[20], drone, -12.0, 0.0, figure(amen, "e2", "0"));
    score.play(&[0, 12], bell, -9.0, -0.1, melody(3, "g#3:3"));
    score.play(&[2, 22], moan, -11.0, -0.6, melody(3, "g#3:3"));
    score.looped(4.5, 0.4)
}
