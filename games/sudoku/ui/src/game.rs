//! Sudoku's side of the pages that all games share.

use catalogue::t;
use kit::game::{Card, GameUi, SettingsForm};
use kit::live::LiveGame;
use kit::widgets::rules;
use protocol::{MatchPlayer, MoveId};
use sudoku_online::{Sudoku, SudokuMove, SudokuNews, SudokuOutcome, SudokuSettings, SudokuSetup, SudokuView};
use yew::prelude::*;

use crate::board::SudokuBoard;
use crate::replay::SudokuReplayer;
use crate::{card, settings, view};

pub struct SudokuUi;

impl GameUi for SudokuUi {
    type Wire = Sudoku;
    type Replayer = SudokuReplayer;

    fn card() -> Card {
        card::card()
    }

    fn guide() -> Html {
        rules([t!("guide.puzzle"), t!("guide.mistakes"), t!("guide.winning")])
    }

    fn settings_facts(settings: &SudokuSettings) -> Vec<String> {
        settings::facts(settings)
    }

    fn settings_fields(form: &SettingsForm<Sudoku>) -> Html {
        settings::fields(form)
    }

    fn why_casual_only(settings: &SudokuSettings) -> Option<&'static str> {
        settings.puzzle_id.is_some().then_some(t!("settings.casual_only"))
    }

    /// A digit that was wrong in a cell stays wrong there, so entering it again must not cost another mistake.
    fn move_id(play: &SudokuMove) -> Option<MoveId> {
        Some(MoveId::Text(format!("digit-{}-in-{}", play.digit, play.cell.index())))
    }

    fn apply_outcome(view: &mut SudokuView, outcome: SudokuOutcome) {
        view::apply_outcome(view, outcome);
    }

    fn apply_news(view: &mut SudokuView, news: SudokuNews) {
        view::apply_news(view, news);
    }

    fn board(live: LiveGame<Sudoku>) -> Html {
        html! { <SudokuBoard {live} /> }
    }

    fn replayer(setup: SudokuSetup, players: &[MatchPlayer]) -> Option<SudokuReplayer> {
        SudokuReplayer::new(&setup, players.len())
    }
}
