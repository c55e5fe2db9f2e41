//! Buttons, sheets the Haven's deals and talk, and news of progress.

use super::*;
use crate::{signal::*, sources::*};

/// Three syllables, heard as if through a wall.
fn murmur(pitches: [f32; 3], vowels: [Vowel; 3]) -> Signal {
    let syllable = |nth: usize| {
        let voice = saw([0.1, 0.09, 0.15][nth], pitches[nth], pitches[nth] * 0.94);
        ([0.0, 0.11, 0.21][nth], [1.0, 0.7, 0.85][nth], voice.vowel(OO, vowels[nth]).hump())
    };
    mix((0..3).map(syllable)).low(1200.0, 900.0)
}

effects! {
    tap: FAINT, 0.15 => [(0.0, 1.0, ring(WOOD, 760.0, 0.07)), (0.0, 0.4, snap(0.012, 2800.0))];
    select: FAINT, 0.2 => [(0.0, 0.7, ring(WOOD, 990.0, 0.05)), (0.035, 1.0, ring(WOOD, 1320.0, 0.07))];
    confirm: PLAIN, 0.5 => [
        (0.0, 0.8, ring(WOOD, 587.0, 0.08)),
        (0.0, 1.0, run("d5 a5", 0.06, |pitch| string(pitch, 0.35, 0.25, 0.6))),
    ];
    refuse: PLAIN, 0.2 => [
        (0.0, 1.0, ring(WOOD, 311.0, 0.11)),
        (0.1, 1.0, ring(WOOD, 262.0, 0.15)),
        (0.1, 0.3, snap(0.04, 700.0)),
    ];
    sheet_open: FAINT, 0.25 => [(0.0, 1.0, whoosh(0.2, 600.0, 2000.0)), (0.16, 0.4, ring(WOOD, 520.0, 0.05))];
    sheet_close: FAINT, 0.25 => [
        (0.0, 1.0, whoosh(0.14, 1700.0, 550.0)),
        (0.1, 0.5, ring(WOOD, 350.0, 0.06)),
    ];
    forge: BOLD, 0.8 => [
        (0.0, 0.8, ring(IRON, 880.0, 0.35)),
        (0.2, 0.8, ring(IRON, 890.0, 0.35)),
        (0.44, 1.0, ring(IRON, 1175.0, 0.7)),
        (0.44, 0.5, thud(0.12, 200.0)),
        (0.7, 0.3, noise(0.6).band(5000.0, 3000.0, 1.5).hump()),
    ];
    improve: BOLD, 0.7 => [
        (0.0, 0.7, noise(0.25).band(2200.0, 4400.0, 6.0).hump()),
        (0.22, 1.0, ring(IRON, 1047.0, 0.5)),
        (0.32, 0.6, chimes("g6 c7", 0.07, 0.5)),
    ];
    buy: PLAIN, 0.4 => [(0.0, 1.0, coins(0.2, 5)), (0.24, 0.9, ring(WOOD, 330.0, 0.12))];
    sell: PLAIN, 0.4 => [(0.0, 0.8, ring(WOOD, 400.0, 0.1)), (0.08, 1.0, coins(0.36, 11))];
    learn: BOLD, 1.1, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.4, whoosh(0.15, 2400.0, 4200.0)),
        (0.08, 1.0, run("a3 e4 a4 b4 e5", 0.08, |pitch| string(pitch, 1.0, 0.18, 0.4))),
    ];
    bones: PLAIN, 0.5, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, scatter(0.45, 11, 900.0, 1700.0, |pitch| ring(WOOD, pitch, 0.05))),
        (0.5, 0.5, chimes("e5 bb5", 0.09, 0.5)),
    ];
    speak_1: FAINT, 0.2, Cut(DULL, 0.42) => [(0.0, 1.0, murmur([196.0, 220.0, 175.0], [OH, EH, OO]))];
    speak_2: FAINT, 0.2, Cut(DULL, 0.42) => [(0.0, 1.0, murmur([208.0, 185.0, 196.0], [AH, OO, OH]))];
    speak_3: FAINT, 0.2, Cut(DULL, 0.42) => [(0.0, 1.0, murmur([185.0, 196.0, 165.0], [EH, OH, OH]))];
    // What follows is heard over the Haven by night or by morning, so it has no third.
    unlocked: BOLD, 0.8, Cut(MELLOW, 1.2) => [
        (0.0, 0.6, ring(IRON, 740.0, 0.06)),
        (0.09, 0.8, ring(WOOD, 440.0, 0.12)),
        (0.18, 1.0, chimes("a5 b5 e6 a6", 0.08, 0.9)),
    ];
    rung_cleared: BOLD, 1.1, Cut(MELLOW, 1.8) => [
        (0.0, 0.7, run("a3 d4 e4", 0.16, |pitch| ring(WOOD, pitch, 0.16))),
        (0.0, 0.8, run("a3 d4 e4 a4", 0.16, |pitch| string(pitch, 1.2, 0.18, 0.4))),
        (0.48, 0.6, thud(0.2, 165.0)),
        (0.48, 1.0, run("a4 e5 a5", 0.02, |pitch| saw(1.0, pitch, pitch).low(2400.0, 700.0).fade(0.04, 0.7))),
        (0.64, 0.5, chimes("e6 a6", 0.1, 1.1)),
    ];
    // Something gives, a breath is let go, and the Haven's tune begins.
    rescued: BOLD, 0.9, Cut(MELLOW, 1.6) => [
        (0.0, 0.7, splinters(0.06, 3)),
        (0.08, 0.3, noise(0.5).vowel(AH, OO).hump()),
        (0.25, 1.0, run("a4 e5 f#5 e5 a5", 0.13, |pitch| string(pitch, 1.1, 0.17, 0.45))),
    ];
    work_built: BOLD, 0.8, Cut(MELLOW, 1.5) => [
        (0.0, 0.9, run("d4 d4 e4", 0.16, |pitch| ring(WOOD, pitch, 0.12).drive(2.0))),
        (0.52, 0.8, thud(0.2, 150.0)),
        (0.54, 0.3, rubble(0.25, 6).fall()),
        (0.6, 1.0, run("a3 e4 a4 e5", 0.045, |pitch| string(pitch, 1.2, 0.17, 0.45))),
    ];
    pack: PLAIN, 0.25 => [
        (0.0, 1.0, whoosh(0.16, 1300.0, 600.0).flutter(40.0, 30.0, 0.5)),
        (0.11, 0.8, thud(0.08, 250.0)),
    ];
}
