//! Edits a TOML array, keeping its layout and every comment in it.

use toml_edit::{Array, RawString, Value};

const INDENT: &str = "    ";

/// An empty array that will take one value to a line.
pub fn tall() -> Array {
    let mut array = Array::new();
    array.set_trailing("\n");
    array.set_trailing_comma(true);
    array
}

/// Turns an array that holds `old` into one that holds `new`, touching only what differs.
pub fn change<T: PartialEq>(array: &mut Array, old: &[T], new: &[T], to_value: impl Fn(&T) -> Value) {
    let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[head..], &new[head..]);
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
    for (index, item) in new.iter().enumerate() {
        match old.get(index) {
            Some(same) if same == item => {}
            Some(_) => _ = array.replace(head + index, to_value(item)),
            None => insert(array, head + index, to_value(item)),
        }
    }
    for _ in new.len()..old.len() {
        remove(array, head + new.len());
    }
}

pub fn insert(array: &mut Array, index: usize, value: Value) {
    free_the_end(array);
    let after = gap(array, index);
    let indent = (0..array.len()).rev().find_map(|at| Some(gap(array, at).rsplit_once('\n')?.1.to_owned()));
    let (before, after) = match after.find('\n') {
        // What stands before the line's end is the last value's comment.
        Some(end) => (format!("{}\n{}", &after[..end], indent.as_deref().unwrap_or(INDENT)), &after[end..]),
        None if index == 0 && !array.is_empty() => (after.clone(), " "),
        None => (if index == 0 { "" } else { " " }.into(), &after[..]),
    };
    set_gap(array, index, after);
    array.insert_formatted(index, value.decorated(before, ""));
}

fn remove(array: &mut Array, index: usize) {
    free_the_end(array);
    let (before, after) = (gap(array, index), gap(array, index + 1));
    let removed = array.remove(index);
    let comments = format!("{before}{}", raw(removed.decor().suffix()));
    if comments.contains('#') {
        let line_end = if after.starts_with('\n') { "" } else { "\n" };
        set_gap(array, index, &format!("{}{line_end}{after}", comments.trim_end()));
    } else if index < array.len() && !after.contains('\n') {
        set_gap(array, index, &before);
    }
}

/// With no comma after it, the last value owns the space before the bracket. This gives it to the array.
fn free_the_end(array: &mut Array) {
    let has_comma = array.trailing_comma();
    let Some(last) = array.iter_mut().last().filter(|_| !has_comma) else { return };
    let suffix = raw(last.decor().suffix()).to_owned();
    last.decor_mut().set_suffix("");
    array.set_trailing(format!("{suffix}{}", raw(Some(array.trailing()))));
}

/// The space and comments before a value, or before the closing bracket.
fn gap(array: &Array, index: usize) -> String {
    raw(array.get(index).map_or(Some(array.trailing()), |value| value.decor().prefix())).into()
}

fn set_gap(array: &mut Array, index: usize, text: &str) {
    match array.get_mut(index) {
        Some(value) => value.decor_mut().set_prefix(text),
        None => array.set_trailing(text),
    }
}

pub fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}
