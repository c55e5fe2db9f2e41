//! Buttons, sheets and the Haven's deals.

use super::*;
use crate::sources::*;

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
    pack: PLAIN, 0.25 => [
        (0.0, 1.0, whoosh(0.16, 1300.0, 600.0).flutter(40.0, 30.0, 0.5)),
        (0.11, 0.8, thud(0.08, 250.0)),
    ];
}
