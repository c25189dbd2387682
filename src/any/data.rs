//! Any game's spec as data: that game's object, found by its `game`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use winnable_core::support::{FieldError, SpecData, read_fields, read_spec, write_spec};

use crate::AnySpec;

macro_rules! define_data {
    ($($tag:literal => $Game:ident, $module:ident = $krate:ident, $name:literal, $title:literal;)*) => {
        #[derive(Clone, Debug)]
        #[allow(unnameable_types, reason = "only the readers and writers of specs handle it")]
        pub enum Data {
            $(#[cfg(feature = $name)] $Game(<crate::$module::Spec as SpecData>::Data),)*
        }

        /// Serde takes `game` out, and hands the other fields to that game's reader.
        #[derive(Deserialize)]
        #[serde(tag = "game")]
        enum Tagged {
            $(
                #[cfg(feature = $name)]
                #[serde(rename = $name, deserialize_with = "read_options")]
                $Game(<crate::$module::Spec as SpecData>::Data),
            )*
        }

        impl<'de> Deserialize<'de> for Data {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                Ok(match Tagged::deserialize(from)? {
                    $(#[cfg(feature = $name)] Tagged::$Game(data) => Self::$Game(data),)*
                })
            }
        }

        #[cfg(feature = "any-game")]
        impl AnySpec {
            /// As `deserialize`, in far less code, since JSON in memory can be asked for its game first.
            pub(crate) fn from_json(spec: &serde_json::Value) -> Result<Self, crate::AnyError> {
                let refuse = |cause: &dyn core::fmt::Display| bad_spec(spec, cause);
                let data = match spec["game"].as_str() {
                    $(#[cfg(feature = $name)] Some($name) => read_options(spec).map(Data::$Game),)*
                    Some(other) => return Err(super::game::unknown_game(other)),
                    None => return Err(refuse(&"game: a spec is an object that names its `game`")),
                };
                Self::from_data(data.map_err(|cause| refuse(&cause))?).map_err(|cause| refuse(&cause))
            }
        }

        #[doc(hidden)]
        impl SpecData for AnySpec {
            type Data = Data;

            fn to_data(&self) -> Data {
                match self {
                    $(#[cfg(feature = $name)] Self::$Game(spec) => Data::$Game(spec.to_data()),)*
                    #[cfg(feature = "mahjong")]
                    Self::RandomMahjong(spec) => Data::Mahjong(spec.to_data().at_random()),
                }
            }

            fn from_data(data: Data) -> Result<Self, FieldError> {
                match data {
                    #[cfg(feature = "mahjong")]
                    Data::Mahjong(data) if data.is_random() => data.read_random().map(Self::RandomMahjong),
                    $(#[cfg(feature = $name)] Data::$Game(data) => SpecData::from_data(data).map(Self::$Game),)*
                }
            }
        }

        /// One of the games' schemas, which are named for the games under `$defs`.
        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for AnySpec {
            fn schema_name() -> alloc::borrow::Cow<'static, str> {
                "Spec".into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let games = [$(#[cfg(feature = $name)] generator.subschema_for::<crate::$module::Spec>(),)*];
                schemars::json_schema!({ "description": "What to deal: a game and its options.", "oneOf": games })
            }
        }
    };
}

games!(define_data);

/// Serde's errors are only text, which `read_fields` and `FieldError` begin with the field's path.
#[cfg(feature = "any-game")]
fn bad_spec(spec: &serde_json::Value, cause: &dyn core::fmt::Display) -> crate::AnyError {
    let message = alloc::format!("{cause}");
    let error = crate::AnyError::new(crate::ErrorKind::BadSpec, &message);
    match message.split([':', '.', '[']).next() {
        Some(field) if field == "game" || spec.get(field).is_some() => error.blaming(field),
        _ => error,
    }
}

fn read_options<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    read_fields("Spec", from)
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        dispatch!(self, Data(data) => data.serialize(to))
    }
}

/// As its game's spec. Mahjong dealt at random has the `guarantee` `random`.
impl Serialize for AnySpec {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        write_spec(self, to)
    }
}

/// Only `game` is needed. An unknown field, a bad value and an option that would be ignored are
/// errors that name the field.
impl<'de> Deserialize<'de> for AnySpec {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        read_spec(from)
    }
}
