use protocol::{GameId, GameTypes};

use crate::{
    TerritoryMove, TerritoryMoveInput, TerritoryNews, TerritoryOutcome, TerritorySettings,
    TerritorySettingsChange, TerritorySetup, TerritoryView,
};

/// The game, as the lists of the server and the app name it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Territory;

impl GameTypes for Territory {
    const ID: GameId = GameId::new("territory");

    type Settings = TerritorySettings;
    type SettingsChange = TerritorySettingsChange;
    type Setup = TerritorySetup;
    type Move = TerritoryMove;
    type MoveInput = TerritoryMoveInput;
    type View = TerritoryView;
    type Outcome = TerritoryOutcome;
    type News = TerritoryNews;
}
