//! How a class next goes down. Its choices are deals.

use hollowdeep_core::{
    content::{ClassDef, WorldDef},
    id::Id,
};
use hollowdeep_views::haven::{Gate, Visit};
use hollowdeep_wire_macros::calls;

use super::content::find;
use crate::{Answer, GameHost};

#[calls]
impl GameHost {
    /// An empty `class_id` or `world` means the one last played, or else the first.
    pub fn gate(&self, class_id: Option<Id<ClassDef>>, world: Option<Id<WorldDef>>) -> Answer<Gate> {
        let game = self.game()?;
        class_id.map(|id| find(game.content(), "class", id.name())).transpose()?;
        world.map(|id| find(game.content(), "world", id.name())).transpose()?;
        Ok(Visit::new(game.content(), game.profile(), game.entitlement(), class_id).gate(world))
    }
}
