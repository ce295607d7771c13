//! A pattern stored as a quadtree. A square of side 2^k, at *level* k, is four squares of level k-1.

use super::{Bitmap, Cell, Coord, Key, LEAF_LEVEL, Leaf, Plane, block};
use rustc_hash::FxHashMap;

/// The number of a leaf or a node. Its level tells which of the two it is.
pub type Id = u32;
/// The id of an empty square, at every level.
pub const EMPTY: Id = 0;

/// A node's children: north-west, north-east, south-west, south-east.
pub type Quarters = [Id; 4];

/// The level of a 32x32 block.
pub const BLOCK_LEVEL: u32 = 5;
/// The lowest level of a root. The root is centred on the origin, so it lines up with the blocks only if its quarters
/// are at least a block wide.
pub const LOWEST_ROOT: u32 = BLOCK_LEVEL + 1;

/// A tree as a Macrocell file or a snapshot holds it, without HashLife's hash index or cached results. Leaves and nodes
/// are each numbered from 1, and children come before their parents.
#[derive(Clone)]
pub struct Quadtree {
    /// The number of planes in each leaf.
    pub depth: usize,
    /// The `depth` planes of each leaf.
    planes: Vec<Leaf>,
    /// Each node's level and children. The last is the root.
    pub nodes: Vec<(u8, Quarters)>,
}

impl Quadtree {
    pub fn new(depth: usize) -> Self {
        Self { depth, planes: Vec::new(), nodes: Vec::new() }
    }

    pub fn leaves(&self) -> impl ExactSizeIterator<Item = &[Leaf]> {
        self.planes.chunks_exact(self.depth)
    }

    pub fn add_leaf(&mut self, planes: impl IntoIterator<Item = Leaf>) -> Id {
        self.planes.extend(planes.into_iter().take(self.depth));
        (self.planes.len() / self.depth) as Id
    }

    pub fn add_node(&mut self, level: u32, children: Quarters) -> Id {
        self.nodes.push((level as u8, children));
        self.nodes.len() as Id
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.planes) + size_of_val(&*self.nodes)
    }

    /// How many blocks [`Quadtree::unfold`] would make, saturating at `usize::MAX`. No node may be empty.
    pub fn block_count(&self) -> usize {
        let mut counts = vec![0_usize];
        for &(level, children) in &self.nodes {
            let sum = || children.iter().fold(0, |sum, &child| counts[child as usize].saturating_add(sum));
            counts.push(if u32::from(level) == BLOCK_LEVEL { 1 } else { sum() });
        }
        counts[self.nodes.len()]
    }

    /// Expands the tree into blocks. A small tree can make very many, so check [`Quadtree::block_count`] first.
    pub fn unfold(&self) -> Bitmap {
        let mut cells = Bitmap::new(self.depth);
        cells.reserve(self.block_count());
        if let Some(&(level, _)) = self.nodes.last() {
            let half = 1 << (level - 1);
            self.draw(self.nodes.len() as Id, level.into(), Key::default().origin().moved(-half, -half), &mut cells);
        }
        cells
    }

    fn draw(&self, id: Id, level: u32, corner: Cell, cells: &mut Bitmap) {
        let Some(index) = (id as usize).checked_sub(1) else { return };
        if level == LEAF_LEVEL {
            return (0..self.depth)
                .for_each(|plane| self.planes[index * self.depth + plane].draw(corner, cells, plane));
        }
        let half: Coord = 1 << (level - 1);
        for (&child, (x, y)) in self.nodes[index].1.iter().zip([(0, 0), (half, 0), (0, half), (half, half)]) {
            self.draw(child, level - 1, corner.moved(x, y), cells);
        }
    }

    /// See [`Bitmap::translated`].
    pub fn translated(&self, depth: usize, translation: &[u8; 256]) -> Self {
        let (mut translated, none) = (Self { nodes: self.nodes.clone(), ..Self::new(depth) }, &Leaf::default());
        for leaf in self.leaves() {
            let block: Vec<Plane> = leaf.iter().map(|plane| Leaf::join([plane, none, none, none])).collect();
            let mut target = vec![Plane::EMPTY; depth];
            block::translate(&block, translation, &mut target);
            translated.add_leaf(target.iter().map(|plane| Leaf::cut(plane, 0, 0)));
        }
        translated
    }
}

/// Builds a tree from blocks, by joining them in fours until there is one root, centred on the origin. `join` returns
/// the id of the node with a given level and quarters. The result is the root and its level.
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
