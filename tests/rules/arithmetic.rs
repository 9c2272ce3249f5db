//! Schoolbook arithmetic that shares no code with the games, to check them against.

#[path = "fraction_arithmetic.rs"]
mod fractions;

/// The value of an expression in keyboard or schoolbook signs. Divisions must be exact.
pub fn evaluate(text: &str) -> i128 {
    let text = text.replace('−', "-").replace('×', "*").replace('÷', "/").replace(' ', "");
    for signs in [['+', '-'], ['*', '/']] {
        let mut depth = 0;
        for (at, c) in text.char_indices().rev() {
            depth += i32::from(c == ')') - i32::from(c == '(');
            let follows_operand = text[..at].ends_with(|c: char| c == ')' || c.is_ascii_digit());
            if depth == 0 && signs.contains(&c) && follows_operand {
                let (a, b) = (evaluate(&text[..at]), evaluate(&text[at + 1..]));
                assert!(c != '/' || a % b == 0, "{text} is not exact");
                return match c {
                    '+' => a + b,
                    '-' => a - b,
                    '*' => a * b,
                    _ => a / b,
                };
            }
        }
    }
    match (text.strip_prefix('-'), text.strip_prefix('(')) {
        (Some(rest), _) => -evaluate(rest),
        (_, Some(rest)) => evaluate(rest.strip_suffix(')').expect("a closing bracket")),
        _ => text.parse().unwrap_or_else(|_| panic!("'{text}' is no number")),
    }
}

/// The answer to a quiz question, found the slow and obvious way.
pub fn solve(game: &str, question: &str) -> String {
    let yes_no = |yes| if yes { "yes" } else { "no" }.to_owned();
    match game {
        "calc" => evaluate(question).to_string(),
        "even" => yes_no(evaluate(question) % 2 == 0),
        "prime" => {
            let number = evaluate(question);
            yes_no((1..=number).filter(|divisor| number % divisor == 0).count() == 2)
        }
        "fractions" => fractions::solve(question),
        "gcd" => {
            let numbers: Vec<i128> = question.split(' ').map(evaluate).collect();
            let common =
                (1..=numbers[0]).filter(|divisor| numbers.iter().all(|n| n % divisor == 0));
            common.max().expect("1 divides both").to_string()
        }
        "progression" => {
            let terms: Vec<&str> = question.split(',').collect();
            assert_eq!(terms.len(), 10);
            let gap = terms.iter().position(|&term| term == "..").expect("a gap");
            let from = if gap < 5 { 7 } else { 0 };
            let step = evaluate(terms[from + 1]) - evaluate(terms[from]);
            let term = |place: usize| evaluate(terms[from]) + step * (place as i128 - from as i128);
            assert!((0..10).all(|place| place == gap || evaluate(terms[place]) == term(place)));
            term(gap).to_string()
        }
        "balance" => {
            let mut digits = question.as_bytes().to_vec();
            let last = digits.len() - 1;
            digits.sort_unstable();
            while digits[last] - digits[0] > 1 {
                digits[0] += 1;
                digits[last] -= 1;
                digits.sort_unstable();
            }
            digits.into_iter().map(char::from).collect()
        }
        "decimals" | "percent" => crate::decimals_and_percent::solve(question),
        "school" => crate::school::oracle::solve(question),
        "sequence" => crate::sequence_solver::solve(question),
        _ => panic!("add an independent solver for {game}"),
    }
}
