//! How a class next goes down: its rung, calling, keepsake and pool.

use hollowdeep_core::{content::*, id::Id, run::Setup};

use super::Visit;
use crate::{
    command::Refusal,
    item::Card,
    ladder::{Prize, Task},
    wire::Wire,
};

/// A step of the ladder, for one class in one world.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Rung {
    /// 0 is the ground, which has no id.
    pub number: u8,
    pub id: Option<Id<RungDef>>,
    pub refusal: Option<Refusal>,
    /// By this class, in any world.
    pub is_won: bool,
    /// Its whole stack, the newest first, and how many of those are its own.
    pub vows: Vec<Id<VowDef>>,
    pub new_vows: usize,
    /// Percent more health that the world's monsters have.
    pub hardening: i32,
    /// What a win on it would give.
    pub coin: u32,
    pub prizes: Vec<Prize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Calling {
    pub id: Id<CallingDef>,
    /// Its runs always draw it.
    pub school: Option<Id<SchoolDef>>,
    /// If it takes the place of the class's.
    pub ability: Option<Id<AbilityDef>>,
    pub refusal: Option<Refusal>,
    /// What opens it, while it is shut.
    pub task: Option<Task>,
}

/// How far a world has been climbed.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct WorldClimb {
    pub id: Id<WorldDef>,
    /// The highest rung that any class has won there.
    pub highest: Option<u8>,
    /// Those before it that have yet to be won on `after_rung`.
    pub to_climb: Vec<Id<WorldDef>>,
    pub after_rung: u8,
}

/// What a class's runs cannot draw, and what they always do.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct GatePool {
    /// Not yet unlocked, or barred.
    pub shut_schools: Vec<Id<SchoolDef>>,
    pub shut_charms: usize,
    pub favoured: Vec<Id<SchoolDef>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Gate {
    pub class_id: Id<ClassDef>,
    pub world: Id<WorldDef>,
    /// The class has won once.
    pub has_ladder: bool,
    /// The chosen one's number, which is its place in `rungs`.
    pub rung: u8,
    pub rungs: Vec<Rung>,
    /// One is open, or the player has won and is ready to hear of them.
    pub has_callings: bool,
    pub calling: Option<Id<CallingDef>>,
    pub callings: Vec<Calling>,
    pub keepsake: Option<Card>,
    /// The calling cannot use it, so it stays for another descent.
    pub is_keepsake_left: bool,
    /// In menu order.
    pub worlds: Vec<WorldClimb>,
    pub pool: GatePool,
}

impl Visit<'_> {
    /// With no world chosen, into the one last entered, or else the first.
    pub fn gate(self, world: Option<Id<WorldDef>>) -> Gate {
        let Self { content, profile, entitlement, class } = self;
        let worlds = content.worlds_in_order();
        let world = world.or(profile.last.map(|(world, _)| world)).unwrap_or(worlds[0]);
        let setup = Setup {
            calling: profile.kit(class).calling,
            pool: profile.pool(content, class),
            ..Setup::fresh(world, class, 0)
        };
        let calling = |id: Id<CallingDef>| Calling {
            id,
            school: content[id].school,
            ability: content[id].ability,
            refusal: Refusal::of(profile.allows_calling(content, entitlement, class, id)),
            task: Task::that_opens(content, profile, Opening::Calling(id)),
        };
        let callings: Vec<_> = content.callings_of(class).into_iter().map(calling).collect();
        let climb = |id: Id<WorldDef>| {
            let mut to_climb: Vec<_> = profile.worlds_to_climb(content, id).collect();
            to_climb.reverse();
            let highest = profile.highest_won(None, Some(id));
            WorldClimb { id, highest, to_climb, after_rung: content[id].after_rung.0 }
        };
        Gate {
            class_id: class,
            world,
            has_ladder: profile.open_rung(content, class) > 0,
            rung: profile.chosen_rung(content, entitlement, class),
            rungs: (0..=content.top_rung()).map(|number| self.rung(world, number)).collect(),
            has_callings: callings.iter().any(|calling| calling.task.is_none() || !profile.wins.is_empty()),
            calling: setup.calling,
            callings,
            keepsake: Card::of_picks(content, &profile.keepsake).pop(),
            is_keepsake_left: profile.keepsake.first().is_some_and(|&charm| !setup.may_hold(content, charm)),
            worlds: worlds.into_iter().map(climb).collect(),
            pool: GatePool {
                shut_charms: setup.pool.shut_charms.len(),
                shut_schools: setup.pool.shut_schools,
                favoured: setup.pool.favoured,
            },
        }
    }

    fn rung(self, world: Id<WorldDef>, number: u8) -> Rung {
        let Self { content, profile, entitlement, class } = self;
        let (id, is_won) =
            (content.rung_numbered(number), profile.highest_won(Some(class), None) >= Some(number));
        let setup = Setup::fresh(world, class, 0).on_rung(content, number);
        let open = profile.open_rung(content, class);
        let is_given = |unlock: Id<UnlockDef>| {
            let Milestone::Won { rung, world: only_in, class: only_as } = content[unlock].by else {
                return false;
            };
            // What a lower rung gives will have been had before this one's turn comes.
            (rung.0 == number || rung.0 < number && number <= open)
                && only_in.is_none_or(|id| id == world)
                && only_as.is_none_or(|id| id == class)
                && !profile.has_unlocked(content, unlock)
        };
        Rung {
            number,
            id,
            refusal: Refusal::of(profile.allows_rung(content, entitlement, class, number)),
            is_won,
            hardening: setup.hardening(content),
            vows: setup.vows.into_iter().rev().collect(),
            new_vows: id.map_or(0, |id| content[id].adds.len()),
            coin: id.filter(|_| !is_won).map_or(0, |id| content[id].prize.0 as u32),
            prizes: Prize::all(content, is_given),
        }
    }
}
