//! Telling what happens in a game, on a terminal and in plain lines.

use brain_games::blocks::{Block, Board};
use brain_games::engine::{Event, Outcome, Round, Session, Verdicts};
use brain_games::text::{msg, tr, translated};
use brain_games::{Hint, Turns};

use super::board::{last_row, whole};
use super::pen::Pen;
use super::{Scene, Stage, blocks};
use crate::console::{Console, Room, Table, style, wrap};
use crate::exit::Result;
use crate::name::Name;
use crate::reports::scores::place;
use crate::store::RowBuilder;
use crate::ui::scores::announcement;
use crate::ui::{Visit, layout, words};

/// How many rounds of a quiz `history` looks back.
const HISTORY_ROWS: usize = 18;

impl Stage {
    /// Tells the `events` that followed from what the player `typed`.
    pub fn tell(
        &mut self,
        visit: &mut Visit,
        session: &Session,
        row_builder: &RowBuilder,
        typed: &str,
        events: Vec<Event>,
    ) -> Result {
        self.notes.clear();
        self.verdict.clear();
        self.shows_help = events.contains(&Event::Help);
        let is_new = events.contains(&Event::Asked);
        if is_new {
            // A run of quick answers goes on by itself, until there is something to read.
            let is_explained = events.iter().any(|event| matches!(event, Event::Explained(_)));
            let is_a_run =
                self.is_answered_meanwhile() && !is_explained && visit.players.len() == 1;
            self.projector = Default::default();
            self.projector.runs_on = is_a_run || session.terms.verdicts != Verdicts::Explained;
        }
        let drawn = session.current().filter(|_| visit.console.is_terminal());
        self.scene = drawn.map_or(Scene::Dialogue, |round| Scene::of(session, round, is_new));
        if session.current().is_none() {
            visit.console.settle()?;
        }
        for event in events {
            let console = &mut visit.console;
            match event {
                Event::Finished(round) => self.judge(visit, session, &round, typed)?,
                Event::Corrected => self.verdict = vec![words::correct()],
                Event::Missed(wrong) if session.terms.stays_until_right => {
                    self.verdict = vec![words::try_again(&wrong)]
                }
                Event::Explained(round) => {
                    let lines = words::explanation(&round, visit.school_year(&round));
                    visit.console.say_all(barred(lines, visit.console.room()))?
                }
                Event::Reviewed(round) => layout::review(console, &round)?,
                Event::Ranked(score) => {
                    let Some(result) = &row_builder.result else { continue };
                    let place = visit.read(|store, _| place(store, score.leaderboard, result));
                    let told =
                        place.flatten().and_then(|it| announcement(score.leaderboard, result, it));
                    visit.console.say_all(told)?;
                }
                Event::Stopped if session.outcome() == Some(Outcome::TimeUp) => {
                    console.say(style::notice(tr!("Time's up!")))?
                }
                Event::Revealed(question) => {
                    console.say(words::reveal(&question, true))?;
                    console.drop_late_keys()?;
                }
                event => {
                    if let Some(round) = session.current() {
                        self.tell_of_open_round(visit, session, round, event)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn tell_of_open_round(
        &mut self,
        visit: &mut Visit,
        session: &Session,
        round: &Round,
        event: Event,
    ) -> Result {
        let (console, question) = (&mut visit.console, &round.question);
        match (event, &self.scene, console.room()) {
            (Event::Asked, Scene::Slides(_), _) if !self.projector.runs_on => {
                console.say("")?;
                console.say_all(turn(&visit.players, round))
            }
            (Event::Asked, Scene::Race | Scene::Slides(_), _) if session.played().is_empty() => {
                console.turn_page()
            }
            (Event::Asked, Scene::Race | Scene::Slides(_), _) => Ok(()),
            (Event::Asked, ..) => self.ask(visit, session, round),
            (Event::StillOpen, ..) => self.name_the_turn(visit, round),
            (
                Event::Missed(_) | Event::Hinted(Hint { costs_attempt: true, .. }),
                Scene::Board(board),
                Some(room),
            ) => console.say_all(last_row(round, board, room)),
            (Event::Missed(verdict), ..) => console.say_all(verdict.clue),
            (Event::Refused(reason), Scene::Dialogue, _) => console.refuse(reason),
            (Event::Refused(reason), ..) => self.remark(console, [style::notice(reason)]),
            (Event::Hinted(hint), ..) => {
                self.remark(console, layout::painted(question.description(), &hint.lines))
            }
            (Event::HelpUnranks, ..) => {
                self.remark(console, [style::dim(translated(words::HINTS_UNRANK))])
            }
            (Event::Cheated, ..) => self.remark(console, [words::reveal(question, false)]),
            (Event::Moved(_), Scene::Dialogue, _) => {
                let board = question.board(&round.moves).unwrap_or_default();
                console.say_all(blocks::in_words(question.description(), &board.position, false))
            }
            (Event::Undone(step), ..) => {
                self.remark(console, [tr!("Took back {step}.", step)])?;
                self.tell_of_open_round(visit, session, round, Event::Moved(step))
            }
            (Event::Help, scene, room) => {
                let help = words::help(
                    question,
                    session.terms.verdicts != Verdicts::AtEnd,
                    room.is_some(),
                );
                if matches!(scene, Scene::Race) || scene.grid().is_some() {
                    return self.remark(console, help);
                }
                console.say_all(help)?;
                self.recap(console, round)
            }
            (Event::History, Scene::Board(_), _) => self.recap(console, round),
            (Event::History, _, room) => {
                // A race has few rows to spare.
                let rows = if matches!(self.scene, Scene::Race) { 4 } else { HISTORY_ROWS };
                let played = &session.played()[session.played().len().saturating_sub(rows)..];
                self.remark(console, history(round, played, room))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn ask(&mut self, visit: &mut Visit, session: &Session, round: &Round) -> Result {
        let (console, question) = (&mut visit.console, &round.question);
        // The keys under the board, or the slides, have said what the legend would.
        let is_keyed = |board: &Board| {
            board.aids.iter().any(|aid| matches!(aid, Block::Key(_))) || board.grid().is_some()
        };
        if matches!(&self.scene, Scene::Board(board) if is_keyed(board))
            || self.projector.drawn_at.is_some()
        {
            visit.introductions.skip_legend(question);
        }
        visit.introductions.introduce(
            console,
            question,
            session.terms.shows_origins,
            self.has_school_signs,
        )?;
        if let Some(example) = question.example() {
            console.say("")?;
            console.say_all(barred(words::example(example), console.room()))?;
        }
        self.pen = self.scene.grid().map(Pen::on).unwrap_or_default();
        // A grid pushes all that was said off the screen, the rules too.
        if self.scene.grid().is_some()
            && session.played().is_empty()
            && self.projector.drawn_at.is_none()
        {
            self.notes
                .push(style::dim(translated(question.description().rules).replace('\n', " ")));
        }
        // A question for one player names them first. A secret is for them all.
        if !question.description().is_shared() {
            if self.projector.drawn_at.is_none() {
                self.name_the_turn(visit, round)?;
            }
            if let Scene::Board(_) = self.scene {
                return self.recap(&mut visit.console, round);
            }
            let asked = [self.question(round)].into_iter().chain(words::choices(round));
            return visit.console.say_all(asked.chain(in_words(round)));
        }

        let is_puzzle = question.description().secret.is_none();
        self.first_key = (is_puzzle && console.is_terminal()).then(|| visit.stopwatch.elapsed());
        if let Scene::Board(_) = self.scene {
            self.recap(console, round)?;
        } else {
            console.say(format!("\n{}", words::question(round, self.has_school_signs)))?;
            console.say_all(in_words(round))?;
        }
        self.name_the_turn(visit, round)
    }

    fn name_the_turn(&mut self, visit: &mut Visit, round: &Round) -> Result {
        let is_shared = visit.players.len() > 1 && round.question.description().is_shared();
        self.turn = visit.players.get(round.player).filter(|_| is_shared).cloned();
        self.remark(&mut visit.console, turn(&visit.players, round))
    }

    /// Says `lines` in passing. Where rows are drawn in place, they last until the next input.
    fn remark(&mut self, console: &mut Console, lines: impl IntoIterator<Item = String>) -> Result {
        match self.scene {
            Scene::Dialogue => return console.say_all(lines),
            _ => self.notes.extend(lines),
        }
        Ok(())
    }

    /// On a terminal, prints the round so far once more.
    fn recap(&self, console: &mut Console, round: &Round) -> Result {
        let Some(room) = console.room().filter(|_| self.scene.grid().is_none()) else {
            return Ok(());
        };
        console.say("")?;
        console.say_all(self.printed(round, room))
    }

    fn judge(
        &mut self,
        visit: &mut Visit,
        session: &Session,
        round: &Round,
        typed: &str,
    ) -> Result {
        let (console, with_time) = (&mut visit.console, session.terms.shows_times);
        match (&self.scene, console.room().zip(round.question.board(&round.moves))) {
            (Scene::Race, _) => self.verdict = words::verdict(round, typed, with_time),
            (Scene::Slides(_), _) if self.projector.runs_on => {
                self.verdict = words::verdict(round, typed, with_time)
            }
            (_, Some((room, board))) if board.grid().is_some() && round.is_given_up() => {
                console.say(tr!("Here is the solution."))?;
                console.say_all(blocks::draw(
                    round.question.description(),
                    &board.position,
                    room,
                ))?;
            }
            (_, Some((room, board))) if board.rows.is_empty() || round.is_given_up() => {
                console.say_all(blocks::draw(
                    round.question.description(),
                    &board.position,
                    room,
                ))?;
                console.say_all(words::verdict(round, typed, with_time))?;
            }
            (_, Some((room, board))) => {
                console.say_all(last_row(round, &board, room))?;
                console.say("")?;
                console.say_all(
                    words::note(round).into_iter().chain(words::ending(round, with_time)),
                )?;
            }
            (_, None) => {
                // The last move of the other side has not been seen yet.
                let has_two_sides = round.question.description().turns == Turns::TwoSides;
                if has_two_sides {
                    console.say_all(in_words(round))?;
                }
                console.say_all(words::verdict(round, typed, with_time))?
            }
        }
        let is_shared = visit.players.len() > 1 && round.question.description().is_shared();
        let winner = (is_shared && round.is_won()).then(|| &visit.players[round.player]);
        console.say_all(winner.map(|name| tr!("{name} takes the round.", name)))
    }
}

fn turn(players: &[Name], round: &Round) -> Option<String> {
    let name = players.get(round.player).filter(|_| players.len() > 1)?;
    Some(tr!("{name}'s turn.", name))
}

/// An explanation, which a terminal sets off by a bar down its side.
fn barred(lines: Vec<String>, room: Option<Room>) -> Vec<String> {
    let Some(room) = room else { return lines };
    let rows = lines.iter().flat_map(|line| wrap(line, room.width.saturating_sub(2)));
    let barred = rows.map(|row| format!("{} {row}", style::accent("┃")));
    barred.chain(lines.first().map(|_| String::new())).collect()
}

fn in_words(round: &Round) -> Vec<String> {
    let board = round.question.board(&round.moves).unwrap_or_default();
    whole(round.question.description(), &board, None)
}

fn history(current: &Round, played: &[Round], room: Option<Room>) -> Vec<String> {
    if current.question.board(&[]).is_some() {
        return match in_words(current) {
            lines if lines.is_empty() => vec![tr!("No guesses yet.")],
            lines => lines,
        };
    }
    let mut table = Table::new(&[msg!("Asked"), msg!("You said"), msg!("Result")]);
    for round in played {
        let game = round.question.description();
        let said = round.verdicts().last().map(|verdict| game.shown(&verdict.answer));
        let result = if round.is_won() {
            tr!("of an answer" => "right")
        } else {
            tr!("it was {solution}", solution = game.shown(&round.question.solution()))
        };
        table.add([layout::question(&round.question), said.unwrap_or_default(), result]);
    }
    if table.is_empty() {
        vec![tr!("No answers yet.")]
    } else {
        table.lines(room.map_or(usize::MAX, |it| it.width))
    }
}
