//! The families of rules other than the nearest-neighbour one, and the engines that they need.
//!
//! Each family has a `parse_family` function for a build to list in its registry.

pub mod engines;
pub mod larger_than_life;
pub mod marked;
pub mod rule_file;
pub mod unsupported;
