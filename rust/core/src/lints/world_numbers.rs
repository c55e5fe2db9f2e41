//! What seed codes and the daily descent need of each world.

use alloc::format;

use crate::{content::*, progression::Day};

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    for (id, world) in content.worlds.iter() {
        let twin = content.worlds.iter().find(|&(other, def)| other != id && def.number == world.number);
        if let Some((twin, _)) = twin {
            let cause = format!(
                "world.{twin} has it too, and a seed code must mean one world: give the newer one a number that no \
                 world has had"
            );
            found.push((id.into(), "number".into(), cause));
        }
        if world.daily_from.as_deref().is_some_and(|date| Day::parse(date).is_none()) {
            let cause = "must be a date from 1970 to 2148, year first, such as \"2027-03-01\"";
            found.push((id.into(), "daily_from".into(), cause.into()));
        }
    }
}
