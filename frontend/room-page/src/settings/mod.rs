//! A room's settings: the host's form, and what everyone reads.

mod form;
mod words;

pub use form::Settings;
pub use words::summary;
