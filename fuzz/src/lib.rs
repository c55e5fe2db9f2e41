//! What the targets share. Any panic is a finding, even one that the game would catch.

pub mod forge;
pub mod use_all;

use std::{
    alloc::{GlobalAlloc, Layout, System},
    collections::BTreeMap,
    io::{self, ErrorKind},
    sync::{Arc, LazyLock, Mutex, MutexGuard},
};

use hollowdeep_core::haven::Entitlement;
use hollowdeep_save::{Disk, LogDisk, OpenError, Rulebook, SaveGame};

pub static RULES: LazyLock<Arc<Rulebook>> =
    LazyLock::new(|| Rulebook::new(Arc::new(hollowdeep_content::load().expect("the content is sound"))));

/// The longest journal that may be read takes 8 MiB.
const LARGEST_ALLOCATION: usize = 16 << 20;

/// libFuzzer's own `-malloc_limit_mb` does nothing without a sanitizer. A refused allocation aborts.
struct Limited;

unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST_ALLOCATION {
            std::ptr::null_mut()
        } else {
            unsafe { System.alloc(layout) }
        }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Limited = Limited;

pub struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Memory {
    pub fn holding(name: &str, bytes: &[u8]) -> Arc<Self> {
        Arc::new(Self(Mutex::new([(name.into(), bytes.into())].into())))
    }

    pub fn open(self: &Arc<Self>) -> Result<SaveGame, OpenError> {
        SaveGame::open(RULES.clone(), self.clone(), Entitlement::Full, 1)
    }

    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().expect("a panic ends the fuzzer")
    }
}

impl Disk for Memory {
    fn list(&self) -> io::Result<Vec<String>> {
        Ok(self.files().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.files().get(name).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(name.into(), bytes.into());
        Ok(())
    }

    fn sync(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.files().remove(from).ok_or(ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn sync_names(&self) -> io::Result<()> {
        Ok(())
    }
}

impl LogDisk for Memory {
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().entry(name.into()).or_default().extend(bytes);
        Ok(())
    }

    fn read_end(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = self.read(name)?;
        Ok(bytes.split_off(bytes.len().saturating_sub(most)))
    }
}
