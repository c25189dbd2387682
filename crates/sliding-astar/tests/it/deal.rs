use std::collections::HashMap;

use proptest::prelude::*;
use sliding_astar::*;
use winnable_core::{Budget, Effort, Generator, Moves, Seed, Task};
use winnable_testkit::{
    Model, check_hints_win, check_level, check_level_with_model, check_slicing, config_heavy,
    on_small_stack,
};

use crate::{naive::Naive, sizes_and_goals};

proptest! {
    #![proptest_config(config_heavy(16, 160))]

    #[test]
    fn shuffles_carry_a_solution((size, goal) in sizes_and_goals(7, 4), seed: u64) {
        let (spec, seed) = (Spec::new(size).goal(goal), Seed::new(seed));
        let level = check_slicing(|| spec.dealer(seed), seed, 300).unwrap();
        check_level(&level);
        check_level_with_model::<Naive, _>(&level);
        assert_eq!(spec.deal_board(seed).as_ref(), Ok(level.board()));
        assert!(level.is_optimal() || size.area() > 9);
    }

    #[test]
    fn a_par_is_the_exact_distance((size, goal) in sizes_and_goals(6, 4), par in 1..=9u32, seed: u64) {
        prop_assume!(size.area() > 4);
        let (spec, seed) = (Spec::new(size).goal(goal).par(par), Seed::new(seed));
        let level = check_slicing(|| spec.dealer(seed), seed, 50).unwrap();
        check_level_with_model::<Naive, _>(&level);
        let model = Naive::read(&level.board().to_string());
        assert_eq!(model.distances(par).get(model.tiles()), Some(&par));
        assert!(level.is_optimal() && level.par() == par);
        assert_eq!(spec.deal_board(seed).as_ref(), Ok(level.board()));
    }
}

#[test]
fn generator_2_deals_the_same_shuffles_with_the_minimum_as_par() {
    let sizes = [(5, 2), (2, 6), (3, 4), (4, 3), (2, 5), (6, 2)];
    for (seed, (width, height)) in (0..).map(Seed::new).zip(sizes) {
        let size = Size::new(width, height);
        let first = Spec::new(size).goal(Goal::Custom(crate::random_numbers(size, seed.get())));
        let spec = first.clone().generator(Generator::V2).budget(Budget::Cushion(Moves::new(3)));
        let level = check_slicing(|| spec.dealer(seed), seed, 3000).unwrap();
        check_level_with_model::<Naive, _>(&level);
        assert_eq!(first.deal_board(seed).as_ref(), Ok(level.board()));
        assert_eq!(level.budget(), Some(Moves::new(level.par().get() + 3)));
        let plain = Solver::new().method(Method::IdaStar).solve(level.board(), Effort::UNLIMITED);
        assert!(level.is_optimal() && plain.solution().unwrap().length() == level.par());
    }
}

#[test]
fn generator_2_deals_the_same_large_shuffles_with_a_par_that_is_no_higher() {
    let (seed, mut saved) = (Seed::new(1), Vec::new());
    for (width, height) in [(5, 3), (5, 5), (11, 2)] {
        let first = Spec::new(Size::new(width, height)).budget(Budget::Cushion(Moves::new(3)));
        let (spec, quick) = (first.clone().generator(Generator::V2), first.deal(seed).unwrap());
        let level = spec.deal(seed).unwrap();
        check_level_with_model::<Naive, _>(&level);
        assert_eq!(level.board(), quick.board());
        assert_eq!(level.budget(), Some(Moves::new(level.par().get() + 3)));
        saved.push(quick.par().get().checked_sub(level.par().get()).unwrap());
    }
    // The last is too long for a second try.
    assert!(saved[1] > 0 && saved[2] == 0, "{saved:?}");
    let spec = Spec::new(Size::new(5, 3)).generator(Generator::V2);
    check_slicing(|| spec.dealer(seed), seed, 30_000).unwrap();
}

#[test]
fn a_band_that_asks_for_wins_waits_for_no_large_shuffle() {
    let (spec, seed) = (Spec::new(Size::square(10)).generator(Generator::V2), Seed::new(1));
    let mut dealer = spec.win_rate(1..=100).dealer(seed);
    assert!(dealer.run(Effort::new(2_000_000)).unwrap().unwrap().is_optimal());
}

#[test]
fn a_run_of_proved_15_puzzles_builds_its_tables_once() {
    let (first, spec) = (Spec::default(), Spec::default().generator(Generator::V2));
    let mut earlier = spec.dealer(Seed::new(0));
    let level = loop {
        let before = earlier.spent().get();
        let dealt = earlier.run(Effort::FRAME);
        assert!(earlier.spent().get() - before < 2 * Effort::FRAME.get());
        if let Some(level) = dealt {
            break level.unwrap();
        }
    };
    // The tables pass through a deal that has no use for them.
    let between = Spec::easy(Size::square(3)).dealer_after(Seed::new(0), &earlier);
    let mut again = spec.dealer_after(Seed::new(0), &between);
    assert_eq!(again.run(Effort::UNLIMITED), Some(Ok(level)));
    assert!(again.spent().get() < earlier.spent().get() / 2);

    let mut saved = 0;
    for seed in (1..6).map(Seed::new) {
        let proved = spec.dealer_after(seed, &again).finish().unwrap();
        let quick = first.deal(seed).unwrap();
        assert!(proved.is_optimal() && proved.board() == quick.board());
        saved += quick.par().get().checked_sub(proved.par().get()).unwrap();
    }
    assert!(saved > 0);

    let other = Spec::new(Size::new(4, 3)).generator(Generator::V2);
    assert_eq!(other.dealer_after(Seed::new(1), &again).finish(), other.deal(Seed::new(1)));
}

#[test]
fn a_band_that_asks_for_wins_builds_no_tables() {
    let mut dealer = Spec::default().win_rate(60..=100).dealer(Seed::new(1));
    assert!(dealer.run(Effort::new(2_000_000)).unwrap().unwrap().is_optimal());
}

/// How often each board comes up in `deals` deals.
fn tally(spec: &Spec, deals: u64) -> Vec<f64> {
    let mut counts = HashMap::new();
    for seed in 0..deals {
        *counts.entry(spec.deal_board(Seed::new(seed)).unwrap()).or_insert(0.0) += 1.0;
    }
    counts.into_values().collect()
}

#[test]
fn deals_are_uniform_and_never_solved() {
    let (square, oblong) = (Spec::new(Size::square(2)), Spec::new(Size::new(3, 2)));
    for (spec, positions) in [(square, 11), (oblong.clone(), 359), (oblong.par(8), 12)] {
        let counts = tally(&spec, 50 * positions);
        assert_eq!(counts.len() as u64, positions);
        let chi_squared: f64 = counts.iter().map(|count| (count - 50.0).powi(2) / 50.0).sum();
        let freedom = (positions - 1) as f64;
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
    }
}

#[test]
fn pars_that_cannot_be_dealt_say_why() {
    let error =
        |w, h, par: u32| Spec::new(Size::new(w, h)).par(par).deal(Seed::new(0)).unwrap_err();
    for (width, height, most) in [(2, 2, 6), (2, 3, 21), (3, 3, 31), (3, 4, 53), (4, 4, 80)] {
        let expected = DealError::Impossible { par: Moves::new(most + 1), most: Moves::new(most) };
        assert_eq!(error(width, height, most + 1), expected);
    }
    let limit = Moves::new(60);
    assert_eq!(error(4, 4, 61), DealError::ParLimit { par: Moves::new(61), limit });
    assert_eq!(error(5, 5, u32::MAX), DealError::ParLimit { par: Moves::new(u32::MAX), limit });
    assert_eq!(error(4, 4, 0), DealError::ZeroPar);
    assert_eq!(error(1, 4, 3), BoardError::TooSmall(Size::new(1, 4)).into());
    let huge = Size::square(u32::MAX);
    assert_eq!(Spec::easy(huge).deal(Seed::new(0)), Err(BoardError::TooLarge(huge).into()));
}

#[test]
fn the_farthest_3x3_positions_can_be_dealt() {
    let level = Spec::new(Size::square(3)).par(31).deal(Seed::new(0)).unwrap();
    assert!(["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"].contains(&&*level.board().to_string()));
}

#[test]
fn far_4x3_deals_are_the_same_in_slices() {
    let spec = Spec::new(Size::new(3, 4)).par(52);
    let level = check_slicing(|| spec.dealer(Seed::new(1)), Seed::new(1), 5000).unwrap();
    assert_eq!(level.par(), 52);
}

#[test]
fn presets_deal_on_a_small_stack_and_hints_win_them() {
    for (side, pars) in [(2, [3, 6, 6]), (3, [8, 16, 24]), (4, [15, 30, 0]), (5, [24, 48, 0])] {
        for (preset, par) in [Spec::easy, Spec::medium, Spec::hard].into_iter().zip(pars) {
            let level = on_small_stack(|| preset(Size::square(side)).deal(Seed::new(3)).unwrap());
            assert!(if par == 0 { level.par() > 40 } else { level.par() == par });
            on_small_stack(|| check_hints_win(&level, Seed::new(1), 7));
        }
    }
}

#[test]
fn the_simple_player_tells_easy_from_hard() {
    let wins = |spec: Spec| -> u32 {
        let rate = |seed| spec.deal(Seed::new(seed)).unwrap().difficulty().win_rate().get();
        (0..4).map(rate).sum::<u32>() / 4
    };
    let size = Size::square(3);
    let (easy, medium, hard) =
        (wins(Spec::easy(size)), wins(Spec::medium(size)), wins(Spec::hard(size)));
    assert!(easy > 50 && easy > medium && medium > hard, "{easy} {medium} {hard}");
}

#[test]
fn a_spec_sets_the_budget() {
    let spec = Spec::easy(Size::square(3)).generator(Generator::V1);
    assert_eq!(spec.deal(Seed::new(0)).unwrap().budget(), None);
    let level = spec.budget(Budget::Standard).deal(Seed::new(0)).unwrap();
    assert_eq!(level.budget(), Some(Moves::new(16)));
}

#[test]
#[ignore = "heavy: deals every high par and solves it again with tables"]
fn high_pars_are_exact_under_every_goal() {
    let mut solver = Solver::new();
    for (size, pars) in [(Size::square(4), 10..=60), (Size::new(4, 3), 30..=53)] {
        for par in pars {
            let goal = Goal::Custom(crate::random_numbers(size, par.into()));
            let level = Spec::new(size).goal(goal).par(par).deal(Seed::new(par.into())).unwrap();
            let verdict = solver.solve_keeping_tables(level.board(), Effort::DEFAULT);
            let solution = verdict.into_solution().unwrap();
            assert!(solution.is_optimal() && solution.length() == par && level.par() == par);
        }
    }
}

#[test]
#[ignore = "heavy: proves the par of shuffles under two kinds of tables"]
fn the_solver_agrees_with_proved_pars_wherever_the_blank_belongs() {
    let edge = Goal::Custom([1, 0].into_iter().chain(2..16).collect());
    let specs = [Goal::BlankFirst, edge, Goal::Spiral].map(|goal| Spec::default().goal(goal));
    for spec in specs.into_iter().chain([Spec::new(Size::new(2, 6))]) {
        let (spec, mut solver) = (spec.generator(Generator::V2), Solver::new());
        let mut dealer = spec.dealer(Seed::new(0));
        for seed in (0..12).map(Seed::new) {
            dealer = spec.dealer_after(seed, &dealer);
            let level = dealer.run(Effort::UNLIMITED).unwrap().unwrap();
            let verdict = solver.solve_keeping_tables(level.board(), Effort::UNLIMITED);
            let solution = crate::replayed(level.board(), verdict);
            assert!(solution.is_optimal() && solution.length() == level.par(), "{}", level.board());
        }
    }
}

#[test]
#[ignore = "heavy: deals the presets of many shapes"]
fn presets_deal_at_every_shape() {
    for (width, height) in (2..=12).flat_map(|width| (2..=6).map(move |height| (width, height))) {
        for preset in [Spec::easy, Spec::medium, Spec::hard] {
            for goal in [Goal::BlankLast, Goal::Spiral] {
                let spec = preset(Size::new(width, height)).goal(goal);
                check_level_with_model::<Naive, _>(&spec.deal(Seed::new(5)).unwrap());
            }
        }
    }
}

#[test]
fn generator_1_is_frozen() {
    let spec = |width, height| Spec::new(Size::new(width, height));
    let specs = [
        spec(3, 3),
        spec(3, 3).par(20),
        spec(4, 4),
        spec(4, 4).par(44).goal(Goal::Spiral),
        spec(4, 3).par(52),
        spec(5, 5).par(48),
        spec(7, 7).goal(Goal::Spiral),
        spec(2, 30),
        spec(33, 33),
    ];
    let describe = |spec: &Spec| {
        let level = spec.deal(Seed::new(1)).unwrap();
        format!("{} in {}\n", level.board(), level.par())
    };
    let text: String = specs.iter().map(describe).collect();
    assert_eq!(Seed::from_text(&text).get(), 15_611_216_586_976_247_817);
}

#[test]
fn a_spec_gives_back_its_options() {
    let spec = Spec::default();
    assert_eq!((spec.get_goal(), spec.get_par()), (&Goal::BlankLast, None));
    assert_eq!((spec.get_budget(), spec.get_generator()), (Budget::Unlimited, Generator::V1));
    let spec = spec.goal(Goal::Spiral).par(7).budget(Budget::Standard);
    assert_eq!((spec.get_goal(), spec.get_par()), (&Goal::Spiral, Some(Moves::new(7))));
    assert_eq!(spec.get_budget(), Budget::Standard);
}

#[test]
fn a_spec_tells_its_size_without_dealing() {
    for size in [Size::new(3, 4), Size::square(u32::MAX)] {
        assert_eq!(Spec::new(size).par(5).size(), size);
    }
}
