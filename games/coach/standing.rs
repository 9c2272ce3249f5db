//! Whether a player will reach their goal.

use std::fmt;

use super::{Goal, Records};
use crate::text::msg;

/// Progress is judged over this many of the latest days.
pub const DAYS_JUDGED: i64 = 14;
/// Progress over fewer days than this says nothing.
const LEAST_DAYS: i64 = 4;
/// After this many days without practice, a player is not on their way.
const IDLE_DAYS: i64 = 7;
/// A gain below this share of the target may be luck.
const NOISE: f64 = 0.025;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Nothing until the records show it.
    pub now: Option<i32>,
    pub target: i32,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    TooEarly,
    Behind,
    OnCourse,
    There,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooEarly => msg!("too early"),
            Self::Behind => msg!("behind"),
            Self::OnCourse => msg!("on course"),
            Self::There => msg!("there"),
        })
    }
}

impl Goal {
    /// Where the player stands, if the goal is to be reached `by` this day or by none.
    pub fn standing(self, records: &Records, by: Option<i64>) -> Standing {
        let measure = |records: &Records| (self.kind.measure)(self.number, records);
        let firm = |records: &Records| measure(records).filter(|it| it.is_firm);
        let (today, days, target) =
            (records.today, records.days(), (self.kind.target)(self.number));
        let mut judged =
            days.iter().filter(|&&day| (LEAST_DAYS..=DAYS_JUDGED).contains(&(today - day)));
        let start = judged.find_map(|&day| Some((day, firm(&records.until(day))?)));
        let is_idle = days.last().is_some_and(|last| today - last > IDLE_DAYS);
        let measured = measure(records);
        let verdict = match (measured.as_ref().filter(|it| it.is_firm), start) {
            (Some(now), _) if now.value >= target && now.held_back_by.is_none() => Verdict::There,
            _ if by.is_some_and(|by| by < today) => Verdict::Behind,
            (Some(_), _) if is_idle => Verdict::Behind,
            (Some(now), Some((day, then))) => {
                let gain = then.lack - now.lack;
                let days_needed = now.lack * (today - day) as f64 / gain;
                let is_in_time = by.is_none_or(|by| days_needed <= (by - today) as f64);
                let is_moving = gain > NOISE * f64::from(target);
                if is_moving && is_in_time { Verdict::OnCourse } else { Verdict::Behind }
            }
            _ => Verdict::TooEarly,
        };
        let target = target + measured.as_ref().and_then(|it| it.held_back_by).unwrap_or(0);
        Standing { now: measured.map(|it| it.value), target, verdict }
    }
}
