//! Times of day.

use std::fmt;

use crate::text::{decimal_mark, time_of_day, tr};

pub(crate) const HOUR: i64 = 60;
pub(crate) const DAY: i64 = 24 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Time {
    /// Since midnight.
    pub(crate) minutes: i64,
    pub(crate) clock: Clock,
}

/// The clock that a time is given on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    /// `9:40`, which may be in the morning or in the evening.
    Unsaid,
    /// `09:40` or `21:40`.
    TwentyFour,
    /// `9:40 pm`.
    Twelve,
}

impl Time {
    /// Nothing if no clock shows it.
    pub(crate) fn new(hours: i64, minutes: i64) -> Option<Self> {
        // Where the decimal mark is a comma, clocks have 24 hours.
        let clock = if (1..=12).contains(&hours) && decimal_mark() == '.' {
            Clock::Unsaid
        } else {
            Clock::TwentyFour
        };
        let is_shown =
            (0..HOUR).contains(&minutes) && (0..=DAY).contains(&(hours.min(25) * HOUR + minutes));
        is_shown.then(|| Self { minutes: (hours * HOUR + minutes) % DAY, clock })
    }

    /// The same figures before noon or after it.
    pub(crate) fn in_half(self, is_afternoon: bool) -> Option<Self> {
        let minutes = self.minutes % (DAY / 2) + i64::from(is_afternoon) * DAY / 2;
        (self.minutes < 13 * HOUR || is_afternoon).then_some(Self { minutes, clock: Clock::Twelve })
    }

    pub(crate) fn later(self, minutes: i64) -> Self {
        Self { minutes: (self.minutes + minutes % DAY).rem_euclid(DAY), ..self }
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hours, minutes) = (self.minutes / HOUR, self.minutes % HOUR);
        let written = |hours: String| time_of_day(&hours, &format!("{minutes:02}"));
        f.write_str(&match self.clock {
            Clock::Unsaid if hours == 0 => written(12.to_string()),
            Clock::Unsaid => written(hours.to_string()),
            Clock::TwentyFour if decimal_mark() == ',' => written(hours.to_string()),
            Clock::TwentyFour => written(format!("{hours:02}")),
            Clock::Twelve if hours < 12 => {
                tr!("{time} am", time = written(((hours + 11) % 12 + 1).to_string()))
            }
            Clock::Twelve => tr!("{time} pm", time = written(((hours + 11) % 12 + 1).to_string())),
        })
    }
}
