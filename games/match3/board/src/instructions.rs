//! How to play, to unfold beside the board.

use catalogue::{t, t_html};
use match3::{Piece, Special};
use yew::prelude::*;

use crate::art;

pub fn instructions(open: bool) -> Html {
    let special = |special| art::piece(Piece::Special(special));
    let lessons = [
        (art::piece(Piece::Plain(0)), t!("instructions.swap")),
        (special(Special::RowRocket), t!("instructions.rocket")),
        (special(Special::Bomb), t!("instructions.bomb")),
        (special(Special::Rainbow), t!("instructions.rainbow")),
        (art::grass(2), t!("instructions.grass")),
        (art::ice(1), t!("instructions.ice")),
        (art::wooden_box(1), t!("instructions.box")),
    ];
    let key = |name: &'static str| html! { <kbd>{ name }</kbd> };
    let keyboard = t_html!(
        "instructions.keyboard",
        space = key(t!("key.space")),
        shift = key(t!("key.shift")),
        enter = key(t!("key.enter")),
    );
    html! {
        <details class="m3-instructions small" {open}>
            <summary>{ t!("instructions.heading") }</summary>
            <ul class="stack tight">
                for (picture, text) in lessons {
                    <li key={text}>{ picture }{ text }</li>
                }
                <li><p>{ keyboard }</p></li>
            </ul>
        </details>
    }
}
