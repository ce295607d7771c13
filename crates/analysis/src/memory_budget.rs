//! Keeping an analysis within the universe's memory limit.

use lifeboard_core::error::{Error, Result};

/// The bytes that one part of an analysis may still allocate. Each part subtracts a generous estimate before it
/// allocates, and passes what is left to the parts that it calls.
#[derive(Clone, Copy)]
pub struct MemoryBudget {
    limit: usize,
    left: usize,
}

impl MemoryBudget {
    pub fn new(limit: usize) -> Self {
        // An eighth is set aside for the allocator's overhead, compiled rules, and whatever is too small to count.
        Self { limit, left: limit - limit / 8 }
    }

    /// The budget that remains after `count` items of `bytes` each, or a memory error if they do not fit.
    pub fn minus(self, count: usize, bytes: usize) -> Result<Self> {
        let left = count.checked_mul(bytes).and_then(|all| self.left.checked_sub(all));
        left.map(|left| Self { left, ..self }).ok_or(Error::Memory { limit: self.limit })
    }

    /// One of `shares` equal parts of the budget.
    pub fn share(self, shares: usize) -> Self {
        Self { left: self.left / shares, ..self }
    }
}
