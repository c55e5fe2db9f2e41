//! The slips of typing that a parser's own message would hide: what a word processor put in, and numbers with units.

use alloc::{format, string::String};

use crate::geom::TICKS_PER_SECOND;

/// For a letter that looks like one of TOML's own, or like nothing.
pub(super) fn of_letter(letter: char) -> Option<String> {
    let (what, cure) = match letter {
        '“' | '”' | '„' | '«' | '»' | '″' | '‘' | '’' | '‚' => {
            ("a curly quote", "type a straight \" and turn off smart quotes")
        }
        '\u{a0}' | '\u{2007}' | '\u{202f}' => ("a no-break space", "delete it and type a plain space"),
        '\u{2000}'..='\u{200a}' | '\u{3000}' => ("a special space", "delete it and type a plain space"),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {
            ("an invisible mark", "type the line again")
        }
        '\u{2010}'..='\u{2015}' | '−' => ("a long dash", "type a plain -"),
        '…' => ("an ellipsis", "type three dots, and turn off smart punctuation"),
        '\u{ff01}'..='\u{ff5e}' => ("a full-width sign", "type the plain one"),
        _ => return None,
    };
    Some(format!("{what} (U+{:04X}): {cure}", u32::from(letter)))
}

/// For a word, such as an id, in which no such letter belongs.
pub(super) fn of_word(word: &str) -> Option<String> {
    word.chars().find_map(of_letter).map(|slip| format!("`{word}` has {slip}"))
}

/// For a line that does not parse.
pub(super) fn of_line(line: &str) -> Option<String> {
    if ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|mark| line.starts_with(mark)) {
        return Some("this is the mark of a merge conflict: keep one side, and delete the marks".into());
    }
    let code = outside_strings(line);
    let odd = code.chars().zip(1..).find_map(|(letter, column)| Some((of_letter(letter)?, column)));
    let odd = odd.map(|(slip, column)| format!("column {column} has {slip}"));
    odd.or_else(|| code.split('=').skip(1).find_map(of_number))
}

/// With no comment, and with each string that is closed blanked out, since anything may stand in those.
fn outside_strings(line: &str) -> String {
    let (mut code, mut rest) = (String::new(), line);
    while let Some(at) = rest.find(['"', '\'', '#']) {
        let (mark, after) = (&rest[at..=at], &rest[at + 1..]);
        if mark == "#" {
            return code + &rest[..at];
        }
        let Some((text, after)) = after.split_once(mark) else { break };
        code = code + &rest[..at] + &"_".repeat(text.chars().count() + 2);
        rest = after;
    }
    code + rest
}

/// `value` is what follows an `=`.
fn of_number(value: &str) -> Option<String> {
    let value = value.trim_start();
    let length = value.find(|letter: char| !letter.is_ascii_digit() && !"+-.,".contains(letter));
    let number = value[..length.unwrap_or(value.len())].trim_end_matches(',');
    let rest = value[number.len()..].trim_start();
    let unit = rest.split(|letter: char| !letter.is_alphabetic() && letter != '%').next()?;
    let thousandths = thousandths(number)?;
    match unit {
        "s" | "sec" | "secs" | "second" | "seconds" => Some(in_ticks(number, thousandths)),
        "" if number.contains(',') => {
            Some(format!("`{number}` has a comma: write a whole number, in digits alone"))
        }
        "" if number.starts_with('.') => {
            Some(format!("`{number}` is not a whole number, and all numbers here are"))
        }
        "" => None,
        _ => Some(format!("write the number alone, with no `{unit}` after it")),
    }
}

fn thousandths(number: &str) -> Option<i64> {
    let digits = number.trim_start_matches(['+', '-']);
    let (whole, part) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let size = i64::from(format!("0{whole}{part:0<3.3}").parse::<i32>().ok()?);
    digits.contains(|letter: char| letter.is_ascii_digit()).then_some(if number.starts_with('-') {
        -size
    } else {
        size
    })
}

fn rounded(thousandths: i64) -> i64 {
    (thousandths + 500).div_euclid(1000)
}

fn in_ticks(seconds: &str, thousandths: i64) -> String {
    let ticks = rounded(thousandths * i64::from(TICKS_PER_SECOND));
    format!("time is in ticks, {TICKS_PER_SECOND} to the second, so for {seconds} s write {ticks}")
}

/// For a number with a point, where a whole number of `unit` belongs.
pub(super) fn of_fraction(number: &str, unit: &str) -> Option<String> {
    let thousandths = thousandths(number)?;
    Some(match unit {
        "Ticks" | "Period" if thousandths % 1000 == 0 => {
            format!("{}; for ticks, leave out the point", in_ticks(number, thousandths))
        }
        "Ticks" | "Period" => in_ticks(number, thousandths),
        "Share" | "Percent" | "Bonus" if thousandths.abs() <= 5000 => {
            format!("a percent is a whole number, so for {0}% write {0}", rounded(thousandths * 100))
        }
        "Px" | "Leap" if thousandths.abs() <= 12_000 => {
            format!(
                "distance is in pixels, 16 to the cell, so for {number} cells write {}",
                rounded(thousandths * 16)
            )
        }
        _ => format!("the nearest is {}", rounded(thousandths)),
    })
}
