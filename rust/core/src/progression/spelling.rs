//! The letters of a seed code, and the numbers that they stand for. Nothing here reads content.
//!
//! Read as one number in base 32, every code leaves the same remainder by a prime. So one wrong letter, or
//! two that have changed places, is always caught. No two forms differ in length by one letter, so a letter
//! that is dropped or doubled is caught too.

use alloc::string::String;

use super::{BadCode, Edition};

/// Crockford's, which has no I, L, O or U.
const LETTERS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LETTER_BITS: usize = 5;
const PRIME: u128 = 1021;
const REMAINDER: u128 = 613;
const CHECK_BITS: usize = 2 * LETTER_BITS;
const EDITION_BITS: usize = Edition::COUNT.ilog2() as usize;
/// The game draws short seeds; a long one comes only from a command line.
pub(super) const SHORT_SEED_BITS: usize = 7 * LETTER_BITS;
const LONG_SEED_BITS: usize = 13 * LETTER_BITS;

/// One way that a code is written: world, seed, edition and check.
pub(super) struct Form {
    /// Letters between dashes. No form's groups lie within another's, so a part of a code is never a code.
    pub groups: &'static [usize],
    seed_bits: usize,
    edition_bits: usize,
}

/// Shortest first. The first edition goes unnamed, as the first release wrote it.
pub(super) const FORMS: [Form; 4] = [
    Form { groups: &[5, 5], seed_bits: SHORT_SEED_BITS, edition_bits: 0 },
    Form { groups: &[6, 6], seed_bits: SHORT_SEED_BITS, edition_bits: EDITION_BITS },
    Form { groups: &[4, 4, 4, 4], seed_bits: LONG_SEED_BITS, edition_bits: 0 },
    Form { groups: &[5, 4, 4, 5], seed_bits: LONG_SEED_BITS, edition_bits: EDITION_BITS },
];

impl Form {
    pub fn length(&self) -> usize {
        self.groups.iter().sum()
    }
}

/// All that a code says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Spelling {
    pub world_number: u8,
    pub seed: u64,
    pub edition: Edition,
}

/// What a letter is worth, or the one that a person most likely meant by it.
pub(super) fn value_of(typed: char) -> Option<u8> {
    let meant = match typed {
        'O' | 'o' | 'º' | 'О' | 'о' => '0',
        'I' | 'i' | 'L' | 'l' | '|' => '1',
        'U' | 'u' => 'V',
        _ => typed.to_ascii_uppercase(),
    };
    LETTERS.find(meant).map(|value| value as u8)
}

/// Whether the game itself prints this letter.
pub(super) fn is_printed(letter: char) -> bool {
    LETTERS.contains(letter)
}

fn checked(body: u128) -> u128 {
    let shifted = body << CHECK_BITS;
    shifted + (REMAINDER + PRIME - shifted % PRIME) % PRIME
}

impl Spelling {
    pub fn text(self) -> String {
        let is_long = self.seed >> SHORT_SEED_BITS > 0;
        let form = &FORMS[2 * usize::from(is_long) + usize::from(self.edition != Edition::FIRST)];
        let body = u128::from(self.world_number) << form.seed_bits | u128::from(self.seed);
        let number = checked(body << form.edition_bits | u128::from(self.edition.0));
        let (mut text, mut place) = (String::new(), form.length());
        for &group in form.groups {
            if !text.is_empty() {
                text.push('-');
            }
            for _ in 0..group {
                place -= 1;
                text.push(
                    LETTERS.as_bytes()[(number >> (place * LETTER_BITS)) as usize % LETTERS.len()].into(),
                );
            }
        }
        text
    }

    /// From a code's letters, and nothing else.
    pub fn read(letters: impl IntoIterator<Item = char>) -> Result<Self, BadCode> {
        let [shortest, .., longest] = &FORMS;
        let (mut number, mut length) = (0, 0);
        for letter in letters {
            number = number << LETTER_BITS | u128::from(value_of(letter).ok_or(BadCode::Foreign)?);
            length += 1;
            if length > longest.length() {
                return Err(BadCode::TooLong);
            }
        }
        let form = match FORMS.iter().find(|form| form.length() == length) {
            Some(form) => form,
            None if length == 0 => return Err(BadCode::Empty),
            None if length < shortest.length() => return Err(BadCode::TooShort),
            None => return Err(BadCode::TooLong),
        };
        let body = number >> CHECK_BITS;
        let edition = Edition((body % (1 << form.edition_bits)) as u16);
        if checked(body) != number || (form.edition_bits > 0 && edition == Edition::FIRST) {
            return Err(BadCode::Mistyped);
        }
        let body = body >> form.edition_bits;
        let seed = u64::try_from(body % (1 << form.seed_bits)).map_err(|_| BadCode::Mistyped)?;
        Ok(Self { world_number: (body >> form.seed_bits) as u8, seed, edition })
    }
}
