//! Keeping a study within the memory limit.

use lifeboard_core::error::{Error, Result};

/// The memory that one part of a study may still take. Each part asks before it allocates, with an
/// estimate that errs high, and hands what is left to the parts that it calls.
#[derive(Clone, Copy)]
pub struct MemoryBudget {
    limit: usize,
    left: usize,
}

impl MemoryBudget {
    pub fn new(limit: usize) -> Self {
        // An eighth is for the allocator's waste, compiled rules, and whatever is too small to count.
        Self { limit, left: limit - limit / 8 }
    }

    /// What is left beside `count` things of `bytes` each.
    pub fn minus(self, count: usize, bytes: usize) -> Result<Self> {
        let left = count.checked_mul(bytes).and_then(|all| self.left.checked_sub(all));
        left.map(|left| Self { left, ..self }).ok_or(Error::Memory { limit: self.limit })
    }

    /// One of so many equal shares.
    pub fn share(self, shares: usize) -> Self {
        Self { left: self.left / shares, ..self }
    }
}
