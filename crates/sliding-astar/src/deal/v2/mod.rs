//! Generator 2: what it adds to the methods of generator 1. **Frozen.**
//!
//! What a band deals also rests on the game's `appeals`, and on the order of the legal moves.

mod curve;
mod proved_shuffle;
mod short_shuffle;
mod sifting;

pub use curve::{campaign, daily};
pub(super) use proved_shuffle::{ProvedShuffle, proving_tables};
pub(super) use short_shuffle::{ShortShuffle, wide_settings};
pub(super) use sifting::{MOST_EASED_PAR, fingerprint, leaning, usual_par};
