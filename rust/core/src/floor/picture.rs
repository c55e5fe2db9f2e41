//! A floor as readable text, for designers and goldens.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use super::Floor;
use crate::geom::Cell;

/// Its glyphs with `m` for a monster, `M` an elite, `*` a prop and `!` a trap; then what each is.
impl fmt::Display for Floor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut marks: Vec<(Cell, char, String)> = Vec::new();
        let with = |label: &str, id: Option<&dyn fmt::Display>| {
            id.map(|id| format!(" {label} {id}")).unwrap_or_default()
        };
        for prop in &self.props {
            let (gives, sets) = (prop.gives.as_ref().map(|id| id as _), prop.sets.as_ref().map(|id| id as _));
            let glyph = if self.grid.is_open(prop.cell) { '*' } else { 'o' };
            marks.push((
                prop.cell,
                glyph,
                format!("{}{}{}", prop.def, with("gives", gives), with("sets", sets)),
            ));
        }
        marks.extend(self.traps.iter().map(|trap| (trap.cell, '!', format!("{}", trap.def))));
        for spawn in &self.spawns {
            let (elite, sets) =
                (spawn.elite.as_ref().map(|id| id as _), spawn.sets.as_ref().map(|id| id as _));
            let glyph = if elite.is_some() { 'M' } else { 'm' };
            marks.push((
                spawn.cell,
                glyph,
                format!("{}{}{}", spawn.monster, with("elite", elite), with("sets", sets)),
            ));
        }
        marks.sort();
        let (omen, reward) = (self.omen.as_ref().map(|id| id as _), self.reward.as_ref().map(|id| id as _));
        writeln!(f, "rooms {}{}{}", self.rooms.len(), with("omen", omen), with("reward", reward))?;
        for row in 0..self.grid.rows() {
            let here = || marks.iter().filter(|mark| mark.0.row == row);
            let glyph = |col| {
                here().find(|mark| mark.0.col == col).map_or(self.glyph(Cell::new(col, row)), |mark| mark.1)
            };
            f.write_str(&(0..self.grid.cols()).map(glyph).collect::<String>())?;
            for room in self.rooms.iter().filter(|room| room.rect.corner.row == row) {
                match room.encounter {
                    Some(encounter) => write!(f, " [encounter {encounter}]")?,
                    None => write!(f, " [{}]", room.def)?,
                }
            }
            here().try_for_each(|mark| write!(f, " {};", mark.2))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
