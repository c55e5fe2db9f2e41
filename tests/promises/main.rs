//! The promises, end to end.

mod bag;
mod banking;
mod codes;
mod content;
mod edited_content;
mod effects;
mod endings;
mod fair_vows;
mod feats;
mod fighting;
mod floor_checks;
mod floors;
mod goldens;
mod invariants;
mod kept;
mod layers;
mod manual;
mod movement;
mod new_world;
mod odds;
mod proofs;
mod random_deals;
mod random_play;
mod records;
#[cfg(feature = "long")]
mod release_build;
mod rooms;
mod rule_lines;
mod statuses;
mod streams;
mod true_words;
mod vows;
mod whole_runs;
