//! Melodies, chords and figures as text. A slip in one panics, naming the bar.

use crate::sources::{key, pitch_class};

/// Times are in bars.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Note {
    pub at: f32,
    pub length: f32,
    pub key: i32,
    pub force: f32,
}

/// Such as `d5 a5:1.5 r:.5 f5 | e5:4`: a note or a rest, and its beats if not one.
pub fn melody(beats_in_bar: u8, text: &str) -> Vec<Note> {
    let (whole, mut notes) = (f32::from(beats_in_bar), Vec::new());
    for (bar, words) in text.split('|').enumerate() {
        let mut beat = 0.0;
        for word in words.split_whitespace() {
            let (name, beats) = word.split_once(':').unwrap_or((word, "1"));
            let beats: f32 = beats.parse().unwrap_or_else(|_| panic!("no length in `{word}`"));
            if name != "r" {
                let at = bar as f32 + beat / whole;
                // A player leans into the middle of each four-bar phrase.
                let force = 0.75 + 0.25 * (at % 4.0 / 4.0 * std::f32::consts::PI).sin();
                notes.push(Note { at, length: beats / whole, key: key(name), force });
            }
            beat += beats;
        }
        assert!(beat == whole, "the bar `{words}` has {beat} beats, not {whole}");
    }
    notes
}

/// Root, third and fifth, as semitones above C.
fn triad(name: &str) -> [i32; 3] {
    let (root, kind) = pitch_class(name);
    let above = match kind {
        "" => [0, 4, 7],
        "m" => [0, 3, 7],
        "dim" => [0, 3, 6],
        "sus" => [0, 5, 7],
        _ => panic!("no chord `{name}`"),
    };
    above.map(|interval| root + interval)
}

fn at_or_above(lowest: i32, class: i32) -> i32 {
    lowest + (class - lowest).rem_euclid(12)
}

/// One chord a bar, voiced in the octave above `lowest`, so that voices move by small steps. A tone that
/// two chords share is held.
pub fn held(chords: &str, lowest: &str) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    for (bar, chord) in chords.split_whitespace().enumerate() {
        for key in triad(chord).map(|class| at_or_above(key(lowest), class)) {
            let at = bar as f32;
            match notes.iter_mut().find(|note| note.key == key && note.at + note.length == at) {
                Some(note) => note.length += 1.0,
                None => notes.push(Note { at, length: 1.0, key, force: 1.0 }),
            }
        }
    }
    notes
}

/// Steps that share a bar equally: `.` rests, `-` holds, and `sound` gives any other its key and force.
fn steps(bar: usize, pattern: &str, sound: impl Fn(usize, char) -> (i32, f32)) -> Vec<Note> {
    let length = 1.0 / pattern.len() as f32;
    let mut notes: Vec<Note> = Vec::new();
    for (step, sign) in pattern.chars().enumerate().filter(|&(_, sign)| sign != '.') {
        if sign == '-' {
            notes.last_mut().unwrap_or_else(|| panic!("`{pattern}` holds nothing")).length += length;
        } else {
            let (key, force) = sound(step, sign);
            notes.push(Note { at: bar as f32 + step as f32 * length, length, key, force });
        }
    }
    notes
}

/// A figure over each chord, such as `0-23 0.43`, whose bars take turns. Digits climb the chord from its
/// root: 0 root, 1 third, 2 fifth, 3 octave and so on.
pub fn figure(chords: &str, lowest: &str, patterns: &str) -> Vec<Note> {
    let bars = chords.split_whitespace().zip(patterns.split_whitespace().cycle()).enumerate();
    let play = |(bar, (chord, pattern))| {
        let tones = triad(chord);
        let shift = at_or_above(key(lowest), tones[0]) - tones[0];
        steps(bar, pattern, |step, sign| {
            let degree = sign.to_digit(10).unwrap_or_else(|| panic!("no step `{sign}` in `{pattern}`"));
            let force = if step == 0 { 1.0 } else { [0.8, 0.65][step % 2] };
            (tones[degree as usize % 3] + shift + 12 * (degree as i32 / 3), force)
        })
    };
    bars.flat_map(play).collect()
}

/// A drum for so many bars, such as `X..x..o.`: hard, plain and soft strokes.
pub fn strokes(bars: usize, pitch: &str, patterns: &str) -> Vec<Note> {
    let force = |sign| match sign {
        'X' => 1.0,
        'x' => 0.65,
        'o' => 0.35,
        _ => panic!("no stroke `{sign}` in `{patterns}`"),
    };
    let turns = patterns.split_whitespace().cycle().take(bars).enumerate();
    turns.flat_map(|(bar, pattern)| steps(bar, pattern, |_, sign| (key(pitch), force(sign)))).collect()
}

pub fn octaves(shift: i32, notes: Vec<Note>) -> Vec<Note> {
    notes.into_iter().map(|note| Note { key: note.key + 12 * shift, ..note }).collect()
}

/// Moves each moment, in bars, to where `time` puts it.
pub fn retimed(notes: Vec<Note>, time: impl Fn(f32) -> f32) -> Vec<Note> {
    let moved = |note: Note| {
        let at = time(note.at);
        Note { at, length: time(note.at + note.length) - at, ..note }
    };
    notes.into_iter().map(moved).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(notes: &[Note]) -> Vec<(f32, f32, i32)> {
        notes.iter().map(|note| (note.at, note.length, note.key)).collect()
    }

    #[test]
    fn a_melody_has_its_pitches_and_times() {
        let notes = melody(4, "a4 r bb4:2 | c#5:4");
        assert_eq!(outline(&notes), [(0.0, 0.25, 69), (0.5, 0.5, 70), (1.0, 1.0, 73)]);
    }

    #[test]
    #[should_panic(expected = "has 3 beats, not 4")]
    fn a_short_bar_is_refused() {
        melody(4, "a4:4 | a4:3");
    }

    #[test]
    fn chords_hold_the_tones_that_they_share() {
        assert_eq!(
            outline(&held("Dm Bb", "a3")),
            [(0.0, 2.0, 62), (0.0, 2.0, 65), (0.0, 1.0, 57), (1.0, 1.0, 58)]
        );
    }

    #[test]
    fn a_melody_that_slows_keeps_its_notes_joined() {
        let notes = retimed(melody(2, "a4 b4 | c5:2"), |bar| bar + bar * bar);
        assert_eq!(outline(&notes), [(0.0, 0.75, 69), (0.75, 1.25, 71), (2.0, 4.0, 72)]);
    }

    #[test]
    fn a_figure_climbs_its_chord() {
        assert_eq!(outline(&figure("Gm", "c3", "0-.4")), [(0.0, 0.5, 55), (0.75, 0.25, 70)]);
    }
}
