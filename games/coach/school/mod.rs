//! The goal of a school year.

mod units;

use super::shape::Shape;
use super::tutor::{Outlook, Syllabus, Tutor, chance, latest, right};
use super::{Kind, Measure, Records, Status};
use crate::api::{Origin, Question, Rng};
use crate::text::{msg, noun};
use crate::training::Past;
use units::{UNITS, Unit};

/// A topic is judged on so many of its latest answers.
const JUDGED: usize = 10;
/// It is secure with so many answers, from more than one day, and this share of them right.
const EVIDENCE: usize = 6;
const SECURE: f64 = 0.85;
/// It stays so until the share falls below this, so that a slip or two takes nothing away.
const LOST: f64 = 0.55;
/// A topic of an earlier year is taken on trust. Its guess weighs so many answers.
const TRUST: f64 = 6.0;
/// It is weak below this chance of a right answer.
const WEAK: f64 = 0.75;
/// Each weak topic leaves this share of its work to the next, so that they are learnt in order.
const LEFT_FOR_THE_NEXT: f64 = 0.7;
/// The need of a secure topic, and of one that has not been asked for a week.
const UPKEEP: f64 = 0.1;
const OVERDUE: f64 = 0.5;
/// Until so many days have been played, more topics become secure just by being asked.
const DAYS_TO_SETTLE: usize = 4;
const DRAWS: usize = 500;

pub(super) static KIND: Kind = Kind {
    name: "year",
    numbers: Some(1..=6),
    rounds: Records::ROUNDS,
    // A verdict compares today with a day that is firm itself.
    days: 2 * DAYS_TO_SETTLE as i64 + 1,
    games: &["calc", "decimals", "even", "fractions", "gcd", "percent", "prime"],
    examples: &[
        (msg!("year 1"), msg!("ages 5 to 6: sums within 20")),
        (msg!("year 2"), msg!("ages 6 to 7: sums within 100, first tables")),
        (msg!("year 3"), msg!("ages 7 to 8: three digits, first fractions")),
        (msg!("year 4"), msg!("ages 8 to 9: all tables, tenths")),
        (msg!("year 5"), msg!("ages 9 to 10: long multiplication, per cent")),
        (msg!("year 6"), msg!("ages 10 to 11: long division, all fractions")),
    ],
    unit: Some(noun("topic")),
    is_for_a_child: true,
    test: None,
    facts: Vec::new,
    allows: |year, question| Year(year).unit_of(question).is_some(),
    measure,
    target: |year| UNITS.iter().filter(|unit| unit.year == year).count() as i32,
    topics: |year, records| Tutor::new(Year(year), records).topics(),
    dealer: |year, records, order| Tutor::new(Year(year), records).dealer(order),
};

fn measure(year: u32, records: &Records) -> Option<Measure> {
    let outlooks = Tutor::new(Year(year), records).outlooks();
    // Catching up with earlier years is progress too. A topic that is half right lacks about one.
    let lack = outlooks.iter().map(|it| 2.0 * (0.9 - it.chance).max(0.0)).sum::<f64>();
    let own = UNITS.iter().zip(outlooks).filter(|(unit, _)| unit.year == year);
    let value = own.filter(|(_, outlook)| outlook.status == Status::Secure).count() as i32;
    let lack = lack + f64::from((KIND.target)(year) - value) / 2.0;
    let is_firm = records.days().len() >= DAYS_TO_SETTLE;
    Some(Measure { value, lack, is_firm })
}

/// `answers` has the latest first.
fn is_secure(answers: &[&Past]) -> bool {
    let is_lasting = answers.iter().any(|past| past.day != answers[0].day);
    let then = (0..answers.len()).map(|back| latest(&answers[back..], JUDGED));
    let shares =
        then.filter(|it| it.len() >= EVIDENCE).map(|it| right(it) as f64 / it.len() as f64);
    is_lasting && shares.take_while(|&share| share >= LOST).any(|share| share >= SECURE)
}

/// The topics of this year and of those before it.
struct Year(u32);

impl Year {
    fn units(&self) -> &'static [Unit] {
        &UNITS[..UNITS.partition_point(|unit| unit.year <= self.0)]
    }

    fn unit_of(&self, question: &Question) -> Option<usize> {
        let shape = Shape::of(question);
        self.units().iter().position(|unit| (unit.holds)(&shape))
    }

    /// The chance in each topic of a child who has come as far as best explains the `answers`.
    fn guesses(&self, answers: &[Vec<&Past>]) -> Vec<f64> {
        // Both a topic and a child have a place, in years since the start of year 1.
        let place = |at: usize| {
            let year = UNITS[at].year;
            let first = UNITS.partition_point(|unit| unit.year < year);
            f64::from(year - 1) + (at - first) as f64 / f64::from((KIND.target)(year))
        };
        let places = Vec::from_iter((0..answers.len()).map(place));
        let chance =
            |child: f64, topic: f64| 0.05 + 0.92 / (1.0 + (1.6 * (topic - child) - 1.1).exp());
        let fit = |child: f64| {
            let of_topic = |(answers, &topic): (&Vec<&Past>, &f64)| {
                let (answers, chance) = (latest(answers, EVIDENCE), chance(child, topic));
                let right = right(answers) as f64;
                right * chance.ln() + (answers.len() as f64 - right) * (1.0 - chance).ln()
            };
            let from_expected = child - f64::from(self.0 - 1);
            answers.iter().zip(&places).map(of_topic).sum::<f64>() - from_expected.powi(2) / 3.0
        };
        let fits =
            (-4..=32).map(|quarter| f64::from(quarter) / 4.0).map(|child| (fit(child), child));
        let child = fits.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, child)| child);
        places.iter().map(|&topic| chance(child, topic)).collect()
    }
}

impl Syllabus for Year {
    fn names(&self) -> Vec<String> {
        self.units().iter().map(|unit| unit.name.to_owned()).collect()
    }

    fn topic_of(&self, past: &Past) -> Option<usize> {
        self.unit_of(&past.question)
    }

    fn draw(&mut self, topic: usize, rng: &mut Rng) -> Option<Question> {
        let mut draws = (0..DRAWS).filter_map(|_| (UNITS[topic].draw)(rng));
        let question = draws.find(|question| self.unit_of(question) == Some(topic))?;
        let settings = question.settings().game().settings().with_origin(Origin::Drill);
        Some(question.dealt_from(settings))
    }

    fn outlooks(&self, records: &Records, answers: &[Vec<&Past>]) -> Vec<Outlook> {
        let mut share = 1.0_f64;
        let outlook = |((unit, answers), guess): ((&Unit, &Vec<&Past>), f64)| {
            let (is_secure, answers) = (is_secure(answers), latest(answers, JUDGED));
            let chance = match unit.year < self.0 {
                true => (right(answers) as f64 + TRUST * guess) / (answers.len() as f64 + TRUST),
                false => chance(answers, guess),
            };
            let status = match answers {
                [] => Status::New,
                _ if is_secure => Status::Secure,
                _ if chance < WEAK && right(answers) < answers.len() => Status::Weak,
                _ => Status::Fair,
            };
            let need = match status {
                _ if unit.year < self.0 && chance >= WEAK => 0.0,
                Status::Secure if records.today - answers[0].day >= 7 => OVERDUE,
                Status::Secure => UPKEEP,
                _ => share,
            };
            if chance < WEAK {
                share = (share * LEFT_FOR_THE_NEXT).max(UPKEEP);
            }
            Outlook { chance, need, status, strength: chance }
        };
        self.units().iter().zip(answers).zip(self.guesses(answers)).map(outlook).collect()
    }
}
