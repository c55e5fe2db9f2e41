//! What a film costs: the main thread in play, packing, opening, and the worst seek.

#[path = "../tests/saves/thumb.rs"]
mod thumb;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use hollowdeep_core::{haven::Entitlement, run::Setup};
use hollowdeep_save::{Conversions, Loading, SaveGame};

const SEEK_BUDGET: Duration = Duration::from_millis(100);
/// A seek decodes its reel from the start, so some of these fall near each reel's end.
const BETWEEN_SEEKS: usize = 149;

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = &Arc::new(hollowdeep_content::load()?);
    let pairs = content.worlds.ids().flat_map(|world| content.classes.ids().map(move |class| (world, class)));
    let (mut seeks, mut packings, mut openings, mut ticks) = (vec![], vec![], vec![], vec![]);
    for (world, class) in pairs {
        let setup = Setup::expected(content, world, class, 1);
        let game = thumb::play_by_thumb(content, &setup);
        let (file, packing) = timed(|| game.own_replay());
        let file = file.ok_or("there is no run")?;
        let (playback, opening) =
            timed(|| Loading::new(game.rules(), &file, &Conversions::default())?.finish());
        let mut playback = playback?;
        for tick in (0..playback.film().last_tick()).step_by(BETWEEN_SEEKS) {
            let (sought, seek) = timed(|| playback.seek(tick));
            sought?;
            seeks.push(seek);
        }
        let mut again = SaveGame::new(content.clone(), Entitlement::Full, 1);
        again.start_trial(setup)?;
        for command in game.recording().ok_or("there is no run")?.journal.commands() {
            let (applied, tick) = timed(|| again.apply(command).map(drop));
            applied?;
            ticks.push(tick);
        }
        packings.push(packing);
        openings.push(opening);
    }
    let worst_seek = seeks.iter().copied().max().ok_or("there is no world")?;
    let measures = [
        ("a command, filmed and saved", ticks),
        ("packing", packings),
        ("opening", openings),
        ("a seek", seeks),
    ];
    for (name, mut times) in measures {
        times.sort();
        let [median, high, worst] = [500, 990, 1000].map(|share| times[(times.len() - 1) * share / 1000]);
        println!(
            "{name}: median {median:.1?}, 99th percentile {high:.1?}, worst {worst:.1?}, of {}",
            times.len()
        );
    }
    if worst_seek > SEEK_BUDGET {
        Err(format!("a seek is over its budget of {SEEK_BUDGET:?}").into())
    } else {
        Ok(())
    }
}
