//! A failed call is an error, and a panic goes back to the last save.

use hollowdeep_calls::{CallError, GameHost};
use hollowdeep_views::{
    command::RunCommand,
    save::NoticeKind,
    wire::{Point, Value, Wire},
};

use crate::{in_a_run, nobody, opened};

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

fn cause(host: &mut GameHost, call: &str, arguments: &[Value]) -> String {
    host.ask(call, arguments).unwrap_err().to_string()
}

fn walk(host: &mut GameHost) {
    for _ in 0..5 {
        host.step(Point(0.0, -1.0)).unwrap();
    }
}

fn told(host: &mut GameHost) -> Vec<NoticeKind> {
    host.take_notices().unwrap().iter().map(|notice| notice.kind).collect()
}

#[test]
fn a_call_that_cannot_be_answered_names_the_cause() {
    assert_eq!(cause(&mut GameHost::default(), "frame", &[]), "`open` must succeed first");
    let host = &mut opened(false);
    assert_eq!(cause(host, "frames", &[]), "there is no such call");
    assert_eq!(cause(host, "frame", &[Value::Nil]), "it does not take 1 arguments");
    assert_eq!(cause(host, "status", &[]), "there is no run");
    assert_eq!(cause(host, "ids", &[text("monstre")]), "there is no kind `monstre`");
    assert_eq!(cause(host, "text_of", &[text("monster"), text("nobody")]), "there is no monster `nobody`");
    assert_eq!(host.haven(Some(nobody())), Err(CallError::Missing("class `nobody`".into())));
    assert!(cause(host, "text_of", &[text("monster"), text("Not an id")]).contains("Not an id"));
    assert!(cause(host, "command", &[Value::List(vec![Value::Int(99)])]).contains("RunCommand"));
    assert!(cause(host, "stored_replay", &[Value::Int(-1)]).contains("u32"));
    assert_eq!(told(host), []);
}

#[test]
fn faulty_content_is_told_a_line_to_a_fault() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.toml"), "[monstre.rat]\n[charn.luck]\n").unwrap();
    let mut host = GameHost::default();
    assert_eq!(host.open(folder.path().display().to_string(), false, 1), Ok(false));
    let faults = host.content_faults().unwrap();
    assert!(faults[0].starts_with("a.toml:1") && faults[1].starts_with("a.toml:2"), "{faults:?}");
}

#[test]
fn a_panic_in_any_call_goes_back_to_the_last_save() {
    let mut host = in_a_run(1);
    let saved = host.probe_hash().unwrap();
    for call in GameHost::call_names() {
        walk(&mut host);
        assert_ne!(host.probe_hash().unwrap(), saved);
        host.probe_panics(1).unwrap();
        // The panic comes before the arguments are read.
        let _ = host.ask(call, &[]);
        assert_eq!(
            (told(&mut host), host.probe_hash().unwrap()),
            (vec![NoticeKind::RolledBack], saved.clone()),
            "{call}"
        );
    }
}

#[test]
fn after_a_panic_a_view_is_answered_from_the_save_and_a_change_is_an_error() {
    let mut host = in_a_run(1);
    let saved = host.ask("frame", &[]);
    walk(&mut host);
    host.probe_panics(1).unwrap();
    assert_eq!(host.ask("frame", &[]), saved);
    host.probe_panics(1).unwrap();
    assert_eq!(host.ask("command", &[RunCommand::Abandon.into_value()]), Err(CallError::Panicked));
    assert_eq!(host.is_running(), Ok(true));
}

#[test]
fn a_view_that_keeps_failing_is_an_error_and_goes_back_only_once() {
    let mut host = in_a_run(1);
    host.probe_panics(4).unwrap();
    assert_eq!(host.ask("frame", &[]), Err(CallError::Panicked));
    assert_eq!(host.ask("frame", &[]), Err(CallError::Panicked));
    assert_eq!(told(&mut host), [NoticeKind::RolledBack]);
}

#[test]
fn a_panic_in_a_spectator_is_told_by_the_game() {
    let mut host = in_a_run(1);
    let mut spectator = host.spectator();
    spectator.probe_panics(1).unwrap();
    assert_eq!(spectator.ask("replay_step", &[]), Err(CallError::Panicked));
    assert_eq!(told(&mut host), [NoticeKind::RolledBack]);
    assert_eq!(told(&mut host), []);
}
