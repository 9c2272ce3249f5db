//! Why the records cannot be used.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use rusqlite::ErrorCode;

#[derive(Debug)]
pub struct Error {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug)]
pub(super) enum Cause {
    NoHome,
    Damaged(String),
    /// A table or a column is not there, which is damage only if every format has it.
    Missing(String),
    Foreign,
    Newer(u32),
    /// A fault that may pass, such as a full disk or a lock.
    Unavailable(String),
}

impl Cause {
    pub(super) fn bad_value() -> Self {
        Self::Damaged("some of it cannot be read".to_owned())
    }

    pub(super) fn bad_schema() -> Self {
        Self::Damaged("its list of tables cannot be read".to_owned())
    }

    pub(super) fn met_before() -> Self {
        Self::Damaged("as was found earlier".to_owned())
    }

    pub(super) fn at(self, path: &Path) -> Error {
        Error { path: path.to_owned(), cause: self }
    }
}

impl Error {
    pub(super) fn cause(&self) -> &Cause {
        &self.cause
    }

    /// Whether a later try may succeed.
    pub(super) fn may_pass(&self) -> bool {
        // Damage ends with a repair, so it is worth trying again. That is safe only with a marker,
        // which stops each try from writing to the damaged file.
        matches!(self.cause, Cause::Unavailable(_))
            || self.is_damage() && super::damage::marker(&self.path).exists()
    }

    pub(super) fn is_damage(&self) -> bool {
        matches!(self.cause, Cause::Damaged(_))
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn into_cause(self) -> Cause {
        self.cause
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
                 Run 'brain-games repair' to save all that can be read."
            ),
            Cause::Foreign => {
                write!(f, "{path} is another program's database and is left as it is.")
            }
            Cause::Newer(format) => write!(
                f,
                "{path} is from a newer version of brain-games (format {format}) \
                 and is left as it is. Upgrade to use it."
            ),
            Cause::Unavailable(why) | Cause::Missing(why) => write!(f, "Cannot use {path}: {why}."),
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
            // SQLite has no codes of its own for these two.
            _ if matches!(error, rusqlite::Error::InvalidColumnName(_))
                || error.to_string().starts_with("no such ") =>
            {
                Self::Missing(error.to_string())
            }
            _ if error.to_string().starts_with("unsupported file format") => {
                Self::Damaged(error.to_string())
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            Some(ErrorCode::ReadOnly) => {
                Self::Unavailable("the file or its folder is read-only".into())
            }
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
