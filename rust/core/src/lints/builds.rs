//! Charms, masteries, counters and choices whose fields do not agree.

use alloc::format;

use super::perks;
use crate::{content::*, id::Id};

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
    }
    for (key, prefix, perk, _) in perks(content) {
        for (index, trigger) in perk.triggers.iter().enumerate() {
            let field = format!("{prefix}triggers[{index}]");
            let takes_one = matches!(trigger.on, Moment::Tread | Moment::Spend);
            unless(takes_one || trigger.of.is_none(), key, &field, "only `tread` and `spend` take an `of`");
            let is_no_counter = |id| content.get::<KeywordDef>(id).is_some_and(|keyword| keyword.most.0 == 0);
            let misuses = Effect::any(&trigger.effects, |does| does.counts.is_some_and(is_no_counter));
            unless(!misuses, key, &field, "stores or spends a keyword that is no counter: give it a `most`");
        }
    }
}
