//! Random deals in the real game's Haven.

use std::{collections::HashSet, mem::discriminant};

use hollowdeep_core::{content::*, haven::*, item::*, progression::Mode, rng::Rng, run::*};
use hollowdeep_tests::{any_of, dice, game, id};
use rstest::rstest;

fn any_deal(profile: &Profile, dice: &mut Rng) -> Deal {
    fn or_unknown<K>(dice: &mut Rng, table: &Table<K>) -> hollowdeep_core::id::Id<K> {
        any_of(dice, table.ids().chain([id("unknown")])).unwrap()
    }
    let content = game();
    let tag = any_of(dice, profile.stash.iter().map(|stashed| stashed.tag).chain([0])).unwrap();
    let class = or_unknown(dice, &content.classes);
    match dice.below(19) {
        0 => Deal::Forge(or_unknown(dice, &content.plans)),
        1 => Deal::Improve(tag),
        2 => Deal::Salvage(tag),
        3 => Deal::Sell(tag),
        4 => Deal::SellSupply(or_unknown(dice, &content.consumables)),
        5 => Deal::SellMaterial(or_unknown(dice, &content.materials)),
        6 => Deal::Learn(or_unknown(dice, &content.traits)),
        7 => Deal::RaiseOdds(class),
        8 => Deal::Wear { class, tag },
        9 => Deal::TakeOff { class, slot: *dice.pick(&Slot::ALL).unwrap() },
        10 => Deal::Pack { class, supply: Some(or_unknown(dice, &content.consumables)) },
        11 => Deal::Ripen,
        12 => Deal::Restock,
        13 => Deal::Build(or_unknown(dice, &content.works)),
        14 => {
            let leaning = *dice.pick(&[None, Some(Leaning::Favoured), Some(Leaning::Barred)]).unwrap();
            Deal::Lean { class, school: or_unknown(dice, &content.schools), leaning }
        }
        15 => Deal::ChooseRung { class, rung: dice.below(3) as u8 },
        16 => {
            let calling = Some(or_unknown(dice, &content.callings)).filter(|_| dice.chance(80));
            Deal::ChooseCalling { class, calling }
        }
        _ => Deal::Buy(dice.below(11) as u8),
    }
}

/// The most coin that everything could be turned into. If no deal raises it, no loop of deals profits.
fn worth(profile: &Profile) -> u64 {
    let fetches = |deal| u64::from(profile.proceeds(game(), deal));
    let gear = profile.stash.iter().map(|stashed| {
        let stack = stashed.gear.salvage(game());
        fetches(Deal::Sell(stashed.tag))
            .max(fetches(Deal::SellMaterial(stack.material)) * u64::from(stack.count.0))
    });
    let materials =
        profile.purse.materials.iter().map(|(&id, &n)| fetches(Deal::SellMaterial(id)) * u64::from(n));
    let supplies = profile.supplies.iter().map(|(&id, &n)| fetches(Deal::SellSupply(id)) * u64::from(n));
    u64::from(profile.purse.coin) + gear.chain(materials).chain(supplies).sum::<u64>()
}

fn audit(before: &Profile, deal: Deal, cost: &Cost, after: &Profile) {
    let (mut purse, mut gear, mut supplies) =
        (before.purse.clone(), before.stash.len(), before.supplies.clone());
    purse.coin -= cost.coin.0 as u32;
    purse.add_coin(before.proceeds(game(), deal));
    for stack in &cost.materials {
        *purse.materials.get_mut(&stack.material).unwrap() -= u32::from(stack.count.0);
    }
    match deal {
        Deal::Forge(_) => gear += 1,
        Deal::Sell(_) => gear -= 1,
        Deal::Salvage(tag) => {
            gear -= 1;
            purse.add_stack(before.stashed(tag).unwrap().salvage(game()));
        }
        Deal::SellMaterial(id) => *purse.materials.get_mut(&id).unwrap() -= 1,
        Deal::SellSupply(id) => *supplies.get_mut(&id).unwrap() -= 1,
        Deal::Buy(place) => match before.stock[usize::from(place)] {
            Ware::Gear(_) => gear += 1,
            Ware::Consumable(id) => *supplies.entry(id).or_default() += 1,
            Ware::Material(stack) => purse.add_stack(stack),
            Ware::Plan(plan) => assert!(purse.plans.insert(plan), "a known plan was sold"),
            Ware::Keepsake(charm) => assert!(before.keepsake.is_empty() && after.keepsake == [charm]),
        },
        _ => {}
    }
    purse.materials.retain(|_, count| *count > 0);
    supplies.retain(|_, count| *count > 0);
    assert_eq!((&after.purse, after.stash.len(), &after.supplies), (&purse, gear, &supplies), "{deal:?}");
    assert!(worth(after) <= worth(before), "{deal:?} made a profit");
    assert!(after.stash.is_sorted_by(|one, next| one.tag < next.tag), "two things share a tag");
    let mut worn = after.kits.values().flat_map(|kit| kit.worn).flatten();
    assert!(worn.all(|tag| after.stashed(tag).is_some()), "gear that is gone is still worn");
}

#[rstest]
fn random_deals_conserve_everything(
    #[values(Entitlement::Demo, Entitlement::Full)] entitlement: Entitlement,
) {
    let (content, mut made) = (game(), HashSet::new());
    for seed in 0..16 {
        println!("seed {seed}");
        let (mut profile, mut dice) = (Profile::new(content, seed, entitlement), dice(seed));
        let wealth = [0, 300, 20_000, MOST_HELD][seed as usize % 4];
        profile.purse.coin = wealth;
        content.materials.ids().for_each(|material| profile.purse.add_material(material, wealth / 100));
        profile.purse.plans.extend(content.plans.ids().filter(|_| dice.chance(50)));
        profile.wins.extend(content.worlds.ids().take(seed as usize % 5).map(|world| (world, 1)));
        profile.story.rescued.extend(content.people.ids().filter(|_| dice.chance(50)));
        profile.unlocks.earned.extend(content.unlocks.ids().filter(|_| dice.chance(50)));
        for count in 1..=500 {
            let (deal, before) = (any_deal(&profile, &mut dice), profile.clone());
            let cost = profile.allows(content, entitlement, deal);
            assert_eq!(profile.deal(content, entitlement, deal).err(), cost.as_ref().err().copied());
            match cost {
                Ok(cost) => {
                    audit(&before, deal, &cost, &profile);
                    made.insert(discriminant(&deal));
                }
                Err(_) => assert_eq!(profile, before, "{deal:?}"),
            }
            // Going in and straight out again must earn nothing.
            let class = any_of(&mut dice, content.classes.ids()).unwrap();
            let had = worth(&profile);
            if count % 25 == 0
                && let Ok(setup) = profile.embark(content, entitlement, (id("mossroot"), class), seed)
            {
                let mut run = Run::start(content.clone(), setup).unwrap();
                run.apply(Command::Abandon).unwrap();
                let stash = profile.stash.clone();
                profile.conclude(content, entitlement, (Mode::Descent, run.state()), 0);
                assert!(profile.stash == stash && worth(&profile) <= had);
            }
        }
    }
    assert_eq!(made.len(), 18, "some kind of deal was never made");
}
