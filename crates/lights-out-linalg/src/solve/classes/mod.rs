//! Proves a two-state minimum from about the square root of the solutions.
//!
//! Split the cells into four *classes* by the parity of `x` and of `y`. Modulo 2, pressing twice
//! over is the same cross with its arms twice as long, so a quiet pattern is one on each class
//! alone. On the plane, and on a torus with even sides, a class then sees only about half of the `k`
//! dimensions of the quiet patterns, and two classes together fix a solution. None of that is taken
//! on trust: a [survey] measures the ranks, and the method steps aside if they are too high.
//!
//! A small transform gives the *weight* of a class, its presses, under everything that it can see.
//! The classes make two pairs. Each pair lists its solutions by rising weight, and looks up the
//! weight of the other pair in each. If one has listed all that are lighter than `a`, and the other
//! all that are lighter than `b`, a solution not yet seen has at least `a + b` presses. Once the
//! best is within that bound it is the minimum. This is the Brouwer–Zimmermann algorithm, on whole
//! classes where that has [windows](super::windows).
//!
//! 39×39 has 2³² solutions, and each class sees 16 dimensions. Suppose that the best so far has 642
//! presses. When one pair has listed all below 320 and the other all below 322, it is proved.
//!
//! The four tables take about `2^(k/2)` steps and two-byte entries each. On a random board about as
//! many solutions are listed. On the worst board all would be, so the method gives up once it has
//! spent what comparing them all costs.

mod listing;
mod span;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod weighing;

use alloc::{boxed::Box, vec::Vec};
use core::mem;

use winnable_core::support::Meter;

use self::{
    listing::{LISTED_A_UNIT, Listing},
    survey::{Class, Survey},
    table::Table,
    weighing::Weighing,
};
use super::{coset::Coset, minimum::Room};
use crate::board::{Shape, Surface};

/// A table of this rank takes 128 MiB.
const HIGHEST_RANK: usize = 26;
/// The spans and links of all the classes, while they are paired.
const FIXED_BYTES: u64 = 64 << 10;
/// With uneven ranks, the four tables are as large as so many of half the generators, rounded up:
/// for an even and an odd number of generators. Measured on the classic shapes with sides to 127.
const MOST_TABLES: [u64; 2] = [6, 5];
/// The effort of pairing the classes, for each generator.
const PAIRING_COST: u64 = 24;

/// What a step comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    Working,
    /// The best solution so far is the minimum.
    Proved,
    /// The board would take too much work or memory this way.
    Unsuited,
}

/// The search. It leaves the basis and the current solution as they are, and so must its caller
/// from the first step on. Another method can then go on where it stopped.
#[derive(Clone, Debug)]
pub(super) struct Classes {
    stage: Stage,
    /// The low bits that weights lose, so that they fit 16. A weight is still a lower bound.
    shift: u32,
    /// The bytes not yet spoken for.
    spare: u64,
    /// The effort after which another method would have been faster.
    allowance: u64,
}

#[derive(Clone, Debug)]
enum Stage {
    Survey(Survey),
    Weigh { waiting: Vec<Class>, under_way: Option<Weighing>, tables: Vec<Table> },
    List(Box<Listing>),
}

impl Classes {
    /// A search, unless it has no chance of fitting `room` and of taking less than `allowance`.
    pub(super) fn new(coset: &Coset, room: Room, allowance: u64) -> Option<Self> {
        let (cells, width) = (coset.cells, room.width);
        let spare = room.bytes.checked_sub(bytes_beside_tables(cells, width))?;
        let shift = (largest_class(cells, width).max(1).ilog2() + 1).saturating_sub(u16::BITS);
        let has_a_chance = coset.basis.ring().modulus() == 2
            && coset.basis.rows() <= 2 * HIGHEST_RANK
            && Self::least_cost(coset) < allowance;
        has_a_chance.then(|| Self {
            stage: Stage::Survey(Survey::new(width)),
            shift,
            spare,
            allowance,
        })
    }

    /// The room for the tables with every index sorted, or 0 if the shape is unlikely to suit.
    pub(super) fn ample_room(shape: &Shape, generators: usize) -> u64 {
        let (cells, width) = (shape.area(), shape.size().width() as usize);
        let has_even_sides = width % 2 == 0 && shape.size().height().is_multiple_of(2);
        if !shape.is_plain() || shape.surface() == Surface::Torus && !has_even_sides {
            return 0;
        }
        let rank = generators.div_ceil(2).min(HIGHEST_RANK);
        let table = Table::sorted_bytes(rank, largest_class(cells, width).min(u16::MAX.into()));
        bytes_beside_tables(cells, width) + MOST_TABLES[generators % 2] * table
    }

    /// The effort to be expected if each class sees just half of the generators.
    pub(super) fn least_cost(coset: &Coset) -> u64 {
        let generators = coset.basis.rows();
        let survey = coset.basis.stride() as u64 * Survey::step_cost(generators);
        let search = search_cost([(coset.cells / 4, generators / 2); 4], generators);
        survey + PAIRING_COST * generators as u64 + search
    }

    pub(super) fn step(&mut self, coset: &mut Coset, meter: &mut Meter) -> Progress {
        if self.allowance == 0 {
            return Progress::Unsuited;
        }
        let before = meter.spent();
        let progress = self.advance(coset, meter);
        self.allowance = self.allowance.saturating_sub(meter.spent() - before);
        progress
    }

    fn advance(&mut self, coset: &mut Coset, meter: &mut Meter) -> Progress {
        let generators = coset.basis.rows();
        match &mut self.stage {
            Stage::Survey(survey) if survey.highest_rank() > HIGHEST_RANK => {
                return Progress::Unsuited;
            }
            Stage::Survey(survey) if survey.is_done(coset) => {
                meter.charge(PAIRING_COST * generators as u64);
                let classes = survey.finish(generators);
                return self.start_weighing(classes, generators);
            }
            Stage::Survey(survey) => {
                meter.charge(Survey::step_cost(generators));
                survey.step(coset);
            }
            Stage::Weigh { under_way: Some(weighing), .. } if !weighing.is_done() => {
                meter.charge(weighing.step());
            }
            Stage::Weigh { waiting, under_way, tables } => {
                tables.extend(under_way.take().map(Weighing::finish));
                if let Some(class) = waiting.pop() {
                    meter.charge(Weighing::start_cost(class.sets.len()));
                    *under_way = Some(Weighing::new(class, self.shift));
                } else {
                    tables.reverse();
                    let listing = Listing::new(mem::take(tables), self.shift, self.spare);
                    let Some(listing) = listing else { return Progress::Unsuited };
                    self.stage = Stage::List(Box::new(listing));
                }
            }
            Stage::List(listing) => return listing.step(coset, meter),
        }
        Progress::Working
    }

    fn start_weighing(&mut self, classes: Vec<Class>, generators: usize) -> Progress {
        let sizes = [0, 1, 2, 3].map(|class| (classes[class].sets.len(), classes[class].rank()));
        if sizes.iter().any(|&(_, rank)| rank > HIGHEST_RANK) {
            return Progress::Unsuited;
        }
        let bytes: u64 = sizes.iter().map(|&(n, rank)| Table::bytes(rank, n >> self.shift)).sum();
        if bytes > self.spare || search_cost(sizes, generators) > self.allowance {
            return Progress::Unsuited;
        }
        self.spare -= bytes;
        let tables = Vec::with_capacity(classes.len());
        self.stage = Stage::Weigh { waiting: classes, under_way: None, tables };
        Progress::Working
    }
}

fn largest_class(cells: usize, width: usize) -> usize {
    width.div_ceil(2) * (cells / width).div_ceil(2)
}

fn bytes_beside_tables(cells: usize, width: usize) -> u64 {
    let weighing = Weighing::bytes(largest_class(cells, width));
    FIXED_BYTES + size_of::<u32>() as u64 * cells as u64 + weighing
}

/// The effort to be expected on a random board, from the cells and the rank of each class.
fn search_cost(sizes: [(usize, usize); 4], generators: usize) -> u64 {
    let tables = sizes.iter().map(|&(n, rank)| Weighing::cost(n, rank) + Table::sort_cost(rank));
    let listed = sizes.chunks(2).map(|pair| 1u64 << (pair[0].1 + pair[1].1 - generators / 2));
    tables.sum::<u64>() + listed.sum::<u64>() / LISTED_A_UNIT
}
