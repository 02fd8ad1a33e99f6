//! Requests, apart from what any route does with them.

mod call;
mod caller;
mod cookie;
mod passwords;
mod rate_limits;
pub mod session;

pub use call::{Call, PathParameters};
pub use cookie::Cookie;
