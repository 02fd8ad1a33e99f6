//! What a game gives the app: an implementation of [`GameUi`].

mod card;
mod contract;
mod following;
mod replayer;
mod settings;

pub use card::{Card, LinkPlace, PageLink};
pub use contract::GameUi;
pub use following::use_game;
pub use replayer::{Progress, Replayer};
pub use settings::{SettingsForm, duration_select, number_select, time_limit_select};
