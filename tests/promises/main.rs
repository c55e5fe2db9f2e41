//! The promises, end to end.

mod bag;
mod content;
mod endings;
mod fighting;
mod floors;
mod goldens;
mod invariants;
mod manual;
mod movement;
mod odds;
mod random_deals;
mod random_play;
mod rooms;
mod statuses;
mod streams;
