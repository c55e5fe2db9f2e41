//! Why a file cannot be used, in words for whoever saved it.

use asefile::AsepriteParseError;

use crate::{MOST_CANVAS_SIDE, MOST_SHEET_SIDE};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it is empty")]
    Empty,
    #[error("it is not an Aseprite file. Save it from Aseprite; renaming another picture is not enough")]
    NotAseprite,
    #[error("it is cut short: it ends after {has} of {needs} bytes")]
    CutShort { has: usize, needs: usize },
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("its canvas is {0}x{1}, and the most is {MOST_CANVAS_SIDE} pixels each way")]
    Canvas(usize, usize),
    #[error("it has more than {0} {1}")]
    TooMany(usize, &'static str),
    #[error(
        "its {frames} frames of {width}x{height} do not fit a sheet of {MOST_SHEET_SIDE} pixels each way"
    )]
    Sheet { frames: usize, width: usize, height: usize },
    #[error("its pixels are not square. Set the ratio to 1:1 in the sprite's properties")]
    PixelRatio,
    #[error("the layer `{0}` is a tilemap. Convert it to a plain layer, or hide it")]
    Tilemap(String),
    #[error("the group `{0}` has its own opacity or blend mode. Set those on its layers")]
    BlendedGroup(String),
    #[error("the layer `{layer}` has a z-index in frame {frame}. Order the layers instead")]
    ZIndex { layer: String, frame: usize },
    #[error("its palette changes in frame {0}. Set the sprite's colour mode to RGB")]
    SecondPalette(usize),
    #[error("the tag at frame {0} has no name")]
    UnnamedTag(u32),
    #[error("two tags are named `{0}`")]
    TwinTags(String),
    #[error("the tag `{tag}` covers frames {from} to {to}, and the file has {frames}")]
    TagRange { tag: String, from: u32, to: u32, frames: u32 },
}

impl From<AsepriteParseError> for Fault {
    fn from(error: AsepriteParseError) -> Self {
        Self::Damaged(error.to_string())
    }
}
