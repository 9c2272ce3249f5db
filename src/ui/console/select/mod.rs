//! Menus and lists to tick on a terminal, drawn by inquire.

#[cfg_attr(unix, path = "relay.rs")]
#[cfg_attr(windows, path = "direct.rs")]
mod input;
mod steer;

use std::cell::RefCell;

use brain_games::text::quote;
use inquire::error::InquireResult;
use inquire::ui::{Attributes, Color, RenderConfig, StyleSheet, Styled};
use inquire::{InquireError, MultiSelect, Select};

use super::keys::{self, Key};
use super::line::Line;
use super::screen::{self, Frame};
use super::wrap::{clipped, width_of};
use super::{Menu, Room, device, prompt, style};
use crate::exit::{Exit, Result};

const MENU_HELP: &str = "↑↓ or type your choice, then Enter";
const TICK_HELP: &str = "↑↓, Space to tick, then Enter";
/// The columns that a long prompt must leave to type in.
const LEAST_FILTER: usize = 4;

/// The key of the chosen row, or what was typed if it matches none.
///
/// `None` means that this terminal cannot show a list.
pub fn choose<T>(menu: &Menu<T>) -> Result<Option<String>> {
    let mut rows = menu.rows(Room::now().width.saturating_sub("> ".len()));
    let no_match = rows.len();
    rows.push("(no such choice)".to_owned());
    let typed = RefCell::new(String::new());
    let scorer = |input: &str, _: &String, _: &str, row: usize| {
        typed.replace(input.to_owned());
        let matches = menu.matches(input);
        (matches.contains(&row) || (row == no_match && matches.is_empty())).then_some(-(row as i64))
    };
    let mut row = menu.default.unwrap_or(0);
    loop {
        let (page, so_far) = (Page::new(menu.prompt, MENU_HELP), typed.take());
        let place = menu.matches(&so_far).iter().position(|&shown| shown == row);
        let list = Select::new("", page.fit(&rows, "> "))
            .with_render_config(page.look())
            .with_page_size(page.rows())
            .with_starting_filter_input(&so_far)
            .with_starting_cursor(place.unwrap_or(0))
            .with_reset_cursor(false)
            .with_scorer(&scorer)
            .with_formatter(&|_| String::new())
            .with_help_message(&page.help);
        let (mut filter, width) = (Line::default(), page.filter_width());
        filter.set(&so_far);
        let steer = |key: &Key| steer::menu(&mut filter, width, key);
        let Some((chosen, key)) = show(|| list.raw_prompt(), steer)? else { return Ok(None) };
        row = chosen.index;
        if is_answered(&key)? {
            let typed = typed.take();
            page.echo(menu.name(row).unwrap_or(&typed))?;
            return Ok(Some(menu.key(row).map_or(typed, str::to_owned)));
        }
    }
}

/// The indexes of the ticked `items`, of which there must be at least one to show.
///
/// `None` means that this terminal cannot show a list.
pub fn tick(prompt: &str, items: &[String], ticked: &[usize]) -> Result<Option<Vec<usize>>> {
    let (mut ticked, mut place) = (ticked.to_vec(), steer::Ticking::default());
    loop {
        let page = Page::new(prompt, TICK_HELP);
        let list = MultiSelect::new("", page.fit(items, "> [x] "))
            .with_render_config(page.look())
            .with_page_size(page.rows())
            .with_default(&ticked)
            .with_starting_cursor(place.row)
            .with_formatter(&|_| String::new())
            .with_help_message(&page.help);
        place.ticked = ticked.iter().copied().collect();
        let steer = |key: &Key| place.steer(items, key);
        let Some((chosen, key)) = show(|| list.raw_prompt(), steer)? else { return Ok(None) };
        ticked = chosen.iter().map(|item| item.index).collect();
        if is_answered(&key)? {
            // An item that was typed out is wanted, though Space was not pressed.
            if place.end_word(items) && !ticked.contains(&place.row) {
                ticked.push(place.row);
                ticked.sort_unstable();
            }
            if let Some(word) = place.unknown.take() {
                page.print(&style::notice(format!("There is no choice {}.", quote(&word))))?;
                continue;
            }
            page.echo(&Vec::from_iter(ticked.iter().map(|&at| items[at].trim())).join(", "))?;
            return Ok(Some(ticked));
        }
    }
}

/// Shows `list` until a key ends it, and leaves nothing of it on the screen.
fn show<T>(
    list: impl FnOnce() -> InquireResult<T>,
    steer: impl FnMut(&Key) -> String + Send,
) -> Result<Option<(T, Key)>> {
    device::take_keyboard()?;
    // inquire keeps the cursor on its first row. Calling that row live lets a signal erase the list.
    screen::lock().show(Frame { rows: vec![String::new()], cursor: (0, 0) })?;
    let ending = input::run(list, steer);
    let mut screen = screen::lock();
    if let Ok(Some(_)) | Err(Exit::Back) = ending {
        // inquire has left a blank row for its answer, and turned bracketed paste off.
        device::write(b"\x1b[A")?;
        device::bracket_pastes();
    }
    screen.close()?;
    ending
}

/// Acts on the key that ended a list. If that was no answer, the list is to be shown again.
fn is_answered(key: &Key) -> Result<bool> {
    match keys::act_on(key.clone())? {
        Key::Enter => Ok(true),
        Key::Esc => Err(Exit::Back),
        Key::EndOfInput => Err(Exit::Left),
        Key::Redraw => prompt::turn_page().map(|()| false),
        _ => Ok(false),
    }
}

/// A list's share of the screen. inquire would wrap what is too wide, and lose what is too tall.
struct Page {
    room: Room,
    prompt: String,
    help: String,
}

impl Page {
    fn new(prompt: &str, help: &str) -> Self {
        let room = Room::now();
        Self {
            room,
            prompt: clipped(prompt, room.width.saturating_sub(LEAST_FILTER + 1)),
            help: clipped(help, room.width.saturating_sub("[]".len())),
        }
    }

    /// The prompt and the help take a row each.
    fn rows(&self) -> usize {
        self.room.height.saturating_sub(2).max(1)
    }

    fn filter_width(&self) -> usize {
        self.room.width.saturating_sub(width_of(&self.prompt) + 1)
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

    /// Leaves the prompt and its `answer` as finished text.
    fn echo(&self, answer: &str) -> Result {
        self.print(&format!("{} {}", self.prompt, style::accent(answer)))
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
            other => Self::Fault(format!("The terminal cannot be used: {other}. Try --plain.")),
        }
    }
}
