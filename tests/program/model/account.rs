//! A plain account of who has played what on one machine. It knows nothing of how that is stored.

use std::collections::{BTreeMap, BTreeSet};

/// Everything is numbered by the step that made it: a person, a visit, a round and a game.
pub type Step = u64;

#[derive(Clone, Default)]
pub struct Person {
    pub ids: Vec<Step>,
    pub name: String,
    pub was_renamed: bool,
    /// When it was set or cleared.
    pub goal: Option<(Step, Option<String>)>,
    /// Each round's mark, with its visit.
    pub rounds: BTreeMap<String, Step>,
    /// By the visit that began each.
    pub games: BTreeMap<Step, Game>,
}

#[derive(Clone)]
pub struct Game {
    pub guesses: Vec<String>,
    pub last_move: Step,
}

#[derive(Clone)]
struct Undo {
    /// With just what was taken from them.
    giver: Person,
    heir: Option<Person>,
}

#[derive(Clone, Default)]
pub struct Account {
    pub people: Vec<Person>,
    pub visits_here: BTreeSet<Step>,
    undo: Option<Undo>,
}

/// A name with its goal, its rounds and the guesses of its unfinished games.
pub type Summary = BTreeMap<String, (Option<String>, BTreeSet<String>, BTreeSet<Vec<String>>)>;

/// The mark of the round that ends a game.
pub fn secret(game: Step) -> String {
    let settings =
        brain_games::find("mastermind").expect("a game").settings().with_level("advanced");
    settings.expect("a level").deal(&mut brain_games::Rng::new(game)).solution()
}

impl Person {
    pub fn has_anything(&self) -> bool {
        self.goal().is_some() || !self.rounds.is_empty() || !self.games.is_empty()
    }

    fn goal(&self) -> Option<String> {
        self.goal.clone()?.1
    }

    fn goal_step(&self) -> Option<Step> {
        self.goal.as_ref().map(|it| it.0)
    }

    fn add_game(&mut self, id: Step, game: &Game) {
        if self.games.get(&id).is_none_or(|own| own.guesses.len() < game.guesses.len()) {
            self.games.insert(id, game.clone());
        }
    }
}

impl Account {
    pub fn summary(&self) -> Summary {
        let row = |it: &Person| {
            let games = it.games.values().map(|game| game.guesses.clone()).collect();
            (it.name.clone(), (it.goal(), it.rounds.keys().cloned().collect(), games))
        };
        self.people.iter().filter(|it| it.has_anything()).map(row).collect()
    }

    pub fn called(&self, name: &str) -> Option<usize> {
        self.people.iter().position(|it| it.name == name)
    }

    /// Whoever has the name, or a new person.
    pub fn person(&mut self, name: &str, step: Step) -> &mut Person {
        let at = self.called(name).unwrap_or_else(|| self.add(name));
        let person = &mut self.people[at];
        person.ids.extend(person.ids.is_empty().then_some(step));
        person
    }

    fn add(&mut self, name: &str) -> usize {
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name} {n}")));
        let name = names.find(|it| self.called(it).is_none()).expect("a free name");
        self.people.push(Person { name, ..Person::default() });
        self.people.len() - 1
    }

    fn by_id(&self, who: &Person) -> Option<usize> {
        let holder = |id| self.people.iter().position(|it| it.ids.contains(id));
        let holders = Vec::from_iter(who.ids.iter().filter_map(holder));
        self.called(&who.name).filter(|it| holders.contains(it)).or(holders.first().copied())
    }

    /// Each of `strangers` is found by an id, or else by a name that `may_be_them`, or is new.
    fn find(&mut self, strangers: &[&Person], may_be_them: fn(&Person) -> bool) -> Vec<usize> {
        let known = Vec::from_iter(strangers.iter().map(|it| self.by_id(it)));
        let mut taken = Vec::from_iter(known.iter().flatten().copied());
        let find = |(who, known): (&&Person, &Option<usize>)| {
            let namesake = self.called(&who.name).filter(|it| !taken.contains(it));
            let found = known.or(namesake.filter(|&it| may_be_them(&self.people[it])));
            let at = found.unwrap_or_else(|| self.add(&who.name));
            taken.push(at);
            for id in &who.ids {
                if self.people.iter().all(|it| !it.ids.contains(id)) {
                    self.people[at].ids.push(*id);
                }
            }
            at
        };
        strangers.iter().zip(&known).map(find).collect()
    }

    pub fn merge(&mut self, from: usize, into: usize) {
        let (giver, heir) = (self.people[from].clone(), &mut self.people[into]);
        self.undo = Some(Undo { giver: giver.clone(), heir: Some(heir.clone()) });
        let latest = heir.goal_step().max(giver.goal_step());
        heir.goal = latest.map(|step| (step, heir.goal().or(giver.goal())));
        giver.games.iter().for_each(|(&id, game)| heir.add_game(id, game));
        heir.rounds.extend(giver.rounds);
        heir.ids.extend(giver.ids);
        heir.was_renamed = true;
        self.people.remove(from);
    }

    pub fn move_last_visit(&mut self, from: usize, to: &str, step: Step) {
        let heir = Person { goal: None, ..self.person(to, step).clone() };
        let person = &mut self.people[from];
        let last =
            person.rounds.values().copied().max_by_key(|it| (self.visits_here.contains(it), *it));
        let (rounds, games);
        (rounds, person.rounds) =
            person.rounds.clone().into_iter().partition(|it| Some(it.1) == last);
        (games, person.games) = person.games.clone().into_iter().partition(|it| Some(it.0) == last);
        let giver = Person { rounds, games, goal: None, ..person.clone() };
        self.person(to, step).rounds.extend(giver.rounds.clone());
        self.person(to, step).games.extend(giver.games.clone());
        self.undo = Some(Undo { giver, heir: Some(heir) });
    }

    pub fn remove(&mut self, at: usize) {
        self.undo = Some(Undo { giver: self.people.remove(at), heir: None });
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(Undo { mut giver, heir }) = self.undo.take() else { return false };
        if let Some((at, before)) = heir.as_ref().and_then(|it| Some((self.by_id(it)?, it))) {
            let now = &mut self.people[at];
            now.ids.retain(|id| !giver.ids.contains(id));
            if giver.goal.is_some() && now.goal_step() <= giver.goal_step().max(before.goal_step())
            {
                now.goal = before.goal.clone();
            }
            giver
                .games
                .iter_mut()
                .for_each(|(id, game)| *game = now.games.remove(id).unwrap_or(game.clone()));
        }
        let at =
            self.find(&Vec::from_iter([&giver].into_iter().chain(&heir)), |it| !it.was_renamed)[0];
        for person in &mut self.people {
            person.rounds.retain(|mark, _| !giver.rounds.contains_key(mark));
        }
        self.give(at, &giver);
        self.forget_finished_games();
        true
    }

    /// Imports the export of `other`, which lists these `names`.
    pub fn import(&mut self, other: &Self, names: &[String]) {
        let listed =
            Vec::from_iter(names.iter().map(|it| &other.people[other.called(it).expect("a name")]));
        for (at, person) in self.find(&listed, |_| true).into_iter().zip(listed) {
            self.give(at, person);
        }
        self.forget_finished_games();
    }

    /// Gives one person what `other` has. A round or a game that is here stays with whoever has it.
    fn give(&mut self, at: usize, other: &Person) {
        for (mark, &visit) in &other.rounds {
            if !self.has_round(mark) {
                self.people[at].rounds.insert(mark.clone(), visit);
            }
        }
        for (id, game) in &other.games {
            let holder = self.people.iter().position(|it| it.games.contains_key(id));
            self.people[holder.unwrap_or(at)].add_game(*id, game);
        }
        if other.goal_step() > self.people[at].goal_step() {
            self.people[at].goal = other.goal.clone();
        }
    }

    pub fn has_round(&self, mark: &str) -> bool {
        self.people.iter().any(|it| it.rounds.contains_key(mark))
    }

    fn forget_finished_games(&mut self) {
        let rounds =
            BTreeSet::from_iter(self.people.iter().flat_map(|it| it.rounds.keys().cloned()));
        let is_finished = |id: Step| rounds.iter().any(|mark| mark.starts_with(&secret(id)));
        self.people.iter_mut().for_each(|it| it.games.retain(|&id, _| !is_finished(id)));
    }
}
