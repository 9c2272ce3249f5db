//! A puzzle from outside the library, with a board of its own, undo and a partial score.

use brain_games::blocks::{Block, Board, Cell, View};
use brain_games::{Description, Game, Move, Refusal, Rng, Settings, Verdict};

static DESCRIPTION: Description =
    Description::new("lights", "put the lights out", "Switch a light, or say done.").puzzle();

/// Which of four lights are on.
pub struct Lights([bool; 4]);

impl Lights {
    fn after(&self, moves: &[Move]) -> [bool; 4] {
        let mut lights = self.0;
        for number in moves.iter().filter_map(|made| made.input().parse::<usize>().ok()) {
            lights[number - 1] ^= true;
        }
        lights
    }
}

impl Game for Lights {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(_: &Settings, _: &mut Rng) -> Self {
        Self([true, false, false, true])
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Ok(Verdict::new(answer, answer == self.solution()))
    }

    fn question(&self) -> String {
        "Put the lights out".to_owned()
    }

    fn solution(&self) -> String {
        "1 4".to_owned()
    }

    fn play(&self, moves: &[Move], input: &str) -> Result<Move, Refusal> {
        match input {
            "1" | "2" | "3" | "4" => Ok(Move::Step(input.to_owned())),
            "done" => Ok(Move::Answer(Verdict::new(input, self.after(moves) == [false; 4]))),
            _ => self.check_answer(input).map(Move::Answer),
        }
    }

    fn view(&self, moves: &[Move], _: &str) -> View {
        let lights = self.after(moves);
        let cells = lights.map(|is_on| Cell::new(if is_on { "on" } else { "" }));
        let rows = Block::Cells("Lights:".to_owned(), cells.chunks(2).map(Vec::from).collect());
        let points = Some(lights.iter().filter(|&&is_on| !is_on).count() as u32);
        View { points, ..View::of_text(self.question()) }
            .with_board(Board::with_position(vec![rows]))
    }
}
