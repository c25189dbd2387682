//! Mahjong: what a deal and a solve cost, and how good the deals are.
//!
//! Sections: `deal`, `solve`, `scale`, `shuffle`, `variety`, `dial`, `scarcity`, `doctor`.

use std::{collections::HashSet, hint::black_box, time::Duration};

use winnable::{
    Effort, Guarantee, Puzzle, Seed, Task,
    mahjong::{
        self, Board, Change, Doctor, Layout, Move, Pair, Place, Solver, Spec, TileSet, Verdict,
    },
};
use winnable_testkit::{CountingAllocator, best_time, peak_memory, timed, wants_section};

#[global_allocator]
static HEAP: CountingAllocator = CountingAllocator;

fn main() {
    let sections: [(&str, fn()); 8] = [
        ("deal", deal),
        ("solve", solve),
        ("scale", scale),
        ("shuffle", shuffle),
        ("variety", variety),
        ("dial", dial),
        ("scarcity", scarcity),
        ("doctor", doctor),
    ];
    for (name, section) in sections.into_iter().filter(|(name, _)| wants_section(name)) {
        println!("== {name}");
        section();
    }
}

fn seeds(count: u32) -> impl Iterator<Item = Seed> {
    (0..count.into()).map(Seed::new)
}

/// The mean time of `work` over `count` seeds, in the best of five runs.
fn mean_time<T>(count: u32, mut work: impl FnMut(Seed) -> T) -> Duration {
    best_time(5, || seeds(count).for_each(|seed| drop(black_box(work(seed))))) / count
}

/// `count` Turtles, one below another, with four tiles to a face.
fn turtles(count: u16) -> Spec {
    let turtle = Layout::turtle();
    let copy = |n| turtle.places().iter().map(move |p| Place::new(p.x(), p.y() + 16 * n, p.z()));
    Spec::new(Layout::new((0..count).flat_map(copy)).unwrap()).tiles(TileSet::pictures(36 * count))
}

/// Where a player who takes any free pair ends.
fn play_out(mut board: Board, seed: Seed) -> Board {
    let mut rng = seed.child(1).rng();
    while let Some(mv) = board.simple_move(&mut rng) {
        board.play(mv).unwrap();
    }
    board
}

fn deal() {
    let (mut items, mut rng): (Vec<u32>, _) = ((0..144).collect(), Seed::new(0).rng());
    // Short turns, taken alternately, give both sides of a ratio the same quiet moments.
    let mut report = |what: &str, work: &dyn Fn(Seed)| {
        let (mut time, mut shuffle) = (Duration::MAX, Duration::MAX);
        for _ in 0..10 {
            time = time.min(mean_time(1000, work));
            shuffle = shuffle.min(mean_time(20_000, |_| rng.shuffle(black_box(&mut items))));
        }
        let ratio = time.div_duration_f64(shuffle);
        println!("{what}: {time:.2?}, {ratio:.1} plain shuffles of 144 items at {shuffle:.0?}");
    };
    let (spec, turtle) = (Spec::default(), Layout::turtle());
    let winnable = spec.clone().guarantee(Guarantee::Winnable);
    let run = |spec: &Spec, seed| drop(black_box(spec.deal(seed)));
    report("any order, with its replay", &|seed| run(&spec, seed));
    report("the same from a new spec", &|seed| run(&Spec::new(turtle.clone()), seed));
    report("winnable", &|seed| run(&winnable, seed));
    report("random", &|seed| drop(black_box(spec.deal_board(seed))));
}

fn solve() {
    const BOARDS: u32 = 20_000;
    let spec = Spec::default();
    let (mut times, mut lost, mut unknown, mut memory) = (Vec::new(), 0, 0, 0);
    let (mut effort, mut most_effort) = (0, 0);
    for board in seeds(BOARDS).map(|seed| spec.deal_board(seed).unwrap()) {
        let (((verdict, spent), time), peak) = peak_memory(|| {
            timed(|| {
                let mut search = Solver::new().search(&board, Effort::DEFAULT);
                (search.run(Effort::UNLIMITED).unwrap(), search.spent().get())
            })
        });
        times.push(time);
        lost += u32::from(verdict.is_unsolvable());
        unknown += u32::from(matches!(verdict, Verdict::Unknown(_)));
        (memory, effort, most_effort) = (memory.max(peak), effort + spent, most_effort.max(spent));
    }
    times.sort();
    let total: Duration = times.iter().sum();
    let (mean, share) = (total / BOARDS, f64::from(100 * lost) / f64::from(BOARDS));
    let [median, slow, worst] = [50, 99, 100].map(|part| times[(times.len() - 1) * part / 100]);
    println!("{BOARDS} random Turtles: {lost} impossible ({share:.2}%), {unknown} unknown");
    println!("mean {mean:.2?}, median {median:.2?}, 99th percentile {slow:.2?}, worst {worst:.2?}");
    println!("most memory {memory} bytes, most effort {most_effort}");
    println!("{:.1} ns a unit of effort", total.as_nanos() as f64 / effort as f64);
    let safe = spec.deal(Seed::new(0)).unwrap();
    let hint = mean_time(1000, |_| Solver::new().solve(safe.board(), Effort::DEFAULT));
    println!("an any-order Turtle: {hint:.2?}");
}

fn scale() {
    let slab = (0..1440).map(|i| Place::new(i % 24 * 2, i / 24 % 12 * 2, i / 288));
    let slab = Spec::new(Layout::new(slab).unwrap()).tiles(TileSet::pictures(360));
    let specs = [1, 2, 5, 10].map(|count| (format!("{count} Turtles"), turtles(count)));
    for (name, spec) in specs.into_iter().chain([("24 x 12 x 5 block".into(), slab)]) {
        let tiles = spec.layout().tile_count() as u32;
        let time = mean_time(200_000 / tiles, |seed| spec.deal(seed).unwrap());
        let (_, memory) = peak_memory(|| spec.deal(Seed::new(0)));
        println!(
            "{name}, {tiles} tiles: deal {time:.2?} ({:?} a tile), {memory} bytes",
            time / tiles
        );

        let (mut total, mut memory, mut unknown) = (Duration::ZERO, 0, 0);
        for board in seeds(20).map(|seed| spec.deal_board(seed).unwrap()) {
            let solve = || Solver::new().solve(&board, Effort::new(5_000_000));
            let ((verdict, time), peak) = peak_memory(|| timed(solve));
            (total, memory) = (total + time, memory.max(peak));
            unknown += u32::from(matches!(verdict, Verdict::Unknown(_)));
        }
        println!("  solve at random {:.2?}, {memory} bytes, {unknown} of 20 unknown", total / 20);
    }
}

fn shuffle() {
    let spec = Spec::default();
    let (mut by_moves, mut times) = (Vec::new(), Vec::new());
    for seed in seeds(5000) {
        let mut board = play_out(spec.deal_board(seed).unwrap(), seed);
        if let (Ok(Change::Shuffled(shuffle)), time) = timed(|| board.play(Move::Shuffle(seed))) {
            let moved = shuffle.moved().count();
            by_moves.resize(by_moves.len().max(moved + 1), 0);
            by_moves[moved] += 1;
            times.push(time);
            assert!(play_out(board, seed).is_solved());
        }
    }
    times.sort();
    println!("{} stuck Turtles, by tiles moved from 0 up: {by_moves:?}", times.len());
    println!("median {:.2?}, worst {:.2?}", times[times.len() / 2], times[times.len() - 1]);
}

fn variety() {
    let spec = Spec::default();
    let winnable = spec.clone().guarantee(Guarantee::Winnable);
    describe("any order", |seed| spec.deal(seed).unwrap().board().clone());
    let scarce = spec.clone().scarcity(100);
    describe("scarcity 100", |seed| scarce.deal(seed).unwrap().board().clone());
    describe("winnable", |seed| winnable.deal(seed).unwrap().board().clone());
    describe("random", |seed| spec.deal_board(seed).unwrap());
}

/// Reports which places of the Turtle hold matching tiles, over many deals.
fn describe(name: &str, deal: impl Fn(Seed) -> Board) {
    const DEALS: u32 = 10_000;
    let places = Layout::turtle().places().to_vec();
    let pairs: Vec<(usize, usize)> = (0..144).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    let (mut matches, mut patterns, mut opening) = (vec![0; pairs.len()], HashSet::new(), 0);
    for board in seeds(DEALS).map(deal) {
        let faces: Vec<u32> = board.tiles().map(|tile| tile.face().number()).collect();
        let pattern: Vec<usize> =
            (0..pairs.len()).filter(|&i| faces[pairs[i].0] == faces[pairs[i].1]).collect();
        pattern.iter().for_each(|&i| matches[i] += 1);
        patterns.insert(pattern);
        opening += board.free_pairs().count();
    }
    let share = |count: usize, of: usize| 100.0 * count as f64 / of as f64 / f64::from(DEALS);
    let touching = pairs.iter().zip(&matches).filter(|&(&(a, b), _)| {
        let (a, b) = (places[a], places[b]);
        let (dx, dy) = (a.x().abs_diff(b.x()), a.y().abs_diff(b.y()));
        a.z() == b.z() && dx.max(dy) == 2 && dx.min(dy) < 2
    });
    let touching: Vec<usize> = touching.map(|(_, &count)| count).collect();
    println!(
        "{name}: {} patterns in {DEALS} deals; {:.2}% of neighbours match; {:.1}% of pairs of \
         places ever match, the likeliest in {:.1}% of deals; {:.1} pairs free at the start",
        patterns.len(),
        share(touching.iter().sum(), touching.len()),
        100.0 * matches.iter().filter(|&&count| count > 0).count() as f64 / pairs.len() as f64,
        share(matches.iter().copied().max().unwrap(), 1),
        opening as f64 / f64::from(DEALS),
    );
}

fn dial() {
    const GAMES: u32 = 1000;
    const SETTINGS: [u32; 7] = [0, 15, 30, 50, 65, 80, 100];
    println!("careless wins in {GAMES} games at difficulty {SETTINGS:?}");
    for layout in Layout::built_in() {
        let wins = SETTINGS.map(|difficulty| {
            let spec =
                Spec::new(layout.clone()).guarantee(Guarantee::Winnable).difficulty(difficulty);
            let end = |seed| play_out(spec.deal(seed).unwrap().board().clone(), seed);
            seeds(GAMES).filter(|&seed| end(seed).is_solved()).count()
        });
        println!("{}, {} tiles: {wins:?}", layout.name(), layout.tile_count());
    }
}

/// Over `count` boards, the mean number of free pairs at the start and over a careless game, and
/// the share of the free tiles that start with a free partner.
fn offers(count: u32, deal: impl Fn(Seed) -> Board) -> String {
    let (mut opening, mut offered, mut turns, mut free, mut partnered) = (0, 0, 0, 0, 0);
    for seed in seeds(count) {
        let (mut board, mut rng) = (deal(seed), seed.child(1).rng());
        opening += board.free_pairs().count();
        free += board.tiles().filter(|tile| board.is_free(tile.id())).count();
        partnered += board.free_pairs().flat_map(Pair::tiles).collect::<HashSet<_>>().len();
        while let Some(mv) = board.simple_move(&mut rng) {
            (offered, turns) = (offered + board.free_pairs().count(), turns + 1);
            board.play(mv).unwrap();
        }
    }
    format!(
        "{:.1} pairs at the start, {:.1} over a game, {:.0}% partnered",
        opening as f64 / f64::from(count),
        offered as f64 / f64::from(turns),
        100.0 * partnered as f64 / free as f64
    )
}

fn scarcity() {
    let dealt = |spec: &Spec, seed| spec.deal(seed).unwrap().board().clone();
    let report = |name: &str, spec: Spec, count| {
        let time = mean_time(count / 10, |seed| spec.deal(seed));
        println!("{name}: {}; {time:.1?}", offers(count, |seed| dealt(&spec, seed)));
    };
    println!("random: {}", offers(2000, |seed| Spec::default().deal_board(seed).unwrap()));
    for scarcity in [0, 10, 25, 50, 75, 100] {
        report(&format!("scarcity {scarcity}"), Spec::default().scarcity(scarcity), 2000);
    }
    let scarce = Spec::default().scarcity(100);
    let times = seeds(5000).map(|seed| best_time(3, || drop(black_box(scarce.deal(seed)))));
    println!("the slowest of 5000 seeds: {:.1?}", times.max().unwrap());
    for layout in Layout::built_in().skip(1) {
        for scarcity in [0, 100] {
            let name = format!("{} at {scarcity}", layout.name());
            report(&name, Spec::new(layout.clone()).scarcity(scarcity), 300);
        }
    }
    report("10 Turtles at 100", turtles(10).scarcity(100), 20);

    let after_20_moves = |aid: &dyn Fn(Seed) -> Option<Move>| {
        offers(1000, |seed| {
            let (mut board, mut rng) = (dealt(&scarce, seed), seed.rng());
            for _ in 0..20 {
                board.play(board.simple_move(&mut rng).unwrap()).unwrap();
            }
            aid(seed).into_iter().for_each(|aid| drop(board.play(aid).unwrap()));
            board
        })
    };
    println!("20 moves in: {}", after_20_moves(&|_| None));
    println!("then a plain shuffle: {}", after_20_moves(&|seed| Some(Move::Shuffle(seed))));
    println!("or a scarce one: {}", after_20_moves(&|seed| Some(scarce.shuffle(seed))));

    let campaign = mahjong::campaign(Guarantee::AnyOrder);
    for number in [1, 6, 29, 34, 57, 62, 85, 90, 120, 125, 126] {
        let spec = campaign.spec(number);
        let (tiles, scarcity) = (spec.layout().tile_count(), spec.get_scarcity());
        report(&format!("level {number}, {tiles} tiles at {scarcity}"), spec, 100);
    }
}

fn doctor() {
    for layout in Layout::built_in() {
        let examine = |doctor: Doctor| doctor.examine(layout.places().to_vec(), Effort::DEFAULT);
        let unrated = mean_time(20, |_| examine(Doctor::new().deals(0)));
        let (diagnosis, time) = timed(|| examine(Doctor::new()));
        let rating = diagnosis.rating().unwrap();
        println!("{}: problems in {unrated:.0?}, rated in {time:.0?}: {rating}", layout.name());
    }
}
