//! When a missed question comes back.

/// The days to wait after each right answer in turn.
const WAITS: [i64; 4] = [1, 3, 7, 21];

/// The day from which a question is due, or none once it has stuck.
///
/// It was last missed on day `missed`, and has been answered rightly on the days `right`
/// since. A right answer before its day is too early to show that it was remembered.
pub fn next_due(missed: i64, right: impl IntoIterator<Item = i64>) -> Option<i64> {
    let (mut due, mut waits) = (missed, WAITS.into_iter());
    for day in right {
        if day >= due {
            due = day + waits.next()?;
        }
    }
    Some(due)
}
