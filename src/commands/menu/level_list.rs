//! A game's levels as the rows of a menu.

use brain_games::text::{count, tr, translated};
use brain_games::{Rng, Settings};

use crate::console::{Menu, width_of};
use crate::ui::layout;

/// The columns of a screen of 80 that a level's words and its example share.
const ROOM_FOR_WORDS: usize = 56;

/// The levels of `current`'s game, with Enter at its level. Each is described as `vary` makes it.
pub fn list(
    prompt: &'static str,
    current: &Settings,
    vary: impl Fn(Settings) -> Settings,
) -> Menu<Settings> {
    let about = current.game().description();
    let widest =
        about.levels.iter().map(|level| width_of(&translated(level.about))).max().unwrap_or(0);
    let mut menu = Menu::new(prompt, Some(current.level() - 1));
    for (level, settings) in about.levels.iter().zip(current.game().levels()) {
        let number = settings.level();
        let name = level.word().unwrap_or_default();
        let deal = |settings: Settings| settings.deal(&mut Rng::new(number as u64));
        if about.is_drilled {
            let example = layout::shortened(
                &deal(vary(settings.clone())),
                ROOM_FOR_WORDS.saturating_sub(widest),
            );
            menu.add(number, name, level.about, settings).aside(tr!("like {example}", example));
        } else if about.options.is_empty() {
            menu.add(number, name, level.about, settings);
        } else {
            // An option may allow other guesses than the level's words say.
            let [said, allowed] =
                [settings.clone(), vary(settings.clone())].map(|it| count(it.attempts(), "guess"));
            menu.add(number, name, translated(level.about).replace(&said, &allowed), settings);
        }
    }
    menu
}
