//! The program in a real pseudo-terminal, seen through a terminal emulator.

use std::io::Write;
use std::num::NonZero;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{Home, PROGRAM, TIMEOUT, read_in_background, words};

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub emulator: vt100::Parser,
    /// Every byte that the program has written.
    pub raw: Vec<u8>,
    modes_at_start: String,
}

fn size(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).expect("a screen with room")
}

impl Terminal {
    pub fn start(home: &Home, line: &str) -> Self {
        Self::with(home, line, 80, &[])
    }

    pub fn with(home: &Home, line: &str, cols: u16, environment: &[(&str, &str)]) -> Self {
        Self::launch(home, &[&[PROGRAM], &words(line)[..]].concat(), (cols, 24), environment)
    }

    /// Starts any command, such as a shell that runs the program.
    pub fn launch(
        home: &Home,
        arguments: &[&str],
        (cols, rows): (u16, u16),
        environment: &[(&str, &str)],
    ) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize { rows, cols, ..PtySize::default() })
            .expect("a pty");
        let mut command = CommandBuilder::from_argv(arguments.iter().map(Into::into).collect());
        command.env_clear();
        command.env("BRAIN_GAMES_HOME", home.path());
        for (name, value) in
            [("TERM", "xterm-256color"), ("TZ", super::midday_zone())].iter().chain(environment)
        {
            command.env(name, value);
        }
        Self {
            modes_at_start: format!("{:?}", pty.master.get_termios()),
            child: pty.slave.spawn_command(command).expect("the program starts"),
            keyboard: pty.master.take_writer().expect("a keyboard"),
            output: read_in_background(pty.master.try_clone_reader().expect("a screen")),
            master: pty.master,
            emulator: vt100::Parser::new(size(rows), size(cols), 0),
            raw: Vec::new(),
        }
    }

    pub fn resize(&mut self, (cols, rows): (u16, u16)) -> &mut Self {
        self.emulator.screen_mut().set_size(size(rows), size(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).expect("a new size");
        self
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).expect("the terminal is open");
        self
    }

    /// The program may have ended already.
    pub fn keys_if_open(&mut self, keys: &str) {
        _ = self.keyboard.write_all(keys.as_bytes());
    }

    fn draw(&mut self, bytes: Vec<u8>) {
        self.emulator.process(&bytes);
        self.raw.extend(bytes);
    }

    /// Waits for more output, and tells whether any came.
    pub fn receive(&mut self) -> bool {
        self.receive_within(TIMEOUT)
    }

    pub fn receive_within(&mut self, patience: std::time::Duration) -> bool {
        self.output.recv_timeout(patience).map(|bytes| self.draw(bytes)).is_ok()
    }

    /// Waits until the screen shows `text`.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.waits_for(text, |screen| screen.contains(text))
    }

    /// Waits until the screen `is_ready`, and names `text` if it never is.
    #[track_caller]
    pub fn waits_for(&mut self, text: &str, is_ready: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while !is_ready(&self.screen()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.draw(bytes),
                Err(_) => panic!("{text:?} never showed on:\n{}", self.screen()),
            }
        }
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let id = self.child.process_id().expect("a process").cast_signed();
        kill(Pid::from_raw(id), signal).expect("the program runs");
        self
    }

    /// Whether every mode that the program sets has been undone.
    pub fn is_as_found(&self) -> bool {
        let screen = self.emulator.screen();
        format!("{:?}", self.master.get_termios()) == self.modes_at_start
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the status.
    #[track_caller]
    pub fn ends(&mut self) -> u32 {
        while self.receive() {}
        assert!(self.is_as_found(), "the terminal was not restored");
        self.child.wait().expect("the program ends").exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::SIGKILL);
            let _ = self.child.wait();
        }
    }
}
