//! Finds every declared type that a call takes or returns.

use std::collections::{BTreeMap, BTreeSet};

use hollowdeep_views::wire::{Declaration, Field, Members, Type};

use super::types::{path, script_of};
use crate::calls;

/// Types are known by their path in GDScript.
#[derive(Default)]
pub struct Catalogue {
    /// By the class of the script that holds them.
    pub scripts: BTreeMap<String, BTreeMap<&'static str, Declaration>>,
    /// Those that scripts send.
    pub sent: BTreeSet<String>,
    /// Those that come in lists.
    pub listed: BTreeSet<String>,
    /// Those that may be absent.
    pub optional: BTreeSet<String>,
}

fn fields_of(declaration: &Declaration) -> Vec<&Field> {
    match &declaration.members {
        Members::Struct(fields) => fields.iter().collect(),
        Members::Enum(variants) | Members::Union(variants) => {
            variants.iter().flat_map(|each| &each.fields).collect()
        }
    }
}

/// The path of a type that is declared, or an `Option` of one.
fn declared_path(ty: &Type) -> Option<String> {
    match ty {
        Type::Declared(declare) => Some(path(&declare(), "")),
        Type::Optional(inner) => declared_path(inner),
        _ => None,
    }
}

impl Catalogue {
    pub fn of_calls() -> Self {
        let mut catalogue = Self::default();
        for call in calls::all() {
            for parameter in (call.parameters)() {
                catalogue.add(&parameter.ty, true);
            }
            catalogue.add(&(call.returns)(), false);
        }
        catalogue
    }

    fn add(&mut self, ty: &Type, is_sent: bool) {
        match ty {
            Type::List(item) => {
                self.listed.extend(declared_path(item));
                self.add(item, is_sent);
            }
            Type::Optional(inner) => {
                self.optional.extend(declared_path(inner));
                self.add(inner, is_sent);
            }
            Type::Declared(declare) => {
                let declaration = declare();
                let is_newly_sent = is_sent && self.sent.insert(path(&declaration, ""));
                let script = self.scripts.entry(script_of(&declaration)).or_default();
                if script.insert(declaration.name, declaration.clone()).is_none() || is_newly_sent {
                    for field in fields_of(&declaration) {
                        self.add(&field.ty, is_sent);
                    }
                }
            }
            _ => {}
        }
    }
}
