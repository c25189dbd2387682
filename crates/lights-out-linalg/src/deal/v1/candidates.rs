//! The candidates of generator 1, and how many it tries. All of it is frozen.
//!
//! A candidate is a number of presses for each cell, which solve the board that they are taken
//! back from. For an exact par the first candidates have just so many presses, which nearly
//! always works for low pars. Boards near the hardest are too rare for that, so later candidates
//! each change one cell of the nearest so far. They are steered by the par alone, never by the
//! line that a solver happened to choose.

use alloc::{vec, vec::Vec};

use winnable_core::Rng;

use crate::{algebra::Count, board::Shape};

/// The most [`work`] that a proved par may take.
const PROVABLE: u64 = 1 << 25;
/// The work after which a par counts as not found.
const PATIENCE: u64 = 1 << 27;
const FEWEST_FOR_A_PAR: u64 = 16;
const MOST: u64 = 20_000;
/// A quarter of the candidates, up to this many, are drawn afresh.
const MOST_FRESH: u32 = 32;

/// A frozen measure of comparing `solutions`, whatever a solver really spends on it.
fn work(shape: &Shape, solutions: Count) -> u64 {
    let (overhead, cells_at_once) = overhead_and_cells_at_once(shape);
    let solutions = solutions.saturated();
    solutions.saturating_mul(shape.size().area() + overhead) / cells_at_once
}

fn overhead_and_cells_at_once(shape: &Shape) -> (u64, u64) {
    match shape.states() {
        2 => (2048, 1 << 14),
        3 => (64, 64),
        _ => (32, 32),
    }
}

/// The most generators that a provable shape has: each at least doubles the solutions.
pub(crate) fn most_generators(shape: &Shape) -> u64 {
    let (overhead, cells_at_once) = overhead_and_cells_at_once(shape);
    ((PROVABLE + 1) * cells_at_once / (shape.size().area() + overhead)).max(1).ilog2().into()
}

/// Whether par is the proved minimum when each board has this many solutions.
pub(crate) fn is_provable(shape: &Shape, solutions: Count) -> bool {
    work(shape, solutions) <= PROVABLE
}

/// How many candidates to try for a par, when measuring one takes `work`.
fn limit(shape: &Shape, work: u64) -> u32 {
    let each = work.saturating_add(shape.size().area() * u64::from(shape.states() + 4));
    (PATIENCE / each).clamp(FEWEST_FOR_A_PAR, MOST) as u32
}

#[derive(Clone, Debug)]
pub(super) struct Candidates {
    rng: Rng,
    par: Option<u32>,
    tried: u32,
    limit: u32,
    /// The candidate to change next, and how far its par is from the one wanted.
    base: Option<(Vec<u8>, u32)>,
}

impl Candidates {
    pub(super) fn new(shape: &Shape, solutions: Count, par: Option<u32>, rng: Rng) -> Self {
        let limit = par.map_or(MOST as u32, |_| limit(shape, work(shape, solutions)));
        Self { rng, par, tried: 0, limit, base: None }
    }

    /// For a [low par](super::low_par) whose proof takes `work`. Each is drawn afresh, as long as
    /// [`accepts`](Self::accepts) is not asked.
    pub(super) fn fresh(shape: &Shape, par: u32, work: u64, rng: Rng) -> Self {
        Self { rng, par: Some(par), tried: 0, limit: limit(shape, work), base: None }
    }

    pub(super) fn tried(&self) -> u32 {
        self.tried
    }

    pub(super) fn next(&mut self, shape: &Shape) -> Option<Vec<u8>> {
        if self.tried == self.limit {
            return None;
        }
        self.tried += 1;
        let (rng, states) = (&mut self.rng, u32::from(shape.states()));
        let Some(par) = self.par else {
            let presses = (0..shape.area()).map(|_| rng.below(states) as u8).collect();
            return Some(shape.fill_holes(presses, 0));
        };
        Some(match &self.base {
            Some((base, _)) if self.tried > MOST_FRESH.min(self.limit / 4) => {
                let mut presses = base.clone();
                let cell = &mut presses[nth_light(shape, rng.below(shape.light_count()))];
                *cell = ((u32::from(*cell) + 1 + rng.below(states - 1)) % states) as u8;
                presses
            }
            _ => scatter(shape, par, rng),
        })
    }

    /// Whether a candidate with this par is to be dealt. If not, it may become the next base.
    pub(super) fn accepts(&mut self, shape: &Shape, presses: &[u8], par: u32) -> bool {
        let Some(wanted) = self.par else { return par > 0 };
        let miss = wanted.abs_diff(par);
        // Now and then a step back is kept, to leave a dead end.
        let rng = &mut self.rng;
        if self
            .base
            .as_ref()
            .is_none_or(|base| miss <= base.1 || rng.below(shape.light_count()) == 0)
        {
            self.base = Some((presses.to_vec(), miss));
        }
        miss == 0
    }
}

/// The place in reading order of the light that has `before` lights before it.
fn nth_light(shape: &Shape, before: u32) -> usize {
    let skip = |index, &hole| index + usize::from(shape.index(hole) <= index);
    shape.holes().iter().fold(before as usize, skip)
}

/// Exactly `count` presses: a uniform choice among the slots, of which a light has one fewer
/// than states.
fn scatter(shape: &Shape, mut count: u32, rng: &mut Rng) -> Vec<u8> {
    let mut presses = shape.fill_holes(vec![shape.states() - 1; shape.area()], 0);
    let mut slots = shape.light_count() * u32::from(shape.states() - 1);
    for cell in &mut presses {
        for _ in 0..core::mem::take(cell) {
            let chosen = rng.below(slots) < count;
            *cell += u8::from(chosen);
            count -= u32::from(chosen);
            slots -= 1;
        }
    }
    presses
}
