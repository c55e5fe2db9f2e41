//! The tables of `docs/bestiary.md` have a row for each monster and boss, and for nothing else.

use std::{collections::BTreeSet, fs};

use hollowdeep_core::{content::*, id::Id};
use hollowdeep_tests::{game, root};

fn name(key: impl Into<Key>) -> String {
    game().entry(key).unwrap().words.name.clone()
}

/// The cells of each row of the table that `heading` opens, in a world's section.
fn rows(world: Id<WorldDef>, heading: &str) -> Vec<Vec<String>> {
    let page = fs::read_to_string(root().join("docs/bestiary.md")).unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with(&name(world))).unwrap();
    let table = section.lines().skip_while(|line| !line.starts_with(&format!("| {heading} | Question |")));
    let rows = table.skip(2).take_while(|line| line.starts_with('|'));
    rows.map(|row| row.split('|').skip(1).map(|cell| cell.trim().to_owned()).collect()).collect()
}

/// Checks that the table names exactly `monsters`, and gives its questions.
fn questions(table: &[Vec<String>], monsters: impl IntoIterator<Item = Id<MonsterDef>>) -> Vec<String> {
    let mut listed: Vec<_> = table.iter().map(|row| row[0].clone()).collect();
    listed.sort();
    assert_eq!(listed, Vec::from_iter(BTreeSet::from_iter(monsters.into_iter().map(name))));
    assert!(table.iter().all(|row| row[1].ends_with('?')), "{table:?}");
    table.iter().map(|row| row[1].clone()).collect()
}

#[test]
fn every_monster_has_its_question_and_its_rival_and_sixteen_questions_differ() {
    let mut asked = BTreeSet::new();
    for (world, def) in game().worlds.iter() {
        let table = rows(world, "Monster");
        asked.extend(questions(&table, game().monsters_of(def)));
        for pack in &def.monsters {
            let rivals =
                def.monsters.iter().filter(|it| it.role() == pack.role() && it.monster != pack.monster);
            let row = table.iter().find(|row| row[0] == name(pack.monster)).unwrap();
            assert_eq!(row[2], rivals.map(|it| name(it.monster)).collect::<Vec<_>>().join(", "), "{row:?}");
        }
    }
    assert!(asked.len() >= 16, "{asked:?}");
}

#[test]
fn every_boss_has_a_question_of_its_own() {
    let mut asked = BTreeSet::new();
    for (world, def) in game().worlds.iter() {
        let arenas = def.floors.iter().flat_map(FloorDef::arenas);
        let foes = arenas.flat_map(|&arena| game()[arena].drawing.foes()).map(|(_, foe)| foe.monster);
        asked.extend(questions(&rows(world, "Boss"), foes.filter(|&id| game()[id].boss.is_some())));
    }
    assert_eq!(asked.len(), game().monsters.iter().filter(|(_, def)| def.boss.is_some()).count());
}
