//! A position, and which tiles may leave it.

use alloc::vec::Vec;

use tile_layout::{Layout, TileId};

use super::{
    error::{BoardError, MoveError},
    face::Face,
    moves::Pair,
    tile::Tile,
};

/// A position of mahjong solitaire: a [`Layout`], and a face for each place that holds a tile.
///
/// A tile is *free* when nothing lies on it and its left or right side is open. A move removes
/// two free tiles that match, and the game is won when none are left.
///
/// # Text
///
/// Each tile is `x,y,z:face`, and its id is its place in the text. A removed tile stays as
/// `x,y,z:-`, so that ids last. The word `next-layer` at the end selects
/// [`Cover::NextLayer`](crate::Cover::NextLayer). `{:#}` draws the board for a terminal.
///
/// ```
/// use winnable::mahjong::Board;
/// use winnable::Puzzle;
///
/// let mut board: Board = "0,0,0:5 2,0,0:8 4,0,0:8 6,0,0:5".parse()?;
/// board.play("0-3".parse()?)?;
/// assert_eq!(board.to_string(), "0,0,0:- 2,0,0:8 4,0,0:8 6,0,0:-");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    layout: Layout,
    faces: Vec<Option<Face>>,
    tiles_left: usize,
}

impl Board {
    /// A board with one [`Face`] for each place of `layout`, in order. Pass options to leave
    /// places vacant. The board need not be winnable.
    ///
    /// # Errors
    ///
    /// If there are more faces than places, or fewer.
    pub fn new(
        layout: Layout,
        faces: impl IntoIterator<Item = impl Into<Option<Face>>>,
    ) -> Result<Self, BoardError> {
        let places = layout.tile_count();
        let faces: Vec<_> = faces.into_iter().take(places + 1).map(Into::into).collect();
        if faces.len() != places {
            return Err(BoardError::FaceCount { places });
        }
        Ok(Self::from_parts(layout, faces))
    }

    /// For one entry in `faces` for each place.
    pub(crate) fn from_parts(layout: Layout, faces: Vec<Option<Face>>) -> Self {
        Self { tiles_left: faces.iter().flatten().count(), layout, faces }
    }

    /// The places, vacant ones too. It changes only when a shuffle has to move tiles.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn rename_layout(&mut self, name: &str) {
        self.layout = self.layout.clone().with_name(name);
    }

    /// The tile with this id, if it is on the board.
    #[inline]
    pub fn tile(&self, id: TileId) -> Option<Tile> {
        Some(Tile { id, face: (*self.faces.get(id.index())?)?, place: self.layout.place(id)? })
    }

    /// The tiles on the board, by id.
    // The frozen shuffle rests on this order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        self.layout.tile_ids().filter_map(|id| self.tile(id))
    }

    /// The number of tiles on the board.
    pub fn tiles_left(&self) -> usize {
        self.tiles_left
    }

    /// Whether the tile is on the board, with nothing on it and its left or right side open.
    #[inline]
    pub fn is_free(&self, tile: TileId) -> bool {
        self.holds(tile) && !self.is_covered(tile) && !self.is_flanked(tile)
    }

    /// The free tiles, by id.
    pub fn free_tiles(&self) -> impl Iterator<Item = TileId> + Clone {
        self.layout.tile_ids().filter(|&tile| self.is_free(tile))
    }

    /// The pairs that can be removed now, by face number and then by id.
    pub fn free_pairs(&self) -> impl Iterator<Item = Pair> + Clone + use<> {
        let free = self.free_by_face();
        let (mut first, mut second) = (0, 0);
        core::iter::from_fn(move || {
            loop {
                let &(number, one) = free.get(first)?;
                second += 1;
                match free.get(second) {
                    Some(&(same, other)) if same == number => return Some(Pair::new(one, other)),
                    _ => (first, second) = (first + 1, first + 1),
                }
            }
        })
    }

    /// Whether tiles are left but no pair is free. This needs no search. A board that is not
    /// stuck may still be lost, which a [`Solver`](crate::Solver) can tell.
    pub fn is_stuck(&self) -> bool {
        self.tiles_left > 0 && self.free_pairs().next().is_none()
    }

    /// What keeps `tile` from being free: the tiles on it and then, if both its sides are
    /// closed, its left and right neighbours. A free or removed tile has none.
    pub fn blockers(&self, tile: TileId) -> impl Iterator<Item = TileId> + Clone {
        let (held, layout) = (self.holds(tile), &self.layout);
        let sides = [layout.left(tile), layout.right(tile)];
        let sides = if self.is_flanked(tile) { sides } else { [&[][..]; 2] };
        let near = layout.above(tile).iter().chain(sides.into_iter().flatten());
        near.copied().filter(move |&other| held && self.holds(other))
    }

    #[inline]
    pub(crate) fn holds(&self, tile: TileId) -> bool {
        matches!(self.faces.get(tile.index()), Some(Some(_)))
    }

    #[inline]
    fn holds_any(&self, tiles: &[TileId]) -> bool {
        tiles.iter().any(|&tile| self.holds(tile))
    }

    #[inline]
    pub(crate) fn is_covered(&self, tile: TileId) -> bool {
        self.holds_any(self.layout.above(tile))
    }

    #[inline]
    fn is_flanked(&self, tile: TileId) -> bool {
        self.holds_any(self.layout.left(tile)) && self.holds_any(self.layout.right(tile))
    }

    /// The free tiles, by face number and then by id. The frozen simple player rests on this order.
    pub(crate) fn free_by_face(&self) -> Vec<(u32, TileId)> {
        let free = self.tiles().filter(|tile| self.is_free(tile.id));
        let mut free: Vec<_> = free.map(|tile| (tile.face.number(), tile.id)).collect();
        free.sort_unstable();
        free
    }

    /// The two tiles, if the rules let them go.
    #[inline]
    pub(super) fn removable(&self, pair: Pair) -> Option<[Tile; 2]> {
        let [a, b] = pair.tiles();
        let (one, other) = (self.tile(a)?, self.tile(b)?);
        let legal = a != b && one.face.matches(other.face) && self.is_free(a) && self.is_free(b);
        legal.then_some([one, other])
    }

    /// Why `pair` is not [`removable`](Self::removable).
    #[cold]
    pub(super) fn refusal(&self, pair: Pair) -> MoveError {
        let [a, b] = pair.tiles();
        let missing = |id: TileId| match self.layout.place(id) {
            Some(_) => MoveError::Removed(id),
            None => MoveError::NoSuchTile(id),
        };
        let blocked = if self.is_free(a) { b } else { a };
        match (self.tile(a), self.tile(b)) {
            (None, _) => missing(a),
            (_, None) => missing(b),
            _ if a == b => MoveError::SameTile(a),
            (Some(a), Some(b)) if !a.face.matches(b.face) => MoveError::Mismatch(a.face, b.face),
            _ if self.is_covered(blocked) => MoveError::Covered(blocked),
            _ => MoveError::Flanked(blocked),
        }
    }

    /// Takes two tiles that are on the board off it.
    #[inline]
    pub(super) fn take_off(&mut self, tiles: [Tile; 2]) {
        tiles.iter().for_each(|tile| self.faces[tile.id.index()] = None);
        self.tiles_left -= 2;
    }

    /// Puts two tiles in their places, which must be vacant.
    #[inline]
    pub(super) fn put_on(&mut self, tiles: [Tile; 2]) {
        tiles.iter().for_each(|tile| self.faces[tile.id.index()] = Some(tile.face));
        self.tiles_left += 2;
    }
}
