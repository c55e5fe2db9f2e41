//! A recording holds the hash of its state's bytes, which a step may move. No step need think of that.

use serde_json::Value;

use super::{
    encode::{self, EncodedJournal},
    layout::Layout,
    tree::{StepResult, Tree},
};

/// Asked before a step, so that retaking a hash never hides a wrong one.
pub(super) fn are_right(layout: &Layout, root: &str, value: &mut Value) -> Result<bool, String> {
    let mut are_right = true;
    Tree::new(layout, root, value).each("Recording", |recording| {
        are_right &= recording["hash"] == hash_of_state(layout, recording)?;
        Ok(())
    })?;
    Ok(are_right)
}

pub(super) fn retake(layout: &Layout, root: &str, value: &mut Value) -> StepResult {
    Tree::new(layout, root, value).each("Recording", |recording| {
        let hash = hash_of_state(layout, recording)?;
        *recording.get_mut("hash").ok_or("a recording has lost its hash")? = hash;
        Ok(())
    })
}

fn hash_of_state(layout: &Layout, recording: &Value) -> Result<Value, String> {
    let bytes = encode::section(layout, "State", &recording["state"], &EncodedJournal::default())?;
    Ok(blake3::hash(&bytes).as_bytes().to_vec().into())
}
