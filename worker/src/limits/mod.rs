//! What the rate limits are, and whom they count.

pub mod address;
mod rule;

pub use rule::{Allowance, Rule, too_many};
