//! What a designer is told of charms, masteries, counters and choices whose fields do not agree.

use hollowdeep_core::content::Content;
use hollowdeep_tests::fixture::Fixture;
use rstest::rstest;

const GROWS: &str = "grows = ['stats']\nstats = { greed = 1 }";

#[rstest]
#[case("[charm.a]\nschool = 'fire'\ncurse = true", "charm.a: may have only one of")]
#[case("[charm.a]\ncurse = true\nGROWS", "charm.a.grows: a duo, curse or path has one rank")]
#[case("[charm.a]\nduo = ['fire', 'fire']", "charm.a.duo: needs two different schools")]
#[case("[charm.a]\npath = true", "charm.a.path: needs a `class`")]
#[case("[charm.a]\nstrike = 'cut'\nGROWS", "charm.a.grows: a new `strike` or `ability` has one rank")]
#[case(
    "[charm.a]\ngrows = ['damage']\nstats = { damage = 1 }",
    "charm.a.grows: it has no number under `damage`"
)]
#[case("[charm.a]\ngist = 'Deals 5.'", "charm.a.gist: has a number")]
#[case("[mastery.keen]", "mastery.keen: needs a charm with the same id that `grows`")]
#[case("[mastery.a]", "mastery.a: needs a charm with the same id")]
#[case("[choice.a]\n[prop.a]\nsolid = true\nchoices = ['a']", "prop.a.choices: a solid prop")]
#[case("[choice.a]\n[prop.a]\nif = ['thirsty']\nchoices = ['a']", "prop.a.if: a prop with choices has none")]
#[case(
    "[charm.a]\ntriggers = [{ on = 'kill', of = 'word', do = [] }]",
    "charm.a.triggers[0]: only `tread` and `spend`"
)]
#[case(
    "[charm.a]\ntriggers = [{ on = 'kill', do = [{ spend = 'word' }] }]",
    "charm.a.triggers[0]: stores or spends"
)]
#[case(
    "[zone.a]\nradius = 1\nlasts = 1\nevery = 1\ndo = [{ store = { keyword = 'word' } }]",
    "zone.a.do: stores or spends"
)]
#[case(
    "[attack.a]\nthen = [{ chain = { jumps = 17, within = 9, do = [] } }]",
    "attack.a.then: a chain makes at most 16"
)]
#[case(
    "[charm.a]\ngrows = ['jumps']\ntriggers = [{ on = 'kill', do = [{ cast = 'a' }] }]\n[mastery.a]
     [attack.a]\nthen = [{ chain = { jumps = 6, within = 9, do = [] } }]",
    "charm.a.grows: its last rank would pass the 16 jumps"
)]
#[case("[charm.a]\ntriggers = [{ on = 'slam', do = [{ push = 40 }] }]", "charm.a.triggers[0]: loops")]
#[case("[charm.a]\ntriggers = [{ on = 'hit', do = ['as_hit'] }]", "charm.a.triggers[0]: loops")]
#[case(
    "[charm.a]\ntriggers = [{ on = 'kill', do = [{ chain = { jumps = 16, within = 9, do = [{ cast = 'a' }] } }] }]
     [attack.a]\nshape = { circle = 9 }\ncount = 16\non_hit = [{ damage = 1 }]",
    "charm.a.triggers[0]: can set off 2321 effects at once"
)]
fn a_fault_is_told_with_its_field_and_cause(#[case] toml: &str, #[case] fault: &str) {
    let fixture =
        Fixture::new("#### #<># ####").toml("[school.fire]\norder = 1\nfootwork = 'herd'\n[keyword.word]");
    let faults = Content::load(&fixture.toml(&toml.replace("GROWS", GROWS)).files()).err().unwrap();
    assert!(faults.0.len() == 1 && faults.to_string().contains(fault), "{faults}");
}
