//! How a move changes the score: 16 look-ups for the pairs round its two cells, and a walk along
//! one line if the tile enters or leaves its home row or column.
//!
//! A position is a row of [`Slot`]s with walls round the board, so that the cells round any cell
//! are at fixed distances.

use alloc::{boxed::Box, vec, vec::Vec};

use super::{
    arrangement::{Arrangement, BLANK_STEPS, Direction},
    terms::{
        self, AROUND, BLANK, CONFLICT, Heading, ONE, PAIRS, Place, WALL, WEIGHT_COUNT, offset_of,
    },
};

pub(super) type Weights = [i16; WEIGHT_COUNT];

const HEADING_BITS: u32 = 5;
const HEADINGS: usize = 1 << HEADING_BITS;

/// For each axis, the headings of tiles that are level with their home on it, as a bit set.
const LEVEL: [u32; 2] = {
    let (mut sets, mut heading) = ([0; 2], 0);
    while heading < BLANK {
        sets[0] |= ((offset_of(heading)[0] == 0) as u32) << heading;
        sets[1] |= ((offset_of(heading)[1] == 0) as u32) << heading;
        heading += 1;
    }
    sets
};

/// What a cell holds: a tile's home above its heading. Slots sort as their homes do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot(u16);

impl Slot {
    pub const BLANK: Self = Self(BLANK as u16);
    pub const WALL: Self = Self(WALL as u16);

    #[inline]
    pub fn home(self) -> usize {
        usize::from(self.0 >> HEADING_BITS)
    }

    #[inline]
    pub fn heading(self) -> Heading {
        usize::from(self.0) % HEADINGS
    }

    #[inline]
    fn is_level(self, axis: usize) -> bool {
        LEVEL[axis] >> self.heading() & 1 == 1
    }
}

/// One tile in one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    /// What the terms of its place add, over those of the blank there.
    score: i32,
    pub slot: Slot,
    pub distance: u16,
}

/// The score of boards with one size and goal. Lower is better, and only differences matter.
#[derive(Clone, Debug)]
pub(super) struct Score {
    weights: Weights,
    places: Vec<Place>,
    blank_home: usize,
    stride: usize,
    /// The slots of a position.
    pub len: usize,
    /// By `home * len + index`.
    placed: Vec<Placed>,
    /// What a tile adds beside a neighbour over the blank there, by `[tile][way][neighbour]`.
    pairs: Box<[[[i16; HEADINGS]; AROUND.len()]; HEADINGS]>,
}

impl Score {
    /// The slots of a position on a board with these sides.
    pub fn slots(width: usize, height: usize) -> usize {
        (width + 1) * (height + 2) + 1
    }

    /// The heap that a score holds.
    pub fn bytes(width: usize, height: usize) -> usize {
        let each = Self::slots(width, height) * size_of::<Placed>() + size_of::<Place>();
        width * height * each + 2 * AROUND.len() * HEADINGS * HEADINGS
    }

    /// A score that has yet to be [prepared](Self::prepare).
    // Inlined, its table would cost every search 16 kB of stack, which a microcontroller lacks.
    #[inline(never)]
    pub fn new(board: &Arrangement, weights: &Weights) -> Self {
        let mut pairs = Box::new([[[0; HEADINGS]; AROUND.len()]; HEADINGS]);
        for (way, indexes) in PAIRS.iter().enumerate() {
            let weight = |first: usize, second: usize| weights[usize::from(indexes[first][second])];
            for (tile, pairs) in pairs.iter_mut().enumerate().take(BLANK) {
                for (neighbour, pair) in pairs[way].iter_mut().enumerate().take(WALL) {
                    *pair = weight(tile, neighbour) - weight(BLANK, neighbour);
                }
            }
        }
        let len = Self::slots(board.width, board.height);
        Self {
            weights: *weights,
            places: (0..board.homes.len()).map(|cell| Place::new(board, cell)).collect(),
            blank_home: board.blank_home,
            stride: board.width + 1,
            len,
            placed: Vec::with_capacity(board.homes.len() * len),
            pairs,
        }
    }

    /// Works out one more tile's terms, and says whether any were lacking.
    pub fn prepare(&mut self) -> bool {
        let (start, tile) = (self.placed.len(), self.placed.len() / self.len);
        let Some(&home) = self.places.get(tile) else { return false };
        self.placed.resize(start + self.len, Placed { score: 0, slot: Slot::WALL, distance: 0 });
        for (cell, place) in self.places.iter().enumerate() {
            let weighed = |home| -> i32 {
                let terms = place.terms(home).into_iter().zip(&self.weights);
                terms.map(|(term, &weight)| term * i32::from(weight)).sum::<i32>() / ONE
            };
            let index = self.index(cell);
            self.placed[start + index] = Placed {
                score: weighed(home) - weighed(self.places[self.blank_home]),
                slot: self.slot(tile, cell),
                distance: place.distance(home) as u16,
            };
        }
        true
    }

    /// Where a position keeps one of the board's cells.
    pub fn index(&self, cell: usize) -> usize {
        let [x, y] = self.places[cell].point;
        (y as usize + 1) * self.stride + x as usize + 1
    }

    fn slot(&self, home: usize, cell: usize) -> Slot {
        match self.places[cell].heading(self.places[home]) {
            BLANK => Slot::BLANK,
            heading => Slot((home << HEADING_BITS | heading) as u16),
        }
    }

    pub fn position(&self, board: &Arrangement) -> Vec<Slot> {
        let mut slots = vec![Slot::WALL; self.len];
        for (cell, &home) in board.homes.iter().enumerate() {
            slots[self.index(cell)] = self.slot(home, cell);
        }
        slots
    }

    /// Where `mv` takes the blank, which may be into a wall.
    #[inline]
    pub fn source(&self, blank: usize, mv: Direction) -> usize {
        let [x, y] = BLANK_STEPS[usize::from(mv)];
        blank.wrapping_add_signed(y as isize * self.stride as isize + x as isize)
    }

    #[inline]
    pub fn placed(&self, tile: Slot, index: usize) -> Placed {
        self.placed[tile.home() * self.len + index]
    }

    /// What `mv` adds to the score. It takes a tile that is `old` at `from` to be `new` at `to`.
    #[inline(always)]
    pub fn change(
        &self,
        slots: &[Slot],
        mv: Direction,
        (from, old): (usize, Placed),
        (to, new): (usize, Placed),
    ) -> i32 {
        // Both positions are compared with one that has a blank in both cells.
        let [x, y] = BLANK_STEPS[usize::from(mv)];
        let left_behind = &self.pairs[new.slot.heading()][terms::way([x, y])];
        let pairs = self.pairs_round(slots, new.slot, to) - self.pairs_round(slots, old.slot, from)
            + i32::from(left_behind[BLANK] - left_behind[old.slot.heading()]);
        let axis = usize::from(y != 0);
        let conflicts = if new.slot.is_level(axis) {
            self.conflicts(slots, new.slot, to, axis)
        } else if old.slot.is_level(axis) {
            -self.conflicts(slots, old.slot, from, axis)
        } else {
            0
        };
        new.score - old.score + pairs + conflicts * i32::from(self.weights[CONFLICT])
    }

    #[inline(always)]
    fn pairs_round(&self, slots: &[Slot], tile: Slot, index: usize) -> i32 {
        let row = |middle: usize| &slots[middle - 1..middle + 2];
        let (above, level, below) =
            (row(index - self.stride), row(index), row(index + self.stride));
        let round =
            [above[0], above[1], above[2], level[0], level[2], below[0], below[1], below[2]];
        let pairs = &self.pairs[tile.heading()];
        (0..AROUND.len()).map(|way| i32::from(pairs[way][round[way].heading()])).sum()
    }

    /// The tiles that `tile` is out of order with at `index`, in its column if `axis` is 0 and in
    /// its row if it is 1.
    #[inline(always)]
    fn conflicts(&self, slots: &[Slot], tile: Slot, index: usize, axis: usize) -> i32 {
        let [x, y] = self.places[tile.home()].point.map(|along| along as usize + 1);
        let (mut other, step, end) = match axis {
            0 => (self.stride + x, self.stride, self.len - self.stride),
            _ => (y * self.stride + 1, 1, (y + 1) * self.stride),
        };
        let mut count = 0;
        while other < end {
            let rival = slots[other];
            count += i32::from(rival.is_level(axis) & ((other < index) != (rival < tile)));
            other += step;
        }
        count
    }
}
