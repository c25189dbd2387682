//! The JSON Schemas of requests' and replies' parts, from which the bindings take their types.

use alloc::string::String;

use schemars::{SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};
use winnable_core::{
    Outlook,
    support::{Listed, ViewSchemas},
};

use super::{
    desk::verify::Terms,
    reply::{Advice, Progress},
    study::{Conclusion, Player, Rates},
};
use crate::{AnyError, AnySpec, JsonGame};

type Define = fn(&mut SchemaGenerator);

/// The definitions of all that `define` asks for, and of all that those hold.
fn definitions(settings: SchemaSettings, define: Define) -> Map<String, Value> {
    let mut generator = settings.into_generator();
    define(&mut generator);
    generator.take_definitions(false)
}

macro_rules! define_schemas {
    ($($tag:literal => $Game:ident, $module:ident = $krate:ident, $name:literal, $title:literal;)*) => {
        /// Each game's name, its shapes, and the options that its campaigns leave open.
        const GAMES: &[(&str, Define, &[&str])] = &[$(
            #[cfg(feature = $name)]
            ($name, crate::$module::Board::define, crate::$module::Spec::OPEN_OPTIONS),
        )*];
    };
}

games!(define_schemas);

impl JsonGame {
    /// The schema of a `spec`, the definitions for each of the `games`, the `shared` ones, and the
    /// options that `campaigns` take.
    #[doc(hidden)]
    pub fn schemas() -> Value {
        let read = SchemaSettings::draft2020_12;
        let written = || read().for_serialize();
        let mut shared = definitions(written(), |replies| {
            replies.subschema_for::<Progress>();
            replies.subschema_for::<Advice>();
            replies.subschema_for::<Conclusion>();
            replies.subschema_for::<Rates>();
            replies.subschema_for::<AnyError>();
            #[cfg(any(feature = "layout-text", feature = "layout-xml", feature = "layout-json"))]
            replies.subschema_for::<super::desk::layouts::Layouts>();
        });
        shared.extend(definitions(read(), |options| {
            options.subschema_for::<Terms>();
            options.subschema_for::<Player>();
        }));
        shared
            .insert("Outlook".into(), written().into_generator().subschema_for::<Outlook>().into());
        let (mut games, mut campaigns) = (Map::new(), Map::new());
        for &(name, define, open_options) in GAMES {
            games.insert(name.into(), definitions(written(), define).into());
            campaigns.insert(name.into(), open_options.into());
        }
        let spec = schemars::schema_for!(AnySpec);
        json!({ "spec": spec, "games": games, "shared": shared, "campaigns": campaigns })
    }
}
