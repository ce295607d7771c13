//! One sort for the whole crate. The standard one is compiled again for each type and comparison,
//! at two kilobytes of an embed's download a time.

use std::cmp::Ordering;

#[inline(never)]
fn order(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..len).collect();
    order.sort_unstable_by(|&a, &b| compare(a, b));
    order
}

pub fn sorted<T: Clone>(items: &[T], compare: impl Fn(&T, &T) -> Ordering) -> Vec<T> {
    order(items.len(), &|a, b| compare(&items[a], &items[b])).into_iter().map(|at| items[at].clone()).collect()
}
