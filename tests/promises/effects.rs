//! Every effect does what `Effect::traits` says and no more, and everything else learns it from there.

use std::{collections::BTreeSet, sync::LazyLock};

use hollowdeep_core::{content::*, id::Id, run::*};
use hollowdeep_tests::{fixture::Fixture, id, sources};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::parsed;

/// One of each verb. What they spawn does nothing by itself.
const SAMPLES: &[&str] = &[
    "{ damage = 5 }",
    "{ weapon = 100 }",
    "{ heal = 5 }",
    "{ mend = 10 }",
    "{ shield = 5 }",
    "{ inflict = { status = 'slow', ticks = 60 } }",
    "{ cure = 'wet' }",
    "{ push = 12 }",
    "{ pull = 12 }",
    "{ dash = -12 }",
    "{ blink = -12 }",
    "{ cast = 'inert' }",
    "{ shoot = { shot = 'inert' } }",
    "{ zone = 'inert' }",
    "{ summon = { monster = 'dummy', count = 3 } }",
    "{ spill = { terrain = 'mire', radius = 8, ticks = 60 } }",
    "{ recharge = 10 }",
    "{ heat = 100 }",
    "{ refill = 1 }",
    "{ experience = 3 }",
    "{ drop = 'pocket' }",
    "{ bless = 'favour' }",
    "{ flag = 'any' }",
    "{ page = 'note' }",
    "'reveal'",
    "'charm'",
    "'perish'",
    "'win'",
    "{ own = [{ shield = 5 }] }",
    "{ one_of = [{ damage = 5 }] }",
    "{ when = { do = [{ damage = 5 }] } }",
    "{ spread = { status = 'wet', within = 80, ticks = 60 } }",
    "{ provoke = 10 }",
    "{ again = { power = 100 } }",
    "'as_hit'",
    "{ wax = 10 }",
    "{ store = { keyword = 'token' } }",
    "{ spend = 'token' }",
    "{ offer = 'curse' }",
    "{ per = { of = { stored = 'token' }, most = 2, do = [{ damage = 5 }] } }",
    "{ chain = { jumps = 2, within = 40, do = [{ damage = 5 }] } }",
    "{ pick = { within = 60, do = [{ damage = 5 }] } }",
    "{ consume = { keyword = 'token', within = 60, do = [{ own = [{ shield = 5 }] }] } }",
    "{ turn_shape = [{ damage = 5 }] }",
    "{ maim = 3 }",
    "'surface'",
    "{ steal = 10 }",
    "{ melt = 10 }",
    "{ use = 'token' }",
    "{ reclaim = 10 }",
    "'grow'",
    "'arms'",
    "'rank'",
    "'escape'",
    "{ from_each = { prop = 'post', do = [{ own = [{ shield = 5 }] }] } }",
];

const CAST: &str = "
    [attack.inert]
    windup = 60
    shape = { circle = 4 }
    [shot.inert]
    speed = 1
    radius = 0
    range = 100
    [zone.inert]
    radius = 4
    lasts = 60
    every = 30
    do = []
    [keyword.token]
    most = 5
    [zone.token]
    keyword = 'token'
    radius = 0
    lasts = 60
    every = 30
    [attack.bait]
    windup = 2
    range = 60
    shape = { circle = 60 }
    on_hit = [{ damage = 1 }]
    [prop.post]
    inert = true
    [charm.rising]
    grows = ['stats']
    stats = { greed = 1 }
    [monster.subject]
    health = 1000
    radius = 5
    gait = 'rooted'
";

/// Each trait: whether an effect has it, and the part of a run that would show it.
type Facet = (&'static str, fn(&EffectTraits) -> bool, fn(&State, &[Event]) -> Value);

fn count(events: &[Event], wanted: fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| wanted(event)).count()
}

/// Something of the hero and of the subject. One that has died counts as untouched.
fn of_both<T: serde::Serialize + Default>(state: &State, read: fn(&Actor) -> T) -> Value {
    let subject = state.actors.iter().find(|actor| actor.monster.is_some_and(|m| m.def == id("subject")));
    json!([read(&state.actors[0]), subject.map(read).unwrap_or_default()])
}

/// Beyond what there was, but for what has been burnt or stolen since.
fn wax_gained(state: &State) -> u32 {
    let burnt = state.ledger.floor(1).burnt;
    (state.candle.wax + burnt).saturating_sub(WAX)
}

const FACETS: &[Facet] = &[
    (
        "harm",
        |does| does.harm.is_some(),
        |state, events| {
            let hurts = count(events, |e| matches!(e, Event::Hurt { amount, .. } if *amount != MAIMED));
            json!([hurts, of_both(state, |a| a.health < WOUNDED && a.health != WOUNDED - MAIMED)])
        },
    ),
    (
        "maims",
        |does| does.maims.is_some(),
        |_, events| json!(count(events, |e| matches!(e, Event::Hurt { amount: MAIMED, .. }))),
    ),
    (
        "steals",
        |does| does.steals.is_some(),
        |state, events| {
            let melted = count(events, |e| matches!(e, Event::WaxSpent { .. }));
            json!([melted, of_both(state, |a| a.monster.is_some_and(|monster| monster.stolen > 0))])
        },
    ),
    (
        "grows",
        |does| does.grows,
        |state, _| of_both(state, |a| a.monster.map_or(0, |monster| monster.growth)),
    ),
    (
        "restores",
        |does| does.restores.is_some(),
        |state, _| {
            let bodies =
                of_both(state, |a| (a.health > WOUNDED, a.shield, a.statuses[Status::Wet as usize] == 0));
            json!([bodies, state.hero.drunk, state.hero.charge, wax_gained(state)])
        },
    ),
    (
        "inflicts",
        |does| does.inflicts.is_some(),
        |_, events| json!(count(events, |e| matches!(e, Event::Inflicted { .. }))),
    ),
    (
        "moves",
        |does| does.moves.is_some(),
        |state, _| {
            of_both(state, |a| {
                a.shove.ticks > 0 || a.at != a.cell.centre() || a.monster.is_some() && a.cell.col != 4
            })
        },
    ),
    (
        "spawns",
        |does| does.spawns.is_some(),
        |state, _| {
            let zones = state.zones.iter().filter(|zone| zone.def == id("inert")).count();
            json!([state.strikes.len(), state.shots.len(), zones, state.actors.len().max(4)])
        },
    ),
    ("spills", |does| does.spills.is_some(), |state, _| json!(state.spills.len())),
    (
        "heat",
        |does| does.heat != 0,
        |state, events| json!([state.hero.heat, events.contains(&Event::Overheated)]),
    ),
    (
        "gives",
        |does| does.gives.is_some(),
        |State { hero, pickups, codex, .. }, events| {
            let lasting = json!([hero.purse, hero.bag, hero.blessings, hero.charms, codex.pages]);
            json!([
                lasting,
                pickups.len(),
                hero.experience,
                hero.offers_due,
                hero.rare_offers,
                events.contains(&Event::Revealed)
            ])
        },
    ),
    ("counts", |does| does.counts.is_some(), |state, _| json!(state.hero.counters)),
    (
        "provokes",
        |does| does.provokes,
        |state, _| of_both(state, |a| a.monster.is_some_and(|monster| monster.ready_at[1] < RESTING)),
    ),
    (
        "consumes",
        |does| does.consumes.is_some(),
        |_, events| json!(count(events, |e| matches!(e, Event::ZoneUsed { .. }))),
    ),
    (
        "jumps",
        |does| does.jumps > 0,
        |_, events| {
            let ends_at = |at| events.iter().any(|e| matches!(*e, Event::Jumped { to, .. } if to == at));
            json!(events.iter().any(|e| matches!(*e, Event::Jumped { from, .. } if ends_at(from))))
        },
    ),
    ("sets", |does| does.sets.is_some(), |state, _| json!(state.flags)),
    (
        "kills_owner",
        |does| does.kills_owner,
        |_, events| {
            json!(
                events.iter().any(|e| matches!(e, Event::Died { monster, .. } if *monster == id("subject")))
            )
        },
    ),
    ("wins", |does| does.wins, |state, _| json!(state.ending)),
];

/// The health of both, before the effect.
const WOUNDED: i32 = 50;
/// What the sample of `maim` takes from the subject, and no other does.
const MAIMED: i32 = 30;
/// What the candle holds at first, and what the last dummy has stolen besides.
const WAX: u32 = 300;
const STOLEN: u32 = 20;
/// The tick until which an attack of the subject rests.
const RESTING: u32 = 1000;

fn listener(moment: Moment) -> Id<CharmDef> {
    id(json!(moment).as_str().unwrap())
}

/// What runs an effect.
#[derive(Clone, Copy, PartialEq)]
enum Carrier {
    Weapon,
    Monster,
    /// On a dodge, which has both a foe and a shape.
    Charm,
}

/// The run in the tick that `effect` lands. The hero has a charm for each moment, which only shows that it came.
fn land(effect: &str, carrier: Carrier) -> Run {
    let (attacks, class, swing) = match carrier {
        Carrier::Weapon => ("[]", "fighter", "sample"),
        Carrier::Monster => ("['sample']", "pilgrim", "cut"),
        Carrier::Charm => ("['bait']", "fighter", "cut"),
    };
    let mut fixture = Fixture::new("########### #........># #.<.m.d.d.# #........P# ###########")
        .candle()
        .room("porch", [1, 1], [9, 3])
        .arena("legend.P = { prop = 'post' }")
        .edit("omens = [", "arms = 'pocket'\nomens = [")
        .class(class)
        .edit("damage = 10, attack = \"cut\"", &format!("damage = 10, attack = '{swing}'"))
        .edit(&format!("[class.{class}]"), &format!("[class.{class}]\ncooling = 1"))
        .edit("[blessing.favour]\nstats = { health = 1 }", "[blessing.favour]")
        .toml(&format!("{CAST}attacks = {attacks}"))
        .toml(&format!("[attack.sample]\nwindup = 1\nrange = 60\non_hit = [{effect}]"))
        .toml(&format!("[charm.carrier]\ntriggers = [{{ on = 'dodge', do = [{effect}] }}]"));
    for &moment in Moment::ALL {
        let name = listener(moment);
        fixture =
            fixture.toml(&format!("[charm.{name}]\ntriggers = [{{ on = '{name}', cooldown = 1, do = [] }}]"));
    }
    let mut run = fixture.start().run;
    run.tamper(|state| {
        state.hero.charms.extend(Moment::ALL.iter().copied().map(listener));
        (state.hero.drunk, state.hero.charge, state.hero.counters) = (1, 0, vec![(id("token"), 1)]);
        for actor in &mut state.actors[..2] {
            (actor.health, actor.statuses[Status::Wet as usize]) = (WOUNDED, 1000);
            actor.monster.iter_mut().for_each(|monster| monster.ready_at[1] = RESTING);
        }
        state.hero.charms.push(id("rising"));
        state.actors[3].monster.iter_mut().for_each(|thief| thief.stolen = STOLEN);
        let blame = Blame::Class(state.setup.class);
        let source = EffectSource { actor: None, side: Side::Hero, power: 100, blame, rank: 1, depth: 0 };
        let (uid, at) = (Uid(state.next_uid), state.actors[1].at);
        state.zones.push(Zone { uid, def: id("token"), source, at, radius: 0, pulses_at: 999, ends: 999 });
        state.next_uid += 1;
        if carrier == Carrier::Charm {
            state.hero.charms.push(id("carrier"));
            (state.hero.busy_until, state.actors[0].statuses[Status::Veil as usize]) = (1000, 1000);
        }
    });
    let sample = id("sample");
    for _ in 0..60 {
        let lands = |event: &Event| matches!(*event, Event::Touched { attack, .. } if attack == sample);
        let events = run.apply(Command::Step(Steer::STAND)).unwrap();
        if events.iter().any(lands) || events.contains(&Event::Dodged) {
            return run;
        }
    }
    panic!("{effect} never landed");
}

/// Each carrier, with what it does when its effect does nothing.
static CONTROLS: LazyLock<[(Carrier, Run); 3]> = LazyLock::new(|| {
    [Carrier::Weapon, Carrier::Monster, Carrier::Charm]
        .map(|carrier| (carrier, land("{ own = [] }", carrier)))
});

/// The traits that were seen and the moments that were raised, against an effect that does nothing.
fn observed(effect: &str) -> (BTreeSet<&'static str>, BTreeSet<Moment>) {
    let (mut traits, mut moments) = (BTreeSet::new(), BTreeSet::new());
    for (carrier, control) in &*CONTROLS {
        let run = land(effect, *carrier);
        for &(name, _, shown_by) in FACETS {
            if shown_by(run.state(), run.events()) != shown_by(control.state(), control.events()) {
                traits.insert(name);
            }
        }
        let came =
            |run: &Run, moment| run.events().contains(&Event::Triggered { by: listener(moment).into() });
        moments.extend(Moment::ALL.iter().filter(|&&moment| came(&run, moment) && !came(control, moment)));
    }
    (traits, moments)
}

/// How `effect`, as it is played, differs from what is `told` of it and of those inside it.
fn untruth(effect: &str, told: &[EffectTraits]) -> Option<String> {
    let (seen, moments) = observed(effect);
    let facets = FACETS.iter().filter(|(_, has, _)| told.iter().any(has));
    let traits: BTreeSet<_> = facets.map(|facet| facet.0).collect();
    if traits != seen {
        return Some(format!("{effect} has the traits {traits:?}, and was seen to have {seen:?}"));
    }
    let is_told = |moment: Moment| {
        let raises = |does: &EffectTraits| does.raises.iter().any(|raised| raised.0 == moment);
        told.iter().any(|does| raises(does) || does.kills_owner && moment == Moment::Kill)
    };
    let untold = moments.into_iter().find(|&moment| !is_told(moment))?;
    Some(format!("{effect} raises {untold:?}, and its traits do not say so"))
}

#[test]
fn every_verb_has_a_sample() {
    let (schema, mut verbs) = (schema(), BTreeSet::new());
    for choice in schema["definitions"]["Effect"]["oneOf"].as_array().unwrap() {
        let lists = [&choice["enum"], &choice["required"]].into_iter().filter_map(Value::as_array);
        verbs.extend(lists.flatten().chain([&choice["const"]]).filter_map(Value::as_str));
    }
    let sampled = SAMPLES
        .iter()
        .filter_map(|sample| sample.trim_start_matches(['{', ' ', '\'']).split([' ', '\'']).next());
    assert_eq!(verbs.symmetric_difference(&sampled.collect()).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn every_verb_does_what_its_traits_say() {
    let check = |sample: &&str| {
        let (effect, mut told) = ([parsed(sample)], Vec::new());
        Effect::walk(&effect, &mut |does, _| told.push(does));
        if told.iter().all(|does| *does == EffectTraits::default()) {
            return Some(format!("{sample} has no traits, so every lint, proof and bot would ignore it"));
        }
        untruth(sample, &told)
    };
    let untruths: Vec<_> = SAMPLES.par_iter().filter_map(check).collect();
    assert!(untruths.is_empty(), "{}", untruths.join("\n"));
}

#[test]
fn traits_that_leave_something_out_are_caught() {
    let (damage, nest) = ("{ damage = 5 }", "{ one_of = [{ damage = 5 }] }");
    let [blow, nesting]: [Effect; 2] = [damage, nest].map(parsed);
    let caught = |sample, told| untruth(sample, &[told]).unwrap();
    assert!(caught(damage, EffectTraits { harm: None, ..blow.traits() }).ends_with("{\"harm\"}"));
    assert!(caught(damage, EffectTraits { raises: &[], ..blow.traits() }).contains("raises Hurt"));
    assert!(caught(nest, nesting.traits()).ends_with("{\"harm\"}"));
}

fn names_a_verb(source: &str) -> bool {
    source.match_indices("Effect::").any(|(at, path)| {
        let is_whole_word = !source[..at].ends_with(char::is_alphanumeric);
        is_whole_word && !source[at + path.len()..].starts_with(char::is_lowercase)
    })
}

/// A `matches!` or an `if let` on a verb would let the next one slip by.
#[test]
fn only_the_simulation_names_a_verb() {
    assert!(names_a_verb("matches!(effect, Effect::Damage(_))") && names_a_verb("use Effect::*;"));
    let shipped = sources("rust").into_iter().filter(|(path, _)| path.contains("/src/"));
    let naming: Vec<_> = shipped.filter(|(_, source)| names_a_verb(source)).map(|(path, _)| path).collect();
    assert_eq!(naming, ["core/src/sim/effects.rs"]);
}
