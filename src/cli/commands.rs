//! The commands other than the games, and running any command.

use clap::Subcommand;
use clap_complete::Shell;

use super::{Invocation, Task, completions, man};
use crate::commands::flags::Who;
use crate::commands::{
    advice, daily, exam, explain, export, game, goal, import, menu, players, repair, resume,
    scored, scores, solve, sprint, stats, today, train, worksheet,
};
use crate::console::{self, Console};
use crate::exit::{Exit, Result};
use crate::language;
use crate::reports::advice::Advice;
use crate::store::{Moment, Recorder, waiting};
use crate::ui::Visit;
use brain_games::text::tr;

#[derive(Subcommand)]
pub enum Command {
    /// A few minutes a day: for school, for a test or for fun
    Today(today::TodayArgs),
    /// Today's puzzles, such as 'daily sudoku', or a round of each game
    Daily(daily::DailyArgs),
    /// Set what you are working towards, or see if you are on course
    Goal(goal::GoalArgs),
    /// Go on with a game that you left
    #[command(
        after_help = "If you left several, a terminal lists them, and a script gets the latest. A game against the clock is not kept. A resumed round does not rank by time."
    )]
    Resume(Who),
    /// To work on a quiz, table or skill that you choose, at your level
    Train(train::TrainArgs),
    /// To get faster: as many right as you can in two minutes
    Sprint(sprint::SprintArgs),
    /// To rehearse a test: the tables check, 80 in 8, or your own
    Exam(exam::ExamArgs),
    /// To work on paper: questions to print, with an answer key
    Worksheet(worksheet::WorksheetArgs),
    /// Work out a question that you bring
    Explain(explain::ExplainArgs),
    /// Let the program break your code, or make a target
    Solve(solve::SolveArgs),
    /// The score boards
    Scores(scores::ScoresArgs),
    /// A player's progress, weak skills and misses
    Stats(stats::StatsArgs),
    /// List, rename or remove players, or mend a wrong name
    Players(players::PlayersArgs),
    /// Write out all records, as a backup or for a spreadsheet
    Export(export::ExportArgs),
    /// Add records from an export or from another computer
    Import(import::ImportArgs),
    /// Rebuild damaged records from a backup and what can be read
    #[command(after_help = "The damaged file is kept. Sound records are left as they are.")]
    Repair,
    /// Write a script that completes commands in your shell
    #[command(after_help = "Example:\n  source <(brain-games completions bash)")]
    Completions {
        /// bash, zsh, fish, elvish or powershell
        shell: Shell,
    },
    /// Write the manual page
    #[command(after_help = "Example:\n  brain-games man | man -l -")]
    Man,
}

impl Command {
    fn changes_records(&self) -> bool {
        match self {
            Self::Import(_) | Self::Repair => true,
            Self::Players(args) => args.action.is_some(),
            Self::Goal(args) => args.changes_records(),
            _ => false,
        }
    }
}

pub fn run(invocation: Invocation) -> Result {
    let Invocation { task, name, everywhere, .. } = &invocation;
    let (console, recorder) = (Console::new(everywhere.plain), Recorder::new(!everywhere.no_save));
    if console.is_terminal() {
        language::follow_the_player(|| recorder.peek(|store| store.language(name.as_ref())));
    }
    let on_its_way_out = recorder.clone();
    console::on_signal(move || on_its_way_out.finish_on_signal().map(|notice| notice.to_string()));
    waiting::on_wait(console::announce_wait);
    // Finding the time zone takes as long as the rest of a launch. So a warning waits for the end,
    // unless a daily's one try could be spent on the wrong date.
    let warns_first = matches!(task, Task::Menu(_) | Task::Other(Command::Daily(_)));
    let warn_of_the_zone = || Moment::zone_warning().map(|it| Console::new(true).warn(&it));
    warns_first.then(warn_of_the_zone);
    let result = carry_out(invocation, console, &recorder);
    (!warns_first).then(warn_of_the_zone);
    result
}

fn carry_out(invocation: Invocation, mut console: Console, recorder: &Recorder) -> Result {
    let Invocation { task, name, players, everywhere } = invocation;
    let players = players.map_or(Vec::from_iter(name.clone()), |players| players.0);
    let visit = |console| Visit::new(console, recorder.clone(), players.clone());
    let offer = |mut console, advised| match advice::offer(&mut console, advised)? {
        Some(Advice { practice, player }) => {
            Visit::new(console, recorder.clone(), Vec::from_iter(player))
                .host(|visit| advice::follow(visit, practice))
        }
        None => Ok(()),
    };
    match task {
        Task::Menu(args) => visit(console).host(|visit| menu::run(visit, &args)),
        Task::Game(settings, level, args) => visit(console)
            .host_game(&settings.clone(), |visit| game::run(visit, settings, level, &args)),
        Task::Other(command) if command.changes_records() && everywhere.no_save => {
            Err(Exit::Usage(tr!(
                "This command changes the records, so it cannot be used with --no-save."
            )))
        }
        Task::Other(command) => match command {
            Command::Today(args) => visit(console).host(|visit| today::run(visit, &args)),
            Command::Goal(args) => {
                goal::run(&mut console, name.as_ref(), &args).and_then(|it| offer(console, it))
            }
            Command::Sprint(args) => {
                let sprint = sprint::chosen(&args)?;
                visit(console).host(|visit| scored::run(visit, &sprint, args.seed.seed))
            }
            Command::Train(args) => {
                let plan = train::plan(&args)?;
                visit(console).host(|visit| train::run(visit, &plan, &args))
            }
            Command::Daily(args) => {
                let day = args.day()?;
                visit(console).host(|visit| daily::run(visit, day, args.review))
            }
            Command::Resume(_) => visit(console).host(resume::run),
            Command::Exam(args) => {
                let exam = exam::chosen(&args)?;
                visit(console).host(|visit| scored::run(visit, &exam, args.seed.seed))
            }
            Command::Worksheet(args) => worksheet::run(&console, name.as_ref(), &args),
            Command::Explain(args) => explain::run(&mut console, &args),
            Command::Solve(args) => solve::run(&mut console, &args),
            Command::Scores(args) => scores::run(&mut console, &args),
            Command::Stats(args) => {
                stats::run(&mut console, name.as_ref(), &args).and_then(|it| offer(console, it))
            }
            Command::Players(args) => players::run(&mut console, &args),
            Command::Export(args) => export::run(recorder, &args),
            Command::Import(args) => import::run(&mut console, name.as_ref(), &args),
            Command::Repair => repair::run(&mut console),
            Command::Completions { shell } => completions::run(shell),
            Command::Man => man::run(),
        },
    }
}
