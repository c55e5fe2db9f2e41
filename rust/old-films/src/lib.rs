//! Save format 1 recorded commands alone, and only its own rules can turn them into a film. Those rules are
//! kept compiled, in `format-1-filmer.wasm`, and nowhere in the source. docs/films.md says how it was built.

#![forbid(unsafe_code)]

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use hollowdeep_film::{Film, Footage, MOST_UNPACKED_BYTES};
use wasmi::{
    Engine, Instance, Linker, Memory, Module, Store, StoreLimits, StoreLimitsBuilder, WasmParams, WasmResults,
};

const FILMER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/filmer.deflate"));
/// Between two looks at `cancel`.
const COMMANDS_AT_ONCE: i32 = 300;
const MOST_MEMORY: usize = 256 << 20;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum OldFilmError {
    #[error("it holds no run that plays under the rules of format 1")]
    DoesNotPlay,
    #[error("its film would be longer than the game allows")]
    TooLarge,
    #[error("the filming was called off")]
    Cancelled,
    #[error("the rules of format 1 failed on it: {0}")]
    Failed(String),
}

fn failed(cause: impl ToString) -> OldFilmError {
    OldFilmError::Failed(cause.to_string())
}

/// Takes the untouched bytes of a format 1 recording, or of a save with a run in it. It takes seconds, so call
/// it on a thread of its own. `progress` rises to 1,000.
pub fn film(format_1_file: &[u8], progress: &AtomicU32, cancel: &AtomicBool) -> Result<Film, OldFilmError> {
    let mut filmer = Filmer::new()?;
    filmer.write_buffer(format_1_file)?;
    let commands = filmer.count("begin", ())?;
    let (mut footage, mut bytes) = (Vec::new(), 0);
    loop {
        if cancel.load(Ordering::Relaxed) {
            return Err(OldFilmError::Cancelled);
        }
        let left = filmer.count("play", COMMANDS_AT_ONCE)?;
        let shot = filmer.read_buffer()?;
        bytes += shot.len();
        if bytes > MOST_UNPACKED_BYTES {
            return Err(OldFilmError::TooLarge);
        }
        footage.extend(Footage::from_bytes(&shot).map_err(failed)?);
        progress
            .store(1000 - (u64::from(left) * 1000 / u64::from(commands.max(1))) as u32, Ordering::Relaxed);
        if left == 0 {
            return Ok(Film::develop(footage.into_iter().map(Some)));
        }
    }
}

/// The module, running. It imports nothing, so it can reach nothing but its own memory.
struct Filmer {
    store: Store<StoreLimits>,
    instance: Instance,
    memory: Memory,
}

impl Filmer {
    fn new() -> Result<Self, OldFilmError> {
        let engine = Engine::default();
        let filmer = miniz_oxide::inflate::decompress_to_vec(FILMER).map_err(failed)?;
        let module = Module::new(&engine, filmer).map_err(failed)?;
        let mut store = Store::new(&engine, StoreLimitsBuilder::new().memory_size(MOST_MEMORY).build());
        store.limiter(|limits| limits);
        let instance = Linker::new(&engine).instantiate_and_start(&mut store, &module).map_err(failed)?;
        let memory = instance.get_memory(&store, "memory").ok_or_else(|| failed("it has no memory"))?;
        Ok(Self { store, instance, memory })
    }

    fn call<P: WasmParams, R: WasmResults>(&mut self, name: &str, arguments: P) -> Result<R, OldFilmError> {
        let function = self.instance.get_typed_func(&self.store, name).map_err(failed)?;
        function.call(&mut self.store, arguments).map_err(failed)
    }

    /// For a call that answers with a count of commands, or below zero.
    fn count(&mut self, name: &str, arguments: impl WasmParams) -> Result<u32, OldFilmError> {
        u32::try_from(self.call::<_, i32>(name, arguments)?).map_err(|_| OldFilmError::DoesNotPlay)
    }

    fn write_buffer(&mut self, bytes: &[u8]) -> Result<(), OldFilmError> {
        let address: u32 = self.call("buffer", u32::try_from(bytes.len()).map_err(failed)?)?;
        self.memory.write(&mut self.store, address as usize, bytes).map_err(failed)
    }

    fn read_buffer(&mut self) -> Result<Vec<u8>, OldFilmError> {
        let length: u32 = self.call("buffer_length", ())?;
        let address: u32 = self.call("buffer", length)?;
        let mut bytes = vec![0; length as usize];
        self.memory.read(&self.store, address as usize, &mut bytes).map_err(failed)?;
        Ok(bytes)
    }
}
