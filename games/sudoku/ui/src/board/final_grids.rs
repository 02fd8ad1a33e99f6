//! The grids as a match left them, or as they are now for someone who has finished.

use catalogue::t;
use kit::format;
use kit::hooks::setter;
use kit::live::LiveGame;
use kit::widgets::select;
use protocol::Seat;
use sudoku::Grid;
use sudoku_online::Sudoku;
use yew::prelude::*;

use crate::grid::GridView;
use crate::view;

#[derive(PartialEq, Properties)]
pub struct FinalGridsProps {
    pub live: LiveGame<Sudoku>,
}

/// The grid of someone who is still playing or else the viewer's own, until they pick another.
#[kit::component]
pub fn FinalGrids(FinalGridsProps { live }: &FinalGridsProps) -> Html {
    let players = &live.state.players;
    let seat = use_state(|| {
        let unfinished = players
            .iter()
            .find(|player| live.is_waiting_for_others() && live.finish_time_ms(&player.user_id).is_none());
        unfinished.map(|player| player.seat).or(live.state.your_seat).unwrap_or(Seat::FIRST)
    });
    let names = players.iter().map(|player| (player.seat, format::name(&player.display_name)));
    html! {
        <>
            <div class="match-board">
                <GridView givens={view::to_grid(&live.view.givens)} entries={entries_of(live, *seat)} />
            </div>
            if players.len() > 1 {
                <div class="match-controls">
                    if live.is_waiting_for_others() {
                        <p class="notice good" role="status">{ t!("board.finished") }</p>
                    }
                    { select(t!("board.whose_grid"), names, &*seat, setter(&seat)) }
                </div>
            }
        </>
    }
}

fn entries_of(live: &LiveGame<Sudoku>, seat: Seat) -> Grid {
    let player = live.state.players.iter().find(|player| player.seat == seat);
    match player.and_then(|player| view::rival(&live.view, &player.user_id)) {
        Some(rival) => view::to_grid(rival.board_state.as_deref().unwrap_or_default()),
        None => view::to_grid(&live.view.board_state),
    }
}
