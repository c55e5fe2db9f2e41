//! What a charm's card says of it, against what the hero holds.

use alloc::vec::Vec;

use super::*;
use crate::{floor, id::Id, rng::FloorSeed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CharmCard {
    pub charm: Id<CharmDef>,
    /// The rank that it has, or would have if it were taken into a free slot.
    pub rank: u8,
    /// What is held that gives what it wants, or wants what it gives.
    pub works_with: Vec<Key>,
    /// What it wants that nothing held gives.
    pub lacks: Vec<Id<KeywordDef>>,
    /// Charms held that do little now, and would have all that they want with it.
    pub wakes: Vec<Id<CharmDef>>,
    /// The duo that taking it would bring.
    pub brings: Option<Id<CharmDef>>,
}

impl View<'_> {
    /// The keywords that something held gives.
    pub fn keywords(self) -> Vec<Id<KeywordDef>> {
        self.hero().keywords(self.content(), &self.state().setup)
    }

    /// The same for a hero with other charms or gear.
    pub fn keywords_of(self, hero: &Hero) -> Vec<Id<KeywordDef>> {
        hero.keywords(self.content(), &self.state().setup)
    }

    pub fn offered_cards(self) -> Vec<CharmCard> {
        let hero = self.hero();
        let card = |&charm| CharmCard {
            brings: self.duo_brought_by(charm),
            ..self.card(charm, hero.rank_of(charm) + 1)
        };
        hero.offer.iter().map(card).collect()
    }

    pub fn held_cards(self) -> Vec<CharmCard> {
        self.hero().held().map(|(charm, rank)| self.card(charm, rank)).collect()
    }

    fn card(self, charm: Id<CharmDef>, rank: u8) -> CharmCard {
        let (content, hero, given) = (self.content(), self.hero(), self.keywords());
        let def = &content[charm];
        let (mut works_with, mut wakes) = (Vec::new(), Vec::new());
        for (perk, _) in hero.perks(content, &self.state().setup) {
            let held = if let PerkId::Charm(id) | PerkId::Mastery(id) = perk { Some(id) } else { None };
            let wants = held.map_or(&[][..], |id| &content[id].wants);
            let feeds = perk.perk(content).gives.iter().any(|keyword| def.wants.contains(keyword));
            let is_fed = wants.iter().any(|keyword| def.perk.gives.contains(keyword));
            let key = held.map_or(perk.key(), Key::from);
            if held == Some(charm) || works_with.contains(&key) || !(feeds || is_fed) {
                continue;
            }
            works_with.push(key);
            let is_idle = wants.iter().any(|keyword| !given.contains(keyword));
            let would_work =
                wants.iter().all(|keyword| given.contains(keyword) || def.perk.gives.contains(keyword));
            wakes.extend(held.filter(|_| is_idle && would_work));
        }
        let lacks = def.wants.iter().copied().filter(|keyword| !given.contains(keyword)).collect();
        CharmCard { charm, rank, works_with, lacks, wakes, brings: None }
    }

    fn duo_brought_by(self, charm: Id<CharmDef>) -> Option<Id<CharmDef>> {
        let (content, hero) = (self.content(), self.hero());
        let (school, needed) = (content[charm].school?, content.rules().build.duo_picks.0);
        if hero.picks_in(content, school) + 1 != needed {
            return None;
        }
        let is_met = |&other: &Id<SchoolDef>| other == school || hero.picks_in(content, other) >= needed;
        let fits = |duo: [Id<SchoolDef>; 2]| duo.contains(&school) && duo.iter().all(is_met);
        let mut duos = content.charms.iter().filter(|(_, def)| def.duo.is_some_and(fits));
        // One that has been passed over is no longer certain.
        let is_new = |id| !hero.charms.contains(&id) && !self.codex().charms.contains(&id);
        duos.find(|&(id, def)| def.is_for(self.class()) && is_new(id)).map(|(id, _)| id)
    }

    /// The charms whose edges hold against the target now, and the percent that their multipliers make of a hit.
    pub fn boost(self) -> (Vec<Id<CharmDef>>, i32) {
        let (content, state, mut lit, mut product) = (self.content(), self.state(), Vec::new(), 100);
        let other = state.actors.iter().position(|actor| Some(actor.uid) == self.body().target);
        let scene = sim::Scene { content, state, owner: Some(0), other, spent: 0 };
        for (perk, rank) in self.hero().perks(content, &state.setup).filter(|_| other.is_some()) {
            let (PerkId::Charm(charm) | PerkId::Mastery(charm)) = perk else { continue };
            let foe =
                other.and_then(|other| state.actors[other].monster).map(|monster| &content[monster.def]);
            let strength = foe.map_or(100, |foe| foe.affinity(content.rules(), content[charm].school));
            for edge in perk.perk(content).edges.iter().filter(|edge| scene.hold(&edge.conditions)) {
                let times = edge.per.map_or(1, |tally| scene.count(tally).min(edge.most.0.into()));
                if times > 0 && edge.more.0 >= 0 && !lit.contains(&charm) {
                    lit.push(charm);
                }
                if edge.of.covers(Dealt::Hits) {
                    let more = percent_of(
                        edge.more.0 * times * content[charm].growth(Growing::More, rank),
                        strength,
                    );
                    product = percent_of(product, (100 + more).max(10)).min(sim::MOST_MORE);
                }
            }
        }
        (lit, product)
    }

    /// The monsters, bosses, encounters and events that this run has met. Those that are only summoned are left out.
    pub fn met(self) -> Vec<Key> {
        let (content, codex) = (self.content(), self.codex());
        let (placed, events) = (content.monsters_of(&content[self.world()]), content.events());
        let monsters =
            codex.monsters.keys().filter(|&&id| placed.contains(&id) || content[id].boss.is_some());
        let monsters = monsters.map(|&id| Key::from(id));
        let encounters = codex.encounters.iter().map(|&id| Key::from(id));
        monsters.chain(encounters).chain(codex.props.intersection(&events).map(|&id| Key::from(id))).collect()
    }

    /// The world's bosses, each with its depth. They are named from the start.
    pub fn bosses(self) -> Vec<(u8, Id<MonsterDef>)> {
        let (content, world, mut bosses) = (self.content(), &self.content()[self.world()], Vec::new());
        for (_, depth) in world.floors_by_depth().filter(|(def, _)| def.is_arena()) {
            let drawn = || floor::arena_at(world, FloorSeed { depth, ..self.state().place });
            if let Some(arena) = self.arena().filter(|_| depth == self.depth()).or_else(drawn) {
                let monsters =
                    content[arena].drawing.legend.values().filter_map(|entry| Some(entry.foe()?.monster));
                bosses.extend(monsters.filter(|&id| content[id].boss.is_some()).map(|id| (depth, id)));
            }
        }
        bosses
    }
}
