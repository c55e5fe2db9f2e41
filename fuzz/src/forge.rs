//! Mutates what is inside a file and seals it again, so that checksums and hashes stop nothing.
//! Every input is therefore a real file, which the game or `hollowdeep` can be given as it is.

use std::sync::LazyLock;

use hollowdeep_core::{
    codec::{self, Hash},
    content::Key,
    haven::Profile,
    progression::{BadCode, SeedCode},
    rng::{FloorSeed, Rng, Stream},
    run::{Command, State},
};
use hollowdeep_film::Footage;
use hollowdeep_save::*;
use libfuzzer_sys::fuzzer_mutate;
use serde::{Serialize, de::DeserializeOwned};

use crate::RULES;

/// At and around the limits of the types and of `rust/save/src/check`.
const EDGES: [u32; 16] = [
    0,
    1,
    63,
    100,
    254,
    255,
    1024,
    65_535,
    1_000_000,
    10_000_000,
    100_000_000,
    500_000_000,
    999_999_999,
    1_000_000_000,
    i32::MAX as u32,
    u32::MAX,
];
/// A longer journal is left to be refused, since replaying it would take the fuzzer's time.
const MOST_TICKS_FORGED: u64 = 600;
const MOST_RECORDS_FORGED: usize = 20;

/// Every id, with its stored form.
static IDS: LazyLock<Vec<(Key, Vec<u8>)>> =
    LazyLock::new(|| RULES.content().entries().map(|(key, _)| (key, codec::encode(&key.id))).collect());

pub struct Forger(Rng);

/// Spoils one of the fields, each as likely, so that a long one does not take all the attention.
macro_rules! spoil_one {
    ($forger:ident: $($field:expr),+ $(,)?) => {{
        let choices: &mut [&mut dyn FnMut(&mut Forger)] = &mut [$(&mut |forger| forger.spoil(&mut $field)),+];
        choices[$forger.below(choices.len())]($forger)
    }};
}

impl Forger {
    /// For `fuzz_mutator!`. One time in twenty, and when `forge` gives nothing, the bytes are mutated bare.
    pub fn mutate(
        (data, size, most, seed): (&mut [u8], usize, usize, u32),
        forge: fn(&mut Self, &[u8]) -> Option<Vec<u8>>,
    ) -> usize {
        let mut forger = Self(FloorSeed { seed: seed.into(), depth: 0, way: 0 }.stream(Stream::Proc));
        let forged = forger.0.chance(95).then(|| forge(&mut forger, &data[..size])).flatten();
        let Some(forged) = forged.filter(|forged| forged.len() <= most) else {
            return fuzzer_mutate(data, size, most);
        };
        data[..forged.len()].copy_from_slice(&forged);
        forged.len()
    }

    pub fn save_or_export(&mut self, file: &[u8]) -> Option<Vec<u8>> {
        let kind = FileKind::of(file).ok().filter(|&kind| kind != FileKind::Recording)?;
        if is_old(file) {
            return self.old_file(file);
        }
        let mut sections = sections(kind, file)?;
        if self.0.chance(5) {
            let place = self.below(sections.len());
            self.spoil_bytes(sections.get_mut(place)?);
        } else if kind == FileKind::Progress {
            edit(sections.first_mut()?, |profile| self.profile(profile))?;
        } else if sections.len() < 2 || self.0.chance(10) {
            edit(sections.first_mut()?, |stored: &mut StoredProfile| match self.below(10) {
                0 => spoil_one!(self: stored.generation, stored.has_run),
                _ => self.profile(&mut stored.profile),
            })?;
        } else {
            edit(&mut sections[1], |run| self.run(run))?;
        }
        Some(seal(kind, &sections))
    }

    /// A save gives its run's recording.
    pub fn recording(&mut self, file: &[u8]) -> Option<Vec<u8>> {
        if FileKind::of(file) == Ok(FileKind::Save) {
            let Contents::Save { run, .. } = StoredFile::read(file).ok()?.contents else { return None };
            return Some(run?.recording.to_file());
        }
        if is_old(file) {
            return self.old_file(file);
        }
        if self.0.chance(30) {
            let mut sections = sections(FileKind::Recording, file)?;
            let place = self.below(sections.len());
            self.spoil_bytes(sections.get_mut(place)?);
            return Some(seal(FileKind::Recording, &sections));
        }
        let mut run = RunFile::from_file(file).ok()?;
        match self.below(20) {
            0..=4 => self.journal(&mut run.recording),
            5..=7 => self.beginning(&mut run.recording),
            _ => self.midway(&mut run.recording),
        }
        Some(run.to_file())
    }

    /// Spoils one record, and chains them all again. Footage is not packed here, so this reaches its decoder.
    pub fn log(&mut self, file: &[u8]) -> Option<Vec<u8>> {
        let mut records = LogRecord::all_in(file);
        records.truncate(MOST_RECORDS_FORGED);
        let place = self.below(records.len());
        let record = records.get_mut(place)?;
        match self.below(10) {
            0 => spoil_one!(self: record.run, record.number, record.format, record.origin),
            1 => edit(&mut record.commands, |journal: &mut Journal| self.spoil(journal))?,
            2 => edit(record.origin.as_mut()?, |recording| self.midway(recording))?,
            _ => edit(&mut record.footage, |footage: &mut Vec<Footage>| self.spoil(footage))?,
        }
        let (mut log, mut previous) = (Vec::new(), records[0].previous);
        for record in records {
            previous = LogRecord { previous, ..record }.write(&mut log);
        }
        Some(log)
    }

    /// No type spells an old format, so its bytes are spoilt, and it is sealed as that format again.
    /// Now and then it is brought up to date instead, for its fields to be spoilt.
    fn old_file(&mut self, file: &[u8]) -> Option<Vec<u8>> {
        let kind = FileKind::of(file).ok()?;
        if self.0.chance(10) {
            let sections = match StoredFile::read(file).ok()?.contents {
                Contents::Save { profile, run: Some(run) } => {
                    vec![codec::encode(&profile), codec::encode(&run)]
                }
                Contents::Save { profile, run: None } => vec![codec::encode(&profile)],
                Contents::Recording { recording, .. } => return Some(recording.to_file()),
                Contents::Progress { profile } => vec![codec::encode(&profile)],
            };
            return Some(seal(kind, &sections));
        }
        let mut sections = sections(kind, file)?;
        let place = self.below(sections.len());
        self.spoil_bytes(sections.get_mut(place)?);
        Some(seal_as(unseal(kind, file).ok()?.format, kind, &sections))
    }

    /// Spells a new code, or mutates one and now and then gives it the right check letters.
    pub fn code(&mut self, text: &[u8]) -> Option<Vec<u8>> {
        if self.0.chance(2) {
            let (content, bits) =
                (RULES.content(), u64::from(self.0.bits()) << 32 | u64::from(self.0.bits()));
            let world = *self.0.pick(&content.worlds_in_order())?;
            return Some(SeedCode { world, seed: bits >> self.below(64) }.spell(content).into());
        }
        let mut text = text.to_vec();
        mutate_bytes(&mut text);
        let mut text = String::from_utf8(text).ok()?;
        let is_mistyped = |text: &str| SeedCode::read(RULES.content(), text) == Err(BadCode::Mistyped);
        if !is_mistyped(&text) || self.0.chance(80) {
            return Some(text.into());
        }
        text.pop();
        text.pop();
        let letters = || ('0'..='9').chain('A'..='Z');
        let mut endings =
            letters().flat_map(|one| letters().map(move |other| String::from_iter([one, other])));
        endings
            .find_map(|ending| Some(text.clone() + &ending).filter(|text| !is_mistyped(text)))
            .map(Vec::from)
    }

    fn run(&mut self, run: &mut StoredRun) {
        match self.below(20) {
            0 => spoil_one!(self: run.generation, run.kind, run.haul, run.log),
            1 => self.journal(&mut run.recording),
            2 => self.spoil(&mut run.recording.origin),
            _ => {
                self.midway(&mut run.recording);
                run.haul = run.recording.state.ending.map(|_| run.haul.take().unwrap_or_default());
            }
        }
    }

    /// Spoils the last state, and begins from it.
    fn midway(&mut self, recording: &mut Recording) {
        self.state(&mut recording.state);
        (recording.origin, recording.journal) =
            (RecordingOrigin::Midway(recording.state.clone().into()), Journal::default());
        recording.hash = Hash::of(&recording.state);
        // The fingerprint decides whether a replay that differs is a bug or an update.
        let is_right = self.0.chance(75) && Recording::from_file(&recording.to_file()).is_ok();
        recording.fingerprint = is_right.then(|| RULES.fingerprint(&recording.state));
    }

    /// Spoils the setup, and begins from it.
    fn beginning(&mut self, recording: &mut Recording) {
        self.spoil(&mut recording.state.setup);
        let setup = recording.state.setup.clone();
        (recording.origin, recording.journal) = (RecordingOrigin::Start(Box::new(setup)), Journal::default());
        (recording.state.tick, recording.state.place.seed) = (0, recording.state.setup.seed);
        recording.hash = Hash::of(&recording.state);
    }

    fn journal(&mut self, recording: &mut Recording) {
        let Recording { origin, journal, state, hash, .. } = recording;
        journal.0.truncate(200);
        self.spoil(journal);
        let steps = journal.0.iter().filter(|(command, _)| matches!(command, Command::Step(_)));
        let ticks = steps.map(|&(_, times)| u64::from(times)).sum::<u64>();
        if ticks <= MOST_TICKS_FORGED {
            let first = if let RecordingOrigin::Midway(first) = origin { first.tick } else { 0 };
            state.tick = first.saturating_add(ticks as u32);
            *hash = Hash::of(state);
        }
    }

    fn state(&mut self, state: &mut State) {
        let State { hero, floor, .. } = state;
        match self.below(4) {
            0 if self.0.chance(40) => self.spoil(hero),
            0 => spoil_one!(self:
                hero.worn, hero.bag, hero.charms, hero.offer, hero.blessings, hero.schools, hero.rare_offers,
                hero.counters, hero.chosen,
            ),
            1 => spoil_one!(self:
                floor.grid, floor.seen, floor.rooms, floor.entry, floor.stairs, floor.gates, floor.props,
                floor.traps, floor.spawns, floor.omen, floor.reward, floor.arena,
            ),
            2 => spoil_one!(self: state.actors, state.strikes, state.shots, state.zones, state.pickups),
            _ => spoil_one!(self:
                state.setup, state.place, state.tick, state.ending, state.sealed, state.spills, state.memos,
                state.flags, state.streams, state.next_uid, state.codex, state.deeds, state.actors,
                state.candle, state.ledger,
            ),
        }
    }

    fn profile(&mut self, profile: &mut Profile) {
        spoil_one!(self:
            profile.purse, profile.stash, profile.supplies, profile.kits, profile.traits, profile.codex,
            profile.wins, profile.runs, profile.stock, profile.next_tag, profile.last, profile.vows,
            profile.feats, profile.records.entered, profile.records.history, profile.records.dailies,
            profile.records.bests, profile.unlocks, profile.story, profile.talk, profile.keepsake,
            profile.restocks,
        );
    }

    /// Tries a few times for a change that still decodes.
    fn spoil<T: Serialize + DeserializeOwned>(&mut self, value: &mut T) {
        let sound = codec::encode(value);
        for _ in 0..12 {
            let mut bytes = sound.clone();
            self.spoil_bytes(&mut bytes);
            if let Ok(spoilt) = codec::decode(&bytes) {
                return *value = spoilt;
            }
        }
    }

    fn spoil_bytes(&mut self, bytes: &mut Vec<u8>) {
        let at = self.below(bytes.len());
        match self.below(4) {
            _ if bytes.is_empty() => mutate_bytes(bytes),
            0 => self.put_number(bytes, at),
            1 => _ = self.swap_id(bytes, at),
            _ => mutate_bytes(bytes),
        }
    }

    fn put_number(&mut self, bytes: &mut Vec<u8>, at: usize) {
        let width = match bytes[at] {
            251 => 3,
            252 => 5,
            253 => 9,
            _ => 1,
        };
        let edge = EDGES[self.below(EDGES.len())];
        let number = match self.below(4) {
            0 => codec::encode(&(edge as i32)),
            1 => codec::encode(&(edge as i32).wrapping_neg()),
            _ => codec::encode(&edge),
        };
        bytes.splice(at..bytes.len().min(at + width), number);
    }

    /// Puts another id of its kind in the place of the next one.
    fn swap_id(&mut self, bytes: &mut Vec<u8>, from: usize) -> Option<()> {
        let could_be_id =
            |&at: &usize| bytes[at] <= 24 && bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
        let id_at = |at: usize| Some((at, IDS.iter().find(|(_, stored)| bytes[at..].starts_with(stored))?));
        let (at, (key, stored)) = (from..bytes.len()).chain(0..from).filter(could_be_id).find_map(id_at)?;
        let kin: Vec<_> = IDS.iter().filter(|(other, _)| other.kind == key.kind).collect();
        bytes.splice(at..at + stored.len(), self.0.pick(&kin)?.1.iter().copied());
        Some(())
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u32) as usize
    }
}

fn mutate_bytes(bytes: &mut Vec<u8>) {
    let (size, most) = (bytes.len(), bytes.len() + 64);
    bytes.resize(most, 0);
    let size = fuzzer_mutate(bytes, size, most);
    bytes.truncate(size);
}

fn is_old(file: &[u8]) -> bool {
    FileKind::of(file).and_then(|kind| unseal(kind, file)).is_ok_and(|envelope| envelope.format < FORMAT)
}

fn sections(kind: FileKind, file: &[u8]) -> Option<Vec<Vec<u8>>> {
    unseal(kind, file).ok()?.sections.into_iter().map(|section| section.ok().map(Vec::from)).collect()
}

fn edit<T: Serialize + DeserializeOwned>(section: &mut Vec<u8>, change: impl FnOnce(&mut T)) -> Option<()> {
    let mut value = codec::decode(section).ok()?;
    change(&mut value);
    *section = codec::encode(&value);
    Some(())
}
