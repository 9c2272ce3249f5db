//! One game as a function of input and time.

mod daily;

use std::time::Duration;

use brain_games::Refusal;
use brain_games::engine::{Command, Dealer, Event, Outcome, Round, Session};
use brain_games::modes::{Feat, Mark, Plan, Terms, Verdicts};
use brain_games::text::join;

use super::News;
use crate::name::Name;
use crate::store::{Batch, Daily, Moment, PlayId, SavedResult, SavedRound, milliseconds};

/// What reaches a game from outside.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    Line(&'a str),
    /// Only time has passed, with this typed so far.
    Tick(&'a str),
    /// The player has gone.
    Leave,
}

/// When an input came.
#[derive(Clone, Copy)]
pub struct Now {
    /// The player's time since this sitting began.
    pub elapsed: Duration,
    pub moment: Moment,
}

/// What came of an input. It is saved before it is shown, so no verdict is shown and then lost.
#[derive(Default)]
pub struct Step {
    pub save: Batch,
    pub show: Vec<News>,
}

/// How far a game has come.
pub struct Progress {
    pub time_left: Option<Duration>,
    pub question_time_left: Option<Duration>,
    /// The number of the round, and how many there are.
    pub round: Option<(usize, u32)>,
    pub score: Option<i32>,
}

pub struct Play<'a> {
    session: Session<&'a mut (dyn Dealer + 'static)>,
    terms: &'a Terms,
    players: Vec<Name>,
    id: PlayId,
    /// A shared secret has a row for each player, so there may be more rows than rounds.
    rows: u32,
    result: Option<SavedResult>,
    daily: Option<Daily>,
    /// The time that was spent on it in earlier sittings.
    earlier: Duration,
}

impl<'a> Play<'a> {
    /// `players` has a name for each of those who take turns in the plan.
    pub fn new(plan: &'a mut Plan, players: Vec<Name>, id: PlayId) -> Self {
        let Plan { dealer, terms } = plan;
        let session = Session::new(&mut **dealer, terms.limits);
        let earlier = Duration::ZERO;
        Self { session, terms, players, id, rows: 0, result: None, daily: None, earlier }
    }

    /// What to show before the first input.
    pub fn opening(&self) -> Vec<News> {
        self.ask(true)
    }

    /// Counts the time of the round in hand only from `elapsed`. A countdown is not affected.
    pub fn begin_round(&mut self, elapsed: Duration) {
        self.session.begin_round(self.earlier + elapsed);
    }

    pub fn step(&mut self, input: Input, now: Now) -> Step {
        let Some(before) = self.current().cloned() else { return Step::default() };
        let elapsed = self.earlier + now.elapsed;
        let (typed, event) = match input {
            Input::Line(typed) => (typed, self.submit(typed, elapsed)),
            Input::Leave => ("", self.session.submit(Command::Quit.word(), elapsed)),
            Input::Tick(typed) => {
                self.session.tick(elapsed);
                let is_overdue =
                    self.progress(now.elapsed).question_time_left == Some(Duration::ZERO);
                if self.current().is_some() && !is_overdue {
                    return Step::default();
                }
                (typed, self.session.close_round(typed, elapsed))
            }
        };
        let changed_nothing = matches!(event, Event::Refused(_) | Event::Help | Event::History);
        let mut step = Step::default();
        match event {
            Event::Finished(round) => self.finish_round(&round, typed, now.moment, &mut step),
            Event::Stopped => self.stop(&before, now.moment, &mut step),
            event => {
                let unranks = matches!(event, Event::Hinted(_)) && self.is_newly_unranked(&before);
                step.show.extend(self.mid_round(event, before));
                step.show.extend(unranks.then_some(News::HintUnranks));
                step.show.extend(self.ask(false));
            }
        }
        if !changed_nothing {
            step.save.dailies.extend(self.mark_place(elapsed));
        }
        step
    }

    fn submit(&mut self, typed: &str, elapsed: Duration) -> Event {
        let gives_answers_away =
            matches!(Command::read(typed), Some(Command::Hint | Command::History));
        if gives_answers_away && self.terms.verdicts == Verdicts::AtEnd {
            return Event::Refused(Refusal::new("Hints and answers come at the end."));
        }
        self.session.submit(typed, elapsed)
    }

    /// Whether the move since `before` is the game's first help, and all that keeps it from ranking.
    fn is_newly_unranked(&self, before: &Round) -> bool {
        self.terms.ranks_wins()
            && self.current().is_some_and(Round::is_assisted)
            && !self.played().iter().chain([before]).any(Round::is_assisted)
    }

    fn mid_round(&self, event: Event, before: Round) -> Option<News> {
        Some(match event {
            Event::Refused(reason) => News::Refused(reason),
            Event::Missed(_) => News::Missed(self.current()?.clone()),
            Event::Hinted(hint) => News::Hinted(before.question, hint),
            Event::Cheated => News::Cheated(before.question),
            Event::Help => News::Help {
                question: before.question,
                offers_hints: self.terms.verdicts != Verdicts::AtEnd,
            },
            Event::History => News::History { current: before, played: self.played().to_vec() },
            _ => return None,
        })
    }

    fn finish_round(&mut self, round: &Round, typed: &str, at: Moment, step: &mut Step) {
        // A round of a quiz belongs to one player, however many take turns.
        for share in round.shares(self.players.len()) {
            self.rows = (self.rows + 1).max(self.played().len() as u32);
            step.save.rounds.push(self.saved_round(&share, at));
        }
        let (with_time, is_quiz) = (self.terms.shows_times, round.question.description().is_quiz());
        if self.terms.verdicts != Verdicts::AtEnd {
            step.show.push(News::Judged {
                round: round.clone(),
                typed: typed.to_owned(),
                with_time,
            });
        }
        if is_quiz && !round.is_won() && self.terms.verdicts == Verdicts::Explained {
            step.show.push(News::Explained(round.clone()));
        }
        if !is_quiz && round.is_won() && self.players.len() > 1 {
            step.show.push(News::TakenBy(self.players[round.player].clone()));
        }
        if !is_quiz && self.terms.shows_review {
            step.show.push(News::Reviewed(round.clone()));
        }
        if let Some(feat) = self.terms.feat(self.played(), self.session.outcome()) {
            let news = News::Ranked(feat.leaderboard, self.rank(feat, round, at, step));
            // A game with a score tells its place in its own report instead.
            step.show.extend(self.mark().points().is_none().then_some(news));
        }
        step.show.extend(self.ask(true));
    }

    /// The game has ended while the round `open` was waiting for an answer.
    fn stop(&mut self, open: &Round, at: Moment, step: &mut Step) {
        // A secret that was found in an earlier round must not be ranked a second time.
        let feat = self.terms.feat(self.played(), self.session.outcome());
        if let Some(feat) = feat.filter(|_| self.result.is_none()) {
            self.rank(feat, open, at, step);
        }
        if self.outcome() == Outcome::TimeUp {
            step.show.push(News::TimeUp);
            if self.terms.verdicts == Verdicts::Explained {
                step.show.push(News::Revealed(open.question.clone()));
            }
        }
    }

    /// Asks for the next input, if the game goes on.
    fn ask(&self, is_new_round: bool) -> Vec<News> {
        let Some(round) = self.current() else { return Vec::new() };
        let turn = (self.players.len() > 1).then(|| News::Turn(self.players[round.player].clone()));
        if !is_new_round {
            return Vec::from_iter(turn);
        }
        let (question, with_origin) = (round.question.clone(), self.terms.shows_origins);
        let asked = Some(News::Asked(round.clone()));
        // A quiz question is for one player, who is named first. A secret is for them all.
        let rest = if question.description().is_quiz() { [turn, asked] } else { [asked, turn] };
        [News::Introduced { question, with_origin }]
            .into_iter()
            .chain(rest.into_iter().flatten())
            .collect()
    }

    fn saved_round(&self, round: &Round, at: Moment) -> SavedRound {
        let settings = round.question.settings();
        SavedRound {
            at,
            player: self.players[round.player].clone(),
            game: settings.game().name().to_owned(),
            level: settings.level_name().to_owned(),
            mode: self.terms.mode.to_string(),
            question: round.question.question(),
            answer: join(round.verdicts().map(|verdict| &verdict.answer), " "),
            correct: round.is_won(),
            attempts: round.attempts(),
            ms: milliseconds(round.time),
            solution: round.question.solution(),
            assisted: round.is_assisted(),
            options: settings.flags(),
            play: self.id,
            number: self.rows,
        }
    }

    /// Adds `feat` to what is saved, for the player of `round`.
    fn rank(&mut self, feat: Feat, round: &Round, at: Moment, step: &mut Step) -> SavedResult {
        let result = SavedResult {
            at,
            player: self.players[round.player].clone(),
            board: feat.leaderboard.name.to_owned(),
            level: feat.level,
            count: feat.count,
            ms: Some(milliseconds(feat.time)),
            play: self.id,
            number: self.rows,
        };
        step.save.results.push(result.clone());
        self.result.insert(result).clone()
    }

    pub fn terms(&self) -> &Terms {
        self.terms
    }

    pub fn id(&self) -> PlayId {
        self.id
    }

    /// The round that awaits an input, until the game is over.
    pub fn current(&self) -> Option<&Round> {
        self.session.current()
    }

    pub fn played(&self) -> &[Round] {
        self.session.played()
    }

    pub fn missed(&self) -> impl Iterator<Item = &Round> {
        self.played().iter().filter(|round| !round.is_won())
    }

    /// The round that was left open when the player quit or the time ran out.
    pub fn unanswered(&self) -> Option<&Round> {
        self.session.unanswered()
    }

    /// How the game has ended, or would if it were left now.
    pub fn outcome(&self) -> Outcome {
        self.session.outcome().unwrap_or(Outcome::Quit)
    }

    pub fn mark(&self) -> Mark {
        self.terms.marking.mark(self.played())
    }

    /// The latest result that this game has put on a leaderboard.
    pub fn result(&self) -> Option<&SavedResult> {
        self.result.as_ref()
    }

    pub fn progress(&self, elapsed: Duration) -> Progress {
        let limits = self.terms.limits;
        let due = self.terms.each.map(|each| self.session.round_started() + each);
        Progress {
            question_time_left: due.map(|due| due.saturating_sub(self.earlier + elapsed)),
            time_left: limits.time.map(|limit| limit.saturating_sub(self.earlier + elapsed)),
            round: limits.rounds.map(|rounds| (self.session.round_number(), rounds)),
            score: self.mark().points(),
        }
    }
}

#[cfg(test)]
mod tests;
