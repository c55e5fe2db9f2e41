use std::sync::{Arc, LazyLock};

use hollowdeep_bots::{Outcome, by_name, play};
use hollowdeep_core::{
    codec::{self, Hash},
    content::{ClassDef, WorldDef},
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

pub static RULES: LazyLock<Arc<Rulebook>> =
    LazyLock::new(|| Rulebook::new(Arc::new(hollowdeep_content::load().unwrap())));

pub fn dice(seed: u64) -> Rng {
    FloorSeed { seed, depth: 0, way: 0 }.stream(Stream::Proc)
}

/// One for each world and class.
pub fn setups(seed: u64) -> Vec<Setup> {
    let content = RULES.content();
    let pairs = content.worlds.ids().flat_map(|world| content.classes.ids().map(move |class| (world, class)));
    pairs.map(|(world, class)| Setup::expected(content, world, class, seed)).collect()
}

pub fn open_under(rules: &Arc<Rulebook>, disk: &Arc<SimulatedDisk>) -> Game {
    Game::open(rules.clone(), disk.clone(), Entitlement::Full, 1).unwrap()
}

pub fn open(disk: &Arc<SimulatedDisk>) -> Game {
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
pub fn play_until(game: &mut Game, is_enough: impl Fn(&Run) -> bool) {
    let mut bot = by_name("band", game.run().unwrap().state().setup.seed).unwrap();
    while game.is_running() && !is_enough(game.run().unwrap()) {
        assert!(game.run().unwrap().state().tick < hollowdeep_bots::LONGEST_RUN, "the bot stalled");
        game.apply(bot.choose(game.run().unwrap().view())).unwrap();
    }
    game.flush();
}

/// A descent with coin in its purse, saved.
pub fn with_loot() -> (Arc<SimulatedDisk>, Game) {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    play_until(&mut game, |run| run.state().hero.purse.coin > 1);
    assert!(game.is_running());
    (disk, game)
}

/// All that a player would notice of a game.
pub fn standing(game: &Game) -> (Profile, Option<Hash>) {
    (game.profile().clone(), game.run().map(Run::hash))
}

/// The newest save, taken apart.
pub fn sections(disk: &SimulatedDisk) -> (StoredProfile, StoredRun) {
    let file = disk.read(CURRENT).unwrap();
    let sections: Vec<_> = unseal(FileKind::Save, &file).unwrap().into_iter().map(Result::unwrap).collect();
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
    Monster { def, elite: None, room: None, slot: None, sets: None, fades_at: None, enraged: false, ready_at }
}

/// Begins and ends in `state`.
pub fn midway(state: State, fingerprint: Hash) -> Recording {
    let (hash, origin) = (Hash::of(&state), Origin::Midway(state.clone().into()));
    Recording { origin, fingerprint, journal: Journal::default(), state, hash }
}

/// A new profile's descent, saved in `state` under other rules.
pub fn stored(state: State) -> (StoredProfile, StoredRun) {
    let (chapter, fingerprint) = (5, Hash([0; 32]));
    let run = StoredRun {
        chapter,
        kind: Kind::Descent,
        haul: state.ending.map(|_| Default::default()),
        checkpoint: Checkpoint { state: state.clone(), fingerprint, after: 0 },
        recording: midway(state, fingerprint),
    };
    (
        StoredProfile {
            chapter,
            has_run: true,
            profile: Profile::new(RULES.content(), 1, Entitlement::Full),
        },
        run,
    )
}

pub fn stored_chapter(disk: &SimulatedDisk) -> u32 {
    let file = disk.read(CURRENT).unwrap();
    let profile = unseal(FileKind::Save, &file).unwrap().remove(0).unwrap();
    codec::decode::<StoredProfile>(&profile).unwrap().chapter
}
