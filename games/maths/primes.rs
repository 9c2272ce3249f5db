//! Prime factors, as they are found by hand.

/// The prime factors of `number`, and how many divisions it takes to find them by hand.
pub(crate) fn factorise(mut number: i64) -> (Vec<i64>, usize) {
    let (mut factors, mut divisions, mut divisor) = (Vec::new(), 0, 2);
    while divisor * divisor <= number {
        divisions += 1;
        if number % divisor == 0 {
            factors.push(divisor);
            number /= divisor;
        } else {
            divisor = (divisor + 1) | 1;
        }
    }
    factors.extend((number > 1).then_some(number));
    (factors, divisions)
}
