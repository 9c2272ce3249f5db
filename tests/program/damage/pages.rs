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
fn without_a_backup_repair_keeps_every_round_that_was_not_on_or_under_the_zeroed_page() {
    let sound = played(1200);
    // Long rows make the table three pages deep.
    execute(&sound, "UPDATE rounds SET answer = printf('%.1500c', '7')");
    let (rounds, pages) = (sound.rounds(), pages(&sound));
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for page in pages.iter().filter(|it| !["players", "sqlite_schema"].contains(&it.tree.as_str()))
    {
        let tree = if page.tree == "rounds" { &page.tree } else { "other" };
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
            lost => format!("Could not be read: {lost} round"),
        };
        home.run("repair", "").says(&[&format!("Saved: {} rounds", expected.len()), &loss]);
        assert!(home.rounds().iter().eq(expected), "{which}");
        assert!(fs::read(home.path().join("records.damaged-1.db")).unwrap() == damaged, "{which}");
        home.run("repair", "").says(&["sound"]);
    }
}

#[test]
fn with_a_backup_no_zeroed_page_costs_a_row_and_a_later_round_is_added_once() {
    let sound = backed_up(60);
    let backup = fs::read(sound.path().join("backups/records-1.db")).unwrap();
    sound.run(GAME, solutions("calc", 1, 3));
    let (rounds, pages) = (sound.rounds(), pages(&sound));
    let last_leaf = leaves(&sound, "rounds").pop().unwrap().0;
    for bad in &pages {
        let home = holding(&bytes(&sound));
        fs::create_dir(home.path().join("backups")).unwrap();
        fs::write(home.path().join("backups/records-1.db"), &backup).unwrap();
        fs::write(home.path().join("backups/records-2.db"), &backup[..2 * PAGE_BYTES]).unwrap();
        zero(&home, bad.number);
        let hides_the_last = bad.number == last_leaf
            || (bad.tree == "sqlite_schema" && ["/", "/000/"].contains(&bad.path.as_str()))
            || (bad.tree == "rounds" && !bad.is_leaf);
        let said = home.run("repair", "");
        said.says(&["Repaired", "records-1.db", if hides_the_last { "are lost" } else { "" }]);
        let kept = if hides_the_last { 60 } else { 63 };
        assert!(home.rounds() == rounds[..kept], "page {} of {}", bad.number, bad.tree);
    }
}

#[test]
fn rounds_outlive_their_players_names() {
    let home = played(10);
    zero_leaf(&home, "players", 0);
    home.run("repair", "").says(&["Saved: 10 rounds", "unknown1, unknown2"]);
    assert_eq!(home.json("players --json")[1]["rounds"], 5);
}
