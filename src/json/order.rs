//! What a `deal`, `encode` or `pack` request asks for.

use serde_json::Value;
use winnable_core::{Date, LevelNumber, Seed};

use super::fields::bad_field;
use crate::{AnyError, AnySpec, Code, ErrorKind, Series};

pub(super) struct Order<'a> {
    pub(super) spec: &'a Value,
    pub(super) seed: Option<Seed>,
    pub(super) level: Option<LevelNumber>,
    pub(super) plain: bool,
    pub(super) daily: Option<Date>,
}

/// The level that was ordered, and those after it.
#[derive(Clone, Debug)]
pub(super) struct Levels {
    series: Series,
    seed: Seed,
    first: Option<LevelNumber>,
}

impl Order<'_> {
    pub(super) fn levels(&self) -> Result<Levels, AnyError> {
        let refuse = |field, cause| Err(bad_field(field, cause));
        let options = AnySpec::from_json(self.spec)?;
        let of =
            |series| Levels { series, seed: self.seed.unwrap_or(Seed::new(0)), first: self.level };
        let levels = match (self.level, self.daily) {
            (None, _) if self.plain => return refuse("plain", "it needs a `level`"),
            (None, None) => return Ok(of(Series::Seeds(options))),
            (None, Some(date)) if self.seed.is_none() => of(Series::Days(options.clone(), date)),
            (_, Some(_)) => {
                return refuse("daily", "the date takes the place of `seed` and `level`");
            }
            (Some(first), None) if first == 0 => return refuse("level", "the first is 1"),
            (Some(_), None) => of(Series::campaign(&options, self.plain)),
        };
        let given = self.spec.as_object().into_iter().flatten().map(|(name, _)| name.as_str());
        match options.unheeded(given, levels.code(0)?.spec()).first() {
            Some(field) => Err(AnyError::in_field(
                ErrorKind::BadSpec,
                field,
                "a campaign or a daily puzzle chooses it itself",
            )),
            None => Ok(levels),
        }
    }
}

impl Levels {
    /// In a campaign, the number of the level that comes `step` after the first.
    pub(super) fn number(&self, step: u32) -> Option<LevelNumber> {
        self.first?.get().checked_add(step).map(Into::into)
    }

    pub(super) fn code(&self, step: u32) -> Result<Code, AnyError> {
        let place = u64::from(self.first.map_or(0, LevelNumber::get)) + u64::from(step);
        let past_the_end = || bad_field("count", "it goes past the last level or day");
        self.series.code(self.seed, place).ok_or_else(past_the_end)
    }
}
