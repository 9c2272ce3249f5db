//! Seeded randomness that is the same on every platform and in every release.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng as _, SeedableRng};

/// The only source of chance that a game may use.
///
/// rand's own ranges and shuffles change between its versions, so everything here is
/// derived from the raw output of one named generator.
#[derive(Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// A generator whose output depends on `seed` alone.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from `range`, each as likely as any other.
    ///
    /// # Panics
    /// If the range is empty.
    pub fn between(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(!range.is_empty(), "cannot draw from the empty range {range:?}");
        let count = u128::from(range.end().abs_diff(*range.start())) + 1;
        // The 2^64 possible draws do not divide evenly among the range. The few that are left over
        // would favour its low end, so they are drawn again.
        let fair_draws = (1 << 64) / count * count;
        loop {
            let draw = u128::from(self.0.next_u64());
            if draw < fair_draws {
                return range.start().wrapping_add_unsigned((draw % count) as u64);
            }
        }
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u8) -> bool {
        self.between(1..=100) <= percent.into()
    }

    /// One of `items`.
    ///
    /// # Panics
    /// If there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.between(0..=count as i64 - 1) as usize
    }

    /// Draws again until `fits` accepts the result.
    pub(crate) fn until<T>(
        &mut self,
        mut draw: impl FnMut(&mut Self) -> T,
        fits: impl Fn(&T) -> bool,
    ) -> T {
        loop {
            let drawn = draw(self);
            if fits(&drawn) {
                return drawn;
            }
        }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The pair in either order.
    pub(crate) fn either_way<T>(&mut self, a: T, b: T) -> (T, T) {
        if self.chance(50) { (a, b) } else { (b, a) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_is_the_published_chacha8_keystream() {
        let first = Rng::new(0).0.next_u64().to_le_bytes();
        assert_eq!(first, [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
    }

    #[test]
    fn every_value_of_a_range_is_about_equally_likely() {
        let mut rng = Rng::new(1);
        let mut seen = [0; 7];
        for _ in 0..7000 {
            seen[(rng.between(-3..=3) + 3) as usize] += 1;
        }
        assert!(seen.iter().all(|count| (900..1100).contains(count)), "{seen:?}");
    }
}
