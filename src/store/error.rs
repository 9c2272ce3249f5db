//! Why the records cannot be used.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use rusqlite::ErrorCode;

use crate::exit::Exit;
use brain_games::text::tr;

#[derive(Debug)]
pub struct Error {
    pub(super) path: PathBuf,
    pub(super) cause: Cause,
}

#[derive(Debug)]
pub(super) enum Cause {
    NoHome,
    Damaged(String),
    /// The file is missing or empty, and there are backups.
    Gone,
    Foreign,
    Newer(u32),
    /// A fault that may pass, such as a full disk or a lock.
    Unavailable(String),
}

impl Cause {
    pub(super) fn bad_value() -> Self {
        Self::Damaged(tr!("some of it cannot be read"))
    }

    pub(super) fn read_only() -> Self {
        Self::Unavailable(tr!("the file or its folder is read-only"))
    }

    pub(super) fn at(self, path: &Path) -> Error {
        Error { path: path.to_owned(), cause: self }
    }
}

impl Error {
    /// Whether a later try may succeed.
    pub(super) fn may_pass(&self) -> bool {
        matches!(self.cause, Cause::Unavailable(_))
    }

    pub(super) fn is_damage(&self) -> bool {
        matches!(self.cause, Cause::Damaged(_))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.display();
        f.write_str(&match &self.cause {
            Cause::NoHome => tr!(
                "Cannot find {path}: set HOME or {variable}.",
                path,
                variable = super::HOME_VARIABLE
            ),
            Cause::Damaged(how) => tr!(
                "{path} is damaged ({how}) and is left as it is. \
                 Run 'brain-games repair' to mend it.",
                path,
                how
            ),
            Cause::Gone => tr!(
                "{path} is missing or empty. Run 'brain-games repair' to bring it back, \
                 or remove the folder 'backups' beside it to start afresh.",
                path
            ),
            Cause::Foreign => {
                tr!("{path} is another program's database and is left as it is.", path)
            }
            Cause::Newer(format) => tr!(
                "{path} is from a newer version of brain-games (format {format}) \
                 and is left as it is. Upgrade to use it.",
                path,
                format
            ),
            Cause::Unavailable(why) => tr!("Cannot use {path}: {why}.", path, why),
        })
    }
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
        };
        if let FromSqlConversionFailure(..)
        | IntegralValueOutOfRange(..)
        | InvalidColumnType(..)
        | Utf8Error(..) = error
        {
            return Self::bad_value();
        }
        match error.sqlite_error_code() {
            // SQLite has no codes of its own for a garbled list of tables or header.
            _ if ["no such ", "has no column", "unsupported file format"]
                .iter()
                .any(|words| error.to_string().contains(words)) =>
            {
                Self::Damaged(error.to_string())
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            Some(ErrorCode::ReadOnly) => Self::read_only(),
            Some(ErrorCode::CannotOpen) => {
                Self::Unavailable(tr!("it cannot be opened; its folder may be read-only"))
            }
            Some(ErrorCode::SystemIoFailure) => {
                Self::Unavailable(tr!("{error}; the disk may be full", error))
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Unavailable(match error.kind() {
            io::ErrorKind::AlreadyExists => tr!("its folder is not a directory"),
            _ => error.to_string(),
        })
    }
}

/// For a query that is made within a change, which names the file itself.
impl From<Error> for Cause {
    fn from(error: Error) -> Self {
        error.cause
    }
}

impl From<Error> for Exit {
    fn from(error: Error) -> Self {
        Self::Fault(error.to_string())
    }
}
