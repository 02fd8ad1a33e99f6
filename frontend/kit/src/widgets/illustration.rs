//! What a game introduces itself with.

use yew::prelude::*;

const SIDE: usize = 5;
const CELL: usize = 20;

/// A guide in words alone.
pub fn rules(steps: impl IntoIterator<Item = &'static str>) -> Html {
    html! { <ol class="rules">{ for steps.into_iter().map(|step| html! { <li key={step}>{ step }</li> }) }</ol> }
}

/// A corner of a board, for a game's card. `draw` turns each mark of the rows into SVG, 20 units square. The
/// classes `art-tile`, `art-lit`, `art-on-lit` and `art-piece` colour it.
pub fn sketch(rows: [&str; SIDE], draw: fn(char) -> Html) -> Html {
    let cells = rows.into_iter().flat_map(str::chars).enumerate().map(|(index, mark)| {
        let place = format!("translate({} {})", index % SIDE * CELL, index / SIDE * CELL);
        html! { <g key={index} transform={place}>{ draw(mark) }</g> }
    });
    html! { <svg class="art" viewBox="-2 -2 104 104" aria-hidden="true">{ for cells }</svg> }
}

/// The ground of one cell of a [`sketch`].
pub fn sketch_tile(class: &'static str) -> Html {
    html! { <rect {class} x="1" y="1" width="18" height="18" rx="3" /> }
}
