//! A power cut or a full disk at every call of a write.

use std::{
    thread,
    time::{Duration, Instant},
};

use hollowdeep_storage::Object;
use serde_json::json;

use crate::{
    COPY, FILE, REBOOTS, SimulatedDisk, chosen, chosen_bytes, dice, object, open,
    simulated_disk::Trouble::{Full, PowerCut},
};

/// Opening reads the file and its copy.
const READS: usize = 2;

fn slower() -> Object {
    let mut values = chosen();
    values["game_speed"] = json!(50);
    values
}

#[test]
fn a_power_cut_in_a_change_leaves_the_old_values_or_the_new() {
    let mut dice = dice();
    for calls in 0.. {
        let disk = SimulatedDisk::holding(&[(FILE, &chosen_bytes()), (COPY, &chosen_bytes())]);
        let mut file = open(&disk);
        disk.suffer(PowerCut, calls);
        file.change(object(json!({ "game_speed": 50 })));
        file.flush();
        let is_stored = !file.is_failing();
        for _ in 0..REBOOTS {
            let after = open(&disk.rebooted(&mut dice));
            assert_eq!(after.trouble(), None, "{calls}");
            assert!(after.values() == &slower() || !is_stored && after.values() == &chosen(), "{calls}");
        }
        if is_stored {
            return assert!(calls > 0);
        }
    }
}

#[test]
fn a_power_cut_in_a_repair_loses_neither_the_values_nor_the_damaged_file() {
    let (mut dice, damaged) = (dice(), b"{\"flashes\": fa");
    for calls in READS.. {
        let disk = SimulatedDisk::holding(&[(FILE, damaged), (COPY, &chosen_bytes())]);
        disk.suffer(PowerCut, calls);
        drop(open(&disk));
        for _ in 0..REBOOTS {
            let rebooted = disk.rebooted(&mut dice);
            assert_eq!(open(&rebooted).values(), &chosen(), "{calls}");
            assert!(rebooted.holds(damaged), "{calls}");
            assert_eq!(open(&rebooted).values(), &chosen(), "{calls}, on the next launch");
        }
        if !disk.has_suffered() {
            return assert!(calls > READS);
        }
    }
}

#[test]
fn a_disk_that_fills_at_any_call_harms_nothing_and_the_write_is_finished_later() {
    let damaged = b"{";
    for calls in READS.. {
        let disk = SimulatedDisk::holding(&[(FILE, damaged), (COPY, &chosen_bytes())]);
        disk.suffer(Full, calls);
        let mut file = open(&disk);
        file.change(slower());
        file.flush();
        if !file.is_failing() {
            return assert!(calls > READS);
        }
        let killed = open(&disk.rebooted(&mut dice()));
        assert!([chosen(), slower()].contains(killed.values()), "{calls}");
        disk.mend();
        file.flush();
        assert!(!file.is_failing() && disk.holds(damaged), "{calls}");
        assert_eq!(open(&disk.rebooted(&mut dice())).values(), &slower(), "{calls}");
    }
}

#[test]
fn a_failed_write_is_tried_again_unasked() {
    let disk = SimulatedDisk::new();
    let mut file = open(&disk);
    disk.suffer(Full, 0);
    file.change(chosen());
    file.flush();
    assert!(file.is_failing());
    disk.mend();
    let began = Instant::now();
    while file.is_failing() {
        assert!(began.elapsed() < Duration::from_secs(30), "it was never tried again");
        thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(open(&disk.rebooted(&mut dice())).values(), &chosen());
}
