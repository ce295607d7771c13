//! Larger than Life and HROT: rules that count the live cells of a wide neighbourhood.
//!
//! Every neighbourhood is treated as a weight for each nearby cell. A cell's *count* is the sum of the weights of the
//! live cells, including itself. In the notations that leave the cell itself out, the survival counts are raised by one
//! as they are read.

mod neighbourhood;
mod notation;

use lifeboard_core::rule::nearest_neighbour::aged;
use lifeboard_core::rule::{CellFate, Counting, Explanation, Family, Grid, Surroundings, Topology, Turn, names};
use neighbourhood::WideNeighbourhood;
use std::sync::Arc;

/// The family's entry in a registry.
pub fn parse_family(text: &str) -> Option<Result<Arc<dyn Family>, String>> {
    LargerThanLife::parse(names::expand(text)).map(|rule| Ok(Arc::new(rule?) as Arc<dyn Family>))
}

/// A set of counts, as the first and last of each interval. The intervals are in order and do not overlap.
pub type Counts = Vec<(i64, i64)>;

#[derive(Debug)]
pub struct LargerThanLife {
    neighbourhood: WideNeighbourhood,
    states: u16,
    /// The weight of a cell in each state, or `None` if a live cell weighs 1 and all others 0.
    pub state_weights: Option<Vec<u8>>,
    births: Counts,
    survivals: Counts,
    /// The sum of the neighbourhood's negative weights, and the sum of its positive ones.
    weight_sums: [i64; 2],
    text: String,
}

fn includes(counts: &Counts, count: i64) -> bool {
    counts.iter().any(|&(first, last)| (first..=last).contains(&count))
}

impl LargerThanLife {
    /// Whether the cells are triangles, so that alternate cells have their neighbourhood upside down.
    pub fn is_triangular(&self) -> bool {
        self.neighbourhood.is_triangular
    }

    /// The offset, right and down, and the weight of each cell of the neighbourhood, in reading order.
    pub fn weights(&self, is_odd_cell: bool) -> impl Iterator<Item = ([i32; 2], i32)> {
        self.neighbourhood.weights(is_odd_cell)
    }

    /// The least and the greatest possible count.
    pub fn extremes(&self) -> [i64; 2] {
        let heaviest = self.state_weights.iter().flatten().max().map_or(1, |&weight| i64::from(weight));
        self.weight_sums.map(|sum| sum * heaviest)
    }

    /// The count of a cell whose whole neighbourhood is live.
    fn total(&self) -> i64 {
        self.weight_sums[0] + self.weight_sums[1]
    }

    /// The sum of the weights of the live cells in a cell's neighbourhood.
    fn count(&self, cell: &Surroundings) -> i64 {
        let state_weight =
            |state: u8| self.state_weights.as_ref().map_or((state == 1).into(), |all| all[usize::from(state)]);
        let weigh =
            |(offset, weight): ([i32; 2], i32)| i64::from(weight) * i64::from(state_weight((cell.state_at)(offset)));
        self.weights(cell.is_odd_cell).map(weigh).sum()
    }

    fn has_b0(&self) -> bool {
        self.state_weights.is_none() && includes(&self.births, 0)
    }

    /// The counts for birth and for survival in a step from an even or an odd generation. Under B0 they
    /// are for the cells that differ from the background, as `NearestNeighbourRule::table` explains.
    pub fn conditions(&self, odd: bool) -> [Counts; 2] {
        let ([least, most], total) = (self.extremes(), self.total());
        let of_dead =
            |counts: &Counts| counts.iter().rev().map(|(first, last)| (total - last, total - first)).collect();
        let others = |counts: &Counts| -> Counts {
            let firsts = [least].into_iter().chain(counts.iter().map(|interval| interval.1 + 1));
            let lasts = counts.iter().map(|interval| interval.0 - 1).chain([most]);
            firsts.zip(lasts).filter(|(first, last)| first <= last).collect()
        };
        let (births, survivals) = (&self.births, &self.survivals);
        match (self.has_b0(), self.alternates()) {
            (false, _) => [births.clone(), survivals.clone()],
            (true, false) => [others(&of_dead(survivals)), others(&of_dead(births))],
            (true, true) if odd => [of_dead(survivals), of_dead(births)],
            (true, true) => [others(births), others(survivals)],
        }
    }
}

impl Family for LargerThanLife {
    fn spelling(&self) -> &str {
        &self.text
    }

    fn states(&self) -> u16 {
        self.states
    }

    fn grid(&self) -> Grid {
        self.neighbourhood.grid
    }

    fn alternates(&self) -> bool {
        self.has_b0() && !includes(&self.survivals, self.total())
    }

    fn reach(&self) -> usize {
        self.neighbourhood.reach() as usize
    }

    fn next_state(&self, cell: &Surroundings) -> u8 {
        match (cell.state_at)([0, 0]) {
            state @ (0 | 1)
                if includes(&self.conditions(cell.is_odd_generation)[usize::from(state)], self.count(cell)) =>
            {
                1
            }
            0 => 0,
            state => aged(state, self.states),
        }
    }

    /// Always false, because even at range 1 the cells may be triangles, where it matters which way a cell points.
    fn is_decided_by_square(&self) -> bool {
        false
    }

    fn check_topology(&self, topology: Topology) -> Result<(), String> {
        let refusal = "a Larger than Life rule runs on the plane, with dead edges, or on a torus with no shift";
        if topology.is_plain() { Ok(()) } else { Err(refusal.to_owned()) }
    }

    /// As in Golly, a board is at least twice the range across.
    fn closest_topology(&self, topology: Topology) -> Topology {
        topology.plain(2 * self.reach() as i64)
    }

    fn neighbours(&self, is_odd_cell: bool) -> Vec<[i32; 2]> {
        self.weights(is_odd_cell).map(|(offset, _)| offset).filter(|&offset| offset != [0, 0]).collect()
    }

    fn fills_space(&self) -> bool {
        self.state_weights.as_ref().is_some_and(|weights| includes(&self.births, i64::from(weights[0]) * self.total()))
    }

    fn is_symmetric_under(&self, turn: Turn) -> bool {
        let is_alike = |(offset, weight)| self.neighbourhood.weight(turn.offset(offset)) == weight;
        turn == Turn::NONE || !self.is_triangular() && self.weights(false).all(is_alike)
    }

    fn explain(&self, cell: &Surroundings) -> Explanation {
        let state = (cell.state_at)([0, 0]);
        if state > 1 {
            return Explanation::dying(state, self.states);
        }
        let count = self.count(cell);
        let allowed = &self.conditions(cell.is_odd_generation)[usize::from(state)];
        let fate = match (state, includes(allowed, count)) {
            (0, true) => CellFate::Born,
            (0, false) => CellFate::StaysDead,
            (_, true) => CellFate::Survives,
            _ if allowed.first().is_some_and(|&(first, _)| count < first) => CellFate::Loneliness,
            _ if allowed.last().is_some_and(|&(_, last)| count > last) => CellFate::Overcrowding,
            _ => CellFate::Dies,
        };
        let (counting, count) = if self.neighbourhood.is_weighted() {
            (Counting::Weighted, count)
        } else {
            (Counting::Neighbours, count - i64::from(state))
        };
        Explanation::Counted { is_alive: state == 1, count, counting, fate }
    }
}
