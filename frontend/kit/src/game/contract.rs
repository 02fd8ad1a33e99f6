use protocol::{GameTypes, MatchPlayer, MoveId};
use yew::Html;

use super::card::Card;
use super::replayer::Replayer;
use super::settings::SettingsForm;
use crate::live::LiveGame;

type Settings<G> = <<G as GameUi>::Wire as GameTypes>::Settings;
type Setup<G> = <<G as GameUi>::Wire as GameTypes>::Setup;
type Move<G> = <<G as GameUi>::Wire as GameTypes>::Move;
type View<G> = <<G as GameUi>::Wire as GameTypes>::View;
type Outcome<G> = <<G as GameUi>::Wire as GameTypes>::Outcome;
type News<G> = <<G as GameUi>::Wire as GameTypes>::News;

/// A game's side of the pages that all games share: the home page, the room and the replay.
pub trait GameUi: 'static {
    type Wire: GameTypes;
    type Replayer: Replayer<Move = Move<Self>> + 'static;

    /// The only part that every visitor downloads.
    fn card() -> Card;

    /// How to play, for the lobby.
    fn guide() -> Html;

    /// The settings as a few short facts, such as "Hard" and "10 min".
    fn settings_facts(settings: &Settings<Self>) -> Vec<String>;

    /// The game's own fields of the host's form.
    fn settings_fields(form: &SettingsForm<Self::Wire>) -> Html;

    /// The change that makes a slow game, if the game has those.
    fn slow_settings() -> Option<<Self::Wire as GameTypes>::SettingsChange> {
        None
    }

    /// Why the server refuses to make a room with these settings ranked, if it does.
    fn why_casual_only(_settings: &Settings<Self>) -> Option<&'static str> {
        None
    }

    /// The id of a move that should count only once in a match, however often and from wherever a player makes it.
    /// The room gives a repeat its first answer. Any other move gets a new id each time.
    fn move_id(_play: &Move<Self>) -> Option<MoveId> {
        None
    }

    /// Copies the outcome of the viewer's own move into their view. No rule of the game is computed here.
    fn apply_outcome(view: &mut View<Self>, outcome: Outcome<Self>);

    /// Copies what everyone was told into the view.
    fn apply_news(view: &mut View<Self>, news: News<Self>);

    /// When the clock runs out, in a game whose moves change that.
    fn deadline(_view: &View<Self>) -> Option<f64> {
        None
    }

    /// Draws a match from the end of its countdown on, for players and spectators, as up to three siblings with
    /// the classes `match-board`, `match-standings` and `match-controls`. It is mounted afresh for each match.
    fn board(live: LiveGame<Self::Wire>) -> Html;

    /// Sets a finished match up as it was dealt. `None` if its record makes no sense.
    fn replayer(setup: Setup<Self>, players: &[MatchPlayer]) -> Option<Self::Replayer>;
}
