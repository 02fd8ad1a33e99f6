//! How everyone is doing.

use catalogue::t;
use kit::live::LiveGame;
use kit::play::Racer;
use protocol::MatchPlayer;
use sudoku_online::Sudoku;
use yew::prelude::*;

use crate::view;

pub fn standings(live: &LiveGame<Sudoku>) -> Vec<Racer<'_>> {
    live.state.players.iter().map(|player| standing(live, player)).collect()
}

fn standing<'a>(live: &LiveGame<Sudoku>, player: &'a MatchPlayer) -> Racer<'a> {
    let (done, mistakes) = match view::rival(&live.view, &player.user_id) {
        Some(rival) => (rival.cells_correct, rival.mistakes),
        None => (view::entry_count(&live.view), live.view.mistakes),
    };
    Racer {
        player,
        is_me: live.state.your_seat == Some(player.seat),
        done,
        total: live.view.blank_count.into(),
        detail: mistakes_made(mistakes, live.view.mistake_limit),
        out: why_out(live, player),
    }
}

fn why_out(live: &LiveGame<Sudoku>, player: &MatchPlayer) -> Option<&'static str> {
    if live.state.resigned_user_ids.contains(&player.user_id) {
        Some(t!("standing.resigned"))
    } else if live.view.eliminated_user_ids.contains(&player.user_id) {
        Some(t!("standing.out"))
    } else {
        live.away_mark(player)
    }
}

fn mistakes_made(count: u32, limit: Option<u8>) -> Html {
    let (shown, spoken) = match limit {
        Some(limit) => (format!("✕ {count}/{limit}"), t!("standing.mistakes_of_limit", count, limit)),
        None => (format!("✕ {count}"), t!("standing.mistakes", count)),
    };
    let class = classes!("sudoku-mistakes", (count > 0).then_some("loss"));
    // The key has each new mistake start the animation again.
    html! { <span key={count} {class} role="img" title={spoken.clone()} aria-label={spoken}>{ shown }</span> }
}
