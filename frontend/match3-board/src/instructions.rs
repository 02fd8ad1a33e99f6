//! How to play, to unfold beside the board.

use match3::{Piece, Special};
use yew::prelude::*;

use crate::art;

pub fn instructions(open: bool) -> Html {
    let special = |special| art::piece(Piece::Special(special));
    let lessons = [
        (art::piece(Piece::Plain(0)), "Drag a piece onto a neighbour, or tap both, to line up three."),
        (special(Special::RowRocket), "Four in a line make a rocket. Tap it to clear a row or a column."),
        (special(Special::Bomb), "An L or a T makes a bomb."),
        (
            special(Special::Rainbow),
            "Five make a rainbow, which clears a colour. Swap two specials to combine them.",
        ),
        (art::grass(2), "Clear the piece on top to cut grass."),
        (art::ice(1), "Ice holds its piece until that is part of a line."),
        (art::wooden_box(1), "A line beside a box breaks it."),
    ];
    html! {
        <details class="m3-instructions small" {open}>
            <summary>{ "How to play" }</summary>
            <ul class="stack tight">
                for (picture, text) in lessons {
                    <li>{ picture }{ text }</li>
                }
                <li>
                    <p>
                        { "With a keyboard, arrows move around. " }<kbd>{ "Space" }</kbd>{ " then an arrow, or " }
                        <kbd>{ "Shift" }</kbd>{ " with one, swaps. " }<kbd>{ "Enter" }</kbd>{ " fires." }
                    </p>
                </li>
            </ul>
        </details>
    }
}
