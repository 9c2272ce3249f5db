//! How hard the next question of each quiz should be.

use super::rating::TARGET;
use super::{Performance, Rating};
use crate::api::{Entry, Settings};
use crate::engine::Round;

/// How a run is going is judged on this many of its latest rounds.
const LATEST: usize = 20;
/// The grades by which each right answer above or below the target moves the questions.
const GRADES_PER_ANSWER: f64 = 0.8;
const MOST_GRADES: f64 = 2.5;

/// One quiz, and what is known of the player in it.
#[derive(Clone)]
pub struct Subject {
    pub game: Entry,
    /// The rounds at its standard levels, the oldest first.
    pub rated: Vec<Performance>,
}

impl Subject {
    /// The rating once the rounds `played` are added to the history.
    pub fn rating(&self, played: &[Round]) -> Rating {
        let new = self.rounds_among(played).take(Rating::WINDOW).map(Performance::from);
        let mut history = Vec::from_iter(new.chain(self.rated.iter().rev().copied()));
        history.reverse();
        Rating::of(self.game, &history)
    }

    /// The rounds of `played` that were new questions of this game, the latest first.
    pub(super) fn rounds_among<'a>(&self, played: &'a [Round]) -> impl Iterator<Item = &'a Round> {
        let is_ours = |settings: &Settings| settings.game() == self.game && settings.is_standard();
        played.iter().rev().filter(move |round| is_ours(round.question.settings()))
    }
}

/// How many more of the latest answers were right than the target asks. Below 0 if fewer.
pub(crate) fn lead(played: &[Round], target: f64) -> f64 {
    played.iter().rev().take(LATEST).map(|round| f64::from(round.is_won()) - target).sum()
}

/// Where each subject stands in this run. A `start` level takes the place of the history.
pub(crate) fn ratings(subjects: &[Subject], start: Option<usize>, played: &[Round]) -> Vec<Rating> {
    let own = |subject: &Subject, played: &[Round]| match start {
        None => subject.rating(played),
        Some(level) => {
            let own_rounds = Vec::from_iter(subject.rounds_among(played).map(Performance::from));
            own_rounds.iter().rfold(Rating::starting_at_level(subject.game, level), Rating::after)
        }
    };
    let mut ratings = Vec::from_iter(subjects.iter().map(|subject| own(subject, played)));
    if !ratings.iter().any(|rating| rating.is_lower_bound()) {
        return ratings;
    }
    // In a mixed run, each quiz gets too few questions to find the player's level. One that has had
    // no miss yet borrows the rating of the run as a whole.
    let before = subjects.iter().map(|subject| own(subject, &[]));
    let lowest = before.filter(|it| it.is_known() || start.is_some()).map(Rating::grade);
    let lowest = lowest.min_by(f64::total_cmp);
    for (subject, rating) in subjects.iter().zip(&mut ratings) {
        if rating.is_lower_bound() {
            let overall = overall(subject.game, lowest, played);
            if !rating.is_known() || overall.grade() > rating.grade() {
                *rating = overall;
            }
        }
    }
    ratings
}

/// The rating in `game` if all the rounds `played` had been its own.
fn overall(game: Entry, grade: Option<f64>, played: &[Round]) -> Rating {
    let start = grade.map_or(Rating::of(game, &[]), |grade| Rating::starting_at(game, grade));
    let after = |rating: Rating, round: &Round| {
        rating.carried_to(round.question.settings().game()).after(&round.into())
    };
    played.iter().take(Rating::WINDOW).fold(start, after).carried_to(game)
}

/// The rating at which to ask: lower while the run goes badly, and higher while it goes too well.
pub(crate) fn pitch(rating: Rating, played: &[Round]) -> Rating {
    // A newcomer's rating already leaps upwards, so nothing is added to it. After two misses the
    // questions get easier, so that the player need not miss in every quiz of a mix before that
    // happens.
    let has_stumbled = played.iter().filter(|round| !round.is_won()).nth(1).is_some();
    let most = match (rating.is_placing(), has_stumbled) {
        (false, _) => MOST_GRADES,
        (true, false) => 0.0,
        (true, true) => (lead(played, TARGET) - 1.0).clamp(-MOST_GRADES, 0.0),
    };
    rating.moved_by((GRADES_PER_ANSWER * lead(played, TARGET)).clamp(-MOST_GRADES, most))
}
