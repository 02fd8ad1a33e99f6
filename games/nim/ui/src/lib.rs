//! Nim's side of the app. `docs/adding-a-game.md` walks through it.

mod board;
mod card;
mod pile;
mod replay;
mod settings;

use catalogue::t;
use kit::game::{Card, GameUi, SettingsForm};
use kit::listing::Game;
use kit::live::LiveGame;
use kit::widgets::rules;
use nim_online::{Nim, NimNews, NimSettings, NimView};
use protocol::MatchPlayer;
use yew::{Html, html};

use crate::board::Board;
use crate::replay::NimReplayer;

pub static GAME: Game =
    kit::game!(NimUi, room: nim_room, settings: nim_settings, replay: nim_replay, sections: &[]);

struct NimUi;

impl GameUi for NimUi {
    type Wire = Nim;
    type Replayer = NimReplayer;

    fn card() -> Card {
        card::card()
    }

    fn guide() -> Html {
        rules([t!("guide.turns"), t!("guide.taking"), t!("guide.winning")])
    }

    fn settings_facts(settings: &NimSettings) -> Vec<String> {
        settings::facts(settings)
    }

    fn settings_fields(form: &SettingsForm<Nim>) -> Html {
        settings::fields(form)
    }

    fn apply_outcome(view: &mut NimView, outcome: NimView) {
        *view = outcome;
    }

    fn apply_news(view: &mut NimView, NimNews::Pile(latest): NimNews) {
        *view = latest;
    }

    fn deadline(view: &NimView) -> Option<f64> {
        view.turn_deadline
    }

    fn board(live: LiveGame<Nim>) -> Html {
        html! { <Board {live} /> }
    }

    fn replayer(setup: NimSettings, _players: &[MatchPlayer]) -> Option<NimReplayer> {
        Some(NimReplayer::new(setup.sticks))
    }
}
