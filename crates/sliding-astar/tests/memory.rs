//! Memory caps and estimates, under a counting allocator. The count is global, so this binary has
//! one test.

use std::fmt::{self, Write};

use proptest::{prelude::*, test_runner::TestRunner};
use sliding_astar::{Board, Goal, Method, Size, Solver, Spec, TableSize, Tables};
use winnable_core::{Effort, Generator, Memory, Seed, Task};
use winnable_testkit::{CountingAllocator, config_heavy, peak_memory};

#[global_allocator]
static HEAP: CountingAllocator = CountingAllocator;

fn shuffled(side: u32, goal: Goal) -> Board {
    Spec::new(Size::square(side)).goal(goal).deal_board(Seed::new(3)).unwrap()
}

#[test]
fn memory_stays_within_its_bounds() {
    caps_hold();
    printing_allocates_nothing();
    deals_stay_within_their_estimates();
}

fn caps_hold() {
    let methods =
        [Method::Auto, Method::Quick, Method::AStar, Method::IdaStar, Method::PatternDatabases];
    let sides: &[u32] = if cfg!(debug_assertions) { &[3, 4, 12] } else { &[3, 4, 5, 12, 40] };
    for &side in sides {
        let board = shuffled(side, Goal::BlankLast);
        for (method, cap) in
            methods.into_iter().flat_map(|m| [8, 60, 300, 2000].map(|cap| (m, cap)))
        {
            let solver = Solver::new().method(method).memory(Memory::kibibytes(cap));
            let effort = Effort::new(if cap == 2000 { 2_000_000 } else { 400_000 });
            let (_, peak) = peak_memory(|| solver.solve(&board, effort));
            assert!(peak as u64 <= cap * 1024, "{method:?} on side {side}: {peak} of {cap} KiB");
        }
    }

    let sizes = [TableSize::Small, TableSize::Medium, TableSize::Large];
    for size in sizes.into_iter().take(if cfg!(debug_assertions) { 2 } else { 3 }) {
        for shape in [Size::square(4), Size::new(8, 2)] {
            let board = Board::solved(shape, &Goal::BlankLast).unwrap();
            let (_, peak) = peak_memory(|| Tables::new(&board, size));
            assert!(size.peak_memory() >= peak as u64, "{size:?} on {shape}: {peak}");
        }
    }

    let boards = [Goal::BlankLast, Goal::Spiral].map(|goal| shuffled(4, goal));
    let (_, peak) = peak_memory(|| {
        let mut solver = Solver::new().memory(Memory::mebibytes(6));
        boards.each_ref().map(|board| solver.solve_keeping_tables(board, Effort::new(15_000_000)))
    });
    assert!(peak <= 6 << 20, "kept tables: {peak}");

    // The tables that a solver builds for itself, and the widest beams, just fit in this.
    let hardest: Board = "0 12 9 13/15 11 10 14/3 7 6 2/4 8 5 1".parse().unwrap();
    let (solver, cap) = (Solver::new().memory(Memory::mebibytes(15)), 15 << 20);
    let (_, peak) = peak_memory(|| solver.solve(&hardest, Effort::new(18_000_000)));
    assert!((12 << 20..=cap).contains(&peak), "a solver's own tables: {peak}");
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
    let level = Spec::new(Size::new(3, 40)).goal(Goal::Spiral).deal(Seed::new(1)).unwrap();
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
    // It allows for the unluckiest seed, which counts for most on small deals.
    let loosest = (32 * peak + (64 << 10)).min(4 * peak + (12 << 20));
    assert!(needed <= loosest, "{peak} bytes, far from {needed}, for {spec:?}");
}

fn deals_stay_within_their_estimates() {
    let spec = |width, height| Spec::new(Size::new(width, height));
    let mut specs = vec![
        spec(0, 0),
        spec(u32::MAX, u32::MAX).par(5),
        spec(4, 4).goal(Goal::Custom(vec![1; 99])),
        spec(4, 4).par(u32::MAX),
        spec(3, 3).par(u32::MAX),
        spec(4, 3).par(53),
        spec(4, 4).par(50),
        spec(4, 4).generator(Generator::V2),
        spec(4, 3).generator(Generator::V2),
        spec(5, 3).generator(Generator::V2),
        spec(2, 60),
        spec(200, 200).par(60),
    ];
    if !cfg!(debug_assertions) {
        specs.extend((5..=60).step_by(5).map(|par| spec(5, 2).par(par)));
        specs.extend((1..=31).map(|par| spec(3, 3).goal(Goal::Spiral).par(par)));
        specs.extend([spec(16, 16), spec(40, 40), spec(100, 100), spec(2, 600), spec(300, 5)]);
        let wide = [spec(5, 5), spec(8, 8), spec(10, 10), spec(2, 10)];
        specs.extend(wide.map(|spec| spec.generator(Generator::V2)));
        specs.extend([spec(2, 500).par(60), spec(8, 2).par(60)]);
    }
    specs.iter().for_each(check_estimate);
    let checked = TestRunner::new(config_heavy(30, 2000)).run(&any::<Spec>(), |spec| {
        check_estimate(&spec);
        Ok(())
    });
    checked.unwrap();
}
