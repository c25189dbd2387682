//! What to deal.

use tile_layout::{Cell, Size};
use winnable_core::{Budget, Generator, Moves, aim_options, support::Aim};

use crate::board::{Goal, Press, Shape, Surface};

/// What to deal. The default is the classic game: 5×5, two states, all off.
///
/// # What a deal guarantees
///
/// A board is made by taking presses back from the goal, so it can be solved, and one that is
/// solved already is never dealt. Without a [`par`](Self::par), each cell gets a uniform number
/// of presses. Presses act linearly, so every solvable board has equally many ways to arise, and
/// the deal is uniform over the unsolved ones.
///
/// Par is the proved minimum, unless the shape and goal have too many solutions to compare in a
/// fraction of a second. Then it is the length of a line from a frozen method, and the level is
/// not marked optimal. Which of the two holds depends on the spec alone, never on the seed. A par
/// that was asked for is always the proved minimum.
///
/// Under generator 1, the first classic square with an unproved par is 39×39.
/// [Generator](Self::generator) 2 deals the same boards, and spends up to about a second on a proof.
/// It proves every classic square up to 78×78, and three states up to 39×39.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    pub(crate) generator: Generator,
    pub(crate) aim: Aim,
    pub(crate) shape: Shape,
    pub(crate) goal: Goal,
    pub(crate) par: Option<Moves>,
    pub(crate) budget: Budget,
}

impl Spec {
    /// The classic game at this size: two states, the cross press on a plane, all off.
    pub fn new(size: Size) -> Self {
        Shape::new(size).into()
    }

    /// Sets how many states a light goes through, from 2 to 10.
    #[must_use]
    pub fn states(self, states: u8) -> Self {
        Self { shape: self.shape.with_states(states), ..self }
    }

    /// Sets what happens at the edges.
    #[must_use]
    pub fn surface(self, surface: Surface) -> Self {
        Self { shape: self.shape.with_surface(surface), ..self }
    }

    /// Sets which lights a press changes.
    #[must_use]
    pub fn press(self, press: Press) -> Self {
        Self { shape: self.shape.with_press(press), ..self }
    }

    /// Sets the cells that have no light and cannot be pressed.
    #[must_use]
    pub fn holes(self, holes: impl IntoIterator<Item = Cell>) -> Self {
        Self { shape: self.shape.with_holes(holes), ..self }
    }

    /// Sets the lights that win.
    #[must_use]
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Asks for exactly this par. Pressing so many cells is not enough, since fewer may do, so
    /// each candidate is solved. Such deals are varied, but not exactly uniform.
    ///
    /// The level is always optimal. Where there are too many solutions to compare, a low par is
    /// still proved (up to 188 on 39×39), and a higher one is
    /// [`DealError::UnprovablePar`](crate::DealError::UnprovablePar) for every seed. Both
    /// generators have the same reach.
    #[must_use]
    pub fn par(self, par: impl Into<Moves>) -> Self {
        Self { par: Some(par.into()), ..self }
    }

    /// Sets the move budget. There is none by default.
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
        self.shape.size()
    }

    /// How many states a light goes through.
    pub fn get_states(&self) -> u8 {
        self.shape.states()
    }

    /// What happens at the edges.
    pub fn get_surface(&self) -> Surface {
        self.shape.surface()
    }

    /// Which lights a press changes.
    pub fn get_press(&self) -> &Press {
        self.shape.press()
    }

    /// The holes, in reading order.
    pub fn get_holes(&self) -> &[Cell] {
        self.shape.holes()
    }

    /// The lights that win.
    pub fn get_goal(&self) -> &Goal {
        &self.goal
    }

    /// The exact par, if one is asked for.
    pub fn get_par(&self) -> Option<Moves> {
        self.par
    }

    /// The move budget.
    pub fn get_budget(&self) -> Budget {
        self.budget
    }

    /// The version of the dealing method.
    pub fn get_generator(&self) -> Generator {
        self.generator
    }
}

impl Default for Spec {
    fn default() -> Self {
        Self::new(Size::square(5))
    }
}

/// Boards of this shape, to be turned all off.
impl From<Shape> for Spec {
    fn from(shape: Shape) -> Self {
        Self {
            generator: Generator::V1,
            aim: Aim::NONE,
            shape,
            goal: Goal::Zero,
            par: None,
            budget: Budget::Unlimited,
        }
    }
}

aim_options!(Spec);

#[cfg(feature = "serde")]
mod data {
    use alloc::vec::Vec;

    use winnable_core::{spec_data, support::FieldError};

    use super::{Budget, Cell, Goal, Moves, Press, Size, Spec, Surface};
    use crate::error::BoardError;

    spec_data! {
        /// Lights Out.
        Spec, checked by check;
        // The size comes first, because it starts the spec afresh.
        /// Columns by rows.
        size: Size = Spec::size => |_, size| Spec::new(size);
        /// How many states a light has.
        states in [2, 10]: u8 = Spec::get_states => Spec::states;
        /// What happens at the edges.
        surface: Surface = Spec::get_surface => Spec::surface;
        /// Which lights a press changes: `cross`, `diagonal`, `knight`, `hexagonal`, `row-column`,
        /// or `matrix WxH` and a row of digits for each button.
        press: Press = |spec: &Spec| spec.get_press().clone() => Spec::press;
        /// The cells with no light, each as `x,y`.
        holes: Vec<Cell> = holes => Spec::holes;
        /// The lights that win: `zero` (all off), `uniform` (all alike), `all-N`, or a picture's rows.
        goal: Goal = |spec: &Spec| spec.get_goal().clone() => Spec::goal;
        /// The exact minimum of presses. Without it, any.
        par in [1, u32::MAX]: Moves = Spec::get_par => Spec::par;
        /// The moves allowed beyond par: `unlimited`, `standard`, `roomy` or `cushion:N`.
        budget: Budget = Spec::get_budget => Spec::budget;
    }

    fn holes(spec: &Spec) -> Option<Vec<Cell>> {
        Some(spec.get_holes().to_vec()).filter(|holes| !holes.is_empty())
    }

    fn check(_: &Data, spec: &Spec) -> Result<(), FieldError> {
        spec.shape.check().map_err(|cause| {
            let field = match cause {
                BoardError::SizeMismatch { .. } | BoardError::Value { .. } => "press",
                BoardError::HoleOutside { .. } => "holes",
                BoardError::Empty if spec.size().area() > 0 => "holes",
                _ => "size",
            };
            FieldError::new(field, cause)
        })?;
        spec.goal.check(&spec.shape).map_err(|cause| FieldError::new("goal", cause))
    }
}
