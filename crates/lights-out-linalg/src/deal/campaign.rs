//! A series of levels that grows harder. Its curve belongs to its generator.

use winnable_core::{Generator, Level, LevelNumber, Seed, support::Version};

use super::{spec::Spec, v1::curve, v2};
use crate::{board::Board, error::DealError};

/// Ten worlds of ten levels, all with the all-alike goal: 3×3 to 7×7 with two states, then the
/// same sizes with three. Par is the proved minimum, and rises within each world.
///
/// | World | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 |
/// |---|---|---|---|---|---|---|---|---|---|---|
/// | Side | 3 | 4 | 5 | 6 | 7 | 3 | 4 | 5 | 6 | 7 |
/// | Par | 1–4 | 2–6 | 3–11 | 5–15 | 7–21 | 2–7 | 3–10 | 4–14 | 6–22 | 8–30 |
///
/// Levels after 100 are new boards like level 100. Number 0 counts as 1.
///
/// This is the campaign of generator 1. [`campaign`](crate::campaign) follows a win rate instead.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Campaign {
    generator: Generator,
}

impl Campaign {
    /// The standard campaign.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the version of the curve and of the dealing method. Generator 2 follows
    /// [`campaign`](crate::campaign), where a world is only a count of ten levels.
    #[must_use]
    pub fn generator(self, generator: Generator) -> Self {
        Self { generator }
    }

    /// The world of a level, from 1 to 10.
    pub fn world(&self, number: impl Into<LevelNumber>) -> u32 {
        match self.generator.into() {
            Version::V1 | Version::V2 => curve::world(number.into()),
        }
    }

    /// What a level is like.
    pub fn spec(&self, number: impl Into<LevelNumber>) -> Spec {
        match self.generator.into() {
            Version::V1 => curve::spec(number.into()),
            Version::V2 => v2::campaign().spec(number),
        }
    }

    /// Deals a level: the same as `self.spec(number).deal(seed.child(number))`.
    ///
    /// # Errors
    ///
    /// As [`Spec::deal`]. Each par is common on its board, so none is expected.
    pub fn deal(
        &self,
        seed: Seed,
        number: impl Into<LevelNumber>,
    ) -> Result<Level<Board>, DealError> {
        let number = number.into();
        self.spec(number).deal(seed.child(number))
    }
}
