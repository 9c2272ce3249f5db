//! The front end for a terminal: inquire's prompts, and the editor for answers.

use std::cell::RefCell;

use inquire::ui::{RenderConfig, Styled};
use inquire::{InquireError, MultiSelect, Select};

use super::{Menu, device};
use crate::exit::{Exit, Result};

pub struct Terminal {
    coloured: bool,
}

impl Terminal {
    pub fn new(coloured: bool) -> Self {
        Self { coloured }
    }

    /// inquire puts a mark before every prompt. Here the prompt itself is the mark.
    fn look<'a>(&self, prompt: &'a str) -> RenderConfig<'a> {
        let look =
            if self.coloured { RenderConfig::default_colored() } else { RenderConfig::empty() };
        look.with_prompt_prefix(Styled::new(prompt))
            .with_answered_prompt_prefix(Styled::new(prompt))
            .with_canceled_prompt_indicator(Styled::new(""))
    }

    /// The key of the chosen row, or what was typed if it matches none.
    pub fn choose<T>(&self, menu: &Menu<T>) -> Result<String> {
        let mut rows = menu.rows();
        let no_match = rows.len();
        rows.push("(no such choice)".to_owned());
        let typed = RefCell::new(String::new());
        let scorer = |input: &str, _: &String, _: &str, row: usize| {
            typed.replace(input.to_owned());
            let matches = menu.matches(input);
            (matches.contains(&row) || (row == no_match && matches.is_empty()))
                .then_some(-(row as i64))
        };
        let chosen = Select::new("", rows)
            .with_render_config(self.look(menu.prompt))
            .with_page_size(no_match)
            .with_starting_cursor(menu.default.unwrap_or(0))
            .with_reset_cursor(false)
            .with_scorer(&scorer)
            .with_formatter(&|row| menu.name(row.index).unwrap_or_default().to_owned())
            .with_help_message("↑↓ or type your choice, then Enter")
            .raw_prompt()?;
        Ok(menu.key(chosen.index).map_or_else(|| typed.take(), str::to_owned))
    }

    pub fn tick(&self, prompt: &str, items: &[String], ticked: &[usize]) -> Result<Vec<usize>> {
        let list = MultiSelect::new("", items.to_vec()).with_render_config(self.look(prompt));
        Ok(list.with_default(ticked).raw_prompt()?.iter().map(|item| item.index).collect())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        device::restore();
    }
}

impl From<InquireError> for Exit {
    fn from(error: InquireError) -> Self {
        match error {
            InquireError::OperationCanceled => Self::Left,
            InquireError::OperationInterrupted => Self::Interrupted,
            InquireError::IO(error) => error.into(),
            other => Self::Fault(format!("The terminal cannot be used: {other}. Try --plain.")),
        }
    }
}
