//! The hero's own body, abilities and gains.

use super::*;
use crate::{signal::*, sources::*};

fn gulp(pitch: f32) -> Signal {
    mix([(0.0, 1.0, bubble(pitch)), (0.0, 0.3, snap(0.04, pitch * 2.0))])
}

fn harp(notes: &str, gap: f32) -> Signal {
    run(notes, gap, |pitch| string(pitch, 1.0, 0.3, 0.5))
}

fn voices(notes: &str, seconds: f32) -> Signal {
    run(notes, 0.03, |pitch| saw(seconds, pitch, pitch * 1.002).vowel(OH, AH).hump())
}

effects! {
    hero_hurt: BOLD, 0.4 => [
        (0.0, 1.0, thud(0.2, 165.0)),
        (0.0, 0.8, snap(0.08, 1500.0).drive(3.0)),
        (0.02, 0.9, throat(0.22, 215.0, 135.0).vowel(AH, OH).drive(2.0).fall()),
    ];
    hero_wear: PLAIN, 0.3 => [
        (0.0, 1.0, throat(0.14, 190.0, 150.0).vowel(EH, OH).fall()),
        (0.0, 0.6, snap(0.12, 3200.0)),
    ];
    hero_falls: BOLD, 1.2, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, throat(0.7, 220.0, 90.0).vowel(AH, OO).fall()),
        (0.35, 0.9, thud(0.3, 135.0)),
        (0.45, 0.5, scatter(0.4, 4, 600.0, 900.0, |pitch| ring(IRON, pitch, 0.25)).fall()),
    ];
    heal: PLAIN, 0.7, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, chimes("f5 a5 c6", 0.06, 0.5)),
        (0.0, 0.25, whoosh(0.4, 1500.0, 4000.0)),
    ];
    dodge: PLAIN, 0.5 => [(0.0, 1.0, whoosh(0.14, 5000.0, 1800.0)), (0.05, 0.4, chimes("a6", 0.0, 0.25))];
    drink: PLAIN, 0.3, Cut(MELLOW, WHOLE) => [
        (0.0, 0.8, sine(0.04, 900.0, 400.0).fall()),
        (0.1, 1.0, gulp(270.0)),
        (0.24, 1.0, gulp(310.0)),
        (0.38, 0.9, gulp(370.0)),
    ];
    refill: PLAIN, 0.8, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.8, bubbles(0.6, 22)),
        (0.0, 0.5, noise(0.7).band(600.0, 1900.0, 9.0).hump()),
        (0.55, 0.9, chimes("d6 a6", 0.07, 0.6)),
    ];
    ability_guard: BOLD, 0.6, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.7, whoosh(0.1, 600.0, 1800.0)),
        (0.05, 1.0, ring(IRON, 294.0, 0.6)),
        (0.05, 0.7, thud(0.14, 180.0)),
        (0.05, 0.3, chain(0.12, 4)),
    ];
    ability_fire: BOLD, 0.8 => [
        (0.0, 1.0, flame(0.8, 5000.0, 500.0).fall()),
        (0.0, 0.5, saw(0.5, 110.0, 330.0).band(400.0, 1800.0, 2.0).hump()),
    ];
    ability_dash: BOLD, 0.5 => [
        (0.0, 1.0, whoosh(0.3, 700.0, 4200.0)),
        (0.03, 0.5, crackle(0.25, 16)),
        (0.0, 0.5, string(392.0, 0.3, 0.1, 0.3)),
    ];
    ability_call: BOLD, 1.2, Cut(MELLOW, WHOLE) => [
        (0.0, 1.0, ring(BELL, 440.0, 1.3)),
        (0.1, 0.6, voices("d4 a4", 0.9)),
    ];
    ability_ready: PLAIN, 0.6, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, chimes("d6 a6", 0.08, 0.4)),
        (0.0, 0.4, ring(IRON, 1175.0, 0.1)),
    ];
    overheat: BOLD, 0.5 => [
        (0.0, 1.0, noise(0.8).band(5000.0, 2200.0, 1.5).fall()),
        (0.0, 0.4, sine(0.55, 2100.0, 1300.0).flutter(24.0, 12.0, 0.6).hump()),
        (0.0, 0.6, ring(IRON, 380.0, 0.2)),
    ];
    throw: PLAIN, 0.3 => [
        (0.0, 0.5, ring(WOOD, 820.0, 0.05)),
        (0.02, 1.0, whoosh(0.28, 600.0, 1500.0).flutter(13.0, 11.0, 0.7)),
    ];
    trigger: FAINT, 0.4 => [
        (0.0, 1.0, ring(GLASS, 1397.0, 0.16)),
        (0.0, 0.5, sine(0.05, 700.0, 1400.0).fall()),
    ];
    level_up: BOLD, 1.2, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, harp("d4 a4 d5 f#5 a5", 0.07)),
        (0.35, 0.7, chimes("d6 a6", 0.1, 1.0)),
        (0.15, 0.5, voices("d4 f#4 a4", 1.0)),
    ];
    offer: PLAIN, 1.0, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, chimes("a5 bb5 e6", 0.11, 0.7)),
        (0.0, 0.3, whoosh(0.5, 900.0, 3000.0)),
    ];
    charm: BOLD, 1.1, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, harp("d5 a5 bb5 a5", 0.085)),
        (0.0, 0.5, ring(BELL, 587.3, 1.1)),
        (0.2, 0.2, coins(0.4, 6)),
    ];
    blessing: BOLD, 1.5, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, voices("f4 a4 c5 g5", 1.3)),
        (0.3, 0.5, chimes("c6 f6 a6", 0.14, 0.9)),
    ];

    loot_drop: FAINT, 0.3 => [(0.0, 1.0, sine(0.08, 420.0, 840.0).fall()), (0.0, 0.4, snap(0.03, 1500.0))];
    coin: FAINT, 0.3 => [(0.0, 0.8, ring(IRON, 1976.0, 0.12)), (0.05, 1.0, ring(GLASS, 2637.0, 0.3))];
    material: PLAIN, 0.3 => [
        (0.0, 1.0, ring(WOOD, 880.0, 0.09)),
        (0.06, 0.8, ring(WOOD, 1175.0, 0.12)),
        (0.0, 0.4, rubble(0.08, 3)),
    ];
    item: PLAIN, 0.4, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.8, whoosh(0.12, 900.0, 2200.0)),
        (0.06, 1.0, run("a4 d5", 0.07, |pitch| string(pitch, 0.4, 0.2, 0.5))),
    ];
    item_rare: BOLD, 1.0, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, harp("a4 d5 e5 a5", 0.06)),
        (0.2, 0.6, chimes("e6 a6", 0.08, 0.8)),
    ];
    item_relic: BOLD, 1.5, Cut(MELLOW, WHOLE) => [
        (0.0, 0.8, ring(BELL, 293.7, 1.8)),
        (0.1, 0.8, voices("d4 a4 e5", 1.4)),
        (0.15, 1.0, chimes("d5 a5 bb5 a5 d6", 0.13, 1.0)),
    ];
    page: PLAIN, 0.7 => [
        (0.0, 1.0, whoosh(0.2, 2200.0, 4500.0).flutter(38.0, 60.0, 0.7)),
        (0.02, 0.4, crackle(0.18, 9)),
        (0.18, 0.6, harp("e5 f5", 0.14)),
    ];
    equip: PLAIN, 0.3 => [
        (0.0, 0.7, whoosh(0.12, 700.0, 1500.0)),
        (0.04, 0.5, chain(0.1, 4)),
        (0.13, 1.0, ring(IRON, 620.0, 0.18)),
    ];
    salvage: PLAIN, 0.4 => [
        (0.0, 1.0, snap(0.07, 1900.0)),
        (0.0, 0.7, ring(WOOD, 330.0, 0.12)),
        (0.06, 0.7, scatter(0.3, 7, 700.0, 1700.0, |pitch| ring(IRON, pitch, 0.12))),
    ];
}
