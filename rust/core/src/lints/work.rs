//! No one list of effects, and no loot table, may fan out into more work than a command is allowed.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    effect_lists,
    graph::{self, Graph},
};
use crate::{
    content::*,
    id::{Id, IdKind},
    sim::MOST_WORK,
};

/// How many figures a shape or a zone is taken to catch.
const CROWD: u32 = MOST_REACHED as u32;
/// The kinds that set one another off.
const PARTS: [&str; 4] = [AttackDef::KEY, ShotDef::KEY, ZoneDef::KEY, LootDef::KEY];
/// Of a longer chain, a fault names this many links, and the last.
const LINKS_NAMED: usize = 6;

struct Scales<'c> {
    content: &'c Content,
    /// Each part is weighed once, after those that it sets off.
    known: BTreeMap<Key, u32>,
}

/// The part that an effect sets off, and how many of it.
fn part_of(does: &EffectTraits) -> Option<(Key, u32)> {
    match (does.spawns, does.gives) {
        (Some(Spawned::Attack(id)), _) => Some((id.into(), 1)),
        (Some(Spawned::Shots(id, count)), _) => Some((id.into(), count.0.into())),
        (Some(Spawned::Zone(id)), _) => Some((id.into(), 1)),
        (_, Some(Gift::Loot(id))) => Some((id.into(), 1)),
        _ => None,
    }
}

fn parts_named_by(content: &Content, key: Key) -> impl Iterator<Item = Key> {
    let links = content.entry(key).into_iter().flat_map(|entry| &entry.links);
    links.copied().filter(|link| PARTS.contains(&link.kind))
}

impl Scales<'_> {
    /// The most effects that running `effects` once can come to.
    fn of(&self, effects: &[Effect]) -> u32 {
        let mut work: u32 = 0;
        for does in effects.iter().map(Effect::traits) {
            let nested = match does.nested {
                Some((Nesting::Elsewhere(times), inner)) => self.of(inner).saturating_mul(times.0.into()),
                Some((_, inner)) => self.of(inner),
                None => 0,
            };
            let spawned = match does.spawns {
                Some(Spawned::Monsters(_, count)) => count.0.into(),
                _ => part_of(&does).map_or(0, |(part, count)| self.known[&part].saturating_mul(count)),
            };
            work = work.saturating_add(nested).saturating_add(spawned).saturating_add(1);
        }
        work
    }

    fn of_part(&self, key: Key) -> u32 {
        let content = self.content;
        let landing = |caught: u32, on_each: &[Effect], then: &[Effect]| {
            self.of(on_each).saturating_mul(caught).saturating_add(self.of(then)).saturating_add(1)
        };
        match key.kind {
            AttackDef::KEY => {
                let attack = &content[Id::<AttackDef>::new(key.id)];
                let caught = if attack.shape.is_some() { CROWD } else { 1 };
                landing(caught, &attack.on_hit, &attack.then).saturating_mul(attack.count.0.into())
            }
            ShotDef::KEY => {
                let shot = &content[Id::<ShotDef>::new(key.id)];
                landing(CROWD.min(u32::from(shot.pierce.0) + 1), &shot.on_hit, &shot.then)
            }
            ZoneDef::KEY => landing(CROWD, &content[Id::<ZoneDef>::new(key.id)].effects, &[]),
            _ => self.of_table(&content[Id::<LootDef>::new(key.id)]),
        }
    }

    fn of_table(&self, table: &LootDef) -> u32 {
        let of_prize = |prize: &Prize| match *prize {
            Prize::Table(inner) => self.known[&inner.into()].saturating_add(1),
            _ => 1,
        };
        let drawn = table.one_of.iter().map(|chance| of_prize(&chance.prize)).max().unwrap_or(0);
        table.always.iter().map(of_prize).fold(drawn, u32::saturating_add)
    }

    fn heaviest(&self, parts: impl Iterator<Item = Key>) -> Option<Key> {
        parts.max_by_key(|part| self.known[part])
    }

    /// The fault of something that comes to `work`, chiefly by way of the part `first`.
    fn cause(&self, work: u32, first: Option<Key>) -> String {
        let next = |&part: &Key| self.heaviest(parts_named_by(self.content, part));
        let chain: Vec<Key> = core::iter::successors(first, next).collect();
        let name = |&part: &Key| match self.content.attacks.get(Id::new(part.id)) {
            Some(attack) if part.kind == AttackDef::KEY && attack.count.0 > 1 => {
                format!("{part} x{}", attack.count.0)
            }
            _ => part.to_string(),
        };
        let mut names: Vec<_> = chain.iter().take(LINKS_NAMED).map(name).collect();
        if let [passed @ .., last] = chain.get(LINKS_NAMED..).unwrap_or_default() {
            names.extend((!passed.is_empty()).then(|| format!("{} more", passed.len())));
            names.push(name(last));
        }
        let by_way =
            if names.is_empty() { String::new() } else { format!(", by way of {}", names.join(" -> ")) };
        let work = if work == u32::MAX { "billions of".into() } else { work.to_string() };
        format!(
            "can set off {work} effects at once among {CROWD} foes{by_way}, and the most is {MOST_WORK}: \
             use fewer copies, jumps or layers"
        )
    }
}

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    let parts = content.entries().map(|(key, _)| key).filter(|key| PARTS.contains(&key.kind));
    let graph: Graph<Key> = parts.map(|part| (part, parts_named_by(content, part).collect())).collect();
    let mut scales = Scales { content, known: BTreeMap::new() };
    for part in graph::ends_first(&graph) {
        let work = scales.of_part(part);
        scales.known.insert(part, work);
    }
    // One chain is one fault, told at its head: whatever sets off a part weighs at least as much.
    let mut inner: BTreeSet<Key> = graph.values().flatten().copied().collect();
    for (key, field, effects) in
        effect_lists(content).into_iter().filter(|(key, ..)| !PARTS.contains(&key.kind))
    {
        let (work, mut set_off) = (scales.of(effects), Vec::new());
        if work > MOST_WORK {
            Effect::walk(effects, &mut |does, _| set_off.extend(part_of(&does).map(|(part, _)| part)));
            found.push((key, field, scales.cause(work, scales.heaviest(set_off.iter().copied()))));
            inner.extend(set_off);
        }
    }
    for (&part, &work) in
        scales.known.iter().filter(|&(part, &work)| work > MOST_WORK && !inner.contains(part))
    {
        found.push((part, String::new(), scales.cause(work, Some(part))));
    }
}
