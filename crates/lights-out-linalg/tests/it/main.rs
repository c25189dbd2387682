//! The crate's tests, through its public API.

mod code;
mod deal;
mod naive;
mod notation;
mod pasted;
mod pigeonhole;
mod plain;
mod proofs;
mod proved_par;
mod reference;
mod rules;
mod samples;
mod solve;
#[cfg(feature = "svg")]
mod svg;
mod teach;
