//! Telling skill from luck in a round of guessing.
//!
//! Doubt is measured in bits, plus one for still having to say the answer. A move's skill
//! is the doubt that it removes on average, as a share of what the best move removes.
//! Luck is whatever it removed beyond that average.

use crate::api::Move;
use crate::text::count;

/// With its heading and the verdict, this many rows fill a screen.
const MOST_ROWS: usize = 16;
/// About half of what a good guess earns.
const NOTABLE_LUCK: f64 = 1.5;

/// How a guess divides the candidates.
pub(crate) struct Split {
    /// For each clue that it could get, how many candidates would be left.
    pub(crate) misses: Vec<u64>,
    pub(crate) can_win: bool,
}

fn doubt_among(candidates: u64) -> f64 {
    (candidates.max(1) as f64).log2() + 1.0
}

impl Split {
    /// The doubt that the guess leaves, on average over the candidates.
    pub(crate) fn doubt(&self) -> f64 {
        let candidates = self.misses.iter().sum::<u64>() + u64::from(self.can_win);
        let total: f64 = self.misses.iter().map(|&group| group as f64 * doubt_among(group)).sum();
        total / candidates as f64
    }
}

pub(crate) struct Choice {
    pub(crate) shown: String,
    pub(crate) split: Split,
}

pub(crate) struct Step {
    /// None for a hint that was bought with a guess.
    pub(crate) played: Option<Choice>,
    pub(crate) best: Choice,
    /// The first earlier step whose clue had ruled the guess out.
    pub(crate) contradicts: Option<usize>,
    pub(crate) before: u64,
    pub(crate) after: u64,
}

impl Step {
    fn skill(&self) -> Option<u32> {
        let gain = |choice: &Choice| doubt_among(self.before) - choice.split.doubt();
        let share = gain(self.played.as_ref()?) / gain(&self.best);
        Some((100.0 * share.clamp(0.0, 1.0)).round() as u32)
    }

    fn luck(&self, won_here: bool) -> f64 {
        let left = if won_here { 0.0 } else { doubt_among(self.after) };
        self.played.as_ref().map_or(0.0, |played| played.split.doubt() - left)
    }

    fn cells(&self, index: usize) -> [String; 5] {
        let played = self.played.as_ref().map_or("hint", |played| &played.shown);
        let mut remark = self.best.shown.clone();
        if played == remark {
            remark = "yours".to_owned();
        } else if let Some(earlier) = self.contradicts {
            remark += &format!(" (you contradict clue {})", earlier + 1);
        }
        [
            format!("{}.", index + 1),
            played.to_owned(),
            format!("{} → {}", self.before, self.after),
            self.skill().map_or("-".to_owned(), |skill| format!("{skill}%")),
            remark,
        ]
    }
}

pub(crate) fn lines(steps: &[Step], moves: &[Move]) -> Vec<String> {
    let mut shown: Vec<usize> = (0..steps.len()).collect();
    shown.sort_by_key(|&index| steps[index].skill().unwrap_or(100));
    shown.truncate(MOST_ROWS);
    shown.sort_unstable();

    let mut rows = vec![["", "Move", "Candidates", "Skill", "Best move"].map(String::from)];
    rows.extend(shown.iter().map(|&index| steps[index].cells(index)));
    let visible = |cell: &str| cell.chars().filter(|&c| c != '`').count();
    let padded = |row: &[String; 5], column: usize| {
        let width = rows.iter().map(|row| visible(&row[column])).max().unwrap_or(0);
        format!("{}{}", row[column], " ".repeat(width - visible(&row[column])))
    };

    let mut lines = vec![match steps.len() {
        ..=MOST_ROWS => "Review (skill is what a move tells you, next to the best one):".to_owned(),
        all => format!("Review of the weakest {MOST_ROWS} of your {all} moves:"),
    }];
    for row in &rows {
        let [number, played, candidates, skill] = [0, 1, 2, 3].map(|column| padded(row, column));
        lines.push(format!("{number} {played}  {candidates}  {skill}  {}", row[4]));
    }
    lines.push(format!("Verdict: {}", verdict(steps, moves)));
    lines
}

fn verdict(steps: &[Step], moves: &[Move]) -> String {
    let won = moves.last().and_then(Move::verdict).is_some_and(|verdict| verdict.correct);
    if moves.contains(&Move::Cheat) {
        return "you saw the secret, so there is nothing to judge.".to_owned();
    }
    if let ([only], true) = (steps, won) {
        return format!("pure luck! A first guess wins once in {}.", count(only.before, "round"));
    }
    let skills: Vec<u32> = steps.iter().filter_map(Step::skill).collect();
    let skill = skills.iter().sum::<u32>() / skills.len().max(1) as u32;
    let is_win = |index: usize| won && index + 1 == steps.len();
    let luck: f64 = steps.iter().enumerate().map(|(index, step)| step.luck(is_win(index))).sum();
    let play = match skill {
        100 => return "full skill (100%). No move could have been better.".to_owned(),
        85.. => "strong play",
        60.. => "decent play",
        _ => "the clues had more to tell you",
    };
    let fortune = match luck {
        NOTABLE_LUCK.. => "and luck was on your side",
        _ if luck <= -NOTABLE_LUCK => "and luck was against you",
        _ => "with average luck",
    };
    format!("{play} ({skill}% skill), {fortune}.")
}
