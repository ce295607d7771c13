//! Union-find: keeping track of which cells are in the same group.

/// Groups of cell indices. Each cell holds the index of an earlier cell of its group, or its own if it is the first.
#[derive(Clone)]
pub struct DisjointSets(Vec<u32>);

impl DisjointSets {
    pub fn new(cells: usize) -> Self {
        Self((0..cells as u32).collect())
    }

    /// The lowest index in the group that contains `member`.
    #[inline(always)]
    pub fn root(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }

    #[inline(always)]
    pub fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b) as usize] = a.min(b);
    }

    /// Sorts some cells into one list for each group.
    pub fn gather(&mut self, cells: impl Iterator<Item = u32>) -> Vec<Vec<u32>> {
        let mut pairs: Vec<u64> = cells.map(|cell| u64::from(self.root(cell)) << 32 | u64::from(cell)).collect();
        pairs.sort_unstable();
        let groups = pairs.chunk_by(|a, b| a >> 32 == b >> 32);
        groups.map(|group| group.iter().map(|&pair| pair as u32).collect()).collect()
    }
}
