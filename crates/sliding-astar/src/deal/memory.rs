//! What a deal will hold, told from the spec alone.

use tile_layout::Size;
use winnable_core::{Memory, support::Version};

use super::{
    spec::Spec,
    v1::{breadth_first, inward_walk, outward_walk, stages},
    v2,
};
use crate::{
    board::{Goal, checked_cells},
    solve::PatternSearch,
};

/// The dealer itself, an error, or a short line.
const FIXED_BYTES: u64 = 4096;
/// The goal, a few copies of the position, and the scratch space of the parity and of IDA*.
const BYTES_PER_CELL: u64 = 24;
/// A solver's search, apart from its prover.
const SOLVER_BYTES: u64 = 4096;
/// A walker without its tiles, and its share of the list of options.
const WALKER_BYTES: u64 = 256;

impl Spec {
    /// An upper estimate of the heap that a deal holds at its peak, with the level and the copy of
    /// it that [`Task::run`](winnable_core::Task::run) returns. It allocates nothing.
    #[doc(hidden)]
    pub fn memory_needed(&self) -> Memory {
        let Ok(cells) = checked_cells(self.size) else { return Memory::new(FIXED_BYTES) };
        if matches!(&self.goal, Goal::Custom(numbers) if numbers.len() != cells) {
            return Memory::new(FIXED_BYTES);
        }
        let exact = |par| exact_par_bytes(self.size, cells, par);
        let shuffle = || match self.tables_needed() {
            Some(_) => PatternSearch::BYTES + SOLVER_BYTES,
            None => {
                // The first try's level and grid stand beside the second try.
                shuffle_bytes(self.size, cells)
                    + self.second_try().map_or(0, |wide| wide.bytes(self.size))
            }
        };
        let tables = self.tables_needed().map_or(0, |size| size.peak_memory().get());
        let search = match (self.generator.into(), self.par) {
            (Version::V1 | Version::V2, Some(par)) => exact(par.get()),
            (Version::V2, None) if self.aim.win_rate.is_some() => {
                (1..=v2::MOST_EASED_PAR).map(exact).fold(shuffle(), u64::max)
            }
            (Version::V1 | Version::V2, None) => shuffle(),
        };
        Memory::new(FIXED_BYTES + BYTES_PER_CELL * cells as u64 + tables + search)
    }
}

fn shuffle_bytes(size: Size, cells: usize) -> u64 {
    if cells <= stages::MAX_OPTIMAL_CELLS {
        return 0;
    }
    // A shuffled tile is a third of each side from home on average. Fetching it and carrying it
    // take up to six moves a cell, and a quarter more covers an unlucky shuffle.
    let moves = size.area() * u64::from(size.width() + size.height()) * 5 / 2;
    stages::par_settings(cells).bytes(size) + 2 * moves
}

fn exact_par_bytes(size: Size, cells: usize, par: u32) -> u64 {
    if cells <= breadth_first::MAX_CELLS {
        // On these boards a layer grows by two thirds at most, and never passes a seventh of all.
        let positions: u64 = (3..=cells as u64).product();
        let grown = (0..par.min(stages::MAX_WALKED_PAR)).fold(6, |layer: u64, _| layer * 5 / 3);
        let layer = grown.min(positions / 7).next_power_of_two() * size_of::<u64>() as u64;
        // Two layers, and the old half of one that is growing.
        positions / 8 + layer * 5 / 2
    } else if par > inward_walk::diameter(size).unwrap_or(stages::MAX_WALKED_PAR) {
        0
    } else if inward_walk::diameter(size).is_some() && par >= inward_walk::LEAST_PAR {
        inward_walk::TABLE_SIZE.peak_memory().get() + PatternSearch::BYTES
    } else {
        // Each walker stands beside its successor for a moment.
        2 * outward_walk::MAX_WALKERS as u64 * (2 * cells as u64 + WALKER_BYTES)
    }
}
