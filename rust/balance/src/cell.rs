//! One bot in one kit on a row of seeds, and the fingerprint of all that can change how its runs end.

use std::sync::Arc;

use hollowdeep_bots::{Bot, Outcome, ScriptedBot, by_name, play};
use hollowdeep_core::{
    RULES_VERSION,
    codec::Hash,
    content::{ClassDef, Content, Key, LineDef, WorldDef},
    fingerprint::Fingerprints,
    geom::TICKS_PER_SECOND,
    id::{Id, IdKind},
    run::{Ending, Run, Setup},
};

use crate::{choices::DRAFTER, drafts::Drafts};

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
    /// Only of the player whose drafts are looked into.
    pub drafts: Option<Drafts>,
}

impl BalanceCell {
    pub fn play(&self, content: &Arc<Content>, index: usize) -> RunResult {
        let seed = self.setup.seed + index as u64;
        let mut run =
            Run::start(content.clone(), Setup { seed, ..self.setup.clone() }).expect("kits are fit");
        let mut drafts = (self.bot == DRAFTER).then(Drafts::default);
        let outcome = play(&mut run, &mut *by_name(self.bot, seed).expect("a known bot"), None, |_, run| {
            if let Some(drafts) = &mut drafts {
                drafts.watch(run);
            }
        });
        if let Some(drafts) = &mut drafts {
            drafts.finish(&run);
        }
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
            drafts,
        }
    }
}

/// Makes the cells of one content folder.
pub struct CellMaker<'a> {
    pub content: &'a Content,
    tuning: bool,
    fingerprints: Fingerprints,
}

impl<'a> CellMaker<'a> {
    pub fn new(content: &'a Content, tuning: bool) -> Self {
        Self { content, tuning, fingerprints: Fingerprints::new(content) }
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
        let player = (bot, by_name(bot, 0).expect("a known bot").version());
        let hash = Hash::of(&(player, &setup, self.fingerprints.of_run(self.content, &setup, [])));
        BalanceCell {
            bot,
            label: format!("{} {} {bot} {kit}", setup.world, setup.class),
            fingerprint: format!("{hash:.16}"),
            setup,
        }
    }

    /// Every entry that a run from `setup` could read.
    pub fn reach(&self, setup: &Setup) -> impl Iterator<Item = Key> + use<> {
        self.fingerprints.reached(self.content, setup, Vec::new()).into_keys()
    }

    /// A campaign shops, so nearly everything bears on it.
    pub fn campaign_fingerprint(&self, class: Id<ClassDef>) -> String {
        let keys = self.content.entries().map(|(key, _)| key);
        let keys = keys.filter(|key| key.kind != LineDef::KEY);
        let rules: Vec<_> =
            keys.filter_map(|key| self.content.rule_data(key)).map(|data| data.to_string()).collect();
        let versions = (RULES_VERSION, crate::campaign::VERSION, ScriptedBot::band(0).version());
        format!("{:.16}", Hash::of(&(versions, self.tuning, class, rules)))
    }
}
