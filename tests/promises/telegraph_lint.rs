//! Whatever can make a blow with no telegraph heavier counts against the rules' `telegraph_above`.

use hollowdeep_core::content::Content;
use hollowdeep_tests::fixture::Fixture;
use rstest::rstest;

/// What is told of the fixtures, whose chaser's bite is made the heaviest that passes.
fn told(chaser: &str, more: &str) -> String {
    let told = |bite: i32, chaser: &str, more: &str| {
        let fixture = Fixture::new("##### #<c># #####")
            .edit("{ damage = 4 }", &format!("{{ damage = {bite} }}"))
            .edit("attacks = [\"bite\"]", &format!("attacks = [\"bite\"]\n{chaser}"));
        Content::load(&fixture.toml(more).files()).err().map(|faults| faults.to_string())
    };
    let heaviest = (4..100).take_while(|&bite| told(bite, "", "").is_none()).last().unwrap();
    told(heaviest, chaser, more).unwrap_or_default()
}

const MIGHT: &str = "{ inflict = { status = 'might', ticks = 90 } }";

#[rstest]
#[case::a_vows_stats("", "[vow.a]\norder = 1\nmonsters = { stats = { damage = 35 } }", "vow.a")]
#[case::a_vows_edge(
    "",
    "[vow.a]\norder = 1\nmonsters = { edges = [{ if = ['target_hero'], more = 35 }] }",
    "vow.a"
)]
#[case::a_vow_that_bares_the_hero("", "[vow.a]\norder = 1\nhero = { stats = { armour = -35 } }", "vow.a")]
#[case::a_vows_might(
    "",
    "[vow.a]\norder = 1\nmonsters = { triggers = [{ on = 'wake', do = [MIGHT] }] }",
    "status.might"
)]
#[case::its_stats("stats = { damage = 35 }", "", "monster.chaser")]
#[case::its_edge("edges = [{ if = [{ own_below = 50 }], damage = 35 }]", "", "monster.chaser")]
#[case::its_tally("edges = [{ per = { foes = { within = 99 } }, most = 7, more = 5 }]", "", "monster.chaser")]
#[case::its_might("triggers = [{ on = 'wake', do = [MIGHT] }]", "", "status.might")]
#[case::a_summoners_power(
    "",
    "[vow.a]\norder = 1\nmonsters = { triggers = [{ on = 'crash', do = [{ summon = { monster = 'chaser', power = 135 } }] }] }",
    "vow.a"
)]
fn a_bonus_that_takes_a_blow_over_the_share_is_a_fault_that_names_it(
    #[case] chaser: &str,
    #[case] more: &str,
    #[case] cause: &str,
) {
    let told = told(&chaser.replace("MIGHT", MIGHT), &more.replace("MIGHT", MIGHT));
    let (fault, causes) = told.split_once("scaled by").unwrap_or_default();
    assert!(
        fault.contains("monster.chaser.attacks[0]: a blow with no telegraph") && causes.contains(cause),
        "{told}"
    );
}

#[test]
fn a_tally_multiplies_a_blow() {
    let per = |most| {
        format!(
            "triggers = [{{ on = 'wake', do = [{{ per = {{ of = 'allies', most = {most}, do = [{{ damage = 1 }}] }} }}] }}]"
        )
    };
    assert_eq!(told(&per(2), ""), "");
    assert!(told(&per(32), "").contains("monster.chaser.triggers: a blow with no telegraph"));
}

#[rstest]
#[case::armour("edges = [{ armour = 35 }]", "")]
#[case::the_heros_own_damage("", "[vow.a]\norder = 1\nhero = { stats = { damage = 35 } }")]
#[case::a_charms_might("", "[charm.a]\ntriggers = [{ on = 'flask', do = [MIGHT] }]")]
fn what_cannot_add_to_the_blow_is_no_fault(#[case] chaser: &str, #[case] more: &str) {
    assert_eq!(told(chaser, &more.replace("MIGHT", MIGHT)), "");
}
