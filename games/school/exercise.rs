//! A row of the table with its numbers chosen: drawn at random, or read from a question.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::formula::Values;
use super::row::{Kind, Topic, Wording};
use super::template::{comparable, draw_names, fill, values_in};
use super::topics::TOPICS;
use crate::api::Rng;
use crate::text::{Language, in_english, translated};

/// The quizzes that write a bare sum as this one does.
const WRITE_ALIKE: [&str; 4] = ["school", "calc", "fractions", "decimals"];
/// Far more than any kind needs to keep to its rule.
const DRAWS: usize = 10_000;

#[derive(Clone)]
pub(super) struct Exercise {
    pub(super) topic: &'static Topic,
    pub(super) kind: &'static Kind,
    pub(super) wording: &'static Wording,
    template: &'static str,
    pub(super) values: Values,
}

impl Exercise {
    pub(super) fn draw(topic: &'static Topic, kind: &'static Kind, rng: &mut Rng) -> Self {
        let all =
            kind.wordings.iter().flat_map(|it| it.templates().iter().map(move |&text| (it, text)));
        let (wording, template) = *rng.pick(&Vec::from_iter(all));
        Self { topic, kind, wording, template, values: Values::default() }.redrawn(rng)
    }

    /// The same wording with new numbers.
    pub(super) fn redrawn(&self, rng: &mut Rng) -> Self {
        let draw = |_| {
            let drawn = Values::draw(self.kind.numbers, rng);
            let mut values = drawn.filter(|values| values.keep(self.kind.rule))?;
            draw_names(&mut values, rng);
            // The numbers may also suit an earlier topic, and the question is then one of that.
            let read = in_english(|| Self::read(&fill(self.template, &values)?))?;
            (read.label() == self.label()).then_some(read)
        };
        (0..DRAWS).find_map(draw).unwrap_or_else(|| panic!("{} has no questions", self.label()))
    }

    /// The first row that words `text` so in the player's language, and whose rule it keeps.
    pub(super) fn read(text: &str) -> Option<Self> {
        Index::current().own.find(text)
    }

    /// The same for a question of any quiz, as it is stored.
    pub(super) fn of_a_quiz(game: &str, text: &str) -> Option<Self> {
        in_english(|| {
            let elsewhere = Index::current().elsewhere.find(&format!("{game} {text}"));
            elsewhere.or_else(|| WRITE_ALIKE.contains(&game).then(|| Self::read(text))?)
        })
    }

    pub(super) fn label(&self) -> String {
        self.topic.label(self.kind)
    }

    /// The question in the player's language.
    pub(super) fn text(&self) -> String {
        fill(self.template, &self.values).unwrap_or_default()
    }
}

/// The templates of one language.
#[derive(Default)]
struct Index {
    own: Templates,
    elsewhere: Templates,
}

/// Templates by the signs in them, so that a question is tried against only a few.
#[derive(Default)]
struct Templates(HashMap<String, Vec<(String, Exercise)>>);

impl Index {
    fn current() -> &'static Self {
        static ALL: [OnceLock<Index>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        ALL[Language::current().index()].get_or_init(Self::new)
    }

    fn new() -> Self {
        let mut index = Self::default();
        for topic in TOPICS {
            for kind in topic.kinds {
                let blank = |wording, template| Exercise {
                    topic,
                    kind,
                    wording,
                    template,
                    values: Values::default(),
                };
                for wording in kind.wordings {
                    wording.templates().iter().for_each(|text| index.own.add(blank(wording, text)));
                }
                for text in kind.elsewhere {
                    index.elsewhere.add(blank(&kind.wordings[0], text));
                }
            }
        }
        index
    }
}

impl Templates {
    fn add(&mut self, blank: Exercise) {
        let template = comparable(&translated(blank.template));
        self.0.entry(signs(&template)).or_default().push((template, blank));
    }

    fn find(&self, text: &str) -> Option<Exercise> {
        let text = comparable(text);
        self.0.get(&signs(&text))?.iter().find_map(|(template, blank)| {
            let values = values_in(template, &text).filter(|it| it.keep(blank.kind.rule))?;
            Some(Exercise { values, ..*blank })
        })
    }
}

/// The signs in `text`. They are its key, since no slot is ever filled with one.
fn signs(text: &str) -> String {
    text.chars().filter(|&it| "+*/()=?%".contains(it)).collect()
}
