//! The promises of docs/saves.md. The `long` feature runs them at full size.

mod bookkeeping;
mod bounds;
mod crashes;
mod damage;
mod films;
mod folders;
mod forged;
mod id_repair;
mod logs;
mod migrating;
mod old_films;
mod playing;
mod round_trips;
mod simulated_disk;
mod support;
mod thumb;
mod transfers;
mod updates;
mod viewing;
