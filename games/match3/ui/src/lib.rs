//! Match-3's side of the app. In a race the server plays every move, so the room's chunk holds no engine.

mod card;
mod race;
mod replay;
mod review;
mod rivals;
mod settings;
mod standings;

use catalogue::t;
use kit::game::{Card, GameUi, SettingsForm};
use kit::listing::{Bring, Game, Pages, Section};
use kit::live::LiveGame;
use kit::review::ShowReview;
use kit::widgets::rules;
use match3_online::{Match3, Match3News, Match3Outcome, Match3Settings, Match3Setup, Match3View};
use protocol::{MatchPlayer, Progress};
use yew::{Html, html};

use crate::race::Race;
use crate::replay::RaceReplayer;
use crate::review::Review;

pub static GAME: Game = Game {
    review: Some(kit::chunk!(match3_review, ShowReview, |props| html! { <Review ..props /> })),
    bring: Some(kit::chunk!(match3_workbench, Bring, |file| Box::pin(match3_workbench::bring(file)))),
    ..kit::game!(
        Match3Ui,
        room: match3_room,
        settings: match3_settings,
        replay: match3_replay,
        sections: &[
            Section { paths: &["/match3"], pages: kit::chunk!(match3_pages, Pages, match3_workbench::play_pages) },
            Section {
                paths: &["/match3/editor", "/match3/curve"],
                pages: kit::chunk!(match3_workbench, Pages, match3_workbench::design_pages),
            },
            Section { paths: &["/match3/pack"], pages: kit::chunk!(match3_pack, Pages, || match3_workbench::pack_pages(&GAME)) },
            Section {
                paths: &["/match3/packs"],
                pages: kit::chunk!(match3_pack_design, Pages, match3_workbench::pack_design_pages),
            },
        ],
    )
};

struct Match3Ui;

impl GameUi for Match3Ui {
    type Wire = Match3;
    type Replayer = RaceReplayer;

    fn card() -> Card {
        card::card()
    }

    fn guide() -> Html {
        rules([t!("guide.swap"), t!("guide.specials"), t!("guide.winning")])
    }

    fn settings_facts(settings: &Match3Settings) -> Vec<String> {
        settings::facts(settings)
    }

    fn settings_fields(form: &SettingsForm<Match3>) -> Html {
        settings::fields(form)
    }

    fn why_casual_only(settings: &Match3Settings) -> Option<&'static str> {
        settings.level.is_none().then_some(t!("settings.casual_only"))
    }

    fn apply_outcome(view: &mut Match3View, outcome: Match3Outcome) {
        view.position = Some(outcome.position);
        view.legal_moves = outcome.legal_moves;
    }

    fn apply_news(view: &mut Match3View, news: Match3News) {
        let Match3News::Progress(Progress { user_id, progress, .. }) = news;
        if let Some(rival) = view.participants_state.iter_mut().find(|rival| rival.user_id == user_id) {
            rival.progress = progress;
        }
    }

    fn board(live: LiveGame<Match3>) -> Html {
        html! { <Race {live} /> }
    }

    fn replayer(setup: Match3Setup, players: &[MatchPlayer]) -> Option<RaceReplayer> {
        RaceReplayer::deal(&setup, players.len())
    }
}
