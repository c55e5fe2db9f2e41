//! The claims of rule lines that a machine can hold against the data and the simulation.

use hollowdeep_core::{content::*, geom::TICKS_PER_SECOND, item::Thing, run::*};
use hollowdeep_tests::{cheats, game, id, play::Play};
use serde_json::Value;

/// A trigger that rests for less than this is as good as always ready.
const NOTICEABLE_REST: u64 = 15;

/// Each entry that has a rule line, with the line as it is read.
fn lines() -> impl Iterator<Item = (Key, String)> {
    let lines = game().entries().map(|(key, entry)| (key, entry.words.plain_rule().to_lowercase()));
    lines.filter(|(_, line)| !line.is_empty())
}

/// An entry's own data, and that of the attacks, shots and zones that it leads to; for a charm, of its ability too.
pub fn data_of(key: Key) -> Value {
    let is_part = |other: Key| {
        other == key
            || ["attack", "shot", "zone"].contains(&other.kind)
            || (key.kind, other.kind) == ("charm", "ability")
    };
    let parts = game().reach([key], is_part).into_iter().filter(|&other| is_part(other));
    parts.filter_map(|part| game().rule_data(part)).collect()
}

pub fn tables(value: &Value) -> Vec<&Value> {
    match value {
        Value::Object(fields) => fields.values().flat_map(tables).chain([value]).collect(),
        Value::Array(items) => items.iter().flat_map(tables).collect(),
        _ => Vec::new(),
    }
}

fn seconds(ticks: u64) -> String {
    let tenths = (ticks * 10 + u64::from(TICKS_PER_SECOND) / 2) / u64::from(TICKS_PER_SECOND);
    format!("{}.{} s", tenths / 10, tenths % 10).replace(".0 ", " ")
}

fn in_the_entry_room() -> Play {
    Play::new(Run::start(game().clone(), Setup::fresh(id("mossroot"), id("warden"), 1)).unwrap())
}

#[test]
fn no_status_keeps_off_burning_so_no_line_promises_that_nothing_hurts() {
    for status in Status::ALL.into_iter().filter(|status| game()[status.id()].quenches.is_empty()) {
        let mut play = in_the_entry_room();
        play.tamper(|state| {
            for held in [status, Status::Burn] {
                state.actors[0].statuses[held as usize] = 60;
            }
        });
        assert!(!play.wait(60).hurts(Uid::HERO).is_empty(), "{status:?} keeps off burning");
    }
    let promises = ["nothing can", "untouchable", "invulnerable", "cannot be hurt", "no damage", "no harm"];
    let false_ones: Vec<_> =
        lines().filter(|(_, line)| promises.iter().any(|it| line.contains(it))).collect();
    assert_eq!(false_ones, []);
}

#[test]
fn a_smoke_egg_says_that_burning_still_hurts_and_it_does() {
    let (mut play, egg) = (in_the_entry_room(), id::<ConsumableDef>("smoke_egg"));
    let tag = cheats::lay(&mut play.run, Thing::Consumable(egg));
    play.tamper(|state| state.actors[0].statuses[Status::Burn as usize] = 60).press(Command::Use(tag));
    assert!(!play.wait(60).hurts(Uid::HERO).is_empty() && play.body().has(Status::Veil));
    let line = game().entry(egg).unwrap().words.plain_rule().to_lowercase();
    assert!(line.contains("burning") && line.contains("still hurt"), "{line}");
}

#[test]
fn a_line_owns_up_to_a_chance_a_count_or_a_rest() {
    let (mut silent, mut checked) = (Vec::new(), 0);
    for (key, line) in lines() {
        for table in tables(&data_of(key)) {
            let number = |field: &str| table.get(field).and_then(Value::as_u64);
            let mut owed = Vec::new();
            if let Some(chance) = number("chance").filter(|&chance| chance < 100 && !line.contains("often")) {
                owed.push(format!("{chance}%"));
            }
            if let Some(moment) = table.get("on") {
                owed.extend(number("every").filter(|&every| every > 1).map(|every| format!(" {every} ")));
                let rest = number("cooldown").filter(|&rest| rest >= NOTICEABLE_REST && moment != "pulse");
                owed.extend(rest.map(|rest| format!("at most every {}", seconds(rest))));
            }
            checked += owed.len();
            silent.extend(owed.into_iter().filter(|words| !line.contains(words)).map(|words| (key, words)));
        }
    }
    assert!(checked > 0 && silent.is_empty(), "{silent:?}");
}

#[test]
fn a_boss_line_says_when_the_second_phase_begins() {
    let bosses =
        game().monsters.iter().filter_map(|(id, def)| Some((id, def.boss.as_ref()?.enrages_below.0)));
    let line = |boss| game().entry(boss).unwrap().words.plain_rule();
    let silent: Vec<_> =
        bosses.filter(|&(id, share)| !line(id).contains(&format!("{share}% health"))).collect();
    assert_eq!(silent, []);
}

/// Words, and what the data must hold for a line to use them. `|` parts alternatives.
const CLAIMS: &[(&[&str], &str)] = &[
    (&["it cannot burn"], r#""immune":["burn"]"#),
    (&["poison does nothing"], r#""immune":["poison"]"#),
    (&["never moves"], r#""gait":"rooted""#),
    (&["flies,"], r#""flies":true"#),
    (&["both sides", "friends too", "crew too", "monsters too", "friend and foe"], r#""hits":"all""#),
    (&["those near it", "all near it", "anyone near", "anyone on it"], r#""hits":"all""#),
    (&["monsters near it"], r#""hits":"friends""#),
    (&["pass through you"], r#""status":"veil""#),
    (&["stuns", "to stun "], r#""status":"stun""#),
    (&["holds you", "holds for", "holds foes around", "holds them", "pins"], r#""status":"root""#),
    (&["hastens", "hastened for"], r#""status":"haste""#),
    (&["weakens"], r#""status":"weak""#),
    (&["might "], r#""status":"might""#),
    (&["marks ", "mark foes"], r#""status":"marked""#),
    (&["drags you", "drags foes", "reels you", "drags in"], r#""pull":"#),
    (&["a shield of"], r#""shield":"#),
    (&["standing still", "stand still"], r#""still":|"walking":"#),
    (&["in a fight"], r#""on":"pulse"|"hits":"hero""#),
    (&["crossing a corpse"], r#""of":"corpse""#),
    (&["a slam ", "slammed foe"], r#""on":"slam""#),
    (&["cornered"], r#""target_cornered":"#),
    (&["in your cloud"], r#""own_in":"cloud"|"target_in":"cloud""#),
    (&["of walking", "while you walk"], r#""walking":"#),
    (&["stores a", "store a"], r#""store":"#),
    (&["a dodge ", "when you dodge"], r#""on":"dodge""#),
    (&["jumps to"], r#""chain":"#),
    (&["s of wax"], r#""wax":|"wax_below":|"steal":|"melt":|"carries":"#),
    (&["of docked wax"], r#""reclaim":"#),
    (&["digs its way out"], r#""escape""#),
    (&["bursts up under", "bursts from"], r#""surface""#),
    (&["knocks"], r#""push":"#),
];

#[test]
fn what_a_line_claims_is_in_its_data() {
    // A world's line is about its monsters, and a feat's about the player.
    let own = lines().filter(|(key, _)| !["world", "feat"].contains(&key.kind));
    // A keyword's is about whatever names it, and a prop's may be about the omen that works it.
    let data = |key: Key| {
        let is_about = |user: &Key| key.kind == "keyword" || (key.kind, user.kind) == ("prop", "omen");
        let users = game().entries().filter(|(user, entry)| is_about(user) && entry.links.contains(&key));
        Value::from_iter(users.map(|(user, _)| user).chain([key]).map(data_of)).to_string()
    };
    let own: Vec<_> = own.map(|(key, line)| (key, line, data(key))).collect();
    let mut unfounded = Vec::new();
    for (phrases, needed) in CLAIMS {
        let claims = own.iter().filter(|(_, line, _)| phrases.iter().any(|phrase| line.contains(phrase)));
        if claims.clone().count() == 0 {
            unfounded.push(format!("no line says {phrases:?}"));
        }
        let hollow = claims.filter(|(.., data)| !needed.split('|').any(|part| data.contains(part)));
        unfounded.extend(hollow.map(|(key, ..)| format!("{key} says {phrases:?} without {needed}")));
    }
    assert!(unfounded.is_empty(), "{unfounded:#?}");
}

#[test]
fn a_supply_lasts_as_long_and_heals_as_much_as_it_says() {
    let mut checked = 0;
    for supply in game().consumables.ids() {
        let (mut play, line) = (in_the_entry_room(), game().entry(supply).unwrap().words.plain_rule());
        let tag = cheats::lay(&mut play.run, Thing::Consumable(supply));
        play.tamper(|state| state.actors[0].health = 1).press(Command::Use(tag));
        let healed = (play.body().health - 1) * 100 / play.body().full_health;
        if healed > 0 {
            // Health is whole points, so the share can be one off.
            assert!((healed - 1..=healed + 1).any(|share| line.contains(&format!("{share}%"))), "{line}");
            checked += 1;
        }
        for status in Status::ALL.into_iter().filter(|&status| play.body().has(status)) {
            let mut later = Play::new(play.run.clone());
            let lasted = later.until(|state| !state.actors[0].has(status)).state().tick;
            assert!(line.contains(&format!("for {}", seconds(lasted.into()))), "{status:?}: {line}");
            checked += 1;
        }
    }
    assert!(checked > 1);
}
