//! The mathematics of primary school, topic by topic. `docs/school.md` describes it.
//!
//! A topic is a row of `topics/`. Its wordings both deal a question and read one back, and each
//! stands for a `Problem`, which gives the answer.

mod exercise;
mod formula;
mod picture;
mod reply;
mod row;
mod template;
mod topics;
mod worded;

use std::sync::OnceLock;

use crate::api::blocks::{Part, View};
use crate::api::{
    Description, Entry, Game, GameOption, Hint, Level, Move, Par, Question, Rng, Settings, Skill,
    Takes, Teaching, Verdict,
};
use crate::maths::methods::{Family, Lesson, lessons};
use crate::maths::problem::Problem;
use crate::text::{Refusal, in_english, msg, refuse};
use exercise::Exercise;
use formula::Values;
pub use row::Strand;
pub(crate) use row::{Country, Kind, Topic};
use topics::{IDS, TOPICS};
use worded::Worded;

pub(crate) const LAST_YEAR: u32 = 6;

const TOPIC: GameOption =
    GameOption::new("topic", msg!("Only these topics, of any year"), Takes::Words(&IDS));
const COUNTRY: GameOption = GameOption::new(
    "country",
    msg!("Whose school years the levels are"),
    Takes::Word(&["england", "france"]),
);
const MENTAL: GameOption = GameOption::new(
    "mental",
    msg!("Only sums for the head, of this year and those before"),
    Takes::Nothing,
);

static DESCRIPTION: Description = {
    let mut game = Description::new(
        msg!("school"),
        msg!("a school year's maths"),
        msg!("Read the question, and type the answer."),
    );
    game.rules_on_paper = msg!("Read each question, and write the answer.");
    game.levels = &LEVELS;
    game.default_level = 3;
    game.par = Some(Par::Seconds(&[40, 45, 50, 55, 60, 60]));
    game.is_schoolwork = true;
    game.options = &[TOPIC, COUNTRY, MENTAL];
    game
};

static LEVELS: [Level; LAST_YEAR as usize] = [
    Level::new("1", msg!("first year: counting, small sums")),
    Level::new("2", msg!("second year: first tables, money, time")).known_as(msg!("easy")),
    Level::new("3", msg!("third year: columns, first fractions")),
    Level::new("4", msg!("fourth year: rounding, first decimals")).known_as(msg!("medium")),
    Level::new("5", msg!("fifth year: factors, units, area")),
    Level::new("6", msg!("sixth year: per cent, ratio, formulas")).known_as(msg!("hard")),
];

/// One question of a topic.
pub(crate) struct School {
    exercise: Exercise,
    /// In English.
    text: String,
    /// It is worked out only when it is answered, so that the first question comes at once.
    lesson: OnceLock<Box<dyn Lesson>>,
}

impl School {
    pub(crate) const ENTRY: Entry = Entry::of::<Self>();

    fn new(exercise: Exercise) -> Self {
        Self { text: in_english(|| exercise.text()), exercise, lesson: OnceLock::new() }
    }

    fn problem(&self) -> Result<Problem, Refusal> {
        let Exercise { wording, values, .. } = &self.exercise;
        in_english(|| Problem::read(&template::fill(wording.problem, values).unwrap_or_default()))
    }

    fn work_out(&self) -> Result<Box<dyn Lesson>, Refusal> {
        let (Exercise { wording, values, .. }, problem) = (&self.exercise, self.problem()?);
        let is_as_in_a_quiz = wording.texts.is_empty() && wording.working.is_empty();
        match is_as_in_a_quiz.then(|| sum_lesson(&problem)).flatten() {
            Some(lesson) => Ok(lesson),
            None => Ok(Box::new(Worded::new(wording, values.clone(), problem)?)),
        }
    }

    fn lesson(&self) -> &dyn Lesson {
        let dealt = || self.work_out().expect("a row's own numbers can be worked out");
        &**self.lesson.get_or_init(dealt)
    }

    /// Its numbers, with the answer as `r`.
    fn values(&self) -> Values {
        let mut values = self.exercise.values.clone();
        let answer = self.problem().and_then(|it| worded::found(&it));
        answer.ok().and_then(|it| it.figure()).into_iter().for_each(|it| values.set('r', it));
        values
    }

    /// The game at this `year` of a `country`.
    pub(crate) fn settings(country: Country, year: u32) -> Settings {
        let settings = Settings::new(Self::ENTRY, year as usize);
        settings.with(&COUNTRY, &[country as i64]).expect("the game has each country")
    }

    /// The same, for a race.
    pub(crate) fn mental(country: Country, year: u32) -> Settings {
        Self::settings(country, year).with(&MENTAL, &[1]).expect("each year has mental sums")
    }

    /// A question of one `kind` of `topic`.
    pub(crate) fn ask(topic: &'static Topic, kind: &'static Kind, rng: &mut Rng) -> Question {
        let text = in_english(|| Exercise::draw(topic, kind, rng).text());
        Self::ENTRY.parse(&text).expect("a row reads what it deals")
    }

    /// The topic of a stored question of any quiz, and the label that its round is kept under.
    pub(crate) fn place_of(game: &str, text: &str) -> Option<(&'static Topic, String)> {
        Exercise::of_a_quiz(game, text).map(|exercise| (exercise.topic, exercise.label()))
    }
}

/// The lesson that gives a bare sum one number for its answer, and so no remainder.
fn sum_lesson(problem: &Problem) -> Option<Box<dyn Lesson>> {
    let families = [Family::Whole, Family::Decimals, Family::Fractions];
    let mut all = families.into_iter().flat_map(|family| lessons(problem, Some(family)));
    all.find(|lesson| lesson.answer().figure().is_some())
}

fn topics_asked(settings: &Settings) -> Vec<&'static Topic> {
    let country = if settings.has(&COUNTRY) { Country::France } else { Country::England };
    let year = settings.level() as u32;
    match settings.values(&TOPIC) {
        [] if settings.has(&MENTAL) => {
            country.topics_to(year).iter().copied().filter(|topic| topic.is_mental).collect()
        }
        [] => country.topics_of(year).to_vec(),
        chosen => chosen.iter().map(|&at| TOPICS[at as usize]).collect(),
    }
}

impl Game for School {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let topic = *rng.pick(&topics_asked(settings));
        Self::new(Exercise::draw(topic, rng.pick(topic.kinds), rng))
    }

    fn check_options(settings: Settings) -> Result<Settings, Refusal> {
        if settings.has(&TOPIC) && settings.has(&MENTAL) {
            refuse!("Give --topic or --mental, but not both.");
        }
        let is_usual = settings.values(&COUNTRY) == [Country::England as i64];
        Ok(if is_usual { settings.without(&COUNTRY) } else { settings })
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        match Exercise::read(question).or_else(|| in_english(|| Exercise::read(question))) {
            Some(exercise) => {
                let question = Self::new(exercise);
                Ok(Self { lesson: question.work_out()?.into(), ..question })
            }
            None => refuse!("school asks no question in just those words. Leave out its name."),
        }
    }

    fn question(&self) -> String {
        self.text.clone()
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        self.lesson().judge(reply::without_its_noun(answer, &self.exercise.text()))
    }

    fn solution(&self) -> String {
        in_english(|| self.lesson().answer().to_string())
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        let own = template::fill(self.exercise.wording.hint, &self.values());
        Ok(Hint::free(own.filter(|it| !it.is_empty()).unwrap_or_else(|| self.lesson().hint())))
    }

    fn view(&self, _: &[Move], _: &str) -> View {
        if self.exercise.wording.texts.is_empty()
            && let Ok(sum) = self.problem()
        {
            return View::of(sum.written());
        }
        let mut view = View::of(vec![Part::Text(self.exercise.text())]);
        view.legend.extend(self.exercise.wording.reply.legend());
        view
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for School {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        wrong.map_or_else(|| self.lesson().working(), |wrong| self.lesson().after(wrong))
    }

    fn diagnose(&self, wrong: &str) -> Vec<String> {
        self.lesson().slip(wrong)
    }

    fn slips(&self) -> Vec<String> {
        let mut slips = self.lesson().wrong_results();
        slips.retain(|slip| !self.lesson().judge(slip).is_ok_and(|verdict| verdict.correct));
        slips
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(self.exercise.topic.name)]
    }

    fn topic(&self) -> Option<&'static str> {
        Some(self.exercise.topic.strand.name())
    }

    fn picture(&self) -> Vec<String> {
        self.exercise.wording.picture.draw(&self.values()).unwrap_or_default()
    }

    fn another(&self, rng: &mut Rng) -> Option<String> {
        Some(in_english(|| self.exercise.redrawn(rng).text()))
    }
}
