//! What crosses the bridge, declared once. These types are for the screen alone: none is stored or hashed.
//!
//! `cargo xtask bindings` writes each module as a GDScript class, such as `StageView` for `stage`, and each
//! enum with fields as a class of its own.

#![forbid(unsafe_code)]

// The derive names this crate, also from within it.
extern crate self as hollowdeep_views;

pub mod backup;
pub mod build;
pub mod candle;
pub mod cast;
pub mod command;
pub mod content;
pub mod deal;
pub mod device;
pub mod event;
pub mod export;
pub mod files;
pub mod fog;
pub mod forecast;
pub mod haven;
pub mod hud;
pub mod item;
pub mod json;
pub mod ladder;
pub mod mask;
pub mod record;
pub mod run;
pub mod sandbox;
pub mod save;
pub mod scene;
pub mod stage;
pub mod store;
pub mod wire;

/// Declares an enum with the variants of one of the core's, and the conversion from it. A variant that the
/// core gains or renames then fails to compile here.
macro_rules! mirror {
    ($(#[$attribute:meta])* $name:ident of $core:ty { $($(#[$doc:meta])* $variant:ident),* $(,)? }) => {
        $(#[$attribute])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, $crate::wire::Wire)]
        pub enum $name { $($(#[$doc])* $variant),* }

        impl From<$core> for $name {
            fn from(value: $core) -> Self {
                match value { $(<$core>::$variant => Self::$variant),* }
            }
        }

        impl From<$name> for $core {
            fn from(value: $name) -> Self {
                match value { $($name::$variant => Self::$variant),* }
            }
        }
    };
}

pub(crate) use mirror;
