//! The hero's feet, three takes on each ground. `take` is near 1, and scales pitches and lengths, which
//! also gives each take noise of its own.

use super::*;
use crate::{signal::*, sources::*};

/// A heel, and then the toe.
fn boot(pitch: f32, take: f32) -> Signal {
    let fall =
        |pitch: f32| noise(0.07 * take).band(pitch * 1.4, pitch * 0.8, 2.0).low(pitch * 3.0, pitch).fall();
    mix([(0.0, 1.0, fall(pitch * take)), (0.045 / take, 0.45, fall(pitch * take * 1.4))])
}

fn moss(take: f32) -> Signal {
    mix([(0.0, 1.0, boot(400.0, take).fade(0.012, 0.01)), (0.01, 0.25, whoosh(0.1 * take, 1500.0, 900.0))])
}

fn earth(take: f32) -> Signal {
    let bones = scatter(0.08 * take, 3, 900.0, 1500.0, |pitch| ring(WOOD, pitch, 0.02));
    mix([(0.0, 1.0, boot(320.0, take)), (0.02, 0.4, bones)])
}

fn grit(take: f32) -> Signal {
    mix([
        (0.0, 0.8, boot(480.0, take)),
        (0.0, 1.0, scatter(0.1 * take, 16, 800.0, 2000.0, |pitch| snap(0.004 + 12.0 / pitch, pitch))),
    ])
}

fn glass(take: f32) -> Signal {
    mix([(0.0, 1.0, boot(560.0, take)), (0.0, 0.55, ring(IRON, 880.0 * take, 0.2))])
}

fn cobble(take: f32) -> Signal {
    mix([
        (0.0, 1.0, boot(520.0, take)),
        (0.0, 0.9, ring(WOOD, 620.0 * take, 0.04)),
        (0.02, 0.7, snap(0.16 * take, 2300.0).flutter(70.0, 45.0, 0.7)),
    ])
}

fn sunken(take: f32) -> Signal {
    let push = noise(0.2 * take).band(520.0, 280.0, 3.0).low(900.0, 500.0).hump();
    mix([(0.0, 1.0, boot(290.0, take)), (0.0, 0.6, push), (0.1 * take, 0.25, bubble(430.0 * take))])
}

/// Old wax, which gives a little and squeaks.
fn wax(take: f32) -> Signal {
    mix([(0.0, 1.0, boot(370.0, take)), (0.03, 0.4, creak(0.08 * take, 170.0, 300.0, 820.0 * take).hump())])
}

fn boards(take: f32) -> Signal {
    mix([
        (0.0, 0.7, boot(430.0, take)),
        (0.0, 1.0, ring(WOOD, 245.0 * take, 0.11)),
        (0.06, 0.25, creak(0.12 * take, 60.0, 120.0, 540.0 * take).hump()),
    ])
}

/// The foot sinks, and peels away.
fn tallow(take: f32) -> Signal {
    mix([
        (0.0, 1.0, plop(290.0 * take)),
        (0.05, 0.6, creak(0.15 * take, 80.0, 260.0, 620.0 * take).swell()),
        (0.05 + 0.14 * take, 0.5, plop(640.0 * take)),
    ])
}

fn water(take: f32) -> Signal {
    mix([(0.0, 1.0, gush(0.25 * take, 700.0 * take, 2100.0).hump()), (0.0, 0.5, bubble(300.0 * take))])
}

fn mire(take: f32) -> Signal {
    mix([
        (0.0, 0.7, boot(300.0, take)),
        (0.02, 1.0, squelch(0.17 * take, 380.0, 1250.0 * take)),
        (0.16 * take, 0.4, bubble(340.0 * take)),
    ])
}

fn embers(take: f32) -> Signal {
    mix([
        (0.0, 0.7, boot(440.0, take)),
        (0.0, 1.0, crackle(0.17 * take, 11).low(3600.0, 3600.0)),
        (0.03, 0.35, hiss(0.2 * take, 4200.0, 3000.0).hump()),
    ])
}

effects! {
    step_moss_1: FAINT, 0.2, Cut(MELLOW, 0.15) => [(0.0, 1.0, moss(0.88))];
    step_moss_2: FAINT, 0.2, Cut(MELLOW, 0.15) => [(0.0, 1.0, moss(1.0))];
    step_moss_3: FAINT, 0.2, Cut(MELLOW, 0.15) => [(0.0, 1.0, moss(1.15))];
    step_earth_1: FAINT, 0.2, Cut(MELLOW, 0.16) => [(0.0, 1.0, earth(0.88))];
    step_earth_2: FAINT, 0.2, Cut(MELLOW, 0.16) => [(0.0, 1.0, earth(1.0))];
    step_earth_3: FAINT, 0.2, Cut(MELLOW, 0.16) => [(0.0, 1.0, earth(1.15))];
    step_grit_1: FAINT, 0.2, Cut(MELLOW, 0.15) => [(0.0, 1.0, grit(0.88))];
    step_grit_2: FAINT, 0.2, Cut(MELLOW, 0.15) => [(0.0, 1.0, grit(1.0))];
    step_grit_3: FAINT, 0.2, Cut(MELLOW, 0.15) => [(0.0, 1.0, grit(1.15))];
    step_glass_1: FAINT, 0.2, Cut(MELLOW, 0.18) => [(0.0, 1.0, glass(0.88))];
    step_glass_2: FAINT, 0.2, Cut(MELLOW, 0.18) => [(0.0, 1.0, glass(1.0))];
    step_glass_3: FAINT, 0.2, Cut(MELLOW, 0.18) => [(0.0, 1.0, glass(1.15))];
    step_cobble_1: FAINT, 0.2, Cut(MELLOW, 0.16) => [(0.0, 1.0, cobble(0.88))];
    step_cobble_2: FAINT, 0.2, Cut(MELLOW, 0.16) => [(0.0, 1.0, cobble(1.0))];
    step_cobble_3: FAINT, 0.2, Cut(MELLOW, 0.16) => [(0.0, 1.0, cobble(1.15))];
    step_sunken_1: FAINT, 0.2, Cut(DULL, 0.26) => [(0.0, 1.0, sunken(0.88))];
    step_sunken_2: FAINT, 0.2, Cut(DULL, 0.26) => [(0.0, 1.0, sunken(1.0))];
    step_sunken_3: FAINT, 0.2, Cut(DULL, 0.26) => [(0.0, 1.0, sunken(1.15))];
    step_wax_1: FAINT, 0.2, Cut(DULL, 0.16) => [(0.0, 1.0, wax(0.88))];
    step_wax_2: FAINT, 0.2, Cut(DULL, 0.16) => [(0.0, 1.0, wax(1.0))];
    step_wax_3: FAINT, 0.2, Cut(DULL, 0.16) => [(0.0, 1.0, wax(1.15))];
    step_boards_1: FAINT, 0.2, Cut(DULL, 0.22) => [(0.0, 1.0, boards(0.88))];
    step_boards_2: FAINT, 0.2, Cut(DULL, 0.22) => [(0.0, 1.0, boards(1.0))];
    step_boards_3: FAINT, 0.2, Cut(DULL, 0.22) => [(0.0, 1.0, boards(1.15))];
    step_water_1: FAINT, 0.2, Cut(MELLOW, 0.28) => [(0.0, 1.0, water(0.88))];
    step_water_2: FAINT, 0.2, Cut(MELLOW, 0.28) => [(0.0, 1.0, water(1.0))];
    step_water_3: FAINT, 0.2, Cut(MELLOW, 0.28) => [(0.0, 1.0, water(1.15))];
    step_mire_1: FAINT, 0.2, Cut(DULL, 0.26) => [(0.0, 1.0, mire(0.88))];
    step_mire_2: FAINT, 0.2, Cut(DULL, 0.26) => [(0.0, 1.0, mire(1.0))];
    step_mire_3: FAINT, 0.2, Cut(DULL, 0.26) => [(0.0, 1.0, mire(1.15))];
    step_tallow_1: FAINT, 0.2, Cut(DULL, 0.3) => [(0.0, 1.0, tallow(0.88))];
    step_tallow_2: FAINT, 0.2, Cut(DULL, 0.3) => [(0.0, 1.0, tallow(1.0))];
    step_tallow_3: FAINT, 0.2, Cut(DULL, 0.3) => [(0.0, 1.0, tallow(1.15))];
    step_embers_1: FAINT, 0.2, Cut(BRIGHT, 0.22) => [(0.0, 1.0, embers(0.88))];
    step_embers_2: FAINT, 0.2, Cut(BRIGHT, 0.22) => [(0.0, 1.0, embers(1.0))];
    step_embers_3: FAINT, 0.2, Cut(BRIGHT, 0.22) => [(0.0, 1.0, embers(1.15))];
}
