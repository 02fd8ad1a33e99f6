use protocol::{GameView, SudokuView};
use sudoku::Cell;
use ui::live::{LiveMatch, use_answers};
use ui::play::{racers, use_rival_news};
use ui::widgets::{Icon, icon, select};
use yew::prelude::*;

use crate::grid::{Grid, Highlight};
use crate::input::{can_move, entry, take_answer, use_input, use_pencil};
use crate::keypad::keypad;
use crate::pencil::Pencil;
use crate::standings::standings;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub live: LiveMatch,
    #[prop_or_default]
    pub highlights: Vec<(Cell, Highlight)>,
    /// More buttons beside "Notes" and "Erase".
    #[prop_or_default]
    pub tools: Html,
    /// Shown below the keypad.
    #[prop_or_default]
    pub children: Html,
}

/// One Sudoku match, for `ui::play::match_frame`. Give it the match's id as its key.
#[component]
pub fn SudokuBoard(props: &BoardProps) -> Html {
    let live = &props.live;
    let pencil = use_pencil(&live.state.match_id);
    let input = use_input(live, &pencil);
    use_answers(live, {
        let pencil = pencil.clone();
        move |answer| take_answer(answer, &pencil)
    });
    let rivals = match &live.state.view {
        GameView::Sudoku(view) => standings(live, view),
        _ => Vec::new(),
    };
    use_rival_news(&rivals);
    let shown_rival = use_state(|| None);
    let GameView::Sudoku(view) = &live.state.view else { return Html::default() };

    if live.is_over() {
        return final_grids(live, view, shown_rival);
    }
    let Pencil { selected, noting, notes, wrong, .. } = *pencil.state.borrow();
    let onselect = Callback::from(move |cell| pencil.update(|pencil| pencil.select(Some(cell))));
    html! {
        <>
            <div class="match-standings">{ racers(rivals) }</div>
            <div class="match-board">
                if live.me().is_some() {
                    <Grid
                        givens={view.givens.clone()}
                        entries={view.board_state.clone()}
                        pending={live.pending.iter().filter_map(entry).collect::<Vec<_>>()}
                        highlights={props.highlights.clone()}
                        {notes} {wrong} {selected} {onselect}
                    />
                } else {
                    <div class="sudoku-veil">
                        <p class="card">{ icon(Icon::EYE) }{ " The grids stay hidden until the race is over." }</p>
                    </div>
                }
            </div>
            <div class="match-controls">
                if can_move(live, view) {
                    { keypad(view, noting, &input, props.tools.clone()) }
                } else if live.me().is_some() {
                    <p class="notice" role="status">{ "You are out of this race. Stay to see how it ends." }</p>
                }
                { props.children.clone() }
            </div>
        </>
    }
}

/// The viewer's own grid, or whichever other they pick.
fn final_grids(live: &LiveMatch, view: &SudokuView, picked: UseStateHandle<Option<u8>>) -> Html {
    let players = &live.state.players;
    let seat = picked.or(live.state.your_seat).unwrap_or(1);
    let rival = (players.iter().find(|player| player.seat == seat))
        .and_then(|player| view.participants_state.iter().find(|other| other.user_id == player.user_id));
    let entries = rival.map_or(Some(&view.board_state), |rival| rival.board_state.as_ref());
    let names = players.iter().map(|player| (player.seat, player.display_name.clone()));
    html! {
        <>
            <div class="match-board">
                <Grid givens={view.givens.clone()} entries={entries.cloned().unwrap_or_default()} />
            </div>
            if players.len() > 1 {
                <div class="match-controls">
                    { select("Whose grid", names, &seat, Callback::from(move |seat| picked.set(Some(seat)))) }
                </div>
            }
        </>
    }
}
