//! The monsters that wake and die in voices of their own, and their tricks.

use super::*;
use crate::{signal::*, sources::*};

fn wobble(seconds: f32, from: f32, to: f32) -> Signal {
    saw(seconds, from, to).band(from * 3.0, to * 3.0, 4.0).flutter(15.0, 9.0, 0.9).hump()
}

fn cork(pitch: f32) -> Signal {
    sine(0.05, pitch, pitch * 0.45).fall()
}

fn sung(notes: &str, gap: f32, seconds: f32) -> Signal {
    run(notes, gap, |pitch| saw(seconds, pitch, pitch * 0.99).vowel(AH, OH).hump())
}

fn shards(seconds: f32, count: u16) -> Signal {
    scatter(seconds, count, 1400.0, 3600.0, |pitch| ring(GLASS, pitch, 0.16))
}

fn rattle(seconds: f32, from: f32, to: f32) -> Signal {
    creak(seconds, from, to, 900.0).drive(3.0).fade(0.005, 0.08)
}

effects! {
    wake_thief: PLAIN, 0.3, Cut(MELLOW, 0.4) => [
        (0.0, 1.0, run("a5 c6 b5 d6 c6", 0.055, |pitch| throat(0.05, pitch, pitch * 0.8).hump())),
        (0.1, 0.5, scurry(0.25)),
    ];
    death_thief: PLAIN, 0.3, Cut(MELLOW, 0.5) => [
        (0.0, 0.9, throat(0.22, 1150.0, 520.0).vowel(EH, AH).fall()),
        (0.08, 0.8, thud(0.08, 260.0)),
        (0.14, 0.7, scatter(0.28, 6, 600.0, 1100.0, |pitch| ring(WOOD, pitch, 0.05))),
    ];
    wake_vinegar: PLAIN, 0.4, Cut(DULL, 0.55) => [
        (0.0, 1.0, wobble(0.5, 110.0, 165.0)),
        (0.1, 0.5, bubbles(0.3, 5)),
        (0.3, 0.3, ring(GLASS, 1245.0, 0.14)),
    ];
    death_vinegar: PLAIN, 0.4, Cut(DULL, 0.55) => [
        (0.0, 1.0, squelch(0.28, 350.0, 1500.0)),
        (0.22, 1.0, run("g5 c6", 0.1, cork)),
        (0.22, 0.5, wobble(0.28, 220.0, 180.0)),
    ];
    wake_drop: FAINT, 0.2, Cut(DULL, 0.22) => [
        (0.0, 1.0, wobble(0.2, 260.0, 420.0)),
        (0.0, 0.6, bubble(620.0)),
    ];
    death_drop: PLAIN, 0.2, Cut(DULL, 0.22) => [
        (0.0, 1.0, cork(1100.0)),
        (0.01, 0.9, squelch(0.17, 1700.0, 600.0)),
    ];
    wake_cantor: PLAIN, 0.9, Cut(DULL, 0.85) => [
        (0.0, 1.0, sung("e3 b3 c4", 0.17, 0.36)),
        (0.1, 0.3, creak(0.5, 30.0, 90.0, 620.0).hump()),
    ];
    death_cantor: PLAIN, 0.8, Cut(DULL, 0.8) => [
        (0.0, 1.0, sung("f3 e3", 0.2, 0.4).flutter(8.0, 30.0, 0.6)),
        (0.36, 0.7, splinters(0.06, 3)),
        (0.48, 0.7, thud(0.12, 190.0)),
    ];
    wake_nest: PLAIN, 0.3, Cut(MELLOW, 0.55) => [
        (0.0, 0.6, scatter(0.42, 8, 1600.0, 2900.0, squeak)),
        (0.0, 1.0, whoosh(0.5, 700.0, 1600.0).flutter(24.0, 35.0, 0.8)),
    ];
    death_nest: PLAIN, 0.4, Cut(MELLOW, 0.7) => [
        (0.0, 1.0, thud(0.2, 165.0)),
        (0.0, 0.8, splinters(0.2, 7)),
        (0.1, 0.8, scatter(0.55, 9, 1800.0, 3100.0, squeak).fall()),
        (0.15, 0.4, scurry(0.5)),
    ];
    wake_shoot: FAINT, 0.2, Cut(DULL, 0.3) => [
        (0.0, 0.7, ring(WOOD, 740.0, 0.05)),
        (0.02, 1.0, creak(0.24, 90.0, 380.0, 850.0).hump()),
    ];
    death_shoot: PLAIN, 0.2, Cut(MELLOW, 0.25) => [
        (0.0, 1.0, splinters(0.04, 2)),
        (0.07, 0.8, run("f5 d5", 0.07, |pitch| ring(WOOD, pitch, 0.06))),
    ];
    wake_taproot: PLAIN, 0.4, Cut(DULL, 0.6) => [
        (0.0, 0.7, rubble(0.25, 8)),
        (0.0, 1.0, creak(0.5, 25.0, 110.0, 330.0).hump()),
        (0.36, 0.7, bubble(250.0)),
    ];
    death_taproot: PLAIN, 0.5, Cut(DULL, 0.7) => [
        (0.0, 1.0, splinters(0.1, 5)),
        (0.02, 0.8, string(110.0, 0.45, 0.07, 0.1)),
        (0.08, 0.7, gush(0.55, 900.0, 350.0).fall()),
    ];

    wake_timberman: PLAIN, 0.5, Cut(DULL, 0.55) => [
        (0.0, 1.0, run("a3 a3", 0.15, |pitch| ring(WOOD, pitch, 0.16))),
        (0.2, 0.8, throat(0.28, 92.0, 110.0).vowel(OH, OO).hump()),
    ];
    death_timberman: PLAIN, 0.5, Cut(DULL, 0.75) => [
        (0.0, 0.7, throat(0.3, 130.0, 70.0).vowel(OH, OO).fall()),
        (0.05, 0.6, creak(0.28, 40.0, 120.0, 380.0).swell()),
        (0.33, 1.0, thud(0.2, 140.0)),
        (0.33, 0.9, scatter(0.22, 4, 200.0, 380.0, |pitch| ring(WOOD, pitch, 0.14))),
    ];
    wake_chest: PLAIN, 0.3, Cut(MELLOW, 0.5) => [
        (0.0, 0.8, creak(0.16, 80.0, 240.0, 540.0).hump()),
        (0.15, 1.0, run("c4 c4 c4", 0.09, |pitch| ring(WOOD, pitch, 0.08))),
        (0.15, 0.5, coins(0.25, 5)),
    ];
    death_chest: PLAIN, 0.4, Cut(BRIGHT, 0.7) => [
        (0.0, 1.0, splinters(0.1, 5)),
        (0.0, 0.7, ring(IRON, 311.0, 0.2)),
        (0.08, 0.7, coins(0.55, 16).fall()),
    ];
    wake_clinker: PLAIN, 0.5, Cut(MELLOW, 0.55) => [
        (0.0, 1.0, sine(0.5, 520.0, 790.0).flutter(12.0, 40.0, 0.7).drive(2.0).hump()),
        (0.1, 0.6, shards(0.3, 5)),
    ];
    death_clinker: PLAIN, 0.5, Cut(BRIGHT, 0.6) => [
        (0.0, 1.0, snap(0.06, 3000.0).drive(3.0)),
        (0.0, 1.0, shards(0.4, 18).fall()),
        (0.08, 0.35, hiss(0.5, 4200.0, 2000.0).hump()),
    ];
    wake_knocker: PLAIN, 0.6, Cut(MELLOW, 0.6) => [
        (0.0, 1.0, run("g5 g5 g5", 0.11, |pitch| ring(IRON, pitch, 0.07))),
        (0.32, 0.6, noise(0.2).vowel(OO, EH).flutter(14.0, 14.0, 1.0).hump()),
    ];
    death_knocker: PLAIN, 0.4, Cut(MELLOW, 0.55) => [
        (0.0, 1.0, throat(0.26, 480.0, 230.0).vowel(EH, OH).flutter(22.0, 14.0, 0.6).fall()),
        (0.12, 0.7, thud(0.1, 220.0)),
        (0.26, 0.5, run("g5 g5", 0.1, |pitch| ring(IRON, pitch, 0.1)).fall()),
    ];

    wake_ox: PLAIN, 0.6, Cut(DULL, 0.85) => [
        (0.0, 1.0, throat(0.75, 88.0, 124.0).vowel(OO, OH).drive(2.0).hump()),
        (0.2, 0.35, bubbles(0.5, 10)),
        (0.0, 0.3, ring(IRON, 494.0, 0.2)),
    ];
    death_ox: PLAIN, 0.6, Cut(DULL, 0.95) => [
        (0.0, 0.9, throat(0.55, 130.0, 62.0).vowel(OH, OO).flutter(14.0, 22.0, 0.6).drive(2.0).hump()),
        (0.4, 1.0, thud(0.28, 125.0)),
        (0.42, 0.7, gush(0.55, 1500.0, 500.0).fall()),
    ];
    wake_watchman: PLAIN, 0.6, Cut(MELLOW, 0.55) => [
        (0.0, 1.0, rattle(0.42, 24.0, 38.0)),
        (0.1, 0.35, throat(0.36, 147.0, 139.0).vowel(OH, OO).hump()),
    ];
    death_watchman: PLAIN, 0.6, Cut(MELLOW, 0.7) => [
        (0.0, 0.9, rattle(0.36, 30.0, 8.0)),
        (0.25, 0.8, thud(0.14, 180.0)),
        (0.3, 0.6, shards(0.12, 6)),
        (0.36, 0.4, whoosh(0.2, 2400.0, 600.0)),
    ];
    wake_sexton: PLAIN, 0.5, Cut(MELLOW, 0.65) => [
        (0.0, 0.8, noise(0.2).band(1300.0, 2600.0, 6.0).flutter(60.0, 40.0, 0.6).swell()),
        (0.19, 1.0, ring(IRON, 466.0, 0.14)),
        (0.19, 0.6, rubble(0.14, 5)),
        (0.3, 0.6, throat(0.26, 117.0, 98.0).vowel(EH, OO).hump()),
    ];
    death_sexton: PLAIN, 0.6, Cut(DULL, 0.75) => [
        (0.0, 0.8, throat(0.3, 165.0, 82.0).vowel(EH, OH).fall()),
        (0.1, 0.6, ring(IRON, 466.0, 0.2)),
        (0.2, 0.6, creak(0.24, 150.0, 60.0, 480.0).hump()),
        (0.44, 1.0, ring(WOOD, 208.0, 0.25)),
    ];
    // The falling third that a child calls a name on. In death, only its first note comes.
    wake_twin: PLAIN, 0.9, Cut(DULL, 0.75) => [
        (0.0, 1.0, sung("d5 b4", 0.22, 0.34)),
        (0.0, 0.3, whoosh(0.5, 700.0, 1300.0).flutter(7.0, 7.0, 1.0)),
    ];
    death_twin: PLAIN, 0.9, Cut(DULL, 0.7) => [
        (0.0, 1.0, saw(0.4, 587.3, 520.0).vowel(AH, OO).flutter(7.0, 16.0, 0.6).hump()),
        (0.26, 0.6, bubbles(0.3, 6)),
    ];

    grow: PLAIN, 0.4, Cut(DULL, 0.55) => [
        (0.0, 1.0, saw(0.42, 110.0, 196.0).vowel(OO, AH).flutter(9.0, 20.0, 0.5).swell()),
        (0.0, 0.5, creak(0.42, 30.0, 140.0, 520.0).swell()),
    ];
    escape: PLAIN, 0.7, Cut(MELLOW, 0.8) => [
        (0.0, 0.7, run("d6 b5 d6 b5", 0.07, |pitch| throat(0.06, pitch, pitch * 0.8).hump())),
        (0.05, 1.0, scurry(0.75).map(|sample, part| sample * (1.0 - part))),
    ];
    surface: PLAIN, 0.4, Cut(DULL, 0.5) => [
        (0.0, 0.8, noise(0.12).band(260.0, 900.0, 2.0).swell()),
        (0.09, 1.0, thud(0.16, 180.0)),
        (0.1, 0.8, rubble(0.38, 14).fall()),
    ];
}
