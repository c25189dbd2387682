//! The shared laws, on random specs, boards and moves of every game.

use proptest::prelude::*;
use winnable::{
    AnyDealer, AnyGame, AnyHintSearch, Budget, Code, Curve, Deal, Effort, Game, Hint, HintSearch,
    JsonGame, Memory, Puzzle, Seed, each_game, lights, sliding, sort,
    testing::{check_deal, check_hints_win, check_laws},
};
use winnable_testkit::{assert_send_sync, config_heavy, on_small_stack};

use crate::samples::check;

#[test]
fn every_level_obeys_the_laws() {
    each_game!(game => check(config_heavy(24, 1500), |spec: game::Spec, seed| {
        if let Ok(level) = check_deal(&spec, seed) {
            let code = Code::new(spec.clone(), seed);
            prop_assert_eq!(code.deal()?.try_into(), Ok(level.clone()));
            prop_assert_eq!(spec.deal_within(seed, Effort::UNLIMITED, Memory::DEFAULT), Ok(level));
        }
        Ok(())
    }));
}

#[test]
fn a_detour_from_an_unproved_par_with_no_move_to_spare_breaks_no_law() {
    use winnable::sliding::{Goal, Size, Spec};
    let goal = [17, 12, 15, 5, 4, 1, 14, 13, 19, 6, 10, 0, 16, 18, 2, 11, 8, 7, 9, 3];
    let spec = Spec::new(Size::new(4, 5)).goal(Goal::Custom(goal.into()));
    let spec = spec.budget(winnable::Budget::Cushion(0.into()));
    assert!(!check_deal(&spec, 5_356_496_092_391_011_800.into()).unwrap().is_optimal());
}

#[test]
fn every_board_obeys_the_laws() {
    each_game!(game => check(config_heavy(50, 3000), |board: game::Board, seed| {
        check_laws(&board, seed, 10);
        Ok(())
    }));
}

#[test]
fn a_move_is_refused_and_changes_nothing_unless_it_is_listed_or_an_aid() {
    each_game!(game => check(config_heavy(200, 10_000), |(board, mv): (game::Board, game::Move), _| {
        let (mut played, is_listed) = (board.clone(), board.legal_moves().any(|legal| legal == mv));
        prop_assert_eq!(mv.to_string().parse(), Ok(mv));
        if played.play(mv).is_ok() {
            prop_assert!(is_listed || game::Board::is_aid(&mv));
        } else {
            prop_assert!(!is_listed && played == board);
        }
        Ok(())
    }));
}

#[test]
fn a_default_deal_fits_a_small_stack_and_its_hints_fit_a_budget() {
    each_game!(game => on_small_stack(|| {
        let level = game::Spec::default().deal(Seed::new(1)).unwrap();
        assert_eq!(level.budget().is_some(), game::Board::NAME == "sort");
        check_hints_win(&level, Seed::new(1), 3);
        check_hints_win(&level.with_budget(Budget::Standard), Seed::new(1), 3);
    }));
}

#[test]
fn a_budget_does_not_leave_a_strayed_15_puzzle_without_a_hint() {
    for seed in (0..6).map(Seed::new) {
        let level = sliding::Spec::default().budget(Budget::Standard).deal(seed).unwrap();
        check_hints_win(&level, seed, 20);
    }
}

#[test]
fn hints_do_not_retrace_moves_that_went_to_and_fro() {
    let level = sliding::Spec::new(sliding::Size::new(4, 5)).deal(Seed::new(1)).unwrap();
    let astray = |mv: &sliding::Move| *mv != level.solution().moves()[0];
    let away = level.board().legal_moves().find(astray).unwrap();
    let back = sliding::Board::opposite(&away).unwrap();
    let mut game = Game::new(level.clone());
    for mv in [away, back, away, back, away] {
        game.play(mv).unwrap();
    }
    // With no effort, the only line to be had is the way back.
    assert_eq!(game.hint_with(&sliding::Solver::new(), Effort::new(0)), Hint::Play(back));
    assert_eq!(game.hinted_line().unwrap()[1..], *level.solution().moves());
}

#[test]
fn a_campaigns_level_is_its_spec_dealt_from_the_child_seed() {
    let (sort, lights, seed) =
        (sort::Campaign::new(sort::Rule::Ball), lights::Campaign::new(), Seed::new(1));
    let curve = Curve::from_fn(100, |number| lights.spec(number));
    for number in [0, 1, 30, 250] {
        assert_eq!(sort.deal(seed, number), sort.spec(number).deal(seed.child(number)));
        assert_eq!(lights.deal(seed, number), lights.spec(number).deal(seed.child(number)));
        assert_eq!(lights.deal(seed, number), curve.deal(seed, number));
    }
}

#[test]
fn everything_can_live_in_an_engines_resource() {
    each_game!(game => {
        assert_send_sync::<(game::Spec, game::Dealer, game::Solver, game::Search, Curve<game::Spec>)>();
        assert_send_sync::<(Game<game::Board>, HintSearch<game::Board>)>();
    });
    assert_send_sync::<(
        Code,
        AnyDealer,
        AnyGame,
        AnyHintSearch,
        JsonGame,
        sort::Campaign,
        lights::Campaign,
    )>();
}
