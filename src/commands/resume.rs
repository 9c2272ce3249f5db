//! `brain-games resume`: go on with a game that was left.

use brain_games::text::{list, msg, named, tr};
use jiff::civil::Date;

use super::daily::DailyArgs;
use super::{daily, game};
use crate::console::{Menu, style};
use crate::exit::Result;
use crate::reports::home::Left;
use crate::store::{Memo, Moment, Place, Store, Unfinished};
use crate::ui::Visit;

pub fn run(visit: &mut Visit) -> Result {
    let places = visit.read(Store::left).unwrap_or_default();
    // A script always gets the latest, so that its lines mean the same whatever else was left.
    let place = match places.len() > 1 && visit.console.is_terminal() {
        true => Some(*visit.console.choose(&menu(&places))?),
        false => places.first(),
    };
    match place {
        Some(Place::Game(memo)) => go_on(visit, memo),
        Some(Place::Daily(daily)) => {
            daily::run(visit, &DailyArgs::new(daily.puzzle, Some(daily.date), Default::default()))
        }
        None => visit.console.say(tr!("There is no unfinished game to resume.")),
    }
}

fn menu(places: &[Place]) -> Menu<&Place> {
    let (mut menu, today) = (Menu::new(msg!("Game:"), Some(0)), Moment::now().date());
    for (key, place) in (1..).zip(places) {
        let words = Left::of(place).map(|left| in_words(&left, today));
        menu.add(key, "", words.unwrap_or_default(), place);
    }
    menu
}

pub fn in_words(Left { game, moves, date }: &Left, today: Date) -> String {
    let day = (*date != today).then(|| format!(" · {}", style::day(*date)));
    tr!("{game}, {n} move in" | "{game}, {n} moves in" % *moves, game = named(game))
        + &day.unwrap_or_default()
}

fn go_on(visit: &mut Visit, memo: &Memo) -> Result {
    let left = memo.get::<Unfinished>();
    let Some(((setup, mut session), left)) = left.as_ref().and_then(Unfinished::replay).zip(left)
    else {
        visit.keep(Memo::new(&memo.player, &memo.name, ()));
        return visit.console.say(tr!(
            "Your last game can no longer be resumed, so it is dropped. Its finished rounds stay."
        ));
    };
    visit.console.say(tr!("On you go, from where you stopped."))?;
    let players = if left.players.is_empty() { visit.players.clone() } else { left.players };
    let names = (players.len() > 1)
        .then(|| tr!("It is a game for {players}.", players = list(&players, "and")));
    visit.console.say_all(names)?;
    let before = std::mem::replace(&mut visit.players, players);
    let played = game::play_until_done(visit, &setup, &mut session);
    visit.players = before;
    played
}
