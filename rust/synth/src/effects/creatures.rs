//! Waking, suffering and dying, in the voices that monsters share.

use super::*;
use crate::{signal::*, sources::*};

effects! {
    wake: PLAIN, 0.5, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, throat(0.3, 105.0, 170.0).vowel(OO, AH).hump()),
        (0.0, 0.3, rubble(0.15, 4)),
    ];
    wake_small: FAINT, 0.4 => [
        (0.0, 1.0, scatter(0.18, 3, 1700.0, 2400.0, |pitch| sine(0.06, pitch, pitch * 1.4).hump())),
        (0.0, 0.4, crackle(0.2, 8)),
    ];
    wake_spirit: PLAIN, 0.9 => [
        (0.0, 1.0, noise(0.5).vowel(OO, AH).hump()),
        (0.05, 0.6, throat(0.45, 220.0, 294.0).vowel(OO, OH).hump()),
    ];
    death: PLAIN, 0.5, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.9, throat(0.28, 210.0, 80.0).vowel(AH, OO).fall()),
        (0.12, 1.0, thud(0.16, 170.0)),
        (0.14, 0.5, rubble(0.2, 6)),
    ];
    death_small: PLAIN, 0.3 => [
        (0.0, 0.7, saw(0.16, 1500.0, 520.0).band(2400.0, 1000.0, 2.0).fall()),
        (0.03, 1.0, thud(0.08, 280.0)),
    ];
    death_wet: PLAIN, 0.4, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, noise(0.24).band(1900.0, 350.0, 4.0).flutter(50.0, 25.0, 0.7).fall()),
        (0.03, 0.5, bubbles(0.25, 7)),
    ];
    death_hard: PLAIN, 0.6 => [
        (0.0, 1.0, rubble(0.45, 18).fall()),
        (0.0, 0.6, ring(IRON, 340.0, 0.35)),
        (0.16, 0.6, thud(0.16, 160.0)),
    ];
    death_spirit: PLAIN, 1.0, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, throat(0.55, 560.0, 240.0).vowel(EH, OO).hump()),
        (0.1, 0.4, whoosh(0.5, 1400.0, 4500.0)),
    ];
    boss_roar: BOLD, 1.5, Cut(BRIGHT, WHOLE) => [
        (0.0, 0.8, thud(0.5, 110.0)),
        (0.1, 1.0, roar(1.5, 98.0, 66.0)),
        (0.0, 0.5, ring(BELL, 147.0, 2.2)),
        (0.5, 0.25, rubble(1.1, 20)),
    ];
    boss_rage: BOLD, 1.2, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, roar(1.1, 85.0, 165.0)),
        (0.0, 0.7, thud(0.3, 130.0)),
        (0.1, 0.4, whoosh(0.9, 600.0, 3200.0)),
    ];
    boss_death: BOLD, 1.8, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, thud(0.4, 140.0)),
        (0.05, 0.9, roar(1.3, 175.0, 48.0)),
        (0.25, 0.7, scatter(0.75, 4, 120.0, 220.0, |pitch| thud(0.25, pitch))),
        (1.1, 1.0, noise(1.1).low(3500.0, 250.0).fall().drive(2.0)),
        (1.1, 0.6, ring(BELL, 220.0, 2.0)),
    ];
    burn: FAINT, 0.3 => [(0.0, 1.0, flame(0.3, 900.0, 3400.0).hump()), (0.1, 0.6, crackle(0.25, 7))];
    poison: FAINT, 0.4 => [
        (0.0, 1.0, bubbles(0.24, 6)),
        (0.0, 0.4, saw(0.3, 311.0, 277.0).low(900.0, 500.0).hump()),
    ];
    stun: FAINT, 0.5, Cut(BRIGHT, WHOLE) => [
        (0.0, 1.0, chimes("e6 bb5 e6 bb5", 0.06, 0.2)),
        (0.0, 0.6, ring(WOOD, 700.0, 0.08)),
    ];
    bind: FAINT, 0.3 => [
        (0.0, 1.0, creak(0.2, 140.0, 45.0, 760.0).hump()),
        (0.14, 0.6, ring(WOOD, 400.0, 0.07)),
    ];
    hex: FAINT, 0.6, Cut(MELLOW, WHOLE) => [
        (0.0, 1.0, sine(0.35, 660.0, 440.0).hump()),
        (0.0, 0.8, sine(0.35, 698.0, 415.0).hump()),
    ];
    boon: FAINT, 0.5 => [(0.0, 1.0, chimes("a5 e6", 0.05, 0.3)), (0.0, 0.4, whoosh(0.2, 1200.0, 3600.0))];
}
