//! Every catalogue has just the messages of the sources, each with the same arguments.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Message {
    context: Option<String>,
    english: String,
    plural: Option<String>,
}

impl Message {
    fn plain(english: impl Into<String>) -> Self {
        Self { english: english.into(), ..Self::default() }
    }

    fn counting(noun: &str) -> Self {
        let ending = if noun.ends_with('s') { "es" } else { "s" };
        Self {
            plural: Some(format!("{{n}} {noun}{ending}")),
            ..Self::plain(format!("{{n}} {noun}"))
        }
    }

    /// Ready to be pasted into a catalogue.
    fn entry(&self) -> String {
        let context = self.context.iter().map(|it| format!("msgctxt {it:?}\n"));
        let rest = match &self.plural {
            Some(plural) => format!("msgid_plural {plural:?}\nmsgstr[0] \"\"\nmsgstr[1] \"\""),
            None => "msgstr \"\"".to_owned(),
        };
        format!("{}msgid {:?}\n{rest}\n\n", String::from_iter(context), self.english)
            .replace("\\'", "'")
    }
}

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let mut paths =
        Vec::from_iter(fs::read_dir(folder).expect("a folder").flatten().map(|file| file.path()));
    paths.sort();
    let within = |path: PathBuf| match path.is_dir() {
        true => files(&path, ending),
        false => Vec::from_iter(path.extension().is_some_and(|it| it == ending).then_some(path)),
    };
    paths.into_iter().flat_map(within).collect()
}

fn string(token: &TokenTree) -> Option<String> {
    syn::parse2::<syn::LitStr>(token.clone().into()).ok().map(|it| it.value())
}

/// The message at the start of the arguments of `tr!`.
fn first_message(arguments: &[TokenTree]) -> Option<Message> {
    let first = string(arguments.first()?)?;
    Some(match arguments.get(1).map(ToString::to_string).as_deref() {
        Some("=") => Message { context: Some(first), ..first_message(&arguments[3..])? },
        Some("|") => Message { plural: string(&arguments[2]), ..Message::plain(first) },
        // The headings of tables start with marks for their columns.
        _ => Message::plain(first.trim_start_matches(['>', '?'])),
    })
}

/// `is_clap` holds within a type whose doc comments clap makes into help.
fn collect(tokens: TokenStream, is_clap: bool, found: &mut Vec<Message>) {
    let tokens = Vec::from_iter(tokens);
    let (mut is_clap_next, mut doc) = (false, Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let before =
            |back| at.checked_sub(back).map_or(String::new(), |at: usize| tokens[at].to_string());
        let TokenTree::Group(group) = token else {
            if let Some(text) =
                string(token).filter(|_| ["after_help", "value_name"].contains(&&*before(2)))
            {
                found.push(Message::plain(text));
            }
            if matches!(token, TokenTree::Ident(_)) && !doc.is_empty() {
                found
                    .push(Message::plain(std::mem::take(&mut doc).join(" ").trim_end_matches('.')));
            }
            continue;
        };
        let inside = Vec::from_iter(group.stream());
        let last = inside.iter().rev().find(|it| it.to_string() != ",").and_then(string);
        match (
            &*before(2),
            &*before(1),
            &*inside.first().map_or(String::new(), ToString::to_string),
        ) {
            ("mod", "tests", _) => continue,
            ("tr" | "msg" | "refuse", "!", _) => found.extend(first_message(&inside)),
            (_, "count" | "plural" | "noun", _) => {
                found.extend(last.as_deref().map(Message::counting))
            }
            (_, "value_name", _) => found.extend(last.map(Message::plain)),
            (_, "#", "doc") if is_clap => doc.extend(last.map(|line| line.trim().to_owned())),
            (_, "#", "derive") => {
                is_clap_next =
                    ["Args", "Subcommand"].iter().any(|it| group.to_string().contains(it));
            }
            _ => {}
        }
        let is_body = group.delimiter() == Delimiter::Brace;
        collect(group.stream(), is_body && (is_clap || std::mem::take(&mut is_clap_next)), found);
    }
}

/// In the order of the sources.
fn messages() -> Vec<Message> {
    let mut found = Vec::new();
    for file in
        ["games", "src"].iter().flat_map(|folder| files(&Path::new(ROOT).join(folder), "rs"))
    {
        collect(
            fs::read_to_string(file).expect("a source").parse().expect("Rust"),
            false,
            &mut found,
        );
    }
    let mut seen = BTreeSet::new();
    found.retain(|message| seen.insert(message.clone()));
    found
}

/// Each message of a catalogue with its translations.
fn catalogue(file: &Path) -> Vec<(Message, Vec<String>)> {
    let text = |escaped: &String| {
        syn::parse_str::<syn::LitStr>(&format!("\"{escaped}\"")).expect("a string").value()
    };
    let (singles, plurals) = include_po::parse_po(file).expect("a catalogue");
    let singles = singles.iter().filter(|it| !it.id.is_empty()).map(|it| {
        (
            Message { context: it.context.clone(), ..Message::plain(text(&it.id)) },
            vec![text(&it.text)],
        )
    });
    let plurals = plurals.iter().map(|it| {
        let message = Message {
            context: it.context.clone(),
            english: text(&it.singular),
            plural: Some(text(&it.plural)),
        };
        (message, it.texts.iter().map(text).collect())
    });
    singles.chain(plurals).collect()
}

/// A language may well say "one" in place of the number that is counted.
fn arguments(text: &str, is_counted: bool) -> BTreeSet<&str> {
    let names = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    names.filter(|&name| !(is_counted && name == "n")).collect()
}

#[test]
fn every_catalogue_has_just_the_messages_of_the_sources_with_their_arguments() {
    let (messages, files) = (messages(), files(&Path::new(ROOT).join("games/languages"), "po"));
    assert!(messages.len() > 1000 && !files.is_empty());
    for file in files {
        let (mut catalogue, file) = (catalogue(&file), file.display());
        catalogue.retain(|(_, texts)| texts.iter().all(|text| !text.is_empty()));
        let known = BTreeSet::from_iter(catalogue.iter().map(|it| &it.0));
        let missing =
            String::from_iter(messages.iter().filter(|it| !known.contains(it)).map(Message::entry));
        assert!(missing.is_empty(), "{file} lacks:\n\n{missing}");
        let unused = Vec::from_iter(known.iter().filter(|it| !messages.contains(it)));
        assert!(unused.is_empty(), "no source has these of {file}: {unused:#?}");
        for (Message { english, plural, .. }, texts) in &catalogue {
            let needed = arguments(plural.as_ref().unwrap_or(english), plural.is_some());
            for text in texts {
                assert_eq!(arguments(text, plural.is_some()), needed, "{file}: {text}");
            }
        }
    }
}
