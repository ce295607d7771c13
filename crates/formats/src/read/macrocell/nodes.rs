//! Collecting the nodes of a Macrocell file, and converting them to cells.
//!
//! The nodes are kept as they are written, which takes the same memory however many states the rule has. Only when the
//! root is known are the squares below 16x16 gathered into leaves, a plane at a time.

use crate::limits::MOST_NODES;
use crate::{Draft, PICTURE_LEVEL, ParseError};
use lifeboard_core::cells::{EMPTY, Id, LEAF_LEVEL, Leaf, Quadtree, Quarters};
use lifeboard_core::cells::{Key, Rect, block};

struct Node {
    /// The numbers of the node's four children. At level 1 they are the codes of four states instead, and in a picture
    /// the first two hold its rows, a byte each.
    quarters: Quarters,
    level: u8,
    is_picture: bool,
    /// Whether a later node or a timeline frame refers to this one.
    is_used: bool,
}

#[derive(Default)]
pub(crate) struct Nodes(Vec<Node>);

impl Nodes {
    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// The level of the last node, or `None` if that is a picture or there are no nodes.
    pub(crate) fn root_level(&self) -> Option<u32> {
        self.0.last().filter(|root| !root.is_picture).map(|root| root.level.into())
    }

    /// The number of the first node, other than the last, that nothing refers to.
    pub(crate) fn first_unused(&self) -> Option<usize> {
        self.0.split_last()?.1.iter().position(|node| !node.is_used).map(|index| index + 1)
    }

    /// Records that something refers to the node with this number, if there is one.
    pub(crate) fn set_used(&mut self, number: Id) {
        if let Some(node) = self.0.get_mut((number as usize).wrapping_sub(1)) {
            node.is_used = true;
        }
    }

    pub(crate) fn add_picture(&mut self, cells: u64) -> Result<(), ParseError> {
        self.push(PICTURE_LEVEL, [cells as u32, (cells >> 32) as u32, 0, 0], true)
    }

    pub(crate) fn add(&mut self, level: u32, mut quarters: Quarters, draft: &Draft) -> Result<(), ParseError> {
        if !(1..=Rect::WORLD_LEVEL).contains(&level) {
            return Err(format!("level {level} is outside the limits of 1 and {}", Rect::WORLD_LEVEL).into());
        }
        for quarter in quarters.iter_mut().filter(|quarter| **quarter != EMPTY) {
            *quarter =
                if level == 1 { block::code(draft.state(*quarter)?).into() } else { self.child(*quarter, level)? };
        }
        self.push(level, quarters, false)
    }

    /// Checks a child of a node at `level`, and returns the number to store for it. That is `EMPTY` for a child with no
    /// cells, so that it takes no space in the tree.
    fn child(&mut self, number: Id, level: u32) -> Result<Id, ParseError> {
        let Some(child) = self.0.get_mut(number as usize - 1) else {
            return Err(format!("node {number} is used before it is defined").into());
        };
        if u32::from(child.level) + 1 != level {
            return Err(format!("node {number} is of level {}, not {}", child.level, level - 1).into());
        }
        child.is_used = true;
        Ok(if child.quarters == [EMPTY; 4] { EMPTY } else { number })
    }

    fn push(&mut self, level: u32, quarters: Quarters, is_picture: bool) -> Result<(), ParseError> {
        if self.count() == MOST_NODES {
            return Err(format!("the file has more than {MOST_NODES} nodes").into());
        }
        self.0.push(Node { quarters, level: level as u8, is_picture, is_used: false });
        Ok(())
    }

    /// Returns one plane of a node of up to 8x8 cells, with a byte for each row.
    fn square(&self, number: Id, plane: usize) -> u64 {
        let Some(node) = self.0.get((number as usize).wrapping_sub(1)) else { return 0 };
        let [nw, ne, sw, se] = node.quarters;
        if node.is_picture {
            return if plane == 0 { u64::from(nw) | u64::from(ne) << 32 } else { 0 };
        }
        let part =
            |quarter| if node.level == 1 { u64::from(quarter >> plane & 1) } else { self.square(quarter, plane) };
        let half = 1 << (node.level - 1);
        part(nw) | part(ne) << half | (part(sw) | part(se) << half) << (8 * half)
    }

    /// Returns one plane of the 16x16 leaf that has these four children.
    fn leaf(&self, quarters: Quarters, plane: usize) -> Leaf {
        let squares = quarters.map(|quarter| self.square(quarter, plane).to_le_bytes());
        Leaf::from_rows(|y| u16::from_le_bytes([squares[y / 8 * 2][y % 8], squares[y / 8 * 2 + 1][y % 8]]))
    }

    /// Adds a node and its descendants to `quadtree`, and returns its id there. `ids` caches the ids of the nodes that
    /// have been added.
    fn add_to_tree(&self, number: Id, quadtree: &mut Quadtree, ids: &mut [Id]) -> Id {
        let Some(index) = (number as usize).checked_sub(1) else { return EMPTY };
        if ids[index] == EMPTY {
            let Node { quarters, level, .. } = self.0[index];
            ids[index] = if u32::from(level) == LEAF_LEVEL {
                quadtree.add_leaf((0..).map(|plane| self.leaf(quarters, plane)))
            } else {
                let children = quarters.map(|child| self.add_to_tree(child, quadtree, ids));
                quadtree.add_node(level.into(), children)
            };
        }
        ids[index]
    }

    /// Puts the cells of the last node, which is the root, into the draft.
    pub(crate) fn write_to(&self, draft: &mut Draft) -> Result<(), ParseError> {
        let Some(&Node { quarters, level, .. }) = self.0.last() else { return Ok(()) };
        let (root, level, depth) = (self.count() as Id, u32::from(level), draft.rule().depth());
        if level <= LEAF_LEVEL {
            let (quarters, half) =
                (if level == LEAF_LEVEL { quarters } else { [root, EMPTY, EMPTY, EMPTY] }, 1 << (level - 1));
            let corner = Key::default().origin().moved(-half, -half);
            (0..depth).for_each(|plane| self.leaf(quarters, plane).draw(corner, &mut draft.cells, plane));
            return Ok(());
        }
        // A leaf takes a quarter of the memory of a block.
        let leaves = self.0.iter().filter(|node| u32::from(node.level) == LEAF_LEVEL).count();
        draft.check_block_count(if depth > 1 { leaves / 4 } else { 0 })?;
        let mut quadtree = Quadtree::new(depth);
        self.add_to_tree(root, &mut quadtree, &mut vec![EMPTY; self.count()]);
        draft.quadtree = Some(quadtree);
        Ok(())
    }
}
