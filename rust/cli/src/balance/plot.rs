//! Interval plots, as SVG.

use std::ops::RangeInclusive;

use hollowdeep_balance::{Interval, Measurement};

const LABELS: f64 = 380.0;
const AXIS: f64 = 380.0;
const WIDTH: f64 = 980.0;
const LINE: f64 = 18.0;
const TOP: f64 = 26.0;

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn figures(measure: &Measurement) -> String {
    let Interval { estimate, low, high } = measure.value;
    format!("{estimate:5.1} ({low:.1} to {high:.1}) of {}", measure.count)
}

/// The least of 1, 2, 5, 10, 20 and so on that cuts `span` into eight or fewer.
fn tick_step(span: f64) -> f64 {
    let steps = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
    steps.into_iter().find(|step| span / step <= 8.0).unwrap_or(span)
}

/// One line for each measure, with those of the same label together. `wanted` is shaded.
pub fn intervals(series: &[Vec<&Measurement>], wanted: Option<RangeInclusive<f64>>) -> String {
    let all =
        || series.iter().enumerate().flat_map(|(nth, measures)| measures.iter().map(move |&m| (nth, m)));
    let mut rows: Vec<_> = all().collect();
    rows.sort_by_cached_key(|(_, measure)| all().position(|(_, first)| first.label == measure.label));
    let least = all().map(|(_, measure)| measure.value.low).fold(0.0, f64::min);
    let most = all().map(|(_, measure)| measure.value.high).fold(1.0, f64::max);
    let step = tick_step(most - least);
    let (first, last) = ((least / step + 1e-6).floor(), (most / step - 1e-6).ceil());
    let x = |value: f64| {
        (LABELS + AXIS * (value / step - first).clamp(0.0, last - first) / (last - first)).round()
    };
    let height = TOP + LINE * rows.len() as f64;
    let mut svg = format!(r#"<svg viewBox="0 0 {WIDTH} {height}" role="img">"#);
    if let Some(wanted) = wanted {
        let (left, right) = (x(*wanted.start()), x(*wanted.end()));
        svg += &format!(
            r#"<rect class="wanted" x="{left}" y="16" width="{}" height="{height}"/>"#,
            right - left
        );
    }
    for tick in first as i32..=last as i32 {
        let (value, class) = (f64::from(tick) * step, if tick == 0 { "zero" } else { "grid" });
        let at = x(value);
        svg += &format!(
            r#"<path class="{class}" d="M{at} 16V{height}"/><text x="{at}" y="11" text-anchor="middle">{value}</text>"#
        );
    }
    for (row, &(nth, measure)) in rows.iter().enumerate() {
        let (y, Interval { estimate, low, high }) = (TOP + LINE * row as f64, measure.value);
        if row == 0 || rows[row - 1].1.label != measure.label {
            let label = escape(&measure.label);
            svg += &format!(r#"<text x="{}" y="{y}" dy="4" text-anchor="end">{label}</text>"#, LABELS - 12.0);
        }
        svg += &format!(
            r#"<g class="series{nth}"><path d="M{} {y}H{}"/><circle cx="{}" cy="{y}" r="3.5"/><text x="{}" y="{y}" dy="4">{}</text></g>"#,
            x(low),
            x(high),
            x(estimate),
            LABELS + AXIS + 14.0,
            figures(measure),
        );
    }
    svg + "</svg>\n"
}
