//! `balance --against`: what an edit did, in plain words.

use std::time::{Duration, Instant};

use hollowdeep_balance::{
    Change, ChangeKind, Comparison, Difference, EntryComparison, Interval, MOST_TRIALS, Signal,
    WorldComparison,
};
use miette::Result;
use serde_json::json;

use super::{
    Clock, Printer, costs,
    in_short::InShort,
    table::{Table, places},
};
use crate::output::progress;

/// Of one entry's changed fields, the text shows this many. `--json` has them all.
const FIELDS_SHOWN: usize = 8;
const TELL_EVERY: Duration = Duration::from_secs(8);

/// Prints each part as soon as it is known.
pub fn compare(comparison: &Comparison, player: &str, clock: &Clock, printer: &mut Printer) -> Result<()> {
    let (worlds, charms) = (comparison.worlds(), comparison.edited_charms());
    let notes = cautions(comparison, player, !worlds.is_empty());
    printer
        .show(&json!({ "changes": comparison.changes, "notes": notes }), [changes(&comparison.changes)])?;
    printer.show_text((!notes.is_empty()).then(|| Table::of_notes("Note", notes)))?;
    if worlds.is_empty() {
        return Ok(());
    }
    let mut in_short = InShort::default();
    for (world, classes) in &worlds {
        let pairs = comparison.seeds(classes.len()) * classes.len();
        eprintln!("\nPlaying {pairs} pairs of runs in {world}...");
        let bar = progress(pairs as u64);
        let mut told_at = Instant::now();
        let played = comparison.play(*world, classes, |more| {
            bar.inc(more as u64);
            // The editor's panel is no terminal, and so gets no bar.
            if bar.is_hidden() && told_at.elapsed() >= TELL_EVERY {
                told_at = Instant::now();
                let left = bar.elapsed().as_secs() * (pairs as u64).saturating_sub(bar.position())
                    / bar.position().max(1);
                eprintln!("  {} of {pairs}; about {left} s to go in {world}", bar.position());
            }
            clock.has_time()
        });
        bar.finish_and_clear();
        let costs = costs::table(&played.costs_after, Some(&played.costs_before));
        printer.show(&played, [of_world(&played, player), costs])?;
        in_short.add_world(&played, player);
    }
    if (1..=MOST_TRIALS).contains(&charms.len()) && clock.has_time() {
        let trials: Vec<_> = charms.iter().map(|&charm| comparison.trial(charm)).collect();
        printer.show(&json!({ "trials": trials }), [of_trials(&trials)])?;
        for trial in &trials {
            in_short.add_trial(trial);
        }
    }
    printer.show_text([costs::method(), reading()])?;
    printer.conclude(in_short.table())
}

fn cautions(comparison: &Comparison, player: &str, is_played: bool) -> Vec<String> {
    let (mut notes, charms) = (Vec::new(), comparison.edited_charms());
    let unreached: Vec<_> = comparison.unreached().iter().map(ToString::to_string).collect();
    if !unreached.is_empty() {
        notes.push(format!(
            "No run here can meet {}. A monster, a room or an encounter counts once a world leads to it, as a world's \
             `monsters`, `rooms` and `encounters` do. These runs swear no vows, and buy nothing in the Haven.",
            unreached.join(", ")
        ));
    }
    if !is_played {
        notes.push("Every run that was asked for would go exactly as before, so none was played.".into());
    } else if charms.len() > MOST_TRIALS {
        notes.push(format!(
            "With over {MOST_TRIALS} charms edited, none is tried alone: `--parts worth` tries all."
        ));
    }
    if is_played && player.ends_with("+scholar") && !charms.is_empty() {
        notes.push(
            "`scholar` picks from a table that was fitted before this edit, so it takes a new charm for an average \
             one, and a changed one for what it was. To teach it, run `hollowdeep fit --out scholar.txt`, and add \
             `--scholar scholar.txt` here. The usual player, `band`, goes by the cards, and needs no teaching."
                .into(),
        );
    }
    notes
}

fn changes(changes: &[Change]) -> Table {
    let mut rows = Vec::new();
    for Change { entry, change, place, fields } in changes {
        let word = match change {
            ChangeKind::New => "new",
            ChangeKind::Changed => "changed",
            ChangeKind::Removed => "removed",
            ChangeKind::Reworded => "reworded",
        };
        rows.push(vec![word.into(), entry.to_string(), place.clone()]);
        let more = fields.len().checked_sub(FIELDS_SHOWN).filter(|&more| more > 0);
        let shown =
            fields.iter().take(FIELDS_SHOWN).cloned().chain(more.map(|more| format!("and {more} more")));
        rows.extend(shown.map(|field| vec![String::new(), String::new(), format!("  {field}")]));
    }
    let notes =
        Vec::from_iter(changes.is_empty().then(|| "Nothing: both folders hold the same entries.".into()));
    Table { title: "What changed".into(), notes, headings: vec![" "; 3], rows }
}

fn of_world(played: &WorldComparison, player: &str) -> Table {
    let classes: Vec<_> = played.classes.iter().map(ToString::to_string).collect();
    let mut notes =
        vec![format!("The bot {player} played {} seeds as each of: {}.", played.seeds, classes.join(", "))];
    if played.stalls != [0, 0] {
        let [before, after] = played.stalls;
        notes.push(format!("It got stuck in {before} runs before and {after} after. They count as lost."));
    }
    if played.entries.iter().any(|entry| entry.entry.kind == "charm") {
        notes.push("A charm's damage is what its triggers deal. What it adds to other blows shows in its trial, below.".into());
    }
    let mut rows: Vec<_> = played.figures.iter().map(|figure| row("", figure, classes.len())).collect();
    rows.extend(played.entries.iter().flat_map(|entry| entry_rows(entry, classes.len())));
    Table { title: format!("What it did in {}", played.world), notes, headings: HEADINGS.to_vec(), rows }
}

fn of_trials(trials: &[EntryComparison]) -> Table {
    let note = "Few runs take any one charm, so it hardly moves the wins. Here one build plays the first world's \
                second act with the charm and without. It is handed over, so no bot has to know it. The median \
                charm saves about 13%; one that only protects the hero saves none.";
    Table {
        title: "Each charm, tried alone".into(),
        notes: vec![note.into()],
        headings: HEADINGS.to_vec(),
        rows: trials.iter().flat_map(|trial| entry_rows(trial, 1)).collect(),
    }
}

const HEADINGS: [&str; 6] = [" ", "before", "after", "difference", "95% interval ", " "];

fn entry_rows(entry: &EntryComparison, classes: usize) -> Vec<Vec<String>> {
    let mut name = vec![String::new(); HEADINGS.len()];
    name[0] = entry.entry.to_string();
    [name].into_iter().chain(entry.figures.iter().map(|figure| row("  ", figure, classes))).collect()
}

fn row(indent: &str, figure: &Difference, classes: usize) -> Vec<String> {
    let places = places(figure.before.or(figure.after).map_or(0.0, |side| side.estimate));
    let side = |side: Option<Interval>| side.map_or("-".into(), |side| format!("{:.places$}", side.estimate));
    let (difference, interval) = match (figure.signal, figure.difference, figure.after) {
        (Signal::Same, ..) => ("0".into(), String::new()),
        (_, Some(Interval { estimate, .. }), _) if figure.pairs < 2 => {
            (format!("{estimate:+.places$}"), String::new())
        }
        (_, Some(Interval { estimate, low, high }), _) => {
            (format!("{estimate:+.places$}"), format!("{low:+.places$} to {high:+.places$}"))
        }
        (_, None, Some(Interval { low, high, .. })) if low < high => {
            let most = if figure.figure.contains('%') { 100.0 } else { f64::MAX };
            ("-".into(), format!("after: {:.places$} to {:.places$}", low.max(0.0), high.min(most)))
        }
        (_, None, _) => ("-".into(), String::new()),
    };
    let settle = seeds_to_settle(figure, classes);
    let word = match (figure.signal, settle) {
        (Signal::Real, _) => "REAL".into(),
        (Signal::Same, _) => "the same in every pair".into(),
        (Signal::OneSided, _) => String::new(),
        (Signal::Noise, Some(seeds)) => format!("noise; --seeds {seeds} would settle it"),
        (Signal::Noise, None) => "noise; too small to settle".into(),
        (Signal::TooFew, Some(seeds)) => format!("too few to tell; try --seeds {seeds}"),
        (Signal::TooFew, None) => "too rare to tell".into(),
    };
    vec![
        format!("{indent}{}", figure.figure),
        side(figure.before),
        side(figure.after),
        difference,
        interval,
        word,
    ]
}

/// Rounded up to two figures.
pub(super) fn seeds_to_settle(figure: &Difference, classes: usize) -> Option<usize> {
    let seeds = figure.pairs_to_settle?.div_ceil(classes).max(1);
    Some(seeds.next_multiple_of(10_usize.pow(seeds.ilog10().saturating_sub(1))))
}

fn reading() -> Table {
    let note = "Each seed is played twice, before and after. A difference is REAL if its interval leaves out 0; by \
                chance, one line in twenty that did not move will say so too. Noise means that these runs cannot tell, \
                and that the true difference is likely within the interval. Damage and wax a floor count only the \
                floors that both runs of a pair finished.";
    Table::of_notes("How to read a difference", vec![note.into()])
}
