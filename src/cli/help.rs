//! The top page of `--help`.

use clap::Command;

pub const EXAMPLES: &str = "  brain-games
  brain-games gcd --level hard
  brain-games calc --tables 7,8 --practice
  brain-games guess --players Ann,Bob
  brain-games explain prime 391
  brain-games sprint --help";

/// clap has one list of subcommands, so each half is rendered by itself.
pub fn with_games_apart(command: Command) -> Command {
    let list = |games: bool| {
        let half = command
            .get_subcommands()
            .filter(|sub| brain_games::find(sub.get_name()).is_some() == games);
        let mut half = Command::new("")
            .subcommands(half.cloned())
            .disable_help_subcommand(true)
            .max_term_width(80)
            .help_template("{subcommands}");
        half.render_help().ansi().to_string()
    };
    let style = *command.get_styles().get_header();
    let heading = |text: &str| format!("{style}{text}:{style:#}");
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{}\n{}\n{}\n{}\n{}\n{{options}}\n\n{}\n{EXAMPLES}",
        heading("Games"),
        list(true),
        heading("Commands"),
        list(false),
        heading("Options"),
        heading("Examples"),
    );
    command.help_template(template)
}
