//! The scripts that hold the views.

use heck::{ToShoutySnakeCase, ToSnakeCase};
use hollowdeep_views::wire::{Declaration, Field, Members, Variant};

use super::{
    catalogue::Catalogue,
    script::Script,
    types::{self, needs_flag, path},
};

pub fn write(catalogue: &Catalogue) -> Vec<Script> {
    let mut scripts = Vec::new();
    for (class, declarations) in &catalogue.scripts {
        scripts.push(match declarations.get(class.as_str()) {
            Some(union @ Declaration { members: Members::Union(variants), .. }) => {
                of_union(catalogue, union, variants)
            }
            _ => of_module(catalogue, class, &declarations.values().collect::<Vec<_>>()),
        });
    }
    scripts
}

fn of_module(catalogue: &Catalogue, class: &str, declarations: &[&Declaration]) -> Script {
    let module = class.trim_end_matches("View").to_snake_case();
    let mut script = Script::new(class, &[&format!("The types of `hollowdeep_views::{module}`.")]);
    let mut enums = Vec::new();
    for declaration in declarations {
        if let Members::Enum(variants) = &declaration.members {
            script.blank(1);
            script.docs(0, declaration.docs);
            write_enum(
                &mut script,
                declaration.name,
                variants,
                catalogue.optional.contains(&path(declaration, "")),
            );
            enums.push((declaration.name, variants));
        }
    }
    for (name, variants) in enums {
        write_names(&mut script, name, variants);
    }
    for declaration in declarations {
        if let Members::Struct(fields) = &declaration.members {
            write_struct(&mut script, catalogue, declaration, fields);
        }
    }
    script
}

fn write_enum(script: &mut Script, name: &str, variants: &[Variant], is_optional: bool) {
    script.line(0, format!("enum {name} {{"));
    if is_optional {
        script.line(1, "NONE = 0,");
    }
    for (number, variant) in (1..).zip(variants) {
        if variant.fields.is_empty() {
            script.docs(1, variant.docs);
        }
        script.line(1, format!("{} = {number},", variant.name.to_shouty_snake_case()));
    }
    script.line(0, "}");
}

/// For the files and tables that are named after an enum's values.
fn write_names(script: &mut Script, name: &str, variants: &[Variant]) {
    let names = [""].into_iter().chain(variants.iter().map(|variant| variant.name));
    let quoted: Vec<_> = names.map(|name| format!("\"{}\"", name.to_snake_case())).collect();
    script.blank(1);
    script.bracketed(
        0,
        &format!("const {}_NAMES: Array[String] = [", name.to_shouty_snake_case()),
        &quoted,
        "]",
    );
}

fn write_fields(script: &mut Script, fields: &[Field]) {
    for field in fields {
        if needs_flag(&field.ty) {
            script.line(1, format!("var has_{}: bool", field.name));
        }
        script.docs(1, field.docs);
        script.line(1, format!("var {}: {}", field.name, types::name(&field.ty, &script.class)));
    }
}

fn write_struct(script: &mut Script, catalogue: &Catalogue, declaration: &Declaration, fields: &[Field]) {
    let name = declaration.name;
    script.blank(2);
    script.docs(0, declaration.docs);
    script.line(0, format!("class {name}:"));
    write_fields(script, fields);
    script.blank(1);
    script.line(1, format!("static func read(wire: Variant) -> {name}:"));
    script.line(2, "if wire == null:");
    script.line(3, "return null");
    script.line(2, "var fields: Array = wire");
    script.line(2, format!("var made := {name}.new()"));
    for (place, field) in fields.iter().enumerate() {
        let wire = format!("fields[{place}]");
        let assignment = format!("made.{} = {}", field.name, types::read(&field.ty, &wire, &script.class));
        if needs_flag(&field.ty) {
            script.line(2, format!("if {wire} != null:"));
            script.line(3, format!("made.has_{} = true", field.name));
        }
        script.line(if needs_flag(&field.ty) { 3 } else { 2 }, assignment);
    }
    script.line(2, "return made");
    if catalogue.listed.contains(&path(declaration, "")) {
        script.blank(1);
        write_read_all(script, 1, name);
    }
    if catalogue.sent.contains(&path(declaration, "")) {
        write_to_wire(script, None, fields);
    }
}

fn write_read_all(script: &mut Script, depth: usize, name: &str) {
    script.line(depth, format!("static func read_all(list: Array) -> Array[{name}]:"));
    script.line(depth + 1, format!("var all: Array[{name}] = []"));
    script.line(depth + 1, "for wire: Variant in list:");
    script.line(depth + 2, "all.append(read(wire))");
    script.line(depth + 1, "return all");
}

fn write_to_wire(script: &mut Script, first: Option<&str>, fields: &[Field]) {
    let written = fields.iter().map(|field| types::write(&field.ty, field.name));
    script.blank(1);
    script.line(1, "func to_wire() -> Array:");
    script.bracketed(
        2,
        "return [",
        &first.map(String::from).into_iter().chain(written).collect::<Vec<_>>(),
        "]",
    );
}

fn of_union(catalogue: &Catalogue, union: &Declaration, variants: &[Variant]) -> Script {
    let (name, is_sent) = (union.name, catalogue.sent.contains(union.name));
    let mut script = Script::new(name, union.docs);
    script.blank(1);
    write_enum(&mut script, "Type", variants, false);
    write_names(&mut script, "Type", variants);
    script.blank(1);
    script.docs(0, &["Which of the classes below this is."]);
    script.line(0, "var type: Type");
    script.blank(2);
    script.line(0, format!("static func read(wire: Variant) -> {name}:"));
    script.line(1, "if wire == null:");
    script.line(2, "return null");
    script.line(1, "var fields: Array = wire");
    script.line(1, format!("var made: {name}"));
    script.line(1, "match fields[0]:");
    for variant in variants {
        let read =
            |(place, field): (usize, &Field)| types::read(&field.ty, &format!("fields[{place}]"), name);
        let arguments: Vec<_> = (1..).zip(&variant.fields).map(read).collect();
        script.line(2, format!("Type.{}:", variant.name.to_shouty_snake_case()));
        script.bracketed(3, &format!("made = {}.new(", variant.name), &arguments, ")");
    }
    script.line(1, "return made");
    if catalogue.listed.contains(name) {
        script.blank(2);
        write_read_all(&mut script, 0, name);
    }
    if is_sent {
        script.blank(2);
        script.line(0, "func to_wire() -> Array:");
        script.line(1, "return [type]");
    }
    for variant in variants {
        write_variant(&mut script, variant, is_sent);
    }
    script
}

fn write_variant(script: &mut Script, variant: &Variant, is_sent: bool) {
    let (union, fields) = (script.class.clone(), &variant.fields);
    let is_flagged = fields.iter().any(|field| needs_flag(&field.ty));
    assert!(!is_flagged, "{union}::{} has an absent number or place; put it in a struct", variant.name);
    let parameter = |field: &Field| format!("its_{}: {}", field.name, types::name(&field.ty, &union));
    script.blank(2);
    if !fields.is_empty() {
        script.docs(0, variant.docs);
    }
    script.line(0, format!("class {}:", variant.name));
    script.line(1, format!("extends {union}"));
    write_fields(script, fields);
    script.blank(1);
    script.bracketed(1, "func _init(", &fields.iter().map(parameter).collect::<Vec<_>>(), ") -> void:");
    script.line(2, format!("type = Type.{}", variant.name.to_shouty_snake_case()));
    for field in fields {
        script.line(2, format!("{0} = its_{0}", field.name));
    }
    if is_sent && !fields.is_empty() {
        write_to_wire(script, Some("type"), fields);
    }
}
