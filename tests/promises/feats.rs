//! Every feat is earned here by legal commands alone, in one player's career.

use std::collections::BTreeSet;

use hollowdeep_bots::{Bot, LONGEST_RUN, ScriptedBot};
use hollowdeep_core::{content::*, haven::*, id::Id, progression::*, run::*};
use hollowdeep_tests::{any_of, cheats, dice, game, id};

/// For each entitlement. A feat that takes the bot longer than this asks too much.
const MOST_RUNS: u64 = 90;

struct FeatHunt {
    profile: Profile,
    entitlement: Entitlement,
    runs: u64,
    tried: Vec<Id<FeatDef>>,
}

/// `band`, but for the habits that a feat asks it to change.
fn choose(band: &mut ScriptedBot, run: &Run, aim: &FeatDef) -> Command {
    let asks = |proviso| aim.provisos.contains(&proviso);
    let spare = run.state().hero.bag.iter().filter(|_| aim.of == FeatMeasure::Deed(Deed::Salvages));
    let offer = run.state().hero.offer.iter().zip(0..).filter(|_| aim.of == FeatMeasure::Curses);
    let curses = offer.filter(|(id, _)| game()[**id].curse).map(|(_, place)| Command::Charm(place));
    let mut habits = spare
        .map(|item| Command::Salvage(item.tag))
        .chain(curses)
        .chain(asks(Proviso::ClimbedOut).then_some(Command::ClimbOut));
    let choice = habits.find(|&habit| run.allows(habit).is_ok()).unwrap_or_else(|| band.choose(run.view()));
    let is_forsworn = match choice {
        Command::Flask => asks(Proviso::Without(Deed::Draughts)),
        Command::Ability => aim.of == FeatMeasure::Deed(Deed::Overheats),
        _ => false,
    };
    if !is_forsworn {
        return choice;
    }
    // What it would do with nothing to drink and no ability. The run that is played is not touched.
    let mut without = run.clone();
    without.tamper(|state| {
        (state.hero.drunk, state.hero.charge) = (u8::MAX, 0);
        // Or it would ask a shrine to fill a flask that is in truth full.
        state.floor.props.iter_mut().for_each(|prop| prop.spent |= !game()[prop.def].choices.is_empty());
    });
    band.choose(without.view())
}

/// Looks for a way through a boss's floor to `deed` with no blow taken: after one it goes back and steps elsewhere.
fn dance(run: &mut Run, band: &mut ScriptedBot, seed: u64, deed: Deed) {
    let (mut dice, mut past) = (dice(seed), vec![run.clone()]);
    let is_blow = |event: &Event| matches!(event, Event::Hurt { actor: Uid::HERO, kind: HurtKind::Blow, .. });
    for _ in 0..3000 {
        let (mut tried, mut is_hit) = (past[past.len() - 1].clone(), false);
        let sidestep = Command::Step(Steer(dice.between(-70, 70) as i8, dice.between(-70, 70) as i8));
        let steps_aside = if dice.chance(70) { 0 } else { dice.between(4, 20) };
        for nth in 0..20 {
            if tried.ending().is_none() {
                let is_aside = nth < steps_aside && tried.allows(sidestep).is_ok();
                let command = if is_aside { sidestep } else { band.choose(tried.view()) };
                is_hit |= tried.apply(command).unwrap().iter().any(is_blow);
            }
        }
        if tried.state().deeds.of(deed) > 0 {
            return *run = tried;
        } else if is_hit {
            past.truncate(past.len().saturating_sub(dice.below(3) as usize).max(1));
        } else {
            past.push(tried);
        }
    }
}

impl FeatHunt {
    fn wanting(&self) -> Vec<Id<FeatDef>> {
        let is_in_reach = |feat: &FeatDef| self.entitlement == Entitlement::Full || !feat.needs_unlock;
        let open = game()
            .feats
            .iter()
            .filter(|(id, feat)| is_in_reach(feat) && !self.profile.feats.earned.contains(id));
        let mut open: Vec<_> = open.map(|(id, _)| id).collect();
        // Tallies fill while other feats are tried for.
        open.sort_by_key(|&id| (game()[id].provisos.is_empty(), game()[id].order));
        open
    }

    fn set_out(&mut self, aim: &FeatDef) -> (Mode, Setup) {
        let (content, entitlement, turn) = (&**game(), self.entitlement, self.runs as usize);
        if aim.provisos.contains(&Proviso::Daily) {
            return self.profile.daily(content, entitlement, Day(self.runs as u16)).unwrap();
        }
        let worlds = content
            .worlds
            .ids()
            .filter(|&world| self.profile.allows_world(content, entitlement, world).is_ok());
        let classes = content.classes.ids().filter(|&class| entitlement.allows_class(content, class).is_ok());
        let mut choice = (worlds.cycle().nth(turn).unwrap(), any_of(&mut dice(self.runs), classes).unwrap());
        let mut rung = 0;
        for proviso in &aim.provisos {
            match *proviso {
                Proviso::World(world) => {
                    // While it is shut, the way there is through the world that opens it.
                    let mut way = std::iter::successors(Some(world), |&world| content[world].after);
                    choice.0 = way
                        .find(|&world| self.profile.allows_world(content, entitlement, world).is_ok())
                        .unwrap();
                    if let Some(earlier) = self.profile.worlds_to_climb(content, world).last() {
                        let climber =
                            content.classes.ids().max_by_key(|&class| self.profile.open_rung(content, class));
                        (choice, rung) = ((earlier, climber.unwrap()), content[world].after_rung.0);
                        choice.0 = content
                            .lineage(earlier)
                            .find(|it| self.profile.allows_world(content, entitlement, *it).is_ok())
                            .unwrap();
                    }
                }
                Proviso::Class(class) => choice.1 = class,
                Proviso::Rung(asked) => {
                    let open = content
                        .classes
                        .ids()
                        .filter(|&class| entitlement.allows_class(content, class).is_ok());
                    choice.1 = open.max_by_key(|&class| self.profile.open_rung(content, class)).unwrap();
                    rung = asked.0;
                }
                _ => {}
            }
        }
        for (vow, nth) in content.vows_for(VowUse::Stone).into_iter().zip(0..) {
            let is_sworn = match aim.of {
                FeatMeasure::Vows => nth < aim.goal(),
                // Elites are worth more experience.
                FeatMeasure::Level => content[vow].laws.iter().any(|law| matches!(law, Law::Champions(_))),
                _ => false,
            };
            self.profile.swear(content, vow, is_sworn && self.profile.has_vows_open()).unwrap();
        }
        let (profile, class) = (&mut self.profile, choice.1);
        let is_open = |&id: &_| profile.allows_calling(content, entitlement, class, id).is_ok();
        let calling =
            content.callings.ids().find(is_open).filter(|_| aim.provisos.contains(&Proviso::Called));
        profile.deal(content, entitlement, Deal::ChooseCalling { class, calling }).unwrap();
        let rung = rung.min(profile.open_rung(content, class));
        profile.deal(content, entitlement, Deal::ChooseRung { class, rung }).unwrap();
        // The feat of a school is sought as a player would: by asking the bones for it.
        if let FeatMeasure::Picks(school) = aim.of {
            _ = profile.deal(content, entitlement, Deal::RaiseOdds(class));
            _ = profile.deal(
                content,
                entitlement,
                Deal::Lean { class, school, leaning: Some(Leaning::Favoured) },
            );
        }
        let best_in = |slot| {
            let fits = |gear: &GearDef| gear.slot == slot && gear.suits(choice.1);
            let held = self.profile.stash.iter().filter(|held| fits(&content[held.gear.base]));
            held.max_by_key(|held| (held.gear.level, held.gear.rarity as u8)).map(|held| held.tag)
        };
        let worn = Slot::ALL.map(best_in);
        self.profile.kits.entry(choice.1).or_default().worn = worn;
        (Mode::Descent, self.profile.embark(content, entitlement, choice, self.runs).unwrap())
    }

    /// In the easier mode, which earns feats as any run does.
    fn try_for(&mut self, feat: Id<FeatDef>) {
        let (mode, setup) = self.set_out(&game()[feat]);
        let mut run = Run::start(game().clone(), Setup { gentle: true, ..setup }).unwrap();
        let (mut band, mut announced) = (ScriptedBot::band(self.runs), BTreeSet::new());
        while run.ending().is_none() {
            let command = choose(&mut band, &run, &game()[feat]);
            run.apply(if run.state().tick < LONGEST_RUN { command } else { Command::Abandon }).unwrap();
            if matches!(command, Command::Descend(_)) {
                let reached = self.profile.feats_reached(game(), mode, run.state());
                run = cheats::resumed(&run);
                assert_eq!(self.profile.feats_reached(game(), mode, run.state()), reached);
                announced.extend(reached);
                if let FeatMeasure::Deed(deed @ (Deed::CleanBosses | Deed::CleanFloors)) = game()[feat].of
                    && run.view().floor_def().is_arena()
                {
                    dance(&mut run, &mut band, self.runs, deed);
                }
            }
        }
        let haul = self.profile.conclude(game(), self.entitlement, (mode, run.state()), 0);
        assert!(announced.iter().all(|feat| haul.feats.contains(feat)), "an announced feat was taken back");
        self.runs += 1;
    }

    fn earn_all(&mut self) {
        for _ in 0..MOST_RUNS {
            // One that has just been missed makes way for the next.
            let tries = |feat: &_| self.tried.iter().filter(|&tried| tried == feat).count();
            let Some(feat) = self.wanting().into_iter().min_by_key(tries) else { return };
            self.tried.push(feat);
            self.try_for(feat);
        }
        let short = self.wanting().into_iter().map(|feat| (feat, self.profile.progress(game(), feat, None)));
        assert_eq!(short.collect::<Vec<_>>(), []);
    }
}

#[test]
fn the_demo_earns_all_that_it_is_promised_and_the_full_game_the_rest() {
    let entitlement = Entitlement::Demo;
    let mut career =
        FeatHunt { profile: Profile::new(game(), 1, entitlement), entitlement, runs: 0, tried: Vec::new() };
    career.earn_all();
    assert!(career.profile.feats.earned.iter().all(|&feat| !game()[feat].needs_unlock));
    career.entitlement = Entitlement::Full;
    career.earn_all();
    println!("all feats in {} runs", career.runs);
    assert_eq!(career.profile.feats.earned.len(), game().feats.ids().count());
    assert!(career.profile.feats.earned.len() >= 40);
}

#[test]
fn totals_add_up_bests_do_not_and_doing_nothing_earns_nothing() {
    let mut profile = Profile::new(game(), 1, Entitlement::Demo);
    for (rats, level) in [(7, 3), (5, 2)] {
        let mut run = Run::start(game().clone(), Setup::fresh(id("mossroot"), id("warden"), 1)).unwrap();
        run.tamper(|state| {
            state.codex.monsters.insert(id("cellar_rat"), rats);
            state.hero.level = level;
        });
        run.apply(Command::Abandon).unwrap();
        assert_eq!(profile.conclude(game(), Entitlement::Demo, (Mode::Descent, run.state()), 0).feats, []);
    }
    assert_eq!(["rat_catcher", "seasoned"].map(|feat| profile.progress(game(), id(feat), None)), [12, 3]);
}
