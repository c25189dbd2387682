//! What to deal.

use tile_layout::Size;
use winnable_core::{Budget, Generator, Moves, aim_options, support::Aim};

use crate::board::Goal;

/// What to deal.
///
/// Without a [`par`](Self::par), a deal is a full shuffle: uniform over the solvable positions,
/// and never the goal. On up to 9 cells its par is the proved minimum. [Generator](Self::generator) 2
/// deals the same boards, and proves the minimum on up to 12 cells and on 4×4.
///
/// Elsewhere the par is the length of a quick solution, which a good player can beat. With sides up
/// to 10, generator 2 spends up to about half a second on a shorter one.
///
/// For a tighter par and budget, solve the board and give that line to
/// [`Level::new`](winnable_core::Level::new). Store such a level whole, since a later solver may
/// find another line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    pub(crate) generator: Generator,
    pub(crate) aim: Aim,
    pub(crate) size: Size,
    pub(crate) goal: Goal,
    pub(crate) par: Option<Moves>,
    pub(crate) budget: Budget,
}

/// A full shuffle of the 15-puzzle.
impl Default for Spec {
    fn default() -> Self {
        Self::new(Size::square(4))
    }
}

impl Spec {
    /// A full shuffle of a board of `size`, with the blank last in the goal and no move budget.
    pub fn new(size: Size) -> Self {
        let (generator, budget) = (Generator::V1, Budget::Unlimited);
        Self { generator, aim: Aim::NONE, size, goal: Goal::BlankLast, par: None, budget }
    }

    /// Sets the arrangement that wins.
    #[must_use]
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Deals a position whose shortest solution has exactly this many moves.
    ///
    /// On 2×2 to 4×3 and on 5×2, every distance that exists can be dealt, and any other is
    /// [`DealError::Impossible`](crate::DealError::Impossible). On up to 10 cells, each position at
    /// that distance is equally likely. On 4×4 and all other boards, the par may be up to 60.
    #[must_use]
    pub fn par(self, par: impl Into<Moves>) -> Self {
        Self { par: Some(par.into()), ..self }
    }

    /// Sets the move budget.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Sets the version of the dealing methods. It stays at 2 if an option needs that.
    #[must_use]
    pub fn generator(self, generator: Generator) -> Self {
        Self { generator: generator.max(self.aim.least_generator()), ..self }
    }

    /// The width and height of its boards. A server can check this before it deals a stranger's
    /// level code.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The arrangement that wins.
    pub fn get_goal(&self) -> &Goal {
        &self.goal
    }

    /// The exact par, or `None` for a full shuffle.
    pub fn get_par(&self) -> Option<Moves> {
        self.par
    }

    /// The move budget.
    pub fn get_budget(&self) -> Budget {
        self.budget
    }

    /// The version of the generator.
    pub fn get_generator(&self) -> Generator {
        self.generator
    }
}

aim_options!(Spec);

#[cfg(feature = "serde")]
mod data {
    use winnable_core::{spec_data, support::FieldError};

    use super::{Budget, Goal, Moves, Size, Spec};
    use crate::board::{Board, checked_cells};

    spec_data! {
        /// Sliding tiles.
        Spec, checked by check;
        /// Columns by rows.
        size: Size = Spec::size => |spec, size| Spec { size, ..spec };
        /// The arrangement that wins: `blank-last`, `blank-first`, `spiral`, or each cell's number.
        goal: Goal = |spec: &Spec| spec.get_goal().clone() => Spec::goal;
        /// The exact distance from the goal. Without it, a full shuffle.
        par in [1, u32::MAX]: Moves = Spec::get_par => Spec::par;
        /// The moves allowed beyond par: `unlimited`, `standard`, `roomy` or `cushion:N`.
        budget: Budget = Spec::get_budget => Spec::budget;
    }

    fn check(_: &Data, spec: &Spec) -> Result<(), FieldError> {
        checked_cells(spec.size).map_err(|cause| FieldError::new("size", cause))?;
        Board::solved(spec.size, &spec.goal)
            .map(drop)
            .map_err(|cause| FieldError::new("goal", cause))
    }
}
