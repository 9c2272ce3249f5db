//! Every way in which the program stops early, and the status of each.

use std::io::{self, Write};
use std::process::ExitCode;

use brain_games::Refusal;
use brain_games::text::{printable, tr};

pub type Result<T = (), E = Exit> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Exit {
    /// The input ended, or nobody reads the output any more.
    Left,
    /// Esc. Whoever can go back a step catches it; from the top, it leaves.
    Back,
    /// Ctrl-C.
    Interrupted,
    /// The command could not be carried out.
    Fault(String),
    /// The same, and the player has been told why.
    Reported,
    /// The command makes no sense.
    Usage(String),
    /// Help or the version, ready to print.
    Help(String),
    /// A mistake in the command line, as clap words it.
    Unparsed(String),
}

impl Exit {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Left | Self::Back => return ExitCode::SUCCESS,
            Self::Interrupted => return ExitCode::from(130),
            Self::Reported => return ExitCode::FAILURE,
            Self::Fault(message) => (1, printable(&message)),
            Self::Usage(message) => (2, printable(&message)),
            Self::Help(page) => {
                let _ = write!(io::stdout(), "{}", page.replace('\u{a0}', " "));
                return ExitCode::SUCCESS;
            }
            Self::Unparsed(message) => {
                let _ = write!(io::stderr(), "{message}");
                return ExitCode::from(2);
            }
        };
        // If stderr is closed too, the status is all that can be said.
        let _ =
            writeln!(io::stderr(), "{}", tr!("error: {message}", message).replace('\u{a0}', " "));
        ExitCode::from(status)
    }
}

impl From<io::Error> for Exit {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::Left,
            _ => Self::Fault(tr!("Input or output failed: {error}.", error)),
        }
    }
}

impl From<Refusal> for Exit {
    fn from(refusal: Refusal) -> Self {
        Self::Usage(refusal.to_string())
    }
}

impl From<clap::Error> for Exit {
    fn from(error: clap::Error) -> Self {
        Self::Unparsed(error.to_string())
    }
}
