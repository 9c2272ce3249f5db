use std::io::Read;

use serde_json::{Value, json};

use crate::support::{Home, run, solutions};

#[test]
fn an_export_is_one_snapshot_and_its_slow_reader_locks_nobody_out() {
    let home = Home::new();
    home.remember((0..5000).map(|_| json!({})));
    let mut export = home.command("export").spawn().unwrap();
    let (mut pipe, mut bytes) = (export.stdout.take().unwrap(), vec![0]);
    pipe.read_exact(&mut bytes).unwrap();
    // The pipe is full, so the export stands still with most of its rounds to go.
    home.run("players rename Ann Anna", "").succeeds();
    assert_eq!(home.run("calc --name Bob --seed 1", solutions("calc", 1, 3)).err, "");
    pipe.read_to_end(&mut bytes).unwrap();
    assert!(export.wait().unwrap().success());
    let export: Value = serde_json::from_slice(&bytes).unwrap();
    let rounds = export["rounds"].as_array().unwrap();
    assert!(rounds.len() == 5000 && rounds.iter().all(|round| round["player"] == "Ann"));
}

#[test]
fn an_export_needs_no_temporary_folder_and_stays_at_version_1() {
    let home = Home::new();
    assert_eq!(home.json("export")["version"], 1);
    home.remember([json!({})]);
    let direct = run(home.command("export").env("TMPDIR", home.path().join("missing")), "");
    assert_eq!(direct.succeeds().out, home.run("export", "").out);
    assert_eq!(home.json("export")["version"], 1);
}

#[test]
fn no_text_becomes_a_formula_where_a_semicolon_is_the_separator() {
    let home = Home::new();
    home.remember(["a;=1+2;", "a; +1;@b", "a;\"=1+2\";", ";;-1+2"].map(|text| {
        json!({"player": text, "question": text, "answer": text, "solution": text, "options": text})
    }));
    for format in ["csv", "excel"] {
        let export = home.run(&format!("export --format {format}"), "");
        export.says(&[",a;'=1+2;,calc,", ",a;' +1;'@b,calc,"]);
        for cell in export.out.split(';') {
            let start = cell.trim_start_matches([' ', '"']);
            assert!(!start.starts_with(['=', '+', '-', '@']), "{cell}");
        }
    }
}

#[test]
fn excel_has_a_byte_order_mark_and_keeps_text_from_turning_into_numbers() {
    let home = Home::new();
    home.remember([
        json!({"player": "Zoë", "game": "gcd", "question": "416 442", "answer": "26"}),
        json!({"player": "007", "question": "12 - 5", "answer": "-7"}),
        json!({"player": "=1+2", "answer": "1234567890123456789"}),
        json!({"player": "1\"&A1&\""}),
    ]);
    let excel = home.run("export --format excel", "");
    assert!(excel.out.starts_with("\u{feff}at,player,"));
    excel.says(&[
        r#",Zoë,gcd,5,classic,"=""416 442""",26,true,"#,
        r#","=""007""",calc,5,classic,"=""12 - 5""",-7,"#,
        r#",'=1+2,calc,5,classic,"=""7 * 8""","=""1234567890123456789""","#,
        r#","1""&A1&""",calc,"#,
    ]);
    let csv = home.run("export --format csv", "");
    assert!(csv.out.starts_with("at,player,"));
    csv.says(&[",Zoë,gcd,5,classic,416 442,26,true,", ",007,calc,5,classic,12 - 5,-7,"]);
}

#[test]
fn json_is_pure_ascii_and_gives_every_name_back() {
    let (home, other) = (Home::new(), Home::new());
    home.remember([json!({"player": "Zoë 李🎲", "question": "6 ÷ 2"})]);
    let export = home.run("export", "").out;
    assert!(export.is_ascii() && export.contains(r"Zo\u00eb \u674e\ud83c\udfb2"), "{export}");
    other.run("import -", export).says(&["New player: Zoë 李🎲."]);
}

#[test]
fn excel_has_semicolons_in_french_and_csv_is_the_same_in_every_language() {
    let home = Home::new();
    home.remember([json!({"player": "a,=1;=2", "answer": "5.6"})]);
    home.run("export --format excel --lang fr", "").says(&[
        "\u{feff}at;player;game;",
        r#";"a,'=1;'=2";calc;5;classic;"=""7 * 8""";"=""5.6""";"#,
    ]);
    assert_eq!(
        home.run("export --format csv --lang fr", "").out,
        home.run("export --format csv", "").out
    );
}
