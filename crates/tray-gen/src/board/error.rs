//! What the rules refuse.

use tile_layout::TileId;

use super::{rules::MAX_SLOTS, tile::Face};

/// Why some settings, places and faces are not a [`Board`](crate::Board).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The number of slots is out of range.
    #[error("a tray has 1 to {MAX_SLOTS} slots, not {0}")]
    Slots(u32),
    /// The match size is out of range.
    #[error("a match has 1 to {MAX_SLOTS} tiles, not {0}")]
    MatchSize(u32),
    /// There are more faces than places, or fewer.
    #[error("the layout has {places} places: give exactly one face for each")]
    FaceCount {
        /// The places of the layout.
        places: usize,
    },
    /// The tray holds more tiles than it has slots.
    #[error("the tray holds more tiles than its {slots} slots")]
    Overfull {
        /// The slots of the tray.
        slots: u32,
    },
    /// The tray holds a match, which would have vanished.
    #[error("the tray holds a whole match of face {0}, which would have vanished")]
    MatchInTray(Face),
}

/// Why a tile cannot be taken, or an aid cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The layout has no tile with this id.
    #[error("there is no tile {0}")]
    NoSuchTile(TileId),
    /// The tile is in the tray, or has vanished.
    #[error("tile {0} has been taken already")]
    Taken(TileId),
    /// Another tile lies on this one.
    #[error("tile {0} is covered: take what lies on it first")]
    Covered(TileId),
    /// The tile has neighbours both left and right, under [`Rule::Sides`](crate::Rule::Sides).
    #[error("tile {0} is blocked on both sides: open its left or right side first")]
    Flanked(TileId),
    /// Every slot holds a tile.
    #[error("the tray is full: undo, or use an aid")]
    TrayFull,
    /// The tray has [`Board::MAX_SLOTS`](crate::Board::MAX_SLOTS) already.
    #[error("the tray has the limit of {MAX_SLOTS} slots already")]
    TooManySlots,
    /// No tiles were to be put back, or more than the tray holds.
    #[error(
        "cannot put back {asked}: the tray holds {held}, so ask for no more, and for one at least"
    )]
    PutBack {
        /// How many were to be put back.
        asked: u16,
        /// How many the tray holds.
        held: usize,
    },
    /// The board is cleared, so there is nothing to shuffle.
    #[error("there are no tiles left to shuffle")]
    NothingToShuffle,
    /// No shuffle can help, because the tiles of this face do not divide into matches.
    #[error("the tiles of face {0} do not divide into matches, so no shuffle can clear the board")]
    Leftover(Face),
    /// No shuffle can help, because the tray is smaller than a match.
    #[error("the tray is smaller than a match, so no shuffle can clear the board: add a slot")]
    TrayTooSmall,
}
