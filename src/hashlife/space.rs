//! The tree as cells in space: building it from blocks, reading them, and changing them.

use super::{BLOCK_LEVEL, EMPTY, Id, LOWEST_ROOT, Leaf, Quarters, Store, Tree};
use crate::cells::{Bitmap, Cell, Coord, Key, Plane, Rect, block};
use crate::rule::Rule;
use rustc_hash::FxHashMap;

impl Store {
    /// The same cells in a square twice as wide, with the same centre.
    pub(super) fn surround(&mut self, node: Id, level: u32) -> Id {
        let mut quarters = self.children(node);
        for (place, quarter) in quarters.iter_mut().enumerate() {
            let mut around = [EMPTY; 4];
            around[3 - place] = *quarter;
            *quarter = self.node(level, around);
        }
        self.node(level + 1, quarters)
    }

    /// The quarters of the middle half of a square with these quarters, which are nodes.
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

    pub(super) fn plane(&self, block: Id) -> Plane {
        Leaf::join(self.children(block).map(|leaf| &self.leaves[leaf]))
    }

    fn block(&mut self, plane: &Plane) -> Id {
        let leaves = Leaf::split(plane).map(|leaf| self.leaf(leaf));
        self.node(BLOCK_LEVEL, leaves)
    }

    /// `node` with the block at `(x, y)`, counted in blocks from its corner, rewritten.
    fn rewrite(&mut self, node: Id, level: u32, (x, y): (Coord, Coord), change: &mut dyn FnMut(&mut [Plane])) -> Id {
        if level == BLOCK_LEVEL {
            let mut block = [self.plane(node)];
            change(&mut block);
            return self.block(&block[0]);
        }
        let bit = level - 1 - BLOCK_LEVEL;
        let place = (x >> bit & 1 | (y >> bit & 1) << 1) as usize;
        let mut children = self.children(node);
        children[place] = self.rewrite(children[place], level - 1, (x, y), change);
        self.node(level, children)
    }
}

/// Joins blocks in fours, and those in fours, up to a root centred on the origin. `join` names the
/// node with a given level and quarters. Returns the root and its level.
pub fn join_blocks(mut squares: Vec<(Key, Id)>, join: &mut dyn FnMut(u32, Quarters) -> Id) -> (Id, u32) {
    let mut level = LOWEST_ROOT;
    while squares.iter().any(|(key, _)| !(-1..=0).contains(&key.x) || !(-1..=0).contains(&key.y)) {
        let mut parents = FxHashMap::<Key, Quarters>::default();
        for (key, node) in squares {
            parents.entry(Key { x: key.x >> 1, y: key.y >> 1 }).or_default()[(key.x & 1 | (key.y & 1) << 1) as usize] =
                node;
        }
        squares = parents.into_iter().map(|(key, children)| (key, join(level, children))).collect();
        level += 1;
    }
    let mut quarters = [EMPTY; 4];
    squares.into_iter().for_each(|(key, node)| quarters[(key.x + 1 + 2 * (key.y + 1)) as usize] = node);
    (join(level, quarters), level)
}

/// A node at a place.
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

impl Tree {
    pub fn from_bitmap(rule: &Rule, cells: &Bitmap) -> Self {
        let mut tree = Self::new(rule);
        let blocks = cells.blocks().map(|(key, block)| (key, tree.store.block(&block[0]))).collect();
        let (root, level) = join_blocks(blocks, &mut |level, children| tree.store.node(level, children));
        (tree.root, tree.level) = tree.store.trim(root, level);
        tree
    }

    pub(super) fn root_square(&self) -> Square {
        let half = 1 << (self.level - 1);
        Square { node: self.root, level: self.level, corner: Key::default().origin().moved(-half, -half) }
    }

    /// Lets `change` rewrite one block.
    pub fn edit(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane])) {
        while !self.root_square().rect().contains(key.origin()) {
            self.root = self.store.surround(self.root, self.level);
            self.level += 1;
        }
        let first = self.root_square().corner.split().0;
        let root = self.store.rewrite(self.root, self.level, (key.x - first.x, key.y - first.y), change);
        (self.root, self.level) = self.store.trim(root, self.level);
    }

    /// Visits the non-empty squares at `level` that touch `rect`, or the root's quarters if they are
    /// smaller, until `visit` returns false.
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

    fn squares(&self, level: u32, rect: &Rect, visit: &mut dyn FnMut(Square) -> bool) -> bool {
        let root = self.root_square();
        root.rect().intersection(rect).is_none() || self.descend(root, level, rect, visit)
    }

    /// Visits each block that has cells in `rect`, with its other cells cleared.
    pub fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane])) {
        self.squares(BLOCK_LEVEL, rect, &mut |square| {
            let key = square.corner.split().0;
            block::visit_masked(&[self.store.plane(square.node)], Plane::covering(key, rect), |block| {
                visit(key, block)
            });
            true
        });
    }

    /// Visits the corner and rough population of each non-empty square of side 2^`level` in `rect`.
    pub fn for_each_square(&self, level: u32, rect: &Rect, visit: &mut dyn FnMut(Cell, u64)) {
        self.squares(level, rect, &mut |square| {
            visit(square.corner, self.store.population(square.node));
            true
        });
    }

    /// How many non-empty blocks touch `rect`, unless that is more than `most`.
    pub fn count_blocks(&self, rect: &Rect, most: usize) -> Option<usize> {
        let mut count = 0;
        let within = self.squares(BLOCK_LEVEL, rect, &mut |_| {
            count += 1;
            count <= most
        });
        within.then_some(count)
    }
}
