//! What may be seen of other people's games: their scoreboards during the race, and their boards after it.

use catalogue::t;
use kit::live::LiveGame;
use kit::widgets::{Icon, icon, seated_name};
use match3_board::{picture, scoreboard};
use match3_online::{Match3, Match3Participant, Match3Progress};
use yew::prelude::*;

pub fn scoreboards(live: &LiveGame<Match3>) -> Html {
    let figure = |rival: &Match3Participant| {
        let player = live.player(&rival.user_id)?;
        let Match3Progress { moves_left, ref goals, score, .. } = rival.progress;
        Some(html! {
            <figure key={player.seat.number()} class="stack tight">
                <figcaption>{ seated_name(player, false) }</figcaption>
                { scoreboard(moves_left, goals, score.into()) }
            </figure>
        })
    };
    html! {
        <div class="card stack">
            { for live.view.participants_state.iter().filter_map(figure) }
            <p class="small muted">{ icon(Icon::EYE) }{ " " }{ t!("race.boards_hidden") }</p>
        </div>
    }
}

/// The server sends them once the race is over, or the viewer has finished it.
pub fn final_boards(live: &LiveGame<Match3>) -> Html {
    let figure = |rival: &Match3Participant| {
        let player = live.player(&rival.user_id)?;
        let board = rival.board.as_ref()?;
        Some(html! {
            <figure key={player.seat.number()} class="stack tight">
                { picture(board) }
                <figcaption>{ seated_name(player, false) }</figcaption>
            </figure>
        })
    };
    html! { <div class="m3-final-boards">{ for live.view.participants_state.iter().filter_map(figure) }</div> }
}
