//! The crate's tests, as one program so that they link once.

mod bots;
mod levels;
mod model;
mod properties;
mod search;
mod strategies;
#[cfg(feature = "serde")]
mod wire;
