//! What the answers say of a fact, and what is dealt for it.

use std::time::Duration;

use brain_games::engine::Dealer;
use brain_games::training::facts::{Fact, Knowledge, Recall, Standing};

use super::{TABLES, all_facts, fact_of, play, tutor};

fn answer(day: i64, correct: bool, seconds: u64) -> Recall {
    Recall { day, correct, time: Duration::from_secs(seconds) }
}

fn first_run(tables: &[i64], rounds: u32, knows: impl Fn(Fact) -> bool) -> Vec<Fact> {
    let tutor = tutor(tables, Knowledge::default(), 0, 1);
    play(tutor, rounds, |fact| answer(0, knows(fact), 2)).iter().map(fact_of).collect()
}

fn turns(asked: &[Fact], fact: &Fact) -> usize {
    asked.iter().filter(|it| *it == fact).count()
}

#[test]
fn a_product_is_one_fact_either_way_round() {
    assert_eq!(Fact::asked_by("8 * 7"), Some(Fact::new(7, 8)));
    assert_eq!(Fact::asked_by("8 * 7 * 2"), None);
    assert_eq!((all_facts().len(), Fact::of_tables(&[7, 8]).len()), (66, 21));
}

#[test]
fn a_fact_is_known_only_if_it_is_quick_has_outlasted_its_miss_and_has_not_faded() {
    let fact = Fact::new(7, 8);
    let (quick, slow, miss) = (answer(0, true, 2), answer(0, true, 7), answer(0, false, 2));
    for (answers, today, standing) in [
        (vec![], 0, Standing::NotAsked),
        (vec![quick], 0, Standing::Known),
        (vec![quick], -5, Standing::Known),
        (vec![quick], 365, Standing::Shaky),
        (vec![quick, slow], 0, Standing::Slow),
        (vec![quick, miss], 0, Standing::Shaky),
        (vec![miss, quick], 1, Standing::Shaky),
        (vec![miss, answer(1, true, 2)], 1, Standing::Known),
    ] {
        let knowledge = Knowledge::new([(fact, answers.clone())]);
        assert_eq!(knowledge.standing(fact, today), standing, "{answers:?} on day {today}");
    }
}

#[test]
fn a_miss_is_next_up_before_new_facts_of_which_the_easier_come_first() {
    let [known, missed, hard, easy] = [3, 6, 8, 10].map(|row| Fact::new(7, row));
    let knowledge =
        Knowledge::new([(known, vec![answer(0, true, 2)]), (missed, vec![answer(0, false, 2)])]);
    assert_eq!(knowledge.next_up(&[known, hard, easy, missed], 1), [missed, easy, hard]);
}

#[test]
fn any_tables_are_dealt_without_end_and_outside_the_rating() {
    for tables in [vec![1], vec![100], vec![7, 13], Vec::from_iter(1..=100)] {
        for correct in [true, false] {
            let tutor = tutor(&tables, Knowledge::default(), 0, 1);
            let played = play(tutor, 50, |_| answer(0, correct, 2));
            let facts = Fact::of_tables(&tables);
            assert_eq!(played.len(), 50);
            for round in &played {
                let settings = round.question.settings();
                assert!(facts.contains(&fact_of(round)));
                assert!(settings.flags().starts_with("--tables") && !settings.is_standard());
            }
        }
    }
}

#[test]
fn tables_that_calc_refuses_deal_nothing() {
    for tables in [&[][..], &[0], &[7, 101]] {
        assert!(tutor(tables, Knowledge::default(), 0, 1).deal(&[]).is_none());
    }
}

#[test]
fn no_fact_comes_more_than_twice_or_twice_running() {
    for tables in [&[7][..], &TABLES] {
        for limit in [0, 30, 60, 144] {
            let asked = first_run(tables, 22, |fact| fact.factors().0 * fact.factors().1 <= limit);
            assert!(asked.iter().all(|fact| turns(&asked, fact) <= 2), "{asked:?}");
            assert!(asked.windows(2).all(|pair| pair[0] != pair[1]), "{asked:?}");
        }
    }
}

#[test]
fn what_is_not_known_is_found_and_gone_over_in_the_first_run() {
    let known = Fact::of_tables(&[2, 3, 4, 5, 10]);
    let asked = first_run(&TABLES, 20, |fact| known.contains(&fact));
    assert!(asked[..10].iter().all(|fact| known.contains(fact)), "{asked:?}");
    assert!(asked.iter().any(|fact| !known.contains(fact) && turns(&asked, fact) == 2));
}
