//! The endings, and the credits after them.

use hollowdeep_core::{content::*, id::Id};

use super::Visit;
use crate::wire::Wire;

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Epilogue {
    pub id: Id<EpilogueDef>,
    /// In order. Each one's `look` is its picture, and its `lore` its words.
    pub scenes: Vec<Id<SceneDef>>,
}

impl Epilogue {
    pub fn of(content: &Content, id: Id<EpilogueDef>) -> Option<Self> {
        Some(Self { id, scenes: content.get(id)?.scenes.clone() })
    }
}

/// What the credits say of the profile.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Credits {
    pub runs: u32,
    pub wins: u32,
    pub kills: u32,
    /// The highest that has been won.
    pub rung: u8,
    pub pages_read: usize,
    pub pages: usize,
    /// In menu order.
    pub rescued: Vec<Id<PersonDef>>,
}

impl Visit<'_> {
    pub fn credits(self) -> Credits {
        let Self { content, profile, .. } = self;
        let mut rescued = content.people_in_order();
        rescued.retain(|person| profile.story.rescued.contains(person));
        Credits {
            runs: profile.runs,
            wins: profile.wins.values().fold(0, |sum, &wins| sum.saturating_add(wins)),
            kills: profile.codex.kills(),
            rung: profile.highest_won(None, None).unwrap_or(0),
            pages_read: profile.codex.pages.len(),
            pages: content.pages.ids().count(),
            rescued,
        }
    }
}
