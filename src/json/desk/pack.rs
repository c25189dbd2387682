//! Deals a pack of any game, in slices.

use alloc::format;

use serde::Serialize;
use winnable_core::{Effort, Level, LevelNumber, Storable, Task};

use crate::{
    AnyDeal, AnyDealer, AnyError, Code, ErrorKind, Pack, PackEntry, SavedPack,
    json::{fields::bad_field, order::Levels},
};

/// The reply is one string in memory. The command writes larger packs.
const MOST_LEVELS: u32 = 100_000;

#[derive(Serialize)]
pub(super) struct Packed {
    pack: SavedPack,
}

macro_rules! define_packs {
    ($($tag:literal => $Game:ident, $module:ident = $krate:ident, $name:literal, $title:literal;)*) => {
        #[derive(Clone, Debug)]
        enum AnyPack {
            $(#[cfg(feature = $name)] $Game(Pack<crate::$module::Board>),)*
        }

        impl AnyPack {
            fn of(game: &str) -> Option<Self> {
                match game {
                    $(#[cfg(feature = $name)] $name => Some(Self::$Game(Pack::new())),)*
                    _ => None,
                }
            }
        }
    };
}

games!(define_packs);

#[derive(Clone, Debug)]
pub(super) struct Packing {
    levels: Levels,
    count: u32,
    dealt: u32,
    code: Code,
    dealer: AnyDealer,
    pack: AnyPack,
}

impl Packing {
    pub(super) fn new(levels: Levels, count: u32) -> Result<Self, AnyError> {
        if !(1..=MOST_LEVELS).contains(&count) {
            let cause = format!("it must be from 1 to {MOST_LEVELS}, not {count}");
            return Err(bad_field("count", &cause));
        }
        // Too high a count is refused now, not after the dealing.
        levels.code(count - 1)?;
        let code = levels.code(0)?;
        let pack = AnyPack::of(code.spec().game()).expect("a spec's game is compiled in");
        Ok(Self { levels, count, dealt: 0, dealer: code.dealer(), code, pack })
    }

    /// A slice ends with its level, since that is then rated in one go.
    pub(super) fn run(&mut self, slice: Effort) -> Result<Option<Packed>, AnyError> {
        while let Some(deal) = self.dealer.run(slice) {
            let (deal, number) = (deal?, self.levels.number(self.dealt));
            dispatch!(&mut self.pack, AnyPack(pack) => push(pack, deal, &self.code, number))?;
            self.dealt += 1;
            if self.dealt == self.count {
                return Ok(Some(Packed {
                    pack: dispatch!(&self.pack, AnyPack(pack) => pack.save()),
                }));
            }
            self.code = self.levels.code(self.dealt)?;
            self.dealer = self.code.dealer_after(&self.dealer);
            if slice < Effort::UNLIMITED {
                break;
            }
        }
        Ok(None)
    }
}

fn push<P: Storable>(
    pack: &mut Pack<P>,
    deal: AnyDeal,
    code: &Code,
    number: Option<LevelNumber>,
) -> Result<(), AnyError>
where
    Level<P>: TryFrom<AnyDeal>,
{
    let no_level = |_| AnyError::new(ErrorKind::NoLevel, "a random deal has no solution to pack");
    let entry = PackEntry::new(deal.try_into().map_err(no_level)?).with_code(code);
    pack.push(number.into_iter().fold(entry, PackEntry::with_number));
    Ok(())
}
