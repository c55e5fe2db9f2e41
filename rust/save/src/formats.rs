//! The stored formats, and the one step from each to the next. See "Changing a stored type" in docs/saves.md.

use std::borrow::Cow;

use crate::{envelope::FileKind, fault::ReadError};

/// Goes up whenever the stored form of anything changes.
pub const FORMAT: u32 = 1;

/// Rewrites one section, given its kind of file and its place there, in the next format.
type Step = fn(FileKind, usize, &[u8]) -> Result<Vec<u8>, ReadError>;

/// The first leads from format 1 to format 2.
const STEPS: [Step; FORMAT as usize - 1] = [];

/// The steps that bring a file's sections to the present format.
pub(crate) struct Upgrade<'a>(&'a [Step]);

impl<'a> Upgrade<'a> {
    pub fn from_format(format: u32) -> Result<Self, ReadError> {
        Self::among(&STEPS, format)
    }

    fn among(steps: &'a [Step], format: u32) -> Result<Self, ReadError> {
        let done = format.checked_sub(1).ok_or(ReadError::damaged("there is no format 0"))?;
        steps.get(done as usize..).map(Self).ok_or(ReadError::Newer)
    }

    /// A section that needs no step stays borrowed.
    pub fn apply<'s>(
        &self,
        kind: FileKind,
        place: usize,
        section: &'s [u8],
    ) -> Result<Cow<'s, [u8]>, ReadError> {
        self.0
            .iter()
            .try_fold(section.into(), |section: Cow<[u8]>, step| Ok(step(kind, place, &section)?.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_section_takes_every_later_step_in_order_and_no_other() {
        let steps: [Step; 2] = [
            |_, place, old| Ok([old, &[place as u8]].concat()),
            |_, _, old| if old.is_empty() { Err(ReadError::Foreign) } else { Ok(old.repeat(2)) },
        ];
        let read = |format, section| Upgrade::among(&steps, format)?.apply(FileKind::Save, 1, section);
        assert_eq!([1, 2, 3].map(|format| read(format, &[7]).unwrap()), [&[7, 1, 7, 1][..], &[7, 7], &[7]]);
        assert_eq!(read(2, &[]), Err(ReadError::Foreign));
        assert_eq!(read(4, &[7]), Err(ReadError::Newer));
        assert!(matches!(read(0, &[7]), Err(ReadError::Damaged(_))));
    }
}
