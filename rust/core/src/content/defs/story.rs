//! The Haven's people, what they say and build, and how the story ends.

use alloc::{boxed::Box, vec::Vec};

use super::*;
use crate::id::Id;

content_types! {
    /// Someone who lives in the Haven.
    pub struct PersonDef {
        /// Their place in lists.
        #[schemars(extend("x-fingerprint" = false))]
        pub order: Count,
        /// Where they must be rescued from. With none, they are there from the start.
        pub captive: Option<Captivity>,
    }

    /// Where someone waits, in every descent until they are rescued.
    #[derive(Copy)]
    pub struct Captivity {
        /// In this world.
        pub world: Id<WorldDef>,
        /// By the stairs of this floor, boss floors counted.
        pub depth: Several,
        /// What shows them. Its `do` must set the flag that has the person's id.
        pub prop: Id<PropDef>,
    }

    /// A part of the ruin that can be rebuilt. It changes no run.
    pub struct WorkDef {
        /// Its place in lists.
        pub order: Count,
        /// Who must be home to do it.
        pub person: Id<PersonDef>,
        /// Must be built first.
        pub after: Option<Id<WorkDef>>,
        /// What it costs.
        pub cost: Cost,
    }

    /// Something that one of the Haven's people says: its `lore`.
    pub struct LineDef {
        /// Who says it.
        pub who: Id<PersonDef>,
        /// Of the unheard lines that fit, one of the highest is said.
        #[serde(default)]
        pub priority: Count,
        /// It fits only if all of these hold.
        #[serde(rename = "if", default)]
        pub cues: Vec<Cue>,
        /// It is never said again.
        #[serde(default)]
        pub once: bool,
    }

    /// What a line can ask about the last run, or about the profile.
    pub enum Cue {
        /// The last run was won.
        Won,
        /// It ended in death.
        Died,
        /// The hero climbed out of it.
        ClimbedOut,
        /// It was abandoned.
        Abandoned,
        /// This monster ended it.
        KilledBy(Id<MonsterDef>),
        /// The dark ended it.
        KilledByDark,
        /// A trap, terrain, an omen, a prop, burning or poison ended it.
        KilledByHazard,
        /// It was in this world.
        World(Id<WorldDef>),
        /// It was played as this class.
        Class(Id<ClassDef>),
        /// It was played in this calling.
        Calling(Id<CallingDef>),
        /// It was on this rung or a higher.
        Rung(Several),
        /// It came to this floor or a deeper.
        Depth(Several),
        /// It ended with this charm held.
        Held(Id<CharmDef>),
        /// This was its largest school.
        School(Id<SchoolDef>),
        /// It ended with a duo held.
        Duo,
        /// It ended with a curse held.
        Curse,
        /// It ended with a charm at its third rank.
        Mastery,
        /// It ended with this gear worn.
        Wore(Id<GearDef>),
        /// This monster was killed in it.
        Slew(Id<MonsterDef>),
        /// This flag was set in it.
        Flagged(Id<Flag>),
        /// It ended with this much wax or more.
        WaxLeft(Period),
        /// It was a daily descent.
        Daily,
        /// It was in the easier mode.
        Gentle,
        /// It was under a vow, its own or a rung's.
        Sworn,
        /// A first: it brought this page.
        Found(Id<PageDef>),
        /// A first: it earned this feat.
        Earned(Id<FeatDef>),
        /// A first: it rescued this person.
        Rescued(Id<PersonDef>),
        /// A first: it was the first win in this world.
        FirstWin(Id<WorldDef>),
        /// A first: it was the first win on this rung, by any class.
        FirstClear(Several),
        /// A first: it brought this epilogue.
        Saw(Id<EpilogueDef>),
        /// The profile has ended this many runs or more.
        Runs(Amount),
        /// It has lost this many in a row, or more.
        Losses(Several),
        /// It has this much coin or more.
        Coin(Amount),
        /// It has won this world.
        HasWon(Id<WorldDef>),
        /// One of its classes has won this rung.
        Climbed(Several),
        /// Its Codex has this page.
        Knows(Id<PageDef>),
        /// This person lives in its Haven.
        Home(Id<PersonDef>),
        /// This work is built.
        Built(Id<WorkDef>),
        /// It has earned this epilogue.
        HasSeen(Id<EpilogueDef>),
        /// The inner cue does not hold.
        Not(Box<Cue>),
    }

    /// An ending of the story, shown with the credits after the first win that earns it.
    pub struct EpilogueDef {
        /// The world to be won.
        pub world: Id<WorldDef>,
        /// On this rung or a higher.
        #[serde(default)]
        pub rung: Count,
        /// In order.
        #[schemars(length(min = 1))]
        pub scenes: Vec<Id<SceneDef>>,
    }

    /// One picture of an epilogue, and the words under it.
    pub struct SceneDef {}
}

/// What a [`Cue`] asks about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CueSubject {
    LastRun,
    /// Something that the last run did, and no other can do again.
    First,
    Profile,
}

impl Cue {
    pub fn subject(&self) -> CueSubject {
        use Cue::*;
        match self {
            Found(_) | Earned(_) | Rescued(_) | FirstWin(_) | FirstClear(_) | Saw(_) => CueSubject::First,
            Runs(_) | Losses(_) | Coin(_) | HasWon(_) | Climbed(_) | Knows(_) | Home(_) | Built(_)
            | HasSeen(_) => CueSubject::Profile,
            Not(inner) if inner.subject() == CueSubject::Profile => CueSubject::Profile,
            _ => CueSubject::LastRun,
        }
    }
}

impl Id<PersonDef> {
    /// What a run sets by rescuing them.
    pub fn flag(self) -> Id<Flag> {
        Id::new(self.name())
    }
}
