//! Attacks as they land, shots as they leave, and what they do to a body.

use super::*;
use crate::{signal::*, sources::*};

effects! {
    slash: PLAIN, 0.3 => [(0.0, 1.0, whoosh(0.17, 3200.0, 700.0)), (0.02, 0.12, ring(IRON, 2300.0, 0.2))];
    thrust: PLAIN, 0.3 => [(0.0, 1.0, whoosh(0.11, 800.0, 3800.0)), (0.07, 0.5, ring(WOOD, 620.0, 0.06))];
    smash: BOLD, 0.7, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, thud(0.32, 140.0)),
        (0.0, 0.7, snap(0.06, 1700.0)),
        (0.04, 0.5, rubble(0.35, 9).fall()),
    ];
    bite: PLAIN, 0.3 => [
        (0.0, 0.5, throat(0.09, 240.0, 330.0).vowel(AH, EH).hump()),
        (0.06, 1.0, ring(WOOD, 1150.0, 0.05)),
        (0.075, 0.8, snap(0.09, 2300.0)),
        (0.07, 0.5, thud(0.08, 240.0)),
    ];
    blast: BOLD, 0.9 => [
        (0.0, 0.7, thud(0.4, 115.0)),
        (0.0, 1.0, noise(0.7).low(4200.0, 280.0).fall().drive(2.5)),
        (0.08, 0.35, crackle(0.6, 24).fall()),
    ];
    flare: PLAIN, 0.4 => [(0.0, 1.0, flame(0.32, 3000.0, 600.0).hump()), (0.0, 0.35, thud(0.1, 210.0))];
    spores: PLAIN, 0.5 => [
        (0.0, 0.8, sine(0.07, 520.0, 190.0).fall()),
        (0.01, 1.0, noise(0.5).band(2100.0, 800.0, 1.0).fall()),
        (0.08, 0.2, scatter(0.35, 9, 1400.0, 2800.0, bubble)),
    ];
    roots: PLAIN, 0.5 => [
        (0.0, 0.7, thud(0.16, 160.0)),
        (0.0, 1.0, creak(0.28, 130.0, 35.0, 420.0).fall()),
        (0.0, 0.9, snap(0.04, 2600.0)),
        (0.04, 0.5, rubble(0.2, 6)),
    ];
    splash: PLAIN, 0.6 => [
        (0.0, 1.0, noise(0.45).band(1000.0, 3200.0, 0.9).flutter(31.0, 17.0, 0.5).fall()),
        (0.0, 0.6, bubble(230.0)),
        (0.05, 0.45, bubbles(0.4, 13)),
    ];
    toll: BOLD, 1.0, Cut(MELLOW, WHOLE) => [
        (0.0, 1.0, ring(BELL, 293.7, 2.8)),
        (0.0, 0.4, snap(0.03, 2000.0)),
    ];
    rocks: BOLD, 0.7 => [
        (0.0, 0.8, thud(0.22, 130.0)),
        (0.0, 1.0, rubble(0.6, 30).fall()),
        (0.11, 0.5, thud(0.16, 190.0)),
    ];
    hook: PLAIN, 0.4 => [
        (0.0, 0.8, whoosh(0.14, 900.0, 2400.0)),
        (0.0, 0.5, chain(0.24, 9)),
        (0.08, 1.0, ring(IRON, 740.0, 0.2)),
    ];
    net: PLAIN, 0.4 => [
        (0.0, 1.0, whoosh(0.26, 1700.0, 500.0).flutter(45.0, 25.0, 0.8)),
        (0.14, 0.6, scatter(0.14, 5, 380.0, 700.0, |pitch| ring(WOOD, pitch, 0.06))),
    ];
    soul: PLAIN, 0.8, Cut(MELLOW, WHOLE) => [
        (0.0, 1.0, throat(0.34, 620.0, 330.0).vowel(AH, OO).hump()),
        (0.0, 0.35, sine(0.3, 1320.0, 700.0).fall()),
    ];
    thorns: PLAIN, 0.4 => [
        (0.0, 1.0, scatter(0.16, 7, 1800.0, 3600.0, |pitch| whoosh(0.04, pitch, pitch * 1.8))),
        (0.02, 0.6, scatter(0.16, 5, 800.0, 1400.0, |pitch| ring(WOOD, pitch, 0.04))),
    ];
    wine: PLAIN, 0.4, Cut(MELLOW, 0.5) => [
        (0.0, 1.0, gush(0.42, 1500.0, 450.0).fall()),
        (0.0, 0.6, thud(0.1, 200.0)),
        (0.05, 0.6, run("d4 bb3 g3", 0.08, bubble)),
    ];
    steam: PLAIN, 0.3, Cut(BRIGHT, 0.5) => [
        (0.0, 1.0, hiss(0.7, 4200.0, 1900.0).fall()),
        (0.0, 0.5, snap(0.08, 700.0)),
    ];
    chalk: PLAIN, 0.3, Cut(BRIGHT, 0.32) => [
        (0.0, 1.0, ring(WOOD, 1480.0, 0.04)),
        (0.0, 0.7, thud(0.07, 290.0)),
        (0.02, 0.7, creak(0.14, 640.0, 380.0, 1700.0).hump()),
        (0.03, 0.5, hiss(0.3, 2400.0, 1100.0).fall()),
    ];
    snuff: PLAIN, 0.3, Cut(MELLOW, 0.4) => [
        (0.0, 0.8, ring(IRON, 620.0, 0.07)),
        (0.0, 1.0, whoosh(0.12, 2200.0, 450.0)),
        (0.1, 0.4, hiss(0.3, 3800.0, 2600.0).fall()),
    ];
    beam: PLAIN, 0.4, Cut(MELLOW, 0.5) => [
        (0.0, 0.9, ring(IRON, 990.0, 0.05)),
        (0.02, 1.0, run("a4 e5 a5", 0.0, |pitch| saw(0.5, pitch, pitch).band(3000.0, 900.0, 2.0).fall())),
        (0.02, 0.4, flame(0.3, 3400.0, 1200.0).fall()),
    ];

    shot_fire: PLAIN, 0.3 => [
        (0.0, 1.0, flame(0.2, 1300.0, 4000.0).hump()),
        (0.0, 0.3, sine(0.14, 330.0, 760.0).fall()),
    ];
    shot_fire_ball: PLAIN, 0.6, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, flame(0.45, 2400.0, 500.0).hump()),
        (0.0, 0.6, saw(0.3, 190.0, 95.0).low(1400.0, 400.0).fall()),
    ];
    shot_arrow: PLAIN, 0.3 => [
        (0.0, 1.0, string(196.0, 0.22, 0.09, 0.15)),
        (0.0, 0.6, snap(0.02, 1800.0)),
        (0.02, 0.45, whoosh(0.16, 4200.0, 2000.0)),
    ];
    shot_thorn: FAINT, 0.2 => [
        (0.0, 1.0, whoosh(0.08, 1500.0, 4500.0)),
        (0.0, 0.6, sine(0.04, 700.0, 380.0).fall()),
    ];
    shot_dust: PLAIN, 0.4 => [
        (0.0, 1.0, whoosh(0.3, 2600.0, 1200.0).flutter(28.0, 20.0, 0.9)),
        (0.05, 0.15, crackle(0.2, 8)),
    ];
    shot_coal: PLAIN, 0.4 => [
        (0.0, 0.7, ring(IRON, 430.0, 0.14)),
        (0.0, 0.6, rubble(0.1, 5)),
        (0.04, 1.0, flame(0.24, 2200.0, 900.0).hump()),
    ];
    shot_water: PLAIN, 0.4 => [
        (0.0, 1.0, sine(0.16, 260.0, 820.0).flutter(40.0, 60.0, 0.6).fall()),
        (0.02, 0.4, whoosh(0.16, 1200.0, 2600.0)),
    ];
    shot_soul: PLAIN, 0.7, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, noise(0.28).vowel(OO, EH).hump()),
        (0.0, 0.5, sine(0.28, 440.0, 900.0).flutter(14.0, 22.0, 0.5).hump()),
    ];
    shot_bell: PLAIN, 0.5 => [(0.0, 1.0, ring(BELL, 880.0, 0.55)), (0.0, 0.25, snap(0.015, 3500.0))];
    shot_blade: PLAIN, 0.5 => [
        (0.0, 1.0, whoosh(0.26, 1100.0, 4200.0)),
        (0.0, 0.45, ring(IRON, 1180.0, 0.4).flutter(30.0, 18.0, 0.7)),
    ];
    shot_cask: PLAIN, 0.5, Cut(MELLOW, WHOLE) => [
        (0.0, 1.0, ring(WOOD, 230.0, 0.2)),
        (0.08, 0.7, scatter(0.5, 9, 200.0, 300.0, |pitch| ring(WOOD, pitch, 0.11))),
        (0.1, 0.25, bubbles(0.3, 4)),
    ];
    shot_harpoon: PLAIN, 0.4 => [
        (0.0, 1.0, string(123.0, 0.25, 0.06, 0.1)),
        (0.0, 0.8, whoosh(0.2, 2400.0, 900.0)),
        (0.05, 0.35, chain(0.25, 8)),
    ];
    shot_rat: PLAIN, 0.2, Cut(MELLOW, 0.36) => [
        (0.0, 0.7, scatter(0.14, 2, 1900.0, 2600.0, squeak)),
        (0.03, 1.0, scurry(0.32)),
    ];
    shot_coin: PLAIN, 0.2, Cut(BRIGHT, 0.3) => [
        (0.0, 0.7, snap(0.015, 2000.0)),
        (0.0, 1.0, ring(IRON, 1865.0, 0.4).flutter(38.0, 24.0, 0.85)),
        (0.0, 0.5, whoosh(0.16, 1200.0, 2600.0)),
    ];
    shot_chalk: PLAIN, 0.2, Cut(BRIGHT, 0.2) => [
        (0.0, 0.9, ring(WOOD, 1760.0, 0.035)),
        (0.01, 1.0, whoosh(0.17, 3400.0, 1700.0).flutter(48.0, 34.0, 0.8)),
    ];
    shot_shard: PLAIN, 0.3, Cut(BRIGHT, 0.3) => [
        (0.0, 0.8, snap(0.025, 3200.0)),
        (0.0, 1.0, scatter(0.07, 4, 1700.0, 3300.0, |pitch| ring(GLASS, pitch, 0.2))),
        (0.02, 0.6, whoosh(0.16, 2400.0, 4600.0)),
    ];
    shot_cart: PLAIN, 0.3, Cut(DULL, 0.8) => [
        (0.0, 0.6, grind(0.8)),
        (0.0, 1.0, run("e4 d4 e4 d4 e4 d4", 0.12, |pitch| ring(IRON, pitch, 0.1))),
        (0.1, 0.25, sine(0.4, 1500.0, 1720.0).flutter(17.0, 23.0, 0.7).hump()),
    ];
    shot_tinkle: FAINT, 0.2, Cut(BRIGHT, 0.22) => [
        (0.0, 1.0, scatter(0.13, 4, 1500.0, 2600.0, |pitch| ring(IRON, pitch, 0.09)).fall()),
    ];
    cart_crash: BOLD, 0.5, Cut(MELLOW, 0.6) => [
        (0.0, 1.0, thud(0.24, 140.0)),
        (0.0, 1.0, run("a3 eb4", 0.05, |pitch| ring(IRON, pitch, 0.45))),
        (0.06, 0.7, rubble(0.5, 18).fall()),
    ];
    shot_thunk: FAINT, 0.3 => [
        (0.0, 1.0, ring(WOOD, 480.0, 0.09)),
        (0.0, 0.3, saw(0.14, 62.0, 55.0).band(700.0, 600.0, 3.0).fall()),
    ];
    shot_fizzle: FAINT, 0.3 => [
        (0.0, 1.0, noise(0.18).band(3600.0, 1800.0, 1.5).fall()),
        (0.0, 0.6, crackle(0.14, 5)),
    ];
    cask_burst: PLAIN, 0.5 => [
        (0.0, 1.0, scatter(0.14, 7, 260.0, 900.0, |pitch| ring(WOOD, pitch, 0.12))),
        (0.0, 0.9, snap(0.08, 2000.0)),
        (0.07, 0.4, bubbles(0.3, 9)),
    ];

    hit: PLAIN, 0.25 => [(0.0, 1.0, thud(0.11, 230.0)), (0.0, 0.8, snap(0.05, 2100.0))];
    hit_deep: PLAIN, 0.25 => [
        (0.0, 1.0, thud(0.13, 190.0)),
        (0.0, 0.7, snap(0.07, 1400.0)),
        (0.01, 0.3, crackle(0.05, 3)),
    ];
    hit_sharp: PLAIN, 0.25 => [(0.0, 0.9, thud(0.09, 270.0)), (0.0, 1.0, snap(0.06, 2900.0))];
    hit_critical: BOLD, 0.5 => [
        (0.0, 1.0, thud(0.2, 180.0)),
        (0.0, 0.9, snap(0.07, 3200.0)),
        (0.01, 0.55, ring(IRON, 1320.0, 0.4)),
    ];
    hit_glancing: PLAIN, 0.3 => [
        (0.0, 1.0, ring(IRON, 1750.0, 0.13)),
        (0.0, 0.5, whoosh(0.1, 4800.0, 2600.0)),
    ];
    hit_wear: FAINT, 0.2 => [(0.0, 1.0, snap(0.08, 900.0)), (0.0, 0.4, sine(0.06, 420.0, 300.0).fall())];
    block: BOLD, 0.6 => [
        (0.0, 1.0, ring(IRON, 520.0, 0.5)),
        (0.0, 0.7, ring(WOOD, 300.0, 0.1)),
        (0.0, 0.8, snap(0.03, 3000.0)),
    ];
    crash: BOLD, 0.7, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, thud(0.28, 125.0)),
        (0.0, 0.8, ring(WOOD, 250.0, 0.22)),
        (0.09, 0.5, rubble(0.45, 12).fall()),
    ];
    dash: PLAIN, 0.3 => [(0.0, 1.0, whoosh(0.26, 450.0, 1900.0)), (0.0, 0.3, rubble(0.06, 3))];
}
