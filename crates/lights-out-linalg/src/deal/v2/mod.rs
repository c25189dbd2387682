//! Generator 2: what it adds to the methods of generator 1. **Frozen.**
//!
//! What a band deals also rests on the game's `appeals`, and on the order of the legal moves.

mod curve;
pub(super) mod proved_par;
mod sifting;

pub use curve::{campaign, daily};
pub(super) use sifting::{fingerprint, leaning};
