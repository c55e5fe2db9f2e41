//! What only a release build can show. `cargo xtask long release` runs these in one.

use std::hint::black_box;

use hollowdeep_content::ContentSource;
use hollowdeep_core::geom::Vec2;
use hollowdeep_tests::root;

#[test]
fn the_content_built_in_is_the_folder() {
    assert_eq!(ContentSource::of_game(), ContentSource::BuiltIn, "this is not a release build");
    assert!(
        hollowdeep_content::files().unwrap()
            == hollowdeep_files::read_content(&root().join("content")).unwrap()
    );
}

#[test]
#[should_panic(expected = "overflow")]
fn overflow_is_never_silent() {
    // A development build would pass this whatever the release profile said.
    if !cfg!(debug_assertions) {
        black_box(Vec2::new(i32::MAX, 0) + black_box(Vec2::RIGHT));
    }
}
