//! What each sort of thing becomes when content no longer has its id, as the table in docs/saves.md says.

use hollowdeep_core::{
    codec,
    content::{ChoiceDef, Feature, Several, Slot, Stack, Ware},
    floor::{Prop, Tile, Trap, from_arena},
    geom::{Area, Form, Vec2},
    haven::{Entitlement, Kit, Profile, Stashed},
    id::Id,
    item::{Gear, Item, ItemOrigin, Loot, Thing},
    progression::{Day, Mode},
    run::*,
};
use hollowdeep_save::{CURRENT, FileKind, Notice, ReplayError, Retired, SaveGame, replay, seal};

use crate::{simulated_disk::SimulatedDisk, support::*};

fn gone<K>() -> Id<K> {
    Id::of("gone")
}

fn refund(kind: &str) -> u32 {
    Retired::embedded().usual_refund[kind]
}

fn open_state(state: State) -> SaveGame {
    let (profile, run) = stored(state);
    open(&SimulatedDisk::holding(&[(CURRENT, &save_file(&profile, &run))]))
}

/// The state as it was stored, and as it is taken up.
fn repaired(change: impl FnOnce(&mut State)) -> (State, State) {
    let mut state = State { next_uid: 1000, ..opening() };
    change(&mut state);
    let after = open_state(state.clone()).run().unwrap().state().clone();
    (state, after)
}

fn found(tag: u32, thing: Thing) -> Item {
    Item { tag, thing, origin: ItemOrigin::Found }
}

fn foreign_weapon() -> Gear {
    let content = RULES.content();
    Gear::plain(content, content.gear.ids().find(|&id| !content[id].suits(WARDEN)).unwrap(), 0)
}

fn strike(state: &State, actor: Uid, bound: bool) -> Strike {
    let source = EffectSource {
        actor: Some(actor),
        side: Side::Monster,
        power: 100,
        blame: Blame::Class(WARDEN),
        rank: 1,
        depth: 0,
    };
    let area =
        Area { origin: state.actors[0].at, direction: Vec2::UP, form: Form::Ring { inner: 0, outer: 1 } };
    let attack = RULES.content().attacks.ids().next().unwrap();
    Strike { uid: Uid(90), attack, source, area, began: 0, lands: 9, bound, threatened: false, rush: None }
}

#[test]
fn what_the_hero_found_becomes_coin_and_what_was_brought_does_not() {
    let lost = Thing::Gear(Gear { base: gone(), level: 2, ..sword() });
    let (_, after) = repaired(|state| {
        let affixed = Thing::Gear(Gear { affixes: [Some(gone()), None], ..sword() });
        state.hero.bag = vec![found(50, lost), found(51, affixed), found(52, Thing::Consumable(gone()))];
        state.hero.worn[0] = Some(Item { origin: ItemOrigin::Brought, ..found(53, lost) });
        state.hero.purse.materials.insert(gone(), 3);
        state.hero.purse.plans.insert(gone());
        state.hero.blessings.push(gone());
        state.hero.quick = Some(gone());
        state.codex.monsters.insert(gone(), 4);
        let (at, loot) = (state.actors[0].at, Loot::Material(Stack { material: gone(), count: Several(2) }));
        let heap = Pickup { uid: Uid(54), loot, at, lands: 0, shy: false };
        state.pickups = vec![heap, Pickup { loot: Loot::Coin(7), ..heap }];
    });
    let owed = 3 * (refund("gear") + refund("material"))
        + ["affix", "consumable", "plan", "blessing"].map(refund).iter().sum::<u32>();
    assert_eq!((after.hero.purse.coin, after.hero.quick, after.codex.kills()), (owed, None, 0));
    assert_eq!(after.hero.bag, [found(51, Thing::Gear(sword()))]);
    let starter = Item { tag: 1000, thing: Thing::Gear(sword()), origin: ItemOrigin::Starter };
    assert_eq!((after.hero.worn[0], after.next_uid), (Some(starter), 1001));
    assert!(after.pickups.iter().map(|heap| heap.loot).eq([2 * refund("material"), 7].map(Loot::Coin)));
}

#[test]
fn what_can_no_longer_be_worn_goes_to_the_bag_and_a_lost_charm_is_another_offer() {
    let (content, [foreign, misplaced]) = (RULES.content(), [foreign_weapon(), sword()].map(Thing::Gear));
    let charms: Vec<_> = content.charms.ids().take(2).collect();
    let topped = vec![charms[0]; content.top_rank(charms[0]).into()];
    let own_trait =
        |is_own| content.traits.ids().find(|&id| (content[id].class == WARDEN) == is_own).unwrap();
    let (_, after) = repaired(|state| {
        state.hero.worn = [Some(found(50, foreign)), Some(found(51, misplaced)), None];
        // One pick past its top rank.
        state.hero.charms = [vec![gone()], topped.clone(), vec![charms[0]]].concat();
        state.hero.offer = vec![charms[0], gone()];
        state.setup.traits = vec![own_trait(false), gone(), own_trait(true)];
        state.setup.odds = u8::MAX;
    });
    assert_eq!(after.hero.bag, [found(50, foreign), found(51, misplaced)]);
    assert_eq!((after.hero.charms, after.hero.offer, after.hero.offers_due), (topped, vec![], 3));
    assert_eq!(
        (after.setup.traits, after.setup.odds.into()),
        (vec![own_trait(true)], content.rules().odds.len())
    );
    let (_, after) = repaired(|state| state.hero.offer = vec![gone(), charms[1]]);
    assert_eq!((after.hero.offer, after.hero.offers_due), (vec![charms[1]], 0));
    assert_eq!(repaired(|state| state.hero.charms = vec![gone()]).1.hero.offers_due, 1);
    assert_eq!(repaired(|state| state.hero.offer = vec![gone()]).1.hero.offers_due, 1);
}

#[test]
fn what_is_in_the_air_goes_with_its_id_or_its_maker() {
    let (content, blame) = (RULES.content(), Blame::Monster(gone()));
    let (before, after) = repaired(|state| {
        let (sound, at) = (strike(state, Uid::HERO, false), state.actors[0].at);
        let (uid, source, orphan) = (sound.uid, sound.source, EffectSource { blame, ..sound.source });
        state.strikes = vec![sound, Strike { attack: gone(), ..sound }, Strike { source: orphan, ..sound }];
        let (def, direction) = (content.shots.ids().next().unwrap(), Vec2::UP);
        let shot = Shot { uid, def, source, at, direction, range: 1, pierce: 0, passed: [None; 4] };
        state.shots = vec![shot, Shot { def: gone(), ..shot }, Shot { source: orphan, ..shot }];
        let zone = Zone {
            uid,
            def: content.zones.ids().next().unwrap(),
            source,
            at,
            radius: 1,
            pulses_at: 1,
            ends: 1,
        };
        state.zones = vec![zone, Zone { def: gone(), ..zone }, Zone { source: orphan, ..zone }];
        let memo = TriggerMemo { owner: uid, perk: PerkId::Class(WARDEN), trigger: 0, count: 0, ready_at: 0 };
        state.memos = vec![memo, TriggerMemo { perk: PerkId::Charm(gone()), ..memo }];
    });
    assert_eq!((&after.strikes[..], &after.shots[..]), (&before.strikes[..1], &before.shots[..1]));
    assert_eq!((&after.zones[..], &after.memos[..]), (&before.zones[..1], &before.memos[..1]));
    for (blame, ending) in
        [(blame, Ending::Abandoned), (Blame::Class(WARDEN), Ending::Died(Blame::Class(WARDEN)))]
    {
        assert_eq!(repaired(|state| state.ending = Some(Ending::Died(blame))).1.ending, Some(ending));
    }
}

#[test]
fn a_floor_keeps_its_rooms_foes_rewards_and_keys() {
    let world = &RULES.content()[MOSSROOT];
    let (before, after) = repaired(|state| {
        let (floor, cell) = (&mut state.floor, state.actors[0].cell.offset(1, 1));
        (floor.rooms[0].def, floor.spawns[0].monster, floor.omen) = (gone(), gone(), Some(gone()));
        floor.traps = vec![Trap { def: gone(), cell, armed_at: 0 }];
        floor.grid.set_tile(cell, Tile::Block);
        let bare = Prop::new(Feature { prop: gone(), gives: None }, cell);
        let (gives, sets) = (Some(world.rewards[0]), Some(gone()));
        floor.props =
            vec![Prop { gives, ..bare }, Prop { sets, ..bare }, bare, Prop { gives, spent: true, ..bare }];
    });
    let (was, floor) = (before.floor, after.floor);
    assert_eq!((floor.rooms[0].def, floor.spawns[0].monster), (world.exit, world.monsters[0].monster));
    assert!(floor.rooms[1..] == was.rooms[1..] && floor.spawns[1..] == was.spawns[1..]);
    assert_eq!(floor.props, [was.props[0], was.props[1]].map(|prop| Prop { def: world.chest, ..prop }));
    assert_eq!((floor.grid.tile(was.props[0].cell), floor.omen, floor.traps), (Tile::Floor, None, vec![]));
}

#[test]
fn a_foe_that_is_gone_has_an_heir_and_loses_only_its_own_wind_up() {
    let (content, windup) = (RULES.content(), |attack| Doing::Windup { attack, began: 0, lands: 9 });
    let (depth, arena) = (1..)
        .zip(&content[MOSSROOT].floors)
        .find_map(|(depth, floor_def)| Some((depth, from_arena(content, *floor_def.arenas().first()?))))
        .unwrap();
    let boss = *arena.spawns.iter().find(|spawn| content[spawn.monster].boss.is_some()).unwrap();
    let first = content[MOSSROOT].monsters[0].monster;
    let (before, after) = repaired(|state| {
        let (at, attacks) = (arena.entry.centre(), content[first].attacks.len() as u8);
        (state.place.depth, state.floor) = (depth, arena.clone());
        state.actors.truncate(1);
        (state.actors[0].at, state.actors[0].cell) = (at, arena.entry);
        let bodies = [
            (Side::Monster, Monster { room: boss.room, slot: Some(boss.slot), ..monster("gone") }, 0),
            (Side::Monster, monster("gone"), 0),
            (Side::Monster, Monster { def: first, ..monster("gone") }, attacks),
            (Side::Hero, Monster { def: first, ..monster("gone") }, attacks - 1),
            (Side::Hero, monster("gone"), 0),
        ];
        for ((side, monster, attack), uid) in bodies.into_iter().zip(1..) {
            state
                .actors
                .push(Actor { doing: windup(attack), ..Actor::new(Uid(uid), side, at, Some(monster)) });
        }
        state.strikes =
            [(1, false), (4, true), (1, true)].map(|(uid, bound)| strike(state, Uid(uid), bound)).into();
    });
    let foes: Vec<_> =
        after.actors[1..].iter().map(|actor| (actor.monster.unwrap().def, actor.doing)).collect();
    let ready = Doing::Ready;
    assert_eq!(
        foes,
        [(boss.monster, ready), (first, ready), (first, ready), (first, before.actors[4].doing)]
    );
    assert_eq!(after.strikes, before.strikes[..2]);
}

/// Format 1 stored no arena, and an arena can be renamed, or moved to another depth.
#[test]
fn an_arena_s_gate_still_waits_for_the_boss_who_is_there() {
    let content = RULES.content();
    let floors = || content[MOSSROOT].floors_by_depth();
    let all: Vec<_> = floors().flat_map(|(def, _)| def.arenas()).copied().collect();
    let (mid, depth) = floors().find(|(def, _)| def.is_arena()).unwrap();
    assert!(mid.arenas().len() > 1 && all.len() > mid.arenas().len());
    for arena in all {
        for stored in [None, Some(gone()), Some(arena)] {
            let (before, after) = repaired(|state| {
                (state.place.depth, state.floor) = (depth, from_arena(content, arena));
                state.floor.arena = stored;
                state.actors.truncate(1);
                (state.actors[0].at, state.actors[0].cell) = (state.floor.entry.centre(), state.floor.entry);
            });
            assert!(!before.floor.gates.is_empty() && after.floor.gates == before.floor.gates, "{arena}");
            let taken_for = if mid.arenas().contains(&arena) { arena } else { mid.arenas()[0] };
            assert_eq!(after.floor.arena, Some(taken_for));
        }
    }
}

fn stock_of(state: &State, is_wanted: impl Fn(&Prop) -> bool) -> Vec<Id<ChoiceDef>> {
    let prop = state.floor.props.iter().find(|prop| is_wanted(prop)).unwrap();
    prop.stock(RULES.content()).map(|(choice, _)| choice).collect()
}

/// Other bits stand in for another list of choices.
#[test]
fn a_signpost_offers_the_doors_that_are_there_however_its_choices_have_moved() {
    let is_post = |prop: &Prop| prop.def == Id::of("signpost");
    let doors = stock_of(&opening(), is_post);
    assert_eq!(doors.len(), 2);
    for withheld in [0, 0b1010_1010, u32::MAX] {
        let (_, after) = repaired(|state| {
            state
                .floor
                .props
                .iter_mut()
                .filter(|prop| is_post(prop))
                .for_each(|post| post.withheld = withheld)
        });
        assert_eq!(stock_of(&after, is_post), doors);
    }
    let (_, after) = repaired(|state| {
        let gates = state.floor.gates.iter_mut().filter(|gate| gate.flag == doors[0].flag());
        gates.for_each(|gate| gate.flag = gone());
    });
    assert_eq!(stock_of(&after, is_post), doors[1..]);
}

#[test]
fn a_stall_holds_no_more_than_it_stocks_when_wares_are_added() {
    let (stall, content) = (Id::of("stall"), RULES.content());
    let (_, after) = repaired(|state| {
        let laid = Prop::new(Feature { prop: stall, gives: None }, state.floor.entry);
        state.floor.props.insert(0, Prop { withheld: 1, ..laid });
    });
    let most = usize::from(content[stall].stocks.unwrap().0);
    assert_eq!(stock_of(&after, |prop| prop.def == stall), content[stall].choices[1..=most]);
}

#[test]
fn a_run_with_no_floor_or_class_is_banked_only_if_it_was_live_and_banks() {
    let changes: [fn(&mut State); 2] = [|state| state.place.depth = 200, |state| state.setup.class = gone()];
    for change in changes {
        let mut state = opening();
        change(&mut state);
        let (live, mut run) = (stored(state.clone()), stored(state.clone()).1);
        run.kind = hollowdeep_save::RunKind::Seeded;
        let ended = stored(State { ending: Some(Ending::Won), ..state }).1;
        for (run, runs, notices) in [(&live.1, 1, 1), (&run, 0, 1), (&ended, 0, 0)] {
            let file = save_file(&live.0, run);
            let disk = SimulatedDisk::holding(&[(CURRENT, &file)]);
            let mut game = open(&disk);
            assert_eq!(
                (game.profile().runs, game.take_notices()),
                (runs, vec![Notice::BroughtHome; notices])
            );
            assert!(
                game.run().is_none() && disk.holds(&file) && stored_generation(&disk) == run.generation + 1
            );
        }
    }
}

#[test]
fn a_state_that_needs_repair_is_never_replayed_even_under_its_own_fingerprint() {
    let mut state = opening();
    state.hero.quick = Some(gone());
    let file = midway(state.clone(), RULES.fingerprint(&state)).to_file();
    assert_eq!(replay(&RULES, &file).unwrap_err(), ReplayError::OtherRules);
}

#[test]
fn an_end_screen_names_nothing_that_is_gone() {
    let (profile, mut run) = stored(State { ending: Some(Ending::Left), ..opening() });
    run.haul.as_mut().unwrap().pages.push(gone());
    assert_eq!(
        open(&SimulatedDisk::holding(&[(CURRENT, &save_file(&profile, &run))])).haul().unwrap().pages,
        []
    );
}

#[test]
fn a_profile_is_paid_for_what_it_owned_and_forgets_the_rest() {
    let content = RULES.content();
    let mut sound = Profile::new(content, 1, Entitlement::Full);
    let death = State { ending: Some(Ending::Died(Blame::Class(WARDEN))), ..opening() };
    sound.conclude(content, Entitlement::Full, (Mode::Daily(Day(1)), &death), 1);
    sound.stash = vec![Stashed { tag: 1, gear: foreign_weapon() }, Stashed { tag: 2, gear: sword() }];
    (sound.next_tag, sound.last) = (3, Some((MOSSROOT, WARDEN)));
    sound.kits.insert(WARDEN, Kit::default());

    let mut profile = sound.clone();
    profile.supplies.insert(gone(), 3);
    profile.traits.insert(gone());
    profile.feats.earned.insert(gone());
    profile.codex.pages.insert(gone());
    profile.stock.push(Ware::Plan(gone()));
    profile.kits.insert(gone(), Kit::default());
    profile
        .kits
        .insert(WARDEN, Kit { worn: [Some(1), Some(2), Some(9)], supply: Some(gone()), ..Kit::default() });
    profile.last = Some((MOSSROOT, gone()));
    let record = sound.records.history[0].clone();
    profile.records.history.push(hollowdeep_core::progression::RunRecord { class: gone(), ..record });
    profile.records.dailies[0].ending = Ending::Died(Blame::Trap(gone()));
    let mut game = open(&SimulatedDisk::new());
    let mut import = |profile: &Profile| {
        game.import(&seal(FileKind::Progress, &[codec::encode(profile)])).unwrap();
        game.profile().clone()
    };
    let mut expected = Profile { last: None, ..sound.clone() };
    expected.purse.coin += 3 * refund("consumable") + refund("trait");
    expected.records.dailies[0].ending = Ending::Abandoned;
    assert_eq!(import(&profile), expected);
    sound.kits.get_mut(&WARDEN).unwrap().worn[Slot::Weapon as usize] = Some(2);
    assert_eq!(import(&sound), sound);
}
