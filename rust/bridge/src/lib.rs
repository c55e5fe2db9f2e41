//! The GDExtension: carries commands to the core, and events and views back.

mod cards;
mod content_calls;
mod floor_calls;
mod game;
mod guard;
mod haven_calls;
mod haven_visit;
mod ladder_calls;
mod replay_calls;
mod run_calls;
mod save_calls;
mod sheet_calls;
mod stage_calls;
mod status_calls;
mod store_calls;
mod variant;

#[allow(unsafe_code, reason = "the engine's entry point is an unsafe trait")]
mod entry {
    use godot::prelude::*;

    struct Hollowdeep;

    #[gdextension]
    unsafe impl ExtensionLibrary for Hollowdeep {
        fn on_stage_deinit(stage: InitStage) {
            if stage == InitStage::Scene {
                crate::variant::forget_names();
            }
        }
    }
}
