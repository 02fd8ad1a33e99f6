//! What may be seen of other people's games: their scoreboards during the race, and their boards after it.

use match3_board::scoreboard;
use protocol::{Match3Participant, Match3Progress, Match3View};
use ui::live::LiveMatch;
use ui::widgets::{Icon, icon, player_name};
use yew::prelude::*;

pub fn scoreboards(live: &LiveMatch, view: &Match3View) -> Html {
    let figure = |other: &Match3Participant| {
        let player = live.player(&other.user_id)?;
        let Match3Progress { moves_left, ref goals, score, .. } = other.progress;
        Some(html! {
            <figure class="stack tight">
                <figcaption>{ player_name(&player.display_name, player.kind) }</figcaption>
                { scoreboard(moves_left, goals, score.into()) }
            </figure>
        })
    };
    html! {
        <div class="card stack">
            { for view.participants_state.iter().filter_map(figure) }
            <p class="small muted">
                { icon(Icon::EYE) }{ " The boards stay hidden until the race is over, so that watching helps nobody." }
            </p>
        </div>
    }
}

/// The server sends them once the race is over.
pub fn final_boards(live: &LiveMatch, view: &Match3View) -> Html {
    let figure = |other: &Match3Participant| {
        let (player, board) = (live.player(&other.user_id)?, other.board.as_ref()?);
        Some(html! {
            <figure class="stack tight">
                { match3_board::picture(board) }
                <figcaption>{ player_name(&player.display_name, player.kind) }</figcaption>
            </figure>
        })
    };
    html! { <div class="m3-final-boards">{ for view.participants_state.iter().filter_map(figure) }</div> }
}
