//! Takes a deal from the spec to the level. Frozen with generator 1.
//!
//! Solvers are only asked for facts: whether a line of some length exists. Any exact search gives
//! the same answers, so a faster one changes no board and no par.

use alloc::{boxed::Box, vec::Vec};
use core::task::{Poll, ready};

use winnable_core::{
    Budget, Level, Moves, Rng, Seed, Solution,
    support::{Meter, Steps},
};

use super::{
    breadth_first::{self, BreadthFirst, Diameter},
    inward_walk::{self, InwardWalk},
    outward_walk::OutwardWalk,
    shuffle::shuffle,
};
use crate::{
    board::{Board, Move},
    deal::spec::Spec,
    error::DealError,
    line::v1::{Pass, PassSettings},
    solve::{Ida, Round},
};

/// Shuffles of up to this many cells get the shortest solution.
pub(crate) const MAX_OPTIMAL_CELLS: usize = 9;
pub(crate) const MAX_WALKED_PAR: u32 = 60;
const MAX_ATTEMPTS: u32 = 10_000;
/// No 4×4 position is farther from a goal with the blank in a corner (Korf and Schultze, 2005).
const DIAMETER_4X4: u32 = 80;

type Dealt = Result<Level<Board>, DealError>;

#[derive(Clone, Debug)]
enum Stage {
    /// Finding the frozen quick solution of a shuffle.
    Quick(Board, Box<Pass>),
    /// Finding a shortest solution.
    Shortest(Board, Box<Ida>),
    BreadthFirst(BreadthFirst),
    OutwardWalk(OutwardWalk),
    /// Asking whether any line is shorter than the walk's.
    Test(Board, Vec<Move>, Box<Ida>),
    InwardWalk(Box<InwardWalk>),
}

#[derive(Clone, Debug)]
pub(crate) struct Deal {
    goal: Board,
    par: u32,
    budget: Budget,
    rng: Rng,
    attempt: u32,
    stage: Stage,
}

/// The settings that decide a shuffle's par. A wider beam or more foresight would shorten it a
/// little, and make the deal slow.
pub(crate) fn par_settings(cells: usize) -> PassSettings {
    let width = match cells {
        ..=64 => 256,
        65..=144 => 128,
        _ => 64,
    };
    PassSettings { width, foresight: if cells <= 1024 { 4 } else { 2 } }
}

fn shortest(board: Board, least: u32) -> Stage {
    let ida = Box::new(Ida::new(&board, least));
    Stage::Shortest(board, ida)
}

fn impossible(par: u32, most: u32) -> DealError {
    DealError::Impossible { par: Moves::new(par), most: Moves::new(most) }
}

/// The first stage for an exact par.
fn exact(goal: &Board, par: u32, rng: &mut Rng) -> Result<Stage, DealError> {
    if par == 0 {
        return Err(DealError::ZeroPar);
    }
    if goal.cells() <= breadth_first::MAX_CELLS {
        return Ok(Stage::BreadthFirst(BreadthFirst::new(goal)));
    }
    if let Some(diameter) = inward_walk::diameter(goal.size()) {
        if par > diameter {
            return Err(impossible(par, diameter));
        }
        if let Some(walk) = InwardWalk::new(goal, par, rng) {
            return Ok(Stage::InwardWalk(Box::new(walk)));
        }
    }
    if (goal.width(), goal.height()) == (4, 4) {
        let to_corner = [0, 3, 12, 15].map(|corner| goal.steps_between(goal.blank_home(), corner));
        let most = DIAMETER_4X4 + to_corner.into_iter().fold(u32::MAX, u32::min);
        if par > most {
            return Err(impossible(par, most));
        }
    }
    if par > MAX_WALKED_PAR {
        return Err(DealError::ParLimit { par: par.into(), limit: MAX_WALKED_PAR.into() });
    }
    Ok(Stage::OutwardWalk(OutwardWalk::new(goal, par, 0)))
}

impl Deal {
    pub fn new(spec: &Spec, seed: Seed) -> Result<Self, DealError> {
        Self::with_settings(spec, seed, par_settings)
    }

    /// The same board. An unproved par comes from the `settings` for its number of cells.
    pub fn with_settings(
        spec: &Spec,
        seed: Seed,
        settings: impl FnOnce(usize) -> PassSettings,
    ) -> Result<Self, DealError> {
        let (goal, mut rng) = (Board::solved(spec.size, &spec.goal)?, seed.rng());
        let stage = match spec.par {
            Some(par) => exact(&goal, par.get(), &mut rng)?,
            None if goal.cells() <= MAX_OPTIMAL_CELLS => shortest(shuffle(&goal, &mut rng), 0),
            None => {
                let board = shuffle(&goal, &mut rng);
                let pass = Box::new(Pass::new(&board, settings(board.cells()), usize::MAX));
                Stage::Quick(board, pass)
            }
        };
        let par = spec.par.map_or(0, Moves::get);
        Ok(Self { goal, par, budget: spec.budget, rng, attempt: 0, stage })
    }

    fn none_found(&self) -> DealError {
        DealError::NoneFound { par: self.par.into() }
    }

    fn level(&self, board: Board, solution: Solution<Move>) -> Dealt {
        let level = Level::new(board, solution);
        debug_assert!(level.is_ok(), "every stage ends with a winning line");
        level.map(|level| level.with_budget(self.budget)).map_err(|_| self.none_found())
    }

    fn next_attempt(&mut self, meter: &mut Meter) -> Poll<Dealt> {
        meter.charge(self.goal.cells() as u64);
        self.attempt += 1;
        self.stage = Stage::OutwardWalk(OutwardWalk::new(&self.goal, self.par, self.attempt));
        if self.attempt == MAX_ATTEMPTS {
            Poll::Ready(Err(self.none_found()))
        } else {
            Poll::Pending
        }
    }
}

impl Steps for Deal {
    type Output = Dealt;

    fn poll(&mut self, meter: &mut Meter) -> Poll<Dealt> {
        let (board, solution) = match &mut self.stage {
            Stage::Quick(board, pass) => {
                let moves =
                    ready!(pass.poll(meter)).map(|line| line.to_moves()).unwrap_or_default();
                meter.charge(moves.len() as u64 / 2);
                let is_shortest = board.manhattan_with_conflicts() == moves.len() as u32;
                let claim = if is_shortest { Solution::optimal } else { Solution::new };
                (board.clone(), claim(moves))
            }
            Stage::Shortest(board, ida) => match ready!(ida.poll(meter, u64::MAX)) {
                Round::Found(moves) => (board.clone(), Solution::optimal(moves)),
                Round::Failed => return Poll::Pending,
            },
            Stage::BreadthFirst(search) => {
                match ready!(search.poll(self.par, &mut self.rng, meter)) {
                    Ok(board) => self.stage = shortest(board, self.par),
                    Err(Diameter(most)) => return Poll::Ready(Err(impossible(self.par, most))),
                }
                return Poll::Pending;
            }
            Stage::OutwardWalk(walk) => {
                let Some((board, line)) = ready!(walk.poll(&mut self.rng, meter)) else {
                    return self.next_attempt(meter);
                };
                meter.charge(4 * board.cells() as u64);
                let ida = Box::new(Ida::new(&board, 0));
                self.stage = Stage::Test(board, line, ida);
                return Poll::Pending;
            }
            Stage::Test(board, line, ida) if ida.bound() >= self.par => {
                (board.clone(), Solution::optimal(core::mem::take(line)))
            }
            Stage::Test(_, _, ida) => match ready!(ida.poll(meter, u64::MAX)) {
                Round::Found(_) => return self.next_attempt(meter),
                Round::Failed => return Poll::Pending,
            },
            Stage::InwardWalk(walk) => ready!(walk.poll(&mut self.rng, meter)),
        };
        Poll::Ready(self.level(board, solution))
    }

    fn give_up(&mut self) -> Dealt {
        Err(self.none_found())
    }
}
