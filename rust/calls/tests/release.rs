//! What a release's library refuses. `cargo xtask long release` runs it.

#![cfg(not(debug_assertions))]

use hollowdeep_calls::{CallError, GameHost};

#[test]
fn a_release_has_no_sandbox() {
    let mut host = GameHost::default();
    let content = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content");
    assert_eq!(host.sandbox_open(content.into()), Err(CallError::Missing("sandbox in a release".into())));
    assert_eq!(host.sandbox_reload(), Err(CallError::Missing("sandbox".into())));
}
