//! Every generator, preset and campaign, as an endless series of level codes.

use std::sync::OnceLock;

use winnable::{
    AnySpec, Budget, Code, Curve, Date, Generator, Guarantee, Puzzle, Seed,
    impartial::{self, Retreats, Rules},
    layout::{Cover, Layout, LayoutSpec, Place, Size},
    lights, mahjong, sliding,
    sort::{self, Rule},
    tray,
};

/// A series of deals.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    /// Its name, without spaces.
    pub name: &'static str,
    /// The code of its deal number `n`, from 0.
    pub code: fn(u32) -> Code,
    /// Whether its deals are slow, as when simulated players choose them. Only some are dealt then.
    pub is_sifted: bool,
}

fn seed(n: u32) -> Seed {
    Seed::new(n.into())
}

/// A preset that deals `$spec` from seed `$n`.
macro_rules! seeded {
    ($name:literal, $spec:expr) => {
        Preset { name: $name, code: |n| Code::new($spec, seed(n)), is_sifted: false }
    };
    ($name:literal, $n:ident => $spec:expr) => {
        Preset { name: $name, code: |$n| Code::new($spec, seed($n)), is_sifted: false }
    };
}

/// A preset that deals a campaign's levels in order.
macro_rules! campaign {
    ($name:literal, $campaign:expr) => {
        Preset {
            name: $name,
            code: |n| Code::new($campaign.spec(n + 1), seed(7).child(n + 1)),
            is_sifted: false,
        }
    };
}

/// A preset of generator 2 with a band: `$spec` from seed `$n`, or a campaign's levels in order.
macro_rules! sifted {
    ($name:expr, $n:ident => $spec:expr) => {
        Preset { name: $name, code: |$n| Code::new($spec, seed($n)), is_sifted: true }
    };
    ($name:expr, $curve:expr) => {
        sifted!($name, n => {
            static CURVE: OnceLock<Curve<AnySpec>> = OnceLock::new();
            CURVE.get_or_init(|| $curve.map(AnySpec::from)).spec(n + 1)
        })
    };
}

fn cycle<T: Clone>(n: u32, items: &[T]) -> T {
    items[n as usize % items.len()].clone()
}

fn day(n: u32) -> Date {
    Date::from_unix_days(20_819 + i64::from(n)).expect("a date from 2027 on")
}

fn daily_lights(n: u32) -> Code {
    let date = day(n);
    Code::new(lights::Spec::daily(date), Seed::from_date(date))
}

fn built_in(n: u32) -> Layout {
    let cover = cycle(n, &[Cover::AnyLayer, Cover::NextLayer]);
    Layout::built_in().nth(n as usize % 11).expect("eleven came first").with_cover(cover)
}

fn generated(n: u32) -> Layout {
    LayoutSpec::new(36 + n as usize % 80 * 2).generate(seed(n)).expect("a usual tile count")
}

/// Rows and stacks, which take the narrow groups of four and make a shuffle move tiles.
fn narrow(n: u32) -> Layout {
    let tiles = 8 + n as u16 % 3 * 2;
    let place = |tile| match n % 2 {
        0 => Place::new(2 * tile, 0, 0),
        _ => Place::new(tile % 2 * 4, 0, tile / 2),
    };
    Layout::new((0..tiles).map(place)).expect("an even count without overlaps")
}

/// A usual spec, and now and then one so large that its par comes from a frozen method.
fn rarely<S: Clone>(n: u32, usual: S, large: &[S]) -> S {
    if n % 20 == 3 { cycle(n / 20, large) } else { usual }
}

fn sort_large(n: u32) -> sort::Spec {
    let spec = |rule| sort::Spec::new().rule(rule);
    let usual = spec(cycle(n, &[Rule::Free, Rule::Ball, Rule::Water])).colours(5);
    let large = [
        spec(Rule::Free).colours(12),
        spec(Rule::Ball).colours(18),
        spec(Rule::Water).colours(18),
        spec(Rule::Ball).colours(26),
    ];
    rarely(n, usual.method(cycle(n / 3, &[sort::Method::Backwards, sort::Method::Uniform])), &large)
}

/// Each mechanic by itself and beside another, on small boards.
fn sort_mechanics(n: u32) -> sort::Spec {
    let with = |spec: sort::Spec, mechanic| match mechanic {
        0 => spec.helpers([1 + n % 2]),
        1 => spec.tall([4 + n % 2]),
        2 => spec.repeats(1),
        3 => spec.bound(1),
        4 => spec.locks(1),
        5 => spec.one_way(1),
        _ => spec.sealed(true).hidden(true),
    };
    let rule = cycle(n, &[Rule::Free, Rule::Ball, Rule::Water, Rule::Drain]);
    with(with(sort::Spec::new().rule(rule).colours(4).capacity(3), n % 7), n / 7 % 7)
}

/// Sizes that only generator 2 proves, and sizes that it leaves to its beam.
fn sort_tall(n: u32) -> sort::Spec {
    let sizes = [
        (Rule::Water, 14, 8),
        (Rule::Ball, 14, 5),
        (Rule::Free, 12, 4),
        (Rule::Water, 18, 5),
        (Rule::Drain, 9, 6),
    ];
    let (rule, colours, capacity) = cycle(n, &sizes);
    sort::Spec::new().rule(rule).colours(colours).capacity(capacity).generator(Generator::V2)
}

fn lights_large(n: u32) -> lights::Spec {
    let lines = lights::Spec::new(Size::square(8)).states(7).press(lights::Press::RowAndColumn);
    let unproved = lights::Spec::new(Size::square(39));
    let large = [unproved.clone().par(40), unproved, lines.goal(lights::Goal::Uniform)];
    rarely(n, lights::Spec::new(Size::square(9)).par(1 + n % 20), &large)
}

/// Shapes on both sides of where generator 2 stops proving par. A small one falls where the
/// careful player rates a level.
fn lights_large_2(n: u32) -> lights::Spec {
    let spec = |width, height| lights::Spec::new(Size::new(width, height));
    let torus = |side| spec(side, side).surface(lights::Surface::Torus);
    let specs = [
        torus(20),
        spec(39, 39),
        spec(47, 31).goal(lights::Goal::Uniform),
        spec(3, 3),
        spec(10, 7).states(3).press(lights::Press::RowAndColumn).goal(lights::Goal::Uniform),
        torus(31),
        spec(95, 47),
    ];
    cycle(n, &specs).budget(Budget::Roomy).generator(Generator::V2)
}

/// A shuffle for each width of generator 2's second try, and one past them, among cheap ones.
fn sliding_large_2(n: u32) -> sliding::Spec {
    let (width, height) = match n {
        12 => (8, 8),
        36 => (10, 7),
        48 => (11, 3),
        60 => (5, 5),
        72 => (2, 8),
        _ => (5, 3),
    };
    sliding::Spec::new(Size::new(width, height)).generator(Generator::V2)
}

fn sliding_large(n: u32) -> sliding::Spec {
    let shuffle = |width, height| sliding::Spec::new(Size::new(width, height));
    let large = [
        shuffle(10, 10),
        shuffle(2, 30),
        shuffle(33, 33),
        shuffle(4, 4).par(58),
        shuffle(4, 3).par(49),
    ];
    rarely(n, shuffle(4, 4).par(1 + n % 44), &large)
}

fn lights_variant(n: u32) -> lights::Spec {
    use lights::{Cell, Goal, Press, Surface};
    let presses =
        [Press::Cross, Press::Diagonal, Press::Knight, Press::Hexagonal, Press::RowAndColumn];
    lights::Spec::new(Size::new(3 + n % 2, 4))
        .states(2 + (n % 9) as u8)
        .press(cycle(n, &presses))
        .surface(cycle(n / 2, &[Surface::Plane, Surface::Torus]))
        .holes(n.is_multiple_of(7).then_some(Cell::new(1, 2)))
        .goal(cycle(n / 4, &[Goal::Zero, Goal::Uniform]))
}

fn sort_variant(n: u32) -> sort::Spec {
    sort::Spec::new()
        .rule(cycle(n, &[Rule::Free, Rule::Ball, Rule::Water]))
        .colours(3 + n % 4)
        .capacity(3 + n % 5 / 2)
        .sealed(n % 7 < 3)
        .hidden(n % 11 < 3)
        .tidy(n % 13 < 4)
}

fn tray_variant(n: u32) -> tray::Spec {
    let size = 1 + n % 4;
    let form = cycle(n / 4, &[tray::Spec::triples(), tray::Spec::pairs()]);
    let spec = form.match_size(size).slots(size + n % 5).tiles(size * (1 + n % 61));
    match n % 7 {
        0 => spec.layout(Layout::turtle()),
        1 | 2 => spec.faces(1 + n % 61 / 3),
        _ => spec,
    }
}

fn impartial(rules: &str) -> impartial::Spec {
    impartial::Spec::new(rules.parse::<Rules>().expect("a built-in game"))
}

/// The presets below, then those that every game has, so that no game on the library's list goes
/// unpinned: its default spec if it has no preset below, a band, its campaign and its daily puzzle.
pub fn all() -> Vec<Preset> {
    let of_every_game = winnable::each_game!(game => {
        let name = |what| &*format!("{}-{what}", game::Board::NAME).leak();
        let has_preset = PRESETS.iter().any(|preset| preset.name.starts_with(game::Board::NAME));
        let code = |n| Code::new(game::Spec::default(), seed(n));
        (!has_preset).then_some(Preset { name: game::Board::NAME, code, is_sifted: false }).into_iter().chain([
            sifted!(name("band"), n => game::Spec::default().win_rate(70 - n % 7 * 10..=100)),
            sifted!(name("campaign-2"), AnySpec::from(game::Spec::default()).campaign()),
            sifted!(name("daily-2"), n => AnySpec::from(game::Spec::default().generator(Generator::V2)).daily(day(n))),
        ])
    });
    PRESETS.iter().copied().chain(of_every_game.into_iter().flatten()).collect()
}

/// The list only ever grows at its end.
static PRESETS: &[Preset] = &[
    seeded!("mahjong-any-order", mahjong::Spec::default()),
    seeded!("mahjong-pairs", mahjong::Spec::default().tiles(mahjong::TileSet::pairs())),
    seeded!("mahjong-pictures", mahjong::Spec::default().tiles(mahjong::TileSet::pictures(24))),
    seeded!("mahjong-winnable", n => mahjong::Spec::default().guarantee(Guarantee::Winnable).difficulty(n % 101)),
    seeded!("mahjong-random", AnySpec::RandomMahjong(mahjong::Spec::default())),
    seeded!("mahjong-built-in-layouts", n => mahjong::Spec::new(built_in(n))),
    seeded!("mahjong-generated-layouts", n => mahjong::Spec::new(generated(n))),
    seeded!("mahjong-narrow", n => mahjong::Spec::new(narrow(n))),
    seeded!("mahjong-narrow-random", n => AnySpec::RandomMahjong(mahjong::Spec::new(narrow(n)))),
    seeded!("sort-free", sort::Spec::new()),
    seeded!("sort-ball", sort::Spec::new().rule(Rule::Ball)),
    seeded!("sort-water", sort::Spec::new().rule(Rule::Water)),
    seeded!("sort-one-spare", n => sort::Spec::new().rule(cycle(n, &[Rule::Free, Rule::Ball, Rule::Water])).spare_columns(1)),
    seeded!("sort-par-range", sort::Spec::new().rule(Rule::Water).colours(6).par_range(12..=14)),
    seeded!("sort-variants", n => sort_variant(n)),
    seeded!("sort-methods-and-large", n => sort_large(n)),
    campaign!("sort-campaign-free", sort::Campaign::new(Rule::Free)),
    campaign!("sort-campaign-ball", sort::Campaign::new(Rule::Ball)),
    campaign!("sort-campaign-water", sort::Campaign::new(Rule::Water)),
    seeded!("lights-uniform", lights::Spec::default()),
    seeded!("lights-exact-par", n => lights::Spec::default().par(1 + n % 15)),
    seeded!("lights-variants", n => lights_variant(n)),
    seeded!("lights-large", n => lights_large(n)),
    Preset { name: "lights-daily", code: daily_lights, is_sifted: false },
    campaign!("lights-campaign", lights::Campaign::new()),
    seeded!("sliding-3x3-shuffle", sliding::Spec::new(Size::square(3))),
    seeded!("sliding-3x3-easy", sliding::Spec::easy(Size::square(3))),
    seeded!("sliding-3x3-medium", sliding::Spec::medium(Size::square(3))),
    seeded!("sliding-3x3-hard", sliding::Spec::hard(Size::square(3))),
    seeded!("sliding-4x4-easy", sliding::Spec::easy(Size::square(4))),
    seeded!("sliding-4x4-medium", sliding::Spec::medium(Size::square(4))),
    seeded!("sliding-4x4-hard", sliding::Spec::hard(Size::square(4))),
    seeded!("sliding-5x5-easy", sliding::Spec::easy(Size::square(5))),
    seeded!("sliding-5x5-medium", sliding::Spec::medium(Size::square(5))),
    seeded!("sliding-5x5-hard", sliding::Spec::hard(Size::square(5))),
    seeded!("sliding-oblongs", n => sliding::Spec::new(Size::new(2 + n % 7, 2 + n % 5)).goal(cycle(n, &[sliding::Goal::BlankLast, sliding::Goal::BlankFirst, sliding::Goal::Spiral]))),
    seeded!("sliding-exact-and-large", n => sliding_large(n)),
    seeded!("impartial-nim", impartial::Spec::default()),
    seeded!("impartial-easy", impartial::Spec::easy()),
    seeded!("impartial-hard", impartial::Spec::hard()),
    seeded!("impartial-exact-par", impartial::Spec::default().heaps(4).par(6)),
    seeded!("impartial-misere-and-gaps", n => impartial(cycle(n, &["misere", "northcott", "misere northcott-board"]))),
    seeded!("impartial-wythoff", impartial("wythoff")),
    seeded!("impartial-northcott", n => impartial::Spec::northcott(cycle(n, &[Retreats::Allowed, Retreats::Forbidden]))),
    seeded!("impartial-octal", n => impartial(cycle(n, &["0.77", "0.137", "0.07", "subtract:1,3,4", "0.16", "4.07"]))),
    sifted!("sort-campaign-2-ball", sort::campaign(Rule::Ball)),
    sifted!("sort-campaign-2-water", sort::campaign(Rule::Water)),
    sifted!("mahjong-campaign-2-winnable", mahjong::campaign(Guarantee::Winnable)),
    seeded!("mahjong-scarce", n => mahjong::Spec::new(rarely(n, built_in(n), &[narrow(n / 20)])).scarcity(100 - n % 100)),
    seeded!("mahjong-winnable-2", n => mahjong::Spec::new(rarely(n, built_in(n), &[narrow(n / 20)])).generator(Generator::V2).guarantee(Guarantee::Winnable).difficulty(n % 101)),
    seeded!("sort-mechanics", n => sort_mechanics(n)),
    sifted!("sort-tall", n => sort_tall(n)),
    sifted!("sort-campaign-2-drain", sort::campaign(Rule::Drain)),
    seeded!("tray-usual", n => cycle(n, &[tray::Spec::triples(), tray::Spec::pairs()])),
    seeded!("tray-variants", n => tray_variant(n)),
    sifted!("tray-campaign-2-pairs", tray::campaign(&tray::Spec::pairs())),
    seeded!("impartial-misere-octal", n => impartial(cycle(n, &["misere 0.77", "misere 0.137", "misere subtract:1,3,4", "misere 0.123", "misere 4.07"])).heaps(2).largest_heap(7)),
    sifted!("sliding-shuffle-2", n => sliding::Spec::new(cycle(n, &[(4, 4), (2, 5), (4, 3), (6, 2), (3, 4), (2, 6), (5, 2)].map(|(width, height)| Size::new(width, height)))).generator(Generator::V2)),
    sifted!("sliding-large-2", n => sliding_large_2(n)),
    sifted!("lights-large-2", n => lights_large_2(n)),
];
