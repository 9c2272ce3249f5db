//! calc's flags, and which of them go together.

use crate::api::blocks::Op;
use crate::api::{GameOption, Settings, Takes};
use crate::maths::operation::OP_NAMES;
use crate::text::{Refusal, list, msg, refuse};

pub(super) const ADDING: [Op; 2] = [Op::Add, Op::Sub];
pub(super) const MULTIPLYING: [Op; 2] = [Op::Mul, Op::Div];
const DEFAULT_OPS: [Op; 3] = [Op::Add, Op::Sub, Op::Mul];

pub(super) const OPS: GameOption =
    GameOption::new(msg!("ops"), msg!("Operations to ask"), Takes::Words(&OP_NAMES));
pub(crate) const TABLES: GameOption = GameOption::new(
    msg!("tables"),
    msg!("Times tables to ask, such as 7,8 or 2-12"),
    Takes::Numbers(1, 100),
);
pub(super) const NO_NEGATIVES: GameOption =
    GameOption::new(msg!("no-negatives"), msg!("Never go below zero"), Takes::Nothing);
pub(super) const CARRY: GameOption = GameOption::new(
    msg!("carry"),
    msg!("Carrying and borrowing in + and -"),
    Takes::Word(&["always", "never"]),
);
pub(super) const MISSING: GameOption =
    GameOption::new(msg!("missing"), msg!("Ask for a missing number: 7 * ? = 56"), Takes::Nothing);
pub(crate) const REMAINDERS: GameOption = GameOption::new(
    msg!("remainders"),
    msg!("Divide with remainders: 17 / 5 is 3 r 2"),
    Takes::Nothing,
);
pub(super) const ADD: GameOption = GameOption::new(
    msg!("add"),
    msg!("Ranges for + and -, such as 2-100,2-100"),
    Takes::Ranges(0, 1_000_000),
);
pub(super) const MUL: GameOption = GameOption::new(
    msg!("mul"),
    msg!("Ranges for * and /, such as 2-12,2-100"),
    Takes::Ranges(0, 100_000),
);
pub(super) const ALL: &[GameOption] =
    &[OPS, TABLES, NO_NEGATIVES, CARRY, MISSING, REMAINDERS, ADD, MUL];

/// The operations of `--ops`, or else those that the other options are about.
pub(super) fn chosen_ops(settings: &Settings) -> Vec<Op> {
    match settings.values(&OPS) {
        [] => implied_ops(settings),
        chosen => chosen.iter().map(|&index| Op::ALL[index as usize]).collect(),
    }
}

fn implied_ops(settings: &Settings) -> Vec<Op> {
    let has = |option| settings.has(option);
    let is_implied = |op: &Op| match op {
        Op::Add | Op::Sub => has(&ADD) || has(&CARRY),
        Op::Mul => (has(&MUL) || has(&TABLES)) && !has(&REMAINDERS),
        Op::Div => has(&MUL) || has(&REMAINDERS),
    };
    let ops = Vec::from_iter(Op::ALL.into_iter().filter(is_implied));
    if ops.is_empty() { DEFAULT_OPS.to_vec() } else { ops }
}

pub(super) fn check(settings: Settings) -> Result<Settings, Refusal> {
    let ops = chosen_ops(&settings);
    let is_used = |option, on: &[Op]| settings.has(option) && on.iter().any(|op| ops.contains(op));
    if settings.has(&TABLES) && settings.has(&MUL) {
        refuse!("--tables and --mul both choose the numbers to multiply. Give only one of them.");
    }
    // `--add` or `--mul` may go unused as long as the other is used, so that a player can keep both
    // ranges and vary only `--ops`.
    let uses_a_range = is_used(&ADD, &ADDING) || is_used(&MUL, &MULTIPLYING);
    for (option, on, may_idle) in [
        (&CARRY, &ADDING[..], false),
        (&REMAINDERS, &[Op::Div], false),
        (&ADD, &ADDING, uses_a_range),
        (&MUL, &MULTIPLYING, uses_a_range),
    ] {
        if settings.has(option) && !is_used(option, on) && !may_idle {
            let names = list(on.iter().map(|&op| op.flag()), "or");
            refuse!("--{name} needs {names} among the --ops.", names, name = option.name);
        }
    }
    let is_default = ops == DEFAULT_OPS && implied_ops(&settings) == ops;
    Ok(if is_default { settings.without(&OPS) } else { settings })
}
