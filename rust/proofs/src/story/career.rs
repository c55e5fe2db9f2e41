//! A fresh profile that is given just the runs that something needs.

use std::sync::Arc;

use hollowdeep_core::{
    content::*,
    haven::{Deal, Entitlement, Profile},
    id::Id,
    item::{Gear, Item, ItemOrigin, MOST_HELD, Thing},
    progression::{Day, Mode, SeedCode},
    run::{Blame, Ending, Run, State},
};

use super::Places;

/// The error says what stood in the way.
type Step = Result<(), String>;

/// Needs that go deeper than this wait for one another.
const DEEPEST: u32 = 40;

#[derive(Clone)]
pub struct Career<'a> {
    content: &'a Arc<Content>,
    places: &'a Places,
    entitlement: Entitlement,
    profile: Profile,
    depth: u32,
}

fn ensure(holds: bool, cause: impl FnOnce() -> String) -> Step {
    if holds { Ok(()) } else { Err(cause()) }
}

impl<'a> Career<'a> {
    pub fn new(content: &'a Arc<Content>, places: &'a Places, entitlement: Entitlement) -> Self {
        Self { content, places, entitlement, profile: Profile::new(content, 0, entitlement), depth: 0 }
    }

    pub fn earns(mut self, unlock: Id<UnlockDef>) -> Step {
        self.run_with(&self.cues_for(self.content[unlock].by))?;
        ensure(self.profile.unlocks.earned.contains(&unlock), || "its milestone did not bring it".into())
    }

    pub fn finds(mut self, page: Id<PageDef>) -> Step {
        let is_listed = self.content.worlds.iter().any(|(_, world)| world.pages.contains(&page));
        ensure(is_listed, || "no world lists it".into())?;
        self.run_with(&[Cue::Found(page)])?;
        ensure(self.profile.codex.pages.contains(&page), || "it did not enter the Codex".into())
    }

    /// Its speaker's other lines count as heard, since each is said once before any is said again.
    pub fn hears(mut self, id: Id<LineDef>) -> Step {
        let (content, line) = (self.content, &self.content[id]);
        if !line.cues.contains(&Cue::Rescued(line.who)) {
            self.bring_about(&Cue::Home(line.who))?;
        }
        let (of_profile, of_run): (Vec<_>, Vec<_>) =
            line.cues.iter().cloned().partition(|cue| cue.subject() == CueSubject::Profile);
        let (last, first): (Vec<_>, Vec<_>) =
            of_profile.iter().partition(|cue| matches!(cue, Cue::Losses(_) | Cue::Runs(_) | Cue::Coin(_)));
        first.into_iter().try_for_each(|cue| self.bring_about(cue))?;
        if !of_run.is_empty() {
            // What the run needs may take wins, which would end a row of losses.
            self.prepare_for(&of_run)?;
        }
        last.into_iter().try_for_each(|cue| self.bring_about(cue))?;
        if !of_run.is_empty() {
            self.run_with(&of_run)?;
        }
        self.profile
            .talk
            .heard
            .extend(content.lines.ids().filter(|&other| other != id).map(|other| (other, 0)));
        ensure(self.profile.hear(content, line.who) == Some(id), || "its cues did not all hold".into())
    }

    /// A cue about the profile. One under `not` is left to hold by itself.
    fn bring_about(&mut self, cue: &Cue) -> Step {
        let (content, profile) = (self.content, &self.profile);
        match *cue {
            Cue::Runs(runs) => (profile.runs..runs.0 as u32).try_for_each(|_| self.run_with(&[])),
            Cue::Losses(losses) => {
                (profile.talk.losses..losses.0.into()).try_for_each(|_| self.run_with(&[]))
            }
            Cue::Coin(coin) => {
                self.profile.purse.add_coin(coin.0 as u32);
                Ok(())
            }
            Cue::HasWon(world) if !profile.wins.contains_key(&world) => {
                self.run_with(&[Cue::FirstWin(world)])
            }
            Cue::Climbed(rung) if profile.highest_won(None, None) < Some(rung.0) => {
                self.run_with(&[Cue::FirstClear(rung)])
            }
            Cue::Knows(page) if !profile.codex.pages.contains(&page) => self.run_with(&[Cue::Found(page)]),
            Cue::Home(person) if !profile.is_home(content, person) => self.run_with(&[Cue::Rescued(person)]),
            Cue::HasSeen(id) if !profile.story.epilogues.contains(&id) => self.run_with(&[Cue::Saw(id)]),
            Cue::Built(work) if !profile.story.works.contains(&work) => self.build(work),
            _ => Ok(()),
        }
    }

    fn build(&mut self, id: Id<WorkDef>) -> Step {
        let work = &self.content[id];
        self.bring_about(&Cue::Home(work.person))?;
        work.after
            .into_iter()
            .try_for_each(|before| self.deeper(|career| career.bring_about(&Cue::Built(before))))?;
        for stack in &work.cost.materials {
            let is_open = |world| self.entitlement.allows_world(self.content, world).is_ok();
            let drops = self
                .content
                .worlds
                .ids()
                .any(|world| is_open(world) && self.places.holds(world, stack.material));
            ensure(drops, || format!("{} is not found there", stack.material))?;
            self.profile.purse.add_material(stack.material, MOST_HELD);
        }
        self.profile.purse.add_coin(work.cost.coin.0 as u32);
        self.deal(Deal::Build(id))
    }

    fn deal(&mut self, deal: Deal) -> Step {
        self.profile.deal(self.content, self.entitlement, deal).map_err(|denial| denial.to_string())
    }

    fn deeper(&mut self, step: impl FnOnce(&mut Self) -> Step) -> Step {
        ensure(self.depth < DEEPEST, || "what it needs waits for it".into())?;
        self.depth += 1;
        step(self)?;
        self.depth -= 1;
        Ok(())
    }

    fn cues_for(&self, milestone: Milestone) -> Vec<Cue> {
        match milestone {
            Milestone::Played => Vec::new(),
            Milestone::Feat(feat) => vec![Cue::Earned(feat)],
            Milestone::Rescued(person) => vec![Cue::Rescued(person)],
            Milestone::Won { rung, world, class } => {
                let terms = [
                    (rung.0 > 0).then_some(Cue::Rung(Several(rung.0))),
                    world.map(Cue::World),
                    class.map(Cue::Class),
                ];
                terms.into_iter().flatten().chain([Cue::Won]).collect()
            }
        }
    }

    fn milestone_of(&self, opening: Opening) -> Option<Milestone> {
        self.content.unlocks.iter().find(|(_, unlock)| unlock.gives == opening).map(|(_, unlock)| unlock.by)
    }

    fn open(&mut self, opening: Opening) -> Step {
        match self.milestone_of(opening) {
            Some(milestone) if !self.profile.has_done(milestone) => self.run_with(&self.cues_for(milestone)),
            _ => Ok(()),
        }
    }

    /// `cues`, and all that they imply of the run.
    fn spelt_out(&self, cues: &[Cue]) -> Vec<Cue> {
        let (content, mut all) = (self.content, cues.to_vec());
        for cue in cues {
            let implied = match *cue {
                Cue::FirstWin(world) => vec![Cue::Won, Cue::World(world)],
                Cue::FirstClear(rung) => vec![Cue::Won, Cue::Rung(rung)],
                Cue::Calling(calling) => vec![Cue::Class(content[calling].class)],
                Cue::Saw(id) => self.cues_for(Milestone::Won {
                    rung: content[id].rung,
                    world: Some(content[id].world),
                    class: None,
                }),
                Cue::Rescued(person) => content[person]
                    .captive
                    .map_or(Vec::new(), |it| vec![Cue::World(it.world), Cue::Depth(it.depth)]),
                Cue::Found(page) => {
                    self.milestone_of(Opening::Page(page)).map_or(Vec::new(), |it| self.cues_for(it))
                }
                Cue::Earned(feat) => cues_of_feat(&content[feat]),
                _ => Vec::new(),
            };
            all.extend(self.spelt_out(&implied));
        }
        all
    }

    /// Whether a run of that world and class could answer to it.
    fn admits(&self, (world, class): (Id<WorldDef>, Id<ClassDef>), cue: &Cue) -> bool {
        let content = self.content;
        match *cue {
            Cue::World(only) => world == only,
            Cue::Class(only) => class == only,
            Cue::KilledBy(monster) | Cue::Slew(monster) => self.places.holds(world, monster),
            Cue::Flagged(flag) => self.places.sets(world, flag),
            Cue::Found(page) => {
                self.places.holds(world, page) || self.milestone_of(Opening::Page(page)).is_some()
            }
            Cue::Held(charm) => content[charm].is_for(class),
            Cue::Wore(gear) => content[gear].suits(class),
            Cue::Depth(depth) => content[world].floor_at(depth.0).is_some(),
            Cue::Earned(feat) => self.entitlement.covers(!content[feat].needs_unlock).is_ok(),
            Cue::Daily => content[world].daily_from.is_some(),
            Cue::Not(ref inner) => {
                !matches!(**inner, Cue::World(_) | Cue::Class(_)) || !self.admits((world, class), inner)
            }
            _ => true,
        }
    }

    /// Opens all that such a run needs, and chooses its rung and calling. Returns where and as whom it is played.
    fn prepare_for(&mut self, cues: &[Cue]) -> Result<(Id<WorldDef>, Id<ClassDef>), String> {
        let (content, cues) = (self.content, self.spelt_out(cues));
        let worlds = content.worlds_in_order().into_iter();
        let mut pairings =
            worlds.flat_map(|world| content.classes_in_order().into_iter().map(move |class| (world, class)));
        let fits = |&pairing: &_| cues.iter().all(|cue| self.admits(pairing, cue));
        let (world, class) = pairings.find(fits).ok_or("no world and class fit all of its cues")?;
        let rung =
            cues.iter().filter_map(|cue| if let Cue::Rung(rung) = cue { Some(rung.0) } else { None }).max();
        let calling = cues.iter().find_map(|cue| if let Cue::Calling(id) = *cue { Some(id) } else { None });
        self.deeper(|career| {
            career.open_world(world)?;
            for cue in &cues {
                career.open_for(cue)?;
            }
            for below in career.profile.open_rung(content, class)..rung.unwrap_or(0) {
                let won = Milestone::Won { rung: Count(below), world: None, class: Some(class) };
                career.run_with(&career.cues_for(won))?;
            }
            career.deal(Deal::ChooseRung { class, rung: rung.unwrap_or(0) })?;
            career.deal(Deal::ChooseCalling { class, calling })
        })?;
        Ok((world, class))
    }

    fn open_world(&mut self, world: Id<WorldDef>) -> Step {
        self.content[world]
            .after
            .into_iter()
            .try_for_each(|before| self.bring_about(&Cue::HasWon(before)))?;
        let rung = self.content[world].after_rung;
        for earlier in self.profile.worlds_to_climb(self.content, world).collect::<Vec<_>>() {
            self.run_with(&self.cues_for(Milestone::Won { rung, world: Some(earlier), class: None }))?;
        }
        Ok(())
    }

    fn open_for(&mut self, cue: &Cue) -> Step {
        match *cue {
            Cue::Calling(calling) => self.open(Opening::Calling(calling)),
            Cue::School(school) => self.open(Opening::School(school)),
            Cue::Held(charm) => {
                let def = &self.content[charm];
                let mut schools = def.school.into_iter().chain(def.duo.into_iter().flatten());
                schools.try_for_each(|school| self.open(Opening::School(school)))?;
                self.open(Opening::Charm(charm))
            }
            Cue::Earned(feat) => match self.content[feat].of {
                FeatMeasure::Picks(school) => self.open(Opening::School(school)),
                _ => Ok(()),
            },
            Cue::Sworn if !self.profile.has_vows_open() => self.run_with(&[Cue::Won]),
            _ => Ok(()),
        }
    }

    /// One run that answers to `cues`. Unless they say otherwise, it dies to the dark on the second floor.
    fn run_with(&mut self, cues: &[Cue]) -> Step {
        let (content, (world, class)) = (self.content, self.prepare_for(cues)?);
        let cues = self.spelt_out(cues);
        let setup = self.profile.seeded(content, self.entitlement, SeedCode { world, seed: 0 }, class);
        let run = Run::start(content.clone(), setup.map_err(|denial| denial.to_string())?);
        let mut state = run.map_err(|error| error.to_string())?.state().clone();
        state.place.depth = 2;
        // A run that ends on the first floor with no kill got nowhere, and nobody remarks on it.
        state.codex.monsters.extend(state.floor.spawns.first().map(|spawn| (spawn.monster, 1)));
        state.ending =
            Some(content.rules().candle.map_or(Ending::Abandoned, |dark| Ending::Died(Blame::Dark(dark))));
        for cue in &cues {
            answer(content, &mut state, cue);
            if let Cue::Earned(feat) = *cue {
                self.profile.feats.progress.insert(feat, content[feat].goal());
            }
        }
        if state.ending == Some(Ending::Won) {
            state.place.depth = content[world].floors.len() as u8;
        }
        let mode = if cues.contains(&Cue::Daily) { Mode::Daily(Day(0)) } else { Mode::Descent };
        self.profile.conclude(content, self.entitlement, (mode, &state), 0);
        Ok(())
    }
}

fn cues_of_feat(feat: &FeatDef) -> Vec<Cue> {
    let of_proviso = |proviso: &Proviso| match *proviso {
        Proviso::Won => Some(Cue::Won),
        Proviso::ClimbedOut => Some(Cue::ClimbedOut),
        Proviso::Class(class) => Some(Cue::Class(class)),
        Proviso::World(world) => Some(Cue::World(world)),
        Proviso::Rung(rung) => Some(Cue::Rung(rung)),
        Proviso::Daily => Some(Cue::Daily),
        Proviso::Called | Proviso::Without(_) | Proviso::Minutes(_) => None,
    };
    let slain = if let FeatMeasure::Slain(monster) = feat.of { Some(Cue::Slew(monster)) } else { None };
    feat.provisos.iter().filter_map(of_proviso).chain(slain).collect()
}

/// Makes an ended run show what the cue asks.
fn answer(content: &Content, run: &mut State, cue: &Cue) {
    let class = run.setup.class;
    let any_charm = |is: &dyn Fn(Id<CharmDef>, &CharmDef) -> bool| {
        content.charms.iter().find(|&(id, charm)| charm.is_for(class) && is(id, charm)).map(|(id, _)| id)
    };
    match *cue {
        Cue::Won => run.ending = Some(Ending::Won),
        Cue::ClimbedOut => run.ending = Some(Ending::Left),
        Cue::Abandoned => run.ending = Some(Ending::Abandoned),
        Cue::KilledBy(monster) => run.ending = Some(Ending::Died(Blame::Monster(monster))),
        Cue::KilledByHazard => run.ending = Some(Ending::Died(Blame::Status(Status::Burn))),
        Cue::Depth(depth) => run.place.depth = depth.0,
        Cue::Held(charm) => run.hero.charms.push(charm),
        Cue::School(school) => run.hero.charms.extend(any_charm(&|_, charm| charm.school == Some(school))),
        Cue::Duo => run.hero.charms.extend(any_charm(&|_, charm| charm.duo.is_some())),
        Cue::Curse => run.hero.charms.extend(any_charm(&|_, charm| charm.curse)),
        Cue::Mastery => {
            let charm = any_charm(&|id, _| content.top_rank(id) == TOP_RANK);
            run.hero.charms.extend(charm.into_iter().cycle().take(TOP_RANK.into()));
        }
        Cue::Wore(base) => {
            let thing = Thing::Gear(Gear::plain(content, base, 0));
            run.hero.worn[content[base].slot as usize] =
                Some(Item { tag: 0, thing, origin: ItemOrigin::Found });
        }
        Cue::Slew(monster) => drop(run.codex.monsters.insert(monster, 1)),
        Cue::Flagged(flag) => drop(run.flags.insert((flag, 1))),
        Cue::WaxLeft(ticks) => run.candle.wax = ticks.0,
        Cue::Gentle => run.setup.gentle = true,
        Cue::Sworn => run.setup.vows.extend(content.vows_for(VowUse::Stone).first()),
        Cue::Rescued(person) => {
            run.setup.captives.push(person);
            run.flags.insert((person.flag(), 1));
        }
        Cue::Found(page) if content.unlocks.iter().all(|(_, unlock)| unlock.gives != Opening::Page(page)) => {
            run.codex.pages.insert(page);
        }
        Cue::Not(ref inner) => match **inner {
            Cue::Depth(depth) => run.place.depth = run.place.depth.min(depth.0 - 1),
            Cue::WaxLeft(_) => run.candle.wax = 0,
            Cue::KilledByDark if matches!(run.ending, Some(Ending::Died(Blame::Dark(_)))) => {
                answer(content, run, &Cue::KilledByHazard);
            }
            _ => {}
        },
        _ => {}
    }
}
