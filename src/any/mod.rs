//! One type for the specs, codes, deals and games of whichever games are compiled in.

// First, so that its methods lead the type's page.
#[cfg(feature = "any-game")]
pub(crate) mod game;

#[cfg(feature = "any-game")]
mod boosters;
pub(crate) mod campaign;
pub(crate) mod check;
pub(crate) mod code;
#[cfg(feature = "serde")]
mod data;
#[cfg(feature = "any-game")]
pub(crate) mod error;
#[cfg(feature = "any-game")]
pub(crate) mod member;
pub(crate) mod spec;
