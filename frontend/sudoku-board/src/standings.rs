//! How everyone is doing.

use protocol::{GameView, MatchPlayer, SudokuView};
use ui::format;
use ui::live::LiveMatch;
use ui::page::announce;
use ui::play::{Racer, racers};
use yew::prelude::*;

pub fn standings(live: &LiveMatch, view: &SudokuView) -> Html {
    racers(live.state.players.iter().map(|player| {
        let (done, mistakes) = score(view, player);
        Racer {
            player,
            is_me: live.state.your_seat == Some(player.seat),
            done,
            total: view.blank_count.into(),
            detail: mistakes_made(mistakes, view.mistake_limit),
            out: out(live, view, player),
        }
    }))
}

/// Tells screen readers when a rival passes a quarter of the grid or drops out. Every move would be noise.
#[hook]
pub fn use_rival_news(live: &LiveMatch) {
    let rivals = live.state.players.iter().filter(|player| live.state.your_seat != Some(player.seat));
    let news: Vec<String> = rivals
        .filter_map(|player| {
            let GameView::Sudoku(view) = &live.state.view else { return None };
            let quarters = (score(view, player).0 * 4).checked_div(view.blank_count.into())?;
            let progress = match quarters {
                1 => Some("a quarter done"),
                2 => Some("half done"),
                3 => Some("three quarters done"),
                _ => None,
            };
            Some(format!("{}: {}.", player.display_name, out(live, view, player).or(progress)?))
        })
        .collect();
    let told = use_mut_ref(|| news.clone());
    use_effect_with(news, move |news| {
        let told = told.replace(news.clone());
        news.iter().filter(|line| !told.contains(line)).for_each(|line| announce(line));
    });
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
