//! Leaving in an image only the shapes that may be cells, so that a caption or a toolbar does not hide their lattice.

use super::tones::Tones;

/// The share of its bounding box that a disc fills is about 0.79.
const DISC_FILL: std::ops::Range<f64> = 0.65..0.9;

/// Makes each disc into the square around it.
pub(super) fn square_discs(image: &mut Tones) {
    let ([width, height], mut unseen) = (image.size(), image.tones.clone());
    for first in 0..unseen.len() {
        if !std::mem::take(&mut unseen[first]) {
            continue;
        }
        let (mut pending, mut area) = (vec![first], 0);
        let [mut left, top, mut right, mut bottom] = [first % width, first / width, 0, 0];
        while let Some(at) = pending.pop() {
            let (x, y) = (at % width, at / width);
            (left, right, bottom, area) = (left.min(x), right.max(x), bottom.max(y), area + 1);
            let neighbours = [
                (x > 0, at.wrapping_sub(1)),
                (x + 1 < width, at + 1),
                (y > 0, at.wrapping_sub(width)),
                (y + 1 < height, at + width),
            ];
            pending.extend(
                neighbours
                    .into_iter()
                    .filter(|&(exists, at)| exists && std::mem::take(&mut unseen[at]))
                    .map(|(_, at)| at),
            );
        }
        let [across, down] = [right + 1 - left, bottom + 1 - top];
        let has_corner =
            [(left, top), (right, top), (left, bottom), (right, bottom)].into_iter().any(|(x, y)| image.at(x, y));
        let is_solid = image.at(left + across / 2, top + down / 2);
        if across.abs_diff(down) <= 1 + across / 8
            && is_solid
            && !has_corner
            && DISC_FILL.contains(&(f64::from(area) / (across * down) as f64))
        {
            (top..=bottom).for_each(|y| image.tones[y * width + left..=y * width + right].fill(true));
        }
    }
}

/// Calls `change` with each run of `true` in each line, along the rows or else down the columns.
fn for_each_run(image: &Tones, axis: usize, mut change: impl FnMut(std::iter::StepBy<std::ops::Range<usize>>)) {
    let (size, steps) = (image.size(), [1, image.width]);
    for line in 0..size[1 - axis] {
        let (index, mut start) = (|along: usize| line * steps[1 - axis] + along * steps[axis], 0);
        for along in 0..=size[axis] {
            if along == size[axis] || !image.tones[index(along)] {
                if start < along {
                    change((index(start)..index(along)).step_by(steps[axis]));
                }
                start = along + 1;
            }
        }
    }
}

/// Takes away whatever is thinner than so many pixels, such as letters, icons and lines.
pub(super) fn without_strokes(image: &Tones, thickness: usize) -> Tones {
    [0, 1, 0].into_iter().fold(image.clone(), |image, axis| {
        let mut kept = image.clone();
        for_each_run(&image, axis, |run| {
            if run.len() < thickness {
                run.for_each(|at| kept.tones[at] = false);
            }
        });
        kept
    })
}
