//! A reel's bytes, sorted by the node that they belong to, so that like lies with like when it is packed.

use std::collections::BTreeMap;

use crate::{FilmError, Result, layout::Node};

/// By `COLUMNS_A_NODE` times a node's number, plus the lane.
pub type Columns = BTreeMap<u16, Vec<u8>>;

const COLUMNS_A_NODE: usize = 3;

#[derive(Clone, Copy)]
pub enum Lane {
    Main,
    Second,
    Third,
}

fn column(node: &Node, lane: Lane) -> usize {
    node.number * COLUMNS_A_NODE + lane as usize
}

pub struct ColumnWriter(Vec<Vec<u8>>);

impl ColumnWriter {
    pub fn new(layout: &Node) -> Self {
        Self(vec![Vec::new(); layout.count() * COLUMNS_A_NODE])
    }

    pub fn bytes(&mut self, node: &Node, lane: Lane, bytes: &[u8]) {
        self.0[column(node, lane)].extend(bytes);
    }

    pub fn count(&mut self, node: &Node, lane: Lane, count: u64) {
        leb128::write::unsigned(&mut self.0[column(node, lane)], count).expect("a Vec takes any bytes");
    }

    pub fn signed(&mut self, node: &Node, lane: Lane, number: i64) {
        leb128::write::signed(&mut self.0[column(node, lane)], number).expect("a Vec takes any bytes");
    }

    /// All that has been written since the last time.
    pub fn take(&mut self) -> Columns {
        let written = (0..).zip(&mut self.0).filter(|(_, bytes)| !bytes.is_empty());
        written.map(|(column, bytes)| (column, std::mem::take(bytes))).collect()
    }
}

/// Each column with how far it has been read.
pub struct ColumnReader(Vec<(Vec<u8>, usize)>);

const RAN_OUT: FilmError = FilmError::Damaged("a column ends too soon");

impl ColumnReader {
    pub fn new(layout: &Node, mut columns: Columns) -> Self {
        let all = (0..layout.count() * COLUMNS_A_NODE).map(|column| columns.remove(&(column as u16)));
        Self(all.map(|bytes| (bytes.unwrap_or_default(), 0)).collect())
    }

    pub fn bytes(&mut self, node: &Node, lane: Lane, count: usize) -> Result<&[u8]> {
        let (bytes, read) = &mut self.0[column(node, lane)];
        let taken = bytes[*read..].get(..count).ok_or(RAN_OUT)?;
        *read += count;
        Ok(taken)
    }

    pub fn count(&mut self, node: &Node, lane: Lane) -> Result<u64> {
        self.read(node, lane, |rest| leb128::read::unsigned(rest).ok())
    }

    /// A count that must be at most `most`.
    pub fn index(&mut self, node: &Node, lane: Lane, most: usize) -> Result<usize> {
        let count = self.count(node, lane)?;
        if count <= most as u64 {
            Ok(count as usize)
        } else {
            Err(FilmError::Damaged("a count is out of range"))
        }
    }

    pub fn signed(&mut self, node: &Node, lane: Lane) -> Result<i64> {
        self.read(node, lane, |rest| leb128::read::signed(rest).ok())
    }

    fn read<T>(&mut self, node: &Node, lane: Lane, number: fn(&mut &[u8]) -> Option<T>) -> Result<T> {
        let (bytes, read) = &mut self.0[column(node, lane)];
        let mut rest = &bytes[*read..];
        let number = number(&mut rest).ok_or(RAN_OUT)?;
        *read = bytes.len() - rest.len();
        Ok(number)
    }
}
