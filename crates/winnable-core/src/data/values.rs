//! The data forms of the core's small values.

use alloc::vec::Vec;
use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, Visitor},
};

use super::score::{ScoreData, StarRuleData};
use crate::{
    Band, Budget, Date, Effort, Generator, Guarantee, LevelNumber, Lot, Memory, Moves, Outlook,
    Percent, Score, Seed, StarRule, Stars, Status, dealing::par_range::ParRange, inline_schema,
    text_data,
};

text_data!(
    Date,
    Budget => ["unlimited", "standard", "roomy", "cushion:5"],
    Guarantee ["any-order", "winnable"],
    Status ["playing", "won", "failed", "stuck"],
    Outlook ["winnable", "lost", "unknown"],
);

/// Gives a type the data form of another: `Type as Form: to the form, and back`.
macro_rules! data_as {
    ($($name:ty as $form:ty: $write:expr, $read:expr;)*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(Self) -> $form = $write;
                write(*self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($form) -> Result<Self, &'static str> = $read;
                read(<$form>::deserialize(deserializer)?).map_err(de::Error::custom)
            }
        }
    )*};
}

data_as! {
    Moves as u32: Self::get, |count| Ok(count.into());
    LevelNumber as u32: Self::get, |number| Ok(number.into());
    Percent as u32: Self::get, |share| Ok(share.into());
    Effort as u64: Self::get, |units| Ok(units.into());
    Memory as u64: Self::get, |bytes| Ok(bytes.into());
    Stars as u8: Self::count, |count| Self::from_count(count).ok_or("there are 1, 2 or 3 stars");
    Generator as u32: Self::number, |number| Self::from_number(number).ok_or("this release has generators 1 and 2");
    Band as Vec<u32>: |band| [band.least().get(), band.most().get()].into(), read_band;
    Lot as Vec<u32>: |lot| [lot.number(), lot.count()].into(), read_lot;
    ParRange as Vec<Moves>: |range| [range.least].into_iter().chain(range.most).collect(), read_range;
    StarRule as StarRuleData: StarRuleData::write, |data| Ok(data.read());
    Score as ScoreData: ScoreData::write, |data| Ok(data.read());
}

inline_schema!(Moves => { "type": "integer", "minimum": 0, "maximum": u32::MAX });
inline_schema!(Percent => { "type": "integer", "minimum": 0 });
inline_schema!(Stars => { "type": "integer", "enum": [1, 2, 3] });
inline_schema!(Seed => { "type": "string" });
inline_schema!(Generator => { "type": "integer", "enum": Generator::ALL.map(Generator::number) });
inline_schema!(ParRange => {
    "type": "array", "items": { "type": "integer", "minimum": 0 }, "minItems": 1, "maxItems": 2
});

inline_schema!(Band => {
    "type": "array", "items": { "type": "integer", "minimum": 0, "maximum": 100 },
    "minItems": 2, "maxItems": 2
});
inline_schema!(Lot => {
    "type": "array", "items": { "type": "integer", "minimum": 1, "maximum": Lot::MAX_COUNT },
    "minItems": 2, "maxItems": 2
});

fn read_band(ends: Vec<u32>) -> Result<Band, &'static str> {
    let band = <[u32; 2]>::try_from(ends).ok().map(|[least, most]| Band::new(least, most));
    band.filter(|band| band.is_valid())
        .ok_or("expected the lowest and the highest percent, up to 100, as in [25, 45]")
}

fn read_lot(parts: Vec<u32>) -> Result<Lot, &'static str> {
    let lot = <[u32; 2]>::try_from(parts).ok().map(|[number, count]| Lot::new(number, count));
    lot.filter(|lot| lot.is_valid())
        .ok_or("expected a lot's number from 1 and the count of lots, up to 256, as in [2, 5]")
}

fn read_range(ends: Vec<Moves>) -> Result<ParRange, &'static str> {
    match ends[..] {
        [least] => Ok(ParRange { least, most: None }),
        [least, most] if least <= most => Ok(ParRange { least, most: Some(most) }),
        [_, _] => Err("the least par is above the most"),
        _ => Err("expected [least, most], or [least] for no upper end"),
    }
}

/// As a string, because JavaScript rounds a 64-bit number.
impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// From any text that [`FromStr`](core::str::FromStr) reads. A text format may also give a whole
/// number up to 2⁵³, beyond which it may have been rounded.
impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(SeedReader)
        } else {
            deserializer.deserialize_string(SeedReader)
        }
    }
}

struct SeedReader;

impl Visitor<'_> for SeedReader {
    type Value = Seed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a seed, as a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Seed, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Seed, E> {
        let is_exact = number < 1 << f64::MANTISSA_DIGITS;
        is_exact
            .then_some(Seed::new(number))
            .ok_or_else(|| E::custom("write so large a seed as a string"))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Seed, E> {
        self.visit_u64(number.try_into().map_err(|_| E::custom("a seed cannot be negative"))?)
    }
}
