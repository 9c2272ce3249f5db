//! The commands that reports advise.

use brain_games::text::join;
use brain_games::training::{self, Aim};
use brain_games::{Entry, Question, Settings, Skill};

use crate::name::Name;

/// Practice that often asks `skill`, near the `aim`. Where no level does, the trainer picks it out.
pub fn practice(game: Entry, skill: &Skill, aim: Aim, player: &Name) -> String {
    match training::skill_drill(game, skill, aim) {
        Some(drill) => command(&[&typed(&drill), "--practice"], player),
        None => {
            let start = training::skill_level(game, skill, aim).unwrap_or(aim.level);
            train([game.name()], Some(start), player)
        }
    }
}

/// A sprint that often asks the topic of `like`, near `level`.
pub fn sprint(like: &Question, level: Option<usize>, player: &Name) -> String {
    match training::topic_drill(like, level) {
        Some(drill) => command(&["sprint", &typed(&drill)], player),
        None => train([like.description().name], level, player),
    }
}

/// Training in only these `games`, so that others do not crowd out their misses.
pub fn train<'a>(
    games: impl IntoIterator<Item = &'a str>,
    level: Option<usize>,
    player: &Name,
) -> String {
    let level = level.map(|level| format!(" --level {level}")).unwrap_or_default();
    command(&["train", &(join(games, " ") + &level)], player)
}

fn command(words: &[&str], player: &Name) -> String {
    format!("brain-games {} --name {}", words.join(" "), player.shell_word())
}

fn typed(settings: &Settings) -> String {
    let game = settings.game();
    let is_default = settings.level() == game.settings().level();
    let level =
        if is_default { String::new() } else { format!("--level {}", settings.level_name()) };
    join([game.name(), &settings.flags(), &level].iter().filter(|word| !word.is_empty()), " ")
}
