//! How near a guess came, in five steps from burning to icy.

use std::ops::RangeInclusive;

use crate::api::blocks::Zone;

/// For each zone: its symbol, its name and what that means.
const NAMES: [(&str, &str, &str); 5] = [
    ("🔥", "Brûlant", "very close"),
    ("♨️", "Très chaud", "close"),
    ("🌡", "Chaud", "getting there"),
    ("❄️", "Froid", "far away"),
    ("🧊", "Glacial", "very far away"),
];

/// How far the first four zones reach, in thousandths of the range.
const REACH: [i64; 4] = [15, 50, 100, 250];

/// The nearest first. With none, a miss is only told its direction.
pub(super) struct Zones {
    pub(super) all: Vec<Zone>,
    max: i64,
}

impl Zones {
    pub(super) fn none(max: i64) -> Self {
        Self { all: Vec::new(), max }
    }

    pub(super) fn for_range(max: i64) -> Self {
        let mut reached = 0;
        let all = (0..NAMES.len()).map(|zone| {
            let nearest = reached + 1;
            reached = REACH.get(zone).map_or(max, |share| max * share / 1000).max(nearest);
            let (symbol, name, meaning) = NAMES[zone];
            Zone { symbol, name, meaning, distances: nearest..=reached }
        });
        Self { all: all.collect(), max }
    }

    /// The zone of a guess that is off by `distance`. A right guess is in none.
    pub(super) fn at(&self, distance: i64) -> Option<&Zone> {
        self.all.iter().find(|zone| zone.distances.contains(&distance))
    }

    /// For each clue that `guess` could get, the secrets that would give it.
    pub(super) fn bands(&self, guess: i64) -> impl Iterator<Item = RangeInclusive<i64>> {
        let anywhere = self.all.is_empty().then_some(1..=self.max);
        let told_apart = self.all.iter().map(|zone| zone.distances.clone()).chain(anywhere);
        told_apart.flat_map(move |distances| {
            let (nearest, farthest) = distances.into_inner();
            [guess + nearest..=guess + farthest, guess - farthest..=guess - nearest]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zones_reach_a_share_of_the_range_and_never_coincide() {
        let reach = |max| {
            Zones::for_range(max).all[..4].iter().map(|z| *z.distances.end()).collect::<Vec<_>>()
        };
        assert_eq!(reach(2), [1, 2, 3, 4]);
        assert_eq!(reach(10), [1, 2, 3, 4]);
        assert_eq!(reach(50), [1, 2, 5, 12]);
        assert_eq!(reach(200), [3, 10, 20, 50]);
    }
}
