//! Talking to the player: one dialogue, on a terminal or as plain lines.

mod alt_codes;
mod ask;
mod block;
pub mod canvas;
pub mod chart;
mod device;
mod keys;
mod lines;
mod menu;
mod prompt;
mod screen;
mod select;
mod signals;
pub mod style;
mod table;
mod wrap;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use brain_games::text::{printable, tr};

use crate::exit::Result;
pub use block::Block;
pub(crate) use block::blocks;
pub use device::{Room, takes_colour};
pub use keys::Key;
use lines::Lines;
pub use menu::Menu;
pub use prompt::{Reply, Shortcut, Stroke, View};
pub use screen::Frame;
pub use signals::on_signal;
pub use table::Table;
pub use tui_input::Input as Line;
pub use wrap::{MAY_BREAK, NO_BREAK, padded, width_of, wrap};

enum Input {
    Terminal,
    Lines(Lines),
}

pub struct Console {
    input: Input,
    /// A progress bar needs only stderr, so it also shows while stdout goes to a file.
    can_animate: bool,
    /// While these two are equal, every input since they were reset has been refused.
    reads: u32,
    refusals: u32,
    has_left: bool,
}

impl Console {
    pub fn new(plain: bool) -> Self {
        let can_animate = !plain && device::can_draw(io::stderr());
        // inquire draws on stderr and reads the terminal even when stdin is a pipe.
        let is_terminal = can_animate && io::stdin().is_terminal() && io::stdout().is_terminal();
        if is_terminal {
            signals::watch_for_closing();
        }
        Self {
            input: if is_terminal { Input::Terminal } else { Input::Lines(Lines::default()) },
            can_animate,
            reads: 0,
            refusals: 0,
            has_left: false,
        }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.input, Input::Terminal)
    }

    /// The terminal's size and colour, or nothing for plain lines.
    pub fn room(&self) -> Option<Room> {
        self.is_terminal().then(Room::now)
    }

    /// The columns that a line must fit in. Plain lines are never wrapped.
    fn width(&self) -> usize {
        if self.is_terminal() { Room::now().width + 1 } else { usize::MAX }
    }

    fn laid_out(&self, text: &str) -> String {
        match self.room() {
            // A terminal in raw mode does not return to the margin by itself.
            Some(room) => {
                // A command is left for the terminal to wrap, so that it can be copied whole.
                let rows = |line: &str| match line.starts_with("  brain-games ") {
                    true => vec![line.to_owned()],
                    false => wrap(line, self.width()),
                };
                text.split('\n').flat_map(rows).map(|row| room.paint(&row) + "\r\n").collect()
            }
            None => style::plain(&text.replace(MAY_BREAK, "").replace(NO_BREAK, " ")) + "\n",
        }
    }

    pub fn say(&mut self, text: impl Display) -> Result {
        Ok(screen::lock().print(&self.laid_out(&text.to_string()))?)
    }

    /// Says a line with a command in it, which the terminal wraps so that it can be copied whole.
    pub fn say_unbroken(&mut self, line: String) -> Result {
        let end = if self.is_terminal() { "\r\n" } else { "\n" };
        Ok(screen::lock().print(&(line.replace(NO_BREAK, " ") + end))?)
    }

    /// Takes away the live rows of a game, so that all that has been said is in view.
    pub fn settle(&self) -> Result {
        device::take_mouse(false);
        Ok(screen::lock().close()?)
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Shows a report, and leaves a row for the shell's prompt.
    pub fn show(&mut self, report: impl Into<Block>) -> Result {
        self.show_above(1, &report.into())
    }

    /// Shows as much of a report as leaves this many `rows` of the screen under it.
    pub fn show_above(&mut self, rows: usize, report: &Block) -> Result {
        let room = self.room();
        self.say_all(
            report.draw(room, room.map_or(usize::MAX, |it| it.height.saturating_sub(rows))),
        )
    }

    /// Shows all of a report. A short terminal waits for a key after each screenful.
    pub fn show_in_pages(&mut self, report: Block) -> Result {
        let lines = report.draw(self.room(), usize::MAX);
        if self.room().is_some_and(|it| it.is_roomy()) {
            self.say_all(lines)
        } else {
            self.say_in_pages(lines)
        }
    }

    /// As [`show`](Self::show), but a usual terminal waits for a key before the top would scroll away.
    pub fn show_from_the_top(&mut self, report: &Block) -> Result {
        match self.room().filter(|room| room.is_roomy()) {
            Some(room) => self.say_in_pages(report.draw(Some(room), room.height - 1)),
            None => self.show_above(1, report),
        }
    }

    pub fn warn(&self, text: &str) {
        self.aside(&tr!("warning: {text}", text));
    }

    pub fn note(&self, text: &str) {
        self.aside(&tr!("note: {text}", text));
    }

    pub fn notify(&self, notice: &impl Display) {
        self.aside(&notice.to_string());
    }

    fn aside(&self, text: &str) {
        let text = self.laid_out(&printable(text));
        // A closed stderr is no reason to stop a game.
        let _ = self.settle();
        let _ = io::stderr().write_all(text.as_bytes());
    }

    /// Does `work`. While that takes long, stderr shows the `status` after the time so far.
    pub fn while_working<T: Send>(
        &self,
        status: impl Fn(Duration) -> String,
        work: impl FnOnce() -> T + Send,
    ) -> T {
        const EVERY: Duration = Duration::from_millis(300);
        let ((working, finished), began) = (mpsc::channel::<()>(), Instant::now());
        let mut shown = 0;
        let mut show = |line: String| {
            let _ = write!(io::stderr(), "\r{:shown$}\r{line}", "");
            shown = width_of(&line);
        };
        thread::scope(|scope| {
            let worker = scope.spawn(move || (work(), drop(working)).0);
            while self.can_animate && finished.recv_timeout(EVERY) == Err(RecvTimeoutError::Timeout)
            {
                show(status(began.elapsed()));
            }
            if self.can_animate {
                show(String::new());
            }
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

/// Lets Ctrl-C end a wait, by leaving raw mode until the next prompt, and gives any `reason` for it.
pub fn announce_wait(reason: Option<&str>) {
    device::restore();
    if let Some(reason) = reason {
        screen::close_if_free();
        let _ = writeln!(io::stderr(), "{}", tr!("note: {reason} Ctrl-C leaves.", reason));
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        // If the terminal has closed, a write may have failed before the signal came.
        if self.is_terminal() {
            signals::leave_if_hung_up();
        }
        device::restore();
    }
}
