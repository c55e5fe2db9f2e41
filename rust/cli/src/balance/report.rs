//! The report: one page that needs no other file, no script and no network.

use std::{collections::BTreeSet, ops::RangeInclusive};

use hollowdeep_balance::{BOSS_BEATEN, COMPLETION, Findings, Topic, Verdict};

use super::{
    plot::{self, escape},
    table::Table,
};

const HEAD: &str = r#"<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Hollowdeep balance</title>
<style>
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: #222; background: #fff }
h2 { margin: 2.5rem 0 0 } svg { width: 100%; font-size: 12px } td { padding-right: 1rem; vertical-align: top }
.grid { stroke: #ddd } .zero { stroke: #666 } .wanted { fill: #e3f1e0 } .FAILS, .undecided { color: #b3261e; font-weight: bold }
.series0 { color: #1f5fa8 } .series1 { color: #b85c00 } g { fill: currentColor } g path { stroke: currentColor; stroke-width: 2 }
.figures { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums } .figures tr:nth-child(even) { background: #f4f4f4 }
.figures td, .figures th { padding: 0 .5rem } .number { text-align: right; white-space: nowrap } .words { text-align: left; white-space: pre-wrap }
</style>
<h1>Hollowdeep balance</h1>
"#;

pub struct Caption {
    pub title: &'static str,
    legend: &'static str,
    wanted: Option<RangeInclusive<f64>>,
}

pub fn caption(topic: Topic) -> Caption {
    let (title, legend) = match topic {
        Topic::Completion => (
            "Completion",
            "Percent of band's runs won in expected gear, with 95% intervals. The band is shaded.",
        ),
        Topic::Bosses => (
            "Bosses",
            "Percent of those who reach each boss who beat it, with 95% intervals. The band is shaded.",
        ),
        Topic::Floors => {
            ("Where runs are lost", "Percent of all runs, with 95% intervals. Boss floors are counted.")
        }
        Topic::Causes => {
            ("To what runs are lost", "Percent of a world's deaths, by the last blow, with 95% intervals.")
        }
        Topic::Length => {
            ("Run length", "Minutes in which time runs: the median, from the 5th to the 95th percentile.")
        }
        Topic::Purchases => (
            "What purchases add",
            "Points of completion on paired seeds, with 95% intervals that take no account of early stopping.",
        ),
        Topic::Heads => (
            "Hands and heads",
            "Percent of runs won, pooled over classes unless one is named, with 95% intervals.",
        ),
        Topic::Schools => ("The largest school", "Percent of steady+scholar's wins, with 95% intervals."),
        Topic::Taken => (
            "How often each charm is taken",
            "Percent of its cards that steady+scholar takes, with 95% intervals.",
        ),
        Topic::Footwork => (
            "What footwork saves",
            "Percent of the second act's fighting time, for a build of one school, against plain footwork, with 95% intervals.",
        ),
        Topic::SchoolWorth => (
            "What each school is worth",
            "Percent of the second act's wax that a first act's draft of it saves, against no charms, with 95% intervals.",
        ),
        Topic::DuoWorth => (
            "What each duo is worth",
            "Percent of the second act's wax that it saves a build of its two schools, with 95% intervals.",
        ),
        Topic::CharmWorth => (
            "What each charm is worth",
            "Percent of the second act's wax that its first rank saves a build of its school, with 95% intervals.",
        ),
        Topic::Bots => ("Other bots", "Percent of runs won, pooled over classes, with 95% intervals."),
        Topic::Planner => {
            ("The world or the bot?", "Points of completion above the usual planner's, with 95% intervals.")
        }
        Topic::Campaign => ("The campaign, in runs", "The median, from the 10th to the 90th percentile."),
        Topic::Rungs => ("The ladder", "Percent of runs won with everything bought, with 95% intervals."),
        Topic::Callings => ("Callings", "Percent of runs won in all worlds, with 95% intervals."),
    };
    let wanted = match topic {
        Topic::Completion => Some(COMPLETION),
        Topic::Bosses => Some(BOSS_BEATEN),
        _ => None,
    };
    Caption { title, legend, wanted }
}

pub fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Holds => "holds",
        Verdict::Fails => "FAILS",
        Verdict::Undecided => "undecided",
    }
}

pub fn sample_note(findings: &Findings) -> String {
    format!(
        "This is a sample, so {} of its {} checks are not judged: they need more seeds. Leave out --seeds to judge them.",
        findings.count(Verdict::Undecided),
        findings.checks.len()
    )
}

fn checks(name: &str, nth: usize, findings: &Findings, is_sample: bool) -> String {
    let is_judged = |verdict| !is_sample || verdict != Verdict::Undecided;
    let table = |holding: bool| {
        let judged = findings.checks.iter().filter(|check| is_judged(check.verdict));
        let checks = judged.filter(|check| (check.verdict == Verdict::Holds) == holding);
        let rows = checks.map(|check| {
            let (word, name, detail) = (word(check.verdict), escape(&check.check), escape(&check.detail));
            format!("<tr><td class=\"{word}\">{word}<td>{name}<td>{detail}\n")
        });
        format!("<table>{}</table>", rows.collect::<String>())
    };
    let notes: String = findings.notes.iter().map(|note| format!("<li>{}\n", escape(note))).collect();
    let standing = match findings.checks.iter().all(|check| is_judged(check.verdict)) {
        true => format!("{} of {} checks hold</h2>", findings.count(Verdict::Holds), findings.checks.len()),
        false => format!("a sample</h2><p>{}</p>", sample_note(findings)),
    };
    format!(
        "<h2 class=\"series{nth}\">{}: {standing}{}\
         <details><summary>Checks that hold, and notes</summary>{}<ul>{notes}</ul></details>\n",
        escape(name),
        table(false),
        table(true),
    )
}

/// `sides` has each content folder's name and findings.
pub fn page(tables: &[Table], sides: &[(String, Findings)], is_sample: bool) -> String {
    let mut page = HEAD.to_owned();
    page.extend(
        sides.iter().enumerate().map(|(nth, (name, findings))| checks(name, nth, findings, is_sample)),
    );
    page.extend(tables.iter().map(Table::html));
    let topics: BTreeSet<_> =
        sides.iter().flat_map(|(_, side)| &side.measures).map(|measure| measure.topic).collect();
    for topic in topics {
        let Caption { title, legend, wanted } = caption(topic);
        let on_topic =
            sides.iter().map(|(_, side)| side.measures.iter().filter(|m| m.topic == topic).collect());
        page += &format!(
            "<h2>{title}</h2><p>{legend}</p>{}",
            plot::intervals(&on_topic.collect::<Vec<_>>(), wanted)
        );
    }
    page + "</html>\n"
}
