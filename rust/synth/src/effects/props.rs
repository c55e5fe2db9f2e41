//! Props that act, as they are set off, and the places where the hero chooses.

use super::*;
use crate::{signal::*, sources::*};

fn ratchet(seconds: f32, count: u16, pitch: f32) -> Signal {
    scatter(seconds, count, pitch, pitch * 1.1, |pitch| ring(IRON, pitch, 0.04))
}

effects! {
    // It burns for as long as the fuse does, and rises so that the time left can be heard.
    keg_fuse: PLAIN, 0.2, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, snap(0.07, 2400.0)),
        (0.03, 0.7, hiss(1.27, 2200.0, 4800.0).flutter(17.0, 43.0, 0.6).fade(0.03, 0.03)),
        (0.03, 0.8, crackle(1.25, 44)),
    ];
    cask_break: PLAIN, 0.4, Cut(MELLOW, 0.6) => [
        (0.0, 1.0, splinters(0.14, 6)),
        (0.0, 0.8, ring(WOOD, 215.0, 0.2)),
        (0.08, 0.7, gush(0.55, 1300.0, 550.0).fall()),
    ];
    tun_burst: BOLD, 0.7, Cut(MELLOW, 1.1) => [
        (0.0, 0.9, thud(0.3, 125.0)),
        (0.0, 1.0, splinters(0.25, 11)),
        (0.03, 0.5, ring(IRON, 262.0, 0.5).flutter(14.0, 9.0, 0.7)),
        (0.08, 0.8, gush(1.0, 1500.0, 380.0).hump()),
    ];
    pew_break: PLAIN, 0.6, Cut(MELLOW, 0.55) => [
        (0.0, 1.0, splinters(0.2, 9)),
        (0.2, 0.8, run("d4 a3", 0.11, |pitch| ring(WOOD, pitch, 0.16))),
    ];
    butt_burst: BOLD, 0.5, Cut(MELLOW, 0.8) => [
        (0.0, 0.8, ring(IRON, 330.0, 0.14)),
        (0.0, 0.8, splinters(0.08, 4)),
        (0.03, 1.0, gush(0.75, 600.0, 2600.0).hump()),
    ];
    pit_prop_snap: BOLD, 0.6, Cut(MELLOW, 0.85) => [
        (0.0, 0.7, creak(0.14, 60.0, 220.0, 400.0).swell()),
        (0.12, 1.0, splinters(0.16, 9)),
        (0.12, 0.8, thud(0.24, 135.0)),
        (0.3, 0.4, rubble(0.5, 14)),
    ];
    cap_puff: PLAIN, 0.3, Cut(DULL, 0.55) => [
        (0.0, 1.0, sine(0.16, 210.0, 380.0).flutter(26.0, 18.0, 0.6).drive(2.0).fall()),
        (0.04, 0.9, noise(0.5).vowel(OH, OO).hump()),
    ];
    brazier_tip: PLAIN, 0.4, Cut(MELLOW, 0.75) => [
        (0.0, 1.0, ring(IRON, 370.0, 0.25)),
        (0.14, 0.8, ring(IRON, 311.0, 0.45).flutter(9.0, 22.0, 0.8)),
        (0.14, 0.5, rubble(0.3, 9)),
        (0.14, 0.9, flame(0.6, 3400.0, 800.0).hump()),
    ];
    cart_shove: PLAIN, 0.3, Cut(DULL, 0.4) => [
        (0.0, 1.0, ring(IRON, 247.0, 0.3)),
        (0.0, 0.6, rubble(0.12, 5)),
        (0.08, 0.7, creak(0.3, 120.0, 420.0, 950.0).hump()),
    ];
    valve_spin: PLAIN, 0.4, Cut(MELLOW, 0.95) => [
        (0.0, 0.8, ratchet(0.28, 8, 880.0)),
        (0.0, 0.5, creak(0.3, 260.0, 520.0, 1150.0).hump()),
        (0.2, 1.0, gush(0.75, 1100.0, 3200.0).hump()),
    ];
    strongbox_open: PLAIN, 0.4, Cut(MELLOW, 0.55) => [
        (0.0, 1.0, ring(IRON, 700.0, 0.08)),
        (0.05, 0.6, string(165.0, 0.3, 0.05, 0.05).flutter(28.0, 18.0, 0.8)),
        (0.17, 1.0, ring(IRON, 350.0, 0.22)),
        (0.2, 0.5, scatter(0.25, 6, 600.0, 1100.0, |pitch| ring(WOOD, pitch, 0.05))),
    ];
    sluice_drop: PLAIN, 0.5, Cut(DULL, 0.75) => [
        (0.0, 0.7, ratchet(0.22, 9, 560.0)),
        (0.23, 1.0, thud(0.2, 150.0)),
        (0.23, 0.8, ring(WOOD, 220.0, 0.2)),
        (0.26, 0.6, gush(0.5, 1500.0, 400.0).fall()),
    ];
    great_bell: BOLD, 0.8, Cut(DULL, 1.7) => [
        (0.0, 1.0, ring(BELL, 246.9, 2.6).flutter(5.0, 3.5, 0.35)),
        (0.0, 0.5, ring(IRON, 523.0, 0.14)),
    ];
    ferry_bell: PLAIN, 0.6, Cut(MELLOW, 0.95) => [
        (0.0, 1.0, run("f#5 f#5 f#5", 0.13, |pitch| ring(BELL, pitch, 0.8))),
    ];
    press_screw: PLAIN, 0.4, Cut(DULL, 0.75) => [
        (0.0, 1.0, ring(WOOD, 262.0, 0.12)),
        (0.05, 0.9, run("g4 f4 eb4", 0.2, |pitch| creak(0.19, 50.0, 130.0, pitch).hump())),
    ];
    prop_ready: FAINT, 0.3, Cut(DULL, 0.3) => [
        (0.0, 0.8, ratchet(0.1, 3, 640.0)),
        (0.11, 1.0, ring(GLASS, 880.0, 0.25)),
    ];
    tread_hole: PLAIN, 0.2, Cut(MELLOW, 0.3) => [
        (0.0, 1.0, thud(0.12, 190.0)),
        (0.02, 0.5, rubble(0.14, 5)),
        (0.09, 0.35, squeak(1900.0)),
    ];
    tread_grave: PLAIN, 0.2, Cut(DULL, 0.3) => [
        (0.0, 1.0, thud(0.15, 165.0)),
        (0.03, 0.6, squelch(0.2, 900.0, 380.0)),
        (0.05, 0.6, ring(WOOD, 1250.0, 0.03)),
    ];

    door_chosen: PLAIN, 0.7, Cut(DULL, 1.0) => [
        (0.0, 0.7, creak(0.22, 70.0, 160.0, 620.0).hump()),
        (0.2, 1.0, ring(WOOD, 294.0, 0.14)),
        (0.26, 0.8, run("d4 a4", 0.14, |pitch| string(pitch, 0.9, 0.25, 0.4))),
    ];
    stall_reached: PLAIN, 0.3, Cut(BRIGHT, 0.45) => [
        (0.0, 1.0, run("a6 f#6 a6", 0.07, |pitch| ring(BELL, pitch, 0.35))),
        (0.0, 0.4, whoosh(0.2, 700.0, 1300.0).flutter(22.0, 15.0, 0.8)),
    ];
    stall_purchase: PLAIN, 0.3, Cut(BRIGHT, 0.6) => [
        (0.0, 0.8, coins(0.16, 4)),
        (0.17, 0.8, ring(WOOD, 330.0, 0.09)),
        (0.22, 1.0, run("a4 d5", 0.08, |pitch| string(pitch, 0.5, 0.17, 0.45))),
    ];
    // The motif as a question: it stops on the sixth.
    event_met: PLAIN, 1.0, Cut(DULL, 1.3) => [
        (0.0, 1.0, run("d4 a4 bb4", 0.17, |pitch| string(pitch, 1.3, 0.36, 0.6))),
        (0.34, 0.4, ring(GLASS, 932.3, 1.1).flutter(5.0, 4.0, 0.5)),
        (0.0, 0.2, noise(0.9).vowel(OO, OH).hump()),
    ];
    wax_stolen: BOLD, 0.3, Cut(MELLOW, 0.55) => [
        (0.0, 1.0, whoosh(0.1, 900.0, 3600.0)),
        (0.07, 0.8, chimes("d6 a5 eb5", 0.07, 0.3)),
        (0.07, 0.5, flame(0.4, 2400.0, 500.0).flutter(16.0, 9.0, 0.9).fall()),
    ];
}
