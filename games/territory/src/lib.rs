//! The rules of territory.
