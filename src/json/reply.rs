//! The replies that a `JsonGame` writes. Their fields are frozen: see `docs/play.md`.

use alloc::{boxed::Box, string::String, vec::Vec};

use serde::Serialize;
use winnable_core::{
    Hint, Level, Moves, Outlook, Rewind, SavedGame, Score, Status, support::Viewed,
};

use super::{
    study::{Conclusion, Rates},
    work::WorkKind,
};
use crate::{AnyChange, AnyError, AnyGame, Code};

/// The replies that hold no board.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Reply {
    Moves {
        moves: Vec<String>,
        more: bool,
    },
    Aids {
        aids: Vec<String>,
    },
    Hint {
        hint: Advice,
    },
    Outlook {
        outlook: Outlook,
    },
    Check {
        legal: bool,
        why: Option<AnyError>,
    },
    Score {
        score: Option<Score>,
    },
    Save {
        save: Box<SavedGame>,
    },
    History {
        history: Vec<String>,
    },
    Solve(Conclusion),
    Rate(Rates),
    #[cfg(feature = "svg")]
    Svg {
        svg: String,
    },
    Cancel {
        cancelled: WorkKind,
    },
    Pending {
        pending: bool,
    },
    Error {
        error: AnyError,
    },
}

impl Reply {
    pub(super) fn write(&self) -> String {
        to_json(self)
    }
}

/// Advice on a position.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Hint", rename_all = "lowercase")]
pub(super) enum Advice {
    /// This move begins a line that wins.
    Play(String),
    /// The game is won.
    Won(bool),
    /// It is proved that no line wins from here.
    Lost {
        /// This many undos lead to a position that can be won.
        undos: Option<Moves>,
        /// Whether every position that undo can reach is lost too.
        hopeless: bool,
    },
    /// The search ran out of effort.
    Unknown(bool),
}

impl From<Hint<String>> for Advice {
    fn from(hint: Hint<String>) -> Self {
        match hint {
            Hint::Play(mv) => Self::Play(mv),
            Hint::Won => Self::Won(true),
            Hint::Lost(Rewind::Undos(undos)) => Self::Lost { undos: Some(undos), hopeless: false },
            Hint::Lost(rewind) => Self::Lost { undos: None, hopeless: rewind == Rewind::Never },
            Hint::Unknown => Self::Unknown(true),
        }
    }
}

#[derive(Serialize)]
struct State<'a, V> {
    game: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'a Code>,
    view: V,
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<&'a AnyChange>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<&'a [AnyChange]>,
    #[serde(flatten)]
    progress: Progress,
}

/// The part of a state that has the same shape in every game.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Progress {
    /// The position as text. It shows hidden pieces too.
    board: String,
    /// `failed` means that the budget is spent, and `stuck` that no move is legal.
    status: Status,
    /// The length of the level's solution. A plain board has none.
    par: Option<Moves>,
    /// Whether it is proved that nothing beats par.
    optimal: bool,
    moves_used: Moves,
    moves_left: Option<Moves>,
    aids_left: Option<u32>,
    undos_left: Option<u32>,
    hints_used: u32,
    can_undo: bool,
    can_redo: bool,
    /// Whether play goes on past the move budget.
    calm: bool,
    /// Whether the solution has been shown, so that a win earns no stars.
    playback: bool,
    /// It is `null` until the game is won.
    score: Option<Score>,
}

/// The reply that shows a game, with the code that dealt it or the changes that led here.
pub(super) fn state(game: &AnyGame, code: Option<&Code>, changes: &[AnyChange]) -> String {
    let progress = Progress {
        board: game.board(),
        status: game.status(),
        par: game.par(),
        optimal: dispatch!(game, AnyGame(game) => game.level().is_some_and(Level::is_optimal)),
        moves_used: game.moves_used(),
        moves_left: game.moves_left(),
        aids_left: game.aids_left(),
        undos_left: game.undos_left(),
        hints_used: game.hints_used(),
        can_undo: game.can_undo(),
        can_redo: game.can_redo(),
        calm: game.is_calm(),
        playback: game.is_playback(),
        score: game.score(),
    };
    let (change, changes) = (changes.last(), (changes.len() > 1).then_some(changes));
    to_json(&State { game: game.game(), code, view: game.view(), change, changes, progress })
}

pub(super) fn explanation(board: &impl Viewed) -> String {
    #[derive(Serialize)]
    struct Explained<T> {
        explanation: Option<T>,
    }
    to_json(&Explained { explanation: board.explanation() })
}

pub(super) fn to_json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("replies have string keys, and saves are current")
}
