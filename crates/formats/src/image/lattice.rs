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

use super::mask::Mask;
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
fn edges(mask: &Mask) -> [[Edges; 2]; 2] {
    let mut counts = mask.size.map(|side| [vec![0_u32; side], vec![0; side]]);
    for y in 0..mask.size[1] {
        for x in 0..mask.size[0] {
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

/// Returns the offset within the period of the border between two cells, or `None` if this period does not fit the
/// axis.
fn border(axis: &[Edges; 2], period: f64) -> Option<f64> {
    let phases: Vec<f64> =
        axis.iter().filter(|edges| !edges.is_empty()).map(|edges| phase(edges, period)).collect::<Option<_>>()?;
    let (rise, fall) = (phases.first().copied().unwrap_or(0.0), phases.last().copied().unwrap_or(0.0));
    let line = wrapped(fall - rise, period);
    (line.abs() <= WIDEST_LINE * period).then_some(rise + line / 2.0)
}

/// Measures the distance between the first and the last of the longer edges, which is a whole number of periods.
fn span<'a>(edges: impl Iterator<Item = &'a (f64, f64)> + Clone) -> f64 {
    let longest = edges.clone().map(|&(_, length)| length).fold(0.0, f64::max);
    let places = edges.filter(|&&(_, length)| length >= longest / 8.0).map(|&(at, _)| at);
    (places.clone().fold(f64::MIN, f64::max) - places.fold(f64::MAX, f64::min)).max(0.0)
}

/// Returns the x and the y coordinates of the pixels at the centres of the cells. If no lattice is found, every pixel
/// is a cell.
pub(crate) fn centres(mask: &Mask) -> [Vec<usize>; 2] {
    let edges = edges(mask);
    let same_direction_span = edges.iter().flatten().map(|edges| span(edges.iter())).fold(0.0, f64::max);
    let any_direction_span = edges.iter().map(|axis| span(axis.iter().flatten())).fold(0.0, f64::max);
    let sides = mask.size.map(|side| side as f64);
    let span = [same_direction_span, any_direction_span, sides[0].min(sides[1])]
        .into_iter()
        .find(|&span| span > 0.0)
        .unwrap_or(0.0);
    // A lone rectangle, or a period under three pixels, fits too easily. Such a lattice is unambiguous only if the
    // image's own sides fall on cell borders too.
    let is_whole =
        |period: f64, borders: [f64; 2]| sides.iter().chain(&borders).all(|&at| wrapped(at, period).abs() < 0.01);
    let lattices = || {
        let periods = (1..=MOST_CELLS).map(|cells| span / cells as f64).take_while(|&period| period >= 2.0);
        periods.filter_map(|period| Some((period, [border(&edges[0], period)?, border(&edges[1], period)?])))
    };
    let is_unambiguous =
        |&(period, borders): &(f64, [f64; 2])| same_direction_span > 0.0 && period >= 3.0 || is_whole(period, borders);
    let (period, borders) = lattices()
        .find(is_unambiguous)
        .or_else(|| lattices().find(|&(period, _)| period >= 4.0))
        .unwrap_or((1.0, [0.0; 2]));
    [0, 1].map(|axis| {
        let first = (borders[axis] + period / 2.0).rem_euclid(period);
        let places = (0..).map(|cell| first + f64::from(cell) * period);
        places.take_while(|&at| at < sides[axis]).map(|at| at as usize).collect()
    })
}
