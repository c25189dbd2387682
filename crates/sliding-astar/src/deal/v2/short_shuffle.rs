//! Shuffles whose minimum is out of reach, with a par nearer to it than generator 1's.
//!
//! The board is generator 1's, and so is the line-finder, which gets a second try with a wider
//! beam. That is shorter on most boards but not on all, so the par is the lower of the two.

use alloc::boxed::Box;
use core::task::{Poll, ready};

use tile_layout::Size;
use winnable_core::{
    Level, Seed,
    support::{Meter, Steps},
};

use super::proved_shuffle::proving_tables;
use crate::{
    board::Board,
    deal::{spec::Spec, v1},
    error::DealError,
    line::v1::PassSettings,
};

/// On longer boards a second try gains only a few moves in a hundred, and can take a second.
const LONGEST_SIDE: u32 = 10;

/// The settings of the second try, on the sizes that get one.
pub(crate) fn wide_settings(size: Size) -> Option<PassSettings> {
    let is_proved =
        size.area() <= v1::stages::MAX_OPTIMAL_CELLS as u64 || proving_tables(size).is_some();
    let width = if size.area() <= 64 { 4096 } else { 2048 };
    (!is_proved && size.width().max(size.height()) <= LONGEST_SIDE)
        .then_some(PassSettings { width, foresight: 4 })
}

#[derive(Clone, Debug)]
pub(crate) struct ShortShuffle {
    narrow: Box<v1::Deal>,
    wide: Box<v1::Deal>,
    /// What `narrow` dealt, once it has.
    first: Option<Level<Board>>,
}

impl ShortShuffle {
    pub fn new(spec: &Spec, seed: Seed, wide: PassSettings) -> Result<Self, DealError> {
        let narrow = Box::new(v1::Deal::new(spec, seed)?);
        let wide = Box::new(v1::Deal::with_settings(spec, seed, |_| wide)?);
        Ok(Self { narrow, wide, first: None })
    }
}

impl Steps for ShortShuffle {
    type Output = Result<Level<Board>, DealError>;

    fn poll(&mut self, meter: &mut Meter) -> Poll<Self::Output> {
        let Some(first) = &self.first else {
            self.first = Some(ready!(self.narrow.poll(meter))?);
            return Poll::Pending;
        };
        let second = ready!(self.wide.poll(meter))?;
        Poll::Ready(Ok(if second.par() < first.par() { second } else { first.clone() }))
    }

    fn give_up(&mut self) -> Self::Output {
        self.narrow.give_up()
    }
}
