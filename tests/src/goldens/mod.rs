//! Goldens: recorded runs and floors on a frozen copy of the content, so that only code can change them.

mod trace;

use std::sync::Arc;

use hollowdeep_content::{ContentError, ContentSource};
use hollowdeep_core::{
    codec::Hash,
    content::{Content, Faults},
};
use hollowdeep_goldens::GoldenRun;
pub use hollowdeep_goldens::{parse_commands, spell_commands};

use self::trace::Trace;
use crate::{
    catalogue,
    snapshot::{SnapshotError, Snapshots},
};

pub const RENEW: &str = "cargo run -p hollowdeep-tests --bin goldens";
const VERSION: &str = "rules_version.txt";
const CONTENT: &str = "content";
const RUNS: &str = "runs";
const OUTCOMES: &str = "outcomes.txt";
const FLOORS: &str = "floors.txt";
const HASHES: &str = "state_hashes.txt";
/// Of each world, every floor of these is generated.
const FLOOR_SEEDS: std::ops::RangeInclusive<u64> = 1..=8;

#[derive(Debug, thiserror::Error)]
pub enum GoldenError {
    #[error(transparent)]
    File(#[from] SnapshotError),
    #[error("the goldens' frozen content does not load; edit it as you did content/:\n{0}")]
    Content(#[from] ContentError),
    #[error("the live content does not load:\n{0}")]
    Live(Faults),
    #[error("{0} is not a run of the frozen content")]
    BadRun(String),
    #[error("the goldens are of rules version {0}, and the core's is {1}: run `{RENEW}`")]
    OtherVersion(String, u32),
    #[error(
        "{0}\nThe same seed and commands give another outcome. If that is meant, raise RULES_VERSION and run `{RENEW}`"
    )]
    OutcomeChanged(String),
    #[error(
        "{0}\nEvery outcome holds, but the state is stored in another form. If that is meant, run `{RENEW}`"
    )]
    HashesChanged(String),
    #[error("no golden run has {0}: run `{RENEW}`")]
    Uncovered(String),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Renewal {
    Nothing,
    Hashes,
    Everything,
}

pub struct Goldens<'a> {
    pub folder: Snapshots<'a>,
    /// The live content, as (name, text). It is what is frozen, and each of its pairings needs a run.
    pub live: &'a [(String, String)],
    pub rules_version: u32,
}

impl Goldens<'_> {
    /// Replays the recorded commands, with no bot. Outcomes are compared first, so any other error says that they hold.
    pub fn check(&self) -> Result<(), GoldenError> {
        let version = self.folder.read(VERSION)?;
        if version.trim() != self.rules_version.to_string() {
            return Err(GoldenError::OtherVersion(version.trim().into(), self.rules_version));
        }
        let content = self.frozen()?;
        let runs = self.runs(&content)?;
        let trace = replay(&content, &runs);
        for (name, now) in [(FLOORS, &floors(&content)), (OUTCOMES, &trace.outcomes)] {
            if let Some(difference) = self.folder.difference(name, now)? {
                return Err(GoldenError::OutcomeChanged(difference));
            }
        }
        for (world, class) in Content::load(self.live).map_err(GoldenError::Live)?.pairings() {
            if !runs.iter().any(|run| (run.world, run.class) == (world, class)) {
                return Err(GoldenError::Uncovered(format!("{class} in {world}")));
            }
        }
        match self.folder.difference(HASHES, &trace.hashes)? {
            Some(difference) => Err(GoldenError::HashesChanged(difference)),
            None => Ok(()),
        }
    }

    /// Rewrites as little as it must. If an outcome has changed under the same rules version, it writes nothing.
    pub fn renew(&self) -> Result<Renewal, GoldenError> {
        if !self.folder.has(VERSION) {
            return self.record_afresh();
        }
        match self.check() {
            Ok(()) => Ok(Renewal::Nothing),
            Err(GoldenError::OtherVersion(..) | GoldenError::Uncovered(_)) => self.record_afresh(),
            Err(GoldenError::HashesChanged(_)) => {
                let content = self.frozen()?;
                self.folder.write(HASHES, &replay(&content, &self.runs(&content)?).hashes)?;
                Ok(Renewal::Hashes)
            }
            Err(error) => Err(error),
        }
    }

    fn record_afresh(&self) -> Result<Renewal, GoldenError> {
        Content::load(self.live).map_err(GoldenError::Live)?;
        // Until the last line they are of no version, so an interrupted recording can be run again.
        self.folder.write(VERSION, "none\n")?;
        self.folder.remove_folder(CONTENT)?;
        self.folder.remove_folder(RUNS)?;
        for (name, text) in self.live {
            self.folder.write(&format!("{CONTENT}/{name}"), &without_words(text))?;
        }
        let content = self.frozen()?;
        for run in GoldenRun::record_all(&content) {
            self.folder.write(&format!("{RUNS}/{}.txt", run.name()), &run.text())?;
        }
        let trace = replay(&content, &self.runs(&content)?);
        self.folder.write(FLOORS, &floors(&content))?;
        self.folder.write(OUTCOMES, &trace.outcomes)?;
        self.folder.write(HASHES, &trace.hashes)?;
        self.folder.write(VERSION, &format!("{}\n", self.rules_version))?;
        Ok(Renewal::Everything)
    }

    fn frozen(&self) -> Result<Arc<Content>, GoldenError> {
        Ok(Arc::new(ContentSource::Folder(self.folder.0.join(CONTENT)).load()?))
    }

    fn runs(&self, content: &Content) -> Result<Vec<GoldenRun>, GoldenError> {
        let mut runs = Vec::new();
        for name in self.folder.list(RUNS)? {
            let file = format!("{RUNS}/{name}.txt");
            match GoldenRun::parse(&name, &self.folder.read(&file)?) {
                Some(run) if content.pairings().any(|pairing| pairing == (run.world, run.class)) => {
                    runs.push(run)
                }
                _ => return Err(GoldenError::BadRun(file)),
            }
        }
        Ok(runs)
    }
}

fn replay(content: &Arc<Content>, runs: &[GoldenRun]) -> Trace {
    let mut trace = Trace::default();
    for run in runs {
        trace.add(&run.name(), run.start(content), &run.commands);
    }
    trace
}

/// A digest of each floor's picture. `hollowdeep floor --content tests/goldens/content` draws it.
fn floors(content: &Content) -> String {
    let mut text = String::new();
    for (world, def) in content.worlds.iter() {
        for place in FLOOR_SEEDS.flat_map(|seed| catalogue::places(def, seed)) {
            let (heading, picture) = catalogue::picture(content, world, place);
            text += &format!("{heading} {:.16}\n", Hash::of(&picture));
        }
    }
    text
}

/// Words change no outcome. Without them, a search for one finds only the live copy, and rule lines may change form.
fn without_words(toml: &str) -> String {
    let mut text = String::new();
    for line in toml.lines() {
        match line.split_once(" = \"") {
            Some((key @ ("name" | "gist" | "rule" | "lore"), rest)) if !rest.starts_with("\"\"") => {
                text += &format!("{key} = \"\"\n");
            }
            Some(("rule_plural" | "rule_count", _)) => {}
            _ => text += &format!("{line}\n"),
        }
    }
    text
}
