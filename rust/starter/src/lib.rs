//! `hollowdeep new`: fills in a folder of `templates/`, checks the result, and only then writes it.

mod blanks;
mod changes;
mod draft;
mod kinds;
mod lists;

use std::path::Path;

use hollowdeep_core::id::Name;

use self::draft::Draft;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Monster,
    Boss,
    Prop,
    Charm,
    Class,
    World,
}

pub struct Request<'a> {
    pub kind: Kind,
    pub id: &'a str,
    /// Where it lives. Of a world, the one that it follows and borrows from.
    pub world: Option<&'a str>,
    /// What players read. With none, the id in capitals.
    pub name: Option<&'a str>,
}

/// Paths are from the project's root.
#[derive(Debug)]
pub struct Started {
    pub created: Vec<String>,
    pub edited: Vec<String>,
    pub pictures: Vec<Picture>,
    pub next_steps: Vec<String>,
}

#[derive(Debug)]
pub struct Picture {
    pub path: String,
    /// The labelled picture that explains it.
    pub guide: String,
}

/// Why nothing was started.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

type Result<T> = std::result::Result<T, Refusal>;

/// It does all of it or nothing, and never overwrites.
pub fn start(root: &Path, request: &Request) -> Result<Started> {
    let Request { kind, id, world, name } = *request;
    check_id(id)?;
    let name = name.map_or_else(|| Ok(capitalised(id)), checked_name)?;
    let mut draft = Draft::of(root)?;
    let next_steps = match kind {
        Kind::Monster => kinds::monster(&mut draft, id, &name, world),
        Kind::Boss => kinds::boss(&mut draft, id, &name, world),
        Kind::Prop => kinds::prop(&mut draft, id, &name, world),
        Kind::Charm | Kind::Class if world.is_some() => {
            Err(Refusal("a charm or a class is in every world, so it takes no --world".into()))
        }
        Kind::Charm => kinds::charm(&mut draft, id, &name),
        Kind::Class => kinds::class(&mut draft, id, &name),
        Kind::World => kinds::world(&mut draft, id, &name, world),
    }?;
    draft.finish(next_steps)
}

fn check_id(id: &str) -> Result<()> {
    if let Err(cause) = id.parse::<Name>() {
        let plain = id.trim().to_lowercase().replace([' ', '-'], "_");
        let hint = plain.parse::<Name>().map(|plain| format!(", such as `{plain}`")).unwrap_or_default();
        return Err(Refusal(format!("{cause}{hint}. Players read its name, not its id")));
    }
    if !id.starts_with(|first: char| first.is_ascii_lowercase()) {
        return Err(Refusal(format!("`{id}` must start with a letter")));
    }
    let is_port = id.len() == 4 && matches!(&id[..3], "com" | "lpt") && id.as_bytes()[3].is_ascii_digit();
    if is_port || ["aux", "con", "nul", "prn"].contains(&id) {
        return Err(Refusal(format!("Windows cannot have a file named `{id}`, so choose another id")));
    }
    Ok(())
}

fn checked_name(name: &str) -> Result<String> {
    let name = name.trim();
    if name.is_empty() || name.contains(char::is_control) {
        return Err(Refusal("its name must be some words, on one line".into()));
    }
    Ok(name.into())
}

fn capitalised(id: &str) -> String {
    let words = id.split('_').filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect::<Vec<_>>().join(" ")
}
