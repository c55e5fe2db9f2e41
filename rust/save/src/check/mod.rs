//! Whether decoded values hold together, whatever the content: every index, range and position that the
//! rules rely on. The bounds are far above real play, and low enough that no sum overflows.

mod run;

use std::collections::BTreeSet;

use hollowdeep_core::{
    content::{Stack, TOP_RANK, Ware},
    haven::{Haul, Profile},
    item::{Gear, MOST_HELD, Purse, Thing},
    progression::{Edition, KEPT_DAILIES, KEPT_RUNS, Records, RunRecord},
    run::Codex,
};

pub(crate) use self::run::{setup, state};
use crate::errors::FileError;

/// Of anything that only counts up.
pub(crate) const MOST_COUNT: u32 = 1_000_000_000;
/// Of any list that a byte indexes.
const MOST_LISTED: usize = 255;
const MOST_GEAR_LEVEL: u8 = 100;
const MOST_STACKED: u8 = 100;

type Checked = Result<(), FileError>;

pub(crate) fn ensure(is_sound: bool, what: &str) -> Checked {
    if is_sound { Ok(()) } else { Err(FileError::Damaged(format!("{what} cannot be right"))) }
}

pub(crate) fn profile(profile: &Profile) -> Checked {
    let Profile {
        seed: _,
        purse,
        stash,
        supplies,
        kits: _,
        traits: _,
        codex,
        wins,
        runs,
        stock,
        next_tag,
        last: _,
        vows: _,
        feats: _,
        records,
        unlocks: _,
        story: _,
        talk: _,
        keepsake,
        restocks,
    } = profile;
    ensure(keepsake.len() <= TOP_RANK.into(), "the keepsake")?;
    ensure(are_records(records), "the records")?;
    ensure(is_purse(purse), "the purse")?;
    ensure(is_codex(codex), "the Codex")?;
    ensure(wins.values().chain([runs, next_tag, restocks]).all(|&count| count <= MOST_COUNT), "a tally")?;
    ensure(supplies.values().all(|&count| count > 0), "the supplies")?;
    ensure(
        stash.iter().all(|held| held.tag < *next_tag && is_gear(&held.gear))
            && stash.is_sorted_by(|one, next| one.tag < next.tag),
        "the stash",
    )?;
    let is_ware = |ware: &Ware| if let Ware::Material(stack) = ware { is_stack(stack) } else { true };
    ensure(stock.len() <= MOST_LISTED && stock.iter().all(is_ware), "the peddler's stock")
}

pub(crate) fn haul(haul: &Haul) -> Checked {
    let are_things = |things: &[Thing]| things.len() <= 2 * MOST_LISTED && things.iter().all(is_thing);
    ensure(is_purse(&haul.kept) && is_purse(&haul.lost), "the haul's purse")?;
    ensure(are_things(&haul.things_kept) && are_things(&haul.things_lost), "the haul's things")
}

fn are_records(records: &Records) -> bool {
    let is_record = |record: &RunRecord| {
        [record.vows.len(), record.worn.len(), record.charms.len()]
            .iter()
            .all(|&length| length <= MOST_LISTED)
            && record.worn.iter().all(is_gear)
            && record.edition.0 < Edition::COUNT
    };
    records.history.len() <= KEPT_RUNS
        && records.dailies.len() <= KEPT_DAILIES
        && records.latest_edition.0 < Edition::COUNT
        && records.history.iter().chain(&records.dailies).all(is_record)
}

fn is_purse(purse: &Purse) -> bool {
    purse.coin <= MOST_HELD && purse.materials.values().all(|count| (1..=MOST_HELD).contains(count))
}

fn is_codex(codex: &Codex) -> bool {
    codex.monsters.values().all(|&kills| kills <= MOST_COUNT)
}

fn is_gear(gear: &Gear) -> bool {
    gear.level <= MOST_GEAR_LEVEL
}

fn is_thing(thing: &Thing) -> bool {
    if let Thing::Gear(gear) = thing { is_gear(gear) } else { true }
}

fn is_stack(stack: &Stack) -> bool {
    (1..=MOST_STACKED).contains(&stack.count.0)
}

fn are_distinct<T: Ord>(mut values: impl Iterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    values.all(|value| seen.insert(value))
}
