//! How near a guess came, in five steps from burning to icy.

use std::ops::RangeInclusive;

const NAMES: [&str; 5] = [
    "🔥 Brûlant: very close",
    "♨️ Très chaud: close",
    "🌡 Chaud: getting there",
    "❄️ Froid: far away",
    "🧊 Glacial: very far away",
];

/// How far the first four zones reach, in thousandths of the range.
const REACH: [i64; 4] = [15, 50, 100, 250];

/// The distances that each zone covers, nearest first.
pub(super) struct Zones([RangeInclusive<i64>; 5]);

impl Zones {
    pub(super) fn for_range(max: i64) -> Self {
        let mut reached = 0;
        Self(std::array::from_fn(|zone| {
            let nearest = reached + 1;
            reached = REACH.get(zone).map_or(max, |share| max * share / 1000).max(nearest);
            nearest..=reached
        }))
    }

    pub(super) fn name(&self, distance: i64) -> &'static str {
        NAMES[self.0.iter().take_while(|zone| *zone.end() < distance).count()]
    }

    /// For each clue that `guess` could get, the secrets that would give it.
    pub(super) fn bands(&self, guess: i64) -> impl Iterator<Item = RangeInclusive<i64>> {
        self.0.iter().flat_map(move |zone| {
            [guess + zone.start()..=guess + zone.end(), guess - zone.end()..=guess - zone.start()]
        })
    }

    pub(super) fn legend(&self) -> Vec<String> {
        let line = |(index, zone): (usize, &RangeInclusive<i64>)| {
            let distance = match (*zone.start(), *zone.end()) {
                (nearest, _) if index == REACH.len() => format!("{nearest} or more"),
                (nearest, farthest) if nearest == farthest => nearest.to_string(),
                (nearest, farthest) => format!("{nearest} to {farthest}"),
            };
            format!("  {} (off by {distance})", NAMES[index])
        };
        self.0.iter().enumerate().map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zones_reach_a_share_of_the_range_and_never_coincide() {
        let reach = |max| Zones::for_range(max).0[..4].iter().map(|z| *z.end()).collect::<Vec<_>>();
        assert_eq!(reach(2), [1, 2, 3, 4]);
        assert_eq!(reach(10), [1, 2, 3, 4]);
        assert_eq!(reach(50), [1, 2, 5, 12]);
        assert_eq!(reach(200), [3, 10, 20, 50]);
    }
}
