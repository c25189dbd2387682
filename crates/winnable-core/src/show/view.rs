//! What the facade's list of games asks of a built-in board, to show it to any front end.

use serde::Serialize;

use crate::Storable;

/// A board whose position and changes are plain data. The shapes are in `docs/play.md`.
pub trait Viewed: Storable<Change: Serialize> {
    /// Everything needed to draw the board, with lasting piece ids and nothing that is hidden.
    fn view(&self) -> impl Serialize;

    /// One word for why a move is illegal, for a front end to put in its own words. It is frozen.
    fn reason(error: &Self::Error) -> &'static str;

    /// What a tutorial can say of the position, in a game that has a theory.
    fn explanation(&self) -> Option<impl Serialize> {
        None::<()>
    }
}

/// The JSON Schemas of what a [`Viewed`] board writes, from which other languages take their types.
#[cfg(feature = "schema")]
pub trait ViewSchemas {
    /// Gives `generator` the definitions of the view, the change and any explanation.
    fn define(generator: &mut schemars::SchemaGenerator);
}

/// Implements `ViewSchemas` from the types that a view, a change and any explanation are written as,
/// under the calling crate's `schema` feature.
#[doc(hidden)]
#[macro_export]
macro_rules! view_schemas {
    ($Board:ty: $($Shape:ty),+) => {
        #[cfg(feature = "schema")]
        impl $crate::support::ViewSchemas for $Board {
            fn define(generator: &mut schemars::SchemaGenerator) {
                $(generator.subschema_for::<$Shape>();)+
            }
        }
    };
}

/// Serialises the items of the iterator that a function gives, without collecting them.
#[derive(Clone, Copy, Debug)]
pub struct List<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((self.0)())
    }
}
