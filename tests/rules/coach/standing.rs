//! Reading a goal, and judging scores against it.

use brain_games::coach::Verdict::{Behind, OnCourse, There, TooEarly};
use brain_games::coach::{Asked, Goal, Past, Records, kinds};
use brain_games::training::Performance;
use brain_games::{Origin, Rng};

use super::goal;

#[test]
fn a_goal_is_read_as_people_type_it() {
    for (name, _) in kinds().flat_map(|kind| kind.examples) {
        assert_eq!(goal(name).to_string(), *name);
    }
    assert_eq!([" Year2", "80IN8 70"].map(|it| goal(it).to_string()), ["year 2", "80in8 70"]);
    for wrong in ["year", "year 7", "year -1", "sprint 0", "80in8 81", "tables 7", "chess", ""] {
        assert!(wrong.parse::<Goal>().is_err(), "{wrong}");
    }
}

#[test]
fn a_verdict_claims_no_more_than_the_scores_show() {
    let question = crate::game("calc").settings().deal(&mut Rng::new(1));
    let performance =
        Performance { level: None, correct: true, assisted: false, time: Default::default() };
    let rising = [(0, 30), (2, 32), (4, 36), (6, 40), (8, 44)];
    for (scores, today, by, now, verdict) in [
        (&[][..], 0, None, None, TooEarly),
        (&[(0, 60)], 0, None, Some(60), TooEarly),
        (&[(0, 48), (2, 64)], 2, None, Some(56), TooEarly),
        (&[(0, 60), (1, 58), (2, 56)], 2, None, Some(58), There),
        (&[(0, 60), (2, 56)], 90, None, None, TooEarly),
        (&[(0, 40), (2, 41), (4, 60)], 4, None, Some(47), TooEarly),
        (&rising, 8, None, Some(40), OnCourse),
        (&rising, 8, Some(30), Some(40), OnCourse),
        (&rising, 8, Some(12), Some(40), Behind),
        (&rising, 20, Some(90), Some(40), Behind),
        (&[(0, 40), (2, 41), (4, 39), (6, 42), (8, 41)], 8, Some(300), Some(40), Behind),
    ] {
        let past = |&(day, _): &(i64, i32)| Past {
            asked: Asked::of(&question).into(),
            performance,
            origin: Origin::Exam,
            day,
        };
        let history = scores.iter().map(past).collect();
        let records = Records { today, history, scores: scores.to_vec(), ..Records::default() };
        let standing = goal("sprint 55").standing(&records, by);
        assert_eq!(
            (standing.now, standing.verdict),
            (now, verdict),
            "{scores:?} on {today} by {by:?}"
        );
    }
}
