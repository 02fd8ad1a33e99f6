//! What a game gives the app: an implementation of [`GameUi`].

mod card;
mod contract;
mod following;
mod kept_settings;
mod replayer;
mod settings;

pub use card::{Card, LinkPlace, Offers, PageLink};
pub use contract::GameUi;
pub use following::use_game;
pub use kept_settings::{keep_settings, last_own_settings, last_settings};
pub use replayer::{Progress, Replayer};
pub use settings::{SettingsForm, duration_select, number_select, time_limit_select};
