//! A sound save is opened beside any log. The run must go on, end, and leave a recording that can be read.

#![no_main]

use std::sync::LazyLock;

use hollowdeep_core::{
    codec,
    run::{Command, Steer},
};
use hollowdeep_fuzz::{Memory, RULES, forge::Forger, use_all};
use hollowdeep_save::*;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

static SAVE: LazyLock<(StoredProfile, StoredRun)> = LazyLock::new(|| {
    let (disk, content) = (Memory::holding("nothing", &[]), RULES.content());
    let mut game = disk.open().expect("the disk is sound");
    game.start(content.worlds_in_order()[0], content.classes_in_order()[0], 1).expect("a first run starts");
    game.flush();
    let file = StoredFile::read(&disk.read(CURRENT).expect("it was saved")).expect("it is sound");
    let Contents::Save { profile, run: Some(run) } = file.contents else { panic!("it has a run") };
    (*profile, *run)
});

fuzz_target!(|log: &[u8]| {
    let (profile, mut run) = SAVE.clone();
    let Some(last) = LogRecord::all_in(log).pop() else { return };
    // The save is made to name this log, or nothing in it would be read.
    let (records, checksum) = (last.number.saturating_add(1), last.write(&mut Vec::new()));
    let mark = LogMark { run: last.run, records, last: checksum, commands: 0, unfilmed_start: None };
    // With no fingerprint, loading reads the log's commands too.
    (run.log, run.recording.fingerprint) = (Some(mark), None);
    let disk =
        Memory::holding(CURRENT, &seal(FileKind::Save, &[codec::encode(&profile), codec::encode(&run)]));
    disk.append(&mark.file_name(), log).expect("the disk is sound");

    let mut game = disk.open().expect("the disk is sound");
    assert!(game.run().is_some_and(|taken_up| taken_up.hash() == run.recording.hash), "a log cost the run");
    for command in [Command::Step(Steer::STAND), Command::Abandon] {
        game.apply(command).expect("the run goes on");
    }
    assert!(game.write_failure().is_none(), "a log blocked a save");
    let file = game.own_replay().expect("there is a run");
    use_all::watch(RunFile::from_file(&file).expect("the game reads its own recording"));
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    Forger::mutate((data, size, most, seed), Forger::log)
});
