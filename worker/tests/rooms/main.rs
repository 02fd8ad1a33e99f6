//! Rooms with the site's own list of games, and no network. Each game's folder tests its own matches.

mod arranged;
mod away;
mod bots;
mod evening;
mod fair_ratings;
mod finishing;
mod invariants;
mod lobby;
mod memory;
mod names;
mod pairs;
mod people;
mod properties;
mod queue;
mod racing;
mod requests;
mod site;
mod slow;
mod solo;
mod waking;
