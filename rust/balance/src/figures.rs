//! The figures that a comparison gives: of whole runs, and of each entry that was edited.

use hollowdeep_core::content::Key;

use crate::{Account, account::Line, difference::Fraction};

/// Its name, and one run's part in it, given the run that it is paired with.
pub type RunFigure = (&'static str, fn(&Account, &Account) -> Fraction);
/// Its name, and one run's part in it, given the entry.
pub type EntryFigure = (&'static str, fn(&Account, Key) -> Fraction);

pub const OF_RUNS: [RunFigure; 4] = [
    ("Runs won, %", |run, _| [percent(run.won), 1.0]),
    ("Floors finished a run", |run, _| [run.floors_finished as f64, 1.0]),
    ("Damage taken a floor", |run, other| on_shared_floors(run, other, |floor| floor.damage)),
    ("Wax burnt a floor, s", |run, other| on_shared_floors(run, other, |floor| floor.wax)),
];

const OF_MONSTERS: [EntryFigure; 5] = [
    ("Runs that meet it, %", |run, key| [percent(run.line(key).met > 0.0), 1.0]),
    ("Number met a run", |run, key| [run.line(key).met, 1.0]),
    ("Damage that each costs", |run, key| [run.line(key).damage, run.line(key).met]),
    ("Wax that each costs, s", |run, key| [run.line(key).wax, run.line(key).met]),
    ("Runs that it ends, %", |run, key| [percent(run.killer == Some(key)), 1.0]),
];

const OF_ROOMS: [EntryFigure; 3] = [
    ("Runs that enter it, %", |run, key| [percent(run.line(key).met > 0.0), 1.0]),
    ("Damage taken in it", |run, key| [run.line(key).damage, run.line(key).met]),
    ("Wax burnt in it, s", |run, key| [run.line(key).wax, run.line(key).met]),
];

const OF_CHARMS: [EntryFigure; 5] = [
    ("Runs that offer it, %", |run, key| [percent(run.line(key).met > 0.0), 1.0]),
    ("Runs that take it, %", |run, key| [percent(run.line(key).is_held), 1.0]),
    ("In those: times it triggers", |run, key| if_held(run, key, [run.line(key).triggered, 1.0])),
    ("In those: damage it deals", |run, key| if_held(run, key, [run.line(key).dealt, 1.0])),
    ("In those: % of all damage dealt", |run, key| {
        if_held(run, key, [100.0 * run.line(key).dealt, run.total(|floor| floor.dealt)])
    }),
];

const OF_HAZARDS: [EntryFigure; 1] = [("Damage it costs a run", |run, key| [run.line(key).damage, 1.0])];

/// Empty for a kind that is not followed through a run.
pub fn of_entry(key: Key) -> &'static [EntryFigure] {
    match key.kind {
        "monster" => &OF_MONSTERS,
        "room" | "encounter" => &OF_ROOMS,
        "charm" => &OF_CHARMS,
        "trap" | "omen" | "terrain" => &OF_HAZARDS,
        _ => &[],
    }
}

fn percent(holds: bool) -> f64 {
    100.0 * f64::from(holds)
}

fn if_held(run: &Account, charm: Key, fraction: Fraction) -> Fraction {
    if run.line(charm).is_held { fraction } else { [0.0; 2] }
}

/// Deep floors cost more, so a run that dies early would look cheap if all of each run's floors counted.
fn on_shared_floors(run: &Account, other: &Account, of: fn(&Line) -> f64) -> Fraction {
    let shared = run.floors_finished.min(other.floors_finished);
    [run.floors[..shared].iter().map(of).sum(), shared as f64]
}
