//! What could not be read.

use std::fmt;

use brain_games::text::count;

use crate::name::Name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lost {
    Rows(i64),
    /// The index that would have counted them is lost too.
    Unknown,
}

/// Shown as whole sentences.
#[derive(Clone, Debug, Default)]
pub struct Losses {
    rows: Vec<(&'static str, Lost)>,
    /// What the players whose names are lost are called instead.
    pub(super) names: Vec<Name>,
}

impl Losses {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.names.is_empty()
    }

    pub(super) fn includes(&self, noun: &str) -> bool {
        self.rows.iter().any(|&(other, _)| other == noun)
    }

    pub(super) fn add(&mut self, noun: &'static str, lost: Lost) {
        self.rows.retain(|&(other, _)| other != noun);
        if lost != Lost::Rows(0) {
            self.rows.push((noun, lost));
        }
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = Vec::from_iter(self.rows.iter().map(|&(noun, lost)| match lost {
            Lost::Rows(rows) => count(rows, noun),
            Lost::Unknown => format!("an unknown number of {noun}s"),
        }));
        match (rows.is_empty(), self.names.is_empty()) {
            (true, true) => write!(f, "Nothing was lost.")?,
            (true, false) => write!(f, "Only names were lost.")?,
            (false, _) => write!(f, "Lost: {}.", rows.join(", "))?,
        }
        if !self.names.is_empty() {
            let names = Vec::from_iter(self.names.iter().map(Name::to_string)).join(", ");
            write!(f, " Players whose names could not be read are now called: {names}.")?;
        }
        Ok(())
    }
}
