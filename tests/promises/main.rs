//! The promises, end to end.

mod acting_props;
mod acts;
mod bag;
mod banking;
mod bestiary;
mod build_lints;
mod builds;
mod callings;
mod candle;
mod chains;
mod charges;
mod choices;
mod codes;
mod conditions;
mod content;
mod counters;
mod crowds;
mod edited_content;
mod effects;
mod encounters;
mod endings;
#[cfg(feature = "long")]
mod fair_vows;
mod fan_out;
mod feats;
mod fighting;
mod first_floor;
mod floor_checks;
mod floor_lints;
mod floor_scale;
mod floors;
mod forecast;
mod forks;
mod goldens;
mod invariants;
mod keepsakes;
mod kept;
mod ladder;
mod layers;
mod manual;
mod monster_tricks;
mod movement;
mod multipliers;
mod new_world;
mod odds;
mod offers;
mod people;
mod prizes;
mod proofs;
mod random_deals;
mod random_play;
mod ranks;
mod records;
#[cfg(feature = "long")]
mod release_build;
mod rooms;
mod rule_lines;
mod slams;
mod stacks;
mod stalls;
mod statuses;
mod streams;
mod swaying;
mod talk;
mod targets;
mod telegraph_lint;
mod theft;
mod touching;
mod tough_foes;
mod travel;
mod true_words;
mod unlocks;
mod variety;
mod veterans;
mod vows;
mod whole_runs;
mod work;
mod zones;

/// A value of content, from its TOML.
fn parsed<T: serde::de::DeserializeOwned>(value: &str) -> T {
    let table: serde_json::Value = toml::from_str(&format!("value = {value}")).unwrap();
    serde_json::from_value(table["value"].clone()).unwrap()
}
