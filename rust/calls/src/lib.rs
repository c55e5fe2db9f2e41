//! Every call that a script can make, with no engine in sight, so that plain cargo tests them.
//!
//! A call is a public method in a `#[calls]` block of `calls/`. `cargo xtask bindings` gives it a typed
//! GDScript method of the same name on `Game`.

#![forbid(unsafe_code)]

mod call;
mod calls;
mod device_check;
pub mod gdscript;
mod guard;
mod host;
mod sandbox;

pub use self::{
    call::{Answer, CallError},
    host::GameHost,
};
