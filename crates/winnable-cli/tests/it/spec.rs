use std::fs;

use serde_json::json;

use crate::{GAMES, json, refuses, succeeds, text};

#[test]
fn flags_and_every_kind_of_spec_file_deal_alike() {
    let flags = "sort --rule WATER --colors 5 --empty 3 --par-range 12,14 --budget cushion:2 --method backwards --sealed";
    let expected = json(&format!("deal {flags} --seed 3"), &[], "");
    let data = json!({"game": "sort", "rule": "water", "colours": 5, "spare_columns": 3,
        "par_range": [12, 14], "budget": "cushion:2", "method": "backwards", "sealed": true});
    let fields = |between| {
        data.as_object().unwrap().iter().map(move |(name, value)| format!("{name}{between}{value}"))
    };
    let toml = Vec::from_iter(fields(" = ")).join("\r\n");
    let ron = Vec::from_iter(fields(": ")).join(",\n");
    assert_eq!(json("deal --seed 3 --spec", &[&data.to_string()], ""), expected);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("spec");
    for file in [
        format!("{data:#}"),
        format!("\u{feff}# Easy\r\n{toml}"),
        format!("({ron})"),
        format!("// Easy\nSpec({ron})"),
    ] {
        fs::write(&path, &file).unwrap();
        assert_eq!(json("deal --seed 3 --spec", &[path.to_str().unwrap()], ""), expected, "{file}");
        assert_eq!(
            json("pack --seed 3 --count 1 --spec -", &[], &file)[0]["levels"][0]["code"],
            expected[0]["code"]
        );
    }
}

#[test]
fn a_bad_spec_names_its_field() {
    refuses("deal --spec", &[r#"{"game": "sort", "color": 4}"#], "", "color: unknown field");
    refuses("deal --spec -", &[], "game = 'lights'\nstates = 'three'", "states: invalid type");
    refuses("deal --spec -", &[], "game = 'lights'\nstates = three", "line 2");
    refuses("deal --spec -", &[], "game = 'sort'\ncolours = 4.0", "expected a whole number\n");
    refuses("deal --spec -", &[], " ", "empty");
    refuses("deal --spec nowhere.toml", &[], "", "nowhere.toml");
    refuses("deal --spec {} sort", &[], "", "names its game itself");
    refuses("deal", &[], "", "--spec");
    refuses("deal sort --colours many", &[], "", "--colours");
}

#[test]
fn every_option_in_the_schema_is_a_flag_and_completes() {
    let (schema, completions) =
        (&json("schema", &[], "")[0], succeeds("completions bash", &[], ""));
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&succeeds("schema", &[], "")).unwrap(),
        *schema
    );
    for game in GAMES {
        let help = succeeds("deal", &[game, "--help"], "");
        for name in schema["$defs"][game]["properties"]
            .as_object()
            .unwrap()
            .keys()
            .filter(|&name| name != "game")
        {
            let flag = format!("--{}", name.replace('_', "-"));
            assert!(help.contains(&flag) && completions.contains(&flag), "{game} {flag}");
        }
    }
    let board =
        &json("deal lights --size 3x2 --surface torus --holes", &["0,0 2,1"], "")[0]["board"];
    assert!(text(board).starts_with("2 torus zero .") && text(board).ends_with('.'), "{board}");
}

#[test]
fn a_curve_file_is_a_campaign() {
    let curve = "[[stretches]]\nlevels = 2\nspec = { game = 'sliding', par = 4 }\n\
        [[stretches]]\nlevels = 1\nspec = { game = 'sliding', par = 9 }";
    let pack = &json("pack --curve - --count 4 --seed 2", &[], curve)[0]["levels"];
    assert_eq!([0, 1, 2, 3].map(|at| pack[at]["par"].as_u64().unwrap()), [4, 4, 9, 9]);
    assert_eq!(json("deal --curve - --level 3 --seed 2", &[], curve)[0]["code"], pack[2]["code"]);
}

#[test]
fn a_layout_comes_from_standard_input_and_takes_a_cover_rule() {
    let dealt = &json("deal mahjong --layout - --cover next-layer", &[], "0 0 0\n0 2 0")[0];
    assert!(text(&dealt["board"]).ends_with("next-layer") && dealt["par"] == 1, "{dealt}");

    let maps = r#"<map name="Odd"><tile/></map> <map name="Two"><row right="1"/></map>"#;
    refuses("deal mahjong --layout -", &[], maps, "Odd");
    assert_eq!(json("deal mahjong --layout - --name two", &[], maps)[0]["par"], 1);
    assert_eq!(json("layout -", &[], maps).len(), 1);
}

#[test]
fn a_layout_with_an_odd_count_serves_tray_and_not_mahjong() {
    let places = "0,0,0 2,0,0 4,0,0";
    assert_eq!(json("deal tray --json --layout", &[places], "")[0]["par"], 3);
    assert_eq!(json("deal tray --json --layout -", &[], places)[0]["par"], 3);
    refuses("deal mahjong --layout -", &[], places, "odd");
}
