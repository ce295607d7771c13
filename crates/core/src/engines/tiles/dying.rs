//! The part of a step that ages the dying cells of a Generations rule.

use crate::cells::{Plane, block};

/// Completes the `next` block, whose first plane the kernel has written. It cancels births on cells that are still
/// dying, and writes the counter planes. A counter goes up by one for a cell that is dying or has just failed to
/// survive, and returns to zero after the last state. Returns whether the counters in `next` changed.
pub fn age(current: &[Plane], next: &mut [Plane], inside: &Plane, states: u16) -> bool {
    let [live, counters @ ..] = next else { return false };
    let dying = block::occupied(&current[1..]);
    *live = *live & !dying;

    let last_age = states - 2;
    let mut expired = Plane::FULL;
    for (bit, &plane) in current[1..].iter().enumerate() {
        expired = expired & if last_age >> bit & 1 == 1 { plane } else { !plane };
    }
    let mut carry = dying | current[0] & !*live & *inside;
    let mut changed = Plane::EMPTY;
    for (&plane, counter) in current[1..].iter().zip(counters) {
        let next = (plane ^ carry) & !expired;
        carry = carry & plane;
        changed = changed | next ^ *counter;
        *counter = next;
    }
    !changed.is_empty()
}
