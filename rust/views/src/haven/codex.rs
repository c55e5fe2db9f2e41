//! All that can be met, and whether it has been.

use std::collections::BTreeSet;

use hollowdeep_core::{
    content::*,
    id::{Id, Name},
    item::Gear,
};

use super::{Lock, Visit, holdings};
use crate::{build::CharmKind, item::Card, wire::Wire};

/// Each has the name of a kind of content, but that events and things are props.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum CodexKind {
    Monster,
    Gear,
    Consumable,
    Charm,
    Page,
    Event,
    Encounter,
    /// A prop that acts.
    Thing,
    Person,
    School,
    Calling,
    Epilogue,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct CodexEntry {
    pub id: Name,
    /// Or is home, open or earned.
    pub is_met: bool,
    /// What must be done first, of a charm, a page, a person, a school, a calling or an epilogue.
    pub lock: Option<Lock>,
    /// Of a monster, a page, an event, an encounter or a thing.
    pub world: Option<Id<WorldDef>>,
    pub kills: u32,
    pub is_boss: bool,
    /// Of a monster: there is a `veteran` with its id.
    pub has_veteran: bool,
    /// Of a calling, or of a charm that is one class's own.
    pub class_id: Option<Id<ClassDef>>,
    /// Of a charm: its school, unless it is a duo, a curse or a path.
    pub school: Option<Id<SchoolDef>>,
    pub charm_kind: Option<CharmKind>,
    /// Of gear.
    pub card: Option<Card>,
    /// Of an encounter: its rows, in the floor's glyphs, with `m` a monster, `M` an elite, `w` one of a later
    /// wave, `a` a prop that acts, `o` any other that is solid and `t` a trap.
    pub plan: Vec<String>,
    /// Of an encounter: who is drawn in it.
    pub monsters: Vec<Id<MonsterDef>>,
}

impl CodexEntry {
    fn new<K>(id: Id<K>, is_met: bool) -> Self {
        let (world, class_id, school, charm_kind, card, plan, monsters) = Default::default();
        Self {
            id: id.name(),
            is_met,
            lock: None,
            world,
            kills: 0,
            is_boss: false,
            has_veteran: false,
            class_id,
            school,
            charm_kind,
            card,
            plan,
            monsters,
        }
    }

    fn behind<K>(id: Id<K>, lock: Option<Lock>) -> Self {
        Self { lock, ..Self::new(id, lock.is_none()) }
    }

    fn of_encounter(content: &Content, id: Id<EncounterDef>, is_met: bool) -> Self {
        let drawing = &content[id].drawing;
        let of_prop = |prop: Id<PropDef>| match &content[prop] {
            def if def.struck.is_some() => 'a',
            def if def.solid => 'o',
            _ => '.',
        };
        let plain = |glyph| match drawing.legend_entry(glyph) {
            None => glyph,
            Some(LegendEntry::Prop(prop) | LegendEntry::Feature(Feature { prop, .. })) => of_prop(prop),
            Some(LegendEntry::Trap(_)) => 't',
            Some(LegendEntry::Foe(foe)) if foe.wave > 1 => 'w',
            Some(LegendEntry::Foe(foe)) if foe.elite => 'M',
            Some(LegendEntry::Foe(_) | LegendEntry::Monster(_)) => 'm',
        };
        let monsters: BTreeSet<_> = drawing.foes().map(|(_, foe)| foe.monster).collect();
        Self {
            plan: drawing.rows.iter().map(|row| row.chars().map(plain).collect()).collect(),
            monsters: monsters.into_iter().collect(),
            ..Self::new(id, is_met)
        }
    }
}

impl Visit<'_> {
    /// In the order of their groups.
    pub fn codex(self, kind: CodexKind) -> Vec<CodexEntry> {
        let (content, met) = (self.content, &self.profile.codex);
        match kind {
            CodexKind::Monster => self.monsters(),
            CodexKind::Gear => {
                let mut gear: Vec<_> = content.gear.iter().collect();
                gear.sort_by_key(|(_, def)| (def.slot as u8, def.weapon.as_ref().map(|weapon| weapon.class)));
                let entry = |(id, _)| {
                    // The Codex is nobody's bag, so no weapon is marked as another's.
                    let card = Card {
                        is_usable: true,
                        ..Card::of_gear(content, Gear::plain(content, id, 0), self.class)
                    };
                    CodexEntry { card: Some(card), ..CodexEntry::new(id, met.gear.contains(&id)) }
                };
                gear.into_iter().map(entry).collect()
            }
            CodexKind::Consumable => content
                .consumables
                .ids()
                .map(|id| CodexEntry::new(id, met.consumables.contains(&id)))
                .collect(),
            CodexKind::Charm => {
                let mut charms: Vec<_> = content.charms.iter().collect();
                charms.sort_by_key(|(_, def)| {
                    let school = def.school.map_or(u8::MAX, |school| content[school].order.0);
                    (CharmKind::of(def) as u8, school, def.class.map(|class| content[class].order.0))
                });
                let entry = |(id, def): (_, &CharmDef)| CodexEntry {
                    class_id: def.class,
                    school: def.school,
                    charm_kind: Some(CharmKind::of(def)),
                    lock: self.lock_on(Opening::Charm(id)),
                    ..CodexEntry::new(id, met.charms.contains(&id))
                };
                charms.into_iter().map(entry).collect()
            }
            CodexKind::Page => {
                let told = |world: Id<WorldDef>| content[world].pages.iter().map(move |&id| (world, id));
                let entry = |(world, id)| CodexEntry {
                    world: Some(world),
                    lock: self.lock_on(Opening::Page(id)).filter(|_| !met.pages.contains(&id)),
                    ..CodexEntry::new(id, met.pages.contains(&id))
                };
                content.worlds_in_order().into_iter().flat_map(told).map(entry).collect()
            }
            CodexKind::Event => self.by_world(|world| {
                let events = content[world].events.iter();
                events.map(|event| CodexEntry::new(event.prop, met.props.contains(&event.prop))).collect()
            }),
            CodexKind::Encounter => self.by_world(|world| {
                let mut chances: Vec<_> = content[world].encounters.iter().collect();
                chances.sort_by_key(|chance| chance.from.0);
                let ids = chances.into_iter().map(|chance| chance.encounter);
                ids.map(|id| CodexEntry::of_encounter(content, id, met.encounters.contains(&id))).collect()
            }),
            CodexKind::Thing => {
                let holdings = holdings(content);
                self.by_world(|world| {
                    let is_held = |key| holdings.iter().any(|(of, held)| *of == world && held.contains(&key));
                    let things = content.props.iter().filter(|(_, def)| def.struck.is_some());
                    let things = things.map(|(id, _)| id).filter(|&id| is_held(Key::from(id)));
                    things.map(|id| CodexEntry::new(id, met.props.contains(&id))).collect()
                })
            }
            CodexKind::Person => {
                let waits = |id| !self.profile.is_home(content, id);
                let entry =
                    |id| CodexEntry::behind(id, waits(id).then(|| self.lock_until(Milestone::Rescued(id))));
                content.people_in_order().into_iter().map(entry).collect()
            }
            CodexKind::School => {
                let entry = |id| CodexEntry::behind(id, self.lock_on(Opening::School(id)));
                content.schools_in_order().into_iter().map(entry).collect()
            }
            CodexKind::Calling => {
                let mut callings: Vec<_> = content.callings.iter().collect();
                callings.sort_by_key(|(_, def)| (content[def.class].order, def.order));
                let entry = |(id, def): (_, &CallingDef)| CodexEntry {
                    class_id: Some(def.class),
                    ..CodexEntry::behind(id, self.lock_on(Opening::Calling(id)))
                };
                callings.into_iter().map(entry).collect()
            }
            CodexKind::Epilogue => {
                let mut epilogues: Vec<_> = content.epilogues.iter().collect();
                epilogues.sort_by_key(|(_, def)| def.rung);
                let entry = |(id, def): (_, &EpilogueDef)| {
                    let win = Milestone::Won { rung: def.rung, world: Some(def.world), class: None };
                    CodexEntry::behind(
                        id,
                        (!self.profile.story.epilogues.contains(&id)).then(|| self.lock_until(win)),
                    )
                };
                epilogues.into_iter().map(entry).collect()
            }
        }
    }

    /// One that two worlds share stands under the first.
    fn by_world(self, entries_of: impl Fn(Id<WorldDef>) -> Vec<CodexEntry>) -> Vec<CodexEntry> {
        let (mut entries, mut listed) = (Vec::new(), BTreeSet::new());
        for world in self.content.worlds_in_order() {
            let own = entries_of(world).into_iter().filter(|entry| listed.insert(entry.id));
            entries.extend(own.map(|entry| CodexEntry { world: Some(world), ..entry }));
        }
        entries
    }

    /// World by world, the weakest first and the bosses last. Allies have no world, and are left out.
    fn monsters(self) -> Vec<CodexEntry> {
        let holdings = holdings(self.content);
        let home = |id: Id<_>| holdings.iter().position(|(_, held)| held.contains(&id.into()));
        let mut foes: Vec<_> =
            self.content.monsters.iter().filter_map(|(id, def)| Some((home(id)?, id, def))).collect();
        foes.sort_by_key(|&(home, _, def)| (home, def.boss.is_some(), def.health.0));
        let entry = |(home, id, def): (usize, Id<MonsterDef>, &MonsterDef)| {
            let kills = self.profile.codex.monsters.get(&id).copied();
            CodexEntry {
                world: Some(holdings[home].0),
                kills: kills.unwrap_or(0),
                is_boss: def.boss.is_some(),
                has_veteran: self.content.get(id.veteran()).is_some(),
                ..CodexEntry::new(id, kills.is_some())
            }
        };
        foes.into_iter().map(entry).collect()
    }
}
