//! Hands a spec to its generator, once for each level among which a band or a lot chooses.

use core::task::Poll;

use winnable_core::{
    Level, Seed,
    support::{Lean, Meter, Runner, Source, Steps, Version},
};

use super::{spec::Spec, v1, v2};
use crate::{
    board::Board,
    error::DealError,
    line::v1::PassSettings,
    tables::{TableSize, Tables},
};

pub(super) type Dealt = Result<Level<Board>, DealError>;

impl Spec {
    /// The tables that a deal needs before it starts.
    pub(super) fn tables_needed(&self) -> Option<TableSize> {
        match self.generator.into() {
            Version::V1 => None,
            Version::V2 => v2::proving_tables(self.size).filter(|_| v2::usual_par(self).is_none()),
        }
    }

    /// The settings of a second try at a shuffle's par, if the deal may make one.
    pub(super) fn second_try(&self) -> Option<PassSettings> {
        match self.generator.into() {
            Version::V1 => None,
            Version::V2 => v2::wide_settings(self.size).filter(|_| v2::usual_par(self).is_none()),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Candidates {
    pub spec: Spec,
    /// Those that the spec [needs](Spec::tables_needed), if any.
    pub tables: Option<Tables>,
}

impl Source for Candidates {
    type Board = Board;
    type Error = DealError;
    type Candidate = Runner<Candidate>;

    fn candidate(&self, seed: Seed, lean: Lean) -> Self::Candidate {
        let spec = match self.spec.generator.into() {
            Version::V1 => &self.spec,
            Version::V2 => &v2::leaning(&self.spec, lean),
        };
        Runner::dealing(
            match (self.tables.as_ref().filter(|_| spec.par.is_none()), spec.second_try()) {
                (Some(tables), _) => {
                    v2::ProvedShuffle::new(spec, seed, tables).map(Candidate::Proved)
                }
                (None, Some(wide)) => v2::ShortShuffle::new(spec, seed, wide).map(Candidate::Short),
                (None, None) => v1::Deal::new(spec, seed).map(Candidate::First),
            },
        )
    }

    fn fingerprint(board: &Board) -> u64 {
        v2::fingerprint(board)
    }

    fn may_pass(error: &DealError) -> bool {
        matches!(error, DealError::NoneFound { .. } | DealError::Impossible { .. })
    }
}

#[derive(Clone, Debug)]
pub(super) enum Candidate {
    /// Dealt as generator 1 does.
    First(v1::Deal),
    Proved(v2::ProvedShuffle),
    Short(v2::ShortShuffle),
}

impl Steps for Candidate {
    type Output = Dealt;

    fn poll(&mut self, meter: &mut Meter) -> Poll<Dealt> {
        match self {
            Self::First(deal) => deal.poll(meter),
            Self::Proved(deal) => deal.poll(meter),
            Self::Short(deal) => deal.poll(meter),
        }
    }

    fn give_up(&mut self) -> Dealt {
        match self {
            Self::First(deal) => deal.give_up(),
            Self::Proved(deal) => deal.give_up(),
            Self::Short(deal) => deal.give_up(),
        }
    }
}
