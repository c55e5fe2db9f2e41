//! The Haven's people, keepsakes, leanings, locks and endings.

use std::sync::LazyLock;

use hollowdeep_core::{
    content::*,
    haven::{Deal, Entitlement, Profile},
    id::Id,
};
use hollowdeep_views::{
    command::Refusal,
    deal::Leaning,
    haven::{CodexKind, Quote, Visit},
    ladder::TaskKind,
};

use crate::{after_a_run, nobody, opened};

static CONTENT: LazyLock<Content> = LazyLock::new(|| hollowdeep_content::load().unwrap());

fn rich() -> Profile {
    let mut profile = Profile::new(&CONTENT, 1, Entitlement::Full);
    profile.purse.coin = 50_000;
    CONTENT.materials.ids().for_each(|material| profile.purse.add_material(material, 100));
    profile
}

fn visit(profile: &Profile) -> Visit<'_> {
    Visit::new(&CONTENT, profile, Entitlement::Full, None)
}

/// It must cost the coin that it quoted.
fn strike(profile: &mut Profile, quote: &Quote) {
    let before = profile.purse.coin;
    profile.deal(&CONTENT, Entitlement::Full, quote.deal.into()).unwrap();
    let coin = quote.cost.iter().find(|price| price.material.is_none()).map_or(0, |price| price.need);
    assert_eq!((quote.refusal, before - profile.purse.coin), (None, coin));
}

#[test]
fn looking_hears_nothing_and_hearing_keeps_the_line_and_ends_its_news() {
    let mut host = after_a_run(2);
    let (saved, household) = (host.export_progress().unwrap(), host.household().unwrap());
    assert_eq!(host.export_progress().unwrap(), saved);
    assert!(household.people.iter().any(|person| Some(person.id) == household.greeter && person.has_news));
    for (place, person) in household.people.iter().enumerate() {
        assert_eq!(person.has_news, CONTENT[person.line.unwrap()].priority.0 >= 3);
        assert_eq!(host.hear(person.id), Ok(person.line));
        let after = host.household().unwrap().people.remove(place);
        assert_eq!((after.line, after.has_news), (person.line, false));
    }
    assert!(host.hear(nobody()).is_err());
}

#[test]
fn the_rescued_come_home_with_their_works_which_are_built_in_order() {
    let mut profile = rich();
    assert!(visit(&profile).household().people.iter().all(|person| CONTENT[person.id].captive.is_none()));
    profile.story.rescued.extend(CONTENT.people.ids());
    for place in 0..CONTENT.people.ids().count() {
        let works = |profile: &Profile| visit(profile).household().people.remove(place).works;
        for (turn, work) in works(&profile).into_iter().enumerate() {
            assert_eq!(work.quote.refusal, work.after.map(|_| Refusal::LacksWork));
            let quote = works(&profile).remove(turn).quote;
            strike(&mut profile, &quote);
            assert!(!work.is_built && works(&profile)[turn].is_built);
        }
    }
    assert_eq!(profile.story.works.len(), CONTENT.works.ids().count());
}

#[test]
fn it_is_dawn_only_after_the_highest_ending() {
    let mut profile = rich();
    let endings = visit(&profile).codex(CodexKind::Epilogue);
    assert!(endings.len() > 1 && endings.iter().all(|ending| !ending.is_met && ending.lock.is_some()));
    for (place, ending) in endings.iter().enumerate() {
        assert!(!visit(&profile).household().is_dawn);
        profile.story.epilogues.insert(Id::new(ending.id));
        assert!(visit(&profile).codex(CodexKind::Epilogue)[place].is_met);
    }
    assert!(visit(&profile).household().is_dawn);
}

#[test]
fn an_ending_has_its_scenes_and_none_is_due_without_its_win() {
    let host = after_a_run(2);
    assert_eq!((host.epilogues_due(), opened(false).epilogues_due()), (Ok(vec![]), Ok(vec![])));
    for (id, def) in CONTENT.epilogues.iter() {
        assert_eq!(host.epilogue(id).unwrap().scenes, def.scenes);
    }
    assert!(host.epilogue(nobody()).is_err());
    let credits = host.credits().unwrap();
    assert_eq!((credits.runs, credits.kills), (1, host.ending().unwrap().score.kills));
}

#[test]
fn the_first_run_pays_for_one_keepsake() {
    assert!(!opened(true).household().unwrap().can_buy_keepsake);
    let mut host = after_a_run(2);
    assert!(host.household().unwrap().can_buy_keepsake);
    let ware = host.goods(None).unwrap().stock.remove(0);
    assert!(ware.is_keepsake && ware.card.rank == 1);
    assert_eq!(host.deal(ware.quote.deal), Ok(None));
    let goods = host.goods(None).unwrap();
    assert_eq!(goods.keepsake.unwrap().card, ware.card);
    assert_eq!(goods.stock[0].quote.refusal, Some(Refusal::HasKeepsake));
    assert!(!host.household().unwrap().can_buy_keepsake);
}

#[test]
fn ripening_and_restocking_cost_what_they_quoted() {
    let mut profile = rich();
    profile.keepsake.extend(CONTENT.charms.ids().find(|&id| CONTENT.top_rank(id) == TOP_RANK));
    for rank in 1..TOP_RANK {
        let held = visit(&profile).goods().keepsake.unwrap();
        assert_eq!(held.card.rank, rank);
        strike(&mut profile, &held.ripen);
    }
    let goods = visit(&profile).goods();
    assert_eq!(goods.keepsake.unwrap().ripen.refusal, Some(Refusal::Complete));
    strike(&mut profile, &goods.restock);
    assert_ne!(visit(&profile).goods().stock, goods.stock);
}

#[test]
fn each_level_of_odds_allows_what_it_said_and_a_plea_names_what_it_displaces() {
    let mut profile = rich();
    profile.unlocks.earned.extend(CONTENT.unlocks.ids());
    let (class, first) = (visit(&profile).class, visit(&profile).odds());
    assert!(first.to_favour.iter().all(|plea| plea.quote.refusal == Some(Refusal::LacksOdds)));
    for told in &first.sways[1..] {
        profile.deal(&CONTENT, Entitlement::Full, Deal::RaiseOdds(class)).unwrap();
        let sway = profile.sway(&CONTENT, class);
        assert_eq!((told.favours, told.bars), (sway.favours.0, sway.bars.0));
    }
    let mut displaced = 0;
    for place in 0..first.to_favour.len() {
        let (plea, mut expected) =
            (visit(&profile).odds().to_favour.remove(place), profile.kit(class).leanings);
        strike(&mut profile, &plea.quote);
        displaced += usize::from(plea.displaces.and_then(|school| expected.remove(&school)).is_some());
        expected.insert(plea.school, Leaning::Favoured.into());
        assert_eq!(profile.kit(class).leanings, expected);
    }
    assert_eq!(displaced, first.to_favour.len() - usize::from(first.sways.last().unwrap().favours));
    let last = visit(&profile).odds().to_favour.pop().unwrap();
    strike(&mut profile, &last.quote);
    assert!(
        last.leaning == Some(Leaning::Favoured) && !profile.kit(class).leanings.contains_key(&last.school)
    );
}

#[test]
fn the_codex_says_what_opens_all_that_is_shut_and_nothing_that_is_open() {
    let kinds = [CodexKind::School, CodexKind::Charm, CodexKind::Calling, CodexKind::Page];
    let locks = |profile: &Profile| {
        let entries = kinds.iter().flat_map(|&kind| visit(profile).codex(kind));
        entries.filter_map(|entry| entry.lock).collect::<Vec<_>>()
    };
    let mut profile = rich();
    let shut = CONTENT.unlocks.iter().filter(|(_, unlock)| unlock.gives != Opening::Keepsakes);
    assert_eq!(locks(&profile).len(), shut.count());
    assert!(locks(&profile).iter().all(|lock| lock.task.done == 0 && !lock.needs_unlock));
    profile.unlocks.earned.extend(CONTENT.unlocks.ids());
    assert_eq!(locks(&profile), []);
}

#[test]
fn the_codex_says_where_each_captive_waits_and_which_the_demo_cannot_reach() {
    let people = opened(true).codex(CodexKind::Person).unwrap();
    assert!(people.iter().any(|person| person.is_met) && people.iter().any(|person| !person.is_met));
    for person in people {
        let told =
            person.lock.map(|lock| (lock.task.kind, lock.task.world, lock.task.depth, lock.needs_unlock));
        let waits = |at: Captivity| (TaskKind::Rescue, Some(at.world), at.depth.0, !CONTENT[at.world].demo);
        assert_eq!(told, CONTENT[Id::<PersonDef>::new(person.id)].captive.map(waits));
    }
}

#[test]
fn a_lock_on_a_feat_shows_the_tally_of_the_book() {
    let host = after_a_run(2);
    let (feats, charms) = (host.book().unwrap().feats, host.codex(CodexKind::Charm).unwrap());
    let locks: Vec<_> =
        charms.iter().filter_map(|charm| charm.lock).filter(|lock| lock.task.feat.is_some()).collect();
    assert!(locks.iter().any(|lock| lock.task.done > 0));
    for lock in locks {
        let feat = feats.iter().find(|feat| Some(feat.id) == lock.task.feat).unwrap();
        assert_eq!((lock.task.done, lock.task.goal), (feat.progress, feat.goal));
    }
}
