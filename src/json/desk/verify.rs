//! A server's check of a player's moves, within limits.

use alloc::{boxed::Box, string::String, vec::Vec};

use serde::Deserialize;
use winnable_core::{Effort, Limit, Memory, Moves, Referee, SavedGame, Score, StarRule, Task};

use crate::{
    AnyDeal, AnyDealer, AnyError, Code, ErrorKind,
    json::{fields::Json, request::read_save},
};

/// Enough for the levels of the standard campaigns, and a few seconds at most.
const USUAL_EFFORT: Effort = Effort::new(200_000_000);

/// What the server has granted this player, and what it knows that the moves do not show.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Referee", default, deny_unknown_fields)]
pub(crate) struct Terms {
    /// How many aids are allowed.
    aid_limit: u32,
    /// Whether a win past the budget counts.
    calm: bool,
    star_rule: StarRule,
    /// How many moves past the budget are allowed.
    extra_moves: u32,
    /// How many undos are allowed.
    undo_limit: Option<u32>,
    /// The hints that the player is known to have had.
    hints_used: u32,
    /// The undos that the player is known to have used.
    undos_used: u32,
    /// Whether the player is known to have watched the solution.
    playback: bool,
}

impl From<Terms> for Referee {
    fn from(terms: Terms) -> Self {
        let referee = Self::new()
            .aid_limit(terms.aid_limit)
            .calm(terms.calm)
            .star_rule(terms.star_rule)
            .extra_moves(Moves::new(terms.extra_moves))
            .hints_used(terms.hints_used)
            .undos_used(terms.undos_used)
            .playback(terms.playback);
        terms.undo_limit.into_iter().fold(referee, Self::undo_limit)
    }
}

#[derive(Clone, Debug)]
pub(super) enum Proof {
    Moves(Vec<String>),
    Save(Box<SavedGame>),
}

impl Proof {
    pub(super) fn read(moves: Option<Vec<&str>>, save: Option<Json<'_>>) -> Result<Self, AnyError> {
        match (moves, save) {
            (Some(moves), None) => Ok(Self::Moves(moves.into_iter().map(String::from).collect())),
            (None, Some(save)) => Ok(Self::Save(read_save(save)?.into())),
            _ => Err(AnyError::new(ErrorKind::BadRequest, "give either `moves` or `save`")),
        }
    }
}

/// The level last verified, since many players send in the same one.
#[derive(Clone, Debug, Default)]
pub(super) struct LastDeal(Option<Box<(Code, AnyDeal)>>);

#[derive(Clone, Debug)]
pub(super) struct Verifying {
    code: Code,
    proof: Proof,
    referee: Referee,
    effort: Effort,
    memory: Memory,
    dealer: Option<AnyDealer>,
}

impl Verifying {
    pub(super) fn new(
        code: Code,
        proof: Proof,
        referee: Referee,
        effort: Option<Effort>,
        memory: Option<Memory>,
    ) -> Self {
        let (effort, memory) = (effort.unwrap_or(USUAL_EFFORT), memory.unwrap_or(Memory::DEFAULT));
        Self { code, proof, referee, effort, memory, dealer: None }
    }

    pub(super) fn run(
        &mut self,
        last: &mut LastDeal,
        slice: Effort,
    ) -> Result<Option<Score>, AnyError> {
        let dealt = match last.0.take_if(|last| last.0 == self.code) {
            Some(dealt) => dealt,
            None => match self.deal(slice)? {
                Some(deal) => Box::new((self.code.clone(), deal)),
                None => return Ok(None),
            },
        };
        let (_, deal) = &**last.0.insert(dealt);
        let score = match &self.proof {
            Proof::Moves(moves) => deal.check(self.referee, moves),
            Proof::Save(saved) => deal.check_save(self.referee, saved),
        };
        score.map(Some).map_err(|cause| AnyError::new(ErrorKind::NotWon, cause))
    }

    fn deal(&mut self, slice: Effort) -> Result<Option<AnyDeal>, AnyError> {
        let dealer = match &mut self.dealer {
            Some(dealer) => dealer,
            none => none.insert(self.code.spec().dealer_within(self.code.seed(), self.memory)?),
        };
        let left = Effort::new(self.effort.get().saturating_sub(dealer.spent().get()));
        match dealer.run(slice.min(left)) {
            Some(dealt) => Ok(Some(dealt?)),
            None if slice >= left => Err(Limit::Effort.into()),
            None => Ok(None),
        }
    }
}
