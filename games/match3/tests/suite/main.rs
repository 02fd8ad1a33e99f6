//! The crate's tests, as one program so that they link once.

mod reference;
