//! Boards, moves and changes as plain data. The field names are frozen: see `docs/play.md`.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};
use winnable_core::{
    support::{List, Viewed},
    text_data,
};

use crate::board::{Board, Change, Face, Move, MoveError, Tile};

text_data!(Board, Move, Face);
winnable_core::view_schemas!(Board: View<Vec<TileView>>, ChangeView);

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct View<T> {
    width: u32,
    height: u32,
    layers: u16,
    tiles: T,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct TileView {
    id: u16,
    x: u16,
    y: u16,
    z: u16,
    face: u32,
    variant: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "bool"))]
    free: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "bool"))]
    covered: Option<bool>,
}

impl From<Tile> for TileView {
    fn from(tile: Tile) -> Self {
        let (id, place, face) = (tile.id().get(), tile.place(), tile.face());
        let (x, y, z) = (place.x(), place.y(), place.z());
        Self {
            id,
            x,
            y,
            z,
            face: face.number(),
            variant: face.variant(),
            free: None,
            covered: None,
        }
    }
}

impl Viewed for Board {
    fn view(&self) -> impl Serialize {
        let (extent, layers) = (self.layout().extent(), self.layout().layers());
        let shown = |tile: Tile| TileView {
            free: Some(self.is_free(tile.id())),
            covered: Some(self.is_covered(tile.id())),
            ..tile.into()
        };
        let tiles = List(move || self.tiles().map(shown));
        View { width: extent.width(), height: extent.height(), layers, tiles }
    }

    fn reason(error: &MoveError) -> &'static str {
        match error {
            MoveError::NoSuchTile(_) | MoveError::Removed(_) => "no-tile",
            MoveError::SameTile(_) => "same-tile",
            MoveError::Mismatch(..) => "mismatch",
            MoveError::Covered(_) => "covered",
            MoveError::Flanked(_) => "flanked",
            MoveError::NothingToShuffle | MoveError::OddFace(_) | MoveError::OffDial(_) => {
                "no-shuffle"
            }
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ChangeView {
    Removed { tiles: [TileView; 2] },
    Restored { tiles: [TileView; 2] },
    Shuffled { before: Vec<TileView>, after: Vec<TileView> },
}

/// As plain data, for a front end to animate.
impl Serialize for Change {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tiles = |board: &Board| board.tiles().map(TileView::from).collect();
        let view = match self {
            Self::Removed(pair) => ChangeView::Removed { tiles: pair.map(TileView::from) },
            Self::Restored(pair) => ChangeView::Restored { tiles: pair.map(TileView::from) },
            Self::Shuffled(shuffle) => ChangeView::Shuffled {
                before: tiles(shuffle.before()),
                after: tiles(shuffle.after()),
            },
        };
        view.serialize(serializer)
    }
}
