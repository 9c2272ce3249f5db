//! What is said when a game is over.

use brain_games::engine::{Leaderboard, Mark, Outcome, Ranking, Round, Session, Unranked};
use brain_games::text::{join, list, tr};

use super::result;
use super::{Ended, Visit, scores, second_try};
use crate::console::{Block, blocks, style};
use crate::exit::Result;

/// Says how the game went. The outcome becomes `Quit` if the player leaves a second try.
pub fn tell(visit: &mut Visit, session: &Session, ended: &Ended) -> Result<Outcome> {
    show_top_ten(visit, session, ended)?;
    let outcome = tell_mark(visit, session, ended.outcome)?;
    let unranked = session.unranked().filter(|_| visit.is_saving());
    visit.console.say_all(unranked.map(why_not_ranked).map(style::dim))?;
    Ok(outcome)
}

fn tell_mark(visit: &mut Visit, session: &Session, outcome: Outcome) -> Result<Outcome> {
    let name = visit.player().clone();
    match session.mark() {
        Mark::Tally { .. } => {
            result::of_practice(visit, session).with_misses(session).show(&mut visit.console)?
        }
        Mark::Points(points) => {
            visit.console.say(style::bold(tr!("Score: {score}", score = points)))?
        }
        Mark::Match(wins) if outcome != Outcome::Quit => name_the_winner(visit, &wins)?,
        Mark::Match(_) | Mark::AllOrNothing => {}
    }
    match session.terms.marking.counts_as(outcome) {
        Outcome::Won => visit.console.show(Block::Banner(tr!("Congratulations, {name}!", name)))?,
        Outcome::Quit => {}
        _ if session.terms.offers_second_try => {
            return second_try::offer(visit, session.missed());
        }
        Outcome::Completed => {}
        _ => visit.console.say(tr!("Let's try again, {name}!", name))?,
    }
    Ok(outcome)
}

fn name_the_winner(visit: &mut Visit, wins: &[usize]) -> Result {
    let standings = || visit.players.iter().zip(wins);
    let leaders = standings().filter(|(_, own)| Some(*own) == wins.iter().max());
    let verdict = match &Vec::from_iter(leaders.map(|(name, _)| name))[..] {
        [winner] => tr!("{winner} wins!", winner),
        leaders => tr!("It's a tie between {leaders}!", leaders = list(leaders, "and")),
    };
    let scores = join(standings().map(|(name, wins)| format!("{name} {wins}")), ", ");
    visit.console.show(blocks![tr!("Rounds won: {scores}.", scores), Block::Banner(verdict)])
}

fn why_not_ranked(unranked: Unranked) -> String {
    match unranked {
        Unranked::Game(why) => tr!("Kept in your history, but off the boards: {why}.", why),
        Unranked::Rounds(numbers, why) => {
            tr!(
                "Your win in round {rounds} is not ranked: {why}."
                    | "Your wins in rounds {rounds} are not ranked: {why}." % numbers.len(),
                rounds = list(&numbers, "and"),
                why
            )
        }
    }
}

/// Shows the top ten after a secret that is played for time, whether it was found or not.
fn show_top_ten(visit: &mut Visit, session: &Session, ended: &Ended) -> Result {
    let open = session.unanswered().filter(|_| ended.outcome != Outcome::Quit);
    let Some(first) = session.played().first().or(open) else { return Ok(()) };
    let (leaderboard, settings) =
        (Leaderboard::of(first.question.description()), first.question.settings());
    let is_for_time = leaderboard.ranking == Ranking::FastestRound && session.terms.shows_times;
    if !is_for_time || !settings.is_standard() {
        return Ok(());
    }
    let level = settings.level_name();
    let Some(top) = visit.read(|store, _| store.top(leaderboard, level)) else { return Ok(()) };
    let had_help = session.played().iter().chain(open).any(Round::is_assisted);
    let could_rank = visit.is_saving() && session.terms.ranks_wins() && !had_help;
    if top.is_empty() && !could_rank {
        return Ok(());
    }
    visit.console.show(blocks!["", scores::top_ten(leaderboard, level, &top, Some(ended.id))])
}
