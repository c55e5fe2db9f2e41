//! All that the stage and the HUD are shown after one command. A film is a series of these, and holds
//! their fields by name: see `hollowdeep_film` before renaming one.

use hollowdeep_core::{content::Content, geom::Cell, run::Run};

use crate::{
    event::RunEvent,
    fog,
    hud::{Map, Status},
    stage::{Frame, Prop, Setting},
    wire::{Bytes, Wire},
};

#[derive(Debug, Clone, PartialEq, Wire)]
pub struct Scene {
    pub action: Action,
    pub props: Vec<Prop>,
    pub ground: Ground,
}

/// What may change on any tick.
#[derive(Debug, Clone, PartialEq, Wire)]
pub struct Action {
    pub setting: Setting,
    pub frame: Frame,
    pub status: Status,
    pub events: Vec<RunEvent>,
}

impl Action {
    pub fn of(run: &Run) -> Self {
        Self {
            setting: Setting::of(run),
            frame: Frame::of(run.view()),
            status: Status::of(run),
            events: RunEvent::latest(run),
        }
    }
}

/// The floor's cells, row by row.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Ground {
    pub size: Cell,
    pub glyphs: Bytes,
    /// As [`fog::light`] gives it.
    pub light: Bytes,
}

impl Ground {
    pub fn of(run: &Run) -> Self {
        let (cols, rows) = run.view().size();
        let glyphs = Self::glyphs(run);
        Self { size: Cell::new(cols, rows), glyphs: Bytes(glyphs), light: Bytes(fog::light(run)) }
    }

    /// The floor's own, with `_` in the doorways of rooms that will seal.
    pub(crate) fn glyphs(run: &Run) -> Vec<u8> {
        let (mut glyphs, cols) = (run.state().floor.glyph_rows().concat().into_bytes(), run.view().size().0);
        for cell in run.view().thresholds() {
            glyphs[(cell.row * cols + cell.col) as usize] = b'_';
        }
        glyphs
    }

    pub fn rows(&self) -> Vec<String> {
        self.glyphs.0.chunks(self.size.col as usize).map(|row| String::from_utf8_lossy(row).into()).collect()
    }

    /// As [`fog::fog`] gives it.
    pub fn fog(&self) -> Vec<u8> {
        self.light.0.iter().map(|&light| light - light / 2).collect()
    }
}

impl Scene {
    pub fn of(run: &Run) -> Self {
        Self { action: Action::of(run), props: Prop::all(run.view()), ground: Ground::of(run) }
    }

    pub fn map(&self, content: &Content) -> Map {
        let Ground { size, glyphs, light } = &self.ground;
        let known = |cell: Cell| {
            let index = (cell.row * size.col + cell.col) as usize;
            (light.0[index] >= 2).then(|| (glyphs.0[index].into(), light.0[index] == 3))
        };
        let status = &self.action.status;
        Map { stairs: status.stairs, ..Map::draw(*size, status.cell, known).marked(content, &self.props) }
    }
}
