//! One error for everything that a front end can be refused.

use alloc::{
    format,
    string::{String, ToString},
};
use core::fmt::Display;

use serde::Serialize;
use winnable_core::{
    Limit, LoadError, PlayError,
    support::{Viewed, excerpt, printable},
};

use crate::{AnyDealError, ParseCodeError};

/// Why an [`AnyGame`](crate::AnyGame) or a [`JsonGame`](crate::JsonGame) refused. The game is as it
/// was. As data it is `kind` and `message`, and any `reason` or `field`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{message}")]
pub struct AnyError {
    kind: ErrorKind,
    message: String,
    /// Why a move is illegal, as a word of its game such as `covered` or `full`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    reason: Option<&'static str>,
    /// The field of the request, or the option of the spec, that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    field: Option<String>,
}

/// The kind of an [`AnyError`], for programs to act on. As data it is the variant's name in lower
/// case with hyphens, such as `illegal-move`. Kinds never change, and messages may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request is not JSON, or not one of the requests.
    BadRequest,
    /// The request needs a game, or unfinished work, and there is none.
    NotStarted,
    /// The game is not known, or not compiled in.
    UnknownGame,
    /// A spec has an unknown field or a bad value.
    BadSpec,
    /// The text is not a level code.
    BadCode,
    /// The text is not a board of the game.
    BadBoard,
    /// The text is not a move of the game.
    BadMove,
    /// The save is damaged or breaks the rules.
    BadSave,
    /// The code or save was made by a later release.
    Newer,
    /// The spec deals no level for this seed.
    CannotDeal,
    /// The rules forbid the move.
    IllegalMove,
    /// The game is over.
    AlreadyWon,
    /// The move budget is spent.
    OutOfMoves,
    /// The aid limit is reached.
    OutOfAids,
    /// The history is empty, or ends in a kept aid.
    NothingToUndo,
    /// No move has been undone since the last one played.
    NothingToRedo,
    /// The undo limit is reached.
    OutOfUndos,
    /// An ordinary move was to be kept.
    NotAnAid,
    /// A plain board has no solution to play back until a hint has found one.
    NoKnownLine,
    /// A plain board is no level, so it cannot be rated or packed.
    NoLevel,
    /// The file holds no layout that can be read.
    BadLayout,
    /// The submitted moves earn no score.
    NotWon,
    /// The work needs more effort or memory than it may have.
    OverLimit,
}

impl AnyError {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, cause: impl Display) -> Self {
        Self { kind, message: printable(&cause.to_string()), reason: None, field: None }
    }

    /// The fault of one field, whose name leads the message.
    pub(crate) fn in_field(kind: ErrorKind, field: &str, cause: impl Display) -> Self {
        Self::new(kind, format!("{field}: {cause}")).blaming(field)
    }

    pub(crate) fn blaming(self, field: &str) -> Self {
        Self { field: Some(excerpt(field)), ..self }
    }

    pub(super) fn illegal<P: Viewed>(cause: &P::Error) -> Self {
        Self { reason: Some(P::reason(cause)), ..Self::new(ErrorKind::IllegalMove, cause) }
    }

    pub(super) fn from_play<P: Viewed>(error: PlayError<P::Error>) -> Self {
        let kind = match &error {
            PlayError::Illegal(cause) => return Self::illegal::<P>(cause),
            PlayError::AlreadyWon => ErrorKind::AlreadyWon,
            PlayError::OutOfMoves => ErrorKind::OutOfMoves,
            PlayError::OutOfAids => ErrorKind::OutOfAids,
            PlayError::NothingToUndo => ErrorKind::NothingToUndo,
            PlayError::NothingToRedo => ErrorKind::NothingToRedo,
            PlayError::OutOfUndos => ErrorKind::OutOfUndos,
            PlayError::NotAnAid => ErrorKind::NotAnAid,
            PlayError::NoKnownLine => ErrorKind::NoKnownLine,
            _ => ErrorKind::IllegalMove,
        };
        Self::new(kind, error)
    }

    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Why a move is illegal, as a word of its game such as `covered` or `full`, for a front end to
    /// put in its own words. [The guide](crate::guide::play#errors) lists them, and they never change.
    pub fn reason(&self) -> Option<&str> {
        self.reason
    }

    /// The field of a request, or the option of its spec, that is at fault, if one is.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }
}

impl From<AnyDealError> for AnyError {
    fn from(error: AnyDealError) -> Self {
        Self::new(ErrorKind::CannotDeal, error)
    }
}

impl From<Limit> for AnyError {
    fn from(limit: Limit) -> Self {
        Self::new(ErrorKind::OverLimit, limit)
    }
}

impl From<ParseCodeError> for AnyError {
    fn from(error: ParseCodeError) -> Self {
        let kind = match error {
            ParseCodeError::Newer(_) => ErrorKind::Newer,
            ParseCodeError::GameDisabled(_) | ParseCodeError::OtherGame => ErrorKind::UnknownGame,
            _ => ErrorKind::BadCode,
        };
        Self::new(kind, error)
    }
}

impl From<LoadError> for AnyError {
    fn from(error: LoadError) -> Self {
        let is_newer = matches!(error, LoadError::NewerVersion { .. });
        Self::new(if is_newer { ErrorKind::Newer } else { ErrorKind::BadSave }, error)
    }
}
