mod forged;
mod layouts;
mod runs;
mod squeezing;

use std::sync::{Arc, LazyLock};

use hollowdeep_core::{
    content::{ClassDef, Content, Key, WorldDef},
    id::{Id, Name},
    run::{Run, Setup},
};

use crate::{Cast, Film, Footage, Recorder};

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(hollowdeep_content::load().unwrap()));

fn itself(key: Key) -> Option<Name> {
    CONTENT.entry(key).map(|_| key.id)
}

fn cast() -> Cast<'static> {
    Cast { content: &CONTENT, heir: &itself }
}

/// Films `band` for at most so many commands, taking the footage each second as the game does.
fn shoot(
    (world, class): (Id<WorldDef>, Id<ClassDef>),
    most: usize,
    mut watch: impl FnMut(&Run),
) -> Vec<Footage> {
    let mut run = Run::start(CONTENT.clone(), Setup::expected(&CONTENT, world, class, 1)).unwrap();
    let (mut bot, mut recorder, mut footage) =
        (hollowdeep_bots::by_name("band", 1).unwrap(), Recorder::default(), Vec::new());
    for count in 0.. {
        recorder.shoot(&run);
        watch(&run);
        if count % 30 == 29 {
            footage.extend(recorder.take());
        }
        if count == most || run.ending().is_some() {
            break;
        }
        let command = bot.choose(run.view());
        run.apply(command).unwrap();
    }
    footage.extend(recorder.take());
    footage
}

fn first_pairing() -> (Id<WorldDef>, Id<ClassDef>) {
    (CONTENT.worlds_in_order()[0], CONTENT.classes_in_order()[0])
}

/// By way of its stored form.
fn develop(footage: Vec<Footage>) -> Film {
    let footage = Footage::from_bytes(&Footage::to_bytes(&footage)).unwrap();
    Film::from_bytes(&Film::develop(footage.into_iter().map(Some)).to_bytes()).unwrap()
}
