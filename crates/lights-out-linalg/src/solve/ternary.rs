//! Compares every solution, for three states, 59,049 at once.
//!
//! Score a cell by its presses less one: -1, 0 or 1. A choice `c` of the last ten generators
//! advances a cell by `g·c`, where `g` lists how often each of them presses it. So the cells with
//! one `g` move together, and all that matters of them is their score when advanced by 0, 1 and 2.
//! Those three add up to 0, so two are filed. The cells with `-g` share the entry, advanced the
//! other way round. That makes the file exactly as long as the list of choices, and it is turned
//! into their scores in place, a generator at a time: a Fourier transform modulo 3, in integers.
//!
//! With one generator, the file `[4, -3, 1]` says that the cells it spares score 4, and the others
//! -3 as they are and 1 once it is added. Added twice it makes them 2, so the scores are
//! `[1, 5, 6]`.
//!
//! A block costs a pass over the cells and about 15 additions a solution, done many at a time. The
//! other generators are walked through, a block at each stop.

use alloc::{vec, vec::Vec};
use core::array;

use super::{
    coset::Coset,
    sum::{Sum, is_narrow},
};
use crate::{algebra::Odometer, ring::Ring};

/// The choices of the first three generators lie side by side in lanes, so that all else vectorises.
const LANE_GENERATORS: usize = 3;
const WAVES: usize = 3usize.pow(LANE_GENERATORS as u32);
/// The spare lanes repeat the first ones.
const LANES: usize = WAVES.next_power_of_two();
const SLOT_GENERATORS: usize = 7;
const SLOTS: usize = 3usize.pow(SLOT_GENERATORS as u32);

type Lanes<S> = [S; LANES];

#[derive(Clone, Debug)]
pub(super) struct Ternary {
    /// The generators from this one on are in the block.
    first: usize,
    filings: Vec<Filing>,
    block: AnyBlock,
    odometer: Odometer,
}

#[derive(Clone, Debug)]
enum AnyBlock {
    Narrow(Block<i16>),
    Wide(Block<i32>),
}

impl Ternary {
    pub(super) fn bytes(cells: usize) -> u64 {
        let per_cell = size_of::<Filing>() + size_of::<u16>() + 1;
        let lanes =
            if is_narrow(cells) { size_of::<Lanes<i16>>() } else { size_of::<Lanes<i32>>() };
        (per_cell * cells + lanes * (SLOTS + 1 + 5 * WAVES)) as u64
    }

    pub(super) fn block_cost(cells: usize) -> u64 {
        (800 + cells as u64 / 4) * if is_narrow(cells) { 1 } else { 2 }
    }

    /// The effort of comparing `solutions`. Setting up costs about as much as four blocks.
    pub(super) fn cost(solutions: u64, cells: usize) -> u64 {
        (4 + solutions.div_ceil((WAVES * SLOTS) as u64)).saturating_mul(Self::block_cost(cells))
    }

    pub(super) fn new(coset: &Coset) -> Self {
        let (basis, cells) = (&coset.basis, coset.cells);
        let first = basis.rows().saturating_sub(LANE_GENERATORS + SLOT_GENERATORS);
        let mut lists = vec![0u16; cells];
        for row in (first..basis.rows()).rev() {
            let presses = basis.ring().unpack(basis.row(row), cells);
            lists.iter_mut().zip(presses).for_each(|(list, n)| *list = *list * 3 + u16::from(n));
        }
        let filings = lists.into_iter().map(|list| Filing::new(list.into())).collect();
        let block = if is_narrow(cells) {
            AnyBlock::Narrow(Block::new())
        } else {
            AnyBlock::Wide(Block::new())
        };
        Self { first, filings, block, odometer: Odometer::new(vec![3; first]) }
    }

    /// Compares a block, and returns whether there is another.
    pub(super) fn step(&mut self, coset: &mut Coset) -> bool {
        let record = coset.best_total as i32 - coset.cells as i32;
        let choice = match &mut self.block {
            AnyBlock::Narrow(block) => block.beat(record, &self.filings, &coset.current),
            AnyBlock::Wide(block) => block.beat(record, &self.filings, &coset.current),
        };
        if let Some(choice) = choice {
            let rows = self.first..coset.basis.rows();
            coset.consider_with(rows.map(|row| (row, digit(choice, row - self.first) as u8)));
        }
        self.odometer.turn().map(|row| coset.add(row, 1)).is_some()
    }
}

/// A digit in base 3, counted from the lowest.
fn digit(number: usize, place: usize) -> usize {
    number / 3usize.pow(place as u32) % 3
}

/// Where a cell's scores are filed.
#[derive(Clone, Copy, Debug)]
struct Filing {
    /// The slots of its score as it is, and once advanced.
    slots: [u16; 2],
    /// How often the generators of the lanes press it, in base 3.
    wave: u8,
    /// What advancing its entry adds to it.
    advance: u8,
}

impl Filing {
    /// `list` says in base 3 how often each generator presses the cell. Of `g` and `-g`, the entry
    /// is named for the one that starts with 1, and its second slot starts with 2 instead.
    fn new(list: usize) -> Self {
        let (wave, slot) = ((list % WAVES) as u8, list / WAVES);
        let Some(top) = slot.checked_ilog(3) else {
            return Self { slots: [0, SLOTS as u16], wave, advance: 0 };
        };
        let advance = digit(slot, top as usize);
        let places = (0..SLOT_GENERATORS).rev();
        let named = places.fold(0, |named, place| 3 * named + digit(slot, place) * advance % 3);
        let slots = [named, named + 3usize.pow(top)].map(|slot| slot as u16);
        Self { slots, wave, advance: advance as u8 }
    }
}

#[derive(Clone, Debug)]
struct Block<S> {
    /// The last slot takes the second score of the cells that no slot's generator advances.
    scores: Vec<Lanes<S>>,
    /// For each wave, the scores of a lone cell that was pressed 0 to 4 times.
    waves: Vec<[Lanes<S>; 5]>,
}

impl<S: Sum> Block<S> {
    fn new() -> Self {
        let score = |wave, presses, lane| {
            let added = (0..LANE_GENERATORS).map(|place| digit(wave, place) * digit(lane, place));
            S::from(((presses + added.sum::<usize>()) % 3) as i8 - 1)
        };
        let wave = |wave| {
            let scores: [_; 3] = array::from_fn(|n| array::from_fn(|lane| score(wave, n, lane)));
            array::from_fn(|presses| scores[presses % 3])
        };
        Self { scores: vec![[0.into(); LANES]; SLOTS + 1], waves: (0..WAVES).map(wave).collect() }
    }

    /// The choice of generators that gives `presses` the lowest score, if that is under `record`.
    fn beat(&mut self, record: i32, filings: &[Filing], presses: &[u64]) -> Option<usize> {
        self.file(filings, presses);
        for place in 0..SLOT_GENERATORS {
            let size = 3usize.pow(place as u32);
            let [spared, still, advanced] = thirds(&mut self.scores[..3 * size]);
            (0..place).for_each(|lower| mix(still, advanced, 3usize.pow(lower as u32)));
            resolve(spared, still, advanced);
        }
        let scores = self.scores[..SLOTS].as_flattened();
        let lowest = scores.iter().fold(scores[0], |lowest, &score| lowest.min(score));
        if lowest.into() >= record {
            return None;
        }
        let at = scores.iter().position(|&score| score == lowest)?;
        Some(at / LANES * WAVES + at % LANES)
    }

    fn file(&mut self, filings: &[Filing], presses: &[u64]) {
        let (scores, waves) = (&mut self.scores[..=SLOTS], &self.waves[..WAVES]);
        scores.as_flattened_mut().fill(0.into());
        for (filings, words) in filings.chunks(64).zip(presses.as_chunks::<2>().0) {
            for (cell, filing) in filings.iter().enumerate() {
                let pressed = Ring::new(3).get(words, cell);
                let wave = &waves[usize::from(filing.wave)];
                for (slot, times) in filing.slots.into_iter().zip([0, filing.advance]) {
                    let (sums, wave) =
                        (&mut scores[usize::from(slot)], &wave[usize::from(pressed + times)]);
                    *sums = array::from_fn(|lane| sums[lane] + wave[lane]);
                }
            }
        }
    }
}

fn thirds<T>(values: &mut [T]) -> [&mut [T]; 3] {
    let (first, rest) = values.split_at_mut(values.len() / 3);
    let (second, third) = rest.split_at_mut(first.len());
    [first, second, third]
}

/// Takes the entries `gap` apart, which one generator advances by 0, 1 and 2, to their sums when it
/// is added 0, 1 and 2 times.
fn mix<S: Sum>(still: &mut [Lanes<S>], advanced: &mut [Lanes<S>], gap: usize) {
    for (still, advanced) in still.chunks_exact_mut(3 * gap).zip(advanced.chunks_exact_mut(3 * gap))
    {
        let ([s0, s1, s2], [a0, a1, a2]) = (thirds(still), thirds(advanced));
        for at in 0..gap {
            mix_lanes(&mut s0[at], &mut s1[at], &mut s2[at], &mut a0[at], &mut a1[at], &mut a2[at]);
        }
    }
}

/// The rows are separate arguments so that the compiler knows that they do not overlap.
#[inline]
fn mix_lanes<S: Sum>(
    still0: &mut Lanes<S>,
    still1: &mut Lanes<S>,
    still2: &mut Lanes<S>,
    advanced0: &mut Lanes<S>,
    advanced1: &mut Lanes<S>,
    advanced2: &mut Lanes<S>,
) {
    for lane in 0..LANES {
        let [s0, s1, s2] = [still0[lane], still1[lane], still2[lane]];
        let [a0, a1, a2] = [advanced0[lane], advanced1[lane], advanced2[lane]];
        // Minus the scores when advanced twice.
        let [t1, t2] = [s1 + a1, s2 + a2];
        [still0[lane], still1[lane], still2[lane]] = [s0 + s1 + s2, s0 + a1 - t2, s0 - t1 + a2];
        [advanced0[lane], advanced1[lane], advanced2[lane]] =
            [a0 + a1 + a2, a0 - t1 + s2, a0 + s1 - t2];
    }
}

/// Takes the scores of the cells that a generator spares, and the entries of those that it
/// advances, to the scores of both when it is added 0, 1 and 2 times.
fn resolve<S: Sum>(spared: &mut [Lanes<S>], still: &mut [Lanes<S>], advanced: &mut [Lanes<S>]) {
    let entries = still.as_flattened_mut().iter_mut().zip(advanced.as_flattened_mut());
    for (spared, (still, advanced)) in spared.as_flattened_mut().iter_mut().zip(entries) {
        (*spared, *still, *advanced) =
            (*spared + *still, *spared + *advanced, *spared - (*still + *advanced));
    }
}
