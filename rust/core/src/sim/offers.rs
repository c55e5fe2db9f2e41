//! Offers of charms: what they hold, and taking, replacing, skipping and drawing again.

use alloc::vec::Vec;

use super::Sim;
use crate::{
    content::*,
    id::Id,
    rng::{FloorSeed, Rng, Stream},
    state::*,
};

/// More than any run earns. It keeps the list bounded under content that gives them without end.
const MOST_RARE_OFFERS: usize = 16;

fn school_of_calling(content: &Content, setup: &Setup) -> Option<Id<SchoolDef>> {
    setup.calling.and_then(|calling| content[calling].school)
}

/// The schools of a run. They go by id, since their `order` is for menus and may change no outcome.
pub(super) fn draw_schools(content: &Content, setup: &Setup) -> Vec<Id<SchoolDef>> {
    let mut schools: Vec<_> = content.schools.ids().collect();
    FloorSeed { seed: setup.seed, depth: 0, way: 0 }.stream(Stream::Charm).shuffle(&mut schools);
    let kept = setup.keepsake.first().and_then(|&charm| content[charm].school);
    let is_certain = |school| [kept, school_of_calling(content, setup)].contains(&Some(school));
    schools.retain(|&school| is_certain(school) || !setup.pool.shut_schools.contains(&school));
    schools.sort_by_key(|&school| !is_certain(school) && !setup.pool.favoured.contains(&school));
    schools.truncate(content.rules().build.schools.0.into());
    schools.sort_unstable();
    schools
}

pub(super) fn allows(content: &Content, state: &State, command: Command) -> Result<(), Refusal> {
    let hero = &state.hero;
    let offered = |place: u8| hero.offer.get(usize::from(place)).copied().ok_or(Refusal::NoSuchChoice);
    let first = offered(0)?;
    match command {
        Command::Charm(place) if hero.must_replace_for(content, &state.setup, offered(place)?) => {
            Err(Refusal::SlotsFull)
        }
        Command::Replace(place, slot)
            if !hero.must_replace_for(content, &state.setup, offered(place)?)
                || hero.slotted(content).count() <= slot.into() =>
        {
            Err(Refusal::NoSuchChoice)
        }
        Command::Redraw => match content.candle() {
            Some(candle) if !content[first].path && state.candle.wax < candle.redraw.0 => {
                Err(Refusal::LacksWax)
            }
            Some(_) if !content[first].path => Ok(()),
            _ => Err(Refusal::NoSuchChoice),
        },
        _ => Ok(()),
    }
}

/// One offer, as it is being drawn.
struct Draw<'a> {
    content: &'a Content,
    state: &'a State,
    keywords: Vec<Id<KeywordDef>>,
    /// Those of an offer that is being drawn again, which do not come back.
    spurned: &'a [Id<CharmDef>],
    size: usize,
    rng: Rng,
    cards: Vec<Id<CharmDef>>,
}

impl Draw<'_> {
    fn is_fed(&self, charm: &CharmDef) -> bool {
        charm.wants.iter().all(|keyword| self.keywords.contains(keyword))
    }

    /// Whether the hero could be offered it as a new charm.
    fn is_open(&self, id: Id<CharmDef>, charm: &CharmDef) -> bool {
        let (hero, class, rules) = (&self.state.hero, self.state.setup.class, &self.content.rules().build);
        let has_needs = charm.needs.is_empty()
            || charm.suits.contains(&class)
            || charm.needs.iter().any(|need| hero.charms.contains(need));
        let has_picks = |school| hero.picks_in(self.content, school) >= rules.duo_picks.0;
        has_needs
            && self.state.setup.may_hold(self.content, id)
            && charm.school.is_none_or(|school| hero.has_school(school))
            && charm.duo.is_none_or(|schools| schools.into_iter().all(has_picks))
            && !hero.charms.contains(&id)
    }

    fn weight(&self, charm: &CharmDef) -> u32 {
        let rules = &self.content.rules().build;
        let is_kindred = charm.school.is_some_and(|school| {
            self.state.hero.picks_in(self.content, school) > 0
                || school_of_calling(self.content, &self.state.setup) == Some(school)
        });
        let kinship = if is_kindred { rules.kindred.0 } else { 100 };
        percent_of(charm.weight.0 as i32 * kinship, if self.is_fed(charm) { 100 } else { rules.unfed.0 })
            as u32
    }

    fn add_one_of(&mut self, choices: &[(Id<CharmDef>, u32)]) {
        let fresh = choices.iter().copied().filter(|(id, _)| !self.cards.contains(id));
        let unspurned = fresh.clone().filter(|(id, _)| !self.spurned.contains(id));
        if self.cards.len() < self.size {
            let drawn = self.rng.weighted(unspurned).or_else(|| self.rng.weighted(fresh));
            self.cards.extend(drawn);
        }
    }

    fn new_charms(&self, wanted: impl Fn(Id<CharmDef>, &CharmDef) -> bool) -> Vec<(Id<CharmDef>, u32)> {
        let open =
            self.content.charms.iter().filter(|&(id, charm)| wanted(id, charm) && self.is_open(id, charm));
        open.map(|(id, charm)| (id, self.weight(charm))).collect()
    }

    fn fill_with(&mut self, choices: &[(Id<CharmDef>, u32)]) {
        for _ in self.cards.len()..self.size {
            self.add_one_of(choices);
        }
    }

    fn ordinary(&mut self) {
        let (content, state) = (self.content, self.state);
        let (hero, rules) = (&state.hero, &content.rules().build);
        let picks = hero.slotted(content).map(|(_, rank)| usize::from(rank)).sum::<usize>();
        if picks == state.setup.keepsake.len() {
            self.add_one_of(&self.new_charms(|_, charm| charm.opener));
            let favoured = &state.setup.pool.favoured;
            let called = school_of_calling(content, &state.setup).filter(|own| !favoured.contains(own));
            for school in favoured.iter().copied().chain(called) {
                self.add_one_of(
                    &self.new_charms(|_, charm| charm.school == Some(school) && self.is_fed(charm)),
                );
            }
            self.fill_with(
                &self.new_charms(|_, charm| charm.takes_slot() && !charm.opener && self.is_fed(charm)),
            );
        }
        let ranks: Vec<_> = hero.rankable(content).map(|id| (id, 1)).collect();
        let is_full = hero.slotted(content).count() >= state.setup.slots(content).into();
        if is_full || self.rng.chance(rules.rank_chance.0) {
            self.add_one_of(&ranks);
        }
        // A duo is certain the first time, and takes its chance with the rest once it has been passed over.
        self.add_one_of(
            &self.new_charms(|id, charm| charm.duo.is_some() && !state.codex.charms.contains(&id)),
        );
        if is_full && self.cards.len() + 1 < self.size {
            self.add_one_of(&ranks);
        }
        // Only an offer of curses begins with one, which is how a redraw knows what to draw.
        if self.cards.is_empty() {
            self.add_one_of(&self.new_charms(|_, charm| !charm.path && !charm.curse));
        }
        if self.cards.is_empty() {
            self.add_one_of(&ranks);
        }
        if self.cards.is_empty() {
            return;
        }
        self.fill_with(&self.new_charms(|_, charm| !charm.path));
        self.fill_with(&ranks);
    }
}

impl Sim<'_> {
    pub(super) fn earn_rare_offer(&mut self, offer: RareOffer) {
        if self.state.hero.rare_offers.len() < MOST_RARE_OFFERS {
            self.state.hero.rare_offers.push(offer);
        }
    }

    /// An offer waits for a lull, so that no sheet rises under a thumb in the middle of a dodge.
    #[inline]
    pub(super) fn open_offer(&mut self) {
        loop {
            let hero = &self.state.hero;
            let is_due = (hero.offers_due > 0 || !hero.rare_offers.is_empty()) && hero.offer.is_empty();
            if !is_due || self.state.ending.is_some() || !super::is_calm(self.rules, self.state, self.cache) {
                return;
            }
            let hero = &mut self.state.hero;
            let rare = (!hero.rare_offers.is_empty()).then(|| hero.rare_offers.remove(0));
            hero.offers_due -= u8::from(rare.is_none());
            self.draw_offer(rare);
        }
    }

    fn draw_offer(&mut self, rare: Option<RareOffer>) {
        let (content, state) = (self.content, &*self.state);
        // Keyed by how many came before, so that the same run offers the same whenever it levels.
        let rng =
            FloorSeed { depth: 0, way: 0, ..state.place }.keyed(Stream::Charm, &[state.hero.offers_drawn]);
        let mut draw = Draw {
            content,
            state,
            keywords: state.hero.keywords(content, &state.setup),
            spurned: &state.hero.offer,
            size: state.setup.charms_offered(content).into(),
            rng,
            cards: Vec::new(),
        };
        match rare {
            None => draw.ordinary(),
            Some(RareOffer::Path) => draw.fill_with(&draw.new_charms(|_, charm| charm.path)),
            Some(RareOffer::Curse) => draw.fill_with(&draw.new_charms(|_, charm| charm.curse)),
        }
        let cards = draw.cards;
        self.state.codex.charms.extend(&cards);
        self.state.hero.offers_drawn += 1;
        self.state.hero.offer = cards;
        if !self.state.hero.offer.is_empty() {
            self.emit(Event::OfferOpened);
        }
    }

    pub(super) fn redraw(&mut self) {
        self.spend_wax(self.content.candle().map_or(0, |candle| candle.redraw.0));
        let is_of_curses = self.content[self.state.hero.offer[0]].curse;
        self.draw_offer(is_of_curses.then_some(RareOffer::Curse));
    }

    pub(super) fn skip_offer(&mut self) {
        self.state.hero.offer.clear();
        self.emit(Event::OfferSkipped);
        if let Some(candle) = self.content.candle() {
            self.find_wax(candle.skip.0);
        }
    }

    pub(super) fn take_charm(&mut self, place: u8, slot: Option<u8>) {
        let hero = &mut self.state.hero;
        let charm = hero.offer[usize::from(place)];
        let replaced = slot.and_then(|slot| hero.slotted(self.content).nth(slot.into())).map(|(id, _)| id);
        hero.offer.clear();
        self.gain_charm(charm, replaced);
    }

    pub(super) fn gain_charm(&mut self, charm: Id<CharmDef>, replaced: Option<Id<CharmDef>>) {
        let hero = &mut self.state.hero;
        hero.pick(self.content, charm, replaced);
        let rank = hero.rank_of(charm);
        self.grow_hero();
        self.emit(Event::CharmTaken { charm, rank });
    }
}
