//! One run of the program, from the welcome to the goodbye.

use brain_games::Settings;
use brain_games::engine::Outcome;
use brain_games::text::tr;

use super::introductions::Introductions;
use super::stopwatch::Stopwatch;
use super::tally::Tally;
use crate::console::{Console, Shortcut, style};
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::random;
use crate::store::{self, Aim, Batch, Bookmark, Choice, Id, Memo, Notice, Recorder, Store};

pub struct Visit {
    pub console: Console,
    /// Those who take turns. If nobody was named, this is empty until the greeting has asked.
    pub players: Vec<Name>,
    pub(super) introductions: Introductions,
    /// Paused whenever the records are used.
    pub(super) stopwatch: Stopwatch,
    recorder: Recorder,
    pub(super) tally: Tally,
    pub(super) last_play: Option<Id>,
    /// Who has chosen what in this visit, under the name of its memo, the latest last.
    choices: Vec<(Name, String, Settings)>,
    /// The latest choice waits for a round, so that choosing alone leaves no trace.
    has_unsaved_choice: bool,
    /// Whether the last game was left with its place kept.
    pub(super) can_resume: bool,
}

impl Visit {
    pub fn new(console: Console, recorder: Recorder, players: Vec<Name>) -> Self {
        let (introductions, tally) = Default::default();
        Self {
            console,
            players,
            introductions,
            stopwatch: Stopwatch::start(),
            recorder,
            tally,
            last_play: None,
            choices: Vec::new(),
            has_unsaved_choice: false,
            can_resume: false,
        }
    }

    /// Welcomes and greets, runs `play`, and says goodbye however the player leaves.
    pub fn host(self, play: impl FnOnce(&mut Self) -> Result) -> Result {
        self.welcome_and_goodbye(|visit| visit.greet().and_then(|()| play(visit)))
    }

    /// Welcomes the player, gives the rules of `game`, greets, runs `play` and says goodbye.
    pub fn host_game(self, game: &Settings, play: impl FnOnce(&mut Self) -> Result) -> Result {
        self.welcome_and_goodbye(|visit| {
            visit.show_rules(game)?;
            visit.greet().and_then(|()| play(visit))
        })
    }

    fn welcome_and_goodbye(mut self, play: impl FnOnce(&mut Self) -> Result) -> Result {
        self.console.say(style::bold(tr!("Welcome to the Brain Games!")))?;
        let result = play(&mut self);
        let is_hurried = matches!(result, Err(Exit::Interrupted));
        let notice = self.recorder.finish(is_hurried);
        notice.iter().for_each(|notice| self.console.notify(notice));
        let has_lost_rounds = matches!(notice, Some(Notice::Lost { .. })) && !is_hurried;
        if let Ok(()) | Err(Exit::Left | Exit::Back | Exit::Interrupted) = result {
            if self.can_resume && self.is_saving() {
                let command = format!("brain-games resume {}", self.player().flag());
                self.console.say_unbroken(tr!("To go on later: {command}", command))?;
            }
            let alone = (self.players.len() == 1).then(|| &self.players[0]);
            self.console.show(self.tally.goodbye(alone))?;
        }
        if has_lost_rounds { Err(Exit::Reported) } else { result }
    }

    /// Asks the name, unless it is known, and says hello.
    fn greet(&mut self) -> Result {
        let is_asked = self.players.is_empty();
        if is_asked {
            let name = self.ask_who(&tr!("What's your name, dear guest?"))?;
            self.players.push(name);
        }
        for at in 0..self.players.len() {
            let name = self.players[at].clone();
            let near = self
                .console
                .is_terminal()
                .then(|| self.recorder.peek(|store| store.near_player(&name)));
            if let Some(near) =
                near.flatten().filter(|near| self.players.iter().all(|it| it.key() != near.key()))
                && self.console.confirm(&tr!("Did you mean {near}?", near))?
            {
                self.players[at] = near;
            }
        }
        self.recorder.meet(&self.players);
        if is_asked {
            self.speak_their_language();
        }
        self.console.say_all(self.players.iter().map(|name| tr!("Hello, {name}!", name)))
    }

    /// Lets another player have the keyboard.
    pub fn hand_to(&mut self, player: Name) -> Result {
        self.players = vec![player];
        self.tally.change_hands();
        self.speak_their_language();
        self.greet()
    }

    fn speak_their_language(&self) {
        if self.console.is_terminal() {
            crate::language::follow_the_player(|| {
                self.peek(|store| store.language(Some(self.player())))
            });
        }
    }

    /// Asks for a name. A terminal offers whoever played last, and a digit for each known player.
    pub fn ask_who(&mut self, prompt: &str) -> Result<Name> {
        let known = |store: &Store| Ok(Some((store.last_player()?, store.players()?)));
        let (last, mut players) =
            self.console.is_terminal().then(|| self.peek(known)).flatten().unwrap_or_default();
        // A class has more names than there are digits.
        if players.len() > 9 {
            players.clear();
        }
        let shortcut = |(key, name): (char, &Name)| Shortcut {
            key,
            reply: name.to_string(),
            label: format!("[{key}] {name}"),
        };
        let shortcuts = Vec::from_iter(('1'..).zip(&players).map(shortcut));
        let last = last.map(|name| name.to_string());
        self.console.ask_or_pick(prompt, last.as_deref(), &shortcuts, Name::or_guest)
    }

    /// For what is only a courtesy: a lock or a fault just means going without it.
    pub fn peek<T>(&self, query: impl FnOnce(&Store) -> store::Result<Option<T>>) -> Option<T> {
        self.recorder.peek(query)
    }

    /// The player, or the first of several.
    pub fn player(&self) -> &Name {
        &self.players[0]
    }

    /// A newcomer has none, and their first game should not wait for an empty database to say so.
    pub fn aim(&mut self) -> Aim {
        self.recorder.has_records().then(|| self.read(Store::aim)).flatten().unwrap_or_default()
    }

    pub fn keep(&mut self, memo: Memo) {
        self.save(Batch { memos: vec![memo], ..Batch::default() }, &[]);
    }

    pub fn recorder(&self) -> Recorder {
        self.recorder.clone()
    }

    pub fn is_saving(&self) -> bool {
        self.recorder.is_saving()
    }

    /// Saves `batch`, and the last move of the game with these `seats`. Returns false if another
    /// window has moved first.
    pub fn save(&mut self, mut batch: Batch, seats: &[Bookmark]) -> bool {
        if batch.is_empty() && seats.is_empty() {
            return true;
        }
        let chosen = self.choices.last().filter(|_| std::mem::take(&mut self.has_unsaved_choice));
        batch
            .memos
            .extend(chosen.map(|(player, name, it)| Memo::new(player, name, Choice::of(it))));
        self.use_records(|recorder| recorder.save(batch, seats))
    }

    /// Opens the records now, so that the first answer of a race does not wait for that.
    pub fn prepare_to_save(&mut self) {
        self.use_records(|recorder| recorder.save(Batch::default(), &[]));
    }

    /// The result of `query`, which is given the player, unless the records are off or out of order.
    pub fn read<T>(&mut self, query: impl FnOnce(&Store, &Name) -> store::Result<T>) -> Option<T> {
        let player = self.player().clone();
        self.use_records(|recorder| recorder.read(|store| query(store, &player)))
    }

    /// The school year that is the goal of whoever played `round`.
    pub fn school_year(&mut self, round: &brain_games::engine::Round) -> Option<u32> {
        let player = self.players.get(round.player)?.clone();
        self.read(|store, _| store.aim(&player))?.goal.school_year()
    }

    /// Keeps `settings` in mind as the player's last choice of this `kind`.
    pub fn remember(&mut self, kind: &str, settings: &Settings) {
        self.choices.push((self.player().clone(), format!("choice {kind}"), settings.clone()));
        self.has_unsaved_choice = true;
    }

    /// Plain lines recall nothing, so that a script's lines mean the same whatever was played.
    pub fn recall(&mut self, kind: &str) -> Option<Settings> {
        let (key, name) = (self.player().key(), format!("choice {kind}"));
        match self.choices.iter().rfind(|(player, of, _)| *of == name && player.key() == key) {
            _ if !self.console.is_terminal() => None,
            Some((.., settings)) => Some(settings.clone()),
            None => {
                self.read(|store, player| store.memo(player, &name))??.get::<Choice>()?.settings()
            }
        }
    }

    pub(super) fn next_play(&mut self) -> Result<Id> {
        let id =
            self.last_play.map_or_else(|| random::number().map(Id::new), |id| Ok(id.next()))?;
        Ok(*self.last_play.insert(id))
    }

    /// Lets each player have a `turn` by themselves, until one of them quits.
    pub fn one_by_one(
        &mut self,
        mut turn: impl FnMut(&mut Self) -> Result<Outcome>,
    ) -> Result<Outcome> {
        let everyone = self.players.clone();
        let mut outcome = Ok(Outcome::Completed);
        for (index, player) in everyone.iter().enumerate() {
            if everyone.len() > 1 {
                self.hand_over(player, index > 0)?;
            }
            self.players = vec![player.clone()];
            outcome = turn(self);
            if matches!(outcome, Ok(Outcome::Quit) | Err(_)) {
                break;
            }
        }
        self.players = everyone;
        outcome
    }

    fn hand_over(&mut self, player: &Name, follows_another: bool) -> Result {
        if follows_another {
            // The next player may get the same questions, so the answers go out of sight.
            self.console.pause(&tr!("Press a key when {player} is ready.", player))?;
            self.console.turn_page()?;
        }
        self.console.say(tr!("{name}'s turn.", name = player))
    }

    pub fn show_rules(&mut self, game: &Settings) -> Result {
        self.introductions.show_rules(&mut self.console, game)
    }

    fn use_records<T>(&mut self, work: impl FnOnce(&Recorder) -> T) -> T {
        let result = self.stopwatch.paused(|| work(&self.recorder));
        if let Some(notice) = self.recorder.take_notice() {
            self.console.notify(&notice);
        }
        result
    }
}
