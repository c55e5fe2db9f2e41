//! Dice with no state: the same seed, purpose and key always roll the same.

#[derive(Debug, Clone, Copy)]
pub struct Dice(pub u64);

/// Keeps rolls that share a key apart.
#[derive(Debug, Clone, Copy)]
pub enum Roll {
    Whim,
    Heading,
    Slip,
    Stand,
    Patrol,
    Card,
    Slot,
}

impl Dice {
    /// From 0 to one less than `sides`.
    pub fn roll(self, purpose: Roll, key: u32, sides: u32) -> u32 {
        let mixed = mix(mix(self.0) ^ ((purpose as u64) << 32 | u64::from(key)));
        (((mixed >> 32) * u64::from(sides)) >> 32) as u32
    }
}

/// SplitMix64's output function.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
