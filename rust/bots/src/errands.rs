//! What to do when there is nothing to fight: loot, explore, and at last take the stairs.

use hollowdeep_core::{
    floor::{bit, span},
    geom::Vec2,
    item::Loot,
    run::{Command, View},
};

use crate::{
    Mind,
    dice::{Dice, Roll},
    habits::{Habits, Style},
    navigation::{Care, Goals, Hazards, Navigator, Range, open_row, passages},
};

/// How many steps out of its way a bot goes for loot before it explores.
const DETOUR: usize = 10;
/// Once the stairs are found, a dark corner is not worth more steps than this.
const CURIOSITY: usize = 24;
/// It does not go back more rows than this for a bargain.
const HAGGLING: i32 = 24;
/// A search of a sealed room tries each direction this long.
const PATROL_TICKS: u32 = 75;

pub enum Errand {
    Walk(Vec2),
    Do(Command),
}

#[derive(Debug)]
pub struct Errands {
    habits: Habits,
    /// For each row, the cells with something to take or a room to enter. Filled afresh for each decision.
    marked: Vec<Goals>,
    /// The last search failed, so a quick look is likely to spare the next. It changes no answer.
    found_nothing: bool,
}

impl Errands {
    pub fn new(habits: Habits) -> Self {
        Self { habits, marked: Vec::new(), found_nothing: false }
    }

    pub fn next(&mut self, view: View, navigator: &mut Navigator, mind: &Mind) -> Errand {
        if view.is_sealed() {
            return Errand::Walk(patrol(view, navigator, mind.dice));
        }
        let bargain = view.prop_at_hand().and_then(|prop| mind.bargain(view, &prop));
        if let Some(command) = bargain.filter(|&command| view.allows(command).is_ok()) {
            return Errand::Do(command);
        }
        self.mark_loot(view, mind);
        let hazards = Hazards::of(view);
        let goals = |row: i32| {
            let unknown = |row| !view.known().row(row);
            let edge = unknown(row - 1) | unknown(row + 1) | unknown(row) << 1 | unknown(row) >> 1;
            let doors = view.known_row(row, |cells| cells.hidden());
            let (frontier, marked) = (open_row(view, row) & edge, self.marked[row as usize]);
            if frontier | doors | marked.plain | marked.prized == 0 {
                return Goals::default();
            }
            let harmless = !hazards.terrain(view, row);
            let passages = if frontier == 0 { 0 } else { frontier & passages(view, row) };
            Goals {
                plain: (frontier | marked.plain) & harmless,
                prized: (passages | marked.prized) & harmless | doors,
            }
        };
        let range =
            Range { plain: if view.stairs().is_some() { CURIOSITY } else { usize::MAX }, detour: DETOUR };
        let hurries = self.habits.style == Style::Run && view.stairs().is_some();
        let is_hopeless = hurries || self.found_nothing && !range.may_hold(view, goals);
        let cares: &[Care] = if is_hopeless { &[] } else { &[Care::Wary, Care::Bold] };
        let point = navigator.toward(view, cares, range, goals);
        self.found_nothing = point.is_none();
        if let Some(point) = point {
            return Errand::Walk(point);
        }
        if let Some(way) = mind.way_down(view) {
            return Errand::Do(Command::Descend(way));
        }
        let to_stairs = view.stairs().and_then(|stairs| navigator.toward_cell(view, stairs));
        Errand::Walk(to_stairs.unwrap_or_else(|| patrol(view, navigator, mind.dice)))
    }

    fn mark_loot(&mut self, view: View, mind: &Mind) {
        self.marked.clear();
        self.marked.resize(view.size().1 as usize, Goals::default());
        let here = view.body().cell;
        let props = view.props().filter(|prop| {
            let def = &view.content()[prop.def];
            !prop.spent
                && def.is_used_by_touch()
                && if def.choices.is_empty() {
                    def.conditions.is_empty()
                } else {
                    (prop.cell.row - here.row).abs() <= HAGGLING && mind.bargain(view, prop).is_some()
                }
        });
        props.for_each(|prop| self.marked[prop.cell.row as usize].prized |= bit(prop.cell.col));
        view.unvisited().for_each(|cell| self.marked[cell.row as usize].prized |= bit(cell.col));
        let can_take = |loot: &Loot| match loot {
            Loot::Item(item) => {
                self.habits.tidies || view.hero().has_room_for(view.content().rules(), item.thing)
            }
            _ => true,
        };
        for pickup in view.pickups().filter(|pickup| !pickup.shy && can_take(&pickup.loot)) {
            let (cell, is_small) =
                (pickup.at.cell(), matches!(pickup.loot, Loot::Coin(_) | Loot::Material(_)));
            let goals = &mut self.marked[cell.row as usize];
            *if is_small { &mut goals.plain } else { &mut goals.prized } |= bit(cell.col);
        }
    }
}

/// Heads for one corner after another of what can be reached, to find a foe that is out of sight.
fn patrol(view: View, navigator: &mut Navigator, dice: Dice) -> Vec2 {
    let (here, corner) = (view.body().cell, dice.roll(Roll::Patrol, view.tick() / PATROL_TICKS, 4));
    let (is_east, is_south) = (corner & 1 != 0, corner & 2 != 0);
    let beyond = |cols: i32, rows: i32| {
        move |row: i32| {
            let far_rows = if is_south { row >= here.row + rows } else { row <= here.row - rows };
            let far_cols = if is_east { !span(0, here.col + cols - 1) } else { span(0, here.col - cols) };
            Goals { plain: if far_rows { open_row(view, row) & far_cols } else { 0 }, prized: 0 }
        }
    };
    let legs = [(2, 2), (1, 1), (0, 1), (1, 0)];
    let point = legs
        .into_iter()
        .find_map(|(cols, rows)| navigator.toward(view, &[Care::Wary], Range::ANY, beyond(cols, rows)));
    point.unwrap_or(view.body().at)
}
