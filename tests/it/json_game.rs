//! The requests of a `JsonGame`, as a program in another language sends them.

use proptest::prelude::*;
use serde_json::{Value, json};
use winnable::{Casual, Code, Deal, JsonGame, Pack, Seed, each_game, lights};
use winnable_testkit::config_heavy;

use crate::samples::any_spec;

const NIM: &str = "J3GR406S25B406AWVS";

pub fn ask(host: &mut JsonGame, request: Value) -> Value {
    let reply = host.request(&request.to_string());
    assert!(!reply.contains('\n'));
    serde_json::from_str(&reply).unwrap()
}

pub fn tell(host: &mut JsonGame, verb: &str) -> Value {
    ask(host, json!({"do": verb}))
}

pub fn in_slices(host: &mut JsonGame, mut request: Value) -> Value {
    request["slice"] = 300.into();
    let mut reply = ask(host, request);
    while reply["pending"] == true {
        reply = ask(host, json!({"do": "continue", "slice": 3000}));
    }
    reply
}

proptest! {
    #![proptest_config(config_heavy(30, 1000))]

    #[test]
    fn a_level_is_dealt_saved_and_won_by_requests_alone(spec in any_spec(), seed: Seed) {
        let (mut host, mut other) = (JsonGame::new(), JsonGame::new());
        let deal = json!({"do": "deal", "spec": spec, "seed": seed});
        let dealt = ask(&mut host, deal.clone());
        prop_assert_eq!(&in_slices(&mut other, deal), &dealt);
        prop_assume!(dealt["error"]["kind"] != "cannot-deal");
        prop_assert_eq!(&ask(&mut other, json!({"do": "open", "code": dealt["code"]})), &dealt);

        let mut state = dealt.clone();
        while state["status"] == "playing" {
            let hint = in_slices(&mut host, json!({"do": "hint"}))["hint"]["play"].clone();
            prop_assert!(tell(&mut host, "moves")["moves"].as_array().unwrap().contains(&hint));
            state = ask(&mut host, json!({"do": "play", "move": hint}));
            prop_assert!(state["change"].is_object());
        }
        prop_assert_eq!(&tell(&mut host, "moves")["moves"], &json!([]));
        prop_assert_eq!(tell(&mut host, "hint"), json!({"hint": {"won": true}}));
        prop_assert_eq!(&tell(&mut host, "score")["score"]["moves_used"], &dealt["par"]);

        let moves = tell(&mut host, "history")["history"].clone();
        let verified = in_slices(&mut other, json!({"do": "verify", "code": dealt["code"], "moves": moves}));
        prop_assert_eq!(&verified["score"]["moves_used"], &dealt["par"], "{}", verified);

        ask(&mut other, json!({"do": "load", "save": tell(&mut host, "save")["save"]}));
        prop_assert_eq!(tell(&mut other, "undo"), tell(&mut host, "undo"));
        prop_assert_eq!(&tell(&mut other, "redo")["view"], &state["view"]);
        prop_assert_eq!(&tell(&mut other, "restart")["view"], &dealt["view"]);
    }
}

#[test]
fn a_refusal_has_its_kind_and_leaves_the_game_as_it_was() {
    let mut host = JsonGame::new();
    for verb in ["undo", "moves", "hint", "save", "state", "set", "continue"] {
        assert_eq!(tell(&mut host, verb)["error"]["kind"], "not-started", "{verb}");
    }
    ask(&mut host, json!({"do": "paste", "game": "sort", "board": "ball 2 AB,BA,-"}));
    ask(&mut host, json!({"do": "set", "aid_limit": 0}));
    let before = tell(&mut host, "save");
    let mut damaged = before["save"].clone();
    damaged["save"]["hints_used"] = 9.into();
    for (request, kind, named) in [
        (json!([1]), "bad-request", "object"),
        (json!({"move": "0>2"}), "bad-request", "`do`"),
        (json!({"do": "dance"}), "bad-request", "dance"),
        (json!({"do": "undo", "times": 2}), "bad-request", "times"),
        (json!({"do": "play", "move": 5}), "bad-request", "move"),
        (json!({"do": "deal", "spec": {"game": "sort"}, "seed": "1.5"}), "bad-request", "seed"),
        (json!({"do": "deal", "spec": {"game": "sort", "zen": 1}}), "bad-spec", "zen"),
        (
            json!({"do": "deal", "spec": {"game": "sort", "colours": 9}, "level": 3}),
            "bad-spec",
            "colours",
        ),
        (json!({"do": "deal", "spec": {"game": "lights", "par": 16}}), "cannot-deal", "16"),
        (json!({"do": "deal", "spec": {"game": "chess"}}), "unknown-game", "chess"),
        (json!({"do": "deal", "spec": []}), "bad-spec", "game"),
        (json!({"do": "open", "code": "ABCDEFGH"}), "bad-code", "mistyped"),
        (json!({"do": "paste", "game": "chess", "board": ""}), "unknown-game", "chess"),
        (json!({"do": "paste", "game": "sort", "board": "soup"}), "bad-board", "soup"),
        (json!({"do": "load", "save": 3}), "bad-save", "version"),
        (json!({"do": "load", "save": damaged}), "bad-save", "checksum"),
        (json!({"do": "load", "save": {"version": 9}}), "newer", "9"),
        (json!({"do": "play", "move": "up"}), "bad-move", "up"),
        (json!({"do": "play", "move": "0>1"}), "illegal-move", "1"),
        (json!({"do": "play", "move": "+"}), "out-of-aids", "aids"),
        (json!({"do": "svg", "highlight": "0>1"}), "illegal-move", "1"),
        (json!({"do": "rate"}), "no-level", "par"),
        (json!({"do": "layouts", "file": "soup"}), "bad-layout", "layout"),
        (json!({"do": "layouts", "file": [256]}), "bad-request", "file"),
        (json!({"do": "verify", "code": NIM}), "bad-request", "moves"),
        (json!({"do": "verify", "code": NIM, "moves": [], "memory": 1}), "over-limit", "memory"),
        (json!({"do": "open", "code": NIM, "memory": 1}), "over-limit", "memory"),
        (json!({"do": "verify", "code": NIM, "moves": []}), "not-won", "not solved"),
        (json!({"do": "pack", "spec": {"game": "lights"}, "count": 0}), "bad-request", "count"),
        (
            json!({"do": "pack", "spec": {"game": "lights"}, "level": u32::MAX, "count": 2}),
            "bad-request",
            "last level",
        ),
        (json!({"do": "continue", "work": "pack"}), "not-started", "pending"),
        (json!({"do": "undo"}), "nothing-to-undo", "undo"),
        (json!({"do": "redo"}), "nothing-to-redo", "redo"),
    ] {
        let error = ask(&mut host, request.clone())["error"].clone();
        assert_eq!(error["kind"], kind, "{request}: {error}");
        assert!(error["message"].as_str().unwrap().contains(named), "{request}: {error}");
        assert_eq!(tell(&mut host, "save"), before, "{request}");
    }
    assert!(host.request("{").starts_with(r#"{"error":{"kind":"bad-request""#));
}

#[test]
fn a_lost_game_says_how_far_back_to_go_and_an_aid_is_offered() {
    let mut host = JsonGame::new();
    let board = "0,0,0:0 0,0,1:0 4,0,0:0 8,0,0:0";
    ask(&mut host, json!({"do": "paste", "game": "mahjong", "board": board}));
    assert_eq!(ask(&mut host, json!({"do": "play", "move": "2-3"}))["status"], "stuck");
    assert_eq!(tell(&mut host, "hint"), json!({"hint": {"lost": {"undos": 1, "hopeless": false}}}));
    let shuffle = tell(&mut host, "aids")["aids"][0].clone();
    let shuffled = ask(&mut host, json!({"do": "play", "move": shuffle}));
    assert_eq!(
        (&shuffled["status"], &shuffled["change"]["kind"]),
        (&json!("playing"), &json!("shuffled"))
    );
}

#[test]
fn a_huge_heaps_moves_are_cut_off() {
    let mut host = JsonGame::new();
    ask(&mut host, json!({"do": "paste", "game": "impartial", "board": "nim 1000000000000"}));
    let reply = ask(&mut host, json!({"do": "moves", "limit": 2}));
    assert_eq!((reply["moves"].as_array().unwrap().len(), &reply["more"]), (2, &json!(true)));
}

#[test]
fn a_level_of_a_standard_campaign_is_dealt_by_its_number() {
    let spec = json!({"game": "lights"});
    let reply =
        ask(&mut JsonGame::new(), json!({"do": "deal", "spec": spec, "seed": "7", "level": 12}));
    let level = winnable::lights::Campaign::new().deal(Seed::new(7), 12).unwrap();
    assert_eq!(reply["board"], level.board().to_string());
}

#[test]
fn a_hint_leaves_the_next_levels_deal_pending() {
    let mut host = JsonGame::new();
    ask(&mut host, json!({"do": "deal", "spec": {"game": "lights"}}));
    assert_eq!(
        ask(&mut host, json!({"do": "deal", "spec": {"game": "sort"}, "slice": 1}))["pending"],
        true
    );
    assert!(tell(&mut host, "hint")["hint"]["play"].is_string());
    assert_eq!(tell(&mut host, "continue")["game"], "sort");
}

#[test]
fn pending_work_is_continued_and_cancelled_by_name() {
    let mut host = JsonGame::new();
    ask(&mut host, json!({"do": "deal", "spec": {"game": "sort"}}));
    let whole = [tell(&mut host, "solve"), tell(&mut host, "rate")];
    for verb in ["solve", "rate"] {
        assert_eq!(ask(&mut host, json!({"do": verb, "slice": 1}))["pending"], true);
    }
    ask(&mut host, json!({"do": "pack", "spec": {"game": "sort"}, "count": 2, "slice": 1}));
    assert_eq!(ask(&mut host, json!({"do": "continue", "work": "rate"})), whole[1]);
    assert_eq!(tell(&mut host, "continue"), whole[0]);
    ask(&mut host, json!({"do": "cancel", "work": "pack"}));
    assert_eq!(tell(&mut host, "continue")["error"]["kind"], "not-started");
}

#[test]
fn solving_rating_and_decoding_agree_with_the_typed_calls() {
    each_game!(game => {
        let (spec, seed, mut host) = (game::Spec::default(), Seed::new(3), JsonGame::new());
        let (level, code) = (Deal::deal(&spec, seed).unwrap(), Code::new(spec.clone(), seed));
        let decoded = ask(&mut host, json!({"do": "decode", "code": code.to_string().to_lowercase()}));
        assert_eq!(decoded, json!({"code": code, "spec": spec, "seed": "3"}));
        assert_eq!(ask(&mut host, json!({"do": "encode", "spec": spec, "seed": seed})), decoded);

        assert_eq!(ask(&mut host, json!({"do": "open", "code": code, "memory": 1 << 26}))["optimal"], level.is_optimal());
        assert_eq!(tell(&mut host, "rate")["win_rate"], level.rate(Casual::new()).win_rate().get());
        let moves = in_slices(&mut host, json!({"do": "solve", "effort": 3_000_000}))["solution"].clone();
        assert_eq!(ask(&mut host, json!({"do": "play", "moves": moves}))["status"], "won");
    });
}

#[test]
fn a_lost_board_gives_its_reason() {
    let mut host = JsonGame::new();
    ask(&mut host, json!({"do": "paste", "game": "impartial", "board": "nim 1-2-3"}));
    assert_eq!(tell(&mut host, "solve")["verdict"], "unsolvable");
    let explanation = tell(&mut host, "explain")["explanation"].clone();
    assert!(explanation["text"].as_str().unwrap().contains("the mover loses"));
    assert_eq!((&explanation["wins"], &explanation["move"]), (&json!(false), &Value::Null));
    assert_eq!(explanation["argument"], json!({"kind": "nim-sum", "values": [1, 2, 3], "sum": 0}));
}

#[test]
fn the_explained_chase_wins_a_classic_board() {
    let explain = |host: &mut JsonGame| tell(host, "explain")["explanation"].clone();
    let press = |host: &mut JsonGame, moves: &Value| {
        for mv in moves.as_array().unwrap() {
            ask(host, json!({"do": "play", "move": mv}));
        }
    };
    let mut host = JsonGame::new();
    for (size, states, goal) in [("5x5", 2, "zero"), ("4x6", 3, "all-2"), ("7x3", 6, "all-1")] {
        let spec = json!({"game": "lights", "size": size, "states": states, "goal": goal, "budget": "unlimited"});
        for seed in 0..10 {
            assert_eq!(
                ask(&mut host, json!({"do": "deal", "spec": spec, "seed": seed}))["status"],
                "playing"
            );
            let first = explain(&mut host);
            press(&mut host, &first["chase"]);
            let rows = tell(&mut host, "state")["view"]["lights"].clone();
            assert_eq!(rows.as_array().unwrap().last(), Some(&first["bottom_row"]));
            press(&mut host, &first["top_row"]);
            let second = explain(&mut host);
            press(&mut host, &second["chase"]);
            assert_eq!(tell(&mut host, "state")["status"], "won", "{spec} {seed}");
        }
    }
    ask(
        &mut host,
        json!({"do": "paste", "game": "lights", "board": "10000/00000/00000/00000/00000"}),
    );
    assert_eq!(explain(&mut host).get("top_row"), Some(&Value::Null));
    ask(&mut host, json!({"do": "deal", "spec": {"game": "lights", "surface": "torus"}}));
    assert_eq!(tell(&mut host, "explain"), json!({"explanation": null}));
}

#[test]
fn an_illegal_move_has_its_reason() {
    let stack = "0,0,0:0 2,0,0:1 4,0,0:2 4,0,1:0 8,0,0:1 12,0,0:2";
    let mut host = JsonGame::new();
    for (game, board, mv, reason) in [
        ("mahjong", stack, "1-4", "flanked"),
        ("mahjong", stack, "2-5", "covered"),
        ("mahjong", stack, "0-4", "mismatch"),
        ("sort", "ball 2 AB,BA,-", "0>1", "full"),
        ("sort", "ball 2 AB,BA,-", "2>1", "empty"),
        ("sort", "ball 2 AB,A,B", "0>1", "mismatch"),
        ("lights", "10/00", "2,0", "outside"),
        ("sliding", "2 1/3 0", "U", "no-tile"),
        ("impartial", "nim 1-2", "0:2", "too-far"),
    ] {
        ask(&mut host, json!({"do": "paste", "game": game, "board": board}));
        let error = ask(&mut host, json!({"do": "play", "move": mv}))["error"].clone();
        assert_eq!(error["reason"], reason, "{mv} on {board}: {error}");
        assert_eq!(ask(&mut host, json!({"do": "check", "move": mv}))["why"], error);
    }

    let tray = json!({"game": "tray", "layout": "Turtle", "rule": "sides"});
    for tile in
        ask(&mut host, json!({"do": "deal", "spec": tray}))["view"]["tiles"].as_array().unwrap()
    {
        let why =
            ask(&mut host, json!({"do": "check", "move": tile["id"].to_string()}))["why"].clone();
        let blocked = if tile["covered"] == true { "covered" } else { "flanked" };
        assert_eq!(why["reason"].as_str(), (tile["free"] == false).then_some(blocked));
    }
}

#[test]
fn an_error_names_the_field_at_fault() {
    let deal = |spec| json!({"do": "deal", "spec": spec, "level": 2});
    for (request, field) in [
        (json!({"do": "dance"}), Some("do")),
        (json!({"do": "undo", "times": 2}), Some("times")),
        (json!({"do": "open"}), Some("code")),
        (json!({"do": "deal", "spec": {"game": "sort"}, "level": 0}), Some("level")),
        (deal(json!({"game": "sort", "zen": 1})), Some("zen")),
        (deal(json!({"game": "sort", "colours": 99})), Some("colours")),
        (deal(json!({"game": "sort", "colours": 9})), Some("colours")),
        (deal(json!({"game": "sort", "helpers": [1, "two"]})), Some("helpers")),
        (deal(json!({})), Some("game")),
        (json!({"do": "undo"}), None),
    ] {
        let error = ask(&mut JsonGame::new(), request.clone())["error"].clone();
        assert_eq!(
            error.get("field").map(|name| name.as_str().unwrap()),
            field,
            "{request}: {error}"
        );
    }
}

#[test]
fn a_northcott_player_keeps_a_side_to_the_end() {
    let mut host = JsonGame::new();
    let spec = json!({"game": "impartial", "rules": "northcott-board"});
    let mut state = ask(&mut host, json!({"do": "deal", "spec": spec}));
    while state["status"] == "playing" {
        let hint = tell(&mut host, "hint")["hint"]["play"].clone();
        state = ask(&mut host, json!({"do": "play", "move": hint}));
        assert_eq!(state["view"]["side"], "white");
    }
    assert_eq!((&state["status"], &state["view"]["family"]), (&json!("won"), &json!("northcott")));
}

#[test]
fn a_pack_holds_the_levels_of_the_next_seeds_or_of_a_campaign() {
    let pack = |request| {
        let reply = in_slices(&mut JsonGame::new(), request);
        serde_json::from_value::<Pack<lights::Board>>(reply["pack"].clone()).unwrap()
    };
    let boards = |pack: Pack<lights::Board>| {
        Vec::from_iter(pack.entries().iter().map(|it| (it.number(), it.level().clone())))
    };
    let (spec, seed) = (lights::Spec::default(), Seed::new(7));
    assert_eq!(
        boards(pack(json!({"do": "pack", "spec": spec, "seed": seed, "count": 3}))),
        boards(Pack::from_seeds(&spec, (7..10).map(Seed::new)).unwrap())
    );
    let second = json!({"game": "lights", "generator": 2});
    assert_eq!(
        boards(pack(json!({"do": "pack", "spec": second, "seed": seed, "level": 1, "count": 3}))),
        boards(Pack::from_curve(&lights::campaign(), seed, 3).unwrap())
    );
}

#[test]
fn a_whole_number_may_be_written_as_a_float() {
    let deal = |colours: Value| {
        ask(
            &mut JsonGame::new(),
            json!({"do": "deal", "spec": {"game": "sort", "colours": colours}}),
        )
    };
    assert_eq!(deal(4.0.into())["board"].as_str().unwrap(), deal(4.into())["board"]);
    assert_eq!(deal(4.5.into())["error"]["kind"], "bad-spec");
}

#[test]
fn a_second_proved_shuffle_reuses_the_tables_of_the_first() {
    let spec = json!({"game": "sliding", "size": "4x3", "generator": 2});
    let mut host = JsonGame::new();
    let [(first, slices), (second, fewer)] = [(); 2].map(|()| {
        let request = json!({"do": "deal", "spec": spec, "seed": "5", "slice": 1000});
        let (mut reply, mut slices) = (ask(&mut host, request), 1);
        while reply["pending"] == true {
            (reply, slices) =
                (ask(&mut host, json!({"do": "continue", "slice": 1000})), slices + 1);
        }
        (reply, slices)
    });
    assert!(first["status"] == "playing" && first == second);
    assert!(fewer < slices, "{fewer} slices after {slices}");
}
