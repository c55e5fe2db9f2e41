//! A layout as text for people, and the changes to it that a frozen format allows.

use std::collections::BTreeMap;

use serde_reflection::{ContainerFormat, Format, Named, Registry, VariantFormat};

use super::layout::NAMES;

pub fn of(registry: &Registry) -> String {
    registry.iter().map(|(name, container)| declaration(name, container)).collect()
}

/// The first type that bytes written under `was` would not read rightly under `now`.
/// An enum may gain variants at its end, and a set of names anywhere.
pub fn first_break(was: &str, now: &str) -> Option<String> {
    let now = declarations(now);
    for (heading, lines) in declarations(was) {
        let Some(now_lines) = now.get(heading) else { return Some(format!("`{heading}` is gone")) };
        if let Some(lost) = lines.iter().find(|line| !now_lines.contains(line)) {
            return Some(format!("`{heading}` has lost `{lost}`"));
        }
        if heading.starts_with("struct") && lines != *now_lines {
            return Some(format!("the fields of `{heading}` have changed"));
        }
    }
    None
}

/// Each heading, with the lines that are indented under it.
fn declarations(text: &str) -> BTreeMap<&str, Vec<&str>> {
    let (mut all, mut heading) = (BTreeMap::<_, Vec<_>>::new(), "");
    for line in text.lines() {
        match line.strip_prefix("    ") {
            Some(member) => all.entry(heading).or_default().push(member),
            None => {
                heading = line;
                all.insert(heading, Vec::new());
            }
        }
    }
    all
}

fn declaration(name: &str, container: &ContainerFormat) -> String {
    let block = |word, lines: Vec<String>| format!("{word} {name}\n    {}\n", lines.join("\n    "));
    match container {
        ContainerFormat::UnitStruct => format!("struct {name}\n"),
        ContainerFormat::NewTypeStruct(inner) => format!("struct {name}({})\n", spell(inner)),
        ContainerFormat::TupleStruct(parts) => format!("struct {name}{}\n", tuple(parts)),
        ContainerFormat::Struct(named) => block("struct", fields(named)),
        ContainerFormat::Enum(variants) if name.ends_with(NAMES) => {
            block("set", variants.values().map(variant).collect())
        }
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
