//! A chain that would do too much is refused once and by name, and a long one is checked in time proportional to it.

use std::time::{Duration, Instant};

use hollowdeep_core::content::Content;
use hollowdeep_tests::fixture::Fixture;
use rstest::rstest;

/// Each link is `link` with `THIS` and `NEXT` filled in, and the last is `end`.
fn chain(length: usize, link: &str, end: &str) -> Vec<(String, String)> {
    let fill = |text: &str, nth: usize| {
        text.replace("THIS", &format!("a{nth}")).replace("NEXT", &format!("a{}", nth + 1)) + "\n"
    };
    let text = (1..length).map(|nth| fill(link, nth)).chain([fill(end, length)]).collect();
    let mut files = Fixture::new("#### #<># ####").files();
    files.push(("chain.toml".into(), text));
    files
}

const CASTS: &str = "[attack.THIS]\nlook = ''\nthen = [{ cast = 'NEXT' }]";
const LAST: &str = "[attack.THIS]\nlook = ''";

#[rstest]
#[case::attacks(
    5,
    &format!("{CASTS}\ncount = 32\nshape.circle = 9"),
    LAST,
    "attack.a1 x32 -> attack.a2 x32 -> attack.a3 x32 -> attack.a4 x32 -> attack.a5,"
)]
#[case::shots(
    4,
    "[shot.THIS]\nlook = ''\nspeed = 9\nradius = 1\nrange = 9\nthen = [{ shoot = { shot = 'NEXT', count = 32 } }]",
    "[shot.THIS]\nlook = ''\nspeed = 9\nradius = 1\nrange = 9",
    "shot.a1 -> shot.a2 -> shot.a3 -> shot.a4,"
)]
#[case::loot(
    40,
    "[loot.THIS]\nalways = [{ table = 'NEXT' }, { table = 'NEXT' }]",
    "[loot.THIS]\nalways = [{ coin = 1 }]",
    "loot.a6 -> 33 more -> loot.a40,"
)]
#[case::long(1100, CASTS, LAST, "attack.a6 -> 1093 more -> attack.a1100,")]
fn a_chain_that_fans_out_is_one_fault_that_names_it(
    #[case] length: usize,
    #[case] link: &str,
    #[case] end: &str,
    #[case] named: &str,
) {
    let faults = Content::load(&chain(length, link, end)).err().unwrap();
    assert!(faults.0.len() == 1 && faults.0[0].line == 1 && faults.to_string().contains(named), "{faults}");
}

#[test]
fn a_long_ring_is_found_and_what_only_leads_into_it_is_not_blamed() {
    let faults = Content::load(&chain(300, CASTS, &CASTS.replace("NEXT", "a101"))).err().unwrap();
    assert!(faults.0.len() == 200 && faults.0[0].field == "attack.a101.then", "{faults}");
}

#[test]
fn eight_times_the_chain_takes_about_eight_times_as_long() {
    let time = |length| {
        let (files, began) = (chain(length, CASTS, LAST), Instant::now());
        assert_eq!(Content::load(&files).is_ok(), length == 500);
        began.elapsed()
    };
    // The quickest of three, since other tests share the machine. In the square of the length it would be 64 times.
    let quickest = |length| (0..3).map(|_| time(length)).min().unwrap_or(Duration::MAX);
    let (short, long) = (quickest(500), quickest(4000));
    assert!(long < 30 * short, "{short:?}, then {long:?}");
}
