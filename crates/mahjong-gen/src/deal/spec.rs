//! The options of a deal.

use core::{
    fmt,
    hash::{Hash, Hasher},
};

use tile_layout::Layout;
use winnable_core::{
    Generator, Guarantee, Percent, Seed, aim_options,
    support::{Aim, Shared},
};

use super::{
    tile_set::TileSet,
    v1::{self, Partitioner},
};
use crate::board::{Character, Move};

/// What to deal: a layout, a tile set and a guarantee. The default is the standard 144 tiles on
/// the Turtle, won by any order of play.
///
/// # The guarantees
///
/// - [`Guarantee::AnyOrder`]: **a pair is free whatever the player does.** The dealer takes the
///   layout apart in groups that are free at once, and gives each group a face of its own.
///   Removing a tile never blocks another, so the earliest group with tiles left is wholly free,
///   and even in number. Where fewer than four tiles are free, it also takes a group of four in
///   which any pair that can go first frees the other two. See [`Spec::scarcity`].
/// - [`Guarantee::Winnable`]: one line wins, and others may lose. The dealer plays a game on
///   blank tiles, and gives both tiles of each move one face. See [`Spec::difficulty`].
/// - None: [`Spec::deal_board`] deals the classic game at random.
///
/// ```
/// use winnable::mahjong::{Layout, Spec};
/// use winnable::{Guarantee, Seed};
///
/// let spec = Spec::new(Layout::turtle()).guarantee(Guarantee::Winnable).difficulty(80);
/// let level = spec.deal(Seed::new(7))?;
/// assert_eq!(level.guarantee(), Guarantee::Winnable);
/// assert_eq!(level.par(), 72);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    pub(crate) generator: Generator,
    pub(crate) aim: Aim,
    layout: PreparedLayout,
    pub(crate) tiles: TileSet,
    pub(crate) guarantee: Guarantee,
    pub(crate) difficulty: Percent,
    pub(crate) scarcity: Percent,
}

/// A layout, with what every deal on it needs worked out once.
#[derive(Clone)]
struct PreparedLayout(Shared<Partitioner>);

impl PartialEq for PreparedLayout {
    fn eq(&self, other: &Self) -> bool {
        self.0.layout() == other.0.layout()
    }
}

impl Eq for PreparedLayout {}

impl Hash for PreparedLayout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.layout().hash(state);
    }
}

impl fmt::Debug for PreparedLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.layout().fmt(f)
    }
}

impl Default for Spec {
    fn default() -> Self {
        Self::new(Layout::turtle())
    }
}

impl Spec {
    pub(crate) const USUAL_DIFFICULTY: Percent = v1::USUAL_DIFFICULTY;

    /// Standard tiles on `layout`, won by any order of play.
    pub fn new(layout: Layout) -> Self {
        Self {
            generator: Generator::V1,
            aim: Aim::NONE,
            layout: PreparedLayout(Shared::new(Partitioner::new(&layout, |_| true))),
            tiles: TileSet::standard(),
            guarantee: Guarantee::AnyOrder,
            difficulty: Self::USUAL_DIFFICULTY,
            scarcity: Percent::new(0),
        }
    }

    /// The places that it deals on.
    pub fn layout(&self) -> &Layout {
        self.layout.0.layout()
    }

    /// The faces to deal.
    #[must_use]
    pub fn tiles(self, tiles: TileSet) -> Self {
        Self { tiles, ..self }
    }

    /// What the level must promise.
    #[must_use]
    pub fn guarantee(self, guarantee: Guarantee) -> Self {
        Self { guarantee, ..self }
    }

    /// How easily a [`Guarantee::Winnable`] deal is lost, from 0 to 100.
    ///
    /// At 50, the default, the pairs of the winning line share faces at random. Towards 0 the
    /// tiles of a face come free together, so that few choices matter. Towards 100 more faces are
    /// traps, in which the wrong pair leaves the last two stacked, so that half of the dial
    /// needs a layout with layers. The dial does nothing to a deal that cannot be lost: one in
    /// any order, or of unique pairs.
    #[must_use]
    pub fn difficulty(self, difficulty: impl Into<Percent>) -> Self {
        Self { difficulty: difficulty.into(), ..self }
    }

    /// How few pairs a [`Guarantee::AnyOrder`] deal has on offer, from 0 to 100. Above 0, the
    /// default, it selects generator 2.
    ///
    /// At 0 the Turtle starts with about 30 free pairs, and at 100 with fewer than a random deal,
    /// so the player has to search. It only changes which free tiles the dealer puts in a group,
    /// so still no order of play loses. The dial is an aim and no promise: a layout with few
    /// choices, such as one row, deals as it can. It does nothing to a [`Guarantee::Winnable`] deal.
    ///
    /// ```
    /// use winnable::mahjong::Spec;
    /// use winnable::{Guarantee, Seed};
    ///
    /// let level = Spec::default().scarcity(100).deal(Seed::new(7))?;
    /// assert_eq!(level.guarantee(), Guarantee::AnyOrder);
    /// assert!(level.board().free_pairs().count() < 15);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn scarcity(self, scarcity: impl Into<Percent>) -> Self {
        let generator = self.generator;
        Self { scarcity: scarcity.into(), ..self }.generator(generator)
    }

    /// Sets the version of the dealing methods. It stays at 2 if an option needs that.
    #[must_use]
    pub fn generator(self, generator: Generator) -> Self {
        let least = if self.scarcity > 0 { Generator::V2 } else { self.aim.least_generator() };
        Self { generator: generator.max(least), ..self }
    }

    /// The shuffle that keeps the character of this spec's levels: as scarce as they are, or only
    /// winnable and at their difficulty. A band plays no part.
    pub fn shuffle(&self, seed: Seed) -> Move {
        let Self { difficulty, scarcity, .. } = *self;
        match self.guarantee {
            Guarantee::Winnable => Move::ShuffleAs(seed, Character::Winnable { difficulty }),
            _ if scarcity > 0 => Move::ShuffleAs(seed, Character::AnyOrder { scarcity }),
            _ => Move::Shuffle(seed),
        }
    }

    /// The faces that [`Spec::tiles`] set.
    pub fn get_tiles(&self) -> &TileSet {
        &self.tiles
    }

    /// The promise that [`Spec::guarantee`] set.
    pub fn get_guarantee(&self) -> Guarantee {
        self.guarantee
    }

    /// The setting of [`Spec::difficulty`]: 50 unless it was changed.
    pub fn get_difficulty(&self) -> Percent {
        self.difficulty
    }

    /// The setting of [`Spec::scarcity`]: 0 unless it was changed.
    pub fn get_scarcity(&self) -> Percent {
        self.scarcity
    }

    /// The version that [`Spec::generator`] set.
    pub fn get_generator(&self) -> Generator {
        self.generator
    }

    pub(super) fn partitioner(&self) -> &Shared<Partitioner> {
        &self.layout.0
    }
}

aim_options!(Spec);

#[cfg(feature = "serde")]
mod data {
    use tile_layout::Cover;
    use winnable_core::{
        Seed, spec_data,
        support::{FieldError, SpecData},
        text_data,
    };

    use super::{Guarantee, Layout, Percent, Spec, TileSet};
    use crate::deal::promise::Promise;

    text_data!(
        TileSet => ["standard", "pairs", "pictures:12"],
        Promise ["any-order", "winnable", "random"],
    );

    spec_data! {
        /// Mahjong solitaire.
        Spec, checked by check;
        // The layout comes first, because it starts the spec afresh. Its text holds its cover rule.
        /// A built-in layout's name, or the places `x,y,z` of your own.
        layout: Layout = |spec: &Spec| spec.layout().clone() => |_, layout| Spec::new(layout);
        /// Which tiles above a tile cover it, in place of the layout's own rule.
        cover: Cover = |_| None => |spec, cover| Spec::new(spec.layout().clone().with_cover(cover));
        /// The faces: `standard`, `pairs`, `pictures:N`, or `exactly:` and a face for each place.
        tiles: TileSet = |spec: &Spec| spec.get_tiles().clone() => Spec::tiles;
        /// What the deal promises: that no order of play can lose, that one line wins, or nothing.
        guarantee: Promise = |spec: &Spec| Promise::Proved(spec.guarantee) => promise;
        /// How easily a deal is lost, if its guarantee is `winnable`. It is 50 unless set.
        difficulty in [0, 100]: Percent = difficulty => Spec::difficulty;
        /// How few pairs are free at a time, if the guarantee is `any-order`. It is 0 unless set.
        scarcity in [0, 100]: Percent = scarcity => Spec::scarcity;
    }

    fn promise(spec: Spec, promise: Promise) -> Spec {
        match promise {
            Promise::Proved(guarantee) => spec.guarantee(guarantee),
            Promise::Random => spec,
        }
    }

    fn difficulty(spec: &Spec) -> Option<Percent> {
        (spec.guarantee == Guarantee::Winnable).then_some(spec.difficulty)
    }

    fn scarcity(spec: &Spec) -> Option<Percent> {
        (spec.guarantee == Guarantee::AnyOrder && spec.scarcity > 0).then_some(spec.scarcity)
    }

    fn check(data: &Data, spec: &Spec) -> Result<(), FieldError> {
        if data.is_random() {
            return Err(FieldError::new(
                "guarantee",
                "a random deal is no level: read it as an `AnySpec`",
            ));
        }
        if data.difficulty.is_some() && spec.guarantee != Guarantee::Winnable {
            return Err(FieldError::new("difficulty", "it needs the guarantee `winnable`"));
        }
        if data.scarcity.is_some() && spec.guarantee != Guarantee::AnyOrder {
            return Err(FieldError::new("scarcity", "it needs the guarantee `any-order`"));
        }
        // A random deal fails only if the tiles do not fit the layout.
        spec.deal_board(Seed::new(0)).map(drop).map_err(|cause| FieldError::new("tiles", cause))
    }

    /// A spec of any game may be a random deal, which is this object with another `guarantee`.
    #[allow(missing_docs, clippy::missing_errors_doc, reason = "only the facade calls these")]
    impl Data {
        pub fn is_random(&self) -> bool {
            self.guarantee == Some(Promise::Random)
        }

        #[must_use]
        pub fn at_random(self) -> Self {
            Self {
                guarantee: Some(Promise::Random),
                difficulty: None,
                scarcity: None,
                win_rate: None,
                lot: None,
                ..self
            }
        }

        pub fn read_random(self) -> Result<Spec, FieldError> {
            let aim = self.win_rate.map(|_| "win_rate").or(self.lot.map(|_| "lot"));
            if let Some(field) = aim.or(self.scarcity.map(|_| "scarcity")) {
                return Err(FieldError::new(field, "a random deal takes any board"));
            }
            Spec::from_data(Self { guarantee: None, ..self })
        }
    }
}
