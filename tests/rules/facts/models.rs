//! Two models of learning and forgetting. Neither shares a rule or a number with the trainer.

/// One child's memory of one fact. Time is in days.
pub trait Trace: Clone {
    const NAME: &str;

    /// A fact that was never met. An `ease` of 1 is usual, and one of 2 is twice as easy.
    fn unmet(ease: f64) -> Self;
    /// A fact that was learnt well before day 0.
    fn learnt(ease: f64) -> Self;
    /// The chance of remembering it.
    fn recall(&self, now: f64) -> f64;
    /// It was asked, and the right answer was shown if it was not remembered.
    fn practise(&mut self, now: f64, recalled: bool);
}

/// Recall halves with each half-life, which grows most after a recall that was nearly a miss.
#[derive(Clone)]
pub struct HalfLife {
    ease: f64,
    days: f64,
    last: Option<f64>,
}

impl Trace for HalfLife {
    const NAME: &str = "half-life";

    fn unmet(ease: f64) -> Self {
        Self { ease, days: 0.0, last: None }
    }

    fn learnt(ease: f64) -> Self {
        Self { ease, days: 365.0 * ease, last: Some(-1.0) }
    }

    fn recall(&self, now: f64) -> f64 {
        self.last.map_or(0.0, |last| ((last - now) / self.days).exp2())
    }

    fn practise(&mut self, now: f64, recalled: bool) {
        self.days = if recalled {
            self.days * (1.2 + 4.0 * self.ease * (1.0 - self.recall(now)))
        } else {
            (self.days + self.ease) / 2.0
        };
        self.last = Some(now);
    }
}

/// As in ACT-R, each practice adds strength that decays by a power law, and the faster the
/// stronger the fact already was.
#[derive(Clone)]
pub struct PowerLaw {
    ease: f64,
    /// The strength on day 0 of all earlier practice, which is taken to be half a year old.
    earlier: f64,
    /// The time and the rate of decay of each.
    practices: Vec<(f64, f64)>,
}

impl PowerLaw {
    /// Time away from practice wears a memory at a fortieth of the rate of time at it.
    const SECONDS_A_DAY: f64 = 86_400.0 / 40.0;
    const THRESHOLD: f64 = -0.7;
    const NOISE: f64 = 0.25;

    fn strength(&self, now: f64) -> f64 {
        let left = |&(at, decay): &(f64, f64)| ((now - at) * Self::SECONDS_A_DAY).powf(-decay);
        self.earlier * (1.0 + now / 180.0).powf(-0.4) + self.practices.iter().map(left).sum::<f64>()
    }
}

impl Trace for PowerLaw {
    const NAME: &str = "power law";

    fn unmet(ease: f64) -> Self {
        Self { ease, earlier: 0.0, practices: Vec::new() }
    }

    fn learnt(ease: f64) -> Self {
        Self { earlier: 1.5, ..Self::unmet(ease) }
    }

    fn recall(&self, now: f64) -> f64 {
        let activation = (self.strength(now) * self.ease.sqrt()).ln();
        1.0 / (1.0 + ((Self::THRESHOLD - activation) / Self::NOISE).exp())
    }

    fn practise(&mut self, now: f64, _: bool) {
        self.practices.push((now, 0.18 + 0.22 * self.strength(now)));
    }
}
