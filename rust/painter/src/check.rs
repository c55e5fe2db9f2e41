//! Loads the content as an edit would leave it, and finds the cells that each fault is about.

use hollowdeep_core::content::{Content, Fault};
use serde::Serialize;

use crate::{Drawing, Edit, Folder, PaintError};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub text: String,
    /// Whether it is a fault of the edited drawing. Others can hide those that are.
    pub is_own: bool,
    /// Columns and rows, from 0.
    pub cells: Vec<[i64; 2]>,
}

impl Folder {
    /// Every fault that the game would find if the edit were saved, the drawing's own first.
    pub fn check(&self, edit: &Edit) -> Result<Vec<Finding>, PaintError> {
        let mut files = self.changes(edit)?;
        for file in &self.files {
            files.entry(file.name.clone()).or_insert_with(|| file.text.clone());
        }
        let faults = Content::load(&Vec::from_iter(files)).err().map(|faults| faults.0).unwrap_or_default();
        let mut findings: Vec<_> = faults.iter().map(|fault| finding(&edit.drawing, fault)).collect();
        findings.sort_by_key(|finding| !finding.is_own);
        Ok(findings)
    }
}

fn finding(drawing: &Drawing, fault: &Fault) -> Finding {
    let path = format!("{}.", fault.field);
    let Some(field) = path.strip_prefix(&format!("{}.", drawing.key())) else {
        return Finding { text: fault.to_string(), is_own: false, cells: Vec::new() };
    };
    let field = field.trim_end_matches('.');
    let (place, cells) = match (fault.cell(), index_in(field, "rows")) {
        // Its cause names the cell.
        (Some(cell), _) => (String::new(), vec![[cell.col.into(), cell.row.into()]]),
        (None, Some(row)) => (format!("row {}: ", row + 1), cells_of(drawing, field)),
        _ if field.is_empty() || field == "rows" => (format!("{}: ", drawing.id), Vec::new()),
        _ => (format!("{field}: "), cells_of(drawing, field)),
    };
    Finding { text: place + &fault.cause, is_own: true, cells }
}

fn cells_of(drawing: &Drawing, field: &str) -> Vec<[i64; 2]> {
    let row = index_in(field, "rows");
    let room = index_in(field, "rooms").and_then(|index| drawing.rooms.get(index));
    let letter = field.strip_prefix("legend.").and_then(|rest| rest.split('.').next());
    let mut cells = Vec::new();
    for (y, text) in drawing.rows.iter().enumerate() {
        for (x, glyph) in text.chars().enumerate() {
            let cell = [x as i64, y as i64];
            let in_room = room.is_some_and(|room| {
                (0..2).all(|axis| (0..room.size[axis]).contains(&cell[axis].saturating_sub(room.at[axis])))
            });
            let is_gate = field == "gate" && glyph == '+';
            if row == Some(y) || in_room || is_gate || letter == Some(&glyph.to_string()) {
                cells.push(cell);
            }
        }
    }
    cells
}

/// The 3 of `rows[3]`.
fn index_in(field: &str, list: &str) -> Option<usize> {
    field.strip_prefix(list)?.strip_prefix('[')?.split(']').next()?.parse().ok()
}
