//! Named random streams, all derived from the run's one seed.

use rand_core::{Rng as _, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Map,
    Spawn,
    Ai,
    Combat,
    Loot,
    Charm,
    Proc,
    Craft,
}

impl Stream {
    pub const ALL: [Self; 8] =
        [Self::Map, Self::Spawn, Self::Ai, Self::Combat, Self::Loot, Self::Charm, Self::Proc, Self::Craft];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Spawn => "spawn",
            Self::Ai => "ai",
            Self::Combat => "combat",
            Self::Loot => "loot",
            Self::Charm => "charm",
            Self::Proc => "proc",
            Self::Craft => "craft",
        }
    }
}

/// One floor of one run: what every stream is derived from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct FloorSeed {
    pub seed: u64,
    /// From 1, boss floors counted.
    pub depth: u8,
    /// Which of the two ways down led here.
    pub way: u8,
}

impl FloorSeed {
    pub fn stream(self, stream: Stream) -> Rng {
        self.keyed(stream, &[])
    }

    /// A generator of its own for one source (a room, a slot), so other sources cannot move it.
    pub fn keyed(self, stream: Stream, key: &[u32]) -> Rng {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&self.seed.to_le_bytes()).update(stream.name().as_bytes());
        hasher.update(&[0, self.depth, self.way]);
        for part in key {
            hasher.update(&part.to_le_bytes());
        }
        let digest = hasher.finalize();
        Rng(Pcg32::from_seed(*digest.as_bytes().first_chunk().expect("a digest is 32 bytes")))
    }
}

/// Bounded draws are written here, since `rand`'s change between its versions.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A forged generator may not have, and could then stick at zero, where a bounded draw would never return.
    pub fn has_full_period(&self) -> bool {
        // Any shorter period is a power of two, and so divides half of the full one.
        let mut halfway = self.0.clone();
        halfway.advance(1 << 63);
        halfway != self.0
    }

    /// A new generator seeded from this one.
    pub fn fork(&mut self) -> Self {
        Self(Pcg32::from_rng(&mut self.0))
    }

    /// Uniform in `0..bound`, by multiplying and rejecting the uneven remainder. A bound of 0 gives 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.bits()) * u64::from(bound);
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// Uniform in `low..=high`; `low` if the range is empty.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(1) as u32) as i32
    }

    /// Certain outcomes draw nothing.
    pub fn chance(&mut self, percent: i32) -> bool {
        percent >= 100 || (percent > 0 && (self.below(100) as i32) < percent)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    pub fn weighted<T>(&mut self, items: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let total = items.clone().map(|(_, weight)| weight).sum();
        landing(items, self.below(total))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// The item that `roll` lands on, with the weights laid end to end.
pub fn landing<T>(items: impl Iterator<Item = (T, u32)>, mut roll: u32) -> Option<T> {
    for (item, weight) in items {
        if roll < weight {
            return Some(item);
        }
        roll -= weight;
    }
    None
}
