//! `brain-games sprint`: as many right answers as the time allows.

use std::time::Duration;

use brain_games::engine::{Deck, Limits, Outcome, Round};
use brain_games::text::{count, join};
use brain_games::{Kind, Settings, timed_drill};

use crate::app::sprint;
use crate::cli::{SprintArgs, quizzes_or_all};
use crate::exit::Result;
use crate::store::{Batch, Board, Moment, SavedResult, milliseconds};
use crate::ui::console::style;
use crate::ui::{Mode, Play, Visit, second_try, seed_or_random, sprint as report};

const STANDARD_TIME: Duration = Duration::from_secs(120);

/// What is asked, and for how long.
pub struct Course {
    games: Vec<Settings>,
    time: Duration,
    seed: Option<u64>,
    is_standard: bool,
}

impl Course {
    pub fn new(args: &SprintArgs) -> Result<Self> {
        let (time, seed) = (args.time.unwrap_or(STANDARD_TIME), args.seed.seed);
        let is_drill = args.games.is_empty() && args.flags.is_empty();
        let games = match args.games[..] {
            _ if is_drill => vec![timed_drill()],
            [] => args.flags.settings_of_all(&[timed_drill().game()])?,
            _ => args.flags.settings_of_all(&quizzes_or_all(&args.games))?,
        };
        Ok(Self {
            games,
            time,
            seed,
            is_standard: is_drill && time == STANDARD_TIME && seed.is_none(),
        })
    }

    /// Sprints are compared only with those that have the same label.
    fn label(&self, played: &[Round]) -> String {
        let is_assisted = played.iter().any(Round::is_assisted);
        if self.is_standard && !is_assisted {
            return Board::STANDARD_SPRINT.to_owned();
        }
        let describe = |game: &Settings| {
            format!("{} {} {}", game.game().name(), game.level_name(), game.flags())
                .trim_end()
                .to_owned()
        };
        let mut parts = Vec::from_iter(self.games.iter().map(describe));
        parts.sort();
        parts.push(format!("{} s", self.time.as_secs()));
        parts.extend(self.seed.map(|_| "seeded".to_owned()));
        parts.extend(is_assisted.then(|| "with hints".to_owned()));
        join(parts, ", ")
    }
}

pub fn run(visit: &mut Visit, course: &Course) -> Result {
    explain(visit, course)?;
    visit.prepare_to_save();
    let mut deck = Deck::new(course.games.clone(), seed_or_random(course.seed)?);
    let mut limits = Limits::forgiving(None);
    limits.time = Some(course.time);
    loop {
        visit.console.pause("Press a key to start the clock.")?;
        let mut play = Play::new(&mut deck, Mode::Sprint, limits)?;
        let outcome = play.run(visit)?;
        visit.tally(Mode::Sprint, outcome);
        let played = play.session.played();
        if outcome == Outcome::Quit && played.is_empty() {
            return Ok(());
        }
        let standing = match outcome {
            Outcome::Quit => vec![style::dim("Stopped early, so this score is not kept.")],
            _ => record(visit, course, &play),
        };
        let to_drill = report::show(&mut visit.console, &play, &standing)?;
        if outcome == Outcome::Quit {
            return Ok(());
        }
        visit.console.drop_late_keys()?;
        if second_try::offer(visit, to_drill)? == Outcome::Quit
            || !visit.console.confirm("Play again?")?
        {
            return Ok(());
        }
    }
}

fn explain(visit: &mut Visit, course: &Course) -> Result {
    visit
        .console
        .say(format!("Answer as many as you can in {}.", count(course.time.as_secs(), "second")))?;
    for game in &course.games {
        visit.show_rules(game.game().description())?;
    }
    let has = |kind: Kind| course.games.iter().any(|game| game.game().description().kind == kind);
    let is_terminal = visit.console.is_terminal();
    let notes = [
        (
            has(Kind::NumberQuiz) && is_terminal,
            "A right number needs no Enter. Enter on a wrong one moves on.",
        ),
        (has(Kind::YesNoQuiz) && is_terminal, "Press y for yes and n for no."),
        (has(Kind::YesNoQuiz), "A wrong yes or no costs a point."),
    ];
    visit.console.say_all(notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)))
}

/// Saves the score, and returns the lines that compare it with earlier ones.
fn record(visit: &mut Visit, course: &Course, play: &Play) -> Vec<String> {
    let played = play.session.played();
    if played.is_empty() {
        return Vec::new();
    }
    let result = SavedResult {
        at: Moment::now(),
        player: visit.player().clone(),
        board: Board::SPRINT.name.to_owned(),
        level: course.label(played),
        count: sprint::score(played),
        ms: Some(milliseconds(course.time)),
        play: play.id,
        number: played.len() as u32,
    };
    visit.save(Batch { results: vec![result.clone()], ..Batch::default() });
    visit.read(|store| report::standing(store, &result)).unwrap_or_default()
}
