//! Guesses each bit of a reel from the bytes before it, as Mahoney's lpaq does. The guesses are part of the
//! stored form, so every number here is whole and none may change.

use std::sync::LazyLock;

/// A chance is so many parts of `1 << CHANCE_BITS`.
pub const CHANCE_BITS: u32 = 12;
/// Each guess looks back over so many bytes of one column. One more looks at the last byte of any column.
const LOOKS_BACK: [u32; 3] = [0, 1, 4];
const GUESSES: usize = LOOKS_BACK.len() + 1;
/// Logits are in 256ths, and no larger than this.
const MOST_LOGIT: i32 = 2047;
/// A tally is an average of the bits that it has seen, and then of about the last so many.
const MEMORY: i32 = 30;
/// A guess that is out by no more than this teaches nothing, which saves time.
const NEAR_ENOUGH: i32 = 4;
/// The chances at logits of -8, -7.5 and so on to 8.
const CURVE: [i32; 33] = [
    1, 2, 3, 6, 10, 16, 27, 45, 73, 120, 194, 310, 488, 747, 1101, 1546, 2047, 2549, 2994, 3348, 3607, 3785,
    3901, 3975, 4022, 4050, 4068, 4079, 4085, 4089, 4092, 4093, 4094,
];

static LOGITS: LazyLock<[i16; 1 << CHANCE_BITS]> = LazyLock::new(|| {
    let mut logit = -MOST_LOGIT;
    std::array::from_fn(|chance| {
        while logit < MOST_LOGIT && chance_of(logit) < chance as i32 {
            logit += 1;
        }
        logit as i16
    })
});

fn chance_of(logit: i32) -> i32 {
    let logit = logit.clamp(-MOST_LOGIT, MOST_LOGIT) + 2048;
    let (step, part) = (logit as usize / 128, logit % 128);
    (CURVE[step] * (128 - part) + CURVE[step + 1] * part + 64) / 128
}

/// How often a bit has been 1 in one context.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// From an even chance, in 65,536ths.
    lean: i16,
    seen: u8,
}

impl Tally {
    fn logit(self, logits: &[i16; 1 << CHANCE_BITS]) -> i32 {
        logits[(i32::from(self.lean) + 0x8000) as usize >> 4].into()
    }

    fn add(&mut self, bit: bool) {
        let (lean, goal) = (i32::from(self.lean), if bit { 0x7fff } else { -0x8000 });
        self.lean = (lean + (goal - lean) * 2 / (2 * i32::from(self.seen) + 3)) as i16;
        self.seen += u8::from(i32::from(self.seen) < MEMORY);
    }
}

/// One context's tallies for half a byte, by the bits so far.
#[derive(Clone, Copy, Default)]
struct Row {
    /// More of its hash, which tells it from another context that had its place.
    owner: u32,
    tallies: [Tally; 15],
}

pub struct Odds {
    rows: Vec<Row>,
    /// In 65,536ths, by which guesses have anything to go on.
    weights: [[i32; GUESSES]; 1 << GUESSES],
    /// The latest is lowest.
    history: u64,
}

impl Odds {
    /// For a reel of so many bytes.
    pub fn new(bytes: usize) -> Self {
        let rows = (2 * bytes).clamp(1 << 10, 1 << 15).next_power_of_two();
        Self { rows: vec![Row::default(); rows], weights: [[20_000; GUESSES]; _], history: 0 }
    }

    /// Goes through a byte from its top. `code` is given the chance of a 1, and returns the bit.
    pub fn byte(&mut self, column: u32, mut code: impl FnMut(u32) -> bool) -> u8 {
        let (logits, mut byte) = (&*LOGITS, 1);
        for _half in 0..2 {
            let (rows, mut half) = (self.claim_rows(column, byte), 1);
            while half < 16 {
                let (mut guesses, mut informed) = ([0; GUESSES], 0);
                for (guess, &row) in guesses.iter_mut().zip(&rows) {
                    let tally = self.rows[row].tallies[half - 1];
                    (*guess, informed) = (tally.logit(logits), informed << 1 | usize::from(tally.seen > 0));
                }
                let weights = &mut self.weights[informed];
                let mixed: i32 =
                    guesses.iter().zip(&*weights).map(|(guess, weight)| (guess * weight) >> 16).sum();
                let chance = chance_of(mixed);
                let bit = code(chance as u32);
                let error = (i32::from(bit) << CHANCE_BITS) - chance;
                if error.abs() > NEAR_ENOUGH {
                    for ((weight, guess), &row) in weights.iter_mut().zip(&guesses).zip(&rows) {
                        *weight = (*weight + ((guess * error + 1024) >> 11)).clamp(-(1 << 19), 1 << 19);
                        self.rows[row].tallies[half - 1].add(bit);
                    }
                }
                (half, byte) = (half << 1 | usize::from(bit), byte << 1 | u64::from(bit));
            }
        }
        self.history = self.history << 8 | (byte & 0xff);
        byte as u8
    }

    fn claim_rows(&mut self, column: u32, bits_so_far: u64) -> [usize; GUESSES] {
        let mix = |hash: u64, more: u64| (hash.rotate_left(29) ^ more).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut places = [0; GUESSES];
        for (guess, claimed) in places.iter_mut().enumerate() {
            let (column, bytes) = LOOKS_BACK.get(guess).map_or((0, 1), |&bytes| (column, bytes));
            let context = mix(0, u64::from(column) << 16 | bits_so_far << 8 | guess as u64);
            let hash = mix(context, self.history & ((1 << (8 * bytes)) - 1));
            let (place, owner) = ((hash >> 48) as usize & (self.rows.len() - 1), (hash >> 16) as u32);
            if self.rows[place].owner != owner {
                self.rows[place] = Row { owner, ..Row::default() };
            }
            *claimed = place;
        }
        places
    }
}
