//! A reel's columns under an arithmetic coder. Most are short or noisy, and deflate left them a fifth larger.

use serde::{Deserialize, Serialize};

use crate::{
    Result,
    columns::Columns,
    ensure,
    film::MOST_REEL_BYTES,
    odds::{CHANCE_BITS, Odds},
};

/// Before each column come two bytes of its number's rise and four of its length, each byte guessed as a column
/// of its own.
const HEAD_BYTES: usize = 6;
const FIRST_HEAD_COLUMN: u32 = 1 << 16;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Squeezed {
    /// With their heads.
    pub unpacked_bytes: u32,
    bytes: Vec<u8>,
}

/// The numbers that the bits so far could be stored as, less the bytes on which both ends have agreed.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that stands for a 1.
    fn split(&self, chance: u32) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> CHANCE_BITS) as u32
    }

    fn narrow(&mut self, split: u32, bit: bool, mut agreed: impl FnMut(u8)) {
        (self.low, self.high) = if bit { (self.low, split) } else { (split + 1, self.high) };
        while self.low >> 24 == self.high >> 24 {
            agreed((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
    }
}

impl Squeezed {
    pub fn of(columns: &Columns) -> Self {
        let unpacked_bytes = columns.values().map(|bytes| HEAD_BYTES + bytes.len()).sum();
        let (mut odds, mut interval, mut bytes) = (Odds::new(unpacked_bytes), Interval::WHOLE, Vec::new());
        let mut write = |column: u32, mut byte: u8| {
            odds.byte(column, |chance| {
                byte = byte.rotate_left(1);
                let bit = byte & 1 == 1;
                interval.narrow(interval.split(chance), bit, |agreed| bytes.push(agreed));
                bit
            });
        };
        let mut last = 0;
        for (&column, plain) in columns {
            let head = (column - last).to_be_bytes().into_iter().chain((plain.len() as u32).to_be_bytes());
            (FIRST_HEAD_COLUMN..).zip(head).for_each(|(place, byte)| write(place, byte));
            plain.iter().for_each(|&byte| write(column.into(), byte));
            last = column;
        }
        bytes.extend(interval.low.to_be_bytes());
        Self { unpacked_bytes: unpacked_bytes as u32, bytes }
    }

    pub fn open(&self) -> Result<Columns> {
        let mut left = self.unpacked_bytes as usize;
        ensure(left <= MOST_REEL_BYTES, "it does not unpack")?;
        let (mut odds, mut interval, mut stored) = (Odds::new(left), Interval::WHOLE, self.bytes.iter());
        let mut number = stored.by_ref().take(4).fold(0, |number, &byte| number << 8 | u32::from(byte));
        let mut read = |column: u32| {
            let mut has_run_out = false;
            let byte = odds.byte(column, |chance| {
                let split = interval.split(chance);
                let bit = number <= split;
                interval.narrow(split, bit, |_| match stored.next() {
                    Some(&byte) => number = number << 8 | u32::from(byte),
                    None => (has_run_out, number) = (true, number << 8),
                });
                bit
            });
            ensure(!has_run_out, "it does not unpack").map(|()| byte)
        };
        let (mut columns, mut column) = (Columns::new(), 0_u16);
        while left > 0 {
            let mut head = [0; HEAD_BYTES];
            for (place, byte) in (FIRST_HEAD_COLUMN..).zip(&mut head) {
                *byte = read(place)?;
            }
            let [high, low, length @ ..] = head;
            let length = u32::from_be_bytes(length) as usize;
            ensure(left >= HEAD_BYTES && length <= left - HEAD_BYTES, "it does not unpack")?;
            left -= HEAD_BYTES + length;
            column = column.wrapping_add(u16::from_be_bytes([high, low]));
            columns.insert(column, (0..length).map(|_| read(column.into())).collect::<Result<_>>()?);
        }
        Ok(columns)
    }
}
