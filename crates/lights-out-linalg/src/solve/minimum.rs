//! The fewest presses among one solution plus all sums of some generators.
//!
//! This is decoding a linear code, which is hard in general. These exact methods share the work:
//!
//! - a plain walk through every sum;
//! - a transform that compares thousands at once, for [two](super::walsh) or
//!   [three](super::ternary) states;
//! - [windows](super::windows), which settle a short solution however many others there are;
//! - [parity classes](super::classes), which look at about the square root of the solutions, on
//!   most two-state boards.
//!
//! Windows go first, for a small share of what the next method would cost. Classes interrupt them,
//! and hand back if the board does not suit. No choice depends on the effort allowed.

use alloc::{boxed::Box, vec::Vec};
use core::task::Poll;

use winnable_core::support::Meter;

use super::{
    classes::{Classes, Progress},
    coset::Coset,
    ternary::Ternary,
    walsh::Walsh,
    windows::Windows,
};
use crate::{
    algebra::{Count, Echelon, Odometer},
    board::Shape,
    ring::Ring,
};

const TURNS_PER_STEP: u64 = 8;
/// Below this effort for comparing everything, windows are not worth setting up.
const CHEAP: u64 = 1 << 11;
/// Above this, comparing everything is out of reach, and windows keep the whole search.
const HOPELESS: u64 = 1 << 36;
/// Windows get a sixteenth of the effort of comparing everything up to this, and never less than
/// a sixty-fourth.
const AMPLE_FOR_WINDOWS: u64 = 1 << 22;
/// Windows go before classes for the least effort that classes could take, divided by this.
const SHARE_BEFORE_CLASSES: u64 = 8;

/// What the faster methods need: memory beyond [`Minimiser::bytes`], and the width of the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub(super) bytes: u64,
    pub(super) width: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Minimiser {
    coset: Coset,
    /// No solution has fewer presses.
    floor: u32,
    transform_is_cheaper: bool,
    method: Method,
    /// With the effort that `method` gets before they start.
    classes: Option<(Box<Classes>, u64)>,
}

#[derive(Clone, Debug)]
enum Method {
    /// With the effort left to them.
    Windows(Windows, u64),
    Walk(Odometer),
    Walsh(Walsh),
    Ternary(Ternary),
}

impl Minimiser {
    /// The most bytes held for this many generators, their basis included.
    pub(crate) fn bytes(ring: Ring, generators: usize, cells: usize) -> u64 {
        let vectors = 3 * 8 * ring.words(cells) as u64 + 16 * generators as u64;
        let transform = if ring.modulus() == 2 { Walsh::bytes(cells) } else { 0 };
        Echelon::bytes(ring, generators, cells) + vectors + 2 * cells as u64 + transform
    }

    /// `basis` holds generators with these `orders`, fit for an [`Odometer`]. The search keeps
    /// within [`bytes`](Self::bytes).
    pub(crate) fn new(basis: Echelon, orders: &[u8], solution: &[u8], floor: u32) -> Self {
        Self::with_room(basis, orders, solution, floor, Room { bytes: 0, width: 1 })
    }

    /// The room in which the fastest method for this shape never runs short, on any board.
    pub(crate) fn ample_room(shape: &Shape, generators: usize) -> u64 {
        match shape.states() {
            2 => Classes::ample_room(shape, generators),
            3 => Ternary::bytes(shape.area()),
            _ => 0,
        }
    }

    /// As [`new`](Self::new), with [`ample_room`](Self::ample_room) too.
    pub(crate) fn with_ample_room(
        basis: Echelon,
        orders: &[u8],
        solution: &[u8],
        shape: &Shape,
    ) -> Self {
        let bytes = Self::ample_room(shape, orders.len());
        let room = Room { bytes, width: shape.size().width() as usize };
        Self::with_room(basis, orders, solution, 0, room)
    }

    /// As [`new`](Self::new), with the methods that fit in `room` too.
    pub(super) fn with_room(
        basis: Echelon,
        orders: &[u8],
        solution: &[u8],
        floor: u32,
        room: Room,
    ) -> Self {
        let (ring, cells) = (basis.ring(), solution.len());
        let current = ring.pack(solution);
        let best_total = ring.total(&current);
        let coset = Coset { basis, cells, best: current.clone(), current, best_total };
        let span = Count::product(orders.iter().copied());
        let count = span.saturated();
        let walk = (count / TURNS_PER_STEP).saturating_mul(coset.walk_step_cost());
        let transform = match ring.modulus() {
            2 => Walsh::cost(count, cells),
            3 if Ternary::bytes(cells) <= room.bytes => Ternary::cost(count, cells),
            _ => u64::MAX,
        };
        let transform_is_cheaper = transform < walk;
        let method = match walk.min(transform) {
            ..CHEAP => exhaustive(&coset, orders.to_vec(), transform_is_cheaper),
            HOPELESS.. => Method::Windows(Windows::new(cells, span), u64::MAX),
            cost => Method::Windows(
                Windows::new(cells, span),
                AMPLE_FOR_WINDOWS.clamp(cost / 64, cost / 16),
            ),
        };
        let classes = Classes::new(&coset, room, walk.min(transform))
            .map(|classes| (Box::new(classes), Classes::least_cost(&coset) / SHARE_BEFORE_CLASSES));
        Self { coset, floor, transform_is_cheaper, method, classes }
    }

    /// Keeps to windows, for a caller who knows that they will settle it soon.
    pub(crate) fn by_windows(self, span: Count) -> Self {
        Self { method: Method::Windows(Windows::new(self.coset.cells, span), u64::MAX), ..self }
    }

    /// Works while the meter runs, until the best is proved.
    pub(crate) fn poll(&mut self, meter: &mut Meter) -> Poll<()> {
        let coset = &mut self.coset;
        while meter.running() {
            if coset.best_total <= self.floor {
                return Poll::Ready(());
            }
            if let Some((classes, 0)) = &mut self.classes {
                match classes.step(coset, meter) {
                    Progress::Working => {}
                    Progress::Proved => return Poll::Ready(()),
                    Progress::Unsuited => self.classes = None,
                }
                continue;
            }
            match &mut self.method {
                Method::Windows(windows, 0) if windows.is_settled() => {
                    // A walk does not look at the solution that it starts from.
                    coset.consider_current();
                    let orders = coset.basis.orders().collect();
                    self.method = exhaustive(coset, orders, self.transform_is_cheaper);
                    meter.charge(8 + coset.cells as u64 / 8);
                }
                Method::Windows(windows, left) => {
                    let cost = windows.step(coset);
                    meter.charge(cost);
                    *left = left.saturating_sub(cost);
                    if let Some((_, wait)) = &mut self.classes {
                        *wait = wait.saturating_sub(cost);
                    }
                    self.floor = self.floor.max(windows.bound().min(coset.best_total));
                }
                Method::Walk(odometer) => {
                    meter.charge(coset.walk_step_cost());
                    for _ in 0..TURNS_PER_STEP {
                        let Some(row) = odometer.turn() else { return Poll::Ready(()) };
                        coset.add(row, 1);
                        coset.consider_current();
                    }
                }
                Method::Walsh(walsh) => {
                    meter.charge(Walsh::block_cost(coset.cells));
                    if !walsh.step(coset) {
                        return Poll::Ready(());
                    }
                }
                Method::Ternary(ternary) => {
                    meter.charge(Ternary::block_cost(coset.cells));
                    if !ternary.step(coset) {
                        return Poll::Ready(());
                    }
                }
            }
        }
        Poll::Pending
    }

    /// How often the best solution so far presses each cell.
    pub(crate) fn into_best(self) -> Vec<u8> {
        self.coset.basis.ring().unpack(&self.coset.best, self.coset.cells)
    }
}

fn exhaustive(coset: &Coset, orders: Vec<u8>, transform: bool) -> Method {
    match (transform, coset.basis.ring().modulus()) {
        (true, 2) => Method::Walsh(Walsh::new(coset)),
        (true, 3) => Method::Ternary(Ternary::new(coset)),
        _ => Method::Walk(Odometer::new(orders)),
    }
}

#[cfg(test)]
mod tests {
    use alloc::{collections::BTreeSet, vec};

    use winnable_core::Seed;

    use super::*;
    use crate::algebra::Sweep;

    /// Every sum of `start` and the generators, by closure.
    fn closure(modulus: u8, start: &[u8], generators: &[Vec<u8>]) -> BTreeSet<Vec<u8>> {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start.to_vec()]);
        while let Some(vector) = open.pop() {
            let add = |g: &Vec<u8>| vector.iter().zip(g).map(|(a, b)| (a + b) % modulus).collect();
            if seen.insert(vector.clone()) {
                open.extend(generators.iter().map(add));
            }
        }
        seen
    }

    /// A solver picks one method by cost, so small boards alone would not try them all.
    #[test]
    fn each_method_alone_finds_the_minimum() {
        let mut rng = Seed::new(1).rng();
        for case in 0..900 {
            let (modulus, cells) =
                (2 + (case % 9) as u8, 1 + rng.index(if case % 4 == 0 { 90 } else { 12 }));
            let (ring, rows) =
                (Ring::new(modulus), 1 + rng.index(16 / usize::from(modulus)).min(8));
            let mut draw = || -> Vec<u8> {
                let scale = 1 + rng.below(3) as u8;
                (0..cells).map(|_| rng.below(modulus.into()) as u8 * scale % modulus).collect()
            };
            let (start, generators) = (draw(), (0..rows).map(|_| draw()).collect::<Vec<_>>());
            let all = closure(modulus, &start, &generators);
            let mut basis = Echelon::new(ring, rows, cells);
            generators.iter().for_each(|generator| basis.push(generator));
            (0..cells).for_each(|cell| _ = basis.clear_column(cell, Sweep::Forward));
            let orders: Vec<u8> = basis.orders().collect();
            let span = Count::product(orders.iter().copied());
            assert!(span == all.len() as u64 && basis.settle(span));
            basis.restart();
            let fresh = Minimiser::new(basis, &orders, &start, 0);
            let mut methods = vec![Method::Walk(Odometer::new(orders))];
            if all.len() > 1 {
                methods.push(Method::Windows(Windows::new(cells, span), u64::MAX));
                methods.push(Method::Windows(Windows::new(cells, span), case % 40));
            }
            methods.extend((modulus <= 3).then(|| exhaustive(&fresh.coset, Vec::new(), true)));
            let total = |vector: &Vec<u8>| vector.iter().copied().map(u32::from).sum::<u32>();
            for method in methods {
                let mut minimiser = Minimiser { method, ..fresh.clone() };
                assert!(minimiser.poll(&mut Meter::unlimited()).is_ready());
                let best = minimiser.into_best();
                assert!(all.contains(&best), "case {case}");
                assert_eq!(Some(total(&best)), all.iter().map(total).min(), "case {case}");
            }
        }
    }

    #[test]
    fn the_transforms_hold_sums_at_and_past_16_bits() {
        let mut rng = Seed::new(1).rng();
        for (modulus, rows, cells) in
            [(2, 15, 32_767), (2, 15, 32_768), (3, 10, 32_767), (3, 10, 32_768)]
        {
            let ring = Ring::new(modulus);
            let (mut basis, mut start) = (Echelon::new(ring, rows, cells), vec![0; cells]);
            for _ in 0..rows {
                let generator: Vec<u8> =
                    (0..cells).map(|_| rng.below(modulus.into()) as u8).collect();
                basis.push(&generator);
                ring.add_digits(&mut start, &generator);
            }
            let mut minimiser = Minimiser::new(basis, &vec![modulus; rows], &start, 0);
            minimiser.method = exhaustive(&minimiser.coset, Vec::new(), true);
            assert!(minimiser.poll(&mut Meter::unlimited()).is_ready());
            assert_eq!(minimiser.into_best(), vec![0; cells]);
        }
    }
}
