//! The Candle: its flame, what props ask for its wax, the forecast, and where the wax went. Times are in seconds.

use hollowdeep_core::{
    content::*,
    geom::TICKS_PER_SECOND,
    id::Id,
    run::{self, View},
};

use crate::{command::Refusal, content::Entry, wire::Wire};

/// Rounded up, so that a candle which reads 0 is out.
pub(crate) fn seconds(ticks: u32) -> u32 {
    ticks.div_ceil(TICKS_PER_SECOND)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Flame {
    /// Its words are those of the dark.
    pub id: Option<Id<CandleDef>>,
    pub wax: u32,
    /// What this floor is likely still to take.
    pub needed: u32,
    pub is_low: bool,
    /// A foe hunts the hero, so time costs wax; or with none left, health.
    pub is_burning: bool,
    /// It does not burn on this floor of a first run.
    pub is_spared: bool,
    /// The most that goes down the stairs, if there is a limit.
    pub carries: Option<u32>,
}

impl Flame {
    pub fn of(view: View) -> Option<Self> {
        let (low, wax) = (view.content().candle()?.low.0, view.candle().wax);
        let is_spared = !view.burns_wax_at(view.depth());
        Some(Self {
            id: view.content().rules().candle,
            wax: seconds(wax),
            needed: seconds(view.still_to_burn()),
            is_low: wax < low && !is_spared,
            is_burning: view.is_burning(),
            is_spared,
            carries: Some(view.wax_carried(u32::MAX)).filter(|&most| most < u32::MAX).map(seconds),
        })
    }
}

/// How far the light has drawn in: 0 until the candle is low, and 100 once it is out.
pub(crate) fn gloom(view: View) -> u8 {
    let Some(candle) = view.content().candle().filter(|_| view.burns_wax_at(view.depth())) else { return 0 };
    (candle.low.0.saturating_sub(view.candle().wax) * 100 / candle.low.0) as u8
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Choice {
    pub id: Id<ChoiceDef>,
    /// Its price. Health is in points.
    pub wax: u32,
    pub health: i32,
    pub coin: i32,
    pub draughts: u8,
    /// The wax that it gives, in this run's mode.
    pub gives_wax: u32,
    /// With several, it gives one of them.
    pub blessings: Vec<Id<BlessingDef>>,
    /// It is there only because of something that the hero did before.
    pub is_remembered: bool,
    pub refusal: Option<Refusal>,
}

impl Choice {
    fn of(content: &Content, priced: run::PricedChoice) -> Self {
        let (def, mut blessings) = (&content[priced.choice], Vec::new());
        Effect::walk(&def.effects, &mut |does, _| {
            if let Some(Gift::Blessing(blessing)) = does.gives {
                blessings.push(blessing);
            }
        });
        Self {
            id: priced.choice,
            wax: seconds(priced.price.wax.0),
            health: priced.health,
            coin: priced.price.coin.0,
            draughts: priced.price.draughts.0,
            gives_wax: seconds(priced.wax),
            blessings,
            is_remembered: def.shown_if.iter().any(|condition| matches!(condition, Condition::Flagged(_))),
            refusal: priced.refusal.map(Refusal::from),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Guard {
    pub monster: Id<MonsterDef>,
    pub elite: Option<Id<EliteDef>>,
}

/// What lies behind a toll, or behind one of a fork's doors.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Behind {
    pub reward: Option<Id<RewardDef>>,
    pub guards: Vec<Guard>,
    /// What clearing it pays, and about what its fight would take.
    pub pays: u32,
    pub likely_cost: u32,
    /// One with choices, such as an altar, an event or the stall; and those, as the hero stands now.
    pub prop: Option<Id<PropDef>>,
    pub offers: Vec<Choice>,
}

impl Behind {
    fn of(view: View, behind: run::Behind) -> Self {
        let offers = behind.prop.iter().flat_map(|prop| view.choices_of(prop));
        Self {
            offers: offers.map(|priced| Choice::of(view.content(), priced)).collect(),
            prop: behind.prop.map(|prop| prop.def),
            reward: behind.reward,
            guards: behind.monsters.into_iter().map(|(monster, elite)| Guard { monster, elite }).collect(),
            pays: seconds(behind.wax),
            likely_cost: seconds(behind.likely_cost),
        }
    }
}

/// One of a fork's doors.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct ForkDoor {
    /// Of the choice that opens it.
    pub place: u8,
    pub is_left: bool,
    pub behind: Behind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum BargainKind {
    /// An altar, a shrine or a toll.
    Plain,
    Fork,
    Event,
    /// It sells each of its choices once.
    Stall,
}

impl BargainKind {
    pub(crate) fn of(content: &Content, prop: Id<PropDef>) -> Self {
        let is_event = |world: &WorldDef| world.events.iter().any(|event| event.prop == prop);
        if content[prop].sells {
            Self::Stall
        } else if content[prop].choices.iter().any(|&choice| content[choice].door.is_some()) {
            Self::Fork
        } else if content.worlds.iter().any(|(_, world)| is_event(world)) {
            Self::Event
        } else {
            Self::Plain
        }
    }
}

/// The prop that the hero is touching, and what it offers.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Bargain {
    pub prop: Id<PropDef>,
    pub kind: BargainKind,
    pub choices: Vec<Choice>,
    /// Of a toll.
    pub behind: Option<Behind>,
    /// Of a fork, the left one first.
    pub doors: Vec<ForkDoor>,
    /// What the hero has to pay with, besides wax.
    pub coin: u32,
    pub health: i32,
    pub draughts: i32,
}

impl Bargain {
    pub fn of(view: View) -> Option<Self> {
        let (content, prop) = (view.content(), view.prop_at_hand()?);
        let choices: Vec<_> = view.choices_of(&prop).map(|priced| Choice::of(content, priced)).collect();
        let door = |(choice, place): (&Choice, u8)| {
            let behind = Behind::of(view, view.behind_door(choice.id)?);
            Some(ForkDoor { place, is_left: view.is_left_door(&prop, choice.id), behind })
        };
        let mut doors: Vec<_> = choices.iter().zip(0..).filter_map(door).collect();
        doors.sort_by_key(|door| !door.is_left);
        Some(Self {
            prop: prop.def,
            kind: BargainKind::of(content, prop.def),
            choices,
            behind: view.behind(&prop).map(|behind| Behind::of(view, behind)),
            doors,
            coin: view.hero().purse.coin,
            health: view.body().health,
            draughts: view.flask().0,
        })
    }
}

/// What Look ahead says of wax.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct WaxForecast {
    pub left: u32,
    /// How much of that goes down the stairs.
    pub carried: u32,
    /// What this floor's fights took.
    pub last_cost: u32,
    /// What the stairs add.
    pub grant: u32,
    /// What the next floor's are likely to take.
    pub likely_cost: u32,
}

impl WaxForecast {
    /// `None` if no wax will burn on the next floor.
    pub fn of(view: View) -> Option<Self> {
        let next = view.depth() + 1;
        let has_next = view.content()[view.world()].floor_at(next).is_some();
        (has_next && view.burns_wax_at(next)).then(|| Self {
            left: seconds(view.candle().wax),
            carried: seconds(view.wax_carried(view.candle().wax)),
            last_cost: seconds(view.ledger().floor(view.depth()).cost()),
            grant: seconds(view.grant(next)),
            likely_cost: seconds(view.likely_cost(next)),
        })
    }
}

/// Something that dealt damage: a weapon, an ability, a charm, a status, an ally or a trap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Dealer {
    pub entry: Entry,
    pub school: Option<Id<SchoolDef>>,
    pub damage: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct FloorCost {
    pub depth: u8,
    pub is_arena: bool,
    /// From its stairs, and from anywhere else.
    pub granted: u32,
    pub found: u32,
    /// In fights, and on offers and choices.
    pub burnt: u32,
    pub spent: u32,
    /// Of fighting with no wax.
    pub dark: u32,
    pub damage_per_second: u32,
}

/// What dealt a run's damage, and where its wax went.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Reckoning {
    /// The greatest first.
    pub dealers: Vec<Dealer>,
    /// Empty if time was free.
    pub floors: Vec<FloorCost>,
    pub left: u32,
}

impl Reckoning {
    pub fn of(view: View) -> Self {
        let (content, ledger) = (view.content(), view.ledger());
        let dealer = |&(by, damage): &(run::Blame, u32)| Dealer {
            entry: by.key().into(),
            school: by.school(content),
            damage,
        };
        let mut dealers: Vec<_> = ledger.dealt.iter().map(dealer).collect();
        dealers.sort_by_key(|dealer| std::cmp::Reverse(dealer.damage));
        let cost = |(def, depth): (&FloorDef, u8)| {
            let floor = ledger.floor(depth);
            FloorCost {
                depth,
                is_arena: def.is_arena(),
                granted: seconds(view.grant(depth)),
                found: seconds(floor.found),
                burnt: seconds(floor.burnt),
                spent: seconds(floor.spent),
                dark: seconds(floor.dark),
                damage_per_second: floor.damage_per_second(),
            }
        };
        let reached = content[view.world()].floors_by_depth().take(view.depth().into());
        let floors = reached.filter(|_| content.candle().is_some()).map(cost).collect();
        Self { dealers, floors, left: seconds(view.candle().wax) }
    }
}
