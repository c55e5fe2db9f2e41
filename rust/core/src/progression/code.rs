//! A world, a seed and an edition of the world's floors, as a few letters that can be read aloud.

use alloc::{string::String, vec::Vec};

use serde::Serialize;

use super::{
    Edition,
    pasted::Pasted,
    spelling::{FORMS, SHORT_SEED_BITS, Spelling},
};
use crate::{content::*, id::Id};

/// Many pages of chat. Longer text is refused unread.
const MOST_BYTES: usize = 64 << 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeedCode {
    pub world: Id<WorldDef>,
    pub seed: u64,
}

/// A code as somebody gave it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FoundCode {
    pub code: SeedCode,
    /// Of the floors that it was made under.
    pub edition: Edition,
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
    #[error("there is more than one code here")]
    Several,
}

impl SeedCode {
    /// As many of `bits` as a short code holds.
    pub fn short_seed(bits: u64) -> u64 {
        bits % (1 << SHORT_SEED_BITS)
    }

    /// For today's floors.
    pub fn spell(self, content: &Content) -> String {
        self.spell_in(content, Edition::of(content, self.world))
    }

    pub fn spell_in(self, content: &Content, edition: Edition) -> String {
        Spelling { world_number: content[self.world].number, seed: self.seed, edition }.text()
    }

    /// [`FoundCode::in_text`], whatever its edition.
    pub fn read(content: &Content, text: &str) -> Result<Self, BadCode> {
        FoundCode::in_text(content, text).map(|found| found.code)
    }

    /// Each different code that stands among the words of `text`, as the game writes it.
    pub fn all_in(content: &Content, text: &str) -> Vec<String> {
        if text.len() > MOST_BYTES {
            return Vec::new();
        }
        codes_in(content, &Pasted::new(text)).into_iter().map(Spelling::text).collect()
    }
}

impl FoundCode {
    /// The one code in `text`, alone or among other words.
    pub fn in_text(content: &Content, text: &str) -> Result<Self, BadCode> {
        if text.len() > MOST_BYTES {
            return Err(BadCode::TooLong);
        }
        let pasted = Pasted::new(text);
        let Spelling { world_number, seed, edition } = match codes_in(content, &pasted)[..] {
            [] => read_loosely(content, &pasted)?,
            [only] => only,
            _ => return Err(BadCode::Several),
        };
        let world = content.world_numbered(world_number).ok_or(BadCode::UnknownWorld)?;
        Ok(Self { code: SeedCode { world, seed }, edition })
    }

    /// Whether its world's floors have changed, in either direction, since it was made.
    pub fn floors_may_differ(self, content: &Content) -> bool {
        self.edition != Edition::of(content, self.code.world)
    }

    pub fn spell(self, content: &Content) -> String {
        self.code.spell_in(content, self.edition)
    }
}

fn codes_in(content: &Content, pasted: &Pasted) -> Vec<Spelling> {
    pasted.codes(|number| content.world_numbered(number).is_some())
}

/// Takes all of the text for a code. Failing that, it says what is wrong with the part that is most like one.
fn read_loosely(content: &Content, pasted: &Pasted) -> Result<Spelling, BadCode> {
    let whole = read_letters(&pasted.whole());
    let Some(attempt) = pasted.attempt() else { return whole };
    match read_letters(&attempt) {
        // With the words beside it, it might pass for a longer code.
        Err(BadCode::Mistyped) => Err(BadCode::Mistyped),
        Err(fault) => whole.or(Err(fault)),
        Ok(code) => whole.or(Ok(code)),
    }
}

fn read_letters(letters: &str) -> Result<Spelling, BadCode> {
    let read = Spelling::read(letters.chars());
    if read == Err(BadCode::TooLong) && is_a_letter_short(letters) {
        return Err(BadCode::TooShort);
    }
    read
}

/// A length between two forms is too long for one and too short for the other. It is too long only if it holds a
/// code of the shorter form.
fn is_a_letter_short(letters: &str) -> bool {
    let count = letters.chars().count();
    let without = |spare| {
        letters.chars().enumerate().filter(move |&(place, _)| place != spare).map(|(_, letter)| letter)
    };
    count + 1 == FORMS[1].length() && (0..count).all(|spare| Spelling::read(without(spare)).is_err())
}
