//! Hands a spec to its generator.

use alloc::boxed::Box;

use winnable_core::{
    Casual, Level, Limit, Memory, Seed, Task,
    support::{Lean, Runner, Sieve, Source, Version},
    task_newtype,
};

use super::{spec::Spec, v1, v2};
use crate::{board::Board, error::DealError};

/// A deal under way: a [`Task`] with the output of [`Spec::deal`].
#[derive(Clone, Debug)]
pub struct Dealer(Sieve<Candidates>);

task_newtype!(Dealer => Result<Level<Board>, DealError>);

impl Spec {
    /// Deals the level of `seed`.
    ///
    /// # Errors
    ///
    /// If the spec is invalid or over the [limits](crate::Shape#limits), if it has no unsolved
    /// board, or if its par is impossible, cannot be proved or was not found.
    pub fn deal(&self, seed: Seed) -> Result<Level<Board>, DealError> {
        self.dealer(seed).finish()
    }

    /// Starts the same deal, to be run in slices.
    pub fn dealer(&self, seed: Seed) -> Dealer {
        Dealer(Sieve::new(Candidates(self.clone()), self.aim, Casual::new(), seed))
    }

    pub(crate) fn dealer_under(&self, seed: Seed, memory: Memory) -> Result<Dealer, Limit> {
        (self.memory_needed() <= memory).then(|| self.dealer(seed)).ok_or(Limit::Memory)
    }
}

/// The levels among which a band or a lot chooses.
#[derive(Clone, Debug)]
struct Candidates(Spec);

impl Source for Candidates {
    type Board = Board;
    type Error = DealError;
    type Candidate = Runner<Box<v1::Deal>>;

    fn candidate(&self, seed: Seed, lean: Lean) -> Self::Candidate {
        let Self(spec) = self;
        Runner::dealing(match spec.generator.into() {
            Version::V1 => v1::Deal::new(spec, seed, |_, _| false),
            Version::V2 => {
                v1::Deal::new(&v2::leaning(spec, lean), seed, v2::proved_par::is_provable)
            }
        })
    }

    fn fingerprint(board: &Board) -> u64 {
        v2::fingerprint(board)
    }

    fn may_pass(error: &DealError) -> bool {
        matches!(
            error,
            DealError::NoneFound { .. }
                | DealError::Impossible { .. }
                | DealError::UnprovablePar { .. }
        )
    }
}
