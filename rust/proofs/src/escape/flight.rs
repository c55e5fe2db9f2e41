//! Getting clear on foot: a quick estimate that ranks cases, and the real thing.

use hollowdeep_core::{
    floor::Grid,
    geom::Vec2,
    run::{Command, Event, HurtKind, Run, Steer, Strike, Uid},
};

const HEADINGS: i32 = 24;
/// The estimate gives up on a walk after this many ticks.
const HOPELESS: i32 = 60;
/// Ticks after which a walk of two legs may turn.
const TURNS: [u32; 5] = [3, 6, 10, 15, 22];

pub fn headings() -> impl Iterator<Item = Vec2> + Clone {
    (0..HEADINGS).map(|nth| Vec2::RIGHT.turned(nth * 360 / HEADINGS))
}

/// How long the first copy must wait for a straight walk on dry floor to clear them all; at most `most`.
pub fn estimate(grid: &Grid, strikes: &[Strike], mut at: Vec2, stride: Vec2, most: i32) -> i32 {
    let mut needed = 0;
    for tick in 1..HOPELESS {
        let Some(over) = strikes.iter().find(|strike| strike.area.covers(at, 0)) else { return needed };
        needed = needed.max(tick - (over.lands - strikes[0].lands) as i32);
        if needed >= most {
            break;
        }
        at = grid.walk(at, stride);
    }
    most
}

/// The least [`estimate`] over `strides`, or any that is no more than `enough`.
/// The stride that gave it is moved to the front, since it is likely to serve the next case too.
pub fn quickest(grid: &Grid, strikes: &[Strike], at: Vec2, strides: &mut [Vec2], enough: i32) -> i32 {
    let mut least = HOPELESS;
    for nth in 0..strides.len() {
        let needed = estimate(grid, strikes, at, strides[nth], least);
        if needed < least {
            least = needed;
            strides[..=nth].rotate_right(1);
        }
        if least <= enough {
            break;
        }
    }
    least
}

/// A run in which a telegraph has just been laid.
#[derive(Clone)]
pub struct Flight<'a> {
    run: Run,
    laid: &'a [Strike],
}

impl<'a> Flight<'a> {
    pub fn new(run: Run, laid: &'a [Strike]) -> Self {
        Self { run, laid }
    }

    fn pending(&self) -> impl Iterator<Item = &Strike> {
        let last = self.laid[self.laid.len() - 1].uid;
        self.run.state().strikes.iter().filter(move |strike| strike.uid <= last)
    }

    /// One tick. `None` if the hero is hit, by the drawn shape or in fact.
    fn step(&mut self, heading: Vec2) -> Option<()> {
        self.run.apply(Command::Step(Steer::along(heading))).ok()?;
        let (events, at) = (self.run.events(), self.run.view().body().at);
        let is_hurt =
            |event: &Event| matches!(event, Event::Hurt { actor: Uid::HERO, kind: HurtKind::Blow, .. });
        let hits = |event: &Event| match *event {
            Event::Landed { attack, area, .. } if attack == self.laid[0].attack => {
                // A charge must be left before it sets off, however far away it begins.
                let is_under = |strike: &Strike| strike.rush.is_some() && strike.area.covers(at, 0);
                area.covers(at, 0) || self.pending().any(is_under) || events.iter().any(is_hurt)
            }
            Event::Touched { attack, at: struck, .. } => attack == self.laid[0].attack && struck == at,
            _ => false,
        };
        (!events.iter().any(hits)).then_some(())
    }

    fn hold(mut self, heading: Vec2, ticks: u32) -> Option<Self> {
        (0..ticks).try_for_each(|_| self.step(heading)).map(|()| self)
    }

    /// Walks while any copy is over the hero, and stands otherwise, until the last has landed.
    fn flee(&self, heading: Vec2) -> Option<()> {
        let mut flight = self.clone();
        while flight.pending().next().is_some() {
            let at = flight.run.view().body().at;
            let is_under = flight.pending().any(|strike| strike.area.covers(at, 0));
            flight.step(if is_under { heading } else { Vec2::ZERO })?;
        }
        Some(())
    }

    /// Whether the hero, after standing for `margin` ticks, can get clear by a walk of one leg or two.
    pub fn escapes(self, margin: u32, likeliest: Vec2) -> bool {
        let Some(start) = self.hold(Vec2::ZERO, margin) else { return false };
        let flees = |from: &Self| headings().any(|heading| from.flee(heading).is_some());
        let turns = |first, ticks| start.clone().hold(first, ticks).is_some_and(|turn| flees(&turn));
        start.flee(likeliest).is_some()
            || flees(&start)
            || TURNS.into_iter().any(|ticks| headings().any(|first| turns(first, ticks)))
    }
}
