//! The promises of docs/saves.md. The `long` feature runs them at full size.

mod bookkeeping;
mod bounds;
mod crashes;
mod damage;
mod folders;
mod forged;
mod id_repair;
mod migrating;
mod playing;
mod round_trips;
mod simulated_disk;
mod support;
mod transfers;
mod updates;
mod viewing;
