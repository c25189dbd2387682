//! Puts together the JSON Schema of a built-in spec.

use alloc::vec::Vec;

use schemars::{Schema, json_schema};
use serde::Serialize;
use serde_json::{Map, Value, json};

/// A spec's schema being written.
#[derive(Debug)]
pub struct SpecSchema {
    about: &'static str,
    defaults: Value,
    options: Vec<(&'static str, Schema)>,
}

impl SpecSchema {
    /// The schema of `game`, whose options have the values of `default` unless they are set.
    pub fn new(game: &str, about: &'static str, default: &impl Serialize) -> Self {
        let defaults = serde_json::to_value(default).unwrap_or_default();
        Self { about, defaults, options: [("game", json_schema!({ "const": game }))].into() }
    }

    /// Adds an option. `range` is empty, or its least and most values.
    pub fn option(&mut self, name: &'static str, about: &str, mut schema: Schema, range: &[u64]) {
        schema.insert("description".into(), about.trim().into());
        // Validators in strict mode refuse formats such as `uint32`.
        schema.remove("format");
        if let [least, most] = *range {
            schema.insert("minimum".into(), least.into());
            schema.insert("maximum".into(), most.into());
        }
        if let Some(default) = self.defaults.get(name) {
            schema.insert("default".into(), default.clone());
            // A game has no generator older than its first, which is its default.
            if let ("generator", Some(Value::Array(numbers))) = (name, schema.get_mut("enum")) {
                numbers.retain(|number| number.as_u64() >= default.as_u64());
            }
        }
        self.options.push((name, schema));
    }

    /// The whole schema.
    pub fn finish(self) -> Schema {
        let properties =
            self.options.into_iter().map(|(name, schema)| (name.into(), json!(schema)));
        json_schema!({
            "description": self.about.trim(),
            "type": "object",
            "properties": Map::from_iter(properties),
            "required": ["game"],
            "additionalProperties": false,
        })
    }
}
