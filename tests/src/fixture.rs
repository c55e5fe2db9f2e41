//! Text fixtures: a drawn arena and some TOML go in, and a [`Play`] comes out.
//!
//! They play on `fixtures/base.toml`, so tuning the game cannot break them. In a drawing `d` is a dummy,
//! `r` a rat, `c` a chaser and `m` the `[monster.subject]` of the fixture's own TOML.

use std::sync::{Arc, LazyLock};

use hollowdeep_core::{
    content::{self, Content},
    run::{Run, Setup},
};

use crate::{id, play::Play};

const BASE: &str = include_str!("../fixtures/base.toml");
const CANDLE: &str = "
    [candle.dark]
    starts = 100
    grant = 200
    low = 50
    kills_in = 300
    lingers = 20
    skip = 30
    redraw = 40
    spares = 1
";

/// Gives each `[kind.id]` the words that its kind must have, blank.
pub fn worded(toml: &str) -> String {
    static SCHEMA: LazyLock<serde_json::Value> = LazyLock::new(content::schema);
    let mut text = String::new();
    for line in toml.lines().map(str::trim) {
        text += &format!("{line}\n");
        let Some((kind, _)) = line.strip_prefix('[').and_then(|head| head.split_once('.')) else { continue };
        let required = SCHEMA["properties"][kind]["additionalProperties"]["required"].as_array();
        for word in ["name", "rule", "lore", "look"] {
            if required.is_some_and(|required| required.contains(&word.into())) {
                text += &format!("{word} = \"\"\n");
            }
        }
    }
    text
}

#[derive(Clone)]
pub struct Fixture {
    rows: Vec<String>,
    base: String,
    toml: String,
    arena: String,
    rooms: String,
    ability: String,
    setup: Setup,
}

impl Fixture {
    /// Rows are parted by any white space. The hero is a fighter.
    pub fn new(drawing: &str) -> Self {
        Self {
            rows: drawing.split_whitespace().map(String::from).collect(),
            base: BASE.into(),
            toml: String::new(),
            arena: String::new(),
            rooms: String::new(),
            ability: String::new(),
            setup: Setup::fresh(id("cellar"), id("fighter"), 1),
        }
    }

    /// Adds entries. They need no words.
    pub fn toml(mut self, toml: &str) -> Self {
        self.toml += &format!("{toml}\n");
        self
    }

    /// Replaces the first `old` in the base content.
    pub fn edit(mut self, old: &str, new: &str) -> Self {
        assert!(self.base.contains(old), "the base content has no `{old}`");
        self.base = self.base.replacen(old, new, 1);
        self
    }

    /// Adds a line to the arena's table, such as `legend.T = { trap = "snare" }`.
    pub fn arena(mut self, line: &str) -> Self {
        self.arena += &format!("{line}\n");
        self
    }

    pub fn room(mut self, room: &str, at: [u8; 2], size: [u8; 2]) -> Self {
        self.rooms += &format!("{{ room = {room:?}, at = {at:?}, size = {size:?} }},");
        self
    }

    /// The effects of the hero's ability, without their brackets.
    pub fn ability(mut self, effects: &str) -> Self {
        self.ability = effects.into();
        self
    }

    /// Adds a line to the rules, such as `build = { slots = 2 }`.
    pub fn rule(self, line: &str) -> Self {
        self.edit("[rules.game]", &format!("[rules.game]\n{line}"))
    }

    /// Time is otherwise free. A run then begins with 300 ticks of wax.
    pub fn candle(self) -> Self {
        self.rule("candle = 'dark'").toml(CANDLE)
    }

    pub fn class(self, class: &str) -> Self {
        self.setup(|setup| setup.class = id(class))
    }

    pub fn setup(mut self, change: impl FnOnce(&mut Setup)) -> Self {
        change(&mut self.setup);
        self
    }

    /// As (name, text).
    pub fn files(&self) -> Vec<(String, String)> {
        let Self { rows, rooms, arena, ability, .. } = self;
        let mut drawn = format!(
            "[ability.knack]\ncharge = 24\nlasts = 1\ndo = [{ability}]\n\
             [arena.fixture]\nrows = {rows:?}\nrooms = [{rooms}]\n{arena}"
        );
        for (letter, monster) in [('d', "dummy"), ('r', "rat"), ('c', "chaser"), ('m', "subject")] {
            if rows.iter().any(|row| row.contains(letter)) {
                drawn += &format!("legend.{letter} = {{ monster = {monster:?} }}\n");
            }
        }
        let files = [("base.toml", &self.base), ("drawn.toml", &drawn), ("own.toml", &self.toml)];
        // An empty file in a folder is a fault.
        let written = files.into_iter().filter(|(_, text)| !text.trim().is_empty());
        written.map(|(name, text)| (name.into(), worded(text))).collect()
    }

    pub fn content(&self) -> Arc<Content> {
        Arc::new(Content::load(&self.files()).unwrap_or_else(|faults| panic!("{faults}")))
    }

    pub fn start(&self) -> Play {
        Play::new(Run::start(self.content(), self.setup.clone()).expect("the fixture's setup is sound"))
    }
}
