//! The worked examples of `docs/content.md`, applied to the real content as they are written.

use std::{fs, sync::Arc};

use hollowdeep_core::{content::*, run::*};
use hollowdeep_tests::{cheats, game, id, play::Play, root, ticks};

fn manual() -> String {
    fs::read_to_string(root().join("docs/content.md")).unwrap()
}

/// Each TOML block under `heading` opens with `# New file: PATH` or ``# In PATH, just after `TEXT` ``.
fn following(heading: &str) -> Arc<Content> {
    let manual = manual();
    let section = manual.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    let mut files: Vec<(String, String)> = hollowdeep_content::files().unwrap();
    for block in section.split("```toml\n").skip(1) {
        let (head, body) = block.split("```").next().unwrap().split_once('\n').unwrap();
        if let Some(name) = head.strip_prefix("# New file: content/") {
            files.push((name.into(), body.into()));
        } else {
            let (name, anchor) =
                head.strip_prefix("# In content/").unwrap().split_once(", just after the first ").unwrap();
            let text = &mut files.iter_mut().find(|file| file.0 == name).unwrap().1;
            let anchor = anchor.trim_matches('`');
            text.insert_str(text.find(anchor).unwrap() + anchor.len(), body);
        }
    }
    Arc::new(Content::load(&files).unwrap_or_else(|faults| panic!("{faults}")))
}

fn start(content: &Arc<Content>, seed: u64) -> Run {
    Run::start(content.clone(), Setup::fresh(id("mossroot"), id("warden"), seed)).unwrap()
}

/// Stands for 15 seconds by a monster's lair, too busy to strike and too well shielded to die.
fn endure(mut run: Run, monster: &str) -> Option<Play> {
    let lair = run.state().floor.spawns.iter().find(|spawn| spawn.monster == id(monster))?.cell;
    cheats::put_hero(&mut run, lair.centre());
    let mut play = Play::new(run);
    play.tamper(|state| {
        state.actors[0].shield = 10_000;
        state.hero.busy_until = u32::MAX;
        // Arriving is a change of cell.
        state.actors[0].cell = lair.offset(0, 1);
    });
    play.hold(Steer(0, 10), 1).wait(450);
    Some(play)
}

#[test]
fn the_plural_line_reads_as_the_manual_says() {
    let content = following("Words and placeholders");
    let rule = content.entry(id::<CharmDef>("deep_flask")).unwrap().words.plain_rule();
    assert!(manual().contains(&format!("The player reads \"{rule}\"")), "{rule}");
}

#[test]
fn a_monster_added_by_toml_spawns_and_strikes() {
    let content = following("Adding a monster");
    let play = (0..50).find_map(|seed| endure(start(&content, seed), "damp_hound")).unwrap();
    let by_the_hound = Blame::Monster(id("damp_hound"));
    assert!(!ticks!(play, Event::Hurt { actor: Uid::HERO, by, .. } if by == by_the_hound).is_empty());
    assert!(!ticks!(play, Event::Inflicted { actor: Uid::HERO, status: Status::Wet }).is_empty());
    let rule = content.entry(id::<MonsterDef>("damp_hound")).unwrap().words.plain_rule();
    assert!(manual().contains(&rule), "the manual shows another rule line than: {rule}");
}

#[test]
fn a_charm_added_by_toml_is_offered_and_acts() {
    let (content, charm) = (following("Adding a charm"), id("last_orders"));
    let offer = |seed| {
        let mut play = Play::new(start(&content, seed));
        play.tamper(|state| state.hero.offers_due = 1).wait(1);
        let place = play.hero().offer.iter().position(|&offered| offered == charm)?;
        Some((play, place as u8))
    };
    let (mut play, place) = (0..1000).find_map(offer).unwrap();
    play.press(Command::Charm(place)).tamper(|state| state.actors[0].health = 1).press(Command::Flask);
    assert!(play.body().has(Status::Might) && play.body().shield == 6);
    let wax = play.wait(30).wax();
    play.charm_at("last_orders", 2).tamper(|state| state.actors[0].health = 1).press(Command::Flask);
    assert_eq!((play.body().shield, play.wax()), (18, wax + 90));
}

#[test]
fn a_charm_that_chains_jumps_as_often_as_the_manual_says() {
    let (content, charm) = (following("A charm that chains"), id::<CharmDef>("bad_news"));
    let rule = content.entry(charm).unwrap().words.plain_rule();
    assert!(manual().contains(&format!("The player reads \"{rule}\"")), "{rule}");
    for (rank, jumps) in [(1, 2), (2, 4)] {
        let mut play = Play::new(start(&content, 1));
        let near = play.charm_at("bad_news", rank).body().cell.offset(0, 1);
        (0..6).for_each(|_| play.run.probe().raise_monster(id("cask_beetle"), None, near));
        play.tamper(|state| state.actors.iter_mut().for_each(|actor| actor.shield = 10_000)).wait(120);
        let fired = ticks!(play, Event::Triggered { by } if by == charm.into());
        let jumped = ticks!(play, Event::Jumped { by, .. } if by == Blame::Charm(charm));
        // The first swing finds them all within a jump of one another.
        let at_first = |ticks: &[u32]| ticks.iter().filter(|&&tick| tick == fired[0]).count();
        assert_eq!(at_first(&jumped), jumps * at_first(&fired), "{fired:?} {jumped:?}");
    }
}

#[test]
fn a_boss_attack_added_by_toml_is_telegraphed_and_lands() {
    let content = following("Adding a boss attack");
    let fight = |seed| {
        let mut run = start(&content, seed);
        (0..2).for_each(|_| cheats::skip_down(&mut run, 0));
        endure(run, "the_cellarer")
    };
    let (play, toast) = ((1..20).find_map(fight).unwrap(), id("cellarer_toast"));
    let wound_up = ticks!(play, Event::WoundUp { attack, .. } if attack == toast)[0];
    let landed = ticks!(play, Event::Landed { attack, .. } if attack == toast)[0];
    assert!(landed >= wound_up + 26);
    assert!(ticks!(play, Event::Inflicted { actor: Uid::HERO, status: Status::Weak }).contains(&landed));
}

#[test]
fn the_manual_and_the_reference_name_the_whole_vocabulary() {
    let (schema, manual) = (schema(), manual() + &fs::read_to_string(root().join("docs/fields.md")).unwrap());
    let mut words: Vec<String> = schema["properties"].as_object().unwrap().keys().cloned().collect();
    words.extend(game().rules().hero_stats.each().map(|(stat, _)| stat.into()));
    for name in
        ["Effect", "Condition", "Moment", "Status", "Shape", "Gait", "Prize", "Tally", "Dealt", "Growing"]
    {
        for variant in schema["definitions"][name]["oneOf"].as_array().unwrap() {
            let word =
                [&variant["const"], &variant["enum"][0], &variant["required"][0]].map(|word| word.as_str());
            words.push(word.into_iter().flatten().next().unwrap().into());
        }
    }
    words.retain(|word| !manual.contains(&format!("`{word}`")));
    assert_eq!(words, [""; 0]);
}
