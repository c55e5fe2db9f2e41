//! No one list of effects may fan out into more work than a command is allowed.

use alloc::{collections::BTreeMap, format};

use super::effect_lists;
use crate::{content::*, id::IdKind, sim::MOST_WORK};

/// How many figures a shape or a zone is taken to catch.
const CROWD: u32 = MOST_REACHED as u32;

struct Scales<'c> {
    content: &'c Content,
    /// Each part is weighed once, so that a tower of them is refused as quickly as a small one.
    known: BTreeMap<Key, u32>,
}

impl Scales<'_> {
    /// The most effects that running `effects` once can come to.
    fn of(&mut self, effects: &[Effect]) -> u32 {
        let mut work: u32 = 0;
        for does in effects.iter().map(Effect::traits) {
            let nested = match does.nested {
                Some((Nesting::Elsewhere(times), inner)) => self.of(inner).saturating_mul(times.0.into()),
                Some((_, inner)) => self.of(inner),
                None => 0,
            };
            let spawned = does.spawns.map_or(0, |spawned| self.of_spawned(spawned));
            work = work.saturating_add(nested).saturating_add(spawned).saturating_add(1);
        }
        work
    }

    fn of_spawned(&mut self, spawned: Spawned) -> u32 {
        let content = self.content;
        match spawned {
            Spawned::Attack(id) => {
                let attack = &content[id];
                let caught = if attack.shape.is_some() { CROWD } else { 1 };
                self.of_part(id.into(), caught, &attack.on_hit, &attack.then)
                    .saturating_mul(attack.count.0.into())
            }
            Spawned::Shots(id, count) => {
                let (shot, caught) = (&content[id], CROWD.min(u32::from(content[id].pierce.0) + 1));
                self.of_part(id.into(), caught, &shot.on_hit, &shot.then).saturating_mul(count.0.into())
            }
            Spawned::Zone(id) => self.of_part(id.into(), CROWD, &content[id].effects, &[]),
            Spawned::Monsters(_, count) => count.0.into(),
        }
    }

    fn of_part(&mut self, key: Key, caught: u32, on_each: &[Effect], then: &[Effect]) -> u32 {
        if let Some(&work) = self.known.get(&key) {
            return work;
        }
        let work = self.of(on_each).saturating_mul(caught).saturating_add(self.of(then)).saturating_add(1);
        self.known.insert(key, work);
        work
    }
}

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    let mut scales = Scales { content, known: BTreeMap::new() };
    let mut weigh = |key: Key, field: &str, work: u32| {
        if work > MOST_WORK {
            let cause = format!(
                "can set off {work} effects at once among {CROWD} foes, and the most is {MOST_WORK}: \
                 use fewer copies, jumps or layers"
            );
            found.push((key, field.into(), cause));
        }
    };
    for id in content.attacks.ids() {
        weigh(id.into(), "", scales.of_spawned(Spawned::Attack(id)));
    }
    // An attack has been weighed whole.
    for (key, field, effects) in
        effect_lists(content).into_iter().filter(|(key, ..)| key.kind != AttackDef::KEY)
    {
        weigh(key, &field, scales.of(effects));
    }
}
