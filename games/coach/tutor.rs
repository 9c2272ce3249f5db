//! The dealer of `today`, `train` and every drill. It brings misses back and keeps questions
//! fresh, and a syllabus chooses what is new.

use super::past::Past;
use crate::api::{Origin, Question, Rng};
use crate::engine::{Dealer, Round};
use crate::text::in_english;
use crate::training::{self, numbers_in};

/// A missed question is asked again once this many others have been.
pub(super) const RETRY_GAP: usize = 3;
/// No miss comes back once it has been asked this often in a run.
pub(super) const MOST_TIMES_ASKED: usize = 2;
/// One question in this many may be a miss of an earlier game.
const DUE_EVERY: usize = 3;
/// In a run that goes badly, a missed second try or drill is the last for this many rounds.
const RESPITE: usize = 10;
/// A number is overused if it is in half of this many latest questions.
const NUMBERS_WATCHED: usize = 8;
/// Some topics cannot avoid a number, so the search ends after this many new questions.
const NEW_QUESTIONS_TRIED: usize = 10;

/// What there is to learn, and what is known of the player in it.
pub trait Syllabus {
    /// Takes in the latest answer. It is called before each question.
    fn update(&mut self, _run: &Run) {}

    /// Whether the player should now try `miss` again.
    fn is_ready_for(&self, miss: &Past, run: &Run) -> bool;

    /// The next question, when no miss comes back. None ends the run.
    fn choose(&mut self, run: &Run, rng: &mut Rng) -> Option<Question>;

    /// The share of answers that should be right.
    fn target(&self) -> f64 {
        training::TARGET
    }
}

/// The rounds that the tutor has dealt so far.
pub struct Run<'a> {
    pub(super) played: &'a [Round],
    /// The same rounds, with their labels.
    pub(super) answers: &'a [Past],
    /// How many more of the latest answers were right than the target asks. Below 0 if fewer.
    pub(super) lead: f64,
}

impl Run<'_> {
    pub(super) fn is_going_well(&self) -> bool {
        self.lead >= 0.0
    }

    /// Whether the run is going badly, and a second try or a drill was missed lately.
    pub(super) fn needs_respite(&self) -> bool {
        let is_hard_miss = |past: &Past| !past.performance.correct && past.origin != Origin::Level;
        !self.is_going_well() && self.answers.iter().rev().take(RESPITE).any(is_hard_miss)
    }

    pub(super) fn times_asked(&self, question: &Question) -> usize {
        self.staleness(question).times_asked
    }

    /// The first of `draws` that is wholly fresh, or else the least stale.
    pub(super) fn freshest(&self, draws: impl Iterator<Item = Question>) -> Option<Question> {
        let (mut best, mut new) = (None::<(Staleness, Question)>, 0);
        for question in draws {
            let staleness = self.staleness(&question);
            new += usize::from(staleness.times_asked == 0);
            if best.as_ref().is_none_or(|(least, _)| staleness < *least) {
                best = Some((staleness, question));
            }
            if staleness == Staleness::default() || new == NEW_QUESTIONS_TRIED {
                break;
            }
        }
        best.map(|(_, question)| question)
    }

    fn staleness(&self, question: &Question) -> Staleness {
        let (game, text) = (question.settings().game(), in_english(|| question.question()));
        let is_same = |past: &Past| past.asked.text == text && past.asked.game == game;
        let is_overused = |number: &&str| {
            let latest = self.answers.iter().rev().take(NUMBERS_WATCHED);
            let uses = latest.filter(|past| numbers_in(&past.asked.text).any(|it| it == *number));
            2 * uses.count() >= NUMBERS_WATCHED
        };
        // A level's questions are left as they are dealt, since its rating rests on them.
        let is_drill = question.settings().origin() != Origin::Level;
        Staleness {
            times_asked: self.answers.iter().filter(|past| is_same(past)).count(),
            last_asked: self.answers.iter().rposition(is_same),
            overused_numbers: numbers_in(&text).filter(|it| is_drill && is_overused(it)).count(),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Staleness {
    times_asked: usize,
    last_asked: Option<usize>,
    overused_numbers: usize,
}

/// A missed question that has not been asked again yet.
struct Waiting {
    miss: Past,
    /// How many rounds must have been played before it is asked.
    after: usize,
}

pub struct Tutor {
    syllabus: Box<dyn Syllabus>,
    today: i64,
    answers: Vec<Past>,
    /// The places in the run of its misses that have not come back yet.
    retries: Vec<usize>,
    /// The misses of earlier games, the most pressing first.
    due: Vec<Waiting>,
    read_due: Option<Box<dyn FnOnce() -> Vec<Past>>>,
    due_asked: usize,
    pub(super) due_every: usize,
    rng: Rng,
}

impl Tutor {
    pub fn new(syllabus: Box<dyn Syllabus>, today: i64, seed: u64) -> Self {
        let (answers, retries, due) = (Vec::new(), Vec::new(), Vec::new());
        let rng = Rng::new(seed);
        Self {
            syllabus,
            today,
            answers,
            retries,
            due,
            read_due: None,
            due_asked: 0,
            due_every: DUE_EVERY,
            rng,
        }
    }

    /// The same tutor, which also brings back the misses that `read` gives, the most pressing
    /// first. They are read only once one may be asked, so they never hold up the first question.
    #[must_use]
    pub fn with_due(self, read: impl FnOnce() -> Vec<Past> + 'static) -> Self {
        Self { read_due: Some(Box::new(read)), ..self }
    }

    fn note_answer(&mut self, round: &Round) {
        let answer = Past::of(round, self.today);
        let is_first_try = answer.origin != Origin::SecondTry;
        if is_first_try || round.is_won() {
            self.due.retain(|due| !due.miss.is_same_question(&answer));
        }
        if is_first_try && !round.is_won() {
            self.retries.push(self.answers.len());
        }
        self.answers.push(answer);
    }

    /// A miss of this run whose time has come, or else one of an earlier game.
    fn second_try(&mut self, run: &Run) -> Option<Question> {
        let rounds = run.played.len();
        let times = |miss: &Past| run.answers.iter().filter(|it| it.is_same_question(miss)).count();
        let is_ready =
            |miss: &Past| times(miss) < MOST_TIMES_ASKED && self.syllabus.is_ready_for(miss, run);
        let is_time_for = |&place: &usize| place + RETRY_GAP < rounds;
        let mut retries = self.retries.iter();
        if let Some(at) = retries.position(|it| is_time_for(it) && is_ready(&run.answers[*it])) {
            return Some(run.played[self.retries.remove(at)].question.again());
        }
        if self.due_asked >= (rounds + 1) / self.due_every {
            return None;
        }
        if let Some(read) = self.read_due.take() {
            let earlier = read().into_iter().filter(|miss| times(miss) == 0);
            self.due.extend(earlier.map(|miss| Waiting { miss, after: 0 }));
        }
        let mut ready = self.due.iter_mut().filter(|it| it.after <= rounds && is_ready(&it.miss));
        let (question, due) = ready.find_map(|due| Some((due.miss.asked.parse()?, due)))?;
        // It stays among the due ones until it is right.
        due.after = rounds + 1 + RETRY_GAP;
        self.due_asked += 1;
        Some(question)
    }
}

impl Dealer for Tutor {
    fn deal(&mut self, played: &[Round]) -> Option<Question> {
        match played.last() {
            Some(round) => self.note_answer(round),
            None => (self.answers, self.retries) = Default::default(),
        }
        let answers = std::mem::take(&mut self.answers);
        let lead = training::lead(played, self.syllabus.target());
        let run = Run { played, answers: &answers, lead };
        self.syllabus.update(&run);
        let question = self.second_try(&run).or_else(|| self.syllabus.choose(&run, &mut self.rng));
        self.answers = answers;
        question
    }
}
