//! What content files may say. Doc comments here become the JSON Schema's help text.

// Serde's `flatten` writes float visitors. No field here can be a float, since every type derives `Eq`.
#![allow(clippy::disallowed_types)]

mod builds;
mod candle;
mod combat;
mod conditions;
mod drawings;
mod effect_traits;
mod effects;
mod figures;
mod haven;
mod items;
mod ladder;
mod moments;
pub(crate) mod named_set;
mod perks;
mod progression;
mod props;
mod rooms;
mod rules;
mod stats;
mod story;
mod units;
mod worlds;

pub use self::{
    builds::*, candle::*, combat::*, conditions::*, drawings::*, effect_traits::*, effects::*, figures::*,
    haven::*, items::*, ladder::*, moments::*, named_set::NamedSet, perks::*, progression::*, props::*,
    rooms::*, rules::*, stats::*, story::*, units::*, worlds::*,
};

/// Gives each item the derives that all content types share.
macro_rules! content_types {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "snake_case")]
        $item
    )*};
}
use content_types;
