//! The front end for scripts and screen readers: plain lines on stdin and stdout.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use super::Reply;
use crate::exit::{Exit, Result};
use brain_games::text::tr;

const LONGEST_LINE: usize = 4096;

/// Stdin is left alone until the first prompt, since a command may want to read it itself.
#[derive(Default)]
pub struct Lines(Option<Reader>);

impl Lines {
    pub fn answer(&mut self, prompt: &str, deadline: Option<Instant>) -> Result<Reply> {
        let mut out = io::stdout();
        write!(out, "{} ", prompt.replace(super::NO_BREAK, " "))?;
        out.flush()?;
        let line = self.next(deadline);
        // Unless an echoed Enter has ended the prompt's line, the reply would join it.
        if !(matches!(line, Ok(Some(_))) && io::stdin().is_terminal() && out.is_terminal()) {
            writeln!(out)?;
        }
        Ok(line?.map_or(Reply::Overdue(String::new()), Reply::Entered))
    }

    /// Throws away the lines that come `until` then, and one that is half typed at a terminal.
    pub fn drain(&mut self, until: Instant) -> Result {
        while Instant::now() < until {
            self.next(Some(until))?;
        }
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
        Ok(())
    }

    fn next(&mut self, deadline: Option<Instant>) -> Result<Option<String>> {
        self.0
            .get_or_insert_with(|| Reader::start(|| read_line(&mut io::stdin().lock())))
            .next(deadline)
    }
}

/// Reads on a thread, so that the wait can have a deadline.
///
/// It never reads ahead: a Windows console echoes a line where the cursor was when its read began.
struct Reader {
    requests: Sender<()>,
    lines: Receiver<Result<String>>,
    /// Whether a read has outlasted its deadline, and is still to be answered.
    is_reading: bool,
}

impl Reader {
    fn start(mut read: impl FnMut() -> Result<String> + Send + 'static) -> Self {
        let ((requests, requested), (sender, lines)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            for () in requested {
                let line = read();
                let is_last = line.is_err();
                if sender.send(line).is_err() || is_last {
                    break;
                }
            }
        });
        Self { requests, lines, is_reading: false }
    }

    fn next(&mut self, deadline: Option<Instant>) -> Result<Option<String>> {
        if !self.is_reading {
            self.requests.send(()).map_err(|_| Exit::Left)?;
        }
        let received = match deadline {
            Some(deadline) => {
                self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => self.lines.recv().map_err(RecvTimeoutError::from),
        };
        self.is_reading = matches!(received, Err(RecvTimeoutError::Timeout));
        match received {
            Ok(line) => line.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Exit::Left),
        }
    }
}

fn read_line(input: &mut impl BufRead) -> Result<String> {
    let mut bytes = Vec::new();
    if input.take((LONGEST_LINE + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Err(Exit::Left);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > LONGEST_LINE {
        return Err(Exit::Fault(tr!("Stopping: a line of input is longer than 4 KiB.")));
    }
    Ok(String::from_utf8_lossy(line).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_only_when_it_is_wanted_and_a_late_one_is_not_lost() {
        let ((keyboard, typed), (on_read, reads)) = (mpsc::channel(), mpsc::channel());
        let mut reader = Reader::start(move || {
            let _ = on_read.send(());
            typed.recv().map_err(|_| Exit::Left)
        });
        assert!(matches!(reader.next(Some(Instant::now())), Ok(None)));
        keyboard.send("late".to_owned()).expect("a reader");
        assert!(matches!(reader.next(None), Ok(Some(line)) if line == "late"));
        drop((reader, keyboard));
        assert_eq!(reads.iter().count(), 1);
    }
}
