//! Specs, curves, boards and moves as data.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use winnable::{AnySpec, Budget, Code, Curve, Guarantee, Seed, each_game, lights, mahjong, sort};
use winnable_testkit::{config, config_heavy};

use crate::samples::{any_spec, check};

/// The value as it comes back from each text format.
fn through_texts<T: Serialize + DeserializeOwned + Debug>(value: &T) -> [T; 5] {
    let named = ron::ser::PrettyConfig::new().struct_names(true);
    [
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap(),
        serde_json::from_value(json!(value)).unwrap(),
        toml::from_str(&toml::to_string(value).unwrap()).unwrap(),
        ron::from_str(&ron::to_string(value).unwrap()).unwrap(),
        ron::from_str(&ron::ser::to_string_pretty(value, named).unwrap()).unwrap(),
    ]
}

/// A spec without the options that play no part, which the data form leaves out.
fn effective(spec: impl Into<AnySpec>) -> AnySpec {
    match spec.into() {
        AnySpec::Mahjong(spec) if spec.get_guarantee() == Guarantee::AnyOrder => {
            spec.difficulty(50).into()
        }
        spec => spec,
    }
}

fn code(spec: impl Into<AnySpec>) -> String {
    Code::new(effective(spec), Seed::new(0)).to_string()
}

#[test]
fn every_spec_survives_every_format() {
    each_game!(game => check(config_heavy(60, 2000), |spec: game::Spec, _| {
        let any = AnySpec::from(spec.clone());
        prop_assert_eq!(json!(spec), json!(any));
        prop_assert_eq!(through_texts(&spec).map(code), [(); 5].map(|()| code(spec.clone())));
        prop_assert_eq!(through_texts(&any).map(code), [(); 5].map(|()| code(spec.clone())));
        let both = (spec, any, 77);
        prop_assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&both)?), Ok(both));
        Ok(())
    }));
}

#[test]
fn boards_and_moves_are_their_texts() {
    each_game!(game => check(config(40), |both: (game::Board, game::Move), _| {
        prop_assert_eq!(json!(both), json!([both.0.to_string(), both.1.to_string()]));
        prop_assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&both)?), Ok(both));
        Ok(())
    }));
}

/// Holds data to the few keywords that the schema uses for an option.
fn fits(value: &Value, schema: &Value) -> bool {
    let is_of_type = match schema["type"].as_str() {
        Some("integer") => value.as_u64().is_some_and(|number| {
            (schema["minimum"].as_u64().unwrap_or(0)
                ..=schema["maximum"].as_u64().unwrap_or(u64::MAX))
                .contains(&number)
        }),
        Some("string") => value.is_string(),
        Some("boolean") => value.is_boolean(),
        Some("array") => value
            .as_array()
            .is_some_and(|items| items.iter().all(|item| fits(item, &schema["items"]))),
        _ => schema["const"] == *value,
    };
    is_of_type && schema["enum"].as_array().is_none_or(|words| words.contains(value))
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_spec_fits_the_schema(spec in any_spec()) {
        let (schema, data) = (Value::from(schemars::schema_for!(AnySpec)), json!(spec));
        for (name, value) in data.as_object().unwrap() {
            prop_assert!(fits(value, &schema["$defs"][spec.game()]["properties"][name]), "{name}");
        }
    }

    #[test]
    fn a_curve_of_any_games_survives_every_format(first in any_spec(), second in any_spec()) {
        let curve = Curve::new(3, effective(first)).then(4, effective(second)).cycle(5);
        prop_assert_eq!(through_texts(&curve), [(); 5].map(|()| curve.clone()));
    }
}

#[test]
fn the_standard_curves_are_data() {
    let curve = Curve::from_fn(130, |number| sort::Campaign::new(sort::Rule::Water).spec(number));
    assert!(through_texts(&curve).iter().all(|read| *read == curve));
    let curve = Curve::from_fn(100, |number| lights::Campaign::new().spec(number));
    assert!(through_texts(&curve).iter().all(|read| *read == curve));
}

#[test]
fn every_option_is_described_named_when_wrong_and_optional() {
    let schema = Value::from(schemars::schema_for!(AnySpec));
    assert_eq!(schema["oneOf"].as_array().unwrap().len(), AnySpec::GAMES.len());
    each_game!(game => {
        let default = AnySpec::from(game::Spec::default());
        assert_eq!(serde_json::from_value::<AnySpec>(json!({"game": default.game()})).unwrap(), default);
        assert_eq!(serde_json::from_str::<game::Spec>("{}").unwrap(), game::Spec::default());
        let options = schema["$defs"][default.game()]["properties"].as_object().unwrap();
        for name in options.keys().map(String::as_str).chain(["zen"]) {
            assert!(["game", "zen"].contains(&name) || options[name]["description"].is_string());
            for wrong in [json!({"a": 1}), json!(-1), json!("?"), json!(1e30)] {
                let mut data = json!({"game": default.game()});
                data[name] = wrong;
                let typed = serde_json::from_value::<game::Spec>(data.clone()).unwrap_err();
                for error in [typed, serde_json::from_value::<AnySpec>(data.clone()).unwrap_err()] {
                    assert!(error.to_string().starts_with(&format!("{name}: ")), "{data}: {error}");
                    let names = |name| error.to_string().contains(name);
                    assert!(!["u8", "u32", "u64"].into_iter().any(names), "{data}: {error}");
                }
            }
        }
    });
}

#[test]
fn every_example_and_choice_in_the_schema_loads() {
    let schema = Value::from(schemars::schema_for!(AnySpec));
    let mut offered = 0;
    for game in AnySpec::GAMES {
        for (name, option) in schema["$defs"][game]["properties"].as_object().unwrap() {
            let lists = ["examples", "enum"].map(|keyword| option[keyword].as_array());
            for value in lists.into_iter().flatten().flatten() {
                let data = json!({"game": game, name: value});
                serde_json::from_value::<AnySpec>(data).unwrap();
                offered += 1;
            }
        }
    }
    assert!(offered > 60, "{offered}");
}

#[test]
fn what_would_be_ignored_or_cannot_be_is_refused_by_its_field() {
    for (data, field) in [
        (r#"{"game": "mahjong", "difficulty": 80}"#, "difficulty"),
        (r#"{"game": "mahjong", "scarcity": 101}"#, "scarcity"),
        (r#"{"game": "mahjong", "scarcity": 80, "guarantee": "winnable"}"#, "scarcity"),
        (r#"{"game": "mahjong", "scarcity": 80, "guarantee": "random"}"#, "scarcity"),
        (r#"{"game": "mahjong", "scarcity": 80, "generator": 1}"#, "generator"),
        (r#"{"game": "mahjong", "guarantee": "random", "difficulty": 80}"#, "difficulty"),
        (r#"{"game": "mahjong", "guarantee": "winnable", "difficulty": 101}"#, "difficulty"),
        (r#"{"game": "mahjong", "tiles": "exactly:1,1"}"#, "tiles"),
        (r#"{"game": "sort", "colours": 27}"#, "colours"),
        (r#"{"game": "sort", "colours": 26, "spare_columns": 120}"#, "spare_columns"),
        (r#"{"game": "sort", "par": 20, "par_range": [18, 22]}"#, "par"),
        (r#"{"game": "sort", "colours": 4, "colours": 5}"#, "colours"),
        (r#"{"game": "lights", "size": "0x4"}"#, "size"),
        (r#"{"game": "lights", "holes": ["9,9"]}"#, "holes"),
        (r#"{"game": "lights", "goal": "all-2"}"#, "goal"),
        (r#"{"game": "lights", "press": "matrix 2x1 11/01"}"#, "press"),
        (r#"{"game": "tray", "tiles": 100}"#, "tiles"),
        (r#"{"game": "tray", "tiles": 144, "layout": "turtle"}"#, "tiles"),
        (r#"{"game": "tray", "layout": "0,0,0"}"#, "layout"),
        (r#"{"game": "tray", "slots": 2}"#, "slots"),
        (r#"{"game": "tray", "faces": 37}"#, "faces"),
        (r#"{"game": "tray", "generator": 1}"#, "generator"),
        (r#"{"game": "sliding", "size": "1x9"}"#, "size"),
        (r#"{"game": "sliding", "goal": "1 2 3 0"}"#, "goal"),
        (r#"{"game": "impartial", "rules": "wythoff", "heaps": 3}"#, "heaps"),
        (r#"{"game": "impartial", "heaps": 1000, "largest_heap": 1000}"#, "largest_heap"),
        (r#"{"game": "chess"}"#, "game"),
        (r#"{"colours": 4}"#, "game"),
    ] {
        let message = serde_json::from_str::<AnySpec>(data).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("{field}: "))
                || message.contains(&format!("field `{field}`")),
            "{data}: {message}"
        );
    }
}

#[test]
fn config_files_read_as_people_write_them() {
    let spec =
        sort::Spec::new().rule(sort::Rule::Water).par_range(20..).budget(Budget::Cushion(5.into()));
    let toml = "game = 'sort'\nrule = 'Water'\npar_range = [20]\nbudget = 'cushion:5'";
    assert_eq!(toml::from_str::<sort::Spec>(toml).unwrap(), spec);
    let ron = r#"Spec(rule: Some("water"), par_range: [20], budget: "cushion:5", game: "sort")"#;
    assert_eq!(ron::from_str::<sort::Spec>(ron).unwrap(), spec);
    assert_eq!(ron::from_str::<AnySpec>(ron).unwrap(), spec.into());

    let random = AnySpec::RandomMahjong(mahjong::Spec::new(mahjong::Layout::named("Gem").unwrap()));
    assert_eq!(through_texts(&random), [(); 5].map(|()| random.clone()));
    assert_eq!(
        serde_json::from_str::<AnySpec>(
            r#"{"layout": "gem", "guarantee": "random", "game": "mahjong"}"#
        )
        .unwrap(),
        random
    );
}
