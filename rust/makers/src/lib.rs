//! Makes the fonts and frames in `godot/ui/` from the text in the `source/` folder beside them.

mod fonts;
mod frames;
mod ledger;
mod palette;
mod source;

use std::path::Path;

pub use self::{ledger::Report, source::Fault};
use self::{palette::Palette, source::Result};

#[derive(Clone, Copy)]
pub enum Maker {
    Fonts,
    Frames,
}

impl Maker {
    /// From the project's root.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Fonts => "godot/ui/fonts",
            Self::Frames => "godot/ui/frames",
        }
    }

    /// Writes what is out of date. With a fault in any source, it writes nothing.
    pub fn make(self, root: &Path) -> Result<Report> {
        let folder = root.join(self.folder());
        let sources = folder.join("source");
        let palette = Palette::read(&root.join("godot/palette.gpl"))?;
        let products = match self {
            Self::Fonts => fonts::make(&sources, &palette)?,
            Self::Frames => frames::make(&sources, &palette)?,
        };
        ledger::write(&folder, &sources.join("made.txt"), &products)
    }
}
