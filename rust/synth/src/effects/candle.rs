//! The Candle, the dark, and what wax buys.

use super::*;
use crate::{signal::*, sources::*};

effects! {
    wax_drop: PLAIN, 0.2, Cut(DULL, 0.12) => [
        (0.0, 1.0, sine(0.05, 620.0, 880.0).fall()),
        (0.02, 0.6, ring(GLASS, 880.0, 0.14)),
    ];
    wax_gained: PLAIN, 0.4, Cut(DULL, 0.5) => [
        (0.0, 0.6, flame(0.4, 500.0, 2400.0).hump()),
        (0.0, 0.5, sine(0.05, 620.0, 880.0).fall()),
        (0.04, 1.0, chimes("d5 a5 d6", 0.07, 0.5)),
    ];
    wax_spent: PLAIN, 0.3, Cut(DULL, 0.3) => [
        (0.0, 0.7, flame(0.28, 2400.0, 500.0).hump()),
        (0.0, 1.0, chimes("a5 d5", 0.08, 0.25)),
    ];
    candle_low: PLAIN, 0.3, Cut(DULL, 0.65) => [
        (0.0, 1.0, flame(0.7, 2200.0, 600.0).flutter(13.0, 6.0, 0.95).fade(0.02, 0.2)),
        (0.05, 0.35, chimes("f5 e5", 0.22, 0.5)),
    ];
    candle_out: BOLD, 0.8, Cut(DULL, 1.5) => [
        (0.0, 1.0, whoosh(0.13, 2600.0, 700.0)),
        (0.09, 0.25, snap(0.22, 2400.0)),
        (0.25, 0.7, run("d3 eb3 a3", 0.03, |pitch| saw(1.5, pitch, pitch * 0.95).vowel(OO, OH).hump())),
        (0.25, 0.2, noise(1.4).band(260.0, 420.0, 2.0).hump()),
    ];
    heartbeat: BOLD, 0.2, Cut(DULL, 0.36) => [(0.0, 1.0, beat(150.0)), (0.17, 0.8, beat(175.0))];

    choices: PLAIN, 0.4, Cut(DULL, 0.36) => [
        (0.0, 1.0, chimes("d5 e5", 0.1, 0.4)),
        (0.0, 0.25, noise(0.3).vowel(OO, OH).hump()),
    ];
    chose: PLAIN, 0.2, Cut(DULL, 0.15) => [
        (0.0, 1.0, ring(WOOD, 440.0, 0.1)),
        (0.02, 0.7, string(587.3, 0.25, 0.25, 0.5)),
    ];
    offer_skipped: PLAIN, 0.2, Cut(DULL, 0.24) => [
        (0.0, 1.0, whoosh(0.22, 2400.0, 600.0)),
        (0.0, 0.5, chimes("e6 a5", 0.07, 0.2)),
    ];
    altar: PLAIN, 0.4, Cut(MELLOW, 0.42) => [
        (0.0, 0.8, whoosh(0.08, 2000.0, 4000.0)),
        (0.02, 0.4, ring(IRON, 1245.0, 0.2)),
        (0.1, 0.9, beat(165.0)),
        (0.26, 0.6, bubble(520.0)),
    ];
    niche: PLAIN, 0.4, Cut(MELLOW, 0.52) => [
        (0.0, 1.0, noise(0.28).vowel(EH, AH).flutter(11.0, 8.0, 0.8).hump()),
        (0.16, 0.4, whoosh(0.12, 4200.0, 3400.0)),
        (0.24, 0.9, noise(0.3).vowel(OH, OO).flutter(9.0, 12.0, 0.8).hump()),
    ];
    toll_stone: PLAIN, 0.3, Cut(DULL, 0.38) => [
        (0.0, 0.7, noise(0.22).band(320.0, 620.0, 2.0).flutter(24.0, 33.0, 0.7).hump()),
        (0.0, 0.4, rubble(0.18, 6)),
        (0.2, 1.0, ring(WOOD, 262.0, 0.2)),
    ];
}
