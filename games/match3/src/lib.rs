//! The rules of match3.
