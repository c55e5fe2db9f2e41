//! The beds. What has a pitch is in the key of the place's music, and no bed's length divides its piece's.

use super::bed::Bed;
use crate::{signal::*, sources::*};

fn rats(seconds: f32) -> Signal {
    let talk = scatter(seconds * 0.4, 3, 2300.0, 3100.0, squeak);
    mix([(0.0, 1.0, scurry(seconds).hump()), (seconds * 0.5, 0.3, talk)])
}

fn far_bell(note: &str, seconds: f32) -> Signal {
    ring(BELL, hertz(key(note)), seconds).low(1100.0, 600.0).fade(0.02, 0.5)
}

fn whisper(seconds: f32, from: Vowel, to: Vowel) -> Signal {
    noise(seconds).vowel(from, to).flutter(5.5, 3.5, 0.85).hump()
}

/// The chapel at night: the fire, wind in the stones, crickets, an owl, a hinge and the cat.
pub fn haven() -> Vec<Signal> {
    let mut bed = Bed::new(31.0);
    bed.air(-3.0, 420.0, 1.2, 3, 0.55);
    bed.air(-9.0, 1000.0, 2.5, 2, 0.8);
    bed.strew(46, 5.0, 0.05, 0.3, |seconds| crackle(seconds, 1 + (seconds * 12.0) as u16));
    let chirp = |pitch| sine(0.11, pitch, pitch).flutter(28.0, 28.0, 1.0).hump();
    for (at, pan, notes) in
        [(2.0, 0.7, "a7 a7 a7 a7 a7"), (13.5, -0.7, "g7 g7 g7"), (22.0, 0.7, "a7 a7 a7 a7")]
    {
        bed.put(at, 4.0, pan, run(notes, 0.62, chirp));
    }
    let hoot = |seconds| sine(seconds, 450.0, 425.0).hump();
    bed.put(8.0, 9.0, -0.6, mix([(0.0, 1.0, hoot(0.4)), (0.9, 0.6, hoot(0.16)), (1.15, 0.9, hoot(0.7))]));
    bed.put(18.5, 5.0, 0.4, creak(0.7, 70.0, 150.0, 780.0).hump());
    bed.put(19.6, 2.0, 0.4, creak(0.5, 140.0, 80.0, 740.0).hump());
    let purr = |seconds, rate| creak(seconds, rate, rate * 0.9, 230.0).low(700.0, 600.0).hump();
    bed.put(
        25.5,
        4.0,
        -0.3,
        mix([(0.0, 0.7, purr(0.9, 27.0)), (0.9, 1.0, purr(1.3, 23.0)), (2.3, 0.7, purr(0.9, 27.0))]),
    );
    bed.looped(1.4, 0.3)
}

/// The chapel by morning: a breeze, the last of the fire, small birds and a wood pigeon.
pub fn haven_dawn() -> Vec<Signal> {
    let mut bed = Bed::new(30.2);
    bed.air(-3.0, 480.0, 1.4, 2, 0.5);
    bed.strew(8, 2.0, 0.05, 0.2, |seconds| crackle(seconds, 2));
    let slur = |pitch: f32| sine(0.13, pitch * 0.88, pitch * 1.06).hump();
    for (at, pan, notes) in [
        (1.0, 0.6, "e7 c#7 e7 f#7 e7"),
        (7.5, -0.6, "a6 c#7 b6 e7"),
        (16.0, 0.6, "f#7 e7 c#7 e7 a6 b6"),
        (25.5, -0.6, "a6 e7 f#7 e7"),
    ] {
        bed.put(at, 8.0, pan, run(notes, 0.17, slur));
    }
    bed.strew(6, 4.0, 2500.0, 3100.0, |pitch| sine(0.5, pitch, pitch * 0.85).flutter(13.0, 17.0, 1.0).hump());
    let coo = |(at, seconds)| (at, 1.0, sine(seconds, 450.0, 425.0).flutter(30.0, 24.0, 0.3).hump());
    for at in [10.5, 20.5] {
        bed.put(
            at,
            7.0,
            -0.3,
            mix([(0.0, 0.25), (0.35, 0.55), (1.0, 0.4), (1.7, 0.2), (1.95, 0.25)].map(coo)),
        );
    }
    mono(bed.looped(1.0, 0.2))
}

/// A wet cellar: a draught, drips, rats, and casks that settle.
pub fn mossroot() -> Vec<Signal> {
    let mut bed = Bed::new(34.0);
    bed.air(-3.0, 330.0, 1.6, 3, 0.4);
    bed.air(-11.0, 740.0, 5.0, 2, 0.8);
    bed.strew(17, 10.0, 750.0, 1700.0, bubble);
    for drop in 0..11u8 {
        bed.put(0.7 + f32::from(drop) * 34.0 / 11.0, 5.0, -0.6, bubble(659.0));
    }
    bed.put(5.0, 8.0, 0.7, rats(1.3));
    bed.put(23.5, 7.0, -0.7, rats(0.9));
    bed.put(13.0, 8.0, -0.3, creak(1.2, 22.0, 60.0, 380.0).hump());
    bed.put(29.0, 6.0, 0.4, creak(0.8, 70.0, 28.0, 450.0).hump());
    bed.looped(2.4, 0.7)
}

/// Graves that feed: roots that tighten and drink, earth that trickles, prayers, and nails on a lid.
pub fn feeding_crypt() -> Vec<Signal> {
    let mut bed = Bed::new(35.0);
    bed.air(-3.0, 277.0, 2.5, 5, 0.45);
    bed.air(-9.0, 415.0, 9.0, 2, 0.8);
    bed.strew(5, 9.0, 300.0, 520.0, |pitch| creak(1.7, pitch / 30.0, pitch / 9.0, pitch).hump());
    bed.strew(8, 8.0, 330.0, 560.0, bubble);
    for (at, pan) in [(3.0, -0.5), (20.5, 0.5)] {
        bed.put(at, 7.0, pan, run("c#4 b3 c#4 a3", 0.42, |pitch| squelch(0.3, pitch, pitch * 2.6)));
    }
    bed.put(8.5, 7.0, 0.7, mix([(0.0, 1.0, whisper(1.5, EH, OH)), (1.6, 0.8, whisper(1.9, AH, OO))]));
    bed.put(25.0, 6.0, -0.7, whisper(2.2, OH, EH));
    bed.put(15.0, 5.0, -0.4, rubble(1.3, 26).hump());
    bed.put(30.5, 7.0, 0.3, run("a5 g5 a5", 0.5, |pitch| creak(0.32, 130.0, 60.0, pitch).hump()));
    bed.looped(3.2, 0.7)
}

/// A mine still at work: the furnace's draught, far picks, a cart, steam and loose stones.
pub fn cinderhall() -> Vec<Signal> {
    let mut bed = Bed::new(32.0);
    bed.air(-2.0, 300.0, 1.0, 4, 0.35);
    bed.air(-12.0, 900.0, 1.5, 7, 0.6);
    bed.strew(14, 2.0, 0.1, 0.5, |seconds| crackle(seconds, 2 + (seconds * 8.0) as u16));
    let pick =
        |pitch| mix([(0.0, 1.0, ring(IRON, pitch, 0.16)), (0.01, 0.6, rubble(0.12, 3))]).low(2400.0, 1600.0);
    bed.put(1.0, 10.0, -0.7, run("c6 c6 b5 c6 c6", 1.13, pick));
    bed.put(3.8, 7.0, 0.7, run("g5 g5 ab5 g5", 1.37, pick));
    bed.put(19.0, 9.0, 0.5, run("eb6 d6 eb6 eb6 d6 eb6", 0.97, pick));
    let rails = scatter(3.2, 14, 300.0, 350.0, |pitch| ring(IRON, pitch, 0.14));
    bed.put(11.0, 8.0, -0.4, mix([(0.0, 1.0, rails), (0.0, 0.5, grind(3.2))]).hump());
    bed.put(16.0, 5.0, 0.6, hiss(1.8, 3000.0, 2000.0).hump());
    bed.put(28.0, 7.0, -0.5, rubble(1.2, 14).fall());
    bed.looped(2.6, 0.8)
}

/// Inside the body: a slow heart, the rush that follows each beat, and glass that ticks as it cools.
pub fn the_arteries() -> Vec<Signal> {
    const BEATS: u8 = 18;
    const SECONDS: f32 = 33.0;
    let mut bed = Bed::new(SECONDS);
    bed.air(-4.0, 262.0, 2.0, 3, 0.3);
    bed.air(-13.0, 698.0, 12.0, 2, 0.8);
    // It misses one.
    for nth in (0..BEATS).filter(|&nth| nth != 12) {
        let at = 0.4 + f32::from(nth) * SECONDS / f32::from(BEATS);
        bed.put(at, 10.0, 0.0, mix([(0.0, 1.0, beat(104.0)), (0.27, 0.75, beat(122.0))]));
        let rush = noise(1.2 + f32::from(nth) * 0.01).band(760.0, 320.0, 2.5).low(1500.0, 900.0).hump();
        bed.put(at + 0.3, 3.0, [-0.6, 0.6][usize::from(nth % 2)], rush);
    }
    bed.strew(9, 5.0, 1700.0, 3000.0, |pitch| ring(GLASS, pitch, 0.09));
    bed.put(22.3, 7.0, 0.4, creak(1.6, 90.0, 40.0, 349.0).hump());
    bed.put(8.0, 5.0, -0.6, bubbles(1.2, 12).low(800.0, 600.0).hump());
    bed.looped(1.9, 0.5)
}

/// A flooded street: water that laps, eaves that drip, a moored boat, and the bell far off.
pub fn drowned_hamlet() -> Vec<Signal> {
    let mut bed = Bed::new(36.0);
    bed.air(-5.0, 380.0, 1.0, 5, 0.5);
    bed.air(-10.0, 1300.0, 1.0, 7, 0.7);
    bed.strew(15, 8.0, 420.0, 700.0, |pitch| gush(0.7 + 300.0 / pitch, pitch, pitch * 2.2).hump());
    bed.strew(12, 7.0, 1100.0, 2100.0, bubble);
    for at in [4.0, 8.2, 12.4] {
        bed.put(at, 10.0, 0.5, far_bell("b3", 5.0));
    }
    for at in [20.0, 28.5] {
        bed.put(at, 7.0, -0.6, creak(0.9, 35.0, 95.0, 520.0 + at).hump());
        bed.put(at + 1.1, 7.0, -0.6, ring(WOOD, 220.0, 0.25));
    }
    bed.looped(2.0, 0.5)
}

/// Wholly under: the weight of the water, bubbles that rise, stone that groans, and the bell overhead.
pub fn sunken_close() -> Vec<Signal> {
    let mut bed = Bed::new(37.0);
    bed.air(-2.0, 290.0, 1.8, 4, 0.5);
    bed.air(-10.0, 415.0, 10.0, 3, 0.8);
    let rising = |pitch: f32| {
        let nth_bubble = |nth: u8| {
            let part = f32::from(nth) / 9.0;
            (part.powf(0.7) * 500.0 / pitch, 1.0 - 0.8 * part, bubble(glide(pitch, pitch * 2.4, part)))
        };
        mix((0..9).map(nth_bubble))
    };
    bed.strew(8, 10.0, 300.0, 560.0, rising);
    bed.strew(16, 4.0, 400.0, 900.0, bubble);
    for at in [9.0, 27.5] {
        bed.put(at, 7.0, -0.2, far_bell("g#4", 7.0).flutter(5.0, 3.0, 0.5));
    }
    bed.put(18.0, 7.0, 0.6, creak(2.6, 48.0, 26.0, 311.0).low(800.0, 600.0).hump());
    bed.looped(5.0, 0.8)
}

/// Her workshop: one vast flame a long way off, thick drips, a vat that simmers, and racks that swing.
pub fn hollow() -> Vec<Signal> {
    let mut bed = Bed::new(30.5);
    bed.air(-3.0, 311.0, 2.2, 5, 0.4);
    bed.air(-11.0, 466.0, 9.0, 2, 0.8);
    bed.strew(15, 10.0, 380.0, 820.0, plop);
    for (at, pan) in [(4.0, -0.6), (19.0, -0.5)] {
        bed.put(at, 6.0, pan, scatter(2.6, 11, 230.0, 420.0, bubble).hump());
    }
    for (at, pan) in [(10.0, 0.6), (25.5, 0.4)] {
        bed.put(at, 6.0, pan, creak(0.8, 30.0, 70.0, 400.0 + at).hump());
        bed.put(at + 0.7, 6.0, pan, scatter(0.9, 6, 520.0, 760.0, |pitch| ring(WOOD, pitch, 0.06)).fall());
    }
    bed.put(14.5, 5.0, 0.0, flame(2.2, 900.0, 450.0).low(1200.0, 800.0).flutter(6.0, 3.0, 0.7).hump());
    mono(bed.looped(2.8, 0.5))
}

/// The sickroom: a child's breath, which catches once, a chair that rocks, and a spoon in a glass. The
/// clock is in the music, since two would not keep time.
pub fn the_vigil() -> Vec<Signal> {
    const BREATHS: u8 = 8;
    const SECONDS: f32 = 30.4;
    let mut bed = Bed::new(SECONDS);
    bed.air(-1.0, 277.0, 2.2, 2, 0.2);
    for nth in (0..BREATHS).filter(|&nth| nth != 5) {
        let (at, more) = (0.5 + f32::from(nth) * SECONDS / f32::from(BREATHS), f32::from(nth) * 0.02);
        bed.put(at, 3.0, 0.2, noise(1.1 + more).vowel(OO, AH).low(1500.0, 1500.0).hump());
        bed.put(at + 1.3, 4.0, 0.2, noise(1.7 + more).vowel(AH, OO).low(1300.0, 800.0).hump());
    }
    // The chair stops when the breath does.
    for at in [2.0, 4.6, 7.2, 9.8, 12.4, 15.0, 17.6, 26.8, 29.4] {
        bed.put(at, 7.0, -0.5, creak(0.5, 34.0, 75.0, 370.0).hump());
        bed.put(at + 1.2, 4.0, -0.5, creak(0.4, 70.0, 36.0, 330.0).hump());
    }
    bed.put(24.9, 9.0, 0.5, run("c#7 c#7 c#7 c#7", 0.21, |pitch| ring(GLASS, pitch, 0.2)));
    mono(bed.looped(2.2, 0.4))
}
