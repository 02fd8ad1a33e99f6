//! A board as a small still picture.

use match3::{Board, Cell};
use yew::prelude::*;

use crate::cell::square;

/// Decoration: whatever holds it says what it shows.
pub fn picture(board: &Board) -> Html {
    let cell = |(_, cell): (_, Cell)| {
        let square = square(cell, false, None);
        html! { <div class={classes!("m3-cell", square.class)}>{ square.content }</div> }
    };
    html! {
        <div class="m3-picture" style={format!("--columns:{};--rows:{}", board.width(), board.height())} aria-hidden="true">
            { for board.cells().map(cell) }
        </div>
    }
}
