//! The attacks and shots that `sound/events.json` leaves unheard, and the sounds that it names in vain.

use std::collections::BTreeMap;

use hollowdeep_core::content::{Content, Key};
use serde_json::Value;

use crate::{ArtFolder, Lack, Place, folder::SOUND_RULES, missing::nearest, needs::NO_LOOK};

const EFFECTS: &str = "sound/effects/";
/// The keys of a rule that hold sounds. The rest are facts, each with the values that fit.
const SOUND_KEYS: [&str; 2] = ["play", "with"];

type Rule = BTreeMap<String, Vec<Value>>;
/// For each cue, rules of which the first that fits is used.
type Table = BTreeMap<String, Vec<Rule>>;

/// A cue for which an entry must have a rule.
struct Cue {
    owner: Key,
    name: &'static str,
    side: &'static str,
    may_be_silent: bool,
}

/// A look that is among `known` is passed over, so that one slip is one fault.
pub(crate) fn find(content: &Content, folder: &ArtFolder, known: &[Lack]) -> Vec<Lack> {
    let text = String::from_utf8_lossy(&folder.sound_rules);
    let table: Table = match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(table) => table,
        Err(error) => {
            let cause = format!("the rules of sound cannot be read as JSON in UTF-8: {error}");
            return vec![Lack { place: Place::File(SOUND_RULES.into(), error.line()), cause }];
        }
    };
    let mut lacks = absent_effects(&table, &text, folder);
    for cue in cues(content) {
        let look = &content.entry(cue.owner).expect("a cue comes from an entry").words.look;
        let is_known = known.iter().any(|lack| matches!(lack.place, Place::Look(key) if key == cue.owner));
        if !is_known && !is_met(&cue, look, &table) {
            let cause = format!(
                "`{look}` has no sound: add it to a rule under \"{}\" in godot/{SOUND_RULES}",
                cue.name
            );
            lacks.push(Lack { place: Place::Look(cue.owner), cause });
        }
    }
    lacks
}

fn cues(content: &Content) -> Vec<Cue> {
    let mut cues = Vec::new();
    let mut add = |owner, name, side, may_be_silent| cues.push(Cue { owner, name, side, may_be_silent });
    for (id, attack) in content.attacks.iter() {
        if attack.shape.is_some() {
            let is_unseen = content.entry(id).is_some_and(|entry| entry.words.look == NO_LOOK);
            add(id.into(), "telegraphed", "monster", false);
            add(id.into(), "telegraphed", "wild", false);
            add(id.into(), "landed", "monster", is_unseen);
        } else if !attack.on_hit.is_empty() {
            add(id.into(), "touched", "", true);
        }
    }
    for id in content.shots.ids() {
        add(id.into(), "loosed", "", false);
        add(id.into(), "shot_ended", "", true);
    }
    cues
}

fn is_met(cue: &Cue, look: &str, table: &Table) -> bool {
    let id = cue.owner.id.to_string();
    let facts = BTreeMap::from([(cue.owner.kind, id.as_str()), ("look", look), ("side", cue.side)]);
    let fits = |rule: &&Rule| {
        let mut asked = rule.iter().filter(|(key, _)| !SOUND_KEYS.contains(&key.as_str()));
        asked.all(|(fact, values)| {
            facts.get(fact.as_str()).is_some_and(|&value| values.contains(&value.into()))
        })
    };
    let rule = table.get(cue.name).and_then(|rules| rules.iter().find(fits));
    rule.is_some_and(|rule| cue.may_be_silent || rule.get("play").is_some_and(|sounds| !sounds.is_empty()))
}

fn absent_effects(table: &Table, text: &str, folder: &ArtFolder) -> Vec<Lack> {
    let present: Vec<_> =
        folder.paths.iter().filter_map(|path| path.strip_prefix(EFFECTS)?.strip_suffix(".wav")).collect();
    let lists = table.values().flatten().flat_map(|rule| SOUND_KEYS.map(|key| rule.get(key)));
    let named = lists.flatten().flatten().filter_map(Value::as_str);
    let mut lacks = Vec::new();
    for sound in named.filter(|sound| !present.contains(sound)) {
        let names_it = |line: &str| {
            line.split_once("\"play\"").is_some_and(|(_, rest)| rest.contains(&format!("\"{sound}\"")))
        };
        let line = text.lines().position(names_it).unwrap_or_default() + 1;
        let hint = nearest(sound, present.iter().copied()).map(|near| format!("; did you mean `{near}`?"));
        let cause = format!("there is no godot/{EFFECTS}{sound}.wav{}", hint.unwrap_or_default());
        lacks.push(Lack { place: Place::File(SOUND_RULES.into(), line), cause });
    }
    lacks
}
