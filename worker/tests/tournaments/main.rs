//! Tournaments with real rooms and the site's own games, and no network.

mod hall;
mod organising;
mod pairings;
mod races;
