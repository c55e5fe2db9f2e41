//! How hard each entry can strike the hero at the very worst, and what makes it so.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};
use core::fmt::Display;

use super::effect_lists;
use crate::{
    content::*,
    id::{Id, IdKind},
};

/// Percent of the written damage.
#[derive(Debug, Clone, Default)]
pub(super) struct Might {
    pub percent: i32,
    /// Each thing that adds to it, in words.
    pub causes: Vec<String>,
}

/// What can all count in one blow, in the four ways that the simulation multiplies together.
#[derive(Clone)]
struct Bonuses {
    stat: i32,
    edge: i32,
    /// Percent: the product of every multiplier.
    product: i32,
    /// The armour that the hero has lost.
    bared: i32,
    causes: Vec<String>,
}

impl Bonuses {
    fn none() -> Self {
        Self { stat: 0, edge: 0, product: 100, bared: 0, causes: Vec::new() }
    }

    fn percent(&self) -> i32 {
        [self.stat, self.edge, self.bared]
            .into_iter()
            .fold(self.product, |so_far, bonus| percent_of(so_far, bonus.saturating_add(100).max(0)))
    }

    fn with(self, source: impl Into<Key>, change: impl FnOnce(&mut Self)) -> Self {
        self.with_named(Into::<Key>::into(source), change)
    }

    /// Names `source` among the causes, if `change` makes the blow heavier.
    fn with_named(mut self, source: impl Display, change: impl FnOnce(&mut Self)) -> Self {
        let before = self.percent();
        change(&mut self);
        if self.percent() > before {
            self.causes.push(format!("{source}"));
        }
        self
    }

    /// A penalty may not be there when the blow lands, so it counts for nothing.
    fn add_stats(&mut self, stats: &Stats) {
        self.stat = self.stat.saturating_add(stats.damage.0.max(0));
    }

    fn add_perk(&mut self, perk: &Perk) {
        self.add_stats(&perk.stats);
        for edge in perk.edges.iter().filter(|edge| edge.of.covers(Dealt::Blows)) {
            self.edge = self.edge.saturating_add(edge.damage.0.max(0) * times(edge));
            self.product = percent_of(self.product, 100 + edge.more.0.max(0) * times(edge));
        }
    }

    fn add_heros_perk(&mut self, perk: &Perk) {
        let edges = perk.edges.iter().map(|edge| edge.armour.0 * times(edge));
        for armour in edges.chain([perk.stats.armour.0]) {
            self.bared = self.bared.saturating_sub(armour.min(0));
        }
    }

    /// With whichever one of `choices` is the worst, if any is worse than none.
    fn with_worst<T>(self, choices: impl IntoIterator<Item = T>, add: impl Fn(Self, T) -> Self) -> Self {
        let with_each: Vec<_> = choices.into_iter().map(|choice| add(self.clone(), choice)).collect();
        with_each.into_iter().chain([self]).max_by_key(Self::percent).unwrap_or_else(Self::none)
    }
}

fn times(edge: &Edge) -> i32 {
    edge.per.map_or(1, |_| edge.most.0.into())
}

/// What the effects of one entry do to the strength of monsters.
#[derive(Default)]
struct Boons {
    statuses: BTreeSet<Status>,
    summons: Vec<(Id<MonsterDef>, Percent)>,
}

impl Boons {
    fn add(&mut self, effects: &[Effect]) {
        Effect::walk(effects, &mut |does, _| {
            self.statuses.extend(does.inflicts);
            if let (Some(Spawned::Monsters(monster, _)), Some(power)) = (does.spawns, does.power) {
                self.summons.push((monster, power));
            }
        });
    }
}

/// One world, under every vow at once.
struct Deep<'c> {
    content: &'c Content,
    world: &'c WorldDef,
    met: BTreeSet<Key>,
    boons: &'c BTreeMap<Key, Boons>,
}

impl Deep<'_> {
    /// The statuses that `owners` give, themselves or through their attacks, shots and zones.
    fn statuses_from(&self, owners: impl IntoIterator<Item = Key>) -> BTreeSet<Status> {
        let parts = self
            .content
            .reach(owners, |key| [AttackDef::KEY, ShotDef::KEY, ZoneDef::KEY].contains(&key.kind));
        parts
            .iter()
            .filter_map(|part| self.boons.get(part))
            .flat_map(|boons| &boons.statuses)
            .copied()
            .collect()
    }

    /// Those that any monster may come by: from an elite's modifier, an omen, a vow, the ground or a friend.
    fn shared_statuses(&self) -> BTreeSet<Status> {
        let content = self.content;
        let is_for_friends = |hits| matches!(hits, Hits::Friends | Hits::All);
        let is_shared = |key: &Key| match key.kind {
            AttackDef::KEY => is_for_friends(content[Id::<AttackDef>::new(key.id)].hits),
            ZoneDef::KEY => is_for_friends(content[Id::<ZoneDef>::new(key.id)].hits),
            kind => [EliteDef::KEY, OmenDef::KEY, VowDef::KEY, TrapDef::KEY].contains(&kind),
        };
        self.statuses_from(
            self.met.iter().copied().filter(is_shared).chain(content.terrain.ids().map(Key::from)),
        )
    }

    fn of_monster(&self, id: Id<MonsterDef>, shared: &BTreeSet<Status>) -> Bonuses {
        let (content, def) = (self.content, &self.content[id]);
        let mut sum = Bonuses::none().with(id, |sum| {
            sum.add_perk(&def.perk);
            def.boss.iter().for_each(|boss| sum.add_stats(&boss.stats));
        });
        if let Some(veteran) = content.get(id.veteran()) {
            sum = sum.with(id.veteran(), |sum| sum.add_perk(&veteran.perk));
        }
        for status in self.statuses_from([id.into(), id.veteran().into()]).union(shared) {
            sum = sum.with(status.id(), |sum| sum.add_stats(&content[status.id()].stats));
        }
        sum = sum.with_worst(content.terrain.iter(), |sum, (id, ground)| {
            sum.with(id, |sum| sum.add_stats(&ground.stats))
        });
        let summons = self.met.iter().filter_map(|&key| Some((key, self.boons.get(&key)?)));
        let summons = summons.flat_map(|(key, boons)| boons.summons.iter().map(move |summon| (key, summon)));
        sum = sum.with_worst(summons.filter(|(_, summon)| summon.0 == id), |sum, (summoner, &(_, power))| {
            sum.with(summoner, |sum| sum.product = percent_of(sum.product, power.0))
        });
        let sworn = |sum: Bonuses, id: Id<VowDef>| {
            sum.with(id, |sum| {
                sum.add_heros_perk(&content[id].hero);
                if def.boss.is_none() {
                    sum.add_perk(&content[id].monsters);
                }
            })
        };
        let (twists, vows): (Vec<_>, _) =
            content.vows.ids().partition(|&id| content[id].usage == VowUse::Twist);
        sum = vows.into_iter().fold(sum, sworn).with_worst(twists, sworn);
        let under = |sum: Bonuses, id: Id<OmenDef>| {
            sum.with(id, |sum| {
                sum.add_heros_perk(&content[id].hero);
                sum.add_perk(&content[id].monsters);
            })
        };
        sum = sum.with_worst(self.world.omen, under);
        // A boss is no elite, and its floor has no other omen.
        if def.boss.is_some() {
            return sum;
        }
        sum = sum.with_worst(self.world.omens.iter().copied(), under);
        sum = sum.with_worst(self.world.floors.iter().filter_map(|def| content.act_omen(def)), under);
        let elites = self.met.iter().filter(|key| key.kind == EliteDef::KEY);
        sum.with_worst(elites.map(|key| Id::<EliteDef>::new(key.id)), |sum, id| {
            let sum = sum.with_named("`elite_stats`", |sum| sum.add_stats(&content.rules().elite_stats));
            sum.with(id, |sum| sum.add_perk(&content[id].perk))
        })
    }
}

/// Each entry that some world has, at its strongest in any of them.
pub(super) fn of_entries(content: &Content) -> BTreeMap<Key, Might> {
    let mut boons = BTreeMap::<Key, Boons>::new();
    for (key, _, effects) in effect_lists(content) {
        boons.entry(key).or_default().add(effects);
    }
    let mut strongest = BTreeMap::<Key, Might>::new();
    for (id, world) in content.worlds.iter() {
        let roots = content.vows.ids().map(Key::from).chain([id.into()]);
        let follows = |key: Key| key.kind != WorldDef::KEY && key.kind != LootDef::KEY;
        let mut met = content.reach(roots, follows);
        let veterans = content.veterans.ids().filter(|id| met.contains(&id.monster().into()));
        met.append(&mut content.reach(veterans.map(Key::from), follows));
        let deep = Deep { content, world, met, boons: &boons };
        let (shared, is_met) = (deep.shared_statuses(), |&id: &Id<MonsterDef>| deep.met.contains(&id.into()));
        let monsters: BTreeMap<Key, _> = content
            .monsters
            .ids()
            .filter(is_met)
            .map(|id| (id.into(), (id, deep.of_monster(id, &shared))))
            .collect();
        // The triggers of elites, omens and vows strike with the strength of whichever monster has them.
        let hosts =
            monsters.values().filter(|(id, _)| content[*id].boss.is_none()).map(|(_, bonuses)| bonuses);
        let host = hosts.max_by_key(|bonuses| bonuses.percent()).cloned().unwrap_or_else(Bonuses::none);
        let deepest = world.floors.iter().map(|floor_def| floor_def.damage.0).max().unwrap_or(0);
        for &key in &deep.met {
            let owner = if key.kind == VeteranDef::KEY { Key { kind: MonsterDef::KEY, ..key } } else { key };
            let bonuses = monsters.get(&owner).map_or(&host, |(_, bonuses)| bonuses);
            let (percent, most) = (percent_of(deepest, bonuses.percent()), strongest.entry(key).or_default());
            if percent > most.percent {
                let floor = format!("the `damage = {deepest}` of a floor of {id}");
                *most =
                    Might { percent, causes: [floor].into_iter().chain(bonuses.causes.clone()).collect() };
            }
        }
    }
    strongest
}
