//! Turns files into [`Content`], or into every fault that they hold.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde_json::Value;
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

use super::{
    Content, Draft, Entry, Fault, Faults, Flag, KINDS, Key,
    check::{Checker, SchemaNotes, hint},
    placeholders::Numbers,
    rule_line::TypedWords,
    schema, slips,
};
use crate::id::IdKind;

#[derive(Clone, Copy)]
struct ContentFile<'a> {
    name: &'a str,
    text: &'a str,
    /// The offset of each line's end.
    line_ends: &'a [usize],
}

impl ContentFile<'_> {
    fn line(self, offset: usize) -> u32 {
        1 + self.line_ends.partition_point(|&end| end < offset) as u32
    }

    fn text_of_line(&self, offset: usize) -> &str {
        let ends_before = self.line_ends.partition_point(|&end| end < offset);
        let start = self.line_ends[..ends_before].last().map_or(0, |end| end + 1);
        let line = &self.text[start..self.line_ends.get(ends_before).copied().unwrap_or(self.text.len())];
        if start == 0 { line.trim_start_matches('\u{feff}') } else { line }
    }

    fn fault(self, offset: usize, field: impl ToString, cause: impl ToString) -> Fault {
        Fault {
            file: self.name.into(),
            line: self.line(offset),
            field: field.to_string(),
            cause: cause.to_string(),
        }
    }
}

/// An entry as it stands in its file.
pub(super) struct EntrySource<'a> {
    file: ContentFile<'a>,
    offset: usize,
    words: TypedWords,
    pub found: SchemaNotes<'a>,
}

impl EntrySource<'_> {
    /// A fault at `field` of this entry, or at its head if the file does not have that field.
    fn fault(&self, key: Key, field: &str, cause: String) -> Fault {
        let path = if field.is_empty() { key.to_string() } else { format!("{key}.{field}") };
        let noted_at = |path: &str| self.found.fields.iter().find(|noted| noted.field == path);
        // A cell of a drawing is on its row's line.
        let noted = noted_at(&path).or_else(|| noted_at(path.rsplit_once('[')?.0));
        self.file.fault(noted.map_or(self.offset, |noted| noted.offset), path, cause)
    }
}

struct Loader<'a> {
    schema: &'a Value,
    draft: Draft,
    sources: BTreeMap<Key, EntrySource<'a>>,
    faults: Vec<Fault>,
    /// A file did not parse, so an id that seems missing may be in it.
    unread: bool,
}

/// What lints find: (entry, field, cause).
pub(crate) type LintFaults = Vec<(Key, String, String)>;

/// `lint` is told whether every entry was read and no id dangles.
pub(crate) fn load(
    files: &[(&str, &str)],
    lint: fn(&Content, bool) -> LintFaults,
) -> Result<Content, Faults> {
    let schema = schema();
    let ends_of = |text: &str| text.match_indices('\n').map(|(end, _)| end).collect();
    let line_ends: Vec<Vec<usize>> = files.iter().map(|(_, text)| ends_of(text)).collect();
    let mut loader = Loader {
        schema: &schema,
        draft: Draft::default(),
        sources: BTreeMap::new(),
        faults: Vec::new(),
        unread: false,
    };
    for (&(name, text), line_ends) in files.iter().zip(&line_ends) {
        loader.read_file(ContentFile { name, text, line_ends });
    }
    let entries = loader.sources.keys().copied().collect::<Vec<_>>();
    let entries = entries.into_iter().map(|key| (key, loader.link(key))).collect();
    let Loader { draft, sources, mut faults, unread, .. } = loader;
    let content = draft.finish(entries);
    for (key, field, cause) in lint(&content, faults.is_empty()) {
        match sources.get(&key) {
            Some(source) => faults.push(source.fault(key, &field, cause)),
            None if unread => {}
            None => faults.push(Fault { file: "content".into(), line: 1, field: key.to_string(), cause }),
        }
    }
    faults.sort();
    faults.dedup();
    if faults.is_empty() { Ok(content) } else { Err(Faults(faults)) }
}

impl<'a> Loader<'a> {
    fn read_file(&mut self, file: ContentFile<'a>) {
        // UTF-16 with no byte-order mark passes for UTF-8 that is full of zeroes.
        if let Some(offset) = file.text.find('\0') {
            self.unread = true;
            let cause = "this is not UTF-8; save the file again with that encoding";
            return self.faults.push(file.fault(offset, "a zero byte", cause));
        }
        if file.text.starts_with("{\\rtf") {
            self.unread = true;
            return self.faults.push(file.fault(
                0,
                "syntax",
                "this is rich text; save the file again as plain text",
            ));
        }
        let (root, errors) = DeTable::parse_recoverable(file.text);
        let places = errors.iter().map(|error| error.span().unwrap_or_default().start);
        let slips: Vec<_> = places
            .filter_map(|at| Some(file.fault(at, "syntax", slips::of_line(file.text_of_line(at))?)))
            .collect();
        // What the parser made of the rest would only bury these.
        if !slips.is_empty() {
            self.unread = true;
            return self.faults.extend(slips);
        }
        for error in &errors {
            let span = error.span().unwrap_or_default();
            let near: String =
                file.text.get(span.clone()).unwrap_or_default().trim().chars().take(30).collect();
            let field = if near.is_empty() { "syntax".into() } else { format!("`{near}`") };
            self.faults.push(file.fault(span.start, field, error.message()));
            self.unread = true;
        }
        for (name, entries) in root.into_inner() {
            let kinds: Vec<&str> = KINDS.iter().map(|kind| kind.0).collect();
            let at = name.span().start;
            match (kinds.iter().find(|&kind| kind == name.get_ref()), entries.into_inner()) {
                (Some(kind), DeValue::Table(entries)) => {
                    for (id, value) in entries {
                        let at = id.span().start;
                        match id.get_ref().parse() {
                            Ok(id) => self.read_entry(file, at, Key { kind, id }, value),
                            Err(bad) => {
                                let cause = slips::of_word(id.get_ref()).unwrap_or_else(|| format!("{bad}"));
                                self.faults.push(file.fault(at, kind, cause));
                            }
                        }
                    }
                }
                (Some(kind), _) => {
                    self.faults.push(file.fault(at, kind, format!("write entries as [{kind}.id]")))
                }
                (None, _) => {
                    self.faults.push(file.fault(
                        at,
                        &name,
                        format!("unknown kind{}", hint(name.get_ref(), &kinds)),
                    ));
                }
            }
        }
    }

    fn read_entry(&mut self, file: ContentFile<'a>, offset: usize, key: Key, value: Spanned<DeValue>) {
        let mut checker = Checker { root: self.schema, found: SchemaNotes::default() };
        checker.check(&value, &self.schema["properties"][key.kind]["additionalProperties"], &key.to_string());
        let found = checker.found;
        self.faults
            .extend(found.faults.iter().map(|fault| file.fault(fault.offset, &fault.field, &fault.what)));
        if let Some(first) = self.sources.get(&key) {
            let cause =
                format!("duplicate id: it is also at {}:{}", first.file.name, first.file.line(first.offset));
            return self.faults.push(file.fault(offset, key, cause));
        }
        let words = TypedWords::read(value.get_ref());
        if found.faults.is_empty()
            && let Err(error) = self.draft.add(key, ValueDeserializer::from(value))
        {
            self.faults.push(file.fault(
                error.span().map_or(offset, |span| span.start),
                key,
                error.message(),
            ));
        }
        self.sources.insert(key, EntrySource { file, offset, words, found });
    }

    /// Resolves the ids and placeholders of one entry.
    fn link(&mut self, key: Key) -> Entry {
        let source = &self.sources[&key];
        let numbers =
            if source.words.has_numbers() { Numbers::of(key, &self.sources) } else { Numbers::default() };
        let (words, faults) = source.words.fill(&numbers);
        for (field, cause) in faults {
            self.faults.push(source.fault(key, field, cause));
        }
        let mut entry = Entry {
            file: source.file.name.into(),
            line: source.file.line(source.offset),
            words,
            links: Default::default(),
            links_by_field: Default::default(),
        };
        for link in source.found.links.iter().filter(|link| link.what.0 != Flag::KEY) {
            match resolve(link.what).filter(|linked| self.sources.contains_key(linked)) {
                Some(linked) => {
                    // The path begins with the entry's kind and id.
                    let field = link.field.split(['.', '[']).nth(2).unwrap_or_default();
                    entry.links.insert(linked);
                    entry.links_by_field.insert((field.into(), linked));
                }
                None if self.unread => {}
                None => {
                    let (kind, id) = link.what;
                    let known =
                        self.sources.keys().filter(|key| key.kind == kind).map(|key| key.id.to_string());
                    let hint = hint(&id.to_string(), &known.collect::<Vec<_>>());
                    let cause = format!("there is no {kind} `{id}`{hint}");
                    self.faults.push(source.file.fault(link.offset, &link.field, cause));
                }
            }
        }
        entry
    }
}

pub(super) fn resolve((kind, id): (&str, crate::id::Name)) -> Option<Key> {
    KINDS.iter().find(|known| known.0 == kind).map(|known| Key { kind: known.0, id })
}
