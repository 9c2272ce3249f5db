//! `brain-games man`: one manual page for every command, made from the clap definition.

use brain_games::text::Language;
use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli;
use crate::console::style;
use crate::exit::Result;

const ENVIRONMENT: &str = "\
BRAIN_GAMES_HOME  the folder for the records
BRAIN_GAMES_NAME  the player, as with --name
BRAIN_GAMES_LANG  the language, as with --lang
NO_COLOR          turns colour off, as CLICOLOR=0 does";
const STATUSES: &str = "\
0    done, whether won or lost
1    the command could not be carried out
2    the command makes no sense
130  Ctrl-C";

/// The page is in English, as the folder that it is installed in says.
pub fn run() -> Result {
    Language::ENGLISH.choose();
    let mut command = cli::command().disable_help_subcommand(true);
    command.build();
    let (man, out) = (Man::new(command.clone()), &mut io::stdout().lock());
    man.render_title(out)?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    man.render_options_section(out)?;
    // clap_mangen's own list of commands points to a page for each, which nobody has installed.
    Roff::new().control("SH", ["COMMANDS"]).to_writer(out)?;
    describe_subcommands(&command, out)?;
    for (heading, text) in
        [("EXAMPLES", cli::EXAMPLES), ("ENVIRONMENT", ENVIRONMENT), ("EXIT STATUS", STATUSES)]
    {
        verbatim("SH", heading, text, out)?;
    }
    Ok(())
}

fn describe_subcommands(command: &Command, out: &mut impl Write) -> io::Result<()> {
    for subcommand in command.get_subcommands() {
        let help = style::plain(&cli::help_page(&subcommand.clone().term_width(70)));
        verbatim("SS", subcommand.get_bin_name().unwrap_or_default(), &help, out)?;
        describe_subcommands(subcommand, out)?;
    }
    Ok(())
}

/// A section whose lines are kept as they are.
fn verbatim(level: &str, heading: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
    let mut page = Roff::new();
    page.control(level, [heading]).control("nf", []);
    text.lines().for_each(|line| _ = page.text([roman(line)]));
    page.control("fi", []).to_writer(out)
}
