//! The GDExtension: carries commands to the core, and events and views back.

use godot::prelude::*;

struct Hollowdeep;

#[allow(unsafe_code, reason = "the engine's entry point is an unsafe trait")]
#[gdextension]
unsafe impl ExtensionLibrary for Hollowdeep {}
