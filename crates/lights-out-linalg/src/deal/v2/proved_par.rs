//! Where generator 2 deals the proved minimum as par, beyond where generator 1 does.
//!
//! The board is generator 1's, and its minimum is a fact about it. The rule looks only at the shape
//! and at the number of solutions, and a proof that it admits is run to its end. So a better solver
//! makes such a deal faster, and changes neither its par nor which pars are proved.

use crate::{
    algebra::Count,
    board::{Shape, Surface},
};

/// The most solutions times cells that are compared one by one, in about a second.
const MOST_WORK: u64 = 1 << 42;
/// What a solution costs beside its cells.
const OVERHEAD: u64 = 2048;
/// More states have no fast way to compare solutions.
const MOST_STATES: u8 = 3;
/// Classic shapes within these limits need far fewer comparisons. They are few enough that a test
/// deals them all. The hardest is 65×65 under the all-alike goal.
const LONGEST_CLASSIC_SIDE: u32 = 127;
const MOST_CLASSIC_SOLUTIONS: u64 = 1 << 43;

/// Whether an open par is the proved minimum when each board has this many solutions.
pub(crate) fn is_provable(shape: &Shape, solutions: Count) -> bool {
    solutions.saturated() <= most_solutions(shape)
}

/// The most solutions with which an open par is proved by this rule.
pub(crate) fn most_solutions(shape: &Shape) -> u64 {
    let (width, height) = (shape.size().width(), shape.size().height());
    let is_classic = shape.states() == 2
        && shape.is_plain()
        && (shape.surface() == Surface::Plane || (width % 2, height % 2) == (0, 0));
    if is_classic && width.max(height) <= LONGEST_CLASSIC_SIDE {
        MOST_CLASSIC_SOLUTIONS
    } else if shape.states() <= MOST_STATES {
        MOST_WORK / (shape.size().area() + OVERHEAD)
    } else {
        0
    }
}
