//! `brain-games resume`: go on with the game that was left last.

use brain_games::text::{list, tr};

use super::daily::DailyArgs;
use super::{daily, game};
use crate::exit::Result;
use crate::store::{Memo, Place, Store, Unfinished};
use crate::ui::Visit;

pub fn run(visit: &mut Visit) -> Result {
    match visit.read(Store::last_left).flatten() {
        Some(Place::Game(memo)) => go_on(visit, &memo),
        Some(Place::Daily(daily)) => {
            daily::run(visit, &DailyArgs::new(daily.puzzle, Some(daily.date), Default::default()))
        }
        None => visit.console.say(tr!("There is no unfinished game to resume.")),
    }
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
