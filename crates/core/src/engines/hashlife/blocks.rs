//! Reading and editing a tree as 32x32 blocks, and growing and shrinking its root.

use super::{LeafKind, Store, Tree};
use crate::cells::block::MAX_DEPTH;
use crate::cells::{
    BLOCK_LEVEL, Bitmap, Cell, Coord, EMPTY, Id, Key, LOWEST_ROOT, Leaf, Plane, Quarters, Rect, join_blocks,
};

impl<L: LeafKind> Store<L> {
    /// Pads a node with empty space, and returns the node one level up that has the same cells and centre.
    pub(super) fn surround(&mut self, node: Id, level: u32) -> Id {
        let mut quarters = self.children(node);
        for (place, quarter) in quarters.iter_mut().enumerate() {
            let mut around = [EMPTY; 4];
            around[3 - place] = *quarter;
            *quarter = self.node(level, around);
        }
        self.node(level + 1, quarters)
    }

    /// The quarters of a square's middle half. The square's own quarters must be nodes, not leaves.
    #[inline(always)]
    pub(super) fn inner(&self, [nw, ne, sw, se]: Quarters) -> Quarters {
        [self.children(nw)[3], self.children(ne)[2], self.children(sw)[1], self.children(se)[0]]
    }

    /// The smallest root with the same cells and centre, and its level.
    pub(super) fn trim(&mut self, mut root: Id, mut level: u32) -> (Id, u32) {
        while level < LOWEST_ROOT {
            (root, level) = (self.surround(root, level), level + 1);
        }
        while level > LOWEST_ROOT {
            let quarters = self.children(root);
            let outer_is_empty =
                |place: usize| (0..4).all(|i| i == 3 - place || self.children(quarters[place])[i] == EMPTY);
            if !(0..4).all(outer_is_empty) {
                break;
            }
            (root, level) = (self.node(level - 1, self.inner(quarters)), level - 1);
        }
        (root, level)
    }

    pub(super) fn read_block(&self, node: Id, block: &mut [Plane]) {
        let mut leaves = [[Leaf::default(); MAX_DEPTH]; 4];
        for (square, planes) in self.children(node).into_iter().zip(&mut leaves) {
            L::read(self, square, &mut planes[..block.len()]);
        }
        for (number, plane) in block.iter_mut().enumerate() {
            *plane = Leaf::join(leaves.each_ref().map(|planes| &planes[number]));
        }
    }

    /// Stores a block, and returns the id of its node.
    fn block(&mut self, block: &[Plane]) -> Id {
        let mut leaves = [[Leaf::default(); MAX_DEPTH]; 4];
        for (number, plane) in block.iter().enumerate() {
            leaves.iter_mut().zip(Leaf::split(plane)).for_each(|(planes, leaf)| planes[number] = leaf);
        }
        let squares = leaves.each_ref().map(|planes| L::write(self, &planes[..block.len()]));
        self.node(BLOCK_LEVEL, squares)
    }

    /// Returns a copy of `node` in which one block has been replaced by what `change` makes of it. `(x, y)` is the
    /// block's position, counted in blocks from the node's top left corner.
    fn rewrite(
        &mut self,
        node: Id,
        level: u32,
        (x, y): (Coord, Coord),
        change: &mut dyn FnMut(&mut Self, Id) -> Id,
    ) -> Id {
        if level == BLOCK_LEVEL {
            return change(self, node);
        }
        let bit = level - 1 - BLOCK_LEVEL;
        let place = (x >> bit & 1 | (y >> bit & 1) << 1) as usize;
        let mut children = self.children(node);
        children[place] = self.rewrite(children[place], level - 1, (x, y), change);
        self.node(level, children)
    }
}

/// A node with its level and the position of its top left cell.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub node: Id,
    pub level: u32,
    pub corner: Cell,
}

impl Square {
    fn rect(&self) -> Rect {
        Rect::sized(self.corner, 1 << self.level, 1 << self.level)
    }
}

impl<L: LeafKind> Tree<L> {
    /// Replaces the pattern. Returns false if the tree takes over `most_bytes`, and the engine should then be
    /// discarded.
    pub fn load_blocks(&mut self, cells: &Bitmap, most_bytes: usize) -> bool {
        let load = |(key, block)| (self.bytes() <= most_bytes).then(|| (key, self.store.block(block)));
        let Some(blocks) = cells.blocks().map(load).collect() else { return false };
        let (root, level) = join_blocks(blocks, &mut |level, children| self.store.node(level, children));
        (self.root, self.level) = self.store.trim(root, level);
        self.bytes() <= most_bytes
    }

    pub(super) fn root_square(&self) -> Square {
        let half = 1 << (self.level - 1);
        Square { node: self.root, level: self.level, corner: Key::default().origin().moved(-half, -half) }
    }

    /// Lets `change` rewrite one block.
    pub(super) fn rewrite(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane])) {
        while !self.root_square().rect().contains(key.origin()) {
            self.root = self.store.surround(self.root, self.level);
            self.level += 1;
        }
        let first = self.root_square().corner.split().0;
        let mut block = [Plane::EMPTY; MAX_DEPTH];
        let block = &mut block[..self.depth];
        let root = self.store.rewrite(self.root, self.level, (key.x - first.x, key.y - first.y), &mut |store, node| {
            store.read_block(node, block);
            change(block);
            store.block(block)
        });
        (self.root, self.level) = self.store.trim(root, self.level);
    }

    /// The recursion of [`Tree::squares`], over the descendants of `square`.
    fn descend(&self, square: Square, level: u32, rect: &Rect, visit: &mut dyn FnMut(Square) -> bool) -> bool {
        let half: Coord = 1 << (square.level - 1);
        let centre = square.corner.moved(half, half);
        let columns = [rect.left < centre.x, rect.right >= centre.x];
        let rows = [rect.top < centre.y, rect.bottom >= centre.y];
        self.store.children(square.node).into_iter().enumerate().all(|(place, node)| {
            if node == EMPTY || !columns[place % 2] || !rows[place / 2] {
                return true;
            }
            let corner = Cell::new([square.corner.x, centre.x][place % 2], [square.corner.y, centre.y][place / 2]);
            let child = Square { node, level: square.level - 1, corner };
            if child.level <= level { visit(child) } else { self.descend(child, level, rect, visit) }
        })
    }

    /// Visits the non-empty squares at `level` that touch `rect`, or the root's quarters if those are smaller. It
    /// stops, and returns false, as soon as `visit` returns false.
    pub(super) fn squares(&self, level: u32, rect: &Rect, visit: &mut dyn FnMut(Square) -> bool) -> bool {
        let root = self.root_square();
        root.rect().intersection(rect).is_none() || self.descend(root, level, rect, visit)
    }
}
