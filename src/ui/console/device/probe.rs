//! Finding out whether a console acts on escape codes, by sending it one.

use std::io::{self, Write};

const ONE_COLUMN_RIGHT: &str = "\x1b[C";

/// Leaves no trace on `console`. `column` tells where its cursor is.
pub fn acts_on_codes(
    mut console: impl Write,
    column: impl Fn() -> io::Result<u16>,
) -> io::Result<bool> {
    let start = column()?;
    console.write_all(ONE_COLUMN_RIGHT.as_bytes())?;
    console.flush()?;
    // A console that prints the code has moved by two or three columns.
    let moved = column()?.saturating_sub(start);
    let undo = if moved == 1 { "\x08".to_owned() } else { "\x08 \x08".repeat(moved.into()) };
    console.write_all(undo.as_bytes())?;
    console.flush()?;
    Ok(moved == 1)
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// One row of a console.
    struct Row {
        /// What it prints for the code. With nothing, it moves the cursor instead.
        prints: Option<&'static str>,
        cells: [char; 8],
        column: usize,
    }

    impl Row {
        fn print(&mut self, text: &str) {
            for character in text.chars() {
                if character == '\x08' {
                    self.column -= 1;
                } else {
                    self.cells[self.column] = character;
                    self.column += 1;
                }
            }
        }
    }

    struct Console<'a>(&'a RefCell<Row>);

    impl Write for Console<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let mut row = self.0.borrow_mut();
            match (&*String::from_utf8_lossy(bytes), row.prints) {
                (ONE_COLUMN_RIGHT, None) => row.column += 1,
                (ONE_COLUMN_RIGHT, Some(text)) | (text, _) => row.print(text),
            }
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn only_a_console_that_obeys_is_trusted_and_none_shows_a_trace() {
        for prints in [None, Some("←[C"), Some("[C"), Some("")] {
            let row = RefCell::new(Row { prints, cells: [' '; 8], column: 0 });
            row.borrow_mut().print("C:>");
            let verdict = acts_on_codes(Console(&row), || Ok(row.borrow().column as u16));
            assert_eq!(verdict.ok(), Some(prints.is_none()), "{prints:?}");
            let Row { cells, column, .. } = row.into_inner();
            assert_eq!((String::from_iter(cells).trim_end(), column), ("C:>", 3), "{prints:?}");
        }
    }

    #[test]
    fn a_console_that_hides_its_cursor_is_sent_nothing() {
        let mut sent = Vec::new();
        assert!(acts_on_codes(&mut sent, || Err(io::ErrorKind::Unsupported.into())).is_err());
        assert_eq!(sent, b"");
    }
}
