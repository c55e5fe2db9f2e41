//! How long the worst save of ordinary play takes to open, and a migration.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use hollowdeep_bots::{by_name, play};
use hollowdeep_core::{
    content::Content,
    haven::Entitlement,
    run::{Command, Run, Setup},
};
use hollowdeep_save::{CURRENT, Folder, Rulebook, SaveGame, StoredFile};

const SEEDS: u64 = 5;
const REPEATS: usize = 21;
const BUDGET: Duration = Duration::from_millis(50);

/// The most ticks that `band` spends on a floor of this run, and its commands until it is about to leave that floor.
fn longest_floor(content: &Arc<Content>, setup: &Setup) -> (u32, Vec<Command>) {
    let mut run = Run::start(content.clone(), setup.clone()).expect("the expected gear fits");
    let (mut commands, mut entered, mut longest) = (Vec::new(), 0, (0, 0));
    play(&mut run, &mut *by_name("band", setup.seed).expect("band is a bot"), None, |command, run| {
        let tick = run.state().tick;
        if matches!(command, Command::Descend(_)) || run.ending().is_some() {
            longest = longest.max((tick - entered, commands.len()));
            entered = tick;
        }
        commands.push(command);
    });
    commands.truncate(longest.1);
    (longest.0, commands)
}

fn median<T>(mut work: impl FnMut() -> T) -> Duration {
    let mut times = [(); REPEATS].map(|()| {
        let began = Instant::now();
        let _kept_past_the_clock = work();
        began.elapsed()
    });
    times.sort();
    times[REPEATS / 2]
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = &Arc::new(hollowdeep_content::load()?);
    let pairs = content.worlds.ids().flat_map(|world| content.classes.ids().map(move |class| (world, class)));
    let setups = pairs
        .flat_map(|(world, class)| (0..SEEDS).map(move |seed| Setup::expected(content, world, class, seed)));
    let floors = setups.map(|setup| (longest_floor(content, &setup), setup));
    let ((ticks, commands), setup) =
        floors.max_by_key(|((ticks, _), _)| *ticks).ok_or("there is no world")?;

    let folder = tempfile::tempdir()?;
    let open = || {
        SaveGame::open(
            Rulebook::new(content.clone()),
            Arc::new(Folder::claim(folder.path())?),
            Entitlement::Full,
            0,
        )
    };
    let mut game = open()?;
    game.start_trial(setup)?;
    commands.into_iter().try_for_each(|command| game.apply(command).map(drop))?;
    game.flush();
    drop(game);
    assert_eq!(open()?.take_notices(), []);

    let resume = median(|| open().expect("it opened before"));
    let bytes = std::fs::metadata(folder.path().join(CURRENT))?.len();
    println!("longest floor: {ticks} ticks, in a save of {bytes} bytes");
    println!("resume: {resume:.1?} (budget {BUDGET:?})");
    let old = include_bytes!("../../../tests/kept/format-1/late.save");
    let migration = median(|| StoredFile::read(old).expect("a kept file is whole"));
    println!("migrating a format 1 save of {} bytes: {migration:.1?}", old.len());
    if resume > BUDGET { Err("resuming is over its budget".into()) } else { Ok(()) }
}
