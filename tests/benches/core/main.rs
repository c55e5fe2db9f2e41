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

/// With arguments, only the parts that they name.
fn main() {
    let parts: [(&str, fn()); 4] = [
        ("ticks", speed::ticks),
        ("cores", speed::cores),
        ("floors", speed::floors),
        ("scaling", scaling::all),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let Some(unknown) = wanted.iter().find(|arg| parts.iter().all(|(name, _)| name != arg)) {
        eprintln!("there is no part `{unknown}`; there are: {}", parts.map(|(name, _)| name).join(", "));
        std::process::exit(2);
    }
    println!("| Measure | Reach | Measured | Verdict |\n|---|---|---|---|");
    for (_, part) in
        parts.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|arg| arg == name))
    {
        part();
    }
}
