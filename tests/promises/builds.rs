//! What the game's own charms, schools and bosses hold.

use std::collections::BTreeSet;

use hollowdeep_core::{content::*, id::Id, run::*};
use hollowdeep_tests::{game, id};
use serde_json::Value;

use crate::true_words::{data_of, tables};

fn charms(wanted: impl Fn(&CharmDef) -> bool) -> Vec<Id<CharmDef>> {
    game().charms.iter().filter(|(_, charm)| wanted(charm)).map(|(id, _)| id).collect()
}

#[test]
fn there_are_as_many_charms_duos_curses_and_paths_as_the_design_counts() {
    assert!(charms(|charm| !charm.path).len() >= 110 && charms(|charm| charm.curse).len() >= 10);
    let schools = game().schools_in_order();
    assert_eq!((schools.len(), charms(|charm| charm.duo.is_some()).len()), (6, 15));
    let pairs = game().charms.iter().filter_map(|(_, charm)| charm.duo).map(BTreeSet::from);
    assert_eq!(pairs.collect::<BTreeSet<_>>().len(), 15);
    for class in game().classes.ids() {
        assert_eq!(charms(|charm| charm.path && charm.class == Some(class)).len(), 3, "{class}");
        assert!(!charms(|charm| charm.opener && charm.school.is_none() && charm.is_for(class)).is_empty());
    }
}

#[test]
fn few_charms_are_only_a_number() {
    let is_plain = |edge: &Edge| edge.conditions.is_empty() && edge.per.is_none();
    let numbers = charms(|charm| {
        !charm.path && charm.perk.triggers.is_empty() && charm.perk.edges.iter().all(is_plain)
    });
    assert!(numbers.len() * 100 < charms(|charm| !charm.path).len() * 15, "{numbers:?}");
}

#[test]
fn every_charm_in_a_slot_has_three_ranks_that_each_read_differently_and_every_card_a_gist() {
    for (charm, def) in game().charms.iter() {
        let words = &game().entry(charm).unwrap().words;
        let lines: BTreeSet<_> = (1..=TOP_RANK).map(|rank| words.at_rank(rank).plain_rule()).collect();
        let ranks = if def.takes_slot() { TOP_RANK } else { 1 };
        assert_eq!((game().top_rank(charm), lines.len()), (ranks, ranks.into()), "{charm}");
        assert!(!words.gist.is_empty(), "{charm}");
    }
}

#[test]
fn each_boss_is_named_from_the_start_and_resists_a_school() {
    for world in game().worlds.ids() {
        let bosses =
            Run::start(game().clone(), Setup::fresh(world, id("warden"), 1)).unwrap().view().bosses();
        assert_eq!(bosses.len(), 2, "{world}");
        for (_, boss) in bosses {
            let MonsterDef { resists, fears, .. } = &game()[boss];
            assert!(!resists.is_empty() && fears.iter().all(|school| !resists.contains(school)), "{boss}");
        }
    }
}

/// A class is a source by its ability too.
fn with_ability(key: Key) -> Value {
    let abilities =
        game().entry(key).into_iter().flat_map(|entry| &entry.links).filter(|link| link.kind == "ability");
    abilities.copied().chain([key]).map(data_of).collect()
}

fn is_source_of(data: &Value, keyword: &str) -> bool {
    let is_it = |table: &&Value| match keyword {
        "slam" => table["push"].as_i64() >= Some(12),
        "dead" => table["summon"].is_object(),
        _ => {
            table["inflict"]["status"] == keyword || table["keyword"] == keyword && table["within"].is_null()
        }
    };
    tables(data).iter().any(is_it)
}

fn has_use_for(data: &Value, keyword: &str) -> bool {
    let is_it = |table: &&Value| match keyword {
        "slam" => table["on"] == "slam",
        "dead" => table["per"] == "allies" || table["of"] == "allies" || table["on"] == "ally_lost",
        _ => {
            let asks = ["target_has", "own_in", "target_in", "stacks", "stored", "zones", "with", "of"];
            asks.iter().any(|&key| table[key] == keyword) || table["of"]["status"] == keyword
        }
    };
    tables(data).iter().any(is_it)
}

#[test]
fn what_an_entry_gives_and_wants_is_true_of_its_data_and_every_want_has_a_source() {
    let (mut untrue, mut given, mut wanted) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    for (key, _) in game().entries() {
        let own = game().rule_data(key).unwrap_or_default();
        let listed = |field: &str| {
            Vec::from_iter(
                own[field]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter_map(|word| word.as_str().map(String::from)),
            )
        };
        for keyword in listed("gives") {
            if !is_source_of(&with_ability(key), &keyword) {
                untrue.push(format!("{key} gives no {keyword}"));
            }
            given.insert(keyword);
        }
        for keyword in listed("wants") {
            if !has_use_for(&data_of(key), &keyword) {
                untrue.push(format!("{key} has no use for {keyword}"));
            }
            wanted.insert(keyword);
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
    assert!(wanted.len() > 5 && wanted.is_subset(&given), "{wanted:?} against {given:?}");
    let plain = data_of(id::<GearDef>("padded_coat").into());
    assert!(given.iter().all(|keyword| !is_source_of(&plain, keyword) && !has_use_for(&plain, keyword)));
}
