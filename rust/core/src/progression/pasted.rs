//! Finding seed codes in the text that they were pasted with.
//!
//! One row of letters in a thousand passes a code's check by chance. So only words that are grouped as a code's
//! are, and that do not read as prose or as numbers, are tried.

use alloc::{string::String, vec::Vec};

use super::spelling::{FORMS, Spelling, is_printed, value_of};

/// What lies between two words. Of several marks, the last in this order counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Space,
    Dash,
    /// No code runs across it.
    Break,
}

struct Word {
    gap_before: Gap,
    letters: String,
}

pub(super) struct Pasted {
    /// With no unseen marks, and ordinary letters for full-width ones.
    plain: String,
    words: Vec<Word>,
}

/// Direction marks, joiners and the like, which come along with copied text.
fn is_unseen(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
    )
}

fn gap_of(mark: char) -> Gap {
    match mark {
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}' | '\u{fe63}' => Gap::Dash,
        _ if mark.is_whitespace() || mark == '_' || mark == '.' => Gap::Space,
        _ => Gap::Break,
    }
}

/// From the full-width forms that some keyboards type.
fn narrowed(letter: char) -> char {
    if ('！'..='～').contains(&letter) { char::from((u32::from(letter) - 0xfee0) as u8) } else { letter }
}

/// A link writes a space as `%20`, whose digits would join the code after it.
fn unescaped(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => {
                plain.push(if byte.is_ascii() { byte.into() } else { '%' });
                plain.push_str(&part[2..]);
            }
            None => {
                plain.push('%');
                plain.push_str(part);
            }
        }
    }
    plain
}

impl Word {
    fn has_digit(&self) -> bool {
        self.letters.contains(|letter: char| letter.is_ascii_digit())
    }

    /// Neither a word of prose, nor a number, nor the two run together, as `10000coins` is.
    fn is_mixed(&self) -> bool {
        let word = self.letters.trim_matches(|letter: char| letter.is_ascii_digit());
        let is_prose = word.len() > 4 && word.chars().skip(1).all(|letter| letter.is_ascii_lowercase());
        self.has_digit() && !word.is_empty() && !is_prose
    }
}

fn letters_of(words: &[Word]) -> impl Iterator<Item = char> {
    words.iter().flat_map(|word| word.letters.chars())
}

fn are_dashed(words: &[Word]) -> bool {
    words.len() > 1 && words[1..].iter().all(|word| word.gap_before == Gap::Dash)
}

impl Pasted {
    pub fn new(text: &str) -> Self {
        let plain: String = text.chars().filter(|&letter| !is_unseen(letter)).map(narrowed).collect();
        let mut words: Vec<Word> = Vec::new();
        let mut gap = Some(Gap::Break);
        for letter in unescaped(&plain).chars() {
            // Among other words, a bar is the edge of a table or a spoiler, and not a 1.
            if letter == '|' || value_of(letter).is_none() {
                gap = gap.max(Some(gap_of(letter)));
            } else if let Some(gap_before) = gap.take() {
                words.push(Word { gap_before, letters: letter.into() });
            } else if let Some(word) = words.last_mut() {
                word.letters.push(letter);
            }
        }
        Self { plain, words }
    }

    /// Each different code among the words, in order. `is_known` says whether there is a world of a number.
    pub fn codes(&self, is_known: impl Fn(u8) -> bool) -> Vec<Spelling> {
        let (mut codes, mut start) = (Vec::new(), 0);
        while start < self.words.len() {
            let found = self.candidates(start).find_map(|words| {
                let code = Spelling::read(letters_of(words)).ok()?;
                // A later version's world is believed only of something that is plainly a code.
                let is_plain = are_dashed(words) && words.iter().any(Word::has_digit);
                (is_known(code.world_number) || is_plain).then_some((code, words.len()))
            });
            let Some((code, length)) = found else {
                start += 1;
                continue;
            };
            if !codes.contains(&code) {
                codes.push(code);
            }
            start += length;
        }
        codes
    }

    /// The rows of words from `start` that look like a code.
    fn candidates(&self, start: usize) -> impl Iterator<Item = &[Word]> {
        let grouped = FORMS.iter().filter_map(move |form| {
            let words = self.words.get(start..start + form.groups.len())?;
            let lengths = words.iter().map(|word| word.letters.chars().count());
            lengths.eq(form.groups.iter().copied()).then_some(words)
        });
        grouped.chain([&self.words[start..=start]]).filter(move |words| self.looks_like_code(start, words))
    }

    fn looks_like_code(&self, start: usize, words: &[Word]) -> bool {
        let is_mixed = words.iter().any(Word::is_mixed);
        if are_dashed(words) {
            return is_mixed || letters_of(words).all(is_printed);
        }
        let is_tied = |place: usize| self.words.get(place).is_some_and(|word| word.gap_before == Gap::Dash);
        let takes_half_of_another = words.len() > 1 && (is_tied(start) || is_tied(start + words.len()));
        let is_broken = words[1..].iter().any(|word| word.gap_before == Gap::Break);
        is_mixed && words[0].has_digit() && !is_broken && !takes_half_of_another
    }

    /// The letters of the first dashed row of words that was meant for a code, to say what is wrong with it.
    pub fn attempt(&self) -> Option<String> {
        let mut rows = self.words.chunk_by(|_, next| next.gap_before == Gap::Dash);
        let row = rows.find(|row| {
            are_dashed(row)
                && row.iter().any(Word::is_mixed)
                && letters_of(row).count() >= FORMS[0].length() - 2
        })?;
        Some(letters_of(row).collect())
    }

    /// All of the text but its spaces and dashes, for a code that stands alone however it is grouped.
    pub fn whole(&self) -> String {
        self.plain.chars().filter(|&letter| gap_of(letter) == Gap::Break).collect()
    }
}
