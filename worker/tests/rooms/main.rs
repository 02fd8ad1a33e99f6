//! Rooms with the site's own list of games, and no network. Each game's folder tests its own matches.

mod arranged;
mod lobby;
mod properties;
mod queue;
mod requests;
mod site;
