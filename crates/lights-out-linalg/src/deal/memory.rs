//! What a deal will hold, told from the spec alone.
//!
//! How many solutions a shape has is known only after elimination. But a generator writes them out
//! only where they are few enough to use, so its own limits bound that part.

use core::iter;

use winnable_core::{Memory, support::Version};

use super::{
    spec::Spec,
    v1::{candidates, descent, low_par},
    v2::proved_par,
};
use crate::{
    algebra::{Count, Echelon, SystemSize, classic_nullity},
    board::{Goal, Move, Shape},
    ring::Ring,
    solve::Minimiser,
};

/// The dealer itself, or an error.
const FIXED_BYTES: u64 = 4096;
/// A picture, a candidate and its base, a solution, and a few copies of the lights.
const BYTES_PER_CELL: u64 = 8;

impl Spec {
    /// An upper estimate of the heap that a deal holds at its peak, with the level and the copy of
    /// it that [`Task::run`](winnable_core::Task::run) returns. It allocates nothing.
    #[doc(hidden)]
    pub fn memory_needed(&self) -> Memory {
        let shape = &self.shape;
        if shape.check().is_err() {
            return Memory::new(FIXED_BYTES);
        }
        let par = self.par.map(|par| par.get());
        let working = match self.generator.into() {
            Version::V1 => working_bytes(shape, par),
            // A band may try low pars, which have a method of their own.
            Version::V2 => working_bytes(shape, par.or(self.aim.win_rate.map(|_| 1)))
                .max(working_bytes(shape, par))
                .max(if par.is_none() { proving_bytes(shape, &self.goal) } else { 0 }),
        };
        let holes = size_of_val(shape.holes()) as u64;
        Memory::new(FIXED_BYTES + BYTES_PER_CELL * shape.size().area() + holes + working)
    }
}

/// The most of three stages: writing out the basis, searching a copy of it, and holding the line.
fn working_bytes(shape: &Shape, par: Option<u32>) -> u64 {
    let (system, ring, cells) = (SystemSize::of(shape), Ring::new(shape.states()), shape.area());
    let usable = candidates::most_generators(shape)
        .max(descent::most_generators(shape))
        .max(par.map_or(0, |par| low_par::most_generators(shape, par)));
    // The all-alike goal adds one generator to the quiet patterns.
    let generators = usable.min(system.unknowns as u64 + 1) as usize;
    let basis = Echelon::bytes(ring, generators, cells);
    let line = most_presses(shape, par) * size_of::<Move>() as u64;
    let beside_basis = system.bytes.max(Minimiser::bytes(ring, generators, cells)).max(line);
    (basis + beside_basis).max(2 * line)
}

/// What generator 2 holds for a proof that generator 1 does not make, or 0 if there can be none.
fn proving_bytes(shape: &Shape, goal: &Goal) -> u64 {
    let (system, ring, cells) = (SystemSize::of(shape), Ring::new(shape.states()), shape.area());
    let Some(admitted) = proved_par::most_solutions(shape).checked_ilog(shape.states().into())
    else {
        return 0;
    };
    let lift = u32::from(*goal == Goal::Uniform);
    let generators = match classic_nullity(shape) {
        Some(nullity) if nullity > admitted => return 0,
        Some(nullity) => nullity + lift,
        None => system.unknowns as u32 + lift,
    };
    let generators = generators.min(admitted) as usize;
    if candidates::is_provable(shape, Count::product(iter::repeat_n(shape.states(), generators))) {
        return 0;
    }
    let search =
        Minimiser::bytes(ring, generators, cells) + Minimiser::ample_room(shape, generators);
    let line = most_presses(shape, None) * size_of::<Move>() as u64;
    Echelon::bytes(ring, generators, cells) + system.bytes.max(search).max(line)
}

/// A bound on the length of the level's line.
fn most_presses(shape: &Shape, par: Option<u32>) -> u64 {
    let lights = u64::from(shape.light_count());
    // By Hoeffding's inequality, no seed is expected to press so much more than the average.
    let likely = (lights / 2 + 6 * lights.isqrt()).min(lights);
    let most_each = u64::from(shape.states() - 1);
    par.map_or(likely * most_each, |par| u64::from(par).min(lights * most_each))
}
