//! What each of the two builds is made of.

pub mod embed;
#[cfg(feature = "full")]
pub mod full;

#[cfg(not(feature = "full"))]
pub(crate) use embed::REGISTRY;
#[cfg(feature = "full")]
pub(crate) use full::REGISTRY;
