//! What can be asked of either engine.

use crate::cells::{Bitmap, Key, Plane, Rect, block};
use crate::error::{Error, Result};
use crate::hashlife::Tree;
use crate::rule::Rule;
use crate::tiles::Tiles;
use num_bigint::BigUint;

#[allow(clippy::large_enum_variant, reason = "a universe has only one")]
pub enum Engine {
    Tiles(Tiles),
    Tree(Tree),
}

/// How many tiles fit in `memory`. Half is left for their vector to grow into.
pub fn most_tiles(rule: &Rule, memory: usize) -> usize {
    memory / 2 / Tiles::tile_bytes(rule)
}

impl Engine {
    pub fn tiles(rule: &Rule, cells: &Bitmap, odd: bool) -> Self {
        Self::Tiles(Tiles::new(rule, cells, odd))
    }

    /// Tiles if they fit with room to spare, and otherwise a tree if the rule allows.
    pub fn holding(rule: &Rule, cells: &Bitmap, odd: bool, memory: usize) -> Result<Self> {
        let most = most_tiles(rule, memory);
        if cells.block_count() > most / 4 && rule.suits_hashlife() {
            Ok(Self::Tree(Tree::from_bitmap(rule, cells)))
        } else if cells.block_count() > most {
            Err(Error::Memory { limit: memory })
        } else {
            Ok(Self::tiles(rule, cells, odd))
        }
    }

    pub fn population(&self) -> BigUint {
        match self {
            Self::Tiles(tiles) => tiles.population().into(),
            Self::Tree(tree) => tree.population(),
        }
    }

    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Tiles(tiles) => {
                let mut bounds: Option<Rect> = None;
                tiles.for_each_block(&Rect::WORLD, &mut |key, block| {
                    if !bounds.is_some_and(|bounds| bounds.encloses(&key.rect())) {
                        bounds = bounds.into_iter().chain(block::occupied(block).bounds(key)).reduce(Rect::union);
                    }
                });
                bounds
            }
            Self::Tree(tree) => tree.bounds(),
        }
    }

    pub fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane])) {
        match self {
            Self::Tiles(tiles) => tiles.for_each_block(rect, visit),
            Self::Tree(tree) => tree.for_each_block(rect, visit),
        }
    }

    /// The cells in `rect`, unless a tree would unfold into more than `most` blocks.
    pub fn copy(&self, rect: &Rect, depth: usize, most: usize) -> Option<Bitmap> {
        let mut cells = Bitmap::new(depth);
        cells.reserve(match self {
            Self::Tiles(tiles) => tiles.count().min(rect.key_count()),
            Self::Tree(tree) => tree.count_blocks(rect, most)?,
        });
        self.for_each_block(rect, &mut |key, block| cells.block_mut(key).copy_from_slice(block));
        Some(cells)
    }

    pub fn edit(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane])) {
        match self {
            Self::Tiles(tiles) => tiles.edit(key, change),
            Self::Tree(tree) => tree.edit(key, change),
        }
    }
}
