//! The instruments of `hollowdeep balance`, and a quick sample of what they measure.

use std::{collections::BTreeSet, sync::Arc};

use hollowdeep_balance::{
    BalanceCell, BalanceSummary, COMPLETION, Findings, Interval, Study, StudyPart, StudyPlan, Topic, Verdict,
    campaign::campaign,
};
use hollowdeep_core::content::Content;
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
    edited(|_, text| text.into())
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
    let study = Study::new(&content, StudyPlan { most_seeds: 50, ..StudyPlan::of(&[StudyPart::Bands]) });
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

#[test]
fn a_campaign_starts_with_nothing_shops_and_wins_every_world() {
    let content = content();
    let legs = campaign(&content, content.find("warden").unwrap(), 0);
    let won: BTreeSet<_> = legs.iter().filter(|leg| leg.won).map(|leg| &*leg.world).collect();
    let worlds: Vec<_> = content.worlds.ids().map(|id| id.to_string()).collect();
    assert_eq!(won, worlds.iter().map(String::as_str).collect());
    assert!(legs[0].gear.is_empty() && legs[0].traits.is_empty());
    let last = legs.last().unwrap();
    assert!(last.gear.len() == 3 && !last.traits.is_empty(), "{last:?}");
}
