#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![allow(clippy::doc_markdown, reason = "it takes KMahjongg and PySol for code")]

extern crate alloc;

mod builder;
mod built_in;
mod code;
mod error;
mod file;
mod generate;
mod grid;
mod layout;
mod limits;
mod neighbours;
mod notation;
mod place;
mod stack;
mod standard_form;
#[doc(hidden)]
pub mod support;
mod view;

pub use builder::LayoutBuilder;
pub use error::LayoutError;
#[cfg(feature = "text")]
pub use file::{KMahjonggFitError, WriteError};
pub use file::{ReadError, ReadErrorKind, UncheckedLayout};
pub use generate::{GenerateError, LayoutSpec};
pub use grid::{Cell, ParseGridError, Size};
pub use layout::Layout;
pub use notation::ParseLayoutError;
pub use place::{Cover, Place, PlacedTile, TileId};
pub use stack::Stack;
pub use view::{Point, Rect, View};

#[cfg(feature = "serde")]
winnable_core::text_data!(
    Layout => built_in::names(),
    Stack => built_in::names(),
    Place,
    Size,
    Cell,
    Cover ["any-layer", "next-layer"],
);
