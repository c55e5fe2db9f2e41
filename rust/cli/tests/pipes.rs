//! A reader that has had enough, such as `head`, ends no command with a panic.

use std::{fs, io, process::Command};

use rstest::rstest;

#[rstest]
#[case::faults("--content . content check", 1)]
#[case::results("content schema", 0)]
#[case::progress("balance --parts bands --world mossroot --class warden --seeds 1 --summary s --audit a", 0)]
#[case::help("--help", 0)]
#[case::misuse("no-such-command", 2)]
fn a_closed_pipe_ends_a_command_quietly(#[case] args: &str, #[case] code: i32) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.toml"), "[monstr.a]").unwrap();
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_hollowdeep"));
    command
        .current_dir(folder.path())
        .args(args.split(' '))
        .stdout(writer.try_clone().unwrap())
        .stderr(writer);
    assert_eq!(command.status().unwrap().code(), Some(code));
}
