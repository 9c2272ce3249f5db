//! One game: prompt, hand the input to the engine, tell what came of it.

use std::time::{Duration, Instant};

use brain_games::engine::{Command, Dealer, Event, Limits, Outcome, Round, Session};

use super::{Mode, Visit, narrate, seed_or_random, standings};
use crate::app::sprint;
use crate::exit::{Exit, Result};
use crate::store::{Batch, Board, Daily, PlayId, SavedResult, SavedRound};
use crate::ui::console::{Keystroke, Live, style};

pub struct Play<'a> {
    pub session: Session<&'a mut dyn Dealer>,
    pub mode: Mode,
    pub id: PlayId,
    pub is_seeded: bool,
    pub shows_review: bool,
    pub daily: Option<Daily>,
    /// The time that was spent on it in earlier sittings.
    pub earlier: Duration,
    started: Instant,
}

impl<'a> Play<'a> {
    pub fn new(dealer: &'a mut dyn Dealer, mode: Mode, limits: Limits) -> Result<Self> {
        Ok(Self {
            session: Session::new(dealer, limits),
            mode,
            id: PlayId(seed_or_random(None)?),
            is_seeded: false,
            shows_review: true,
            daily: None,
            earlier: Duration::ZERO,
            started: Instant::now(),
        })
    }

    pub fn elapsed(&self) -> Duration {
        self.earlier + self.started.elapsed()
    }

    /// Plays to the end. When the input ends, that is taken as `quit`.
    pub fn run(&mut self, visit: &mut Visit) -> Result<Outcome> {
        let mut is_new_round = true;
        while let Some(round) = self.session.current().cloned() {
            self.pose(visit, &round, is_new_round)?;
            let input = match self.read(visit, &round) {
                Err(Exit::Left) => Some(Command::Quit.word().to_owned()),
                Err(exit) => {
                    self.save(visit, &Event::Stopped);
                    return Err(exit);
                }
                Ok(input) => input,
            };
            let Some(input) = input else {
                self.session.tick(self.elapsed());
                is_new_round = false;
                continue;
            };
            let event = self.session.submit(&input, self.elapsed());
            is_new_round = matches!(event, Event::Finished(_));
            let result = self.save(visit, &event);
            narrate::event(self, visit, &round, &input, &event)?;
            if let Some(result) = result {
                standings::announce(visit, Board::of(round.question.description()), &result)?;
            }
        }
        let outcome = self.session.outcome().unwrap_or(Outcome::Quit);
        if outcome == Outcome::TimeUp {
            narrate::time_up(self, &mut visit.console)?;
        }
        Ok(outcome)
    }

    /// Runs before anything is told, so that no verdict is ever shown and then lost.
    fn save(&mut self, visit: &mut Visit, event: &Event) -> Option<SavedResult> {
        let mut batch = Batch::default();
        if let Event::Finished(round) = event {
            let (player, number) = (&visit.players[round.player], self.session.played().len());
            let saved = SavedRound::new(round, player, self.mode, self.id, number);
            batch.results.extend(standings::result(self, &saved));
            batch.rounds.push(saved);
        }
        if !matches!(event, Event::Refused(_) | Event::Help | Event::History) {
            batch.dailies.extend(self.mark_place());
        }
        let result = batch.results.first().cloned();
        if batch.len() > 0 {
            visit.save(batch);
        }
        result
    }

    fn pose(&self, visit: &mut Visit, round: &Round, is_new_round: bool) -> Result {
        let question = &round.question;
        let is_quiz = question.description().is_quiz();
        if is_new_round {
            let caption = match question.settings() {
                _ if self.mode != Mode::Train => None,
                settings if settings.is_standard() => Some(format!("level {}", settings.level())),
                _ => Some("one that you missed".to_owned()),
            };
            visit.introduce(question, caption)?;
            if !is_quiz {
                visit.console.say(format!("\n{}", style::bold(question.question())))?;
                narrate::moves_so_far(&mut visit.console, round)?;
            }
        }
        if visit.players.len() > 1 {
            visit.console.say(format!("{}'s turn.", visit.players[round.player]))?;
        }
        if is_new_round && is_quiz {
            visit.console.say(format!("Question: {}", style::bold(question.question())))?;
        }
        Ok(())
    }

    fn read(&self, visit: &mut Visit, round: &Round) -> Result<Option<String>> {
        let prompt = match round.question.description().secret() {
            None => "Your answer:".to_owned(),
            Some(_) => format!("Your guess ({} left):", round.attempts_left()),
        };
        let deadline = self.session.limits().time.map(|limit| self.started + limit);
        let on_key = |typed: &str| match self.mode {
            Mode::Sprint => sprint::on_key(&round.question, typed),
            _ => Keystroke::Keep,
        };
        let live = Live { status: &|| self.status(), on_key: &on_key };
        visit.console.answer(&prompt, deadline, &live)
    }

    /// The line under the prompt on a terminal.
    fn status(&self) -> String {
        let limits = self.session.limits();
        let mut parts = Vec::new();
        if let Some(limit) = limits.time {
            let rounded_up = limit.saturating_sub(self.elapsed()) + Duration::from_millis(999);
            parts.push(format!("{} left", style::clock(rounded_up)));
        }
        if let Some(rounds) = limits.rounds {
            parts.push(format!("Round {} of {rounds}", self.session.round_number()));
        }
        if self.mode == Mode::Sprint {
            parts.push(format!("Score {}", sprint::score(self.session.played())));
        }
        parts.push("help, hint, quit".to_owned());
        parts.join(" · ")
    }
}
