//! A bot whose stick shakes as a thumb does, so that hardly two steps in a row are the same.

use std::sync::Arc;

use hollowdeep_bots::{LONGEST_RUN, by_name};
use hollowdeep_core::{
    content::Content,
    haven::Entitlement,
    rng::{FloorSeed, Stream},
    run::{Command, Setup, Steer},
};
use hollowdeep_save::SaveGame;

/// In hundredths of the stick's reach, on each axis and each tick.
const SHAKE: i32 = 4;

pub fn play_by_thumb(content: &Arc<Content>, setup: &Setup) -> SaveGame {
    let mut game = SaveGame::new(content.clone(), Entitlement::Full, 1);
    game.start_trial(setup.clone()).expect("the setup fits the content");
    let mut dice = FloorSeed { seed: setup.seed, depth: 0, way: 0 }.stream(Stream::Proc);
    let mut shake = |axis: i8| axis.saturating_add(dice.between(-SHAKE, SHAKE) as i8);
    let mut bot = by_name("band", setup.seed).expect("band is a bot");
    while let Some(run) = game.run().filter(|run| run.ending().is_none()) {
        let command = match bot.choose(run.view()) {
            _ if run.state().tick >= LONGEST_RUN => Command::Abandon,
            Command::Step(steer) if steer != Steer::STAND => {
                Command::Step(Steer(shake(steer.0), shake(steer.1)))
            }
            other => other,
        };
        game.apply(command).expect("the bot chose it");
    }
    game
}
