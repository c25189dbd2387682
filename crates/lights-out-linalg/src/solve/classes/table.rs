//! The weight of a class under every index, and its lightest indexes in order.
//!
//! A search needs about one index in a hundred in order. So only the lightest are sorted, by
//! counting, and the sort is made afresh, four times as long, when more are asked for.

use alloc::{vec, vec::Vec};
use core::{iter, mem};

use super::{span::combine, survey::Links};

/// The first sort takes one index in this many.
const FIRST_SHARE: usize = 64;
const GROWTH: usize = 4;
const SCANNED_A_STEP: usize = 1 << 12;
/// The indexes that are scanned for a unit of effort.
const SCANNED_A_UNIT: usize = 48;
const IMAGE_BYTES: u64 = size_of::<u64>() as u64;

#[derive(Clone, Debug)]
pub(super) struct Table {
    links: Links,
    weights: Vec<u16>,
    lightest: usize,
    /// For each weight, how many indexes are lighter.
    lighter: Vec<u32>,
    /// The images of the lightest indexes, by rising weight.
    images: Vec<u64>,
    /// For each weight that is sorted, where its next image goes.
    next: Vec<u32>,
    /// The indexes from this one on are still to be sorted.
    scanned: usize,
}

impl Table {
    /// The bytes held before anything is sorted, with weights up to `heaviest`.
    pub(super) fn bytes(rank: usize, heaviest: usize) -> u64 {
        (2 << rank) + 8 * (heaviest as u64 + 2)
    }

    /// The bytes held if every index is sorted.
    pub(super) fn sorted_bytes(rank: usize, heaviest: usize) -> u64 {
        Self::bytes(rank, heaviest) + (IMAGE_BYTES << rank)
    }

    /// The effort of the first sort.
    pub(super) fn sort_cost(rank: usize) -> u64 {
        (1 << rank) / SCANNED_A_UNIT as u64 + (1 << rank) / FIRST_SHARE as u64
    }

    /// `counts` says how many of the `weights` are 0, 1, 2 and so on.
    pub(super) fn new(links: Links, weights: Vec<u16>, counts: &[u32]) -> Self {
        let lightest = counts.iter().take_while(|&&count| count == 0).count();
        let mut total = 0;
        let totals = iter::once(&0).chain(counts).map(|count| {
            total += count;
            total
        });
        let (lighter, scanned) = (totals.collect(), weights.len());
        Self { links, weights, lightest, lighter, images: Vec::new(), next: Vec::new(), scanned }
    }

    pub(super) fn weights(&self) -> &[u16] {
        &self.weights
    }

    pub(super) fn lightest(&self) -> usize {
        self.lightest
    }

    /// No index is heavier.
    pub(super) fn heaviest(&self) -> usize {
        self.lighter.len() - 2
    }

    /// How many indexes have this weight.
    pub(super) fn count(&self, weight: usize) -> u32 {
        self.lighter[weight + 1] - self.lighter[weight]
    }

    /// The images of the indexes with this weight, once it is sorted.
    pub(super) fn images(&self, weight: usize) -> &[u64] {
        &self.images[self.lighter[weight] as usize..self.lighter[weight + 1] as usize]
    }

    /// What `index` adds to the choice of generators.
    pub(super) fn choice(&self, index: usize) -> u64 {
        combine(&self.links.choices, index as u64)
    }

    /// Starts a sort that reaches `weight`, unless the last one did. It takes its bytes from
    /// `spare`, and returns whether there were enough.
    pub(super) fn reach(&mut self, weight: usize, spare: &mut u64) -> bool {
        let weight = weight.min(self.heaviest());
        if weight < self.next.len() {
            return true;
        }
        let before = mem::take(&mut self.images).len();
        *spare += before as u64 * IMAGE_BYTES;
        let wanted = (GROWTH * before).max(self.weights.len() / FIRST_SHARE);
        let most = (wanted as u64).min(*spare / IMAGE_BYTES);
        let within = self.lighter.partition_point(|&count| u64::from(count) <= most) - 1;
        let end = within.max(weight + 1);
        let length = self.lighter[end];
        let Some(left) = spare.checked_sub(u64::from(length) * IMAGE_BYTES) else { return false };
        (*spare, self.scanned, self.next) = (left, 0, Vec::new());
        (self.images, self.next) = (vec![0; length as usize], self.lighter[..end].to_vec());
        true
    }

    pub(super) fn is_sorting(&self) -> bool {
        self.scanned < self.weights.len()
    }

    /// Sorts some more, and returns the effort.
    pub(super) fn sort_step(&mut self) -> u64 {
        let (start, mut found) = (self.scanned, 0);
        self.scanned = self.weights.len().min(start + SCANNED_A_STEP);
        for (index, &weight) in (start as u64..).zip(&self.weights[start..self.scanned]) {
            if let Some(next) = self.next.get_mut(usize::from(weight)) {
                self.images[*next as usize] = combine(&self.links.images, index);
                *next += 1;
                found += 1;
            }
        }
        1 + found + ((self.scanned - start) / SCANNED_A_UNIT) as u64
    }
}
