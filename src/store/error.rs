//! Why the records cannot be used.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use rusqlite::ErrorCode;

use crate::exit::Exit;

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
        Self::Damaged("some of it cannot be read".to_owned())
    }

    pub(super) fn read_only() -> Self {
        Self::Unavailable("the file or its folder is read-only".to_owned())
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
        match &self.cause {
            Cause::NoHome => write!(f, "Cannot find {path}: set HOME or {}.", super::HOME_VARIABLE),
            Cause::Damaged(how) => write!(
                f,
                "{path} is damaged ({how}) and is left as it is. \
                 Run 'brain-games repair' to mend it."
            ),
            Cause::Gone => write!(
                f,
                "{path} is missing or empty. Run 'brain-games repair' to bring it back, \
                 or remove the folder 'backups' beside it to start afresh."
            ),
            Cause::Foreign => {
                write!(f, "{path} is another program's database and is left as it is.")
            }
            Cause::Newer(format) => write!(
                f,
                "{path} is from a newer version of brain-games (format {format}) \
                 and is left as it is. Upgrade to use it."
            ),
            Cause::Unavailable(why) => write!(f, "Cannot use {path}: {why}."),
        }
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
                Self::Unavailable("it cannot be opened; its folder may be read-only".into())
            }
            Some(ErrorCode::SystemIoFailure) => {
                Self::Unavailable(format!("{error}; the disk may be full"))
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Unavailable(match error.kind() {
            io::ErrorKind::AlreadyExists => "its folder is not a directory".to_owned(),
            _ => error.to_string(),
        })
    }
}

impl From<Error> for Exit {
    fn from(error: Error) -> Self {
        Self::Fault(error.to_string())
    }
}
