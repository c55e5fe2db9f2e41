//! Shoots a run as it is played.

use std::{mem, sync::LazyLock};

use hollowdeep_core::{
    floor::{Mask, Sight},
    geom::Cell,
    run::Run,
};
use hollowdeep_views::{
    event::RunEvent,
    fog,
    scene::{Action, Ground},
    stage::{Prop, Shape},
    wire::{Bytes, Point, Wire},
};

use crate::{
    datum::Datum,
    decode::MOST_WORK,
    encode::Encoder,
    film::{Footage, MOST_REEL_BYTES, MOST_SCENES, Packed, Span},
    layout::TODAY,
};

static LAYOUT: LazyLock<Packed> = LazyLock::new(|| Packed::of(&TODAY.flatten()));

/// Starts with a reel of its own, so a new one can take up a run at any point.
#[derive(Default)]
pub struct Recorder {
    reel: Option<OpenReel>,
    footage: Vec<Footage>,
}

struct OpenReel {
    encoder: Encoder,
    scene: Datum,
    depth: u8,
    scenes: u32,
    bytes: usize,
    /// Of the scenes not yet taken.
    untaken: Option<Span>,
    props: Vec<Prop>,
    /// The last ground shot, and all that it follows from.
    ground: Option<(Ground, GroundMarks)>,
}

#[derive(PartialEq)]
struct GroundMarks {
    revision: u32,
    visited_rooms: usize,
    known: Mask,
    sight: Sight,
}

impl Recorder {
    /// Call it once as the run starts or is taken up, and after every command.
    pub fn shoot(&mut self, run: &Run) {
        let view = run.view();
        if self.reel.as_ref().is_some_and(|reel| reel.depth != view.depth() || reel.is_full()) {
            self.cut();
            self.reel = None;
        }
        let reel = self.reel.get_or_insert_with(|| OpenReel::new(view.depth()));
        let [action_node, props_node, ground_node] = &TODAY.children[..] else {
            unreachable!("a scene has three parts")
        };
        let action = Datum::of(action_node, simplified(Action::of(run)).into_value());
        let ground = reel.changed_ground(run).map(|ground| Datum::of(ground_node, ground.into_value()));
        let props = reel.changed_props(run).map(|props| Datum::of(props_node, props.into_value()));
        reel.encoder.partly(&TODAY, &mut reel.scene, vec![Some(action), props, ground]);
        reel.scenes += 1;
        let tick = view.tick();
        let span = reel.untaken.get_or_insert(Span {
            depth: reel.depth,
            first_tick: tick,
            last_tick: tick,
            scenes: 0,
        });
        (span.last_tick, span.scenes) = (tick, span.scenes + 1);
        // A reel's size is known only when it is cut.
        if span.scenes >= MOST_SCENES / 32 {
            self.cut();
        }
    }

    /// What has been shot since the last time.
    pub fn take(&mut self) -> Vec<Footage> {
        self.cut();
        mem::take(&mut self.footage)
    }

    fn cut(&mut self) {
        let Some(reel) = &mut self.reel else { return };
        let Some(span) = reel.untaken.take() else { return };
        let columns = reel.encoder.columns.take();
        reel.bytes += columns.values().map(Vec::len).sum::<usize>();
        if span.scenes == reel.scenes {
            // With each reel, so that no one lost piece costs more than a reel.
            self.footage.extend([Footage::Layout(LAYOUT.clone()), Footage::Start(span, columns)]);
        } else {
            self.footage.push(Footage::More(span, columns));
        }
    }
}

impl OpenReel {
    fn new(depth: u8) -> Self {
        let (encoder, scene) = (Encoder::new(&TODAY), Datum::blank(&TODAY));
        Self { encoder, scene, depth, scenes: 0, bytes: 0, untaken: None, props: Vec::new(), ground: None }
    }

    fn is_full(&self) -> bool {
        self.scenes >= MOST_SCENES || self.bytes >= MOST_REEL_BYTES / 4 || self.encoder.work >= MOST_WORK / 2
    }

    fn changed_props(&mut self, run: &Run) -> Option<Vec<Prop>> {
        let props = Prop::all(run.view());
        if props == self.props {
            return None;
        }
        self.props.clone_from(&props);
        Some(props)
    }

    /// Working the ground out costs more than all the rest, and it seldom changes.
    fn changed_ground(&mut self, run: &Run) -> Option<Ground> {
        let view = run.view();
        let marks = GroundMarks {
            revision: view.ground_revision(),
            visited_rooms: run.state().floor.rooms.iter().filter(|room| room.visited).count(),
            known: view.known().clone(),
            sight: view.sight(),
        };
        let ground = match &self.ground {
            Some((_, before)) if *before == marks => return None,
            Some((ground, before)) if before.revision == marks.revision => {
                Ground { light: Bytes(fog::light(run)), ..ground.clone() }
            }
            _ => Ground::of(run),
        };
        self.ground = Some((ground.clone(), marks));
        Some(ground)
    }
}

/// Without what a replay never shows, or can work out from the frame.
fn simplified(mut action: Action) -> Action {
    for figure in &mut action.frame.figures {
        figure.stride = Point(f32::from(figure.stride != Point::default()), 0.0);
    }
    for (_, at) in action.events.iter_mut().filter_map(RunEvent::place_of_actor_mut) {
        *at = Point::default();
    }
    for event in &mut action.events {
        // Only a pose or a spark goes by the direction of a ring.
        if let RunEvent::Landed { area, .. } = event
            && area.shape == Shape::Ring
        {
            let coarse = |share: f32| (share * 4.0).round() / 4.0;
            area.direction = Point(coarse(area.direction.0), coarse(area.direction.1));
        }
    }
    let status = &mut action.status;
    (status.tick, status.at, status.cell, status.swap) = (0, Point::default(), Cell::new(0, 0), None);
    (status.act, status.place, action.setting.place) = (None, None, None);
    action
}
