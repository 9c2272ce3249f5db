//! Random plays, changes to the players and transfers on two machines, checked after each step
//! against a plain account of who played what.

mod account;

use brain_games::Rng;
use serde_json::Value;

use crate::support::Home;
use account::{Account, Game, Step, Summary, secret};

const NAMES: [&str; 4] = ["Ann", "Bob", "Cy", "Di"];
const STEPS: Step = 120;

struct Machine {
    home: Home,
    account: Account,
}

/// What the records hold. A round's mark is its answer, or the secret and the last wrong guess.
fn summary(home: &Home) -> Summary {
    let (export, mut summary) = (home.json("export"), Summary::new());
    let text = |value: &Value| value.as_str().expect("text").to_owned();
    let rows = |list: &str| export[list].as_array().into_iter().flatten();
    for round in rows("rounds") {
        let answer = text(&round["answer"]);
        let mark = String::from_iter(answer.rsplit(' ').take(2));
        let is_new = summary.entry(text(&round["player"])).or_default().1.insert(mark);
        assert!(is_new, "{round} is there twice");
    }
    for bookmark in rows("bookmarks") {
        let guesses = bookmark["inputs"].as_array().expect("a list").iter().map(text).collect();
        summary.entry(text(&bookmark["player"])).or_default().2.insert(guesses);
    }
    for goal in rows("memos").filter(|it| it["name"] == "goal" && !it["value"].is_null()) {
        summary.entry(text(&goal["player"])).or_default().0 = Some(text(&goal["value"]["goal"]));
    }
    summary
}

/// A guess that no other step makes.
fn guess(step: Step) -> String {
    (0..8).map(|at| char::from(b"rgby"[(step >> (2 * at)) as usize & 3])).collect()
}

impl Machine {
    /// Types `lines` until `seen` shows that they are saved, and leaves or is killed.
    fn play(&self, command: &str, lines: &str, seen: &str, is_killed: bool) {
        let mut game = self.home.start(command);
        game.send(lines).until(seen);
        if !is_killed {
            game.finish().succeeds();
        }
    }

    fn add_round(&mut self, name: &str, mark: String, step: Step) {
        self.account.person(name, step).rounds.insert(mark, step);
        self.account.visits_here.insert(step);
    }

    /// Makes a guess in the latest game and perhaps wins it, while another window has it open.
    fn resume(&mut self, name: &str, step: Step, rng: &mut Rng) {
        let (command, person) =
            (format!("resume --name '{name}'"), self.account.person(name, step));
        let Some((&id, game)) = person.games.iter_mut().max_by_key(|(_, it)| it.last_move) else {
            return;
        };
        let mut behind = self.home.start(&command);
        behind.until("left): ");
        game.guesses.push(guess(step));
        game.last_move = step;
        if rng.chance(35) || game.guesses.len() > 9 {
            person.games.remove(&id);
            self.add_round(name, secret(id) + &guess(step), step);
            self.play(
                &command,
                &format!("{}\n{}", guess(step), secret(id)),
                "Correct!",
                rng.chance(30),
            );
        } else {
            let left = format!("({} left)", 12 - game.guesses.len());
            self.play(&command, &guess(step), &left, rng.chance(30));
        }
        if rng.chance(50) {
            behind.send("oooooooo").until("does not count");
        }
        behind.finish().succeeds();
    }

    /// Does one thing at random, and says what.
    fn act(&mut self, step: Step, rng: &mut Rng, exports: &mut Vec<(String, Account)>) -> String {
        let (any, account) = (*rng.pick(&NAMES), &mut self.account);
        let known = Vec::from_iter(account.summary().into_keys());
        let name = if known.is_empty() { any.to_owned() } else { rng.pick(&known).clone() };
        let (at, other) =
            (account.called(&name).filter(|_| !known.is_empty()), account.called(any));
        let command = match (rng.between(0..=15), at) {
            (0..=1, _) => {
                let (command, mark) = (format!("calc --name {any}"), (100_000 + step).to_string());
                self.play(&command, &mark, "wrong answer", rng.chance(30));
                self.add_round(any, mark, step);
                return command;
            }
            (2..=3, _) => {
                let game = Game { guesses: vec![guess(step)], last_move: step };
                account.person(any, step).games.insert(step, game);
                let command = format!(
                    "mastermind --level advanced --rounds 1 --no-review --seed {step} --name {any}"
                );
                self.play(&command, &guess(step), "(11 left)", rng.chance(30));
                return command;
            }
            (4..=6, Some(_)) => {
                self.resume(&name, step, rng);
                return format!("resume --name {name}");
            }
            (7, Some(at)) => {
                let goal = rng.chance(70).then(|| format!("sprint {}", step % 50 + 10));
                account.people[at].goal = Some((step, goal.clone()));
                format!("goal {} --name '{name}'", goal.unwrap_or("none".into()))
            }
            (8..=9, Some(at))
                if other.is_none_or(|it| it != at && account.people[it].has_anything()) =>
            {
                match other {
                    Some(heir) => account.merge(at, heir),
                    None => {
                        (account.people[at].name, account.people[at].was_renamed) =
                            (any.into(), true)
                    }
                }
                format!("players rename '{name}' {any} --yes")
            }
            (10, Some(at)) if name != any && !account.people[at].rounds.is_empty() => {
                account.move_last_visit(at, any, step);
                format!("players move '{name}' {any} --yes")
            }
            (11, Some(at)) if rng.chance(50) => {
                account.remove(at);
                format!("players remove '{name}' --yes")
            }
            (12, _) if account.undo() => "players undo".to_owned(),
            (13..=14, _) if !exports.is_empty() => {
                let (file, other) = rng.pick(exports);
                let listed: Value = serde_json::from_str(file).expect("JSON");
                let listed = listed["players"].as_array().into_iter().flatten();
                account.import(
                    other,
                    &Vec::from_iter(listed.filter_map(|it| Some(it["name"].as_str()?.into()))),
                );
                self.home.run("import -", file).succeeds();
                return format!("import {file}");
            }
            _ => {
                exports.push((self.home.run("export", "").out, account.clone()));
                return "export".to_owned();
            }
        };
        self.home.run(&command, "").succeeds();
        command
    }
}

fn run(seed: u64) {
    let mut machines = [(); 2].map(|()| Machine { home: Home::new(), account: Account::default() });
    let (mut rng, mut exports, mut story) = (Rng::new(seed), Vec::new(), Vec::new());
    for step in 1..=STEPS {
        let which = usize::from(rng.chance(50));
        let machine = &mut machines[which];
        story.push(format!("{step} on {which}: {}", machine.act(step, &mut rng, &mut exports)));
        assert_eq!(
            summary(&machine.home),
            machine.account.summary(),
            "seed {seed}:\n{}",
            story.join("\n")
        );
    }
}

#[test]
fn the_records_agree_with_a_plain_account_whatever_is_done() {
    let seeds = std::env::var("MODEL_SEEDS").map_or(3, |it| it.parse().expect("a number"));
    (1..=seeds).for_each(run);
}
