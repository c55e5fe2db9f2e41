use std::{
    fs,
    sync::{Arc, LazyLock},
};

use hollowdeep_bots::{Outcome, by_name, play};
use hollowdeep_core::{
    codec::{self, Hash},
    content::{ClassDef, Content, WorldDef},
    haven::{Entitlement, Profile},
    id::Id,
    item::Gear,
    rng::{FloorSeed, Rng, Stream},
    run::{Command, Monster, Run, Setup, State, Steer},
};
use hollowdeep_save::*;

use crate::simulated_disk::SimulatedDisk;

pub const LONG: bool = cfg!(feature = "long");
pub const MOSSROOT: Id<WorldDef> = Id::of("mossroot");
pub const WARDEN: Id<ClassDef> = Id::of("warden");
pub const STEP: Command = Command::Step(Steer(40, -90));

/// Read once, so that an edit to the folder while the tests run is not taken for an update.
pub static FILES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| hollowdeep_content::files().unwrap());
pub static RULES: LazyLock<Arc<Rulebook>> =
    LazyLock::new(|| Rulebook::new(Arc::new(Content::load(&FILES).unwrap())));

pub fn dice(seed: u64) -> Rng {
    FloorSeed { seed, depth: 0, way: 0 }.stream(Stream::Proc)
}

/// One for each world and class.
pub fn setups(seed: u64) -> Vec<Setup> {
    let content = RULES.content();
    let pairs = content.worlds.ids().flat_map(|world| content.classes.ids().map(move |class| (world, class)));
    pairs.map(|(world, class)| Setup::expected(content, world, class, seed)).collect()
}

pub fn open_under(rules: &Arc<Rulebook>, disk: &Arc<SimulatedDisk>) -> SaveGame {
    SaveGame::open(rules.clone(), disk.clone(), Entitlement::Full, 1).unwrap()
}

pub fn open(disk: &Arc<SimulatedDisk>) -> SaveGame {
    open_under(&RULES, disk)
}

/// What `band` would do from here, and where that leads.
pub fn foresee(run: &Run, stop_at: Option<u32>) -> (Vec<Command>, Run, Outcome) {
    let (mut run, mut commands) = (run.clone(), Vec::new());
    let mut bot = by_name("band", run.state().setup.seed).unwrap();
    let outcome = play(&mut run, &mut *bot, stop_at, |command, _| commands.push(command));
    (commands, run, outcome)
}

/// Lets `band` play until the run ends or `is_enough`, and flushes.
pub fn play_until(game: &mut SaveGame, is_enough: impl Fn(&Run) -> bool) {
    let mut bot = by_name("band", game.run().unwrap().state().setup.seed).unwrap();
    while game.is_running() && !is_enough(game.run().unwrap()) {
        assert!(game.run().unwrap().state().tick < hollowdeep_bots::LONGEST_RUN, "the bot stalled");
        game.apply(bot.choose(game.run().unwrap().view())).unwrap();
    }
    game.flush();
}

/// A descent with coin in its purse, saved.
pub fn with_loot() -> (Arc<SimulatedDisk>, SaveGame) {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    play_until(&mut game, |run| run.state().hero.purse.coin > 1 && run.state().codex.kills() > 0);
    assert!(game.is_running());
    (disk, game)
}

/// Since the run began, or since an update changed it.
pub fn commands(game: &SaveGame) -> Vec<Command> {
    game.recording().unwrap().journal.commands().collect()
}

pub fn watch_under(rules: &Arc<Rulebook>, file: &[u8]) -> Playback {
    Loading::new(rules, file, &Conversions::default()).unwrap().finish().unwrap()
}

/// Plays a film from its first scene to its last, and gives the stretches of ticks that it showed.
pub fn ticks_shown(mut playback: Playback) -> Vec<(u32, u32)> {
    let first = playback.scene().action.frame.tick;
    let mut stretches = vec![(first, first)];
    while !playback.is_over() {
        playback.step().unwrap();
        let (tick, last) = (playback.scene().action.frame.tick, &mut stretches.last_mut().unwrap().1);
        assert_eq!(playback.has_jumped(), tick > *last + 1, "at tick {tick}");
        assert!(tick >= *last, "tick {tick} follows {last}");
        if playback.has_jumped() { stretches.push((tick, tick)) } else { *last = tick }
    }
    stretches
}

pub fn filmed(game: &SaveGame) -> Vec<(u32, u32)> {
    ticks_shown(watch_under(game.rules(), &game.own_replay().unwrap()))
}

pub fn tick(game: &SaveGame) -> u32 {
    game.run().unwrap().state().tick
}

/// Its film and its commands both go from the run's first tick to where it stands.
#[track_caller]
pub fn assert_whole(game: &SaveGame) {
    let file = game.own_replay().unwrap();
    assert_eq!(ticks_shown(watch_under(game.rules(), &file)), [(0, tick(game))]);
    assert!(matches!(Recording::from_file(&file).unwrap().origin, RecordingOrigin::Start(_)));
    assert_eq!(replay(game.rules(), &file).unwrap().hash(), game.run().unwrap().hash());
}

/// On the spot, so that no two steps in a row are stored as one.
pub fn pace(game: &mut SaveGame, ticks: u32) {
    for _ in 0..ticks {
        game.apply(Command::Step(Steer(if tick(game).is_multiple_of(2) { 20 } else { -20 }, 0))).unwrap();
    }
}

/// A copy of the disk, with one file replaced or, for `None`, removed.
pub fn with_file(disk: &SimulatedDisk, name: &str, bytes: Option<&[u8]>) -> Arc<SimulatedDisk> {
    let contents = disk.contents();
    let others = contents.iter().filter(|(other, _)| *other != name).map(|(other, held)| (&**other, &**held));
    SimulatedDisk::holding(&others.chain(bytes.map(|bytes| (name, bytes))).collect::<Vec<_>>())
}

pub fn names(disk: &SimulatedDisk, prefix: &str, suffix: &str) -> Vec<String> {
    disk.contents().into_keys().filter(|name| name.starts_with(prefix) && name.ends_with(suffix)).collect()
}

pub fn latest_backup(disk: &SimulatedDisk) -> Option<Vec<u8>> {
    names(disk, "before-import-", ".hollowdeep").last().map(|name| disk.read(name).unwrap())
}

/// All that a player would notice of a game.
pub fn standing(game: &SaveGame) -> (Profile, Option<Hash>) {
    (game.profile().clone(), game.run().map(Run::hash))
}

/// The newest save, taken apart.
pub fn sections(disk: &SimulatedDisk) -> (StoredProfile, StoredRun) {
    let sections = raw_sections(&disk.read(CURRENT).unwrap());
    (codec::decode(&sections[0]).unwrap(), codec::decode(&sections[1]).unwrap())
}

/// With right checksums, whatever it holds.
pub fn save_file(profile: &StoredProfile, run: &StoredRun) -> Vec<u8> {
    seal(FileKind::Save, &[codec::encode(profile), codec::encode(run)])
}

/// The first moment of a fresh Warden's run.
pub fn opening() -> State {
    Run::start(RULES.content().clone(), Setup::fresh(MOSSROOT, WARDEN, 1)).unwrap().state().clone()
}

pub fn sword() -> Gear {
    Gear::plain(RULES.content(), RULES.content()[WARDEN].weapon, 0)
}

/// A summoned one.
pub fn monster(def: &str) -> Monster {
    let (def, ready_at) = (Id::of(def), Default::default());
    Monster { ready_at, ..Monster::new(def, None) }
}

/// Begins and ends in `state`.
pub fn midway(state: State, fingerprint: Hash) -> Recording {
    let (hash, origin) = (Hash::of(&state), RecordingOrigin::Midway(state.clone().into()));
    Recording {
        origin,
        fingerprint: Some(fingerprint),
        journal: Journal::default(),
        state,
        hash,
        first_hash: hash,
    }
}

/// A new profile's descent, saved in `state` under other rules.
pub fn stored(state: State) -> (StoredProfile, StoredRun) {
    let (generation, fingerprint) = (5, Hash([0; 32]));
    let run = StoredRun {
        generation,
        kind: RunKind::Descent,
        haul: state.ending.map(|_| Default::default()),
        log: Some(LogMark {
            run: fingerprint,
            records: 0,
            last: fingerprint,
            commands: 0,
            unfilmed_start: None,
        }),
        recording: midway(state, fingerprint),
    };
    (
        StoredProfile {
            generation,
            has_run: true,
            profile: Profile::new(RULES.content(), 1, Entitlement::Full),
        },
        run,
    )
}

pub fn stored_generation(disk: &SimulatedDisk) -> u32 {
    let file = disk.read(CURRENT).unwrap();
    let profile = unseal(FileKind::Save, &file).unwrap().sections.remove(0).unwrap();
    codec::decode::<StoredProfile>(profile).unwrap().generation
}

pub fn of_format_1(name: &str) -> Vec<u8> {
    fs::read(format!("{}/../../tests/kept/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn raw_sections(file: &[u8]) -> Vec<Vec<u8>> {
    let sections = unseal(FileKind::of(file).unwrap(), file).unwrap().sections;
    sections.into_iter().map(|section| section.unwrap().to_vec()).collect()
}

/// The kept recording, in format 1, with `entries` in its journal: commands that take no time come first.
pub fn padded_recording(entries: usize) -> Vec<u8> {
    let file = of_format_1("won.hdrun");
    let (mut section, journal) =
        (raw_sections(&file).remove(0), Recording::from_file(&file).unwrap().journal);
    let stored = codec::encode(&journal);
    let at = section.windows(stored.len()).position(|bytes| bytes == stored).unwrap();
    let padding = (0..(entries - journal.0.len()) as u32).map(|nth| (Command::Quick(nth % 200), 1));
    section.splice(at..at + stored.len(), codec::encode(&Journal(padding.chain(journal.0).collect())));
    seal_as(1, FileKind::Recording, &[section])
}
