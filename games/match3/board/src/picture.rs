//! A board as a small still picture.

use match3::{Board, Cell};
use yew::prelude::*;

use crate::cell::square;

/// Decoration: whatever holds it says what it shows.
pub fn picture(board: &Board) -> Html {
    let cell = |(index, (_, cell)): (usize, (_, Cell))| {
        let square = square(cell, false, None);
        html! { <div key={index} class={classes!("m3-cell", square.class)}>{ square.content }</div> }
    };
    let style = format!("--columns:{};--rows:{}", board.width(), board.height());
    html! { <div class="m3-picture" {style} aria-hidden="true">{ for board.cells().enumerate().map(cell) }</div> }
}
