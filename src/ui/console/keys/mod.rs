//! The keys that the program knows, whatever the terminal sends for them.

mod events;

pub use events::next;

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    /// Printable text, typed or pasted.
    Text(String),
    Enter,
    Esc,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    Backspace,
    Delete,
    EraseWord,
    EraseToStart,
    EraseToEnd,
    /// Ctrl-D.
    EndOfInput,
    /// Ctrl-L.
    Redraw,
    Resized,
    /// The shell has brought the program back after Ctrl-Z.
    Resumed,
    /// A key that means nothing here.
    Other,
}

impl Key {
    /// What Ctrl with `letter` means, as in a shell.
    fn control(letter: char) -> Self {
        match letter {
            'a' => Self::Home,
            'b' => Self::Left,
            'd' => Self::EndOfInput,
            'e' => Self::End,
            'f' => Self::Right,
            'h' => Self::Backspace,
            'j' | 'm' => Self::Enter,
            'k' => Self::EraseToEnd,
            'l' => Self::Redraw,
            'n' => Self::Down,
            'p' => Self::Up,
            'u' => Self::EraseToStart,
            'w' => Self::EraseWord,
            _ => Self::Other,
        }
    }
}
