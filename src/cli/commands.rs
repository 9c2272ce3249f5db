//! The commands other than the games. Their doc comments are their help.

use clap::Subcommand;
use clap_complete::Shell;

use super::{
    DailyArgs, ExamArgs, ExplainArgs, ExportArgs, ImportArgs, PlayersArgs, ScoresArgs, SolveArgs,
    SprintArgs, StatsArgs, TrainArgs, Who, WorksheetArgs,
};

#[derive(Subcommand)]
pub enum Command {
    /// As many right answers as you can in two minutes
    Sprint(SprintArgs),
    /// Questions that adapt to you
    Train(TrainArgs),
    /// Today's challenge, the same for everyone
    Daily(DailyArgs),
    /// Go on with the game that you left last
    #[command(
        after_help = "A game against the clock is not kept. A resumed round does not rank by time."
    )]
    Resume(Who),
    /// Sit the tables check, the traders' 80 in 8, or your own test
    Exam(ExamArgs),
    /// Questions to print, with an answer key
    Worksheet(WorksheetArgs),
    /// Work out a question that you bring
    Explain(ExplainArgs),
    /// Let the program break your code, in mastermind or bulls
    Solve(SolveArgs),
    /// The score boards
    Scores(ScoresArgs),
    /// A player's progress, weak skills and misses
    Stats(StatsArgs),
    /// List, rename or remove players, or mend a wrong name
    Players(PlayersArgs),
    /// Write out all records, as a backup or for a spreadsheet
    Export(ExportArgs),
    /// Add records from an export or from another computer
    Import(ImportArgs),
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
    pub fn changes_records(&self) -> bool {
        matches!(
            self,
            Self::Import(_) | Self::Repair | Self::Players(PlayersArgs { action: Some(_), .. })
        )
    }
}
