//! Menus and lists to tick on a terminal, drawn by inquire.

use std::cell::RefCell;

use brain_games::text::{msg, quote, tr, translated, typed};
use inquire::error::InquireResult;
use inquire::ui::{Attributes, Color, RenderConfig, StyleSheet, Styled};
use inquire::{InquireError, MultiSelect, Select};

use super::screen::{self, Frame};
use super::wrap::{clipped, width_of, wrap};
use super::{Menu, Room, alt_codes, device, style};
use crate::exit::{Exit, Result};

const MENU_HELP: &str = msg!("↑↓ or type your choice, then Enter");
const TICK_HELP: &str = msg!("Space ticks, → ticks all, then Enter");
/// The columns that a long prompt must leave to type in.
const LEAST_FILTER: usize = 4;

/// The key of the chosen row, or what was typed if it matches none.
pub fn choose<T>(menu: &Menu<T>) -> Result<String> {
    let page = Page::new(menu.heading.as_deref(), &menu.prompt, MENU_HELP);
    let mut rows = menu.rows_with_sections(page.room.width.saturating_sub("> ".len()));
    let no_match = rows.len();
    rows.push(tr!("(no such choice)"));
    let typed = RefCell::new(String::new());
    let scorer = |input: &str, _: &String, _: &str, row: usize| {
        typed.replace(input.to_owned());
        let matches = menu.matches(input);
        (matches.contains(&row) || (row == no_match && matches.is_empty())).then_some(-(row as i64))
    };
    let place = menu.matches("").iter().position(|&shown| Some(shown) == menu.default);
    let (mut rows, ends) = (page.fit(&rows, "> "), menu.ends_of_groups());
    if menu.matches("").len() + ends.len() <= page.rows() {
        // inquire skips a row that has nothing on it.
        ends.into_iter().for_each(|row| rows[row] += "\n ");
    }
    let list = Select::new("", rows)
        .with_render_config(page.look())
        .with_page_size(page.rows())
        // Without a filter to start with, inquire would show the unlisted rows too.
        .with_starting_filter_input("")
        .with_starting_cursor(place.unwrap_or(0))
        .with_reset_cursor(false)
        .with_scorer(&scorer)
        .with_formatter(&|_| String::new())
        .with_help_message(&page.help);
    let row = page.show(|| list.raw_prompt())?.index;
    Ok(menu.key(row).map_or(typed.take(), str::to_owned))
}

/// The indexes of the `items` that were ticked, or typed as a list.
pub fn tick(prompt: &str, items: &[String], ticked: &[usize]) -> Result<Vec<usize>> {
    let (page, typed) = (Page::new(None, prompt, TICK_HELP), RefCell::new(String::new()));
    let named = |word: &str| items.iter().position(|item| item.starts_with(&word.to_lowercase()));
    let scorer = |input: &str, _: &String, _: &str, row: usize| {
        typed.replace(input.to_owned());
        let is_named = typed::items(input).any(|word| named(word) == Some(row));
        (input.is_empty() || is_named).then_some(-(row as i64))
    };
    let list = MultiSelect::new("", page.fit(items, "> [x] "))
        .with_render_config(page.look())
        .with_page_size(page.rows())
        .with_default(ticked)
        .with_keep_filter(false)
        .with_scorer(&scorer)
        .with_formatter(&|_| String::new())
        .with_help_message(&page.help);
    let mut ticked = Vec::from_iter(page.show(|| list.raw_prompt())?.iter().map(|item| item.index));
    let typed = typed.take();
    ticked.extend(typed::items(&typed).filter_map(named));
    ticked.sort_unstable();
    ticked.dedup();
    if let Some(word) = typed::items(&typed).find(|word| named(word).is_none()) {
        page.print(&style::notice(tr!("There is no choice {word}.", word = quote(word))))?;
        return tick(prompt, items, &ticked);
    }
    Ok(ticked)
}

/// A list's share of the screen. inquire would wrap what is too wide, and lose what is too tall.
struct Page {
    room: Room,
    heading: Vec<String>,
    prompt: String,
    help: String,
}

impl Page {
    fn new(heading: Option<&str>, prompt: &str, help: &str) -> Self {
        let room = Room::now();
        Self {
            room,
            heading: heading.map_or(Vec::new(), |it| wrap(&room.paint(it), room.width)),
            prompt: clipped(prompt, room.width.saturating_sub(LEAST_FILTER + 1)),
            help: clipped(&translated(help), room.width.saturating_sub("[]".len())),
        }
    }

    /// The prompt and the help take a row each.
    fn rows(&self) -> usize {
        self.room.height.saturating_sub(self.heading.len() + 2).max(1)
    }

    /// `rows`, cut to what is left beside the `marks` that inquire puts before each.
    fn fit(&self, rows: &[String], marks: &str) -> Vec<String> {
        let width = (self.room.width + 1).saturating_sub(marks.len());
        let shortened = |row: &String| match width_of(row) > width {
            true => clipped(row, width.saturating_sub(2)) + "…",
            false => row.clone(),
        };
        rows.iter().map(|row| self.room.paint(&shortened(row))).collect()
    }

    fn look(&self) -> RenderConfig<'_> {
        let mut accent = StyleSheet::new();
        let mut current = accent;
        if self.room.is_coloured {
            accent = accent.with_fg(Color::AnsiValue(style::ACCENT));
            current = accent.with_attr(Attributes::BOLD);
        }
        // inquire puts a mark before every prompt. Here the prompt itself is the mark.
        RenderConfig::empty()
            .with_prompt_prefix(Styled::new(self.prompt.as_str()))
            .with_answered_prompt_prefix(Styled::new(""))
            .with_canceled_prompt_indicator(Styled::new(""))
            .with_highlighted_option_prefix(Styled::new(">").with_style_sheet(current))
            .with_selected_option(Some(current))
            .with_scroll_up_prefix(Styled::new("↑"))
            .with_scroll_down_prefix(Styled::new("↓"))
            .with_help_message(accent)
    }

    /// Shows `list` until a key ends it, and leaves nothing of it on the screen.
    fn show<T>(&self, list: impl FnOnce() -> InquireResult<T>) -> Result<T> {
        // inquire keeps the cursor on its first row. Calling that row live lets a signal erase the list.
        let first_row = Frame { rows: vec![String::new()], cursor: (0, 0) };
        screen::lock().show(first_row.under(self.heading.clone()))?;
        let picked = list().map_err(Exit::from);
        alt_codes::forget_held_keys();
        device::take_keyboard()?;
        if let Ok(_) | Err(Exit::Back) = picked {
            // inquire has left a blank row for its answer.
            device::write(b"\x1b[A")?;
        }
        screen::lock().close()?;
        picked
    }

    fn print(&self, line: &str) -> Result {
        Ok(screen::lock().print(&self.room.paint(&format!("{line}\r\n")))?)
    }
}

impl From<InquireError> for Exit {
    fn from(error: InquireError) -> Self {
        match error {
            InquireError::OperationCanceled => Self::Back,
            InquireError::OperationInterrupted => Self::Interrupted,
            InquireError::IO(error) => error.into(),
            other => Self::Fault(tr!("The terminal cannot be used: {other}. Try --plain.", other)),
        }
    }
}
