//! The papers of the Multiplication Tables Check, held against its rules.

use std::collections::HashSet;

use crate::{named_exam, paper_of};

fn paper(seed: u64) -> Vec<(u32, u32)> {
    let factors = |text: String| {
        let (table, row) = text.split_once(" * ").expect("a product");
        (table.parse().expect("a table"), row.parse().expect("a row"))
    };
    paper_of(&named_exam("tables"), seed)
        .iter()
        .map(|question| factors(question.question()))
        .collect()
}

#[test]
fn every_paper_keeps_the_rules_and_every_product_comes_up() {
    let mut seen = HashSet::new();
    for seed in 0..300 {
        let paper = paper(seed);
        let facts: HashSet<_> = paper.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
        assert_eq!((paper.len(), facts.len()), (25, 25), "{paper:?}");
        for (slack, numbers) in [
            (0, Vec::from_iter(paper.iter().map(|fact| fact.0))),
            (1, Vec::from_iter(paper.iter().map(|fact| fact.1))),
        ] {
            let of = |table| numbers.iter().filter(|&&number| number == table).count() as i32;
            let within = |count, least, most| (least - slack..=most + slack).contains(&count);
            assert!([2, 10].iter().all(|&table| within(of(table), 0, 2)), "{paper:?}");
            assert!([3, 4, 5, 11].iter().all(|&table| within(of(table), 1, 3)), "{paper:?}");
            assert!([6, 7, 8, 9, 12].iter().all(|&table| within(of(table), 2, 4)), "{paper:?}");
            assert!(within(of(2) + of(5) + of(10), 3, 7), "{paper:?}");
        }
        seen.extend(paper);
    }
    assert_eq!(seen, (2..=12).flat_map(|a| (2..=12).map(move |b| (a, b))).collect());
}
