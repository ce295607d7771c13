//! Writing Macrocell, which is a quadtree with each distinct node on one line.

use super::output::{Output, generation};
use crate::{PICTURE_LEVEL, RULE_FILE_TAG};
use lifeboard_core::cells::Cells;
use lifeboard_core::cells::{Bitmap, Plane, block};
use lifeboard_core::cells::{EMPTY, Id, LEAF_LEVEL, Leaf, Quadtree, Quarters, join_blocks};
use lifeboard_core::error::Result;
use lifeboard_core::universe::Universe;
use num_traits::Zero;
use rustc_hash::FxHashMap;

pub(crate) fn write(universe: &Universe) -> Result<String> {
    let rule = universe.rule();
    let mut output = Output::new("Macrocell");
    output.line(format_args!("[M2] (lifeboard)\n#R {rule}"))?;
    if !universe.generation().is_zero() {
        output.line(format_args!("#G {}", generation(universe)?))?;
    }
    output.about(universe, ["#N ", "#O ", "#C "])?;
    for line in rule.rule_file().into_iter().flat_map(str::lines) {
        output.line(format_args!("{RULE_FILE_TAG}{line}"))?;
    }
    let mut writer = NodeWriter { output, numbers: FxHashMap::default(), outcome: Ok(()) };
    match &universe.cells_as_tree() {
        // Golly's engine for rule files reads no pictures, even with two states.
        Cells::Tree(quadtree) => writer.quadtree(quadtree, rule.rule_file().is_none()),
        Cells::Blocks(cells) => writer.blocks(cells),
    }
    writer.outcome?;
    // The format has no terminator, so only a count of nodes shows every truncation. Golly ignores the first line.
    writer.output.amend_first_line(&format!(" {} nodes", writer.numbers.len()))?;
    Ok(writer.output.finish())
}

/// Writes each distinct node once, and numbers it.
struct NodeWriter {
    output: Output,
    /// The number of each node that has been written, by its level and its children. A picture is keyed by level 0 and
    /// its 64 bits.
    numbers: FxHashMap<(u32, Quarters), Id>,
    /// The first error in writing. Once there is one, nothing more is written.
    outcome: Result<()>,
}

impl NodeWriter {
    /// Returns a node's number, and writes its line if it is new. An empty node is number 0, and is not written.
    fn number(&mut self, key: (u32, Quarters), line: impl FnOnce() -> String) -> Id {
        if key.1 == [EMPTY; 4] || self.outcome.is_err() {
            return EMPTY;
        }
        let next = self.numbers.len() as Id + 1;
        *self.numbers.entry(key).or_insert_with(|| {
            self.outcome = self.output.line(format_args!("{}", line()));
            next
        })
    }

    fn node(&mut self, level: u32, [nw, ne, sw, se]: Quarters) -> Id {
        self.number((level, [nw, ne, sw, se]), || format!("{level} {nw} {ne} {sw} {se}"))
    }

    /// Writes one 8x8 quarter of a leaf as a picture. `place` counts the quarters in reading order.
    fn picture(&mut self, leaf: &Leaf, place: usize) -> Id {
        let rows: [u8; 1 << PICTURE_LEVEL] =
            std::array::from_fn(|y| leaf.row(place / 2 * 8 + y).to_le_bytes()[place % 2]);
        let bits = u64::from_le_bytes(rows);
        self.number((0, [bits as u32, (bits >> 32) as u32, 0, 0]), || {
            let spell = |&row: &u8| {
                (0..8 - row.leading_zeros()).map(move |x| if row >> x & 1 == 1 { '*' } else { '.' }).chain(['$'])
            };
            rows[..8 - bits.leading_zeros() as usize / 8].iter().flat_map(spell).collect()
        })
    }

    fn quadtree(&mut self, quadtree: &Quadtree, has_pictures: bool) {
        let (mut leaves, mut nodes) = (vec![EMPTY], vec![EMPTY]);
        for leaf in quadtree.leaves() {
            leaves.push(if let ([plane], true) = (leaf, has_pictures) {
                let pictures = [0, 1, 2, 3].map(|place| self.picture(plane, place));
                self.node(LEAF_LEVEL, pictures)
            } else {
                let block: Vec<Plane> = leaf.iter().map(|plane| Leaf::join([plane; 4])).collect();
                self.square(&block, LEAF_LEVEL, 0, 0)
            });
        }
        for &(level, children) in &quadtree.nodes {
            let numbers = if u32::from(level) == LEAF_LEVEL + 1 { &leaves } else { &nodes };
            nodes.push(self.node(level.into(), children.map(|child| numbers[child as usize])));
        }
    }

    fn blocks(&mut self, cells: &Bitmap) {
        let blocks = cells.blocks().map(|(key, block)| (key, self.square(block, LEAF_LEVEL + 1, 0, 0))).collect();
        join_blocks(blocks, &mut |level, children| self.node(level, children));
    }

    /// Writes the square of a block that has its corner at `x`, `y`, and returns its number. At level 0 it returns the
    /// cell's state.
    fn square(&mut self, block: &[Plane], level: u32, x: usize, y: usize) -> Id {
        if level == 0 {
            return block::state(block, x, y).into();
        }
        let half = 1 << (level - 1);
        let children = [(x, y), (x + half, y), (x, y + half), (x + half, y + half)]
            .map(|(x, y)| self.square(block, level - 1, x, y));
        self.node(level, children)
    }
}
