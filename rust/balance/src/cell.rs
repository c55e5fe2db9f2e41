//! One bot in one kit on a row of seeds, and the fingerprint of all that can change how its runs end.

use std::{collections::BTreeMap, sync::Arc};

use hollowdeep_bots::{Bot, Outcome, ScriptedBot, by_name, play};
use hollowdeep_core::{
    RULES_VERSION,
    codec::Hash,
    content::{ClassDef, Content, Key, WorldDef},
    geom::TICKS_PER_SECOND,
    id::Id,
    run::{Ending, Run, Setup},
};

/// Nearly every run lives to take this many charms, so taking one of them says nothing of how long it lasted.
const EARLY_CHARMS: usize = 3;
/// Kinds that a run reads whole, without any entry naming them.
const EVER_PRESENT: [&str; 5] = ["rules", "status", "terrain", "affix", "charm"];
/// Kinds that an entry may name, but that change nothing in an unsworn run unless they are brought.
const INERT: [&str; 8] = ["world", "class", "trait", "plan", "page", "material", "vow", "feat"];
/// Fields that only menus, the Haven, the easier mode or a run's setup read.
const UNREAD: [(&str, &[&str]); 5] = [
    ("world", &["after", "demo", "expected"]),
    ("class", &["demo", "order"]),
    ("rules", &["gentle"]),
    ("trait", &["after", "cost"]),
    ("gear", &["price"]),
];

#[derive(Debug, Clone)]
pub struct BalanceCell {
    pub bot: &'static str,
    /// Its seed is the first of the row.
    pub setup: Setup,
    pub label: String,
    pub fingerprint: String,
}

/// How one run went.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RunResult {
    /// `W` for a win, `S` for a stall, or else the depth at which it ended.
    pub end: char,
    /// Five bits of a hash of its length, cause, level, health and charms.
    pub check: char,
    pub seconds: u16,
    pub cause: Option<String>,
    pub early_charms: Vec<String>,
}

impl BalanceCell {
    pub fn play(&self, content: &Arc<Content>, index: usize) -> RunResult {
        let seed = self.setup.seed + index as u64;
        let mut run =
            Run::start(content.clone(), Setup { seed, ..self.setup.clone() }).expect("kits are fit");
        let outcome = play(&mut run, &mut *by_name(self.bot, seed).expect("a known bot"), None, |_, _| {});
        let (view, hero) = (run.view(), run.view().hero());
        let cause = match run.ending() {
            Some(Ending::Died(blame)) => Some(blame.key().to_string()),
            _ => None,
        };
        // Not the state's hash, which a new field would move without changing any outcome.
        let digest = Hash::of(&(view.tick(), &cause, hero.level, view.body().health, &hero.charms));
        let digit = |value: u8| char::from_digit(value.into(), 36).expect("a world has at most 32 floors");
        RunResult {
            end: match outcome {
                Outcome::Won => 'W',
                Outcome::Stalled => 'S',
                _ => digit(view.depth()),
            },
            check: digit(digest.0[0] % 32),
            seconds: (view.tick() / TICKS_PER_SECOND) as u16,
            cause,
            early_charms: hero.charms.iter().take(EARLY_CHARMS).map(Id::to_string).collect(),
        }
    }
}

/// Makes the cells of one content folder.
pub struct CellMaker<'a> {
    pub content: &'a Content,
    tuning: bool,
    rule_hashes: BTreeMap<Key, Hash>,
}

impl<'a> CellMaker<'a> {
    pub fn new(content: &'a Content, tuning: bool) -> Self {
        let hash = |key: Key| {
            let mut data = content.rule_data(key).unwrap_or_default();
            if let Some(fields) = data.as_object_mut() {
                let unread =
                    UNREAD.iter().filter(|(kind, _)| *kind == key.kind).flat_map(|(_, names)| *names);
                unread.for_each(|name| drop(fields.remove(*name)));
            }
            Hash::of(&(key, data.to_string()))
        };
        Self { content, tuning, rule_hashes: content.entries().map(|(key, _)| (key, hash(key))).collect() }
    }

    /// Each name has a row of its own. Tuning rows lie below 2^62 and the others above.
    pub fn first_seed(&self, name: &str) -> u64 {
        let row = u32::from_le_bytes(*Hash::of(&name).0.first_chunk().expect("32 bytes"));
        u64::from(!self.tuning) << 62 | u64::from(row) << 24
    }

    pub fn expected(&self, world: Id<WorldDef>, class: Id<ClassDef>) -> Setup {
        Setup::expected(self.content, world, class, self.first_seed(&format!("{world} {class}")))
    }

    pub fn cell(&self, bot: &'static str, kit: &str, mut setup: Setup) -> BalanceCell {
        setup.traits.sort();
        setup.gear.sort_by_key(|gear| self.content[gear.base].slot);
        let Setup { seed, world, class, gear, supplies, traits, odds, .. } = &setup;
        let brought = (gear, supplies, traits, odds);
        let player = (bot, by_name(bot, 0).expect("a known bot").version());
        let hash = Hash::of(&(RULES_VERSION, player, seed, brought, self.rules_reached(&setup)));
        BalanceCell {
            bot,
            label: format!("{world} {class} {bot} {kit}"),
            fingerprint: format!("{hash:.16}"),
            setup,
        }
    }

    fn rules_reached(&self, setup: &Setup) -> Vec<Hash> {
        let content = self.content;
        let is_for_class = |key: Key| match key.kind {
            "gear" => content.gear.get(Id::new(key.id)).is_some_and(|gear| gear.suits(setup.class)),
            "charm" => {
                content.charms.get(Id::new(key.id)).and_then(|c| c.class).is_none_or(|c| c == setup.class)
            }
            _ => true,
        };
        let present = self.rule_hashes.keys().copied().filter(|&key| EVER_PRESENT.contains(&key.kind));
        let roots = (present.filter(|&key| is_for_class(key)))
            .chain([setup.world.into(), setup.class.into()])
            .chain(setup.gear.iter().map(|gear| gear.base.into()))
            .chain(setup.traits.iter().map(|&id| id.into()));
        let reached = content.reach(roots, |key| !INERT.contains(&key.kind) && is_for_class(key));
        reached.iter().map(|key| self.rule_hashes[key]).collect()
    }

    /// A campaign shops, so nearly everything bears on it.
    pub fn campaign_fingerprint(&self, class: Id<ClassDef>) -> String {
        let keys = self.rule_hashes.keys().filter(|key| !["vow", "feat"].contains(&key.kind));
        let rules: Vec<_> =
            keys.filter_map(|&key| self.content.rule_data(key)).map(|data| data.to_string()).collect();
        let versions = (RULES_VERSION, crate::campaign::VERSION, ScriptedBot::band(0).version());
        format!("{:.16}", Hash::of(&(versions, self.tuning, class, rules)))
    }
}
