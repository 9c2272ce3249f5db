//! What `repair` does to the folder.

use super::*;

const AFTER_REPAIR: [&str; 3] = ["backups", "records.damaged-1.db", "records.db"];

#[test]
fn repair_changes_nothing_where_there_is_no_damage() {
    let home = Home::new();
    home.run("repair", "").succeeds().says(&["nothing to repair"]);
    assert!(files(&home).is_empty());
    let old = include_bytes!("../../formats/records-1.db");
    let home = holding(old);
    home.run("repair", "").succeeds().says(&["sound"]);
    assert!(bytes(&home) == old && files(&home) == ["records.db"]);
    home.run("repair --no-save", "").fails(2, "--no-save");
    execute(&home, "PRAGMA user_version = 99");
    home.run("repair", "").fails(1, "newer version");
    assert_eq!(files(&home), ["records.db"]);
}

#[test]
fn repair_finds_an_index_that_disagrees_with_its_table() {
    let home = played(10);
    let (page, _) = leaves(&home, "rounds_by_question")[0];
    let mut bytes = bytes(&home);
    let page = &mut bytes[(page - 1) * PAGE_BYTES..][..PAGE_BYTES];
    let question = page.windows(5).position(|text| text == b"7 * 8").unwrap();
    page[question] = b'9';
    holding(&bytes).run("repair", "").says(&["Saved: 10 rounds", "Every row could be read."]);
}

#[test]
fn a_second_repair_keeps_the_first_damaged_file() {
    let home = Home::new();
    let garbage: [&[u8]; 3] = [b"x", b"too short", &[0x55; 10_000]];
    for (visits, bytes) in garbage.into_iter().enumerate() {
        fs::write(home.database(), bytes).unwrap();
        let saved = format!("Saved: {} rounds", 3 * visits);
        home.run("repair", "").says(&[&saved, "an unknown number of ro"]);
        assert_eq!(home.run(GAME, solutions("calc", 1, 3)).err, "");
    }
    for (number, bytes) in (1..).zip(garbage) {
        assert!(
            fs::read(home.path().join(format!("records.damaged-{number}.db"))).unwrap() == bytes
        );
    }
}

#[test]
fn a_repair_that_was_killed_can_be_run_again_and_leaves_no_litter() {
    let home = played(MANY);
    let lost = zero_leaf(&home, "rounds", 3);
    let damaged = bytes(&home);
    let mut repair = home.command("repair").spawn().unwrap();
    while !home.path().join("records.db-repairing").exists() && repair.try_wait().unwrap().is_none()
    {
        std::thread::yield_now();
    }
    repair.kill().unwrap();
    repair.wait().unwrap();
    // As if it had been killed just before the swap, if it did not get that far. Windows cannot
    // tell that such a link is the same file, and makes another.
    #[cfg(unix)]
    let _ = fs::hard_link(home.database(), home.path().join(AFTER_REPAIR[1]));
    home.run("repair", "").succeeds();
    assert_eq!(files(&home), AFTER_REPAIR);
    assert_eq!(home.rounds().len(), MANY - lost);
    assert!(fs::read(home.path().join(AFTER_REPAIR[1])).unwrap() == damaged);
}

/// Windows refuses to replace the file while another repair is still reading it.
#[cfg(unix)]
#[test]
fn repairs_that_start_together_repair_once() {
    let home = played(1000);
    let lost = zero_leaf(&home, "rounds", 3);
    let mut repairs = Vec::from_iter((0..4).map(|_| home.start("repair")));
    let said =
        Vec::from_iter(repairs.iter_mut().map(|repair| repair.finish().succeeds().out.clone()));
    assert_eq!(said.iter().filter(|out| out.contains("Repaired")).count(), 1);
    assert_eq!(files(&home), AFTER_REPAIR);
    assert_eq!(home.rounds().len(), 1000 - lost);
}

#[cfg(unix)]
#[test]
fn a_running_game_leaves_the_damaged_file_alone_and_saves_to_the_repaired_one() {
    for rounds_while_damaged in [0, 1] {
        let home = backed_up(10);
        let mut game = home.start(GAME);
        let solutions = solutions("calc", 1, 3);
        let mut answers = solutions.lines();
        let mut play = |rounds| {
            answers.by_ref().take(rounds).for_each(|line| drop(game.send(line).until("Correct!")));
        };
        play(1);
        execute(&home, "UPDATE rounds SET ms = -1 WHERE rowid = 4");
        home.run("export", "").fails(1, ADVICE);
        let damaged = bytes(&home);
        play(rounds_while_damaged);
        home.run("repair", "").says(&["Saved: 11 rounds"]);
        play(2);
        assert_eq!(game.finish().err.contains(ADVICE), rounds_while_damaged > 0);
        assert_eq!(home.rounds().len(), 13);
        assert!(fs::read(home.path().join(AFTER_REPAIR[1])).unwrap() == damaged);
    }
}

#[test]
fn a_repair_brings_back_neither_a_removed_player_nor_an_old_name() {
    let home = backed_up(10);
    home.run("players remove Bob --yes", "").succeeds();
    home.run("players rename Ann Anna", "").succeeds();
    let rounds = home.rounds();
    zero(&home, 1);
    home.run("repair", "").succeeds();
    assert_eq!(home.rounds(), rounds);
}

#[test]
fn records_that_are_gone_come_back_from_the_last_of_a_few_backups() {
    let home = Home::new();
    (0..6).for_each(|_| drop(home.run(GAME, "9999\n")));
    assert_eq!(fs::read_dir(home.path().join("backups")).unwrap().count(), 4);
    fs::remove_file(home.database()).unwrap();
    home.run("repair", "").says(&["Saved: 6 rounds"]);
}

#[test]
fn play_never_pushes_out_the_backups_of_records_that_are_gone() {
    let spoilers: [fn(&Home); 2] =
        [|it| fs::write(it.database(), "").unwrap(), |it| fs::remove_file(it.database()).unwrap()];
    for spoil in spoilers {
        let home = backed_up(10);
        spoil(&home);
        home.run("players", "").fails(1, "missing or empty");
        for _ in 0..5 {
            assert!(home.run(GAME, "9999\n").err.contains("brain-games repair"));
        }
        home.run("repair", "").says(&["Saved: 10 rounds"]);
    }
}

#[test]
fn repair_mends_a_wrong_letter_in_a_name_and_a_garbled_format() {
    for damage in ["UPDATE players SET name = 'Bnn'", "PRAGMA user_version = 252"] {
        let home = backed_up(10);
        execute(&home, damage);
        home.run("repair", "").says(&["Saved: 10 rounds"]);
        home.run("players", "").says(&["Ann        5", "Bob        5"]);
    }
}

#[test]
fn damaged_records_are_not_backed_up() {
    let home = backed_up(MANY);
    let written = fs::metadata(home.database()).unwrap().modified().unwrap();
    zero_leaf(&home, "rounds", 1);
    // A fault of the disk does not date the file, so it is the backup at the end that meets it.
    fs::File::options().write(true).open(home.database()).unwrap().set_modified(written).unwrap();
    assert!(home.run(GAME, solutions("calc", 1, 3)).err.contains(ADVICE));
    home.run("repair", "").says(&["Saved: 6003 rounds", "records-1.db"]);
}

/// Plays two rounds in a visit that is then killed. It makes the backup with this number: at its
/// start, or after the first round if the records are new.
fn close_the_window(home: &Home, backups: usize) {
    let (mut game, began) = (home.start(GAME), std::time::Instant::now());
    let has_backup = || home.path().join(format!("backups/records-{backups}.db")).exists();
    let wait = || {
        while !has_backup() {
            assert!(began.elapsed() < crate::support::TIMEOUT, "no backup was made");
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    };
    game.until("Your answer: ");
    if backups > 1 {
        wait();
    }
    game.send(solutions("calc", 1, 1).trim()).until("Correct!");
    wait();
    // The clock of a file system may not tell two writes apart within a few milliseconds.
    std::thread::sleep(std::time::Duration::from_millis(20));
    game.send("9999").until("wrong answer");
}

#[test]
fn visits_that_never_end_cleanly_are_backed_up_by_the_next() {
    let home = Home::new();
    (1..=3).for_each(|backups| close_the_window(&home, backups));
    zero(&home, 1);
    home.run("repair", "").says(&["Saved: 4 rounds", "records-3.db"]);
}

#[test]
fn without_a_backup_no_wrong_byte_in_the_header_costs_a_round() {
    let sound = bytes(&played(50));
    for at in [0, 15, 16, 18, 19, 20, 21, 28, 47, 59, 60, 68] {
        let mut damaged = sound.clone();
        damaged[at] ^= 0xa5;
        let home = holding(&damaged);
        home.run("repair", "").succeeds();
        assert_eq!(home.run("calc --name Ann", "9999\n").err, "", "byte {at}");
        assert_eq!(home.rounds().len(), 51, "byte {at}");
    }
}

#[test]
fn a_wrong_bit_in_what_identifies_a_round_does_not_make_two_of_it() {
    for column in ["at", "play", "number", "rowid"] {
        let home = backed_up(10);
        let rounds = home.rounds();
        execute(&home, &format!("UPDATE rounds SET {column} = {column} + 1024 WHERE rowid = 4"));
        zero_leaf(&home, "rounds_by_question", 0);
        home.run("repair", "").says(&["Saved: 10 rounds"]);
        assert_eq!(home.rounds(), rounds, "{column}");
    }
}

#[test]
fn the_journal_of_records_that_are_gone_does_not_damage_the_repaired_ones() {
    let (home, other) = (backed_up(10), played(500));
    let writer = Connection::open(other.database()).unwrap();
    writer.execute_batch("BEGIN; DELETE FROM rounds").unwrap();
    writer.cache_flush().unwrap();
    let journal = "records.db-journal";
    fs::copy(other.path().join(journal), home.path().join(journal)).unwrap();
    fs::remove_file(home.database()).unwrap();
    home.run("repair", "").says(&["Saved: 10 rounds"]);
    home.run("repair", "").says(&["sound"]);
    assert_eq!(home.rounds().len(), 10);
}
