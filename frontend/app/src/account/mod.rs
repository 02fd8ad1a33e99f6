//! Getting an account, getting into it, and looking after it.

mod challenges;
mod fields;
mod ghosts;
mod own_data;
mod own_page;
mod recovery_code;
mod sign_in;

pub use own_page::OwnPage;
pub use sign_in::{Login, Recover, Register, Reset};
