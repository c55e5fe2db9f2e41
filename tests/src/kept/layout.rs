//! The stored layout as text: every type that a file can hold, with its fields and variants in order.

use hollowdeep_core::{content, haven::Profile, item, progression, run};
use hollowdeep_save::{Kind, Origin, Recording, StoredProfile, StoredRun};
use serde_reflection::{ContainerFormat, Error, Format, Named, Tracer, TracerConfig, VariantFormat};

/// Gives the layout of the listed types and all that they reach. An enum that is reached must be listed too,
/// or this fails and names it.
#[macro_export]
macro_rules! layout {
    ($($type:ty),+ $(,)?) => {
        $crate::kept::layout::traced(|tracer| {
            $(tracer.trace_simple_type::<$type>()?;)+
            Ok(())
        })
    };
}

pub fn of_stored_types() -> Result<String, Error> {
    layout!(
        StoredProfile,
        StoredRun,
        Recording,
        Profile,
        Kind,
        Origin,
        content::Rarity,
        content::Status,
        content::Terrain,
        content::Ware,
        hollowdeep_core::geom::Form,
        item::Loot,
        item::ItemOrigin,
        item::Thing,
        progression::BestKind,
        progression::Mode,
        run::Blame,
        run::Command,
        run::Doing,
        run::Ending,
        run::PerkId,
        run::Side,
        // These two are never stored, but their order is that of stored arrays.
        content::Deed,
        content::Slot,
    )
}

pub fn traced(trace: fn(&mut Tracer) -> Result<(), Error>) -> Result<String, Error> {
    let mut tracer = Tracer::new(TracerConfig::default().default_borrowed_str_value("an_id"));
    trace(&mut tracer)?;
    Ok(tracer.registry()?.iter().map(|(name, container)| declaration(name, container)).collect())
}

fn declaration(name: &str, container: &ContainerFormat) -> String {
    let block = |word, lines: Vec<String>| format!("{word} {name}\n    {}\n", lines.join("\n    "));
    match container {
        ContainerFormat::UnitStruct => format!("struct {name}\n"),
        ContainerFormat::NewTypeStruct(inner) => format!("struct {name}({})\n", spell(inner)),
        ContainerFormat::TupleStruct(parts) => format!("struct {name}{}\n", tuple(parts)),
        ContainerFormat::Struct(named) => block("struct", fields(named)),
        ContainerFormat::Enum(variants) => block(
            "enum",
            variants.iter().map(|(number, each)| format!("{number} {}", variant(each))).collect(),
        ),
    }
}

fn variant(Named { name, value }: &Named<VariantFormat>) -> String {
    match value {
        VariantFormat::Unit | VariantFormat::Variable(_) => name.clone(),
        VariantFormat::NewType(inner) => format!("{name}({})", spell(inner)),
        VariantFormat::Tuple(parts) => format!("{name}{}", tuple(parts)),
        VariantFormat::Struct(named) => format!("{name} {{ {} }}", fields(named).join(", ")),
    }
}

fn fields(named: &[Named<Format>]) -> Vec<String> {
    named.iter().map(|field| format!("{}: {}", field.name, spell(&field.value))).collect()
}

fn tuple(parts: &[Format]) -> String {
    format!("({})", parts.iter().map(spell).collect::<Vec<_>>().join(", "))
}

fn spell(format: &Format) -> String {
    match format {
        Format::TypeName(name) => name.clone(),
        Format::Option(inner) => format!("Option<{}>", spell(inner)),
        Format::Seq(item) => format!("[{}]", spell(item)),
        Format::Map { key, value } => format!("Map<{}, {}>", spell(key), spell(value)),
        Format::Tuple(parts) => tuple(parts),
        Format::TupleArray { content, size } => format!("[{}; {size}]", spell(content)),
        primitive => format!("{primitive:?}").to_lowercase(),
    }
}
