//! The room through its public interface, with no network.

mod hall;
mod lobby;
mod match3_race;
mod open_table;
mod properties;
mod queue;
mod sudoku_race;
mod territory_duel;
