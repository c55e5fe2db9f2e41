//! The GDExtension: one class, which passes a script's calls to `hollowdeep_calls`.

#[cfg(all(feature = "editor", not(debug_assertions)))]
compile_error!("the `editor` feature must not be in a release");

#[cfg(feature = "editor")]
mod aseprite;
#[cfg(feature = "editor")]
mod painter;
mod variant;

use godot::prelude::*;
use hollowdeep_calls::GameHost;

/// Only `godot/bridge/game.gd` names it, so that every other script loads with no library.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
struct NativeGame {
    host: GameHost,
}

#[godot_api]
impl NativeGame {
    /// A failure comes back as its cause in a StringName, which no answer is.
    #[func]
    fn ask(&mut self, call: GString, arguments: VarArray) -> Variant {
        let arguments: Vec<_> = arguments.iter_shared().map(|each| variant::to_value(&each)).collect();
        match self.host.ask(&call.to_string(), &arguments) {
            Ok(answer) => variant::from_value(answer),
            Err(error) => StringName::from(&error.to_string()).to_variant(),
        }
    }

    #[func]
    fn spectator(&self) -> Gd<Self> {
        Gd::from_object(Self { host: self.host.spectator() })
    }

    /// An export is always built with its scripts, and so goes without the generator.
    #[cfg(debug_assertions)]
    #[func]
    fn fingerprint() -> GString {
        static FINGERPRINT: std::sync::LazyLock<String> =
            std::sync::LazyLock::new(hollowdeep_calls::gdscript::fingerprint);
        GString::from(&*FINGERPRINT)
    }
}

#[allow(unsafe_code, reason = "the engine's entry point is an unsafe trait")]
mod entry {
    use godot::prelude::*;

    struct Hollowdeep;

    #[gdextension]
    unsafe impl ExtensionLibrary for Hollowdeep {
        fn on_stage_deinit(stage: InitStage) {
            if stage == InitStage::Scene {
                crate::variant::forget_ids();
            }
        }
    }
}
