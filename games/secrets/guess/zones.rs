//! How near a guess came, in steps from burning to icy.

use std::fmt;
use std::ops::RangeInclusive;

use crate::text::{labelled, msg, tr, translated};

/// For each zone: its symbol, its name and what that means.
const NAMES: [(&str, &str, &str); 5] = [
    ("🔥", "Brûlant", msg!("very close")),
    ("♨️", "Très chaud", msg!("close")),
    ("🌡", "Chaud", msg!("getting there")),
    ("❄️", "Froid", msg!("far away")),
    ("🧊", "Glacial", msg!("very far away")),
];

/// How far the first four zones reach, in thousandths of the range.
const REACH: [i64; 4] = [15, 50, 100, 250];

/// Up to here there are only three zones. Five would each be one distance, and give the number away.
const SMALL_RANGE: i64 = 20;

/// How near a number came to the secret.
pub(super) struct Zone {
    /// An emoji, which only repeats the name.
    symbol: &'static str,
    name: &'static str,
    meaning: &'static str,
    distances: RangeInclusive<i64>,
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.symbol, labelled(self.name, &translated(self.meaning)))
    }
}

/// The nearest first. With none, a miss is only told its direction.
pub(super) struct Zones {
    all: Vec<Zone>,
    max: i64,
}

impl Zones {
    pub(super) fn none(max: i64) -> Self {
        Self { all: Vec::new(), max }
    }

    pub(super) fn for_range(max: i64) -> Self {
        let reach = |zone: usize| (zone, REACH.get(zone).map_or(max, |share| max * share / 1000));
        let reaches = match max {
            ..=SMALL_RANGE => vec![(0, 2), (2, 5), (4, max)],
            _ => (0..NAMES.len()).map(reach).collect(),
        };
        let mut reached = 0;
        let all = reaches.into_iter().map(|(zone, reach)| {
            let (nearest, (symbol, name, meaning)) = (reached + 1, NAMES[zone]);
            reached = reach.max(nearest);
            Zone { symbol, name, meaning, distances: nearest..=reached }
        });
        Self { all: all.collect(), max }
    }

    /// The zone of a guess that is off by `distance`. A right guess is in none.
    pub(super) fn at(&self, distance: i64) -> Option<&Zone> {
        self.all.iter().find(|zone| zone.distances.contains(&distance))
    }

    pub(super) fn legend(&self) -> Vec<String> {
        let line = |(number, zone): (usize, &Zone)| {
            let distance = match zone.distances.clone().into_inner() {
                (nearest, _) if number == self.all.len() => tr!("{nearest} or more", nearest),
                (nearest, farthest) if nearest == farthest => nearest.to_string(),
                (nearest, farthest) => tr!("{nearest} to {farthest}", nearest, farthest),
            };
            tr!("  {zone} (off by {distance})", zone, distance)
        };
        (1..).zip(&self.all).map(line).collect()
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
