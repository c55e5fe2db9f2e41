//! What the Haven lists, and what it draws the eye to.

use hollowdeep_calls::GameHost;
use hollowdeep_views::{
    command::Refusal,
    haven::{CodexKind, Place},
};

use crate::{after_a_run, opened};

fn is_affordable(host: &GameHost, place: Place) -> bool {
    host.haven(None).unwrap().news.iter().any(|news| news.place == place && news.is_affordable)
}

#[test]
fn a_newcomer_to_the_demo_starts_on_a_class_and_a_world_that_are_open() {
    let haven = opened(true).haven(None).unwrap();
    assert_eq!((haven.classes[0].id, haven.classes[0].refusal), (haven.class_id, None));
    assert_eq!((haven.worlds[0].id, haven.worlds[0].refusal), (haven.world, None));
    assert!(haven.news.iter().all(|news| !news.is_affordable && news.tally == 0));
}

#[test]
fn the_unlock_adds_exactly_what_the_demo_is_refused() {
    let host = opened(true);
    let (haven, adds) = (host.haven(None).unwrap(), host.unlock_adds().unwrap());
    let classes = haven.classes.iter().filter(|hero| hero.refusal == Some(Refusal::NeedsUnlock));
    let worlds = haven.worlds.iter().filter(|world| world.refusal == Some(Refusal::NeedsUnlock));
    assert!(!adds.classes.is_empty() && !adds.worlds.is_empty());
    assert!(classes.map(|hero| hero.id).eq(adds.classes));
    assert!(worlds.map(|world| world.id).eq(adds.worlds.iter().map(|world| world.id)));
}

#[test]
fn the_teacher_and_the_peddler_are_marked_for_as_long_as_something_can_be_bought() {
    // A run may have spent its coin at a stall.
    let has_savings = |host: &GameHost| host.haven(None).unwrap().purse.coin >= 60;
    let mut host = (2..20).map(after_a_run).find(has_savings).unwrap();
    let mut bought = 0;
    loop {
        let lessons = host.lessons(None).unwrap().into_iter().map(|lesson| lesson.quote);
        let wares = host.goods(None).unwrap().stock.into_iter().map(|ware| ware.quote);
        let lesson = lessons.into_iter().find(|quote| quote.refusal.is_none());
        let ware = wares.into_iter().find(|quote| quote.refusal.is_none());
        assert_eq!(is_affordable(&host, Place::Teacher), lesson.is_some());
        assert_eq!(is_affordable(&host, Place::Peddler), ware.is_some());
        let Some(quote) = lesson.or(ware) else { break };
        assert_eq!(host.deal(quote.deal), Ok(None));
        bought += 1;
    }
    assert!(bought > 0);
}

#[test]
fn the_codex_counts_the_kills_that_the_ending_told() {
    let host = after_a_run(2);
    let monsters = host.codex(CodexKind::Monster).unwrap();
    assert_eq!(monsters.iter().map(|entry| entry.kills).sum::<u32>(), host.ending().unwrap().score.kills);
    assert!(monsters.iter().any(|entry| entry.is_met) && monsters.iter().any(|entry| !entry.is_met));
}

#[test]
fn the_codex_lists_events_places_and_things_by_world_and_a_run_meets_some_of_each() {
    let host = after_a_run(2);
    for kind in [CodexKind::Event, CodexKind::Encounter, CodexKind::Thing] {
        let entries = host.codex(kind).unwrap();
        assert!(entries.iter().all(|entry| entry.world.is_some()));
        assert!(
            entries.iter().any(|entry| entry.is_met) && entries.iter().any(|entry| !entry.is_met),
            "{kind:?}"
        );
    }
    for place in host.codex(CodexKind::Encounter).unwrap() {
        let plan = place.plan.concat();
        assert!(
            plan.contains(['m', 'M']) && plan.chars().all(|glyph| "#.O~^%&mMwaot".contains(glyph)),
            "{plan}"
        );
    }
}
