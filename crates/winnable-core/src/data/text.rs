//! Values whose data form is their text.

use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{
    Deserializer,
    de::{self, Visitor},
};

/// Reads a string and parses it.
///
/// # Errors
///
/// If the input is no string, or `T` refuses it.
pub fn read_text<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: FromStr<Err: fmt::Display>,
    D: Deserializer<'de>,
{
    deserializer.deserialize_string(Text(PhantomData))
}

struct Text<T>(PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Gives types their text as their data form, with a schema under the calling crate's `schema`
/// feature. Words in brackets are all that a type can print: `text_data!(Board, Rule ["ball"]);`.
/// What follows `=>` is only examples, for a form or an editor to offer.
#[doc(hidden)]
#[macro_export]
macro_rules! text_data {
    ($($name:ty $([$($word:literal),+])? $(=> $examples:expr)?),* $(,)?) => {$(
        /// As its text.
        impl $crate::support::serde::Serialize for $name {
            fn serialize<S: $crate::support::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> $crate::support::serde::Deserialize<'de> for $name {
            fn deserialize<D: $crate::support::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::support::read_text(from)
            }
        }

        $crate::inline_schema!($name => { "type": "string" $(, "enum": [$($word),+])? $(, "examples": $examples)? });
    )*};
}

/// Gives a type a fixed JSON Schema, under the calling crate's `schema` feature.
#[doc(hidden)]
#[macro_export]
macro_rules! inline_schema {
    ($name:ty => $schema:tt) => {
        #[cfg(feature = "schema")]
        const _: () = {
            use $crate::support::schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

            impl JsonSchema for $name {
                fn schema_name() -> alloc::borrow::Cow<'static, str> {
                    core::any::type_name::<Self>().into()
                }

                fn inline_schema() -> bool {
                    true
                }

                fn json_schema(_: &mut SchemaGenerator) -> Schema {
                    json_schema!($schema)
                }
            }
        };
    };
}
