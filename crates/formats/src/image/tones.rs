//! A rectangle of pixels or cells in two tones, of which either may be the dead one.

use lifeboard_core::cells::{Bitmap, Cell, Coord};

#[derive(Clone)]
pub(crate) struct Tones {
    /// Row by row.
    pub tones: Vec<bool>,
    pub width: usize,
}

impl Tones {
    pub(crate) fn size(&self) -> [usize; 2] {
        [self.width, self.tones.len() / self.width.max(1)]
    }

    pub(crate) fn at(&self, x: usize, y: usize) -> bool {
        self.tones[y * self.width + x]
    }

    /// The share that is `true`, of those at the rectangle's edge and of all.
    pub(crate) fn shares(&self) -> [f64; 2] {
        let [width, height] = self.size();
        let is_at_edge = |at: usize| [0, width - 1].contains(&(at % width)) || [0, height - 1].contains(&(at / width));
        [true, false].map(|is_edge_only| {
            let counted = self.tones.iter().enumerate().filter(|&(at, _)| !is_edge_only || is_at_edge(at));
            let (on, all) = counted.fold((0.0, 0.0), |(on, all), (_, &tone)| (on + f64::from(tone), all + 1.0));
            on / all
        })
    }

    /// The tone of nine in ten cells at the edge, or else of two in three of all cells, or else the `lighter` one.
    pub(crate) fn dead_tone(&self, lighter: bool) -> bool {
        let [edge, all] = self.shares();
        let prevailing = |share: f64, least: f64| (share.max(1.0 - share) >= least - 1e-9).then_some(share > 0.5);
        prevailing(edge, 0.9).or(prevailing(all, 2.0 / 3.0)).unwrap_or(lighter)
    }

    pub(crate) fn cells(&self, dead: bool) -> Bitmap {
        let mut cells = Bitmap::new(1);
        for (y, row) in self.tones.chunks(self.width.max(1)).enumerate() {
            for (word, tones) in row.chunks(32).enumerate() {
                let bits = tones.iter().rev().fold(0, |bits, &tone| bits << 1 | u32::from(tone != dead));
                if bits != 0 {
                    cells.add_row(Cell::new(32 * word as Coord, y as Coord), 0, bits);
                }
            }
        }
        cells
    }
}
