//! What the stage and the HUD draw.

use hollowdeep_core::id::Name;
use hollowdeep_views::{
    fog::fog,
    hud::{Map, Status},
    mask,
    stage::{Area, Frame, Mask, Prop, Setting, possible_figures},
    wire::Bytes,
};
use hollowdeep_wire_macros::calls;

use crate::{Answer, CallError, GameHost};

#[calls]
impl GameHost {
    pub fn frame(&self) -> Answer<Frame> {
        Ok(Frame::of(self.view()?))
    }

    pub fn status(&self) -> Answer<Status> {
        Ok(Status::of(self.run()?))
    }

    pub fn floor_map(&self) -> Answer<Map> {
        Ok(Map::of(self.run()?))
    }

    pub fn setting(&self) -> Answer<Setting> {
        Ok(Setting::of(self.run()?))
    }

    /// The floor's glyphs, unexplored cells too: tiles are laid once, and `fog` hides them.
    pub fn floor_rows(&self) -> Answer<Vec<String>> {
        Ok(self.run()?.state().floor.glyph_rows())
    }

    /// Row by row: 0 unknown, 1 remembered, 2 in sight.
    pub fn fog(&self) -> Answer<Bytes> {
        Ok(Bytes(fog(self.run()?)))
    }

    pub fn props(&self) -> Answer<Vec<Prop>> {
        Ok(Prop::all(self.view()?))
    }

    /// Where the ability would land, if it has a shape.
    pub fn ability_preview(&self) -> Answer<Option<Area>> {
        Ok(self.view()?.ability_preview().map(Area::from))
    }

    pub fn strike_mask(&self, uid: u32) -> Answer<Mask> {
        let strike = self.view()?.strikes().iter().find(|strike| strike.uid.0 == uid);
        Ok(mask::trace(&strike.ok_or_else(|| CallError::missing(format!("strike {uid}")))?.area))
    }

    pub fn area_mask(&self, area: Area) -> Answer<Mask> {
        Ok(mask::trace(&area.into()))
    }

    /// The hero, and the monsters and allies that the run on show can come to.
    pub fn possible_figures(&self) -> Answer<Vec<Name>> {
        let view = self.view()?;
        Ok(possible_figures(view.content(), view.world(), view.class()))
    }
}
