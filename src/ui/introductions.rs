//! Saying which game a question belongs to, without repeating what has been said.

use brain_games::blocks::{Op, Part};
use brain_games::text::{join, msg, named, tr, translated};
use brain_games::{Origin, Question, Rng, Settings};

use super::layout;
use crate::console::{Console, style};
use crate::exit::Result;

/// What the player has been told so far.
#[derive(Default)]
pub struct Introductions {
    /// The games whose rules have been shown, the latest last.
    games: Vec<&'static str>,
    legend: Vec<String>,
    signs: Vec<Op>,
}

impl Introductions {
    pub fn show_rules(&mut self, console: &mut Console, settings: &Settings) -> Result {
        /// Enough questions to show which signs a game's settings can ask.
        const SAMPLE: usize = 40;
        let (game, mut rng) = (settings.game().description(), Rng::new(0));
        self.games.push(game.name);
        console.say(translated(game.rules))?;
        let has_typed_signs = game.is_drilled && !game.is_schoolwork;
        let sample = (0..SAMPLE).filter(|_| has_typed_signs).map(|_| settings.deal(&mut rng));
        self.explain_signs(console, &Vec::from_iter(sample))
    }

    /// Says what `*` and `/` mean, the first time that `questions` have them.
    pub fn explain_signs(&mut self, console: &mut Console, questions: &[Question]) -> Result {
        let typed = questions.iter().filter(|question| !question.description().is_schoolwork);
        let parts = Vec::from_iter(typed.flat_map(|question| question.question_parts()));
        let signs = [(Op::Mul, msg!("* means times.")), (Op::Div, msg!("/ means divided by."))];
        let is_new =
            |&(op, _): &(Op, _)| parts.contains(&Part::Sign(op)) && !self.signs.contains(&op);
        let (ops, words): (Vec<_>, Vec<_>) = signs.into_iter().filter(is_new).unzip();
        self.signs.extend(ops);
        console.say_all(words.first().map(|_| join(words.iter().map(|it| translated(it)), " ")))
    }

    /// Takes the legend of `question` as shown.
    pub fn skip_legend(&mut self, question: &Question) {
        self.legend = question.legend();
    }

    /// Names the game and gives its rules, if the game has changed or `with_origin` is set.
    /// A legend is shown whenever it changes.
    pub fn introduce(
        &mut self,
        console: &mut Console,
        question: &Question,
        with_origin: bool,
        has_school_signs: bool,
    ) -> Result {
        // A sum speaks for itself, and with choices it does not matter how answers are typed.
        if is_sum(question)
            && !question.description().blind_chance.matters()
            && question.choices().next().is_some()
        {
            // The next question that is no sum must still be named.
            self.games.clear();
            return Ok(());
        }
        let game = question.description();
        if with_origin || self.games.last() != Some(&game.name) {
            let is_known = self.games.contains(&game.name);
            // In a mix that the coach has made, a sum of a known game speaks for itself.
            let is_plain =
                is_sum(question) && question.settings().origin() != Origin::Level && !with_origin;
            let lines = if is_known { usize::from(!is_plain) } else { usize::MAX };
            let origin = if with_origin {
                style::dim(format!(" {}", origin(question)))
            } else {
                String::new()
            };
            console.say(format!("\n{}{origin}", style::bold(format!("[{}]", named(game.name)))))?;
            console.say_all(translated(game.rules).lines().take(lines))?;
            self.games.retain(|&name| name != game.name);
            self.games.push(game.name);
        }
        if !has_school_signs {
            self.explain_signs(console, std::slice::from_ref(question))?;
        }
        let legend = question.legend();
        if legend != self.legend {
            console.say_all(layout::painted(game, &legend))?;
            self.legend = legend;
        }
        Ok(())
    }
}

pub fn is_sum(question: &Question) -> bool {
    question.topic().is_some()
        || question.question_parts().iter().any(|part| matches!(part, Part::Sign(_)))
}

fn origin(question: &Question) -> String {
    let settings = question.settings();
    match settings.origin() {
        Origin::SecondTry => tr!("one that you missed"),
        Origin::Drill => tr!("like one that you missed"),
        _ => tr!("level {level}", level = named(settings.level_name())),
    }
}
