use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use brain_games::blocks::Judgement;
use brain_games::engine::{Event, Outcome, Session};
use brain_games::{Question, Rng};

use super::support::{alone, best_move};

fn dealt(level: usize, seed: u64) -> Question {
    crate::game("slide").levels().nth(level - 1).expect("a level").deal(&mut Rng::new(seed))
}

fn tiles(session: &Session) -> Vec<u8> {
    let round = session.current().expect("an open round");
    let board = round.question.board(&round.moves).expect("a board");
    board
        .grid()
        .expect("a grid")
        .squares
        .iter()
        .map(|it| it.cell.text.parse().unwrap_or(0))
        .collect()
}

fn neighbours(tiles: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let (side, gap) = (tiles.len().isqrt(), tiles.iter().position(|&it| it == 0).expect("a gap"));
    let beside =
        move |at: &usize| (at / side).abs_diff(gap / side) + (at % side).abs_diff(gap % side) == 1;
    (0..tiles.len()).filter(beside).map(move |at| {
        let mut next = tiles.to_vec();
        next.swap(at, gap);
        next
    })
}

/// How far each board is from `start`, up to the `most`, by a breadth-first search.
fn distances(start: Vec<u8>, most: usize) -> HashMap<Vec<u8>, usize> {
    let (mut all, mut queue) = (HashMap::from([(start.clone(), 0)]), VecDeque::from([(start, 0)]));
    while let Some((board, distance)) = queue.pop_front().filter(|it| it.1 < most) {
        for next in neighbours(&board) {
            all.entry(next.clone())
                .or_insert_with(|| (queue.push_back((next, distance + 1)), distance + 1).1);
        }
    }
    all
}

fn wander(session: &mut Session, moves: usize, rng: &mut Rng) {
    for _ in 0..moves {
        session.submit(rng.pick::<&str>(&["up", "down", "left", "right"]), Duration::ZERO);
    }
}

#[test]
fn par_and_the_hints_are_the_true_shortest_on_the_small_board() {
    let all = distances(vec![1, 2, 3, 4, 5, 6, 7, 8, 0], usize::MAX);
    assert_eq!((all.len(), all.values().max()), (181_440, Some(&31)));
    for (level, par) in (1..).zip([4, 7, 10, 14, 19]) {
        for seed in 0..10 {
            let (question, rng) = (dealt(level, seed), &mut Rng::new(seed));
            let mut session = alone(&question);
            assert_eq!((all[&tiles(&session)], question.solution().split(' ').count()), (par, par));
            wander(&mut session, if level == 5 { 200 } else { 0 }, rng);
            for left in (1..=all[&tiles(&session)]).rev() {
                assert_eq!(all[&tiles(&session)], left);
                let best = best_move(&mut session);
                session.submit(&best, Duration::ZERO);
            }
            assert_eq!(session.outcome(), Some(Outcome::Won));
        }
    }
}

#[test]
fn par_is_the_true_shortest_on_the_large_board() {
    let near_the_end = distances((1..16).chain([0]).collect(), 14);
    for (level, par, seed) in [(6, 22, 1), (6, 22, 2), (7, 25, 3), (8, 28, 4)] {
        let near_the_start = distances(tiles(&alone(&dealt(level, seed))), par - 14);
        let through =
            near_the_start.iter().filter_map(|(it, far)| Some(far + near_the_end.get(it)?));
        assert_eq!(through.min(), Some(par));
    }
}

#[test]
fn far_from_solved_a_hint_says_so_and_following_the_hints_still_ends() {
    let mut session = alone(&dealt(10, 1));
    wander(&mut session, 2000, &mut Rng::new(1));
    let Event::Hinted(hint) = session.submit("hint", Duration::ZERO) else { panic!() };
    assert!(hint.lines[0].contains("It is too far"), "{hint:?}");
    for _ in 0..100 {
        if session.current().is_some() {
            let best = best_move(&mut session);
            session.submit(&best, Duration::ZERO);
        }
    }
    assert_eq!(session.outcome(), Some(Outcome::Won));
}

#[test]
fn a_tile_that_cannot_move_is_refused_with_those_that_can() {
    let mut session = alone(&dealt(3, 1));
    let before = tiles(&session);
    for line in ["9", "0", "x", "up up up"] {
        let Event::Refused(why) = session.submit(line, Duration::ZERO) else { panic!("{line}") };
        assert!(
            why.to_string().starts_with("Only a tile beside the gap") && tiles(&session) == before
        );
    }
}

#[test]
fn the_review_sets_the_moves_beside_par_and_finds_the_detour() {
    let question = dealt(3, 1);
    let solution = question.solution();
    let way = Vec::from_iter(solution.split(' '));
    // The third and the second move are taken back, and made again.
    let detour = [&way[..3], &[way[2], way[1]], &way[1..]].concat();
    let mut session = alone(&question);
    session.replay(&detour);
    let review = question.review(&session.played()[0].moves).unwrap();
    assert_eq!(review.verdict, Judgement::BesidePar { moves: 14, par: 10, is_solved: true });
    let told = "Moves 4 to 5 cost the most: 4 moves. Before, 7 moves would have solved it";
    assert!(review.lessons[0].starts_with(told), "{review:?}");
}
