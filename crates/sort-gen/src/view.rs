//! Boards, moves and changes as plain data. The field names are frozen: see `docs/play.md`.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};
use winnable_core::{support::Viewed, text_data};

use crate::board::{
    Board, Change, Colour, Column, ColumnId, Move, MoveError, Piece, PieceId, Rule,
};

text_data!(Board, Move, Rule ["free", "ball", "water", "drain"]);
winnable_core::view_schemas!(Board: View, ChangeView);

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct View {
    rule: Rule,
    columns: Vec<ColumnView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ColumnView {
    id: usize,
    capacity: u32,
    finished: bool,
    sealed: bool,
    helper: bool,
    bound: Option<usize>,
    lock: Option<usize>,
    one_way: bool,
    pieces: Vec<PieceView>,
}

impl From<Column<'_>> for ColumnView {
    fn from(column: Column<'_>) -> Self {
        Self {
            id: column.id().index(),
            capacity: column.capacity(),
            finished: column.is_finished(),
            sealed: column.is_sealed(),
            helper: column.is_helper(),
            bound: column.bound().map(Colour::index),
            lock: column.lock().map(Colour::index),
            one_way: column.is_one_way(),
            pieces: column.pieces().map(PieceView::from).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct PieceView {
    id: usize,
    colour: Option<usize>,
}

impl From<Piece> for PieceView {
    fn from(piece: Piece) -> Self {
        Self {
            id: piece.id().index(),
            colour: (!piece.is_hidden()).then(|| piece.colour().index()),
        }
    }
}

impl Viewed for Board {
    fn view(&self) -> impl Serialize {
        View { rule: self.rule(), columns: self.columns().map(ColumnView::from).collect() }
    }

    fn reason(error: &MoveError) -> &'static str {
        match error {
            MoveError::NoSuchColumn(_) => "no-column",
            MoveError::SameColumn => "same-column",
            MoveError::Empty(_) => "empty",
            MoveError::Sealed(_) => "sealed",
            MoveError::Full(_) => "full",
            MoveError::Mismatch { .. } => "mismatch",
            MoveError::TooManyColumns => "too-many",
            MoveError::Locked { .. } => "locked",
            MoveError::OneWay(_) => "one-way",
            MoveError::Bound { .. } => "bound",
            MoveError::NoShuffle => "no-shuffle",
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum ChangeView {
    Moved {
        from: usize,
        to: usize,
        colour: usize,
        pieces: Vec<usize>,
        landing_height: u32,
        finishes_column: bool,
        revealed: Vec<usize>,
        concealed: Vec<usize>,
        unlocked: Vec<usize>,
        relocked: Vec<usize>,
    },
    ColumnAdded {
        column: usize,
    },
    ColumnRemoved {
        column: usize,
    },
    HelperAdded {
        column: usize,
    },
    Shuffled {
        columns: Vec<ColumnView>,
        unlocked: Vec<usize>,
        relocked: Vec<usize>,
    },
}

/// As plain data, for a front end to animate.
impl Serialize for Change {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ids = |pieces: &[PieceId]| pieces.iter().map(|id| id.index()).collect();
        let places = |columns: &[ColumnId]| columns.iter().map(|id| id.index()).collect();
        let view = match self {
            Self::Moved(transfer) => ChangeView::Moved {
                from: transfer.from().index(),
                to: transfer.to().index(),
                colour: transfer.colour().index(),
                pieces: ids(transfer.pieces()),
                landing_height: transfer.landing_height(),
                finishes_column: transfer.finishes_column(),
                revealed: ids(transfer.revealed()),
                concealed: ids(transfer.concealed()),
                unlocked: places(transfer.unlocked()),
                relocked: places(transfer.relocked()),
            },
            Self::ColumnAdded(column) => ChangeView::ColumnAdded { column: column.index() },
            Self::ColumnRemoved(column) => ChangeView::ColumnRemoved { column: column.index() },
            Self::HelperAdded(column) => ChangeView::HelperAdded { column: column.index() },
            Self::Shuffled(shuffle) => ChangeView::Shuffled {
                columns: shuffle.after().columns().map(ColumnView::from).collect(),
                unlocked: opened(shuffle.before(), shuffle.after()),
                relocked: opened(shuffle.after(), shuffle.before()),
            },
        };
        view.serialize(serializer)
    }
}

/// The columns that are locked on one board, and not on the other.
fn opened(one: &Board, other: &Board) -> Vec<usize> {
    let is_locked = |board: &Board, column| board.stacks.marks(column).lock.is_some();
    (0..one.stacks.width()).filter(|&it| is_locked(one, it) && !is_locked(other, it)).collect()
}
