//! Reads a request's fields one by one. A derived reader for every request would add much to the
//! npm package's modules.

use alloc::{format, string::String};

use serde::Deserialize;
use serde_json::{Map, Value};
use winnable_core::support::{clean, excerpt, in_plain_words};

use crate::{AnyError, ErrorKind};

pub(super) type Fields = Map<String, Value>;

pub(super) fn parse(request: &str) -> Result<Fields, AnyError> {
    match serde_json::from_str(clean(request)).map(with_whole_numbers) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(AnyError::new(ErrorKind::BadRequest, "a request is a JSON object")),
        Err(cause) => Err(AnyError::new(ErrorKind::BadRequest, cause)),
    }
}

/// Reads `4.0` as `4`, since Godot reads every number of a save as a float, and writes it back so.
fn with_whole_numbers(mut value: Value) -> Value {
    const LARGEST_EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    let mend = |part: &mut Value| *part = with_whole_numbers(part.take());
    match &mut value {
        Value::Array(items) => items.iter_mut().for_each(mend),
        Value::Object(fields) => fields.values_mut().for_each(mend),
        Value::Number(number) if number.is_f64() => {
            let is_whole =
                |float: &f64| float.abs() < LARGEST_EXACT && *float as i64 as f64 == *float;
            return number.as_f64().filter(is_whole).map_or(value, |whole| (whole as i64).into());
        }
        _ => {}
    }
    value
}

/// What a field can hold.
pub(super) trait Given<'a>: Sized {
    fn read(fields: &'a Fields, name: &str) -> Result<Self, AnyError>;
}

/// A field that is left out counts as `null`, so an `Option` makes it optional.
impl<'a, T: Deserialize<'a>> Given<'a> for T {
    #[inline(never)]
    fn read(fields: &'a Fields, name: &str) -> Result<T, AnyError> {
        let value = fields.get(name);
        T::deserialize(value.unwrap_or(&Value::Null))
            .map_err(|cause| fault(name, value.and(Some(cause))))
    }
}

/// A value that is read later.
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(pub(super) &'a Value);

impl<'a> Given<'a> for Json<'a> {
    fn read(fields: &'a Fields, name: &str) -> Result<Self, AnyError> {
        fields.get(name).map(Self).ok_or_else(|| fault(name, None))
    }
}

pub(super) struct MaybeJson<'a>(pub(super) Option<Json<'a>>);

impl<'a> Given<'a> for MaybeJson<'a> {
    fn read(fields: &'a Fields, name: &str) -> Result<Self, AnyError> {
        Ok(Self(fields.get(name).filter(|value| !value.is_null()).map(Json)))
    }
}

/// Tells `null`, which lifts a limit, from a field that is left out.
pub(super) struct Limit(pub(super) Option<Option<u32>>);

impl Given<'_> for Limit {
    fn read(fields: &Fields, name: &str) -> Result<Self, AnyError> {
        fields.contains_key(name).then(|| Given::read(fields, name)).transpose().map(Self)
    }
}

fn fault(name: &str, cause: Option<serde_json::Error>) -> AnyError {
    match cause {
        Some(cause) => bad_field(name, &in_plain_words(&format!("{cause}"))),
        None => {
            AnyError::new(ErrorKind::BadRequest, format!("missing field `{name}`")).blaming(name)
        }
    }
}

pub(super) fn bad_field(name: &str, cause: &str) -> AnyError {
    AnyError::in_field(ErrorKind::BadRequest, name, cause)
}

/// Refuses any field but `do` and those `known`.
pub(super) fn only(fields: &Fields, known: &[&str]) -> Result<(), AnyError> {
    match fields.keys().find(|name| *name != "do" && !known.contains(&name.as_str())) {
        Some(name) => Err(unknown("field", name, known).blaming(name)),
        None => Ok(()),
    }
}

pub(super) fn unknown(what: &str, name: &str, known: &[&str]) -> AnyError {
    let known = if known.is_empty() { "none".into() } else { known.join(", ") };
    AnyError::new(
        ErrorKind::BadRequest,
        format!("unknown {what} `{}`, expected {known}", excerpt(name)),
    )
}

/// A field's name without Rust's `r#`.
pub(super) const fn bare(name: &str) -> &str {
    match name.as_bytes() {
        [b'r', b'#', ..] => name.split_at(2).1,
        _ => name,
    }
}

/// Declares an enum of requests, each with its `do` and its fields.
macro_rules! requests {
    ($Enum:ident: $($(#[$condition:meta])? $verb:literal => $Name:ident { $($field:ident: $Type:ty),* })*) => {
        pub(super) enum $Enum<'a> {
            $($(#[$condition])? $Name { $($field: $Type),* },)*
        }

        impl<'a> $Enum<'a> {
            pub(super) const VERBS: &'static [&'static str] = &[$($(#[$condition])? $verb),*];

            /// The request, unless its `do` is none of these.
            pub(super) fn read(fields: &'a $crate::json::fields::Fields) -> Result<Option<Self>, AnyError> {
                use $crate::json::fields::{Given, bare, only};
                Ok(match Given::read(fields, "do")? {
                    $($(#[$condition])? $verb => {
                        only(fields, const { &[$(bare(stringify!($field))),*] })?;
                        Some(Self::$Name { $($field: Given::read(fields, const { bare(stringify!($field)) })?),* })
                    })*
                    _ => None,
                })
            }
        }
    };
}
