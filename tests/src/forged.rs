//! Runs that are ended by decree, for tests of what the Haven makes of them.

use std::sync::Arc;

use hollowdeep_core::{
    content::Content,
    haven::{Deal, Entitlement::Full, Haul, Profile},
    progression::Mode,
    run::{Blame, Ending, Run, State},
};

use crate::{game, id};

/// A descent through the gate that dies to a rat on the second floor, unless `change` says otherwise.
pub fn descend_in(
    content: &Arc<Content>,
    profile: &mut Profile,
    (world, class): (&str, &str),
    change: impl FnOnce(&mut State),
) -> Haul {
    let setup = profile.embark(content, Full, (id(world), id(class)), 1).expect("the gate opens");
    let mut state = Run::start(content.clone(), setup).expect("the setup is fit").state().clone();
    (state.place.depth, state.ending) = (2, Some(Ending::Died(Blame::Monster(id("cellar_rat")))));
    change(&mut state);
    profile.conclude(content, Full, (Mode::Descent, &state), 0)
}

pub fn die(profile: &mut Profile) -> Haul {
    descend_in(game(), profile, ("mossroot", "warden"), |_| {})
}

pub fn win(profile: &mut Profile, world: &str, class: &str, rung: u8) -> Haul {
    profile.deal(game(), Full, Deal::ChooseRung { class: id(class), rung }).expect("the rung is open");
    descend_in(game(), profile, (world, class), |run| run.ending = Some(Ending::Won))
}

pub fn rescue(profile: &mut Profile, world: &str, person: &str) -> Haul {
    descend_in(game(), profile, (world, "warden"), |run| _ = run.flags.insert((id(person), 2)))
}

pub fn fresh() -> Profile {
    Profile::new(game(), 1, Full)
}

/// A Warden who has won each of the three worlds on the third rung.
pub fn at_the_hollow() -> Profile {
    let (mut profile, worlds) = (fresh(), ["mossroot", "cinderhall", "drowned_hamlet"]);
    for (world, rung) in (0..=3).flat_map(|rung| worlds.map(|world| (world, rung))) {
        win(&mut profile, world, "warden", rung);
    }
    profile
}
