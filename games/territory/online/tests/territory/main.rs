//! Duels and open tables, played in a room.

mod duel;
mod open_table;
mod site;
