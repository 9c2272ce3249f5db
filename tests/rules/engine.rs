use std::time::Duration;

use brain_games::engine::{Deck, Event, Input, Limits, Mark, Marking, Outcome, Session, Terms};
use brain_games::{CATALOGUE, Command, Entry};

use crate::boards::support::way_to_win;
use crate::game;

const AT_ONCE: Duration = Duration::ZERO;

fn start(game: Entry, limits: Limits) -> Session {
    Session::new(Deck::new([game.settings()], 1), limits)
}

fn win_round(session: &mut Session, elapsed: Duration) -> Event {
    let lines = way_to_win(&session.current().expect("an open round").question);
    let mut events = Vec::from_iter(lines.iter().map(|line| session.submit(line, elapsed)));
    events.pop().expect("a line")
}

/// Makes one wrong answer, in whatever form the game takes.
fn miss(session: &mut Session) -> Event {
    let question = session.current().expect("an open round").question.clone();
    if question.max_attempts() == 1 && question.description().commands.contains(&Command::GiveUp) {
        return session.submit("give up", AT_ONCE);
    }
    // These end only after many moves, so the same few are made until they do.
    let moves: &[&str] = match question.description().name {
        "nback" => &["no"],
        "four" => &["1", "7", "2", "1", "7", "6"],
        _ => &[],
    };
    for input in moves.iter().cycle() {
        if let finished @ Event::Finished(_) = session.submit(input, AT_ONCE) {
            return finished;
        }
    }
    let equations = (10..99).map(|number| format!("{number}*1*0=0"));
    let inputs = (1..5000)
        .map(|number| number.to_string())
        .chain(["yes", "no", "left", "right", "a1 a1"].map(String::from))
        .chain(equations);
    let wrong =
        inputs.filter(|input| question.check_answer(input).is_ok_and(|verdict| !verdict.correct));
    let mut events = wrong.map(|input| session.submit(&input, AT_ONCE));
    events.find(|event| !matches!(event, Event::Refused(_))).expect("a wrong answer")
}

fn hot_seat(players: usize) -> Limits {
    let mut limits = Limits::forgiving(Some(3));
    limits.players = players;
    limits
}

#[test]
fn three_won_rounds_win_any_game() {
    for &game in CATALOGUE {
        let mut session = start(game, Limits::default());
        for _ in 0..3 {
            assert_eq!(session.outcome(), None);
            win_round(&mut session, AT_ONCE);
        }
        assert_eq!(session.outcome(), Some(Outcome::Won), "{game:?}");
    }
}

#[test]
fn running_out_of_attempts_loses_any_game() {
    for &game in CATALOGUE {
        let mut session = start(game, Limits::default());
        for _ in 1..session.current().unwrap().attempts_left() {
            assert!(matches!(miss(&mut session), Event::Missed(verdict) if verdict.clue.is_some()));
        }
        assert!(matches!(miss(&mut session), Event::Finished(round) if !round.is_won()));
        assert_eq!(session.outcome(), Some(Outcome::Lost), "{game:?}");
    }
}

#[test]
fn commands_cost_nothing_even_where_any_word_means_no() {
    let mut session = start(game("even"), Limits::default());
    assert_eq!(session.submit(" H ", AT_ONCE), Event::History);
    assert_eq!(session.submit("help", AT_ONCE), Event::Help);
    assert_eq!(session.submit("Quit", AT_ONCE), Event::Stopped);
    assert_eq!(session.outcome(), Some(Outcome::Quit));
    assert!(session.played().is_empty() && session.unanswered().unwrap().moves.is_empty());
}

#[test]
fn a_seed_deals_the_same_whatever_is_answered() {
    for &game in CATALOGUE {
        let [mut winner, mut loser] = [(); 2].map(|()| start(game, Limits::forgiving(Some(12))));
        while let Some(round) = winner.current() {
            assert_eq!(round.question, loser.current().unwrap().question);
            win_round(&mut winner, AT_ONCE);
            while !matches!(miss(&mut loser), Event::Finished(_)) {}
        }
        assert_eq!(loser.outcome(), Some(Outcome::Completed));
    }
}

#[test]
fn a_right_answer_after_the_deadline_does_not_count() {
    let mut limits = Limits::default();
    limits.time = Some(Duration::from_secs(10));
    let mut session = start(game("calc"), limits);
    win_round(&mut session, Duration::from_secs(4));
    win_round(&mut session, Duration::from_secs(9));
    assert_eq!(win_round(&mut session, Duration::from_secs(10)), Event::Stopped);
    assert_eq!(session.outcome(), Some(Outcome::TimeUp));
    assert_eq!(Vec::from_iter(session.played().iter().map(|round| round.time.as_secs())), [4, 5]);
}

#[test]
fn a_repeated_guess_is_refused_however_it_is_spelled() {
    let mut session = start(game("mastermind"), Limits::default());
    assert!(matches!(session.submit("rrrg", AT_ONCE), Event::Missed(_)));
    assert!(matches!(session.submit("1 1 1 2", AT_ONCE), Event::Refused(_)));
    assert_eq!(session.current().unwrap().attempts_left(), 11);
}

#[test]
fn a_number_hint_costs_a_guess_but_never_the_last_and_is_fair_play() {
    let mut session = start(game("guess"), Limits::default());
    for _ in 0..2 {
        assert!(matches!(session.submit("hint", AT_ONCE), Event::Hinted(_)));
    }
    assert!(matches!(session.submit("hint", AT_ONCE), Event::Refused(_)));
    let Event::Finished(round) = win_round(&mut session, AT_ONCE) else { panic!("not finished") };
    assert!(round.is_won() && round.attempts() == 3 && !round.is_assisted());
}

#[test]
fn a_cheat_or_a_free_hint_marks_only_its_own_round_as_assisted() {
    for (name, command) in [("mastermind", "c"), ("gcd", "hint")] {
        let mut session = start(game(name), Limits::default());
        session.submit(command, AT_ONCE);
        win_round(&mut session, AT_ONCE);
        win_round(&mut session, AT_ONCE);
        let rounds = session.played().iter().map(|round| (round.is_assisted(), round.attempts()));
        assert_eq!(Vec::from_iter(rounds), [(true, 1), (false, 1)]);
    }
}

#[test]
fn in_a_quiz_each_player_gets_the_same_number_of_questions() {
    let mut session = start(game("calc"), hot_seat(3));
    while session.current().is_some() {
        miss(&mut session);
    }
    let turns = session.played().iter().map(|round| round.player);
    assert_eq!(Vec::from_iter(turns), [0, 1, 2, 0, 1, 2, 0, 1, 2]);
}

#[test]
fn players_alternate_guesses_at_a_secret_and_take_turns_to_open() {
    let mut session = start(game("mastermind"), hot_seat(2));
    while session.current().is_some() {
        miss(&mut session);
        win_round(&mut session, AT_ONCE);
    }
    assert_eq!(Vec::from_iter(session.played().iter().map(|round| round.player)), [1, 0, 1]);
}

#[test]
fn a_sum_that_stays_is_one_miss_and_scores_once_it_is_right() {
    let mut terms = Terms::new("sprint", Limits::forgiving(None));
    (terms.marking, terms.stays_until_right) = (Marking::Points, true);
    let mut session = Session::on(terms, Deck::new([game("calc").settings()], 1));
    let first = session.current().unwrap().question.clone();
    let mut step = |input: &str| session.step(Input::Line(input), AT_ONCE);

    let steps = ["99999", "99999", "88888", &first.solution()].map(&mut step);
    assert_eq!(steps.each_ref().map(|step| step.rounds.len()), [1, 0, 0, 0]);
    assert!(steps[..3].iter().all(|step| matches!(step.show[0], Event::Missed(_))));
    assert_eq!(steps[3].show, [Event::Corrected, Event::Asked]);
    assert_eq!((session.mark(), session.missed().count()), (Mark::Points(1), 1));
    assert_ne!(session.current().unwrap().question, first);
}
