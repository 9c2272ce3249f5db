//! Fills a sequence's gap by trying every whole number, with none of the game's code.

fn steps(terms: &[i64]) -> Vec<i64> {
    terms.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn is_flat(terms: &[i64]) -> bool {
    terms.iter().all(|&term| term == terms[0])
}

fn is_geometric(terms: &[i64]) -> bool {
    !terms.contains(&0) && terms.windows(3).all(|run| run[0] * run[2] == run[1] * run[1])
}

fn is_prime(number: i64) -> bool {
    number > 1 && (2..number).all(|divisor| number % divisor != 0)
}

fn are_primes_in_order(terms: &[i64]) -> bool {
    let (first, last) = (terms[0], terms[terms.len() - 1]);
    let all = || (first.min(last)..=first.max(last)).filter(|&number| is_prime(number));
    let given = || terms.iter().copied();
    given().all(is_prime) && (all().eq(given()) || all().rev().eq(given()))
}

/// Whether a rule holds that takes fewer terms to fix than are shown.
fn follows_a_rule(terms: &[i64]) -> bool {
    let first = steps(terms);
    let second = steps(&first);
    let rules = [
        (2, is_flat(&first)),
        (2, is_geometric(terms)),
        (2, are_primes_in_order(terms)),
        (2, terms.windows(3).all(|run| run[0] + run[1] == run[2])),
        (3, is_flat(&second)),
        (3, is_geometric(&first)),
        (3, first.windows(3).all(|run| run[0] == run[2])),
        (4, is_flat(&steps(&second))),
        (4, terms.windows(5).all(|run| run[2] - run[0] == run[4] - run[2])),
    ];
    rules.iter().any(|&(fixed_by, holds)| holds && terms.len() - 1 > fixed_by)
}

/// The only number up to 2,000 either side of zero that makes the row follow a rule.
pub fn solve(question: &str) -> String {
    let gap = question.split(", ").position(|term| term == "?").expect("a gap");
    let read = |term: &str| term.replace('?', "0").parse().expect("a whole number");
    let mut terms: Vec<i64> = question.split(", ").map(read).collect();
    let answers = Vec::from_iter((-2000..=2000).filter(|&value| {
        terms[gap] = value;
        follows_a_rule(&terms)
    }));
    assert_eq!(answers.len(), 1, "{question}: {answers:?}");
    answers[0].to_string()
}
