//! The grid of times tables: how each fact stands, and what has changed this week.

use brain_games::training::facts::{Fact, Knowledge, Standing, Tables};
use serde::{Serialize, Serializer};

use crate::name::Name;
use crate::reports::advice::{Advice, Practice};
use crate::reports::tables::{known, next, without};
use crate::store::{Moment, Result, Store};

#[derive(Serialize)]
pub struct Grid {
    pub player: Option<Name>,
    #[serde(serialize_with = "as_numbers")]
    pub tables: Tables,
    pub facts: Vec<Cell>,
    /// Known now, and not a week ago.
    #[serde(serialize_with = "as_factors")]
    pub newly_known: Vec<Fact>,
    /// Known a week ago, and not now.
    #[serde(serialize_with = "as_factors")]
    pub slipped: Vec<Fact>,
    #[serde(serialize_with = "as_factors")]
    pub next: Vec<Fact>,
    /// The command that teaches these tables.
    pub drill: Advice,
}

#[derive(Serialize)]
pub struct Cell {
    pub factors: (i64, i64),
    #[serde(serialize_with = "as_word")]
    pub standing: Standing,
}

impl Grid {
    pub fn read(store: &Store, player: Option<Name>, tables: Tables, now: Moment) -> Result<Self> {
        let (facts, then) = (tables.facts(), now.week_before());
        let knowledge_at = |store: &Store, moment| {
            let answers = player.as_ref().map(|player| store.fact_answers(player, &facts, moment));
            Ok(Knowledge::new(answers.transpose()?.unwrap_or_default()))
        };
        let (before, knowledge) = store
            .under_one_lock(|store| Ok((knowledge_at(store, then)?, knowledge_at(store, now)?)))?;
        let today = now.day();
        let (was_known, known) =
            (known(&before, &facts, then.day()), known(&knowledge, &facts, today));
        let cell = |&fact: &Fact| Cell {
            factors: fact.factors(),
            standing: knowledge.standing(fact, today),
        };
        Ok(Self {
            facts: facts.iter().map(cell).collect(),
            newly_known: without(&known, &was_known),
            slipped: without(&was_known, &known),
            next: next(&knowledge, &facts, today),
            drill: Advice { practice: Practice::Tables(tables.clone()), player: player.clone() },
            player,
            tables,
        })
    }

    pub fn count(&self, standing: Standing) -> usize {
        self.facts.iter().filter(|cell| cell.standing == standing).count()
    }

    /// The facts of one `table`: what it is multiplied by, and how that stands.
    pub fn row(&self, table: i64) -> Vec<(i64, Standing)> {
        let find = |fact: Fact| {
            let cell = self.facts.iter().find(|cell| cell.factors == fact.factors())?;
            let (a, b) = cell.factors;
            Some((if a == table { b } else { a }, cell.standing))
        };
        let mut row = Vec::from_iter(Fact::of_tables(&[table]).into_iter().filter_map(find));
        row.sort_by_key(|&(times, _)| times);
        row
    }
}

fn as_numbers<S: Serializer>(tables: &Tables, to: S) -> Result<S::Ok, S::Error> {
    tables.numbers().serialize(to)
}

fn as_factors<S: Serializer>(facts: &[Fact], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(facts.iter().map(|fact| fact.factors()))
}

fn as_word<S: Serializer>(standing: &Standing, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(match standing {
        Standing::Known => "known",
        Standing::Slow => "slow",
        Standing::Shaky => "shaky",
        Standing::NotAsked => "not_asked",
    })
}
