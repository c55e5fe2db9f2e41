//! A world and a seed, as ten letters that can be read aloud.
//!
//! Read as one number in base 32, every code leaves the same remainder by a prime. So one wrong letter, or
//! two that have changed places, is always caught.

use alloc::string::String;

use serde::Serialize;

use crate::{content::*, id::Id};

/// Crockford's, which has no I, L, O or U.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LETTER_BITS: usize = 5;
const PRIME: u128 = 1021;
const REMAINDER: u128 = 613;
const CHECK_LETTERS: usize = 2;
/// Letters of seed. The game draws short seeds; a long one comes only from a command line.
const SHORT: usize = 7;
const LONG: usize = 13;
/// Of the world and the check.
const OTHER_LETTERS: usize = 1 + CHECK_LETTERS;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeedCode {
    pub world: Id<WorldDef>,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum BadCode {
    #[error("there is no code here")]
    Empty,
    #[error("a code has only letters and digits")]
    Foreign,
    #[error("it is too short for a code")]
    TooShort,
    #[error("it is too long for a code")]
    TooLong,
    #[error("a letter is wrong")]
    Mistyped,
    #[error("it is for a world that this version does not have")]
    UnknownWorld,
}

/// The letter that a person most likely meant.
fn meant(typed: char) -> char {
    match typed {
        'O' | 'o' | 'º' | 'О' | 'о' => '0',
        'I' | 'i' | 'L' | 'l' | '|' => '1',
        'U' | 'u' => 'V',
        // The full-width forms that some keyboards type.
        '！'..='～' => meant(char::from((u32::from(typed) - 0xfee0) as u8)),
        _ => typed.to_ascii_uppercase(),
    }
}

/// Spaces and dashes of every kind, and the unseen marks that come along with copied text.
fn is_filler(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '-' | '_' | '.' | '\u{ad}' | '\u{200b}'..='\u{2015}' | '\u{2212}' | '\u{feff}')
}

fn checked(body: u128) -> u128 {
    let shifted = body << (CHECK_LETTERS * LETTER_BITS);
    shifted + (REMAINDER + PRIME - shifted % PRIME) % PRIME
}

impl SeedCode {
    /// As many of `bits` as a ten-letter code holds.
    pub fn short_seed(bits: u64) -> u64 {
        bits % (1 << (SHORT * LETTER_BITS))
    }

    pub fn spell(self, content: &Content) -> String {
        let (letters, group) = if Self::short_seed(self.seed) == self.seed { (SHORT, 5) } else { (LONG, 4) };
        let world = content.worlds_in_order().iter().take_while(|&&world| world != self.world).count();
        let number = checked((world as u128) << (letters * LETTER_BITS) | u128::from(self.seed));
        let mut text = String::new();
        for place in (0..letters + OTHER_LETTERS).rev() {
            text.push(LETTERS[(number >> (place * LETTER_BITS)) as usize % LETTERS.len()].into());
            if place > 0 && place % group == 0 {
                text.push('-');
            }
        }
        text
    }

    pub fn read(content: &Content, text: &str) -> Result<Self, BadCode> {
        let (mut number, mut count) = (0, 0);
        for letter in text.chars().map(meant).filter(|&letter| !is_filler(letter)) {
            let digit = LETTERS.iter().position(|&known| char::from(known) == letter);
            number = number << LETTER_BITS | digit.ok_or(BadCode::Foreign)? as u128;
            count += 1;
            if count > LONG + OTHER_LETTERS {
                return Err(BadCode::TooLong);
            }
        }
        let letters = match count.saturating_sub(OTHER_LETTERS) {
            _ if count == 0 => return Err(BadCode::Empty),
            letters @ (SHORT | LONG) => letters,
            ..SHORT => return Err(BadCode::TooShort),
            _ => return Err(BadCode::TooLong),
        };
        let (body, seed_bits) = (number >> (CHECK_LETTERS * LETTER_BITS), letters * LETTER_BITS);
        let seed = u64::try_from(body % (1 << seed_bits)).ok().filter(|_| checked(body) == number);
        let seed = seed.ok_or(BadCode::Mistyped)?;
        let world = content.worlds_in_order().get((body >> seed_bits) as usize).copied();
        Ok(Self { world: world.ok_or(BadCode::UnknownWorld)?, seed })
    }
}
