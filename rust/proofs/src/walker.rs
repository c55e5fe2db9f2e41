//! The walker: it knows the floor, fights as `band` does, and favours whatever has yet to fire.

use hollowdeep_bots::{
    Head, Mind, actions, bag,
    dice::{Dice, Roll},
    fighting,
    footwork::{self, BEAT, Wish},
    navigation::Navigator,
    schools,
    senses::Senses,
    temperament::Temperament,
};
use hollowdeep_core::{
    content::{Content, Footwork, Key},
    geom::{Cell, Vec2},
    item::{Gear, Item, ItemOrigin},
    run::{Command, Run, Steer, View},
};

use crate::{
    checklist::Checklist,
    route::{NextMove, Route},
};

/// After this many ticks on one floor it may be caught between a fight and its way,
/// so for every second [`SPELL`] it walks on whatever comes. In a sealed room there is no way on, so it
/// fights its best instead: a hero who cannot die would feed a foe that heals by its blows for ever.
const PATIENCE: u32 = 6000;
const SPELL: u32 = 600;

pub struct Walker {
    /// The floor that it is on, and the tick at which it came.
    arrived: (u8, u32),
    temperament: Temperament,
    mind: Mind,
    senses: Senses,
    navigator: Navigator,
    route: Route,
    steer: Steer,
    /// The cell that it was in when it last asked the way, and the answer.
    leg: Option<(Cell, Vec2)>,
}

pub fn is_untried(content: &Content, unfired: &Checklist, gear: &Gear) -> bool {
    let attack = content[gear.base].weapon.as_ref().map(|weapon| Key::from(weapon.attack));
    let affixes = gear.affixes.iter().flatten().map(|&affix| Key::from(affix));
    affixes.chain(attack).chain([gear.base.into()]).any(|key| unfired.awaits(key))
}

/// Wears what has yet to fire until it has, and otherwise the best.
fn dress(view: View, mind: &Mind, unfired: &Checklist) -> Option<Command> {
    for item in view.hero().bag.iter().filter(|item| item.origin != ItemOrigin::Brought) {
        let Some(gear) = item.gear() else { continue };
        let def = &view.content()[gear.base];
        let worn = view.hero().worn[def.slot as usize].as_ref().and_then(Item::gear);
        if worn.is_some_and(|worn| is_untried(view.content(), unfired, worn)) {
            return Some(Command::Salvage(item.tag));
        }
        let is_wanted = def.suits(view.class()) && is_untried(view.content(), unfired, gear);
        return if is_wanted { Some(Command::Equip(item.tag)) } else { bag::tidy(view, mind) };
    }
    None
}

/// A card that has yet to fire, if it takes no other's place; or else whatever its head likes.
fn choose_charm(view: View, mind: &Mind, unfired: &Checklist) -> Option<Command> {
    let (content, offer) = (view.content(), &view.hero().offer);
    offer.first()?;
    let is_untried = |&(&id, place): &(&_, u8)| {
        let mut heirs = content.charms.iter().filter(|(_, heir)| heir.needs.contains(&id));
        let leads_on = heirs.any(|(heir, _)| unfired.awaits(heir.into()));
        view.allows(Command::Charm(place)).is_ok() && (unfired.awaits_charm(content, id) || leads_on)
    };
    let untried = offer.iter().zip(0..).filter(is_untried).min_by_key(|&(&id, _)| content[id].takes_slot());
    Some(untried.map_or_else(|| mind.answer_offer(view), |(_, place)| Command::Charm(place)))
}

/// One that has yet to be taken, or leads to one; or else any that can be.
fn choose_at_prop(view: View, unfired: &Checklist) -> Option<Command> {
    let open = view.choices_of(&view.prop_at_hand()?).zip(0..).filter(|(priced, _)| priced.refusal.is_none());
    let content = view.content();
    let is_untried = |choice| {
        let behind = view.behind_door(choice).and_then(|room| room.prop).into_iter();
        let choices = behind.flat_map(|prop| prop.stock(content)).map(|(inner, _)| inner).chain([choice]);
        let parts = content.reach(choices.map(Key::from), |key| key.kind == "blessing");
        parts.into_iter().any(|key| unfired.awaits(key))
    };
    // A choice that is remembered may lead to one that has yet to be taken, so the rest take turns.
    let turn = |place: u8| (view.tick() + u32::from(place)) % 3;
    open.min_by_key(|&(priced, place)| (!is_untried(priced.choice), turn(place)))
        .map(|(_, place)| Command::Choose(place))
}

impl Walker {
    pub fn new(seed: u64, tours: bool) -> Self {
        Self {
            temperament: Temperament { dice: Dice(seed), reaction: 6, slips_one_in: 10 },
            mind: Mind::new(Head::Plain, seed),
            senses: Senses::default(),
            navigator: Navigator::default(),
            route: Route::new(tours),
            steer: Steer::STAND,
            arrived: (1, 0),
            leg: None,
        }
    }

    /// The error tells why it cannot go on.
    pub fn choose(&mut self, run: &Run, unfired: &Checklist) -> Result<Command, String> {
        let view = run.view();
        if let Some(charm) = choose_charm(view, &self.mind, unfired) {
            return Ok(charm);
        }
        if !view.tick().is_multiple_of(BEAT as u32) {
            return Ok(Command::Step(self.steer));
        }
        let allowed = |command: Option<Command>| command.filter(|&command| view.allows(command).is_ok());
        if self.arrived.0 != view.depth() {
            self.arrived = (view.depth(), view.tick());
        }
        let stay = view.tick() - self.arrived.1;
        let is_in_earnest = stay >= PATIENCE && view.is_sealed();
        let careful = Temperament { reaction: 0, slips_one_in: u32::MAX, ..self.temperament };
        let temperament = if is_in_earnest { careful } else { self.temperament };
        self.senses.take_in(view, &temperament);
        let supply = view.hero().quick_item().filter(|_| view.body().target.is_some());
        let tap = view.body().target.filter(|_| view.hero().chosen.is_none() && view.depth() == 2);
        let chores = [
            actions::heal(view),
            dress(view, &self.mind, unfired),
            supply.map(|item| Command::Use(item.tag)),
            choose_at_prop(view, unfired),
            tap.map(|uid| Command::Target(uid.0)),
        ];
        if let Some(chore) = chores.into_iter().find_map(allowed) {
            return Ok(chore);
        }
        if stay >= PATIENCE && !is_in_earnest && (stay / SPELL).is_multiple_of(2) {
            self.senses.foes.clear();
            self.senses.threats.clear();
        }
        let wish = match fighting::plan(view, &self.senses, &mut self.navigator) {
            Some(plain) => {
                let footwork = self.footwork(view).filter(|_| stay < PATIENCE);
                let wish =
                    footwork.map_or(plain, |footwork| schools::adapt(view, &self.senses, footwork, plain));
                actions::turn_to_dash(view, &self.senses, wish)
            }
            None => match self.way_on(run)? {
                NextMove::Toward(point) => Wish::to(view, point),
                NextMove::Descend => {
                    let way = self.temperament.dice.roll(Roll::Heading, view.depth().into(), 2) as u8;
                    return Ok(allowed(Some(Command::Descend(way))).unwrap_or(Command::Descend(0)));
                }
            },
        };
        let step = footwork::step(view, &self.senses, wish, &temperament);
        self.steer = Steer::along(step.heading);
        // Some rules, such as overheating, come into play only for a hero who holds the ability back.
        let holds_back =
            !is_in_earnest && self.temperament.dice.roll(Roll::Whim, view.depth().into(), 4) == 0;
        Ok(allowed(actions::ability(view, &self.senses, step).filter(|_| !holds_back))
            .unwrap_or(Command::Step(self.steer)))
    }

    /// It moves as the school of each charm that it holds asks, in turn.
    fn footwork(&self, view: View) -> Option<Footwork> {
        let (content, picks) = (view.content(), &view.hero().charms);
        let pick = picks.get((view.tick() / SPELL) as usize % picks.len().max(1))?;
        content[*pick].school.map(|school| content[school].footwork)
    }

    /// Within one cell an answer serves twice, since asking is most of what a walk costs.
    fn way_on(&mut self, run: &Run) -> Result<NextMove, String> {
        let here = run.view().body().cell;
        if let Some((_, point)) = self.leg.take().filter(|&(from, to)| from == here && to.cell() != here) {
            return Ok(NextMove::Toward(point));
        }
        let leg = self.route.next(run.content(), run.state())?;
        if let NextMove::Toward(point) = leg {
            self.leg = Some((here, point));
        }
        Ok(leg)
    }
}
