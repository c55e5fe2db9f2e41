//! The goldens that `build.rs` packs into the library.

use std::sync::Arc;

use hollowdeep_core::{
    content::Content,
    run::{Command, Run},
};

use crate::GoldenRun;

/// Deflated pairs of a name and a text, each ended by a zero. A run's first line is its hashes.
const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shipped"));

pub struct Shipped {
    content: Arc<Content>,
    pub runs: Vec<ShippedRun>,
}

pub struct ShippedRun {
    pub run: GoldenRun,
    /// Of the state on reaching each floor, and at the end.
    pub hashes: Vec<String>,
}

impl Shipped {
    pub fn unpack() -> Result<Self, String> {
        let bytes = miniz_oxide::inflate::decompress_to_vec(PACKED).map_err(|error| error.to_string())?;
        let text = String::from_utf8(bytes).map_err(|error| error.to_string())?;
        let parts: Vec<_> = text.split_terminator('\0').collect();
        let (mut files, mut runs) = (Vec::new(), Vec::new());
        for &[name, text] in parts.as_chunks().0 {
            if name.ends_with(".toml") {
                files.push((name.to_owned(), text.to_owned()));
            } else {
                runs.push(ShippedRun::parse(name, text).ok_or_else(|| format!("{name} is not a run"))?);
            }
        }
        let content = Content::load(&files).map_err(|faults| faults.to_string())?;
        Ok(Self { content: Arc::new(content), runs })
    }

    /// Gives the ticks played, or where the first run parted from its hashes. Before each command `goes_on`
    /// is told the share that is done.
    pub fn replay(&self, mut goes_on: impl FnMut(f32) -> bool) -> Result<u32, String> {
        let all: usize = self.runs.iter().map(|shipped| shipped.run.commands.len()).sum();
        let (mut done, mut ticks) = (0, 0);
        for ShippedRun { run: golden, hashes } in &self.runs {
            let (mut run, mut hashes) = (golden.start(&self.content), hashes.iter());
            let fault = |what: &str, run: &Run| {
                format!(
                    "{} {what} on floor {}, tick {}",
                    golden.name(),
                    run.view().depth(),
                    run.view().tick()
                )
            };
            let mut compare = |run: &Run| match hashes.next() {
                Some(hash) if *hash == run.hash().to_string() => Ok(()),
                _ => Err(fault("has another state", run)),
            };
            compare(&run)?;
            for &command in &golden.commands {
                if !goes_on(done as f32 / all as f32) {
                    return Err("stopped".into());
                }
                done += 1;
                if run.apply(command).is_err() {
                    return Err(fault("refused a command", &run));
                }
                if matches!(command, Command::Descend(_)) {
                    compare(&run)?;
                }
            }
            compare(&run)?;
            ticks += run.view().tick();
        }
        if ticks == 0 { Err("this build holds no golden".into()) } else { Ok(ticks) }
    }
}

impl ShippedRun {
    fn parse(name: &str, text: &str) -> Option<Self> {
        let (hashes, commands) = text.split_once('\n')?;
        let hashes = hashes.split_whitespace().map(String::from).collect();
        Some(Self { run: GoldenRun::parse(name, commands)?, hashes })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use hollowdeep_core::run::Steer;

    use super::*;

    fn fault_after(spoil: impl FnOnce(&mut Vec<ShippedRun>)) -> String {
        let mut shipped = Shipped::unpack().unwrap();
        shipped.runs.truncate(1);
        spoil(&mut shipped.runs);
        shipped.replay(|_| true).unwrap_err()
    }

    #[test]
    fn every_world_and_class_is_shipped_small_and_replays() {
        let shipped = Shipped::unpack().unwrap();
        let worlds: BTreeSet<_> = shipped.runs.iter().map(|each| each.run.world).collect();
        let classes: BTreeSet<_> = shipped.runs.iter().map(|each| each.run.class).collect();
        assert_eq!(worlds, shipped.content.worlds.ids().collect());
        assert_eq!(classes.len(), shipped.content.classes.ids().count().min(worlds.len()));
        assert!(PACKED.len() < 150_000, "{} bytes", PACKED.len());
        assert!(shipped.replay(|_| true).unwrap() > 10_000);
    }

    #[test]
    fn a_run_that_goes_another_way_is_caught() {
        let wrong_end = fault_after(|runs| *runs[0].hashes.last_mut().unwrap() = "0".into());
        assert!(wrong_end.contains("has another state"), "{wrong_end}");
        let late = fault_after(|runs| runs[0].run.commands.insert(0, Command::Step(Steer(0, 0))));
        assert!(late.contains(" on floor "), "{late}");
        let refused = fault_after(|runs| runs[0].run.commands.insert(0, Command::Descend(0)));
        assert!(refused.ends_with("refused a command on floor 1, tick 0"), "{refused}");
        assert_eq!(fault_after(Vec::clear), "this build holds no golden");
    }

    #[test]
    fn it_stops_when_told_to() {
        let mut asked = 0;
        let stopped = Shipped::unpack().unwrap().replay(|_| {
            asked += 1;
            asked < 5
        });
        assert_eq!((stopped, asked), (Err("stopped".into()), 5));
    }
}
