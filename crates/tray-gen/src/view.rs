//! Boards, moves and changes as plain data. The field names are frozen: see `docs/play.md`.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};
use winnable_core::{
    support::{List, Viewed},
    text_data,
};

use crate::board::{Board, Change, Face, Move, MoveError, Rule, Take, Tile};

text_data!(Board, Move, Face, Rule ["cover", "sides"]);
winnable_core::view_schemas!(Board: View<Vec<TileView>, Vec<TileView>>, ChangeView);

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct View<T, U> {
    width: u32,
    height: u32,
    layers: u16,
    slots: u32,
    match_size: u32,
    rule: Rule,
    tiles: T,
    tray: U,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "u16"))]
    slot: Option<u16>,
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
            slot: None,
        }
    }
}

fn in_slot((slot, tile): (u16, Tile)) -> TileView {
    TileView { slot: Some(slot), ..tile.into() }
}

impl Viewed for Board {
    fn view(&self) -> impl Serialize {
        let shown = |tile: Tile| TileView {
            free: Some(self.is_free(tile.id())),
            covered: Some(self.table().cover(tile.id()) > 0),
            ..tile.into()
        };
        View {
            width: self.layout().extent().width(),
            height: self.layout().extent().height(),
            layers: self.layout().layers(),
            slots: self.slots(),
            match_size: self.match_size(),
            rule: self.rule(),
            tiles: List(move || self.tiles().map(shown)),
            tray: List(move || (0..).zip(self.tray()).map(in_slot)),
        }
    }

    fn reason(error: &MoveError) -> &'static str {
        match error {
            MoveError::NoSuchTile(_) | MoveError::Taken(_) => "no-tile",
            MoveError::Covered(_) => "covered",
            MoveError::Flanked(_) => "flanked",
            MoveError::TrayFull => "full",
            MoveError::TooManySlots => "too-many",
            MoveError::PutBack { .. } => "no-put-back",
            MoveError::NothingToShuffle | MoveError::Leftover(_) | MoveError::TrayTooSmall => {
                "no-shuffle"
            }
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum ChangeView {
    Taken(TakeView),
    Restored(TakeView),
    SlotAdded,
    SlotRemoved,
    PutBack { tiles: Vec<TileView> },
    Retaken { tiles: Vec<TileView> },
    Shuffled { before: Vec<TileView>, after: Vec<TileView> },
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct TakeView {
    tile: TileView,
    matched: Vec<TileView>,
}

impl From<&Take> for TakeView {
    fn from(take: &Take) -> Self {
        let tile = in_slot((take.slot() as u16, take.tile()));
        Self { tile, matched: take.matched_slots().map(in_slot).collect() }
    }
}

/// As plain data, for a front end to animate.
impl Serialize for Change {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let listed = |tiles: &[Tile]| tiles.iter().copied().map(TileView::from).collect();
        let all = |board: &Board| {
            board.tiles().map(TileView::from).chain((0..).zip(board.tray()).map(in_slot)).collect()
        };
        let view = match self {
            Self::Taken(take) => ChangeView::Taken(take.into()),
            Self::Restored(take) => ChangeView::Restored(take.into()),
            Self::SlotAdded => ChangeView::SlotAdded,
            Self::SlotRemoved => ChangeView::SlotRemoved,
            Self::PutBack(tiles) => ChangeView::PutBack { tiles: listed(tiles) },
            Self::Retaken(tiles) => ChangeView::Retaken { tiles: listed(tiles) },
            Self::Shuffled(shuffle) => {
                ChangeView::Shuffled { before: all(shuffle.before()), after: all(shuffle.after()) }
            }
        };
        view.serialize(serializer)
    }
}
