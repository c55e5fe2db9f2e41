//! `balance --against`: what an edit did, in plain words.

use hollowdeep_balance::{
    Change, ChangeKind, Comparison, Difference, EntryComparison, Interval, MOST_TRIALS, Signal,
    WorldComparison,
};
use miette::Result;
use serde_json::json;

use super::{
    Clock, Printer, costs,
    table::{Table, number, places},
};
use crate::output::progress;

/// Of one entry's changed fields, the text shows this many. `--json` has them all.
const FIELDS_SHOWN: usize = 8;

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
    let mut verdicts = Vec::new();
    for (world, classes) in &worlds {
        let pairs = comparison.seeds(classes.len()) * classes.len();
        eprintln!("\nPlaying {pairs} pairs of runs in {world}...");
        let bar = progress(pairs as u64);
        let played = comparison.play(*world, classes, |more| {
            bar.inc(more as u64);
            clock.has_time()
        });
        bar.finish_and_clear();
        let costs = costs::table(&played.costs_after, Some(&played.costs_before));
        printer.show(&played, [of_world(&played, player), costs])?;
        verdicts.extend(in_short(&played));
        verdicts.extend(played.entries.iter().filter_map(|entry| of_new_entry(entry, &played)));
    }
    if (1..=MOST_TRIALS).contains(&charms.len()) && clock.has_time() {
        let trials: Vec<_> = charms.iter().map(|&charm| comparison.trial(charm)).collect();
        printer.show(&json!({ "trials": trials }), [of_trials(&trials)])?;
        verdicts.extend(trials.iter().filter_map(of_trial));
    }
    printer.show_text([costs::method(), reading()])?;
    printer.conclude(Table::of_notes("In short", verdicts))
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
fn seeds_to_settle(figure: &Difference, classes: usize) -> Option<usize> {
    let seeds = figure.pairs_to_settle?.div_ceil(classes).max(1);
    Some(seeds.next_multiple_of(10_usize.pow(seeds.ilog10().saturating_sub(1))))
}

fn in_short(played: &WorldComparison) -> Option<String> {
    let ((wins, others), classes) = (played.figures.split_first()?, played.classes.len());
    let (world, after) = (played.world, wins.after?.estimate);
    let (Some(before), Some(Interval { estimate, low, high })) = (wins.before, wins.difference) else {
        let names: Vec<_> = played.classes.iter().map(ToString::to_string).collect();
        let names = names.join(", ");
        return Some(format!(
            "{world}, as {names}: the bot wins {after:.1}% of its runs. There is no \"before\"."
        ));
    };
    let mut text =
        format!("{world}: the bot won {:.1}% of its runs before, and {after:.1}% after. ", before.estimate);
    let range = format!("{estimate:+.1} points ({low:+.1} to {high:+.1})");
    text += &match wins.signal {
        Signal::Real if estimate < 0.0 => format!("It is harder: {range} is more than noise."),
        Signal::Real => format!("It is easier: {range} is more than noise."),
        Signal::Noise => format!("The difference, {range}, may be noise."),
        Signal::Same => format!("None of the {} pairs turned from a win to a loss, or back.", wins.pairs),
        Signal::TooFew | Signal::OneSided => "Too few runs ended otherwise to tell it from noise.".into(),
    };
    if let Some(seeds) = seeds_to_settle(wins, classes) {
        let more = 2 * (seeds - played.seeds) * classes;
        text +=
            &format!(" If it is that large, about {more} more runs would show it: add `--seeds {seeds}`.");
    }
    for figure in others.iter().filter(|figure| figure.signal == Signal::Real) {
        let [before, after] = [figure.before?, figure.after?].map(|side| number(side.estimate));
        text += &format!(" {}: {before} before and {after} after, which is real.", figure.figure);
    }
    Some(text)
}

fn of_new_entry(entry: &EntryComparison, played: &WorldComparison) -> Option<String> {
    let told = |figure: &Difference| Some(format!("{}: {}.", figure.figure, number(figure.after?.estimate)));
    let figures: Vec<_> = entry.figures.iter().filter_map(told).collect();
    let is_new = entry.figures.iter().all(|figure| figure.before.is_none());
    is_new.then(|| format!("{} is new in {}. {}", entry.entry, played.world, figures.join(" ")))
}

fn of_trial(trial: &EntryComparison) -> Option<String> {
    let saved = trial.figures.first()?;
    let verdict = match saved.signal {
        Signal::Real => "the difference is real",
        Signal::Same => "no pair differed",
        Signal::Noise | Signal::TooFew | Signal::OneSided => "the difference may be noise",
    };
    let (before, after) = (saved.before?.estimate, saved.after?.estimate);
    Some(format!(
        "{}: one rank saves {after:.1}% of the wax, against {before:.1}% before; {verdict}.",
        trial.entry
    ))
}

fn reading() -> Table {
    let note = "Each seed is played twice, before and after. A difference is REAL if its interval leaves out 0; by \
                chance, one line in twenty that did not move will say so too. Noise means that these runs cannot tell, \
                and that the true difference is likely within the interval. Damage and wax a floor count only the \
                floors that both runs of a pair finished.";
    Table::of_notes("How to read a difference", vec![note.into()])
}
