use brain_games::target::{Target, census};
use brain_games::{Game, Move};

use super::{Play, dealt};

/// Tries every order of every operation, in floats. With `is_whole`, only whole results above zero.
fn can_make(target: f64, numbers: &[f64], is_whole: bool) -> bool {
    let is_made = |it: &f64| (it - target).abs() < 1e-9;
    if (is_whole || numbers.len() == 1) && numbers.iter().any(is_made) {
        return true;
    }
    let pairs = (0..numbers.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    pairs.into_iter().any(|(i, j)| {
        let (a, b) = (numbers[i], numbers[j]);
        let rest =
            numbers.iter().enumerate().filter(|(at, _)| ![i, j].contains(at)).map(|(_, it)| *it);
        let results = [a + b, a - b, b - a, a * b, a / b, b / a].into_iter();
        let mut results =
            results.filter(|it| it.is_finite() && (!is_whole || *it > 0.0 && it.fract() == 0.0));
        results.any(|it| can_make(target, &Vec::from_iter(rest.clone().chain([it])), is_whole))
    })
}

#[test]
fn of_the_1820_sets_of_four_1362_make_24_and_each_level_has_about_a_fifth() {
    let mut levels = [0; 5];
    let from = |least: i64| least..=13;
    for set in from(1).flat_map(|a| {
        from(a).flat_map(move |b| from(b).flat_map(move |c| from(c).map(move |d| [a, b, c, d])))
    }) {
        let puzzle = Target::new(24, set.into()).unwrap();
        assert_eq!(
            puzzle.level_of_four().is_some(),
            can_make(24.0, &set.map(|it| it as f64), false),
            "{set:?}"
        );
        if let Some(level) = puzzle.level_of_four() {
            assert!(
                puzzle.check_answer(&puzzle.solution()).unwrap().correct,
                "{}",
                puzzle.solution()
            );
            levels[level - 1] += 1;
        }
    }
    assert!(
        levels.iter().sum::<i32>() == 1362 && levels.iter().all(|it| (220..330).contains(it)),
        "{levels:?}"
    );
    assert_eq!(
        [[1, 2, 3, 4], [3, 3, 8, 8]].map(|it| Target::new(24, it.into()).unwrap().level_of_four()),
        [Some(1), Some(5)]
    );
}

#[test]
fn the_published_count_of_solvable_tile_games_is_reproduced() {
    assert_eq!(census(), (11_918_700, 10_871_986));
}

#[test]
fn whatever_is_dealt_can_be_solved_and_the_hints_solve_it() {
    for (level, seed) in (1..=10).flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        let question = dealt("target", level, seed);
        let numbers = Vec::from_iter(question.question().split(' ').flat_map(str::parse::<f64>));
        assert!(can_make(numbers[0], &numbers[1..], level > 5), "{question:?}");
        assert_eq!(Play::of(&question).enter(&question.solution()), "won");
        let mut play = Play::of(&question);
        let ends = (0..5).any(|_| {
            assert!(play.enter("hint").contains("can still be made"));
            let step = play.enter("hint");
            play.enter(step.trim_start_matches("Try ").trim_end_matches('.')) == "won"
        });
        assert!(ends, "{question:?}");
    }
}

fn after(puzzle: &Target, inputs: &[&str]) -> Result<Vec<Move>, String> {
    inputs.iter().try_fold(Vec::new(), |moves, input| {
        let made = puzzle.play(&moves, input).map_err(|reason| reason.to_string())?;
        Ok([moves, vec![made]].concat())
    })
}

#[test]
fn sums_are_read_as_people_type_them_and_a_broken_rule_is_named() {
    let (four, six) = (
        Target::new(24, vec![3, 3, 8, 8]).unwrap(),
        Target::new(412, vec![75, 25, 6, 4, 3, 1]).unwrap(),
    );
    let wins = |puzzle, inputs: &[&str]| {
        after(puzzle, inputs).unwrap().pop().unwrap().verdict().map(|it| it.correct)
    };
    for inputs in [
        &["8/(3-8/3)"][..],
        &["8 ÷ (3 − 8 ÷ 3) = 24"],
        &["8/3", "3 - 8/3", "8 / (1/3)"],
        &["3+3", "8/(3-8/3)"],
    ] {
        assert_eq!(wins(&four, inputs), Some(true), "{inputs:?}");
    }
    assert_eq!([wins(&four, &["3 x 8"]), wins(&four, &["3+3+8+8"])], [None, Some(false)]);
    assert_eq!(wins(&six, &["75 + 25 = 100", "100+3", "4*103"]), Some(true));
    for (input, cause) in [
        ("4 * 4", "twice"),
        ("4 + 9", "no tile 9"),
        ("25 / 4", "not a whole number"),
        ("3 - 6", "not above zero"),
        ("75 + 25 = 99", "is 100, not 99"),
        ("4^3", "only the tiles"),
        ("75", "only a tile"),
    ] {
        let refusal = after(&six, &[input]).unwrap_err();
        assert!(refusal.contains(cause), "{input}: {refusal}");
    }
}

#[test]
fn a_near_miss_scores_and_a_hint_says_when_to_undo() {
    let six = Target::new(412, vec![75, 25, 6, 4, 3, 1]).unwrap();
    let points = |inputs: &[&str]| six.view(&after(&six, inputs).unwrap(), "").points;
    let ends = [&["(75+25)*4"][..], &["(75+25)*4+6"], &["(75+25)*4+6+1", "done"], &["(75+25+3)*4"]];
    assert_eq!(ends.map(points), [0, 5, 7, 10].map(Some));
    let lost = after(&six, &["75 / 25", "6 - 4"]).unwrap();
    assert!(six.hint(&lost).unwrap().lines[0].ends_with("Undo 2 steps."));
}

#[test]
fn a_fraction_on_the_table_needs_no_brackets_after_a_stroke() {
    let puzzle = Target::new(24, vec![1, 3, 4, 6]).unwrap();
    let moves = ["3/4", "1 - 3/4"].map(|sum| Move::Step(sum.to_owned()));
    let last = puzzle.play(&moves, "6/1/4").unwrap();
    assert!(matches!(last, Move::Answer(verdict) if verdict.correct));
}

#[test]
fn four_tiles_may_fail_only_because_all_must_be_used() {
    let fails_so = |tiles: &[i64]| Target::new(24, tiles.into()).unwrap().fails_for_a_spare_tile();
    assert!(fails_so(&[4, 6, 97, 890]));
    assert!(!fails_so(&[1, 1, 1, 1]) && !fails_so(&[1, 1, 4, 6]) && !fails_so(&[4, 6, 97]));
}
