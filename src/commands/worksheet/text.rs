//! A worksheet as plain text, with a form feed before the key.

use super::{Sheet, TITLE};

const BLANK: &str = "______________";

pub fn page(sheet: &Sheet) -> String {
    let name = sheet.name.as_ref().map_or(BLANK.repeat(2), ToString::to_string);
    let mut lines = vec![format!("{TITLE}\n\nName: {name}    Date: {BLANK}")];
    for section in &sheet.sections {
        lines.push(format!("\n\n{}", section.game.rules));
        let width = section.widest();
        for (number, question) in &section.questions {
            lines.push(format!("\n{number:>4}.  {:width$}   {BLANK}", question.question()));
        }
    }
    lines.push("\x0c\nAnswer key\n".to_owned());
    for (number, question) in sheet.sections.iter().flat_map(|section| &section.questions) {
        lines.push(format!("{number:>4}.  {}", question.solution()));
    }
    lines.push(format!("\n{}", sheet.source));
    lines.join("\n")
}
