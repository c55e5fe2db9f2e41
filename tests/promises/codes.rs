//! Seed codes and the daily descent.

use std::{collections::BTreeSet, fs};

use hollowdeep_core::{
    content::Content, fingerprint::Fingerprints, haven::Entitlement, progression::*, run::Setup,
};
use hollowdeep_tests::{dice, fixture::worded, game, id, root};
use rstest::rstest;

/// The game's files and one more world, whose id sorts first. `head` takes the place of its number.
fn with_new_world(head: &str) -> Result<Content, String> {
    let world = include_str!("../fixtures/trapping_world.toml").replace("world.oubliette", "world.abyss");
    let is_replaced = |line: &&str| line.starts_with("number = ") || line.starts_with("after = ");
    let world: Vec<_> = world.lines().filter(|line| !is_replaced(line)).collect();
    let world = world.join("\n").replacen("[world.abyss]", &format!("[world.abyss]\n{head}"), 1);
    let mut files = hollowdeep_content::files().unwrap();
    files.push(("abyss.toml".into(), worded(&world)));
    Content::load(&files).map_err(|faults| faults.to_string())
}

/// The game's content, with the first `from` in a file changed to `to`.
fn edited(file: &str, from: &str, to: &str) -> Content {
    let mut files = hollowdeep_content::files().unwrap();
    let text = &mut files.iter_mut().find(|(name, _)| name == file).unwrap().1;
    assert!(text.contains(from), "{file} has no `{from}`");
    *text = text.replacen(from, to, 1);
    Content::load(&files).unwrap_or_else(|faults| panic!("{faults}"))
}

pub fn with_other_mossroot_floors() -> Content {
    edited("worlds/mossroot/world.toml", "\nrooms = [", "\nrooms = [{ room = 'moss_vaulting', weight = 1 },")
}

fn mossroot(seed: u64) -> SeedCode {
    SeedCode { world: id("mossroot"), seed }
}

fn codes() -> impl Iterator<Item = SeedCode> {
    let mut dice = dice(6);
    let drawn = (0..20).map(move |_| SeedCode::short_seed(u64::from(dice.bits()) << 8 | 77));
    let seeds = drawn.chain([0, 1 << 35, u64::MAX]);
    seeds.zip(game().worlds_in_order().into_iter().cycle()).map(|(seed, world)| SeedCode { world, seed })
}

/// Each of those, in the first edition and in later ones.
fn codes_of_all_editions() -> impl Iterator<Item = FoundCode> {
    let editions = [Edition::FIRST, Edition(1), Edition(Edition::COUNT - 1)];
    codes().flat_map(move |code| editions.map(|edition| FoundCode { code, edition }))
}

#[test]
fn a_code_reads_back_however_it_is_typed() {
    for found in codes_of_all_editions() {
        let text = found.spell(game());
        let letters = if found.code.seed < 1 << 35 { 10 } else { 16 };
        let more = if found.edition == Edition::FIRST { 0 } else { 2 };
        assert_eq!(text.replace('-', "").len(), letters + more, "{text}");
        let sloppy = text.to_lowercase().replace('0', "O").replace('1', "l").replace('v', "u");
        for typed in [&text, &text.replace('-', ""), &format!("\u{feff} {}\r\n", sloppy.replace('-', " – "))]
        {
            assert_eq!(FoundCode::in_text(game(), typed), Ok(found), "{typed}");
        }
    }
}

#[rstest]
fn no_wrong_letter_or_swapped_pair_is_another_dungeon(#[values(true, false)] is_alone: bool) {
    for found in codes_of_all_editions() {
        let mut letters = found.spell(game()).into_bytes();
        letters.retain(|&letter| !is_alone || letter != b'-');
        let places: Vec<_> = (0..letters.len()).filter(|&place| letters[place] != b'-').collect();
        for &place in &places {
            let changed = |change: &dyn Fn(&mut [u8])| {
                let mut typed = letters.clone();
                change(&mut typed);
                let expected = if typed == letters { Ok(found) } else { Err(BadCode::Mistyped) };
                let typed = str::from_utf8(&typed).unwrap();
                if is_alone {
                    assert_eq!(FoundCode::in_text(game(), typed), expected, "{typed}");
                } else {
                    let read = FoundCode::in_text(game(), &format!("my seed {typed}"));
                    assert_eq!(read.ok(), expected.ok(), "{typed}");
                }
            };
            b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                .iter()
                .for_each(|&wrong| changed(&|typed| typed[place] = wrong));
            places.iter().for_each(|&other| changed(&|typed| typed.swap(place, other)));
        }
    }
}

#[rstest]
#[case(" - \n", BadCode::Empty)]
#[case("ABCDE-FGHJ", BadCode::TooShort)]
#[case("ABCDE-FGHJKM", BadCode::TooShort)]
#[case("00000-005JPM", BadCode::TooLong)]
#[case("ABCDEF-GHJKMNP", BadCode::TooLong)]
#[case(&"7".repeat(1_000_000), BadCode::TooLong)]
#[case("[b]ABCDE[/b]", BadCode::Foreign)]
#[case("ABCDE\0🐀", BadCode::Foreign)]
#[case("00000-00000", BadCode::Mistyped)]
fn other_text_is_told_what_is_wrong(#[case] text: &str, #[case] fault: BadCode) {
    assert_eq!(SeedCode::read(game(), text), Err(fault));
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

#[rstest]
fn a_new_world_moves_no_code_no_daily_and_no_newcomer(
    #[values("number = 31", "number = 31\nafter = 'mossroot'")] head: &str,
) {
    let grown = with_new_world(head).unwrap();
    for code in codes() {
        assert_eq!(SeedCode::read(&grown, &code.spell(game())), Ok(code));
    }
    assert_eq!(grown.worlds_in_order()[0], game().worlds_in_order()[0]);
    for day in (20_000..20_100).map(Day) {
        assert_eq!(day.descent(&grown, Entitlement::Full), day.descent(game(), Entitlement::Full));
    }
    let new = SeedCode { world: id("abyss"), seed: 5 };
    assert_eq!(SeedCode::read(&grown, &format!("Try {}!", new.spell(&grown))), Ok(new));
    assert_eq!(SeedCode::read(game(), &new.spell(&grown)), Err(BadCode::UnknownWorld));
}

#[test]
fn a_world_joins_the_dailies_on_its_day() {
    let grown = with_new_world("number = 31\ndaily_from = '2028-03-01'").unwrap();
    let first = Day::at(1_835_481_600).0;
    let daily = |content: &Content, day| Day(day).descent(content, Entitlement::Full).unwrap();
    assert!((first - 100..first).all(|day| daily(&grown, day) == daily(game(), day)));
    assert!((first..first + 100).any(|day| daily(&grown, day).world == id("abyss")));
}

#[rstest]
#[case("", "number")]
#[case("number = 32", "31")]
#[case("number = -1", "number")]
#[case("number = 1", "world.cinderhall has it too")]
#[case("number = 31\ndaily_from = '2027-02-29'", "daily_from: must be a date")]
#[case("number = 31\ndaily_from = 'soon'", "daily_from: must be a date")]
fn a_world_needs_a_number_of_its_own_and_a_true_date(#[case] head: &str, #[case] cause: &str) {
    let told = with_new_world(head).map(drop).unwrap_err();
    assert!(told.contains("abyss.toml:") && told.contains(cause), "{told}");
}

#[rstest]
fn a_code_is_found_in_the_text_around_it(
    #[values(
        "Seed: {}",
        "\"{}\"",
        "\u{201c}{}\u{201d}",
        "my seed {}",
        "Try {}, it is a good one.",
        "level {} works - 10000 coins",
        "\u{202a}{}\u{202c}",
        "\u{2067}Seed\u{61c} {}\u{2069}",
        "Hollowdeep\r\n2027-01-15\r\n{}\r\nWarden",
        "https://example.org/daily-{}?from=chat",
        "https://example.org/?text=Seed%3A%20{}%0A",
        "||{}||",
        "**_{}_**",
        "\u{79cd}\u{5b50}{}\u{3002}",
        "{} (again: {})"
    )]
    around: &str,
) {
    for found in codes_of_all_editions() {
        let text = found.spell(game());
        for written in [&text, &text.replace('-', "\u{2011}"), &text.replace('-', "-\n")] {
            let pasted = around.replace("{}", written);
            assert_eq!(FoundCode::in_text(game(), &pasted), Ok(found), "{pasted}");
        }
    }
}

#[rstest]
#[case("seed 00000 005jp please", Ok(()))]
#[case("seed=00000005JP;", Ok(()))]
#[case("Seed: ooooo-oo5jp", Ok(()))]
#[case("\u{2066}00000\u{200f}-005JP\u{2069}", Ok(()))]
#[case("not 00000-005JQ but 00000-005JP", Ok(()))]
#[case("Seed: 00000-005JQ", Err(BadCode::Mistyped))]
#[case("Seed: 00000-005J", Err(BadCode::TooShort))]
#[case("Seed: 00000-005JPP.", Err(BadCode::TooLong))]
fn a_code_in_a_sentence_may_be_typed_loosely_and_is_told_its_slip(
    #[case] text: &str,
    #[case] expected: Result<(), BadCode>,
) {
    let alone = SeedCode::read(game(), "00000-005JP").unwrap();
    assert_eq!(SeedCode::read(game(), text), expected.map(|()| alone));
}

#[test]
fn two_codes_are_not_taken_for_one() {
    let [one, other] = [1, 2].map(|seed| mossroot(seed).spell(game()));
    for between in [" ", "\n", " or ", "-", ","] {
        let text = format!("{one}{between}{other}{between}{one}");
        assert_eq!(SeedCode::read(game(), &text), Err(BadCode::Several));
        assert_eq!(SeedCode::all_in(game(), &text), [one.as_str(), &other]);
    }
}

/// About one in a thousand of these would pass the check, were they tried.
#[test]
fn prose_and_numbers_are_not_taken_for_a_code() {
    let manual = fs::read_to_string(root().join("docs/content.md")).unwrap().to_lowercase();
    let words: BTreeSet<_> =
        manual.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| word.len() == 5).collect();
    assert!(words.len() > 100);
    let is_code = |text: String| SeedCode::read(game(), &text).is_ok().then_some(text);
    for one in ["level", "other", "items", "light", "Lower", "10000", "20480", "01234"] {
        for other in &words {
            assert_eq!(is_code(format!("Well, {one} {other}; {one}-{other}, {one}{other}.")), None);
        }
        for number in 10_000..13_000 {
            assert_eq!(is_code(format!("Well, {one} {number}, {one}{number}: {number} coins.")), None);
        }
    }
}

#[test]
fn very_long_text_is_refused_unread() {
    for filler in [" ", "word, "] {
        let text = mossroot(1).spell(game()) + " " + &filler.repeat(1_000_000);
        assert_eq!(SeedCode::read(game(), &text), Err(BadCode::TooLong));
    }
}

#[rstest]
#[case::a_rare_room(
    "worlds/mossroot/world.toml",
    "\nrooms = [",
    "\nrooms = [{ room = 'moss_vaulting', weight = 1 },"
)]
#[case::a_monster(
    "worlds/mossroot/world.toml",
    "monsters = [",
    "monsters = [{ monster = 'pick_wight', from = 5 },"
)]
#[case::a_room_size("worlds/mossroot/rooms.toml", "\nsmallest = ", "\nsmallest = 4 # ")]
fn a_change_to_floors_changes_that_worlds_codes_alone(
    #[case] file: &str,
    #[case] from: &str,
    #[case] to: &str,
) {
    let changed = edited(file, from, to);
    // Two of each world: spelling one draws a sample of its world's floors.
    for code in codes().step_by(4) {
        let (old, new) = (code.spell(game()), code.spell(&changed));
        assert_eq!(old != new, code.world == id("mossroot"), "{code:?}");
        for (text, made_in, read_in) in [(&old, &**game(), &changed), (&new, &changed, &**game())] {
            let found = FoundCode::in_text(read_in, text).unwrap();
            assert_eq!((found.code, &found.spell(read_in)), (code, text));
            assert_eq!(found.floors_may_differ(read_in), old != new);
            assert!(!found.floors_may_differ(made_in));
        }
    }
}

#[rstest]
#[case::words("worlds/mossroot/world.toml", "lore = \"", "lore = \"So. ")]
#[case::a_floors_health("worlds/mossroot/world.toml", "\nhealth = ", "\nhealth = 77 # ")]
#[case::a_monsters_health("worlds/mossroot/monsters.toml", "\nhealth = ", "\nhealth = 77 # ")]
#[case::the_rules("rules.toml", "\nflask_heals = ", "\nflask_heals = 41 # ")]
fn tuning_changes_no_code(#[case] file: &str, #[case] from: &str, #[case] to: &str) {
    assert_eq!(mossroot(1).spell(&edited(file, from, to)), mossroot(1).spell(game()));
}

#[test]
fn a_letter_dropped_from_a_later_editions_code_is_too_few() {
    let changed = with_other_mossroot_floors();
    let mut text = mossroot(77).spell(&changed);
    text.pop();
    assert_eq!(SeedCode::read(&changed, &text), Err(BadCode::TooShort));
}

#[rstest]
#[case("00000-005JP", "mossroot", 5)]
#[case("1BFXR-71NQN", "cinderhall", 12_345_678_901)]
#[case("2ZZZZ-ZZZZG", "drowned_hamlet", (1 << 35) - 1)]
#[case("1FZZ-ZZZZ-ZZZZ-ZZS3", "cinderhall", u64::MAX)]
fn the_first_releases_codes_keep_their_meaning(#[case] text: &str, #[case] world: &str, #[case] seed: u64) {
    let found = FoundCode { code: SeedCode { world: id(world), seed }, edition: Edition::FIRST };
    assert_eq!((FoundCode::in_text(game(), text), found.spell(game()).as_str()), (Ok(found), text));
}

#[test]
fn the_first_releases_codes_say_that_their_floors_may_differ() {
    assert!(FoundCode::in_text(game(), "00000-005JP").unwrap().floors_may_differ(game()));
}

/// What is wrong with the content's world numbers, given the text of `world_numbers.txt`.
fn number_faults(content: &Content, ledger: &str) -> Vec<String> {
    let lines: Vec<_> = ledger.lines().filter(|line| !line.starts_with('#')).collect();
    let mut faults = Vec::new();
    for (world, def) in content.worlds.iter() {
        let (number, own) = (def.number.to_string(), format!("{} {world}", def.number));
        for (had, by) in lines.iter().filter_map(|line| line.split_once(' ')) {
            if (had == number) != (by == world.to_string()) {
                faults.push(format!("{world} cannot be number {number}: codes that say {had} mean {by}"));
            }
        }
        if !lines.contains(&own.as_str()) {
            faults.push(format!("add the line `{own}` to tests/world_numbers.txt"));
        }
    }
    faults
}

#[test]
fn no_number_is_ever_given_to_a_second_world() {
    let ledger = fs::read_to_string(root().join("tests/world_numbers.txt")).unwrap();
    assert_eq!(number_faults(game(), &ledger), [""; 0]);
    let grown = with_new_world("number = 31").unwrap();
    let faults_after = |more: &str| number_faults(&grown, &format!("{ledger}{more}"));
    assert_eq!(faults_after("31 abyss\n"), [""; 0]);
    assert!(faults_after("")[0].contains("add the line `31 abyss`"));
    assert!(faults_after("31 old_well\n31 abyss\n")[0].contains("codes that say 31 mean old_well"));
    assert!(faults_after("30 abyss\n31 abyss\n")[0].contains("codes that say 30 mean abyss"));
}

#[test]
fn a_worlds_number_and_first_daily_are_no_part_of_the_rules() {
    let renumbered = edited("worlds/mossroot/world.toml", "\nnumber = 0", "\nnumber = 9");
    let redated = edited("worlds/mossroot/world.toml", "1970-01-01", "2030-01-01");
    let setup = Setup::fresh(id("mossroot"), id("warden"), 1);
    let fingerprint = |content: &Content| Fingerprints::new(content).of_run(content, &setup, []);
    assert_eq!([&renumbered, &redated].map(fingerprint), [fingerprint(game()); 2]);
}
