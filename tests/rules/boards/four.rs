use std::collections::{HashMap, HashSet};
use std::time::Duration;

use brain_games::blocks::Judgement;
use brain_games::engine::{Event, Input, Mark, Outcome, Session, Unranked, WhyUnranked};
use brain_games::four::{Position, Solver};
use brain_games::modes::{Seed, Setup};
use brain_games::text::join;
use brain_games::{Move, Rng};

use super::support::{alone, best_move, duel, four, reply, way_to_win};

/// Columns from the bottom up, with 0 for the first player's stones and 1 for the second's.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Plain([Vec<usize>; 7]);

impl Plain {
    fn stones(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    /// Nothing if the column is full. Otherwise also whether the stone makes four.
    fn drop(&self, column: usize) -> Option<(Self, bool)> {
        let (side, row, mut next) = (self.stones() % 2, self.0[column].len(), self.clone());
        next.0[column].push(side);
        let is_own = |x: i32, y: i32| {
            next.0.get(x as usize).and_then(|it| it.get(y as usize)) == Some(&side)
        };
        let run = |dx: i32, dy: i32| {
            (1..).take_while(|n| is_own(column as i32 + n * dx, row as i32 + n * dy)).count()
        };
        let wins =
            [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(x, y)| run(x, y) + run(-x, -y) >= 3);
        (row < 6).then_some((next, wins))
    }

    fn score_of(&self, column: usize, known: &mut HashMap<Self, i32>) -> Option<i32> {
        let (next, wins) = self.drop(column)?;
        Some(if wins { 21 - self.stones() as i32 / 2 } else { -next.score(known) })
    }

    /// By trying every move.
    fn score(&self, known: &mut HashMap<Self, i32>) -> i32 {
        if let Some(&score) = known.get(self) {
            return score;
        }
        let score = (0..7).filter_map(|column| self.score_of(column, known)).max().unwrap_or(0);
        known.insert(self.clone(), score);
        score
    }
}

/// A game of this many `stones` in which nobody could ever make four, if the dice allow one.
fn quiet_game(stones: usize, rng: &mut Rng) -> Option<(String, Plain)> {
    let (mut moves, mut board) = (String::new(), Plain::default());
    for _ in 0..stones {
        let is_quiet = |it: &Plain| (0..7).all(|column| it.drop(column).is_none_or(|it| !it.1));
        let all = (0..7).filter_map(|column| Some((column, board.drop(column)?.0)));
        let quiet = Vec::from_iter(all.filter(|(_, next)| is_quiet(next)));
        let (column, next) = (!quiet.is_empty()).then(|| rng.pick(&quiet).clone())?;
        (moves, board) = (format!("{moves}{}", column + 1), next);
    }
    Some((moves, board))
}

fn between_friends(moves: &str) -> Session {
    let setup = Setup::new(crate::game("four").settings(), Seed::Fresh(1));
    let mut session = Setup { players: 2, ..setup }.session();
    moves.chars().for_each(|column| _ = session.submit(&column.to_string(), Duration::ZERO));
    session
}

fn lessons(session: &Session) -> String {
    let round = &session.played()[0];
    round.question.review(&round.moves).expect("a review").lessons.join("\n")
}

#[test]
fn scores_and_best_columns_are_those_of_trying_every_move() {
    let (mut rng, mut solver, mut scores) = (Rng::new(1), Solver::default(), HashSet::new());
    for (moves, board) in (0..600).filter_map(|at| quiet_game(28 + at % 14, &mut rng)) {
        let (score, column) = solver.best(Position::read(&moves).unwrap()).unwrap();
        let known = &mut HashMap::new();
        assert_eq!(
            (score, Some(score)),
            (board.score(known), board.score_of(column.number() - 1, known)),
            "{moves}"
        );
        scores.insert(score);
    }
    assert!(scores.len() > 8, "{scores:?}");
}

#[test]
fn the_book_has_the_published_values_of_the_first_moves() {
    // Victor Allis, 1988: only the middle wins, and the columns beside it draw.
    for (column, words) in
        [(1, "wins"), (2, "wins"), (3, "holds a draw"), (4, "Every column loses")]
    {
        for column in [column, 8 - column] {
            let mut session = between_friends(&column.to_string());
            session.submit("hint", Duration::ZERO);
            let Event::Hinted(hint) = session.submit("hint", Duration::ZERO) else { panic!() };
            assert!(hint.lines[0].contains(words), "{column}: {hint:?}");
        }
    }
    assert!(include_str!("../../../games/boards/four/book.txt").len() <= 200_000);
}

#[test]
fn a_list_of_moves_is_read_as_people_type_it_or_refused_with_the_cause() {
    for same in ["4 4 5 3", "4,4,5,3", " ４４５３ "] {
        assert_eq!(Position::read(same), Position::read("4453"), "{same}");
    }
    for (moves, cause) in [
        ("448", "not '8'"),
        ("4444444", "Move 7 is in column 4, which is full"),
        ("12121211", "over after move 7"),
        ("4453 -2", "only the columns"),
    ] {
        assert!(Position::read(moves).unwrap_err().to_string().contains(cause), "{moves}");
    }
}

#[test]
fn the_top_level_wins_when_it_starts_and_the_hints_beat_it() {
    let submit = |_, session: &mut Session, line: &str| _ = session.submit(line, Duration::ZERO);
    assert!((0..2).all(|seed| duel([10, 6], seed, submit) == 1.0));
    let (question, mut session) = (four(10, false, 1), alone(&four(10, false, 1)));
    session.replay(&way_to_win(&question));
    assert_eq!(session.outcome(), Some(Outcome::Won));
}

#[test]
fn each_weak_level_beats_the_one_below_and_a_line_does_not_win_twice() {
    let submit = |_, session: &mut Session, line: &str| _ = session.submit(line, Duration::ZERO);
    for level in 2..=6 {
        let both = |seed| {
            duel([level, level - 1], seed, submit) + 1.0 - duel([level - 1, level], seed, submit)
        };
        let share = (0..50).map(both).sum::<f64>() / 100.0;
        assert!(share > 0.6, "level {level}: {share}");
    }
    let line = way_to_win(&four(6, false, 0));
    let wins = |&seed: &u64| {
        let mut session = alone(&four(6, false, seed));
        session.replay(&line);
        session.outcome() == Some(Outcome::Won)
    };
    assert!(wins(&0) && (1..40).filter(wins).count() < 10);
}

#[test]
fn undo_takes_back_a_pair_gets_the_same_reply_and_does_not_rank() {
    let mut session = Setup::new(crate::game("four").settings(), Seed::Fresh(1)).session();
    let question = session.current().unwrap().question.clone();
    let replies = ["1", "undo", "1", "undo"].map(|line| {
        session.submit(line, Duration::ZERO);
        reply(session.current().unwrap())
    });
    assert!(replies[0].is_some() && replies[0] == replies[2] && replies[1].is_none());
    let line = way_to_win(&question);
    session.replay(&line);
    assert_eq!(session.unranked(), Some(Unranked::Game(WhyUnranked::Undone)));

    let mut fair = Setup::new(crate::game("four").settings(), Seed::Fresh(1)).session();
    fair.replay(&line);
    assert_eq!(fair.score().map(|it| it.count as usize), Some(line.len()));
}

#[test]
fn friends_take_turns_and_each_has_a_round_of_their_own() {
    let mut session = between_friends("12121");
    assert_eq!(session.current().unwrap().player, 1);
    session.submit("undo", Duration::ZERO);
    assert_eq!(session.current().unwrap().player, 0);
    session.replay(&["3", "2", "3"]);
    let step = session.step(Input::Line("2"), Duration::ZERO);
    assert_eq!(
        Vec::from_iter(step.rounds.iter().map(|it| (it.player, it.is_won()))),
        [(0, false), (1, true)]
    );
    assert_eq!(session.mark(), Mark::Match(vec![0, 1]));
}

#[test]
fn a_full_board_is_a_draw() {
    let mut rng = Rng::new(2);
    let (moves, _) = std::iter::repeat_with(|| quiet_game(42, &mut rng)).flatten().next().unwrap();
    let session = between_friends(&moves);
    assert!(session.played()[0].is_drawn() && session.mark() == Mark::Match(vec![0, 0]));
}

#[test]
fn a_first_hint_says_what_to_look_at_and_a_second_gives_the_move() {
    for (moves, words, best) in [
        ("121212", "You can make four now", Some("1")),
        ("12121", "X is about to make four", Some("1")),
        ("4455", "two threats at once, and O", None),
        ("445", "there X could make two threats", None),
    ] {
        let mut session = between_friends(moves);
        let Event::Hinted(hint) = session.submit("hint", Duration::ZERO) else { panic!() };
        assert!(hint.lines.len() == 1 && hint.lines[0].contains(words), "{moves}: {hint:?}");
        let advised = best_move(&mut session);
        assert!(best.is_none_or(|best| best == advised), "{moves}: {advised}");
    }
}

#[test]
fn the_review_of_a_missed_four_says_so() {
    let told = lessons(&between_friends("12121232"));
    assert_eq!(
        told,
        "Move 4 of X, in column 3, turned a win into a loss. \
         It left O free to make four in column 2. Column 1 would have made four."
    );
}

#[test]
fn the_review_names_a_missed_block_even_in_a_lost_position() {
    let told = lessons(&between_friends("4141474"));
    assert!(told.contains("Move 3 of O") && told.contains("column 4"), "{told}");
}

#[test]
fn what_a_review_claims_of_a_lost_game_is_true() {
    let (mut solver, mut checked) = (Solver::default(), 0);
    for seed in 0..12 {
        let mut game = Vec::new();
        let mut lost = None;
        duel([5, 7], seed, |level, session, line| {
            game.push(line.to_owned());
            session.submit(line, Duration::ZERO);
            lost = session.played().first().filter(|it| level == 7 && !it.is_drawn()).cloned();
        });
        let Some(round) = lost else { continue };
        assert!(matches!(round.moves.last(), Some(Move::Answer(_))));
        let review = round.question.review(&round.moves).unwrap();
        let slip = review.lessons.last().filter(|it| it.contains("turned"));
        let Some(lesson) = slip.and_then(|it| it.strip_prefix("Your move ")) else {
            assert!(matches!(review.verdict, Judgement::Unproved { .. }), "{review:?}");
            continue;
        };
        let at = 2 * (lesson.split(',').next().unwrap().parse::<usize>().unwrap() - 1);
        let better = &lesson.split("Column ").nth(1).unwrap()[..1];
        if at >= 12 {
            let mut after = |column: &str| {
                Position::read(&(join(&game[..at], "") + column)).map(|it| solver.score(it))
            };
            assert!(after(&game[at]).unwrap() > Some(0), "{game:?}: {lesson}");
            assert!(
                after(better).is_err() || after(better).unwrap() <= Some(0),
                "{game:?}: {lesson}"
            );
            checked += 1;
        }
    }
    assert!(checked >= 3, "{checked}");
}
