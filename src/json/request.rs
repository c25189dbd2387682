//! The requests that a `JsonGame` reads. Their names and fields are frozen: see `docs/play.md`.

use alloc::{vec, vec::Vec};

use winnable_core::{
    Date, Effort, LevelNumber, Memory, Moves, SavedGame, Seed, StarRule, support::read_optional,
};

use super::{
    fields::{Json, Limit},
    study::Player,
    work::WorkKind,
};
use crate::{AnyError, ErrorKind};

// A spec and a save stay JSON here, so that their faults get kinds of their own.
requests! {
    Request:
    "deal" => Deal {
        spec: Json<'a>, seed: Option<Seed>, level: Option<LevelNumber>, plain: Option<bool>,
        daily: Option<Date>, slice: Option<Effort>
    }
    "open" => Open { code: &'a str, memory: Option<Memory>, slice: Option<Effort> }
    "paste" => Paste { game: &'a str, board: &'a str }
    "load" => Load { save: Json<'a> }
    "play" => Play { r#move: Option<&'a str>, moves: Option<Vec<&'a str>>, keep: Option<bool> }
    "check" => Check { r#move: Option<&'a str>, moves: Option<Vec<&'a str>> }
    "undo" => Undo {}
    "redo" => Redo {}
    "restart" => Restart {}
    "state" => State {}
    "set" => Set {
        calm: Option<bool>, undo_refund: Option<bool>, aid_limit: Limit, undo_limit: Limit,
        star_rule: Option<StarRule>
    }
    "grant" => Grant { moves: Option<Moves>, aids: Option<u32>, undos: Option<u32> }
    "playback" => Playback {}
    "moves" => Moves { limit: Option<u32> }
    "aids" => Aids { seed: Option<Seed> }
    "hint" => Hint { slice: Option<Effort> }
    "outlook" => Outlook { slice: Option<Effort> }
    "solve" => Solve { effort: Option<Effort>, slice: Option<Effort> }
    "explain" => Explain {}
    "rate" => Rate { player: Option<Player>, slice: Option<Effort> }
    "continue" => Continue { work: Option<WorkKind>, slice: Option<Effort> }
    "cancel" => Cancel { work: WorkKind }
    "score" => Score {}
    "history" => History {}
    "save" => Save {}
    #[cfg(feature = "svg")]
    "svg" => Svg { highlight: Option<&'a str> }
}

/// The moves of a request that has either `move` or `moves`.
pub(super) fn one_or_more<'a>(
    one: Option<&'a str>,
    more: Option<Vec<&'a str>>,
) -> Result<Vec<&'a str>, AnyError> {
    match (one, more) {
        (Some(one), None) => Ok(vec![one]),
        (None, Some(more)) if !more.is_empty() => Ok(more),
        _ => Err(AnyError::new(
            ErrorKind::BadRequest,
            "give either `move`, or `moves` with one or more",
        )),
    }
}

pub(super) fn read_save(Json(save): Json<'_>) -> Result<SavedGame, AnyError> {
    // Through serde's buffer, as its parts are read anyway, so that they have one reader and not two.
    match read_optional(save) {
        Ok(Some(save)) => Ok(save),
        Ok(None) => Err(AnyError::new(ErrorKind::BadSave, "it is null")),
        Err(cause) => Err(AnyError::new(ErrorKind::BadSave, cause)),
    }
}
