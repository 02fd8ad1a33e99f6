//! How everyone is doing.

use protocol::{MatchPlayer, SudokuView};
use ui::format;
use ui::live::LiveMatch;
use ui::play::Racer;
use yew::prelude::*;

pub fn standings<'a>(live: &'a LiveMatch, view: &SudokuView) -> Vec<Racer<'a>> {
    let racer = |player| {
        let (done, mistakes) = score(view, player);
        Racer {
            player,
            is_me: live.state.your_seat == Some(player.seat),
            done,
            total: view.blank_count.into(),
            detail: mistakes_made(mistakes, view.mistake_limit),
            out: out(live, view, player),
        }
    };
    live.state.players.iter().map(racer).collect()
}

/// Correct cells and mistakes.
fn score(view: &SudokuView, player: &MatchPlayer) -> (u32, u32) {
    match view.participants_state.iter().find(|other| other.user_id == player.user_id) {
        Some(other) => (other.cells_correct, other.mistakes),
        None => (view.board_state.iter().filter(|&&digit| digit != 0).count() as u32, view.mistakes),
    }
}

fn out(live: &LiveMatch, view: &SudokuView, player: &MatchPlayer) -> Option<&'static str> {
    if live.state.resigned_user_ids.contains(&player.user_id) {
        Some("resigned")
    } else {
        view.eliminated_user_ids.contains(&player.user_id).then_some("out")
    }
}

fn mistakes_made(mistakes: u32, limit: Option<u8>) -> Html {
    let (shown, spoken) = match limit {
        Some(limit) => (format!("✕ {mistakes}/{limit}"), format!(" of {limit} allowed")),
        None => (format!("✕ {mistakes}"), String::new()),
    };
    let spoken = format::count(mistakes, "mistake") + &spoken;
    html! {
        <span key={mistakes} class={classes!("mistakes", (mistakes > 0).then_some("loss"))} role="img" title={spoken.clone()} aria-label={spoken}>
            { shown }
        </span>
    }
}
