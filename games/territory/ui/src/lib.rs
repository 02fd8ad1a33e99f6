//! Territory's side of the app. One board serves a room, a game on one screen and a replay.

mod board;
mod card;
mod duel;
mod guide;
mod lesson;
mod local;
mod replay;
mod review;
mod scene;
mod settings;
mod side;
mod table;
mod tiles;

use kit::game::{Card, GameUi, SettingsForm};
use kit::listing::{Game, Pages, Section};
use kit::live::LiveGame;
use kit::review::ShowReview;
use protocol::MatchPlayer;
use territory_online::{
    Territory, TerritoryNews, TerritoryOutcome, TerritorySettings, TerritorySetup, TerritoryView,
};
use yew::{Html, html};

use crate::duel::Duel;
use crate::replay::DuelReplayer;
use crate::review::Review;

pub static GAME: Game = Game {
    review: Some(kit::chunk!(territory_review, ShowReview, |props| html! { <Review ..props /> })),
    ..kit::game!(
        TerritoryUi,
        room: territory_room,
        settings: territory_settings,
        replay: territory_replay,
        sections: &[
            Section { paths: &[card::LOCAL_PATH], pages: kit::chunk!(territory_pages, Pages, local::current_page) },
        ],
    )
};

struct TerritoryUi;

impl GameUi for TerritoryUi {
    type Wire = Territory;
    type Replayer = DuelReplayer;

    fn card() -> Card {
        card::card()
    }

    fn guide() -> Html {
        guide::guide()
    }

    fn settings_facts(settings: &TerritorySettings) -> Vec<String> {
        settings::facts(settings)
    }

    fn slow_settings() -> Option<territory_online::TerritorySettingsChange> {
        Some(settings::slow())
    }

    fn settings_fields(form: &SettingsForm<Territory>) -> Html {
        settings::fields(form)
    }

    fn apply_outcome(view: &mut TerritoryView, outcome: TerritoryOutcome) {
        *view = outcome.position;
    }

    fn apply_news(view: &mut TerritoryView, TerritoryNews::Position(latest): TerritoryNews) {
        *view = latest;
    }

    fn deadline(view: &TerritoryView) -> Option<f64> {
        view.turn_deadline
    }

    fn board(live: LiveGame<Territory>) -> Html {
        html! { <Duel {live} /> }
    }

    fn replayer(setup: TerritorySetup, players: &[MatchPlayer]) -> Option<DuelReplayer> {
        DuelReplayer::after(&setup.opening).filter(|_| players.len() == side::SIDES.len())
    }
}
