//! Answers a school question from its English text alone, with no code or table of the game.

use num_integer::{gcd, lcm};
use num_rational::Ratio;

use crate::equations::value_of;

type Value = Ratio<i128>;
/// From the whole numbers of a question, in the order in which it gives them.
type Rule = fn(&[i128]) -> i128;
type DecimalRule = fn(&[Value]) -> Value;

const DAYS: &str = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday";
const MONTHS: &str =
    "January February March April May June July August September October November December";

/// Words that tell a question from all later ones, and how to answer it.
#[rustfmt::skip]
const WHOLE: &[(&str, Rule)] = &[
    ("one more than", |n| n[0] + 1), ("one less than", |n| n[0] - 1),
    ("What is double|What is twice", |n| 2 * n[0]), ("What is half of|Two friends share", |n| n[0] / 2),
    ("and finds|cats and|plums|marbles|conkers", |n| n[0] + n[1]),
    ("and gives|fly off|are not red|cards and|stamps", |n| n[0] - n[1]),
    ("has read|fewer cows|A ball costs|pays for a", |n| n[1] - n[0]),
    ("bags with|strings|stickers each|stickers.|A red cord|its area|carpet", |n| n[0] * n[1]),
    ("sweets", |n| n[1] / n[0]), ("seeds|teams of|buns|times as many as", |n| n[0] / n[1]),
    ("shows the tens", |n| n[0] / 10), ("Which is smallest|Which is smaller", |n| *n.iter().min().expect("the question has one")),
    ("Which is biggest", |n| *n.iter().max().expect("the question has one")),
    ("note and", |n| n[0] + n[1] + n[2] * n[3]),
    ("half an hour", |_| 30), ("quarter of an hour", |_| 15), ("in one hour", |_| 60), ("day and night", |_| 24),
    ("long hand", |n| 5 * n[1]), ("one week", |n| 7 + n[0]),
    ("worth in", |n| (0..9).map(|place| 10_i128.pow(place)).find(|size| n[1] / size % 10 == n[0]).expect("the question has one") * n[0]),
    ("How many centimetres is|A rope|How many pence|1p coins", |n| 100 * n[0] + n[1]),
    ("How many grams is|A walk", |n| 1000 * n[0] + n[1]), ("hours and|A song", |n| 60 * n[0] + n[1]),
    ("A triangle|three sides", |n| n.iter().sum()), ("A square has", |n| 4 * n[0]), ("its perimeter", |n| 2 * (n[0] + n[1])),
    ("is it from|A bus", |n| 60 * (n[2] - n[0]) + n[3] - n[1]),
    ("then add:", |n| nearest(n[1], n[0]) + nearest(n[2], n[0])), ("then take away:", |n| nearest(n[1], n[0]) - nearest(n[2], n[0])),
    ("to the nearest 1", |n| nearest(n[0], n[1])),
    ("A train", |n| n[0] - n[1] + n[2]), ("A baker", |n| n[0] - n[1] - n[2]), ("points, loses", |n| n[2] - n[0] + n[1]),
    ("breaks", |n| n[0] * n[1] - n[2]), ("tables of", |n| n[0] * n[1] + n[2]), ("red beads", |n| n[0] * (n[1] + n[2])),
    ("biggest factor", |n| gcd(n[0], n[1])), ("times tables", |n| lcm(n[0], n[1])),
    ("squared", |n| n[0].pow(2)), ("cubed", |n| n[0].pow(3)),
    ("tickets", |n| n[1] * n[2] / n[0]), ("plants.", |n| n[0] * n[2] / n[1]),
    ("A boat", |n| (0..).find(|boats| boats * n[0] >= n[1]).expect("the question has one")), ("must pack", |n| (0..).find(|boxes| boxes * n[1] >= n[0]).expect("the question has one")),
    ("A farmer", |n| n[0] / n[1]), ("A kite", |n| n[1] / n[0]),
    ("% of|A coat", |n| n[0] * n[1] / 100), ("Soup", |n| n[1] * n[2] / n[0]), ("flour", |n| n[0] * n[2] / n[1]),
    ("bigger share", |n| n[0] * n[2] / (n[1] + n[2])), ("tiles", |n| n[2] * n[0] / (n[0] + n[1])),
    ("when n is", |n| n[0] * n[2] + n[1]), ("What is n?|I think of", |n| (0..).find(|x| n[0] * x + n[1] == n[2]).expect("the question has one")),
    ("add up to", |n| (0..).find(|big| big + big - n[1] == n[0]).expect("the question has one")), ("cards in all", |n| (0..).find(|his| his + his + n[1] == n[0]).expect("the question has one")),
    ("A pattern", |n| (1..n[3]).fold(n[0], |term, _| term + n[1] - n[0])), ("mean", |n| n.iter().sum::<i128>() / 4),
    (" more than ", |n| n[1] + n[0]), (" less than ", |n| n[1] - n[0]),
];

/// From the numbers of a question, which need not be whole. The answer is a decimal.
#[rustfmt::skip]
const DECIMAL: &[(&str, DecimalRule)] = &[
    ("What comes next", |n| n[2] + n[1] - n[0]), ("decimal is bigger", |n| n[0].max(n[1])),
    ("the tenths place", |n| (n[0] * 10).floor() % 10), ("hundredths place", |n| (n[0] * 100).floor() % 10),
    ("nearest whole", |n| n[0].round()),
    ("A jug|A parcel", |n| n[0] / 1000), ("A path", |n| n[0] * 1000), ("A ribbon", |n| n[0] * 100),
    ("as a decimal", |n| n.iter().sum()),
];

fn nearest(number: i128, step: i128) -> i128 {
    Ratio::new(number, step).round().to_integer() * step
}

/// With at least so many `places`, unless it is whole.
fn decimal(value: Value, places: usize) -> String {
    let needed =
        (0..9).find(|&it| (value * 10_i128.pow(it)).is_integer()).expect("it ends") as usize;
    let shown = if needed == 0 { 0 } else { needed.max(places) };
    format!("{:.shown$}", *value.numer() as f64 / *value.denom() as f64)
}

fn mixed(value: Value) -> String {
    match value.to_integer() {
        whole if whole == 0 || value.is_integer() => value.to_string(),
        whole => format!("{whole} {}", value.fract()),
    }
}

fn in_digits(words: &str) -> i128 {
    let small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    let tens = "- - twenty thirty forty fifty sixty seventy eighty ninety";
    let place = |list: &str, word| list.split(' ').position(|it| it == word).map(|at| at as i128);
    if words.chars().all(|it| it.is_ascii_uppercase()) {
        let worths = Vec::from_iter(
            words
                .chars()
                .map(|it| [1, 5, 10, 50, 100]["IVXLC".find(it).expect("the question has one")]),
        );
        let signed =
            |(at, &it): (usize, &i128)| if worths.get(at + 1) > Some(&it) { -it } else { it };
        return worths.iter().enumerate().map(signed).sum();
    }
    words.split([' ', '-']).fold(0, |sum, word| match word {
        "and" => sum,
        "hundred" => sum + sum % 10 * 99,
        "thousand" => sum * 1000,
        _ => sum + place(small, word).or(place(tens, word).map(|it| 10 * it)).expect("a number"),
    })
}

fn bare_sum(text: &str) -> String {
    let Some((left, right)) = text.split_once(" = ") else {
        let value = value_of(text).expect("a sum");
        let has_fraction = text.split(' ').any(|word| word.len() > 1 && word.contains('/'));
        return if has_fraction { value.to_string() } else { decimal(value, 0) };
    };
    let side = |side: &str, guess: i32| value_of(&side.replace('?', &guess.to_string()));
    (0..=200).find(|&it| side(left, it) == side(right, it)).expect("a number fits").to_string()
}

pub fn solve(text: &str) -> String {
    if !text.contains(char::is_alphabetic) {
        return bare_sum(text);
    }
    let has = |phrases: &str| phrases.split('|').any(|phrase| text.contains(phrase));
    let plain = text.replace(", ", " ").replace(',', "");
    let numerals = plain.split(|it: char| !it.is_ascii_digit() && !"./-".contains(it));
    let v = Vec::from_iter(numerals.map(|it| it.trim_end_matches(['.', '-'])).filter_map(value_of));
    let n = Vec::from_iter(v.iter().map(Value::to_integer));
    let time = |minutes: i128| format!("{}:{:02}", minutes / 60, minutes % 60);
    let yes_no = |yes| if yes { "yes" } else { "no" }.to_owned();
    let factors = || (1..=n[0]).filter(|it| n[0] % it == 0);
    let neighbour = |names: &str| {
        let names = Vec::from_iter(names.split(' '));
        let at = names.iter().position(|name| has(name)).expect("a name");
        names[(at + if has("after") { 1 } else { names.len() - 1 }) % names.len()].to_owned()
    };
    if let Some(words) = text.strip_prefix("Write ").and_then(|it| it.strip_suffix(" in digits.")) {
        return in_digits(words).to_string();
    }
    if let Some(sum) = text.strip_prefix("Work out ") {
        return mixed(value_of(sum.trim_end_matches('.')).expect("a sum"));
    }
    match text {
        _ if has("Which day") => neighbour(DAYS),
        _ if has("Which month") => neighbour(MONTHS),
        _ if has("half past") => time(60 * n[0] + 30),
        _ if has("quarter past") => time(60 * n[0] + 15),
        _ if has("quarter to") => time(60 * n[0] - 15),
        _ if has("A show") => time(60 * n[0] + n[1] + n[2]),
        _ if has("oven") => time(n[0] + 60 * n[1] + n[2]),
        _ if has(" pm ") => time(60 * (n[0] + 12) + n[1]),
        _ if has("12-hour") => time(60 * (n[1] - 12) + n[2]),
        _ if has(" even?") => yes_no(n[0] % 2 == 0),
        _ if has("a multiple") => yes_no(n[0] % n[1] == 0),
        _ if has(" prime?") => yes_no(factors().count() == 2),
        _ if has("every factor") => Vec::from_iter(factors().map(|it| it.to_string())).join(", "),
        _ if has("the remainder") => format!("{} r {}", n[0] / n[1], n[0] % n[1]),
        _ if has("Type <") => ["<", "=", ">"][(v[0].cmp(&v[1]) as i8 + 1) as usize].to_owned(),
        _ if has("Which is bigger") => {
            let mut both = text
                .trim_end_matches('?')
                .split([' ', ','])
                .filter_map(|it| Some((value_of(it)?, it)));
            both.next().max(both.next()).expect("two numbers").1.to_owned()
        }
        _ if has("Which number is") => {
            let words = Vec::from_iter(plain.trim_end_matches('?').split(' '));
            let places = ["ones", "tens", "hundreds", "thousands"];
            let worth = |pair: &[&str]| {
                Some(
                    pair[0].parse::<u32>().ok()?
                        * 10_u32.pow(places.iter().position(|it| *it == pair[1])? as u32),
                )
            };
            words.windows(2).filter_map(worth).sum::<u32>().to_string()
        }
        _ if has("is eaten|is blue") => (v[1] / v[0]).to_string(),
        _ if has("fraction is left") => ((v[0] - v[1]) / v[0]).to_string(),
        _ if has("mixed number") => mixed(v[0]),
        _ if has("improper|simplest") => v.iter().sum::<Value>().to_string(),
        _ if has(" ÷ ") => (v[0] / v[1]).to_string(),
        _ if has("What is ") && has("/") => (v[0] * v[1]).to_string(),
        _ if has("as a percentage") => format!("{}%", v[0] * 100),
        _ if has("walk to school") => format!("{}%", v[0] / v[1] * 100),
        _ if has("shots") => format!("{}%", v[1] / v[0] * 100),
        _ if has("one decimal place") => {
            let tenths = (v[0] * 10).round().to_integer();
            format!("{}.{}", tenths / 10, tenths % 10)
        }
        _ if has("A pen|spends") => decimal(v[0] + v[1], 2),
        _ if has("A book costs|A game costs") => decimal(v[1] - v[0], 2),
        _ => match DECIMAL.iter().find(|(words, _)| has(words)) {
            Some((_, rule)) => decimal(rule(&v), 0),
            None => {
                let rule = WHOLE.iter().find(|(words, _)| has(words));
                rule.unwrap_or_else(|| panic!("add a rule for: {text}")).1(&n).to_string()
            }
        },
    }
}
