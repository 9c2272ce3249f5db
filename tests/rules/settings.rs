//! What is stored of the settings gives them back.

use brain_games::text::join;
use brain_games::{CATALOGUE, GameOption, Origin, Rng, Settings, Takes, standard_sprint};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{deal, game, with_options};

fn restored(settings: &Settings) -> Settings {
    Settings::restore(settings.game(), settings.level_name(), &settings.flags()).expect("settings")
}

/// All that a player or the records can tell of `settings`.
fn as_seen(settings: &Settings) -> impl PartialEq + std::fmt::Debug + use<> {
    let questions = deal(settings, 3);
    let attempts = questions[0].max_attempts();
    (settings.level_name(), settings.flags(), settings.origin(), questions, attempts)
}

fn value_of(option: &GameOption) -> BoxedStrategy<String> {
    let listed = |one: BoxedStrategy<String>| vec(one, 1..4).prop_map(|all| join(all, ",")).boxed();
    let number = |low: i64, high: i64| (low..=high).prop_map(|number| number.to_string()).boxed();
    match option.takes {
        Takes::Number(low, high) => number(low, high),
        Takes::Numbers(low, high) => listed(number(low, high)),
        Takes::Words(words) => listed(select(words).prop_map(str::to_owned).boxed()),
        Takes::Word(words) => select(words).prop_map(str::to_owned).boxed(),
        Takes::Nothing => Just(String::new()).boxed(),
        Takes::Ranges(low, high) => {
            let range =
                (low..=high, low..=high).prop_map(|(a, b)| format!("{}-{}", a.min(b), a.max(b)));
            vec(range, 1..=2).prop_map(|all| join(all, ",")).boxed()
        }
        Takes::Grid => {
            select(&["1...3..22..3...1", "1234341221434..."][..]).prop_map(str::to_owned).boxed()
        }
        _ => panic!("this test cannot yet make a value for --{}", option.name),
    }
}

/// Any level of any game, with any of its options.
fn any_settings() -> impl Strategy<Value = Settings> {
    let with_any_options = |level: Settings| {
        let maybe =
            |option: &GameOption| proptest::option::of((Just(option.name), value_of(option)));
        let options = Vec::from_iter(level.game().description().options.iter().map(maybe));
        (Just(level), options)
    };
    select(CATALOGUE)
        .prop_flat_map(|game| select(Vec::from_iter(game.levels())))
        .prop_flat_map(with_any_options)
        .prop_filter_map("the options cannot be played together", |(level, options)| {
            let given = options.iter().flatten().map(|(name, value)| (*name, value.as_str()));
            level.with_options(given).ok()
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_level_s_name_and_the_flags_give_back_the_settings(settings in any_settings()) {
        prop_assert_eq!(as_seen(&restored(&settings)), as_seen(&settings));
    }
}

#[test]
fn the_standard_sprint_and_a_second_try_are_restored_as_such() {
    assert_eq!(standard_sprint().level_name(), "drill");
    assert_eq!(as_seen(&restored(&standard_sprint())), as_seen(&standard_sprint()));
    let again = with_options("calc", &[("tables", "7")]).deal(&mut Rng::new(1)).again();
    assert_eq!(again.settings().level_name(), "review");
    assert_eq!(restored(again.settings()).origin(), Origin::SecondTry);
    assert_eq!(restored(again.settings()).flags(), "--tables 7");
}

#[test]
fn what_a_level_implies_follows_the_level() {
    let five = with_options("mastermind", &[("pegs", "5")]);
    assert_eq!(five.flags(), "--colors 4 --pegs 5");
    let classic = five.with_level("classic").unwrap();
    assert_eq!(classic.flags(), "--colors 6 --pegs 5");
    assert_eq!(classic.with_options([("pegs", "4")]).unwrap().level_name(), "classic");
}

#[test]
fn what_no_play_could_have_stored_is_refused_with_its_cause() {
    for (level, flags, cause) in [
        ("eleven", "", "no level 'eleven'"),
        ("5", "tables 7", "'tables 7' does not start with a flag"),
        ("5", "--tables", "tables takes 1 to 100"),
        ("5", "--pegs 5", "no option 'pegs'"),
        ("custom", "--tables 7", "does not make a custom level"),
    ] {
        let refusal = Settings::restore(game("calc"), level, flags).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn each_kind_of_option_reads_its_values_or_says_what_it_takes() {
    let read =
        |takes, text| GameOption::new("it", "", takes).read(text).map_err(|why| why.to_string());
    for (takes, text, values) in [
        (Takes::Nothing, "", &[1][..]),
        (Takes::Word(&["on", "off"]), "OFF", &[1]),
        (Takes::Numbers(1, 100), "9, 2 - 5,3", &[2, 3, 4, 5, 9]),
        (Takes::Numbers(-9, 9), "-3--2 -7", &[-7, -3, -2]),
        (Takes::Ranges(0, 100), "2–12", &[2, 12, 2, 12]),
        (Takes::Ranges(0, 100), "20-100,7", &[20, 100, 7, 7]),
    ] {
        assert_eq!(read(takes, text).as_deref(), Ok(values), "{text}");
    }
    for (takes, text, cause) in [
        (Takes::Nothing, "yes", "takes no value"),
        (Takes::Word(&["on", "off"]), "on,off", "takes on or off"),
        (Takes::Numbers(1, 100), "12-2", "smaller number first: 2-12"),
        (Takes::Numbers(1, 100), "2-101", "takes 1 to 100, not '2-101'"),
        (Takes::Numbers(1, i64::MAX), "1-9999999999", "at most 1000"),
        (Takes::Ranges(0, 100), "2-", "takes 0 to 100"),
        (Takes::Ranges(0, 100), "20", "a range such as"),
        (Takes::Ranges(0, 100), "1-2,3-4,5-6", "one range or two"),
        (Takes::Ranges(0, 5000), "1-1,000", "write 1000"),
    ] {
        let refusal = read(takes, text).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
