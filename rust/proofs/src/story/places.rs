//! Which world each monster, page, flag and piece of gear belongs to.

use std::collections::{BTreeMap, BTreeSet};

use hollowdeep_core::{content::*, id::Id};

pub struct Places {
    holds: BTreeMap<Id<WorldDef>, BTreeSet<Key>>,
    flags: BTreeSet<(Id<WorldDef>, Id<Flag>)>,
}

impl Places {
    pub fn of(content: &Content) -> Self {
        let (mut holds, mut flags) = (BTreeMap::new(), BTreeSet::new());
        for world in content.worlds.ids() {
            // Its list of pages and its expected gear are not found by being listed.
            let fields = content.entry(world).into_iter().flat_map(|entry| &entry.links_by_field);
            let drawn = fields.filter(|(field, _)| !["pages", "expected", "after"].contains(&&**field));
            let captives = content.people.iter().filter_map(|(_, person)| person.captive);
            let props = captives.filter(|captive| captive.world == world).map(|captive| captive.prop.into());
            let met = content.reach(drawn.map(|&(_, key)| key).chain(props), |key| key.kind != "world");
            for (_, choice) in content.choices.iter().filter(|&(id, _)| met.contains(&id.into())) {
                Effect::walk(&choice.effects, &mut |does, _| {
                    flags.extend(does.sets.map(|flag| (world, flag)))
                });
            }
            holds.insert(world, met);
        }
        Self { holds, flags }
    }

    pub fn holds(&self, world: Id<WorldDef>, key: impl Into<Key>) -> bool {
        self.holds[&world].contains(&key.into())
    }

    /// Whether one of the world's choices sets it.
    pub fn sets(&self, world: Id<WorldDef>, flag: Id<Flag>) -> bool {
        self.flags.contains(&(world, flag))
    }

    pub fn is_in_the_demo(&self, content: &Content, key: Key) -> bool {
        let mut demo_worlds = content.worlds.iter().filter(|(_, world)| world.demo);
        let of_class = |class: Id<ClassDef>| content[class].demo;
        let of_world = |world: Id<WorldDef>| content[world].demo;
        let of_person = |person: Id<PersonDef>| content[person].captive.is_none_or(|it| of_world(it.world));
        match key.kind {
            "world" => of_world(Id::new(key.id)),
            "class" => of_class(Id::new(key.id)),
            "person" => of_person(Id::new(key.id)),
            "calling" => of_class(content[Id::<CallingDef>::new(key.id)].class),
            "charm" => content[Id::<CharmDef>::new(key.id)].class.is_none_or(of_class),
            "feat" => !content[Id::<FeatDef>::new(key.id)].needs_unlock,
            "work" => of_person(content[Id::<WorkDef>::new(key.id)].person),
            "epilogue" => of_world(content[Id::<EpilogueDef>::new(key.id)].world),
            "page" => demo_worlds.any(|(_, world)| world.pages.contains(&Id::new(key.id))),
            "gear"
                if content[Id::<GearDef>::new(key.id)]
                    .weapon
                    .as_ref()
                    .is_some_and(|it| !of_class(it.class)) =>
            {
                false
            }
            "monster" | "gear" => demo_worlds.any(|(world, _)| self.holds(world, key)),
            _ => true,
        }
    }
}
