//! A level being played: history, boosters, hints and the score.

// First, so that its methods lead the type's page.
pub(crate) mod game;

pub(crate) mod boosters;
pub(crate) mod error;
mod group;
pub(crate) mod guide;
pub(crate) mod hint;
mod inquiry;
mod kept;
pub(crate) mod outlook;
pub(crate) mod referee;
pub(crate) mod score;
mod undo;
