//! Plays a format 1 recording, or the run in a format 1 save, and films it. `build.sh` compiles it, with the
//! rules and content of format 1, to the module that later versions run.
//!
//! The host calls `buffer` and writes the file there, then `begin`, then `play` until that gives 0, and
//! reads the footage from `buffer` after each. A negative answer means that the file does not play.

#![allow(unsafe_code, reason = "an export keeps its name by an unsafe attribute")]

use std::{cell::RefCell, sync::Arc, vec};

use hollowdeep_core::{
    codec::Hash,
    run::{Command, Run},
};
use hollowdeep_film::{Footage, Recorder};
use hollowdeep_save::{Contents, Rulebook, StoredFile};

struct Filming {
    run: Run,
    commands: vec::IntoIter<Command>,
    goal: Hash,
    recorder: Recorder,
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static FILMING: RefCell<Option<Filming>> = RefCell::default();
}

impl Filming {
    fn of(file: &[u8]) -> Option<Self> {
        let recording = match StoredFile::read(file).ok()?.contents {
            Contents::Recording { recording } => *recording,
            Contents::Save { run, .. } => run?.recording,
            Contents::Progress { .. } => return None,
        };
        let run = recording.beginning(&Rulebook::new(Arc::new(hollowdeep_content::load().ok()?))).ok()?;
        let mut recorder = Recorder::default();
        recorder.shoot(&run);
        let commands = recording.journal.commands().collect::<Vec<_>>().into_iter();
        Some(Self { run, commands, goal: recording.hash, recorder })
    }

    fn play(&mut self, most: usize) -> Option<usize> {
        for command in self.commands.by_ref().take(most) {
            self.run.apply(command).ok()?;
            self.recorder.shoot(&self.run);
        }
        BUFFER.set(Footage::to_bytes(&self.recorder.take()));
        let left = self.commands.len();
        (left > 0 || self.run.hash() == self.goal).then_some(left)
    }
}

/// Makes the buffer this long, keeping what it holds, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn buffer_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// Gives how many commands there are.
#[unsafe(no_mangle)]
pub extern "C" fn begin() -> i32 {
    let filming = Filming::of(&BUFFER.take());
    let count = filming.as_ref().map_or(-1, |filming| filming.commands.len() as i32);
    FILMING.set(filming);
    count
}

/// Gives how many commands are left.
#[unsafe(no_mangle)]
pub extern "C" fn play(most: usize) -> i32 {
    FILMING.with_borrow_mut(|filming| filming.as_mut()?.play(most)).map_or(-1, |left| left as i32)
}
