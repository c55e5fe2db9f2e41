//! What a class asks of the bones: the schools that it favours and bars, and so the pool that it draws from.

use serde::{Deserialize, Serialize};

use super::{Denial, Profile};
use crate::{content::*, id::Id, state::Pool};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Leaning {
    Favoured,
    Barred,
}

impl Profile {
    /// What the class's odds allow.
    pub fn sway(&self, content: &Content, class: Id<ClassDef>) -> Sway {
        content
            .haven()
            .sways
            .iter()
            .take(self.kit(class).odds.into())
            .next_back()
            .copied()
            .unwrap_or_default()
    }

    pub fn pool(&self, content: &Content, class: Id<ClassDef>) -> Pool {
        let mut pool = Pool::with(content, class, |unlock| self.has_unlocked(content, unlock));
        for (school, leaning) in self.kit(class).leanings {
            match leaning {
                Leaning::Favoured => pool.favoured.push(school),
                Leaning::Barred => pool.shut_schools.push(school),
            }
        }
        pool
    }

    fn most_leanings(&self, content: &Content, class: Id<ClassDef>, leaning: Leaning) -> usize {
        let sway = self.sway(content, class);
        usize::from(if leaning == Leaning::Favoured { sway.favours.0 } else { sway.bars.0 })
    }

    pub(super) fn allows_leaning(
        &self,
        content: &Content,
        (class, school): (Id<ClassDef>, Id<SchoolDef>),
        leaning: Option<Leaning>,
    ) -> Result<(), Denial> {
        content.get(school).ok_or(Denial::Unknown)?;
        let Some(leaning) = leaning else { return Ok(()) };
        let is_open = |&school: &_| self.has_open(content, Opening::School(school));
        let most = self.most_leanings(content, class, leaning);
        let spare = content
            .schools
            .ids()
            .filter(is_open)
            .count()
            .saturating_sub(content.rules().build.schools.0.into());
        let barred = self.kit(class).leanings.values().filter(|&&other| other == Leaning::Barred).count();
        match leaning {
            _ if !is_open(&school) => Err(Denial::Locked),
            _ if most == 0 => Err(Denial::LacksOdds),
            Leaning::Barred if spare < most.min(barred + 1) => Err(Denial::TooFewSchools),
            _ => Ok(()),
        }
    }

    /// One more than the odds allow takes another's place.
    pub(super) fn lean(
        &mut self,
        content: &Content,
        (class, school): (Id<ClassDef>, Id<SchoolDef>),
        leaning: Option<Leaning>,
    ) {
        let most = leaning.map_or(0, |leaning| self.most_leanings(content, class, leaning));
        let leanings = &mut self.kits.entry(class).or_default().leanings;
        leanings.remove(&school);
        let Some(leaning) = leaning else { return };
        let mut kept = 0;
        leanings.retain(|_, other| {
            kept += usize::from(*other == leaning);
            *other != leaning || kept < most
        });
        leanings.insert(school, leaning);
    }
}
