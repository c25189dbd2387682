//! The boosters of a game of any kind.

use alloc::vec::Vec;
use core::{fmt::Display, str::FromStr};

use winnable_core::{Effort, Game, Moves, Outlook, PlayError};

use super::{
    game::{changed, read_move},
    member::Member,
};
use crate::{AnyChange, AnyError, AnyGame, AnyHintSearch};

macro_rules! forward {
    ($($name:ident($value:ident: $Value:ty);)*) => {$(
        #[doc = concat!("As [`Game::", stringify!($name), "`].")]
        pub fn $name(&mut self, $value: $Value) {
            dispatch!(self, AnyGame(game) => game.$name($value));
        }
    )*};
}

impl AnyGame {
    forward! {
        grant_moves(count: impl Into<Moves>);
        grant_aids(count: u32);
        grant_undos(count: u32);
        set_aid_limit(limit: Option<u32>);
        set_undo_limit(limit: Option<u32>);
    }

    /// Whether [`play`](Self::play) would accept `mv`.
    ///
    /// # Errors
    ///
    /// The error that `play` would give.
    pub fn check_move(&self, mv: &str) -> Result<(), AnyError> {
        self.check_group([mv])
    }

    /// Whether [`play_group`](Self::play_group) would accept `moves`.
    ///
    /// # Errors
    ///
    /// The error that `play_group` would give.
    pub fn check_group(&self, moves: impl IntoIterator<Item: AsRef<str>>) -> Result<(), AnyError> {
        dispatch!(self, AnyGame(game) => game.check_group(read_moves(moves)?).map_err(refusal_of(game)))
    }

    /// Plays all of `moves` or none, as one undo, and says what each changed.
    ///
    /// # Errors
    ///
    /// If a text is no move, or [`Game::play_group`] refuses them.
    pub fn play_group(
        &mut self,
        moves: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Vec<AnyChange>, AnyError> {
        dispatch!(self, AnyGame(game) => {
            let moves = read_moves(moves)?;
            all_changed(game, |game| game.play_group(moves))
        })
    }

    /// Plays an aid that no undo takes back, and says what changed.
    ///
    /// # Errors
    ///
    /// If the text is no move, or [`Game::play_kept`] refuses it.
    pub fn play_kept(&mut self, aid: &str) -> Result<AnyChange, AnyError> {
        dispatch!(self, AnyGame(game) => {
            let aid = read_move(aid)?;
            changed(game, |game| game.play_kept(aid))
        })
    }

    /// As [`undo`](Self::undo), with a change for each move of a group.
    ///
    /// # Errors
    ///
    /// As for `undo`.
    pub fn undo_changes(&mut self) -> Result<Vec<AnyChange>, AnyError> {
        dispatch!(self, AnyGame(game) => all_changed(game, Game::undo_changes))
    }

    /// As [`redo`](Self::redo), with a change for each move of a group.
    ///
    /// # Errors
    ///
    /// As for `redo`.
    pub fn redo_changes(&mut self) -> Result<Vec<AnyChange>, AnyError> {
        dispatch!(self, AnyGame(game) => all_changed(game, Game::redo_changes))
    }

    /// As [`Game::start_playback`]: each redo then plays a move of the solution, for no stars.
    ///
    /// # Errors
    ///
    /// If the game is won, or if it began from a plain board and no line is known.
    pub fn start_playback(&mut self) -> Result<(), AnyError> {
        dispatch!(self, AnyGame(game) => game.start_playback().map_err(refusal_of(game)))
    }

    /// As [`Game::poll_outlook`].
    pub fn poll_outlook(&self, search: &mut AnyHintSearch, slice: Effort) -> Option<Outlook> {
        dispatch!(self, AnyGame(game) => game.poll_outlook(Member::hint_search(search), slice))
    }
}

fn refusal_of<P: Member>(_: &Game<P>) -> fn(PlayError<P::Error>) -> AnyError {
    AnyError::from_play::<P>
}

fn read_moves<M: FromStr<Err: Display>>(
    texts: impl IntoIterator<Item: AsRef<str>>,
) -> Result<Vec<M>, AnyError> {
    texts.into_iter().map(|text| read_move(text.as_ref())).collect()
}

fn all_changed<P: Member>(
    game: &mut Game<P>,
    act: impl FnOnce(&mut Game<P>) -> Result<Vec<P::Change>, PlayError<P::Error>>,
) -> Result<Vec<AnyChange>, AnyError> {
    Ok(act(game).map_err(refusal_of(game))?.into_iter().map(P::any_change).collect())
}
