//! Colour sort. Name sections to run only those: `peer`, `free`, `pars`,
//! `quick`, `mechanics`, `matter`, `tall`, `fallback`, `shuffle`, `hints`, `scale`, `plot`.

#[path = "sort/bfs.rs"]
mod bfs;
#[path = "sort/mechanics.rs"]
mod mechanics;
#[path = "sort/plot.rs"]
mod plot;

use std::time::Duration;

use winnable::{
    Effort, Game, Generator, Hint, Level, Memory, Puzzle, Seed, Task,
    sort::{Board, Campaign, Method, Move, Rule, Solver, Spec},
};
use winnable_testkit::{CountingAllocator, best_time, peak_memory, timed, wants_section};

#[global_allocator]
static HEAP: CountingAllocator = CountingAllocator;

const RULES: [Rule; 3] = [Rule::Free, Rule::Ball, Rule::Water];

fn main() {
    let sections: [(_, fn()); 12] = [
        ("peer", peer),
        ("free", free),
        ("pars", pars),
        ("quick", quick),
        ("mechanics", mechanics::cost),
        ("matter", mechanics::matter),
        ("tall", tall),
        ("fallback", fallback),
        ("shuffle", shuffle),
        ("hints", hints),
        ("scale", scale),
        ("plot", plot::write),
    ];
    for (name, section) in sections.into_iter().filter(|(name, _)| wants_section(name)) {
        println!("== {name}");
        section();
    }
}

fn shuffled(spec: &Spec, count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(|seed| spec.deal_board(Seed::new(seed)).unwrap())
}

/// The minimum if it is proved, `Some(None)` if the board is proved lost.
fn proved(board: &Board) -> Option<Option<u32>> {
    let verdict = Solver::new().solve(board, Effort::DEFAULT);
    let shortest = verdict.solution().filter(|line| line.is_optimal());
    (shortest.is_some() || verdict.is_unsolvable()).then(|| shortest.map(|l| l.length().get()))
}

fn megabytes(bytes: usize) -> f64 {
    bytes as f64 / 1e6
}

/// Random 12-colour boards against breadth-first search.
fn peer() {
    const BOARDS: u32 = 100;
    for (rule, target) in [(Rule::Water, 50), (Rule::Ball, 10)] {
        let (mut ours, mut theirs) = (Duration::ZERO, Duration::ZERO);
        let (mut our_peak, mut their_peak) = (0, 0);
        for board in shuffled(&Spec::new().rule(rule).colours(12), BOARDS.into()) {
            let (answer, peak) = peak_memory(|| proved(&board));
            our_peak = peak.max(our_peak);
            let (truth, peak) = peak_memory(|| bfs::minimum(&board));
            their_peak = peak.max(their_peak);
            assert_eq!(answer, Some(truth), "{board}");
            ours += best_time(2, || proved(&board));
            theirs += best_time(2, || bfs::minimum(&board));
        }
        println!(
            "{rule}: {:.2?} a board against {:.2?}, {:.1} times faster (target {target}); peak \
             {:.2} MB (target 16) against {:.1} MB",
            ours / BOARDS,
            theirs / BOARDS,
            theirs.div_duration_f64(ours),
            megabytes(our_peak),
            megabytes(their_peak),
        );
    }
}

/// Proofs under the free rule at the default effort.
fn free() {
    for (colours, spare, count) in [(9, 2, 2000), (12, 2, 40), (6, 1, 40)] {
        let spec = Spec::new().colours(colours).spare_columns(spare);
        let runs: Vec<_> = shuffled(&spec, count).map(|board| timed(|| proved(&board))).collect();
        let times = runs.iter().map(|&(_, time)| time);
        println!(
            "{colours} colours, {spare} spare: {} of {count} proved, mean {:.2?}, slowest {:.2?}",
            runs.iter().filter(|(answer, _)| answer.is_some()).count(),
            times.clone().sum::<Duration>() / count as u32,
            times.max().unwrap(),
        );
    }
}

fn mean(levels: &[Level<Board>], figure: impl Fn(&Level<Board>) -> u32) -> f64 {
    f64::from(levels.iter().map(figure).sum::<u32>()) / levels.len() as f64
}

/// What each generator deals with 9 colours.
fn pars() {
    const DEALS: u32 = 300;
    for rule in RULES {
        let spec = Spec::new().rule(rule);
        for (name, spec) in [
            ("default", spec.clone()),
            ("backwards", spec.clone().method(Method::Backwards)),
            ("one spare column", spec.spare_columns(1)),
        ] {
            let deal = |seed: u32| spec.deal(Seed::new(seed.into())).unwrap();
            let (levels, time) = timed(|| (0..DEALS).map(deal).collect::<Vec<_>>());
            println!(
                "{rule}, {name}: par {:.1}, {:.0}% proved, greedy par rate {:.0}%, {:.2?} a deal",
                mean(&levels, |level| level.par().get()),
                mean(&levels, |level| 100 * u32::from(level.is_optimal())),
                mean(&levels, |level| level.difficulty().par_rate().get()),
                time / DEALS,
            );
        }
    }
}

/// Sizes past those at which par is proved, as the rule, colours, capacity and spare columns.
const UNPROVED: [(Rule, u32, u32, u32); 6] = [
    (Rule::Free, 13, 4, 2),
    (Rule::Free, 6, 5, 1),
    (Rule::Ball, 18, 4, 2),
    (Rule::Ball, 14, 6, 2),
    (Rule::Ball, 20, 4, 3),
    (Rule::Water, 18, 5, 2),
];

fn sized((rule, colours, capacity, spare): (Rule, u32, u32, u32)) -> (String, Spec) {
    let spec = Spec::new().rule(rule).colours(colours).capacity(capacity).spare_columns(spare);
    (format!("{rule} {colours}x{capacity}, {spare} spare"), spec)
}

/// The minimum, if it can be found soon, with far more than the default memory.
fn minimum(board: &Board) -> Option<u32> {
    const EFFORT: Effort = Effort::new(10_000_000);
    let verdict = Solver::new().memory(Memory::mebibytes(1024)).solve(board, EFFORT);
    verdict.solution().filter(|line| line.is_optimal()).map(|line| line.length().get())
}

/// How far lengths are over their minima.
fn excess(pairs: impl Iterator<Item = (u32, u32)>) -> String {
    let over = Vec::from_iter(
        pairs.map(|(found, least)| 100.0 * f64::from(found - least) / f64::from(least)),
    );
    if over.is_empty() {
        return "not measured, since no minimum was proved".into();
    }
    let (mean, worst) =
        (over.iter().sum::<f64>() / over.len() as f64, over.iter().copied().fold(0.0, f64::max));
    format!("{mean:.1}% over, at worst {worst:.1}% (target 3), on {}", over.len())
}

/// Unproved pars against the minimum, at sizes where the solver can still find it.
fn quick() {
    for (name, spec) in UNPROVED.map(sized) {
        for generator in [Generator::V1, Generator::V2] {
            let spec = spec.clone().generator(generator);
            let levels = (0..6).map(|seed| spec.deal(Seed::new(seed)).unwrap());
            let pairs =
                levels.filter_map(|level| Some((level.par().get(), minimum(level.board())?)));
            println!("{name}, {generator:?}: par is {}", excess(pairs));
        }
    }
}

/// The solver's line where its memory is too little for a proof.
fn fallback() {
    for (name, spec) in
        UNPROVED.map(sized).into_iter().filter(|(_, spec)| spec.get_rule() == Rule::Ball)
    {
        let pairs = shuffled(&spec, 6).filter_map(|board| {
            let line = Solver::new().memory(Memory::mebibytes(8)).solve(&board, Effort::DEFAULT);
            Some((line.into_solution()?.length().get(), minimum(&board)?))
        });
        println!("{name}, in 8 MiB: the line is {}", excess(pairs));
    }
}

/// Generator 2 at the sizes of hard modes.
fn tall() {
    const DEALS: u64 = 10;
    let sizes = [
        (Rule::Water, 12, 6, 2),
        (Rule::Water, 14, 8, 2),
        (Rule::Ball, 14, 5, 2),
        (Rule::Ball, 12, 8, 2),
    ];
    for (name, spec) in sizes.map(sized) {
        let spec = spec.generator(Generator::V2);
        let deals = || Vec::from_iter((0..DEALS).map(|seed| spec.deal(Seed::new(seed)).unwrap()));
        let ((levels, time), peak) = peak_memory(|| timed(deals));
        let is_true = |level: &&Level<Board>| {
            level.is_optimal() && proved(level.board()) == Some(Some(level.par().get()))
        };
        println!(
            "{name}: par {:.1}, the minimum on {} of {DEALS}; {:.2?} a deal, peak {:.1} MB",
            mean(&levels, |level| level.par().get()),
            levels.iter().filter(is_true).count(),
            time / DEALS as u32,
            megabytes(peak),
        );
    }
}

/// The shuffle aid, which is not sliced.
fn shuffle() {
    let sizes = [
        (Rule::Water, 12, 4, 2),
        (Rule::Ball, 12, 4, 2),
        (Rule::Water, 12, 4, 1),
        (Rule::Ball, 26, 128, 2),
    ];
    for (name, spec) in sizes.map(sized) {
        let once = |mut board: Board| timed(|| board.play(Move::Shuffle(Seed::new(1))).unwrap()).1;
        let times = Vec::from_iter(shuffled(&spec, 10).map(once));
        println!(
            "{name}: {:.2?}, slowest {:.2?}",
            times.iter().sum::<Duration>() / 10,
            times.iter().max().unwrap()
        );
    }
}

/// Hints on campaign levels 1 to 200, against solving each level.
fn hints() {
    const LEVELS: u32 = 200;
    for rule in RULES {
        let deal = |number| Campaign::new(rule).deal(Seed::new(1), number).unwrap();
        let levels: Vec<_> = (1..=LEVELS).map(deal).collect();
        let solves: Vec<_> = levels.iter().map(|l| best_time(3, || proved(l.board()))).collect();
        let (all, slowest) = (solves.iter().sum::<Duration>(), solves.iter().max().unwrap());
        println!("{rule}: solving takes {:.2?}, slowest {slowest:.2?}", all / LEVELS);
        for (name, along, astray) in [
            ("at the start", 0, 0),
            ("one slip", 0, 1),
            ("five slips", 0, 5),
            ("midway slips", 2, 3),
        ] {
            let times: Vec<_> = levels.iter().map(|l| hint_time(l, along, astray)).collect();
            println!(
                "  hint, {name}: {:.2?}, slowest {:.2?}; no slower than solving on {} of {LEVELS}",
                times.iter().sum::<Duration>() / LEVELS,
                times.iter().max().unwrap(),
                times.iter().zip(&solves).filter(|(hint, solve)| hint <= solve).count(),
            );
        }
    }
}

/// Times a hint after `along` quarters of the level's line and `astray` random moves.
fn hint_time(level: &Level<Board>, along: usize, astray: usize) -> Duration {
    let (mut game, mut rng) = (Game::new(level.clone()), Seed::new(level.par().get().into()).rng());
    let line = level.solution().moves();
    for &mv in &line[..line.len() * along / 4] {
        game.play(mv).unwrap();
    }
    for _ in 0..astray {
        let moves: Vec<_> = game.board().legal_moves().collect();
        if let Some(&mv) = rng.pick(&moves).filter(|_| !game.is_won()) {
            game.play(mv).unwrap();
        }
    }
    let once = |mut game: Game<Board>| timed(|| assert_ne!(game.hint(), Hint::Unknown)).1;
    (0..3).map(|_| once(game.clone())).min().unwrap()
}

/// The usual size, ten times as many pieces, and the limit.
fn scale() {
    for rule in RULES {
        for (colours, capacity) in [(9, 4), (26, 14), (26, 128)] {
            let spec = Spec::new().rule(rule).colours(colours).capacity(capacity);
            let ((level, dealing), deal_peak) = peak_memory(|| timed(|| spec.deal(Seed::new(1))));
            let level = level.unwrap();
            let mut search = Solver::new().search(level.board(), Effort::new(20_000_000));
            let (mut verdict, mut total, mut slowest) = (None, Duration::ZERO, Duration::ZERO);
            let ((), solve_peak) = peak_memory(|| {
                while verdict.is_none() {
                    let time;
                    (verdict, time) = timed(|| search.run(Effort::FRAME));
                    (total, slowest) = (total + time, slowest.max(time));
                }
            });
            let length = verdict.unwrap().solution().map(|line| line.length().get());
            println!(
                "{rule} {colours}x{capacity}: par {} dealt in {dealing:.2?} and {:.2} MB; line \
                 {length:?} in {total:.2?} and {:.2} MB, {} ns a unit, slowest slice {slowest:.2?}",
                level.par(),
                megabytes(deal_peak),
                megabytes(solve_peak),
                total.as_nanos() as u64 / search.spent().get(),
            );
        }
    }
}
