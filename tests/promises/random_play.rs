//! Random commands in runs of the real game. A failure prints its world, class, seed and tick.

use std::collections::BTreeMap;

use hollowdeep_core::{content::*, floor::Mask, id::Id, item::*, rng::Rng, run::*};
use hollowdeep_tests::{cheats, dice, game, id, monkey::Monkey};
use rayon::prelude::*;
use rstest::rstest;

const SEEDS: u64 = if cfg!(feature = "long") { 40 } else { 2 };
const COMMANDS_PER_FLOOR: u32 = 1200;

/// Everything of value, before a command.
struct Accounts {
    items: Vec<Item>,
    lying: Vec<Pickup>,
    purse: Purse,
    next_uid: u32,
    wax: u32,
    thieves: i64,
}

/// What thieves hold, less what has been found on this floor. Wax that is gained is either found or given back.
fn held_less_found(state: &State) -> i64 {
    let held: u32 = state.actors.iter().filter_map(|actor| actor.monster).map(|thief| thief.stolen).sum();
    i64::from(held) - i64::from(state.ledger.floor(state.place.depth).found)
}

fn items(state: &State) -> Vec<Item> {
    let lying = state.pickups.iter().filter_map(|pickup| match pickup.loot {
        Loot::Item(item) => Some(item),
        _ => None,
    });
    state.hero.items().copied().chain(lying).collect()
}

impl Accounts {
    fn of(state: &State) -> Self {
        let (lying, purse) = (state.pickups.clone(), state.hero.purse.clone());
        let (wax, thieves) = (state.candle.wax, held_less_found(state));
        Self { items: items(state), lying, purse, next_uid: state.next_uid, wax, thieves }
    }

    /// Whether the command and its events account for every difference.
    fn audit(mut self, command: Command, events: &[Event], state: &State) -> Result<(), &'static str> {
        let now = items(state);
        for (place, item) in now.iter().enumerate() {
            let dropped =
                |event: &Event| matches!(*event, Event::Dropped { pickup, .. } if pickup.0 == item.tag);
            let is_new = item.tag >= self.next_uid && events.iter().any(dropped);
            if now[..place].iter().any(|other| other.tag == item.tag) {
                return Err("an item is in two places");
            } else if !is_new && !self.items.contains(item) {
                return Err("an item came from nowhere");
            }
        }
        for item in &self.items {
            let spent = match command {
                Command::Use(tag) | Command::Salvage(tag) => tag == item.tag,
                Command::Descend(_) => self.lying.iter().any(|pickup| pickup.loot == Loot::Item(*item)),
                _ => false,
            };
            if now.contains(item) == spent {
                return Err("an item vanished, or outlived its use");
            }
        }
        for event in events {
            match *event {
                Event::Salvaged { into } => self.purse.add_stack(into),
                Event::Chose { choice } => self.purse.coin -= game()[choice].price.coin.0 as u32,
                Event::WaxGained { wax } => {
                    (self.wax, self.thieves) = (self.wax + wax, self.thieves - i64::from(wax))
                }
                Event::WaxStolen { wax, .. } => {
                    (self.wax, self.thieves) = (self.wax - wax, self.thieves + i64::from(wax))
                }
                Event::Escaped { wax, .. } => self.thieves -= i64::from(wax),
                Event::WaxSpent { wax } => self.wax -= wax,
                Event::Took { pickup, loot } => {
                    let lay =
                        self.lying.iter().position(|lay| lay.uid == pickup).ok_or("taken from nowhere")?;
                    if state.pickups.iter().any(|still| still.uid == pickup) {
                        return Err("something was taken and is still there");
                    }
                    match (self.lying.swap_remove(lay).loot, loot) {
                        (Loot::Coin(_), Loot::Coin(with_greed)) => self.purse.coin += with_greed,
                        (Loot::Material(stack), _) => self.purse.add_stack(stack),
                        (Loot::Plan(plan), _) => _ = self.purse.plans.insert(plan),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        if state.candle.wax > self.wax || state.candle.wax < self.wax && !matches!(command, Command::Step(_))
        {
            return Err("wax came from nowhere, or burnt in no time");
        }
        if self.thieves != held_less_found(state) && !matches!(command, Command::Descend(_)) {
            return Err("stolen wax was made or lost");
        }
        let brought = state.hero.items().filter(|item| item.origin == ItemOrigin::Brought).count();
        if brought != state.setup.gear.len() {
            return Err("brought gear was left behind");
        }
        if self.purse == state.hero.purse { Ok(()) } else { Err("the purse does not add up") }
    }
}

/// What is left is what the stairs gave and was found, less what was burnt and spent.
fn wax_adds_up(run: &Run) -> Result<(), &'static str> {
    let (view, mut wax) = (run.view(), 0);
    for depth in 1..=view.depth() {
        let floor = view.ledger().floor(depth);
        wax += i64::from(view.grant(depth) + floor.found) - i64::from(floor.burnt + floor.spent);
    }
    if wax == i64::from(view.candle().wax) { Ok(()) } else { Err("the wax does not add up") }
}

pub fn in_range(run: &Run) -> Result<(), &'static str> {
    let (state, view) = (run.state(), run.view());
    let (hero, (charge, full)) = (&state.hero, view.charge());
    let sound = |actor: &Actor| (0..=actor.full_health).contains(&actor.health) && actor.shield >= 0;
    let checks = [
        (state.actors.iter().all(sound), "health or shield is out of range"),
        (state.actors.iter().all(|actor| state.floor.grid.fits(actor.at)), "a body is in a wall"),
        ((view.body().health == 0) == matches!(state.ending, Some(Ending::Died(_))), "dead, yet playing"),
        ((0..=full).contains(&charge) && (0..100).contains(&hero.heat), "a gauge is out of range"),
        (hero.experience >= 0 && hero.wound_up >= 0 && hero.recovery >= 0, "a count is negative"),
        (
            hero.stacks(game().rules()).count() <= game().rules().bag.0.into() && hero.worn[0].is_some(),
            "the bag or hand is wrong",
        ),
    ];
    checks.into_iter().find(|check| !check.0).map_or(Ok(()), |check| Err(check.1))
}

/// The stairs lie past nothing but seals and gates, and whatever holds a seal shut is within it.
pub fn way_on(state: &State) -> Result<(), &'static str> {
    let (grid, hero) = (&state.floor.grid, state.actors[0].cell);
    let from_hero = |mask: Mask| mask.flood(hero);
    if !from_hero(grid.mask(|row| !row.solid | row.seals() | row.gates())).has(state.floor.stairs) {
        return Err("the stairs cannot be reached");
    }
    let Some(room) = state.sealed else {
        return grid.mask(|row| row.seals()).cells().next().map_or(Ok(()), |_| Err("a seal was left shut"));
    };
    let inside = from_hero(grid.mask(|row| !row.solid));
    let mut holders = state.actors.iter().filter(|actor| actor.monster.is_some_and(|m| m.room == Some(room)));
    let will_fight = |actor: &Actor| actor.can_be_hit() || matches!(actor.doing, Doing::Coming { .. });
    let is_fair = holders.clone().any(will_fight) && holders.all(|actor| inside.has(actor.cell));
    if is_fair { Ok(()) } else { Err("a seal is held by something out of reach") }
}

type Sightings = BTreeMap<&'static str, u32>;

/// Gives a command to a run and to its resumed twin, and checks all that came of it.
fn give(
    command: Command,
    run: &mut Run,
    twin: &mut Run,
    sightings: &mut Sightings,
) -> Result<(), &'static str> {
    let mut mark = |name, seen: bool| *sightings.entry(name).or_insert(0) += u32::from(seen);
    if let Err(refusal) = run.allows(command) {
        let before = run.state().clone();
        if run.apply(command) != Err(refusal) || *run.state() != before {
            return Err("a refused command changed something");
        }
        mark("refusals", true);
        mark("wares sold already", refusal == Refusal::Sold);
        mark("prices too high", refusal == Refusal::LacksCoin);
        return Ok(());
    }
    let (ledger, at_hand) = (Accounts::of(run.state()), run.view().prop_at_hand().map(|prop| prop.def));
    let stood = (run.view().body().cell, run.view().ground_revision(), run.state().actors.len());
    let spent = run.view().ledger().floor(run.view().depth()).spent;
    if run.apply(command) != twin.apply(command) {
        return Err("a resumed run had other events");
    }
    ledger.audit(command, run.events(), run.state())?;
    in_range(run)?;
    wax_adds_up(run)?;
    let view = run.view();
    if stood != (view.body().cell, view.ground_revision(), run.state().actors.len()) {
        way_on(run.state())?;
    }
    let (world, chosen_at) =
        (&game()[view.world()], at_hand.filter(|_| matches!(command, Command::Choose(_))));
    mark("full bags", view.hero().free_places(game().rules()) == 0);
    mark("swaps", matches!(command, Command::Swap(_)));
    mark("charms", matches!(command, Command::Charm(_)));
    mark("replacements", matches!(command, Command::Replace(..)));
    mark("skips", matches!(command, Command::Skip));
    mark("redraws", matches!(command, Command::Redraw));
    mark("wares", chosen_at.is_some_and(|prop| game()[prop].sells));
    mark("events", world.events.iter().any(|event| Some(event.prop) == chosen_at));
    mark("targets", matches!(command, Command::Target(_)));
    let is_refunded = view.ledger().floor(view.depth()).spent < spent;
    mark("wax given back", is_refunded && matches!(command, Command::Step(_)));
    let is_last_floor = world.floor_at(view.depth() + 1).is_none();
    for event in run.events() {
        mark("kills", matches!(event, Event::Died { .. }));
        mark("seals lifted", matches!(event, Event::Unsealed));
        mark("coin", matches!(event, Event::Took { loot: Loot::Coin(_), .. }));
        mark("last bosses", is_last_floor && matches!(event, Event::Rose { boss: true, .. }));
        mark("doors", matches!(*event, Event::Chose { choice } if game()[choice].door.is_some()));
        mark("thefts", matches!(event, Event::WaxStolen { .. }));
        mark("props set off", matches!(event, Event::PropStruck { .. }));
    }
    Ok(())
}

/// Takes the hero to each prop with choices that can be walked to, and so to those behind the doors that they open.
fn go_shopping(
    run: &mut Run,
    (monkey, dice): (&mut Monkey, &mut Rng),
    sightings: &mut Sightings,
) -> Result<(), &'static str> {
    let (depth, mut visited) = (run.view().depth(), Vec::new());
    while run.ending().is_none() && run.view().depth() == depth && !run.view().is_sealed() {
        let State { floor, actors, .. } = run.state();
        let near = floor.grid.mask(|row| !row.solid).flood(actors[0].cell);
        let bargains = floor.props.iter().filter(|prop| !prop.spent && !game()[prop.def].choices.is_empty());
        let mut cells = bargains.map(|prop| prop.cell);
        let Some(cell) = cells.find(|cell| near.has(*cell) && !visited.contains(cell)) else { break };
        visited.push(cell);
        cheats::put_hero(run, cell.centre());
        run.tamper(|state| state.hero.purse.coin = dice.below(250));
        let mut twin = cheats::resumed(run);
        for _ in 0..16 {
            let command =
                if dice.chance(60) { Command::Choose(dice.below(5) as u8) } else { monkey.command(run) };
            give(command, run, &mut twin, sightings)?;
        }
    }
    Ok(())
}

/// A world may have no thief, or a run not draw it, so one is set on the hero.
fn raise_a_thief(run: &mut Run) {
    let steals = |&attack: &Id<AttackDef>| {
        let mut steals = false;
        Effect::walk(&game()[attack].on_hit, &mut |does, _| steals |= does.steals.is_some());
        steals
    };
    let thief = game().monsters.iter().find(|(_, def)| def.boss.is_none() && def.attacks.iter().any(steals));
    let near = run.view().body().cell;
    run.probe().raise_monster(thief.unwrap().0, None, near);
}

fn play_floor(
    run: &mut Run,
    (monkey, dice): (&mut Monkey, &mut Rng),
    sightings: &mut Sightings,
) -> Result<(), &'static str> {
    let depth = run.view().depth();
    go_shopping(run, (monkey, dice), sightings)?;
    if run.ending().is_none() {
        raise_a_thief(run);
    }
    let mut twin = cheats::resumed(run);
    for count in 0..COMMANDS_PER_FLOOR {
        if run.ending().is_some() || run.view().depth() != depth {
            break;
        }
        if count % 40 == 0 && twin.state() != run.state() {
            return Err("a resumed run drifted from the unbroken one");
        }
        if monkey.cheat(run) || count % 40 == 0 {
            twin = cheats::resumed(run);
        }
        give(monkey.command(run), run, &mut twin, sightings)?;
    }
    Ok(())
}

#[test]
fn random_commands_break_nothing() {
    game().worlds_in_order().into_par_iter().for_each(play_world);
}

fn play_world(world: Id<WorldDef>) {
    let mut sightings = Sightings::new();
    for (class, first) in game().classes.ids().zip((0_u64..).step_by(SEEDS as usize)) {
        for seed in first..first + SEEDS {
            let (mut monkey, mut dice) = (Monkey::new(seed), dice(!seed));
            let mut run = monkey.start(world, class, seed);
            for (depth, next) in (1_u8..).zip(game()[world].floors.iter().skip(1).map(Some).chain([None])) {
                if let Err(fault) = play_floor(&mut run, (&mut monkey, &mut dice), &mut sightings) {
                    panic!("{fault}: {world}, {class}, seed {seed}, tick {}", run.view().tick());
                }
                if let Some(next) = next.filter(|_| run.ending().is_none() && run.view().depth() == depth) {
                    run.tamper(|state| state.sealed = None);
                    cheats::skip_down(&mut run, seed as u8 % next.ways());
                }
            }
        }
    }
    assert!(
        sightings.len() == 20 && sightings.values().all(|&count| count > 0),
        "play in {world} fell short: {sightings:?}"
    );
}

#[rstest]
#[case(|state: &mut State| state.hero.purse.coin += 1, "the purse does not add up")]
#[case(|state: &mut State| state.candle.wax += 1, "wax came from nowhere, or burnt in no time")]
#[case(|state: &mut State| state.candle.wax -= 1, "wax came from nowhere, or burnt in no time")]
#[case(|state: &mut State| state.ledger.floors = vec![FloorLedger { found: 1, ..Default::default() }], "stolen wax was made or lost")]
#[case(|state: &mut State| state.hero.bag.extend(state.hero.worn[0]), "an item is in two places")]
#[case(|state: &mut State| state.hero.worn[1] = None, "an item vanished, or outlived its use")]
#[case(|state: &mut State| state.hero.worn[0].as_mut().unwrap().tag = 900, "an item came from nowhere")]
#[case(|state: &mut State| state.floor.stairs = Default::default(), "the stairs cannot be reached")]
#[case(|state: &mut State| state.sealed = Some(0), "a seal is held by something out of reach")]
fn the_audit_catches_a_planted_fault(#[case] plant: fn(&mut State), #[case] fault: &str) {
    let mut state = Monkey::new(1).start(id("mossroot"), id("warden"), 1).state().clone();
    let ledger = Accounts::of(&state);
    plant(&mut state);
    assert_eq!(ledger.audit(Command::Ability, &[], &state).and(way_on(&state)), Err(fault));
}
