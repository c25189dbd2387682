//! The layouts that ship with the crate.

mod lookup;
mod v1;

pub(crate) use v1::DESIGNS;

#[cfg(feature = "schema")]
pub(crate) use lookup::names;
