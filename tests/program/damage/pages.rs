//! One page at a time is zeroed, of every kind that the file has.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::*;

struct Page {
    number: usize,
    tree: String,
    /// The way to it from the root. The path of every page under it starts with this.
    path: String,
    is_leaf: bool,
    cells: usize,
}

fn pages(home: &Home) -> Vec<Page> {
    let db = Connection::open(home.database()).unwrap();
    let sql = "SELECT pageno, name, path, pagetype = 'leaf', ncell FROM dbstat ORDER BY name, path";
    let mut query = db.prepare(sql).unwrap();
    let rows = query.query_map([], |row| <(u32, _, _, _, u32)>::try_from(row)).unwrap();
    let page = |(number, tree, path, is_leaf, cells)| Page {
        number: number as usize,
        tree,
        path,
        is_leaf,
        cells: cells as usize,
    };
    rows.map(|row| page(row.unwrap())).collect()
}

/// The rounds, out of all in their stored order, that are not on or under `bad`.
fn spared<'a>(rounds: &'a [Value], pages: &[Page], bad: &Page) -> Vec<&'a Value> {
    let leaves = pages.iter().filter(|page| page.tree == "rounds" && page.is_leaf);
    let is_hit = |leaf: &Page| leaf.tree == bad.tree && leaf.path.starts_with(&bad.path);
    let hits = leaves.flat_map(|leaf| std::iter::repeat_n(is_hit(leaf), leaf.cells));
    rounds.iter().zip(hits).filter(|(_, is_hit)| !is_hit).map(|(round, _)| round).collect()
}

#[test]
fn repair_keeps_every_round_that_was_not_on_or_under_the_zeroed_page() {
    let sound = played(1200);
    // Long rows make the table three pages deep.
    execute(&sound, "UPDATE rounds SET answer = printf('%.1500c', '7')");
    let (rounds, pages) = (sound.rounds(), pages(&sound));
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for page in &pages {
        let has_rows = ["rounds", "players", "sqlite_schema"].contains(&page.tree.as_str());
        let tree = if has_rows { &page.tree } else { "other" };
        kinds.entry((tree, page.path == "/", page.is_leaf)).or_default().push(page);
    }
    assert!(kinds.contains_key(&("rounds", false, false)), "no interior page");
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for bad in kinds.values().flat_map(|kind| Vec::from_iter(kind.sample(&mut rng, 2))) {
        let which = format!("page {} of {}", bad.number, bad.tree);
        let home = holding(&bytes(&sound));
        zero(&home, bad.number);
        let damaged = bytes(&home);
        let expected = spared(&rounds, &pages, bad);
        let loss = match rounds.len() - expected.len() {
            0 => String::new(),
            lost => format!("Lost: {lost} round"),
        };
        home.run("repair", "").says(&[&format!("Saved: {} rounds", expected.len()), &loss]);
        let mut kept = home.rounds();
        if bad.tree == "players" {
            for round in &mut kept {
                let name = round["player"].as_str().unwrap();
                round["player"] = (name[..1].to_uppercase() + &name[1..]).into();
            }
        }
        assert!(kept.iter().eq(expected), "{which}");
        assert!(fs::read(home.path().join("records.damaged-1.db")).unwrap() == damaged, "{which}");
        home.run("repair", "").says(&["sound"]);
    }
}

#[test]
fn each_format_is_whole_after_the_loss_of_its_first_page() {
    let formats: [&[u8]; 2] = [
        include_bytes!("../../formats/records-1.db"),
        include_bytes!("../../formats/records-2.db"),
    ];
    for home in formats.map(holding) {
        let before = home.json("export");
        zero(&home, 1);
        home.run("repair", "").succeeds();
        let after = home.json("export");
        for list in ["rounds", "results", "dailies"] {
            assert_eq!(after[list], before[list]);
        }
    }
}

#[test]
fn rounds_outlive_both_copies_of_their_players_names() {
    let home = played(10);
    let pages = ["players", "sqlite_autoindex_players_1"].map(|tree| leaves(&home, tree)[0].0);
    pages.into_iter().for_each(|page| zero(&home, page));
    home.run("repair", "").says(&["Saved: 10 rounds", "unknown1, unknown2"]);
    assert_eq!(home.json("players --json")[1]["rounds"], 5);
}

#[test]
fn a_wrong_letter_in_the_name_of_a_column_costs_no_round() {
    let sound = Home::new();
    sound.remember((0..10).map(|_| json!({"correct": false})));
    let mut bytes = bytes(&sound);
    let column = bytes.windows(10).position(|text| text == b"solution  ").unwrap();
    bytes[column] = b'x';
    let home = holding(&bytes);
    home.run("stats --misses", "").fails(1, ADVICE);
    home.run("repair", "").says(&["Saved: 10 rounds", "Nothing was lost."]);
}
