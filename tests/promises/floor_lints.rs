//! What a designer is told of props, forks, events, acts and rivals whose fields do not agree.

use hollowdeep_core::content::Content;
use rstest::rstest;

use crate::forks::forked;

const SIX: &str = "choices = ['listen', 'listen', 'listen', 'listen', 'listen', 'listen']";

#[track_caller]
fn assert_told(files: &[(String, String)], fault: &str) {
    let faults = Content::load(files).err().unwrap();
    assert!(faults.0.len() == 1 && faults.to_string().contains(fault), "{faults}");
}

#[rstest]
#[case("[prop.a]\nSIX", "prop.a.choices: has more than 5, so it needs `stocks`")]
#[case("[prop.a]\nstruck = {}\nchoices = ['listen']", "prop.a: a prop that acts or is `inert`")]
#[case("[prop.a]\ninert = true\ndo = ['reveal']", "prop.a: a prop that acts or is `inert`")]
#[case("[prop.a]\nbreaks = true\nrearms = 9", "prop.a.rearms: a prop that `breaks` is gone for good")]
#[case("[act.a]\nstrewn = ['sign']", "act.a.strewn: may not be solid")]
#[case(
    "[monster.a]\nhealth = 1\nradius = 5\nattacks = []\nposes_as = 'chest'",
    "monster.a.poses_as: needs `ambush`"
)]
#[case("[choice.z]\ndoor = { room = 'hall', sign = 'chest' }", "choice.z.door.sign: must be a solid prop")]
#[case(
    "[choice.z]\ndoor = { room = 'vault', sign = 'sign' }",
    "choice.z.door.room: is behind another door too"
)]
#[case(
    "[room.a]\nsmallest = 5\nlargest = 12\n[choice.z]\ndoor = { room = 'a', sign = 'sign' }",
    "choice.z.door.room: may be 11 cells on a side at most"
)]
#[case("[prop.a]\nstruck = { do = [{ spend = 'word' }] }\n[keyword.word]", "prop.a.struck: stores or spends")]
fn a_fault_of_an_entry_is_told_with_its_field_and_cause(#[case] toml: &str, #[case] fault: &str) {
    assert_told(&forked("").toml(&toml.replace("SIX", SIX)).files(), fault);
}

#[rstest]
#[case("events = [", "events = [{ prop = 'chest' }", "events[0]: must be a prop with `choices`")]
#[case("[{ room = \"hall\" }]", "[{ room = 'hall' }, { room = 'cross' }]", "fork: must be a plain room")]
#[case("fork = 'cross'", "", "forks: `to_vault` must have a `door`, and be a choice of the `feature`")]
#[case("other = ['to_tale']", "other = ['listen']", "forks: `listen` must have a `door`")]
#[case("[{ room = \"hall\" }]", "[{ room = 'hall', depth = 2 }]", "rooms: at least one must not be `once`")]
#[case("\"dummy\" }", "'dummy', instead_of = 'chaser' }", "monsters[1]: `instead_of` must name another")]
#[case("\"dummy\" }", "'dummy', instead_of = 'dummy' }", "monsters[1]: `instead_of` must name another")]
#[case(
    "\"dummy\" }",
    "'dummy', instead_of = 'rat' }, { monster = 'chaser', instead_of = 'dummy' }",
    "monsters[2]: `instead_of` must name another"
)]
#[case("\"dummy\" }", "'dummy', to = 1, instead_of = 'rat' }", "a run could have none to meet at depth 2")]
fn so_is_one_of_a_world(#[case] old: &str, #[case] new: &str, #[case] fault: &str) {
    assert_told(&forked("").edit(old, new).files(), fault);
}

#[test]
fn a_long_list_of_choices_is_sound_if_only_some_are_stocked() {
    assert!(Content::load(&forked("").toml(&format!("[prop.a]\nstocks = 5\n{SIX}")).files()).is_ok());
}

#[test]
fn a_prop_s_heavy_blow_needs_a_telegraph() {
    let mined = |windup: u32| {
        let fixture = forked("").edit("fork = 'cross'", "fork = 'cross'\nset_pieces = ['mined']");
        fixture
            .toml("[set_piece.mined]\nrows = ['K']\nlegend.K = { prop = 'keg' }")
            .toml("[prop.keg]\nstruck = { do = [{ cast = 'blast' }] }")
            .toml(&format!(
                "[attack.blast]\nwindup = {windup}\nshape = {{ circle = 9 }}\non_hit = [{{ damage = 40 }}]"
            ))
            .files()
    };
    assert!(Content::load(&mined(30)).is_ok());
    assert_told(&mined(0), "prop.keg.struck: a blow with no telegraph");
}
