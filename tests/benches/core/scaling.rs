//! What ten times as much of a thing costs. Each measure takes a factor, and returns seconds.

use std::fmt::Write;

use hollowdeep_core::{
    codec,
    content::Content,
    floor,
    geom::Vec2,
    haven::{Deal, Entitlement, Profile, Stashed},
    item::Gear,
    progression::Mode,
    rng::FloorSeed,
    run::{Command, Run, Setup, Steer},
};
use hollowdeep_tests::{fixture::Fixture, game, id};

use crate::{row, seconds};

const REPEATS: u32 = 15;
const CLOSET: &str = "#### #<># ####";

type Benchmark = fn(usize) -> f64;

pub fn all() {
    let measures: [(&str, Benchmark); 5] = [
        ("monsters: a tick with 120 chasing, against 12", monsters),
        ("floor area: generating and checking 60 rooms, against 6", floor_area),
        ("content: loading 2,000 monsters and charms, against 200", content),
        ("stash: pricing, storing and reading 1,000 pieces, against 100", stash),
        ("history: storing and reading 50 runs, against 5", history),
    ];
    for (name, measure) in measures {
        let (usual, large) = (measure(1), measure(10));
        let measured = format!("{:.1}× ({:.0} µs)", large / usual, large * 1e6);
        row(&format!("Ten times the {name}"), "12×", &measured, large <= 12.0 * usual);
    }
}

fn monsters(factor: usize) -> f64 {
    const TICKS: i32 = 600;
    let chasers = format!("{:.<144}", "c".repeat(12 * factor));
    let rows: Vec<_> = (0..12).map(|row| format!("#{}#", &chasers[row * 12..][..12])).collect();
    let wall = "#".repeat(14);
    let fixture = Fixture::new(&format!("{wall} #>....<......# {} {wall}", rows.join(" ")))
        .room("hall", [1, 1], [12, 13])
        .edit("on_hit = [{ damage = 4 }]", "on_hit = [{ damage = 0 }]");
    let setup = Setup::fresh(id("cellar"), id("pilgrim"), 1);
    let start = Run::start(fixture.content(), setup).expect("the setup is sound");
    let circle = || {
        let mut run = start.clone();
        for tick in 0..TICKS {
            let step = Command::Step(Steer::along(Vec2::RIGHT.turned(tick * 2)));
            run.apply(step).expect("nothing ends the run");
        }
        assert_eq!(run.state().actors.iter().filter(|actor| actor.is_awake_foe()).count(), 12 * factor);
    };
    seconds(REPEATS, circle) / f64::from(TICKS)
}

fn floor_area(factor: usize) -> f64 {
    const SEEDS: u32 = 200;
    let rooms = format!("{{ rooms = {},", 6 * factor);
    let files: Vec<_> = hollowdeep_content::files()
        .unwrap()
        .into_iter()
        .map(|(name, text)| (name, text.replace("{ rooms = 6,", &rooms)))
        .collect();
    let content = Content::load(&files).unwrap_or_else(|faults| panic!("{faults}"));
    let is_sound = |seed: u32| {
        let floor =
            floor::generate(&content, id("mossroot"), FloorSeed { seed: seed.into(), depth: 1, way: 0 });
        floor.is_some_and(|floor| floor.rooms.len() >= 6 * factor && floor.check(&content).is_ok())
    };
    seconds(3, || assert!((0..SEEDS).all(is_sound))) / f64::from(SEEDS)
}

fn content(factor: usize) -> f64 {
    let mut toml = String::new();
    for nth in 0..200 * factor {
        let monster = format!("[monster.m{nth}]\nhealth = 9\nspeed = 9\nradius = 5\nattacks = [\"a{nth}\"]");
        let attack = format!("[attack.a{nth}]\nwindup = 5\nrange = 12\non_hit = [{{ damage = 4 }}]");
        let trigger = format!("{{ on = \"floor\", do = [{{ summon = {{ monster = \"m{nth}\" }} }}] }}");
        writeln!(toml, "{monster}\n{attack}\n[charm.c{nth}]\ntriggers = [{trigger}]")
            .expect("a string grows");
    }
    let files = Fixture::new(CLOSET).toml(&toml).files();
    seconds(3, || Content::load(&files).unwrap_or_else(|faults| panic!("{faults}")))
}

fn store_and_read(profile: &Profile) -> Profile {
    codec::decode(&codec::encode(profile)).expect("a profile decodes")
}

fn stash(factor: usize) -> f64 {
    let mut profile = Profile::new(game(), 1, Entitlement::Full);
    let piece = |(tag, base)| Stashed { tag, gear: Gear::plain(game(), base, 1) };
    profile.stash = (1..).zip(game().gear.ids().cycle()).take(100 * factor).map(piece).collect();
    let worth =
        || profile.stash.iter().map(|piece| profile.proceeds(game(), Deal::Sell(piece.tag))).sum::<u32>();
    seconds(REPEATS, || (worth(), store_and_read(&profile)))
}

fn history(factor: usize) -> f64 {
    let mut profile = Profile::new(game(), 1, Entitlement::Full);
    for seed in 0..5 * factor as u64 {
        let setup = Setup::expected(game(), id("cinderhall"), id("warden"), seed);
        let mut run = Run::start(game().clone(), setup).expect("the expected gear fits");
        run.apply(Command::Abandon).expect("a run can be abandoned");
        profile.conclude(game(), Entitlement::Full, (Mode::Descent, run.state()), 0);
    }
    assert_eq!(profile.records.history.len(), 5 * factor);
    seconds(REPEATS, || store_and_read(&profile))
}
