//! Charms, masteries, counters and choices whose fields do not agree.

use alloc::format;

use super::{effect_lists, perks};
use crate::{content::*, id::Id, sim::LONGEST_CHAIN};

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    let mut unless = |fine: bool, key: Key, field: &str, cause: &str| {
        if !fine {
            found.push((key, field.into(), cause.into()));
        }
    };
    for (id, charm) in content.charms.iter() {
        let sorts = [charm.school.is_some(), charm.duo.is_some(), charm.curse, charm.path];
        let is_one = sorts.into_iter().filter(|&is| is).count() <= 1;
        unless(is_one, id.into(), "", "may have only one of `school`, `duo`, `curse` and `path`");
        unless(
            charm.takes_slot() || charm.grows.is_empty(),
            id.into(),
            "grows",
            "a duo, curse or path has one rank",
        );
        unless(
            charm.duo.is_none_or(|[one, other]| one != other),
            id.into(),
            "duo",
            "needs two different schools",
        );
        // A rank reaches only what a trigger or an edge does, so the line would print numbers that are not played.
        let replaces = charm.strike.is_some() || charm.ability.is_some();
        unless(
            !replaces || charm.grows.is_empty(),
            id.into(),
            "grows",
            "a new `strike` or `ability` has one rank",
        );
        unless(!charm.path || charm.class.is_some(), id.into(), "path", "needs a `class`");
    }
    for id in content.masteries.ids() {
        let charm: Id<CharmDef> = Id::new(id.name());
        let is_read = content.entry(charm).is_some();
        let grows = content.get(charm).map_or(is_read, |charm| !charm.grows.is_empty());
        unless(grows, id.into(), "", "needs a charm with the same id that `grows`");
    }
    for (id, prop) in content.props.iter() {
        unless(
            !prop.solid || prop.choices.is_empty(),
            id.into(),
            "choices",
            "a solid prop cannot be touched",
        );
        let is_plain = prop.conditions.is_empty() || prop.choices.is_empty();
        unless(is_plain, id.into(), "if", "a prop with choices has none: give each choice its own");
    }
    for (key, prefix, perk, _) in perks(content) {
        for (index, trigger) in perk.triggers.iter().enumerate() {
            let field = format!("{prefix}triggers[{index}]");
            let takes_one = matches!(trigger.on, Moment::Tread | Moment::Spend);
            unless(takes_one || trigger.of.is_none(), key, &field, "only `tread` and `spend` take an `of`");
        }
    }
    let is_no_counter = |id| content.get::<KeywordDef>(id).is_some_and(|keyword| keyword.most.0 == 0);
    for (key, field, effects) in effect_lists(content) {
        let misuses = Effect::any(effects, |does| does.counts.is_some_and(is_no_counter));
        unless(!misuses, key, &field, "stores or spends a keyword that is no counter: give it a `most`");
        let cause = format!("a chain makes at most {LONGEST_CHAIN} jumps, at any rank");
        unless(!jumps_too_far(effects, 1), key, &field, &cause);
    }
    for (id, _) in content.charms.iter().filter(|(_, charm)| charm.grows.contains(&Growing::Jumps)) {
        let is_part = |key: Key| key == id.into() || ["attack", "shot", "zone"].contains(&key.kind);
        let (parts, lists) = (content.reach([id.into()], is_part), effect_lists(content));
        let mut own = lists.iter().filter(|(key, ..)| is_part(*key) && parts.contains(key));
        let fits = !own.any(|(.., effects)| jumps_too_far(effects, content.top_rank(id)));
        unless(
            fits,
            id.into(),
            "grows",
            &format!("its last rank would pass the {LONGEST_CHAIN} jumps of a chain"),
        );
    }
}

fn jumps_too_far(effects: &[Effect], rank: u8) -> bool {
    Effect::any(effects, |does| usize::from(does.jumps) * usize::from(rank) > LONGEST_CHAIN)
}
