//! Reads, checks and saves the content's drawings for `godot/addons/room_painter`: see docs/painting.md.
//!
//! It reads the TOML as it is typed, so a drawing opens even while the content has faults.

mod catalogue;
mod check;
mod drawing;
mod folder;
mod lines;
mod lists;
mod save;
mod write;

pub use self::{
    catalogue::{Catalogue, Entry, Thing, World},
    check::Finding,
    drawing::{Drawing, Kind, Mark, RoomRect},
    folder::Folder,
    save::{Edit, PaintError},
};
