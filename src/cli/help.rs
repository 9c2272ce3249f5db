//! The pages of help: all of it for `--help`, and what fits a screen for `-h`.

use brain_games::text::{join, msg, tr, translated};
use brain_games::{CATALOGUE, Genre};
use clap::builder::{Resettable, StyledStr};
use clap::{Arg, Command};

use crate::commands::flags::GENERAL;
use crate::reports::home::LISTED_GAMES;

/// The rows of a usual terminal, less one for the shell's prompt.
const SCREEN: usize = 23;
const WIDTH: usize = 80;

const EACH_DAY: [&str; 4] = ["today", "daily", "goal", "resume"];
/// The headings after the games. Any other command is listed under `More`.
const GROUPS: [(&str, &[&str]); 3] = [
    (msg!("Other ways to do sums"), &["train", "sprint", "exam", "worksheet"]),
    (msg!("Working out"), &["explain", "solve"]),
    (msg!("Records"), &["scores", "stats", "players", "export", "import", "repair"]),
];

pub const EXAMPLES: &str = msg!(
    "  brain-games                              pick a game from the menu
  brain-games gcd --level hard             play three rounds
  brain-games today                        practise for a few minutes
  brain-games daily sudoku                 solve today's puzzle
  brain-games goal year 2 --name Tom       say what to work towards
  brain-games calc --level 1 --practice    work calmly through one game
  brain-games train --tables 2-12          learn the times tables
  brain-games guess --players Ann,Bob      take turns
  brain-games explain \"3/4 of 20\"          see how it is worked out
  brain-games sprint --help                read about one command"
);

/// Gives the program and each of its commands the help that `page` writes for it.
pub fn with_pages(mut program: Command, page: fn(&Command) -> String) -> Command {
    fn set(command: Command, page: fn(&Command) -> String) -> Command {
        let text = page(&command);
        command.override_help(text).mut_subcommands(|command| set(command, page))
    }
    // This hands the shared flags down to the commands.
    program.build();
    set(program, page)
}

pub fn whole(command: &Command) -> String {
    render(command.clone(), described)
}

/// As much as fits: first the notes go, then groups of flags shrink to their names, from the last.
pub fn short(command: &Command) -> String {
    let mut headings = Vec::from_iter(command.get_arguments().filter_map(Arg::get_help_heading));
    headings.dedup();
    let mut page = whole(command);
    for kept in (0..=headings.len()).rev() {
        if page.lines().count() > SCREEN {
            page = folded(command, &headings[kept..]);
        }
    }
    page
}

fn folded(command: &Command, headings: &[&str]) -> String {
    let names_under = |&heading: &&str| {
        let flags = command.get_arguments().filter(|flag| !flag.is_hide_set());
        let flags = flags.filter(|flag| heading_of(flag) == Some(heading));
        in_brief(command, heading, flags.filter_map(Arg::get_long).map(|long| format!("--{long}")))
    };
    let names = String::from_iter(headings.iter().map(names_under));
    let hide = |flag: Arg| match heading_of(&flag) {
        Some(heading) if headings.contains(&heading) => flag.hide(true),
        _ => flag,
    };
    let flags = render(command.clone().mut_args(hide).after_help(None), named);
    format!("{flags}\n{names}{}\n", tr!("There is more with --help."))
}

/// clap adds `--help` and `--version` itself, with no heading.
fn heading_of(flag: &Arg) -> Option<&str> {
    let is_added = ["help", "version"].contains(&flag.get_id().as_str());
    if is_added { Some(GENERAL) } else { flag.get_help_heading() }
}

/// Writes one group of the program's commands.
type List = fn(program: &Command, heading: &str, group: Vec<&Command>) -> String;

/// clap takes its help from doc comments, which are English.
fn own(english: Option<&StyledStr>) -> Resettable<StyledStr> {
    english.map(|it| translated(&it.to_string()).into()).into()
}

fn render(command: Command, list: List) -> String {
    let (about, after) = (own(command.get_about()), own(command.get_after_help()));
    let command = command.about(about).after_help(after).mut_subcommands(|it| {
        let about = own(it.get_about());
        it.about(about)
    });
    let command =
        command.mut_args(|flag| {
            let usual = if flag.is_positional() { msg!("Arguments") } else { msg!("Options") };
            let heading = translated(heading_of(&flag).unwrap_or(usual));
            let flag = match flag.get_id().as_str() {
                "help" => flag.help(tr!("Print help")).long_help(None),
                "version" => flag.help(tr!("Print version")),
                _ => {
                    let help = own(flag.get_help());
                    flag.help(help)
                }
            };
            let value_names =
                Vec::from_iter(flag.get_value_names().into_iter().flatten().map(|it| {
                    if *it == it.to_uppercase() { translated(it) } else { it.to_string() }
                }));
            let flag = if value_names.is_empty() { flag } else { flag.value_names(value_names) };
            // Each flag's own help names its values, more briefly than clap would.
            let takes_values = super::takes_values(&flag);
            let flag = match flag.get_index() {
                Some(place) => flag.display_order(place),
                None => flag,
            };
            flag.help_heading(heading).hide_possible_values(takes_values)
        });
    let opening = format!("{{about}}\n\n{} {{usage}}\n\n", title(&command, msg!("Usage")));
    let lists =
        if command.get_version().is_some() { grouped(&command, list) } else { String::new() };
    let is_grouped = !lists.is_empty();
    let mut command = command
        .mut_subcommands(|it| {
            let is_hidden = is_grouped || it.get_name() == "help";
            it.hide(is_hidden)
        })
        .subcommand_value_name(tr!("COMMAND"))
        .subcommand_help_heading(tr!("Commands"))
        .help_template(opening + &lists + "{all-args}{after-help}");
    command.render_help().ansi().to_string()
}

/// clap has one list of commands, so the program's groups are written into its template.
fn grouped(program: &Command, list: List) -> String {
    let (first, more) = CATALOGUE.split_at(LISTED_GAMES);
    let of_genre = |genre: Genre| {
        let games = more.iter().filter(|game| game.description().genre == genre);
        (genre.name(), games.map(|game| game.name()).collect())
    };
    let mut rest = Vec::from_iter(program.get_subcommands().filter(|it| it.get_name() != "help"));
    let mut lists = String::new();
    let leading = [
        (msg!("Games"), first.iter().map(|it| it.name()).collect()),
        (msg!("Each day"), EACH_DAY.to_vec()),
    ];
    let others = GROUPS.map(|(heading, names)| (heading, names.to_vec()));
    for (heading, names) in leading.into_iter().chain(Genre::ALL.map(of_genre)).chain(others) {
        let group = rest.extract_if(.., |command| names.contains(&command.get_name()));
        lists += &list(program, heading, group.collect());
    }
    lists += &list(program, msg!("More"), rest);
    lists.trim_end().to_owned() + "\n\n"
}

fn described(program: &Command, heading: &str, group: Vec<&Command>) -> String {
    let style = program.get_styles().get_literal();
    let row = |command: &&Command| {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        format!("  {style}{:12}{style:#} {about}\n", command.get_name())
    };
    format!("{}\n{}\n", title(program, heading), String::from_iter(group.iter().map(row)))
}

fn named(program: &Command, heading: &str, group: Vec<&Command>) -> String {
    in_brief(program, heading, group.iter().map(|command| command.get_name().to_owned()))
}

/// A heading with nothing but `names` after it.
fn in_brief(command: &Command, heading: &str, names: impl Iterator<Item = String>) -> String {
    let line = format!("{} {}", title(command, heading), join(names, ", "));
    let layout = textwrap::Options::new(WIDTH)
        .subsequent_indent("  ")
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&line, layout) + "\n"
}

fn title(command: &Command, heading: &str) -> String {
    let style = command.get_styles().get_header();
    format!("{style}{}{style:#}", tr!("{what}:", what = translated(heading)))
}
