//! `planner`: rolls candidate moves forward in worlds sampled from what it knows.

use hollowdeep_core::{
    geom::Vec2,
    run::{Blame, Command, Event, Run, Side, Steer, Uid, View},
};

use crate::{
    Bot, Head, Mind, ScriptedBot,
    footwork::BEAT,
    habits::Habits,
    scripted::{carry_on, steer},
};

/// Of the search, which changes apart from the script.
const VERSION: u32 = 1;
/// Ticks that a rollout lasts: enough for most wind-ups to land.
const HORIZON: u32 = 36;
/// How long a candidate move is held before the script takes over again.
const HOLDS: [u32; 2] = [6, 15];
/// Worlds sampled for a hard decision at the usual budget.
const WORLDS: u64 = 5;

// Scores, in hundredths of a point of health.
const POINT: i64 = 100;
const DEATH: i64 = 100 * POINT;
/// For a point of a foe's health, as it would be on a floor that adds none.
const A_POINT_DEALT: i64 = 15;
/// For a tick of wax.
const A_TICK_OF_WAX: i64 = 3;
/// The script's own move is kept unless another is this much better.
const LOYALTY: i64 = POINT;

/// Follows a script, and searches when the script is about to be hurt. It keeps no plan between decisions.
pub struct Planner {
    name: &'static str,
    seed: u64,
    script: ScriptedBot,
    worlds: u64,
    rollout_ticks: u64,
}

/// A steer, and the ticks for which it is held.
type Move = (Steer, u32);

impl Planner {
    /// The usual one, one with four times its budget, and one on `band`'s script instead of `careful`'s.
    pub const NAMES: [&str; 3] = ["planner", "planner_4x", "planner_on_band"];

    pub fn named(name: &str, head: Head, seed: u64) -> Option<Self> {
        let place = Self::NAMES.iter().position(|known| *known == name)?;
        let (habits, budget) = [(Habits::CAREFUL, 1), (Habits::CAREFUL, 4), (Habits::BAND, 1)][place];
        let script = ScriptedBot::with(habits, Mind::new(head, seed), seed);
        Some(Self { name: Self::NAMES[place], seed, script, worlds: WORLDS * budget, rollout_ticks: 0 })
    }

    /// Ticks imagined so far.
    pub fn rollout_ticks(&self) -> u64 {
        self.rollout_ticks
    }

    /// How it ends, and whether the hero took harm that a step might have avoided.
    fn roll_out(&mut self, world: &Run, (held, hold): Move) -> (Run, bool) {
        let (mut run, start, mut was_struck) = (world.clone(), world.view().tick(), false);
        // Commands that take no time count too, so that this ends whatever the script does.
        for _ in 0..2 * HORIZON {
            let elapsed = run.view().tick() - start;
            if elapsed >= HORIZON || run.ending().is_some() {
                break;
            }
            let command = if elapsed < hold { Command::Step(held) } else { self.script.choose(run.view()) };
            if matches!(command, Command::Descend(_)) {
                break;
            }
            let Ok(events) = run.apply(command) else { break };
            was_struck |= events.iter().any(is_avoidable_harm);
        }
        self.rollout_ticks += u64::from(run.view().tick() - start);
        (run, was_struck)
    }

    fn search(&mut self, view: View, scripted: Steer) -> Steer {
        let key = self.seed.rotate_left(32) ^ u64::from(view.tick()) << 8;
        let own = (scripted, BEAT as u32);
        let first = view.imagine(key);
        let (after, was_struck) = self.roll_out(&first, own);
        if !was_struck || vigour(after.view()) >= vigour(view) {
            return scripted;
        }
        let mut worlds = vec![first];
        worlds.extend((1..self.worlds).map(|nth| view.imagine(key ^ nth)));
        let steers = (0..8).map(|eighth| steer(Vec2::RIGHT.turned(eighth * 45))).chain([Steer::STAND]);
        let others = steers.flat_map(|held| HOLDS.map(|hold| ((held, hold), 0)));
        let scored = others.chain([(own, LOYALTY)]).map(|(option, bonus)| {
            let scores = worlds.iter().map(|world| bonus + score(self.roll_out(world, option).0.view()));
            (scores.sum::<i64>(), option.0)
        });
        scored.max_by_key(|&(score, _)| score).map_or(scripted, |(_, held)| held)
    }
}

/// No step escapes the dark, or a status that is already borne.
fn is_avoidable_harm(event: &Event) -> bool {
    matches!(event, Event::Hurt { actor: Uid::HERO, by, .. } if !matches!(by, Blame::Dark(_) | Blame::Status(_)))
}

/// Health, counting what the flask still holds.
fn vigour(view: View) -> i64 {
    let (body, heals) = (view.body(), view.content().rules().flask_heals.0);
    let flask = i64::from(view.flask().0 * body.full_health * heals) * POINT / 100;
    i64::from(body.health + body.shield) * POINT + flask - i64::from(body.health <= 0) * DEATH
}

fn score(view: View) -> i64 {
    let foes = view.figures().filter(|figure| figure.side == Side::Monster);
    let left: i64 = foes.map(|foe| i64::from(foe.health)).sum();
    vigour(view) + i64::from(view.candle().wax) * A_TICK_OF_WAX
        - left * A_POINT_DEALT * 100 / i64::from(view.floor_def().health.0.max(1))
}

fn is_in_danger(view: View) -> bool {
    view.strikes().iter().any(|strike| strike.source.side != Side::Hero)
        || view.shots().any(|shot| shot.source.side != Side::Hero)
        || view.figures().any(|figure| figure.side == Side::Monster)
}

impl Bot for Planner {
    fn name(&self) -> &'static str {
        self.name
    }

    fn version(&self) -> u32 {
        self.script.version().wrapping_add(VERSION)
    }

    fn choose(&mut self, view: View) -> Command {
        match self.script.choose(view) {
            Command::Step(_) if !view.tick().is_multiple_of(BEAT as u32) => carry_on(view),
            Command::Step(scripted) if is_in_danger(view) => Command::Step(self.search(view, scripted)),
            command => command,
        }
    }
}
