//! The syllabus of some quizzes' levels, each asked at the player's rating.

use super::past::Past;
use super::skills::SkillRecord;
use super::tutor::{MOST_TIMES_ASKED, Run, Syllabus};
use crate::api::{Entry, Origin, Question, Rng, Settings};
use crate::training::{Rating, Subject, pitch, ratings};

/// How often a new question is chosen for a weak skill, if the game has one.
const WEAK_SKILL_PERCENT: u8 = 40;
/// However badly a run goes, the weakest skill is drilled once in this many rounds.
const DRILL_EVERY: usize = 10;
/// A game this many points behind the player's best comes up twice as often as that one.
const POINTS_TO_DOUBLE: f64 = 300.0;
/// The share of a game whose first level is too hard, where the player's best has 1.
const SHARE_IF_TOO_HARD: f64 = 0.3;
/// A level that yields nothing new in this many draws is taken to have nothing new.
const DRAWS: usize = 200;

pub struct Levels {
    subjects: Vec<Subject>,
    /// Where each subject stands in this run.
    ratings: Vec<Rating>,
    start: Option<usize>,
    /// The games that are asked with options.
    chosen: Vec<Settings>,
    read_weak_skills: Box<dyn Fn(Entry) -> Vec<SkillRecord>>,
    /// Those of each subject, once they have been read.
    weak_skills: Vec<Option<Vec<SkillRecord>>>,
}

impl Levels {
    /// A `start` level takes the place of the ratings.
    pub fn new(subjects: &[Subject], start: Option<usize>) -> Self {
        Self {
            subjects: subjects.to_vec(),
            ratings: Vec::new(),
            start,
            chosen: Vec::new(),
            read_weak_skills: Box::new(|_| Vec::new()),
            weak_skills: vec![None; subjects.len()],
        }
    }

    /// The same syllabus, asking each of these games with its options.
    #[must_use]
    pub fn with_options_of(self, chosen: Vec<Settings>) -> Self {
        Self { chosen, ..self }
    }

    /// The same syllabus, with drills in the skills that `read` gives for a game, the weakest
    /// first. They are not read for the first question.
    #[must_use]
    pub fn with_weak_skills(self, read: impl Fn(Entry) -> Vec<SkillRecord> + 'static) -> Self {
        Self { read_weak_skills: Box::new(read), ..self }
    }

    /// The subjects' positions, the one that is furthest short of its share first.
    fn turns(&self, run: &Run, rng: &mut Rng) -> Vec<usize> {
        let best = self.ratings.iter().map(|rating| rating.points()).max().unwrap_or(0);
        let priority = |(subject, rating): (&Subject, &Rating)| {
            let is_too_hard = rating.is_below_the_levels();
            let share = if is_too_hard {
                SHARE_IF_TOO_HARD
            } else {
                1.0 + ((best - rating.points()) as f64 / POINTS_TO_DOUBLE).min(2.0)
            };
            let asked = run.answers.iter().filter(|past| past.asked.game == subject.game);
            let jitter = rng.between(0..=30) as f64 / 100.0;
            let comes_last = !run.is_going_well() && (is_too_hard || rating.has_only_misses());
            (comes_last, (asked.count() as f64 + jitter) / share)
        };
        let keys = Vec::from_iter(self.subjects.iter().zip(&self.ratings).map(priority));
        let mut turns = Vec::from_iter(0..keys.len());
        turns.sort_by(|&a, &b| keys[a].0.cmp(&keys[b].0).then(keys[a].1.total_cmp(&keys[b].1)));
        turns
    }

    /// A new question in a weak skill of the subject `at`, if it is time for one.
    fn drill(&mut self, at: usize, run: &Run, rng: &mut Rng) -> Option<Question> {
        let read = || (self.read_weak_skills)(self.subjects[at].game);
        let weak = run.played.first().map(|_| self.weak_skills[at].get_or_insert_with(read))?;
        let last_drill = run.answers.iter().rev().position(|past| past.origin == Origin::Drill);
        let is_overdue = last_drill.unwrap_or(run.played.len() + DRILL_EVERY / 2) >= DRILL_EVERY;
        let skill = match weak.first()? {
            weakest if is_overdue => weakest,
            _ if !run.needs_respite() && rng.chance(WEAK_SKILL_PERCENT) => rng.pick(weak),
            _ => return None,
        };
        skill.draw(run, rng, |_| true).filter(|it| run.times_asked(it) < MOST_TIMES_ASKED)
    }

    /// A question of `level`, or of the nearest level that has any left.
    fn at_level(&self, game: Entry, level: usize, run: &Run, rng: &mut Rng) -> Option<Question> {
        let chosen = self.chosen.iter().find(|it| it.game() == game).cloned();
        let settings = chosen.unwrap_or(game.settings());
        let mut levels = Vec::from_iter(1..=game.description().levels.len());
        levels.sort_by_key(|other| other.abs_diff(level));
        levels.into_iter().find_map(|level| {
            let settings = settings.at_level(level).ok()?;
            let first = settings.deal(rng);
            // A yes/no question is redrawn with the same answer. Otherwise the answer that has
            // more questions would come up more often.
            let answer = game.description().blind_chance.matters().then(|| first.solution());
            let others = (0..DRAWS).map(|_| settings.deal(rng));
            let others = others.filter(|it| answer.as_ref().is_none_or(|a| *a == it.solution()));
            let question = run.freshest([first].into_iter().chain(others))?;
            (run.times_asked(&question) < MOST_TIMES_ASKED).then_some(question)
        })
    }
}

impl Syllabus for Levels {
    fn update(&mut self, run: &Run) {
        self.ratings = ratings(&self.subjects, self.start, run.played);
    }

    /// A miss waits until the player has reached its level.
    fn is_ready_for(&self, miss: &Past, run: &Run) -> bool {
        let at = self.subjects.iter().position(|subject| subject.game == miss.asked.game);
        let reaches =
            |at: usize| miss.performance.level.is_none_or(|it| self.ratings[at].reaches(it));
        !run.needs_respite() && at.is_some_and(reaches)
    }

    fn choose(&mut self, run: &Run, rng: &mut Rng) -> Option<Question> {
        self.turns(run, rng).into_iter().find_map(|at| {
            let level = pitch(self.ratings[at], run.played).draw_level(rng);
            let game = self.subjects[at].game;
            self.drill(at, run, rng).or_else(|| self.at_level(game, level, run, rng))
        })
    }
}
