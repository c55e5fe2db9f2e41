//! The table of what each monster costs.

use hollowdeep_balance::{Cost, Costs, Interval};

use super::table::Table;

pub fn method() -> Table {
    let notes = [
        "Damage is every point that strikes the hero, shields included. Burning and poison go to whoever's blow or \
         pool last gave them, and stay under their own names if neither did. The dark has a row of its own.",
        "Wax is what fights burn, in seconds, and what they would have burnt once the candle is out. Each tick's is \
         shared equally among the awake foes in sight, or among all that are awake if none is in sight. So the rows \
         add up to the whole, and a monster that is slow to die or hard to reach costs the most.",
        "An elite counts as its kind, and so does a monster that was summoned. A run that dies early meets fewer \
         monsters, so compare two monsters by \"each\". +/- is the 95% interval.",
    ];
    Table::of_notes("How costs are counted", notes.map(String::from).to_vec())
}

/// `before` adds the other folder's figures.
pub fn table(costs: &Costs, before: Option<&Costs>) -> Table {
    let before = before.filter(|before| before.runs > 0);
    let (damage, wax) = (|cost: &Cost| cost.damage.estimate, |cost: &Cost| cost.wax.estimate);
    let a_run = |mean: Interval| format!("{:.1} +/-{:4.1}", mean.estimate, mean.high - mean.estimate);
    let row = |cost: &Cost| {
        let columns = |mean: Interval, of: fn(&Cost) -> f64| {
            let share = format!("{:.1}%", 100.0 * mean.estimate / costs.total(of).max(f64::MIN_POSITIVE));
            let each = if cost.met > 0.0 { format!("{:.1}", mean.estimate / cost.met) } else { "-".into() };
            [a_run(mean), share, each]
        };
        let mut row = vec![cost.source.clone(), format!("{:.1}", cost.met)];
        row.extend(columns(cost.damage, damage).into_iter().chain(columns(cost.wax, wax)));
        row.push(format!("{:.1}%", cost.ended));
        row.extend(before.map(|before| match before.costs.iter().find(|old| old.source == cost.source) {
            Some(old) => format!("{:.1}, {:.1} s", damage(old), wax(old)),
            None => "-".into(),
        }));
        row
    };
    let sum = |of: fn(&Cost) -> f64| format!("{:.1}", costs.total(of));
    let mut total = vec!["all".into(), sum(|cost| cost.met)];
    total.extend([damage, wax].into_iter().flat_map(|of| [sum(of), "100%".into(), String::new()]));
    total.push(sum(|cost| cost.ended) + "%");
    total.extend(before.map(|before| format!("{:.1}, {:.1} s", before.total(damage), before.total(wax))));
    let mut headings =
        vec![" ", "met a run", "damage a run", "share", "each", "wax a run, s", "share", "each", "ends run"];
    headings.extend(before.map(|_| "a run, before"));
    Table {
        title: format!("What each monster costs in {}, over {} runs", costs.world, costs.runs),
        notes: Vec::new(),
        headings,
        rows: costs.costs.iter().map(row).chain([total]).collect(),
    }
}
