//! A game of any kind, behind plain data.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt::Display, str::FromStr};

use serde::{Serialize, Serializer};
use winnable_core::{
    Effort, Game, Hint, Level, Moves, Outlook, PlayError, Puzzle, SavedGame, Score, Seed, StarRule,
    Status,
    support::{Viewed, excerpt},
};

use super::member::Member;
use crate::{AnyChange, AnyDeal, AnyError, AnyHintSearch, AnySpec, Code, ErrorKind};

macro_rules! define_game {
    ($($tag:literal => $Game:ident, $module:ident = $krate:ident, $name:literal, $title:literal;)*) => {
        /// A [`Game`] of any kind, for a front end that knows no rules.
        ///
        /// Moves are their texts. The [`view`](Self::view) is everything needed to draw the board,
        /// and an [`AnyChange`] everything needed to animate a move. Both serialise as plain data.
        /// Match on it to reach the typed game. For other languages, see [`JsonGame`](crate::JsonGame).
        ///
        /// ```
        /// # #[cfg(feature = "sort")] {
        /// use winnable::{AnyGame, AnySpec, Hint, Seed, Status};
        ///
        /// let spec: AnySpec = serde_json::from_str(r#"{"game": "sort", "colours": 4}"#)?;
        /// let mut game = AnyGame::deal(spec, Seed::new(7))?;
        /// assert_eq!(serde_json::to_value(game.view())?["columns"][0]["id"], 0);
        /// while let Hint::Play(mv) = game.hint() {
        ///     println!("{mv}: {}", serde_json::to_string(&game.play(&mv)?)?);
        /// }
        /// assert_eq!(AnyGame::load(&game.save())?.status(), Status::Won);
        /// # }
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        pub enum AnyGame {
            $(#[doc = $title] #[cfg(feature = $name)] $Game(Game<crate::$module::Board>),)*
        }

        $(
            #[cfg(feature = $name)]
            impl From<Game<crate::$module::Board>> for AnyGame {
                fn from(game: Game<crate::$module::Board>) -> Self {
                    Self::$Game(game)
                }
            }
        )*

        impl AnyGame {
            /// Starts playing a pasted board of the game named `game`. It has no par or budget.
            ///
            /// # Errors
            ///
            /// If there is no such game, or `board` is not its board text.
            pub fn from_board(game: &str, board: &str) -> Result<Self, AnyError> {
                match game {
                    $(#[cfg(feature = $name)] $name => match board.parse() {
                        Ok(board) => Ok(Self::$Game(Game::from_board(board))),
                        Err(cause) => Err(AnyError::new(ErrorKind::BadBoard, cause)),
                    },)*
                    other => Err(unknown_game(other)),
                }
            }

            /// Resumes a saved game of any kind: see [`Game::load`].
            ///
            /// # Errors
            ///
            /// If the save is damaged, breaks the rules, or is from an unknown game or a later release.
            pub fn load(saved: &SavedGame) -> Result<Self, AnyError> {
                match saved.game()? {
                    $(#[cfg(feature = $name)] $name => Ok(Self::$Game(Game::load(saved)?)),)*
                    other => Err(unknown_game(other)),
                }
            }

            /// The game's [`Puzzle::NAME`], such as `sort`.
            pub fn game(&self) -> &'static str {
                match self {
                    $(#[cfg(feature = $name)] Self::$Game(_) => $name,)*
                }
            }
        }
    };
}

games!(define_game);

pub(super) fn unknown_game(name: &str) -> AnyError {
    let (name, games) = (excerpt(name), AnySpec::GAMES.join(", "));
    AnyError::new(ErrorKind::UnknownGame, format!("there is no game `{name}`, only {games}"))
}

/// Starts playing a deal, as when a [`Code::dealer`] has been run in slices.
impl From<AnyDeal> for AnyGame {
    fn from(deal: AnyDeal) -> Self {
        dispatch!(deal, AnyDeal(level) => Game::new(level).into(),
            #[cfg(feature = "mahjong")]
            AnyDeal::RandomMahjong(board) => Game::from_board(board).into(),
        )
    }
}

/// Gives `AnyGame` the methods of `Game` whose types are the same in every game.
macro_rules! forward {
    ($($name:ident -> $Output:ty;)*) => {$(
        #[doc = concat!("As [`Game::", stringify!($name), "`].")]
        pub fn $name(&self) -> $Output {
            dispatch!(self, AnyGame(game) => game.$name())
        }
    )*};
    ($($name:ident($value:ident: $Value:ty);)*) => {$(
        #[doc = concat!("As [`Game::", stringify!($name), "`].")]
        #[must_use]
        pub fn $name(self, $value: $Value) -> Self {
            dispatch!(self, AnyGame(game) => game.$name($value).into())
        }
    )*};
}

impl AnyGame {
    /// Deals a level and starts playing it. To deal in slices, use [`Code::dealer`].
    ///
    /// # Errors
    ///
    /// If the spec cannot be dealt.
    pub fn deal(spec: impl Into<AnySpec>, seed: Seed) -> Result<Self, AnyError> {
        Ok(Code::new(spec, seed).deal()?.into())
    }

    /// Deals the level of a code's text and starts playing it.
    ///
    /// # Errors
    ///
    /// If the text is no level code, or its spec cannot be dealt.
    pub fn open(code: &str) -> Result<Self, AnyError> {
        Ok(code.parse::<Code>()?.deal()?.into())
    }

    /// Plays a move or an aid, from its text, and says what changed.
    ///
    /// # Errors
    ///
    /// If the text is no move, or [`Game::play`] refuses it.
    #[inline]
    pub fn play(&mut self, mv: &str) -> Result<AnyChange, AnyError> {
        dispatch!(self, AnyGame(game) => {
            let mv = read_move(mv)?;
            changed(game, |game| game.play(mv))
        })
    }

    /// Takes back the last move, aid or group, and says what changed last.
    ///
    /// # Errors
    ///
    /// If there is nothing to undo, or no undos are left.
    #[inline]
    pub fn undo(&mut self) -> Result<AnyChange, AnyError> {
        dispatch!(self, AnyGame(game) => changed(game, Game::undo))
    }

    /// Plays the last undone move or group again, and says what changed last.
    ///
    /// # Errors
    ///
    /// If there is nothing to redo, or the budget or aid limit no longer allows it.
    #[inline]
    pub fn redo(&mut self) -> Result<AnyChange, AnyError> {
        dispatch!(self, AnyGame(game) => changed(game, Game::redo))
    }

    /// As [`Game::restart`].
    pub fn restart(&mut self) {
        dispatch!(self, AnyGame(game) => game.restart());
    }

    /// As [`Game::set_calm`].
    pub fn set_calm(&mut self, calm: bool) {
        dispatch!(self, AnyGame(game) => game.set_calm(calm));
    }

    /// As [`Game::hint`], with the move as its text.
    pub fn hint(&mut self) -> Hint<String> {
        dispatch!(self, AnyGame(game) => as_text(game.hint()))
    }

    /// As [`Game::poll_hint`], with the move as its text.
    pub fn poll_hint(&mut self, search: &mut AnyHintSearch, slice: Effort) -> Option<Hint<String>> {
        dispatch!(self, AnyGame(game) => poll_hint(game, search, slice))
    }

    /// The position, as board text. It shows hidden pieces too, which the view does not.
    pub fn board(&self) -> String {
        dispatch!(self, AnyGame(game) => game.board().to_string())
    }

    /// Everything needed to draw the position, with lasting piece ids and without the colours of
    /// hidden pieces. Nothing is worked out until it is serialised.
    pub fn view(&self) -> impl Serialize {
        View(self)
    }

    /// The moves that the rules allow now. Huge heaps have more than can be collected.
    pub fn legal_moves(&self) -> impl Iterator<Item = String> {
        type Texts<'a> = Box<dyn Iterator<Item = String> + 'a>;
        dispatch!(self, AnyGame(game) => Box::new(game.board().legal_moves().map(|mv| mv.to_string())) as Texts<'_>)
    }

    /// The game's aids, to pass to [`play`](Self::play). A shuffle takes its chance from `seed`.
    pub fn aids(&self, seed: Seed) -> Vec<String> {
        dispatch!(self, AnyGame(game) => texts(&game.board().aids(seed)))
    }

    /// As [`Game::history`], as texts.
    pub fn history(&self) -> Vec<String> {
        dispatch!(self, AnyGame(game) => texts(game.history()))
    }

    /// The level's par, unless the game began from a plain board.
    pub fn par(&self) -> Option<Moves> {
        dispatch!(self, AnyGame(game) => game.level().map(Level::par))
    }

    /// The position as a picture, with the move of that text marked. See each board's `to_svg`.
    ///
    /// # Errors
    ///
    /// If `highlight` is no move, or the rules forbid it.
    #[cfg(feature = "svg")]
    pub fn to_svg(&self, highlight: Option<&str>) -> Result<String, AnyError> {
        dispatch!(self, AnyGame(game) => {
            let marked = highlight.map(|text| legal_move(game.board(), text)).transpose()?;
            Ok(game.board().to_svg(marked))
        })
    }

    forward! {
        status -> Status;
        score -> Option<Score>;
        save -> SavedGame;
        can_undo -> bool;
        can_redo -> bool;
        is_calm -> bool;
        moves_used -> Moves;
        moves_left -> Option<Moves>;
        aids_left -> Option<u32>;
        hints_used -> u32;
        undos_used -> u32;
        undos_left -> Option<u32>;
        is_playback -> bool;
        outlook -> Outlook;
    }

    forward! {
        with_undo_refund(refund: bool);
        with_star_rule(rule: StarRule);
    }
}

struct View<'a>(&'a AnyGame);

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        dispatch!(self.0, AnyGame(game) => Viewed::view(game.board()).serialize(serializer))
    }
}

#[inline]
pub(super) fn read_move<M: FromStr<Err: Display>>(text: &str) -> Result<M, AnyError> {
    text.parse().map_err(|cause| AnyError::new(ErrorKind::BadMove, cause))
}

#[cfg(feature = "svg")]
fn legal_move<P: Member>(board: &P, text: &str) -> Result<P::Move, AnyError> {
    let mv: P::Move = read_move(text)?;
    let played = board.clone().play(mv.clone());
    played.map(|_| mv).map_err(|cause| AnyError::illegal::<P>(&cause))
}

#[inline]
pub(super) fn changed<P: Member>(
    game: &mut Game<P>,
    act: impl FnOnce(&mut Game<P>) -> Result<P::Change, PlayError<P::Error>>,
) -> Result<AnyChange, AnyError> {
    act(game).map(P::any_change).map_err(AnyError::from_play::<P>)
}

fn poll_hint<P: Member>(
    game: &mut Game<P>,
    search: &mut AnyHintSearch,
    slice: Effort,
) -> Option<Hint<String>> {
    game.poll_hint(P::hint_search(search), slice).map(as_text)
}

pub(crate) fn texts(moves: &[impl ToString]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

fn as_text(hint: Hint<impl ToString>) -> Hint<String> {
    match hint {
        Hint::Play(mv) => Hint::Play(mv.to_string()),
        Hint::Won => Hint::Won,
        Hint::Lost(rewind) => Hint::Lost(rewind),
        Hint::Unknown => Hint::Unknown,
    }
}
