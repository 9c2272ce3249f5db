//! Spot each item of a stream that is the same as the one n before it.

use std::time::Duration;

use super::slides;
use super::stream::{Stream, Tally};
use crate::api::blocks::{Answered, Block, Board, Cell, Grid, Showing, Slide, View};
use crate::api::{
    Answering, Description, Game, Genre, Key, Level, Move, Ranking, Rng, Settings, Teaching,
    Verdict,
};
use crate::text::{Refusal, join, msg, refuse, tr, translated, typed};

/// The streams: a letter, and at the top levels the place where it shows.
const STREAMS: [&str; 2] = [msg!("letter"), msg!("place")];
const NONE: &str = msg!("none");

static DESCRIPTION: Description = Description {
    genre: Genre::Attention,
    aliases: &["n-back"],
    answering: Answering::Keys(&[
        (Key::Char(' '), STREAMS[0]),
        (Key::Left, STREAMS[0]),
        (Key::Right, STREAMS[1]),
    ]),
    ranking: Ranking::HighestScore,
    levels: &Level::one_to_ten([
        msg!("1 back, 3 s each"),
        msg!("1 back, 2 s each"),
        msg!("2 back, 3 s each"),
        msg!("2 back, 2 s each"),
        msg!("3 back, 3 s each"),
        msg!("3 back, 2 s each"),
        msg!("4 back, 2 s each"),
        msg!("2 back, letter and place"),
        msg!("3 back, letter and place"),
        msg!("4 back, letter and place"),
    ]),
    default_level: 3,
    rounds: 1,
    ..Description::new(
        msg!("nback"),
        msg!("spot the repeats in a stream"),
        msg!(
            "Letters show one at a time. Spot each that is the same as the one n before it.\n\
             At 2 back, that is the last K of K R K. A score of 80% wins."
        ),
    )
    .shown_once()
};

/// For each level: how far back, the seconds for each item, and how many streams.
const LEVELS: [(usize, u64, usize); 10] = [
    (1, 3, 1),
    (1, 2, 1),
    (2, 3, 1),
    (2, 2, 1),
    (3, 3, 1),
    (3, 2, 1),
    (4, 2, 1),
    (2, 3, 2),
    (3, 3, 2),
    (4, 3, 2),
];
/// These look and sound unlike each other. There are as many as a grid has places.
const LETTERS: [char; 9] = ['C', 'H', 'K', 'L', 'Q', 'R', 'S', 'T', 'W'];
const WINNING_PERCENT: u32 = 80;
/// The blank before an item. It takes up the time in which the last move is saved.
const BLANK: Duration = Duration::from_millis(250);

pub(crate) struct NBack {
    back: usize,
    each: Duration,
    streams: Vec<Stream>,
}

/// For each stream, the indexes of the items that were called a match.
type Calls = Vec<Vec<usize>>;

impl NBack {
    fn length(&self) -> usize {
        self.streams[0].items.len()
    }

    fn name(stream: usize, item: usize) -> String {
        if stream == 0 { LETTERS[item].to_string() } else { Grid::name(3, item) }
    }

    /// Whether each stream is called a match: a yes or a no for each, or the names of those that are.
    fn read_step(&self, input: &str) -> Result<Vec<bool>, Refusal> {
        let (input, names) = (typed::normalise(input), &STREAMS[..self.streams.len()]);
        let words = Vec::from_iter(typed::items(&input));
        match words.iter().map(|word| typed::yes_or_no(word)).collect::<Option<Vec<_>>>() {
            Some(calls) if calls.len() == names.len() => Ok(calls),
            _ if words.iter().all(|word| STREAMS.contains(word)) => {
                Ok(names.iter().map(|name| words.contains(name)).collect())
            }
            _ if names.len() == 1 => refuse!("Type yes or no."),
            _ => refuse!("Type yes or no for the letter, and then for the place: yes no"),
        }
    }

    /// The calls of a whole round, by the numbers of their items: `3 7 12`, or `3 7 / 5 9`.
    fn read_calls(&self, text: &str) -> Option<Calls> {
        let index = |word: &str| {
            word.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < self.length())
        };
        let of_stream = |part| typed::items(part).filter(|&word| word != NONE).map(index).collect();
        let calls: Calls = text.split('/').map(of_stream).collect::<Option<_>>()?;
        (calls.len() == self.streams.len() && !text.trim().is_empty()).then_some(calls)
    }

    fn tally(&self, calls: &Calls) -> Tally {
        self.streams.iter().zip(calls).map(|(stream, calls)| stream.tally(calls)).sum()
    }

    fn judge(&self, calls: &Calls) -> Verdict {
        let tally = self.tally(calls);
        let note = tr!(
            "Caught: {hits} of {matches}. False alarms: {alarms}. That scores {percent}%.",
            hits = tally.hits,
            matches = tally.hits + tally.misses,
            alarms = tally.false_alarms,
            percent = tally.percent()
        );
        Verdict {
            note: Some(note),
            ..Verdict::new(written(calls), tally.percent() >= WINNING_PERCENT)
        }
    }

    fn showing(&self, at: usize) -> Showing {
        let (letter, back) = (Self::name(0, self.streams[0].items[at]), self.back);
        let grid = |lit| {
            slides::grid(3, |it| {
                if Some(it) == lit { (Cell::new(&letter), true) } else { Default::default() }
            })
        };
        let (item, blank, task) = match self.streams.get(1) {
            None => (
                Block::Large(letter.clone()),
                None,
                tr!("Press Space when the letter is the same as {back} back.", back),
            ),
            Some(places) => (
                grid(Some(places.items[at])),
                Some(grid(None)),
                tr!("Press ← for the same letter as {back} back, and → for the same place.", back),
            ),
        };
        let pause = |time| Slide::pause(blank.clone(), time);
        let slides =
            vec![pause(BLANK), Slide::of(item, self.each / 2), pause(self.each / 2 - BLANK)];
        Showing { task, slides, answered: Answered::ByTheEnd }
    }
}

fn written(calls: &Calls) -> String {
    let of_stream = |calls: &Vec<usize>| match calls.is_empty() {
        true => NONE.to_owned(),
        false => join(calls.iter().map(|index| index + 1), " "),
    };
    join(calls.iter().map(of_stream), " / ")
}

fn steps(moves: &[Move]) -> impl Iterator<Item = &str> {
    moves.iter().filter(|made| matches!(made, Move::Step(_))).map(Move::input)
}

impl Game for NBack {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let (back, seconds, streams) = LEVELS[settings.level() - 1];
        let streams = (0..streams).map(|_| Stream::deal(back, LETTERS.len(), rng)).collect();
        Self { back, each: Duration::from_secs(seconds), streams }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        let Some(calls) = self.read_calls(answer) else { refuse!("Type yes or no.") };
        Ok(self.judge(&calls))
    }

    fn question(&self) -> String {
        tr!("{back} back", back = self.back)
    }

    fn solution(&self) -> String {
        written(&self.streams.iter().map(Stream::matches).collect())
    }

    fn play(&self, moves: &[Move], input: &str) -> Result<Move, Refusal> {
        // The last move is kept as all of the calls, and has to be played again on resuming.
        let is_last = steps(moves).count() + 1 == self.length();
        let step = match (self.read_step(input), self.check_answer(input)) {
            (Err(_), Ok(verdict)) if is_last || verdict.correct => {
                return Ok(Move::Answer(verdict));
            }
            (step, _) => step?,
        };
        if !is_last {
            return Ok(Move::Step(join(step.into_iter().map(typed::yes_no_word), " ")));
        }
        let all = Vec::from_iter(steps(moves).flat_map(|it| self.read_step(it)).chain([step]));
        let calls = |stream: usize| (0..all.len()).filter(|&at| all[at][stream]).collect();
        Ok(Move::Answer(self.judge(&(0..self.streams.len()).map(calls).collect())))
    }

    fn view(&self, moves: &[Move], _: &str) -> View {
        let at = steps(moves).count();
        let calls = moves.last().and_then(Move::verdict).and_then(|it| self.read_calls(&it.answer));
        let item =
            self.streams.iter().enumerate().map(|(it, stream)| Self::name(it, stream.items[at]));
        let item = Block::Note(tr!("Item: {item}", item = join(item, " ")));
        let legend =
            (self.streams.len() > 1).then(|| tr!("Each letter has a place too. Answer for both."));
        View {
            legend: Vec::from_iter(legend),
            board: calls.is_none().then(|| Board::with_position(vec![item])),
            showing: Some(self.showing(at)),
            points: calls.map(|calls| self.tally(&calls).percent()),
            ..View::of_text(self.question())
        }
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for NBack {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let calls = wrong.and_then(|wrong| self.read_calls(wrong)).unwrap_or_default();
        let mut lines = vec![tr!("Those numbers count the items, from 1 for the first one shown.")];
        for (number, (stream, calls)) in self.streams.iter().zip(&calls).enumerate() {
            lines.extend(stream.slips(calls, |item| Self::name(number, item)));
        }
        lines.push(translated(match self.back {
            1 => msg!("Say each one to yourself, and listen for the same one twice running."),
            _ => {
                msg!("Say the last few to yourself. At each new one, compare and drop the oldest.")
            }
        }));
        lines
    }
}
