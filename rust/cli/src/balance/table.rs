//! A titled table, which prints as text or as HTML.

use super::plot::escape;

/// Prose is wrapped at this many letters in a terminal.
const LINE: usize = 110;

#[derive(Default)]
pub struct Table {
    pub title: String,
    /// Paragraphs, above the rows.
    pub notes: Vec<String>,
    /// A heading for each column. One that ends in a space is of words, and is set to the left.
    pub headings: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn of_notes(title: &str, notes: Vec<String>) -> Self {
        Self { title: title.into(), notes, ..Self::default() }
    }

    fn is_left(&self, column: usize) -> bool {
        self.headings[column].ends_with(' ')
    }

    pub fn text(&self) -> String {
        let mut lines = vec![String::new(), self.title.clone()];
        let indented = textwrap::Options::new(LINE).initial_indent("  ").subsequent_indent("  ");
        lines.extend(self.notes.iter().map(|note| textwrap::fill(note, &indented)));
        let headings: Vec<_> = self.headings.iter().map(|heading| heading.trim().to_owned()).collect();
        let rows = || [&headings].into_iter().chain(&self.rows);
        let widest = |column: usize| rows().map(|row| row[column].chars().count()).max().unwrap_or(0);
        let widths: Vec<_> = (0..headings.len()).map(widest).collect();
        let pad = |(column, cell): (usize, &String)| match (self.is_left(column), widths[column]) {
            (true, width) => format!("  {cell:<width$}"),
            (false, width) => format!("  {cell:>width$}"),
        };
        let rows =
            rows().map(|row| row.iter().enumerate().map(pad).collect::<String>().trim_end().to_owned());
        lines.extend(rows.filter(|row| !row.is_empty()));
        lines.join("\n")
    }

    pub fn html(&self) -> String {
        let cell = |tag: &str, column: usize, text: &str| {
            let class = if self.is_left(column) { "words" } else { "number" };
            format!("<{tag} class=\"{class}\">{}", escape(text.trim_end()))
        };
        let mut html = format!("<h2>{}</h2>", escape(&self.title));
        html.extend(self.notes.iter().map(|note| format!("<p>{}</p>\n", escape(note))));
        if self.rows.is_empty() {
            return html;
        }
        html += "<table class=\"figures\"><tr>";
        html.extend(self.headings.iter().enumerate().map(|(column, heading)| cell("th", column, heading)));
        for row in &self.rows {
            html += "\n<tr>";
            html.extend(row.iter().enumerate().map(|(column, text)| cell("td", column, text)));
        }
        html + "</table>\n"
    }
}

/// With about three figures that count.
pub fn number(value: f64) -> String {
    format!("{value:.*}", places(value))
}

pub fn places(value: f64) -> usize {
    match value.abs() {
        200.0.. => 0,
        10.0.. => 1,
        _ => 2,
    }
}
