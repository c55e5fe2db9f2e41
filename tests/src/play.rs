//! A run under a test's thumb: commands go in, and events are kept.

use hollowdeep_core::{
    geom::{Cell, PIXEL},
    run::*,
};

use crate::{cheats, id};

pub const EAST: Steer = Steer(100, 0);
pub const WEST: Steer = Steer(-100, 0);
pub const NORTH: Steer = Steer(0, -100);
pub const SOUTH: Steer = Steer(0, 100);

/// The ticks at which events that match a pattern came.
#[macro_export]
macro_rules! ticks {
    ($play:expr, $($pattern:tt)+) => {
        $play.log.iter().filter(|(_, event)| matches!(*event, $($pattern)+)).map(|(tick, _)| *tick).collect::<Vec<u32>>()
    };
}

pub struct Play {
    pub run: Run,
    /// Every event so far, with its tick.
    pub log: Vec<(u32, Event)>,
}

impl Play {
    pub fn new(run: Run) -> Self {
        Self { log: run.events().iter().map(|&event| (0, event)).collect(), run }
    }

    /// Besides carrying it out, checks that every body is clear of walls and that a save would be faithful.
    #[track_caller]
    pub fn press(&mut self, command: Command) -> &mut Self {
        if let Err(refusal) = self.run.apply(command) {
            panic!("{command:?} was refused at tick {}: {refusal}", self.state().tick);
        }
        let state = self.run.state();
        self.log.extend(self.run.events().iter().map(|&event| (state.tick, event)));
        assert!(state.actors.iter().all(|actor| state.floor.grid.fits(actor.at)), "a body is in a wall");
        assert!(cheats::resumed(&self.run).state() == state, "resuming after {command:?} changes the run");
        self
    }

    #[track_caller]
    pub fn refused(&mut self, command: Command) -> Refusal {
        let before = self.run.hash();
        let refusal = self.run.apply(command).expect_err("the command should be refused");
        assert_eq!(self.run.hash(), before);
        refusal
    }

    /// Stops early if the run ends or a charm is offered.
    #[track_caller]
    pub fn hold(&mut self, steer: Steer, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.run.allows(Command::Step(steer)).is_ok() {
                self.press(Command::Step(steer));
            }
        }
        self
    }

    #[track_caller]
    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(Steer::STAND, ticks)
    }

    /// Steers straight at the middle of a cell.
    #[track_caller]
    pub fn walk_to(&mut self, col: i32, row: i32) -> &mut Self {
        let goal = Cell::new(col, row).centre();
        for _ in 0..400 {
            if self.body().at.within(goal, 2 * PIXEL) {
                return self;
            }
            self.press(Command::Step(Steer::along(goal - self.body().at)));
        }
        panic!("the hero got no nearer to {col}, {row} than {:?}", self.body().cell);
    }

    /// Stands until `done` holds.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&State) -> bool) -> &mut Self {
        for _ in 0..400 {
            if done(self.state()) {
                return self;
            }
            self.press(Command::Step(Steer::STAND));
        }
        panic!("it never happened");
    }

    /// Uses the ability, charged or not.
    #[track_caller]
    pub fn ability(&mut self) -> &mut Self {
        let full = self.run.view().charge().1;
        self.tamper(|state| (state.hero.charge, state.hero.busy_until) = (full, 0)).press(Command::Ability)
    }

    pub fn charm(&mut self, charm: &str) -> &mut Self {
        self.tamper(|state| state.hero.charms.push(id(charm)))
    }

    pub fn charm_at(&mut self, charm: &str, rank: u8) -> &mut Self {
        self.tamper(|state| state.hero.charms.extend((0..rank).map(|_| id(charm))))
    }

    /// Stands until every foe in play is on its feet.
    #[track_caller]
    pub fn rouse(&mut self) -> &mut Self {
        self.until(|state| {
            state.actors.iter().all(|actor| !matches!(actor.doing, Doing::Asleep | Doing::Rising { .. }))
        })
    }

    pub fn wax(&self) -> u32 {
        self.state().candle.wax
    }

    /// The hurts of each monster and ally in play.
    pub fn hurts_of_foes(&self) -> Vec<Vec<i32>> {
        self.state().actors[1..].iter().map(|foe| self.hurts(foe.uid)).collect()
    }

    pub fn tamper(&mut self, change: impl FnOnce(&mut State)) -> &mut Self {
        self.run.tamper(change);
        self
    }

    pub fn state(&self) -> &State {
        self.run.state()
    }

    pub fn hero(&self) -> &Hero {
        &self.state().hero
    }

    pub fn body(&self) -> &Actor {
        &self.state().actors[0]
    }

    /// The monsters and allies in play, from 0. Those seen together enter in reading order.
    #[track_caller]
    pub fn foe(&self, nth: usize) -> &Actor {
        &self.state().actors[nth + 1]
    }

    /// The amount of each hurt that an actor has taken.
    pub fn hurts(&self, uid: Uid) -> Vec<i32> {
        let hurt = |(_, event): &(u32, Event)| match *event {
            Event::Hurt { actor, amount, .. } if actor == uid => Some(amount),
            _ => None,
        };
        self.log.iter().filter_map(hurt).collect()
    }
}
