//! The end of a comparison: what is new, and last of all a verdict for each world.

use std::collections::BTreeSet;

use hollowdeep_balance::{COMPLETION, Difference, EntryComparison, Interval, Signal, WorldComparison};
use hollowdeep_core::content::Key;

use super::{
    against::seeds_to_settle,
    table::{Table, number},
};

#[derive(Default)]
pub struct InShort {
    worlds: Vec<String>,
    entries: Vec<String>,
    /// A new charm is in every world, and is told of in the first.
    told: BTreeSet<Key>,
}

impl InShort {
    pub fn add_world(&mut self, played: &WorldComparison, player: &str) {
        self.worlds.extend(of_world(played, player).unwrap_or_default());
        for EntryComparison { entry, figures } in &played.entries {
            if figures.iter().all(|figure| figure.before.is_none()) && self.told.insert(*entry) {
                self.entries.push(format!("{entry} is new. In {}:", played.world));
                let told = |figure: &Difference| {
                    Some(format!("  {}: {}", figure.figure, number(figure.after?.estimate)))
                };
                self.entries.extend(figures.iter().filter_map(told));
            }
        }
    }

    pub fn add_trial(&mut self, trial: &EntryComparison) {
        let Some(saved) = trial.figures.first() else { return };
        let (Some(before), Some(after)) = (saved.before, saved.after) else { return };
        let doubt = if saved.signal == Signal::Real { "" } else { ", which may be noise" };
        self.entries.push(format!(
            "{}, tried alone, saves {:.1}% of the wax, against {:.1}% before{doubt}. The median charm saves about 13%.",
            trial.entry, after.estimate, before.estimate
        ));
    }

    pub fn table(self) -> Table {
        let rows = self.entries.into_iter().chain(self.worlds).map(|line| vec![line]).collect();
        Table { title: "In short".into(), notes: Vec::new(), headings: vec![" "], rows }
    }
}

fn of_world(played: &WorldComparison, player: &str) -> Option<Vec<String>> {
    let ((wins, others), world) = (played.figures.split_first()?, played.world);
    let after = wins.after?.estimate;
    let (Some(before), Some(Interval { estimate, low, high })) = (wins.before, wins.difference) else {
        let classes: Vec<_> = played.classes.iter().map(ToString::to_string).collect();
        let classes = classes.join(", ");
        return Some(vec![format!(
            "{world}, as {classes}: the bot wins {after:.1}% of its runs. There is no \"before\"."
        )]);
    };
    let range = format!("{estimate:+.1} points ({low:+.1} to {high:+.1})");
    let certainty = match wins.signal {
        Signal::Real => format!("{range} is more than noise"),
        Signal::Noise => format!("{range} may be noise"),
        Signal::Same => "no run ended otherwise".into(),
        Signal::TooFew | Signal::OneSided => "too few runs ended otherwise to tell".into(),
    };
    let mut lines = vec![
        format!("{world}: {}", verdict(wins, others.first()?)),
        format!("  The bot won {:.1}% before and {after:.1}% after; {certainty}.", before.estimate),
    ];
    for figure in others.iter().filter(|figure| figure.signal == Signal::Real) {
        let [before, after] = [figure.before?, figure.after?].map(|side| number(side.estimate));
        lines.push(format!("  {}: {before} before and {after} after, which is real.", figure.figure));
    }
    if player == "band" {
        let (least, most, wins) = (*COMPLETION.start(), *COMPLETION.end(), wins.after?);
        let place = match wins {
            Interval { low, high, .. } if high < least || low > most => "OUTSIDE",
            _ if COMPLETION.contains(&after) => "inside",
            _ => "perhaps outside",
        };
        lines.insert(2, format!("  That is {place} the {least} to {most}% that the game is tuned for."));
    }
    if let Some(seeds) = seeds_to_settle(wins, played.classes.len()) {
        lines.push(format!("  A difference in wins of that size takes --seeds {seeds} to show."));
    }
    Some(lines)
}

/// Floors finished show a smaller change than wins do.
fn verdict(wins: &Difference, floors: &Difference) -> &'static str {
    let has_risen =
        |figure: &Difference| figure.difference.is_some_and(|difference| difference.estimate > 0.0);
    match (wins.signal, floors.signal) {
        (Signal::Real, _) if has_risen(wins) => "EASIER",
        (Signal::Real, _) => "HARDER",
        (_, Signal::Real) if has_risen(floors) => "A LITTLE EASIER",
        (_, Signal::Real) => "A LITTLE HARDER",
        _ => "NO CLEAR CHANGE",
    }
}
