//! Boards, moves, changes and explanations as plain data. The field names are frozen: see `docs/play.md`.

use alloc::vec::Vec;
use core::iter::repeat_n;

use serde::{Serialize, Serializer};
use tile_layout::{Cell, Size};
use winnable_core::{
    support::{List, Viewed},
    text_data,
};

use crate::{
    ChaseTable, MoveError,
    board::{Board, Change, Goal, Move, Pattern, Press, Surface, Switch},
};

text_data!(
    Board,
    Move,
    Goal => ["zero", "uniform", "all-1"],
    Pattern,
    Press => ["cross", "diagonal", "knight", "hexagonal", "row-column"],
    Surface ["plane", "torus"],
);
winnable_core::view_schemas!(Board: View<'static, Rows, Rows>, ChangeView<Vec<SwitchView>>, ExplanationView);

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct View<'a, Lights, Target> {
    width: u32,
    height: u32,
    states: u8,
    surface: Surface,
    press: PressName<'a>,
    lights: Lights,
    target: Option<Target>,
}

#[cfg(feature = "schema")]
type Rows = Vec<Vec<Option<u8>>>;

/// A matrix is named but not spelled out: a change says which lights a press reached.
struct PressName<'a>(&'a Press);

winnable_core::inline_schema!(PressName<'_> => { "type": "string" });

impl Serialize for PressName<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Press::Matrix(_) => serializer.serialize_str("matrix"),
            named => named.serialize(serializer),
        }
    }
}

fn rows(size: Size, state: impl Fn(Cell) -> Option<u8> + Copy) -> impl Serialize {
    let row = move |y| List(move || (0..size.width()).map(move |x| state(Cell::new(x, y))));
    List(move || (0..size.height()).map(row))
}

impl Viewed for Board {
    fn view(&self) -> impl Serialize {
        let (shape, size) = (self.shape(), self.size());
        let wanted =
            move |cell| self.light(cell).and(size.index_of(cell)).map(|at| self.goal().wanted(at));
        View {
            width: size.width(),
            height: size.height(),
            states: shape.states(),
            surface: shape.surface(),
            press: PressName(shape.press()),
            lights: rows(size, move |cell| self.light(cell)),
            target: (*self.goal() != Goal::Uniform).then(|| rows(size, wanted)),
        }
    }

    fn reason(error: &MoveError) -> &'static str {
        match error {
            MoveError::Outside { .. } => "outside",
            MoveError::Hole(_) => "hole",
        }
    }

    fn explanation(&self) -> Option<impl Serialize> {
        let size = self.size();
        let is_one_state = matches!(self.goal(), Goal::Zero | Goal::All(_));
        if !is_one_state || size.width().max(size.height()) > LONGEST_EXPLAINED_SIDE {
            return None;
        }
        let target = self.goal().wanted(0);
        let chase = self.chase(target).ok()?;
        let top_row =
            ChaseTable::new(self.shape(), target).ok()?.top_row(chase.bottom_row()).ok()?;
        let presses = |row: Pattern| {
            let times = (0..).zip(row.values());
            times
                .flat_map(|(x, &times)| repeat_n(Move::new(Cell::new(x, 0)), times.into()))
                .collect()
        };
        let steps = chase.steps().iter();
        Some(ExplanationView {
            chase: steps.flat_map(|step| repeat_n(step.press(), step.times().into())).collect(),
            bottom_row: chase.bottom_row().values().into(),
            top_row: top_row.map(presses),
        })
    }
}

/// An explanation is not sliced, and nobody chases a larger board by hand.
const LONGEST_EXPLAINED_SIDE: u32 = 100;

/// Light chasing from this position.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ExplanationView {
    /// The presses that mend every row but the last, each beneath a wrong light.
    chase: Vec<Move>,
    /// The states that they leave in the last row.
    bottom_row: Vec<u8>,
    /// The presses after which one more chase wins. It is `null` if the board cannot be won.
    top_row: Option<Vec<Move>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ChangeView<T> {
    x: u32,
    y: u32,
    switches: T,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SwitchView {
    x: u32,
    y: u32,
    before: u8,
    after: u8,
}

/// As plain data, for a front end to animate.
impl Serialize for Change {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shown = |switch: &Switch| {
            let (cell, before, after) = (switch.cell(), switch.before(), switch.after());
            SwitchView { x: cell.x(), y: cell.y(), before, after }
        };
        let (pressed, switches) = (self.pressed(), List(|| self.switches().iter().map(shown)));
        ChangeView { x: pressed.x(), y: pressed.y(), switches }.serialize(serializer)
    }
}
