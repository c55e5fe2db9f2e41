//! From format 1 to format 2.

use serde_json::{Value, json};

use crate::migration::{StepResult, Tree};

pub fn step(tree: &mut Tree) -> StepResult {
    let (statuses, deeds) = (tree.variants("Status")?, tree.variants("Deed")?);
    tree.edit_field("Actor", "statuses", |ends| by_name(&statuses, ends))?;
    tree.edit_field("Deeds", "counts", |counts| by_name(&deeds, counts))?;

    // Format 1 took its fingerprints in another way, so they say nothing now.
    tree.edit_field("Recording", "fingerprint", |_| Ok(Value::Null))?;
    tree.each("Recording", |recording| {
        recording["first_hash"] = recording["hash"].clone();
        Ok(())
    })?;

    // Format 1 knew only the first edition of each world's floors.
    tree.add_field("Record", "edition", 0)?;
    tree.add_field("Records", "latest_edition", 0)?;

    // Format 1 had no waves, no encounters and no plain first floor, and a charge hit its whole line at once.
    tree.add_field("Spawn", "wave", 0)?;
    tree.add_field("Room", "encounter", Value::Null)?;
    tree.add_field("Setup", "newcomer", false)?;
    tree.add_field("Strike", "rush", Value::Null)?;

    add_builds_and_candle(tree)?;
    add_forks_and_thieves(tree)?;
    add_the_long_game(tree)?;

    // A save of format 1 holds its whole run, and is replayed from the start.
    tree.remove_field("StoredRun", "checkpoint")?;
    tree.add_field("StoredRun", "log", Value::Null)?;

    tree.rename_field("StoredProfile", "chapter", "generation")?;
    tree.rename_field("StoredRun", "chapter", "generation")
}

/// Format 1 had no rungs, callings or people, and nothing to unlock: `has_released` keeps open all that it had.
fn add_the_long_game(tree: &mut Tree) -> StepResult {
    tree.add_field("Row", "tallow", 0)?;
    tree.add_field("Monster", "is_veteran", false)?;
    for holder in ["Setup", "Record", "Kit"] {
        tree.add_field(holder, "rung", 0)?;
        tree.add_field(holder, "calling", Value::Null)?;
    }
    tree.add_field("Best", "rung", 0)?;
    tree.add_field("Kit", "leanings", json!({}))?;
    tree.add_field("Setup", "pool", json!({ "shut_schools": [], "shut_charms": [], "favoured": [] }))?;
    tree.add_field("Setup", "keepsake", json!([]))?;
    tree.add_field("Setup", "captives", json!([]))?;
    let gains = json!({
        "unlocks": [], "rescued": [], "epilogues": [], "is_first_win": false, "first_clear": null, "is_highest_yet": false,
    });
    tree.add_field("Haul", "gains", gains)?;
    tree.add_field("Profile", "unlocks", json!({ "earned": [], "has_released": true }))?;
    tree.add_field("Profile", "story", json!({ "rescued": [], "works": [], "epilogues": [] }))?;
    tree.add_field("Profile", "talk", json!({ "cued": [], "heard": {}, "said": {}, "losses": 0 }))?;
    tree.add_field("Profile", "keepsake", json!([]))?;
    tree.add_field("Profile", "restocks", 0)
}

/// Format 1 had no stalls, thieves or props that act. It had one arena to a depth, which id repair names.
fn add_forks_and_thieves(tree: &mut Tree) -> StepResult {
    tree.add_field("Prop", "withheld", 0)?;
    tree.add_field("Prop", "sold", 0)?;
    tree.add_field("Prop", "rearms_at", Value::Null)?;
    tree.add_field("Monster", "stolen", 0)?;
    tree.add_field("Monster", "growth", 0)?;
    tree.add_field("Codex", "encounters", json!([]))?;
    tree.add_field("Codex", "props", json!([]))?;
    tree.add_field("Floor", "arena", Value::Null)
}

/// Format 1 had no ranks, schools, stacks or wax. With no schools drawn, every one stays open; and since no floor has
/// given its grant, id repair gives them all, which is a candle that has never burnt.
fn add_builds_and_candle(tree: &mut Tree) -> StepResult {
    tree.add_field("Source", "rank", 1)?;
    tree.add_field("Source", "depth", 0)?;
    tree.add_field("Shove", "slams", Value::Null)?;
    tree.add_field("Monster", "power", 100)?;
    tree.add_field("Actor", "extra_stacks", json!({}))?;
    for list in ["schools", "rare_offers", "counters"] {
        tree.add_field("Hero", list, json!([]))?;
    }
    tree.add_field("Hero", "offers_drawn", 0)?;
    tree.add_field("Hero", "chosen", Value::Null)?;
    tree.add_field("Hero", "stood_at", 0)?;
    tree.add_field("State", "candle", json!({ "wax": 0, "dark": 0, "granted_to": 0, "lingers_until": 0 }))?;
    tree.add_field("State", "ledger", json!({ "floors": [], "dealt": [] }))
}

/// From a number for each variant, to a map of those that are not zero.
fn by_name(names: &[String], numbers: Value) -> Result<Value, String> {
    let Value::Array(numbers) = numbers else { return Err("it is not a list".into()) };
    Ok(names.iter().cloned().zip(numbers).filter(|(_, number)| *number != 0).collect())
}
