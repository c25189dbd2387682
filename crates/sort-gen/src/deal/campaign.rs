//! An endless series of levels.

use core::fmt;

use winnable_core::{
    Generator, Level, LevelNumber, Seed,
    support::{Shared, Version},
};

use super::{spec::Spec, v1, v2};
use crate::{
    board::{Board, Rule},
    error::DealError,
};

/// The campaign of generator 1: an endless series of levels, any of which can be dealt without the
/// ones before. It follows par, where [`campaign`](crate::campaign) follows a win rate.
///
/// ```
/// use winnable::sort::{Campaign, Rule};
/// use winnable::Seed;
///
/// let campaign = Campaign::new(Rule::Water);
/// let (first, later) = (campaign.deal(Seed::new(7), 1)?, campaign.deal(Seed::new(7), 64)?);
/// assert!(first.difficulty() < later.difficulty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Campaign(Curve);

#[derive(Clone)]
enum Curve {
    Standard(Rule, Generator),
    Custom(Shared<dyn Fn(LevelNumber) -> Spec + Send + Sync>),
}

impl Campaign {
    /// The standard curve. Finished columns are sealed, and every par is the proved minimum.
    ///
    /// | Levels | What happens |
    /// |---|---|
    /// | 1 to 120 | Par grows steadily, and the colours with it from 3 to 12 (free rule: 10). |
    /// | every seventh | An easier level, with a loose budget. |
    /// | from 30 | The greedy player makes par one time in ten at most. |
    /// | up to 79 | The budget exceeds one and a half times par, so one star can be earned. |
    /// | 80 to 120 | The budget tightens to [`Budget::Standard`](winnable_core::Budget::Standard). |
    /// | after 120 | Colours, capacity and spare columns vary from level to level. |
    ///
    /// Levels know nothing of each other, and few boards are as easy as the first ones. Up to one
    /// seed in twenty deals the same board twice among levels 1 to 4.
    ///
    /// Generator 1 lacks the drain rule, so that rule always follows [`campaign`](crate::campaign).
    pub fn new(rule: Rule) -> Self {
        Self(Curve::Standard(rule, Generator::V1))
    }

    /// A curve of your own: any function from a level number to a spec.
    ///
    /// ```
    /// use winnable::sort::{Campaign, Rule};
    /// use winnable::Seed;
    ///
    /// // The standard curve, with hidden pieces on every fifth level.
    /// let standard = Campaign::new(Rule::Ball);
    /// let campaign = Campaign::from_curve(move |n| standard.spec(n).hidden(n.get() % 5 == 0));
    /// assert!(campaign.deal(Seed::new(7), 10)?.board().to_string().contains("hidden"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_curve(curve: impl Fn(LevelNumber) -> Spec + Send + Sync + 'static) -> Self {
        Self(Curve::Custom(Shared::new(curve)))
    }

    /// Sets the version of the standard curve and of its deals. Generator 2 follows
    /// [`campaign`](crate::campaign). A curve of your own sets the generator in its specs.
    #[must_use]
    pub fn generator(self, generator: Generator) -> Self {
        match self.0 {
            Curve::Standard(rule, _) => Self(Curve::Standard(rule, generator)),
            Curve::Custom(_) => self,
        }
    }

    /// The spec of a level. Numbers start at 1, and 0 has the spec of 1.
    pub fn spec(&self, number: impl Into<LevelNumber>) -> Spec {
        let number = number.into().get().max(1);
        match &self.0 {
            Curve::Standard(rule, generator) => match (*generator).into() {
                Version::V1 if *rule != Rule::Drain => v1::standard_curve(*rule, number),
                Version::V1 | Version::V2 => v2::campaign(*rule).spec(number),
            },
            Curve::Custom(curve) => curve(LevelNumber::new(number)),
        }
    }

    /// Deals a level: the same as `campaign.spec(number).deal(seed.child(number))`, which is
    /// also the way to a [`Dealer`](crate::Dealer) or a level code. Level 0 has the spec of
    /// level 1, and a seed of its own.
    ///
    /// # Errors
    ///
    /// If a curve of your own gives a spec that cannot be dealt.
    pub fn deal(
        &self,
        seed: Seed,
        number: impl Into<LevelNumber>,
    ) -> Result<Level<Board>, DealError> {
        let number = number.into();
        self.spec(number).deal(seed.child(number))
    }
}

impl Default for Campaign {
    fn default() -> Self {
        Self::new(Rule::default())
    }
}

impl fmt::Debug for Campaign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Curve::Standard(rule, generator) => {
                f.debug_tuple("Campaign").field(rule).field(generator).finish()
            }
            Curve::Custom(_) => f.debug_tuple("Campaign").finish_non_exhaustive(),
        }
    }
}
