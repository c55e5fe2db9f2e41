//! Events: which a floor is dealt.

use alloc::vec::Vec;

use crate::{
    content::*,
    id::Id,
    rng::{FloorSeed, Stream},
};

/// The run's map stream deals its encounters, and this key of it deals its events.
const EVENTS_KEY: u32 = 1;
/// How many times as heavy an event is once the one that it `follows` has been dealt.
const SEQUEL: u32 = 4;

#[derive(Default)]
pub(super) struct Hand {
    pub by_the_entry: Option<Id<PropDef>>,
    pub behind_a_door: Option<Id<PropDef>>,
}

/// The whole run is dealt from one pack, whichever ways it takes, so that it meets none twice.
pub(super) fn deal(content: &Content, world: &WorldDef, place: FloorSeed) -> Hand {
    let mut rng = FloorSeed { depth: 0, way: 0, ..place }.keyed(Stream::Map, &[EVENTS_KEY]);
    let (mut dealt, mut hand) = (Vec::new(), Hand::default());
    for (floor_def, depth) in world.floors_by_depth().take(place.depth.into()) {
        let Layout::Rooms(plan) = &floor_def.layout else { continue };
        let mut draw_if = |is_wanted: bool| {
            let open =
                world.events.iter().filter(|event| event.is_met_at(depth) && !dealt.contains(&event.prop));
            let is_sequel = |event: &EventChance| event.follows.is_some_and(|first| dealt.contains(&first));
            let weigh = |event: &EventChance| event.weight.0 * if is_sequel(event) { SEQUEL } else { 1 };
            let drawn = rng.weighted(open.filter(|_| is_wanted).map(|event| (event.prop, weigh(event))));
            dealt.extend(drawn);
            drawn
        };
        let has_door = plan.doors().filter_map(|id| content[id].door).any(|door| content[door.room].event);
        hand = Hand { by_the_entry: draw_if(plan.event), behind_a_door: draw_if(has_door) };
    }
    hand
}
