//! `brain-games resume`: go on with a game that was left.

use brain_games::text::{list, msg, named, tr};
use jiff::civil::Date;

use super::{daily, game};
use crate::console::{Menu, style};
use crate::exit::Result;
use crate::reports::home::Left;
use crate::store::{Batch, Bookmark, Deal, Moment, SavedSetup, Store};
use crate::ui::Visit;

pub fn run(visit: &mut Visit) -> Result {
    let places = visit.read(Store::left).unwrap_or_default();
    // A script always gets the latest, so that its lines mean the same whatever else was left.
    let place = match places.len() > 1 && visit.console.is_terminal() {
        true => Some(*visit.console.choose(&menu(&places))?),
        false => places.first(),
    };
    match place.map(|it| (it, &it.deal)) {
        Some((bookmark, Deal::Game(saved))) => go_on(visit, bookmark, saved),
        Some((_, Deal::Daily(day))) => daily::run(visit, *day, Default::default()),
        None => visit.console.say(tr!("There is no unfinished game to resume.")),
    }
}

fn menu(places: &[Bookmark]) -> Menu<&Bookmark> {
    let (mut menu, today) = (Menu::new(msg!("Game:"), Some(0)), Moment::now().date());
    for (key, place) in (1..).zip(places) {
        // One game may have been left at several levels.
        let level = place.deal.settings().map(|it| named(it.level_name()));
        let level = level.map(|level| format!(" · {}", tr!("level {level}", level)));
        menu.add(key, "", in_words(&Left::of(place), today) + &level.unwrap_or_default(), place);
    }
    menu
}

pub fn in_words(Left { game, moves, date }: &Left, today: Date) -> String {
    let day = (*date != today).then(|| format!(" · {}", style::day(*date)));
    tr!("{game}, {n} move in" | "{game}, {n} moves in" % *moves, game = named(game))
        + &day.unwrap_or_default()
}

fn go_on(visit: &mut Visit, listed: &Bookmark, saved: &SavedSetup) -> Result {
    // It is read again, since it may have been played while the list waited.
    let mut seats = visit.read(|store, player| store.seats(player, listed)).unwrap_or_default();
    let Some(first) = seats.first() else {
        return visit.console.say(tr!("There is no unfinished game to resume."));
    };
    let Some((mut setup, mut session)) =
        saved.setup().zip(first.replay()).filter(|it| it.0.players == seats.len())
    else {
        seats.iter_mut().for_each(|seat| seat.done = true);
        visit.save(Batch { bookmarks: seats, ..Batch::default() }, &[]);
        return visit.console.say(tr!(
            "Your last game can no longer be resumed, so it is dropped. Its finished rounds stay."
        ));
    };
    visit.console.say(tr!("On you go, from where you stopped."))?;
    let players = Vec::from_iter(seats.iter().map(|seat| seat.player.clone()));
    if players.len() == 1 {
        let ladder = game::ladder_to_follow(visit, &setup);
        return game::play_until_done(visit, (&mut setup, &mut session), ladder, seats).map(drop);
    }
    visit.console.say(tr!("It is a game for {players}.", players = list(&players, "and")))?;
    visit.recorder().meet(&players);
    let before = std::mem::replace(&mut visit.players, players);
    let played = game::play_until_done(visit, (&mut setup, &mut session), None, seats);
    visit.players = before;
    visit.recorder().follow_renames(&mut visit.players);
    played.map(drop)
}
