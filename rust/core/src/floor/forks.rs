//! Forks: a signed door to each side of a crossroads, of which its signpost opens one.

use alloc::vec::Vec;

use super::{Floor, Prop, Tile, furnish, side_rooms};
use crate::{content::*, geom::Rect, id::Id, rng::Rng};

/// Columns and rows of the crossroads: a lane each way, and a sign in each upper corner.
pub(super) const SIZE: (i32, i32) = (7, 5);

pub(super) fn open(
    floor: &mut Floor,
    content: &Content,
    world: &WorldDef,
    plan: &RoomsLayout,
    mut event: Option<Id<PropDef>>,
    rng: &mut Rng,
) {
    let hosts = floor.rooms.iter().filter(|room| Some(room.def) == world.fork);
    let (hosts, mut used): (Vec<Rect>, Vec<_>) = (hosts.map(|room| room.rect).collect(), Vec::new());
    for (fork, host) in plan.forks.iter().zip(hosts) {
        let mut doors = Vec::new();
        for side in [&fork.one, &fork.other] {
            let open = side.iter().filter_map(|&choice| Some((choice, content[choice].door?)));
            let open = open
                .filter(|(id, door)| !used.contains(id) && (event.is_some() || !content[door.room].event));
            let drawn = rng.pick(&open.collect::<Vec<_>>()).copied();
            used.extend(drawn.map(|(choice, _)| choice));
            doors.extend(drawn);
        }
        // The larger room takes the side with more rock.
        doors.sort_by_key(|(_, door)| core::cmp::Reverse(content[door.room].largest));
        let roomier = if host.middle().col < floor.grid.cols() / 2 { 1 } else { -1 };
        let mut opened = Vec::new();
        for ((choice, door), side) in doors.into_iter().zip([roomier, -roomier]) {
            if dig_wing(floor, content, host, side, (choice, door), rng) {
                opened.push(choice);
                if let Some(prop) = event.take_if(|_| content[door.room].event) {
                    let room = floor.rooms[floor.rooms.len() - 1].rect;
                    furnish::put_near(floor, Feature { prop, gives: None }, room, room.middle());
                }
            }
        }
        if let Some(post) = floor.props.iter_mut().find(|prop| prop.cell == host.middle()) {
            post.withheld = post.stock(content).filter(|(id, _)| !opened.contains(id)).map(|it| it.1).sum();
            post.spent = opened.is_empty();
        }
    }
}

/// `side` is -1 for the left, and 1 for the right.
fn dig_wing(
    floor: &mut Floor,
    content: &Content,
    host: Rect,
    side: i32,
    (choice, door): (Id<ChoiceDef>, SignedDoor),
    rng: &mut Rng,
) -> bool {
    let edge = host.middle().offset(side * (SIZE.0 / 2), 0);
    let tunnel = side_rooms::Tunnel { host, door: edge.offset(side, 0), step: (side, 0) };
    let is_dug = tunnel.dig(floor, content, door.room, Some(choice.flag()), rng);
    if is_dug {
        let corner = edge.offset(0, -(SIZE.1 / 2));
        floor.grid.set_tile(corner, Tile::Block);
        floor.props.push(Prop::new(Feature { prop: door.sign, gives: None }, corner));
    }
    is_dug
}
