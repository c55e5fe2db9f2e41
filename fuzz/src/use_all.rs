//! Does with whatever has opened all that the screen and a player would.

use std::hint::black_box;

use hollowdeep_core::{
    content::Slot,
    haven::{Deal, Entitlement, Leaning, Profile},
    item::Gear,
    progression::{Mode, SeedCode},
    run::{Command, Run, Side, Steer},
};
use hollowdeep_save::{Conversions, Loading, ProfileSummary, RunFile, SaveGame};
use hollowdeep_views::{
    build::{Build, Offer},
    candle::{Bargain, Flame, Reckoning, WaxForecast},
    haven::{CodexKind, Visit},
    ladder::Goal,
    mask,
};

use crate::RULES;

fn look_at_gear(gear: &Gear) {
    let content = RULES.content();
    black_box((gear.stats(content), gear.damage_per_second(content), gear.salvage(content)));
}

fn look(run: &Run) {
    let (view, content) = (run.view(), run.content());
    black_box((view.floor_def(), view.flask(), view.charge(), view.reach(), view.ability_preview()));
    black_box((view.underfoot(), view.stairs(), view.unvisited().count(), view.ways(), view.traps().count()));
    black_box((view.shots().count(), view.zones().count(), view.pickups().count(), view.props().count()));
    black_box((Offer::of(view), Build::of(run), Bargain::of(view), view.boost()));
    black_box((Flame::of(view), WaxForecast::of(view), Reckoning::of(view)));
    view.props().for_each(|prop| _ = black_box((view.behind(&prop), view.choices_of(&prop).count())));
    let doors = view.props().flat_map(|prop| view.choices_of(&prop));
    doors.for_each(|door| _ = black_box(view.behind_door(door.choice)));
    black_box((view.met(), view.bosses()));
    view.figures().for_each(|figure| _ = black_box(view.has_line(view.body().at, figure.at)));
    view.hero().items().filter_map(|item| item.gear()).for_each(look_at_gear);
    black_box((run.state().floor.glyph_rows(), view.ending().map(|ending| ending.outcome())));
    black_box(SeedCode { world: view.world(), seed: run.state().setup.seed }.spell(content));
}

/// Toward the first foe, or else the stairs.
fn approach(run: &Run) -> Steer {
    let state = run.state();
    let foe = state.actors.iter().find(|actor| actor.side == Side::Monster);
    Steer::along(foe.map_or(state.floor.stairs.centre(), |foe| foe.at) - state.actors[0].at)
}

/// Few inputs stand at a bargain or have every slot full, so a bargain is brought to the hero, and offers enough.
fn bargain_and_build(mut run: Run) {
    let content = run.content().clone();
    run.tamper(|state| {
        let bargains = state.floor.props.iter_mut().filter(|prop| !content[prop.def].choices.is_empty());
        bargains.for_each(|prop| prop.cell = state.actors[0].cell);
        state.hero.offers_due = state.hero.offers_due.max(16);
    });
    for place in [1, 0, 2, 0] {
        black_box(Bargain::of(run.view()));
        _ = run.apply(Command::Choose(place));
    }
    _ = run.apply(Command::Step(Steer::STAND));
    _ = run.apply(Command::Redraw);
    for nth in 0..16 {
        black_box(Offer::of(run.view()));
        let answers = [Command::Replace(2, nth % 6), Command::Charm(2), Command::Skip];
        _ = answers.into_iter().any(|answer| run.apply(answer).is_ok());
    }
    look(&run);
}

/// Three seconds of fighting, every button, and the stairs.
pub fn play(mut run: Run) {
    look(&run);
    bargain_and_build(run.clone());
    for tick in 0..90 {
        let steer = if tick % 45 < 20 { approach(&run) } else { Steer::STAND };
        let button = match tick {
            0 => Command::Redraw,
            1 => Command::Replace(1, 0),
            4 => Command::Skip,
            5 => Command::Ability,
            10 => Command::Target(run.state().actors.last().map_or(0, |actor| actor.uid.0)),
            20 | 21 => Command::Choose(tick - 20),
            50 => Command::Flask,
            70 => Command::Use(run.state().hero.quick_item().map_or(0, |item| item.tag)),
            _ => Command::Charm(0),
        };
        _ = run.apply(button);
        _ = run.apply(Command::Step(steer));
    }
    let view = run.view();
    let tags: Vec<_> = view.hero().items().chain(view.underfoot()).map(|item| item.tag).take(6).collect();
    for (nth, tag) in tags.into_iter().enumerate() {
        let part_with = [Command::Drop, Command::Salvage, Command::Swap][nth % 3];
        for command in [Command::Quick, Command::Equip, Command::Unequip, part_with] {
            _ = run.apply(command(tag));
        }
    }
    _ = run.apply(Command::Descend(0));
    _ = run.apply(Command::Step(Steer::STAND));
    look(&run);
}

/// Three seconds from a film's start, middle and end. Filming format 1 would take all the fuzzer's time.
pub fn watch(run: RunFile) {
    let file = RunFile { unfilmed_start: None, ..run }.to_file();
    let Ok(mut playback) = Loading::new(&RULES, &file, &Conversions::default()).and_then(Loading::finish)
    else {
        return;
    };
    let last_tick = playback.film().last_tick();
    for tick in [0, last_tick / 2, last_tick.saturating_sub(90)] {
        _ = playback.seek(tick);
        (0..90).for_each(|_| _ = playback.step());
        let scene = playback.scene();
        black_box((scene.map(RULES.content()), scene.ground.rows(), scene.ground.fog()));
        scene.action.frame.strikes.iter().take(2).for_each(|it| _ = black_box(mask::trace(&it.area.into())));
    }
}

fn read_sheets(profile: &Profile) {
    let content = RULES.content();
    let visit = Visit::new(content, profile, Entitlement::Full, None);
    black_box((visit.overview(), visit.gate(None), visit.household(), visit.credits(), visit.loadout()));
    black_box((visit.plans(), visit.stash(None, true, 0, 20), visit.goods(), visit.lessons(), visit.odds()));
    for kind in [CodexKind::Monster, CodexKind::Page, CodexKind::Person, CodexKind::Epilogue] {
        black_box(visit.codex(kind));
    }
    black_box(Goal::nearest(content, profile, Entitlement::Full));
}

/// Ends any run, reads every sheet of the Haven, tries each sort of deal, and goes through the gate.
pub fn haven(game: &mut SaveGame) {
    let content = RULES.content();
    if let Some(run) = game.run() {
        black_box(game.profile().feats_reached(content, Mode::Descent, run.state()));
    }
    _ = game.apply(Command::Abandon);
    let mut profile = game.profile().clone();
    black_box(ProfileSummary::of(&profile));
    let records = profile.records.history.iter().chain(&profile.records.dailies);
    let worn = records.flat_map(|record| &record.worn);
    profile.stash.iter().map(|held| &held.gear).chain(worn).take(40).for_each(look_at_gear);
    content.feats.ids().for_each(|feat| _ = black_box(profile.progress(content, feat, None)));
    read_sheets(&profile);
    content.people.ids().for_each(|person| _ = profile.hear(content, person));

    let first_world = content.worlds_in_order()[0];
    let (world, class) =
        profile.last.unwrap_or((first_world, content.classes.ids().next().expect("a class")));
    let mut deals = vec![Deal::Buy(0), Deal::RaiseOdds(class), Deal::TakeOff { class, slot: Slot::Trinket }];
    deals.extend(content.plans.ids().map(Deal::Forge).chain(content.traits.ids().map(Deal::Learn)));
    deals.extend(profile.supplies.keys().map(|&supply| Deal::SellSupply(supply)));
    deals.extend(profile.purse.materials.keys().map(|&material| Deal::SellMaterial(material)));
    for (held, part_with) in profile.stash.iter().zip([Deal::Sell, Deal::Salvage]) {
        deals.extend([Deal::Improve(held.tag), Deal::Wear { class, tag: held.tag }, part_with(held.tag)]);
    }
    deals.extend([Deal::Ripen, Deal::Restock, Deal::ChooseRung { class, rung: 1 }]);
    deals.extend(content.works.ids().map(Deal::Build));
    deals.extend(content.callings.ids().map(|calling| Deal::ChooseCalling { class, calling: Some(calling) }));
    let leanings = [Some(Leaning::Favoured), Some(Leaning::Barred), None].into_iter().cycle();
    deals.extend(content.schools.ids().zip(leanings).map(|(school, leaning)| Deal::Lean {
        class,
        school,
        leaning,
    }));
    deals.into_iter().for_each(|deal| _ = profile.deal(content, Entitlement::Full, deal));

    _ = game.deal(Deal::Buy(0));
    if game.start(world, class, 1).is_ok() {
        game.apply(Command::Abandon).expect("a new run can be abandoned");
    }
}
