//! `hollowdeep run --code`.

use std::process::Command;

use rstest::rstest;

/// Whether it passed, what it printed, and its messages with their line wrapping undone.
fn run(more: &[&str]) -> (bool, String, String) {
    let line = "run --class warden --bot band --stop-at 200 --json".split(' ');
    let output = Command::new(env!("CARGO_BIN_EXE_hollowdeep")).args(line).args(more).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    let words: Vec<_> = message.split_whitespace().filter(|word| !["|", "│"].contains(word)).collect();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), words.join(" "))
}

#[rstest]
#[case("00000-005JP", "mossroot", "5")]
#[case("- Seed: \u{201c}1BFXR-71NQN\u{201d}\n- Warden", "cinderhall", "12345678901")]
fn a_code_plays_as_its_world_and_seed_do(#[case] text: &str, #[case] world: &str, #[case] seed: &str) {
    let (passed, out, message) = run(&["--code", text]);
    assert!(passed, "{message}");
    assert_eq!(out, run(&["--world", world, "--seed", seed]).1);
}

#[test]
fn only_a_code_from_other_floors_is_warned_of() {
    let content = hollowdeep_content::load().unwrap();
    let other = "0BFXR7-1N07KR";
    let todays = hollowdeep_core::progression::SeedCode::read(&content, other).unwrap().spell(&content);
    let (warned, plain) = (run(&["--code", other]), run(&["--code", &todays]));
    assert!(warned.0 && warned.2.contains("floors may differ"), "{}", warned.2);
    assert_eq!(plain, (true, warned.1, String::new()));
}

#[rstest]
#[case(&["--code", "00000-005JP or 1BFXR-71NQN"], &["two codes", "00000-005JP", "1BFXR-71NQN"])]
#[case(&["--code", "00000-005JQ"], &["a letter is wrong"])]
#[case(&["--code", ""], &["no code"])]
#[case(&["--code", "00000-005JP", "--seed", "1"], &["--code", "--seed"])]
#[case(&["--code", "00000-005JP", "--world", "mossroot"], &["--code", "--world"])]
#[case(&["--world", "mossroot"], &["--seed"])]
fn anything_but_one_code_fails_and_says_why(#[case] more: &[&str], #[case] words: &[&str]) {
    let (passed, out, message) = run(more);
    assert!(!passed && out.is_empty(), "{out}");
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}
