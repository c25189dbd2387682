//! What a band may vary, and what tells boards apart.

use tile_layout::Size;
use winnable_core::{
    Moves,
    support::{self, Lean, Mirror},
};

use super::short_shuffle::wide_settings;
use crate::{board::Board, deal::spec::Spec};

/// The casual player hardly ever wins from farther away.
pub(crate) const MOST_EASED_PAR: u32 = 30;

/// The par of a candidate that does not lean to the easy side, or `None` for a full shuffle. A band
/// that asks for some wins does not wait for the par of a slow shuffle that it would turn down.
pub(crate) fn usual_par(spec: &Spec) -> Option<Moves> {
    let wants_wins = spec.aim.win_rate.is_some_and(|band| band.least().get() > 0);
    let (size, puzzle_15) = (spec.size, Size::square(4));
    let is_slow =
        size == puzzle_15 || size.area() > puzzle_15.area() && wide_settings(size).is_some();
    spec.par.or((wants_wins && is_slow).then(|| MOST_EASED_PAR.into()))
}

/// A spec that leaves the par open gets a low one, to be easier than a full shuffle.
pub(crate) fn leaning(spec: &Spec, lean: Lean) -> Spec {
    let usual = spec.size.area().saturating_mul(2).min(MOST_EASED_PAR.into()) as u32;
    let eased = lean.ease(1, usual).map(Into::into);
    Spec { par: spec.par.or(eased).or(usual_par(spec)), ..spec.clone() }
}

/// The least over the eight mirrors and turns. A tile is named for its home, which turns with it.
pub(crate) fn fingerprint(board: &Board) -> u64 {
    let (width, height) = (board.size().width(), board.size().height());
    let print = |mirror: Mirror| {
        support::fingerprint(mirror.cells(width, height).map(|[x, y]| {
            let home = board.cell(board.home_at((y * width + x) as usize));
            mirror.rank([home.x(), home.y()], width, height)
        }))
    };
    Mirror::ALL.map(print).into_iter().fold(u64::MAX, u64::min)
}
