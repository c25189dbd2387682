//! The pars that generator 2 proves and generator 1 does not.

use lights_out_linalg::*;
use winnable_core::{Budget, Effort, Generator, Level, Lot, Seed, Task};
use winnable_testkit::{check_level_with_model, check_slicing};

use crate::{naive::Naive, pigeonhole};

fn second(spec: Spec) -> Spec {
    spec.generator(Generator::V2)
}

fn assert_minimum(level: &Level<Board>) {
    let (board, par) = (level.board().to_string(), level.par().get());
    assert!(level.is_optimal() && pigeonhole::minimum_within(&board, par) == Some(par), "{board}");
}

#[test]
fn the_board_is_generator_1s_and_its_par_the_minimum() {
    for (width, height) in [(39, 39), (47, 31)] {
        let first = Spec::new(Size::new(width, height)).budget(Budget::Cushion(3.into()));
        let (spec, seed) = (second(first.clone()), Seed::new(1));
        let level = check_slicing(|| spec.dealer(seed), seed, 5000).unwrap();
        let loose = first.deal(seed).unwrap();
        assert!(!loose.is_optimal() && loose.board() == level.board() && loose.par() > level.par());
        assert_eq!(level.budget(), Some((level.par().get() + 3).into()));
        assert_minimum(&level);
        check_level_with_model::<Naive, _>(&level);
    }
}

/// Each button sets off its row's first light, so each row has a minimum of its own.
#[test]
fn other_shapes_are_proved_up_to_a_number_of_solutions() {
    for (states, rows, is_proved) in [(2, 28, true), (2, 31, false), (3, 16, true), (3, 20, false)]
    {
        let size = Size::new(2, rows);
        let by_row = |button: Cell, light: Cell| u8::from(light == Cell::new(0, button.y()));
        let press = Press::Matrix(PressMatrix::from_fn(size, by_row).unwrap());
        let first = Spec::new(size).states(states).press(press);
        let (loose, level) = (first.deal(Seed::new(1)), second(first).deal(Seed::new(1)).unwrap());
        assert!(!loose.as_ref().unwrap().is_optimal() && level.is_optimal() == is_proved);
        let lights = level.board().lights();
        let minimum: u8 = lights.values().iter().map(|light| (states - light) % states).sum();
        assert!(if is_proved { level.par() == u32::from(minimum) } else { Ok(level) == loose });
    }
}

#[test]
fn shapes_past_the_rule_and_exact_pars_are_dealt_as_by_generator_1() {
    let square = |side| Spec::new(Size::square(side));
    let specs = [
        Spec::new(Size::new(95, 47)),
        square(31).surface(Surface::Torus),
        square(40).states(3),
        square(19).states(4),
        square(39).par(40),
        square(39).par(600),
    ];
    for spec in specs {
        assert_eq!(spec.deal(Seed::new(1)), second(spec).deal(Seed::new(1)));
    }
}

#[test]
fn a_lot_and_a_band_choose_among_proved_levels() {
    let spec = Spec::new(Size::new(47, 31));
    assert_minimum(&spec.lot(Lot::new(2, 3)).deal(Seed::new(1)).unwrap());
    let torus = Spec::new(Size::square(20)).surface(Surface::Torus).budget(Budget::Standard);
    let level = torus.clone().win_rate(0..=100).deal(Seed::new(1)).unwrap();
    assert!(level.is_optimal() && Ok(level) == second(torus).deal(Seed::new(1)));
}

/// The rule runs these proofs to their end, so a solver must never lose its short cut on one.
#[test]
#[ignore = "heavy: deals every classic shape that the rule admits"]
fn every_classic_shape_is_proved_soon() {
    let sizes = (1..=127).flat_map(|width| (1..=width).map(move |height| (width, height)));
    for (width, height) in sizes {
        let plane = Shape::new(Size::new(width, height));
        let is_even = (width % 2, height % 2) == (0, 0);
        let torus = is_even.then(|| plane.clone().with_surface(Surface::Torus));
        for shape in torus.into_iter().chain([plane]) {
            // Generator 1 proves those with fewer, by comparing every solution.
            if !(25..=42).contains(&Tables::new(&shape).unwrap().nullity().unwrap()) {
                continue;
            }
            let mut dealer = second(Spec::from(shape).goal(Goal::Uniform)).dealer(Seed::new(1));
            let dealt = dealer.run(Effort::new(10_000_000));
            assert!(dealt.is_some_and(|level| level.unwrap().is_optimal()), "{width}x{height}");
        }
    }
}
