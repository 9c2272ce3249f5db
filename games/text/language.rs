//! The language that the player is spoken to in. `docs/languages.md` says how to add one.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tr::Translator;

use super::tr;

// `CATALOGUES`, which `languages/build.rs` makes from the `.po` files.
include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

static CHOSEN: AtomicUsize = AtomicUsize::new(0);
thread_local! {
    static FOR_A_WHILE: Cell<Option<Language>> = const { Cell::new(None) };
}

/// English, or one of the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub(crate) const COUNT: usize = CATALOGUES.len() + 1;

    /// Those that people speak, which leaves out the made-up one of the tests.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=CATALOGUES.len()).map(Self).filter(|it| it.code() != "qps")
    }

    /// The language of a code or a locale, such as `fr` or `fr_CA.UTF-8`.
    pub fn of(locale: &str) -> Option<Self> {
        let codes = Vec::from_iter((0..Self::COUNT).map(|index| Self(index).code()));
        nearest(&codes, locale).map(Self)
    }

    pub fn current() -> Self {
        FOR_A_WHILE.get().unwrap_or(Self(CHOSEN.load(Relaxed)))
    }

    pub fn code(self) -> &'static str {
        self.0.checked_sub(1).map_or("en", |at| CATALOGUES[at].0)
    }

    /// Below [`Self::COUNT`].
    pub(crate) fn index(self) -> usize {
        self.0
    }

    /// Its table of how questions are worded. One that has none uses the English.
    pub(crate) fn wordings(self) -> &'static str {
        let own = self.0.checked_sub(1).and_then(|at| CATALOGUES[at].2);
        own.unwrap_or(include_str!("../languages/en.wordings"))
    }

    /// What it calls itself.
    pub fn name(self) -> String {
        self.speak(|| tr!("the name of this language" => "English"))
    }

    /// Speaks it from now on, on every thread.
    pub fn choose(self) {
        CHOSEN.store(self.0, Relaxed);
    }

    /// Speaks it during `work`, on this thread.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let before = FOR_A_WHILE.replace(Some(self));
        let result = work();
        FOR_A_WHILE.set(before);
        result
    }

    /// English has none, and so costs nothing.
    pub(super) fn catalogue(self) -> Option<&'static dyn Translator> {
        self.0.checked_sub(1).map(|at| CATALOGUES[at].1)
    }
}

/// For what is stored, or read by programs, which is the same in every language.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    Language::ENGLISH.speak(work)
}

/// The index of the code for `locale`: that of its own region if there is one, or else that of its
/// language with no region, or else with any.
fn nearest(codes: &[&str], locale: &str) -> Option<usize> {
    let parts = |code: &str| {
        let code = code.trim().split(['.', '@']).next().unwrap_or_default().to_lowercase();
        Vec::from_iter(code.split(['_', '-']).map(str::to_owned))
    };
    let wanted = parts(locale);
    let alike = (0..codes.len()).filter(|&at| parts(codes[at])[0] == wanted[0]);
    alike.min_by_key(|&at| (parts(codes[at]) != wanted, codes[at].len()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_region_has_its_own_catalogue_or_else_that_of_its_language() {
        let codes = ["en", "pt_BR", "pt", "zh_TW"];
        let locales = ["pt-br", "pt_BR.UTF-8", "pt_PT", "pt", "zh", "de_DE", ""];
        let found = locales.map(|locale| super::nearest(&codes, locale));
        assert_eq!(found, [Some(1), Some(1), Some(2), Some(2), Some(3), None, None]);
    }
}
