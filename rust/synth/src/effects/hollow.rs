//! The Hollow: its monsters, its props and its looks. Wax is soft and dull, and never splashes.

use super::*;
use crate::{signal::*, sources::*};

fn drips(seconds: f32, count: u16) -> Signal {
    scatter(seconds, count, 380.0, 950.0, plop)
}

/// Candles that knock together.
fn clatter(seconds: f32, count: u16) -> Signal {
    scatter(seconds, count, 480.0, 900.0, |pitch| ring(WOOD, pitch, 0.06))
}

fn snip(pitch: f32) -> Signal {
    let shear = noise(0.07).band(pitch * 1.4, pitch * 2.4, 7.0).swell();
    mix([(0.0, 0.7, shear), (0.06, 1.0, ring(IRON, pitch, 0.06))])
}

fn wings(seconds: f32, from: f32, to: f32) -> Signal {
    noise(seconds).band(620.0, 420.0, 1.5).flutter(from, to, 1.0)
}

fn rocker(pitch: f32) -> Signal {
    mix([(0.0, 0.8, creak(0.18, 45.0, 120.0, pitch * 2.0).hump()), (0.15, 1.0, ring(WOOD, pitch, 0.12))])
}

effects! {
    wake_wickling: FAINT, 0.3, Cut(MELLOW, 0.35) => [
        (0.0, 0.7, flame(0.16, 900.0, 3000.0).hump()),
        (0.1, 1.0, run("eb5 bb5", 0.08, bubble)),
    ];
    death_wickling: PLAIN, 0.3, Cut(MELLOW, 0.35) => [
        (0.0, 0.8, whoosh(0.1, 2200.0, 700.0)),
        (0.06, 1.0, plop(620.0)),
        (0.1, 0.3, hiss(0.22, 3600.0, 2400.0).fall()),
    ];
    // The real moth squeaks, too.
    wake_moth: PLAIN, 0.4, Cut(MELLOW, 0.55) => [
        (0.0, 1.0, wings(0.5, 14.0, 26.0).hump()),
        (0.14, 0.35, run("bb6 a6", 0.12, squeak)),
    ];
    death_moth: PLAIN, 0.4, Cut(MELLOW, 0.55) => [
        (0.0, 0.4, squeak(1500.0)),
        (0.0, 1.0, wings(0.45, 30.0, 7.0).fall()),
        (0.3, 0.5, thud(0.08, 240.0)),
    ];
    wake_dipper: PLAIN, 0.5, Cut(DULL, 0.6) => [
        (0.0, 0.8, throat(0.3, 104.0, 123.0).vowel(OO, OH).hump()),
        (0.12, 1.0, clatter(0.35, 7)),
    ];
    death_dipper: PLAIN, 0.5, Cut(DULL, 0.75) => [
        (0.0, 0.7, throat(0.3, 139.0, 78.0).vowel(AH, OO).fall()),
        (0.16, 0.9, thud(0.16, 165.0)),
        (0.18, 1.0, clatter(0.5, 14).fall()),
    ];
    // Its mouth has run shut.
    wake_waxwork: PLAIN, 0.5, Cut(MELLOW, 0.6) => [
        (0.0, 0.8, creak(0.25, 40.0, 150.0, 640.0).hump()),
        (0.1, 1.0, throat(0.4, 131.0, 156.0).vowel(OO, OO).hump()),
        (0.3, 0.4, noise(0.22).band(1800.0, 3400.0, 9.0).hump()),
    ];
    death_waxwork: PLAIN, 0.5, Cut(MELLOW, 0.75) => [
        (0.0, 1.0, squelch(0.45, 900.0, 260.0)),
        (0.1, 0.6, drips(0.3, 4)),
        (0.38, 0.7, run("eb5 d5", 0.1, |pitch| ring(IRON, pitch, 0.2)).fall()),
    ];
    wake_trimmer: PLAIN, 0.4, Cut(BRIGHT, 0.45) => [(0.0, 1.0, run("eb6 eb6 f6", 0.11, snip))];
    death_trimmer: PLAIN, 0.4, Cut(MELLOW, 0.6) => [
        (0.0, 0.8, snip(1245.0)),
        (0.08, 0.7, string(233.0, 0.35, 0.05, 0.05).flutter(30.0, 16.0, 0.8)),
        (0.24, 1.0, run("bb5 gb5", 0.11, |pitch| ring(IRON, pitch, 0.18))),
    ];
    wake_nurse: PLAIN, 0.7, Cut(MELLOW, 0.75) => [
        (0.0, 1.0, run("c#6 c#6 c#6", 0.1, |pitch| ring(GLASS, pitch, 0.14))),
        (0.28, 0.6, hiss(0.42, 2300.0, 2800.0).hump()),
    ];
    death_nurse: PLAIN, 0.7, Cut(MELLOW, 0.8) => [
        (0.0, 1.0, saw(0.45, 370.0, 277.0).vowel(AH, OO).hump()),
        (0.1, 0.5, whoosh(0.35, 1400.0, 500.0)),
        (0.4, 0.6, run("c#6 c#6 c#6 c#6", 0.06, |pitch| ring(IRON, pitch, 0.1)).fall()),
    ];
    wake_horse: PLAIN, 0.4, Cut(DULL, 0.7) => [
        (0.0, 1.0, run("c#4 a3", 0.26, rocker)),
        (0.15, 0.5, throat(0.42, 740.0, 440.0).vowel(EH, AH).flutter(15.0, 10.0, 0.9).hump()),
    ];
    death_horse: PLAIN, 0.4, Cut(DULL, 0.75) => [
        (0.0, 1.0, splinters(0.1, 5)),
        (0.12, 0.9, mix([(0.0, 1.0, rocker(277.0)), (0.2, 0.6, rocker(247.0)), (0.34, 0.35, rocker(220.0))])),
    ];
    // Fingers on the boards, one at a time.
    wake_bed_thing: PLAIN, 0.5, Cut(DULL, 0.75) => [
        (0.0, 0.8, run("a4 g#4 f#4 f4", 0.07, |pitch| ring(WOOD, pitch, 0.05))),
        (0.22, 1.0, throat(0.48, 62.0, 78.0).vowel(OO, AH).flutter(17.0, 11.0, 0.7).hump()),
    ];
    death_bed_thing: PLAIN, 0.5, Cut(DULL, 0.75) => [
        (0.0, 1.0, throat(0.35, 110.0, 262.0).vowel(AH, OO).flutter(19.0, 12.0, 0.6).fall()),
        (0.1, 0.7, creak(0.4, 190.0, 50.0, 760.0).hump()),
        (0.48, 0.8, thud(0.1, 200.0)),
    ];
    // The motif's first notes, played backwards.
    wake_shadow: PLAIN, 0.7, Cut(DULL, 0.9) => [
        (0.0, 1.0, chimes("d4 a4 bb4", 0.13, 0.9).reversed().cropped(0.65).fade(0.1, 0.02)),
        (0.1, 0.5, noise(0.55).vowel(OO, AH).swell()),
    ];
    death_shadow: PLAIN, 0.7, Cut(DULL, 0.7) => [
        (0.0, 1.0, noise(0.5).vowel(AH, OO).flutter(9.0, 24.0, 0.6).fall()),
        (0.0, 0.6, sine(0.5, 466.0, 233.0).fall()),
    ];

    // It leans for as long as its telegraph lasts.
    vat_tip: PLAIN, 0.4, Cut(DULL, 0.85) => [
        (0.0, 1.0, ring(IRON, 233.0, 0.3).low(1500.0, 700.0)),
        (0.08, 0.8, creak(0.7, 22.0, 90.0, 350.0).swell()),
        (0.15, 0.6, scatter(0.6, 9, 220.0, 480.0, bubble)),
    ];
    // It fizzes until it bursts, and rises as a fuse does.
    bottle_fizz: PLAIN, 0.2, Cut(MELLOW, WHOLE) => [
        (0.0, 1.0, ring(GLASS, 1109.0, 0.22)),
        (0.04, 0.6, scatter(1.1, 60, 900.0, 2200.0, bubble).swell()),
        (0.04, 0.4, hiss(1.15, 1800.0, 4000.0).swell()),
    ];
    taper_out: PLAIN, 0.5, Cut(MELLOW, 0.55) => [
        (0.0, 0.7, ring(IRON, 622.0, 0.4).flutter(11.0, 17.0, 0.7)),
        (0.04, 1.0, whoosh(0.14, 2400.0, 600.0)),
        (0.15, 0.25, hiss(0.35, 3600.0, 2400.0).fall()),
    ];
    // It sinks, and she catches her breath.
    candle_gutter: BOLD, 0.8, Cut(MELLOW, 1.1) => [
        (0.0, 1.0, flame(0.9, 3000.0, 400.0).flutter(15.0, 5.0, 0.95).fade(0.02, 0.5)),
        (0.12, 0.6, noise(0.22).vowel(OH, AH).swell()),
        (0.3, 0.45, chimes("db5 c5", 0.24, 0.8)),
    ];
    night_light_out: PLAIN, 0.3, Cut(MELLOW, 0.35) => [
        (0.0, 0.7, run("c#6 c#6", 0.05, |pitch| ring(GLASS, pitch, 0.12))),
        (0.03, 1.0, whoosh(0.12, 1900.0, 650.0)),
    ];

    tallow: PLAIN, 0.3, Cut(MELLOW, 0.5) => [
        (0.0, 0.8, thud(0.1, 210.0)),
        (0.0, 1.0, squelch(0.18, 1300.0, 420.0)),
        (0.08, 0.7, drips(0.3, 5).fall()),
        (0.04, 0.25, hiss(0.4, 3800.0, 2600.0).fall()),
    ];
    shadow: PLAIN, 0.5, Cut(DULL, 0.45) => [
        (0.0, 1.0, whoosh(0.2, 1500.0, 300.0)),
        (0.02, 0.8, run("eb3 a3", 0.0, |pitch| throat(0.3, pitch, pitch * 0.6).vowel(AH, OO).fall())),
    ];
    dose_taken: PLAIN, 0.3, Cut(DULL, 0.55) => [
        (0.0, 0.7, ring(GLASS, 1109.0, 0.12)),
        (0.08, 1.0, run("f#3 c#4", 0.11, bubble)),
        (0.26, 0.5, sine(0.28, 554.0, 370.0).hump()),
    ];
}
