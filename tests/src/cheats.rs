//! Short cuts from outside the rules, to reach what a test is about.

use hollowdeep_core::{
    codec,
    geom::Vec2,
    item::{Item, ItemOrigin, Loot, Thing},
    run::*,
};

/// The hero's next step counts as arriving only if it changes cell.
pub fn put_hero(run: &mut Run, at: Vec2) {
    run.tamper(|state| (state.actors[0].at, state.actors[0].cell) = (at, at.cell()));
}

pub fn heal(run: &mut Run) {
    run.tamper(|state| state.actors[0].health = state.actors[0].full_health);
}

/// Takes the stairs from wherever the hero is.
pub fn skip_down(run: &mut Run, way: u8) {
    run.tamper(|state| {
        state.hero.offer.clear();
        state.hero.at_stairs = true;
    });
    run.apply(Command::Descend(way)).expect("there is such a way down");
}

/// Lays a found item at the hero's feet, and returns its tag.
pub fn lay(run: &mut Run, thing: Thing) -> u32 {
    let tag = run.state().next_uid;
    run.tamper(|state| {
        let loot = Loot::Item(Item { tag, thing, origin: ItemOrigin::Found });
        state.pickups.push(Pickup { uid: Uid(tag), loot, at: state.actors[0].at, lands: 0, shy: false });
        state.next_uid += 1;
    });
    tag
}

/// The run as it comes back from its stored form.
pub fn resumed(run: &Run) -> Run {
    let state = codec::decode(&codec::encode(run.state())).expect("a state decodes");
    Run::resume(run.content().clone(), state)
}
