//! Finds content that could set itself off without end.
//!
//! Attacks, shots, zones, tables, deaths and moments are nodes, and "may cause" is an edge. A trigger
//! with a cooldown or a depth makes no edge, and neither does a kill, since each uses up a monster.

use alloc::{format, string::String, vec::Vec};

use super::{
    graph::{self, Graph},
    perks,
};
use crate::content::*;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Node {
    /// With whether the hero's side owns it.
    Entry(Key, bool),
    /// With whether it happens to the hero's side.
    Moment(Moment, bool),
}

/// What `effects` may cause directly.
fn causes(effects: &[Effect], heroic: bool) -> Vec<Node> {
    let mut nodes = Vec::new();
    Effect::walk(effects, &mut |does, own| {
        for &(moment, party) in does.raises {
            match party {
                Party::Target => nodes.push(Node::Moment(moment, heroic == own)),
                Party::HeroIfOwn if !heroic => {}
                Party::Hero | Party::HeroIfOwn => nodes.push(Node::Moment(moment, true)),
            }
        }
        let entry: Key = match does.spawns {
            Some(Spawned::Attack(id)) => id.into(),
            Some(Spawned::Shots(id, _)) => id.into(),
            Some(Spawned::Zone(id)) => id.into(),
            Some(Spawned::Monsters(id, _)) => id.into(),
            None => return,
        };
        nodes.push(Node::Entry(entry, heroic));
    });
    nodes
}

struct Link {
    from: Node,
    to: Vec<Node>,
    key: Key,
    field: String,
}

fn links(content: &Content) -> Vec<Link> {
    let mut links = Vec::new();
    for heroic in [false, true] {
        let mut part = |key: Key, field: &str, effects: &[Effect]| {
            links.push(Link {
                from: Node::Entry(key, heroic),
                to: causes(effects, heroic),
                key,
                field: field.into(),
            });
        };
        for (id, attack) in content.attacks.iter() {
            part(id.into(), "on_hit", &attack.on_hit);
            part(id.into(), "then", &attack.then);
        }
        for (id, shot) in content.shots.iter() {
            part(id.into(), "on_hit", &shot.on_hit);
            part(id.into(), "then", &shot.then);
        }
        for (id, zone) in content.zones.iter() {
            part(id.into(), "do", &zone.effects);
        }
    }
    for (id, table) in content.loot.iter() {
        let prizes = table.always.iter().chain(table.one_of.iter().map(|chance| &chance.prize));
        let to = prizes.filter_map(|prize| match prize {
            Prize::Table(inner) => Some(Node::Entry((*inner).into(), false)),
            _ => None,
        });
        links.push(Link {
            from: Node::Entry(id.into(), false),
            to: to.collect(),
            key: id.into(),
            field: "".into(),
        });
    }
    for (key, prefix, perk, heroic) in perks(content) {
        for (index, trigger) in perk.triggers.iter().enumerate() {
            let from = match trigger.on {
                // Each new monster has its own cooldowns, so none breaks this loop.
                Moment::Death | Moment::Wake => Node::Entry(key, heroic),
                _ if trigger.cooldown.0 > 0 || trigger.depth.is_some() => continue,
                moment => Node::Moment(moment, heroic),
            };
            let field = format!("{prefix}triggers[{index}]");
            links.push(Link { from, to: causes(&trigger.effects, heroic), key, field });
        }
    }
    links
}

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    let links = links(content);
    let mut graph = Graph::new();
    for link in &links {
        graph.entry(link.from).or_default().extend(&link.to);
    }
    let rings = graph::rings(&graph);
    for link in links {
        if link.to.iter().any(|next| rings[next] == rings[&link.from]) {
            let cause = match link.from {
                Node::Moment(..) => "loops: what it does can set it off again; give it a cooldown or a depth",
                Node::Entry(..) => "loops: it leads back to itself",
            };
            found.push((link.key, link.field, cause.into()));
        }
    }
}
