//! Linear algebra modulo the number of states.
//!
//! With `A` the press matrix and `b` each light's excess over its goal, the solutions are the
//! vectors `x` of press counts with `A·x + b = 0`. They are any one solution plus the *quiet
//! patterns*, the presses that change nothing.
//!
//! A chase fixes a few presses, the *unknowns*, and derives each other press from one light
//! that only it can still mend. The lights never used that way are the *checks*. What is left on
//! them, the *residue*, is linear in the unknowns and `b`, so elimination runs on a system with
//! about as many rows as the board has columns.
//!
//! On the classic 5×5 board the unknowns are the five presses of the top row, and the checks are
//! the five lights of the bottom row. That system has rank 3, which leaves four quiet patterns.

mod chase;
mod cost;
mod count;
mod echelon;
mod generators;
mod grid;
mod nullity;
mod odometer;
mod plan;
mod system;

pub(crate) use chase::Orientation;
pub(crate) use cost::pass_cost;
pub use count::Count;
pub(crate) use echelon::{Echelon, Sweep};
pub(crate) use generators::Generators;
pub(crate) use nullity::classic_nullity;
pub(crate) use odometer::Odometer;
pub(crate) use system::{System, SystemBuilder, SystemSize, TooBig};
