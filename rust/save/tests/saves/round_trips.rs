//! A run that is saved and loaded goes on as if it had not been.

use hollowdeep_bots::{by_name, play};
use hollowdeep_core::{
    codec::Hash,
    content::{ChoiceDef, Feature, PropDef},
    floor::Prop,
    geom::TICKS_PER_SECOND,
    id::Id,
    run::{Command, Refusal, Run, Setup, Steer},
};
use hollowdeep_save::*;
use rayon::prelude::*;
use rstest::rstest;

use crate::{simulated_disk::SimulatedDisk, support::*};

/// Plays a bot's run again, from the save alone wherever `reloads` says. Returns how often that was.
fn play_broken(
    setup: &Setup,
    bot: &str,
    stop_at: Option<u32>,
    reloads: impl Fn(usize, Command) -> bool,
) -> usize {
    let (mut unbroken, mut commands) =
        (Run::start(RULES.content().clone(), setup.clone()).unwrap(), Vec::new());
    play(&mut unbroken, &mut *by_name(bot, setup.seed).unwrap(), stop_at, |command, _| {
        commands.push(command)
    });
    let mut disk = SimulatedDisk::new();
    let (mut game, mut count) = (open(&disk), 0);
    game.start_trial(setup.clone()).unwrap();
    for (nth, &command) in commands.iter().enumerate() {
        game.apply(command).unwrap();
        if reloads(nth, command) || nth + 1 == commands.len() {
            game.flush();
            disk = disk.rebooted(&mut dice(0));
            game = open(&disk);
            assert_eq!(game.take_notices(), [], "{} in {}, command {nth}", setup.class, setup.world);
            count += 1;
        }
    }
    assert_eq!(game.run().unwrap().hash(), unbroken.hash());
    let recording = game.recording().unwrap();
    assert!(recording.journal.commands().eq(commands));
    assert_eq!(replay(&RULES, &recording.to_file()).unwrap().hash(), unbroken.hash());
    count
}

#[test]
fn reloading_after_every_command_ends_on_the_unbroken_hash() {
    let reloads =
        |nth: usize, command| LONG || nth.is_multiple_of(499) || !matches!(command, Command::Step(_));
    let setups = setups(1).into_par_iter().step_by(if LONG { 1 } else { 5 });
    let count: usize = setups.map(|setup| play_broken(&setup, "band", None, reloads)).sum();
    println!("{count} reloads");
}

#[test]
fn so_does_a_run_of_commands_that_no_player_would_give() {
    let ticks = if LONG { 1000 } else { 100 };
    let setups = setups(2).into_par_iter().step_by(if LONG { 1 } else { 3 });
    setups.for_each(|setup| _ = play_broken(&setup, "random", Some(ticks), |_, _| true));
}

fn open_an_offer(run: &mut Run) {
    run.tamper(|state| state.hero.offers_due = 2);
    run.apply(Command::Step(Steer::STAND)).unwrap();
}

fn open_an_offer_with_no_slot_free(run: &mut Run) {
    let content = RULES.content();
    let mut charms =
        content.charms.ids().filter(|&id| content[id].takes_slot() && content[id].is_for(WARDEN));
    let held = charms.by_ref().take(content.rules().build.slots.0.into()).collect();
    run.probe().refit(|hero| (hero.charms, hero.offer) = (held, charms.take(3).collect()));
}

fn touch_a_bargain(run: &mut Run) {
    let (content, cell) = (RULES.content(), run.view().body().cell);
    let has_a_price_in_health = |&choice: &Id<ChoiceDef>| content[choice].price.health.0 > 0;
    let altar =
        content.props.iter().find(|(_, prop)| prop.choices.first().is_some_and(has_a_price_in_health));
    let prop = Prop::new(Feature { prop: altar.unwrap().0, gives: None }, cell);
    run.tamper(|state| state.floor.props.insert(0, prop));
}

/// On the second floor, with coin enough for anything and nobody about.
fn come_to(run: &mut Run, is_wanted: impl Fn(Id<PropDef>) -> bool) {
    run.probe().enter_floor(2, 0);
    run.tamper(|state| {
        let cell = state.floor.props.iter().find(|prop| is_wanted(prop.def)).unwrap().cell;
        state.floor.spawns.clear();
        state.actors.truncate(1);
        (state.actors[0].at, state.actors[0].cell, state.hero.purse.coin) = (cell.centre(), cell, 1000);
    });
}

fn first_choice_allowed(run: &Run) -> Command {
    (0..5).map(Command::Choose).find(|&command| run.allows(command).is_ok()).unwrap()
}

fn stand_at_a_fork(run: &mut Run) {
    come_to(run, |prop| prop == Id::of("signpost"));
}

fn stand_at_an_event(run: &mut Run) {
    come_to(run, |prop| RULES.content().events().contains(&prop));
}

fn buy_half_a_stall(run: &mut Run) {
    come_to(run, |prop| RULES.content()[prop].sells);
    let charm = RULES.content().charms.ids().find(|&id| RULES.content().top_rank(id) > 1).unwrap();
    run.probe().refit(|hero| (hero.drunk, hero.charms) = (1, vec![charm]));
    run.tamper(|state| state.actors[0].health = 1);
    for _ in 0..2 {
        run.apply(first_choice_allowed(run)).unwrap();
        _ = run.apply(Command::Skip);
    }
    assert_eq!([0, 1].map(|place| run.allows(Command::Choose(place))), [Err(Refusal::Sold); 2]);
}

#[rstest]
#[case::fork(stand_at_a_fork, None)]
#[case::event(stand_at_an_event, None)]
#[case::stall(buy_half_a_stall, None)]
#[case::take(open_an_offer, Some(Command::Charm(1)))]
#[case::skip(open_an_offer, Some(Command::Skip))]
#[case::redraw(open_an_offer, Some(Command::Redraw))]
#[case::replace(open_an_offer_with_no_slot_free, Some(Command::Replace(2, 1)))]
#[case::bargain(touch_a_bargain, Some(Command::Choose(0)))]
fn a_choice_that_was_left_open_comes_back_the_same_and_so_does_its_answer(
    #[case] open_it: fn(&mut Run),
    #[case] answer: Option<Command>,
    #[values(false, true)] is_updated: bool,
) {
    let mut unbroken = Run::resume(RULES.content().clone(), opening());
    open_it(&mut unbroken);
    let state = unbroken.state().clone();
    let fingerprint = if is_updated { Hash([0; 32]) } else { RULES.fingerprint(&state) };
    let (profile, run) = stored(state.clone());
    let file = save_file(&profile, &StoredRun { recording: midway(state, fingerprint), ..run });
    let disk = SimulatedDisk::holding(&[(CURRENT, &file)]);
    let mut game = open(&disk);
    assert!(game.run().unwrap().state() == unbroken.state());
    let shown =
        |run: &Run| run.view().prop_at_hand().map(|prop| Vec::from_iter(run.view().choices_of(&prop)));
    assert_eq!(shown(game.run().unwrap()), shown(&unbroken));

    let answer = answer.unwrap_or_else(|| first_choice_allowed(&unbroken));
    game.apply(answer).unwrap();
    unbroken.apply(answer).unwrap();
    game.flush();
    let mut reopened = open(&disk.rebooted(&mut dice(0)));
    assert_eq!(reopened.take_notices(), []);
    assert!(reopened.run().unwrap().state() == unbroken.state());
}

#[test]
fn an_hour_on_one_floor_saves_and_loads() {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    pace(&mut game, 3600 * TICKS_PER_SECOND);
    game.flush();
    let mut reopened = open(&disk.rebooted(&mut dice(0)));
    assert_eq!(reopened.take_notices(), []);
    assert!(reopened.is_running() && standing(&reopened) == standing(&game));
    assert!(disk.read(CURRENT).unwrap().len() < 20_000);
    assert_eq!(commands(&reopened).len() as u32, tick(&game));
}
