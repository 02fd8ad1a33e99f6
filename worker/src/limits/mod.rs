//! What the rate limits are, and whom they count.

pub mod address;
pub mod free_plan;
mod rule;

pub use rule::{Allowance, Rule, too_many};
