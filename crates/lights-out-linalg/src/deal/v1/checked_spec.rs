//! What stays the same through a deal, and what follows from that alone.

use alloc::vec::Vec;

use winnable_core::{Budget, Moves, Rng, Seed, support::Shared};

use super::candidates;
use crate::{
    algebra::Count,
    board::{Board, Goal, Shape},
    deal::spec::Spec,
    error::DealError,
    ring::Ring,
};

/// Whether a later generator proves an open par on this shape, with so many solutions to a board.
pub(crate) type AlsoProves = fn(&Shape, Count) -> bool;

/// A spec that was checked, with its seed.
#[derive(Clone, Debug)]
pub(super) struct CheckedSpec {
    pub(super) shape: Shared<Shape>,
    pub(super) goal: Shared<Goal>,
    /// Under the all-alike goal, the state that candidates lead to.
    target: u8,
    pub(super) par: Option<u32>,
    pub(super) budget: Budget,
    pub(super) rng: Rng,
    also_proves: AlsoProves,
}

impl CheckedSpec {
    pub(super) fn new(spec: &Spec, seed: Seed, also_proves: AlsoProves) -> Result<Self, DealError> {
        spec.shape.check()?;
        spec.goal.check(&spec.shape)?;
        let mut rng = seed.rng();
        let shape = Shared::new(spec.shape.clone());
        let target = if spec.goal == Goal::Uniform { rng.below(shape.states().into()) } else { 0 };
        let (goal, par) = (Shared::new(spec.goal.clone()), spec.par.map(Moves::get));
        let checked =
            Self { shape, goal, target: target as u8, par, budget: spec.budget, rng, also_proves };
        checked.check_par(checked.most_presses())?;
        Ok(checked)
    }

    pub(super) fn ring(&self) -> Ring {
        Ring::new(self.shape.states())
    }

    /// Whether each candidate's minimum is found, when it has this many solutions.
    pub(super) fn is_provable(&self, solutions: Count) -> bool {
        candidates::is_provable(&self.shape, solutions)
            || self.par.is_none() && (self.also_proves)(&self.shape, solutions)
    }

    fn most_presses(&self) -> u32 {
        self.shape.light_count() * u32::from(self.shape.states() - 1)
    }

    pub(super) fn check_par(&self, bound: u32) -> Result<(), DealError> {
        match self.par.filter(|par| !(1..=bound).contains(par)) {
            Some(par) => Err(DealError::Impossible { par: par.into(), bound: bound.into() }),
            None => Ok(()),
        }
    }

    /// A bound on every board's minimum: the average over its solutions. Where the generators
    /// move a cell in steps of `d`, its presses average `(m + d)/2 - 1` at most.
    pub(super) fn average_bound(&self, steps: Vec<u8>) -> u32 {
        let states = self.shape.states();
        let doubled = steps.into_iter().map(|step| states + step - 2).collect();
        self.shape.fill_holes(doubled, 0).into_iter().map(u32::from).sum::<u32>() / 2
    }

    /// The board that `presses` solve.
    pub(super) fn board(&self, presses: &[u8]) -> Board {
        let lights = (0..presses.len()).map(|at| self.goal.wanted(at) + self.target).collect();
        let mut board = Board::from_valid(self.shape.clone(), self.goal.clone(), lights);
        for (cell, &times) in self.shape.size().cells().zip(presses) {
            if times != 0 {
                board.press(cell, self.ring().neg(times), |_| {});
            }
        }
        board
    }

    /// The effort of making a candidate's board and playing so many presses on it.
    pub(super) fn replay_cost(&self, presses: u32) -> u64 {
        let (area, reach) = (self.shape.size().area(), u64::from(self.shape.reach()));
        8 + area * reach / 4 + u64::from(presses) * (2 + reach / 4)
    }
}
