//! Requests and replies, apart from what any route does with them.

mod call;
pub mod reply;

pub use call::Call;
