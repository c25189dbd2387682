//! Finds a built-in layout by its name or by its places.

use super::v1::{DESIGNS, Design};
use crate::Layout;

impl Layout {
    /// The traditional layout of 144 tiles. Each call builds it, so clone it to deal many games.
    pub fn turtle() -> Self {
        DESIGNS[0].layout()
    }

    /// Every built-in layout: the Turtle, then the others from small to large.
    ///
    /// Each can be cleared four free tiles at a time, and every raised tile rests wholly on the
    /// layer below. They never change, though a later release may add more at the end.
    ///
    /// | Name | Tiles | Columns × rows | Layers | Suits |
    /// |---|---|---|---|---|
    /// | Turtle | 144 | 15 × 8 | 5 | a wide screen |
    /// | Gem | 36 | 6 × 5 | 3 | any screen |
    /// | Kite | 48 | 6 × 9 | 3 | an upright phone |
    /// | Teacup | 60 | 9 × 7½ | 4 | any screen |
    /// | Lantern | 72 | 6 × 9 | 4 | an upright phone |
    /// | Pagoda | 96 | 7 × 10 | 4 | an upright phone |
    /// | Koi | 108 | 13 × 7 | 5 | a wide screen |
    /// | Moth | 120 | 13 × 8 | 3 | a wide screen |
    /// | Lotus | 144 | 13 × 8 | 5 | a wide screen |
    /// | Moon Gate | 144 | 14 × 8 | 4 | a wide screen |
    /// | Urn | 144 | 8 × 10 | 5 | an upright phone |
    pub fn built_in() -> impl ExactSizeIterator<Item = Self> + Clone {
        DESIGNS.iter().map(Design::layout)
    }

    /// The [built-in](Layout::built_in) layout of this name. Letter case, spaces, `-` and `_` do
    /// not matter.
    ///
    /// ```
    /// use winnable::layout::Layout;
    ///
    /// assert_eq!(Layout::named("moon-gate").unwrap().name(), "Moon Gate");
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            let counts = |c: &char| !c.is_whitespace() && !matches!(c, '-' | '_');
            name.chars().filter(counts).map(|c| c.to_ascii_lowercase())
        }
        DESIGNS.iter().find(|design| letters(design.name).eq(letters(name))).map(Design::layout)
    }

    /// The name of the built-in layout that has exactly these places, in this order. The layout's
    /// own name and cover rule play no part. It allocates nothing. Not public API.
    #[doc(hidden)]
    pub fn built_in_name(&self) -> Option<&'static str> {
        DESIGNS.iter().find(|design| design.has(self.places())).map(|design| design.name)
    }
}

#[cfg(feature = "schema")]
pub(crate) fn names() -> alloc::vec::Vec<&'static str> {
    DESIGNS.iter().map(|design| design.name).collect()
}

/// The [Turtle](Layout::turtle).
impl Default for Layout {
    fn default() -> Self {
        Self::turtle()
    }
}
