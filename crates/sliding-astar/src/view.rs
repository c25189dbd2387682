//! Boards, moves and changes as plain data. The field names are frozen: see `docs/play.md`.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};
use tile_layout::Cell;
use winnable_core::{
    support::{List, Viewed},
    text_data,
};

use crate::board::{Board, Change, Goal, Move, MoveError, PlacedTile};

text_data!(Board, Goal => ["blank-last", "blank-first", "spiral"], Move ["U", "D", "L", "R"]);
winnable_core::view_schemas!(Board: View<Vec<TileView>>, ChangeView);

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct View<T> {
    width: u32,
    height: u32,
    blank: Point,
    tiles: T,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Point {
    x: u32,
    y: u32,
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x(), y: cell.y() }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct TileView {
    id: u32,
    x: u32,
    y: u32,
    home: Option<Point>,
    moves: Vec<Move>,
}

impl Viewed for Board {
    fn view(&self) -> impl Serialize {
        let shown = |placed: PlacedTile| TileView {
            id: placed.tile().number(),
            x: placed.cell().x(),
            y: placed.cell().y(),
            home: self.home_of(placed.tile()).map(Point::from),
            moves: self.moves_for_click(placed.cell()).unwrap_or_default(),
        };
        let (size, tiles) = (self.size(), List(move || self.tiles().map(shown)));
        View { width: size.width(), height: size.height(), blank: self.blank().into(), tiles }
    }

    /// The other errors are of clicks, which the view has turned into moves already.
    fn reason(_: &MoveError) -> &'static str {
        "no-tile"
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ChangeView {
    id: u32,
    from: Point,
    to: Point,
}

/// As plain data, for a front end to animate.
impl Serialize for Change {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (from, to) = (Self::from(*self).into(), self.to().into());
        ChangeView { id: self.tile().number(), from, to }.serialize(serializer)
    }
}
