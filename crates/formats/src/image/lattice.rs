//! Finding the squares of a board in its picture.
//!
//! Along each axis the tone rises at one place in the period and falls at another. The two are the same
//! where cells touch, and a line's width apart where they do not:
//!
//! ```text
//! ..####.####......####..    a period of 5
//!   ^   v^   v     ^   v
//! ```
//!
//! The period is the longest that puts nearly every edge in its place.

use super::tones::Tones;
use std::f64::consts::TAU;

/// The share of the edges, by length, that may be off the lattice, as those of noise or a caption are.
const MOST_STRAY_SHARE: f64 = 0.1;
/// The widest line between cells, as a share of the period.
const WIDEST_LINE: f64 = 0.26;
/// The most cells that a lattice may have between its outermost edges.
const MOST_CELLS: usize = 4096;

/// The edges along one axis at which the tone changes in one direction. Each is its position and its length, in pixels.
type Edges = Vec<(f64, f64)>;

/// Finds the edges of a mask. They are indexed by axis, x first, and then by direction, rising first.
fn edges(mask: &Tones) -> [[Edges; 2]; 2] {
    let mut counts = mask.size().map(|side| [vec![0_u32; side], vec![0; side]]);
    for y in 0..mask.size()[1] {
        for x in 0..mask.width {
            let tone = mask.at(x, y);
            counts[0][usize::from(!tone)][x] += u32::from(x > 0 && mask.at(x - 1, y) != tone);
            counts[1][usize::from(!tone)][y] += u32::from(y > 0 && mask.at(x, y - 1) != tone);
        }
    }
    let listed = |counts: Vec<u32>| {
        (0..).zip(counts).filter(|&(_, count)| count > 0).map(|(at, count)| (f64::from(at), count.into())).collect()
    };
    counts.map(|axis| axis.map(listed))
}

fn length(edges: &Edges) -> f64 {
    edges.iter().map(|&(_, length)| length).sum()
}

/// Reduces an offset by whole periods until it is within half a period of 0.
fn wrapped(offset: f64, period: f64) -> f64 {
    offset - (offset / period).round() * period
}

/// Returns the offset within the period at which the edges lie, or `None` if too many lie elsewhere.
fn phase(edges: &Edges, period: f64) -> Option<f64> {
    let turns = edges.iter().map(|&(at, length)| ((TAU * at / period).sin_cos(), length));
    let (y, x) = turns.fold((0.0, 0.0), |(y, x), ((sin, cos), length)| (y + sin * length, x + cos * length));
    let phase = f64::atan2(y, x) / TAU * period;
    // Scaling moves an edge by up to a pixel, which in small cells would let anything fit.
    let tolerance = if period < 4.0 { 0.01 } else { (period / 8.0).min(1.0 + period / 50.0) };
    let stray = edges.iter().filter(|&&(at, _)| wrapped(at - phase, period).abs() > tolerance);
    (stray.map(|&(_, length)| length).sum::<f64>() <= MOST_STRAY_SHARE * length(edges)).then_some(phase)
}

/// Returns the offset within the period of the border between two cells, and the width of the line there, or `None` if this period does not fit the
/// axis.
fn border(axis: &[Edges; 2], period: f64) -> Option<(f64, f64)> {
    let phases: Vec<f64> =
        axis.iter().filter(|edges| !edges.is_empty()).map(|edges| phase(edges, period)).collect::<Option<_>>()?;
    let (rise, fall) = (phases.first().copied().unwrap_or(0.0), phases.last().copied().unwrap_or(0.0));
    let line = wrapped(fall - rise, period);
    (line.abs() <= WIDEST_LINE * period).then_some((rise + line / 2.0, line.abs()))
}

/// Measures the distance between the first and the last of the longer edges, which is a whole number of periods.
fn span<'a>(edges: impl Iterator<Item = &'a (f64, f64)> + Clone) -> f64 {
    let longest = edges.clone().map(|&(_, length)| length).fold(0.0, f64::max);
    let places = edges.filter(|&&(_, length)| length >= longest / 8.0).map(|&(at, _)| at);
    (places.clone().fold(f64::MIN, f64::max) - places.fold(f64::MAX, f64::min)).max(0.0)
}

/// The cells along one axis.
#[derive(Clone, Copy)]
pub(super) struct Ruler {
    /// The pixels from one cell to the next.
    pub period: f64,
    /// The place of some border between two cells, and the width of the line there.
    border: f64,
    line: f64,
}

impl Ruler {
    fn fitting(axis: &[Edges; 2], period: f64) -> Option<Self> {
        border(axis, period).map(|(border, line)| Self { period, border, line })
    }

    /// The places of the cells' middles, in an image with this side.
    pub(super) fn middles(self, side: usize) -> Vec<f64> {
        let first = (self.border + self.period / 2.0).rem_euclid(self.period);
        (0..).map(|cell| first + f64::from(cell) * self.period).take_while(|&at| at < side as f64).collect()
    }
}

/// The periods that divide a span into whole cells, the longest first.
fn periods(span: f64) -> impl Iterator<Item = f64> {
    (1..=MOST_CELLS).map(move |cells| span / cells as f64).take_while(|&period| period >= 2.0)
}

fn same_direction_span(axis: &[Edges; 2]) -> f64 {
    axis.iter().map(|edges| span(edges.iter())).fold(0.0, f64::max)
}

/// The lattice of a chart whose cells are not square. Only lines between the cells can show that.
fn oblong(edges: &[[Edges; 2]; 2]) -> Option<[Ruler; 2]> {
    let [across, down] = edges.each_ref().map(|axis| {
        let longest = periods(same_direction_span(axis))
            .take_while(|&period| period >= 6.0)
            .find_map(|period| Ruler::fitting(axis, period));
        longest.filter(|ruler| ruler.line >= 0.75)
    });
    let rulers = [across?, down?];
    (0.1..0.65).contains(&(rulers[0].period / rulers[1].period).ln().abs()).then_some(rulers)
}

/// Finds the lattice of an image's cells, across and down, unless each is a single pixel or there is none.
pub(super) fn find(image: &Tones) -> Option<[Ruler; 2]> {
    let (edges, sides) = (edges(image), image.size().map(|side| side as f64));
    let same_direction_span = edges.iter().map(same_direction_span).fold(0.0, f64::max);
    let any_direction_span = edges.iter().map(|axis| span(axis.iter().flatten())).fold(0.0, f64::max);
    let span = [same_direction_span, any_direction_span].into_iter().find(|&span| span > 0.0)?;
    let lattices: Vec<[Ruler; 2]> = periods(span)
        .filter_map(|period| Some([Ruler::fitting(&edges[0], period)?, Ruler::fitting(&edges[1], period)?]))
        .collect();
    // A lone rectangle, or a period under three pixels, fits too easily. Such a lattice is unambiguous only if the
    // image's own sides fall on cell borders too.
    let is_unambiguous = |&&[Ruler { period, border, .. }, down]: &&[Ruler; 2]| {
        let is_whole = [sides[0], sides[1], border, down.border].iter().all(|&at| wrapped(at, period).abs() < 0.01);
        same_direction_span > 0.0 && period >= 3.0 || is_whole
    };
    let square =
        lattices.iter().find(is_unambiguous).or(lattices.iter().find(|[across, _]| across.period >= 4.0)).copied();
    let is_finer = |oblong: &[Ruler; 2]| {
        square.is_none_or(|[across, _]| across.period < 0.9 * oblong[0].period.min(oblong[1].period))
    };
    oblong(&edges).filter(is_finer).or(square)
}
