//! Writes the GDScript side of the bridge: a class for each module of views and each union, the calls, and
//! the constants. It is committed in `godot/bridge/generated`, so that scenes open with no library.

mod catalogue;
mod classes;
mod facade;
mod script;
mod types;

use std::collections::BTreeMap;

use hollowdeep_core::{
    geom::{CELL, PIXEL, TICKS_PER_SECOND},
    run::Uid,
};
use hollowdeep_save::MOST_FILE_BYTES;

use self::{catalogue::Catalogue, script::Script};

/// From the root of the checkout.
pub const FOLDER: &str = "godot/bridge/generated";

fn classes_and_calls() -> Vec<Script> {
    let catalogue = Catalogue::of_calls();
    let mut scripts = classes::write(&catalogue);
    scripts.push(facade::write());
    scripts
}

/// Tells whether a library and a set of scripts were made from the same declarations.
pub fn fingerprint() -> String {
    let text: String = classes_and_calls().into_iter().map(|script| script.finish().1).collect();
    blake3::hash(text.as_bytes()).to_hex()[..16].into()
}

/// Each file's name and text.
pub fn files() -> BTreeMap<String, String> {
    let mut constants = Script::new("Core", &["The numbers of the rules that the screen must share."]);
    constants.blank(1);
    constants.line(0, format!("const TICKS_PER_SECOND := {TICKS_PER_SECOND}"));
    constants.docs(0, &["A cell's width, in pixels."]);
    constants.line(0, format!("const CELL := {}", CELL / PIXEL));
    constants.docs(0, &["The hero's uid."]);
    constants.line(0, format!("const HERO := {}", Uid::HERO.0));
    constants.docs(0, &["No more of a chosen file need be read."]);
    constants.line(0, format!("const MOST_FILE_BYTES := {MOST_FILE_BYTES}"));
    constants.docs(0, &["Of the declarations that these scripts were written from."]);
    constants.line(0, format!("const FINGERPRINT := \"{}\"", fingerprint()));
    classes_and_calls().into_iter().chain([constants]).map(Script::finish).collect()
}
