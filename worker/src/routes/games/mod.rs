//! The routes that belong to one game. A game needs none to be played in a lobby.

pub mod levels;
pub mod puzzles;
pub mod tables;
