//! When something happened, and on which day that was for the player.

use std::fmt;

use jiff::civil::{Date, date};
use jiff::fmt::temporal::Pieces;
use jiff::tz::{Offset, TimeZone};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use brain_games::text::tr;

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
const DAYLIGHT_SAVING_SECONDS: i32 = 3600;
/// The clocks of two machines may differ by this much without either being wrong.
const CLOCK_SLACK_MS: i64 = 10 * 60 * 1000;

/// Until four in the morning, the day before can still be played.
const NIGHT: SignedDuration = SignedDuration::from_hours(4);

/// An instant, with the offset from UTC that the player's clock had then.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moment {
    at: Timestamp,
    offset: Offset,
}

impl Moment {
    pub(super) const EPOCH: Self = Self { at: Timestamp::UNIX_EPOCH, offset: Offset::UTC };

    pub fn now() -> Self {
        let at = Timestamp::now();
        Self { at, offset: TimeZone::system().to_offset(at) }
    }

    /// Why dates are taken in UTC, if `TZ` names a zone that cannot be found.
    pub fn zone_warning() -> Option<String> {
        let zone = std::env::var_os("TZ").filter(|_| TimeZone::try_system().is_err())?;
        Some(tr!(
            "TZ is {zone}, which is not a time zone known here, so dates are in UTC. \
             Unset it, or use a name such as Europe/Paris.",
            zone = brain_games::text::quote(&zone.to_string_lossy())
        ))
    }

    /// The latest `at` that a row can have by now. A later one was dated by a wrong clock.
    pub(super) fn horizon(self) -> i64 {
        self.millisecond() + CLOCK_SLACK_MS
    }

    fn earlier_by(self, time: SignedDuration) -> Self {
        Self { at: self.at.checked_sub(time).unwrap_or(Timestamp::MIN), ..self }
    }

    pub fn week_before(self) -> Self {
        self.earlier_by(SignedDuration::from_hours(7 * 24))
    }

    /// A moment of the day before if it is still night, and otherwise of the same day.
    pub(super) fn before_the_night(self) -> Self {
        self.earlier_by(NIGHT)
    }

    /// For a record of which only the date is known.
    pub(super) fn noon_on(date: Date) -> Result<Self, String> {
        format!("{date}T12:00:00Z").try_into()
    }

    /// From a row that starts with `at` and `utc_offset`.
    pub(super) fn from_row(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        let (at, offset) = (row.get(0)?, row.get(1)?);
        match (Timestamp::from_millisecond(at), Offset::from_seconds(offset)) {
            (Ok(at), Ok(offset)) => Ok(Self { at, offset }),
            _ => Err(rusqlite::Error::IntegralValueOutOfRange(0, at)),
        }
    }

    pub fn millisecond(self) -> i64 {
        self.at.as_millisecond()
    }

    pub(super) fn offset_seconds(self) -> i32 {
        self.offset.seconds()
    }

    pub fn date(self) -> Date {
        self.offset.to_datetime(self.at).date()
    }

    /// `2026-01-19, 17:30`, by the player's clock.
    pub fn to_the_minute(self) -> String {
        self.offset.to_datetime(self.at).strftime("%F, %H:%M").to_string()
    }

    /// The date as a count of days, to do sums with.
    pub fn day(self) -> i64 {
        let local = self.millisecond() + 1000 * i64::from(self.offset.seconds());
        local.div_euclid(DAY_MS)
    }
}

pub fn day_number(day: Date) -> i64 {
    day.duration_since(date(1970, 1, 1)).as_hours() / 24
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3}", self.at.display_with_offset(self.offset))
    }
}

impl From<Moment> for String {
    fn from(moment: Moment) -> Self {
        moment.to_string()
    }
}

impl TryFrom<String> for Moment {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let offset = Pieces::parse(&text).ok().and_then(|pieces| pieces.to_numeric_offset());
        match (text.parse::<Timestamp>(), offset) {
            (Ok(at), Some(offset)) => Ok(Self { at, offset }),
            _ => Err(tr!(
                "{text} is not a time such as 2026-01-19T17:30:00+01:00",
                text = brain_games::text::quote(&text)
            )),
        }
    }
}

/// How many days in a row lead up to `now`, given one play for each day, the latest first.
///
/// Today need not have been played yet, and play at night stands in for the day before. A date that was skipped by flying east breaks
/// nothing, as long as it would have been the next day where the player came from.
pub fn streak(now: Moment, plays: impl IntoIterator<Item = Moment>) -> usize {
    let mut later = now;
    let follows = |play: &Moment| {
        let has_travelled =
            later.offset_seconds() - play.offset_seconds() > DAYLIGHT_SAVING_SECONDS;
        let seen_from = if has_travelled { play.offset } else { later.offset };
        let gap = Moment { offset: seen_from, ..later }.before_the_night().day() - play.day();
        later = *play;
        gap <= 1
    };
    plays.into_iter().take_while(follows).count()
}

/// The longest [`streak`] that there has been among these `plays`.
pub(super) fn best_streak(mut plays: &[Moment]) -> usize {
    let mut best = 0;
    while let Some(&latest) = plays.first() {
        let days = streak(latest, plays.iter().copied());
        (best, plays) = (best.max(days), &plays[days..]);
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days_in_a_row(now: &str, plays: &[&str]) -> usize {
        let moment = |text: &str| Moment::try_from(format!("2026-{text}")).unwrap();
        streak(moment(now), plays.iter().map(|play| moment(play)))
    }

    #[test]
    fn a_streak_counts_calendar_days_and_lasts_through_today() {
        let across_midnight = ["06-02T00:01+02:00", "06-01T23:59+02:00", "05-30T12:00+02:00"];
        assert_eq!(days_in_a_row("06-03T23:59+02:00", &across_midnight), 2);
        assert_eq!(days_in_a_row("06-04T03:59+02:00", &across_midnight), 2);
        assert_eq!(days_in_a_row("06-04T04:00+02:00", &across_midnight), 0);
    }

    #[test]
    fn play_before_four_in_the_morning_stands_in_for_the_day_before() {
        for (time, days) in [("03:59", 2), ("04:00", 1)] {
            let plays = [&format!("06-03T{time}+02:00"), "06-01T12:00+02:00"];
            assert_eq!(days_in_a_row("06-03T12:00+02:00", &plays), days);
        }
    }

    #[test]
    fn daylight_saving_neither_breaks_a_streak_nor_mends_one() {
        let long_day = ["10-26T23:50+01:00", "10-25T00:10+02:00", "10-24T09:00+02:00"];
        assert_eq!(days_in_a_row("10-26T23:55+01:00", &long_day), 3);
        let short_day_missed = ["03-30T04:10+02:00", "03-28T23:50+01:00"];
        assert_eq!(days_in_a_row("03-30T12:00+02:00", &short_day_missed), 1);
    }

    #[test]
    fn crossing_the_date_line_keeps_a_streak_either_way() {
        assert_eq!(
            days_in_a_row("06-03T09:00+12:00", &["06-03T08:00+12:00", "06-01T21:00-07:00"]),
            2
        );
        assert_eq!(
            days_in_a_row("06-02T20:00-07:00", &["06-03T08:00+12:00", "06-02T08:00+12:00"]),
            2
        );
        assert_eq!(
            days_in_a_row("06-05T09:00+12:00", &["06-05T08:00+12:00", "06-01T21:00-07:00"]),
            1
        );
    }
}
