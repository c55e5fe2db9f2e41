//! What the stage and the HUD draw: a spectator's film, or else the player's own run.

use hollowdeep_core::{id::Name, run::Setup};
use hollowdeep_views::{
    cast::Cast,
    fog::fog,
    hud::{Map, Status},
    mask,
    scene::Ground,
    stage::{Area, Frame, Mask, Prop, Setting},
    wire::Bytes,
};
use hollowdeep_wire_macros::calls;

use crate::{Answer, CallError, GameHost};

#[calls]
impl GameHost {
    pub fn frame(&self) -> Answer<Frame> {
        Ok(match self.scene() {
            Some(scene) => scene.action.frame.clone(),
            None => Frame::of(self.view()?),
        })
    }

    pub fn status(&self) -> Answer<Status> {
        Ok(match self.scene() {
            Some(scene) => scene.action.status.clone(),
            None => Status::of(self.run()?),
        })
    }

    pub fn floor_map(&self) -> Answer<Map> {
        Ok(match self.scene() {
            Some(scene) => scene.map(self.content()?),
            None => Map::of(self.run()?),
        })
    }

    pub fn setting(&self) -> Answer<Setting> {
        Ok(match self.scene() {
            Some(scene) => scene.action.setting,
            None => Setting::of(self.run()?),
        })
    }

    /// The floor's glyphs, unexplored cells too: tiles are laid once, and `fog` hides them.
    pub fn floor_rows(&self) -> Answer<Vec<String>> {
        Ok(match self.scene() {
            Some(scene) => scene.ground.rows(),
            None => Ground::of(self.run()?).rows(),
        })
    }

    /// Row by row: 0 unknown, 1 remembered, 2 in sight.
    pub fn fog(&self) -> Answer<Bytes> {
        Ok(match self.scene() {
            Some(scene) => Bytes(scene.ground.fog()),
            None => Bytes(fog(self.run()?)),
        })
    }

    pub fn props(&self) -> Answer<Vec<Prop>> {
        Ok(match self.scene() {
            Some(scene) => scene.props.clone(),
            None => Prop::all(self.view()?),
        })
    }

    /// Where the ability would land, if it has a shape. A film has no preview.
    pub fn ability_preview(&self) -> Answer<Option<Area>> {
        Ok(match self.scene() {
            Some(_) => None,
            None => self.view()?.ability_preview().map(Area::from),
        })
    }

    pub fn strike_mask(&self, uid: u32) -> Answer<Mask> {
        let area = match self.scene() {
            Some(scene) => {
                scene.action.frame.strikes.iter().find(|it| it.uid == uid).map(|it| it.area.into())
            }
            None => self.view()?.strikes().iter().find(|it| it.uid.0 == uid).map(|it| it.area),
        };
        Ok(mask::trace(&area.ok_or_else(|| CallError::missing(format!("strike {uid}")))?))
    }

    pub fn area_mask(&self, area: Area) -> Answer<Mask> {
        Ok(mask::trace(&area.into()))
    }

    /// The hero, and the monsters and allies that the run on show can come to.
    pub fn possible_figures(&self) -> Answer<Vec<Name>> {
        Ok(self.cast()?.figures())
    }

    /// The props and the traps that it can come to.
    pub fn possible_props(&self) -> Answer<Vec<Name>> {
        Ok(self.cast()?.props())
    }

    /// Its world, and then that world's acts: each `place` that a setting can name.
    pub fn possible_places(&self) -> Answer<Vec<Name>> {
        Ok(self.cast()?.places())
    }

    fn cast(&self) -> Answer<Cast> {
        let Status { world, class_id, run_seed, calling, rung, .. } = self.status()?;
        let content = self.content()?;
        // A film tells only this much of its setup.
        let filmed = Setup { calling, ..Setup::fresh(world, class_id, 0) }.on_rung(content, rung);
        let setup = self.run().map_or(&filmed, |run| &run.state().setup);
        let seed = run_seed.map(|seed| seed as u64);
        let floor = self.run().ok().filter(|_| self.sandbox.is_some()).map(|run| &run.state().floor);
        Ok(Cast::of(content, setup, seed, floor))
    }
}
