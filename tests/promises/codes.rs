//! Seed codes and the daily descent.

use std::collections::BTreeSet;

use hollowdeep_core::{haven::Entitlement, progression::*};
use hollowdeep_tests::{dice, game, id};
use rstest::rstest;

fn codes() -> impl Iterator<Item = SeedCode> {
    let mut dice = dice(6);
    let drawn = (0..20).map(move |_| SeedCode::short_seed(u64::from(dice.bits()) << 8 | 77));
    let seeds = drawn.chain([0, 1 << 35, u64::MAX]);
    seeds.zip(game().worlds_in_order().into_iter().cycle()).map(|(seed, world)| SeedCode { world, seed })
}

#[test]
fn a_code_reads_back_however_it_is_typed() {
    for code in codes() {
        let text = code.spell(game());
        assert_eq!(text.len(), if code.seed < 1 << 35 { 11 } else { 19 }, "{text}");
        let sloppy = text.to_lowercase().replace('0', "O").replace('1', "l").replace('v', "u");
        for typed in [&text, &text.replace('-', ""), &format!("\u{feff} {}\r\n", sloppy.replace('-', " – "))]
        {
            assert_eq!(SeedCode::read(game(), typed), Ok(code), "{typed}");
        }
    }
}

#[test]
fn no_wrong_letter_or_swapped_pair_is_another_dungeon() {
    for code in codes() {
        let letters = code.spell(game()).replace('-', "").into_bytes();
        for place in 0..letters.len() {
            let changed = |change: &dyn Fn(&mut [u8])| {
                let mut typed = letters.clone();
                change(&mut typed);
                let expected = if typed == letters { Ok(code) } else { Err(BadCode::Mistyped) };
                assert_eq!(SeedCode::read(game(), str::from_utf8(&typed).unwrap()), expected);
            };
            b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                .iter()
                .for_each(|&wrong| changed(&|typed| typed[place] = wrong));
            (0..place).for_each(|other| changed(&|typed| typed.swap(place, other)));
        }
    }
}

#[rstest]
#[case(" - \n", BadCode::Empty)]
#[case("ABCDE-FGHJ", BadCode::TooShort)]
#[case("ABCDE-FGHJKM", BadCode::TooLong)]
#[case(&"7".repeat(1_000_000), BadCode::TooLong)]
#[case("[b]ABCDE[/b]", BadCode::Foreign)]
#[case("ABCDE\0🐀", BadCode::Foreign)]
#[case("00000-00000", BadCode::Mistyped)]
fn other_text_is_told_what_is_wrong(#[case] text: &str, #[case] fault: BadCode) {
    assert_eq!(SeedCode::read(game(), text), Err(fault));
}

#[test]
fn a_code_for_a_later_world_says_so() {
    let text = SeedCode { world: id("not_yet_dug"), seed: 5 }.spell(game());
    assert_eq!(SeedCode::read(game(), &text), Err(BadCode::UnknownWorld));
}

#[test]
fn the_day_turns_at_midnight_utc_and_any_clock_has_one() {
    assert_eq!([86_399, 86_400, -1, i64::MAX].map(Day::at), [Day(0), Day(1), Day(0), Day(u16::MAX)]);
}

#[rstest]
#[case(Entitlement::Demo, 2)]
#[case(Entitlement::Full, 12)]
fn dailies_go_round_all_that_is_owned_on_new_seeds(#[case] entitlement: Entitlement, #[case] pairs: u16) {
    let days = (0..pairs).map(|day| Day(1800 * 12 + day).descent(game(), entitlement).unwrap());
    let (mut met, mut seeds) = (BTreeSet::new(), BTreeSet::new());
    for setup in days {
        assert_eq!(setup.check(game()), Ok(()));
        assert!(entitlement == Entitlement::Full || game()[setup.world].demo && game()[setup.class].demo);
        assert!(met.insert((setup.world, setup.class)) && seeds.insert(setup.seed));
        assert_eq!(SeedCode::short_seed(setup.seed), setup.seed);
    }
}
