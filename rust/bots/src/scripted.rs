//! `band`, a decent person, and the scripted players that differ from it by a habit.

use hollowdeep_core::{
    content::percent_of,
    geom::Vec2,
    run::{Command, Steer, View},
};

use crate::{
    Bot, Head, Mind, actions, bag,
    dice::Dice,
    errands::{Errand, Errands},
    footwork::{self, BEAT, Wish},
    habits::{Habits, Style},
    navigation::Navigator,
    schools,
    senses::{Senses, is_walking},
    temperament::Temperament,
};

/// With nothing about, it checks its way on entering a cell, and at least this often.
const STROLL_TICKS: u32 = 8 * BEAT as u32;

/// Explores every floor, manages its bag, notices a threat after 200 ms, and takes its second-best
/// option one decision in ten.
pub struct ScriptedBot {
    habits: Habits,
    mind: Mind,
    temperament: Temperament,
    senses: Senses,
    navigator: Navigator,
    errands: Errands,
}

/// Keeps the thumb where it was.
pub(crate) fn carry_on(view: View) -> Command {
    Command::Step(if is_walking(view) { steer(view.hero().steer) } else { Steer::STAND })
}

/// Just over full tilt, so that rounding never slows the hero.
pub(crate) fn steer(heading: Vec2) -> Steer {
    Steer((heading.x / 9) as i8, (heading.y / 9) as i8)
}

impl ScriptedBot {
    /// The player called `band`, whom the game is tuned on.
    pub fn band(seed: u64) -> Self {
        Self::with(Habits::BAND, Mind::new(Head::Plain, seed), seed)
    }

    /// The hands called `steady`, or with no footwork for the schools `flatfoot`, under any head.
    pub fn steady(mind: Mind, follows_school: bool, seed: u64) -> Self {
        Self::with(Habits { follows_school, ..Habits::STEADY }, mind, seed)
    }

    pub(crate) fn with(habits: Habits, mind: Mind, seed: u64) -> Self {
        let Habits { reaction, slips_one_in, .. } = habits;
        Self {
            habits,
            mind,
            temperament: Temperament { dice: Dice(seed), reaction, slips_one_in },
            senses: Senses::default(),
            navigator: Navigator::default(),
            errands: Errands::new(habits),
        }
    }

    fn is_time_to_think(&self, view: View) -> bool {
        let tick = view.tick();
        tick.is_multiple_of(BEAT as u32)
            || view.strikes().iter().any(|strike| strike.began + self.temperament.reaction == tick)
    }

    /// Whether the hero is in mid-stride across a cell, with nothing in sight to think about.
    fn is_strolling(&self, view: View) -> bool {
        let (body, content) = (view.body(), view.content());
        // Slow ground shortens the last stride, so the look back goes by the longest that it could have been.
        let dry_pace = body.derived.pace.max(content[view.class()].speed.per_tick());
        let longest = percent_of(dry_pace, 100 + content.rules().brisk.0);
        let behind = body.at - body.stride.direction().unwrap_or_default().times(longest * BEAT);
        self.senses.foes.is_empty()
            && self.senses.threats.is_empty()
            && !body.stride.within(Vec2::ZERO, body.derived.pace * 3 / 4)
            && behind.cell() == body.cell
            && !view.tick().is_multiple_of(STROLL_TICKS)
    }

    #[inline(never)]
    fn think(&mut self, view: View) -> Command {
        let allowed = |command: Option<Command>| command.filter(|&command| view.allows(command).is_ok());
        self.senses.take_in(view, &self.temperament);
        if self.is_strolling(view) {
            return carry_on(view);
        }
        let footwork =
            schools::of(view).filter(|_| self.habits.follows_school && self.habits.style == Style::Fight);
        let tidy = || allowed(if self.habits.tidies { bag::tidy(view, &self.mind) } else { None });
        let tap = || allowed(schools::pick_target(view, &self.senses, footwork));
        if let Some(chore) = allowed(actions::heal(view)).or_else(tidy).or_else(tap) {
            return chore;
        }
        let fight = self.habits.style.plan(view, &self.senses, &mut self.navigator);
        let adapted =
            |plain| footwork.map_or(plain, |footwork| schools::adapt(view, &self.senses, footwork, plain));
        let wish = match fight.map(adapted) {
            Some(wish) if self.habits.uses_ability => actions::turn_to_dash(view, &self.senses, wish),
            Some(wish) => wish,
            None => match self.errands.next(view, &mut self.navigator, &self.mind) {
                Errand::Walk(point) => Wish::to(view, point),
                Errand::Do(command) => return command,
            },
        };
        let step = footwork::step(view, &self.senses, wish, &self.temperament);
        let action = actions::ability(view, &self.senses, step)
            .filter(|_| self.habits.uses_ability)
            .or_else(|| actions::consumable(view, &self.senses, step));
        allowed(action).unwrap_or(Command::Step(steer(step.heading)))
    }
}

impl Bot for ScriptedBot {
    fn name(&self) -> &'static str {
        self.habits.name
    }

    fn version(&self) -> u32 {
        self.habits.version.wrapping_add(self.mind.version())
    }

    fn choose(&mut self, view: View) -> Command {
        if !view.hero().offer.is_empty() {
            return self.mind.answer_offer(view);
        }
        if self.is_time_to_think(view) { self.think(view) } else { carry_on(view) }
    }
}
