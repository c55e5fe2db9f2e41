//! Goldens: floors as text, and runs as recorded commands, which change only with the rules version.

use std::{fmt::Write, fs, io, path::Path, sync::Arc};

use hollowdeep_core::{
    content::{Content, WorldDef},
    floor,
    id::Id,
    rng::FloorSeed,
    run::*,
};

use crate::id;

pub const REWRITE: &str = "cargo run -p hollowdeep-tests --bin goldens";
const VERSION_FILE: &str = "rules_version.txt";
const FIRST_FLOORS: u64 = 20;
const WORLDS: [&str; 3] = ["mossroot", "cinderhall", "drowned_hamlet"];
/// (world, class, seed)
const RUNS: [(&str, &str, u64); 2] = [("mossroot", "warden", 101), ("drowned_hamlet", "bellkeeper", 102)];

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot use the golden {0}: {1}")]
    Io(String, io::Error),
    #[error("the goldens are of rules version {0}, and the core's is {1}: run `{REWRITE}`")]
    OtherVersion(String, u32),
    #[error(
        "{0}\nThe same seed and commands give another outcome. If that is meant, raise RULES_VERSION and run `{REWRITE}`"
    )]
    Changed(String),
}

pub struct Goldens<'a> {
    pub folder: &'a Path,
    pub content: &'a Arc<Content>,
    pub rules_version: u32,
}

impl Goldens<'_> {
    /// Replays the recorded commands, with no bot, and compares every file.
    pub fn check(&self) -> Result<(), Error> {
        let version = self.read(VERSION_FILE)?;
        if version.trim() != self.rules_version.to_string() {
            return Err(Error::OtherVersion(version.trim().into(), self.rules_version));
        }
        self.compare("first_floors.txt", &self.first_floors())?;
        for (world, class, seed) in RUNS {
            self.compare(&format!("seed_{seed}_floors.txt"), &self.every_floor(id(world), seed))?;
            let name = format!("seed_{seed}_commands.txt");
            let commands =
                parse(&self.read(&name)?).ok_or(Error::Changed(format!("{name} does not parse")))?;
            let trace = trace(self.start(world, class, seed), &commands);
            self.compare(&format!("seed_{seed}_hashes.txt"), &trace)?;
        }
        Ok(())
    }

    /// Records them afresh with `bot` if the rules version has changed, and says whether it did.
    /// Under the same version it writes nothing, and fails if they no longer hold.
    pub fn rewrite(&self, bot: &str) -> Result<bool, Error> {
        if self.folder.join(VERSION_FILE).exists() {
            match self.check() {
                Err(Error::OtherVersion(..)) => {}
                checked => return checked.map(|()| false),
            }
        }
        self.write("first_floors.txt", &self.first_floors())?;
        for (world, class, seed) in RUNS {
            let (start, mut commands) = (self.start(world, class, seed), Vec::new());
            let mut bot = hollowdeep_bots::by_name(bot, seed).expect("there is such a bot");
            hollowdeep_bots::play(&mut start.clone(), &mut *bot, None, |command, _| commands.push(command));
            self.write(&format!("seed_{seed}_floors.txt"), &self.every_floor(id(world), seed))?;
            self.write(&format!("seed_{seed}_commands.txt"), &spell(&commands))?;
            self.write(&format!("seed_{seed}_hashes.txt"), &trace(start, &commands))?;
        }
        // Last, so that an interrupted rewrite can be run again.
        self.write(VERSION_FILE, &format!("{}\n", self.rules_version)).map(|()| true)
    }

    fn read(&self, name: &str) -> Result<String, Error> {
        fs::read_to_string(self.folder.join(name)).map_err(|error| Error::Io(name.into(), error))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let written = fs::create_dir_all(self.folder).and_then(|()| fs::write(self.folder.join(name), text));
        written.map_err(|error| Error::Io(name.into(), error))
    }

    fn compare(&self, name: &str, now: &str) -> Result<(), Error> {
        let golden = self.read(name)?;
        let lines = golden.lines().chain(["(the end)"]).zip(now.lines().chain(["(the end)"]));
        match lines.zip(1..).find(|((was, is), _)| was != is) {
            Some(((was, is), line)) => Err(Error::Changed(format!("{name}:{line}\n was {was}\n now {is}"))),
            None => Ok(()),
        }
    }

    fn start(&self, world: &str, class: &str, seed: u64) -> Run {
        let setup = Setup::expected(self.content, id(world), id(class), seed);
        Run::start(self.content.clone(), setup).expect("the expected gear suits the class")
    }

    fn picture(&self, world: Id<WorldDef>, place: FloorSeed) -> String {
        let floor = floor::generate(self.content, world, place).expect("the world has that floor");
        format!("{world} seed {} floor {} way {}\n{floor}\n", place.seed, place.depth, place.way)
    }

    fn first_floors(&self) -> String {
        let seeds = (1..=FIRST_FLOORS).zip(WORLDS.iter().cycle());
        seeds.map(|(seed, world)| self.picture(id(world), FloorSeed { seed, depth: 1, way: 0 })).collect()
    }

    fn every_floor(&self, world: Id<WorldDef>, seed: u64) -> String {
        let floor_defs = self.content[world].floors_by_depth();
        let places = floor_defs.flat_map(|(floor_def, depth)| {
            (0..floor_def.ways()).map(move |way| FloorSeed { seed, depth, way })
        });
        places.map(|place| self.picture(world, place)).collect()
    }
}

/// The hash on reaching each floor, and at the end.
fn trace(mut run: Run, commands: &[Command]) -> String {
    let line = |run: &Run, what: &str| {
        let view = run.view();
        format!(
            "{what} floor {} tick {} health {} hash {}\n",
            view.depth(),
            view.tick(),
            view.body().health,
            run.hash()
        )
    };
    let mut text = line(&run, "entered");
    for &command in commands {
        if let Err(refusal) = run.apply(command) {
            return text + &line(&run, &format!("refused {command:?} ({refusal})"));
        }
        if matches!(command, Command::Descend(_)) {
            text += &line(&run, "entered");
        }
    }
    text + &line(&run, run.ending().map_or("unfinished", Ending::outcome))
}

/// A step is `x,y`, any other command is its JSON, and `*n` repeats.
fn spell(commands: &[Command]) -> String {
    let mut text = String::new();
    for (same, place) in commands.chunk_by(PartialEq::eq).zip(1..) {
        text += &match same[0] {
            Command::Step(Steer(x, y)) => format!("{x},{y}"),
            other => serde_json::json!(other).to_string(),
        };
        if same.len() > 1 {
            write!(text, "*{}", same.len()).expect("a string takes any text");
        }
        text.push(if place % 10 == 0 { '\n' } else { ' ' });
    }
    text.trim_end().to_owned() + "\n"
}

fn parse(text: &str) -> Option<Vec<Command>> {
    let mut commands = Vec::new();
    for word in text.split_whitespace() {
        let (word, times) = word.split_once('*').unwrap_or((word, "1"));
        let command = match word.split_once(',') {
            Some((x, y)) => Command::Step(Steer(x.parse().ok()?, y.parse().ok()?)),
            None => serde_json::from_str(word).ok()?,
        };
        commands.extend(std::iter::repeat_n(command, times.parse::<u16>().ok()?.into()));
    }
    Some(commands)
}
