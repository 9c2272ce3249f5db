//! Charts for a terminal, as rows of text. Each has words or figures beside it that say the same.

use jiff::civil::Date;
use ratatui::layout::Alignment;
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Bar, BarChart, Chart, Dataset, GraphType, Sparkline};

use super::{Table, canvas, style};
use brain_games::text::tr;

const INK: Style = Style::new().fg(Color::Indexed(style::ACCENT));
const GAP: usize = 2;
const SHORTEST_BARS: usize = 5;
const LONGEST_BARS: usize = 30;
/// The widest that a chart is drawn, however wide the screen.
const WIDEST: usize = 100;

/// A figure over time.
#[derive(Clone)]
pub struct Curve {
    /// Evenly spaced, the oldest first.
    pub values: Vec<f64>,
    /// What the first and the last are called.
    pub ends: [String; 2],
    pub scale: Scale,
}

/// What an upright axis measures.
#[derive(Clone, Copy)]
pub struct Scale {
    /// Its labels are multiples of this.
    step: f64,
    ceiling: f64,
    label: fn(f64) -> String,
}

impl Scale {
    pub const COUNT: Self = Self { step: 1.0, ceiling: f64::MAX, label: |n| format!("{n:.0}") };
    pub const SHARE: Self = Self { step: 0.25, ceiling: 1.0, label: style::percent };
    pub const SECONDS: Self =
        Self { step: 0.1, ceiling: f64::MAX, label: |s| style::tenths(s) + " s" };

    /// The bottom, the middle and the top of an axis that holds all `values`.
    fn marks(self, values: &[f64]) -> [f64; 3] {
        let (low, high) = range(values);
        let (low, high) = ((low / self.step).floor(), (high / self.step).ceil());
        let half = ((high - low) / 2.0).ceil().max(1.0);
        let bottom = low.min(self.ceiling / self.step - 2.0 * half);
        [0.0, 1.0, 2.0].map(|halves| (bottom + halves * half) * self.step)
    }
}

impl Curve {
    /// If all are from one day, the first is said to be this `span` ago, such as `9 rounds`.
    pub fn dated(points: impl IntoIterator<Item = (Date, f64)>, scale: Scale, span: &str) -> Self {
        let (dates, values): (Vec<_>, _) = points.into_iter().unzip();
        let ends = [dates.first(), dates.last()];
        if ends[0] == ends[1] {
            return Self { values, ends: [tr!("{span} ago", span), tr!("latest")], scale };
        }
        let spans_years = ends[0].map(|date| date.year()) != ends[1].map(|date| date.year());
        let name = |&date: &Date| {
            if spans_years {
                format!("{} {}", style::month(date), date.year())
            } else {
                style::day(date)
            }
        };
        Self { values, ends: ends.map(|date| date.map(name).unwrap_or_default()), scale }
    }

    /// A line with both axes, or nothing for fewer than two values. An odd `height` puts the
    /// middle label exactly in the middle.
    pub(super) fn rows(&self, width: usize, height: usize) -> Vec<String> {
        if self.values.len() < 2 {
            return Vec::new();
        }
        let points = Vec::from_iter((0..).map(f64::from).zip(self.values.iter().copied()));
        let line = Dataset::default().marker(Marker::Braille).graph_type(GraphType::Line);
        let marks @ [bottom, _, top] = self.scale.marks(&self.values);
        let axis = || Axis::default().labels_alignment(Alignment::Right);
        let chart = Chart::new(vec![line.style(INK).data(&points)])
            .x_axis(axis().bounds([0.0, (points.len() - 1) as f64]).labels(self.ends.clone()))
            .y_axis(axis().bounds([bottom, top]).labels(marks.map(self.scale.label)));
        canvas::rows(chart, width.min(WIDEST), height)
    }
}

/// The least and the greatest of `values`.
pub fn range(values: &[f64]) -> (f64, f64) {
    let extreme = |pick| values.iter().copied().reduce(pick).unwrap_or_default();
    (extreme(f64::min as fn(f64, f64) -> f64), extreme(f64::max))
}

/// A cell for each value, from the shortest at `low` to the tallest at `high`. None is full, so that
/// it does not touch the row above.
pub fn sparkline(values: &[f64], (low, high): (f64, f64)) -> String {
    let share = |value: f64| if high > low { (value - low) / (high - low) } else { 0.5 };
    let eighths = values.iter().map(|&value| 1 + (share(value) * 5.0).round() as u64);
    canvas::rows(Sparkline::default().data(eighths).max(8).style(INK), values.len(), 1).concat()
}

/// `table` with a bar for each row, as its column number `at`, if that fits in `width`.
pub(super) fn with_bars(mut table: Table, at: usize, values: &[u64], width: usize) -> Table {
    let free = width.saturating_sub(table.width() + GAP);
    if free < SHORTEST_BARS {
        return table;
    }
    let bars = Vec::from_iter(values.iter().map(|&value| Bar::new(value).text_value("")));
    let chart = BarChart::horizontal(bars).bar_gap(0).bar_style(INK);
    let rows = canvas::rows(chart, free.min(LONGEST_BARS), values.len());
    // A value too small for a whole cell still gets a thin bar. The others are drawn with a lower
    // block, since full blocks would touch those of the next row.
    let visible = |(row, &value): (String, &u64)| {
        if row.is_empty() && value > 0 { style::accent("▏") } else { row.replace('█', "▆") }
    };
    table.insert(at, rows.into_iter().zip(values).map(visible));
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_holds_every_value_and_is_never_flat() {
        assert_eq!(Scale::COUNT.marks(&[28.0, 51.0]), [28.0, 40.0, 52.0]);
        assert_eq!(Scale::COUNT.marks(&[-3.0, 0.0]), [-3.0, -1.0, 1.0]);
        assert_eq!(Scale::COUNT.marks(&[7.0, 7.0]), [7.0, 8.0, 9.0]);
        assert_eq!(Scale::SHARE.marks(&[1.0, 1.0]), [0.5, 0.75, 1.0]);
        assert_eq!(Scale::SHARE.marks(&[0.0, 0.6]), [0.0, 0.5, 1.0]);
    }
}
