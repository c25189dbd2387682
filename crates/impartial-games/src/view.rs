//! Boards, moves, changes and explanations as plain data. The field names are frozen: see `docs/play.md`.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::{Serialize, Serializer};
use winnable_core::{support::Viewed, text_data};

use crate::{
    Explanation, Nimber, Octal,
    board::{Board, Change, Kind, Move, MoveError, PieceId, Player, Row, Rules, Shift, Side, Step},
};

text_data!(Board, Move, Rules => [
    "nim", "misere", "northcott-board", "northcott-retreats", "wythoff", "kayles", "misere kayles",
    "dawsons-kayles", "subtract:1,3,4", "0.137",
]);
winnable_core::view_schemas!(Board: View<'static>, ChangeView, ExplanationView);

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct View<'a> {
    rules: &'a Rules,
    family: FamilyView,
    /// What a move may take, in an octal or a subtraction game.
    takes: Option<Vec<TakeView>>,
    misere: bool,
    heaps: Vec<HeapView>,
    rows: Vec<RowView>,
    /// The player's own side, on a real Northcott board.
    side: Option<SideView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum FamilyView {
    Nim,
    Northcott,
    Wythoff,
    Octal,
    Subtraction,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct TakeView {
    /// How many counters.
    count: u64,
    /// In how many heaps the rest may be left: any of 0, 1 and 2.
    leaves: Vec<u8>,
}

fn take_views(octal: &Octal) -> Vec<TakeView> {
    let views = octal.takes().iter().map(|take| TakeView {
        count: take.count(),
        leaves: (0..3).filter(|heaps| take.digit() >> heaps & 1 == 1).collect(),
    });
    views.collect()
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum SideView {
    White,
    Black,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct HeapView {
    id: String,
    size: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RowView {
    length: u64,
    white: PawnView,
    black: PawnView,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct PawnView {
    id: String,
    cell: u64,
}

fn row_view((index, row): (usize, Row)) -> RowView {
    let pawn = |side| PawnView {
        id: PieceId::Pawn { row: index, side }.to_string(),
        cell: row.cell(side),
    };
    RowView { length: row.length(), white: pawn(Side::White), black: pawn(Side::Black) }
}

impl Viewed for Board {
    fn view(&self) -> impl Serialize {
        let family = match self.rules.kind {
            Kind::Nim => FamilyView::Nim,
            Kind::Gaps | Kind::Rows(_) => FamilyView::Northcott,
            Kind::Wythoff => FamilyView::Wythoff,
            Kind::Octal(_) => FamilyView::Octal,
            Kind::Subtraction(_) => FamilyView::Subtraction,
        };
        let own = |to_move: Side| if self.moved_last { to_move.other() } else { to_move };
        let side = self.side_to_move().map(|side| match own(side) {
            Side::White => SideView::White,
            Side::Black => SideView::Black,
        });
        // On a real board the heaps are the gaps, which the rows show.
        let heaps = self.heaps().iter().enumerate().filter(|_| side.is_none());
        let heap_view = |(index, &size)| HeapView { id: PieceId::Heap(index).to_string(), size };
        View {
            rules: self.rules(),
            family,
            takes: self.rules.octal().map(take_views),
            misere: self.rules().is_misere(),
            heaps: heaps.map(heap_view).collect(),
            rows: self.rows().enumerate().map(row_view).collect(),
            side,
        }
    }

    fn reason(error: &MoveError) -> &'static str {
        match error {
            MoveError::GameOver => "game-over",
            MoveError::NoSuchHeap(_) => "no-heap",
            MoveError::TooFar(_) => "too-far",
            MoveError::Forbidden(_) => "forbidden",
            MoveError::TooManyHeaps => "too-many",
            MoveError::Unvalued => "unvalued",
        }
    }

    fn explanation(&self) -> Option<impl Serialize> {
        let analysis = self.analyse().ok()?;
        let numbers = |values: Vec<Nimber>| values.into_iter().map(Nimber::get).collect();
        let argument = match analysis.explanation() {
            Explanation::GameOver => Argument::GameOver,
            Explanation::NimSum { values, sum, .. } => {
                Argument::NimSum { values: numbers(values), sum: sum.get() }
            }
            Explanation::MisereEnding { ones, larger_heap } => {
                Argument::MisereEnding { ones, larger_heap }
            }
            Explanation::GoldenRatio { difference, lost_at } => {
                Argument::GoldenRatio { difference, lost_at }
            }
            Explanation::MisereValues { values } => {
                Argument::MisereValues { values: numbers(values) }
            }
            Explanation::MisereQuotient { stand_in } => Argument::MisereQuotient { stand_in },
            Explanation::MisereSearch => Argument::MisereSearch,
        };
        let (text, wins) = (analysis.to_string(), analysis.mover_wins());
        Some(ExplanationView { text, wins, r#move: analysis.winning_move(), argument })
    }
}

/// Who wins with perfect play, and why.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ExplanationView {
    /// All of it in one line, in the notation of the theory.
    text: String,
    /// Whether the player can win from here, or has won.
    wins: bool,
    /// A move that keeps the win.
    r#move: Option<Move>,
    argument: Argument,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Argument {
    GameOver,
    /// The player wins unless the exclusive-or of the heaps' values, `sum`, is zero.
    NimSum {
        values: Vec<u64>,
        sum: u64,
    },
    /// One heap at most is above 1. Whoever leaves only an odd number of single counters wins.
    MisereEnding {
        ones: usize,
        larger_heap: Option<usize>,
    },
    /// Heaps with this `difference` are lost only if the smaller is `lost_at`.
    GoldenRatio {
        difference: u64,
        lost_at: Option<u64>,
    },
    /// The winner is that of misère Nim on these values.
    MisereValues {
        values: Vec<u64>,
    },
    /// The winner is that of these few small heaps.
    MisereQuotient {
        stand_in: Vec<u64>,
    },
    /// A search of every line decided it.
    MisereSearch,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ChangeView {
    undo: bool,
    steps: Vec<StepView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct StepView {
    player: u8,
    r#move: Move,
    shifts: Vec<ShiftView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ShiftView {
    id: String,
    before: u64,
    after: u64,
}

/// As plain data, for a front end to animate.
impl Serialize for Change {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shift_view = |shift: Shift| ShiftView {
            id: shift.piece().to_string(),
            before: shift.before(),
            after: shift.after(),
        };
        let step_view = |step: &Step| StepView {
            player: if step.player() == Player::One { 1 } else { 2 },
            r#move: step.played(),
            shifts: step.shifts().map(shift_view).collect(),
        };
        ChangeView { undo: self.is_undo(), steps: self.steps().iter().map(step_view).collect() }
            .serialize(serializer)
    }
}
