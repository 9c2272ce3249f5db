//! A program written against release 1.0.0. It uses all of the documented library, and must
//! build and pass as it stands with every later release.

use std::error::Error;
use std::time::Duration;

use brain_games::engine::{Dealer, Deck, Event, Limits, Outcome, Round, Session};
use brain_games::{
    CATALOGUE, Description, Entry, Game, GameOption, Hint, Kind, Level, Move, Question, Refusal,
    Rng, Secret, Settings, Skill, Takes, Verdict, find,
};

const DIAL: GameOption = {
    let mut option = GameOption::new("dial", "The top of the dial", Takes::Number(5, 99));
    option.aliases = &["top"];
    option.replaces_level = true;
    option
};
const STOPS: GameOption = GameOption::new("stops", "Where it may stop", Takes::Numbers(1, 5));
const METAL: GameOption = GameOption::new("metal", "Its make", Takes::Words(&["tin", "iron"]));

static LEVELS: [Level; 2] = [Level::new("shed", "1 to 10"), {
    let mut level = Level::new("bank", "1 to 20");
    level.alias = Some("vault");
    level
}];

static SAFE: Description = {
    let mut secret = Secret::new("combination");
    secret.timed = true;
    secret.can_cheat = true;
    secret.palette = &[('x', 196)];
    let mut game = Description::new("safe", "crack it", "Find the combination.");
    game.aliases = &["strongbox"];
    game.kind = Kind::Secret(secret);
    game.levels = &LEVELS;
    game.default_level = 1;
    game.options = &[DIAL, STOPS, METAL];
    game
};

const ENTRY: Entry = Entry::of::<Safe>();

/// A game that overrides every method, each with a result that no default gives.
struct Safe(i64);

impl Game for Safe {
    fn description() -> &'static Description {
        &SAFE
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let top = settings.values(&DIAL).first().copied().unwrap_or(10 * settings.level() as i64);
        match settings.values(&STOPS) {
            [] => Self(rng.between(1..=top)),
            stops => Self(*rng.pick(stops)),
        }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Ok(Verdict::of_number(answer, self.0)?.with_clue("It stays shut."))
    }

    fn question(&self) -> String {
        format!("Safe {}", self.0)
    }

    fn solution(&self) -> String {
        self.0.to_string()
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        let number = question.strip_prefix("Safe ").and_then(|number| number.parse().ok());
        number.map(Self).ok_or_else(|| Refusal::new("That is no safe."))
    }

    fn settle(settings: Settings) -> Result<Settings, Refusal> {
        match (settings.level(), settings.values(&METAL)) {
            (2, [0]) => Err(Refusal::new("No bank has a tin safe.")),
            _ => Ok(settings),
        }
    }

    fn max_attempts(&self) -> u32 {
        3
    }

    fn legend(&self) -> Vec<String> {
        vec!["`x` marks the spot".to_owned()]
    }

    fn hint(&self, moves: &[Move]) -> Result<Hint, Refusal> {
        Ok(if moves.is_empty() { Hint::free("Listen.\nClosely.") } else { Hint::paid("Click.") })
    }

    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        vec![format!("Not {}.", wrong.unwrap_or("hard"))]
    }

    fn work_out(question: &str) -> Result<(Vec<String>, String), Refusal> {
        Ok((vec![format!("Drill into {question}.")], "open".to_owned()))
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new("listening"), Skill::new("drilling").drilled_by("--metal iron")]
    }

    fn topic(&self) -> Option<&'static str> {
        Some("locks")
    }

    fn board(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().filter_map(Move::verdict).map(|made| format!("<{}>", made.answer)).collect()
    }

    fn review(&self, moves: &[Move]) -> Vec<String> {
        vec![format!("{} moves.", moves.len())]
    }
}

/// Deals safes whose combinations are 1, 2, 3 and so on.
struct Counting;

impl Dealer for Counting {
    fn deal(&mut self, played: &[Round]) -> Option<Question> {
        ENTRY.parse(&format!("Safe {}", played.len() + 1)).ok()
    }
}

const fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

#[test]
fn an_entry_uses_the_functions_of_its_game() -> Result<(), Box<dyn Error>> {
    assert_eq!((ENTRY.name(), format!("{ENTRY:?}").as_str()), ("safe", "safe"));
    assert!(std::ptr::eq(ENTRY.description(), &SAFE));
    assert_eq!(ENTRY.parse("Safe 7")?.solution(), "7");
    assert_eq!(ENTRY.parse("Box 7"), Err(Refusal::new("That is no safe.")));
    assert_eq!(ENTRY.work_out("it")?, (vec!["Drill into it.".to_owned()], "open".to_owned()));

    let (tin, refusal) = ([("metal", "tin")], "No bank has a tin safe.");
    let level_last = ENTRY.settings().with_options(tin)?.with_level("bank");
    let options_last = ENTRY.settings().with_level("vault")?.with_options(tin);
    assert_eq!([level_last, options_last].map(|no| no.unwrap_err().to_string()), [refusal; 2]);

    let question = ENTRY.settings().with_options([("stops", "4")])?.deal(&mut Rng::new(1));
    assert_eq!(question.question(), "Safe 4");
    Ok(())
}

#[test]
fn a_question_uses_the_methods_of_its_game() -> Result<(), Refusal> {
    let question = ENTRY.parse("Safe 7")?;
    let game: &dyn Game = &*question;
    let moves = [Move::Answer(game.check_answer("3")?), Move::Cheat];
    assert_eq!((game.max_attempts(), game.topic()), (3, Some("locks")));
    assert_eq!(game.legend(), ["`x` marks the spot"]);
    assert_eq!([game.explain(None), game.explain(Some("3"))], [["Not hard."], ["Not 3."]]);
    assert_eq!([game.board(&moves), game.review(&moves)], [["<3>"], ["2 moves."]]);
    let skills = Vec::from_iter(game.skills().into_iter().map(|skill| [skill.name, skill.flags]));
    assert_eq!(skills, [["listening", ""], ["drilling", "--metal iron"]]);
    assert!(game.skills()[1] < game.skills()[0]);

    assert_eq!(format!("{question:?}"), "safe: Safe 7");
    assert_eq!((question.description().name, question.settings().level_name()), ("safe", "review"));
    let dealt = ENTRY.settings().deal(&mut Rng::new(1));
    assert_eq!(dealt.again(), dealt.clone());
    assert!(dealt.settings().is_standard() && !dealt.again().settings().is_standard());
    assert_eq!(dealt.again().settings().level_name(), "review");
    Ok(())
}

#[test]
fn the_engine_plays_by_the_methods_of_the_game() {
    let mut limits = Limits::forgiving(Some(2));
    limits.players = 2;
    let mut session = Session::new(Counting, limits);
    let mut play = |input, at| session.submit(input, seconds(at));
    assert_eq!([play("help", 0), play("history", 0)], [Event::Help, Event::History]);
    assert!(matches!(play("open", 0), Event::Refused(_)));
    let Event::Hinted(Hint { lines, costs_attempt: false, .. }) = play("hint", 1) else { panic!() };
    assert_eq!(lines, ["Listen.", "Closely."]);
    assert_eq!(play("9", 2), Event::Missed(Verdict::new("9", false).with_clue("It stays shut.")));
    assert_eq!(play("hint", 3), Event::Hinted(Hint::paid("Click.")));
    assert_eq!(play("cheat", 4), Event::Cheated);
    let Event::Finished(lost) = play("8", 5) else { panic!("the third attempt is the last") };
    assert_eq!((lost.attempts(), lost.attempts_left(), lost.verdicts().count()), (3, 0, 2));
    assert_eq!((lost.is_won(), lost.is_assisted()), (false, true));
    let Round { question, player, moves, time, .. } = lost.clone();
    assert_eq!((question.question().as_str(), player, time), ("Safe 1", 0, seconds(5)));
    assert!(matches!(moves[..], [Move::Hint(_), Move::Answer(_), _, Move::Cheat, _]));

    assert_eq!((session.round_number(), session.limits(), session.outcome()), (2, limits, None));
    assert_eq!(session.current().map(|round| round.player), Some(1));
    let Event::Finished(won) = session.submit("2", seconds(7)) else { panic!() };
    assert_eq!((won.is_won(), won.is_assisted(), won.time), (true, false, seconds(2)));
    assert_eq!((session.played(), session.outcome()), (&[lost, won][..], Some(Outcome::Completed)));
}

#[test]
fn a_session_takes_every_dealer_and_ends_in_every_way() {
    fn outcome(dealer: impl Dealer, inputs: &[&str]) -> Option<Outcome> {
        let mut session = Session::new(dealer, Limits::default());
        inputs.iter().for_each(|input| drop(session.submit(input, Duration::ZERO)));
        session.outcome()
    }
    let mut deck = Deck::new([ENTRY.settings().with_options([("stops", "5")]).unwrap()], 1);
    let list = Vec::from_iter(deck.deal(&[]));
    assert_eq!(outcome(list.into_iter(), &["5"]), Some(Outcome::Won));
    assert_eq!(outcome(&mut deck as &mut dyn Dealer, &["1", "2", "3"]), Some(Outcome::Lost));
    assert_eq!(outcome(deck, &["quit"]), Some(Outcome::Quit));

    let mut limits = Limits::default();
    let Limits { rounds, ends_on_miss, time, players, .. } = limits;
    assert_eq!((rounds, ends_on_miss, time, players), (Some(3), true, None, 1));
    limits.time = Some(seconds(10));
    let mut session = Session::new(Counting, limits);
    session.tick(seconds(9));
    assert_eq!(session.unanswered(), None);
    session.tick(seconds(10));
    assert_eq!(session.submit("1", seconds(10)), Event::Stopped);
    assert_eq!(session.outcome(), Some(Outcome::TimeUp));
    assert!(session.current().is_none() && session.unanswered().is_some());
}

#[test]
fn settings_tell_their_level_and_options() -> Result<(), Refusal> {
    let levels = Vec::from_iter(ENTRY.levels().map(|level| (level.level(), level.level_name())));
    assert_eq!(levels, [(1, "shed"), (2, "bank")]);
    let options = [("stops", "3,1,3"), ("metal", "iron"), ("dial", "50")];
    let custom: Settings = ENTRY.settings().with_options(options)?;
    assert_eq!((custom.game(), custom.level_name()), (ENTRY, "custom"));
    assert_eq!(custom.flags(), "--dial 50 --metal iron --stops 1,3");
    assert_eq!((custom.values(&METAL), custom.is_standard()), (&[1][..], false));
    assert!(custom.clone().with_level("attic").is_err());
    assert!(custom.with_options([("colour", "red")]).is_err());

    assert_eq!(
        [DIAL, STOPS, METAL].map(|o| o.valid_values()),
        ["5 to 99", "1 to 5", "tin or iron"]
    );
    assert_eq!(METAL.read("iron,tin")?, [0, 1]);
    assert!(DIAL.read("4").is_err());
    let GameOption { name, help, takes, .. } = STOPS;
    assert_eq!((name, help, takes), ("stops", "Where it may stop", Takes::Numbers(1, 5)));
    Ok(())
}

#[test]
fn the_catalogue_begins_with_the_released_games() {
    let released =
        ["balance", "calc", "even", "gcd", "prime", "progression", "guess", "mastermind"];
    let catalogue: &'static [Entry] = CATALOGUE;
    for (at, name) in released.into_iter().enumerate() {
        assert_eq!(find(&name.to_uppercase()), Some(catalogue[at]));
    }
    assert_eq!((find("calculator"), find("safe")), (find("calc"), None));

    let about = |name| find(name).unwrap().description();
    assert_eq!([&about("gcd").kind, &about("even").kind], [&Kind::NumberQuiz, &Kind::YesNoQuiz]);
    let sort = |name| (about(name).is_quiz(), about(name).is_yes_no());
    assert_eq!(["gcd", "even", "guess"].map(sort), [(true, false), (true, true), (false, false)]);
    assert_eq!(about("mastermind").secret().map(|secret| secret.noun), Some("code"));
    let Description { summary, rules, levels, default_level, .. } = Description::new("a", "b", "c");
    assert_eq!((summary, rules, levels.len(), default_level), ("b", "c", 10, 5));
    assert_eq!((levels[1].name, levels[1].alias, levels[1].about), ("2", Some("easy"), ""));
}

#[test]
fn verdicts_read_what_is_typed() -> Result<(), Refusal> {
    let Verdict { answer, correct, clue, note, .. } = Verdict::of_number("1,600", 1600)?;
    assert_eq!((answer.as_str(), correct, clue, note), ("1600", true, None, None));
    assert_eq!(Verdict::new("1", true).with_clue("Unseen.").clue, None);
    assert_eq!(Verdict::of_yes_no("Y", true)?, Verdict::new("yes", true));
    assert!(Verdict::of_yes_no("never", false)?.note.is_some());
    assert!(Verdict::of_yes_no("7", false).is_err());
    Ok(())
}

#[test]
fn a_seed_gives_the_released_draws() {
    let mut rng = Rng::new(1);
    assert_eq!([(); 3].map(|()| rng.between(1..=100)), [8, 31, 59]);
    assert_eq!([(); 3].map(|()| rng.chance(50)), [false, false, true]);
    assert_eq!([(); 3].map(|()| *rng.pick(&['a', 'b', 'c'])), ['a', 'c', 'c']);
}

/// A game that overrides nothing.
struct Bare;

impl Game for Bare {
    fn description() -> &'static Description {
        static BARE: Description = Description::new("bare", "say yes", "Say yes.");
        &BARE
    }

    fn generate_question(_: &Settings, _: &mut Rng) -> Self {
        Self
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_yes_no(answer, true)
    }

    fn question(&self) -> String {
        "Well?".to_owned()
    }

    fn solution(&self) -> String {
        "yes".to_owned()
    }
}

#[test]
fn the_default_methods_do_as_released() {
    let miss = Move::Answer(Verdict::new("7", false).with_clue("Cold."));
    let moves = [miss, Move::Hint(Hint::free("Think\nagain.")), Move::Cheat];
    assert_eq!(Bare.board(&moves), ["   7  Cold.", "hint  Think again."]);
    assert!([Bare.legend(), Bare.explain(None), Bare.review(&moves)].concat().is_empty());
    assert_eq!((Bare.max_attempts(), Bare.skills(), Bare.topic()), (1, Vec::new(), None));
    assert!(Bare.hint(&[]).is_err() && Bare::parse("Well?").is_err());
    assert!(Bare::work_out("Well?").is_err());
    assert!(Bare::settle(Entry::of::<Bare>().settings()).is_ok());
}

/// Fails to build if a type stops crossing threads.
const _: () = {
    const fn crosses_threads<T: Send + Sync>() {}
    crosses_threads::<(Entry, Question, Settings, Rng, Refusal, Event, Session<Deck>)>();
};
