//! The calls, a file for each part of the game.

mod backups;
mod build;
mod content;
mod device;
mod exports;
mod files;
mod forecast;
mod gate;
mod haven;
mod json;
mod probes;
mod records;
mod replays;
mod run;
mod sandbox;
mod saves;
mod stage;
mod story;

use hollowdeep_save::StartError;
use hollowdeep_views::command::Refusal;

use crate::call::Call;

pub(crate) fn all() -> impl Iterator<Item = &'static Call> {
    let parts = [
        content::CALLS,
        saves::CALLS,
        backups::CALLS,
        exports::CALLS,
        files::CALLS,
        json::CALLS,
        device::CALLS,
        run::CALLS,
        build::CALLS,
        stage::CALLS,
        forecast::CALLS,
        haven::CALLS,
        story::CALLS,
        gate::CALLS,
        records::CALLS,
        replays::CALLS,
        probes::CALLS,
        sandbox::CALLS,
    ];
    parts.into_iter().flatten()
}

fn start_refusal(started: Result<(), StartError>) -> Option<Refusal> {
    Some(match started.err()? {
        StartError::RunLive => Refusal::RunLive,
        StartError::Denied(denial) => denial.into(),
        StartError::Setup(_) => Refusal::Unknown,
    })
}
