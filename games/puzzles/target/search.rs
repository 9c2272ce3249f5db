//! Every number that some tiles make, and how easily a person finds it.
//!
//! Each step of a solution has an ease, and a solution has their product. Only + and × are done on
//! those floats, which gives the same result on every platform.

use num_rational::Ratio;

use crate::api::blocks::Op;

pub(super) type Value = Ratio<i64>;

/// In the game of six tiles, nothing larger can be the last result.
const LARGEST_WANTED: i64 = 1010;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    /// Every number is used, and fractions may come on the way.
    FourNumbers,
    /// Tiles may be left over, and each step gives a whole number above zero.
    SixTiles,
}

/// `left op right = result`.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) left: Value,
    pub(super) op: Op,
    pub(super) right: Value,
    pub(super) result: Value,
}

impl Step {
    /// `docs/methods.md` says how the eases of four numbers were fitted to real players' times.
    fn ease(self, rules: Rules, is_last: bool) -> f64 {
        let only_if = |condition: bool, factor: f64| if condition { factor } else { 1.0 };
        let (op, result) = (self.op as usize, self.result);
        match rules {
            Rules::FourNumbers if is_last => [1.57, 1.24, 0.84, 0.61][op],
            Rules::FourNumbers => {
                [1.1, 0.88, 1.3, 0.79][op]
                    * only_if(!result.is_integer(), 0.16)
                    * only_if(result > 12.into(), 0.2)
                    * only_if(result == 0.into() || result == 1.into(), 9.85)
            }
            Rules::SixTiles => {
                let is_round = |value: Value| value.numer() % 5 == 0 || *value.numer() <= 12;
                let is_awkward =
                    self.op.binds_tightly() && !(is_round(self.left) && is_round(self.right));
                [0.1, 0.09, 0.08, 0.03][op]
                    * only_if(is_awkward, 0.4)
                    * only_if(*result.numer() > 1100, 0.1)
            }
        }
    }
}

/// Making two pairs and then joining them is this much easier than one long chain.
const TWO_PAIRS: f64 = 2.15;

/// All the ways in which one set of tiles makes one value.
#[derive(Clone, Copy)]
pub(super) struct Made {
    pub(super) value: Value,
    /// The ease of all of them together, and of the easiest.
    pub(super) total: f64,
    best: f64,
    /// The last step of the easiest: its operation, and the set and the index of each operand.
    last: Option<(Op, [(u8, u32); 2])>,
}

/// What each set of the tiles makes. A set is a mask of their positions.
pub(super) struct Search(Vec<Vec<Made>>);

impl Search {
    pub(super) fn new(tiles: &[Value], rules: Rules) -> Self {
        let mut search = Self(vec![Vec::new()]);
        for set in 1_usize..1 << tiles.len() {
            let made = match set.is_power_of_two() {
                true => vec![Made {
                    value: tiles[set.ilog2() as usize],
                    total: 1.0,
                    best: 1.0,
                    last: None,
                }],
                false => search.combine(set, rules, set + 1 == 1 << tiles.len()),
            };
            search.0.push(made);
        }
        search
    }

    fn combine(&self, set: usize, rules: Rules, is_last: bool) -> Vec<Made> {
        let mut all = Vec::new();
        for one in (1..set).filter(|one| one & set == *one && *one < set ^ one) {
            let other = set ^ one;
            let is_two_pairs =
                rules == Rules::FourNumbers && one.count_ones() == 2 && other.count_ones() == 2;
            for (a, x) in (0..).zip(&self.0[one]) {
                for (b, y) in (0..).zip(&self.0[other]) {
                    let places = [(one as u8, a), (other as u8, b)];
                    each_step(x.value, y.value, rules, |step| {
                        if is_last
                            && rules == Rules::SixTiles
                            && *step.result.numer() > LARGEST_WANTED
                        {
                            return;
                        }
                        let ease =
                            step.ease(rules, is_last) * if is_two_pairs { TWO_PAIRS } else { 1.0 };
                        let places =
                            if step.left == x.value { places } else { [places[1], places[0]] };
                        let (total, best) = (ease * x.total * y.total, ease * x.best * y.best);
                        all.push(Made {
                            value: step.result,
                            total,
                            best,
                            last: Some((step.op, places)),
                        });
                    });
                }
            }
        }
        all.sort_by_key(|made| (*made.value.numer(), *made.value.denom()));
        all.dedup_by(|later, kept| {
            let is_same = later.value.numer() == kept.value.numer()
                && later.value.denom() == kept.value.denom();
            if is_same {
                let total = kept.total + later.total;
                *kept = Made { total, ..if later.best > kept.best { *later } else { *kept } };
            }
            is_same
        });
        all
    }

    /// What can be the end of a game, with how many tiles it takes.
    pub(super) fn ends(&self, rules: Rules) -> impl Iterator<Item = (u32, &Made)> {
        let first = if rules == Rules::FourNumbers { self.0.len() - 1 } else { 1 };
        let sets = self.0.iter().enumerate().skip(first);
        sets.flat_map(|(set, made)| made.iter().map(move |made| (set.count_ones(), made)))
    }

    /// The end that is nearest to `target`, and of those the easiest.
    pub(super) fn nearest(&self, target: i64, rules: Rules) -> Option<&Made> {
        let whole = self.ends(rules).map(|(_, made)| made).filter(|made| made.value.is_integer());
        let distance = |made: &Made| made.value.numer().abs_diff(target);
        whole.min_by(|a, b| distance(a).cmp(&distance(b)).then(b.best.total_cmp(&a.best)))
    }

    fn operands(&self, made: &Made) -> Option<(&Made, Op, &Made)> {
        let (op, places) = made.last?;
        let [left, right] = places.map(|(set, index)| &self.0[usize::from(set)][index as usize]);
        Some((left, op, right))
    }

    /// The first step of the easiest way to `made`, unless that is a tile.
    pub(super) fn first_step(&self, made: &Made) -> Option<Step> {
        let (left, op, right) = self.operands(made)?;
        let own = Step { left: left.value, op, right: right.value, result: made.value };
        self.first_step(left).or_else(|| self.first_step(right)).or(Some(own))
    }

    /// The easiest way to `made`, with no more brackets than it needs.
    pub(super) fn written(&self, made: &Made) -> String {
        let Some((left, op, right)) = self.operands(made) else { return tile(made.value) };
        let side = |made: &Made, is_right: bool| {
            let is_undone = |inner: Op| {
                matches!(op, Op::Sub | Op::Div) && inner.binds_tightly() == op.binds_tightly()
            };
            let is_looser = |inner: Op| op.binds_tightly() && !inner.binds_tightly();
            // `a * b / c` could divide before it comes out whole, so that keeps its brackets too.
            let is_regrouped = |inner: Op| is_undone(inner) || inner == Op::Div && op == Op::Mul;
            match made.last {
                Some((inner, _)) if is_looser(inner) || is_right && is_regrouped(inner) => {
                    format!("({})", self.written(made))
                }
                _ => self.written(made),
            }
        };
        format!("{} {} {}", side(left, false), op.key(), side(right, true))
    }
}

/// A tile as it is typed in a sum.
pub(super) fn tile(value: Value) -> String {
    if value.is_integer() && *value.numer() >= 0 { value.to_string() } else { format!("({value})") }
}

/// Each step that the rules allow and that may be of use.
fn each_step(a: Value, b: Value, rules: Rules, mut visit: impl FnMut(Step)) {
    let mut step = |left, op, right, result| visit(Step { left, op, right, result });
    if rules == Rules::SixTiles {
        // Whole numbers are several times as fast as fractions, and this is the large search.
        let (x, y) = (*a.numer().max(b.numer()), *a.numer().min(b.numer()));
        let mut whole = |op, result: i64| step(x.into(), op, y.into(), result.into());
        whole(Op::Add, x + y);
        (x > y).then(|| whole(Op::Sub, x - y));
        (y > 1).then(|| whole(Op::Mul, x * y));
        (y > 1 && x % y == 0).then(|| whole(Op::Div, x / y));
        return;
    }
    let (large, small, zero) = (a.max(b), a.min(b), Value::from(0));
    step(large, Op::Add, small, large + small);
    step(large, Op::Sub, small, large - small);
    step(large, Op::Mul, small, large * small);
    (small != zero).then(|| step(large, Op::Div, small, large / small));
    (large != zero && large != small).then(|| step(small, Op::Div, large, small / large));
}
