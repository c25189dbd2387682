//! Campaigns, for any spec.

use alloc::{vec, vec::Vec};

use crate::{Band, Deal, Level, LevelNumber, Seed, TakesBand};

/// An endless campaign as data: stretches of levels, each with a spec and its win-rate band, and a
/// rhythm of hard levels and rests.
///
/// Any level can be dealt without the ones before it. After the last stretch, its last level comes
/// again with new seeds, or the last few in turn: see [`cycle`](Self::cycle).
///
/// # The standard campaigns
///
/// Each game's `campaign` function gives a curve of the same shape. Of every seven levels, five are
/// plain, the sixth is hard and the seventh is a rest.
///
/// | Level | The [`Casual`](crate::Casual) player wins |
/// |---|---|
/// | plain | 85 to 100% at level 1, falling evenly to 17 to 32% at level 120, and staying there |
/// | hard | 11 points less than a plain one |
/// | rest | 80 to 100% |
///
/// No board comes twice in the first 203 levels, counting mirrors and renamed colours: levels that
/// could meet are in different [`Lot`](crate::Lot)s. Boards of a size that has trillions are left
/// to chance. After that the last 70 specs come round again, with new seeds.
///
/// # As data
///
/// With the `serde` feature it loads from and saves to a config file, here in TOML:
///
/// ```toml
/// rhythm = [0, 0, 0, -15, 30]
///
/// [[stretches]]
/// levels = 10
/// spec = { game = "sort", rule = "water", colours = 5, win_rate = [80, 100] }
///
/// [[stretches]]
/// levels = 40
/// spec = { game = "sort", rule = "water", colours = 8, win_rate = [60, 80] }
/// slides_to = [20, 40]
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Curve<S> {
    /// Never empty. Their ends rise.
    pub(crate) stretches: Vec<Stretch<S>>,
    pub(crate) cycle: u32,
    pub(crate) rhythm: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stretch<S> {
    /// The number of its last level.
    pub(crate) end: u32,
    pub(crate) spec: S,
    pub(crate) slides_to: Option<Band>,
}

impl<S> Curve<S> {
    /// A curve whose first `levels` levels, and at least one, are dealt from `spec`.
    pub fn new(levels: u32, spec: S) -> Self {
        let first = Stretch { end: levels.max(1), spec, slides_to: None };
        Self { stretches: vec![first], cycle: 1, rhythm: Vec::new() }
    }

    /// The first `levels` levels of any function from a level number to a spec, such as a
    /// generator 1 campaign: `Curve::from_fn(120, |n| campaign.spec(n))`. Save it to start tuning.
    pub fn from_fn(levels: u32, spec_of: impl FnMut(LevelNumber) -> S) -> Self
    where
        S: PartialEq,
    {
        Self::from_specs((1..=levels.max(1)).map(LevelNumber::new).map(spec_of))
    }

    /// A level for each of `specs`, of which there must be at least one.
    pub(crate) fn from_specs(specs: impl Iterator<Item = S>) -> Self
    where
        S: PartialEq,
    {
        let mut stretches = Vec::<Stretch<S>>::new();
        for (spec, end) in specs.zip(1..=u32::MAX) {
            match stretches.last_mut() {
                Some(last) if last.spec == spec => last.end = end,
                _ => stretches.push(Stretch { end, spec, slides_to: None }),
            }
        }
        Self { stretches, cycle: 1, rhythm: Vec::new() }
    }

    /// Adds a stretch of `levels` levels that are dealt from `spec`.
    #[must_use]
    pub fn then(mut self, levels: u32, spec: S) -> Self {
        let end = self.last_level().get().saturating_add(levels);
        let stretch = Stretch { end, spec, slides_to: None };
        self.stretches.extend((self.last_level() < end).then_some(stretch));
        self
    }

    /// Lets the band of the last stretch so far move evenly, from its spec's at the first level to
    /// this one at the last. It does nothing to a spec without a band.
    #[must_use]
    pub fn slides_to(mut self, band: impl Into<Band>) -> Self {
        if let Some(last) = self.stretches.last_mut() {
            last.slides_to = Some(band.into());
        }
        self
    }

    /// Sets the points that levels 1, 2, 3 and so on add to their bands, round and round. With
    /// `[0, 0, 0, -15, 30]` every fourth level of five is hard, and a rest follows. A band keeps its
    /// width, and stops at 0% and 100%.
    #[must_use]
    pub fn rhythm(self, points: impl IntoIterator<Item = i32>) -> Self {
        Self { rhythm: points.into_iter().collect(), ..self }
    }

    /// Sets how many of the last levels come round again after the end, 1 by default.
    #[must_use]
    pub fn cycle(self, levels: u32) -> Self {
        Self { cycle: levels.max(1), ..self }
    }

    /// The number of the last level that the stretches cover.
    pub(crate) fn last_level(&self) -> LevelNumber {
        LevelNumber::new(self.stretches.last().map_or(0, |stretch| stretch.end))
    }

    /// The same curve with each spec changed, to set an option on every level.
    pub fn map<T>(self, mut change: impl FnMut(S) -> T) -> Curve<T> {
        let stretches = self.stretches.into_iter();
        let stretches = stretches.map(|Stretch { end, spec, slides_to }| Stretch {
            end,
            spec: change(spec),
            slides_to,
        });
        Curve { stretches: stretches.collect(), cycle: self.cycle, rhythm: self.rhythm }
    }
}

impl<S: TakesBand> Curve<S> {
    /// The spec of a level, with that level's band. Numbers start at 1, and 0 has the spec of 1.
    pub fn spec(&self, number: impl Into<LevelNumber>) -> S {
        let (number, last) = (number.into().get().max(1), self.last_level().get());
        let cycle = self.cycle.min(last);
        let place =
            if number > last { last - cycle + 1 + (number - last - 1) % cycle } else { number };
        let index = self.stretches.partition_point(|stretch| stretch.end < place);
        let Stretch { end, spec, slides_to } = self.stretches[index].clone();
        let Some(band) = spec.band() else { return spec };
        let start = index.checked_sub(1).map_or(1, |before| self.stretches[before].end + 1);
        let band = slides_to.map_or(band, |last| between(band, last, place - start, end - start));
        let beat = (number as usize - 1).checked_rem(self.rhythm.len());
        spec.with_band(band.shifted(beat.map_or(0, |beat| self.rhythm[beat])))
    }
}

/// `part` of `whole` of the way from one band to another.
fn between(first: Band, last: Band, part: u32, whole: u32) -> Band {
    let (part, whole) = (u64::from(part), u64::from(whole.max(1)));
    let mean = |end: fn(Band) -> crate::Percent| {
        let [first, last] = [first, last].map(|band| u64::from(end(band).get()));
        ((first * (whole - part) + last * part) / whole) as u32
    };
    Band::new(mean(Band::least), mean(Band::most))
}

impl<S: Deal + TakesBand> Curve<S> {
    /// Deals a level: the same as `self.spec(number).deal(seed.child(number))`, which is also the
    /// way to a dealer or a level code.
    ///
    /// # Errors
    ///
    /// If that level's spec cannot be dealt.
    pub fn deal(
        &self,
        seed: Seed,
        number: impl Into<LevelNumber>,
    ) -> Result<Level<S::Board>, S::Error> {
        let number = number.into();
        self.spec(number).deal(seed.child(number))
    }
}
