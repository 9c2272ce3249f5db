//! The dealer that adapts to the player.

use super::pitch::{lead, pitch, ratings};
use super::supply::Supply;
use super::{Performance, Rating, Subject};
use crate::api::{Origin, Question, Rng, Settings};
use crate::engine::{Dealer, Round};

/// A missed question is asked again once this many others have been.
const RETRY_GAP: usize = 3;
/// One question in this many may be a due one.
const DUE_EVERY: usize = 3;
/// How often a new question is chosen for a weak skill, if the game has one.
const WEAK_SKILL_PERCENT: u8 = 40;
/// A game this many points behind the player's best comes up twice as often as that one.
const POINTS_TO_DOUBLE: f64 = 300.0;
/// The share of a game whose first level is too hard, where the player's best has 1.
const SHARE_IF_TOO_HARD: f64 = 0.3;
/// In a run that goes badly, a missed second try or drill means that none is asked for this many
/// rounds.
const RESPITE: usize = 10;

/// A question that was missed.
#[derive(Clone)]
pub struct Miss {
    pub question: Question,
    /// None unless it was dealt from a standard level.
    pub level: Option<usize>,
}

/// A missed question that has not been asked again yet.
struct Waiting {
    question: Question,
    level: Option<usize>,
    /// How many rounds must have been played before it is asked.
    after: usize,
}

impl Waiting {
    fn new(Miss { question, level }: Miss, after: usize) -> Self {
        Self { question: question.again(), level, after }
    }
}

/// Deals new questions at the player's level, with missed ones among them.
pub struct Trainer {
    subjects: Vec<Subject>,
    start: Option<usize>,
    /// The misses of this run, and those of earlier games.
    retries: Vec<Waiting>,
    due: Vec<Waiting>,
    due_asked: usize,
    supply: Supply,
    rng: Rng,
}

impl Trainer {
    /// `due` has the questions that were missed in earlier games, the most pressing first.
    pub fn new(subjects: &[Subject], due: Vec<Miss>, seed: u64) -> Self {
        let mut trainer = Self {
            subjects: Vec::new(),
            start: None,
            retries: Vec::new(),
            due: Vec::new(),
            due_asked: 0,
            supply: Supply::default(),
            rng: Rng::new(seed),
        };
        trainer.learn(subjects.to_vec(), due);
        trainer
    }

    /// The same trainer, starting every game at `level` if one is given.
    #[must_use]
    pub fn starting_at(self, level: Option<usize>) -> Self {
        Self { start: level, ..self }
    }

    /// The same trainer, asking each of these games with its options, at the player's own level.
    #[must_use]
    pub fn with_options_of(mut self, chosen: Vec<Settings>) -> Self {
        self.supply.chosen = chosen;
        self
    }

    /// Takes in the weak skills and the due questions. They are slow to read and the first question
    /// needs neither, so they may come after it.
    pub fn learn(&mut self, subjects: Vec<Subject>, due: Vec<Miss>) {
        self.subjects = subjects;
        self.due.extend(due.into_iter().map(|miss| Waiting::new(miss, 0)));
    }

    fn note_answer(&mut self, played: &[Round]) {
        let Some(round) = played.last() else { return };
        let is_new = round.question.settings().origin() != Origin::SecondTry;
        if is_new || round.is_won() {
            self.due.retain(|due| due.question != round.question);
        }
        if is_new && !round.is_won() {
            let miss =
                Miss { question: round.question.clone(), level: Performance::from(round).level };
            self.retries.push(Waiting::new(miss, played.len() + RETRY_GAP));
        }
    }

    /// A missed question whose time has come, and whose level the player has reached.
    fn second_try(&mut self, ratings: &[Rating], played: &[Round]) -> Option<Question> {
        let is_ready = |miss: &Waiting| {
            let at = self.subjects.iter().position(|it| it.game == miss.question.settings().game());
            miss.after <= played.len()
                && at.is_some_and(|at| miss.level.is_none_or(|level| ratings[at].reaches(level)))
                && self.supply.allows(&miss.question)
        };
        if let Some(at) = self.retries.iter().position(is_ready) {
            return Some(self.retries.remove(at).question);
        }
        if self.due_asked >= (played.len() + 1) / DUE_EVERY {
            return None;
        }
        let at = self.due.iter().position(is_ready)?;
        self.due_asked += 1;
        // It stays among the due ones until it is right.
        self.due[at].after = played.len() + 1 + RETRY_GAP;
        Some(self.due[at].question.clone())
    }

    fn fresh(&mut self, ratings: &[Rating], played: &[Round]) -> Option<Question> {
        let may_drill = !played.is_empty() && !needs_respite(played);
        self.turns(ratings, played).into_iter().find_map(|at| {
            let (Subject { game, weak_skills, .. }, rng) = (&self.subjects[at], &mut self.rng);
            let level = pitch(ratings[at], played).draw_level(rng);
            let drills = may_drill && !weak_skills.is_empty() && rng.chance(WEAK_SKILL_PERCENT);
            let skill = drills.then(|| rng.pick(weak_skills));
            let drill = skill.map(|skill| skill.deal(rng, |it| self.supply.allows(it)));
            drill.filter(|it| self.supply.allows(it)).or_else(|| self.supply.at(*game, level, rng))
        })
    }

    /// The subjects' positions, the one that is furthest short of its share first.
    fn turns(&mut self, ratings: &[Rating], played: &[Round]) -> Vec<usize> {
        let best = ratings.iter().map(|rating| rating.points()).max().unwrap_or(0);
        let is_behind = lead(played) < 0.0;
        let fill = |(subject, rating): (&Subject, &Rating)| {
            let too_hard = rating.is_below_the_levels();
            let share = if too_hard {
                SHARE_IF_TOO_HARD
            } else {
                1.0 + ((best - rating.points()) as f64 / POINTS_TO_DOUBLE).min(2.0)
            };
            let asked = played.iter().filter(|it| it.question.settings().game() == subject.game);
            let jitter = self.rng.between(0..=30) as f64 / 100.0;
            let rests = is_behind && (too_hard || rating.has_only_misses());
            (rests, (asked.count() as f64 + jitter) / share)
        };
        let fills = Vec::from_iter(self.subjects.iter().zip(ratings).map(fill));
        let mut turns = Vec::from_iter(0..fills.len());
        turns.sort_by(|&a, &b| fills[a].0.cmp(&fills[b].0).then(fills[a].1.total_cmp(&fills[b].1)));
        turns
    }
}

/// Whether the run is going badly, and a second try or a drill was missed lately.
fn needs_respite(played: &[Round]) -> bool {
    let is_hard_miss = |round: &Round| !round.is_won() && !round.question.settings().is_standard();
    lead(played) < 0.0 && played.iter().rev().take(RESPITE).any(is_hard_miss)
}

impl Dealer for Trainer {
    fn deal(&mut self, played: &[Round]) -> Option<Question> {
        self.note_answer(played);
        let ratings = ratings(&self.subjects, self.start, played);
        let missed = if needs_respite(played) { None } else { self.second_try(&ratings, played) };
        let question = missed.or_else(|| self.fresh(&ratings, played))?;
        self.supply.note(&question, self.subjects.len());
        Some(question)
    }
}
