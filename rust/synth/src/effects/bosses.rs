//! Entrances. Each is a little scene that says who has come, and ends on a weight.

use super::*;
use crate::{signal::*, sources::*};

fn stamp(pitch: f32) -> Signal {
    mix([
        (0.0, 1.0, thud(0.35, pitch)),
        (0.0, 0.7, ring(SKIN, pitch * 1.8, 0.5)),
        (0.03, 0.4, rubble(0.4, 9).fall()),
    ])
}

fn choir(notes: &str, gap: f32, seconds: f32) -> Signal {
    let voice = |pitch: f32, tuning: f32| (0.0, 1.0, saw(seconds, pitch * tuning, pitch));
    run(notes, gap, |pitch| mix([voice(pitch, 0.99), voice(pitch, 1.006)]).vowel(OH, AH).hump())
}

/// A steam whistle, on several pipes.
fn whistle(seconds: f32, notes: &str) -> Signal {
    let pipes = run(notes, 0.0, |pitch| sine(seconds, pitch * 0.96, pitch).drive(1.6));
    mix([(0.0, 1.0, pipes), (0.0, 0.4, hiss(seconds, 2200.0, 2800.0))]).fade(0.06, 0.12)
}

fn fog_horn(pitch: f32) -> Signal {
    saw(1.1, pitch, pitch * 0.98).band(480.0, 380.0, 1.5).fade(0.1, 0.5)
}

effects! {
    // A cork, three swallows, a belch and the mallet.
    enter_cellarer: BOLD, 1.1, Cut(MELLOW, 2.1) => [
        (0.0, 0.8, sine(0.06, 900.0, 350.0).fall()),
        (0.16, 0.7, run("a3 c4 eb4", 0.15, bubble)),
        (0.6, 1.0, roar(0.75, 92.0, 62.0).flutter(19.0, 13.0, 0.7)),
        (1.25, 1.0, stamp(120.0)),
        (1.25, 0.7, ring(WOOD, 208.0, 0.35)),
    ];
    // A swarm, and a fanfare far too small for it.
    enter_rat_king: BOLD, 1.0, Cut(MELLOW, 2.0) => [
        (0.0, 0.6, scurry(1.2).swell()),
        (0.0, 0.5, scatter(1.2, 30, 1500.0, 3100.0, squeak).swell()),
        (0.35, 0.7, run("e5 e5 b5 c6", 0.16, |pitch| throat(0.2, pitch, pitch).vowel(EH, EH).hump())),
        (1.05, 0.9, roar(0.7, 330.0, 196.0)),
        (1.05, 1.0, stamp(147.0)),
    ];
    // Roots tear out of the ground, and a dry throat finds its voice.
    enter_root_mother: BOLD, 1.5, Cut(MELLOW, 2.4) => [
        (0.0, 0.9, creak(1.0, 14.0, 120.0, 300.0).drive(2.0).swell()),
        (0.0, 0.4, rubble(1.0, 26).swell()),
        (0.2, 0.4, noise(0.8).vowel(OO, AH).swell()),
        (0.95, 1.0, stamp(110.0)),
        (0.95, 0.7, splinters(0.3, 10)),
        (0.95, 0.9, choir("e4 b4 c5", 0.14, 1.1)),
    ];
    // The screw turns, and he intones an amen through the wine.
    enter_abbot: BOLD, 1.5, Cut(MELLOW, 2.4) => [
        (0.0, 0.8, run("g4 a4", 0.32, |pitch| creak(0.28, 45.0, 130.0, pitch).hump())),
        (0.62, 1.0, stamp(115.0)),
        (0.62, 0.9, choir("f#2 f#3 a3", 0.0, 0.7).flutter(15.0, 12.0, 0.5)),
        (1.1, 1.0, choir("c#2 c#3 g#3", 0.0, 1.1).flutter(12.0, 8.0, 0.5)),
        (0.7, 0.35, gush(1.4, 500.0, 900.0).hump()),
    ];
    // He never blows the whistle: boots, a chain paid out, and a bark.
    enter_foreman: BOLD, 1.1, Cut(MELLOW, 2.0) => [
        (0.0, 0.8, run("d3 c3", 0.3, stamp)),
        (0.1, 0.5, chain(0.7, 22).swell()),
        (0.72, 0.9, roar(0.22, 150.0, 175.0)),
        (0.98, 1.0, roar(0.6, 185.0, 110.0)),
        (0.98, 0.8, ring(IRON, 262.0, 0.9)),
    ];
    // Stilts, coin counted out, the till's bell and the seal.
    enter_paymaster: BOLD, 1.1, Cut(MELLOW, 2.1) => [
        (0.0, 0.7, run("g4 eb4 g4 eb4", 0.13, |pitch| ring(WOOD, pitch, 0.09))),
        (0.5, 0.5, run("c7 c#7 d7 eb7 e7", 0.075, |pitch| ring(IRON, pitch, 0.2))),
        (0.92, 0.8, ring(BELL, 1568.0, 1.0)),
        (1.2, 1.0, stamp(131.0)),
        (1.2, 0.6, choir("c3 f#3 c4", 0.0, 0.8)),
    ];
    // Two beats, and the fire takes.
    enter_furnace_heart: BOLD, 1.3, Cut(MELLOW, 2.4) => [
        (0.0, 0.8, run("a2 c3", 0.2, beat)),
        (0.58, 1.0, run("a2 c3", 0.18, beat)),
        (0.3, 0.4, flame(0.8, 400.0, 2600.0).swell()),
        (1.08, 1.0, stamp(105.0)),
        (1.08, 0.9, flame(1.2, 3400.0, 500.0).drive(2.0).fall()),
        (1.08, 0.45, whistle(0.8, "c4 eb4 f#4")),
    ];
    // Timber under load, a long groan, and the roof settles on him.
    enter_kingpost: BOLD, 1.4, Cut(MELLOW, 2.4) => [
        (0.0, 0.9, creak(0.8, 70.0, 18.0, 260.0).drive(2.0).hump()),
        (0.2, 0.5, grind(1.0)),
        (0.3, 0.9, throat(1.0, 58.0, 87.0).vowel(OO, AH).drive(3.0).swell()),
        (1.25, 1.0, stamp(98.0)),
        (1.25, 0.7, rubble(1.0, 34).fall()),
    ];
    // Two strokes of the oar, a horn in the fog, and the fare.
    enter_ferryman: BOLD, 1.6, Cut(MELLOW, 2.3) => [
        (0.0, 0.6, run("b4 a4", 0.45, |pitch| creak(0.24, 50.0, 140.0, pitch).hump())),
        (0.14, 0.6, run("b4 a4", 0.45, |pitch| gush(0.4, pitch, pitch * 3.0).hump())),
        (0.85, 0.9, ring(WOOD, 185.0, 0.3)),
        (0.85, 1.0, run("b2 f#3", 0.0, fog_horn)),
        (1.55, 0.3, coins(0.2, 3)),
    ];
    // The handbell, chalk down a slate, three raps, and hush.
    enter_schoolmistress: BOLD, 1.1, Cut(MELLOW, 2.1) => [
        (0.0, 0.7, run("b5 a#5 b5 a#5", 0.11, |pitch| ring(BELL, pitch, 0.5))),
        (0.45, 0.6, creak(0.42, 380.0, 900.0, 1400.0).hump()),
        (0.9, 1.0, run("e4 e4 e4", 0.15, |pitch| ring(WOOD, pitch, 0.12).drive(3.0))),
        (1.2, 0.8, stamp(140.0)),
        (1.35, 0.4, hiss(0.7, 2500.0, 2900.0).hump()),
    ];
    // The rope runs, the great bell speaks, and the sisters answer.
    enter_bell_abbess: BOLD, 1.7, Cut(MELLOW, 2.6) => [
        (0.0, 0.5, creak(0.45, 30.0, 110.0, 560.0).hump()),
        (0.0, 0.5, ring(BELL, 246.9, 1.2).reversed().cropped(0.5).fade(0.1, 0.02)),
        (0.5, 1.0, run("b2 b3", 0.0, |pitch| ring(BELL, pitch, 3.0))),
        (0.5, 0.7, thud(0.4, 123.0)),
        (0.75, 0.7, choir("b4 f#5 g5", 0.2, 1.2)),
    ];
    // The race opens, the wheel gathers speed, and he wakes in it.
    enter_miller: BOLD, 1.2, Cut(MELLOW, 2.3) => [
        (0.0, 0.5, gush(1.9, 450.0, 1500.0).hump()),
        (0.0, 1.0, creak(1.3, 3.5, 17.0, 230.0).drive(4.0)),
        (0.3, 0.4, grind(1.0)),
        (1.15, 0.9, roar(0.9, 73.0, 110.0)),
        (1.25, 1.0, stamp(110.0)),
    ];
    // Three slow raps of the pole, a cleared throat, and the cone comes down on a flame.
    enter_snuffer: BOLD, 1.4, Cut(MELLOW, 2.3) => [
        (0.0, 0.8, run("bb3 bb3 bb3", 0.3, |pitch| ring(WOOD, pitch, 0.16).drive(2.0))),
        (0.78, 0.6, run("eb3 db3", 0.13, |pitch| throat(0.12, pitch, pitch * 0.9).vowel(EH, OO).hump())),
        (0.9, 0.4, flame(0.35, 900.0, 2600.0).swell()),
        (1.24, 1.0, stamp(117.0)),
        (1.24, 0.9, ring(BELL, 311.1, 1.6).low(2600.0, 300.0)),
        (1.35, 0.25, hiss(0.7, 3000.0, 1200.0).hump()),
    ];
    // She hums the lullaby's first notes, says hush, and gets up from the chair.
    enter_chandler: BOLD, 1.4, Cut(MELLOW, 2.6) => [
        (0.0, 0.7, run("f4 db4", 0.42, |pitch| saw(0.55, pitch, pitch).vowel(OO, OO).hump())),
        (0.8, 0.35, hiss(0.55, 2400.0, 2900.0).hump()),
        (1.0, 0.6, creak(0.45, 24.0, 100.0, 300.0).drive(2.0).swell()),
        (1.42, 1.0, stamp(117.0)),
        (1.42, 0.6, flame(1.0, 3000.0, 500.0).fall()),
        (1.42, 0.9, choir("bb3 f4 db5", 0.0, 1.1)),
    ];
}
