//! `hollowdeep balance`.

mod against;
mod baseline;
mod costs;
mod in_short;
mod plot;
mod report;
mod table;

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hollowdeep_balance::{BalanceSummary, Comparison, Costs, Findings, Study, StudyPart, StudyPlan, Verdict};
use hollowdeep_content::ContentSource;
use hollowdeep_core::content::Content;
use miette::{IntoDiagnostic, Result, WrapErr, ensure};
use serde::Serialize;
use serde_json::json;

use self::table::Table;
use crate::{content, output::Output};

/// Runs that an audit plays again.
const AUDITED_RUNS: usize = 300;
/// How often progress is told and saved.
const PULSE: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub struct BalanceArgs {
    /// Say what your edits did, against this content folder or else the project's baseline/
    #[arg(long, value_name = "DIR")]
    against: Option<Option<PathBuf>>,
    /// Copy the content to baseline/, and play nothing. An earlier baseline is moved aside
    #[arg(long, conflicts_with_all = ["against", "parts", "report", "summary"])]
    keep_baseline: bool,
    /// What to play and judge [default: bands,ladder,spending,choices,footwork; with --against, none]
    #[arg(long, value_delimiter = ',', value_parser = parts())]
    parts: Option<Vec<StudyPart>>,
    /// Only this world
    #[arg(long)]
    world: Option<String>,
    /// Only this class
    #[arg(long)]
    class: Option<String>,
    /// Only gates whose name contains this
    #[arg(long, value_name = "TEXT")]
    gate: Option<String>,
    /// In `choices`, only this player, such as steady+scholar. With --against, who plays in place of band
    #[arg(long, value_name = "HANDS+HEAD")]
    player: Option<String>,
    /// A sample: this many seeds for each class in each world. A check that needs more is not judged
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    seeds: Option<u32>,
    /// Play the tuning seeds, which no committed gate or band is judged on
    #[arg(long)]
    tuning: bool,
    /// Start no more runs after this long. With --summary, the same command goes on from there
    #[arg(long, value_name = "N")]
    minutes: Option<u32>,
    /// Take fresh results from this file, keep new ones in it, and drop its stale ones
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
    /// Play again a sample of the summary's runs, picked by this text, and leave the file as it is
    #[arg(long, value_name = "KEY", requires = "summary")]
    audit: Option<String>,
    /// Write a self-contained page of tables and plots
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
}

fn parts() -> impl TypedValueParser<Value = StudyPart> {
    let named =
        |text: String| StudyPart::ALL.into_iter().find(|(name, _)| *name == text).expect("a listed name").1;
    PossibleValuesParser::new(StudyPart::ALL.map(|(name, _)| name)).map(named)
}

impl BalanceArgs {
    fn plan(&self, content: &Content) -> Result<StudyPlan> {
        Ok(StudyPlan {
            parts: self.parts.clone().unwrap_or(StudyPart::CI.to_vec()),
            world: self.world.as_deref().map(|id| content.find(id)).transpose().into_diagnostic()?,
            class: self.class.as_deref().map(|id| content.find(id)).transpose().into_diagnostic()?,
            most_seeds: self.seeds.map_or(usize::MAX, |seeds| seeds as usize),
            tuning: self.tuning,
        })
    }

    fn study(&self, content: &Arc<Content>) -> Result<Study> {
        let mut study = Study::new(content, self.plan(content)?);
        study.keep_gates(|name| self.gate.as_ref().is_none_or(|text| name.contains(text)));
        study.keep_players(|name| self.player.as_ref().is_none_or(|only| name == only));
        Ok(study)
    }

    fn asks_for_a_study(&self) -> bool {
        self.against.is_none() || self.parts.is_some() || self.summary.is_some() || self.gate.is_some()
    }
}

/// The content that an edit is compared with.
struct Before {
    name: String,
    content: Arc<Content>,
}

impl Before {
    fn load(folder: Option<&PathBuf>, output: Output) -> Result<Self> {
        let source = ContentSource::Folder(folder.cloned().map_or_else(baseline::find, Ok)?);
        let content =
            content::load(&source, output).wrap_err_with(|| format!("cannot compare with {source}"))?;
        Ok(Self { name: source.to_string(), content: Arc::new(content) })
    }
}

pub fn run(args: &BalanceArgs, source: &ContentSource, output: Output) -> Result<()> {
    let content = Arc::new(content::load(source, output)?);
    if args.keep_baseline {
        return baseline::keep(source, output);
    }
    let plan = args.plan(&content)?;
    let before = args.against.as_ref().map(|folder| Before::load(folder.as_ref(), output)).transpose()?;
    if let Some(folder) = args.report.as_deref().and_then(Path::parent).filter(|&folder| folder != "") {
        ensure!(folder.is_dir(), "cannot write the report: there is no folder {}", folder.display());
    }
    let clock = Clock { began: Instant::now(), minutes: args.minutes };
    let mut printer = Printer { output, tables: Vec::new() };
    let sides = match args.asks_for_a_study() {
        true => play_study(args, &content, before.as_ref(), &clock)?,
        false => Vec::new(),
    };
    if let Some((_, findings)) = sides.first() {
        print(findings, plan.is_sample(), output)?;
    }
    if let Some(before) = &before {
        let player = args.player.as_deref().unwrap_or("band");
        hollowdeep_bots::by_name(player, 0).into_diagnostic()?;
        let folders = vec![format!("Before: {}", before.name), format!("After: {source}")];
        printer.show_text([Table::of_notes("Comparing", folders)])?;
        let comparison = Comparison::new(&before.content, &content, &plan, player);
        against::compare(&comparison, player, &clock, &mut printer)?;
    } else if plan.parts.contains(&StudyPart::Bands) && clock.has_time() {
        for world in plan.worlds(&content) {
            let costs = Costs::of_world(&content, &plan, world);
            printer.show(&costs, [costs::table(&costs, None)])?;
        }
        printer.show_text([costs::method()])?;
    }
    if let Some(path) = &args.report {
        write(path, &report::page(&printer.tables, &sides, plan.is_sample()))?;
        eprintln!("The report is {}", path.display());
    }
    sides.first().map_or(Ok(()), |(_, findings)| judge(findings, plan.is_sample()))
}

/// The findings of this content, and then those of the other folder if the report will plot them.
fn play_study(
    args: &BalanceArgs,
    content: &Arc<Content>,
    before: Option<&Before>,
    clock: &Clock,
) -> Result<Vec<(String, Findings)>> {
    let study = args.study(content)?;
    let plotted = before.filter(|_| args.report.is_some());
    let other = plotted.map(|before| args.study(&before.content)).transpose()?;
    let mut summary = args.summary.as_deref().map(read).transpose()?.unwrap_or_default();
    if let Some(key) = &args.audit {
        audit(&study, &summary, key)?;
    }
    let kept_in = args.summary.as_deref().filter(|_| args.audit.is_none());
    if kept_in.is_some() {
        study.prune(&mut summary);
    }
    clock.play(&study, &mut summary, kept_in)?;
    let findings = Findings::of(&study, &summary);
    ensure!(findings != Findings::default(), "nothing was played: no gate matches, or there was no time");
    let mut sides = vec![("This content".to_owned(), findings)];
    if let Some((before, other)) = plotted.zip(other) {
        // Cells that the other folder leaves alone are not played twice.
        clock.play(&other, &mut summary, None)?;
        sides.push((before.name.clone(), Findings::of(&other, &summary)));
    }
    Ok(sides)
}

/// Undecided is no pass, but whoever asks for a sample asks for no verdict.
fn judge(findings: &Findings, is_sample: bool) -> Result<()> {
    let (fails, undecided) = (findings.count(Verdict::Fails), findings.count(Verdict::Undecided));
    let all = findings.checks.len();
    ensure!(
        is_sample || fails + undecided == 0,
        "of {all} checks, {fails} fail and {undecided} are undecided"
    );
    ensure!(fails == 0, "of {all} checks, {fails} fail");
    Ok(())
}

/// Prints tables, and keeps them for the report.
struct Printer {
    output: Output,
    tables: Vec<Table>,
}

impl Printer {
    /// One result: as JSON, or as its tables.
    fn show(&mut self, value: &impl Serialize, tables: impl IntoIterator<Item = Table>) -> Result<()> {
        let shown = self.tables.len();
        self.tables.extend(tables);
        self.output
            .emit(value, || self.tables[shown..].iter().map(Table::text).collect::<Vec<_>>().join("\n"))
    }

    /// Explanations, which JSON goes without.
    fn show_text(&mut self, tables: impl IntoIterator<Item = Table>) -> Result<()> {
        for table in tables {
            if !self.output.json {
                self.output.emit(&(), || table.text())?;
            }
            self.tables.push(table);
        }
        Ok(())
    }

    /// Last in a terminal and first on the page, since that is where each is read from.
    fn conclude(&mut self, table: Table) -> Result<()> {
        self.show_text([table])?;
        self.tables.rotate_right(1);
        Ok(())
    }
}

fn audit(study: &Study, summary: &BalanceSummary, key: &str) -> Result<()> {
    let advice = "the summary is wrong: if rules or a bot changed, raise RULES_VERSION or the bot's version";
    let replayed = study.audit(summary, key, AUDITED_RUNS).into_diagnostic().wrap_err(advice)?;
    eprintln!("{replayed} runs of the summary were played again, and agree");
    if !study.is_complete(summary) {
        eprintln!("the summary is stale, so what it lacks is played now; `cargo xtask balance` renews it");
    }
    Ok(())
}

struct Clock {
    began: Instant,
    minutes: Option<u32>,
}

impl Clock {
    fn has_time(&self) -> bool {
        self.minutes.is_none_or(|minutes| self.began.elapsed().as_secs() < u64::from(minutes) * 60)
    }

    fn play(&self, study: &Study, summary: &mut BalanceSummary, kept_in: Option<&Path>) -> Result<()> {
        let save = |summary: &BalanceSummary| kept_in.map_or(Ok(()), |path| write(path, &summary.text()));
        let (mut played, mut pulsed) = (0, Instant::now());
        save(summary)?;
        while self.has_time()
            && let more @ 1.. = study.advance(summary)
        {
            played += more;
            if pulsed.elapsed() >= PULSE {
                eprintln!("{played} played in {} s", self.began.elapsed().as_secs());
                pulsed = Instant::now();
                save(summary)?;
            }
        }
        save(summary)
    }
}

/// A file that is not there yet is an empty summary.
fn read(path: &Path) -> Result<BalanceSummary> {
    let summary = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(BalanceSummary::default()),
        text => text.into_diagnostic().and_then(|text| BalanceSummary::parse(&text).into_diagnostic()),
    };
    summary.wrap_err_with(|| format!("cannot read the summary {}", path.display()))
}

/// By way of a second file, so that an interruption leaves the old one whole.
fn write(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_added_extension("new");
    let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, path));
    written.into_diagnostic().wrap_err_with(|| format!("cannot write {}", path.display()))
}

fn print(findings: &Findings, is_sample: bool, output: Output) -> Result<()> {
    let mut topic = None;
    for measure in &findings.measures {
        let is_first = topic.replace(measure.topic) != Some(measure.topic);
        let heading =
            if is_first { format!("\n{}\n", report::caption(measure.topic).title) } else { String::new() };
        output.emit(measure, || format!("{heading}  {:58} {}", measure.label, plot::figures(measure)))?;
    }
    for note in &findings.notes {
        output.emit(&json!({ "note": note }), || note.clone())?;
    }
    let is_shown = |verdict| output.json || !is_sample || verdict != Verdict::Undecided;
    for check in findings.checks.iter().filter(|check| is_shown(check.verdict)) {
        output.emit(check, || {
            format!("{:10}{} ({})", report::word(check.verdict), check.check, check.detail)
        })?;
    }
    if is_sample && findings.count(Verdict::Undecided) > 0 {
        let note = report::sample_note(findings);
        output.emit(&json!({ "note": note }), || format!("\n{note}"))?;
    }
    Ok(())
}
