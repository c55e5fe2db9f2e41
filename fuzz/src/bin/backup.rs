//! Any bytes lie in the folder as a backup. One that is listed is imported, and the Haven is then used.

#![no_main]

use hollowdeep_core::haven::Entitlement;
use hollowdeep_fuzz::{Memory, RULES, forge::Forger, use_all};
use hollowdeep_save::{Disk, SaveGame};
use hollowdeep_storage::BackupList;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

const NAME: &str = "kept-0.save";

fuzz_target!(|file: &[u8]| {
    let disk = Memory::holding(NAME, file);
    let mut list = BackupList::new(disk.clone(), |_| None).expect("the disk is sound");
    for backup in list.next_page() {
        let progress = list.progress_file(&backup.name).expect("what is listed can be read");
        let mut game = SaveGame::new(RULES.content().clone(), Entitlement::Full, 1);
        _ = game.import(&progress);
        use_all::haven(&mut game);
    }
    assert!(disk.read(NAME).is_ok_and(|now| now == file), "a backup was changed");
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    Forger::mutate((data, size, most, seed), Forger::save_or_export)
});
