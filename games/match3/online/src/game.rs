use protocol::{GameId, GameTypes};

use crate::{
    Match3MoveInput, Match3News, Match3Outcome, Match3Settings, Match3SettingsChange, Match3Setup, Match3View,
};

/// The game, as the lists of the server and the app name it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match3;

impl GameTypes for Match3 {
    const ID: GameId = GameId::new("match3");

    type Settings = Match3Settings;
    type SettingsChange = Match3SettingsChange;
    type Setup = Match3Setup;
    type Move = match3::Move;
    type MoveInput = Match3MoveInput;
    type View = Match3View;
    type Outcome = Match3Outcome;
    type News = Match3News;
}
