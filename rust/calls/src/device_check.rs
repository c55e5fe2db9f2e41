//! The parts of the device check that need no screen, on a thread of their own.

use std::{
    fs, io,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::Instant,
};

use hollowdeep_bots::{Bot, ScriptedBot};
use hollowdeep_core::{
    content::Content,
    geom::TICKS_PER_SECOND,
    haven::Entitlement,
    run::{Run, Setup},
};
use hollowdeep_goldens::Shipped;
use hollowdeep_save::{CURRENT, Folder, SaveGame};
use hollowdeep_views::device::{Checks, Finding};

/// The only folder that is written to, and it is removed.
const SCRATCH: &str = "device-check";
const SAVED_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// By then a boss has made its entrance.
const INTO_THE_FIGHT: u32 = 3 * TICKS_PER_SECOND;
const MOST_SEEDS: u64 = 8;
const MOST_COMMANDS: u32 = 40_000;

/// The ticks that were played, or the fault.
type Outcome = Result<u32, String>;

pub(crate) struct DeviceCheck {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Shared {
    checks: Mutex<Checks>,
    fight: Mutex<Option<SaveGame>>,
    is_stopped: AtomicBool,
}

impl DeviceCheck {
    /// If it `is_spoilt`, a golden's hash is wrong and the save is damaged before it is read.
    pub fn start(content: Arc<Content>, folder: &Path, is_spoilt: bool) -> io::Result<Self> {
        let (shared, scratch) = (Arc::<Shared>::default(), folder.join(SCRATCH));
        let own = shared.clone();
        let thread = thread::Builder::new().name("device check".into()).spawn(move || {
            let goldens = own.find(|| own.replay_goldens(is_spoilt));
            locked(&own.checks).goldens = Some(goldens);
            let save = own.find(|| own.try_saving(&content, &scratch, is_spoilt));
            _ = fs::remove_dir_all(&scratch);
            locked(&own.checks).save = Some(save);
            let boss = own.find(|| own.reach_a_boss(&content));
            locked(&own.checks).boss = Some(boss);
        })?;
        Ok(Self { shared, thread: Some(thread) })
    }

    pub fn checks(&self) -> Checks {
        locked(&self.shared.checks).clone()
    }

    pub fn take_fight(&self) -> Option<SaveGame> {
        locked(&self.shared.fight).take()
    }
}

/// It waits, since the engine may be about to unload the thread's code.
impl Drop for DeviceCheck {
    fn drop(&mut self) {
        self.shared.is_stopped.store(true, Ordering::Relaxed);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Shared {
    fn goes_on(&self) -> bool {
        !self.is_stopped.load(Ordering::Relaxed)
    }

    fn find(&self, check: impl FnOnce() -> Outcome) -> Finding {
        let started = Instant::now();
        let outcome = if self.goes_on() { catch_unwind(AssertUnwindSafe(check)).ok() } else { None };
        let milliseconds = started.elapsed().as_millis().try_into().unwrap_or(u32::MAX);
        match outcome.unwrap_or_else(|| Err("the rules failed".into())) {
            Ok(ticks) => Finding { fault: String::new(), ticks, milliseconds },
            Err(fault) => Finding { fault, ticks: 0, milliseconds },
        }
    }

    fn replay_goldens(&self, is_spoilt: bool) -> Outcome {
        let mut shipped = Shipped::unpack()?;
        if is_spoilt {
            shipped.runs[0].hashes[1].clear();
        }
        shipped.replay(|done| {
            locked(&self.checks).goldens_done = done;
            self.goes_on()
        })
    }

    fn try_saving(&self, content: &Arc<Content>, scratch: &Path, is_spoilt: bool) -> Outcome {
        // A kill may have left one.
        _ = fs::remove_dir_all(scratch);
        let rules = SaveGame::new(content.clone(), Entitlement::Full, 1).rules().clone();
        let open = || {
            Folder::claim(scratch)
                .and_then(|folder| SaveGame::open(rules.clone(), Arc::new(folder), Entitlement::Full, 1))
                .map_err(|error| error.to_string())
        };
        let mut game = open()?;
        self.play(&mut game, 1, |run| run.view().tick() >= SAVED_TICKS)?;
        game.flush();
        if let Some(error) = game.write_failure() {
            return Err(error.to_string());
        }
        let written = (game.export(), game.run().map(Run::hash));
        drop(game);
        if is_spoilt {
            fs::write(scratch.join(CURRENT), "torn").map_err(|error| error.to_string())?;
        }
        let mut read = open()?;
        match read.take_notices().first() {
            Some(notice) => Err(notice.to_string()),
            None if (read.export(), read.run().map(Run::hash)) == written => Ok(SAVED_TICKS),
            None => Err("it did not read back as it was written".into()),
        }
    }

    fn reach_a_boss(&self, content: &Arc<Content>) -> Outcome {
        for seed in (1..=MOST_SEEDS).take_while(|_| self.goes_on()) {
            let (mut game, mut met) = (SaveGame::new(content.clone(), Entitlement::Full, 1), None);
            let reached = self.play(&mut game, seed, |run| {
                let is_fighting =
                    run.view().is_sealed() && run.state().actors.iter().any(|actor| actor.derived.is_boss);
                is_fighting && run.view().tick() >= *met.get_or_insert(run.view().tick()) + INTO_THE_FIGHT
            });
            if reached.is_ok() {
                *locked(&self.fight) = Some(game);
                return reached;
            }
        }
        Err("the bot reached no boss".into())
    }

    /// The first world and class, which the demo has too.
    fn play(&self, game: &mut SaveGame, seed: u64, mut is_there: impl FnMut(&Run) -> bool) -> Outcome {
        let content = game.content().clone();
        let (world, class) = (content.worlds_in_order()[0], content.classes_in_order()[0]);
        game.start_trial(Setup::expected(&content, world, class, seed)).map_err(|error| error.to_string())?;
        let mut bot = ScriptedBot::band(seed);
        for _ in (0..MOST_COMMANDS).take_while(|_| self.goes_on()) {
            let Some(run) = game.run().filter(|run| run.ending().is_none()) else { break };
            if is_there(run) {
                return Ok(run.view().tick());
            }
            let command = bot.choose(run.view());
            game.apply(command).map_err(|refusal| refusal.to_string())?;
        }
        Err("the bot's run ended early".into())
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
