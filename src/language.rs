//! Which language to speak: the flag, the environment, the player's own choice, then the system's.

use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use brain_games::text::{Language, list, quote, tr};

const VARIABLE: &str = "BRAIN_GAMES_LANG";

static IS_GIVEN: AtomicBool = AtomicBool::new(false);

pub fn read(code: &str) -> Result<Language, String> {
    let codes = list(Language::all().map(Language::code), "or");
    Language::of(code).ok_or_else(|| {
        tr!("There is no language {code}. Choose {codes}.", code = quote(code), codes)
    })
}

/// Follows `--lang` or the environment. This comes before clap, whose help is in that language.
pub fn follow_the_command(arguments: &[OsString]) {
    let words = Vec::from_iter(arguments.iter().map(|word| word.to_string_lossy()));
    let flag =
        words.iter().enumerate().find_map(|(at, word)| match word.strip_prefix("--lang")? {
            "" => words.get(at + 1).map(AsRef::as_ref),
            joined => joined.strip_prefix('='),
        });
    let from_variable = || Language::of(&std::env::var(VARIABLE).ok()?);
    if let Some(language) = flag.and_then(Language::of).or_else(from_variable) {
        language.choose();
        IS_GIVEN.store(true, Relaxed);
    }
}

/// For a person at a terminal: follows their `own` choice, or else the system's, unless a language
/// was given.
pub fn follow_the_player(own: impl FnOnce() -> Option<Language>) {
    if !IS_GIVEN.load(Relaxed) {
        own().or_else(of_the_system).unwrap_or(Language::ENGLISH).choose();
    }
}

fn of_the_system() -> Option<Language> {
    // sys-locale would let LANGUAGE outrank these.
    let set = |name| std::env::var(name).ok().filter(|it| !it.is_empty());
    let locale = set("LC_ALL").or_else(|| set("LC_MESSAGES")).or_else(|| set("LANG"));
    let is_plain = locale.is_some_and(|it| it == "C" || it == "POSIX" || it.starts_with("C."));
    sys_locale::get_locales().filter(|_| !is_plain).find_map(|it| Language::of(&it))
}
