//! Running a pattern to find out whether it repeats.

pub mod cycle_finder;
pub mod joined_edges;
pub mod population;
pub mod simulation;
