use std::time::Duration;

use brain_games::engine::{Event, Limits, Session};
use brain_games::modes::{Attempt, Ladder, fun};
use brain_games::{CATALOGUE, Genre, Par, Rng};

use crate::game;

fn won(level: usize, seconds: u64) -> Attempt {
    let time = Duration::from_secs(seconds);
    Attempt {
        level,
        rounds: 3,
        wins: 3,
        draws: 0,
        is_helped: false,
        time,
        moves: 3,
        is_daily: false,
    }
}

fn lost(level: usize) -> Attempt {
    Attempt { rounds: 1, wins: 0, ..won(level, 1) }
}

fn after(attempts: &[Attempt]) -> (usize, usize) {
    let ladder = Ladder::of(game("calc"), attempts.iter().copied());
    (ladder.marks.cleared, ladder.rung(|| 5))
}

#[test]
fn a_win_goes_up_and_two_losses_in_a_row_go_down() {
    let (helped, drawn) =
        (Attempt { is_helped: true, ..won(6, 1) }, Attempt { draws: 1, ..lost(6) });
    let (short, daily) =
        (Attempt { rounds: 2, wins: 2, ..won(6, 1) }, Attempt { is_daily: true, ..lost(6) });
    for (attempts, cleared_and_rung) in [
        (&[][..], (0, 5)),
        (&[won(1, 99)], (1, 2)),
        (&[won(7, 99), won(2, 99)], (7, 8)),
        (&[won(10, 99)], (10, 10)),
        (&[won(5, 99), lost(6)], (5, 6)),
        (&[won(5, 99), lost(6), lost(6)], (5, 5)),
        (&[won(5, 99), lost(6), lost(6), lost(5)], (5, 5)),
        (&[won(5, 99), lost(6), helped, lost(6)], (5, 6)),
        (&[won(5, 99), lost(6), drawn, short, daily, daily], (5, 6)),
        (&[won(5, 99), lost(9), lost(9)], (5, 6)),
        (&[lost(10), lost(10)], (0, 5)),
        (&[lost(1); 4], (0, 1)),
    ] {
        assert_eq!(after(attempts), cleared_and_rung);
    }
}

#[test]
fn a_star_takes_the_par_and_is_never_lost() {
    let stars = |attempts: &[Attempt]| {
        Ladder::of(game("calc"), attempts.iter().copied()).marks.star_count()
    };
    assert_eq!(
        [stars(&[won(6, 24)]), stars(&[won(6, 25)]), stars(&[won(6, 1), won(6, 99), lost(6)])],
        [1, 0, 1]
    );
    assert_eq!(stars(&[Attempt { rounds: 6, wins: 6, ..won(6, 48) }]), 1);
}

#[test]
fn every_level_has_a_par_unless_its_game_sets_the_pace() {
    for game in CATALOGUE.iter().map(|game| game.description()).filter(|game| game.name != "nback")
    {
        let Some(Par::Seconds(pars) | Par::Moves(pars)) = game.par else { panic!("{}", game.name) };
        assert_eq!(pars.len(), game.levels.len(), "{}", game.name);
    }
}

#[test]
fn a_sitting_for_fun_is_varied_and_comes_round_to_every_short_game() {
    let mut last_played = std::collections::HashMap::new();
    for day in 0..14 {
        let plan = fun::plan(5, |game| last_played.get(game.name()).copied());
        let genres = Vec::from_iter(plan.iter().map(|game| game.description().genre));
        assert_eq!(genres[..4], [Genre::Numbers, Genre::Memory, Genre::Numbers, Genre::Attention]);
        assert!(plan.len() == 5 && plan[0] != plan[2] && plan[4].description().rounds == 1);
        last_played.extend(plan.iter().map(|game| (game.name(), day)));
    }
    assert!(
        ["calc", "sequence", "path", "arrows", "queens", "four"]
            .iter()
            .all(|it| last_played.contains_key(it))
    );
    assert_eq!([1, 10].map(|minutes| fun::plan(minutes, |_| None).len()), [2, 10]);
    assert_eq!([fun::level(game("sudoku"), 8), fun::level(game("calc"), 8)], [4, 8]);
}

#[test]
fn a_first_guess_never_gives_the_number_away_and_the_best_play_always_wins() {
    for seed in 0..60 {
        let question = game("guess").settings().deal(&mut Rng::new(seed));
        let mut session = Session::new(vec![question.clone()].into_iter(), Limits::default());
        let mut left = Vec::from_iter(1..=10);
        while let Event::Missed(_) =
            session.submit(&left[(left.len() - 1) / 2].to_string(), Duration::ZERO)
        {
            let round = session.current().unwrap();
            let brain_games::blocks::Block::NumberLine(line) =
                &question.board(&round.moves).unwrap().aids[0]
            else {
                panic!()
            };
            left = line.open.clone().collect();
            assert!(left.len() > 1 || round.attempts() > 1, "{left:?}");
        }
        assert!(session.played()[0].is_won());
    }
}

#[test]
fn a_secret_can_be_given_up_and_that_is_no_guess() {
    for (name, guess) in
        [("guess", "1"), ("mastermind", "rrrg"), ("bulls", "123"), ("equation", "10+10=20")]
    {
        let question =
            game(name).levels().find(|it| it.deal(&mut Rng::new(5)).check_answer(guess).is_ok());
        let question = question.unwrap().deal(&mut Rng::new(5));
        for guesses in [&[][..], &[guess]] {
            let mut session = Session::new(vec![question.clone()].into_iter(), Limits::default());
            session.replay(guesses);
            let Event::Finished(round) = session.submit("give up", Duration::ZERO) else {
                panic!("{name}")
            };
            assert_eq!((round.is_won(), round.attempts() as usize), (false, guesses.len()));
            assert_eq!(question.board(&round.moves).unwrap().rows.len(), guesses.len());
            assert_eq!(question.review(&round.moves).map_or(0, |it| it.steps.len()), guesses.len());
        }
    }
}
