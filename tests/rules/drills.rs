//! What is advised for a weak skill really asks it.

use std::collections::BTreeMap;

use brain_games::modes::EXAMS;
use brain_games::training::{Aim, Subject, Trainer, skill_drill, topic_drill};
use brain_games::{Question, Settings};

use crate::training::{newcomer, train};
use crate::{deal, every_quiz, game, named_exam, paper_of};

/// Questions from all over the catalogue and the named exams.
fn specimens() -> impl Iterator<Item = Question> {
    let papers = EXAMS.iter().flat_map(|exam| paper_of(&named_exam(exam.name), 1));
    every_quiz().into_iter().flat_map(|settings| deal(&settings, 20)).chain(papers)
}

fn percent(settings: &Settings, is_wanted: impl Fn(&Question) -> bool) -> usize {
    deal(settings, 100).iter().filter(|question| is_wanted(question)).count()
}

#[test]
fn every_skill_has_a_level_that_often_asks_it_or_else_the_trainer_does() {
    let mut skills = BTreeMap::new();
    for question in specimens() {
        let (game, level) = (question.settings().game(), question.settings().named_level());
        for skill in question.skills() {
            skills.entry((game.name(), skill, level.is_some())).or_insert((game, level));
        }
    }
    for ((name, skill, _), (game, level)) in skills {
        let has_it = |question: &Question| question.skills().contains(&skill);
        let own = level.unwrap_or(game.settings().level());
        let asked = skill_drill(game, &skill, Aim { level: own, highest: own + 2 }).map_or_else(
            || {
                let subject = Subject { weak_skills: vec![skill.clone()], ..newcomer(name) };
                let run = train(Trainer::new(&[subject], Vec::new(), 1), 20, |_, _| true);
                5 * run.iter().filter(|round| has_it(&round.question)).count()
            },
            |drill| percent(&drill, has_it),
        );
        assert!(asked >= 15, "{name}, {} from level {level:?}: {asked}%", skill.name);
    }
}

#[test]
fn each_topic_of_calc_has_a_drill_that_asks_nothing_else() {
    for text in ["50 + 6", "9 - 2", "7 * 8", "112 / 2", "7 * ? = 56", "17 / 5"] {
        let like = game("calc").parse(text).unwrap();
        let drill = topic_drill(&like, None).unwrap();
        assert_eq!(percent(&drill, |question| question.topic() == like.topic()), 100, "{text}");
    }
}
