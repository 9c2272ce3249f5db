//! Times of day: the time between two, and the time after one.

use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::methods::working::Working;
use crate::maths::problem::Form;
use crate::maths::term::Term;
use crate::maths::time::{Clock, DAY, HOUR, Time};
use crate::maths::unit::{Quantity, Unit};
use crate::text::{Refusal, join, refuse, tr};

fn duration(minutes: i64) -> Answer {
    Answer::Amount(Quantity::new(minutes, Unit::known("min")), Form::Compound)
}

/// The figures as one number, as someone who forgets about 60 reads them: 1435 for 14:35.
fn in_hundreds(minutes: i64) -> i64 {
    minutes / HOUR * 100 + minutes % HOUR
}

/// Goes from `start` by each of `jumps`, with a line for each.
fn jump(working: &mut Working, mut start: Time, jumps: &[i64]) {
    for &minutes in jumps.iter().filter(|&&it| it != 0) {
        let (end, length) = (start.later(minutes), duration(minutes.abs()));
        working.say(match minutes > 0 {
            true => tr!("From {start}, {length} on is {end}.", start, length, end),
            false => tr!("From {start}, {length} back is {end}.", start, length, end),
        });
        start = end;
    }
}

pub(super) fn between(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let [Term::Time(from), Term::Time(to)] = *terms else {
        refuse!("Give two times, such as 14:35 and 16:10.")
    };
    span(working, from, to)
}

pub(crate) fn minus(working: &mut Working, to: Time, from: Time) -> Result<Answer, Refusal> {
    if to.minutes < from.minutes {
        refuse!(
            "{to} is before {from}. For the time from one to the other, write: from {to} to {from}.",
            to,
            from
        );
    }
    span(working, from, to)
}

/// An end that is earlier than the start is past noon or midnight.
fn span(working: &mut Working, from: Time, to: Time) -> Result<Answer, Refusal> {
    let turn = match [from.clock, to.clock] {
        [Clock::Unsaid, Clock::Unsaid] => DAY / 2,
        [Clock::Unsaid, Clock::Twelve] | [Clock::Twelve, Clock::Unsaid] => {
            refuse!("Give am or pm with both times.")
        }
        _ => DAY,
    };
    let minutes = (to.minutes - from.minutes).rem_euclid(turn);
    let first = ((HOUR - from.minutes % HOUR) % HOUR).min(minutes);
    let jumps = [first, (minutes - first) / HOUR * HOUR, (minutes - first) % HOUR];
    working.say(tr!("Count on in jumps that stop at whole hours."));
    jump(working, from, &jumps);
    let jumps = Vec::from_iter(jumps.into_iter().filter(|&it| it > 0).map(duration));
    if jumps.len() > 1 {
        working.say(tr!(
            "Put them together: {sum} = {total}.",
            sum = join(jumps, " + "),
            total = duration(minutes)
        ));
    }
    let as_decimals = in_hundreds(to.minutes) - in_hundreds(from.minutes);
    for wrong in [as_decimals, as_decimals / 100 * HOUR + as_decimals % 100] {
        working.trap(duration(wrong), tr!("You counted 100 minutes in an hour, but it has 60."));
    }
    Ok(duration(minutes))
}

/// The time so long after `start`, or before it.
pub(crate) fn moved(
    working: &mut Working,
    start: Time,
    op: Op,
    by: Quantity,
) -> Result<Answer, Refusal> {
    if by.unit.is_none() {
        refuse!("Give the length of time with its unit, as in {start} + 30 min.", start);
    }
    let length = by.in_unit(Unit::find("min"))?.amount;
    if !length.is_whole() {
        refuse!("I count times of day in whole minutes.");
    }
    let minutes = if op == Op::Add { length.top() } else { -length.top() };
    let (hours, rest) = (minutes / HOUR * HOUR, minutes % HOUR);
    let to_the_hour = if rest > 0 {
        rest.min((HOUR - start.minutes % HOUR) % HOUR)
    } else {
        rest.max(-(start.minutes % HOUR))
    };
    working.say(tr!("Count in jumps: any whole hours first, and then with a stop at the hour."));
    jump(working, start, &[hours, to_the_hour, rest - to_the_hour]);
    if to_the_hour != rest {
        let wrong = start.later(minutes - rest.signum() * HOUR);
        working.trap(
            Answer::Time(wrong),
            tr!("The minutes go past a whole hour, so the hour changes too."),
        );
    }
    Ok(Answer::Time(start.later(minutes)))
}

/// `time` as another `clock` shows it.
pub(crate) fn on(working: &mut Working, time: Time, clock: Clock) -> Result<Answer, Refusal> {
    if time.clock == Clock::Unsaid && clock == Clock::TwentyFour {
        refuse!("Say whether {time} is am or pm.", time);
    }
    let shown = Time { clock, ..time };
    working.say(match time.minutes / HOUR {
        0 => tr!("The hour after midnight is 12 am, or 00 on a 24-hour clock."),
        1..=12 => tr!("Up to the hour after noon, both clocks show the same hours."),
        _ => tr!("From 1 pm, a 24-hour clock shows 12 hours more."),
    });
    working.say(format!("{time} = {shown}."));
    Ok(Answer::Time(shown))
}
