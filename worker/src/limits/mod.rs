//! What the rate limits and the daily shares are, and whom they count.

pub mod address;
pub mod free_plan;
mod prepayment;
mod rule;
mod shares;
mod spending;

pub use prepayment::{PaidSeat, Prepayment};
pub use rule::{Allowance, Rule, too_many};
pub use shares::{Payer, Purpose};
pub use spending::Spending;
