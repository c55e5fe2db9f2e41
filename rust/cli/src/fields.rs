//! `hollowdeep content fields`: the reference of every field, written from the schema. It is docs/fields.md.

use serde_json::{Map, Value};

const HEAD: &str = "# Fields

Everything that a content file may say. [Content](content.md) shows how it is put together.
`hollowdeep content fields` writes this page from the schema, so change the comments in `rust/core/src/content/defs`, not this.

All numbers are whole. There are 30 ticks to the second and 16 pixels to the cell. A field with a default may be left out.
A table is written `{ field = value }`, and a list `[one, other]`. A word is written `\"word\"`, or `{ word = value }` if it takes a value.
";

/// The fields that are text and art. Most kinds have them, so they are explained once.
const TEXTS: [&str; 7] = ["name", "rule", "rule_plural", "rule_count", "gist", "lore", "look"];
const FIELD_HEADINGS: &str = "| Field | Is | Default | Means |\n|---|---|---|---|\n";

pub fn reference(schema: &Value) -> String {
    let page = Page { schema };
    let kinds: Vec<_> =
        members(&schema["properties"]).map(|(kind, of)| (kind, &of["additionalProperties"])).collect();
    let defined = |is_wanted: fn(&Value) -> bool| {
        members(&schema["definitions"]).filter(|(_, of)| is_wanted(of)).collect::<Vec<_>>()
    };
    let (tables, words) = (defined(|of| of["properties"].is_object()), defined(is_choice));
    let links =
        |named: &[(&String, &Value)]| named.iter().map(|(name, _)| link(name)).collect::<Vec<_>>().join(", ");
    let kind_links: Vec<_> = kinds.iter().map(|(kind, _)| kind_link(kind)).collect();
    let mut text = format!(
        "{HEAD}\n| Part | Has |\n|---|---|\n| [Entries](#entries) | {} |\n| [Tables](#tables) | {} |\n| [Words](#words) | {} |\n",
        kind_links.join(", "),
        links(&tables),
        links(&words),
    );
    text += "\n## Entries\n\nEach kind says which of these it has. All are text.\n\n| Field | Means |\n|---|---|\n";
    for name in TEXTS {
        let field = kinds.iter().find_map(|(_, kind)| kind["properties"].get(name));
        text.extend(field.map(|field| format!("| `{name}` | {} |\n", meaning(field))));
    }
    for (kind, of) in kinds {
        text +=
            &format!("\n### `[{kind}.ID]`\n\n{}{}\n{}", meaning(of), texts_of(of), page.fields(of, &TEXTS));
    }
    text += "\n## Tables\n";
    for (name, of) in tables {
        text += &format!("\n### {}\n\n{}\n{}", title(name), meaning(of), page.fields(of, &[]));
    }
    text += "\n## Words\n";
    for (name, of) in words {
        text += &format!("\n### {}\n\n{}\n\n{}", title(name), meaning(of), page.words(of));
    }
    text.trim_end().into()
}

struct Page<'a> {
    schema: &'a Value,
}

impl Page<'_> {
    fn fields(&self, table: &Value, passed_over: &[&str]) -> String {
        let rows = self.rows(table, "", passed_over);
        if rows.is_empty() { rows } else { format!("\n{FIELD_HEADINGS}{rows}") }
    }

    /// Those that are required come first.
    fn rows(&self, table: &Value, prefix: &str, passed_over: &[&str]) -> String {
        let mut fields: Vec<_> =
            members(&table["properties"]).filter(|(name, _)| !passed_over.contains(&name.as_str())).collect();
        fields.sort_by_key(|(name, _)| !is_required(table, name));
        let row = |(name, field): (&String, &Value)| {
            let default = if is_required(table, name) { "required".into() } else { self.default(field) };
            format!("| {prefix}`{name}` | {} | {default} | {} |\n", self.sort(field), meaning(field))
        };
        fields.into_iter().map(row).collect()
    }

    fn words(&self, choice: &Value) -> String {
        let variants = || choice["oneOf"].as_array().into_iter().flatten();
        if variants().all(|variant| variant["const"].is_string()) {
            let row = |word: &Value| format!("| `{}` | {} |\n", text_of(&word["const"]), meaning(word));
            return "| Word | Means |\n|---|---|\n".to_owned() + &variants().map(row).collect::<String>();
        }
        let rows = |variant: &Value| match members(&variant["properties"]).next() {
            None => format!("| `{}` | no value | | {} |\n", text_of(&variant["const"]), meaning(variant)),
            Some((word, value)) if value["properties"].is_object() => {
                format!(
                    "| `{word}` | a table of: | | {} |\n{}",
                    meaning(variant),
                    self.rows(value, "↳ ", &[])
                )
            }
            Some((word, value)) => format!("| `{word}` | {} | | {} |\n", self.sort(value), meaning(variant)),
        };
        FIELD_HEADINGS.replace("Field | Is", "Word | Takes") + &variants().map(rows).collect::<String>()
    }

    /// What a field refers to, through an option, with that definition's name.
    fn target<'a>(&'a self, field: &'a Value) -> (&'a str, &'a Value) {
        let field = field.get("anyOf").map_or(field, |choices| &choices[0]);
        match field["$ref"].as_str().map(|pointer| pointer.trim_start_matches("#/definitions/")) {
            Some(name) => (name, &self.schema["definitions"][name]),
            None => ("", field),
        }
    }

    /// Its type, with its unit and range.
    fn sort(&self, field: &Value) -> String {
        let (name, of) = self.target(field);
        match (type_of(of), of["x-id"].as_str()) {
            (_, Some(kind)) if self.schema["properties"].get(kind).is_some() => {
                format!("{} id", kind_link(kind))
            }
            (_, Some(kind)) => format!("{kind}: any id"),
            ("integer", _) => {
                let [low, high] = ["minimum", "maximum"].map(|bound| field.get(bound).unwrap_or(&of[bound]));
                format!("{}{low} to {high}", unit(name))
            }
            _ if !name.is_empty() => link(name),
            ("boolean", _) => "true or false".into(),
            ("array", _) => format!("list{} of {}", length(of), self.sort(&of["items"])),
            ("object", _) => {
                format!("table of {}, under keys of your own", self.sort(&of["additionalProperties"]))
            }
            _ => "text".into(),
        }
    }

    /// The schema leaves out a default that is nothing.
    fn default(&self, field: &Value) -> String {
        if let Some(default) = field.get("default") {
            return format!("`{default}`");
        }
        let is_option = field.get("anyOf").is_some() || field["type"].is_array();
        let word = match type_of(self.target(field).1) {
            _ if is_option => "none",
            "integer" => "`0`",
            "boolean" => "`false`",
            "array" => "`[]`",
            _ => "`{}`",
        };
        word.into()
    }
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flat_map(Map::iter)
}

fn text_of(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn type_of(schema: &Value) -> &str {
    text_of(schema["type"].get(0).unwrap_or(&schema["type"]))
}

fn is_choice(schema: &Value) -> bool {
    schema.get("oneOf").or(schema.get("enum")).is_some()
}

fn is_required(table: &Value, field: &str) -> bool {
    table["required"].as_array().is_some_and(|names| names.iter().any(|name| name == field))
}

fn meaning(schema: &Value) -> String {
    text_of(&schema["description"]).replace('\n', " ").replace('|', "\\|")
}

fn texts_of(kind: &Value) -> String {
    let sentence = |(opening, required): (&str, bool)| {
        let has = |name: &&str| kind["properties"].get(name).is_some() && is_required(kind, name) == required;
        let names: Vec<_> = TEXTS.into_iter().filter(has).map(|name| format!("`{name}`")).collect();
        (!names.is_empty()).then(|| format!(" {opening} {}.", names.join(", ")))
    };
    [("It needs", true), ("It may have", false)].into_iter().filter_map(sentence).collect()
}

fn unit(definition: &str) -> &'static str {
    match definition {
        "Ticks" | "Period" => "ticks, ",
        "Px" | "Leap" => "pixels, ",
        "Speed" => "pixels a second, ",
        "Degrees" => "degrees, ",
        "Share" | "Percent" => "percent, ",
        "Amount" => "points, ",
        "Weight" => "weight, ",
        _ => "",
    }
}

fn length(list: &Value) -> String {
    match (list["minItems"].as_u64(), list["maxItems"].as_u64()) {
        (None, None) => String::new(),
        (Some(least), None) => format!(" ({least} or more)"),
        (Some(least), Some(most)) if least == most => format!(" (just {most})"),
        (least, Some(most)) => format!(" ({} to {most})", least.unwrap_or(0)),
    }
}

/// `Front guard` for `FrontGuard`, and `Boss` for `BossDef`.
fn title(definition: &str) -> String {
    let mut title = String::new();
    for letter in definition.trim_end_matches("Def").chars() {
        match letter.is_ascii_uppercase() && !title.is_empty() {
            true => title.extend([' ', letter.to_ascii_lowercase()]),
            false => title.push(letter),
        }
    }
    title
}

fn link(definition: &str) -> String {
    let title = title(definition).to_lowercase();
    format!("[{title}](#{})", title.replace(' ', "-"))
}

fn kind_link(kind: &str) -> String {
    format!("[{kind}](#{kind}id)")
}
