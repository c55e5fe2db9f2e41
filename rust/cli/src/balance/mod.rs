//! `hollowdeep balance`.

mod plot;
mod report;

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hollowdeep_balance::{BalanceSummary, Findings, Study, StudyPart, StudyPlan, Verdict};
use hollowdeep_content::ContentSource;
use hollowdeep_core::content::Content;
use miette::{IntoDiagnostic, Result, WrapErr, ensure};
use serde_json::json;

use crate::{content, output::Output};

/// Runs that an audit plays again.
const AUDITED_RUNS: usize = 300;
/// How often progress is told and saved.
const PULSE: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub struct BalanceArgs {
    /// What to play
    #[arg(long, value_delimiter = ',', value_parser = parts(), default_value = "bands,ladder,spending,choices,footwork")]
    parts: Vec<StudyPart>,
    /// Only this world
    #[arg(long)]
    world: Option<String>,
    /// Only this class
    #[arg(long)]
    class: Option<String>,
    /// Only gates whose name contains this
    #[arg(long, value_name = "TEXT")]
    gate: Option<String>,
    /// In `choices`, only this player, such as steady+scholar
    #[arg(long, value_name = "HANDS+HEAD")]
    player: Option<String>,
    /// At most this many seeds in a cell. What needs more is undecided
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
    /// Write a self-contained page of plots
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Play this content folder too, and plot it beside the first
    #[arg(long, value_name = "DIR", requires = "report")]
    against: Option<PathBuf>,
}

fn parts() -> impl TypedValueParser<Value = StudyPart> {
    let named =
        |text: String| StudyPart::ALL.into_iter().find(|(name, _)| *name == text).expect("a listed name").1;
    PossibleValuesParser::new(StudyPart::ALL.map(|(name, _)| name)).map(named)
}

impl BalanceArgs {
    fn study(&self, content: &Arc<Content>) -> Result<Study> {
        let plan = StudyPlan {
            parts: self.parts.clone(),
            world: self.world.as_deref().map(|id| content.find(id)).transpose().into_diagnostic()?,
            class: self.class.as_deref().map(|id| content.find(id)).transpose().into_diagnostic()?,
            most_seeds: self.seeds.map_or(usize::MAX, |seeds| seeds as usize),
            tuning: self.tuning,
        };
        let mut study = Study::new(content, plan);
        study.keep_gates(|name| self.gate.as_ref().is_none_or(|text| name.contains(text)));
        study.keep_players(|name| self.player.as_ref().is_none_or(|only| name == only));
        Ok(study)
    }
}

pub fn run(args: &BalanceArgs, content: &Arc<Content>, output: Output) -> Result<()> {
    let study = args.study(content)?;
    let other =
        |folder: &Path| args.study(&Arc::new(content::load(&ContentSource::Folder(folder.into()), output)?));
    let other = args.against.as_deref().map(other).transpose()?;
    let mut summary = args.summary.as_deref().map(read).transpose()?.unwrap_or_default();
    if let Some(key) = &args.audit {
        audit(&study, &summary, key)?;
    }
    let kept_in = args.summary.as_deref().filter(|_| args.audit.is_none());
    if kept_in.is_some() {
        study.prune(&mut summary);
    }
    let clock = Clock { began: Instant::now(), minutes: args.minutes };
    clock.play(&study, &mut summary, kept_in)?;
    let findings = Findings::of(&study, &summary);
    print(&findings, output)?;
    ensure!(findings != Findings::default(), "nothing was played: no gate matches, or there was no time");
    if let Some(path) = &args.report {
        // Cells that the other folder leaves alone are not played twice.
        let other = other
            .map(|other| clock.play(&other, &mut summary, None).map(|()| Findings::of(&other, &summary)));
        let against =
            args.against.as_deref().map(|folder| folder.display().to_string()).zip(other.transpose()?);
        write(path, &report::page(&findings, against.as_ref()))?;
    }
    let (fails, undecided) = (findings.count(Verdict::Fails), findings.count(Verdict::Undecided));
    ensure!(
        fails + undecided == 0,
        "of {} checks, {fails} fail and {undecided} are undecided",
        findings.checks.len()
    );
    Ok(())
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
    fn play(&self, study: &Study, summary: &mut BalanceSummary, kept_in: Option<&Path>) -> Result<()> {
        let save = |summary: &BalanceSummary| kept_in.map_or(Ok(()), |path| write(path, &summary.text()));
        let has_time =
            || self.minutes.is_none_or(|minutes| self.began.elapsed().as_secs() < u64::from(minutes) * 60);
        let (mut played, mut pulsed) = (0, Instant::now());
        save(summary)?;
        while has_time()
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

fn print(findings: &Findings, output: Output) -> Result<()> {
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
    for check in &findings.checks {
        output.emit(check, || {
            format!("{:10}{} ({})", report::word(check.verdict), check.check, check.detail)
        })?;
    }
    Ok(())
}
