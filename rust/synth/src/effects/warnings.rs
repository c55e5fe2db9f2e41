//! Wind-ups. Each opens with the same two-note tell, so that danger is known at once, then swells in
//! the voice of what is coming. None outlasts the shortest telegraph by much.

use super::*;
use crate::{signal::*, sources::*};

/// A rising tritone, which nothing friendly plays.
fn tell(pitch: f32) -> Signal {
    let note = |pitch| saw(0.13, pitch, pitch).band(pitch * 2.0, pitch * 1.5, 1.5).fall();
    mix([(0.0, 0.8, note(pitch)), (0.06, 1.0, note(pitch * std::f32::consts::SQRT_2))])
}

effects! {
    warn_blade: BOLD, 0.3 => [
        (0.0, 0.9, tell(740.0)),
        (0.05, 0.8, noise(0.55).band(1800.0, 4600.0, 9.0).swell()),
        (0.05, 0.4, ring(IRON, 1480.0, 0.55).reversed().fade(0.01, 0.04)),
    ];
    warn_heavy: BOLD, 0.4, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.9, tell(370.0)),
        (0.04, 1.0, throat(0.6, 85.0, 150.0).vowel(OH, AH).drive(2.0).swell()),
        (0.04, 0.4, noise(0.6).band(300.0, 1100.0, 2.0).swell()),
    ];
    warn_bite: BOLD, 0.3, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.8, tell(587.0)),
        (0.04, 1.0, throat(0.52, 130.0, 240.0).vowel(OH, EH).flutter(26.0, 38.0, 0.85).swell()),
    ];
    warn_fire: BOLD, 0.3 => [
        (0.0, 0.9, tell(523.0)),
        (0.04, 1.0, flame(0.6, 600.0, 4500.0).swell()),
        (0.04, 0.25, sine(0.6, 700.0, 1900.0).swell()),
    ];
    warn_spores: BOLD, 0.3 => [
        (0.0, 0.9, tell(466.0)),
        (0.04, 0.7, saw(0.6, 190.0, 520.0).band(600.0, 1700.0, 4.0).flutter(9.0, 24.0, 0.8).swell()),
        (0.04, 0.6, noise(0.6).band(900.0, 2400.0, 2.0).swell()),
    ];
    warn_roots: BOLD, 0.3, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.7, tell(415.0)),
        (0.04, 1.0, creak(0.6, 24.0, 150.0, 480.0).drive(2.0).swell()),
        (0.2, 0.4, crackle(0.4, 10)),
    ];
    warn_water: BOLD, 0.4, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.9, tell(494.0)),
        (0.04, 1.0, bubbles(0.52, 30).swell()),
        (0.04, 0.6, noise(0.6).band(400.0, 1800.0, 2.5).swell()),
    ];
    warn_toll: BOLD, 0.4, Cut(MELLOW, WHOLE) => [
        (0.0, 0.9, tell(622.0)),
        (0.02, 1.0, ring(BELL, 311.0, 1.3).reversed().cropped(0.65).fade(0.02, 0.04)),
    ];
    warn_rocks: BOLD, 0.4 => [
        (0.0, 0.8, tell(330.0)),
        (0.04, 1.0, rubble(0.55, 34).swell()),
        (0.04, 0.7, noise(0.6).band(220.0, 420.0, 2.0).flutter(14.0, 24.0, 0.7).swell()),
    ];
    warn_chain: BOLD, 0.3 => [
        (0.0, 0.9, tell(659.0)),
        (0.04, 0.7, chain(0.5, 18).swell()),
        (0.04, 1.0, noise(0.6).band(600.0, 1600.0, 3.0).flutter(6.0, 15.0, 1.0).swell()),
    ];
    warn_soul: BOLD, 0.5, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.9, tell(698.0)),
        (0.04, 0.8, throat(0.6, 330.0, 494.0).vowel(OO, AH).swell()),
        (0.04, 0.6, throat(0.6, 349.0, 523.0).vowel(OO, EH).swell()),
    ];
    warn_wine: BOLD, 0.3, Cut(MELLOW, WHOLE) => [
        (0.0, 0.9, tell(440.0)),
        (0.04, 1.0, run("a3 c4 d4 f4 g4 a4 c5", 0.075, bubble).drive(2.0).swell()),
        (0.04, 0.5, noise(0.6).band(350.0, 1100.0, 5.0).swell()),
    ];
    warn_steam: BOLD, 0.3, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.9, tell(554.0)),
        (0.04, 0.8, hiss(0.6, 1500.0, 4200.0).swell()),
        (0.04, 0.4, sine(0.6, 1100.0, 2100.0).flutter(18.0, 42.0, 0.5).swell()),
    ];
    warn_chalk: BOLD, 0.3, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.9, tell(784.0)),
        (0.04, 1.0, creak(0.6, 170.0, 620.0, 1500.0).flutter(7.0, 11.0, 0.8).swell()),
        (0.04, 0.4, hiss(0.6, 2400.0, 3400.0).flutter(7.0, 11.0, 0.9).swell()),
    ];
    warn_snuff: BOLD, 0.3, Cut(MELLOW, WHOLE) => [
        (0.0, 0.9, tell(392.0)),
        (0.04, 1.0, noise(0.6).vowel(OO, EH).swell()),
        (0.04, 0.6, flame(0.6, 2400.0, 800.0).flutter(7.0, 18.0, 0.95).swell()),
    ];
    warn_beam: BOLD, 0.3, Cut(MELLOW, WHOLE) => [
        (0.0, 0.9, tell(831.0)),
        (0.04, 0.5, creak(0.3, 30.0, 60.0, 1100.0).hump()),
        (0.04, 0.8, saw(0.6, 415.0, 440.0).band(800.0, 2600.0, 4.0).swell()),
    ];
    warn_tallow: BOLD, 0.3, Cut(MELLOW, WHOLE) => [
        (0.0, 0.9, tell(349.0)),
        (0.04, 1.0, scatter(0.52, 16, 260.0, 700.0, plop).swell()),
        (0.04, 0.5, hiss(0.6, 1200.0, 3400.0).flutter(11.0, 26.0, 0.7).swell()),
    ];
    warn_shadow: BOLD, 0.4, Cut(MELLOW, WHOLE) => [
        (0.0, 0.9, tell(311.0)),
        (0.04, 1.0, noise(0.6).vowel(OO, AH).flutter(8.0, 20.0, 0.6).swell()),
        (0.04, 0.7, throat(0.6, 78.0, 110.0).vowel(OO, OH).swell()),
    ];
    warn_cast: PLAIN, 0.3, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, tell(880.0)),
        (0.04, 0.5, noise(0.3).band(900.0, 2800.0, 6.0).swell()),
    ];
    chant: PLAIN, 0.7, Cut(MELLOW, WHOLE) => [
        (0.0, 1.0, throat(0.6, 220.0, 222.0).vowel(OH, AH).hump()),
        (0.12, 0.7, throat(0.5, 330.0, 332.0).vowel(OO, OH).hump()),
    ];
    trap_click: BOLD, 0.5 => [
        (0.0, 1.0, ring(IRON, 960.0, 0.07)),
        (0.07, 1.0, ring(WOOD, 520.0, 0.1)),
        (0.09, 0.5, string(147.0, 0.4, 0.05, 0.05)),
    ];
}
