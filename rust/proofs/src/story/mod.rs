//! Every unlock, page and line can be reached, and the demo's within the demo.
//!
//! For each, a fresh profile is taken through the shortest career that should bring it, by the Haven's own rules. The
//! runs are not played, but each is one that could be: the other proofs, and the bots, show that they can be won.

mod career;
mod places;

use hollowdeep_core::{content::*, haven::Entitlement, id::Id};

use self::{career::Career, places::Places};
use crate::{ProofFailure, ProofResult, Trial};

#[derive(Clone, Copy)]
enum Prize {
    Unlock(Id<UnlockDef>),
    Page(Id<PageDef>),
    Line(Id<LineDef>),
}

pub fn story(trial: Trial) -> ProofResult {
    let content = trial.content;
    let places = Places::of(content);
    let prizes = (content.unlocks.ids().map(Prize::Unlock))
        .chain(content.pages.ids().map(Prize::Page))
        .chain(content.lines.ids().map(Prize::Line));
    let jobs: Vec<_> = prizes.map(|prize| (prize, prize.is_the_demos(content, &places))).collect();
    let failures = trial.each(&jobs, |&(prize, is_the_demos)| {
        // What the demo can reach, the full game can.
        let entitlement = if is_the_demos { Entitlement::Demo } else { Entitlement::Full };
        let career = Career::new(content, &places, entitlement);
        let cause = match prize {
            Prize::Unlock(id) => career.earns(id),
            Prize::Page(id) => career.finds(id),
            Prize::Line(id) => career.hears(id),
        };
        let within = if is_the_demos { "the demo" } else { "the game" };
        let cause = format!("it cannot be reached in {within}: {}", cause.err()?);
        Some(ProofFailure { subject: prize.key().to_string(), seed: None, cause })
    });
    let count = |kind: &str| {
        let own: Vec<_> = jobs.iter().filter(|(prize, _)| prize.key().kind == kind).collect();
        format!("{} {kind}s ({} in the demo)", own.len(), own.iter().filter(|job| job.1).count())
    };
    ProofResult {
        summary: ["unlock", "page", "line"].map(count).join(", "),
        failures: failures.into_iter().flatten().collect(),
    }
}

impl Prize {
    fn key(self) -> Key {
        match self {
            Self::Unlock(id) => id.into(),
            Self::Page(id) => id.into(),
            Self::Line(id) => id.into(),
        }
    }

    /// It goes by what the thing is and names, and not by what brings it.
    fn is_the_demos(self, content: &Content, places: &Places) -> bool {
        let is_demo = |key| places.is_in_the_demo(content, key);
        match self {
            Self::Unlock(id) => match content[id].gives {
                Opening::School(_) | Opening::Keepsakes => true,
                Opening::Charm(id) => is_demo(id.into()),
                Opening::Calling(id) => is_demo(id.into()),
                Opening::Page(id) => is_demo(id.into()),
            },
            Self::Page(id) => is_demo(id.into()),
            Self::Line(id) => {
                let is_of_the_demo = |cue: &Cue| match *cue {
                    Cue::Rung(rung) | Cue::FirstClear(rung) | Cue::Climbed(rung) => {
                        content.rung_numbered(rung.0).is_some_and(|id| content[id].demo)
                    }
                    Cue::Flagged(flag) => {
                        content.worlds.iter().any(|(id, world)| world.demo && places.sets(id, flag))
                    }
                    _ => true,
                };
                let mut named = content.entry(id).into_iter().flat_map(|entry| &entry.links);
                named.all(|&key| is_demo(key)) && content[id].cues.iter().all(is_of_the_demo)
            }
        }
    }
}
