//! Questions for paper, where a repeat is in plain view however far back it is.

use crate::api::{Question, Rng, Settings};

/// A level that yields nothing new in this many draws is taken to be used up.
const DRAWS: usize = 200;

/// A [`sheet`] for each of `games`, with `count` questions among them. The first get any spare ones.
pub fn sheets(games: &[Settings], count: usize, rng: &mut Rng) -> Vec<Vec<Question>> {
    let share = |index| count / games.len() + usize::from(index < count % games.len());
    games.iter().enumerate().map(|(index, game)| sheet(game, share(index), rng)).collect()
}

/// `count` questions, none of them repeated until the level has no others.
pub fn sheet(settings: &Settings, count: usize, rng: &mut Rng) -> Vec<Question> {
    let chance = settings.game().description().blind_chance;
    // Questions with the answer yes and those with no are used up separately. Otherwise the answer
    // that has more questions would come up more often.
    let side = |question: &Question| chance.matters().then(|| question.solution());
    // A puzzle's text does not tell it from another, but its solution does.
    let key = |question: &Question| (question.question(), question.solution());
    let mut used = std::collections::HashSet::new();
    let deal = |_| {
        let first = settings.deal(rng);
        let others = (0..DRAWS).map(|_| settings.deal(rng));
        let mut draws = [first.clone()].into_iter().chain(others);
        let unused = draws.find(|q| side(q) == side(&first) && used.insert((side(q), key(q))));
        unused.unwrap_or_else(|| {
            used.retain(|(of, question)| *of != side(&first) || *question == key(&first));
            first
        })
    };
    (0..count).map(deal).collect()
}
