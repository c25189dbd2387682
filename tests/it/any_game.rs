//! `AnyGame` beside the typed game, and its views.

use proptest::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};
use winnable::{AnyGame, AnyHintSearch, Effort, ErrorKind, Game, Hint, Seed, Storable, each_game};
use winnable_testkit::config_heavy;

use crate::samples::check;

/// Does the same random things to both, which must stay alike.
fn mirror<P: Storable<Change: Serialize>>(mut typed: Game<P>, seed: Seed)
where
    AnyGame: From<Game<P>>,
{
    let (mut any, mut rng) = (AnyGame::from(typed.clone()), seed.rng());
    let mut search = AnyHintSearch::new();
    for _ in 0..12 {
        let (before, mut moves) = (json!(any.view()), Vec::from_iter(typed.board().legal_moves()));
        assert!(any.legal_moves().eq(moves.iter().map(ToString::to_string)));
        let (theirs, ours) = match rng.below(8) {
            0 => (typed.undo(), any.undo()),
            1 => (typed.redo(), any.redo()),
            choice => {
                if choice == 2 {
                    moves = typed.board().aids(seed);
                    assert_eq!(
                        any.aids(seed),
                        Vec::from_iter(moves.iter().map(ToString::to_string))
                    );
                } else if choice == 3 {
                    let sliced =
                        std::iter::repeat_with(|| any.poll_hint(&mut search, Effort::new(500)))
                            .flatten()
                            .next();
                    if let Hint::Play(mv) = typed.hint() {
                        assert_eq!(sliced, Some(Hint::Play(mv.to_string())));
                    }
                }
                let Some(mv) = rng.pick(&moves) else { continue };
                (typed.play(mv.clone()), any.play(&mv.to_string()))
            }
        };
        assert!(ours.is_ok() || json!(any.view()) == before, "a refusal changed the view");
        assert_eq!(theirs.ok().map(|change| json!(change)), ours.ok().map(|change| json!(change)));
        assert_eq!(
            (any.save(), any.status(), any.score()),
            (typed.save(), typed.status(), typed.score())
        );
        assert_eq!(
            json!(AnyGame::load(&any.save()).unwrap().view()),
            json!(any.view()),
            "ids last"
        );
    }
}

#[test]
fn any_game_plays_as_the_typed_game_does() {
    each_game!(game => check(config_heavy(12, 300), |spec: game::Spec, seed| {
        if let Ok(level) = spec.deal(seed) {
            prop_assert_eq!(AnyGame::deal(spec, seed)?.board(), level.board().to_string());
            mirror(Game::new(level), seed);
        }
        Ok(())
    }));
}

fn played(game: &str, board: &str, mv: &str) -> [Value; 2] {
    let mut game = AnyGame::from_board(game, board).unwrap();
    let view = json!(game.view());
    [view, json!(game.play(mv).unwrap())]
}

/// Front ends rest on these names, so they are frozen.
#[test]
fn views_and_changes_have_their_documented_shapes() {
    let tile =
        |id, x, variant| json!({"id": id, "x": x, "y": 0, "z": 0, "face": 34, "variant": variant});
    let free = |mut tile: Value| {
        (tile["free"], tile["covered"]) = (true.into(), false.into());
        tile
    };
    assert_eq!(
        played("mahjong", "0,0,0:34.1 2,0,0:34.2", "0-1"),
        [
            json!({"width": 4, "height": 2, "layers": 1, "tiles": [free(tile(0, 0, 1)), free(tile(1, 2, 2))]}),
            json!({"kind": "removed", "tiles": [tile(0, 0, 1), tile(1, 2, 2)]}),
        ]
    );

    let in_slot = |mut tile: Value, slot: u32| {
        tile["slot"] = slot.into();
        tile
    };
    let (held, taken) = (in_slot(tile(0, 0, 1), 0), in_slot(tile(1, 2, 2), 1));
    assert_eq!(
        played("tray", "4 2 sides 0,0,0:34.1@0 2,0,0:34.2", "1"),
        [
            json!({"width": 4, "height": 2, "layers": 1, "slots": 4, "match_size": 2, "rule": "sides",
            "tiles": [free(tile(1, 2, 2))], "tray": [held]}),
            json!({"kind": "taken", "tile": taken, "matched": [held, taken]}),
        ]
    );

    let column = |id, pieces| {
        json!({"id": id, "capacity": 2, "finished": false, "sealed": false, "helper": false,
        "bound": null, "lock": null, "one_way": false, "pieces": pieces})
    };
    assert_eq!(
        played("sort", "water 2 AB,BA,- hidden 1,0,0", "0>2"),
        [
            json!({"rule": "water", "columns": [
                column(0, json!([{"id": 0, "colour": null}, {"id": 1, "colour": 1}])),
                column(1, json!([{"id": 2, "colour": 1}, {"id": 3, "colour": 0}])),
                column(2, json!([])),
            ]}),
            json!({"kind": "moved", "from": 0, "to": 2, "colour": 1, "pieces": [1], "landing_height": 0,
            "finishes_column": false, "revealed": [0], "concealed": [], "unlocked": [], "relocked": []}),
        ]
    );
    let marked = "ball 2 A,A,B:1@A,B=B!";
    let [view, change] = played("sort", marked, "0>1");
    let [locked, bound] = [2, 3].map(|index| &view["columns"][index]);
    assert_eq!(
        json!([locked["helper"], locked["lock"], change["unlocked"]]),
        json!([true, 0, [2]])
    );
    assert_eq!(json!([bound["bound"], bound["one_way"]]), json!([1, true]));
    assert_eq!(played("sort", marked, "+1")[1], json!({"kind": "helper-added", "column": 4}));
    let [_, shuffled] = played("sort", "ball 2 AB,BA,-", "shuffle:1");
    assert_eq!(json!([shuffled["kind"], shuffled["columns"][2]["id"]]), json!(["shuffled", 2]));
    assert_eq!(played("sort", "water 2 AB@B,BA,-", "shuffle:1")[1]["unlocked"], json!([0]));

    assert_eq!(
        played("lights", "2 plane all-1 0./10", "1,1"),
        [
            json!({"width": 2, "height": 2, "states": 2, "surface": "plane", "press": "cross",
            "lights": [[0, null], [1, 0]], "target": [[1, null], [1, 1]]}),
            json!({"x": 1, "y": 1, "switches": [
                {"x": 0, "y": 1, "before": 1, "after": 0}, {"x": 1, "y": 1, "before": 0, "after": 1},
            ]}),
        ]
    );

    let at = |x, y| json!({"x": x, "y": y});
    assert_eq!(
        played("sliding", "1 2/0 3", "L"),
        [
            json!({"width": 2, "height": 2, "blank": at(0, 1), "tiles": [
                {"id": 1, "x": 0, "y": 0, "home": at(0, 0), "moves": ["D"]},
                {"id": 2, "x": 1, "y": 0, "home": at(1, 0), "moves": []},
                {"id": 3, "x": 1, "y": 1, "home": at(0, 1), "moves": ["L"]},
            ]}),
            json!({"id": 3, "from": at(1, 1), "to": at(0, 1)}),
        ]
    );

    let step = |player, mv, id, before, after| json!({"player": player, "move": mv, "shifts": [{"id": id, "before": before, "after": after}]});
    assert_eq!(
        played("impartial", "nim 1-2", "1:1"),
        [
            json!({"rules": "nim", "family": "nim", "takes": null, "misere": false,
            "heaps": [{"id": "0", "size": 1}, {"id": "1", "size": 2}], "rows": [], "side": null}),
            json!({"undo": false, "steps": [step(1, "1:1", "1", 2, 1), step(2, "0:1", "0", 1, 0)]}),
        ]
    );
    assert_eq!(
        played("impartial", "dawson 5", "0:2")[0]["takes"],
        json!([{"count": 1, "leaves": [0]}, {"count": 2, "leaves": [0, 1]}, {"count": 3, "leaves": [0, 1, 2]}])
    );
    let [view, _] = played("impartial", "northcott 1w2b white forward", "0:+1");
    assert_eq!(
        (&view["rows"], &view["side"]),
        (
            &json!([{"length": 5, "white": {"id": "0w", "cell": 1}, "black": {"id": "0b", "cell": 4}}]),
            &json!("white")
        )
    );
}

#[test]
fn a_view_does_not_give_hidden_colours_away() {
    let view = |board| json!(AnyGame::from_board("sort", board).unwrap().view());
    assert_eq!(view("ball 3 ABC,BCA,CAB,- hidden"), view("ball 3 CBC,BCA,AAB,- hidden"));
    assert_ne!(view("ball 3 ABC,BCA,CAB,-"), view("ball 3 CBC,BCA,AAB,-"));
}

#[test]
fn what_is_no_game_says_so() {
    assert_eq!(AnyGame::from_board("chess", "").unwrap_err().kind(), ErrorKind::UnknownGame);
    assert_eq!(AnyGame::from_board("sort", "?").unwrap_err().kind(), ErrorKind::BadBoard);
    assert_eq!(AnyGame::open("?").unwrap_err().kind(), ErrorKind::BadCode);
}
