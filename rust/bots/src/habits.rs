//! What sets each scripted player apart. All else they share with `band`, so a gap in their results has one cause.

use hollowdeep_core::run::View;

use crate::{fighting, footwork::Wish, navigation::Navigator, senses::Senses, tricks};

/// A reaction so slow that every threat has passed.
const HEEDLESS: u32 = 1 << 20;

#[derive(Debug, Clone, Copy)]
pub struct Habits {
    pub name: &'static str,
    /// A change to what the scripts share raises every version here, and the planner's.
    pub version: u32,
    /// Ticks before a new threat is noticed.
    pub reaction: u32,
    pub slips_one_in: u32,
    /// Whether it manages its bag.
    pub tidies: bool,
    pub uses_ability: bool,
    /// Whether it moves as its largest school asks.
    pub follows_school: bool,
    pub style: Style,
}

/// What it does about foes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Fight,
    Circle,
    Stutter,
    Camp,
    Run,
}

impl Habits {
    pub const BAND: Self = Self {
        name: "band",
        version: 7,
        reaction: 6,
        slips_one_in: 10,
        tidies: true,
        uses_ability: true,
        follows_school: true,
        style: Style::Fight,
    };
    /// Someone who lifts the thumb whenever a threat appears.
    pub const CAREFUL: Self = Self { name: "careful", reaction: 0, slips_one_in: u32::MAX, ..Self::BAND };
    /// The likeliest person.
    pub const STEADY: Self = Self { name: "steady", reaction: 9, slips_one_in: 30, ..Self::BAND };
    pub const ALL: [Self; 12] = [
        Self::BAND,
        Self::STEADY,
        Self { name: "flatfoot", follows_school: false, ..Self::STEADY },
        Self { name: "unhurried", reaction: 12, ..Self::CAREFUL },
        Self::CAREFUL,
        Self { name: "greedy", reaction: HEEDLESS, tidies: false, ..Self::BAND },
        Self { name: "hoarder", tidies: false, ..Self::BAND },
        Self { name: "no_ability", uses_ability: false, ..Self::BAND },
        Self { name: "circler", reaction: HEEDLESS, style: Style::Circle, ..Self::BAND },
        Self { name: "stutterer", reaction: HEEDLESS, style: Style::Stutter, ..Self::BAND },
        Self { name: "camper", style: Style::Camp, ..Self::BAND },
        Self { name: "runner", style: Style::Run, ..Self::BAND },
    ];
}

impl Style {
    /// `None` if there is nobody to fight.
    pub fn plan(self, view: View, senses: &Senses, navigator: &mut Navigator) -> Option<Wish> {
        let fight = fighting::plan(view, senses, navigator)?;
        match self {
            Self::Fight => Some(fight),
            Self::Circle => Some(tricks::circle(view, senses, fight)),
            Self::Stutter => Some(tricks::stutter(view, senses, fight)),
            Self::Camp => Some(tricks::camp(view, senses, navigator).unwrap_or(fight)),
            Self::Run => tricks::must_fight(view, senses).then_some(fight),
        }
    }
}
