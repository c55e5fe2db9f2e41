//! Walking the hero to a place on the map. It only chooses the steer, so such a walk is commands like any other.

use super::*;
use crate::{
    floor::{FlowField, Mask},
    geom::{CELL, Cell, PIXEL, Rect, Vec2},
};

/// A route is straightened over at most this many cells.
const LOOK_AHEAD: usize = 6;
/// More than half of a brisk step, or the hero would step to and fro over the goal.
const THERE: i32 = 4 * PIXEL;
/// The walk stops this much short of where a sleeper would notice it.
const WARY: i32 = 2 * CELL;
/// A walk that ends within this many cells of a goal that nobody can stand on has got there.
const NEAR_ENOUGH: i32 = 2;

/// Why a walk goes no farther.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    Arrived,
    /// A foe, a threat, or something that is draining health.
    Danger,
    /// The way on is through a room that will seal.
    Threshold,
    /// The way on is unknown, shut or harmful.
    NoWay,
}

impl View<'_> {
    /// The next step toward `goal`, over known and harmless ground, or as near to it as that leads.
    pub fn travel(self, goal: Cell) -> Result<Steer, Halt> {
        if self.is_in_danger() {
            return Err(Halt::Danger);
        }
        let (body, floor) = (self.body(), &self.run.state.floor);
        let harmless = self.harmless_ground();
        let mut unsealed = harmless.clone();
        for cell in floor.rooms_that_will_seal(self.content()).flat_map(|room| room.grown(1).cells()) {
            unsealed.remove(cell);
        }
        unsealed.insert(body.cell);
        let miss = |cell: Cell| (cell.centre() - goal.centre()).length_squared();
        let nearest = |ground: &Mask| {
            ground.flood(body.cell).cells().min_by_key(|&cell| miss(cell)).unwrap_or(body.cell)
        };
        let end = nearest(&harmless);
        if end == body.cell && body.at.within(end.centre(), THERE) {
            return Err(if Rect::around(goal, NEAR_ENOUGH).contains(end) {
                Halt::Arrived
            } else {
                Halt::NoWay
            });
        }
        // If a sealing room is in the way, the walk goes up to its doorway.
        let ground = if unsealed.flood(body.cell).has(end) { &unsealed } else { &harmless };
        let (grid, mut flow) = (floor.grid.rock_but_for(ground), FlowField::default());
        let mut leg = body.cell;
        for _ in 0..LOOK_AHEAD {
            let Some(next) = flow.next(&grid, leg, end, u16::MAX - 1) else { break };
            if !unsealed.has(next) && leg == body.cell {
                return Err(Halt::Threshold);
            }
            if !unsealed.has(next) || !grid.is_clear(body.cell, next) {
                break;
            }
            leg = next;
        }
        Ok(Steer::along(leg.centre() - body.at))
    }

    fn is_in_danger(self) -> bool {
        let (content, body) = (self.content(), self.body());
        let would_notice = |at: Vec2| at.within(body.at, content.rules().notice.units() + WARY);
        !self.is_calm()
            || self.figures().any(|figure| figure.side == Side::Monster && would_notice(figure.at))
            || Status::ALL.into_iter().any(|status| body.has(status) && content[status.id()].damage.0 > 0)
    }

    /// The known, open cells with no trap, harmful terrain or hostile zone; and the hero's own.
    fn harmless_ground(self) -> Mask {
        let (content, floor) = (self.content(), &self.run.state.floor);
        let open = floor.grid.rock_but_for(self.known()).mask(|row| !row.solid);
        let mut ground = open.without(&floor.harmful(content));
        for zone in self.zones().filter(|zone| endangers_hero(&zone.source, content[zone.def].hits)) {
            let about = Rect::around(zone.at.cell(), zone.radius / CELL + 1);
            for cell in about.cells().filter(|cell| cell.centre().within(zone.at, zone.radius + CELL * 3 / 4))
            {
                ground.remove(cell);
            }
        }
        ground.insert(self.body().cell);
        ground
    }
}
