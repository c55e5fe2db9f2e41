//! The instruments of `hollowdeep balance`, and a quick sample of what they measure.

use std::{
    collections::BTreeSet,
    sync::{Arc, LazyLock},
};

use hollowdeep_balance::{
    Account, BalanceCell, BalanceSummary, COMPLETION, ChangeKind, Comparison, Difference, Findings, Interval,
    Signal, Study, StudyPart, StudyPlan, Topic, Verdict, WorldComparison,
    campaign::{Campaign, Pace},
};
use hollowdeep_bots::{by_name, play};
use hollowdeep_core::{
    content::{Content, Key},
    run::{Event, Run, Setup, Uid},
};
use rstest::rstest;

fn edited(edit: impl Fn(&str, &str) -> String) -> Arc<Content> {
    let files: Vec<_> = hollowdeep_content::files()
        .unwrap()
        .into_iter()
        .map(|(name, text)| (name.clone(), edit(&name, &text)))
        .collect();
    Arc::new(Content::load(&files).unwrap())
}

fn content() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| edited(|_, text| text.into()));
    CONTENT.clone()
}

/// The Warden in Mossroot.
fn narrow(content: &Arc<Content>, part: StudyPart, most_seeds: usize) -> Study {
    let (world, class) = (content.find("mossroot").ok(), content.find("warden").ok());
    Study::new(content, StudyPlan { world, class, most_seeds, ..StudyPlan::of(&[part]) })
}

fn played(study: &Study) -> BalanceSummary {
    let mut summary = BalanceSummary::default();
    while study.advance(&mut summary) > 0 {}
    summary
}

#[test]
fn a_quick_sample_of_each_world_never_stalls_and_is_not_far_from_its_band() {
    let content = content();
    let most_seeds = if cfg!(feature = "long") { 50 } else { 20 };
    let study = Study::new(&content, StudyPlan { most_seeds, ..StudyPlan::of(&[StudyPart::Bands]) });
    let findings = Findings::of(&study, &played(&study));
    for world in content.worlds.ids().map(|id| id.to_string()) {
        let on = |topic| {
            findings.measures.iter().filter(move |m| m.topic == topic).filter(|m| m.label.starts_with(&world))
        };
        let wins: f64 = on(Topic::Completion).map(|m| m.value.estimate * m.count as f64 / 100.0).sum();
        let rate = Interval::of_share(wins.round() as usize, on(Topic::Completion).map(|m| m.count).sum());
        assert!(rate.high >= *COMPLETION.start() && rate.low <= *COMPLETION.end(), "{world}: {rate:?}");
        assert_eq!(
            on(Topic::Floors).find(|m| m.label.ends_with("stalled")).unwrap().value.estimate,
            0.0,
            "{world}"
        );
    }
    assert_eq!(findings.count(Verdict::Undecided), findings.checks.len(), "a sample is never a pass");
}

#[test]
fn cores_and_interruptions_change_nothing() {
    let content = content();
    let on_cores = |cores| rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
    let whole = narrow(&content, StudyPart::Spending, 4);
    let unbroken = on_cores(1).install(|| played(&whole));
    let mut resumed =
        BalanceSummary::parse(&played(&narrow(&content, StudyPart::Spending, 1)).text()).unwrap();
    assert_eq!(on_cores(3).install(|| whole.advance(&mut resumed)), 12);
    assert_eq!(resumed.text(), unbroken.text());
}

#[rstest]
#[case::words("classes/warden.toml", "lore = \"", "lore = \"Once. ", false)]
#[case::typing("classes/warden.toml", "\nspeed = ", "\n# A remark.\nspeed   = ", false)]
#[case::another_class("classes/emberwright.toml", "\nhealth = ", "\nhealth = 1", false)]
#[case::another_class_weapon("items/emberwright_weapons.toml", "damage = ", "damage = 1", false)]
#[case::another_world("worlds/cinderhall/monsters.toml", "\nhealth = ", "\nhealth = 1", false)]
#[case::a_price("haven/home.toml", "coin = ", "coin = 1", false)]
#[case::the_easier_mode("rules.toml", "stats = { flasks = ", "stats = { sight = 1, flasks = ", false)]
#[case::its_class("classes/warden.toml", "\nhealth = ", "\nhealth = 1", true)]
#[case::its_monster("worlds/mossroot/monsters.toml", "\nhealth = ", "\nhealth = 1", true)]
#[case::its_loot("items/mossroot_loot.toml", "weight = ", "weight = 1", true)]
#[case::a_charm("charms/schoolless.toml", "weapon = ", "weapon = 1", true)]
#[case::a_rule("rules.toml", "\nflask_heals = ", "\nflask_heals = 1 # ", true)]
fn only_an_edit_that_can_change_a_run_makes_its_cell_stale(
    #[case] file: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] is_stale: bool,
) {
    let summary = played(&narrow(&content(), StudyPart::Bands, 1));
    assert!(
        hollowdeep_content::files()
            .unwrap()
            .into_iter()
            .any(|(name, text)| name == file && text.contains(old)),
        "{file} has no `{old}`"
    );
    let changed = edited(|name, text| if name == file { text.replacen(old, new, 1) } else { text.into() });
    assert_eq!(!narrow(&changed, StudyPart::Bands, 1).is_complete(&summary), is_stale);
}

#[test]
fn an_audit_agrees_with_a_true_summary_and_catches_a_change_in_play() {
    let (content, mut other) = (content(), BalanceSummary::default());
    let study = narrow(&content, StudyPart::Bands, 3);
    assert_eq!(study.audit(&played(&study), "a commit", 4).unwrap(), 4);
    study.advance_with(&mut other, |cell, index| {
        BalanceCell { bot: "careful", ..cell.clone() }.play(&content, index)
    });
    let message = study.audit(&other, "a commit", 4).unwrap_err().to_string();
    assert!(message.starts_with("mossroot warden band expected, seed "), "{message}");
}

/// Odds that pay for weapons with armour: with any odds at all, Mossroot drops a sword in place of each piece.
#[cfg(feature = "long")]
#[test]
fn odds_that_starve_armour_fail_the_gate() {
    let fair = content();
    let armours = fair.gear.iter().filter(|(_, gear)| gear.slot == hollowdeep_core::content::Slot::Armour);
    let prizes: Vec<_> = armours.map(|(id, _)| format!("gear = \"{id}\"")).collect();
    let starve = |text: String, prize: &String| text.replace(prize, "gear = \"watch_sword\"");
    let starved = edited(|name, text| {
        if name.ends_with("_loot.toml") { prizes.iter().fold(text.into(), starve) } else { text.into() }
    });
    let (mut study, mut summary) =
        (narrow(&fair, StudyPart::Spending, usize::MAX), BalanceSummary::default());
    study.keep_gates(|name| name.ends_with("odds 3"));
    let play =
        |cell: &BalanceCell, index| cell.play(if cell.setup.odds > 0 { &starved } else { &fair }, index);
    while study.advance_with(&mut summary, play) > 0 {}
    let checks = Findings::of(&study, &summary).checks;
    println!("{checks:?}");
    assert_eq!(checks.iter().map(|check| check.verdict).collect::<Vec<_>>(), [Verdict::Fails]);
}

/// A trait that takes the armour that it should give. Its loss is about the margin of the gates on wins.
#[cfg(feature = "long")]
#[test]
fn a_trait_that_weakens_fails_its_own_gate() {
    let planted = edited(|name, text| {
        if name.ends_with("traits.toml") {
            text.replace("{ armour = 9 }", "{ armour = -9 }")
        } else {
            text.into()
        }
    });
    for (content, verdict) in [(content(), Verdict::Holds), (planted, Verdict::Fails)] {
        let mut study = narrow(&content, StudyPart::Purchases, usize::MAX);
        study.keep_gates(|name| name.ends_with("old_scars"));
        let checks = Findings::of(&study, &played(&study)).checks;
        println!("{checks:?}");
        assert_eq!(checks.iter().map(|check| check.verdict).collect::<Vec<_>>(), [verdict]);
    }
}

#[test]
fn a_campaign_starts_with_nothing_shops_climbs_and_ends_in_the_credits() {
    let content = content();
    let runs: Vec<_> = Campaign::new(&content, content.find("warden").unwrap(), 0).to_the_credits().collect();
    let won: BTreeSet<_> = runs.iter().filter(|run| run.outcome == "won").map(|run| run.world).collect();
    assert_eq!(won, content.worlds.ids().collect());
    let (first, last) = (&runs[0].setup, runs.last().unwrap());
    assert!(first.gear.is_empty() && first.traits.is_empty() && first.pool.shut_schools.len() == 2);
    assert!(
        last.setup.gear.len() == 3
            && !last.setup.traits.is_empty()
            && last.setup.pool.shut_schools.is_empty()
    );
    assert!(last.credits && runs.iter().filter(|run| run.credits).count() == 1);
    assert_eq!(runs.iter().map(|run| run.rung).max(), Some(content[last.world].after_rung.0));

    let mut planted = runs.clone();
    planted.iter_mut().for_each(|run| run.unlocked = vec!["something".into()]);
    planted[2..8].iter_mut().for_each(|run| run.unlocked.clear());
    let pace = Pace::of(&planted);
    assert_eq!((pace.credits, pace.longest_wait), (runs.len() as u32, 6));
    assert_eq!(pace.earning_runs, runs.len().min(20) as u32 - 6);
}

fn with(file: &str, old: &str, new: &str) -> Arc<Content> {
    edited(|name, text| {
        assert!(name != file || text.contains(old), "{file} has no `{old}`");
        if name == file { text.replacen(old, new, 1) } else { text.into() }
    })
}

const MONSTERS: &str = "worlds/mossroot/monsters.toml";

/// The Warden in Mossroot.
fn compared(before: &Arc<Content>, after: &Arc<Content>, most_seeds: usize) -> WorldComparison {
    let plan = StudyPlan { most_seeds, ..StudyPlan::of(&[]) };
    let (world, class) = (after.find("mossroot").unwrap(), after.find("warden").unwrap());
    Comparison::new(before, after, &plan, "band").play(world, &[class], |_| true)
}

#[test]
fn every_point_of_damage_and_tick_of_wax_is_charged_once_and_watching_changes_nothing() {
    let content = content();
    for (world, class) in content.worlds.ids().zip(content.classes.ids()) {
        let setup = Setup::expected(&content, world, class, 1);
        let (account, mut hurt) = (Account::of_run(&content, "band", setup.clone()), 0);
        let mut run = Run::start(content.clone(), setup).unwrap();
        play(&mut run, &mut *by_name("band", 1).unwrap(), None, |_, run| {
            for event in run.events() {
                hurt += if let Event::Hurt { actor: Uid::HERO, amount, .. } = event { *amount } else { 0 };
            }
        });
        let wax: u32 = run.view().ledger().floors.iter().map(|floor| floor.burnt + floor.dark).sum();
        let lines = || account.sources.values();
        assert!(hurt > 0 && lines().map(|line| line.damage).sum::<f64>() == f64::from(hurt), "{world}");
        assert!((30.0 * lines().map(|line| line.wax).sum::<f64>() - f64::from(wax)).abs() < 0.01, "{world}");
    }
}

#[test]
fn poison_is_charged_to_the_monster_that_gave_it() {
    let venom = "on_hit = [{ damage = 1 }, { inflict = { status = \"poison\", ticks = 600, stacks = 9 } }]";
    let [mild, venomous] =
        ["on_hit = [{ damage = 1 }]", venom].map(|bite| with(MONSTERS, "on_hit = [{ damage = 2 }]", bite));
    let each = compared(&mild, &venomous, 2).entries.remove(0).figures.remove(2);
    assert!(each.after.unwrap().estimate > 5.0 * each.before.unwrap().estimate, "{each:?}");
}

#[test]
fn a_planted_change_is_real_and_is_laid_at_its_monsters_door() {
    let played = compared(&content(), &with(MONSTERS, "\nhealth = 24\n", "\nhealth = 120\n"), 16);
    let rises = |figure: &Difference| figure.signal == Signal::Real && figure.difference.unwrap().low > 0.0;
    let [puffcap] = &played.entries[..] else { panic!("{:?}", played.entries) };
    assert_eq!(puffcap.entry.to_string(), "monster.puffcap");
    let named =
        |figures: &[Difference], name| figures.iter().any(|figure| figure.figure == name && rises(figure));
    assert!(named(&puffcap.figures, "Wax that each costs, s"), "{puffcap:?}");
    assert!(named(&played.figures, "Wax burnt a floor, s"), "{:?}", played.figures);
}

#[test]
fn no_change_is_the_same_in_every_pair() {
    let played = compared(&content(), &content(), 3);
    assert!(played.figures.iter().all(|figure| figure.signal == Signal::Same), "{:?}", played.figures);
    assert_eq!(played.costs_before, played.costs_after);
}

#[test]
fn only_what_an_edit_can_reach_is_played_and_what_nothing_reaches_is_named() {
    let stray = "[attack.stray]\nlook = \"bite\"\n[monster.cellar_rat]";
    let after = edited(|name, text| match name {
        MONSTERS => {
            text.replacen("[monster.cellar_rat]", stray, 1).replacen("lore = \"", "lore = \"Once. ", 1)
        }
        "worlds/cinderhall/bosses/the_foreman.toml" => text.replacen("\nhealth = ", "\nhealth = 1", 1),
        _ => text.into(),
    });
    let (before, plan) = (content(), StudyPlan::of(&[]));
    let comparison = Comparison::new(&before, &after, &plan, "band");
    let kinds: Vec<_> = comparison.changes.iter().map(|change| change.change).collect();
    assert_eq!(kinds, [ChangeKind::New, ChangeKind::Reworded, ChangeKind::Changed]);
    assert_eq!(comparison.worlds(), [(after.find("cinderhall").unwrap(), after.classes_in_order())]);
    assert_eq!(comparison.unreached(), [Key::parse("attack", "stray").unwrap()]);
}

#[test]
fn a_new_charm_is_taken_and_tried_though_no_bot_has_been_taught_it() {
    let charm = "[charm.maul]\nname = ''\nrule = ''\nlore = ''\nweight = 1000\n\
                 triggers = [{ on = 'hit', depth = 0, do = [{ weapon = 300 }] }]\n[rules.game]";
    let (before, after) = (content(), with("rules.toml", "[rules.game]", charm));
    let figures = compared(&before, &after, 4).entries.remove(0).figures;
    assert!(
        figures.iter().all(|figure| figure.before.is_none() && figure.after.unwrap().estimate > 0.0),
        "{figures:?}"
    );
    let plan = StudyPlan { most_seeds: 10, ..StudyPlan::of(&[]) };
    let saved =
        Comparison::new(&before, &after, &plan, "band").trial(after.find("maul").unwrap()).figures.remove(0);
    assert!(saved.signal == Signal::Real && saved.after.unwrap().estimate > 10.0, "{saved:?}");
}

#[test]
fn a_new_encounter_is_entered_and_priced() {
    let drawn = "[encounter.den]\nname = ''\nlegend.r = { monster = 'cask_beetle' }\n\
                 rows = ['.......', '.r...r.', '.......', '.......', '.......', '.r...r.', '.......']\n\
                 [world.mossroot]";
    let after = edited(|name, text| match name {
        "worlds/mossroot/world.toml" => text.replacen("[world.mossroot]", drawn, 1).replacen(
            "\nencounters = [",
            "\nencounters = [{ encounter = 'den', weight = 1000 },",
            1,
        ),
        _ => text.into(),
    });
    let (before, plan) = (content(), StudyPlan::of(&[]));
    let changes = Comparison::new(&before, &after, &plan, "band").changes;
    assert!(
        matches!(&changes[1].fields[..], [only] if only.starts_with("encounters: gains { encounter = \"den\"")),
        "{changes:?}"
    );
    let den = compared(&before, &after, 3).entries.remove(0);
    let [entered, _, wax] = [0, 1, 2].map(|nth| den.figures[nth].after.unwrap().estimate);
    assert!(den.entry.to_string() == "encounter.den" && entered > 50.0 && wax > 3.0, "{den:?}");
}
