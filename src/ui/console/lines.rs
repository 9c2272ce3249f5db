//! The front end for scripts and screen readers: plain lines on stdin and stdout.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

use super::Reply;
use crate::exit::{Exit, Result};

const LONGEST_LINE: usize = 4096;

/// Stdin is read on a thread, so that waiting for it can have a deadline.
#[derive(Default)]
pub struct Lines(Option<Receiver<Result<String>>>);

impl Lines {
    pub fn answer(&mut self, prompt: &str, deadline: Option<Instant>) -> Result<Reply> {
        let mut out = io::stdout();
        write!(out, "{prompt} ")?;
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
        let lines = self.0.get_or_insert_with(read_in_background);
        let received = match deadline {
            Some(deadline) => {
                lines.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => lines.recv().map_err(RecvTimeoutError::from),
        };
        match received {
            Ok(line) => line.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Exit::Left),
        }
    }
}

fn read_in_background() -> Receiver<Result<String>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        loop {
            let line = read_line(&mut io::stdin().lock());
            let is_last = line.is_err();
            if sender.send(line).is_err() || is_last {
                break;
            }
        }
    });
    receiver
}

fn read_line(input: &mut impl BufRead) -> Result<String> {
    let mut bytes = Vec::new();
    if input.take((LONGEST_LINE + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Err(Exit::Left);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > LONGEST_LINE {
        return Err(Exit::Fault("Stopping: a line of input is longer than 4 KiB.".to_owned()));
    }
    Ok(String::from_utf8_lossy(line).into_owned())
}
