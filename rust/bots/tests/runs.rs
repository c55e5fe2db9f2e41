//! Bots play whole runs of the real content.

use std::sync::{Arc, LazyLock};

use hollowdeep_bots::{Bot, NAMES, Outcome, by_name, play};
use hollowdeep_core::{
    codec,
    content::Content,
    run::{Command, Run, Setup, Steer, View},
};
use rayon::prelude::*;
use rstest::rstest;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(hollowdeep_content::load().unwrap()));

const DEMO_SEEDS: u64 = if cfg!(feature = "long") { 200 } else { 40 };

fn start(world: &str, class: &str, seed: u64) -> Run {
    let setup = Setup::expected(&CONTENT, CONTENT.find(world).unwrap(), CONTENT.find(class).unwrap(), seed);
    Run::start(CONTENT.clone(), setup).unwrap()
}

fn play_on(run: &mut Run, bot: &str, stop_at: Option<u32>) -> Outcome {
    let mut bot = by_name(bot, run.state().setup.seed).unwrap();
    play(run, &mut *bot, stop_at, |_, _| {})
}

/// Every class in every world, by name.
fn pairings() -> Vec<(String, String)> {
    CONTENT.pairings().map(|(world, class)| (world.to_string(), class.to_string())).collect()
}

#[test]
fn band_finishes_every_seed_of_the_demo_with_wins_and_deaths() {
    let demo: Vec<_> =
        CONTENT.pairings().filter(|&(world, class)| CONTENT[world].demo && CONTENT[class].demo).collect();
    assert!(!demo.is_empty());
    for (world, class) in demo {
        finish_every_seed(&world.to_string(), &class.to_string());
    }
}

fn finish_every_seed(world: &str, class: &str) {
    let outcome = |seed| (seed, play_on(&mut start(world, class, seed), "band", None));
    let outcomes: Vec<_> = (0..DEMO_SEEDS).into_par_iter().map(outcome).collect();
    let seeds = |wanted| outcomes.iter().filter(|run| run.1 == wanted).map(|run| run.0).collect::<Vec<_>>();
    assert_eq!(seeds(Outcome::Stalled), [0_u64; 0], "these seeds stalled in {world} as {class}");
    let (wins, deaths) = (seeds(Outcome::Won).len(), seeds(Outcome::Died).len());
    assert!(
        wins > 0 && deaths > 0 && (wins + deaths) as u64 == DEMO_SEEDS,
        "{world}, {class}: {wins} wins and {deaths} deaths"
    );
}

#[test]
fn band_wins_each_world_with_each_class() {
    for (world, class) in pairings() {
        let wins = |seed| {
            let outcome = play_on(&mut start(&world, &class, seed), "band", None);
            assert_ne!(outcome, Outcome::Stalled, "{world}, {class}, seed {seed}");
            outcome == Outcome::Won
        };
        assert!((0..50).any(wins), "{class} never wins {world}");
    }
}

#[rstest]
fn a_new_bot_chooses_as_the_old_one_would(#[values("band", "random")] bot: &str) {
    for (world, class) in pairings() {
        let mut run = start(&world, &class, 0);
        let (mut veteran, mut choices) = (by_name(bot, 0).unwrap(), 0);
        while run.ending().is_none() && choices < if cfg!(feature = "long") { 20_000 } else { 8000 } {
            let (command, newcomers) =
                (veteran.choose(run.view()), by_name(bot, 0).unwrap().choose(run.view()));
            assert_eq!(newcomers, command, "{world}, {class}, tick {}", run.view().tick());
            run.apply(command).unwrap();
            choices += 1;
        }
        assert!(choices > 100, "{world}, {class}");
    }
}

#[test]
fn a_run_suspended_again_and_again_ends_on_the_same_hash() {
    for (world, class) in pairings() {
        let (mut unbroken, mut broken) = (start(&world, &class, 1), start(&world, &class, 1));
        let outcome = play_on(&mut unbroken, "band", None);
        // A prime, so that stops fall on every phase of every cycle.
        let mut stops = (1..).map(|nth| nth * 101);
        while play_on(&mut broken, "band", stops.next()) == Outcome::Suspended {
            broken = Run::resume(CONTENT.clone(), codec::decode(&codec::encode(broken.state())).unwrap());
        }
        let ended = (broken.ending().map(Outcome::from), broken.hash());
        assert_eq!(ended, (Some(outcome), unbroken.hash()), "{world}, {class}");
    }
}

#[test]
fn play_stops_at_the_tick_and_shows_every_command() {
    let (mut run, mut commands) = (start("mossroot", "warden", 0), Vec::new());
    let mut replay = run.clone();
    let outcome =
        play(&mut run, &mut *by_name("band", 0).unwrap(), Some(1000), |command, _| commands.push(command));
    assert_eq!((outcome, run.view().tick()), (Outcome::Suspended, 1000));
    for command in commands {
        replay.apply(command).unwrap();
    }
    assert_eq!(replay.hash(), run.hash());
}

/// Gives one command for ever.
struct Stuck(Command);

impl Bot for Stuck {
    fn name(&self) -> &'static str {
        "stuck"
    }

    fn version(&self) -> u32 {
        1
    }

    fn choose(&mut self, _: View) -> Command {
        self.0
    }
}

#[rstest]
#[case::never_moves(Command::Step(Steer::STAND))]
#[case::is_refused(Command::Descend(0))]
fn a_bot_that_gets_nowhere_has_stalled(#[case] command: Command) {
    let outcome = play(&mut start("mossroot", "warden", 0), &mut Stuck(command), None, |_, _| {});
    assert_eq!(outcome, Outcome::Stalled);
}

#[test]
fn bots_are_found_by_name_and_a_wrong_name_lists_them() {
    let message = by_name("bland", 0).err().unwrap().to_string();
    assert!(message.contains("`bland`"), "{message}");
    for name in NAMES {
        assert_eq!(by_name(name, 0).unwrap().name(), name);
        assert!(message.contains(name), "{message}");
    }
}

#[test]
fn band_that_strolls_past_a_turning_finds_it_in_the_end() {
    assert_ne!(play_on(&mut start("mossroot", "warden", 8075), "band", None), Outcome::Stalled);
}
