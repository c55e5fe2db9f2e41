//! The sandbox: see docs/sandbox.md. Every call here needs `sandbox_open`, which a release refuses.

use hollowdeep_content::ContentSource;
use hollowdeep_core::{
    content::{ClassDef, EliteDef, MonsterDef, WorldDef},
    floor::Drawn,
    geom::{Cell, TICKS_PER_SECOND},
    haven::Entitlement,
    id::{Id, Name},
    item::{Gear, Item, Thing},
    rng::Stream,
    run::{Hero, Probe, Run},
};
use hollowdeep_save::SaveGame;
use hollowdeep_views::{
    event::RunEvent,
    item::Rarity,
    sandbox::{Drawing, Lair, Place, Reload},
};
use hollowdeep_wire_macros::calls;

use super::content::find;
use crate::{Answer, CallError, GameHost, sandbox::Sandbox};

/// The kinds of content that the hero can be given.
#[derive(Clone, Copy)]
enum Belonging {
    Charm,
    Gear,
    Consumable,
    Blessing,
}

impl Belonging {
    const ALL: [(&str, Self); 4] = [
        ("charm", Self::Charm),
        ("gear", Self::Gear),
        ("consumable", Self::Consumable),
        ("blessing", Self::Blessing),
    ];

    fn of(kind: &str) -> Answer<Self> {
        let found = Self::ALL.into_iter().find(|&(name, _)| name == kind);
        found
            .map(|(_, belonging)| belonging)
            .ok_or_else(|| CallError::missing(format!("way to hold a {kind}")))
    }

    fn id_in(self, item: &Item) -> Option<Name> {
        match (self, item.thing) {
            (Self::Gear, Thing::Gear(gear)) => Some(gear.base.name()),
            (Self::Consumable, Thing::Consumable(id)) => Some(id.name()),
            _ => None,
        }
    }

    fn held(self, hero: &Hero) -> Vec<Name> {
        match self {
            Self::Charm => hero.charms.iter().map(|id| id.name()).collect(),
            Self::Blessing => hero.blessings.iter().map(|id| id.name()).collect(),
            Self::Gear | Self::Consumable => hero.items().filter_map(|item| self.id_in(item)).collect(),
        }
    }

    fn remove(self, hero: &mut Hero, id: Name) {
        match self {
            Self::Charm => hero.charms.retain(|held| held.name() != id),
            Self::Blessing => hero.blessings.retain(|held| held.name() != id),
            Self::Gear | Self::Consumable => {
                hero.bag.retain(|item| self.id_in(item) != Some(id));
                for slot in &mut hero.worn {
                    slot.take_if(|item| self.id_in(item) == Some(id));
                }
            }
        }
    }
}

#[calls]
impl GameHost {
    /// In place of `open`, and never with `open_saves`. If false, see `content_faults`; `sandbox_reload`
    /// then tries again.
    pub fn sandbox_open(&mut self, content_dir: String) -> Answer<bool> {
        if !cfg!(debug_assertions) {
            return Err(CallError::missing("sandbox in a release"));
        }
        if self.opened.is_some() {
            return Err(CallError::missing("sandbox in a game that is open"));
        }
        self.sandbox = Some(Sandbox::new(ContentSource::Folder(content_dir.into())));
        Ok(self.sandbox_reload()? == Reload::Loaded)
    }

    /// Takes up the content folder again, if a file in it has changed.
    pub fn sandbox_reload(&mut self) -> Answer<Reload> {
        match self.sandbox_mut()?.read_if_changed() {
            None => Ok(Reload::Unchanged),
            Some(Err(faults)) => {
                self.content_faults = faults.lines().map(String::from).collect();
                Ok(Reload::Faulty)
            }
            Some(Ok(content)) => {
                let game = SaveGame::new(content, Entitlement::Full, 0);
                let goes_on = self.sandbox_mut()?.carry_over(game.rules());
                (self.opened, self.content_faults) = (Some(game), Vec::new());
                Ok(if goes_on { Reload::Loaded } else { Reload::Stranded })
            }
        }
    }

    /// A new run in the gear that the world expects, in the place of any other.
    pub fn sandbox_start(
        &mut self,
        world: Id<WorldDef>,
        class_id: Id<ClassDef>,
        run_seed: i64,
    ) -> Answer<()> {
        self.sandbox()?;
        let content = self.game()?.content().clone();
        find(&content, "world", world.name())?;
        find(&content, "class", class_id.name())?;
        let setup = self.trial_setup(world, class_id, run_seed)?;
        let run = Run::start(content, setup).map_err(|fault| CallError::missing(format!("run: {fault}")))?;
        self.sandbox_mut()?.set_run(Some(run));
        Ok(())
    }

    pub fn sandbox_place(&self) -> Answer<Place> {
        Ok(Place::of(self.sandbox_run()?))
    }

    pub fn sandbox_lairs(&self) -> Answer<Vec<Lair>> {
        self.sandbox()?;
        Ok(Lair::all(self.content()?))
    }

    /// The floor is made anew, and the hero keeps everything. Like each change below, it takes back an ending.
    pub fn sandbox_enter_floor(&mut self, depth: u8, way: u8) -> Answer<Vec<RunEvent>> {
        let ways = self.sandbox_place()?.ways;
        if usize::from(depth).checked_sub(1).and_then(|index| ways.get(index)).is_none_or(|&ways| way >= ways)
        {
            return Err(CallError::missing(format!("way {way} to floor {depth}")));
        }
        self.stage(|probe| probe.enter_floor(depth, way))
    }

    pub fn sandbox_drawings(&self) -> Answer<Vec<Drawing>> {
        self.sandbox()?;
        Ok(Drawing::all(self.content()?))
    }

    /// A floor that holds only that one of `sandbox_drawings`, as deep as the run's world first has it.
    pub fn sandbox_enter_drawing(&mut self, kind: String, id: Name) -> Answer<Vec<RunEvent>> {
        let run = self.sandbox_run()?;
        let drawn = Drawn::all(run.content()).find(|drawn| drawn.key().kind == kind && drawn.key().id == id);
        let drawn = drawn.ok_or_else(|| CallError::missing(format!("drawing {kind}.{id}")))?;
        let depth = drawn.depth_in(&run.content()[run.state().setup.world]).unwrap_or(1);
        self.stage(|probe| probe.enter_drawing(drawn, depth))
    }

    /// By its index in `sandbox_place`. Leaving a sealed room clears the foes.
    pub fn sandbox_enter_room(&mut self, room: u8) -> Answer<Vec<RunEvent>> {
        if usize::from(room) >= self.sandbox_run()?.state().floor.rooms.len() {
            return Err(CallError::missing(format!("room {room}")));
        }
        self.stage(|probe| probe.enter_room(room))
    }

    /// On the open cell nearest to `cell`, and inside a sealed room.
    pub fn sandbox_raise(
        &mut self,
        monster: Id<MonsterDef>,
        elite: Option<Id<EliteDef>>,
        cell: Cell,
    ) -> Answer<Vec<RunEvent>> {
        let run = self.sandbox_run()?;
        find(run.content(), "monster", monster.name())?;
        elite.map(|elite| find(run.content(), "elite", elite.name())).transpose()?;
        let (cols, rows) = run.view().size();
        let cell = Cell::new(cell.col.clamp(0, cols - 1), cell.row.clamp(0, rows - 1));
        self.stage(|probe| probe.raise_monster(monster, elite, cell))
    }

    pub fn sandbox_clear_foes(&mut self) -> Answer<Vec<RunEvent>> {
        self.stage(|probe| probe.clear_foes())
    }

    /// The kinds that `sandbox_take` knows.
    pub fn sandbox_kinds(&self) -> Answer<Vec<String>> {
        self.sandbox()?;
        Ok(Belonging::ALL.map(|(kind, _)| kind.into()).into())
    }

    /// The hero's ids of one kind, with repeats.
    pub fn sandbox_held(&self, kind: String) -> Answer<Vec<Name>> {
        Ok(Belonging::of(&kind)?.held(&self.sandbox_run()?.state().hero))
    }

    /// Only gear has a `rarity` and a `level`. Its affixes are rolled anew each time. A charm gains a rank.
    pub fn sandbox_take(
        &mut self,
        kind: String,
        id: Name,
        rarity: Rarity,
        level: u8,
    ) -> Answer<Vec<RunEvent>> {
        let run = self.sandbox_run()?;
        find(run.content(), &kind, id)?;
        match Belonging::of(&kind)? {
            Belonging::Charm => {
                let (charm, top_rank) = (Id::new(id), run.content().top_rank(Id::new(id)));
                self.refit(|hero| {
                    hero.offer.retain(|&offered| offered != charm);
                    if hero.rank_of(charm) < top_rank {
                        hero.charms.push(charm);
                    }
                })
            }
            Belonging::Blessing => self.refit(|hero| hero.blessings.push(Id::new(id))),
            Belonging::Consumable => self.stage(|probe| probe.give(Thing::Consumable(Id::new(id)))),
            Belonging::Gear => {
                let mut rng = run.state().place.keyed(Stream::Loot, &[run.state().next_uid]);
                let gear = Gear::roll(run.content(), Id::new(id), rarity.into(), level, &mut rng);
                self.stage(|probe| probe.give(Thing::Gear(gear)))
            }
        }
    }

    /// Every one of them is gone. An empty hand takes the class's own weapon.
    pub fn sandbox_drop(&mut self, kind: String, id: Name) -> Answer<Vec<RunEvent>> {
        find(self.sandbox_run()?.content(), &kind, id)?;
        let belonging = Belonging::of(&kind)?;
        self.refit(|hero| belonging.remove(hero, id))
    }

    /// Fills health and the flask, and ends every status.
    pub fn sandbox_heal(&mut self) -> Answer<Vec<RunEvent>> {
        self.stage(|probe| probe.restore_hero())
    }

    pub fn sandbox_recharge(&mut self) -> Answer<Vec<RunEvent>> {
        self.stage(|probe| probe.charge_ability())
    }

    /// Leaves so many seconds in the candle.
    pub fn sandbox_set_wax(&mut self, seconds: u32) -> Answer<Vec<RunEvent>> {
        self.stage(|probe| probe.set_wax(seconds.saturating_mul(TICKS_PER_SECOND)))
    }

    pub fn sandbox_set_coin(&mut self, coin: u32) -> Answer<Vec<RunEvent>> {
        self.refit(|hero| hero.purse.coin = coin)
    }

    pub fn sandbox_reveal(&mut self) -> Answer<Vec<RunEvent>> {
        self.stage(|probe| probe.reveal_floor())
    }

    /// Blows still hurt, and one that would kill fills the hero's health.
    pub fn sandbox_set_deathless(&mut self, is_deathless: bool) -> Answer<()> {
        self.sandbox_mut()?.is_deathless = is_deathless;
        Ok(())
    }

    fn sandbox(&self) -> Answer<&Sandbox> {
        self.sandbox.as_ref().ok_or_else(|| CallError::missing("sandbox"))
    }

    fn sandbox_mut(&mut self) -> Answer<&mut Sandbox> {
        self.sandbox.as_mut().ok_or_else(|| CallError::missing("sandbox"))
    }

    fn sandbox_run(&self) -> Answer<&Run> {
        self.sandbox()?;
        self.run()
    }

    fn stage(&mut self, change: impl FnOnce(&mut Probe)) -> Answer<Vec<RunEvent>> {
        let run = self.sandbox_mut()?.run_to_change().ok_or_else(|| CallError::missing("run"))?;
        change(&mut run.probe());
        self.events()
    }

    fn refit(&mut self, change: impl FnOnce(&mut Hero)) -> Answer<Vec<RunEvent>> {
        self.stage(|probe| probe.refit(change))
    }
}
