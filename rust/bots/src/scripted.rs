//! `band`, a decent person, and the scripted players that differ from it by a habit.

use hollowdeep_core::{
    content::percent_of,
    geom::Vec2,
    run::{Command, Steer, View},
};

use crate::{
    Bot, Head, actions, bag,
    dice::Dice,
    errands::{self, Errand, Errands},
    footwork::{self, BEAT, Wish},
    habits::Habits,
    navigation::Navigator,
    senses::{Senses, is_walking},
    temperament::Temperament,
};

/// With nothing about, it checks its way on entering a cell, and at least this often.
const STROLL_TICKS: u32 = 8 * BEAT as u32;

/// Explores every floor, manages its bag, notices a threat after 200 ms, and takes its second-best
/// option one decision in ten.
pub struct ScriptedBot {
    habits: Habits,
    head: Head,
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
        Self::with(Habits::BAND, Head::Plain, seed)
    }

    pub(crate) fn with(habits: Habits, head: Head, seed: u64) -> Self {
        let Habits { reaction, slips_one_in, .. } = habits;
        Self {
            habits,
            head,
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
        let at_shrine = || errands::should_drink_at_shrine(view).then_some(Command::Flask);
        let tidy = || allowed(if self.habits.tidies { bag::tidy(view) } else { None });
        if let Some(chore) = allowed(actions::heal(view).or_else(at_shrine)).or_else(tidy) {
            return chore;
        }
        let wish = match self.habits.style.plan(view, &self.senses, &mut self.navigator) {
            Some(wish) if self.habits.uses_ability => actions::turn_to_dash(view, &self.senses, wish),
            Some(wish) => wish,
            None => match self.errands.next(view, &mut self.navigator, &self.temperament) {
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
        self.habits.version
    }

    fn choose(&mut self, view: View) -> Command {
        if !view.hero().offer.is_empty() {
            return self.head.answer_offer(view, &self.temperament);
        }
        if self.is_time_to_think(view) { self.think(view) } else { carry_on(view) }
    }
}
