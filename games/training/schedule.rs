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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_comes_back_at_once_and_then_after_longer_and_longer_waits() {
        let days = [100, 101, 104, 111, 132];
        let dues = [0, 1, 2, 3, 4, 5].map(|answers| next_due(100, days[..answers].iter().copied()));
        assert_eq!(dues, [Some(100), Some(101), Some(104), Some(111), Some(132), None]);
    }

    #[test]
    fn an_early_answer_does_not_count_and_a_late_one_does() {
        assert_eq!(next_due(100, [100, 100, 100, 101, 102, 103]), Some(104));
        assert_eq!(next_due(100, [100, 150]), Some(153));
    }
}
