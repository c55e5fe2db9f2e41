//! What the Haven's people say: each has one line between two runs.

use alloc::collections::{BTreeMap, BTreeSet};
use core::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Haul, Profile};
use crate::{
    codec::Hash,
    content::*,
    id::Id,
    item::Item,
    progression::Mode,
    state::{Blame, Ending, State},
};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Talk {
    /// The lines that ask about the last run, and that it answers to.
    pub cued: BTreeSet<Id<LineDef>>,
    /// Each with the number of runs when it was last said.
    pub heard: BTreeMap<Id<LineDef>, u32>,
    /// Since the last run.
    pub said: BTreeMap<Id<PersonDef>, Id<LineDef>>,
    /// In a row.
    pub losses: u32,
}

/// A run that has just been taken in.
struct Homecoming<'a> {
    content: &'a Content,
    mode: Mode,
    run: &'a State,
    haul: &'a Haul,
}

impl Homecoming<'_> {
    fn shows(&self, cue: &Cue) -> bool {
        let &Self { content, mode, run, haul } = self;
        let (setup, hero, gains) = (&run.setup, &run.hero, &haul.gains);
        let ending = run.ending.unwrap_or(Ending::Abandoned);
        let holds_any =
            |is: fn(&CharmDef) -> bool| hero.charms.iter().any(|&id| content.get(id).is_some_and(is));
        match *cue {
            Cue::Won => ending == Ending::Won,
            Cue::Died => matches!(ending, Ending::Died(_)),
            Cue::ClimbedOut => ending == Ending::Left,
            Cue::Abandoned => ending == Ending::Abandoned,
            Cue::KilledBy(monster) => ending == Ending::Died(Blame::Monster(monster)),
            Cue::KilledByDark => matches!(ending, Ending::Died(Blame::Dark(_))),
            Cue::KilledByHazard => matches!(
                ending,
                Ending::Died(
                    Blame::Trap(_) | Blame::Terrain(_) | Blame::Omen(_) | Blame::Prop(_) | Blame::Status(_)
                )
            ),
            Cue::World(world) => setup.world == world,
            Cue::Class(class) => setup.class == class,
            Cue::Calling(calling) => setup.calling == Some(calling),
            Cue::Rung(rung) => setup.rung >= rung.0,
            Cue::Depth(depth) => run.place.depth >= depth.0,
            Cue::Held(charm) => hero.charms.contains(&charm),
            Cue::School(school) => hero.largest_school(content) == Some(school),
            Cue::Duo => holds_any(|charm| charm.duo.is_some()),
            Cue::Curse => holds_any(|charm| charm.curse),
            Cue::Mastery => hero.held().any(|(_, rank)| rank == TOP_RANK),
            Cue::Wore(base) => {
                hero.worn.iter().flatten().filter_map(Item::gear).any(|gear| gear.base == base)
            }
            Cue::Slew(monster) => run.codex.monsters.get(&monster).is_some_and(|&kills| kills > 0),
            Cue::Flagged(flag) => run.has_flag(flag),
            Cue::WaxLeft(ticks) => run.candle.wax >= ticks.0,
            Cue::Daily => matches!(mode, Mode::Daily(_)),
            Cue::Gentle => setup.gentle,
            Cue::Sworn => mode == Mode::Descent && !setup.vows.is_empty(),
            Cue::Found(page) => {
                haul.pages.contains(&page)
                    || gains.unlocks.iter().any(|&id| content[id].gives == Opening::Page(page))
            }
            Cue::Earned(feat) => haul.feats.contains(&feat),
            Cue::Rescued(person) => gains.rescued.contains(&person),
            Cue::FirstWin(world) => gains.is_first_win && setup.world == world,
            Cue::FirstClear(rung) => gains.is_highest_yet && setup.rung == rung.0,
            Cue::Saw(epilogue) => gains.epilogues.contains(&epilogue),
            Cue::Not(ref inner) => !self.shows(inner),
            _ => false,
        }
    }
}

impl LineDef {
    fn cues_of(&self, is_wanted: impl Fn(CueSubject) -> bool) -> impl Iterator<Item = &Cue> {
        self.cues.iter().filter(move |cue| is_wanted(cue.subject()))
    }

    fn asks_about(&self, subject: CueSubject) -> bool {
        self.cues_of(|own| own == subject).next().is_some()
    }

    fn needs_a_run(&self) -> bool {
        self.asks_about(CueSubject::LastRun) || self.asks_about(CueSubject::First)
    }
}

impl Profile {
    /// Call it once the run has been banked.
    pub(super) fn cue_lines(&mut self, content: &Content, (mode, run): (Mode, &State), haul: &Haul) {
        let (talk, homecoming) = (&mut self.talk, Homecoming { content, mode, run, haul });
        talk.losses = if run.ending.is_some_and(Ending::alive) { 0 } else { talk.losses.saturating_add(1) };
        talk.said.clear();
        // A first never comes again, so its line waits until it is heard.
        let waits = |line: &LineDef| !line.asks_about(CueSubject::LastRun);
        talk.cued.retain(|&id| content.get(id).is_some_and(waits) && !talk.heard.contains_key(&id));
        let is_cued = |line: &LineDef| {
            let mut of_the_run = line.cues_of(|subject| subject != CueSubject::Profile);
            line.needs_a_run() && of_the_run.all(|cue| homecoming.shows(cue))
        };
        talk.cued.extend(content.lines.iter().filter(|(_, line)| is_cued(line)).map(|(id, _)| id));
    }

    fn shows(&self, content: &Content, cue: &Cue) -> bool {
        match *cue {
            Cue::Runs(runs) => self.runs >= runs.0 as u32,
            Cue::Losses(losses) => self.talk.losses >= losses.0.into(),
            Cue::Coin(coin) => self.purse.coin >= coin.0 as u32,
            Cue::HasWon(world) => self.wins.contains_key(&world),
            Cue::Climbed(rung) => self.highest_won(None, None) >= Some(rung.0),
            Cue::Knows(page) => self.codex.pages.contains(&page),
            Cue::Home(person) => self.is_home(content, person),
            Cue::Built(work) => self.story.works.contains(&work),
            Cue::HasSeen(epilogue) => self.story.epilogues.contains(&epilogue),
            Cue::Not(ref inner) => !self.shows(content, inner),
            _ => false,
        }
    }

    /// Whether its speaker could say it now, heard before or not.
    pub fn fits(&self, content: &Content, id: Id<LineDef>) -> bool {
        let line = &content[id];
        self.is_home(content, line.who)
            && (!line.needs_a_run() || self.talk.cued.contains(&id))
            && !(line.once && self.talk.heard.contains_key(&id))
            && line.cues_of(|subject| subject == CueSubject::Profile).all(|cue| self.shows(content, cue))
    }

    /// What the person has said since the last run, or else would say: an unheard line before any other.
    pub fn line_of(&self, content: &Content, person: Id<PersonDef>) -> Option<Id<LineDef>> {
        let own = content.lines.iter().filter(|&(id, line)| line.who == person && self.fits(content, id));
        let best = || {
            own.min_by_key(|&(id, line)| {
                let by_lot = Hash::of(&(self.seed, self.runs, id)).0;
                (self.talk.heard.get(&id), Reverse((line.priority, line.cues.len())), by_lot)
            })
        };
        self.talk.said.get(&person).copied().or_else(|| Some(best()?.0))
    }

    /// The line that the person would say, if it has never been heard.
    pub fn unheard_line_of(&self, content: &Content, person: Id<PersonDef>) -> Option<Id<LineDef>> {
        self.line_of(content, person).filter(|id| !self.talk.heard.contains_key(id))
    }

    /// Who speaks first as the hero comes in: whoever has the weightiest news, and among equals each in turn.
    pub fn greeter(&self, content: &Content) -> Option<Id<PersonDef>> {
        let mut people = content.people_in_order();
        people.retain(|&person| self.line_of(content, person).is_some());
        let turn = (self.runs as usize).checked_rem(people.len())?;
        people.rotate_left(turn);
        let weight = |&person: &_| self.unheard_line_of(content, person).map(|id| content[id].priority);
        people.into_iter().min_by_key(|person| Reverse(weight(person)))
    }

    /// The person speaks. Until the next run they only say it again, which changes nothing.
    pub fn hear(&mut self, content: &Content, person: Id<PersonDef>) -> Option<Id<LineDef>> {
        let line = self.line_of(content, person)?;
        if self.talk.said.insert(person, line).is_none() {
            self.talk.heard.insert(line, self.runs);
        }
        Some(line)
    }
}
