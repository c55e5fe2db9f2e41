//! What the player may ask while the world waits.

use hollowdeep_core::{geom::Cell, run::Uid};
use hollowdeep_views::{
    forecast::{Damage, Stride, Threat},
    wire::Point,
};
use hollowdeep_wire_macros::calls;

use crate::{Answer, GameHost};

#[calls]
impl GameHost {
    /// The threats in sight, soonest first. A film has none.
    pub fn forecast(&self) -> Answer<Vec<Threat>> {
        Ok(match self.scene() {
            Some(_) => Vec::new(),
            None => self.view()?.forecast().into_iter().map(Threat::from).collect(),
        })
    }

    /// None for an ally, or a foe that deals no damage.
    pub fn damage_of(&self, uid: u32) -> Answer<Option<Damage>> {
        Ok(self.view()?.damage_of(Uid(uid)).map(|range| Damage { least: *range.start(), most: *range.end() }))
    }

    /// Pass its `tilt` to `step`, until it halts.
    pub fn travel(&self, goal: Cell) -> Answer<Stride> {
        let (cols, rows) = self.view()?.size();
        let goal = Cell::new(goal.col.clamp(0, cols - 1), goal.row.clamp(0, rows - 1));
        Ok(match self.view()?.travel(goal) {
            Ok(steer) => Stride { tilt: Point::toward(steer.tilt()), halt: None },
            Err(halt) => Stride { tilt: Point(0.0, 0.0), halt: Some(halt.into()) },
        })
    }
}
