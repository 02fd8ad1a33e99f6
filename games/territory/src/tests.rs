//! Tests that need to set up a position directly.
