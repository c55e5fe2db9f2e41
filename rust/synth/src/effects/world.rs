//! Floors, doors and what stands on them.

use super::*;
use crate::{signal::*, sources::*};

fn step(pitch: f32) -> Signal {
    mix([(0.0, 1.0, thud(0.08, pitch)), (0.02, 0.4, snap(0.06, pitch * 7.0))])
}

effects! {
    descend: PLAIN, 1.4 => [
        (0.0, 1.0, step(270.0)),
        (0.17, 0.85, step(240.0)),
        (0.34, 0.7, step(215.0)),
        (0.51, 0.55, step(190.0)),
        (0.1, 0.4, noise(1.3).vowel(OH, OO).hump()),
    ];
    seal: BOLD, 1.1, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.5, chain(0.2, 9)),
        (0.18, 1.0, thud(0.4, 125.0)),
        (0.18, 0.9, ring(IRON, 208.0, 0.9)),
    ];
    unseal: PLAIN, 0.8 => [
        (0.0, 1.0, ring(IRON, 311.0, 0.25)),
        (0.08, 0.6, chain(0.6, 14)),
        (0.08, 0.7, grind(0.6)),
    ];
    room_cleared: PLAIN, 1.1, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, run("a4 d5 a5", 0.11, |pitch| string(pitch, 0.9, 0.25, 0.4))),
        (0.22, 0.3, ring(GLASS, 1175.0, 0.8)),
    ];
    passage: BOLD, 1.2, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, grind(0.7)),
        (0.4, 0.7, chimes("g#5 a5 e6 f6", 0.1, 0.7)),
    ];
    gate: BOLD, 0.9, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.8, ring(IRON, 415.0, 0.15)),
        (0.08, 1.0, creak(0.7, 70.0, 240.0, 620.0).hump()),
        (0.72, 0.8, thud(0.2, 160.0)),
    ];
    reveal: PLAIN, 1.2, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.7, whoosh(0.8, 600.0, 4500.0)),
        (0.1, 1.0, chimes("d5 e5 a5 d6 e6", 0.09, 0.6)),
    ];
    stairs: PLAIN, 1.3, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.7, noise(0.9).vowel(OO, OH).hump()),
        (0.0, 1.0, chimes("a4 f4 e4", 0.16, 0.8)),
    ];
    chest: PLAIN, 0.5 => [
        (0.0, 0.8, ring(IRON, 1050.0, 0.07)),
        (0.06, 1.0, creak(0.32, 60.0, 190.0, 540.0).hump()),
        (0.36, 0.9, ring(WOOD, 240.0, 0.16)),
        (0.38, 0.3, coins(0.2, 4)),
    ];
    lever: PLAIN, 0.6, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.7, run("a5 g5 f5 e5", 0.05, |pitch| ring(WOOD, pitch, 0.04))),
        (0.22, 1.0, ring(IRON, 277.0, 0.35)),
        (0.22, 0.7, thud(0.12, 190.0)),
    ];
    key: PLAIN, 0.6, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.8, chain(0.16, 5)),
        (0.12, 1.0, chimes("e6 b6", 0.07, 0.5)),
    ];
    shrine: PLAIN, 1.5, Cut(MELLOW, WHOLE) => [
        (0.0, 1.0, ring(GLASS, 587.3, 1.5).flutter(5.0, 4.0, 0.4)),
        (0.1, 0.6, ring(GLASS, 880.0, 1.3)),
        (0.0, 0.3, bubbles(0.5, 4)),
    ];
    rummage: PLAIN, 0.4, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, scatter(0.28, 6, 280.0, 720.0, |pitch| ring(WOOD, pitch, 0.1))),
        (0.0, 0.5, whoosh(0.3, 1500.0, 900.0)),
    ];
}
