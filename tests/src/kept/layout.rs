//! The layout of today's stored types, traced, and the file in `rust/save/layouts` that it is committed to.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use hollowdeep_core::{
    content::{self, Deed, NamedSet, Status, Terrain},
    haven::Profile,
    item, progression, run,
};
use hollowdeep_save::{Recording, RecordingOrigin, RunKind, StoredProfile, StoredRun};
use serde::Serialize;
use serde_reflection::{ContainerFormat, Named, Registry, Samples, Tracer, TracerConfig, VariantFormat};

use super::layout_text;
use crate::root;

pub const RENEW: &str = "cargo run -p hollowdeep-tests --bin keep layout";
/// Ends the name under which a layout lists the members of an enum that is stored by name.
pub(super) const NAMES: &str = ".names";

type Traced<T> = Result<T, serde_reflection::Error>;

/// Gives the layout of the listed types and all that they reach. An enum that is reached must be listed too,
/// or this fails and names it.
#[macro_export]
macro_rules! layout {
    ($samples:expr; $($type:ty),+ $(,)?) => {
        $crate::kept::layout::traced($samples, |tracer, samples| {
            $(tracer.trace_type::<$type>(samples)?;)+
            Ok(())
        })
    };
}

pub fn file(format: u32) -> PathBuf {
    root().join(format!("rust/save/layouts/format-{format}.json"))
}

pub fn of_stored_types() -> Traced<Registry> {
    // The tracer makes up text, which is no name of these.
    let samples = (Status::ALL[0], Terrain::ALL[0], Deed::ALL[0]);
    let mut registry = layout!(
        &samples;
        StoredProfile,
        StoredRun,
        Recording,
        Profile,
        RecordingOrigin,
        RunKind,
        content::RareOffer,
        content::Rarity,
        content::Ware,
        hollowdeep_core::geom::Form,
        hollowdeep_core::haven::Leaning,
        item::ItemOrigin,
        item::Loot,
        item::Thing,
        progression::BestKind,
        progression::Mode,
        run::Blame,
        run::Command,
        run::Doing,
        run::Ending,
        run::PerkId,
        run::Side,
        // It is never stored, but its order is that of stored arrays.
        content::Slot,
    )?;
    registry.extend([names::<Status>(), names::<Terrain>(), names::<Deed>()]);
    Ok(registry)
}

pub fn traced(
    sample_values: &impl Serialize,
    trace: fn(&mut Tracer, &Samples) -> Traced<()>,
) -> Traced<Registry> {
    let mut tracer = Tracer::new(TracerConfig::default().default_borrowed_str_value("an_id"));
    let mut samples = Samples::new();
    tracer.trace_value(&mut samples, sample_values)?;
    trace(&mut tracer, &samples)?;
    tracer.registry()
}

/// No byte depends on this list. It is there so that a name which saves may hold is never dropped unseen.
fn names<K: NamedSet>() -> (String, ContainerFormat) {
    let mut names: Vec<_> = K::MEMBERS.iter().map(|member| member.name()).collect();
    names.sort();
    let variants = names.into_iter().map(|name| Named { name: name.into(), value: VariantFormat::Unit });
    (format!("{}{NAMES}", K::TYPE_NAME), ContainerFormat::Enum((0..).zip(variants).collect()))
}

/// A draft's layout may change in any way, and a frozen one only so that old bytes mean the same.
pub fn renew(file: &Path, traced: &Registry, is_frozen: bool) -> Result<(), Box<dyn Error>> {
    if is_frozen {
        let committed = serde_json::from_str(&fs::read_to_string(file)?)?;
        if let Some(change) = layout_text::first_break(&layout_text::of(&committed), &layout_text::of(traced))
        {
            return Err(
                format!("This format is frozen, yet {change}. Add a format as docs/saves.md says.").into()
            );
        }
    }
    // One type to a line, so that a diff names what changed.
    let mut lines = Vec::new();
    for (name, container) in traced {
        lines.push(format!("\"{name}\": {}", serde_json::to_string(container)?));
    }
    Ok(fs::write(file, format!("{{\n{}\n}}\n", lines.join(",\n")))?)
}
