//! Memory caps and estimates. The count is for the whole process, so this binary has one test.

use std::fmt::{self, Write};

use lights_out_linalg::{
    Goal, Move, Press, PressMatrix, Shape, Size, Solver, Spec, Surface, Tables, Verdict,
};
use proptest::{prelude::*, test_runner::TestRunner};
use winnable_core::{Effort, Generator, Limit, Memory, Seed, Task};
use winnable_testkit::{CountingAllocator, config_heavy, peak_memory};

#[global_allocator]
static HEAP: CountingAllocator = CountingAllocator;

#[test]
fn memory_stays_within_its_bounds() {
    the_cap_holds();
    the_cap_holds_where_memory_buys_a_proof();
    printing_allocates_nothing();
    deals_stay_within_their_estimates();
}

fn the_cap_holds() {
    let square = |side| Shape::new(Size::square(side));
    let by_column = PressMatrix::from_fn(Size::square(9), |a, b| u8::from(a.x() >= b.x()) * 2);
    let shapes = [
        square(5),
        square(79),
        square(53).with_states(3),
        square(39).with_states(8),
        Shape::new(Size::new(59, 29)).with_states(6),
        square(30).with_states(4).with_surface(Surface::Torus),
        square(31).with_press(Press::RowAndColumn),
        square(40).with_states(9).with_press(Press::Knight),
        square(40).with_holes(Size::square(40).cells().step_by(3)),
        square(9).with_states(4).with_press(Press::Matrix(by_column.unwrap())),
    ];
    for shape in shapes {
        let solvable = Spec::from(shape.clone()).deal(Seed::new(1)).unwrap().board().clone();
        let boards = [Goal::Zero, Goal::All(1), Goal::Uniform]
            .map(|goal| solvable.clone().with_goal(goal).unwrap());
        let solvers = [Solver::new(), Solver::new().tables(Tables::new(&shape).unwrap())];
        for (board, solver) in boards.iter().flat_map(|b| solvers.iter().map(move |s| (b, s))) {
            for cap in (10..=22)
                .step_by(if cfg!(debug_assertions) { 3 } else { 1 })
                .map(|power| 1u64 << power)
            {
                let solver = solver.clone().memory(Memory::new(cap));
                let (verdict, peak) = peak_memory(|| solver.solve(board, Effort::new(25_000)));
                let line = verdict.solution().map_or(0, |line| line.moves().len() + 9);
                let held = peak.saturating_sub(line * size_of::<Move>());
                assert!(held as u64 <= cap, "{held} bytes under a cap of {cap} on {board}");
                assert!(cap < 3_000_000 || verdict != Verdict::Unknown(Limit::Memory));
            }
        }
    }
}

/// The caps lie on both sides of what the classes, and the transform modulo 3, need.
fn the_cap_holds_where_memory_buys_a_proof() {
    for (side, states) in [(39, 2), (26, 3)] {
        let level = Spec::new(Size::square(side)).states(states).deal(Seed::new(1)).unwrap();
        let proves = |cap: u64| {
            let solver = Solver::new().memory(Memory::new(cap));
            let (verdict, peak) = peak_memory(|| solver.solve(level.board(), Effort::new(80_000)));
            let line = verdict.solution().unwrap();
            let held = peak.saturating_sub(size_of_val(line.moves()));
            assert!(held as u64 <= cap, "{held} bytes under a cap of {cap} on side {side}");
            line.is_optimal()
        };
        let proofs = [140, 160, 180, 200, 300, 340, 620, 660, 700, 1000]
            .map(|kibibytes| proves(kibibytes << 10));
        assert!(matches!(proofs, [false, .., true]), "{proofs:?} on side {side}");
    }
}

/// Counts what is written to it, and keeps none of it.
struct Sink(usize);

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.len();
        Ok(())
    }
}

fn printing_allocates_nothing() {
    let level =
        Spec::new(Size::square(60)).states(10).press(Press::Hexagonal).deal(Seed::new(1)).unwrap();
    let (board, mut sink) = (level.board(), Sink(0));
    let ((), peak) = peak_memory(|| {
        write!(sink, "{board}{board:#}").unwrap();
        level.solution().moves().iter().for_each(|mv| write!(sink, "{mv}").unwrap());
    });
    assert!(peak == 0 && sink.0 > 3 * board.size().area() as usize, "{peak} bytes");
}

/// Deals as a server does, whose last slice returns a copy of the level.
fn check_estimate(spec: &Spec) {
    let (needed, spent_asking) = peak_memory(|| spec.memory_needed().get());
    let (_, peak) = peak_memory(|| spec.dealer(Seed::new(1)).run(Effort::UNLIMITED));
    let peak = peak as u64;
    assert_eq!(spent_asking, 0);
    assert!(peak <= needed, "{peak} bytes, not {needed}, for {spec:?}");
    // It allows for the most quiet patterns that a shape could have, which counts for most on small
    // deals.
    let loosest = (100 * peak + (64 << 10)).min(4 * peak + (64 << 20));
    assert!(needed <= loosest, "{peak} bytes, far from {needed}, for {spec:?}");
}

fn deals_stay_within_their_estimates() {
    let spec = |width, height| Spec::new(Size::new(width, height));
    let by_column = PressMatrix::from_fn(Size::square(9), |a, b| u8::from(a.x() >= b.x()) * 2);
    let mut specs = vec![
        spec(0, 0),
        spec(u32::MAX, u32::MAX).states(10),
        spec(5, 5).states(0),
        spec(5, 5).par(u32::MAX),
        spec(39, 39),
        spec(39, 39).par(40),
        spec(39, 39).generator(Generator::V2),
        spec(47, 31).goal(Goal::Uniform).generator(Generator::V2),
        spec(40, 40).generator(Generator::V2),
        spec(16, 16).states(3).generator(Generator::V2),
        spec(1, 5000).states(10),
        spec(9, 9).states(4).press(Press::Matrix(by_column.unwrap())),
    ];
    let sizes = [(20, 14), (3, 90), (64, 64), (150, 101)].map(|(w, h)| Size::new(w, h));
    for size in sizes.into_iter().take(if cfg!(debug_assertions) { 1 } else { 4 }) {
        let presses =
            [Press::Cross, Press::Diagonal, Press::Knight, Press::Hexagonal, Press::RowAndColumn];
        for (press, states) in presses.into_iter().flat_map(|p| [2, 8].map(|s| (p.clone(), s))) {
            let plane = Spec::new(size).press(press).states(states);
            let holed = plane.clone().holes(size.cells().step_by(23)).goal(Goal::Uniform);
            specs.extend([plane.clone().surface(Surface::Torus).par(3), holed, plane]);
        }
    }
    if !cfg!(debug_assertions) {
        specs.extend([spec(256, 256).par(2), spec(500, 500).states(10), spec(1023, 1023)]);
        let proved = [spec(65, 65).goal(Goal::Uniform), spec(39, 39).states(3), spec(79, 79)];
        specs.extend(proved.map(|spec| spec.generator(Generator::V2)));
    }
    specs.iter().for_each(check_estimate);
    let checked = TestRunner::new(config_heavy(100, 10_000)).run(&any::<Spec>(), |spec| {
        check_estimate(&spec);
        Ok(())
    });
    checked.unwrap();
}
