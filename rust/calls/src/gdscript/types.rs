//! How a type is named, read and written in GDScript. `script` is the class of the script being written.

use heck::ToUpperCamelCase;
use hollowdeep_views::wire::{Declaration, Members, Type};

/// A union has a script of its own, and all else is in that of its module.
pub fn script_of(declaration: &Declaration) -> String {
    if matches!(declaration.members, Members::Union(_)) {
        return declaration.name.into();
    }
    let module = declaration.module.split("::").nth(1).expect("a view is declared in a module");
    format!("{}View", module.to_upper_camel_case())
}

pub fn path(declaration: &Declaration, script: &str) -> String {
    let home = script_of(declaration);
    if home == script || home == declaration.name {
        declaration.name.into()
    } else {
        format!("{home}.{}", declaration.name)
    }
}

/// The declaration of a struct or a union, or of an `Option` of one, which is then null.
fn class_of(ty: &Type) -> Option<Declaration> {
    match ty {
        Type::Optional(inner) => class_of(inner),
        Type::Declared(declare) => Some(declare()).filter(|found| !matches!(found.members, Members::Enum(_))),
        _ => None,
    }
}

/// GDScript has no absent number or place, so such a field gets a flag beside it.
pub fn needs_flag(ty: &Type) -> bool {
    matches!(ty, Type::Optional(inner) if !matches!(**inner, Type::Id(_) | Type::Declared(_)))
}

pub fn name(ty: &Type, script: &str) -> String {
    match ty {
        Type::Nothing => "void".into(),
        Type::Bool => "bool".into(),
        Type::Int => "int".into(),
        Type::Float => "float".into(),
        Type::Id(_) | Type::Text => "String".into(),
        Type::Point => "Vector2".into(),
        Type::Cell => "Vector2i".into(),
        Type::Rect => "Rect2i".into(),
        Type::Bytes => "PackedByteArray".into(),
        Type::List(item) if matches!(**item, Type::Text) => "PackedStringArray".into(),
        Type::List(item) => format!("Array[{}]", name(item, script)),
        Type::Map(key, value) => format!("Dictionary[{}, {}]", name(key, script), name(value, script)),
        Type::Optional(inner) => name(inner, script),
        Type::Declared(declare) => path(&declare(), script),
    }
}

/// The arguments that make an Array or a Dictionary hold only this type.
fn element(ty: &Type) -> String {
    let code = match ty {
        Type::Int => "TYPE_INT",
        Type::Declared(_) if class_of(ty).is_none() => "TYPE_INT",
        Type::Id(_) | Type::Text => "TYPE_STRING",
        Type::Cell => "TYPE_VECTOR2I",
        Type::Point => "TYPE_VECTOR2",
        other => panic!("a collection of {other:?} cannot cross the bridge"),
    };
    format!("{code}, &\"\", null")
}

/// An expression for the value that `wire` holds.
pub fn read(ty: &Type, wire: &str, script: &str) -> String {
    if let Some(class) = class_of(ty) {
        return format!("{}.read({wire})", path(&class, script));
    }
    match ty {
        Type::List(item) if matches!(**item, Type::Text) => format!("PackedStringArray({wire})"),
        Type::List(item) => match class_of(item) {
            Some(class) => format!("{}.read_all({wire})", path(&class, script)),
            None => format!("Array({wire}, {})", element(item)),
        },
        Type::Map(key, value) => format!("Dictionary({wire}, {}, {})", element(key), element(value)),
        _ => wire.into(),
    }
}

/// An expression for what is sent for `value`.
pub fn write(ty: &Type, value: &str) -> String {
    assert!(!needs_flag(ty), "a script cannot send an absent {ty:?}");
    if class_of(ty).is_some() { format!("{value}.to_wire()") } else { value.into() }
}
