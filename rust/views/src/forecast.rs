//! What the waiting world tells of each threat, and why a walk on the map stops.

use hollowdeep_core::{
    content::StatusDef,
    geom::TICKS_PER_SECOND,
    id::Id,
    run::{self, Menace},
};

use crate::{
    content::Entry,
    mirror,
    wire::{Point, Wire},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum ThreatKind {
    /// A telegraph.
    Shape,
    Shot,
    /// A blow with no shape, being wound up.
    Bite,
    Zone,
}

/// What one threat does to a hero who stands still.
#[derive(Debug, Clone, PartialEq, Wire)]
pub struct Threat {
    /// Of its strike, shot or zone; or for a bite, of the figure.
    pub uid: u32,
    pub kind: ThreatKind,
    /// The figure whose it is.
    pub owner: Option<u32>,
    /// The monster, trap or omen whose it is.
    pub cause: Entry,
    pub seconds: f32,
    /// If it hits.
    pub damage: i32,
    pub statuses: Vec<Id<StatusDef>>,
    /// It hits the hero where they stand.
    pub hits: bool,
    /// If it hits, it takes all of the hero's health and shield.
    pub is_deadly: bool,
    /// Of a shot.
    pub path: Vec<Point>,
}

impl From<run::Threat> for Threat {
    fn from(threat: run::Threat) -> Self {
        let (kind, path) = match threat.menace {
            Menace::Shape => (ThreatKind::Shape, Vec::new()),
            Menace::Shot(path) => (ThreatKind::Shot, path),
            Menace::Bite => (ThreatKind::Bite, Vec::new()),
            Menace::Zone => (ThreatKind::Zone, Vec::new()),
        };
        Self {
            uid: threat.uid.0,
            kind,
            owner: threat.source.actor.map(|actor| actor.0),
            cause: threat.source.blame.key().into(),
            seconds: threat.ticks as f32 / TICKS_PER_SECOND as f32,
            damage: threat.injury.damage,
            statuses: threat.injury.statuses.into_iter().map(|status| status.id()).collect(),
            hits: threat.hits,
            is_deadly: threat.is_deadly,
            path: path.into_iter().map(Point::at).collect(),
        }
    }
}

/// What one blow of a foe takes from the hero as they are now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Damage {
    pub least: i32,
    pub most: i32,
}

mirror!(Halt of run::Halt {
    Arrived,
    /// A foe, a threat, or something that is draining health.
    Danger,
    /// The way on is through a room that will seal.
    Threshold,
    /// The way on is unknown, shut or harmful.
    NoWay,
});

/// The next step of a walk on the map, or why there is none.
#[derive(Debug, Clone, Copy, PartialEq, Wire)]
pub struct Stride {
    pub tilt: Point,
    pub halt: Option<Halt>,
}
