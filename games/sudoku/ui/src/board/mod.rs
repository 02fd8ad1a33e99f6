//! A live match, in a room or alone.

mod final_grids;
mod input;
mod input_state;
mod keypad;
mod keys;
mod standings;

use catalogue::t;
use kit::live::LiveGame;
use kit::play::{racers, use_rival_news};
use kit::widgets::{Icon, icon};
use sudoku::Cell;
use sudoku_online::Sudoku;
use yew::prelude::*;

use self::final_grids::FinalGrids;
use self::input::{Controls, use_controls};
use self::keypad::keypad;
use self::standings::standings;
use crate::grid::{GridView, Highlight};
use crate::view;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub live: LiveGame<Sudoku>,
    #[prop_or_default]
    pub highlights: Vec<(Cell, Highlight)>,
    /// More buttons beside "Notes" and "Erase".
    #[prop_or_default]
    pub tools: Html,
    /// Shown below the keypad.
    #[prop_or_default]
    pub children: Html,
}

/// The board of one match, for [`kit::play::match_frame`]. Another match needs another instance.
#[component]
pub fn SudokuBoard(BoardProps { live, highlights, tools, children }: &BoardProps) -> Html {
    let Controls { state, onselect, oninput } = use_controls(live);
    let standings = standings(live);
    use_rival_news(&standings);

    if live.is_over() {
        return html! { <FinalGrids live={live.clone()} /> };
    }
    let is_seated = live.me().is_some();
    html! {
        <>
            <div class="match-standings">{ racers(standings) }</div>
            <div class="match-board">
                if is_seated {
                    <GridView
                        givens={view::to_grid(&live.view.givens)}
                        entries={view::to_grid(&live.view.board_state)}
                        pending={live.pending.clone()}
                        highlights={highlights.clone()}
                        notes={state.notes}
                        wrong={state.wrong}
                        selected={state.selected}
                        {onselect}
                    />
                } else {
                    <div class="sudoku-veil">
                        <p class="card">{ icon(Icon::EYE) }{ " " }{ t!("board.hidden") }</p>
                    </div>
                }
            </div>
            <div class="match-controls">
                if let Some(oninput) = &oninput {
                    { keypad(&view::filled_so_far(&live.view), state.noting, oninput, tools.clone()) }
                } else if is_seated {
                    <p class="notice" role="status">{ t!("board.out") }</p>
                }
                { children.clone() }
            </div>
        </>
    }
}
