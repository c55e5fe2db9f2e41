//! Films the part of a run that was played in format 1, on a thread of its own.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use hollowdeep_film::Film;

use crate::{errors::ReplayError, migration::Migration, shelf::Conversions};

#[derive(Default)]
struct Shared {
    thousandths: AtomicU32,
    is_cancelled: AtomicBool,
}

/// Dropping it stops the work.
pub(crate) struct Conversion {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<Result<Film, ReplayError>>>,
}

fn failed(cause: impl ToString) -> ReplayError {
    ReplayError::Unconverted(cause.to_string())
}

impl Conversion {
    pub fn start(migrations: &'static [Migration], old: Vec<u8>, kept: Conversions) -> Self {
        let shared = Arc::new(Shared::default());
        let seen = shared.clone();
        let convert = move || {
            let film =
                hollowdeep_old_films::film(&old, &seen.thousandths, &seen.is_cancelled).map_err(failed)?;
            kept.keep(migrations, &old, &film);
            Ok(film)
        };
        Self { shared, thread: thread::Builder::new().name("old film".into()).spawn(convert).ok() }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.shared.thousandths.load(Relaxed).min(1000) as f32 / 1000.0
    }

    pub fn is_done(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for it.
    pub fn finish(mut self) -> Result<Film, ReplayError> {
        let thread = self.thread.take().ok_or(failed("no thread could be started"))?;
        thread.join().unwrap_or(Err(failed("the converter panicked")))
    }
}

impl Drop for Conversion {
    /// Waits, so that no code of this library is running when it is unloaded.
    fn drop(&mut self) {
        self.shared.is_cancelled.store(true, Relaxed);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
