//! The dealer that adapts to the player.

use std::collections::VecDeque;

use super::{Mark, Rating};
use crate::api::{Entry, Origin, Question, Rng, Settings, Skill};
use crate::engine::{Dealer, Recent, Round};

/// A missed question is asked again once this many others have been.
const RETRY_GAP: usize = 3;
/// One question in this many may be a due one.
const DUE_EVERY: usize = 3;
/// How often a new question is chosen for a weak skill, if the game has one.
const WEAK_SKILL_PERCENT: u8 = 40;
/// A game this many points behind the player's best comes up twice as often as that one.
const POINTS_TO_DOUBLE: f64 = 300.0;

/// One quiz, and what is known of the player in it.
#[derive(Clone)]
pub struct Subject {
    pub game: Entry,
    /// The rounds at its standard levels, the oldest first.
    pub rated: Vec<Mark>,
    pub weak_skills: Vec<Skill>,
}

impl Subject {
    /// The rating once the rounds `played` are added to the history.
    pub fn rating(&self, played: &[Round]) -> Rating {
        let new = self.rounds_among(played).take(Rating::WINDOW).map(Mark::from);
        let mut history = Vec::from_iter(new.chain(self.rated.iter().rev().copied()));
        history.reverse();
        Rating::of(self.game, &history)
    }

    /// The rounds of `played` that were new questions of this game, the latest first.
    fn rounds_among<'a>(&self, played: &'a [Round]) -> impl Iterator<Item = &'a Round> {
        let is_ours = |settings: &Settings| settings.game() == self.game && settings.is_standard();
        played.iter().rev().filter(move |round| is_ours(round.question.settings()))
    }
}

/// Deals new questions at the player's level, with missed ones among them.
pub struct Trainer {
    subjects: Vec<Subject>,
    /// Each with the number of rounds that must have been played before it is asked.
    due: VecDeque<(usize, Question)>,
    due_asked: usize,
    rng: Rng,
    recent: Recent,
}

impl Trainer {
    /// `due` has the questions that were missed in earlier games, the most pressing first.
    pub fn new(subjects: &[Subject], due: Vec<Question>, seed: u64) -> Self {
        let (rng, recent) = (Rng::new(seed), Recent::default());
        let mut trainer =
            Self { subjects: Vec::new(), due: VecDeque::new(), due_asked: 0, rng, recent };
        trainer.learn(subjects.to_vec(), due);
        trainer
    }

    /// The game of the first question, which needs only the ratings and this game's weak skills.
    pub fn first_game(subjects: &[Subject], seed: u64) -> Option<Entry> {
        next_subject(subjects, &[], &mut Rng::new(seed)).map(|(subject, _)| subject.game)
    }

    /// Takes in what the first question could do without.
    pub fn learn(&mut self, subjects: Vec<Subject>, due: Vec<Question>) {
        self.subjects = subjects;
        self.due.extend(due.into_iter().map(|question| (0, question)));
    }

    /// A new question that was missed a few rounds ago.
    fn retry(played: &[Round]) -> Option<Question> {
        let round = played.iter().nth_back(RETRY_GAP)?;
        (!round.is_won() && !is_second_try(round)).then(|| round.question.again())
    }

    fn next_due(&mut self, played: &[Round]) -> Option<Question> {
        if self.due_asked >= (played.len() + 1) / DUE_EVERY {
            return None;
        }
        let ready = self.due.iter().position(|(after, _)| *after <= played.len())?;
        self.due_asked += 1;
        self.due.remove(ready).map(|(_, question)| question)
    }

    fn fresh(&mut self, played: &[Round]) -> Option<Question> {
        let (subject, rating) = next_subject(&self.subjects, played, &mut self.rng)?;
        let settings = Settings::new(subject.game, rating.draw_level(&mut self.rng));
        let takes_any = subject.weak_skills.is_empty() || !self.rng.chance(WEAK_SKILL_PERCENT);
        let is_wanted = |question: &Question| {
            takes_any || question.skills().iter().any(|skill| subject.weak_skills.contains(skill))
        };
        Some(self.recent.draw_fresh(&settings, &mut self.rng, is_wanted))
    }
}

/// The game that is furthest short of its share, and the player's rating in it.
fn next_subject<'a>(
    subjects: &'a [Subject],
    played: &[Round],
    rng: &mut Rng,
) -> Option<(&'a Subject, Rating)> {
    let rated = Vec::from_iter(subjects.iter().map(|s| (s, s.rating(played))));
    let best = rated.iter().map(|(_, rating)| rating.points()).max()?;
    let fill = |(subject, rating): &(&Subject, Rating)| {
        let share = 1.0 + ((best - rating.points()) as f64 / POINTS_TO_DOUBLE).min(2.0);
        let jitter = rng.between(0..=30) as f64 / 100.0;
        (subject.rounds_among(played).count() as f64 + jitter) / share
    };
    let fills = rated.iter().map(fill).zip(&rated);
    fills.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, &next)| next)
}

fn is_second_try(round: &Round) -> bool {
    round.question.settings().origin() == Origin::SecondTry
}

impl Dealer for Trainer {
    fn deal(&mut self, played: &[Round]) -> Option<Question> {
        // A second miss waits among the due ones, or a few hard questions could fill the run.
        if let Some(round) = played.last().filter(|round| !round.is_won() && is_second_try(round)) {
            self.due.push_front((played.len() + RETRY_GAP, round.question.clone()));
        }
        let question =
            Self::retry(played).or_else(|| self.next_due(played)).or_else(|| self.fresh(played))?;
        self.recent.note(&question, self.subjects.len());
        Some(question)
    }
}
