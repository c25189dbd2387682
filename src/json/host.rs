//! A game that is driven by JSON requests.

use alloc::{string::String, vec, vec::Vec};

use winnable_core::{Effort, Memory, Seed, Status, Task};

use super::{
    desk::{Desk, Errand},
    fields::{self, Fields, Given, Json, Limit},
    order::Order,
    reply::{self, Reply},
    request::{Request, one_or_more, read_save},
    study::{AnyRater, AnySearch},
    work::{Pending, Work, WorkKind},
};
use crate::{AnyChange, AnyDealer, AnyError, AnyGame, AnyHintSearch, Code, ErrorKind};

/// How many legal moves are listed unless a request says otherwise, and at most.
const USUAL_MOVES: u32 = 100_000;
const MOST_MOVES: u32 = 20_000_000;

/// An [`AnyGame`] behind JSON, so that any language can drive it. `winnable play` is this type
/// over standard input and output, and [the guide](crate::guide::play) lists the requests.
///
/// ```
/// # #[cfg(feature = "lights")] {
/// let mut host = winnable::JsonGame::new();
/// let reply = host.request(r#"{"do": "deal", "spec": {"game": "lights"}, "seed": "5"}"#);
/// assert!(reply.contains(r#""status":"playing""#));
///
/// let reply = host.request(r#"{"do": "play", "move": "9,9"}"#);
/// assert!(reply.starts_with(r#"{"error":{"kind":"illegal-move""#));
/// # }
/// ```
#[derive(Clone, Debug, Default)]
pub struct JsonGame {
    game: Option<AnyGame>,
    pending: Pending,
    desk: Desk,
    /// The next deal takes over any tables that it has built.
    last_dealer: Option<AnyDealer>,
}

type Answer = Result<String, AnyError>;

impl JsonGame {
    /// It has no game until a request starts one.
    pub fn new() -> Self {
        Self::default()
    }

    /// The game being played, once one has been dealt, opened, pasted or loaded.
    pub fn game(&self) -> Option<&AnyGame> {
        self.game.as_ref()
    }

    /// Carries out one request, and returns the reply as one line of JSON. Whatever is refused
    /// gets a reply with `error`, and leaves the game as it was.
    pub fn request(&mut self, request: &str) -> String {
        reply_to(request, |fields| match self.desk.answer(fields)? {
            Some(reply) => Ok(reply),
            None => match read(fields)? {
                Request::Continue { work, slice } if !self.pending.has(work) => {
                    self.desk.resume(work, slice)?.ok_or_else(nothing_pending)
                }
                request @ Request::Cancel { work } => {
                    self.desk.cancel(work);
                    self.answer(request)
                }
                request => self.answer(request),
            },
        })
    }

    /// As [`request`](Self::request), without the code for the requests of a server or a designer.
    #[doc(hidden)]
    pub fn player_request(&mut self, request: &str) -> String {
        reply_to(request, |fields| self.answer(read(fields)?))
    }

    /// For hosts that share one set of tables.
    #[doc(hidden)]
    pub fn last_dealer(&mut self) -> &mut Option<AnyDealer> {
        &mut self.last_dealer
    }

    fn answer(&mut self, request: Request<'_>) -> Answer {
        match request {
            Request::Deal { spec: Json(spec), seed, level, plain, daily, slice } => self.open(
                Order { spec, seed, level, plain: plain == Some(true), daily }.levels()?.code(0)?,
                None,
                slice,
            ),
            Request::Open { code, memory, slice } => self.open(code.parse()?, memory, slice),
            Request::Paste { game, board } => {
                Ok(self.start(AnyGame::from_board(game, board)?, None))
            }
            Request::Load { save } => Ok(self.start(AnyGame::load(&read_save(save)?)?, None)),
            Request::Play { r#move, moves, keep } => self.play(&one_or_more(r#move, moves)?, keep),
            Request::Check { r#move, moves } => {
                let moves = one_or_more(r#move, moves)?;
                let why = self.playing()?.check_group(moves).err();
                Ok(Reply::Check { legal: why.is_none(), why }.write())
            }
            Request::Undo {} => self.show_changes(AnyGame::undo_changes),
            Request::Redo {} => self.show_changes(AnyGame::redo_changes),
            Request::Restart {} => self.show_after(AnyGame::restart),
            Request::State {} => self.show_after(|_| ()),
            Request::Set {
                calm,
                undo_refund,
                aid_limit: Limit(aid_limit),
                undo_limit: Limit(undo_limit),
                star_rule,
            } => {
                self.game = self.game.take().map(|game| {
                    let game = undo_refund.into_iter().fold(game, AnyGame::with_undo_refund);
                    star_rule.into_iter().fold(game, AnyGame::with_star_rule)
                });
                self.show_after(|game| {
                    calm.into_iter().for_each(|calm| game.set_calm(calm));
                    aid_limit.into_iter().for_each(|limit| game.set_aid_limit(limit));
                    undo_limit.into_iter().for_each(|limit| game.set_undo_limit(limit));
                })
            }
            Request::Grant { moves, aids, undos } => self.show_after(|game| {
                moves.into_iter().for_each(|count| game.grant_moves(count));
                aids.into_iter().for_each(|count| game.grant_aids(count));
                undos.into_iter().for_each(|count| game.grant_undos(count));
            }),
            Request::Playback {} => {
                self.show_changes(|game| game.start_playback().map(|()| vec![]))
            }
            Request::Moves { limit } => {
                let game = self.playing()?;
                let is_playing = game.status() == Status::Playing;
                let mut legal = game.legal_moves().take_while(|_| is_playing);
                let limit = limit.unwrap_or(USUAL_MOVES).min(MOST_MOVES);
                let moves = Vec::from_iter(legal.by_ref().take(limit as usize));
                Ok(Reply::Moves { moves, more: legal.next().is_some() }.write())
            }
            Request::Aids { seed } => {
                let game = self.playing()?;
                // By default a shuffle differs from the ones before it in this game.
                let seed = seed.unwrap_or_else(|| Seed::new(game.history().len() as u64));
                Ok(Reply::Aids { aids: game.aids(seed) }.write())
            }
            Request::Hint { slice } => self.work_on(Work::Hint(AnyHintSearch::new()), slice),
            Request::Outlook { slice } => self.work_on(Work::Outlook(AnyHintSearch::new()), slice),
            Request::Solve { effort, slice } => {
                let search = AnySearch::new(self.playing()?, effort.unwrap_or(Effort::DEFAULT));
                self.work_on(Work::Solve(search), slice)
            }
            Request::Explain {} => {
                Ok(dispatch!(self.playing()?, AnyGame(game) => reply::explanation(game.board())))
            }
            Request::Rate { player, slice } => {
                let rater = AnyRater::new(self.playing()?, player.unwrap_or_default())?;
                self.work_on(Work::Rate(rater), slice)
            }
            Request::Continue { work, slice } => {
                let work = self.pending.take(work).ok_or_else(nothing_pending)?;
                self.work_on(work, slice)
            }
            Request::Cancel { work } => {
                self.pending.take(Some(work));
                Ok(Reply::Cancel { cancelled: work }.write())
            }
            Request::History {} => {
                Ok(Reply::History { history: self.playing()?.history() }.write())
            }
            #[cfg(feature = "svg")]
            Request::Svg { highlight } => {
                Ok(Reply::Svg { svg: self.playing()?.to_svg(highlight)? }.write())
            }
            Request::Score {} => Ok(Reply::Score { score: self.playing()?.score() }.write()),
            Request::Save {} => Ok(Reply::Save { save: self.playing()?.save().into() }.write()),
        }
    }

    fn playing(&mut self) -> Result<&mut AnyGame, AnyError> {
        let none = || {
            AnyError::new(
                ErrorKind::NotStarted,
                "there is no game yet: deal, open, paste or load one",
            )
        };
        self.game.as_mut().ok_or_else(none)
    }

    fn play(&mut self, moves: &[&str], keep: Option<bool>) -> Answer {
        match (moves, keep.unwrap_or(false)) {
            ([mv], false) => self.show_changes(|game| Ok(vec![game.play(mv)?])),
            ([aid], true) => self.show_changes(|game| Ok(vec![game.play_kept(aid)?])),
            (_, false) => self.show_changes(|game| game.play_group(moves)),
            (_, true) => Err(fields::bad_field("keep", "one aid at a time")),
        }
    }

    fn show_after(&mut self, act: impl FnOnce(&mut AnyGame)) -> Answer {
        let game = self.playing()?;
        act(game);
        Ok(reply::state(game, None, &[]))
    }

    fn show_changes(
        &mut self,
        act: impl FnOnce(&mut AnyGame) -> Result<Vec<AnyChange>, AnyError>,
    ) -> Answer {
        let game = self.playing()?;
        let changes = act(game)?;
        Ok(reply::state(game, None, &changes))
    }

    fn start(&mut self, game: AnyGame, code: Option<&Code>) -> String {
        self.pending = Pending::default();
        reply::state(self.game.insert(game), code, &[])
    }

    fn open(&mut self, code: Code, memory: Option<Memory>, slice: Option<Effort>) -> Answer {
        // Tables that are taken over would not count against the limit.
        let limited = memory.map(|memory| code.spec().dealer_within(code.seed(), memory));
        let dealer = match limited {
            Some(dealer) => dealer?,
            None => {
                let last = match self.pending.take(Some(WorkKind::Deal)) {
                    Some(Work::Deal(unfinished, _)) => Some(unfinished),
                    _ => self.last_dealer.take(),
                };
                last.map_or_else(|| code.dealer(), |last| code.dealer_after(&last))
            }
        };
        self.pending = Pending::default();
        self.work_on(Work::Deal(dealer, code.into()), slice)
    }

    /// Does a slice of `work`, in place of any earlier work of its kind, and keeps what is left.
    fn work_on(&mut self, mut work: Work, slice: Option<Effort>) -> Answer {
        self.pending.take(Some(work.kind()));
        let slice = slice.unwrap_or(Effort::UNLIMITED);
        let reply = match &mut work {
            Work::Hint(search) => self
                .playing()?
                .poll_hint(search, slice)
                .map(|hint| Reply::Hint { hint: hint.into() }),
            Work::Outlook(search) => self
                .playing()?
                .poll_outlook(search, slice)
                .map(|outlook| Reply::Outlook { outlook }),
            Work::Solve(search) => search.run(slice).map(Reply::Solve),
            Work::Rate(rater) => rater.run(slice).map(Reply::Rate),
            Work::Deal(dealer, code) => match dealer.run(slice) {
                Some(dealt) => {
                    let reply = dealt.map(|deal| self.start(deal.into(), Some(code)));
                    if let Work::Deal(dealer, _) = work {
                        self.last_dealer = Some(dealer);
                    }
                    return Ok(reply?);
                }
                None => None,
            },
        };
        if reply.is_none() {
            self.pending.keep(work);
        }
        Ok(reply.unwrap_or(Reply::Pending { pending: true }).write())
    }
}

fn reply_to(request: &str, answer: impl FnOnce(&Fields) -> Answer) -> String {
    let answer = fields::parse(request).and_then(|fields| answer(&fields));
    answer.unwrap_or_else(|error| Reply::Error { error }.write())
}

fn read(fields: &Fields) -> Result<Request<'_>, AnyError> {
    let verb = Given::read(fields, "do")?;
    let unknown = || {
        fields::unknown("request", verb, &[Request::VERBS, Errand::VERBS].concat()).blaming("do")
    };
    Request::read(fields)?.ok_or_else(unknown)
}

fn nothing_pending() -> AnyError {
    AnyError::new(ErrorKind::NotStarted, "no such work is pending")
}
