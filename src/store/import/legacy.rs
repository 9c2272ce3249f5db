//! The `scores.json` of the stand-alone program that `guess` replaces. People edit it by hand.

use brain_games::engine::Leaderboard;
use brain_games::text::{quote, tr, typed};
use jiff::civil::{Date, DateTime};
use serde_json::{Map, Value};

use super::with_what_is_accepted;
use crate::name::Name;
use crate::store::{Id, Moment, SavedResult};

const GAME: &str = "guess";
const DATE_FORMS: [&str; 8] =
    ["%Y-%m-%d", "%d-%m-%Y", "%m-%d-%Y", "%d-%b-%Y", "%d-%B-%Y", "%b-%d-%Y", "%B-%d-%Y", "%Y%m%d"];

pub struct BestScore {
    pub leaderboard: Leaderboard,
    pub level: &'static str,
    pub attempts: i32,
    /// Only in a file that this program wrote.
    pub name: Option<Name>,
    at: Moment,
}

impl BestScore {
    pub fn into_result(self, player: Name, play: Id) -> SavedResult {
        let (board, level) = (self.leaderboard.name.to_owned(), self.level.to_owned());
        SavedResult {
            at: self.at,
            player,
            board,
            level,
            count: self.attempts,
            ms: None,
            play,
            number: 1,
        }
    }

    fn read(level: &str, entry: &Value) -> Result<Option<Self>, String> {
        let game =
            brain_games::find(GAME).ok_or_else(|| tr!("there is no number-guessing game"))?;
        let level =
            game.settings().with_level_called(level).map_err(|refusal| refusal.to_string())?;
        let fields = match entry {
            Value::Null => return Ok(None),
            Value::Object(fields) => fields,
            _ => return Err(tr!("an entry is null or has best_attempts and date")),
        };
        let required = |name| field(fields, name).ok_or(tr!("{name} is missing", name));
        let attempts = required("best_attempts")?;
        Ok(Some(Self {
            leaderboard: Leaderboard::of(game.description()),
            level: level.level_name(),
            attempts: match typed::number(&attempts) {
                Ok(attempts @ 1..=999) => attempts as i32,
                _ => {
                    return Err(tr!(
                        "best_attempts is {attempts}, not a count from 1 to 999",
                        attempts = quote(&attempts)
                    ));
                }
            },
            name: field(fields, "name")
                .map(Name::try_from)
                .transpose()
                .map_err(|refusal| refusal.to_string())?,
            at: Moment::noon_on(date(&required("date")?)?)?,
        }))
    }
}

pub(super) fn read(levels: &Map<String, Value>) -> Result<Vec<BestScore>, String> {
    if levels.keys().all(|level| BestScore::read(level, &Value::Null).is_err()) {
        return Err(with_what_is_accepted(tr!("it has no \"format\" and no level")));
    }
    let score = |(level, entry): (&String, &Value)| {
        let at_level = |why: String| {
            tr!("in {place}, {fault}", place = quote(level), fault = why.trim_end_matches('.'))
        };
        BestScore::read(level, entry).map_err(at_level).transpose()
    };
    levels.iter().filter_map(score).collect()
}

/// The value as text, however its key is capitalised or spaced.
fn field(fields: &Map<String, Value>, name: &str) -> Option<String> {
    let letters = |key: &str| typed::normalise(key).replace(['_', '-', ' '], "");
    match fields.iter().find(|(key, _)| letters(key) == letters(name))?.1 {
        Value::Null => None,
        Value::String(text) => Some(text.clone()),
        other => Some(other.to_string()),
    }
}

/// A date in any common form, as long as it can be only one day.
fn date(text: &str) -> Result<Date, String> {
    if let Ok(moment) = text.trim().trim_end_matches('Z').parse::<DateTime>() {
        return Ok(moment.date());
    }
    let parts = text.split(['-', '/', '.', ',', ' ']).filter(|part| !part.is_empty());
    let dashed = brain_games::text::join(parts, "-");
    let mut readings: Vec<Date> =
        DATE_FORMS.iter().filter_map(|form| Date::strptime(form, &dashed).ok()).collect();
    readings.retain(|date| date.year() >= 1970);
    readings.dedup();
    match readings[..] {
        [only] => Ok(only),
        [one, other, ..] => Err(tr!(
            "the date {text} is ambiguous: write {one} or {other}",
            one,
            other,
            text = quote(text)
        )),
        [] => Err(tr!(
            "the date {text} is ambiguous or impossible: write it as YYYY-MM-DD",
            text = quote(text)
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_in_any_form_that_can_mean_only_one_day() {
        for text in [
            "2026-01-19",
            " 2026/1/19",
            "19.01.2026",
            "1/19/2026",
            "19 Jan 2026",
            "January 19, 2026",
            "20260119",
            "2026-01-19T23:30:00Z",
            "2026-01-19 08:00",
        ] {
            assert_eq!(date(text), Ok(jiff::civil::date(2026, 1, 19)), "{text}");
        }
        assert_eq!(date("05/05/2026"), Ok(jiff::civil::date(2026, 5, 5)));
        for text in ["02/11/2025", "02.11.2025", "19/01/26", "2026-02-30", "45963", ""] {
            assert!(date(text).unwrap_err().contains("ambiguous"), "{text}");
        }
    }
}
