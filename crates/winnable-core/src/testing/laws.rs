//! What holds for every puzzle, level and task.

use alloc::{collections::BTreeSet, string::ToString, vec, vec::Vec};
use core::fmt::{Debug, Display};
use core::str::FromStr;

use crate::{
    Deal, Effort, Game, Hint, Level, Referee, Rewind, Seed, Stars, Status, Storable, Task,
    rules::guard,
};

/// Huge heaps have more moves than can be listed, so the laws look at this many.
pub(super) const LISTED: usize = 2000;

/// Plays up to `steps` random moves from `board`, and checks the laws of [`Puzzle`](crate::Puzzle) on the way:
/// legal moves are distinct and accepted, other moves are refused and change nothing, text forms
/// round-trip, and undo, redo and restart restore each position exactly.
pub fn check_laws<P: Storable>(board: &P, seed: Seed, steps: usize) {
    let mut rng = seed.rng();
    let mut game = Game::from_board(board.clone());
    let mut positions = vec![game.board().clone()];
    let mut met: Vec<P::Move> = Vec::new();
    while positions.len() <= steps && !game.is_won() {
        let before = game.board().clone();
        let legal = check_position(&before);
        if let Some(old) = rng.pick(&met).filter(|mv| legal.len() < LISTED && !legal.contains(mv)) {
            assert!(game.play(old.clone()).is_err(), "{old} is not listed on {before}");
            assert_eq!(*game.board(), before, "refusing {old} changed the board");
        }
        let Some(mv) = rng.pick(&legal).cloned() else {
            assert_eq!(game.status(), Status::Stuck);
            break;
        };
        let mut reread: P = read_back(&before);
        met.extend(rng.pick(&legal).cloned());
        game.play(mv.clone()).unwrap_or_else(|error| panic!("{mv} on {before}: {error}"));
        guard::play(&mut reread, mv.clone())
            .expect("a move is as legal on the board read from text");
        assert_eq!(reread, *game.board(), "{mv} means something else on the text of {before}");
        positions.push(game.board().clone());
    }
    check_position(game.board());
    for position in positions.iter().rev().skip(1) {
        game.undo().expect("there is a move to undo");
        assert_eq!(game.board(), position, "undo");
        assert_eq!(game.board().to_string(), position.to_string(), "undo");
    }
    assert!(game.undo().is_err());
    for position in &positions[1..] {
        game.redo().expect("there is a move to redo");
        assert_eq!(game.board(), position, "redo");
    }
    assert!(game.redo().is_err());
    game.restart();
    assert_eq!(*game.board(), positions[0], "restart");
}

/// Checks one position's text and move list, and returns the list.
fn check_position<P: Storable>(board: &P) -> Vec<P::Move> {
    let text = board.to_string();
    assert!(!text.contains('\n'), "board text is one line: {text}");
    assert_eq!(read_back(board), *board, "board text reads back");
    let legal: Vec<_> = board.legal_moves().take(LISTED).collect();
    let texts: BTreeSet<_> = legal.iter().map(ToString::to_string).collect();
    assert_eq!(texts.len(), legal.len(), "a move is listed twice on {text}");
    for mv in legal.iter().take(8) {
        assert!(!P::is_aid(mv), "the aid {mv} is listed on {text}");
        assert_eq!(read_back(mv), *mv, "move text reads back");
    }
    if !board.is_solved() {
        let simple = board.simple_move(&mut Seed::new(0).rng());
        assert!(simple.is_none_or(|mv| guard::after(board, mv).is_some()), "simple move on {text}");
    }
    for aid in board.aids(Seed::new(0)) {
        assert!(P::is_aid(&aid), "{aid} is offered as an aid on {text}, and is none");
    }
    check_canonical(board);
    legal
}

fn read_back<T: Display + FromStr<Err: Display>>(value: &T) -> T {
    value
        .to_string()
        .parse()
        .unwrap_or_else(|error| panic!("`{value}` does not read back: {error}"))
}

/// A board and its canonical form are solved alike, and their moves lead to the same forms.
fn check_canonical<P: Storable>(board: &P) {
    let Some(canonical) = board.canonical() else { return };
    let form = |board: P| board.canonical().unwrap_or(board).to_string();
    let next = |board: &P| -> BTreeSet<_> {
        board.legal_moves().filter_map(|mv| guard::after(board, mv)).map(form).collect()
    };
    assert_eq!(canonical.is_solved(), board.is_solved(), "the canonical form of {board}");
    assert_eq!(next(&canonical), next(board), "the canonical form of {board} plays otherwise");
}

/// Deals `spec` and checks every law on the level: [`check_slicing`], [`check_level`],
/// [`check_laws`] and [`check_hints_win`]. Returns the deal, since a spec may rightly be refused.
///
/// # Errors
///
/// If the spec deals no level for this seed.
pub fn check_deal<S>(spec: &S, seed: Seed) -> Result<Level<S::Board>, S::Error>
where
    S: Deal<Board: Storable, Error: PartialEq>,
{
    const LARGEST_SLICE: u32 = 500;
    const STEPS: usize = 20;
    const LONGEST_DETOUR: usize = 8;
    let level = check_slicing(|| spec.dealer(seed), seed, LARGEST_SLICE)?;
    check_level(&level);
    check_laws(level.board(), seed, STEPS);
    check_hints_win(&level, seed, seed.rng().index(LONGEST_DETOUR + 1));
    Ok(level)
}

/// Checks a dealt level: it is not solved, its line wins at par within the budget, and the lower
/// bound never exceeds what is left of the line.
pub fn check_level<P: Storable>(level: &Level<P>) {
    assert!(!level.board().is_solved(), "dealt solved: {}", level.board());
    let line = level.solution().moves();
    let mut game = Game::new(level.clone());
    for (played, mv) in line.iter().enumerate() {
        assert!(game.board().lower_bound() <= (line.len() - played) as u32, "{}", game.board());
        game.play(mv.clone()).expect("the line is legal and within the budget");
    }
    assert_eq!(game.status(), Status::Won);
    assert_eq!(game.stars(), (!P::FIXED_LENGTH).then_some(Stars::Three));
    assert_eq!(Referee::new().check(level, line.iter().cloned()).ok(), game.score());
}

/// Strays from the level's line by `detour` random moves, then follows the hints, undoing as
/// they say. They must end in a win without repeating a position.
///
/// A hint may be unknown only after the detour, and only under a budget: the way back may not fit,
/// and the search may neither find a shorter line nor rule one out. The detour is then taken back.
pub fn check_hints_win<P: Storable>(level: &Level<P>, seed: Seed, detour: usize) {
    let mut rng = seed.rng();
    let mut game = Game::new(level.clone());
    for _ in 0..detour {
        let legal: Vec<_> = game.board().legal_moves().take(LISTED).collect();
        if let Some(mv) = rng.pick(&legal).filter(|_| game.status() == Status::Playing) {
            game.play(mv.clone()).expect("a listed move is legal");
        }
    }
    match game.hint() {
        Hint::Lost(Rewind::Undos(undos)) => {
            for _ in 0..undos.get() {
                game.undo().expect("the hint counts real undos");
            }
        }
        Hint::Lost(rewind) => {
            panic!("a level's start can be won, yet {rewind:?} on {}", game.board());
        }
        Hint::Unknown if game.moves_left().is_some() => game.restart(),
        _ => {}
    }
    let mut seen = BTreeSet::new();
    while let Hint::Play(mv) = game.hint() {
        assert!(seen.insert(game.board().to_string()), "hints cycle at {}", game.board());
        game.play(mv).expect("a hinted move is legal");
    }
    assert_eq!(game.hint(), Hint::Won, "hints stopped at {}", game.board());
}

/// Checks that a task gives the same output for the same work in one run as in random slices of
/// up to `largest_slice`, and repeats it afterwards. Returns the output.
pub fn check_slicing<T>(start: impl Fn() -> T, seed: Seed, largest_slice: u32) -> T::Output
where
    T: Task<Output: PartialEq + Debug>,
{
    let mut whole = start();
    let expected = whole.run(Effort::UNLIMITED).expect("an unlimited slice ends a task");
    let (mut sliced, mut rng) = (start(), seed.rng());
    let output = loop {
        let before = sliced.spent();
        match sliced.run(Effort::new(rng.below(largest_slice.saturating_add(1)).into())) {
            Some(output) => break output,
            None => assert!(sliced.spent() > before, "a slice made no progress"),
        }
    };
    assert_eq!(output, expected, "slicing changed the output");
    assert_eq!(sliced.spent(), whole.spent(), "slicing changed the work");
    assert_eq!(sliced.run(Effort::new(1)).as_ref(), Some(&expected), "an ended task repeats");
    expected
}
