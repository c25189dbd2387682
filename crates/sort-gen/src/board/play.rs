//! Playing moves and taking them back.

use alloc::vec::Vec;

use winnable_core::support::set_bits;

use super::{
    error::MoveError,
    marks::Marks,
    moves::{Change, Move, Transfer},
    piece::{Colour, ColumnId},
    position::Board,
    rule::Rule,
};

/// Which end of a column.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Top,
    Bottom,
}

impl Board {
    /// Every legal transfer, by the column that gives and then by the one that takes. The greedy
    /// player draws from this list, so its order is frozen.
    pub(crate) fn transfers(&self) -> impl Iterator<Item = Move> {
        let (stacks, columns) = (&self.stacks, 0..self.stacks.width());
        // Most columns are full or sealed, so ruling those out first saves most of the checks.
        let with_room = columns.clone().filter(|&to| stacks.room(to) > 0);
        let with_room = with_room.fold(0u128, |set, to| set | 1 << to);
        let givers = columns.filter(|&from| !stacks.is_sealed(from));
        givers
            .flat_map(move |from| {
                set_bits(with_room).map(move |to| (ColumnId::at(from), ColumnId::at(to)))
            })
            .filter(|&(from, to)| self.check(from, to).is_ok())
            .map(|(from, to)| Move::new(from, to))
    }

    pub(crate) fn transfer(&mut self, from: ColumnId, to: ColumnId) -> Result<Transfer, MoveError> {
        let colour = self.check(from, to)?;
        let (source, count) = (from.index(), self.stacks.load(from.index(), to.index()));
        let drains_run = self.outlet() == End::Bottom && count == self.stacks.bottom_run(source);
        let mut transfer = self.carry((from, self.outlet()), (to, End::Top), colour, count);
        if drains_run {
            let shown = self.hidden[source].min(self.stacks.bottom_run(source));
            self.hidden[source] -= shown;
            transfer.revealed.extend(&self.ids[source][..shown]);
        } else if self.outlet() == End::Top {
            for column in [source, to.index()] {
                let before = self.hidden[column];
                self.hidden[column] = before.min(self.most_hidden(column));
                transfer.revealed.extend(&self.ids[column][self.hidden[column]..before]);
            }
        }
        transfer.unlocked.extend(set_bits(self.stacks.open_locks(to.index())).map(ColumnId::at));
        Ok(transfer)
    }

    pub(crate) fn revert(&mut self, change: &Change) -> Option<Change> {
        match change {
            Change::Moved(transfer) => self.take_back(transfer).map(Change::Moved),
            Change::ColumnAdded(column) => self.remove_column(*column, self.capacity()),
            Change::HelperAdded(column) => self.remove_column(*column, Self::HELPER_CAPACITY),
            Change::Shuffled(shuffle) => self.unshuffle(shuffle),
            Change::ColumnRemoved(_) => None,
        }
    }

    /// The end at which pieces leave a column.
    fn outlet(&self) -> End {
        if self.rule() == Rule::Drain { End::Bottom } else { End::Top }
    }

    /// The colour that would move, if the rules allow it.
    #[inline(always)]
    fn check(&self, from: ColumnId, to: ColumnId) -> Result<Colour, MoveError> {
        let stacks = &self.stacks;
        if let Some(missing) = [from, to].into_iter().find(|id| id.index() >= stacks.width()) {
            return Err(MoveError::NoSuchColumn(missing));
        }
        if from == to {
            return Err(MoveError::SameColumn);
        }
        let piece = stacks.leaving(from.index()).map(Colour).ok_or(MoveError::Empty(from))?;
        if stacks.is_sealed(from.index()) {
            return Err(MoveError::Sealed(from));
        }
        if stacks.has_marks() {
            self.check_marks(from, to, piece)?;
        }
        if stacks.room(to.index()) == 0 {
            return Err(MoveError::Full(to));
        }
        match stacks.top(to.index()).map(Colour) {
            Some(top) if top != piece && stacks.rule != Rule::Free => {
                Err(MoveError::Mismatch { piece, top })
            }
            _ => Ok(piece),
        }
    }

    #[inline(never)]
    fn check_marks(&self, from: ColumnId, to: ColumnId, piece: Colour) -> Result<(), MoveError> {
        match [from, to].map(|column| self.stacks.marks(column.index())) {
            [Marks { lock: Some(key), .. }, _] => Err(MoveError::Locked { column: from, key }),
            [Marks { one_way: true, .. }, _] => Err(MoveError::OneWay(from)),
            [_, Marks { lock: Some(key), .. }] => Err(MoveError::Locked { column: to, key }),
            [_, Marks { bound: Some(colour), .. }] if colour != piece => {
                Err(MoveError::Bound { column: to, colour })
            }
            _ => Ok(()),
        }
    }

    /// Moves `count` pieces from one end of a column to one end of another, whatever the rule says.
    fn carry(
        &mut self,
        (from, outlet): (ColumnId, End),
        (to, inlet): (ColumnId, End),
        colour: Colour,
        count: usize,
    ) -> Transfer {
        let (source, target) = (from.index(), to.index());
        let landing = if inlet == End::Top { self.stacks.height(target) } else { 0 };
        if outlet == End::Bottom {
            self.ids[source].rotate_left(count);
            self.stacks.column_mut(source).rotate_left(count);
        }
        let left = self.stacks.height(source) - count;
        let mut pieces: Vec<_> = self.ids[source].drain(left..).collect();
        // Pieces that leave by the top land in reverse. Those that drain keep their order.
        if (outlet, inlet) == (End::Top, End::Top) {
            pieces.reverse();
        }
        self.ids[target].extend(&pieces);
        (0..count).for_each(|_| self.stacks.shift(source, target));
        if inlet == End::Bottom {
            self.ids[target].rotate_right(count);
            self.stacks.column_mut(target).rotate_right(count);
        }
        Transfer {
            from,
            to,
            colour,
            pieces,
            landing: landing as u32,
            finished: self.stacks.is_finished(target),
            revealed: Vec::new(),
            concealed: Vec::new(),
            unlocked: Vec::new(),
            relocked: Vec::new(),
        }
    }

    /// Rebuilds the board before `transfer`, and accepts it only if the move leads back here.
    fn take_back(&mut self, transfer: &Transfer) -> Option<Transfer> {
        let &Transfer { from, to, colour, .. } = transfer;
        let count = transfer.pieces.len();
        let on_top = self.ids.get(to.index())?.ends_with(&transfer.pieces);
        if !on_top || self.stacks.room(self.column(from)?.index) < count {
            return None;
        }
        let mut before = self.clone();
        let mut reversed = before.carry((to, End::Top), (from, self.outlet()), colour, count);
        for column in [from.index(), to.index()] {
            let ids = before.ids[column].iter();
            before.hidden[column] += ids.filter(|id| transfer.revealed.contains(id)).count();
            if before.hidden[column] > before.most_hidden(column) {
                return None;
            }
        }
        for &column in &transfer.unlocked {
            before.stacks.lock(self.column(column)?.index, colour.0);
        }
        let mut replayed = before.clone();
        replayed.stacks.open_due_locks();
        if replayed.stacks != before.stacks
            || replayed.transfer(from, to).ok()? != *transfer
            || replayed != *self
        {
            return None;
        }
        *self = before;
        reversed.concealed.clone_from(&transfer.revealed);
        reversed.relocked.clone_from(&transfer.unlocked);
        Some(reversed)
    }
}
