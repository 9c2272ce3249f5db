//! Where each typed line leads in a pipe, as released. Scripts depend on these routes, so the
//! lines around them may change, but no prompt may come, go or move.

mod menus;
mod modes;

use crate::support::{Home, Running, dealt, solve_last};

const NAME: &str = "What's your name, dear guest? ";
const MENU: &str = "Your choice: ";
const ANSWER: &str = "Your answer: ";
const AGAIN: &str = "Play again? (yes/no) ";
const SECOND_TRY: &str = "Try those again? (yes/no) ";

/// One run, in which each line is typed only once its prompt has come.
struct Route {
    program: Running,
    /// What was said between the last two prompts.
    said: String,
}

impl Route {
    #[track_caller]
    fn start(home: &Home, line: &str, pieces: &[&str]) -> Self {
        let mut route = Self { program: home.start(line), said: String::new() };
        route.hears(pieces);
        route
    }

    /// Waits for these pieces in order. The last is the next prompt.
    #[track_caller]
    fn hears(&mut self, pieces: &[&str]) -> &mut Self {
        self.said.clear();
        for piece in pieces {
            self.said += &self.program.until(piece);
        }
        self
    }

    #[track_caller]
    fn on(&mut self, typed: &str, pieces: &[&str]) -> &mut Self {
        self.program.send(typed);
        self.hears(pieces)
    }

    /// Answers the open question of `game` rightly.
    #[track_caller]
    fn solves(&mut self, game: &str, pieces: &[&str]) -> &mut Self {
        let answer = solve_last(game, &self.said);
        self.on(&answer, &[&["\nCorrect!\n"], pieces].concat())
    }

    /// Types a last line, after which the program ends with its input still open.
    #[track_caller]
    fn leaves(&mut self, typed: &str, [played, won, lost]: [u8; 3]) {
        let goodbye = format!("\nGames played: {played}, won: {won}, lost: {lost}. Goodbye!\n");
        let rest = self.on(typed, &[&goodbye]).program.finish();
        assert_eq!((rest.status, &*rest.out, &*rest.err), (0, "", ""));
    }
}

fn question(game: &str, seed: u64, index: usize) -> String {
    format!("Question: {}\n", dealt(game, seed, index + 1)[index].question())
}
