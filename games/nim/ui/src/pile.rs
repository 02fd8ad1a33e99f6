//! The pile, as a match and its replay both draw it.

use catalogue::t;
use yew::{Html, html};

pub fn pile(sticks_left: u8) -> Html {
    html! {
        <div class="nim-pile" role="img" aria-label={t!("pile.left", count = sticks_left)}>
            for stick in 0..sticks_left {
                <span key={stick} class="nim-stick" />
            }
        </div>
    }
}
