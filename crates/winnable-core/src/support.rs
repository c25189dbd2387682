//! What the workspace's own crates share beyond the public API. It may change in any release,
//! which is why they depend on each other by exact version. Each item lives in the room that uses it.

#[cfg(feature = "schema")]
pub use schemars;
#[cfg(feature = "serde")]
pub use serde;

#[cfg(feature = "serde")]
pub use crate::storage::{
    envelope::{Body, Envelope},
    parts::invalid,
    submitted::judge_save,
    texts::Texts,
    v1::level::StoredLevel,
    v2::{boosters::StoredBoosters, extras::Extras},
};
#[cfg(any(feature = "proptest", feature = "arbitrary"))]
pub use crate::testing::samples;
#[cfg(feature = "schema")]
pub use crate::{data::schema::SpecSchema, show::view::ViewSchemas};
#[cfg(feature = "serde")]
pub use crate::{
    data::{
        fields::{FieldError, in_plain_words, read_fields, read_optional},
        spec::{SpecData, read_spec, write_spec},
        text::read_text,
    },
    show::view::{List, Viewed},
};
pub use crate::{
    dealing::{
        aim::Aim,
        generator::Version,
        listed::Listed,
        par_range::ParRange,
        v1::rating::rated,
        v2::{
            fingerprint::{Mirror, fingerprint, unordered},
            sieve::{Lean, Sieve, Source},
            stage::{Beat, Stage, standard_curve},
        },
    },
    play::referee::judge_texts,
    search::{
        digest::Digest,
        ledger::Ledger,
        meter::{Meter, Runner, Steps},
        positions::{Entry, Met, Positions},
        set_bits::{BitSet, set_bits},
        table,
    },
    show::{
        svg::{Escaped, Svg},
        text::{clean, excerpt, printable},
    },
    storage::v1::bits::{BitReader, BitWriter, Encode, Malformed},
};

/// Immutable data that is cheap to clone: an `Arc`, or an `Rc` on targets without atomics.
#[cfg(target_has_atomic = "ptr")]
pub type Shared<T> = alloc::sync::Arc<T>;
/// Immutable data that is cheap to clone: an `Arc`, or an `Rc` on targets without atomics.
#[cfg(not(target_has_atomic = "ptr"))]
pub type Shared<T> = alloc::rc::Rc<T>;
