//! Finds the equations in a line of prose and checks them exactly, with no code of the games.

use num_rational::Ratio;

type Value = Ratio<i128>;

/// Checks every `a = b = c` in `line`, with `solution` for each `?`, and returns how many
/// equals signs that was.
pub fn check_equations(line: &str, solution: &str) -> usize {
    assert_eq!(holds(line, solution), Some(true), "false (or, if None, unreadable): {line}");
    line.matches('=').count()
}

fn holds(line: &str, solution: &str) -> Option<bool> {
    let mut all = true;
    for chain in chains(line) {
        let chain = chain.replace("?%", &format!("({})%", solution.trim_end_matches('%')));
        let chain = chain.replace('?', &format!("({solution})"));
        let sides: Vec<&str> = chain.split('=').map(str::trim).collect();
        let values = sides.iter().map(|side| match side.split_once(" r ") {
            Some((whole, rest)) => with_remainder(whole, rest, &sides),
            None => value_of(side),
        });
        let values: Vec<Value> = values.collect::<Option<_>>()?;
        all &= values.iter().all(|value| *value == values[0]);
    }
    Some(all)
}

/// `3 r 2` is 3 and 2 parts of the divisor, which another side of the equation has.
fn with_remainder(whole: &str, rest: &str, sides: &[&str]) -> Option<Value> {
    let divisor = value_of(sides.iter().find_map(|side| side.rsplit_once(['÷', '/']))?.1)?;
    let (whole, rest) = (value_of(whole.trim_matches('('))?, value_of(rest.trim_matches(')'))?);
    (rest < divisor).then(|| whole + rest / divisor)
}

/// The stretches of arithmetic in `line` that have an equals sign.
pub fn chains(line: &str) -> Vec<String> {
    let line = line.to_lowercase().replace("half of ", "1/2 of ");
    let chars: Vec<char> = format!("   {line}   ").chars().collect();
    let ends_operand = |c: char| c.is_ascii_digit() || "%)?²³".contains(c);
    let starts_operand = |c: char| c.is_ascii_digit() || "(?".contains(c);
    let joins = |at: usize, word: &str| {
        let end = at + word.len();
        chars[at..].iter().copied().take(word.len()).eq(word.chars())
            && ends_operand(chars[at - 1])
            && chars.get(end).is_some_and(|&c| starts_operand(c))
    };
    let is_arithmetic = |at: usize| match chars[at] {
        '.' => chars[at + 1].is_ascii_digit(),
        // After a word or a number it ends a question.
        '?' => " (/".contains(chars[at - 1]),
        'o' => joins(at - 1, " of "),
        'f' => joins(at - 2, " of "),
        'r' => joins(at - 1, " r "),
        c => c.is_ascii_digit() || " +-−*×/÷()=%²³^".contains(c),
    };
    let kept = (3..chars.len() - 3).map(|at| if is_arithmetic(at) { chars[at] } else { '\n' });
    let kept = String::from_iter(kept);
    kept.lines().filter(|part| part.contains('=')).map(without_prose_brackets).collect()
}

fn without_prose_brackets(chain: &str) -> String {
    let mut chain = chain.trim().trim_start_matches(')').trim_end_matches('(').trim();
    let unclosed = |text: &str| text.matches('(').count().cmp(&text.matches(')').count());
    let first = chain.split('=').next().unwrap_or(chain);
    if unclosed(first).is_gt() {
        chain = chain.split_once('(').map_or(chain, |(_, inside)| inside);
    }
    if unclosed(chain).is_lt() {
        chain = chain.rsplit_once(')').map_or(chain, |(inside, _)| inside);
    }
    chain.to_owned()
}

/// The exact value of an expression. A `/` with no spaces is a fraction's bar.
pub fn value_of(text: &str) -> Option<Value> {
    let text = text.trim().replace('−', "-").replace('×', "*").replace(" / ", " ÷ ");
    let ranks: [&[&str]; 6] = [&["+", "-"], &["*", "÷"], &["of"], &[" "], &["/"], &["^"]];
    for (rank, signs) in ranks.into_iter().enumerate() {
        // A leading minus covers a whole mixed number or power.
        if let (3, Some(rest)) = (rank, text.strip_prefix('-')) {
            return Some(-value_of(rest)?);
        }
        let Some((left, sign, right)) = split_at_last(&text, signs) else { continue };
        let (a, b) = (value_of(left)?, value_of(right)?);
        return match sign {
            "+" => Some(a + b),
            " " => (a.is_integer() && right.contains('/')).then(|| a + b),
            "-" => Some(a - b),
            "*" | "of" => Some(a * b),
            "^" => Some(a.pow(b.to_integer().try_into().ok()?)),
            _ => (b != Value::ZERO).then(|| a / b),
        };
    }
    let (last_at, last) = text.char_indices().last()?;
    let before = &text[..last_at];
    match last {
        '%' => Some(value_of(before)? / 100),
        '²' => Some(value_of(before)?.pow(2)),
        '³' => Some(value_of(before)?.pow(3)),
        ')' => value_of(before.strip_prefix('(')?),
        _ => {
            let (whole, places) = text.split_once('.').unwrap_or((&text, ""));
            let digits = format!("{whole}{places}").parse().ok()?;
            Some(Value::new(digits, 10_i128.pow(places.len() as u32)))
        }
    }
}

/// Splits at the last of `signs` that follows an operand, outside all brackets.
fn split_at_last<'a>(text: &'a str, signs: &[&'a str]) -> Option<(&'a str, &'a str, &'a str)> {
    let mut depth = 0;
    text.char_indices().rev().find_map(|(at, c)| {
        depth += i32::from(c == ')') - i32::from(c == '(');
        let (left, rest) = text.split_at(at);
        let sign = signs.iter().find(|&sign| rest.starts_with(sign))?;
        let follows = left.trim_end().ends_with(|c: char| c.is_numeric() || ")%".contains(c));
        (depth == 0 && follows).then(|| (left, *sign, &rest[sign.len()..]))
    })
}

#[test]
fn the_checker_tells_true_equations_from_false_ones() {
    for (start, right, wrong) in [
        ("So 0.1 + 0.2 =", "0.3", "0.03"),
        ("3/4 ÷ 2/3 = 3/4 × 3/2 =", "1 1/8", "1/8"),
        ("1 1/2 − 3/4 =", "3/4", "1/4"),
        ("−1 1/2 × 2 =", "-3", "-1"),
        ("A tenth of it: 10% of 70 =", "7", "700"),
        ("Half of 80 =", "40", "80"),
        ("47 × 53 = 50² − 3² =", "2491", "2209"),
        ("17 ÷ 5 =", "3 r 2", "3 r 1"),
        ("What makes 12? 3 × ? =", "45", "12"),
        ("?% of 80 =", "12", "15"),
        ("30/8 =", "?/4", "?/8"),
    ] {
        assert_eq!(holds(&format!("{start} {right}."), "15"), Some(true), "{start}");
        assert_eq!(holds(&format!("{start} {wrong}."), "15"), Some(false), "{start}");
    }
    assert_eq!(holds("Double it (2 × 4 = 8) first.", ""), Some(true));
    assert_eq!(holds("The step = 3.", ""), None);
}
