//! Compiles each `.po` file of this folder, and its `.wordings`, into the library.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const FOLDER: &str = "games/languages";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut files = Vec::from_iter(fs::read_dir(FOLDER)?.flatten().map(|file| file.path()));
    files.retain(|file| file.extension().is_some_and(|it| it == "po"));
    files.sort();
    if env::var("PROFILE")? == "debug" {
        fs::write(out.join("qps.po"), made_up_like(&files[0])?)?;
        files.push(out.join("qps.po"));
    }
    let (mut modules, mut list) = (String::new(), String::new());
    for (number, file) in files.iter().enumerate() {
        let (code, source) =
            (file.file_stem().unwrap_or_default(), out.join(format!("{number}.rs")));
        let reviewed = out.join(format!("{number}.po"));
        fs::write(&reviewed, without_fuzzy_entries(&fs::read_to_string(file)?))?;
        include_po::generate_rs_from_po(reviewed, &source)?;
        modules += &format!(
            "#[allow(warnings, clippy::all)] #[path = {source:?}] mod language{number};\n"
        );
        let wordings = fs::read_to_string(file.with_extension("wordings")).ok();
        list += &format!("({code:?}, &language{number}::Translator, {wordings:?}),");
    }
    let list = format!("static CATALOGUES: &[(&str, &dyn Translator, Option<&str>)] = &[{list}];");
    Ok(fs::write(out.join("catalogues.rs"), modules + &list)?)
}

/// An entry that is marked fuzzy is only a guess, so its English shows instead. The first entry is
/// the header, which stays whatever its mark.
fn without_fuzzy_entries(po: &str) -> String {
    let is_fuzzy = |line: &str| line.starts_with("#,") && line.contains("fuzzy");
    let po = po.replace("\r\n", "\n");
    let entries = po.split("\n\n").enumerate();
    let kept = entries.filter(|(at, entry)| *at == 0 || !entry.lines().any(is_fuzzy));
    Vec::from_iter(kept.map(|(_, entry)| entry)).join("\n\n")
}

/// A catalogue for the tests, in which every message is a third longer and has no plain vowel.
fn made_up_like(real: &Path) -> Result<String, Box<dyn Error>> {
    let (messages, plurals) = include_po::parse_po(real)?;
    let mut po =
        "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n\n".to_owned();
    // A message with a context is a setting, such as the decimal mark.
    for it in messages.iter().filter(|it| it.context.is_none() && !it.id.is_empty()) {
        po += &format!("msgid \"{}\"\nmsgstr \"{}\"\n\n", it.id, accented(&it.id));
    }
    for it in plurals {
        let [one, many] = [&it.singular, &it.plural].map(|it| accented(it));
        po += &format!("msgid \"{}\"\nmsgid_plural \"{}\"\n", it.singular, it.plural);
        po += &format!("msgstr[0] \"{one}\"\nmsgstr[1] \"{many}\"\n\n");
    }
    Ok(po + "#, fuzzy\nmsgid \"a fuzzy entry\"\nmsgstr \"shipped\"\n")
}

fn accented(english: &str) -> String {
    let mut is_in_braces = false;
    let letter = |letter: char| {
        is_in_braces = letter == '{' || is_in_braces && letter != '}';
        match "aeiouyAEIOUY".find(letter).filter(|_| !is_in_braces) {
            Some(at) => {
                ["àà", "éé", "îî", "öö", "û", "ÿ", "À", "É", "Î", "Ö", "Û", "Ÿ"][at].to_owned()
            }
            None => letter.to_string(),
        }
    };
    english.chars().map(letter).collect()
}
