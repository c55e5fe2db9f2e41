//! A golden run: its setup and commands, as text that no stored format touches.

use std::{fmt::Write, sync::Arc};

use hollowdeep_bots::{Outcome, ScriptedBot, play};
use hollowdeep_core::{
    content::{ClassDef, Content, WorldDef},
    id::Id,
    run::{Command, Run, Setup, Steer},
};

const FIRST_SEED: u64 = 101;
/// If `band` wins none of so many seeds, its last loss is kept.
const MOST_SEEDS: u64 = 40;

#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
enum Terms {
    Plain,
    Easy,
    AllVows,
}

/// A run in the world's expected gear.
pub struct GoldenRun {
    pub world: Id<WorldDef>,
    pub class: Id<ClassDef>,
    seed: u64,
    terms: Terms,
    pub commands: Vec<Command>,
}

impl GoldenRun {
    /// For each class in each world, the first seed that `band` wins, so that every floor and boss is played;
    /// one in three is in the easier mode. Then, in each world, one run under every vow, which is seldom won.
    pub fn record_all(content: &Arc<Content>) -> Vec<Self> {
        let terms = [Terms::Plain, Terms::Plain, Terms::Easy].into_iter().cycle();
        let pairings = content
            .worlds_in_order()
            .into_iter()
            .flat_map(|world| content.classes_in_order().into_iter().map(move |class| (world, class)));
        let mut runs = Vec::new();
        for ((world, class), terms) in pairings.zip(terms) {
            let mut run = Self { world, class, seed: FIRST_SEED, terms, commands: Vec::new() };
            while run.record(content) != Outcome::Won && run.seed + 1 < FIRST_SEED + MOST_SEEDS {
                run.seed += 1;
            }
            runs.push(run);
        }
        for (world, class) in content.worlds.ids().zip(content.classes.ids().cycle()) {
            let mut run =
                Self { world, class, seed: FIRST_SEED, terms: Terms::AllVows, commands: Vec::new() };
            run.record(content);
            runs.push(run);
        }
        runs
    }

    fn record(&mut self, content: &Arc<Content>) -> Outcome {
        let mut run = self.start(content);
        self.commands.clear();
        play(&mut run, &mut ScriptedBot::band(self.seed), None, |command, _| self.commands.push(command))
    }

    pub fn start(&self, content: &Arc<Content>) -> Run {
        let mut setup = Setup::expected(content, self.world, self.class, self.seed);
        match self.terms {
            Terms::Plain => {}
            Terms::Easy => setup.gentle = true,
            Terms::AllVows => setup.vows.extend(content.vows.ids()),
        }
        Run::start(content.clone(), setup).expect("the expected gear suits the class")
    }

    pub fn name(&self) -> String {
        let terms = serde_json::json!(self.terms);
        format!("{}-{}-{}-{}", self.world, self.class, terms.as_str().unwrap_or_default(), self.seed)
    }

    pub fn text(&self) -> String {
        spell_commands(&self.commands)
    }

    /// From what [`Self::name`] and [`Self::text`] gave.
    pub fn parse(name: &str, text: &str) -> Option<Self> {
        let [world, class, terms, seed] = name.split('-').collect::<Vec<_>>()[..] else { return None };
        Some(Self {
            world: world.parse().ok()?,
            class: class.parse().ok()?,
            seed: seed.parse().ok()?,
            terms: serde_json::from_value(terms.into()).ok()?,
            commands: parse_commands(text)?,
        })
    }
}

/// A step is `x,y`, any other command is its JSON, and `*n` repeats.
pub fn spell_commands(commands: &[Command]) -> String {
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

pub fn parse_commands(text: &str) -> Option<Vec<Command>> {
    let mut commands = Vec::new();
    for word in text.split_whitespace() {
        let (word, times) = word.split_once('*').unwrap_or((word, "1"));
        // The JSON of a command with two numbers has a comma too.
        let command = match word.split_once(',').filter(|_| !word.starts_with('{')) {
            Some((x, y)) => Command::Step(Steer(x.parse().ok()?, y.parse().ok()?)),
            None => serde_json::from_str(word).ok()?,
        };
        commands.extend(std::iter::repeat_n(command, times.parse::<u16>().ok()?.into()));
    }
    Some(commands)
}
