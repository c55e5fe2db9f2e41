//! Charms as cards: an offer, and the build at a glance.

use hollowdeep_core::{
    content::*,
    id::Id,
    run::{self, Command, Run, View},
};

use crate::{candle::seconds, command::Refusal, content::Entry, ladder::veterans_among, wire::Wire};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum CharmKind {
    /// It takes a slot.
    Charm,
    Duo,
    Curse,
    Path,
}

impl CharmKind {
    pub fn of(charm: &CharmDef) -> Self {
        match charm {
            CharmDef { duo: Some(_), .. } => Self::Duo,
            CharmDef { curse: true, .. } => Self::Curse,
            CharmDef { path: true, .. } => Self::Path,
            _ => Self::Charm,
        }
    }
}

/// One, two for a duo, or none.
pub(crate) fn schools_of(charm: &CharmDef) -> Vec<Id<SchoolDef>> {
    charm.school.into_iter().chain(charm.duo.into_iter().flatten()).collect()
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct CharmCard {
    pub id: Id<CharmDef>,
    pub kind: CharmKind,
    /// One, two for a duo, or none.
    pub schools: Vec<Id<SchoolDef>>,
    /// The rank that it has, or would have once taken. At 3 it has the `mastery` with its id.
    pub rank: u8,
    pub top_rank: u8,
    pub gives: Vec<Id<KeywordDef>>,
    pub wants: Vec<Id<KeywordDef>>,
    /// Of those, what nothing held gives. It does little until something does.
    pub lacks: Vec<Id<KeywordDef>>,
    /// What is held that gives what it wants, or wants what it gives.
    pub works_with: Vec<Entry>,
    /// Charms held that do little now, and would work with it.
    pub wakes: Vec<Id<CharmDef>>,
    /// The duo that taking it would bring.
    pub brings: Option<Id<CharmDef>>,
    /// What it makes of the class's ability.
    pub ability: Option<Id<AbilityDef>>,
    /// It is new, and the slots are full: it takes another's place, and its rank.
    pub must_replace: bool,
}

impl CharmCard {
    fn of(content: &Content, card: run::CharmCard) -> Self {
        let def = &content[card.charm];
        Self {
            id: card.charm,
            kind: CharmKind::of(def),
            schools: schools_of(def),
            rank: card.rank,
            top_rank: content.top_rank(card.charm),
            gives: def.perk.gives.clone(),
            wants: def.wants.clone(),
            lacks: card.lacks,
            works_with: card.works_with.into_iter().map(Entry::from).collect(),
            wakes: card.wakes,
            brings: card.brings,
            ability: def.ability,
            must_replace: false,
        }
    }

    /// Outside a run.
    pub fn alone(content: &Content, charm: Id<CharmDef>, rank: u8) -> Self {
        let (works_with, lacks, wakes) = Default::default();
        let rank = rank.clamp(1, content.top_rank(charm));
        Self::of(content, run::CharmCard { charm, rank, works_with, lacks, wakes, brings: None })
    }
}

/// What may be done about the offer that is open.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Offer {
    pub cards: Vec<CharmCard>,
    /// In seconds: what is left, and what skipping gives.
    pub wax: u32,
    pub skip: u32,
    /// The price in seconds of drawing again, unless this offer cannot be.
    pub redraw: Option<u32>,
    pub can_pay_redraw: bool,
}

impl Offer {
    pub fn of(view: View) -> Self {
        let (content, candle) = (view.content(), view.content().candle());
        let card = |card: run::CharmCard| CharmCard {
            must_replace: view.must_replace_for(card.charm),
            ..CharmCard::of(content, card)
        };
        let refusal = Refusal::of(view.allows(Command::Redraw));
        Self {
            cards: view.offered_cards().into_iter().map(card).collect(),
            wax: seconds(view.candle().wax),
            skip: candle.map_or(0, |candle| seconds(view.as_gained(candle.skip.0))),
            redraw: candle
                .filter(|_| refusal != Some(Refusal::NoSuchChoice))
                .map(|candle| seconds(candle.redraw.0)),
            can_pay_redraw: refusal.is_none(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct School {
    pub id: Id<SchoolDef>,
    /// Ranks held in it.
    pub picks: u8,
}

/// A boss, and what it makes of the schools.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Adversary {
    pub id: Id<MonsterDef>,
    pub resists: Vec<Id<SchoolDef>>,
    pub fears: Vec<Id<SchoolDef>>,
    /// The percent by which a school is weaker or stronger against it.
    pub affinity: i32,
}

impl Adversary {
    pub fn of(content: &Content, id: Id<MonsterDef>) -> Self {
        let (resists, fears) = (content[id].resists.clone(), content[id].fears.clone());
        Self { id, resists, fears, affinity: content.rules().build.affinity.0 }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Build {
    /// Those that this run has drawn.
    pub schools: Vec<School>,
    /// Picks in each of two schools that bring their duo.
    pub duo_picks: u8,
    pub slots: u8,
    /// In the order of their slots. A run from an older version may have more than there are slots.
    pub slotted: Vec<CharmCard>,
    /// Duos, curses and the path.
    pub others: Vec<CharmCard>,
    /// The world's, from the top.
    pub bosses: Vec<Adversary>,
    /// How many of those are slain, or lie above this floor.
    pub bosses_passed: usize,
    /// Of those that have one in this run.
    pub third_phases: Vec<Id<VeteranDef>>,
}

impl Build {
    pub fn of(run: &Run) -> Self {
        let (view, state) = (run.view(), run.state());
        let is_passed = |&&(depth, id): &&(u8, Id<MonsterDef>)| {
            let waits = state.floor.spawns.iter().any(|spawn| spawn.monster == id);
            let fights = state.actors.iter().any(|actor| actor.derived.is_boss && actor.health > 0);
            depth < view.depth() || depth == view.depth() && !waits && !fights
        };
        let (content, hero, bosses) = (view.content(), view.hero(), view.bosses());
        let open = content.schools_in_order().into_iter().filter(|&id| hero.has_school(id));
        let cards = view.held_cards().into_iter().map(|card| CharmCard::of(content, card));
        let (slotted, others) = cards.partition(|card| card.kind == CharmKind::Charm);
        Self {
            schools: open.map(|id| School { id, picks: hero.picks_in(content, id) }).collect(),
            duo_picks: content.rules().build.duo_picks.0,
            slots: view.slots(),
            slotted,
            others,
            bosses_passed: bosses.iter().filter(is_passed).count(),
            third_phases: veterans_among(content, &state.setup, bosses.iter().map(|&(_, id)| id)),
            bosses: bosses.into_iter().map(|(_, id)| Adversary::of(content, id)).collect(),
        }
    }
}
