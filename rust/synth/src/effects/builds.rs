//! What charms do. A build sets off dozens a second, so each is short and keeps to a band of its own.

use super::*;
use crate::{signal::*, sources::*};

fn knock(pitch: f32) -> Signal {
    mix([(0.0, 1.0, ring(WOOD, pitch, 0.07)), (0.0, 0.4, snap(0.012, pitch * 3.0))])
}

fn breath(seconds: f32) -> Signal {
    noise(seconds).vowel(AH, OO).hump()
}

fn lap(seconds: f32) -> Signal {
    noise(seconds).band(500.0, 1700.0, 2.5).flutter(26.0, 15.0, 0.5).hump()
}

/// The motif's opening, which each school plays in its own voice.
fn flourish(octave: f32, note: impl Fn(f32) -> Signal) -> Signal {
    run("d4 a4 bb4 a4", 0.085, |pitch| note(pitch * 2f32.powf(octave)))
}

effects! {
    charm_ember: PLAIN, 0.2, Cut(BRIGHT, 0.17) => [
        (0.0, 1.0, flame(0.16, 1200.0, 4200.0).hump()),
        (0.0, 0.25, sine(0.08, 300.0, 620.0).fall()),
    ];
    charm_rot: PLAIN, 0.2, Cut(DULL, 0.17) => [
        (0.0, 0.8, sine(0.07, 480.0, 210.0).flutter(70.0, 50.0, 0.7).fall()),
        (0.0, 1.0, noise(0.22).band(900.0, 350.0, 1.6).flutter(55.0, 35.0, 0.8).fall()),
        (0.05, 0.4, bubble(330.0)),
    ];
    charm_thorn: PLAIN, 0.2, Cut(BRIGHT, 0.11) => [
        (0.0, 0.6, snap(0.02, 3000.0)),
        (0.018, 1.0, snap(0.07, 2300.0).drive(2.0)),
        (0.018, 0.7, ring(WOOD, 1320.0, 0.08)),
    ];
    charm_bell: PLAIN, 0.2, Cut(BRIGHT, 0.24) => [
        (0.0, 1.0, ring(BELL, 1174.7, 0.4)),
        (0.0, 0.2, snap(0.01, 3500.0)),
    ];
    charm_grave: PLAIN, 0.2, Cut(DULL, 0.22) => [
        (0.0, 1.0, knock(520.0)),
        (0.045, 0.7, knock(410.0)),
        (0.04, 0.4, breath(0.2)),
    ];
    charm_tide: PLAIN, 0.2, Cut(MELLOW, 0.22) => [
        (0.0, 0.7, lap(0.2)),
        (0.03, 0.4, whoosh(0.18, 2000.0, 3800.0)),
        (0.05, 1.0, run("a5 d6", 0.06, bubble)),
    ];
    charm_plain: PLAIN, 0.2, Cut(MELLOW, 0.16) => [
        (0.0, 1.0, string(587.3, 0.22, 0.3, 0.5)),
        (0.0, 0.4, whoosh(0.08, 1200.0, 2800.0)),
    ];

    take_ember: BOLD, 0.6, Cut(MELLOW, 0.65) => [
        (0.0, 0.8, flame(0.6, 700.0, 4500.0).hump()),
        (0.03, 1.0, flourish(1.0, |pitch| saw(0.4, pitch, pitch).low(3600.0, 700.0).fall())),
    ];
    take_rot: BOLD, 0.6, Cut(DULL, 0.65) => [
        (0.0, 1.0, flourish(0.0, |pitch| saw(0.4, pitch, pitch * 0.96).vowel(OH, OO).fall())),
        (0.0, 0.5, bubbles(0.5, 9)),
        (0.2, 0.4, noise(0.4).band(1200.0, 450.0, 1.5).hump()),
    ];
    take_thorn: BOLD, 0.6, Cut(MELLOW, 0.6) => [
        (0.0, 1.0, flourish(1.0, |pitch| string(pitch, 0.5, 0.08, 0.2))),
        (0.0, 0.7, flourish(3.0, |pitch| snap(0.025, pitch))),
        (0.0, 0.3, creak(0.3, 50.0, 170.0, 700.0).hump()),
    ];
    take_bell: BOLD, 0.6, Cut(MELLOW, 0.8) => [
        (0.0, 1.0, flourish(1.0, |pitch| ring(BELL, pitch, 0.7))),
        (0.255, 0.5, ring(BELL, 293.7, 0.9)),
    ];
    take_grave: BOLD, 0.6, Cut(DULL, 0.75) => [
        (0.0, 1.0, flourish(1.0, knock)),
        (0.15, 0.5, run("d4 a4", 0.04, |pitch| throat(0.55, pitch, pitch).vowel(OH, OO).hump())),
        (0.1, 0.25, breath(0.6)),
    ];
    take_tide: BOLD, 0.6, Cut(DULL, 0.7) => [
        (0.0, 0.7, lap(0.65)),
        (0.03, 1.0, flourish(1.0, |pitch| ring(GLASS, pitch, 0.5).flutter(11.0, 7.0, 0.6))),
        (0.03, 0.5, flourish(1.0, bubble)),
    ];
    // It sounds with a flourish, and blooms as that ends.
    mastery: BOLD, 1.0, Cut(MELLOW, 1.35) => [
        (0.0, 0.7, thud(0.3, 147.0)),
        (0.15, 1.0, run("d4 a4 d5 f#5", 0.04, |pitch| saw(1.15, pitch, pitch * 1.002).vowel(OH, AH).hump())),
        (0.38, 0.7, ring(BELL, 293.7, 1.3)),
        (0.38, 0.7, chimes("d6 f#6 a6", 0.1, 0.8)),
    ];

    slam: PLAIN, 0.3, Cut(MELLOW, 0.36) => [
        (0.0, 1.0, thud(0.16, 165.0)),
        (0.0, 0.6, rubble(0.14, 6).fall()),
        (0.01, 0.7, ring(BELL, 440.0, 0.6)),
    ];
    jump: PLAIN, 0.2, Cut(MELLOW, 0.11) => [
        (0.0, 1.0, sine(0.1, 700.0, 2100.0).flutter(90.0, 130.0, 0.7).hump()),
        (0.0, 0.5, whoosh(0.09, 1500.0, 3600.0)),
    ];
    corpse_taken: PLAIN, 0.2, Cut(DULL, 0.24) => [
        (0.0, 1.0, scatter(0.09, 4, 380.0, 800.0, knock)),
        (0.03, 0.6, noise(0.22).vowel(OO, EH).hump()),
    ];
    rose_taken: PLAIN, 0.2, Cut(MELLOW, 0.2) => [
        (0.0, 0.7, whoosh(0.08, 2000.0, 3600.0).flutter(60.0, 80.0, 0.7)),
        (0.03, 1.0, string(880.0, 0.3, 0.2, 0.4)),
    ];
    // One clear pitch, which the mixer raises with the count.
    stored: PLAIN, 0.2, Cut(DULL, 0.09) => [
        (0.0, 1.0, ring(GLASS, 587.3, 0.14)),
        (0.0, 0.4, snap(0.012, 1800.0)),
    ];
    spent: PLAIN, 0.2, Cut(MELLOW, 0.24) => [
        (0.0, 0.8, chimes("d6 a5 f5 d5", 0.025, 0.16)),
        (0.0, 0.7, whoosh(0.16, 3600.0, 800.0)),
        (0.08, 1.0, thud(0.12, 220.0)),
    ];
    embers: PLAIN, 0.2, Cut(MELLOW, 0.28) => [
        (0.0, 1.0, flame(0.26, 2400.0, 600.0).hump()),
        (0.05, 0.6, crackle(0.2, 8)),
    ];
    bone_shards: PLAIN, 0.2, Cut(MELLOW, 0.24) => [
        (0.0, 0.9, snap(0.05, 1900.0)),
        (0.0, 0.6, thud(0.08, 230.0)),
        (0.01, 1.0, scatter(0.18, 8, 600.0, 1500.0, knock)),
    ];
    shot_wave: PLAIN, 0.2, Cut(DULL, 0.32) => [
        (0.0, 1.0, noise(0.32).band(350.0, 1900.0, 1.3).flutter(17.0, 29.0, 0.4).hump()),
        (0.08, 0.35, bubbles(0.18, 5)),
    ];
    dead_rise: PLAIN, 0.3, Cut(DULL, 0.38) => [
        (0.0, 0.9, run("g4 a#4 d5 g5", 0.045, knock)),
        (0.06, 0.8, throat(0.32, 147.0, 220.0).vowel(OO, AH).hump()),
    ];
    hit_light: FAINT, 0.2, Cut(BRIGHT, 0.09) => [
        (0.0, 1.0, thud(0.06, 340.0)),
        (0.0, 0.8, snap(0.05, 1700.0)),
    ];
    hit_heavy: BOLD, 0.3, Cut(MELLOW, 0.26) => [
        (0.0, 0.8, thud(0.3, 150.0).drive(4.0)),
        (0.0, 1.0, snap(0.22, 750.0).drive(4.0)),
        (0.0, 0.6, ring(SKIN, 230.0, 0.3)),
    ];
}
