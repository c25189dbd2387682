//! Reads an object so that every error names its field, in any format.

use alloc::{
    format,
    string::{String, ToString},
};
use core::{
    fmt::{self, Display},
    marker::PhantomData,
};

use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor, value::MapAccessDeserializer},
};

use crate::{
    Generator, Moves,
    dealing::par_range::ParRange,
    show::text::{excerpt, printable},
    storage::buffered::Buffered,
};

/// A refusal quotes the value, which may be long.
const LONGEST_MESSAGE: usize = 600;

/// A value that its field cannot have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct FieldError {
    field: &'static str,
    cause: String,
}

impl FieldError {
    /// Blames `field`.
    pub fn new(field: &'static str, cause: impl Display) -> Self {
        Self { field, cause: cause.to_string() }
    }

    /// Checks that a number is from `least` to `most`.
    ///
    /// # Errors
    ///
    /// If it is not.
    pub fn check_range<Bound: Display>(
        field: &'static str,
        value: &(impl PartialOrd<Bound> + Display),
        [least, most]: [Bound; 2],
    ) -> Result<(), Self> {
        if *value >= least && *value <= most {
            return Ok(());
        }
        Err(Self::new(field, format!("it must be from {least} to {most}, not {value}")))
    }

    /// Checks that data which names a generator names one that has all its options.
    ///
    /// # Errors
    ///
    /// If they need a later one.
    pub fn check_generator(named: Option<Generator>, needed: Generator) -> Result<(), Self> {
        match named.filter(|&named| named != needed) {
            Some(_) => Err(Self::new(
                "generator",
                format!("this game, or the other options, need {needed}"),
            )),
            None => Ok(()),
        }
    }

    /// Checks that data does not give both `par` and `par_range`.
    ///
    /// # Errors
    ///
    /// If it does.
    pub fn check_one_par(par: Option<Moves>, range: Option<ParRange>) -> Result<(), Self> {
        par.and(range)
            .map_or(Ok(()), |_| Err(Self::new("par", "it cannot be set beside par_range")))
    }

    /// Checks that data which names a game names this one.
    ///
    /// # Errors
    ///
    /// If it names another.
    pub fn check_game(named: Option<&str>, game: &str) -> Result<(), Self> {
        match named.filter(|&named| named != game) {
            Some(other) => {
                Err(Self::new("game", format!("expected `{game}`, found `{}`", excerpt(other))))
            }
            None => Ok(()),
        }
    }
}

/// Reads a `T` from an object in a text format, with the path to the field in front of any error.
/// `name` is what RON may write before the object.
///
/// # Errors
///
/// If the input is no `T`.
pub fn read_fields<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    name: &'static str,
    input: D,
) -> Result<T, D::Error> {
    input.deserialize_struct(name, &[], Object(PhantomData))
}

struct Object<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Object<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with named fields")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        serde_path_to_error::deserialize(MapAccessDeserializer::new(map)).map_err(|error| {
            let (path, cause) = (error.path().to_string(), error.inner().to_string());
            // TOML goes on with lines that repeat the path.
            let cause = in_plain_words(cause.lines().next().unwrap_or_default());
            let message = match cause.split_once(": ") {
                // No field has been reached, or its name cannot be read.
                _ if [".", "?"].contains(&path.as_str()) => cause,
                // An object inside this one has named the end of the path already.
                Some((inner_path, cause)) if path.ends_with(inner_path) => {
                    format!("{path}: {cause}")
                }
                _ => format!("{path}: {cause}"),
            };
            de::Error::custom(printable(&String::from_iter(message.chars().take(LONGEST_MESSAGE))))
        })
    }
}

/// Serde's message without its names for Rust's types, which mean nothing to a designer.
pub fn in_plain_words(message: &str) -> String {
    let (found, expected) = message.rsplit_once(", expected ").unwrap_or_default();
    let expected = match expected {
        "u8" | "u32" | "u64" | "i32" if found.contains("invalid type") => "a whole number",
        "u8" | "u32" | "u64" | "i32" => "a whole number within its range",
        "a borrowed string" => "a string",
        _ => return message.into(),
    };
    format!("{found}, expected {expected}")
}

/// Reads an optional field. Its value is taken in whole first, so that RON may leave out `Some`.
///
/// # Errors
///
/// If the value is no `T`.
pub fn read_optional<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    input: D,
) -> Result<Option<T>, D::Error> {
    Buffered::deserialize(input)?.into_result().map_err(de::Error::custom)
}
