//! What the player can know of wax: how much is left, what floors cost, and what props ask for it.

use alloc::vec::Vec;

use super::*;
use crate::{floor::Prop, id::Id};

/// One of a prop's choices, as the hero stands now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PricedChoice {
    pub choice: Id<ChoiceDef>,
    pub price: Price,
    /// The price's health, in points.
    pub health: i32,
    /// The ticks of wax that it gives.
    pub wax: u32,
    pub refusal: Option<Refusal>,
}

/// What lies behind a toll, or behind one of a fork's doors.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Behind {
    pub reward: Option<Id<RewardDef>>,
    /// One with choices, such as an altar, an event or the stall.
    pub prop: Option<Prop>,
    pub monsters: Vec<(Id<MonsterDef>, Option<Id<EliteDef>>)>,
    /// The ticks of wax that clearing it pays.
    pub wax: u32,
    /// About how many its fight would take.
    pub likely_cost: u32,
}

/// A strong blow wastes some of its damage, and a fight has its walking.
const DAMAGE_THAT_TELLS: u64 = 75;

impl<'a> View<'a> {
    pub fn candle(self) -> Candle {
        self.state().candle
    }

    pub fn ledger(self) -> &'a Ledger {
        &self.state().ledger
    }

    /// Whether a tick would burn wax now.
    pub fn is_burning(self) -> bool {
        self.burns_wax_at(self.depth())
            && sim::is_hunted(self.content().rules(), self.state(), &self.run.cache)
    }

    pub fn burns_wax_at(self, depth: u8) -> bool {
        self.state().setup.burns_wax(self.content(), depth)
    }

    /// `ticks` of wax, as they would be gained in this run's mode.
    pub fn as_gained(self, ticks: u32) -> u32 {
        let more = self.state().setup.easy_mode(self.content()).map_or(0, |gentle| gentle.wax.0 as u32);
        ticks + ticks * more / 100
    }

    /// The ticks of wax that the stairs to a floor add.
    pub fn grant(self, depth: u8) -> u32 {
        self.as_gained(self.state().setup.grant(self.content(), depth))
    }

    /// What would go down the stairs of a candle that holds `wax`.
    pub fn wax_carried(self, wax: u32) -> u32 {
        self.state().setup.wax_carried(self.content(), wax)
    }

    /// What a floor takes from a fair build, which is its grant.
    pub fn par(self, depth: u8) -> u32 {
        let floor_def = self.content()[self.world()].floor_at(depth);
        self.content().candle().zip(floor_def).map_or(0, |(candle, def)| def.wax.unwrap_or(candle.grant).0)
    }

    /// Whether nothing more need be fought on the way to the stairs.
    fn is_floor_won(self) -> bool {
        let floor = &self.state().floor;
        if self.floor_def().is_arena() {
            return floor.gates.is_empty();
        }
        let is_cleared = |room: u8| floor.rooms[usize::from(room)].cleared;
        self.hero().at_stairs || floor.room_at(floor.stairs).is_some_and(is_cleared)
    }

    /// About how many ticks of wax a floor's fights will take: its par, at the pace of the last two floors
    /// that the hero has come to the end of.
    pub fn likely_cost(self, depth: u8) -> u32 {
        let finished = self.depth() - u8::from(!self.is_floor_won());
        let (mut cost, mut par) = (0, 0);
        for past in (finished.max(2) - 1..=finished).filter(|&past| self.ledger().floor(past).fighting > 0) {
            cost += u64::from(self.ledger().floor(past).cost());
            par += u64::from(self.par(past));
        }
        (u64::from(self.par(depth)) * cost).checked_div(par).map_or(self.par(depth), |cost| cost as u32)
    }

    /// About how many ticks of wax the rest of this floor will take.
    pub fn still_to_burn(self) -> u32 {
        let is_over = self.is_floor_won() || !self.burns_wax_at(self.depth());
        if is_over {
            0
        } else {
            self.likely_cost(self.depth()).saturating_sub(self.ledger().floor(self.depth()).cost())
        }
    }

    /// The prop with choices that the hero is touching.
    pub fn prop_at_hand(self) -> Option<Prop> {
        let index = sim::choices_at_hand(self.content(), self.state())?;
        Some(Prop { gives: None, ..self.state().floor.props[index] })
    }

    fn wax_from(self, effects: &[Effect]) -> u32 {
        let mut wax = 0;
        Effect::walk(effects, &mut |does, _| {
            if let Some(Restoration::Wax(ticks)) = does.restores {
                wax += self.as_gained(ticks.0);
            }
        });
        wax
    }

    pub fn choices_of(self, prop: &Prop) -> impl Iterator<Item = PricedChoice> + use<'a> {
        let content = self.content();
        sim::choices_shown(content, self.state(), prop).map(move |(choice, is_sold)| PricedChoice {
            choice,
            price: content[choice].price,
            health: content[choice].price.health_of(self.body()),
            wax: self.wax_from(&content[choice].effects),
            refusal: sim::allows_choice(content, self.state(), (choice, is_sold)).err(),
        })
    }

    /// `None` unless the prop is a toll.
    pub fn behind(self, prop: &Prop) -> Option<Behind> {
        let (world, flag) = (&self.content()[self.world()], prop.sets?);
        let is_its_own = |side: &&SideRoom| side.door == Door::Toll { flag, prop: prop.def };
        self.inside(world.priced_rooms.iter().chain(&world.side_rooms).find(is_its_own)?.room)
    }

    /// `None` unless the choice opens one of this floor's doors.
    pub fn behind_door(self, choice: Id<ChoiceDef>) -> Option<Behind> {
        self.inside(self.content()[choice].door?.room)
    }

    /// Of a signpost's choice: whether its door is the one on the left.
    pub fn is_left_door(self, post: &Prop, choice: Id<ChoiceDef>) -> bool {
        self.state()
            .floor
            .gates
            .iter()
            .any(|gate| gate.flag == choice.flag() && gate.cell.col < post.cell.col)
    }

    fn inside(self, id: Id<RoomDef>) -> Option<Behind> {
        let (content, floor) = (self.content(), &self.state().floor);
        let room = floor.rooms.iter().position(|room| room.aside && room.def == id)? as u8;
        let spawns = floor.spawns.iter().filter(|spawn| spawn.room == Some(room));
        let monsters: Vec<_> = spawns.map(|spawn| (spawn.monster, spawn.elite)).collect();
        let mut props =
            floor.props.iter().filter(|prop| floor.rooms[usize::from(room)].rect.contains(prop.cell));
        Some(Behind {
            prop: props
                .find(|prop| !content[prop.def].choices.is_empty())
                .map(|it| Prop { gives: None, ..*it }),
            reward: content[id].feature.and_then(|feature| feature.gives),
            wax: self.wax_from(&content[id].on_clear),
            likely_cost: self.ticks_to_kill(&monsters),
            monsters,
        })
    }

    /// At the pace of this floor and the one before.
    fn ticks_to_kill(self, monsters: &[(Id<MonsterDef>, Option<Id<EliteDef>>)]) -> u32 {
        let content = self.content();
        let health = |&(id, elite): &(Id<MonsterDef>, Option<Id<EliteDef>>)| {
            let more = elite
                .map_or(0, |elite| content.rules().elite_stats.health.0 + content[elite].perk.stats.health.0);
            percent_of(percent_of(content[id].health.0, self.floor_def().health.0), 100 + more).max(0) as u64
        };
        let floors = [self.depth(), self.depth().max(2) - 1].map(|depth| self.ledger().floor(depth));
        let dealt: u64 = floors.iter().map(|floor| u64::from(floor.dealt)).sum();
        let ticks: u64 = floors.iter().map(|floor| u64::from(floor.fighting)).sum();
        let needed = monsters.iter().map(health).sum::<u64>() * 100 / DAMAGE_THAT_TELLS;
        (needed.saturating_mul(ticks) / dealt.max(1)).min(MOST_WAX.into()) as u32
    }
}
