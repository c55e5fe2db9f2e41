//! The machinery on small layouts of its own. `tests/saves/migrating.rs` has it on real files.

use std::collections::BTreeMap;

use hollowdeep_core::codec;
use rstest::rstest;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_reflection::{Tracer, TracerConfig};

use super::*;

#[derive(Clone, Serialize, Deserialize)]
struct Leaf {
    size: u8,
}

#[derive(Serialize, Deserialize)]
struct Word(String);

#[derive(Serialize, Deserialize)]
enum Choice {
    Bare,
    One(Leaf),
    Two(i16, Leaf),
    Named { leaf: Leaf },
}

#[derive(Serialize, Deserialize)]
struct Nest(Vec<Nest>);

/// A value of every shape.
#[derive(Serialize, Deserialize)]
struct All {
    wide: (u128, i128),
    narrow: (bool, i8, u16, i32, u32, i64, u64, ()),
    by_text: BTreeMap<String, Leaf>,
    by_pair: BTreeMap<(u16, bool), Leaf>,
    maybe: [Option<Leaf>; 2],
    choices: Vec<Choice>,
    word: Word,
    nest: Nest,
}

fn all(size: u8) -> Vec<u8> {
    let leaf = || Leaf { size };
    codec::encode(&All {
        wide: (u128::MAX, i128::MIN),
        narrow: (true, i8::MIN, u16::MAX, i32::MIN, u32::MAX, i64::MIN, u64::MAX, ()),
        by_text: [("b".into(), leaf()), ("a".into(), leaf())].into(),
        // As text, 10 would come before 9.
        by_pair: [((9, true), leaf()), ((10, false), leaf())].into(),
        maybe: [None, Some(leaf())],
        choices: vec![
            Choice::Bare,
            Choice::One(leaf()),
            Choice::Two(-300, leaf()),
            Choice::Named { leaf: leaf() },
        ],
        word: Word("ünï".into()),
        nest: Nest(vec![Nest(vec![])]),
    })
}

fn layout() -> &'static str {
    let mut tracer = Tracer::new(TracerConfig::default());
    tracer.trace_simple_type::<Choice>().unwrap();
    tracer.trace_simple_type::<All>().unwrap();
    let mut registry = json!(tracer.registry().unwrap());
    registry["Recording"] = json!("UNITSTRUCT");
    registry.to_string().leak()
}

fn converted(root: &str, bytes: &[u8], step: fn(&mut Tree) -> StepResult) -> Result<Vec<u8>, String> {
    let layout = layout();
    convert(&Migration { layout, step }, layout, root, bytes).map_err(|stopped| match stopped {
        Stopped::Damaged(cause) => format!("damaged: {cause}"),
        Stopped::Failed(cause) => format!("failed: {cause}"),
    })
}

#[test]
fn every_shape_comes_back_as_it_was_but_for_the_edit_which_reaches_every_value_of_its_type() {
    assert_eq!(converted("All", &all(1), |_| Ok(())), Ok(all(1)));
    assert_eq!(
        converted("All", &all(1), |tree| tree.edit_field("Leaf", "size", |_| Ok(7.into()))),
        Ok(all(7))
    );
}

#[rstest]
#[case(|tree: &mut Tree| tree.add_field("Leaf", "hue", 0), "All: by_text: a: the field `hue` would be lost")]
#[case(|tree: &mut Tree| tree.remove_field("Leaf", "size"), "the field `size` is missing")]
#[case(|tree: &mut Tree| tree.add_field("Leaf", "size", 0), "Leaf: there is a field `size` already")]
#[case(|tree: &mut Tree| tree.rename_field("Leaf", "sise", "area"), "Leaf: there is no field `sise`")]
#[case(|tree: &mut Tree| tree.add_field("Leef", "hue", 0), "no type `Leef`")]
#[case(|tree: &mut Tree| tree.add_field("Word", "hue", 0), "`Word` has no fields")]
#[case(|tree: &mut Tree| tree.variants("Leaf").map(drop), "`Leaf` is not an enum")]
#[case(|tree: &mut Tree| tree.edit_field("Leaf", "size", |_| Ok(256.into())), "size: 256 does not fit")]
#[case(|tree: &mut Tree| tree.edit_field("All", "maybe", |_| Ok(json!([null]))), "[null] does not fit")]
#[case(|tree: &mut Tree| tree.edit_field("All", "choices", |_| Ok(json!(["One"]))), "`One` must hold a value")]
#[case(|tree: &mut Tree| tree.edit_field("All", "choices", |_| Ok(json!(["Odd"]))), "no variant `Odd`")]
#[case(|tree: &mut Tree| tree.edit_field("All", "choices", |_| Ok(json!([{}]))), "{} does not fit")]
#[case(|tree: &mut Tree| tree.each("Word", |word| { word["text"] = 1.into(); Ok(()) }), "the step panicked")]
#[case(
    |tree: &mut Tree| tree.rename_field("All", "maybe", "may").and_then(|()| tree.add_field("Leaf", "hue", 0)),
    "`Leaf` cannot be sought in `maybe`"
)]
#[case(
    |tree: &mut Tree| tree.edit_field("All", "maybe", |_| Ok(1.into())).and_then(|()| tree.add_field("Leaf", "hue", 0)),
    "`Leaf` cannot be sought in `1`"
)]
fn a_step_that_is_wrong_fails_and_says_where(#[case] step: fn(&mut Tree) -> StepResult, #[case] told: &str) {
    let error = converted("All", &all(1), step).unwrap_err();
    assert!(error.starts_with("failed: ") && error.contains(told), "{error}");
}

#[test]
fn bytes_that_do_not_fit_their_own_layout_are_damage() {
    let is_damage =
        |root, bytes: &[u8]| converted(root, bytes, |_| Ok(())).is_err_and(|e| e.starts_with("damaged"));
    let sound = all(1);
    assert!((0..sound.len()).all(|length| is_damage("All", &sound[..length])));
    assert!(is_damage("All", &[&sound[..], &[0]].concat()));
    assert!(is_damage("Choice", &[4]));
    assert!(is_damage("Nest", &codec::encode(&u64::MAX)));
    let nested = |depth| [vec![1; depth], vec![0]].concat();
    assert!(!is_damage("Nest", &nested(64)) && is_damage("Nest", &nested(65)));
}

#[test]
fn a_tree_past_its_limit_is_not_damage() {
    let of_values = |values: usize| codec::encode(&vec![0_u8; values - 1]);
    assert!(converted("Nest", &of_values(MOST_TREE_VALUES), |_| Ok(())).is_ok());
    let refused = converted("Nest", &of_values(MOST_TREE_VALUES + 1), |_| Ok(()));
    assert_eq!(refused, Err("failed: it holds more than 250000 values".into()));
}

#[rstest]
#[case(json!({ "OPTION": { "OPTION": "U8" } }), "cannot tell `None`")]
#[case(json!({ "OPTION": { "TYPENAME": "Nothing" } }), "cannot tell `None`")]
#[case(json!("F32"), "unknown variant `F32`")]
#[case(json!({ "TYPENAME": "Absent" }), "no type `Absent`")]
fn a_layout_that_a_tree_cannot_hold_is_refused(#[case] format: Value, #[case] told: &str) {
    let layout = json!({ "Odd": { "NEWTYPESTRUCT": format }, "Nothing": "UNITSTRUCT" }).to_string();
    assert!(Layout::parse(&layout).is_err_and(|error| error.contains(told)));
}

#[test]
fn every_format_has_the_types_that_migration_goes_by() {
    for json in MIGRATIONS.iter().map(|migration| migration.layout).chain([PRESENT_LAYOUT]) {
        let layout = Layout::parse(json).unwrap();
        for name in ["StoredProfile", "StoredRun", "Recording", "Profile", "State"] {
            assert!(layout.shape(name).is_ok(), "{name}");
        }
        assert!(layout.journal_entry().is_ok());
    }
}
