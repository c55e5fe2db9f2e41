//! Judges an engine run by what it printed, since Godot exits 0 after script errors and leaks.

use std::process::ExitStatus;

use anyhow::{Result, bail, ensure};

/// Warnings count, because that is how Godot reports most leaks.
const LABELS: [&str; 4] = ["ERROR:", "SCRIPT ERROR:", "SHADER ERROR:", "WARNING:"];
/// Trouble that is printed without a label.
const PHRASES: [&str; 5] =
    ["Leaked instance:", "Resource still in use:", "handle_crash:", "panicked at", "Unicode parsing error"];
/// The editor's thread that looks for Android devices can outlive its settings, once all the work is done.
const LATE_DEVICE_POLL: &str = r#"ERROR: EditorSettings not instantiated yet when getting setting "export/android/shutdown_adb_on_exit"."#;
const MOST_SHOWN: usize = 30;

#[derive(Debug)]
pub struct Log {
    pub lines: Vec<String>,
    pub status: ExitStatus,
}

impl Log {
    /// One line of output, without its colours.
    pub fn plain(bytes: &[u8]) -> String {
        String::from_utf8_lossy(&strip_ansi_escapes::strip(bytes)).trim_end().to_owned()
    }

    pub fn contains(&self, text: &str) -> bool {
        self.lines.iter().any(|line| line.contains(text))
    }

    /// Fails on any error, warning or leak, or a bad exit status.
    pub fn check(&self) -> Result<()> {
        let problems = self.problems();
        if !problems.is_empty() {
            let shown = problems[..problems.len().min(MOST_SHOWN)].join("\n  ");
            bail!("the engine logged {} distinct problem(s):\n  {shown}", problems.len());
        }
        let tail = self.lines[self.lines.len().saturating_sub(5)..].join("\n  ");
        ensure!(self.status.success(), "the engine ended with {}, after:\n  {tail}", self.status);
        Ok(())
    }

    /// As `check`, and the runner must have reached its closing line with something passed and nothing failed.
    pub fn check_tests(&self) -> Result<()> {
        let failures: String = self
            .lines
            .iter()
            .filter_map(|line| Some(format!("\n  {}", line.strip_prefix("FAIL  ")?)))
            .collect();
        match self.lines.iter().rev().find_map(|line| tally(line)) {
            Some((0, 0)) => bail!("no test ran"),
            Some((_, 0)) => self.check(),
            Some((_, failed)) => bail!("{failed} failed:{failures}"),
            None => bail!("the run ended before its closing line, with {}{failures}", self.status),
        }
    }

    /// Each problem once, with the place that the engine gives on the next line.
    fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        // The test runner prints one of these for each error that a test asked for.
        let mut expected: Vec<_> =
            self.lines.iter().filter_map(|line| line.strip_prefix("expected  ")).collect();
        for (index, line) in self.lines.iter().enumerate().filter(|(_, line)| is_problem(line)) {
            if let Some(place) =
                expected.iter().position(|&message| line.split_once(": ").is_some_and(|it| it.1 == message))
            {
                expected.remove(place);
                continue;
            }
            let place =
                self.lines.get(index + 1).map(|next| next.trim()).filter(|next| next.starts_with("at:"));
            let problem = place.map_or(line.clone(), |place| format!("{line}\n      {place}"));
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
        problems
    }
}

fn is_problem(line: &str) -> bool {
    // Anywhere in the line: an error can land behind output that has no newline yet.
    line != LATE_DEVICE_POLL && LABELS.iter().chain(&PHRASES).any(|mark| line.contains(mark))
}

fn tally(line: &str) -> Option<(u32, u32)> {
    let (passed, failed) = line.strip_suffix(" failed")?.split_once(" passed, ")?;
    Some((passed.parse().ok()?, failed.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn log(text: &str) -> Log {
        Log { lines: text.lines().map(|line| Log::plain(line.as_bytes())).collect(), status: <_>::default() }
    }

    #[rstest]
    #[case("ERROR: Error loading extension: 'res://hollowdeep.gdextension'.")]
    #[case("SCRIPT ERROR: Invalid call. Nonexistent function 'x' in base 'Nil'.")]
    #[case("SHADER ERROR: Unknown identifier in expression: 'x'.")]
    #[case("\x1b[1;31mERROR\x1b[0m: split by colours")]
    #[case("loading...ERROR: behind other output")]
    #[case("WARNING: ObjectDB instances leaked at exit (run with --verbose for details).")]
    #[case("ERROR: 1 resources still in use at exit (run with --verbose for details).")]
    #[case("Leaked instance: Node:24494736649 - Node name: ")]
    #[case("handle_crash: Program crashed with signal 11")]
    #[case("thread '<unnamed>' panicked at rust/core/src/lib.rs:1:1:")]
    fn trouble_fails_a_run_that_exits_0(#[case] line: &str) {
        assert!(log(&format!("Godot Engine\n{line}\ndone")).check().is_err());
        assert!(log(&format!("3 passed, 0 failed\n{line}")).check_tests().is_err());
    }

    #[test]
    fn ordinary_output_passes() {
        log("ok    a_test.gd::test_an_error_is_shown_and_nothing_leaked (1 ms)\r\n1 passed, 0 failed\r")
            .check_tests()
            .unwrap();
    }

    #[test]
    fn only_the_late_poll_for_devices_may_miss_the_editors_settings() {
        log(LATE_DEVICE_POLL).check().unwrap();
        assert!(log(&LATE_DEVICE_POLL.replace("shutdown_adb_on_exit", "android_sdk_path")).check().is_err());
    }

    #[test]
    fn an_expected_error_excuses_one_line_with_its_text() {
        assert!(log("ERROR: boom\nexpected  boom").check().is_ok());
        assert!(log("WARNING: rat: no art\nexpected  rat: no art").check().is_ok());
        assert!(log("ERROR: boom\nERROR: boom\nexpected  boom").check().is_err());
        assert!(log("ERROR: bang\nexpected  boom").check().is_err());
    }

    #[test]
    fn a_repeated_error_is_told_once_with_its_place() {
        let problems = log(&"ERROR: boom\n   at: tick (res://run.gd:7)\n".repeat(50)).problems();
        assert_eq!(problems, ["ERROR: boom\n      at: tick (res://run.gd:7)"]);
    }

    #[rstest]
    #[case("0 passed, 0 failed", "no test ran")]
    #[case("FAIL  a_test.gd::test_b\n9 passed, 1 failed", "a_test.gd::test_b")]
    #[case("ok    a_test.gd::test_that_quits", "before its closing line")]
    fn a_test_run_needs_a_good_closing_line(#[case] text: &str, #[case] reason: &str) {
        assert!(log(text).check_tests().unwrap_err().to_string().contains(reason));
    }
}
