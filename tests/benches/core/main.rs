//! The measures of docs/performance.md that need no engine. They read the wall clock, so the machine must be idle.

mod scaling;
mod speed;

use std::{hint::black_box, time::Instant};

/// The least of `repeats` timings, in seconds, since other work can only add to one.
fn seconds<T>(repeats: u32, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed().as_secs_f64()
    };
    (0..repeats).map(time).fold(f64::INFINITY, f64::min)
}

fn row(measure: &str, reach: &str, measured: &str, is_met: bool) {
    println!("| {measure} | {reach} | {measured} | {} |", if is_met { "Met" } else { "Missed" });
}

fn main() {
    println!("| Measure | Reach | Measured | Verdict |\n|---|---|---|---|");
    speed::ticks();
    speed::cores();
    speed::floors();
    scaling::all();
}
