use super::output::{Output, generation};
use crate::{PICTURE_LEVEL, RULE_FILE_TAG};
use lifeboard_core::cells::Cells;
use lifeboard_core::cells::{Bitmap, Plane, block};
use lifeboard_core::cells::{EMPTY, Id, LEAF_LEVEL, Leaf, Quadtree, Quarters, join_blocks};
use lifeboard_core::error::Result;
use lifeboard_core::universe::Universe;
use num_traits::Zero;
use rustc_hash::FxHashMap;

pub fn write(universe: &Universe) -> Result<String> {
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
    let mut lines = Lines { output, numbers: FxHashMap::default(), outcome: Ok(()) };
    match &universe.cells_as_tree() {
        // Golly's engine for rule files reads no pictures, even with two states.
        Cells::Tree(quadtree) => lines.quadtree(quadtree, rule.rule_file().is_none()),
        Cells::Blocks(cells) => lines.states(cells),
    }
    lines.outcome?;
    // The format has no end mark, so only a count shows every cut. Golly passes over the first line.
    lines.output.amend_first_line(&format!(" {} nodes", lines.numbers.len()))?;
    Ok(lines.output.finish())
}

/// Writes each distinct node once, and numbers it.
struct Lines {
    output: Output,
    /// By level and content. A picture's content is its 64 bits, at level 0.
    numbers: FxHashMap<(u32, Quarters), Id>,
    /// Once this is an error, nothing more is written.
    outcome: Result<()>,
}

impl Lines {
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
            let names = if u32::from(level) == LEAF_LEVEL + 1 { &leaves } else { &nodes };
            nodes.push(self.node(level.into(), children.map(|child| names[child as usize])));
        }
    }

    fn states(&mut self, cells: &Bitmap) {
        let blocks = cells.blocks().map(|(key, block)| (key, self.square(block, LEAF_LEVEL + 1, 0, 0))).collect();
        join_blocks(blocks, &mut |level, children| self.node(level, children));
    }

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
