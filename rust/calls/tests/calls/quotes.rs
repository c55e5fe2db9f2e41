//! Each price, yield and comparison that the screen is given, against what then happens.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    mem::discriminant,
    sync::Arc,
};

use hollowdeep_core::{
    content::{ClassDef, Content, MaterialDef, Rarity, Slot, Stats},
    geom::{PIXEL, TICKS_PER_SECOND, Vec2},
    haven::{Deal, Entitlement, Profile},
    id::{Id, Name},
    item::{Gear, Item, ItemOrigin, Loot, Purse, Thing},
    progression::Mode,
    rng::{FloorSeed, Rng, Stream},
    run::{Actor, Blame, Command, Event, Monster, Pickup, Run, Setup, Side, Steer, Uid},
};
use hollowdeep_views::{
    command::Refusal,
    haven::{Quote, Visit},
    item::{Card, bonuses},
    ladder::Prize,
    run::{Bag, Stakes},
};

use crate::{abandon, in_a_run, opened, play_one};

/// Of coin, under `None`, and of each material. No count is zero.
type Holdings = BTreeMap<Option<Id<MaterialDef>>, i64>;

fn game() -> Arc<Content> {
    Arc::new(hollowdeep_content::load().unwrap())
}

fn dice(seed: u64) -> Rng {
    FloorSeed { seed, depth: u8::MAX, way: 0 }.stream(Stream::Ai)
}

fn summed(parts: impl IntoIterator<Item = (Option<Id<MaterialDef>>, i64)>) -> Holdings {
    let mut sums = Holdings::new();
    parts.into_iter().for_each(|(what, count)| *sums.entry(what).or_default() += count);
    sums.retain(|_, count| *count != 0);
    sums
}

fn holdings(coin: u32, materials: &BTreeMap<Id<MaterialDef>, u32>) -> Holdings {
    summed(materials.iter().map(|(&id, &count)| (Some(id), count.into())).chain([(None, coin.into())]))
}

fn gained(before: &Purse, after: &Purse) -> Holdings {
    let spent = holdings(before.coin, &before.materials).into_iter().map(|(what, count)| (what, -count));
    summed(spent.chain(holdings(after.coin, &after.materials)))
}

/// With the card of what each would bring to the stash or the purse.
fn all_quotes(visit: Visit) -> Vec<(Quote, Option<Card>)> {
    let goods = visit.goods();
    let mut quotes: Vec<_> = visit.plans().into_iter().map(|plan| (plan.quote, Some(plan.card))).collect();
    quotes.extend(goods.stock.into_iter().map(|ware| (ware.quote, (!ware.is_plan).then_some(ware.card))));
    quotes.extend(goods.supplies.into_iter().chain(goods.materials).map(|good| (good.sell, None)));
    quotes.extend(visit.lessons().into_iter().map(|lesson| (lesson.quote, None)));
    quotes.push((visit.odds().quote, None));
    for held in visit.stash(None, false, 0, 8).entries {
        quotes.push((held.improve, Some(held.improved)));
        quotes.extend([held.salvage, held.sell, held.wear].map(|quote| (quote, None)));
    }
    quotes
}

fn check_deal(
    content: &Content,
    class: Id<ClassDef>,
    before: &Profile,
    quote: &Quote,
    card: Option<&Card>,
) -> Profile {
    let (deal, mut after) = (Deal::from(quote.deal), before.clone());
    assert_eq!(Refusal::of(after.deal(content, Entitlement::Full, deal)), quote.refusal, "{quote:?}");
    if quote.refusal.is_some() {
        return after;
    }
    let mut promised = vec![(None, quote.proceeds.into())];
    promised.extend(quote.cost.iter().map(|price| (price.material, -i64::from(price.need))));
    promised.extend(quote.scrap.map(|scrap| (Some(scrap.material), scrap.count.into())));
    let bought = card.filter(|card| card.kind == Name::of("material"));
    promised.extend(bought.map(|card| (Some(Id::new(card.id)), card.count.into())));
    if let Deal::SellMaterial(sold) = deal {
        promised.push((Some(sold), -1));
    }
    assert_eq!(gained(&before.purse, &after.purse), summed(promised), "{quote:?}");
    let Some(card) = card.filter(|card| card.gear.is_some()) else { return after };
    if let Deal::Improve(tag) = deal {
        let [was, is] = [before, &after].map(|profile| *profile.stashed(tag).unwrap());
        let told = card.difference.as_ref().unwrap();
        assert_eq!(told.stats, bonuses(&change(&was.stats(content), &is.stats(content))));
        assert_eq!(card.gear, Card::of_gear(content, is, class).gear);
    } else {
        let made = Gear { affixes: [None; 2], ..after.stash.last().unwrap().gear };
        assert_eq!(Card { difference: None, ..card.clone() }, Card::of_gear(content, made, class));
    }
    after
}

/// Exactly what is said to be lacking makes the deal, and one less of any part does not.
fn check_shortfall(content: &Content, profile: &Profile, quote: &Quote) {
    let allows_with = |less: Option<usize>| {
        let mut richer = profile.clone();
        for (place, price) in quote.cost.iter().enumerate() {
            let more = price.lacking - u32::from(less == Some(place));
            match price.material {
                Some(material) => richer.purse.add_material(material, more),
                None => richer.purse.add_coin(more),
            }
        }
        richer.allows(content, Entitlement::Full, quote.deal.into()).is_ok()
    };
    assert!(allows_with(None), "{quote:?}");
    let mut short = (0..quote.cost.len()).filter(|&place| quote.cost[place].lacking > 0);
    assert!(!short.any(|place| allows_with(Some(place))), "{quote:?}");
}

#[test]
fn every_deal_takes_and_brings_what_it_quoted() {
    let (content, mut made, mut shortfalls) = (game(), HashSet::new(), 0);
    for (seed, class) in (0..8).zip(content.classes_in_order().into_iter().cycle()) {
        let (mut profile, mut dice) = (Profile::new(&content, seed, Entitlement::Full), dice(seed));
        profile.purse.coin = [400, 6000][dice.below(2) as usize];
        content.materials.ids().for_each(|material| profile.purse.add_material(material, dice.below(30)));
        profile.purse.plans.extend(content.plans.ids().filter(|_| dice.chance(50)));
        for _ in 0..120 {
            let quotes = all_quotes(Visit::new(&content, &profile, Entitlement::Full, Some(class)));
            let (quote, card) = dice.pick(&quotes).unwrap();
            if matches!(quote.refusal, Some(Refusal::LacksCoin | Refusal::LacksMaterials)) {
                check_shortfall(&content, &profile, quote);
                shortfalls += 1;
            }
            profile = check_deal(&content, class, &profile, quote, card.as_ref());
            made.extend(quote.refusal.is_none().then(|| discriminant(&quote.deal)));
        }
    }
    assert!(made.len() == 10 && shortfalls > 0, "{} kinds of deal, {shortfalls} shortfalls", made.len());
}

fn change(before: &Stats, after: &Stats) -> Stats {
    let mut change = before.times(-1);
    change += after;
    change
}

fn after(run: &Run, command: Command) -> Option<Run> {
    let mut next = run.clone();
    next.apply(command).is_ok().then_some(next)
}

/// The gear and affixes worn in a slot that do more than add to stats, by their ids.
fn rules_in(run: &Run, slot: Slot) -> BTreeSet<String> {
    let content = run.content();
    let Some(gear) = run.state().hero.worn[slot as usize].as_ref().and_then(Item::gear) else {
        return BTreeSet::new();
    };
    let affixes = gear.affixes.iter().flatten().map(|&id| (id.to_string(), &content[id].perk, false));
    let parts = affixes.chain([(gear.base.to_string(), &content[gear.base].perk, slot == Slot::Weapon)]);
    let ruling = parts.filter(|(_, perk, strikes)| *strikes || perk.edges.len() + perk.triggers.len() > 0);
    ruling.map(|(id, ..)| id).collect()
}

fn check_card(run: &Run, card: &Card, seen: &mut BTreeSet<&str>) {
    let (Some(gear), Some(tag)) = (&card.gear, card.tag) else { return };
    if let Some(next) = after(run, Command::Salvage(tag)) {
        let promised = summed([(Some(gear.salvage.material), gear.salvage.count.into())]);
        assert_eq!(gained(&run.state().hero.purse, &next.state().hero.purse), promised, "{card:?}");
        seen.insert(if promised.is_empty() { "salvage for nothing" } else { "salvage" });
    }
    let Some(next) = after(run, Command::Equip(tag)) else { return };
    let told = card.difference.as_ref().unwrap();
    let stats = bonuses(&change(&run.view().body().derived.stats, &next.view().body().derived.stats));
    assert_eq!(told.stats, stats, "{card:?}");
    let rate =
        |run: &Run| Bag::of(run.view()).worn.remove(0).unwrap().gear.unwrap().tenths_per_second.unwrap();
    assert_eq!(told.tenths_per_second, rate(&next) - rate(run), "{card:?}");
    let lost = &rules_in(run, gear.slot.into()) - &rules_in(&next, gear.slot.into());
    assert_eq!(BTreeSet::from_iter(told.rules_lost.iter().map(|rule| rule.id.to_string())), lost);
    let loses = !lost.is_empty() || told.tenths_per_second < 0 || stats.values().any(|&change| change < 0);
    assert!(!(told.is_better && loses), "{card:?}");
    seen.insert(if told.is_better { "better" } else { "no better" });
}

fn check_stakes(run: &Run, profile: &Profile, command: Command, seen: &mut BTreeSet<&str>) {
    let mut at_stairs = run.clone();
    at_stairs.tamper(|state| state.hero.at_stairs = true);
    let Some(ended) = after(&at_stairs, command) else { return };
    let (content, mut richer) = (run.content(), profile.clone());
    let told = Stakes::of(run.view(), Some(profile.haul_on(content, run.state(), ended.ending().unwrap())));
    let haul = richer.conclude(content, Entitlement::Full, (Mode::Descent, ended.state()), 0);
    // The end screen tells of this with the unlock that brings it.
    let gift: u32 = haul.gains.unlocks.iter().map(|&unlock| Prize::of(content, unlock).coin).sum();
    assert_eq!(gained(&profile.purse, &richer.purse), holdings(told.kept.coin + gift, &told.kept.materials));
    let things = richer.stash.len() as u32 + richer.supplies.values().sum::<u32>();
    assert_eq!(things, told.things_kept.iter().map(|card| card.count).sum::<u32>());
    if command == Command::Abandon {
        let found = run.state().hero.items().filter(|item| item.origin == ItemOrigin::Found).count();
        assert_eq!(found as u32, told.things_lost.iter().map(|card| card.count).sum::<u32>());
    }
    seen.insert(if command == Command::Abandon { "abandoning" } else { "climbing out" });
}

fn lay_any_gear(run: &mut Run, dice: &mut Rng) {
    let content = run.content().clone();
    let base = *dice.pick(&Vec::from_iter(content.gear.ids())).unwrap();
    let (rarity, level) = (*dice.pick(&[Rarity::Common, Rarity::Fine, Rarity::Rare]).unwrap(), dice.below(4));
    let thing = Thing::Gear(Gear::roll(&content, base, rarity, level as u8, dice));
    run.tamper(|state| {
        let loot = Loot::Item(Item { tag: state.next_uid, thing, origin: ItemOrigin::Found });
        let (uid, at) = (Uid(state.next_uid), state.actors[0].at);
        state.pickups.push(Pickup { uid, loot, at, lands: 0, shy: false });
        state.next_uid += 1;
        state.actors[0].health = state.actors[0].full_health;
    });
}

#[test]
fn the_bag_and_the_ways_out_do_what_they_quoted() {
    let (content, mut seen) = (game(), BTreeSet::new());
    for (seed, class) in (0..).zip(content.classes_in_order()) {
        let (profile, mut dice) = (Profile::new(&content, seed, Entitlement::Full), dice(seed));
        let mut run =
            Run::start(content.clone(), Setup::fresh(content.worlds_in_order()[0], class, seed)).unwrap();
        let mut bot = hollowdeep_bots::by_name("band", seed).unwrap();
        for turn in 0..12_000 {
            if run.ending().is_some() {
                break;
            }
            let mut command = bot.choose(run.view());
            if turn % 60 == 0 {
                lay_any_gear(&mut run, &mut dice);
                check_stakes(&run, &profile, Command::Abandon, &mut seen);
                check_stakes(&run, &profile, Command::ClimbOut, &mut seen);
            }
            // The bot would only ever wear the best, and salvage the rest.
            if let Command::Equip(tag) | Command::Salvage(tag) = command {
                let bag = Bag::of(run.view());
                bag.carried.iter().chain(&bag.underfoot).for_each(|card| check_card(&run, card, &mut seen));
                if dice.chance(20) && run.allows(Command::Equip(tag)).is_ok() {
                    command = Command::Equip(tag);
                }
            }
            run.apply(command).unwrap();
        }
    }
    let all = ["abandoning", "better", "climbing out", "no better", "salvage", "salvage for nothing"];
    assert_eq!(Vec::from_iter(seen), all);
}

/// It outlasts the trial, and nothing but blows can move or hurt it.
const DUMMY: &str = "[monster.dummy]\nname = ''\nrule = ''\nlore = ''\nhealth = 20000\nradius = 5\n\
                     gait = 'rooted'\nsteadfast = true\nattacks = []\nimmune = ['burn', 'poison', 'marked', 'wet']";

/// In tenths, by a hero who stands beside the dummy with no bonus but the weapon's.
fn dealt_in_a_second(content: &Arc<Content>, weapon: Gear) -> i64 {
    const SECONDS: u32 = 200;
    let class = content[weapon.base].weapon.as_ref().unwrap().class;
    let setup = Setup { gear: vec![weapon], ..Setup::fresh(content.worlds_in_order()[0], class, 1) };
    let (mut run, mut dealt) = (Run::start(content.clone(), setup).unwrap(), 0);
    let dummy = Uid(u32::MAX / 2);
    run.tamper(|state| {
        let at = state.actors[0].at + Vec2::UP.times(16 * PIXEL);
        state.actors.truncate(1);
        state.actors.push(Actor::new(dummy, Side::Monster, at, Some(Monster::new(Id::of("dummy"), None))));
        state.floor.spawns.clear();
        (state.floor.omen, state.candle.wax) = (None, hollowdeep_core::run::MOST_WAX);
    });
    for _ in 0..SECONDS * TICKS_PER_SECOND {
        for event in run.apply(Command::Step(Steer::STAND)).unwrap() {
            if let Event::Hurt { actor, amount, by: Blame::Class(_), .. } = *event {
                dealt += i64::from(amount) * i64::from(actor == dummy);
            }
        }
    }
    dealt * 10 / i64::from(SECONDS)
}

#[test]
fn a_weapon_deals_the_damage_a_second_that_it_quotes() {
    let mut files = hollowdeep_content::files().unwrap();
    for (_, text) in files.iter_mut().filter(|(name, _)| name.contains("classes")) {
        // The quote leaves out what the class adds: its edge for standing still, and its heat.
        *text = text.replace("edges = [{ if = [{ still", "edges = [{ if = ['enraged', { still");
        *text = text.replace("\ncooling = ", "\n# cooling = ");
    }
    for (_, text) in files.iter_mut().filter(|(name, _)| name.ends_with("_weapons.toml")) {
        // It leaves out a weapon's own edges too, which its rule line tells.
        *text = text.replace("of = \"hits\"", "of = \"allies\"");
    }
    files.push(("dummy.toml".into(), DUMMY.into()));
    let content = Arc::new(Content::load(&files).unwrap_or_else(|faults| panic!("{faults}")));
    let weapons = content.gear.ids().filter(|&id| content[id].weapon.is_some());
    let rates = weapons.map(|id| Gear::plain(&content, id, 2)).map(|weapon| {
        (weapon.base, weapon.damage_per_second(&content).unwrap(), dealt_in_a_second(&content, weapon))
    });
    // Critical hits are luck, and each blow is rounded to a point.
    let wrong: Vec<_> =
        rates.filter(|(_, quoted, dealt)| (quoted - dealt).abs() * 100 > quoted * 8).collect();
    assert_eq!(wrong, []);
}

#[test]
fn abandoning_ends_as_it_was_quoted() {
    let mut host = in_a_run(2);
    while host.bag().unwrap().purse.coin < 10 {
        play_one(&mut host);
    }
    let told = host.stakes(false).unwrap();
    assert_eq!(host.bag().unwrap().purse.coin, told.kept.coin + told.lost.coin);
    abandon(&mut host);
    let ending = host.ending().unwrap();
    assert!(told.banks && told.lost.coin > 0);
    assert_eq!((told.kept, told.lost, told.things_lost), (ending.kept, ending.lost, ending.things_lost));
}

#[test]
fn a_run_that_banks_nothing_promises_nothing() {
    let mut host = opened(false);
    let haven = host.haven(None).unwrap();
    assert_eq!(host.start_trial(haven.world, haven.class_id, 1), Ok(None));
    assert!(!host.stakes(true).unwrap().banks && !host.stakes(false).unwrap().banks);
}
