//! Everything in content that should fire, struck off as a walk sees it do so.

use std::collections::BTreeSet;

use hollowdeep_core::{
    content::*,
    id::Id,
    item::{Loot, Thing},
    run::*,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    Itself,
    /// Its card came up in an offer.
    Offered,
    /// Its stats were someone's when a blow fell.
    Stats,
    AnyTrigger,
    /// One with a cooldown, which tells it from its fellows.
    Trigger(u16),
    /// Its conditions held in a blow that it bears on.
    Edge(usize),
    /// In the order of [`Effect::walk`].
    FirstVisit(usize),
    DropIn(Id<WorldDef>),
}

#[derive(Debug, Clone, Default)]
pub struct Checklist(pub BTreeSet<(Key, Aspect)>);

impl Aspect {
    pub fn complaint(self, key: Key) -> String {
        match self {
            Self::Itself => match key.kind {
                "attack" => "it was never struck",
                "trap" => "it never sprang",
                "monster" => "it was never slain",
                "loot" => "nothing rolls it",
                "choice" => "it was never taken",
                "keyword" => "nothing ever stored it",
                "room" => "it was never cleared",
                "encounter" => "it was never met",
                _ => "it was never used",
            }
            .into(),
            Self::Offered => "it was never offered".into(),
            Self::Stats => "its stats never counted in a fight".into(),
            Self::AnyTrigger => "its triggers never fired".into(),
            Self::Trigger(index) => format!("triggers[{index}] never fired"),
            Self::Edge(index) => format!("edges[{index}] never held in a blow"),
            Self::FirstVisit(index) => format!("first-visit effect {index} never fired"),
            Self::DropIn(world) => format!("it is in a loot table of {world}, and never dropped there"),
        }
    }
}

fn flattened(effects: &[Effect]) -> Vec<EffectTraits<'_>> {
    let mut all = Vec::new();
    Effect::walk(effects, &mut |does, _| all.push(does));
    all
}

fn perks(content: &Content) -> impl Iterator<Item = PerkId> {
    (content.classes.ids().map(PerkId::Class))
        .chain(content.callings.ids().map(PerkId::Calling))
        .chain(content.veterans.ids().map(PerkId::Veteran))
        .chain(content.gear.ids().map(PerkId::Gear))
        .chain(content.affixes.ids().map(PerkId::Affix))
        .chain(content.charms.ids().map(PerkId::Charm))
        .chain(content.masteries.ids().map(|id| PerkId::Mastery(Id::new(id.name()))))
        .chain(content.blessings.ids().map(PerkId::Blessing))
        .chain(content.traits.ids().map(PerkId::Trait))
        .chain(content.monsters.ids().map(PerkId::Monster))
        .chain(content.vows.ids().flat_map(|id| [PerkId::VowOnHero(id), PerkId::VowOnMonsters(id)]))
        .chain(content.elites.ids().map(PerkId::Elite))
        .chain(content.omens.ids().flat_map(|id| [PerkId::OmenOnHero(id), PerkId::OmenOnMonsters(id)]))
}

/// Whether an effect shows in what followed it. One that leaves no trace counts with its room.
fn shows(does: &EffectTraits, after: &[Event], state: &State) -> bool {
    let any = |wanted: &dyn Fn(&Event) -> bool| after.iter().any(wanted);
    let harmed = match does.harm {
        Some(Harm::Points(_) | Harm::Weapon(_) | Harm::Strike(_)) => {
            any(&|event| matches!(event, Event::Hurt { .. }))
        }
        None => true,
    };
    let restored = match does.restores {
        Some(Restoration::Health(_) | Restoration::ShareOfHealth(_)) => {
            any(&|event| matches!(event, Event::Healed { .. }))
        }
        Some(Restoration::Draughts(_)) => after.contains(&Event::Refilled),
        Some(Restoration::Wax(_)) => any(&|event| matches!(event, Event::WaxGained { .. })),
        Some(Restoration::Shield(_) | Restoration::Cure(_) | Restoration::AbilityCharge(_)) | None => true,
    };
    let spawned = match does.spawns {
        Some(Spawned::Monsters(..)) => any(&|event| matches!(event, Event::Rose { .. })),
        Some(Spawned::Attack(_) | Spawned::Shots(..) | Spawned::Zone(_)) | None => true,
    };
    let given = match does.gives {
        Some(Gift::Loot(_) | Gift::Arms) => any(&|event| matches!(event, Event::Dropped { .. })),
        Some(Gift::Blessing(blessing)) => after.contains(&Event::Blessed { blessing }),
        Some(Gift::Page(page)) => after.contains(&Event::PageFound { page }),
        Some(Gift::Map) => after.contains(&Event::Revealed),
        Some(Gift::CharmOffer | Gift::RareOffer(_)) => {
            state.hero.offers_due > 0 || !state.hero.rare_offers.is_empty() || !state.hero.offer.is_empty()
        }
        Some(Gift::Rank) => any(&|event| matches!(event, Event::CharmTaken { .. })),
        Some(Gift::Experience(_)) | None => true,
    };
    harmed
        && restored
        && spawned
        && given
        && does.inflicts.is_none_or(|status| state.actors[0].has(status))
        && does.sets.is_none_or(|flag| state.flags.contains(&(flag, state.place.depth)))
        && (!does.wins || state.ending == Some(Ending::Won))
}

impl Checklist {
    pub fn all(content: &Content) -> Self {
        let mut listed = BTreeSet::new();
        let is_disguise = |id| content.monsters.iter().any(|(_, monster)| monster.poses_as == Some(id));
        // A stall is used only by being bought out, so its wares speak for it.
        let is_used = |prop: &PropDef| prop.is_used_by_touch() && !prop.sells || prop.struck.is_some();
        let touched = content.props.iter().filter(|&(id, prop)| is_used(prop) && !is_disguise(id));
        let touched = touched.map(|(id, _)| Key::from(id));
        let whole = ["attack", "trap", "monster", "reward", "consumable", "choice", "encounter"];
        let keys = || content.entries().map(|(key, _)| key);
        listed.extend(
            keys().filter(|key| whole.contains(&key.kind)).chain(touched).map(|key| (key, Aspect::Itself)),
        );
        listed.extend(content.charms.ids().map(|id| (id.into(), Aspect::Offered)));
        let counters = content.keywords.iter().filter(|(_, keyword)| keyword.most.0 > 0);
        listed.extend(counters.map(|(id, _)| (id.into(), Aspect::Itself)));
        for (id, room) in content.rooms.iter() {
            listed.extend((!room.on_clear.is_empty()).then_some((id.into(), Aspect::Itself)));
            listed.extend(
                (0..flattened(&room.first_visit).len()).map(|nth| (id.into(), Aspect::FirstVisit(nth))),
            );
        }
        for id in perks(content) {
            let (key, perk) = (id.key(), id.perk(content));
            let paced = perk.triggers.iter().zip(0..).filter(|(trigger, _)| trigger.cooldown.0 > 0);
            listed.extend(
                paced.filter(|_| perk.triggers.len() > 1).map(|(_, nth)| (key, Aspect::Trigger(nth))),
            );
            listed.extend((0..perk.edges.len()).map(|nth| (key, Aspect::Edge(nth))));
            if !perk.triggers.is_empty() {
                listed.insert((key, Aspect::AnyTrigger));
            }
            if perk.stats != Stats::default() {
                listed.insert((key, Aspect::Stats));
            }
        }
        for world in content.worlds.ids() {
            // Summoned monsters drop nothing, so only those that floors are made with count.
            let placed =
                content.reach([world.into()], |key| ["arena", "encounter", "set_piece"].contains(&key.kind));
            let names =
                |key| placed.iter().flat_map(|&by| content.entry(by)).any(|by| by.links.contains(&key));
            let met = content
                .reach([world.into()], |key| key.kind != "world" && (key.kind != "monster" || names(key)));
            let tables = met.iter().filter(|key| key.kind == "loot").filter_map(|&key| content.entry(key));
            let prizes = tables.flat_map(|table| &table.links).filter(|prize| prize.kind != "loot");
            listed.extend(prizes.map(|&prize| (prize, Aspect::DropIn(world))));
        }
        let rolled = content.reach(keys().filter(|key| key.kind != "loot"), |_| true);
        let idle = content.loot.ids().map(Key::from).filter(|table| !rolled.contains(table));
        listed.extend(idle.map(|table| (table, Aspect::Itself)));
        Self(listed)
    }

    /// Whether having or using the entry could strike something off.
    pub fn awaits(&self, key: Key) -> bool {
        let mut left = self.0.range((key, Aspect::Itself)..).take_while(|listed| listed.0 == key);
        left.any(|listed| !matches!(listed.1, Aspect::DropIn(_) | Aspect::Offered))
    }

    /// The same of a charm, with its mastery and the attacks that they lead to.
    pub fn awaits_charm(&self, content: &Content, charm: Id<CharmDef>) -> bool {
        self.awaits_with_parts(content, charm.into())
            || self.awaits_with_parts(content, charm.mastery().into())
    }

    /// The same of any entry, with the attacks that it leads to.
    pub fn awaits_with_parts(&self, content: &Content, entry: Key) -> bool {
        let is_part = |key: Key| ["ability", "attack", "shot", "zone"].contains(&key.kind);
        content.reach([entry], is_part).into_iter().any(|key| self.awaits(key))
    }

    fn strike_off(&mut self, key: impl Into<Key>, aspect: Aspect) {
        self.0.remove(&(key.into(), aspect));
    }

    /// Takes in what the run's last command caused.
    pub fn watch(&mut self, run: &mut Run) {
        for index in 0..if self.0.is_empty() { 0 } else { run.events().len() } {
            match run.events()[index] {
                Event::Hurt { actor, kind, by, .. } if kind != HurtKind::Wear => self.blow(run, actor, by),
                event => self.note(event, run.content(), run.state(), &run.events()[index..]),
            }
        }
    }

    fn note(&mut self, event: Event, content: &Content, state: &State, after: &[Event]) {
        match event {
            Event::Struck { attack, .. } | Event::Landed { attack, .. } | Event::Touched { attack, .. } => {
                self.strike_off(attack, Aspect::Itself)
            }
            Event::TrapSprung { trap, .. } => self.strike_off(trap, Aspect::Itself),
            Event::PropStruck { prop, .. } => self.strike_off(prop, Aspect::Itself),
            Event::EncounterMet { encounter } => self.strike_off(encounter, Aspect::Itself),
            Event::Died { monster, .. } => self.strike_off(monster, Aspect::Itself),
            Event::Used { consumable } => self.strike_off(consumable, Aspect::Itself),
            Event::Chose { choice } => self.strike_off(choice, Aspect::Itself),
            Event::Stored { keyword, .. } => self.strike_off(keyword, Aspect::Itself),
            Event::OfferOpened => {
                state.hero.offer.iter().for_each(|&charm| self.strike_off(charm, Aspect::Offered))
            }
            Event::RoomCleared => {
                let cleared = state.floor.rooms.iter().filter(|room| room.cleared);
                cleared.for_each(|room| self.strike_off(room.def, Aspect::Itself));
            }
            Event::PropUsed { prop, cell } => {
                self.strike_off(prop, Aspect::Itself);
                let gifts =
                    state.floor.props.iter().filter(|used| used.cell == cell).flat_map(|used| used.gives);
                gifts.for_each(|reward| self.strike_off(reward, Aspect::Itself));
            }
            Event::RoomEntered { room } => {
                let effects = flattened(&content[room].first_visit).into_iter().enumerate();
                let fired = effects.filter(|(_, effect)| shows(effect, after, state));
                fired.for_each(|(nth, _)| self.strike_off(room, Aspect::FirstVisit(nth)));
            }
            Event::Triggered { by } => {
                self.strike_off(by, Aspect::AnyTrigger);
                let resting = state.memos.iter().filter(|memo| memo.ready_at > 0 && memo.perk.key() == by);
                resting.for_each(|memo| self.strike_off(by, Aspect::Trigger(memo.trigger)));
            }
            Event::Dropped { pickup, .. } => {
                let dropped = state.pickups.iter().find(|lying| lying.uid == pickup && !lying.shy);
                let prize: Key = match dropped.map(|lying| lying.loot) {
                    Some(Loot::Material(stack)) => stack.material.into(),
                    Some(Loot::Plan(plan)) => plan.into(),
                    Some(Loot::Item(item)) => match item.thing {
                        Thing::Gear(gear) => gear.base.into(),
                        Thing::Consumable(id) => id.into(),
                    },
                    Some(Loot::Coin(_)) | None => return,
                };
                self.strike_off(prize, Aspect::DropIn(state.setup.world));
            }
            _ => {}
        }
    }

    /// Judges the perks of both parties to a blow that its victim has lived through.
    fn blow(&mut self, run: &mut Run, victim: Uid, by: Blame) {
        let (content, actors) = (run.content().clone(), &run.state().actors);
        let Some(victim) = actors.iter().position(|actor| actor.uid == victim) else { return };
        let attacker = match by {
            Blame::Class(_) | Blame::Charm(_) | Blame::Gear(_) | Blame::Ability(_) => Some(0),
            Blame::Monster(def) => {
                actors.iter().position(|actor| actor.monster.is_some_and(|m| m.def == def))
            }
            _ => None,
        };
        let probe = run.probe();
        for (owner, other) in [(victim, attacker)].into_iter().chain(attacker.map(|own| (own, Some(victim))))
        {
            for id in probe.perks(owner) {
                self.strike_off(id.key(), Aspect::Stats);
                for (nth, edge) in id.perk(&content).edges.iter().enumerate() {
                    let bears = if owner == victim {
                        edge.armour.0
                    } else {
                        edge.damage.0 | edge.more.0 | edge.crit.0
                    } != 0;
                    let counts = edge.per.is_none_or(|tally| probe.count(tally, owner, other) > 0);
                    if bears && counts && probe.holds(&edge.conditions, owner, other) {
                        self.strike_off(id.key(), Aspect::Edge(nth));
                    }
                }
            }
        }
    }
}
